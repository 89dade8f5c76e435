id: g9-epic-hero
name: Analyze the epic hero
strand: reading
chapter: Epic, Myth and Tragedy
order: 6
standards:
  - RL.9-10.3
  - RL.9-10.1
demo:
  - tell: An **epic hero** has extraordinary gifts and carries a people’s hopes. Often the gift and the flaw grow from one root.
    show: |-
      Gift: never retreats
      Flaw: cannot retreat, even to save her army
  - tell: To find a motive, look at a choice that costs something.
    show: The queen could have escaped by night, but she waited for dawn so that the enemy would see her go.
    reveal:
      What does she value above safety?: 'Reputation: she takes a risk purely to be seen.'
  - tell: Then compare early and late choices. A repeated situation measures change.
    show: Years later, she slips out of a besieged city in a servant’s cloak to fetch help.
    reveal:
      What has changed?: Her people now matter more to her than her image.
assisted:
  - id: a1
    passage: g9-gilgamesh
    type: selection
    ask: What does Gilgamesh’s confession suggest kept him from eating the plant?
    right: Dread of repeating his youth
    wrong:
      Fear of outliving everyone: His confession looks backward, not toward a lonely future.
      Guilt toward his dead friend: His confession does not mention Enkidu.
      Doubt that the plant would work: Testing the plant was only the excuse that he gave himself.
    hints:
      - Reread his first speech.
      - Separate what he told himself from “the truth.”
    why: He remembered the boy he had been and was “afraid to meet him again.”
  - id: a2
    passage: g9-ramayana
    type: selection
    ask: What does Hanuman’s behavior during the captains’ boasting show about him?
    right: He is generous with praise.
    wrong:
      He is quietly helpful.: He does no chore for anyone, and he is far from quiet.
      He is attentive to the frightened.: The captain he addresses is boasting, not frightened.
      He is practical about dangers.: He raises no question about the risks.
    hints:
      - Reread the end of the first paragraph of the story.
      - Notice how he treats the weakest jumper.
    why: He cheers every figure and compliments even the weakest jumper’s legs.
