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
      He wanted it tested for the city’s sake.: That is the excuse that he gave himself.
      He felt unworthy of it.: He names a different feeling.
      He wanted an audience.: He does not mention being watched.
    hints:
      - Reread his first speech.
      - Separate what he told himself from “the truth.”
    why: He admits that his “generosity” disguised fear.
  - id: a2
    passage: g9-ramayana
    type: selection
    ask: What does Hanuman’s behavior during the captains’ boasting show?
    right: He is helpful and does not know his own gifts.
    wrong:
      He knows his strength but is too modest to speak.: He has forgotten his powers.
      He is still ashamed of the mischief of his youth.: He thinks that the story is about another monkey.
      He wants the prince to have the glory.: He has no idea that he could compete.
    hints:
      - Notice whose pack he is mending.
      - Then consider what the curse has done.
    why: He quietly serves another, having forgotten his powers.
exercises:
  - id: e1
    passage: g9-sundiata
    type: selection
    ask: What finally moves Sundiata to stand?
    right: A taunt aimed at his mother
    wrong:
      A taunt aimed at his weakness: He has swallowed those for seven years.
      A kindness shown by a stranger: It is cruelty that rouses him.
      A threat made against his family: The queen mother mocks but does not threaten.
    hint: Find what “would not go down.”
    why: He bears his own insults but cannot bear Sogolon’s.
  - id: e2
    passage: g9-odysseus
    type: selection
    ask: Why does Odysseus shout his name?
    right: He cannot bear to go without credit for what he did.
    wrong:
      He wants the giant to know who avenged the six.: The narrator blames the unclaimed trick, not grief.
      He wants any curse to fall on himself alone.: He gives no thought to a curse.
      He does not see that there is any danger.: He struggles to keep silent, so he knows.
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
    right: His trust in others’ honor can do harm.
    wrong:
      His love of glory makes him ignore small wrongs.: He stops to help a servant.
      His madness lets him see wrongs that others accept.: The essay uses the episode to show damage done.
      His courage fails when an enemy is real.: He confronts the farmer.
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
    right: He was waiting for Hanuman to have an unselfish wish.
    wrong:
      He was waiting for Hanuman to ask about his own past.: Hanuman never asks.
      He was waiting for every other captain to fail.: None of them attempts the leap.
      He was waiting for the hermits to forgive an old injury.: The curse needs only a reminder.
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
    right: A way of telling whose goodwill was sincere
    wrong:
      A patience that no insult could break: An insult does at last move him.
      A knowledge of the court’s secrets: People discussed him, not their plots.
      A great strength in his arms: The griot does not trace his strength to crawling.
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
    right: It keeps the men tied to someone who endangers them.
    wrong:
      It is a performance that he will later boast about.: His sorrow is real.
      It makes the men feel guilty for having blamed him.: The narrator still blames him, without guilt.
      It shows that he already knows they will die.: It is the narrator who notices “alone.”
    hint: Read what follows the colon.
    why: If he were “merely vain,” they could leave; love holds them in danger.
  - id: e11
    passage: g9-quixote
    parts:
      - type: selection
        ask: According to the essay, what sets Quixote apart from older epic heroes?
        right: He lets himself be changed by a companion.
        wrong:
          He chooses the part that he plays.: The essay draws its contrast elsewhere.
          He keeps going in spite of defeat.: Persistence is not the point of comparison.
          He fights for the poor.: The comparison concerns conversation.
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
    right: He knows that his legend was partly made to order.
    wrong:
      He feels that he earned his fame through suffering.: He is explaining why the songs omit his fear.
      He blames his hunger for fame for his friend’s death.: Enkidu is not mentioned in this exchange.
      He regrets what his glory cost the city.: He is not thinking of the expense.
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
      Strength is awakened by the wisdom of an elder.: That fits only Hanuman.
      Strength is sharpened by years of being scorned.: That fits only Sundiata.
      Strength is safest when its owner keeps it a secret.: Sundiata shows his openly.
    hint: Compare the lowered branches with the landing in Lanka.
    why: Each hero follows a huge feat with a gentle act.
  - id: e14
    passage:
      - g9-gilgamesh
      - g9-odysseus
    type: selection
    ask: How do the two heroes differ in their final attitude to fame?
    right: Gilgamesh gives credit away; Odysseus must claim it.
    wrong:
      Gilgamesh finds it in his city; Odysseus gives it up for home.: Odysseus risks home for it.
      Gilgamesh clings to it; Odysseus learns what it costs.: Gilgamesh lets go.
      Gilgamesh despairs of it; Odysseus shares it with his men.: The men will be only “companions.”
    hint: Compare what each does when he might announce his name.
    why: One points to what “they have made”; the other risks his crew to claim a trick.
