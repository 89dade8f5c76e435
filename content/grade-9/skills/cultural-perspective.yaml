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
    ask: How does Folake’s mother interpret the hotel reservation?
    right: As a public sign of a family quarrel
    wrong:
      As a sneer at the size of her home: Her worry is what she will be thought to have done.
      As a sign that the visit will be short: The length of the stay does not come up.
      As a waste of money that others need: She says nothing of the cost.
    hints:
      - Read her question in the taxi.
      - What would the neighbors assume?
    why: To her, staying elsewhere announces a quarrel.
  - id: a2
    passage: g9-andes
    type: selection
    ask: What do the two names for the mountain contrast?
    right: Something to use and someone to honor
    wrong:
      Something to study and someone to fear: The villagers are fond of it, not afraid.
      A nation’s property and a village’s property: The villagers treat it as kin, not as a possession.
      A hopeful future and a burdensome past: The villagers do not find it a burden.
    hints:
      - Find both names in paragraph 3. Who uses each?
      - Notice the first sip.
    why: The company sees ore; the village sees kin.
exercises:
  - id: e1
    passage: g9-lagos
    type: selection
    ask: Why does Dayo ask about a tip?
    right: Her politeness treats him like a stranger.
    wrong:
      Her orders treat him like a servant.: She gives no orders; she thanks him.
      Her presents have made her look very rich.: She has not yet handed them out.
      Her stay abroad was paid for with his savings.: He is not named among those who paid.
    hint: Count what she says to him.
    why: Formal gratitude turns family help into hotel service.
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
      Its passing unchanged from father to son: Each teller cuts it to fit.
      Its being accepted by the whole village: He points to a change in conduct, not to agreement.
      Its faithfulness to a hero’s spirit: His proof lies in the courtyard, not in the past.
    hint: Where does he tell the visitor to look?
    why: He offers the brothers’ softening as proof.
  - id: e4
    passage: g9-basho
    type: selection
    ask: What does the tea bowl comparison explain?
    right: Earlier visitors add to the worth of a place.
    wrong:
      Flaws and damage add to the beauty of a place.: The bowl improves by being held, not by being cracked.
      An empty place leaves room for the imagination.: The bowl’s emptiness is not mentioned.
      A plain place rewards slow attention.: The point concerns the many hands before his.
    hint: What does the student think poets should seek?
    why: He prizes inherited feeling where she prizes novelty.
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
    right: A custom that was once natural now takes thought.
    wrong:
      A custom that she had forgotten returns by instinct.: She has to remember it, and it shows.
      She now refuses a custom that she finds humbling.: She does kneel.
      She keeps a custom that those at home have dropped.: Nothing suggests that they have dropped it.
    hint: Reread the sentence about kneeling. Which word is repeated?
    why: Her visible effort reveals her distance.
  - id: e7
    passage: g9-andes
    type: selection
    ask: What does “for the people who mattered” reveal about the narrator?
    right: The narrator puts the ordinary villagers first.
    wrong:
      The narrator resents the power of the village elders.: No elders are singled out.
      The narrator has absorbed the capital’s snobbery.: Those who matter are the ones who need Quechua.
      The narrator is mocking the company’s owners.: They would need no translation.
    hint: Find the phrase. Who is listening to Eulalia?
    why: The phrase quietly reverses the official ranking of the languages.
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
      Rumi is cut off from the music of his language.: The writer accepts the loss of rhyme.
      Rumi is cut down to short, quotable lines.: Mugs are mentioned, but length is not the complaint.
      Rumi is allowed to stand for all Persian poets.: No other poets are discussed.
    hint: What disappears from the popular versions?
    why: Removing the Quran hides the tradition that shaped him.
  - id: e10
    passage: g9-sundiata
    type: selection
    ask: What does the griot imply by saying that people visit the past “when it rains”?
    right: The visitor’s people treat history as a pastime.
    wrong:
      The visitor’s people turn to history only in hard times.: The rain is real rain, a reason to go indoors.
      The visitor’s people recall only their sorrows.: Nothing is said about which events they recall.
      The visitor’s people use history to hide from the present.: He suggests idleness, not fear.
    hint: What building does he mean?
    why: A museum fills a dull afternoon, while his history settles disputes.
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
    ask: Why does Eulalia read the ruling to the ravine?
    right: She expects the words to come back in the years ahead.
    wrong:
      She wants the mountain to know that it has won.: The reading is meant for the grandchildren.
      She is asking pardon for her part in the promise.: She shows no guilt about translating.
      She fears that she will forget the words.: She has them in writing.
    hint: What has the mountain done before? Read the story’s last clause.
    why: The echo will deliver a “copy” while officials stall.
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
allow: [griot]
