id: g3-dialogue
name: Punctuate dialogue
strand: language
chapter: Sentences and Marks
order: 20
standards: [L.3.2.c]
demo:
- tell: '**Dialogue** is what characters say. Put **quotation marks** around their exact words.'
  show: Lena said, “The bus is here.”
- tell: A comma separates the speaker from the words. When the speaker comes last, the comma goes inside the marks.
  show: “The bus is here,” said Lena.
- tell: If the words are a question or a shout, use that end mark in place of the comma.
  show: Is that our bus asked Lena.
  reveal:
    How do you fix it?: “Is that our bus?” asked Lena.
assisted:
- id: a1
  type: markdown_clickable_text
  ask: Choose the part that belongs inside quotation marks.
  pick: '{Hugo said}, {*My tooth is loose.}'
  wrong:
    Hugo said: This tells who spoke. He does not say it aloud.
  hints: [Imagine Hugo in a comic., Which words would be in his speech bubble?]
  why: Hugo’s exact words are “My tooth is loose.”
- id: a2
  type: selection
  ask: Which sentence is correct?
  right: “It is late,” said Mom.
  wrong:
    “It is late.” said Mom.: A period ends the sentence too soon, because “said Mom” is still to come.
    “It is late, said Mom.”: Mom does not say the words “said Mom,” so they do not go inside the marks.
  hints: [Find where Mom’s words end., Check the mark just before the closing quotation mark.]
  why: In “It is late,” said Mom, only her words are inside the marks. They end with a comma because the sentence goes on.
exercises:
- id: e1
  type: selection
  ask: Which sentence has quotation marks in the right place?
  right: Kim said, “I won.”
  wrong:
    “Kim said,” I won.: These marks are around the part that tells who spoke, not the words she spoke.
    “Kim said, I won.”: Kim does not say her own name, so “Kim said” does not go inside the marks.
  hint: What came out of Kim’s mouth?
  why: Kim’s exact words are “I won,” so only those words go inside the quotation marks.
- id: e2
  type: clickable_text
  ask: Choose the word that needs a comma after it.
  pick: The coach {*shouted} “Run to second base!”
  hint: Find where the speaker’s part ends.
  why: The comma goes after “shouted.” It separates the speaker from the spoken words.
- id: e3
  type: clickable_text
  ask: Choose the word that needs a capital.
  pick: Dad whispered, “{*the} baby is asleep.”
  hint: The spoken words are a sentence of their own.
  why: “The” needs a capital, because it is the first word of the sentence that Dad says.
- id: e4
  type: text_drag_drop_small
  ask: Add the missing mark.
  fill: “Where is my other shoe{*?}” asked Tariq.
  wrong:
    '.': A period ends a statement, but Tariq is asking something.
    ',': A comma works for a statement, but it does not show that Tariq is asking.
  hint: What kind of sentence does Tariq say?
  why: He asks something, so a question mark goes inside the quotation marks.
- id: e5
  type: text_drag_drop_small
  ask: Add the missing mark.
  fill: “I like your hat{*,}” said Rosa.
  wrong:
    '.': A period would end the sentence too soon, because “said Rosa” is still to come.
    '?': Rosa is not asking anything.
  hint: The sentence goes on after her words.
  why: Use a comma when a statement comes before the speaker.
- id: e6
  type: unscramble_drag_drop
  ask: Build a sentence with the speaker first.
  tiles: The vet / said, / “Your hamster / is fine.”
  hint: The opening quotation mark comes right after the comma.
  why: The speaker and a comma come first, and then the spoken words.
- id: e7
  type: dynamic_selection
  ask: Which choice completes the sentence correctly?
  text: ___ yelled the lifeguard.
  right: “No running!”
  wrong:
    “No running”!: The end mark belongs with the spoken words.
    “No running!,”: Two marks in a row are too many. A shout does not need a comma as well.
  hint: A shout needs one mark, in the right place.
  why: The exclamation point is part of the shout, so it goes inside the quotation marks. It takes the place of a comma.
- id: e8
  type: selection
  ask: Which sentence needs quotation marks?
  right: Ava said, I need a pencil.
  wrong:
    Ava said that she needed a pencil.: This reports what she said, not her exact words.
    Ava asked for a pencil.: This tells what Ava did, but it gives none of her exact words.
  hint: Find words that Ava could have said just that way.
  why: “I need a pencil” is exactly what Ava said, so those words need quotation marks.
- id: e9
  type: text_drag_drop_small
  ask: Add the missing marks.
  fill: Grandpa asked{*,} “Who wants pancakes{*?}”
  wrong:
    '.': A period ends a statement. The first gap is in the middle, and Grandpa is not making a statement.
  hint: One mark follows the speaker. The other ends his words.
  why: A comma follows “asked,” and his question ends with a question mark.
- id: e10
  type: pairing
  ask: Match each sentence with what it is missing.
  pairs:
    Ed said “Come in.”: a comma
    Flo said, “Sit down.: a closing quotation mark
    Gus said, “stay here.”: a capital letter
  hint: Check the start and end of each speaker’s words.
  why: Ed’s needs a comma after “said,” Flo’s is never closed, and Gus’s needs a capital S.
- id: e11
  type: selection
  ask: Which sentence is correct?
  right: “Can I help?” asked Noah.
  wrong:
    “Can I help,” asked Noah?: The question mark belongs with the words Noah asks, not after his name.
    “Can I help?” Asked Noah.: “Asked” does not start a new sentence.
  hint: Check the end mark and the word after it.
  why: The question mark goes inside, and “asked” stays lowercase.
- id: e12
  type: markdown_clickable_text
  ask: Choose the line with a mistake.
  pick: |
    {“I found a cave!” called Min.}

    {Theo asked, “Is it dark?”}

    {*“Bring a light” she answered.}
  wrong:
    “I found: This line is right. The exclamation point separates the words from the speaker.
    Theo asked: This line is right. A comma follows “asked,” and the question mark is inside.
  hint: Each line needs a mark between the speaker and the words.
  why: It should be “Bring a light,” with a comma before the closing mark.
- id: e13
  type: selection
  ask: Which sentence shows that Ben is the one speaking?
  right: Ben said, “Mia is late.”
  wrong:
    “Ben,” said Mia, “is late.”: Here Mia is talking about Ben.
    “Ben is late,” said Mia.: Ben’s name is inside the marks, so someone else is talking about him.
  hint: The speaker’s name is outside the quotation marks.
  why: “Ben said” is outside the marks, so he is speaking.
- id: e14
  type: selection
  ask: Jada says two sentences. Which is written correctly?
  right: Jada said, “It is cold. Shut the door.”
  wrong:
    Jada said, “It is cold.” Shut the door.: Jada also says “Shut the door,” but those words are outside the marks.
    Jada said “It is cold. Shut the door.”: A comma is missing between the speaker and her words.
    “Jada said, It is cold. Shut the door.”: Jada does not say “Jada said,” so those words do not go inside the marks.
  hint: Close the marks when she is done talking.
  why: One pair of marks holds both of her sentences, after a comma.
allow: [Tariq, Theo, Jada]
