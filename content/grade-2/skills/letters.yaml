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
      Dear, Aunt Jo: No comma goes between “Dear” and the name.
      Dear Aunt, Jo: This comma splits Aunt Jo’s name in two.
    hints:
      - Find each comma.
      - It goes after the whole name.
    why: “Dear Aunt Jo,” is right. The comma goes at the end of a greeting, after the whole name.
  - id: a2
    type: selection
    ask: Which closing is right?
    right: Your pal,
    wrong:
      Your, pal: This comma splits the closing in two.
      Your pal.: A closing is not a sentence, so it does not end with a period.
    hints:
      - A closing needs a comma.
      - The comma goes after all the words of the closing.
    why: “Your pal,” is right. A closing ends with a comma, and your name comes next.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Add the mark to this friendly letter.
    fill: Dear Kenji{*,}
    wrong:
      .: A period ends a sentence, and a greeting is not a sentence.
      '?': A question mark ends a question. This greeting asks nothing.
    hint: A greeting is not a whole sentence. Which mark shows a short pause?
    why: The greeting of a friendly letter ends with a comma.
  - id: e2
    type: clickable_text
    ask: Tap the word that needs a comma after it.
    pick: Dear Uncle {*Ray}
    hint: Where does the greeting end?
    why: The comma goes after “Ray,” because that is the last word of the greeting.
  - id: e3
    type: ordering
    ask: Put the letter in order.
    order:
      - Dear Tess,
      - I lost a tooth today!
      - Love,
      - Marco
    hint: A letter says hello, tells the news and says goodbye. When do you sign it?
    why: The greeting “Dear Tess,” comes first, then the news. The closing “Love,” comes next, and Marco signs last.
  - id: e4
    type: selection
    ask: Which greeting is best for your principal?
    right: Dear Mrs. Alvarez,
    wrong:
      Hey there, you,: “Hey there” is too casual, and it leaves out the principal’s name.
      Hiya, buddy,: “Hiya, buddy” is how you talk to a pal, not a principal.
    hint: A principal is not a playground pal. Which greeting shows respect?
    why: “Dear Mrs. Alvarez,” is best. Using a title and a last name shows respect.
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
    why: “Dear Pop” and “Hello Ivy” are greetings, because they start a letter. “Sincerely” and “Yours truly” are closings, because they end one.
  - id: e6
    type: markdown_clickable_text
    ask: Tap the line that is missing a comma.
    pick: |-
      {Dear Nana,}
      {Thank you for the book.}
      {*With love}
      {Asha}
    wrong:
      Dear Nana: This greeting already has its comma.
      Thank you: This is a whole sentence, so it ends with a period.
      Asha: The name you sign does not need a comma.
    hint: Check the greeting and closing.
    why: “With love” is the closing, and a closing ends with a comma.
  - id: e7
    type: selection
    ask: Which is best in a letter to the mayor?
    right: Please fix our swings.
    wrong:
      Those swings are so yucky.: “Yucky” is a playground word. It is too casual for a mayor.
      Ya gotta fix the swings.: “Ya gotta” is slang, and it sounds bossy.
    hint: A mayor leads the town. Which sentence sounds polite and careful?
    why: “Please fix our swings” is best. It asks politely and uses no slang.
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
    hint: Would you say it to a principal, or only to a pal?
    why: “Good morning” and “Thank you very much” are formal. “What’s up?” and “See ya!” are casual words for friends.
  - id: e9
    type: dynamic_selection
    ask: Finish the letter to a museum.
    text: Our class ___ the tour.
    right: truly enjoyed
    wrong:
      kinda liked: “Kinda” is slang. Save it for talking with friends.
      went nuts for: “Went nuts for” is too casual for a letter to a museum.
    hint: You do not know the reader. Which words are polite and have no slang?
    why: “Truly enjoyed” is formal, so it fits a letter to people you do not know.
  - id: e10
    type: clickable_text
    ask: Tap the word that needs a comma after it.
    pick: Your new {*neighbor}
    hint: These words are the closing of a letter. Where does the closing end?
    why: The comma goes after “neighbor,” because that is the last word of the closing.
  - id: e11
    type: pairing
    ask: Match casual to formal.
    pairs:
      yep: yes
      nope: no
      hi: hello
      bye: goodbye
    hint: Think when you say each casual word. What would you say to a principal instead?
    why: Yep means yes, and nope means no. Hi means hello, and bye means goodbye.
  - id: e12
    type: selection
    ask: Which note is meant for a close pal?
    right: Wanna come over later?
    wrong:
      Would you care to join us?: “Would you care to” is formal. Close pals do not often talk that way.
      We invite you to visit.: “We invite you” is formal, like a note from a school.
    hint: Which sounds like the playground?
    why: “Wanna come over later?” is for a pal. “Wanna” is a casual way to say “want to.”
  - id: e13
    type: markdown_clickable_text
    ask: Tap the sentence that is too casual.
    pick: |-
      Dear Dr. Kim,
      {Thank you for visiting.} {*Your stuff was super cool.} {We learned a great deal.}
    wrong:
      Thank you: This is a polite way to thank Dr. Kim.
      We learned: “A great deal” is a formal way to say “a lot.”
    hint: Which sentence sounds like talk on the playground?
    why: “Your stuff was super cool” is too casual. “Stuff” and “super cool” are words for friends.
  - id: e14
    type: multi_selection
    ask: Choose three that are written right.
    right:
      - Dear Mr. Ross,
      - Best wishes,
      - Your student,
    wrong:
      Dear, Coach: No comma goes between “Dear” and the name.
      Yours, truly: This comma splits the closing in two.
    hint: Find each comma. Where does it belong in a greeting or a closing?
    why: “Dear Mr. Ross,” “Best wishes,” and “Your student,” are right. Each has its comma at the very end.
allow: [Kenji, Nana, Asha]
