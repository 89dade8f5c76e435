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
    right: His stationery
    wrong:
      His publications: He mentions no publications.
      His holiday cards: He mentions no holiday cards.
      His dinner speeches: He mentions no speeches.
    hints:
      - Read the rest of that sentence.
      - How often would people see the exception?
    why: The discovery heads his notepaper in gold, so every letter announces it.
  - id: a2
    passage: g12-memo
    type: selection
    ask: The university’s response to the philosophy seminar mocks the habit of treating doubt as
    right: a legal risk
    wrong:
      a faulty product: No refund or replacement is offered.
      a medical condition: No treatment is prescribed for the seminar’s students.
      a publicity problem: The office shows no concern about the press.
    hints:
      - Find the seminar in the second paragraph.
      - Who is told about it?
    why: The university alerts its attorneys and demands waivers, as if doubt invited lawsuits.
exercises:
  - id: e1
    passage: g12-curator
    type: selection
    ask: The “unexpected quantity of leisure” is really
    right: a dismissal
    wrong:
      a suspension during an inquiry: His belongings go to the curb, and he returns only as a visitor.
      a demotion to an empty title: He keeps no post at all.
      a resignation made in protest: The trustees act; he does not choose to go.
    hint: See who carries his belongings.
    why: He has been escorted to the curb.
  - id: e2
    passage: g12-curator
    type: selection
    ask: Miss Oyelaran’s summer among the doorknobs was really meant to keep her away from
    right: a visiting expert
    wrong:
      the museum’s chairman: She has not asked to see the chairman.
      the auction records: She shows no interest in the auction records.
      a borrowed microscope: No borrowed instrument is mentioned.
    hint: Why does the summer matter?
    why: The specialist was in town only until August, and the assignment filled the summer.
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
    ask: The narrator’s account of the Vermont loan betrays that he valued the borrower for its
    right: lack of visitors
    wrong:
      dim lighting: He says nothing about the lighting.
      lack of equipment: He says nothing about the borrower’s equipment.
      admiring director: No director is mentioned.
    hint: What did he find out before agreeing?
    why: He agreed only after learning that snow would close the road.
  - id: e5
    passage: g12-memo
    type: selection
    ask: What does the office’s remark about employers reveal to the reader?
    right: Graduates must be taught again at work.
    wrong:
      Grades lost their meaning long ago.: The employers say nothing about the history of grades.
      Hiring depends on family connections.: Family connections are not mentioned.
      Only the college’s name is valued.: The employers do not mention reputation.
    hint: What do employers already do?
    why: Employers spend two years showing graduates “how to read and add.”
  - id: e6
    passage: g12-memo
    type: selection
    ask: The office and the reader draw different lessons from Professor Adeyemi’s story. The office takes it as evidence of
    right: a likely donor
    wrong:
      a lasting injury: The office calls the attachment promising rather than harmful.
      an inefficient method: The office does not complain about the five weeks.
      an unfair advantage: The office makes no comparison with other students.
    hint: Where does the office send the address?
    why: The address goes straight to a committee raising funds.
  - id: e7
    passage: g12-curator
    type: selection
    ask: The chairman’s parting remark is comic because the narrator hears a tribute in what is really a complaint about his
    right: refusal to retire
    wrong:
      cost to the museum: The chairman does not complain of expense.
      long-windedness: The chairman says nothing about his talk.
      secretiveness: The chairman’s remark does not touch on concealment.
    hint: What had the chairman often recommended?
    why: After years of hints about a pension, “outlast the building” expresses exasperation.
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
    ask: Sabeth’s parting words are ironic because she
    right: calls a grave matter mere paperwork
    wrong:
      claims to leave meanings to others: Her last speech says nothing about who decides meanings.
      praises a rule that she has broken: She praises no rule as she leaves.
      recommends a sleep that she will not get: She does not mention sleep.
    hint: Compare her last speech with what is at stake.
    why: She calls the certificate “only a form,” though the peace may depend on it.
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
          His Tuesday visits: These follow his fall.
    hint: Find the oldest evasion.
    why: He had avoided the gallery “for some years.”
  - id: e12
    passage: g12-memo
    type: selection
    ask: Besides administrators and families, the final paragraph widens the satire’s target to include
    right: accrediting boards
    wrong:
      lawmakers: The paragraph mentions no legislators.
      ranking magazines: The paragraph mentions no magazines.
      wealthy alumni: The paragraph does not turn on former students.
    hint: Who else is taken at their word?
    why: “The agency that certifies our quality” asks only how many credentials are distributed.
  - id: e13
    passage: g12-curator
    type: selection
    ask: The narrator’s response to Miss Oyelaran’s remark about the hand shows that he
    right: suspects a motive behind any generosity
    wrong:
      must take credit for what he admires: He does not claim the remark as his own.
      finds her kindness harder to bear than blame: He shows no pain at her kindness.
      mistakes her praise for a surrender: He does not suppose that she has withdrawn her findings.
    hint: What does he still hope to discover?
    why: He calls the remark kind and at once wonders “what she hopes to get by it.”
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
