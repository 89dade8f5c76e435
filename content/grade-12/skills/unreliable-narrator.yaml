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
    ask: “We are proud to have anticipated their needs so gradually” implies that
    right: the absurd plan merely completes an existing trend
    wrong:
      employers have long been lobbying for easier courses: They only stopped reading.
      the faculty has managed to delay the reform for years: No delay is described.
      the office is embarrassed by its slow rate of progress: It is boasting.
    hint: What had happened to the average grade?
    why: Grade inflation had already made transcripts meaningless.
  - id: e6
    passage: g12-memo
    type: selection
    ask: Professor Adeyemi’s anecdote serves to
    right: show the value that the speaker cannot recognize
    wrong:
      show that the faculty is as foolish as the office: Her story is not mocked.
      concede that hard courses can do lasting damage: That is the office’s misreading.
      suggest that older graduates were better prepared: No cohorts are compared.
    hint: Why did the student weep?
    why: The joy of hard-won understanding is the norm behind the satire.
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
    ask: How does this speaker differ from a wholly self-deceived narrator?
    right: The speaker can state the method’s flaw.
    wrong:
      The speaker has checked the guesses.: No sighting is taken.
      The speaker invents no new details.: The dog and coat are invented.
      The speaker denies that a quarrel occurred.: The quarrel is recalled.
    hint: Who tells us about the manuals?
    why: The speaker knows that error compounds and persists anyway.
  - id: e9
    passage: g12-errata
    type: selection
    ask: The corrections imply that the speaker’s earlier account
    right: passed off withholding as virtue
    wrong:
      made small quarrels out of great ones: The storm shrinks to a door.
      credited the speaker’s gifts to another: The gifts were claimed.
      was written to flatter the other person: It flattered its author.
    hint: Compare each old word with its replacement.
    why: Patience was coldness, and giving was only lending.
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
    ask: The final paragraph changes the satire by
    right: extending the blame to the public
    wrong:
      dropping the speaker’s official mask: The voice never breaks.
      offering a sincere alternative plan: None is offered.
      excusing the office’s administrators: Their growth is mocked.
    hint: Whose word is being taken?
    why: Families and legislators asked for credentials rather than learning.
  - id: e13
    passage: g12-curator
    type: selection
    ask: “I expect she had it from me” shows that the narrator
    right: can admire an insight only by claiming it
    wrong:
      suspects her of reading his private notes: No notes are mentioned.
      had privately told her about his own doubts: He confided nothing.
      now takes a teacher’s selfless pride in her: The credit goes to himself.
    hint: Could he have said that Verhulde was surpassed?
    why: The remark contradicts his life’s work, yet his vanity annexes it.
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
