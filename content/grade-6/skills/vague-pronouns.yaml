id: g6-vague-pronouns
name: Fix vague pronouns
strand: language
chapter: Pronouns Under Control
order: 4
standards:
  - L.6.1.d
demo:
  - tell: A pronoun is **vague** when it could point to two nouns or to none.
    show: Mia told Zoe that **she** had won.
    reveal:
      Who won?: We cannot tell, because “she” fits both girls.
  - tell: Fix it by naming the noun or rebuilding the sentence.
    show: Mia told Zoe, “You won.”
  - tell: Watch for “they,” “it,” and “this” with nothing to point to.
    show: |
      Vague: At the clinic, **they** said to rest.
      Clear: At the clinic, **the nurse** said to rest.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the vague pronoun.
    pick: When {I} dropped the vase on {my} tablet, {*it} cracked.
    wrong:
      I: This clearly means the speaker.
      my: This clearly points to the speaker.
    hints:
      - Ask what each pronoun stands for.
      - Look for one with two possible answers.
    why: '**It** could mean the vase or the tablet.'
  - id: a2
    type: selection
    ask: Which revision makes clear that Hugo was late?
    text: Hugo called Sam because he was late.
    right: Hugo, who was late, called Sam.
    wrong:
      Hugo called Sam, who was late.: “Who was late” sits beside “Sam,” so it says that Sam was late.
      Because he was late, he called him.: With no names at all, we cannot tell who was late or who called.
      Hugo called Sam since he was late.: “He” could still mean either Hugo or Sam.
    hints:
      - Find the unclear word.
      - Look for lateness attached to one name.
    why: “Who was late” sits beside “Hugo,” leaving no doubt.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the vague pronoun.
    pick: '{We} visited the bank, but {*they} said {our} check was unsigned.'
    wrong:
      We: This means the speakers.
      our: This points to the speakers.
    hint: Look for people who are never named.
    why: '**They** is vague because no people at the bank have been named. “The teller said” would be clear.'
  - id: e2
    type: dynamic_selection
    ask: Which choice makes the meaning clear?
    text: Take the batteries out of the toys and recycle ___.
    right: the batteries
    wrong:
      them: “Them” could mean the batteries or the toys.
      those: This points to nothing definite.
      all of those things: This does not say which things.
    hint: Two plural nouns come before the blank.
    why: Naming **the batteries** tells exactly what to recycle.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Clear:
        - Rita lent Paul her skates.
        - The dogs chased the ball until it burst.
      Vague:
        - Rita met Ann at her house.
        - The dogs chased the cats until they tired.
    hint: Count the nouns each pronoun could match.
    why: “Her house” could be Rita’s or Ann’s, and “they” could be the dogs or the cats. Only Rita fits “her skates,” and only the ball fits “it.”
  - id: e4
    type: selection
    ask: Why is “it” vague?
    text: The truck hit the gate, but it was not damaged.
    right: It could mean either of two things.
    wrong:
      It has no noun before it.: There are nouns before it.
      It should be a plural pronoun.: Number is not the trouble.
      It is in the wrong case for a subject.: “It” can be a subject.
    hint: Ask what escaped damage.
    why: Both “truck” and “gate” are singular things that “it” could mean.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the sentence with a vague pronoun.
    pick: '{Farah and Joy entered the science fair.} {They built a wind tunnel.} {*She designed the fan.} {The judges gave them a ribbon.}'
    wrong:
      Farah and Joy: This has no pronoun.
      They built: “They” clearly means both girls.
      The judges: “Them” clearly means both girls.
    hint: Try to name the person behind each pronoun.
    why: In “She designed the fan,” the pronoun could mean Farah or Joy, so we cannot tell who did it.
  - id: e6
    type: fill_in_the_blank
    ask: Choose the clearest wording.
    fill: In the manual, {*the author warns|they warn|he warns|those warn} against using bleach.
    wrong:
      they warn: No group has been named.
      he warns: No man has been named.
      those warn: “Those” points to nothing.
    hint: The reader must know who gives the warning.
    why: '**The author** supplies the missing noun.'
  - id: e7
    type: table_with_dropdown
    ask: Diagnose each bold pronoun.
    columns:
      - Sentence
      - Diagnosis
    choices:
      - clear
      - no antecedent
      - two possible antecedents
    rows:
      Dad told Luis **he** was wrong.: two possible antecedents
      In Peru, **they** grow potatoes.: no antecedent
      Mom washed the pears and sliced **them**.: clear
    hint: List the nouns that could match.
    why: “He” fits two people, “they” fits no noun, and “them” fits only “pears.”
  - id: e8
    type: selection
    ask: Which sentence has no vague pronoun?
    right: The nurses thanked the doctor for her help.
    wrong:
      The nurses told the doctors that they could go.: “They” could mean the nurses or the doctors.
      The nurse gave the woman her pen.: The pen could belong to either.
      The cart hit the tray, and it fell.: “It” could mean the cart or the tray.
    hint: For each pronoun, count the nouns that it could mean. A singular pronoun cannot stand for a plural noun.
    why: The singular “her” can mean only the doctor.
  - id: e9
    type: dynamic_selection
    ask: Which choice makes the meaning clear?
    text: The bus was late, and the rain was heavy. ___ made us miss the kickoff.
    right: The delay
    wrong:
      This: “This” could point to the late bus or the heavy rain.
      It: This could mean the bus or rain.
      That thing: This names nothing definite.
    hint: The reader needs to know which problem mattered.
    why: '**The delay** names the cause precisely.'
  - id: e10
    type: multi_selection
    ask: Choose the three sentences with vague pronouns.
    right:
      - Jo phoned Eve while she was eating.
      - On the news, they predicted snow.
      - Put the lid by the pot and wash it.
    wrong:
      The boys lost their map.: “Their” can mean only the boys.
      Eve fed the hens before she left.: “She” can mean only Eve.
    hint: Check for too many antecedents or none.
    why: “She” could be Jo or Eve, and “it” could be the lid or the pot. In the news sentence, “they” points to no one at all.
  - id: e11
    type: selection
    ask: What is wrong with “one”?
    text: Ravi loves sailing, but he has never owned one.
    right: The noun “boat” never appears.
    wrong:
      It could refer to Ravi or to sailing.: Nobody could own Ravi or “a sailing,” so “one” cannot mean either.
      It shifts to second person.: Second person means “you,” and that word does not appear.
      It comes before its antecedent.: No noun comes after “one” for it to point to.
    hint: Ask what he has never owned.
    why: “One” is meant to stand for a boat, but the noun “boat” never appears in the sentence.
  - id: e12
    type: markdown_clickable_text
    ask: Choose the sentence with a vague pronoun.
    pick: '{Wolves and coyotes share this valley.} {*They usually win when the two species fight.} {A coyote survives by using its speed.} {Rangers track both animals with their cameras.}'
    wrong:
      Wolves and: No pronoun is unclear here.
      A coyote: “Its” points to the coyote.
      Rangers track: The cameras are plainly the rangers’.
    hint: Find the sentence that leaves a question open.
    why: “They” does not tell which species wins.
  - id: e13
    type: selection
    ask: Which revision shows that the essay is Bea’s?
    text: Ms. Roy told Bea that her essay would be published.
    right: Ms. Roy told Bea, “Your essay will be published.”
    wrong:
      Ms. Roy told Bea, “My essay will be published.”: This makes it Ms. Roy’s.
      Ms. Roy told Bea, “Her essay is going to be published.”: This suggests a third person.
      She told Bea that her own essay would be published.: “Her own” points to the speaker.
    hint: Ask whom each pronoun names inside the quotation.
    why: Spoken to Bea, “your” can mean only Bea.
  - id: e14
    type: selection
    ask: Which revision removes every vague pronoun?
    text: When the raccoons met the skunks, they fled, and this amused us.
    right: The skunks fled from the raccoons, a sight that amused us.
    wrong:
      When the raccoons met them, they fled, a sight that amused us.: “Them” is never named, and we still cannot tell who fled.
      They fled when the raccoons met the skunks, amusing us.: We still cannot tell who fled.
      When they met, they fled, and the whole thing amused us.: No animal is named.
    hint: Check who fled and what was amusing.
    why: The revision names the skunks and replaces “this” with “a sight.”
allow: [Farah]
