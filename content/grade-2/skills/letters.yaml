id: g2-letters
name: Write to a friend or a principal
strand: language
chapter: Write It Right
order: 22
standards:
  - L.2.2.b
  - L.2.3.a
demo:
  - tell: A letter starts with a **greeting**. Put a comma at its end.
    show: Dear Grandma**,**
  - tell: It ends with a **closing** and your name. The comma follows the closing.
    show: |-
      Your friend**,**
      Eli
  - tell: Use casual words with a pal. Use formal, polite words with a principal.
    show: |-
      Hey, thanks a bunch!
      Thank you for your help.
    reveal:
      Which is formal?: Thank you for your help.
assisted:
  - id: a1
    type: selection
    ask: Which greeting is right?
    right: Dear Aunt Jo,
    wrong:
      Dear, Aunt Jo: The comma is too early.
      Dear Aunt, Jo: That splits her name.
    hints:
      - Find each comma.
      - It goes after the whole name.
    why: The comma ends the greeting.
  - id: a2
    type: selection
    ask: Which closing is right?
    right: Your pal,
    wrong:
      Your, pal: That splits the closing.
      Your pal.: A period does not go here.
    hints:
      - A closing needs a comma.
      - It goes last.
    why: The comma ends the closing.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Add the mark to this friendly letter.
    fill: Dear Kenji{*,}
    wrong:
      .: A greeting is not a sentence.
      '?': Nothing is asked.
    hint: It shows a pause.
    why: A comma follows a greeting.
  - id: e2
    type: clickable_text
    ask: Tap the word that needs a comma after it.
    pick: Dear Uncle {*Ray}
    hint: Where does the greeting end?
    why: The comma follows Ray.
  - id: e3
    type: ordering
    ask: Put the letter in order.
    order:
      - Dear Tess,
      - I lost a tooth today!
      - Love,
      - Marco
    hint: Say hello first.
    why: Greeting, message, closing and name.
  - id: e4
    type: selection
    ask: Which greeting is best for your principal?
    right: Dear Mrs. Alvarez,
    wrong:
      Hey there, you,: That is too casual.
      Hiya, buddy,: That is for a pal.
    hint: Be respectful.
    why: A title and name are formal.
  - id: e5
    type: text_drag_and_sort
    ask: Sort the parts.
    groups:
      Greeting:
        - Dear Pop,
        - Hello Ivy,
      Closing:
        - Sincerely,
        - Yours truly,
    hint: Does it start or end a letter?
    why: Dear and Hello start letters.
  - id: e6
    type: markdown_clickable_text
    ask: Tap the line that is missing a comma.
    pick: |-
      {Dear Nana,}
      {Thank you for the book.}
      {*With love}
      {Asha}
    wrong:
      Dear Nana: It has its comma.
      Thank you: This sentence is fine.
      Asha: A signed name needs none.
    hint: Check the greeting and closing.
    why: The closing needs a comma.
  - id: e7
    type: selection
    ask: Which is best in a letter to the mayor?
    right: Please fix our swings.
    wrong:
      Those swings are so yucky.: That is too casual.
      Ya gotta fix the swings.: That is slang.
    hint: Choose polite words.
    why: It asks politely.
  - id: e8
    type: text_drag_and_sort
    ask: Sort the words.
    groups:
      Formal:
        - Good morning.
        - Thank you very much.
      Casual:
        - What’s up?
        - See ya!
    hint: Would you say it to a judge?
    why: What’s up and See ya are for friends.
  - id: e9
    type: dynamic_selection
    ask: Finish the letter to a museum.
    text: Our class ___ the tour.
    right: truly enjoyed
    wrong:
      kinda liked: That is slang.
      went nuts for: That is too casual.
    hint: You do not know the reader.
    why: Truly enjoyed is formal.
  - id: e10
    type: clickable_text
    ask: Tap the word that needs a comma after it.
    pick: Your new {*neighbor}
    hint: This is a closing.
    why: The comma follows the last word.
  - id: e11
    type: pairing
    ask: Match casual to formal.
    pairs:
      yep: yes
      nope: no
      hi: hello
      bye: goodbye
    hint: Match the meanings.
    why: Each pair means the same thing.
  - id: e12
    type: selection
    ask: Which note is meant for a close pal?
    right: Wanna come over later?
    wrong:
      Would you care to join us?: That is formal.
      We invite you to visit.: That sounds formal.
    hint: Which sounds like the playground?
    why: Wanna is casual.
  - id: e13
    type: markdown_clickable_text
    ask: Tap the sentence that is too casual.
    pick: |-
      Dear Dr. Kim,
      {Thank you for visiting.} {*Your stuff was super cool.} {We learned a great deal.}
    wrong:
      Thank you: This is polite.
      We learned: This is formal.
    hint: Listen for slang.
    why: Stuff and super cool are casual.
  - id: e14
    type: multi_selection
    ask: Choose three that are written right.
    right:
      - Dear Mr. Ross,
      - Best wishes,
      - Your student,
    wrong:
      Dear, Coach: The comma is too early.
      Yours, truly: That splits the closing.
    hint: Look at where each comma sits.
    why: Each comma comes at the end.
allow: [Kenji, Nana, Asha]
