id: g9-cultural-perspective
name: Analyze cultural point of view
strand: reading
chapter: Voices of the World
order: 16
standards:
  - RL.9-10.6
demo:
  - tell: A **cultural point of view** includes what people take for granted. Look for a moment when one act has two meanings.
    show: The guest refused tea, meaning to save trouble. His host, who expected to offer three times, was already pouring.
  - tell: Infer each assumption before you judge it.
    show: |-
      Guest: no means no.
      Host: a first refusal is good manners.
    reveal:
      Is either being rude?: No. Each follows a different rule of courtesy.
  - tell: In **magical realism**, marvels are reported calmly. Ask what they say about real life.
    show: After the factory closed, the men grew transparent, and their wives set the table as usual.
    reveal:
      What does the marvel express?: How unemployment makes people feel unseen.
assisted:
  - id: a1
    passage: g9-lagos
    type: selection
    ask: What does Folake’s mother expect the neighbors to conclude from the hotel?
    right: That the family has grown poor
    wrong:
      That the two have quarreled: The gossip that she predicts involves no argument.
      That Folake is hiding a husband: She says nothing about a marriage.
      That she keeps a dirty house: The gossip that she predicts is not about housekeeping.
    hints:
      - Reread the conversation in the taxi.
      - Ask why a family would do what the neighbors will claim.
    why: She expects gossip that the family has “had to sell” a bed, a sign of poverty.
  - id: a2
    passage: g9-andes
    type: selection
    ask: What does the villagers’ treatment of the mountain suggest that they value in it?
    right: Its fairness
    wrong:
      Its protection: The mountain is not thanked for shielding anyone.
      Its advice: Nobody asks the mountain what to do.
      Its company: The offering is not explained by loneliness or friendship.
    hints:
      - Find the offering that the villagers make.
      - Consider what the reason given for it implies.
    why: They honor it for snowing on “the mayor and the beggar exactly alike.”
