id: g7-comma-splices
name: Repair comma splices
strand: language
chapter: Clear Sentences
order: 13
standards:
  - L.7.1.b
  - L.7.2
demo:
  - tell: A **comma splice** joins two independent clauses with only a comma.
    show: The glacier is melting, the lake is rising.
  - tell: Repair it with a period, a semicolon, or a comma plus *and, but, or, so* or *yet*.
    show: The glacier is melting, **so** the lake is rising.
  - tell: You can also make one clause dependent.
    show: '**Because** the glacier is melting, the lake is rising.'
  - tell: Words such as *however, therefore* and *then* cannot join clauses with a comma alone.
    show: The lake is rising, however, the town is safe.
    reveal:
      How can this be fixed?: 'Use a semicolon: “The lake is rising; however, the town is safe.”'
assisted:
  - id: a1
    type: selection
    ask: Which sentence is a comma splice?
    right: The battery died, we lost the video.
    wrong:
      When the battery died, we lost the video.: The first clause is dependent.
      The battery died, and we lost the video.: A conjunction joins the clauses.
      Sadly, we lost the video.: There is only one clause.
    hints:
      - Replace each comma with a period.
      - Look for two complete sentences with no joining word.
    why: “The battery died” and “we lost the video” are joined by only a comma.
  - id: a2
    type: dynamic_selection
    ask: Choose the words that join the clauses correctly.
    text: Octopuses have no bones, ___ can squeeze through tiny gaps.
    right: so they
    wrong:
      they: This leaves only a comma between two sentences.
      therefore they: “Therefore” needs a semicolon before it.
      thus they: “Thus” is not a coordinating conjunction.
    hints:
      - Both clauses are independent.
      - A comma needs the help of a coordinating conjunction.
    why: The comma plus **so** joins the clauses and shows the result.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word after which the comma should become a semicolon.
    pick: After the storm, the beach was {*deserted}, even the gulls had gone.
    wrong:
      storm: The words before this comma are only a phrase.
    hint: Find where the first complete thought ends.
    why: The first independent clause ends with **deserted**.
  - id: e2
    type: text_drag_drop_small
    ask: Put the correct mark in each gap.
    fill: If you listen{*,} you can hear the creek{*;} it runs under the street.
    wrong:
      '?': Neither clause asks a question.
    hint: Only one gap has an independent clause on each side.
    why: A comma follows the dependent clause, and a semicolon separates the independent ones.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Correct:
        - Since it was late, we left.
        - It was late; we left.
      Comma splice:
        - It was late, we left.
        - We ate, then we left.
    hint: Check what, besides a comma, holds the clauses together.
    why: “Since” and the semicolon join clauses properly, but a comma alone or with “then” does not.
  - id: e4
    type: selection
    ask: Which repair best shows the logic?
    text: Marta had never acted before, she won the lead role.
    right: Although Marta had never acted before, she won the lead role.
    wrong:
      Because Marta had never acted before, she won the lead role.: Inexperience is not why she won.
      Marta had never acted before, so she won the lead role.: “So” claims a result.
      Marta had never acted before, still she won the lead role.: This is still a splice.
    hint: The second fact is surprising.
    why: “Although” removes the splice and shows the contrast.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the comma splice.
    pick: '{Although Venus is not closest to the sun, it is the hottest planet.} {*Its air is extremely thick, heat cannot easily escape.} {Several probes have landed there, but none lasted long.} {Crushed and baked, they soon fell silent.}'
    wrong:
      Although: The opening clause is dependent.
      Several: “But” joins the clauses.
      Crushed: The opening words are not a clause.
    hint: Test both sides of every comma.
    why: “Its air is extremely thick” and “heat cannot easily escape” are both independent.
  - id: e6
    type: selection
    ask: Which sentence is punctuated correctly?
    right: The plan is risky; however, it is worth trying.
    wrong:
      The plan is risky, however, it is worth trying.: Commas cannot join these clauses.
      The plan is risky, however it is worth trying.: “However” is not a coordinating conjunction.
      The plan is; risky however, it is worth trying.: The semicolon interrupts a clause.
    hint: Find the exact point where the first clause ends.
    why: A semicolon ends the first clause, and a comma follows “however.”
  - id: e7
    type: multi_selection
    ask: Choose three correct repairs.
    text: The well ran dry, the village moved.
    right:
      - The well ran dry; the village moved.
      - After the well ran dry, the village moved.
      - The well ran dry, so the village moved.
    wrong:
      The well ran dry the village moved.: Removing the comma creates a run-on.
      The well ran dry, soon the village moved.: “Soon” cannot join clauses.
    hint: A repair needs a stronger mark or a real conjunction.
    why: A semicolon, a dependent clause and a comma with “so” all work.
  - id: e8
    type: dynamic_selection
    ask: Choose the word that avoids a splice.
    text: We visited Petra, ___ was carved out of sandstone cliffs.
    right: which
    wrong:
      it: This begins a second independent clause.
      this: This would be the subject of a new sentence.
      everything: This also starts a complete sentence.
    hint: Make the second clause unable to stand alone.
    why: '**Which** turns the second clause into a dependent one.'
  - id: e9
    type: selection
    ask: Which “repair” creates a fragment?
    text: The rope frayed, nobody noticed.
    right: The rope frayed. Although nobody noticed.
    wrong:
      The rope frayed, although nobody noticed it.: The dependent clause is properly attached.
      The rope frayed. Nobody noticed.: Both parts are complete.
      The rope frayed, but nobody noticed.: This is a correct compound sentence.
    hint: Look for a dependent clause left on its own.
    why: “Although nobody noticed” cannot stand as a sentence.
  - id: e10
    type: selection
    ask: Which sentence is correct as written?
    right: The judges, however, were not impressed.
    wrong:
      We sang well, however, the judges frowned.: Two independent clauses meet at “however.”
      The judges frowned, therefore, we lost.: “Therefore” cannot join clauses with commas.
      We lost, nevertheless, we had enjoyed it.: Each side is a complete sentence.
    hint: Count the clauses before judging the commas.
    why: There “however” merely interrupts a single clause.
  - id: e11
    type: selection
    ask: Which repair uses an appositive?
    text: My cousin is a beekeeper, she gets stung weekly.
    right: My cousin, a beekeeper, gets stung weekly.
    wrong:
      My cousin is a beekeeper; she gets stung weekly.: This keeps two independent clauses.
      My cousin, who keeps bees, gets stung weekly.: This uses an adjective clause.
      My cousin, a beekeeper, she gets stung weekly.: This doubles the subject.
    hint: Shrink one clause to a noun phrase.
    why: “A beekeeper” renames the cousin, leaving one clause.
  - id: e12
    type: selection
    ask: Which sentence is a comma splice?
    right: Bring a jacket, the theater is cold.
    wrong:
      If the theater is cold, wear a jacket.: The first clause is dependent.
      Bring a jacket, a hat, and some gloves.: These commas separate a list.
      Bring a jacket, for the theater is cold.: “For” is a conjunction here.
    hint: Remember that a command is a complete sentence.
    why: “Bring a jacket” and “the theater is cold” are both independent.
  - id: e13
    type: clickable_text
    ask: Choose the word that is followed by the faulty comma.
    pick: When the vote ended, Ms. Adeyemi, our principal, counted the {*ballots}, the result, a tie, stunned us.
    wrong:
      ended: This comma correctly follows a dependent clause.
      principal: This comma closes an appositive.
    hint: Set aside the appositives, and find the two main clauses.
    why: One main clause ends at **ballots**, and “the result stunned us” is another.
  - id: e14
    type: selection
    ask: Which revision removes both splices?
    text: The kiln cooled, we opened it, every bowl had cracked.
    right: When the kiln cooled, we opened it, but every bowl had cracked.
    wrong:
      When the kiln cooled, we opened it, every single bowl had cracked.: The second splice remains.
      The kiln cooled, then we opened it, but every bowl had cracked.: “Then” leaves the first splice.
      The kiln cooled; we opened it, however, every bowl had cracked.: “However” leaves the second splice.
    hint: Three clauses have two joints, and both must hold.
    why: “When” repairs the first joint, and “but” repairs the second.
allow: [Adeyemi]
