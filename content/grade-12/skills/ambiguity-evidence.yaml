id: g12-ambiguity-evidence
name: Decide what a text leaves uncertain
strand: reading
chapter: Literature in Depth
order: 6
standards:
  - RL.11-12.1
  - RL.11-12.3
demo:
  - tell: Separate what a text establishes from what it leaves open.
    show: Ines returned his letters, every one worn soft at the folds.
  - tell: Ask what must be true. Worn folds show repeated handling.
    show: "Established: the letters were opened often."
  - tell: Then test rival readings. If both survive, the matter is open.
    show: |-
      She returns them in anger.

      She returns them in grief.
    reveal:
      Which does the sentence prove?: Neither. It gives no motive.
assisted:
  - id: a1
    passage: g12-orchard
    type: selection
    ask: Which question about the family’s past does the story leave open?
    right: Whether Emil was asked to stay
    wrong:
      Whether Nadia was nudged to leave: The entry about the teacher settles this.
      Whether Emil had anywhere else to go: The ledger records where he was accepted.
      Whether Nadia knew what Emil gave up: The narrator tells us directly what she had known.
    hints:
      - Look for each answer in the ledger and in the paragraph after it.
      - Notice where the father records a result without saying how it came about.
    why: “My back bad. E. staying” gives a cause and a result. It does not say whether the father asked or Emil offered.
  - id: a2
    passage: g12-curator
    type: selection
    ask: What remains unsettled by the one test reported?
    right: Whether the sample was kept clean
    wrong:
      Whether the sampled paint is original: He admits that she sampled the original layer.
      Whether the instrument was accurate: Nobody questions the instrument.
      Whether the samples were mixed up: Only one sample was taken.
    hints:
      - Find the narrator’s objection to the report.
      - What would a second sample settle?
    why: A modern speck might have strayed in from her bench, and he refuses a second sample, so we cannot be sure that the first was clean.