exercises:
  - id: e1
    passage: g9-lagos
    type: selection
    ask: What does Dayo’s response imply that Folake’s thanks make him feel like?
    right: A servant
    wrong:
      A child: He is not imitating anyone young.
      A foreigner: He makes no joke about being from elsewhere.
      A suspect: He does not act as though he were accused of anything.
    hint: Consider who would behave as Dayo pretends to.
    why: His bow, his “madam,” and his talk of a tip all mimic hired help.
  - id: e2
    passage: g9-andes
    type: selection
    ask: Which feature best marks the story as magical realism?
    right: A marvel is taken calmly, while a machine amazes.
    wrong:
      A marvel is seen by villagers but not by outsiders.: The lawyer and the engineer hear it too.
      A marvel turns out to have a scientific cause.: The delay is never explained away.
      A marvel happens where dream and waking blur.: Nobody is dreaming.
    hint: What surprises the villagers?
    why: The impossible is ordinary, and the ordinary is marvelous.
  - id: e3
    passage: g9-sundiata
    type: selection
    ask: For the griot, what makes a story true?
    right: Its effect on the people who are there to hear it
    wrong:
      Its passing unchanged from father to son: He cuts it to fit his listeners.
      Its being accepted by the whole village: He points to a change in conduct, not to agreement.
      Its faithfulness to a hero’s spirit: His proof lies in the courtyard, not in the past.
    hint: Where does he tell the visitor to look?
    why: He offers the brothers’ softening as proof.
  - id: e4
    passage: g9-basho
    type: selection
    ask: What does the tea bowl comparison explain about famous places?
    right: They join strangers in fellowship.
    wrong:
      Their damage is part of their beauty.: The bowl is not described as cracked or worn.
      Each visitor adds to their worth.: The comparison describes no change in the bowl’s value.
      Their plainness sharpens attention.: The bowl’s appearance is never described.
    hint: Notice what happens as the bowl travels.
    why: The shared bowl makes “old friends” of people who have never met, as a shared place does.
  - id: e5
    passage: g9-lagos
    type: text_drag_and_sort
    ask: Whose outlook does each belief reflect when Folake arrives?
    groups:
      Folake’s:
        - Privacy is a gift.
        - Accounts should be settled.
      Her mother’s:
        - Owing keeps people close.
        - Where you sleep is a public statement.
    hint: Review the hotel and the envelope.
    why: Folake values independence; her mother values visible ties.
  - id: e6
    passage: g9-lagos
    type: selection
    ask: What does the moment when Folake greets her grandmother show?
    right: She must now think about the custom.
    wrong:
      Her body has kept the old custom.: The kneeling does not happen automatically.
      She overdoes the custom out of guilt.: She kneels without any exaggeration.
      The family has dropped the custom.: The relatives are watching for the greeting, so they still expect it.
    hint: Notice which verb is repeated.
    why: “Everyone saw her remembering” shows that a once natural act now takes thought.
  - id: e7
    passage: g9-andes
    type: selection
    ask: What does Eulalia’s way of translating suggest about her attitude to the promise?
    right: She takes credit for it.
    wrong:
      She doubts it.: Nothing that she adds questions the engineer’s word.
      She holds it sacred.: Her added words have nothing religious about them.
      She finds it funny.: She makes no joke of the promise.
    hint: Look at the words that she adds.
    why: By beginning “As I have persuaded him to say,” she presents the promise as her achievement.
  - id: e8
    passage: g9-sundiata
    type: multi_selection
    ask: Which three beliefs does the griot hold?
    right:
      - A teller should adapt to the audience.
      - History is handed down in families.
      - The past has present duties.
    wrong:
      Battles are the heart of an epic.: He leaves them out.
      A story is safest on paper.: He wants the notebook put away.
    hint: Read his first and last paragraphs.
    why: He inherits the tale, fits it to his hearers, and makes it “work for its living.”
  - id: e9
    passage: g9-rumi
    type: selection
    ask: What cultural loss most concerns this writer?
    right: Rumi is cut off from his religion.
    wrong:
      Rumi is cut off from the music of his language.: The writer accepts that some of the sound is always lost.
      Rumi is cut down to short, quotable lines.: Mugs are mentioned, but length is not the complaint.
      Rumi is allowed to stand for all Persian poets.: No other poets are discussed.
    hint: What disappears from the popular versions?
    why: Removing the Quran hides the tradition that shaped him.
  - id: e10
    passage: g9-sundiata
    type: selection
    ask: What does the griot imply about how the visitor’s people treat the past?
    right: As an invalid
    wrong:
      As a pastime: The tiptoeing visitors are not there for fun.
      As a prisoner: Nobody is guarding or punishing the past.
      As merchandise: Nothing is bought or sold.
    hint: Think of a place that has “visiting hours.”
    why: The past is kept from drafts and asked how it feels, like someone too frail to work.
  - id: e11
    passage: g9-andes
    type: selection
    ask: What real conflict does the echo’s testimony dramatize?
    right: What is remembered against what is written
    wrong:
      What nature needs against what workers need: No one argues for jobs.
      What the old believe against what the young know: The villagers are united.
      What faith accepts against what science can prove: Nobody doubts that the mountain spoke.
    hint: Recall the judge’s arithmetic.
    why: The mountain supplies the oral record that the court discounted.
  - id: e12
    passage: g9-lagos
    parts:
      - type: selection
        ask: How does the story treat the family’s view of obligation?
        right: As a burden that is also a form of love
        wrong:
          As a wisdom that she accepts without regret: She feels “some bitterness.”
          As a kindness that has hardened into greed: Her mother will not touch the money.
          As a fine ideal that she can no longer live by: She ends by asking about the girl’s fees.
      - type: selection
        ask: Which pair of details best supports your answer?
        right: The gutter and the motorcycle
        wrong:
          The bridge and the waterfall: These belong to the taxi ride.
          The suitcases and the chair: These concern Dayo’s joke.
          The noodles and the dollars: Both concern her saving.
    hint: Read what she thinks while holding the envelope.
    why: She resents being a channel yet recognizes the sacrifice.
  - id: e13
    passage: g9-andes
    type: selection
    ask: For whose benefit does Eulalia read the ruling to the ravine?
    right: Villagers not yet born
    wrong:
      Officials who may visit: No further visit from officials is expected.
      Neighbors who have died: The copy is not meant for the dead.
      Miners who may return: The last paragraph does not mention the miners.
    hint: Think about how slow the echo has become.
    why: The slow echo will deliver “a copy” to the grandchildren’s grandchildren.
  - id: e14
    passage:
      - g9-lagos
      - g9-basho
    type: selection
    ask: What do Folake’s mother and the retired traveler both value?
    right: Being one link in a long chain
    wrong:
      Paying what is owed to the dead: The mother rejects repayment and speaks of the living.
      Keeping sorrow out of public view: The mother is not hiding a sorrow.
      Returning to the place one came from: The traveler values a road that others took.
    hint: Compare the water with the tea bowl.
    why: Both prize what passes from hand to hand.
allow: [ griot ]
