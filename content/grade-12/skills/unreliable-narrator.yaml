id: g12-unreliable-narrator
name: Read unreliable narrators and satire
strand: reading
chapter: Literature in Depth
order: 8
standards:
  - RL.11-12.6
demo:
  - tell: An unreliable narrator supplies facts that defeat his own account.
    show: I bear no grudge, as I remind her every year on the anniversary.
  - tell: Set the claim beside the detail.
    show: |-
      Claim: no grudge.

      Detail: a yearly reminder.
    reveal:
      Which should you trust?: The detail, which he gives without seeing its force.
  - tell: In satire, the speaker approves what the author attacks. Ask what real practice is being exaggerated.
    show: To shorten hospital waits, we have removed the clocks.
assisted:
  - id: a1
    passage: g12-curator
    type: selection
    ask: Which detail most directly undercuts “I have seldom mentioned the circumstance”?
    right: His publications
    wrong:
      His Tuesday visits: Visiting the picture is not talking about its discovery.
      His letters to the trustees: He mentions no such letters.
      His wording of the label: The label now credits no one, and he does not say that he wrote it.
    hints:
    - Finish reading that sentence.
    - How much mentioning follows “apart from”?
    why: Two books and a yearly lecture are hardly silence.
  - id: a2
    passage: g12-memo
    type: selection
    ask: The refund to the philosophy students mocks the idea that
    right: students should leave as sure as they came
    wrong:
      a course is worth only the salary it brings: Earnings play no part in this complaint.
      students should not pay for a course they fail: No one is said to have failed.
      every question ought to be left open: The office objects to doubt; it does not prize it.
    hints:
    - What changed by December?
    - What “difference” was refunded?
    why: The office treats doubt, a gain in education, as a shortfall in goods.
