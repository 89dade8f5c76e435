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
    ask: Magical realism treats marvels as ordinary. How do the villagers treat the late echo at first?
    right: As a convenience to be used
    wrong:
      As a nuisance to be grumbled at: Nobody complains about the delay.
      As an illness to be nursed: They pour the mountain a sip out of respect, not as medicine.
      As a rudeness to be overlooked: Nobody takes offense or pretends not to notice.
    hint: Look at what people do about the delay in the first paragraph.
    why: They let the echo call their llamas and remind them of appointments.
  - id: e3
    passage: g9-sundiata
    type: selection
    ask: For the griot, what shows that a story is true?
    right: Its hearers see themselves in it.
    wrong:
      Its rival tellers agree about it.: He does not compare his version with anyone else’s.
      Generations have thought it worth keeping.: He learned it from his father, but its age is not his proof.
      It has left its marks on the land.: He points to no tree or battlefield as evidence.
    hint: Find what happens just before “That is how I know.”
    why: His proof is that the elder brother hid his face, thinking that the tale was about him.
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
    hint: Reread what each woman says or thinks about the hotel and about the envelope.
    why: Folake books a hotel to give “space” and wants “not to owe anybody.” Her mother worries about what the neighbors will say and hears repayment as a goodbye.
  - id: e6
    passage: g9-lagos
    type: selection
    ask: What does the moment when Folake greets her grandmother show?
    right: Her body has kept the old custom.
    wrong:
      She must now think about the custom.: Her plan was for a different greeting altogether.
      She overdoes the custom out of guilt.: She kneels without any exaggeration or apology.
      The family no longer expects the custom.: Nobody shows surprise or tells her to get up.
    hint: Compare what she plans with what she does.
    why: She kneels “before she had been consulted,” so the habit has outlasted her years abroad.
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
      Battles are the heart of an epic.: He chooses not to tell the battles and says that any child can sing them.
      A story is safest on paper.: He tells the visitor to put the notebook away.
    hint: Read his first and last paragraphs.
    why: He inherits the tale, fits it to his hearers, and makes it “work for its living.”
  - id: e9
    passage: g9-rumi
    type: selection
    ask: According to the writer, what do Rumi’s references to the Quran carry for readers in his own tradition?
    right: The weight of authority
    wrong:
      The warmth of childhood: The essay does not mention early memories of the verses.
      The thrill of daring: The writer does not suggest that Rumi used the verses to shock.
      The pleasure of a puzzle: Scholars trace the references, but readers are not said to treat them as riddles.
    hint: Think about the first comparison in paragraph 2.
    why: Each reference is “like a judge’s seal,” which gives his words the force of a ruling.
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
    ask: The villagers trust spoken memory. What assumption keeps the judge from trusting it?
    right: Witnesses who agree exactly have plotted together.
    wrong:
      Witnesses forget too much over several years.: He does not suggest that their memories have faded.
      Witnesses who stand to gain will say anything.: He does not mention what they might win.
      Witnesses cannot swear to translated words.: He raises no question about Eulalia’s translation.
    hint: Find what he says about the forty.
    why: To him, people who remember “the very same words must have rehearsed them.”
  - id: e12
    passage: g9-lagos
    parts:
      - type: selection
        ask: How does the story treat the family’s view of obligation?
        right: As a burden that is also a form of love
        wrong:
          As a wisdom that she accepts without regret: She thinks of it “with some bitterness,” so she does have regrets.
          As a kindness that has hardened into greed: A greedy family would take the money, but her mother will not touch it.
          As a fine ideal that she can no longer live by: She ends by asking about the girl’s fees, so she can still live by it.
      - type: selection
        ask: Which pair of details best supports your answer?
        right: The gutter and the motorcycle
        wrong:
          The bridge and the waterfall: These are sights from the taxi ride and say nothing about obligation.
          The suitcases and the chair: These lead to Dayo’s joke about manners, not to her feelings about owing.
          The noodles and the dollars: These show only how hard she saved, not how she sees the family’s help.
    hint: Read what she thinks while holding the envelope.
    why: The obligation is both a burden and a form of love. Folake resents being made “a gutter,” yet she knows that only her family would sell a motorcycle for her.
  - id: e13
    passage: g9-andes
    type: selection
    ask: For whose benefit does Eulalia read the ruling to the ravine?
    right: People in another village
    wrong:
      Villagers not yet born: The echo is timed for something that is already beginning.
      Officials who may visit: No further visit from officials is expected.
      Neighbors who have died: Those who will hear it still have a paper to sign.
    hint: Ask who will be “asked for their thumbs.”
    why: The slow echo will reach Santa Rosa in time to warn its people against a contract like the one her village signed.
  - id: e14
    passage:
      - g9-lagos
      - g9-basho
    type: selection
    ask: Folake’s mother and the retired traveler come from different cultures. Which way of keeping close to the dead do they share?
    right: Speaking aloud to them
    wrong:
      Setting aside food for them: The traveler eats the dumplings himself, and the mother makes no offering.
      Keeping their belongings in use: The traveler uses his wife’s book, but the mother is not shown using her husband’s things.
      Carrying out their unfinished plans: The traveler makes his wife’s journey, but no plan of Folake’s father is mentioned.
    hint: Compare the moment when the envelope appears with the days after the mountain temple.
    why: The mother questions her late husband’s photograph, and the traveler talks to his wife as he walks. Both treat the dead as still part of the conversation.
allow: [ griot ]
