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
    right: Preferring inherited money to earned money
    wrong:
      Preferring the look of wealth to paying one’s debts: No debts appear in the sentence.
      Preferring a rich relative dead to one alive: She is not waiting for a legacy; her concern is respectability.
      Preferring a good income to a happy marriage: Marriage has not yet been mentioned.
    hints:
      - How do you get money from someone dead?
      - Why is Mr. Pell “inconveniently alive”?
    why: Lady Dunmore approves of money only when it is inherited.
  - id: a2
    passage: g10-windrush
    type: selection
    ask: What does the contrast between the rivers show about the narrator’s schooling?
    right: It ranked a distant country above the one he lived in.
    wrong:
      It ranked memorizing above understanding.: The contrast is between which rivers were taught, not how.
      It made England seem grander than it proved to be.: He never compares the English rivers with the reality.
      It gave him a pride in home that England could not shake.: His own river was ignored.
    hints:
      - Which rivers were “essential”?
      - Which was never on an examination?
    why: Colonial schooling taught English geography and ignored his own.
exercises:
  - id: e1
    passage: g10-drawing-room
    type: selection
    ask: Why does Lady Dunmore invite Harriet?
    right: She needs a rich bride for her son.
    wrong:
      She needs a loan from Harriet’s father.: Her plan is for Frederick to “be in love.”
      She wants to be admired for her charity.: Rescue is an excuse that she thinks of afterward.
      She wants to put a newcomer in her place.: She ignored the family until she needed something.
    hint: What happened in the seventh year?
    why: The leaking roof makes the Pell fortune attractive.
  - id: e2
    passage: g10-windrush
    type: selection
    ask: What does the narrator’s reply to the clerk point out?
    right: It was the British themselves who took English to Jamaica.
    wrong:
      Jamaicans have made English into something of their own.: He speaks of how it arrived, not how it changed.
      His English is more correct than the clerk’s.: He makes no comparison with the clerk.
      English has cost his people their older languages.: He mentions no other language.
    hint: Who “left” the language three centuries earlier?
    why: His joke reminds the clerk of a colonial history that Britain has forgotten.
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
      two footmen: This is the narrator’s own dry observation.
      Miss Pell: This reports Harriet’s habit.
      She regarded: This shows her from outside.
    hint: Look for someone persuading herself.
    why: “Surely” belongs to Lady Dunmore as she renames greed as duty.
  - id: e4
    passage: g10-windrush
    type: selection
    ask: Why does he say there was “not a false word” in his letter?
    right: Its true statements added up to a false picture.
    wrong:
      He was too new to see that he was being snubbed.: He has already noticed the landladies’ trick.
      He had left out the subject of work altogether.: He mentions the railways.
      Its bitter truths were softened by his jokes.: The letter reports nothing bitter.
    hint: What lie behind “the railways” and “polite”?
    why: A porter’s job and courteous refusals are worded to sound like success.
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
    why: The narrator reveals each outlook through one small encounter.
  - id: e6
    passage: g10-drawing-room
    type: selection
    ask: What does calling the enslaved people “a species of weather” expose?
    right: Lady Dunmore’s failure to see them as human
    wrong:
      Lady Dunmore’s dread of a storm that is gathering: She hardly thinks of them, and shows no fear.
      Harriet’s habit of treating them as a mere cause: The thought is not Harriet’s.
      The narrator’s sense that no one can be held to blame: The narrator is reporting a view in order to condemn it.
    hint: Whose thought is reported?
    why: To her they are only a condition affecting income.
  - id: e7
    passage: g10-counting-house
    type: selection
    ask: What does “generously” convey in the account of Wick’s wages?
    right: The narrator is mimicking Grindle’s opinion of himself.
    wrong:
      The narrator is echoing Wick’s misplaced gratitude.: The sentence gives Grindle’s beliefs, not Wick’s.
      The narrator is hinting at Grindle’s hidden tenderness.: Nineteen years of low pay show none.
      The narrator is mocking the low standards of other firms.: No other firms are compared.
    hint: What does Grindle believe poverty is?
    why: The word ironically adopts Grindle’s view that low pay improves the poor.
  - id: e8
    passage: g10-windrush
    type: selection
    ask: What does Mrs. Dobbs’s “I wonder who got my bit” add?
    right: Poor Britons saw little of the wealth of the empire.
    wrong:
      Poor Britons blamed newcomers for what they lacked.: She blames no newcomer.
      Even kind Britons felt entitled to the colonies.: She is wryly doubting what she was told.
      Older Britons mourned the empire as it broke up.: She cannot miss what she never had.
    hint: Recall her shoes.
    why: She was told the empire was hers, yet she has received nothing from it.
  - id: e9
    passage: g10-windrush
    type: selection
    ask: Why are the Tuesday lessons called “tea”?
    right: To spare Mrs. Dobbs any embarrassment
    wrong:
      To spare the narrator’s pride: He is the teacher, and has nothing to hide.
      To keep the neighbors from talking: No neighbors are mentioned.
      To avoid any question of payment: Money never comes up between them.
    hint: Where were the spectacles?
    why: He protects her pride, using polite pretense kindly where others used it to exclude him.
  - id: e10
    passage: g10-counting-house
    type: selection
    ask: What social criticism does the last sentence make?
    right: Personal pity reaches too few of those who need it.
    wrong:
      Private charity keeps the poor from demanding justice.: No one is shown being quieted by charity.
      The rich find distant suffering easier to pity.: Grindle pities only what is near.
      The poor must be humbled before they are helped.: The sentence concerns those who get no help.
    hint: How far does Grindle’s compassion extend?
    why: Kindness that depends on seeing the sufferer leaves the rest of London unaided.
  - id: e11
    passage: g10-chandler
    type: selection
    ask: What does the narrator’s treatment of the Laundress reveal?
    right: He fails to value goodness in a humble person.
    wrong:
      He praises poverty while doing nothing to relieve it.: He never praises her.
      He sees her worth only after she has been useful.: Even at the end he admires only her master.
      He mistakes her silence for contentment.: He never considers her feelings.
    hint: What does he think “worth recording”?
    why: He dismisses the servant’s charity while admiring the merchant’s display.
  - id: e12
    passage: g10-drawing-room
    parts:
      - type: selection
        ask: How does the narrator judge Harriet?
        right: Right in her protest, but blind to a similar wrong
        wrong:
          Right in her protest, but cruel to a helpless woman: Lady Dunmore is not shown as helpless or hurt.
          Sincere in her beliefs, but tempted by a title: She shows no interest in the match.
          Brave in her letters, but timid face to face: She speaks up at the tea table.
      - type: selection
        ask: Which detail best supports that judgment?
        right: She has never asked the polishers’ ages.
        wrong:
          She has given up sugar for three years.: This shows only her principle.
          She is seated facing Frederick.: This is her hostess’s scheme.
          She addresses her hostess as “ma’am.”: This is ordinary politeness.
    hint: Read the paragraph beginning “It must be confessed.”
    why: She condemns distant slavery but ignores child labor in her father’s works.
  - id: e13
    passage: g10-windrush
    type: selection
    ask: What does the pressed suit mean by the end?
    right: The self-control that he could not afford to lose
    wrong:
      The innocence that he was sorry to have lost: He kept the suit pressed long after losing that.
      The Englishness that he has finally put aside: He connects it with anger, not nationality.
      The success that he pretended to have found: He is explaining his conduct, not his letter home.
    hint: He offers it as an answer to his granddaughter.
    why: He was angry but could not afford to lose his composure.
  - id: e14
    passage:
      - g10-drawing-room
      - g10-windrush
    type: collapsible_selection
    ask: How do the narrators’ positions shape their accounts of empire?
    right: One looks into the minds of people who profit from a colony they never see; the other comes from a colony and finds himself unknown in Britain.
    wrong:
      One shares the blind spots of people who profit from a colony they never see; the other comes from a colony and sees the British more clearly than they do.: The first narrator exposes those blind spots.
      One sees events only through a young visitor who objects to slavery; the other looks back in old age and regrets having been so patient.: The first also enters the hostess’s mind, and the second defends his patience.
      One mocks the owners of a plantation while sparing their critic; the other mocks himself while sparing the people who shut their doors on him.: Neither Harriet nor the landladies are spared.
    hint: Ask where each narrator stands and what each can see.
    why: Both expose British ignorance, one from within the drawing room and one from the receiving end.
