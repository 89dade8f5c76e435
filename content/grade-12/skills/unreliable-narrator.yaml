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
      His Tuesday visits: Visiting is not mentioning.
      His locked drawer: That hides another matter.
      His refusal of loans: That shows fear, not boasting.
    hints:
      - Finish reading that sentence.
      - How much mentioning follows “apart from”?
    why: Two books and a yearly lecture are hardly silence.
  - id: a2
    passage: g12-memo
    type: selection
    ask: The refund to the philosophy students mocks the idea that
    right: lost certainty is a loss of value
    wrong:
      philosophy is useless to employers: Jobs are not at issue there.
      small seminars cost too much to run: Class size is not raised.
      teachers impose their own opinions: The students acquired none.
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
      a research leave: A guard clears him out.
      a medical absence: His physician only recommends stairs.
      a planned retirement: It was not his plan.
    hint: See who carries his belongings.
    why: He has been escorted to the curb.
  - id: e2
    passage: g12-curator
    type: selection
    ask: The summer among the doorknobs was meant to
    right: keep a colleague from the painting
    wrong:
      punish a colleague for her report: The report came later.
      test a colleague’s fitness for promotion: That flatters his motive.
      give him time to replace the canvas: No swap occurs.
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
    right: could not examine the paint
    wrong:
      had questioned the attribution: No such doubt is reported.
      paid more than the museums: Fees are not mentioned.
      employed one of his rivals: No rival appears.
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
      mistakes a joke for an accusation: He feels no accusation.
      has concealed the picture’s price: Price is not hidden.
      repeats a compliment he invented: It is no compliment.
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
    right: tells people what words say for a living
    wrong:
      has not been allowed to see the transcript: No ban is mentioned.
      has already certified the record herself: That duty is Jorun’s.
      cannot read the general’s native dialect: She knows it intimately.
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
    right: He disguises his conduct; the office avows its conduct as a good.
    wrong:
      He reports facts falsely; the office reports its facts accurately.: His facts are accurate enough to convict him.
      He mocks his employers knowingly; the office mocks no one at all.: He shows no awareness of mockery.
      He comes to repent his conduct; the office only defends its own.: He never repents.
    hint: Which speaker needs excuses?
    why: He calls suppression safekeeping, whereas the office proudly announces that it is eliminating instruction.
