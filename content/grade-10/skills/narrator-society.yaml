id: g10-narrator-society
name: Read class and empire through a narrator
strand: reading
chapter: Romantics to Moderns
order: 17
standards:
  - RL.9-10.6
demo:
  - tell: A narrator may report a society’s assumptions while inviting us to reject them. Listen for the gap between **what is said** and **what is shown**.
  - tell: In **free indirect style**, the narrator slips into a character’s thoughts without quotation marks.
    show: Mrs. Vane was devoted to her servants. Had she not given the cook a whole afternoon to be widowed in?
    reveal:
      Whose reasoning is the question?: It is Mrs. Vane’s, and its stinginess exposes her.
  - tell: A narrator from a colony may turn the gaze around and treat Britain as the strange place.
    show: The natives, I found, apologize when you step on them.
  - tell: Ask who has power, who is overlooked and who notices. Here, **“natives”** hands the colonizer’s word back to its owners.
assisted:
  - id: a1
    passage: g10-drawing-room
    type: selection
    ask: What attitude does the first sentence mock?
    right: Thinking debt more genteel than work
    wrong:
      Thinking old money better than new: The sentence does not compare old fortunes with new ones.
      Thinking it vulgar to mention money: She objects to a way of getting money, not to talking of it.
      Thinking wealth is wasted on commoners: The sentence concerns only how gentlemen should behave.
    hints:
      - Find the two things that a gentleman might do.
      - Which one does she think disgraceful?
    why: She thinks that a gentleman may “owe any sum with honor” but must not earn a shilling.
  - id: a2
    passage: g10-windrush
    type: selection
    ask: What does the remark about the river behind the schoolhouse show about the narrator’s schooling?
    right: It made him look down on his own elders.
    wrong:
      It left him no time to explore outdoors.: He says nothing about how his free time was spent.
      It replaced local names with English ones.: No river is renamed.
      It made him disappointed in his own land.: He expresses no disappointment in the landscape.
    hints:
      - Find who knows that river well.
      - What does he learn to think of her?
    why: His grandmother knew “every pool,” yet he “learned to think her ignorant.”
