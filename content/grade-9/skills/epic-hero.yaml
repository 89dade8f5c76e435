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
    ask: Why, by his own admission, did Gilgamesh not eat the plant at once?
    right: He was frightened of it.
    wrong:
      He meant it for the old.: He calls that an excuse he told himself.
      He was saving it for a friend.: He mentions no friend.
      He wanted witnesses.: He does not speak of being watched.
    hints:
      - Reread his first speech.
      - Separate what he told himself from “the truth.”
    why: He admits that his “generosity” disguised fear.
  - id: a2
    passage: g9-ramayana
    type: selection
    ask: What does Hanuman’s behavior during the captains’ boasting show?
    right: He is helpful and unaware of his gifts.
    wrong:
      He is proud and waiting to be begged.: He thinks the story is about another monkey.
      He is ashamed of an earlier failure.: He remembers nothing of his past.
      He is doubtful that Sita can still be found.: He voices no such doubt.
    hints:
      - Notice whose pack he is mending.
      - Then consider what the curse has done.
    why: He quietly serves another, having forgotten his powers.
exercises:
  - id: e1
    passage: g9-sundiata
    type: selection
    ask: What finally moves Sundiata to stand?
    right: A humiliation suffered by his mother
    wrong:
      A prophecy repeated by the hunters: The prophecy leaves him crawling for years.
      A challenge issued by the blacksmiths: They merely supply the rod.
      An insult shouted at him by the young king: He ignores insults to himself.
    hint: Find what “would not go down.”
    why: He bears his own insults but cannot bear Sogolon’s.
  - id: e2
    passage: g9-odysseus
    type: selection
    ask: Why does Odysseus shout his name?
    right: He cannot bear to go without credit.
    wrong:
      He wants to draw danger from his crew.: The crew was nearly safe already.
      He hopes to win Poseidon’s protection.: The giant is the one who calls on Poseidon.
      He thinks the ship is out of earshot.: He shouts in order to be heard.
    hint: Consider to whom the trick “belonged.”
    why: A brilliant trick that “belonged to no one” is more than his pride can stand.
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
    hint: Find the purpose of each act in the story.
    why: Two acts outwit the giant, two seek honor, and two show care for his men.
  - id: e4
    passage: g9-quixote
    type: selection
    ask: What does the episode of the servant boy show about Quixote as a hero?
    right: His faith in honor can harm those he means to help.
    wrong:
      His courage fails when the danger is real.: He confronts the farmer boldly.
      His wish for payment spoils his good deeds.: He asks for nothing.
      His temper makes him punish the innocent.: He punishes nobody.
    hint: What happens after he rides off?
    why: He trusts the farmer’s word, and the boy suffers more.
  - id: e5
    passage: g9-gilgamesh
    type: ordering
    ask: Order the stages of the king’s development.
    order:
      - He drives workers whose names he ignores.
      - He confesses a weakness.
      - He accepts a laborer’s charity.
      - He asks that others’ work be admired.
    hint: One stage is told as a memory.
    why: He moves from tyranny through honesty and humility to pride in his people.
  - id: e6
    passage: g9-ramayana
    type: selection
    ask: Why did Jambavan delay reminding Hanuman of his powers?
    right: He was waiting for an unselfish motive.
    wrong:
      He feared the anger of the hermits.: The curse allows a reminder.
      He wanted the prince to have the first chance.: Angada plays no part in his reasoning.
      He doubted that the powers remained.: He speaks of them with certainty.
    hint: Read the end of his second speech.
    why: He waited until Hanuman “wanted something for someone else.”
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
      He walked: Here he still clings to the plant.
      Nobody: This concerns his appearance.
      He examined: Looking is not yet releasing.
    hint: Recall what he seems to carry at the start.
    why: The hand that gripped the absent plant finally opens.
  - id: e8
    passage: g9-sundiata
    type: selection
    ask: What did Sundiata gain from his years on the ground?
    right: A way of judging people’s sincerity
    wrong:
      A hunger to punish those who mocked him: He helps his rival’s servants.
      A knowledge of the blacksmiths’ craft: He only sends for their iron.
      A store of secrets to use in war: No secrets are mentioned.
    hint: What did he notice while people stepped over him?
    why: He learned who was kind with “no prospect of reward.”
  - id: e9
    passage: g9-ramayana
    type: multi_selection
    ask: Which three acts show that Hanuman has learned restraint or tact?
    right:
      - Touching the golden peak
      - Entering Surasa’s mouth
      - Arriving at the size of a cat
    wrong:
      Leaping toward the sun: That was infant impulse.
      Doubling his size twice: There he is still competing.
    hint: Look for moments when he does less than he could.
    why: He spares the peak’s feelings, ends a contest by shrinking, and avoids frightening Sita.
  - id: e10
    passage: g9-odysseus
    type: selection
    ask: Why does the narrator call the captain’s kindness “terrible”?
    right: It keeps the men loyal to someone who endangers them.
    wrong:
      It is a performance put on for wealthy hosts.: He treats the sorrow as real.
      It is offered to the dead but not to the living.: The captain binds the rowers’ blisters.
      It makes the captain too soft to command.: His command is never weakened.
    hint: Read what follows the colon.
    why: If he were “merely vain,” they could leave; love holds them in danger.
  - id: e11
    passage: g9-quixote
    parts:
      - type: selection
        ask: According to the essay, what sets Quixote apart from older epic heroes?
        right: He is changed by a companion.
        wrong:
          He fights for common people.: The writer draws no such contrast.
          He makes finer speeches.: The speeches are credited to the Greeks.
          He never returns to his senses.: He recovers his sanity.
      - type: selection
        ask: Which phrase best supports that answer?
        right: “each man leaks into the other”
        wrong:
          “he attacks windmills”: This shows only delusion.
          “rides away delighted”: This shows self-satisfaction.
          “a long joke about a fool”: This is a view the writer rejects.
    hint: Find the comparison with Achilles.
    why: Knight and squire listen, so each takes on the other’s traits.
  - id: e12
    passage: g9-gilgamesh
    type: selection
    ask: What does “I paid for the songs” reveal?
    right: He now sees his legend as partly manufactured.
    wrong:
      He resents how much his fame has cost the treasury.: Money is not his worry.
      He feels that suffering has earned him his fame.: He is explaining why the songs omit something.
      He expects the ferryman to keep praising him.: He is rejecting the praise.
    hint: What remark is he answering?
    why: The songs omit his fear because he hired the singers, as he now admits.
  - id: e13
    passage:
      - g9-sundiata
      - g9-ramayana
    type: selection
    ask: Which idea of heroism do both passages develop?
    right: Strength is completed by consideration for others.
    wrong:
      Strength is earned through long physical training.: Both heroes’ powers arrive suddenly.
      Strength is proved by defeating a worthy opponent.: Neither telling dwells on battle.
      Strength is a burden that separates a hero from friends.: Neither hero ends up isolated.
    hint: Compare the lowered branches with the landing in Lanka.
    why: Each hero follows a huge feat with a gentle act.
  - id: e14
    passage:
      - g9-gilgamesh
      - g9-odysseus
    type: selection
    ask: How do the two heroes differ in their final attitude to fame?
    right: Gilgamesh shares it; Odysseus must own it.
    wrong:
      Gilgamesh mourns it; Odysseus laughs at it.: Odysseus takes his fame very seriously.
      Gilgamesh buys it; Odysseus gives it away.: The purchased songs belong to the king’s past.
      Gilgamesh demands it; Odysseus fears it.: The king puts off being announced.
    hint: Compare what each does when he might announce his name.
    why: One points to what “they have made”; the other risks his crew to claim a trick.
