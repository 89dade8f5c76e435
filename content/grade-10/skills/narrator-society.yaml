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
    right: Respecting inherited wealth while scorning earned wealth
    wrong:
      Spending family wealth while neglecting family duties: The sentence concerns where money comes from.
      Mourning dead relatives while ignoring the living ones nearby: She cares for the money, not the dead.
      Praising poverty while living in luxury: She does not praise poverty.
    hints:
      - How do you get money from someone dead?
      - Why is Mr. Pell “inconveniently alive”?
    why: Lady Dunmore approves of money only when it is inherited.
  - id: a2
    passage: g10-windrush
    type: selection
    ask: What does the contrast between the rivers show about the narrator’s schooling?
    right: It treated England as more important than his home.
    wrong:
      It prepared him well for finding work in England.: He is made a porter.
      It valued practical knowledge above memorized facts.: He recites lists.
      It taught him to resent English rule.: He arrives feeling like family.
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
      She hopes to invest in the button trade.: She considers trade lowering.
      She pities a girl who has no mother.: That is a later excuse.
      She is curious about Harriet’s opinions.: The opinions offend her.
    hint: What happened in the seventh year?
    why: The leaking roof makes the Pell fortune attractive.
  - id: e2
    passage: g10-windrush
    type: selection
    ask: What does the narrator’s reply to the clerk point out?
    right: English came to Jamaica through Britain’s own empire.
    wrong:
      English is spoken more correctly in Jamaica than in London.: He speaks of how it arrived.
      His ancestors once lived in an English house.: The “house” stands for his island.
      He had to teach himself from discarded books.: He was formally schooled.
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
    right: Its true statements were chosen to hide humiliation.
    wrong:
      Its cheerful news reflected a real rise in his fortunes.: He is a porter who is refused rooms.
      He had not yet realized that he was being rejected.: He sees through the landladies.
      His mother had warned him against exaggerating.: No warning is mentioned.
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
    right: Lady Dunmore’s failure to think of them as human beings
    wrong:
      Lady Dunmore’s constant fear that they will rise against her: She seldom thinks of them at all.
      The narrator’s belief that slavery cannot be changed: The thought is not the narrator’s own.
      Harriet’s ignorance of life on a plantation: The thought is not Harriet’s.
    hint: Whose thought is reported?
    why: To her they are only a condition affecting income.
  - id: e7
    passage: g10-counting-house
    type: selection
    ask: What does “generously” convey in the account of Wick’s wages?
    right: The narrator is mimicking an employer’s excuse for meanness.
    wrong:
      The narrator is crediting an employer with a hidden kindness.: Nineteen years of low pay is no kindness.
      The clerk is sincerely grateful for a steady position.: The sentence gives Grindle’s beliefs.
      The wages are high by the standards of the day.: They are expressly kept low.
    hint: What does Grindle believe poverty is?
    why: The word ironically adopts Grindle’s view that low pay improves the poor.
  - id: e8
    passage: g10-windrush
    type: selection
    ask: What does Mrs. Dobbs’s “I wonder who got my bit” add?
    right: The empire’s gains bypassed many poor Britons too.
    wrong:
      The war has cost her some property in the colonies.: She never owned any.
      She blames new arrivals for her own poverty.: She says “they” of those who made promises.
      She has not understood what the atlas shows.: Her remark is shrewd.
    hint: Recall her shoes.
    why: She was told the empire was hers, yet she has received nothing from it.
  - id: e9
    passage: g10-windrush
    type: selection
    ask: Why are the Tuesday lessons called “tea”?
    right: The name spares Mrs. Dobbs from admitting that she cannot read.
    wrong:
      The name hides the narrator’s earnings from the railway.: No payment is mentioned.
      The name mocks Mrs. Dobbs for imitating her betters.: He is tactful with her.
      The name keeps the neighbors from objecting.: The neighbors play no part.
    hint: Where were the spectacles?
    why: He protects her pride, using polite pretense kindly where others used it to exclude him.
  - id: e10
    passage: g10-counting-house
    type: selection
    ask: What social criticism does the last sentence make?
    right: Personal pity cannot reach most of the people who need help.
    wrong:
      The poor are to blame for living so far from their work.: The distance is one of sympathy.
      City employers are harsher than country employers.: No such comparison is made.
      Charity weakens those who come to depend on it.: That resembles Grindle’s own theory.
    hint: How far does Grindle’s compassion extend?
    why: Kindness that depends on seeing the sufferer leaves the rest of London unaided.
  - id: e11
    passage: g10-chandler
    type: selection
    ask: What does the narrator’s treatment of the Laundress reveal?
    right: He overlooks goodness in a person of low rank.
    wrong:
      He suspects her of stealing from her master.: He voices no suspicion.
      He admires her but is afraid to say so aloud.: He treats her kindness as delay.
      He resents her for mocking the other pilgrims.: She mocks no one.
    hint: What does he think “worth recording”?
    why: He dismisses the servant’s charity while admiring the merchant’s display.
  - id: e12
    passage: g10-drawing-room
    parts:
      - type: selection
        ask: How does the narrator judge Harriet?
        right: Right about slavery, but blind to a wrong nearer home
        wrong:
          Right about slavery, but too timid to speak her mind: She speaks boldly.
          Rude to her hostess, and mistaken about the plantation: Her facts are not disputed.
          Eager for a title, and willing to flatter for it: She offends the family.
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
    right: A dignity that he kept up by restraining his anger
    wrong:
      A loyalty to England that nothing was able to shake: His early faith has been shaken.
      A vanity that kept him from noticing any insults: He noticed and was angry.
      A prosperity that he had finally achieved: He had only one suit.
    hint: He offers it as an answer to his granddaughter.
    why: He was angry but could not afford to lose his composure.
  - id: e14
    passage:
      - g10-drawing-room
      - g10-windrush
    type: collapsible_selection
    ask: How do the narrators’ positions shape their accounts of empire?
    right: One looks into the minds of people who profit from a colony they never see; the other comes from a colony and finds himself unknown to its rulers.
    wrong:
      ? One defends the people who profit from a colony as well-meaning; the other comes from a colony and condemns every English person whom he meets there.
      : The first mocks them, and the second befriends Mrs. Dobbs.
      ? One reports a visit to a colony as an eyewitness; the other knows the colonies through the atlas and the stories he was given at school.
      : The first story stays in England.
      ? One speaks for the workers in a colony in their own voices; the other speaks for the officials who were sent out from London to govern them.
      : The workers never speak.
    hint: Ask where each narrator stands and what each can see.
    why: Both expose British ignorance, one from within the drawing room and one from the receiving end.