exercises:
  - id: e1
    passage: g12-orchard
    type: selection
    ask: The penciled cross may mean that the father saw Emil’s staying as a debt. What other reading does the ledger leave open?
    right: That he saw it as a piece of luck
    wrong:
      That he saw it as a failure: The mark is not used for anything that went wrong.
      That he saw it as a short delay: The mark is not used for work that was put off.
      That he saw it as a warning: The mark is not used for frost or any other danger.
    hint: The father used the same mark for two other things. Find both.
    why: The cross marks unpaid accounts, but also “a better crop than he had any right to expect.”
  - id: e2
    passage: g12-reckoning
    type: selection
    ask: Which detail about the absent person’s present life rests on evidence rather than on conjecture?
    right: Having a telephone
    wrong:
      Having a dog: This follows “By now you will have,” which introduces guesses.
      Having some gray hair: The speaker has not seen this person for eleven years.
      Having a good coat: This is part of the speaker’s allowance for “drift.”
    hint: Separate what the speaker has worked out from what someone else has supplied.
    why: The person’s number came on Friday, in writing. The hair, dog and coat are only projections.
  - id: e3
    passage: g12-interpreter
    type: text_drag_and_sort
    ask: Sort the claims.
    groups:
      Established:
        - The minister signed.
        - The general has corrected Sabeth before.
      Left open:
        - The general meant a threat.
        - Jorun certifies the transcript.
    hint: Ask which events someone actually witnessed.
    why: The dialogue reports as fact that the minister signed and that the general has corrected Sabeth. It never reveals what he meant or whether Jorun certifies the transcript.
  - id: e4
    passage: g12-orchard
    type: selection
    ask: Why can the brochure not settle how Emil feels about the will?
    right: It may be meant for him or for Nadia.
    wrong:
      It may be recent or years old.: He sent for it that week.
      He may have requested it or been sent it.: We are told that he sent for it.
      He may be using it only as scrap paper.: A circled listing shows that he has read it with a purpose.
    hint: Who has been thinking of the coast?
    why: He has circled a listing, but Nadia too has talked of moving to the sea.
  - id: e5
    passage: g12-errata
    type: selection
    ask: What does the poem leave undisclosed?
    right: What was in the speech
    wrong:
      Who slammed the door: The correction to chapter six settles this.
      What lay behind the silences: Line five gives the reason for them.
      Who made the blots: The speaker finds the copy and recognizes the scrawl.
    hint: Find each matter in the poem, and see whether a correction explains it.
    why: We learn only that the speech on page ninety “was not said aloud.” Its contents are never given.
  - id: e6
    passage: g12-interpreter
    type: selection
    ask: In her reply about the general’s years abroad, Sabeth means to suggest that he
    right: may follow only technical talk
    wrong:
      may be saving her error to use against her: She describes what he misses, not what he stores up.
      may have chosen to let her version pass: That is what Jorun’s remark hints, but her reply points the other way.
      may be quibbling to delay the peace: She does not suggest that his corrections were a way of stalling.
    hint: Compare the kind of thing that he catches with the kind that he misses.
    why: He corrects tonnages but sits through a joke “like a gatepost.” He may therefore not have understood her delicate choice of words.
  - id: e7
    passage: g12-orchard
    type: selection
    ask: Emil’s answer to Nadia’s offer most strongly suggests that he
    right: will not overrule their father
    wrong:
      resents being given what he earned: He makes no claim to have earned it.
      dreads losing his chance to leave: He may want to leave, but his answer does not speak of his own wishes.
      doubts that she means it: He treats the offer as real and gives a reason for refusing.
    hint: Ask who “he” is in Emil’s answer, and what the “cut” stands for.
    why: Emil treats the will as a piece of their father’s pruning, and he refuses to go around “tying things back on.”
  - id: e8
    passage: g12-interpreter
    type: selection
    ask: Sabeth’s reason for not asking the general what he meant implies that he
    right: would have told a polite lie
    wrong:
      might not yet have decided: She supposes that he did mean one or the other.
      would have taken offense: She expects courtesy rather than anger.
      had to look fierce before his officers: She does not mention his officers.
    hint: How does she think he would have answered?
    why: She says that he would have chosen “the gracious one, whichever he meant,” so she expects that he would have told a polite lie.
  - id: e9
    passage: g12-temperament
    type: selection
    ask: Which inference about the mother’s youth is best supported?
    right: She stayed home to nurse a parent.
    wrong:
      She was sent out to earn wages.: She left school, but no paid job is mentioned.
      She was made to abandon music.: The poem mentions no music in her girlhood.
      She was pressed to marry early.: The poem does not say when she married.
    hint: Find why she left school, and ask what that task implies.
    why: She left school “to lift and feed their father.” A man who must be lifted and fed is ill or disabled, so she was his nurse.
  - id: e10
    passage: g12-interpreter
    parts:
      - type: selection
        ask: Which of Jorun’s charges most plainly shakes Sabeth?
        right: That she will escape the consequences
        wrong:
          That she has betrayed her own teaching: She meets this with a joke and an argument.
          That she has played on a woman’s grief: He mentions the minister’s tears, and she calmly explains the verb.
          That she was understood by the general: She has evidence ready against this.
      - type: selection
        ask: What does she do that shows it?
        right: She changes the subject.
        wrong:
          She repeats his words.: She does not echo that charge.
          She pulls rank on him.: Her remark about his judgment comes at the start, when she is at ease.
          She raises her voice.: No direction has her speak more loudly.
    hint: Go through his charges in order, and judge how well she answers each one.
    why: Asked who will ever make her answer for it, she fumbles with her briefcase and talks about the catch. It is the one charge to which she has no reply.
  - id: e11
    passage: g12-curator
    type: selection
    ask: How do the trustees learn of the report, so far as a reader can tell?
    right: An insurer probably asked to see it.
    wrong:
      A secretary probably passed it on.: No secretary appears in the account.
      The laboratory’s bill probably alerted them.: No bill is mentioned.
      The narrator probably let it slip.: Nothing suggests that he spoke of the report.
    hint: What happens just before the drawer is opened?
    why: The insurers request all technical papers, and “by Friday” the drawer is open, so their request probably brought the report to light.
  - id: e12
    passage: g12-orchard
    type: multi_selection
    ask: Which three details does the narrator explicitly give two interpretations?
    right:
      - The thoroughness of the pruning
      - Emil’s profile in the truck
      - The cross in the ledger
    wrong:
      The lawyer’s look at his cuffs: The lawyer’s look gets only one explanation, that he is used to such moments.
      The developer’s unsigned agreement: The agreement is reported as a plain fact, with no competing meanings.
    hint: Find each detail in the story, and look nearby for “or” or “and also.”
    why: The pruning may be “devotion or reproach,” Emil may look “robbed or paroled,” and the cross marks both good fortune and debt.
  - id: e13
    passage: g12-orchard
    type: selection
    ask: Which question does the last scene leave open?
    right: Why Emil hands Nadia the saw
    wrong:
      Why Emil removes a healthy branch: He explains this when she protests.
      Why Emil turns down the orchard: He gives his reason along with his refusal.
      How Emil came to have the brochure: We are told that he sent for it that week.
    hint: Look for the place where the narrator offers only a possible explanation.
    why: He holds out the saw “perhaps only” to free his hands. It may also be an invitation, and the story does not decide.
  - id: e14
    passage: g12-interpreter
    type: selection
    ask: Jorun’s handling of the window most plausibly shows that he
    right: is afraid of being observed
    wrong:
      wants to think without public pressure: No crowd or celebration presses on him.
      wishes to hear what is at stake: He makes no effort to listen.
      is still watching for an attack: He blocks the view instead of looking out.
    hint: What does he do just before getting up?
    why: When a sentry passes, Jorun covers the page and curtains the window, which suggests that he fears being observed.
allow: [ Jorun ]
