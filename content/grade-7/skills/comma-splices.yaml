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
      When the battery died, we lost the video.: “When” makes the first clause dependent, so a comma is all that it needs.
      The battery died, and we lost the video.: A comma with “and” is a correct way to join two clauses.
      Sadly, we lost the video.: “Sadly” is a single word, so there is only one clause.
    hints:
      - Replace each comma with a period.
      - Look for two complete sentences with no joining word.
    why: “The battery died” and “we lost the video” are both complete sentences. Joining them with only a comma makes a splice.
  - id: a2
    type: dynamic_selection
    ask: Choose the words that join the clauses correctly.
    text: Octopuses have no bones, ___ can squeeze through tiny gaps.
    right: so they
    wrong:
      they: This leaves only a comma between two sentences.
      therefore they: “Therefore” needs a semicolon before it.
      thus they: “Thus” cannot join two sentences after a comma, as “and” or “but” can.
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
      storm: “After the storm” is only a phrase, so a comma is right there.
    hint: Find where the first complete thought ends.
    why: “The beach was deserted” and “even the gulls had gone” are both complete sentences, so a semicolon belongs after **deserted**.
  - id: e2
    type: text_drag_drop_small
    ask: Put the correct mark in each gap.
    fill: If you listen{*,} you can hear the creek{*;} it runs under the street.
    wrong:
      '?': Neither clause asks a question.
    hint: Only one gap has an independent clause on each side.
    why: “If you listen” cannot stand alone, so a comma follows it. “You can hear the creek” and “it runs under the street” can, so a semicolon joins them.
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
      Because Marta had never acted before, she won the lead role.: “Because” says that never having acted is the reason that she won.
      Marta had never acted before, so she won the lead role.: “So” says that winning was a result of never having acted.
      Marta had never acted before, still she won the lead role.: “Still” cannot join two sentences after a comma, so the splice remains.
    hint: Ask whether you would expect the second fact after hearing the first.
    why: “Although” removes the splice and shows the contrast.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the comma splice.
    pick: '{Although Venus is not closest to the sun, it is the hottest planet.} {*Its air is extremely thick, heat cannot easily escape.} {Several probes have landed there, but none lasted long.} {Crushed and baked, they soon fell silent.}'
    wrong:
      Although: “Although” makes the opening clause dependent, so the comma is correct.
      Several: A comma with “but” joins these clauses correctly.
      Crushed: “Crushed and baked” is not a clause, so the comma is correct.
    hint: Replace each comma with a period, and look for two complete sentences with no joining word.
    why: “Its air is extremely thick” and “heat cannot easily escape” are both complete sentences, and only a comma joins them.
  - id: e6
    type: selection
    ask: Which sentence is punctuated correctly?
    right: The plan is risky; however, it is worth trying.
    wrong:
      The plan is risky, however, it is worth trying.: Each side of “however” is a complete sentence, and commas are too weak to join them.
      The plan is risky, however it is worth trying.: “However” cannot join two sentences after a comma, as “but” can.
      The plan is; risky however, it is worth trying.: This semicolon breaks the clause “The plan is risky” in two.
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
      The well ran dry, soon the village moved.: “Soon” tells when but is not a conjunction, so the splice remains.
    hint: A repair needs a stronger mark or a real conjunction.
    why: A splice can be fixed with a semicolon, with a comma and “so,” or by adding “After” to make one clause dependent.
  - id: e8
    type: dynamic_selection
    ask: Choose the word that avoids a splice.
    text: We visited Petra, ___ was carved out of sandstone cliffs.
    right: which
    wrong:
      it: “It was carved out of sandstone cliffs” is a complete sentence, so the comma would make a splice.
      this: “This” would start a second complete sentence after only a comma.
      everything: “Everything was carved” could stand alone, so a comma cannot attach it.
    hint: Make the second clause unable to stand alone.
    why: “**Which** was carved out of sandstone cliffs” cannot stand alone, so a comma is enough to attach it.
  - id: e9
    type: selection
    ask: Which “repair” creates a fragment?
    text: The rope frayed, nobody noticed.
    right: The rope frayed. Although nobody noticed.
    wrong:
      The rope frayed, although nobody noticed it.: The “although” clause is attached to a main clause, so it is not a fragment.
      The rope frayed. Nobody noticed.: Each part has a subject and a verb and can stand alone, however short it is.
      The rope frayed, but nobody noticed.: A comma and “but” make this a correct compound sentence.
    hint: Look for a dependent clause left on its own.
    why: “Although nobody noticed” is a fragment, because “although” makes the clause dependent and the period leaves it alone.
  - id: e10
    type: selection
    ask: Which sentence is correct as written?
    right: The judges, however, were not impressed.
    wrong:
      We sang well, however, the judges frowned.: “We sang well” and “the judges frowned” are two sentences, and “however” cannot join them with commas.
      The judges frowned, therefore, we lost.: “Therefore” cannot join clauses with commas.
      We lost, nevertheless, we had enjoyed it.: “We lost” and “we had enjoyed it” are two sentences, so commas are not enough.
    hint: Count the clauses before judging the commas.
    why: “The judges, however, were not impressed” has only one clause. Commas are right when “however” interrupts a clause instead of joining two.
  - id: e11
    type: selection
    ask: Which repair uses an appositive?
    text: My cousin is a beekeeper, she gets stung weekly.
    right: My cousin, a beekeeper, gets stung weekly.
    wrong:
      My cousin is a beekeeper; she gets stung weekly.: The semicolon fixes the splice, but no noun phrase is set beside “cousin.”
      My cousin, who keeps bees, gets stung weekly.: “Who keeps bees” has its own verb, so it is a clause rather than an appositive.
      My cousin, a beekeeper, she gets stung weekly.: “My cousin” and “she” give the verb its subject twice.
    hint: An appositive is a noun phrase that renames the noun beside it. Check that the rest of the sentence works too.
    why: In “My cousin, a beekeeper, gets stung weekly,” the appositive “a beekeeper” renames the cousin and leaves just one clause.
  - id: e12
    type: selection
    ask: Which sentence is a comma splice?
    right: Bring a jacket, the theater is cold.
    wrong:
      If the theater is cold, wear a jacket.: “If” makes the first clause dependent, so the comma is correct.
      Bring a jacket, a hat, and some gloves.: These commas separate items in a list, not clauses.
      Bring a jacket, for the theater is cold.: “For” is a conjunction meaning “because,” so it can join clauses after a comma.
    hint: Remember that a command is a complete sentence.
    why: The command “Bring a jacket” and the statement “the theater is cold” are both complete sentences, and only a comma joins them.
  - id: e13
    type: clickable_text
    ask: Choose the word that is followed by the faulty comma.
    pick: When the vote ended, Ms. Adeyemi, our principal, counted the {*ballots}, the result, a tie, stunned us.
    wrong:
      ended: This comma correctly follows a dependent clause.
      principal: This comma correctly closes “our principal,” which renames Ms. Adeyemi.
    hint: Set aside the appositives, and find the two main clauses.
    why: “Ms. Adeyemi counted the ballots” and “the result stunned us” are both main clauses, so the comma after **ballots** makes a splice.
  - id: e14
    type: selection
    ask: Which revision removes both splices?
    text: The kiln cooled, we opened it, every bowl had cracked.
    right: When the kiln cooled, we opened it, but every bowl had cracked.
    wrong:
      When the kiln cooled, we opened it, every single bowl had cracked.: Only a comma still joins “we opened it” to the clause about the bowls.
      The kiln cooled, then we opened it, but every bowl had cracked.: “Then” is not a conjunction, so the first two clauses are still spliced.
      The kiln cooled; we opened it, however, every bowl had cracked.: “However” with commas cannot join the last two clauses.
    hint: Three clauses have two joints, and both must hold.
    why: “When” makes the first clause dependent, and “but” joins the other two, so no comma has to hold two sentences together alone.
allow: [Adeyemi]
