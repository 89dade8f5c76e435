id: g12-punctuation-meaning
name: Show how punctuation changes meaning
strand: language
chapter: The Copy Desk
order: 12
standards:
  - L.11-12.2
demo:
  - tell: Commas mark information as extra. Without them, it identifies.
    show: |-
      My brother, Idris, sings. (one brother)

      My brother Idris sings. (perhaps several)
  - tell: Close a supplement with the mark that opened it, and nest different marks.
    show: The plan—her third (and last)—failed.
  - tell: Read what the marks claim.
    show: The pilots, who were tired, erred.
    reveal:
      How many were tired?: All of them.
assisted:
  - id: a1
    type: selection
    ask: What does the punctuation imply?
    text: The tenants who complained were evicted.
    right: Complaining identifies which tenants left.
    wrong:
      Every tenant in the building complained.: That needs commas.
      The complaints came after the evictions.: Order is not marked.
      The complaints are an incidental detail.: That needs commas.
    hints:
      - Notice the absence of commas.
      - Does the clause select a group?
    why: The restrictive clause picks out the evicted tenants.
  - id: a2
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: Her only ___ sold poorly.
    right: novel, *Salt*,
    wrong:
      novel *Salt*,: The opening comma is missing.
      novel, *Salt*: The closing comma is missing.
      novel; *Salt*,: A semicolon cannot open it.
    hints:
      - How many novels are there?
      - Is the title needed to identify it?
    why: The title is extra and takes two commas.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: Marine ___ disputes the finding.
    right: biologist Noor Sethi
    wrong:
      biologist, Noor Sethi,: The name is essential.
      biologist, Noor Sethi: It splits title from name.
      biologist Noor Sethi,: It splits subject from verb.
    hint: Try deleting the name.
    why: A label used as a title takes no commas.
  - id: e2
    type: pairing
    ask: Match each sentence with its meaning.
    pairs:
      The clerk, said the judge, lied.: The judge accuses.
      The clerk said the judge lied.: The clerk accuses.
      The clerk said, “The judge lied?”: The clerk asks.
    hint: Find the speaker each time.
    why: Commas and quotation marks reassign the words.
  - id: e3
    type: selection
    ask: What does the comma change?
    text: He did not die, happily.
    right: It makes his survival welcome.
    wrong:
      It makes his death a miserable one.: That is the reading without it.
      It makes his death uncertain.: He clearly lived.
      It makes his life a cheerful one.: The gladness is the speaker’s.
    hint: What does the adverb now modify?
    why: It comments on the whole statement.
  - id: e4
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The treaty—signed in haste (some say in ___ collapsed.
    right: panic)—
    wrong:
      panic),: A dash must close a dash.
      panic—): The inner mark closes first.
      panic): The outer supplement is open.
    hint: Close from the inside out.
    why: The parenthesis closes, and then the dash.
  - id: e5
    type: selection
    ask: Which unmistakably names three people?
    right: I thanked Ida, my tutor; Ben; and Lu.
    wrong:
      I thanked Ida, my tutor, Ben, and Lu.: It may name four.
      I thanked Ida; my tutor; Ben; and Lu.: It names four.
      I thanked Ida, my tutor, and Ben.: It may name two.
    hint: Which marks separate the items?
    why: Semicolons show that Ida is the tutor.
  - id: e6
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: What the inquiry never ___ who gave the order.
    right: established was
    wrong:
      established, was: It splits subject and verb.
      "established was:": The colon interrupts the predicate.
      established; was: Neither side is a clause.
    hint: Find the whole subject.
    why: No mark belongs between subject, verb and complement.
  - id: e7
    type: selection
    ask: What does the second mark imply?
    text: "The minister, we hear, has resigned: the audit is out."
    right: The audit explains the resignation.
    wrong:
      The audit came despite the resignation.: No contrast is marked.
      The minister is being directly quoted.: There is no quotation.
      The two events are unconnected.: The mark connects them.
    hint: What does a colon promise?
    why: The second clause accounts for the first.
  - id: e8
    type: selection
    ask: Which shows that it is the second method that is unexpectedly cheap, in contrast with the first?
    right: The first is slow; the second, however, is cheap.
    wrong:
      The first is slow, however; the second is cheap.: The contrast looks further back.
      The first is slow, however, the second is cheap.: This is a splice.
      The first is slow; however the second, is cheap.: The comma splits the clause.
    hint: Which clause owns “however”?
    why: The adverb sits within the second clause.
  - id: e9
    type: selection
    ask: What do the quotation marks suggest?
    text: The firm’s “volunteers” were docked pay if absent.
    right: The writer disputes the label.
    wrong:
      The writer admires their zeal.: The marks do not add praise.
      The word is a technical term.: It is an ordinary word.
      The workers chose the name.: Nothing shows that.
    hint: Compare the word with the facts.
    why: The marks distance the writer from a misleading name.
  - id: e10
    type: text_drag_and_sort
    ask: Sort by what the punctuation says.
    groups:
      All the bridges:
        - The bridges, which are iron, rusted.
        - The bridges (built in haste) fell.
      A selected group:
        - The bridges that are iron rusted.
        - The bridges built in haste fell.
    hint: Is the modifier set off?
    why: Supplements describe all; restrictive modifiers select.
  - id: e11
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: Her ___ is better known than her other comedies.
    right: comedy *Low Tide*, one of three she wrote,
    wrong:
      comedy, *Low Tide* one of three she wrote,: The comma is misplaced.
      comedy *Low Tide* one of three she wrote,: The supplement is unopened.
      comedy *Low Tide*, one of three she wrote: The supplement is unclosed.
    hint: One element identifies; one adds.
    why: The title is essential, and the count is supplementary.
  - id: e12
    type: selection
    ask: Which plainly asserts both her absence and its cause?
    right: She didn’t attend, because she was ill.
    wrong:
      She didn’t attend because she was ill, but to be seen.: She attended.
      She didn’t attend “because she was ill.”: The reason is doubted.
      She didn’t attend because she was ill?: It only asks.
    hint: What ends the reach of “not”?
    why: The comma places the reason outside the negation.
  - id: e13
    type: selection
    ask: Which will leaves equal thirds?
    right: Divide it equally among Ann, Raj, and Zoe.
    wrong:
      Divide it equally between Ann, and Raj and Zoe.: This suggests halves.
      "Divide it equally: half to Ann; half, Raj and Zoe.": Ann gets half.
      Divide it equally between Ann and Raj (and Zoe’s heirs).: The shares are unclear.
    hint: Count the units.
    why: The series marks three separate heirs.
  - id: e14
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: Did the witness really say, “I saw ___
    right: nothing”?
    wrong:
      nothing?”: The quoted words are not a question.
      nothing.”?: The period is dropped.
      nothing?”?: One mark is enough.
    hint: Who is asking?
    why: The question belongs to the outer sentence.
allow: [Idris, Noor, Sethi]