exercises:
  - id: e1
    passage: g9-sundiata
    type: selection
    ask: In this telling, what about his mother finally moves Sundiata to stand?
    right: Her attempt to hide her hurt
    wrong:
      Her loss of faith in him: She says nothing against her son or the prophecy.
      Her readiness to beg again: She makes no plan to go back for leaves.
      Her way of blaming herself: She blames only the smoke.
    hint: Ask why the griot mentions that no fire had been lit.
    why: She sings and blames her tears on smoke, and her pretense is what he cannot bear.
  - id: e2
    passage: g9-odysseus
    type: selection
    ask: What does the narrator suggest finally drives Odysseus to shout his name?
    right: He cannot bear to be thought merely fortunate.
    wrong:
      He cannot bear to be left out of the songs.: At the rail he says nothing about singers or future fame.
      He cannot bear to let a rival take the credit.: Nobody else has claimed the trick.
      He cannot bear to leave his son without news.: His son does not come into his thoughts.
    hint: Reread what he mutters at the rail.
    why: The giant’s taunt treats his escape as an accident, and he mutters, “He thinks it was luck.”
  - id: e3
    passage: g9-odysseus
    type: text_drag_and_sort
    ask: Sort the captain’s actions by what they reveal.
    groups:
      Cunning:
        - Sparing the giant’s life
        - Giving a false name
      Vanity:
        - Waiting for a present
        - Naming his island
      Tenderness:
        - Going from fire to fire
        - Naming the six
    hint: Find each act in the story, and ask whether he does it to outwit someone, to be honored, or to care for his men.
    why: Sparing the giant and giving a false name are clever tricks. Waiting for a present and naming his island seek honor, while visiting the fires and naming the dead show care.
  - id: e4
    passage: g9-quixote
    type: selection
    ask: Which flaw in Quixote does the writer stress in the episode of the servant boy?
    right: He assumes that others are honorable.
    wrong:
      He cares more for gestures than results.: He sincerely believes that he has secured a result.
      He will not heed the person he helps.: The essay reports no warning from the boy.
      He believes that everyone fears him.: He relies on something other than the farmer’s fear.
    hint: Find what he cannot imagine.
    why: He accepts the farmer’s word because he is “unable to imagine an oath being broken.”
  - id: e5
    passage: g9-gilgamesh
    type: ordering
    ask: Order the stages of the king’s development.
    order:
      - He drives workers whose names he ignores.
      - He confesses a weakness.
      - He accepts a laborer’s charity.
      - He asks that others’ work be admired.
    hint: Put the events in the order of his life, not the order of the telling. One of them is a memory.
    why: As a youth he drove nameless workers. On the road he confesses his fear, at the wall he accepts half an onion, and at last he asks the ferryman to see “what they have made.”
  - id: e6
    passage: g9-ramayana
    type: selection
    ask: What was Jambavan waiting for before reminding Hanuman of his powers?
    right: A sign of self-control
    wrong:
      An unselfish wish: Jambavan does not mention anything that Hanuman wants.
      An admission of helplessness: Hanuman makes no such confession.
      A task no one else could do: The crossing is hard, but Jambavan gives a different reason.
    hint: Find what happened “this morning.”
    why: Jambavan waited until he saw Hanuman “swallow an insult.”
  - id: e7
    passage: g9-gilgamesh
    type: markdown_clickable_text
    ask: Choose the detail that best shows the king letting go of his loss.
    pick: |-
      {He walked with his right hand closed.}
      {Nobody recognized him.}
      {He examined the nearest brick.}
      {*He opened his right hand.}
    wrong:
      He walked: With his hand closed, he is still clinging to the lost plant.
      Nobody: This shows how changed he looks, not how he feels about his loss.
      He examined: Looking at the brick shows interest, but he has not yet let go of anything.
    hint: Recall what he seems to carry at the start.
    why: He has walked with his hand closed “as though the plant were still inside it,” so opening it shows him letting the loss go.
  - id: e8
    passage: g9-sundiata
    type: selection
    ask: What does the griot suggest that Sundiata gained from his years on the ground?
    right: A sympathy for servants
    wrong:
      An eye for hidden fear: What he notices from the floor is pain, not fright.
      An ear for flattery: People talk over him, and nobody troubles to flatter him.
      A test for true friends: The griot names nobody who befriended him.
    hint: Find what he alone could see, and connect it with the branches.
    why: He saw the cracked heels of “those who swept and carried,” and later he lowers the branches for such people.
  - id: e9
    passage: g9-ramayana
    type: multi_selection
    ask: Which three acts show that Hanuman has learned restraint or tact?
    right:
      - Touching the golden peak
      - Entering Surasa’s mouth
      - Arriving at the size of a cat
    wrong:
      Leaping toward the sun: He leaped at the sun as an infant, before he had learned to hold back.
      Doubling his size twice: When he doubles his size, he is still trying to outdo Surasa.
    hint: Look for moments when he does less than he could.
    why: He touches the peak so as not to insult it, ends the contest with Surasa by shrinking into her mouth, and lands as small as a cat to spare the townspeople.
  - id: e10
    passage: g9-odysseus
    type: selection
    ask: Why does the narrator find the captain’s tenderness “terrible”?
    right: It lets him forgive himself.
    wrong:
      It keeps the men from leaving him.: The narrator says nothing about wishing to desert.
      It makes the men ashamed of their anger.: The men laugh, and no shame is mentioned.
      It makes the men compete for danger.: Nobody volunteers for a risk to win his favor.
    hint: Read what follows the colon after “the terrible thing about him.”
    why: After weeping he “wakes up clean,” so the deaths no longer trouble him.
  - id: e11
    passage: g9-quixote
    parts:
      - type: selection
        ask: According to the essay, what sets Quixote apart from older epic heroes?
        right: He lets himself be changed by a companion.
        wrong:
          He chooses the part that he plays.: He does choose to be a knight, but the essay does not contrast that with Achilles and Odysseus.
          He keeps going in spite of defeat.: The comparison with older heroes says nothing about enduring defeat.
          He fights for the poor.: He tries to help a servant boy, but that is not what the essay calls rare.
      - type: selection
        ask: Which phrase best supports that answer?
        right: “each man leaks into the other”
        wrong:
          “he attacks windmills”: The windmills show his delusion, not how he differs from older heroes.
          “unable to imagine an oath being broken”: This shows his misplaced trust in the farmer.
          “a long joke about a fool”: This is the view of the novel that the writer sets out to correct.
    hint: Find the comparison with Achilles.
    why: Older heroes make speeches, but Quixote and Sancho listen. “Each man leaks into the other” shows that the knight lets his companion change him.
  - id: e12
    passage: g9-gilgamesh
    type: selection
    ask: What does the king’s reply about the songs reveal?
    right: He came to believe the singers.
    wrong:
      He controlled what the singers said.: He describes listening to the songs, not dictating them.
      He owed his courage to his friend.: His reply gives no credit to Enkidu.
      He hid his feelings from everyone.: He describes being misled himself, not putting on an act.
    hint: Ask whose word he took.
    why: He heard the songs so often that he “took their word for it.”
  - id: e13
    passage:
      - g9-sundiata
      - g9-ramayana
    type: selection
    ask: Which idea of heroism do both passages develop?
    right: A hero lets others have the credit for his feat.
    wrong:
      A hero bears the pain of his feat in silence.: Neither feat is said to hurt the hero.
      A hero repairs the damage done by his feat.: Sundiata does not return the baobab to its place, and Hanuman repairs nothing.
      A hero seeks a blessing before his feat.: Jambavan speaks without being asked, and Sundiata sends only for a rod.
    hint: Compare what each hero says once his feat is done.
    why: Sundiata points to the blacksmiths and their “good iron,” and Hanuman calls his crossing “the wind’s work.”
  - id: e14
    passage:
      - g9-gilgamesh
      - g9-odysseus
    type: selection
    ask: Odysseus insists on being known as the author of a great trick. By contrast, how does Gilgamesh finally ask to be known?
    right: As a learner
    wrong:
      As a mourner: He has lost Enkidu, but he does not ask the ferryman to speak of that.
      As a failure: He has lost the plant, but he does not ask for the loss to be announced.
      As a debtor: He admires the builders, but his message says nothing about owing them.
    hint: Compare what each says when he might announce his name.
    why: Odysseus shouts his name to claim his cleverness, while Gilgamesh asks to be announced as a man who wants “to be shown how to hold a trowel.”