exercises:
  - id: e1
    passage: g12-curator
    type: selection
    ask: The “unexpected quantity of leisure” is really
    right: a dismissal
    wrong:
      a suspension during an inquiry: His belongings go to the curb, and he returns only on free days.
      a demotion to an empty title: He keeps no post at all.
      a resignation made in protest: The trustees act; he does not choose to go.
    hint: See who carries his belongings.
    why: He has been escorted to the curb.
  - id: e2
    passage: g12-curator
    type: selection
    ask: The summer among the doorknobs was meant to
    right: head off an investigation
    wrong:
      punish an unwelcome finding: She has not yet taken the sample or written the report.
      remove a rival for promotion: No post is being competed for.
      hide the author of a discovery: She has discovered nothing yet.
    hint: What had she just requested?
    why: He sends her away as soon as she asks for a sample.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the sentence that betrays the narrator’s claim.
    pick: "{I never listen to gossip.} {The walls in our building are regrettably thin.} {*The one by the pantry is thinnest, if you move the flour.} {My neighbors are, in any case, dull people.}"
    wrong:
      I never: This is the claim itself.
      The walls: Thin walls could excuse overhearing.
      My neighbors: One can judge this without spying.
    hint: Look for evidence of effort.
    why: Moving the flour turns overhearing into eavesdropping.
  - id: e4
    passage: g12-curator
    type: selection
    ask: The loan to Vermont is revealing because the borrower presumably
    right: had no means of testing the picture
    wrong:
      had agreed to print his attribution: No condition of the loan is mentioned.
      was the only one to ask for the picture: Eleven other requests were declined.
      drew too few visitors to satisfy his vanity: He chose this borrower over eleven others, so it suited him.
    hint: What did the refused institutions share?
    why: He lent only where there was no laboratory.
  - id: e5
    passage: g12-memo
    type: selection
    ask: What does the office’s remark about employers reveal to the reader?
    right: Its plan only completes something long under way.
    wrong:
      Its plan was drawn up at the employers’ request.: They merely stopped reading transcripts.
      Its plan will leave graduates unable to find work.: Employers already ignore the grades.
      Its plan has been held up for years by skeptics.: “Gradually” describes the rise in grades.
    hint: What had already happened to the average grade?
    why: Years of grade inflation have made identical transcripts only a small further step.
  - id: e6
    passage: g12-memo
    type: selection
    ask: The office and the reader draw different lessons from Professor Adeyemi’s story. The office takes it as evidence of
    right: a lasting injury
    wrong:
      an inefficient method: The five weeks are not what it remarks on.
      an outdated standard: The forty years are used to measure something else.
      an unusual talent: It says nothing about the student’s ability.
    hint: What does the office make of the forty years?
    why: The reader sees the joy of learning; the office sees only “the seriousness of the harm.”
  - id: e7
    passage: g12-curator
    type: selection
    ask: “More than it could afford” is comic because the narrator
    right: hears a reproach as a tribute
    wrong:
      means a boast but makes a confession: The words are the chairman’s.
      applies to money what was said of honor: He does not take the remark as a matter of accounts.
      resents what was intended as a kindness: He shows no resentment, and no kindness was meant.
    hint: Consider how he introduces the remark.
    why: He cites as affection a statement that he has cost the museum dearly.
  - id: e8
    passage: g12-reckoning
    type: selection
    ask: How much does this speaker understand about the nightly reckoning?
    right: The speaker knows that it may mislead, and goes on with it.
    wrong:
      The speaker trusts it fully, though the reader sees its flaw.: It is the speaker who reports the manuals’ warning.
      The speaker trusted it once, but a relative has disproved it.: The cousin supplies only a number.
      The speaker doubts it, though events have borne it out.: Nothing has yet been checked.
    hint: Who tells us what the manuals say?
    why: The speaker states the method’s flaw and says “I ought to look,” yet keeps the comforting estimate.
  - id: e9
    passage: g12-errata
    type: selection
    ask: Taken together, the corrections show that the speaker’s earlier account made
    right: holding back look like goodness
    wrong:
      giving in look like generosity: “Gave” is corrected to lending, not to surrender.
      jealousy look like devotion: No rival appears, and the devotion stands.
      fearfulness look like pride: Pride is the corrected reading, not the disguise.
    hint: Compare each original word with its replacement.
    why: Patience was coldness, giving was lending, and silence was pride.
  - id: e10
    passage: g12-interpreter
    type: selection
    ask: “I would not dream of telling you what it says” is ironic because Sabeth
    right: has just imposed a meaning on someone else
    wrong:
      has already dictated what he must write: She gives him no instruction about the transcript.
      no longer remembers which words she used: She recalls her choice exactly and defends it.
      has just been told its meaning by her pupil: She knew both senses of the verb before he spoke.
    hint: Recall what she did for the minister.
    why: She grants Jorun the freedom to interpret that she denied the minister.
  - id: e11
    passage: g12-curator
    parts:
      - type: selection
        ask: When did the narrator most likely begin to doubt the attribution?
        right: Years before the sample
        wrong:
          On reading the report: His evasions are older.
          At the trustees’ meeting: He had already hidden evidence.
          On seeing the new label: That comes last.
      - type: selection
        ask: Which detail best supports that answer?
        right: His route to his office
        wrong:
          His visit to the dentist: That was a chance absence.
          His concern for punctuation: That follows the report.
          His free admission: That follows his fall.
    hint: Find the oldest evasion.
    why: He had avoided the gallery “for some years.”
  - id: e12
    passage: g12-memo
    type: selection
    ask: The final paragraph widens the satire’s target to include
    right: the people who pay for the university
    wrong:
      the people who teach at the university: The faculty appear earlier, and sympathetically.
      the people who hire its graduates: Employers appear in the third paragraph.
      the people who publish its rankings: No rankings are mentioned.
    hint: Who is being taken “at their word”?
    why: Families want the credential, and legislators fund by the number distributed.
  - id: e13
    passage: g12-curator
    type: selection
    ask: The narrator’s response to Miss Oyelaran’s remark about the hand shows that he
    right: must take credit for what he admires
    wrong:
      must find fault with what he envies: He faults her report’s punctuation, but he praises this remark.
      still defends the name of the painter: He lets the slight to Verhulde pass.
      now regrets his treatment of her: He offers no apology.
    hint: Read the sentence just after her remark.
    why: He calls it perceptive and at once adds, “I expect she had it from me.”
  - id: e14
    passage:
    - g12-curator
    - g12-memo
    type: selection
    ask: Which distinction between the two speakers is soundest?
    right: He excuses what he did; the office boasts of what it does.
    wrong:
      He invents his facts; the office merely selects among its own.: His facts are all too accurate; it is his labels that mislead.
      He deceives only himself; the office conceals its real plans.: The office announces its plans in full.
      He ends in apology; the office only defends itself.: He never apologizes.
    hint: Which speaker needs excuses?
    why: He calls suppression safekeeping, whereas the office proudly announces that it is eliminating instruction.
