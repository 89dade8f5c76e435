id: g5-address-commas
name: Set off names, yes, no and tag questions
strand: language
chapter: Punctuation Pros
order: 12
standards: [L.5.2.c]
demo:
  - tell: Put a comma after **yes** or **no** as an answer, and before a short **tag question**.
    show: |
      **Yes,** I locked it.
      You locked it, **didn’t you?**
  - tell: Use commas to set off the name of someone you are speaking **to**. In the middle, it takes two.
    show: I think, **Rosa,** that you won.
  - tell: A comma can change the meaning.
    show: |
      Let’s draw Max.
      Let’s draw, Max.
    reveal:
      Which one speaks to Max?: The second. In the first, Max will be in the picture.
assisted:
  - id: a1
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: Please pass the {*rice} Amir.
    hints:
      - Who is being spoken to?
      - Separate that name from the request.
    why: A comma after “rice” sets off Amir’s name.
  - id: a2
    type: selection
    ask: Which sentence is punctuated correctly?
    right: It’s cold today, isn’t it?
    wrong:
      It’s cold, today isn’t it?: “Today” belongs with the statement.
      It’s cold today isn’t, it?: This splits the little question.
    hints:
      - Find the two-word question at the end.
      - The comma goes just before it.
    why: The comma sets off the tag question “isn’t it?”
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: '{*Yes} we have room for one more.'
    hint: Which word is an answer all by itself?
    why: A comma follows “Yes” when it answers a question.
  - id: e2
    type: clickable_text
    ask: Choose the word that needs a comma after it.
    pick: '{*Keisha} your shoelace is untied.'
    hint: The speaker is getting someone’s attention.
    why: Keisha is being spoken to, so her name is set off.
  - id: e3
    type: dynamic_selection
    ask: Which choice completes the sentence?
    text: You can ___ you?
    right: swim, can’t
    wrong:
      swim can’t,: This splits the tag question.
      swim can’t: The statement runs into the question.
    hint: Where does the statement end?
    why: The comma goes before the tag “can’t you?”
  - id: e4
    type: pairing
    ask: Match each sentence with the reason for its comma.
    pairs:
      No, I have not seen it.: sets off an answer
      Look out, Dmitri!: sets off a name
      That was fun, wasn’t it?: sets off a tag question
    hint: Look at the shorter side of each comma.
    why: “No” is an answer, “Dmitri” is a name, and “wasn’t it” is a tag.
  - id: e5
    type: selection
    ask: Which sentence invites Grandma to a meal?
    right: It’s time to eat, Grandma.
    wrong:
      It’s time to eat Grandma.: This makes Grandma the meal.
      It’s time, to eat Grandma.: This comma does not set off her name.
    hint: She is the one being spoken to.
    why: The comma before “Grandma” shows that the speaker is addressing her.
  - id: e6
    type: text_drag_and_sort
    ask: Which sentences need a comma?
    groups:
      Needs a comma: [Owen are you awake?, Thank you Owen.]
      Needs none: [Owen is awake., I thanked Owen.]
    hint: Is the speaker talking to Owen or about him?
    why: A name is set off only when you speak to that person.
  - id: e7
    type: clickable_text
    ask: Choose the two words that need commas after them.
    pick: Your {*poem} {*Lucia} made the whole class laugh.
    hint: The speaker is talking to the poet.
    why: A name in the middle needs a comma on each side.
  - id: e8
    type: selection
    ask: Which sentence needs a comma after **No**?
    right: No the store is closed.
    wrong:
      No stores are open.: Here “no” tells how many stores.
      No one is at the store now.: “No one” is the subject.
    hint: Remove “No” and see whether the meaning stays.
    why: In “No, the store is closed,” the word is an answer.
  - id: e9
    type: unscramble_drag_drop
    ask: Build a sentence that ends with a tag question.
    tiles: The bus / stops / here, / doesn’t / it?
    hint: Finish the statement before you ask.
    why: The comma separates the statement from “doesn’t it?”
  - id: e10
    type: fill_in_the_blank
    ask: Choose the correct punctuation.
    fill: Good morning, {*Dr. Singh,|Dr., Singh|Dr. Singh} and welcome to our class.
    wrong:
      Dr., Singh: A title stays with its name.
      Dr. Singh: A name in the middle needs a second comma.
    hint: The sentence continues after the name.
    why: The whole name “Dr. Singh” has a comma on each side.
  - id: e11
    type: markdown_clickable_text
    ask: Choose the sentence with a comma mistake.
    pick: '{Coach, may I pitch today?} {Yes, you may.} {*Tell, Andre to warm up too.} {He brought his glove, didn’t he?}'
    wrong:
      Coach: The coach is being spoken to.
      Yes: The answer is set off correctly.
      He brought: The tag is set off correctly.
    hint: Is each named person being spoken to?
    why: Andre is being spoken about, so no comma belongs by his name.
  - id: e12
    type: selection
    ask: What does this sentence do?
    text: Call me, Captain.
    right: asks the captain to get in touch
    wrong:
      gives the speaker a new title: That meaning would have no comma.
      asks someone to phone the captain: “Me” is the one to be called.
    hint: The comma shows who is listening.
    why: “Captain” is set off, so the speaker is asking the captain to call.
  - id: e13
    type: clickable_text
    ask: Choose the two words that need commas after them.
    pick: Listen {*closely} my {*friends} and you will hear an owl.
    hint: The listeners are named with more than one word.
    why: “My friends” names the listeners and needs a comma on each side.
  - id: e14
    type: selection
    ask: Which sentence is punctuated correctly?
    right: Yes, Mom, we did promise, didn’t we?
    wrong:
      Yes Mom, we did promise, didn’t we?: The answer runs into the name.
      Yes, Mom, we did, promise didn’t we?: The last comma is not at the tag.
    hint: Check the answer, the name and the tag in turn.
    why: Commas set off “Yes,” “Mom” and “didn’t we.”
allow: [Amir]
