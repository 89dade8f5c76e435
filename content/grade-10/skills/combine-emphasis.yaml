id: g10-combine-emphasis
name: Combine clauses for emphasis
strand: language
chapter: Sentence Architecture
order: 5
standards:
  - L.9-10.1.b
  - L.9-10.3
demo:
  - tell: Grammar ranks ideas. The **main clause** carries the most weight, and the **end** of a sentence is its strongest position.
  - tell: The same facts can leave opposite impressions.
    show: |-
      Although the play is long, **it is thrilling**.
      Although the play is thrilling, **it is long**.
    reveal:
      Which recommends it?: The first does, because the praise is in the main clause.
  - tell: A **periodic** sentence delays its main clause; a **cumulative** sentence starts with it and adds details.
    show: After six years, two wrecks and a mutiny, **he came home**.
  - tell: A **cleft** sentence spotlights one element.
    show: It was **the dog** that gave him away.
assisted:
  - id: a1
    type: selection
    ask: Which sentence emphasizes the bridge’s survival?
    right: Although the flood was fierce, the bridge held.
    wrong:
      Although the bridge held, the flood was fierce.: “Although” pushes the bridge into a subordinate clause, so the flood gets the stress.
      The flood, which the bridge survived, was fierce.: The survival is tucked into a “which” clause, while the main clause is about the flood.
      The flood testing the bridge was fierce.: The main clause concerns the flood.
    hints:
      - Find each main clause, the part that could stand alone.
      - Check what comes last, since the end is the strongest position.
    why: “The bridge held” is both the main clause and the ending.
  - id: a2
    type: selection
    ask: Which sentence spotlights the time of the theft?
    right: It was at dawn that the maid took the key.
    wrong:
      It was the maid who took the key at dawn.: The words after “It was” get the spotlight, and here they name the person.
      It was the key that the maid took at dawn.: The words after “It was” get the spotlight, and here they name the thing taken.
      What the maid did at dawn was take the key.: This builds up to “take the key,” so it spotlights the action.
    hints:
      - Each is a cleft sentence, built to spotlight one piece of information.
      - Look directly after “was.”
    why: A cleft sentence stresses the words after “It was,” and “at dawn” tells the time.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the idea that the grammar makes most important.
    pick: '{Although she had no training}, {and though the sea was rising}, {*she launched the boat}, {which leaked}.'
    wrong:
      Although she: “Although” makes this a subordinate clause, so it is only background.
      and though: “Though” makes the rising sea a subordinate idea, however dramatic it is.
      which leaked: This only describes the boat.
    hint: Which part can stand alone?
    why: “She launched the boat” is the only part that can stand alone, and a main clause carries the most weight.
  - id: e2
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Periodic:
        - Unseen and unthanked, she labored.
        - If the rope holds, we live.
        - After years of silence, he wrote.
      Cumulative:
        - She labored, unseen and unthanked.
        - We climbed, testing every hold.
        - He wrote, slowly and with shame.
    hint: Does the main clause come first or last?
    why: Periodic sentences end with the main clause; cumulative ones begin with it.
  - id: e3
    text: ___ the evidence was slight, the jury convicted him.
    type: dynamic_selection
    ask: Which word subordinates the first idea as a concession?
    right: Although
    wrong:
      Because: “Because” would make weak evidence the reason for the conviction.
      However: “However” is an adverb here and cannot make a clause subordinate.
      Unless: “Unless” sets a condition instead of admitting a fact.
    hint: A concession admits a fact that might have led to the opposite result. Try each word for that sense.
    why: “Although” admits that the evidence was slight and makes that clause subordinate, so the conviction gets the stress.
  - id: e4
    type: pairing
    ask: Match each sentence with the question it most directly answers.
    pairs:
      It was Ravi who sold the harp.: Who sold it?
      It was the harp that Ravi sold.: What was sold?
      It was in May that Ravi sold it.: When was it sold?
      It was for rent that Ravi sold it.: Why was it sold?
    hint: In each sentence, look at the words just after “It was.” What kind of information do they give?
    why: 'A cleft puts its answer just after “It was”: “Ravi” tells who, “the harp” what, “in May” when, and “for rent” why.'
  - id: e5
    type: selection
    ask: You are defending a general. Which sentence best serves your purpose?
    right: Though he lost the town, he brought every soldier home.
    wrong:
      Though he brought every soldier home, he lost the town.: The defeat is the main clause and comes last, so it is what listeners will remember.
      He lost the town, having brought his soldiers home.: The defeat is the main clause, and the rescue is only a trailing phrase.
      He saved his soldiers, but he lost the town.: The two clauses are equal in rank, but the defeat gets the last word.
    hint: Put his achievement in the strongest place.
    why: “Though he lost the town” makes the defeat subordinate, so the rescue gets both the main clause and the strong final position.
  - id: e6
    type: unscramble_drag_drop
    ask: Build a periodic sentence that saves the discovery for last.
    tiles: Beneath the floor, / wrapped in oilcloth, / lay / the missing / crown.
    also:
      - wrapped in oilcloth, / Beneath the floor, / lay / the missing / crown.
    hint: Let the subject follow its verb.
    why: Inversion holds back “crown” until the final word.
  - id: e7
    type: fill_in_the_blank
    ask: Complete the emphatic inversion.
    fill: Not until the guests had gone {*did she open|she opened|she did open|opened she} the letter.
    wrong:
      she opened: After an opening such as “Not until,” the usual subject-verb order must be reversed.
      she did open: This has a helping verb, but the subject still comes before it.
      opened she: Modern English inverts a helping verb.
    hint: Use the word order of a question.
    why: 'An opening negative such as “Not until” puts the helping verb before the subject, as a question does: “did she open.”'
  - id: e8
    type: ordering
    ask: Arrange the parts to build from the smallest loss to the greatest.
    order:
      - The gambler lost
      - first his watch,
      - then his horse,
      - then his house,
      - and at last his will to live.
    hint: Begin with the subject and verb, and then rank the losses by how much each would hurt.
    why: The losses rise from watch to horse to house to the will to live. Saving the gravest for last gives it the most force.
  - id: e9
    text: Mary Anning had little schooling. She lived in Lyme Regis. She discovered a plesiosaur.
    type: selection
    ask: Which combination makes the discovery the main point?
    right: Despite little schooling, Mary Anning of Lyme Regis discovered a plesiosaur.
    wrong:
      Mary Anning, who discovered a plesiosaur with little schooling, lived in Lyme Regis.: Her address becomes the main point.
      Mary Anning of Lyme Regis, who discovered a plesiosaur, had little schooling.: Her schooling becomes the main point.
      Mary Anning discovered a plesiosaur and had little schooling and lived in Lyme Regis.: All three facts get equal rank.
    hint: Reduce the background facts to phrases.
    why: In the sentence beginning “Despite little schooling,” “discovered” is the only main verb. Her schooling and her town shrink to phrases.
  - id: e10
    type: markdown_clickable_text
    ask: Choose the sentence that buries its most important news in a subordinate clause.
    pick: '{The voyage began quietly.} {*The cook, who had just seen the hold catch fire, was from Bristol.} {Although the crew fought hard, the flames spread.} {By midnight, the ship was gone.}'
    wrong:
      The voyage: This has no subordinate clause.
      Although the: The spread of the fire is rightly the main clause.
      By midnight: The loss is the main clause.
    hint: Find each main clause, and ask whether something more important is tucked beside it.
    why: The cook’s birthplace is the main clause, while the real news, that the hold has caught fire, is buried in a “who” clause.
  - id: e11
    text: He had petitioned the council, written to the bishop, and waited eleven days in the minister’s hall. Nobody came.
    type: selection
    ask: Why is the last sentence effective?
    right: Its brevity sets a blunt result against long effort.
    wrong:
      Its inversion delays the name of the visitor.: “Nobody came” has its subject before its verb, so nothing is inverted.
      Its subordination makes the result seem minor.: “Nobody came” stands alone as a main clause, so nothing is subordinated.
      Its passive voice conceals who was responsible.: “Came” is an active verb; a passive would need a form of “be.”
    hint: Compare the sentence lengths.
    why: Two words abruptly answer a long series of attempts.
  - id: e12
    text: When the mask came off, the highwayman proved to be ___.
    type: dynamic_selection
    ask: Which ending leaves the greatest stress on the surprise?
    right: none other than the judge
    wrong:
      the judge, as it happened: An aside takes the final position.
      the judge, to our surprise: A comment trails after the news.
      the judge, we all noticed: The sentence ends on the onlookers.
    hint: Which word should ring last?
    why: “None other than the judge” ends on the surprise itself, and the end of a sentence is its strongest position.
  - id: e13
    type: selection
    ask: Which sentence gives the two ideas equal grammatical rank?
    right: The city offered work; the village offered rest.
    wrong:
      While the city offered work, the village offered rest.: “While” makes the city clause subordinate to the village clause.
      The city offering work, the village offered rest.: “The city offering work” is only a phrase, so it ranks below the main clause.
      Unlike the busy city, the village offered rest.: The city appears only in a phrase, so the village has the one main clause.
    hint: Count the independent clauses.
    why: A semicolon joins two independent clauses as equals.
  - id: e14
    type: selection
    ask: The next sentence begins, “That forgery ruined three banks.” Which sentence leads into it best?
    right: In the spring, a junior clerk produced an almost perfect forgery.
    wrong:
      A forgery was produced that spring by one of the junior clerks.: This ends by stressing the clerk.
      A junior clerk produced a forgery in the course of the spring.: This ends by stressing the time.
      It was in spring that a clerk’s forgery was made.: The cleft spotlights the season.
    hint: End on what the next sentence takes up.
    why: Placing “forgery” last stresses it and links the sentences.
allow: [unthanked, Ravi, Anning, Regis, plesiosaur]