exercises:
  - id: e1
    passage: g10-drawing-room
    type: selection
    ask: What does the narrator imply is behind Lady Dunmore’s sudden interest in Harriet?
    right: Her income from abroad is shrinking.
    wrong:
      Her house is in need of costly repairs.: Nothing is said to be wrong with the building.
      Her son has lost heavily at cards.: Frederick has been expensive to educate, but he is not said to gamble.
      Her neighbor is courting the same fortune.: No rival for the Pell fortune appears.
    hint: What happened in the seventh year?
    why: Once the plantation’s sugar sells for half its price, the Pell fortune becomes visible.
  - id: e2
    passage: g10-windrush
    type: selection
    ask: What does the narrator’s reply to the clerk point out?
    right: His English is more correct than the clerk’s.
    wrong:
      Britain itself took English to Jamaica.: His reply does not mention history.
      English is simply his mother tongue.: He does not say how he learned the language.
      Nobody doubted his English in wartime.: He does not mention the war.
    hint: Compare the clerk’s wording with the word that the narrator stresses.
    why: He changes the clerk’s “good” to “well” and offers him lessons.
  - id: e3
    passage: g10-drawing-room
    type: markdown_clickable_text
    ask: Choose the words in which the narrator adopts Lady Dunmore’s self-serving reasoning.
    pick: |-
      {two footmen brought in one cake}
      {Miss Pell had not taken it for three years}
      {She regarded it attentively}
      {*It was surely the duty of an ancient family to encourage spirit in the young}
    wrong:
      two footmen: This is the narrator’s own dry observation about a showy household.
      Miss Pell: This reports Harriet’s habit and contains none of Lady Dunmore’s thinking.
      She regarded: This shows Lady Dunmore from the outside, without entering her thoughts.
    hint: Look for someone persuading herself.
    why: “It was surely the duty …” is Lady Dunmore’s own thought in the narrator’s voice, as she persuades herself that wanting Harriet’s money is a duty.
  - id: e4
    passage: g10-windrush
    type: selection
    ask: What does the narrator’s letter home show about him?
    right: He invents a success that he has not had.
    wrong:
      He misleads by means of true statements.: The statements in the letter are not true.
      He hides behind impersonal subjects.: The letter is all about himself.
      He passes off his troubles as another’s.: The letter mentions nobody’s troubles.
    hint: Compare the letter with the job that he was given.
    why: He is a porter, yet he claims to be a headmaster with a house.
  - id: e5
    passage: g10-windrush
    type: pairing
    ask: Match each person with an assumption or attitude.
    pairs:
      Teacher Campbell: Real knowledge is about England.
      The clerk: A colonial subject must be a stranger to English.
      The landladies: Prejudice should be kept polite.
      The granddaughter: Injustice calls for open anger.
    hint: Recall what each says or requires.
    why: Teacher Campbell drills English rivers, and the clerk speaks slowly and loudly to a grammar teacher. The landladies refuse him with apologies, and the granddaughter thinks that he should have been angrier.
  - id: e6
    passage: g10-drawing-room
    type: selection
    ask: What does the narrator expose in Lady Dunmore’s view of the enslaved people?
    right: She sees them as a force of nature.
    wrong:
      She imagines that they are grateful.: She never imagines that they have feelings.
      She thinks of herself as their victim.: She claims no injury from them.
      She holds others responsible for them.: She never considers that anyone is responsible.
    hint: Find what she compares them to in her thoughts.
    why: To her they are “a species of weather affecting the crop,” not people.
  - id: e7
    passage: g10-counting-house
    type: selection
    ask: Which of Grindle’s beliefs does the narrator mock in the account of Wick’s wages?
    right: That pay is fixed by a law of nature
    wrong:
      That the poor would waste any extra: He never predicts how Wick would spend more money.
      That hardship improves the character: He regrets the low wages and claims no benefit from them.
      That serving the firm is its own reward: He makes no claim about the pleasure of the work.
    hint: Ask what the wages are compared to, and who really sets them.
    why: Grindle sets the wages himself, yet he thinks them as far beyond his control as the tides.
  - id: e8
    passage: g10-windrush
    type: selection
    ask: What does Mrs. Dobbs’s remark over the atlas add to the account of empire?
    right: Britons were taught little about its people.
    wrong:
      Poor Britons lost family in its service.: She mentions no relative who went abroad.
      Poor Britons saw little of its wealth.: She is poor, but this remark makes no complaint about her share.
      Britons took comfort in feeling above others.: She is frowning, and claims no superiority.
    hint: Ask what is missing from the list that she chanted.
    why: Her lessons named the products and left out the workers, as if the sugar “walked down to the boats by itself.”
  - id: e9
    passage: g10-windrush
    type: selection
    ask: Why are the Tuesday lessons called “tea”?
    right: To keep the neighbors from talking
    wrong:
      To spare Mrs. Dobbs’s pride in her learning: She does not care who knows that she cannot read.
      To avoid any question of payment: Neither of them raises the matter of a fee.
      To keep a surprise from her family: She is planning no surprise for anyone.
    hint: Notice where she puts the pot.
    why: Twitching curtains show that the street is watching, so she displays a respectable reason for the visits.
  - id: e10
    passage: g10-counting-house
    type: selection
    ask: What social criticism does the last sentence make?
    right: Only the useful are thought worth helping.
    wrong:
      Pity reaches only those who are in sight.: The sentence says nothing about how near the hungry are.
      The poor must depend on the moods of the rich.: Grindle “would always” act by the same rule, whatever his mood.
      Business makes people ashamed of kindness.: The sentence mentions no embarrassment.
    hint: Ask what separates Wick from the rest of the hungry.
    why: 'The sentence charges that only the useful are helped: Grindle feeds a clerk who can earn, while those who can be “turned to no profit” stay hungry.'
  - id: e11
    passage: g10-chandler
    type: selection
    ask: What bias shapes the narrator’s first opinion of the Laundress?
    right: He mistakes bluntness for envy.
    wrong:
      He mistakes shabbiness for sin.: He never comments on her clothes.
      He mistakes cheerfulness for shallowness.: She is never described as cheerful.
      He mistakes silence for stupidity.: She is not silent, and he never doubts her wits.
    hint: Find the conclusion that he draws about her, and what prompts it.
    why: When a poor woman points out the Chandler’s fur, the narrator can only suppose that she wants it.
  - id: e12
    passage: g10-drawing-room
    parts:
      - type: selection
        ask: How does the narrator judge Harriet?
        right: Right in her protest, but tempted by rank
        wrong:
          Right in her protest, but blind to a wrong at home: The narrator mentions no wrong in her father’s business.
          Right in her protest, but unwilling to give anything up: She has gone without sugar for three years.
          Right in her protest, but only repeating what she has heard: The narrator says that she “meant every word.”
      - type: selection
        ask: Which detail best supports that judgment?
        right: What she does in the carriage
        wrong:
          What she does about the sugar: This shows only her principle.
          What she says about the plantation: This is the protest itself, with no weakness in it.
          Where she sits during the visit: This is her hostess’s scheme.
    hint: Read the paragraph beginning “It must be confessed.”
    why: She condemns the source of the family’s money, yet keeps tracing its title beside her own name.
  - id: e13
    passage: g10-windrush
    type: selection
    ask: What does the suit stand for by the end?
    right: A defiance that others mistook for meekness
    wrong:
      A self-control that he could not risk losing: He pictures the pressing as preparing a weapon, not as holding himself back.
      A faith in England that he could not give up: By the end he speaks of anger, not of faith.
      A duty to those who had paid for his journey: He never says who paid his fare.
    hint: Compare how he saw the pressing with how others saw it.
    why: He pressed it “like a man sharpening a sword,” while the English thought him obliging.
  - id: e14
    passage:
      - g10-drawing-room
      - g10-windrush
    type: collapsible_selection
    ask: How do the narrators’ positions shape their accounts of empire?
    right: One stands above the story and teases both the plantation owner and her critic; the other looks back and denies that he was ever meek.
    wrong:
      One stands above the story and teases the plantation owner but spares her critic; the other looks back and denies that he was ever meek.: Harriet is not spared, as her ride home shows.
      One stands above the story and teases both the plantation owner and her critic; the other looks back and regrets that he was so meek.: The second narrator expresses no regret to his granddaughter.
      One stands above the story and teases the plantation owner but spares her critic; the other looks back and regrets that he was so meek.: Harriet is not spared, and the second narrator expresses no regret.
    hint: Check whose thoughts the first narrator reveals, and what the second tells his granddaughter.
    why: An all-knowing narrator can expose Harriet as well as her hostess, while only the old man can reveal the anger behind his own good manners.
