id: g12-qualify-claims
name: Fit a claim to its evidence
strand: language
chapter: Writing for College
order: 23
standards:
  - L.11-12.3
  - L.11-12.5.b
demo:
  - tell: A claim should match its evidence in scope, certainty and cause.
    show: "Evidence: in one school, nappers scored higher."
  - tell: Remove what was not shown.
    show: |-
      Too strong: naps raise scores.

      Fitting: napping was linked to higher scores there.
  - tell: Do not hedge what is known.
    show: It may possibly be that some ice melts when heated.
    reveal:
      What is wrong?: It treats a certainty as a guess.
assisted:
  - id: a1
    type: selection
    ask: Which claim best fits the evidence?
    text: A survey finds that people who own more books earn more.
    right: Book ownership is associated with income.
    wrong:
      Buying books tends to raise one’s income.: A survey cannot show that books cause the higher income.
      High pay probably encourages reading.: The survey measured owning books, not reading, and it cannot show a cause.
      Books may have no relation to income.: The survey did find a relation, so this is too cautious.
    hints:
      - Ask whether the researchers changed anything or only observed.
      - A survey shows what goes together.
    why: The survey shows that books and income go together, but not why, so “is associated with” is as far as it goes.
  - id: a2
    type: selection
    ask: Which claim best fits the evidence?
    text: A compound shrank tumors in mice.
    right: It merits study as a possible treatment.
    wrong:
      It is likely to shrink most human tumors.: No humans were tested, and results in mice often fail to carry over.
      It lengthens the lives of mice with tumors.: The study measured the size of tumors, not how long the mice lived.
      It might conceivably affect tumors in mice.: The tumors did shrink, so “might conceivably” doubts what was observed.
    hints:
      - Who was tested?
      - Avoid both leaps and needless doubt.
    why: Shrinking tumors in mice is a reason to study the compound further, but it does not predict success in people.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice fits the evidence?
    text: The pottery ___ trade with Crete, though local imitation cannot be excluded.
    right: suggests
    wrong:
      proves: Nothing is proved while local imitation remains possible.
      precludes: “Precludes” means rules out, but the pottery points toward trade.
      presupposes: “Presupposes” would mean that the pottery could not exist without trade.
    hint: The last clause leaves another explanation open. How strong can the verb be?
    why: “Suggests” fits evidence that points toward trade while leaving another explanation possible.
  - id: e2
    type: ordering
    ask: Order from weakest to strongest.
    order:
      - The data do not rule out the theory.
      - The data lend the theory some support.
      - The data strongly favor the theory.
      - The data establish the theory.
    hint: Ask how surprised each speaker would be if the theory proved false.
    why: “Do not rule out” says only that the theory is possible. “Some support” and “strongly favor” add growing evidence, and “establish” claims proof.
  - id: e3
    type: selection
    ask: Which claim best fits the evidence?
    text: No surviving letter of hers mentions the war; most of her letters are lost.
    right: Her extant letters are silent on the war.
    wrong:
      She seems to have cared little about the war.: A few surviving letters cannot show what she cared about.
      She avoided writing about the war.: She may have written about the war in the letters that are lost.
      Her lost letters probably discussed the war.: Nobody knows what the lost letters said.
    hint: Separate the letters that can be read from those that cannot.
    why: “Extant” means surviving, so this claim covers only the letters that anyone can check.
  - id: e4
    type: selection
    ask: Which claim best fits the evidence?
    text: Of readers who chose to answer a cycling magazine’s poll, 80 percent want more bike lanes.
    right: Most respondents want more lanes.
    wrong:
      Most cyclists want more lanes.: Readers who chose to answer one magazine’s poll may not be typical cyclists.
      Most subscribers want more lanes.: Subscribers who did not answer may feel differently.
      Many drivers oppose more lanes.: The poll reports nothing about drivers.
    hint: Ask exactly which people the 80 percent is a share of.
    why: People who choose to answer a poll may differ from everyone else, so the result describes only the respondents.
  - id: e5
    type: selection
    ask: Which claim best fits the evidence?
    text: A large randomized trial of adults, twice replicated, found that a vaccine cut infections sharply.
    right: The vaccine reduces infection in adults.
    wrong:
      The vaccine may be linked to adult health.: This is far vaguer than such strong evidence deserves.
      The vaccine protects people of every age.: Only adults were tested, so the claim cannot cover every age.
      The vaccine makes adult infections milder.: The trial counted infections and did not report how severe they were.
    hint: Ask how much a randomized, replicated trial can show, and about whom.
    why: Replicated randomized trials can show cause, so “reduces infection” is justified, and “in adults” keeps to those tested.
  - id: e6
    type: selection
    ask: Which claim best fits the evidence?
    text: A risk rose from one in a million to two in a million.
    right: The risk doubled but remains very small.
    wrong:
      The risk rose by two percentage points.: Two percentage points would be twenty thousand in a million.
      The risk has now become substantial.: Two in a million is still a tiny risk.
      The risk rose by about one percent.: Going from one to two is a rise of 100 percent.
    hint: Work out how many times larger the risk is, and then how large it is in itself.
    why: The risk doubled, but two in a million is still very small. An honest claim gives both the change and the size.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence that overreaches.
    pick: "{We interviewed twelve nurses at one hospital.} {Nine described feeling exhausted.} {*Exhaustion thus pervades the profession.} {A larger survey is planned.}"
    wrong:
      We interviewed: This only reports who was interviewed.
      Nine described: This reports what nine nurses said and claims no more.
      A larger: This states a plan and draws no conclusion.
    hint: Compare how many people were studied with how many each sentence speaks for.
    why: Twelve nurses at one hospital cannot show that exhaustion “pervades the profession.”
  - id: e8
    type: selection
    ask: Which claim best fits the evidence?
    text: Reports of theft rose after the city introduced an easier reporting form.
    right: Recorded theft rose; actual theft may not have.
    wrong:
      Theft rose, although the form may have slowed it.: More reports do not prove that there were more thefts.
      The form accounts for the whole of the increase.: The form may explain some of the rise, but nothing shows that it explains all.
      Theft held steady while the reporting improved.: This is possible, but the figures cannot show that theft held steady.
    hint: Ask what the figures count, and what the new form would do to that count.
    why: An easier form could raise reports without any rise in crime, so we know only that recorded theft rose.
  - id: e9
    type: selection
    ask: Which claim best fits the evidence?
    text: Average pay at a firm rose in the year that it laid off its lowest-paid staff.
    right: The average could have risen without any raises.
    wrong:
      The remaining staff received modest raises.: The evidence does not show that any one person’s pay changed.
      The savings were passed on to senior staff.: Nothing shows where the saved money went.
      The firm’s total spending on pay went up.: With fewer staff, the total could fall while the average rose.
    hint: Average the numbers 1, 5 and 6. Then remove the lowest and average again.
    why: Removing the lowest salaries raises the average by itself, so it could have risen without any raises.
  - id: e10
    type: selection
    ask: Which claim best fits the evidence?
    text: Towns with more immigrants have more patents per resident.
    right: The two measures vary together across towns.
    wrong:
      Immigrants file more patents than their neighbors do.: Figures for whole towns do not show which residents filed the patents.
      Inventive towns attract people from other countries.: This is one possible cause, but the figures cannot show which way the influence runs.
      Immigration makes longtime residents more inventive.: This claims a cause, though the figures show only a pattern.
    hint: Ask whether the evidence describes individuals or places, and whether it shows a cause.
    why: The evidence compares towns, so it shows only that the two measures vary together across towns.
  - id: e11
    type: dynamic_selection
    ask: Which choice fits the evidence?
    text: Every successful applicant had a degree, but so did many who failed; a degree was evidently not ___.
    right: sufficient
    wrong:
      necessary: Everyone who succeeded had a degree, so it may have been necessary.
      relevant: A degree may have mattered even though it did not settle the result.
      common: Many applicants had degrees, so they were common.
    hint: Focus on the applicants who had a degree and failed. What do they prove?
    why: Some applicants with degrees failed, so a degree was not sufficient, or enough by itself.
  - id: e12
    type: selection
    ask: Which revision keeps one honest hedge?
    text: It might perhaps seem possible that drought contributed.
    right: Drought may have contributed.
    wrong:
      Drought clearly contributed.: “Clearly” removes the doubt altogether.
      Drought may have been the cause.: “The cause” makes drought the whole explanation, though it only contributed.
      Drought could possibly seem a factor.: “Could,” “possibly” and “seem” are still three hedges.
    hint: Count the words of doubt in each choice, and check that drought’s role stays the same.
    why: “Drought may have contributed” keeps the uncertainty in one word, “may,” and leaves drought as one factor.
  - id: e13
    type: selection
    ask: Which claim best fits the evidence?
    text: A poll puts Ahn at 48 percent and Bell at 47, with a margin of error of 3 points.
    right: The poll does not identify a leader.
    wrong:
      Ahn holds a narrow but definite lead.: A one-point gap is too small to be definite with a three-point margin.
      The two have exactly equal support.: Being unable to tell who leads does not prove an exact tie.
      Bell has been gaining on Ahn lately.: A single poll cannot show a change over time.
    hint: Compare the gap between the candidates with the margin of error.
    why: The one-point gap is well within the margin of error, so the poll cannot say who leads.
  - id: e14
    type: selection
    ask: Which claim best fits the evidence?
    text: The ten worst-scoring schools got coaches, and their scores rose the next year.
    right: The rise may partly reflect a rebound from bad luck.
    wrong:
      The coaching worked, at least in the weakest schools.: With no similar schools that went without coaches, the rise cannot be credited to coaching.
      The coaching would do less good in stronger schools.: No stronger schools were coached, so nothing is known about them.
      The rise was a statistical effect rather than a real one.: The coaching may have helped too, so this is as unproved as its opposite.
    hint: The schools were chosen for one very bad year. What might their next year be like with no help?
    why: Extreme scores tend to move back toward average, so the rise may partly be a rebound from bad luck.
