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
    ask: The narrator would like us to put his delay in circulating the report down to
    right: simple forgetfulness
    wrong:
      care over its wording: He does not speak of editing the report.
      concern for a beginner’s career: He claims that interest earlier, when he sends her to the warehouse.
      a wish to spare the trustees: He does not say that he was protecting the trustees.
    hint: Read the sentence about the drawer. Which words make his excuse impossible to believe?
    why: He says that it slipped his mind, but adds “every morning for nine weeks.” He must have been thinking of it daily.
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
    why: The specialist was in town only until August, so a summer in the warehouse kept her from showing that expert the sleeve.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the sentence that betrays the narrator’s claim.
    pick: "{I never listen to gossip.} {The walls in our building are regrettably thin.} {*The one by the pantry is thinnest, if you move the flour.} {My neighbors are, in any case, dull people.}"
    wrong:
      I never: This is the claim itself. Look for the sentence that gives it away.
      The walls: Thin walls could mean that the narrator overhears by accident.
      My neighbors: One can find the neighbors dull without listening in on them.
    hint: Look for something that the narrator could know only by making an effort.
    why: Only someone who has tested the walls and moved the flour would know the best place to listen, so the narrator does eavesdrop.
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
    why: He lent the picture only after learning that snow would close the road, which meant that few visitors would see it.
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
    why: Employers spend two years showing graduates “how to read and add,” so they must teach what the university did not.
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
    why: The office sends the graduate’s address to a committee raising funds, so it sees a likely donor where the reader sees real learning.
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
    ask: A reader should suspect that wishes steer the speaker’s estimates, since each night they make the other person more
    right: in need of company
    wrong:
      ashamed of the quarrel: The speaker imagines a milder view of the speaker’s own words, but no shame.
      successful in the world: A decent coat is the only sign of comfort, and it is not part of the nightly change.
      similar to the speaker: The speaker never compares their tastes or habits.
    hint: In the third stanza, notice how the other person changes from night to night. Why might the speaker want that?
    why: Each night the other person becomes “a little lonelier” and so has more reason to come home. The speaker has no evidence for a change that is so convenient.
  - id: e9
    passage: g12-errata
    type: selection
    ask: Most of the corrections relabel something that happened. Which shows that the earlier account made something up altogether?
    right: The one about a speech
    wrong:
      The one about a gift: Something was offered, though on meaner terms than the book claimed.
      The one about the silences: The silences were real, and only their cause is corrected.
      The one about an answer: An answer was really given, though it hid the truth.
    hint: For each correction, ask whether an onlooker would have seen or heard anything at the time.
    why: The speech on page ninety “was not said aloud.” The speaker had taken credit for words that were only thought.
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
        ask: The narrator cites his physician in order to disguise
        right: a reluctance to face the picture
        wrong:
          a reluctance to face a colleague: The habit that he is excusing began years before Miss Oyelaran came.
          an attempt to delay the report: He blames that delay on his memory.
          an attempt to explain his dismissal: It is the trustees who are said to worry about his fatigue.
      - type: selection
        ask: Which later detail best confirms that answer?
        right: His route on Tuesdays
        wrong:
          His letter about the test: The letter shows a new curiosity, but it has no link to the physician’s advice.
          His reply to the insurers: He reports no reply to them.
          His escort to the curb: The guard shows what the trustees think of him, not what he was avoiding.
    hint: Find what the physician recommends, and see what becomes of that habit by the end.
    why: The back staircase “avoids the Dutch gallery.” Once the truth is out, he visits “by the front staircase,” so it was never the exercise that he wanted.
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
    why: “The agency that certifies our quality” is an accrediting board, and it is mocked for asking only how many credentials are handed out.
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
    ask: Which habit of speech gives both speakers away?
    right: Calling a banishment a privilege
    wrong:
      Calling a concealment a precaution: The curator does so, but the office announces its plans openly.
      Blaming a junior for their own decision: The office takes proud credit for its plans.
      Confessing a small fault to hide a large one: Neither speaker admits to any fault.
    hint: Compare how each speaker describes a decision about a person or thing that is in the way.
    why: The summer in the warehouse is “an opportunity,” and the books are “honored” ninety miles away. Each speaker disguises getting rid of something as a favor to it.
