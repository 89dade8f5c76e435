id: g10-integrate-quotations
name: Weave in quotations of prose and verse
strand: language
chapter: Punctuation with Purpose
order: 12
standards:
  - L.9-10.2.b
  - L.9-10.3.a
demo:
  - tell: A quotation must fit your grammar. Use a **colon** after a complete introduction, a **comma** after a tag such as *she says*, and **no mark** when the words continue your sentence. The quotations in this lesson are invented for practice.
  - tell: Use **brackets** for a change and an **ellipsis** for a cut. Neither may distort the meaning.
    show: |-
      Source: I distrust my own heart.
      She admits that she distrusts “[her] own heart.”
  - tell: Mark a verse line break with a spaced **slash**.
    show: The sea “keeps no receipts / And pays no debts” (3–4).
    reveal:
      Where does the period go?: It follows the citation.
  - tell: In MLA style, set off more than three lines of verse or four of prose as a **block**. Add no quotation marks, and put the citation after the final period.
assisted:
  - id: a1
    text: The narrator calls the house ___
    type: dynamic_selection
    ask: Which choice fits?
    right: “a tomb with curtains.”
    wrong:
      ', “a tomb with curtains.”': No comma belongs before words that complete the grammar.
      ': “a tomb with curtains.”': A colon follows a complete introduction, and “The narrator calls the house” is unfinished.
      ; “a tomb with curtains.”: A semicolon needs two clauses.
    hints:
      - Imagine the sentence without quotation marks.
      - Would you pause after “house”?
    why: The phrase continues the sentence, so no mark is needed.
  - id: a2
    text: The captain’s reply is ___ “I do not bargain with weather.”
    type: dynamic_selection
    ask: Which choice fits?
    right: 'characteristically blunt:'
    wrong:
      characteristically blunt,: A comma suits a tag such as “he says,” but here it would splice two full sentences.
      characteristically blunt: With no mark, the introduction and the quotation run together as a fused sentence.
      'characteristically: blunt': The colon separates “characteristically” from “blunt,” the word it modifies.
    hints:
      - Is the introduction a full sentence?
      - Recall which mark lets a full sentence announce what comes next.
    why: “The captain’s reply is characteristically blunt” is a complete sentence, so a colon introduces the quotation.
exercises:
  - id: e1
    text: |-
      The frost has signed
      Its name on every pane
    type: selection
    ask: Which quotation marks the line break correctly?
    right: “The frost has signed / Its name”
    wrong:
      “The frost has signed … Its name”: An ellipsis shows that words were left out, and none were.
      “The frost has / signed Its name”: The first line does not end at “has,” so the break is in the wrong place.
      “The frost has signed [Its] name”: Brackets show a changed word; they say nothing about where a line ends.
    hint: Find where the first line ends.
    why: A slash with a space on each side marks a line break, and the first line ends after “signed.”
  - id: e2
    type: pairing
    ask: Match each device with its use.
    pairs:
      Square brackets: Show a changed word
      Ellipsis: Shows omitted words
      Spaced slash: Shows a verse line break
      Single quotation marks: Show a quotation inside another
    hint: Think about what each tells the reader about the source.
    why: Brackets show a changed word, an ellipsis shows a cut, a slash shows where a verse line ends, and single marks hold a quotation inside another.
  - id: e3
    type: table_with_dropdown
    ask: Choose the mark needed in each gap.
    columns:
      - Sentence
      - Mark
    choices:
      - comma
      - colon
      - none
    rows:
      She replies ___ “Never.”: comma
      Her answer is final ___ “I will not.”: colon
      She says that she is ___ “past caring.”: none
    hint: Read the words before each gap. Are they a full sentence, a short speech tag, or a sentence that the quotation finishes?
    why: The tag “She replies” takes a comma, and the full sentence “Her answer is final” takes a colon. “Past caring” finishes its sentence, so it needs no mark.
  - id: e4
    type: selection
    ask: Which sentence follows MLA style?
    right: The town is “all chimneys” (42).
    wrong:
      The town is “all chimneys.” (42): The period comes too early and leaves the page number outside the sentence.
      The town is “all chimneys (42).”: The citation is not part of the quotation.
      The town is “all chimneys,” (42).: No comma belongs between a quotation and its page number.
    hint: Check the order of the closing quotation mark, the page number and the period.
    why: The closing quotation mark comes first, then the citation, then the period.
  - id: e5
    text: 'Source: I have buried my hopes.'
    type: selection
    ask: Which sentence adapts the source correctly?
    right: He says that he has “buried [his] hopes.”
    wrong:
      He says that he has “buried his hopes.”: The source says “my,” and this changes it without telling the reader.
      He says that he has “buried (his) hopes.”: Parentheses would seem to be in the source.
      He says that he has “[buried] my hopes.”: “Buried” is the source’s own word, so it needs no brackets, and “my” does not fit “he.”
    hint: Find the word that must change to fit “he,” and recall how a writer shows a change inside a quotation.
    why: Brackets show that “his” replaces “my.”
  - id: e6
    text: 'Source: The fog crept in and sat down among us.'
    type: selection
    ask: Which sentence blends the quotation grammatically?
    right: The fog is a guest who “sat down among us.”
    wrong:
      The fog is a guest who “the fog crept in.”: “Who” and “the fog” both try to be the subject of “crept.”
      The fog is like “crept in and sat down.”: “Like” needs a noun after it, but the quotation supplies only verbs.
      By “sat down among us” makes it a guest.: The sentence has no subject.
    hint: Read each aloud, ignoring the quotation marks.
    why: “The fog is a guest who sat down among us” reads as a correct sentence even without the quotation marks.
  - id: e7
    text: 'Source: The play, which opened on Monday, is brilliant for ten minutes and tedious thereafter.'
    type: selection
    ask: Which shortened quotation is fair to the source?
    right: “The play … is brilliant for ten minutes and tedious thereafter.”
    wrong:
      “The play, which opened on Monday, is brilliant …”: Stopping at “brilliant” turns a mostly bad review into praise.
      “The play … is brilliant … thereafter.”: The cuts make the play brilliant “thereafter,” when the source calls that part tedious.
      “The play is brilliant for ten minutes and tedious thereafter.”: The meaning is kept, but nothing shows the reader that words were cut.
    hint: 'Check two things: is each cut marked, and does the reviewer’s opinion survive it?'
    why: Only the opening date is removed, and an ellipsis marks the place.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence in which a quotation is dropped in with no introduction.
    pick: '{The aunt rules by “small, well-aimed silences.”} {*“The soup went cold.”} {Her niece calls dinner “a daily trial.”} {At last she rebels: “I shall eat upstairs.”}'
    wrong:
      The aunt: The phrase completes the sentence.
      Her niece: The phrase is attributed and blended.
      At last: A clause and colon introduce it.
    hint: Which has none of the essay writer’s words?
    why: The sentence about the soup has no speaker, context or link.
  - id: e9
    type: multi_selection
    ask: Choose the three rules for an MLA block quotation.
    right:
      - Indent the whole passage.
      - Add no quotation marks.
      - Put the citation after the final period.
    wrong:
      Mark verse lines with slashes.: A block keeps the original lines.
      Set the passage in italics.: The type does not change.
    hint: The layout already shows that a block is quoted. Ask which signals would then add nothing.
    why: A block is indented, has no added marks, and is cited after its closing punctuation.
  - id: e10
    type: ordering
    ask: Arrange the parts into a correctly cited sentence.
    order:
      - The speaker imagines
      - the moon as
      - “a coin too thin / To spend”
      - (lines 5–6).
    hint: Start with your own words, let the quotation finish the thought, and then say where it comes from.
    why: The quotation completes “as,” and the citation closes the sentence.
  - id: e11
    text: 'Source: He called me “Duchess” and bowed.'
    type: selection
    ask: Which sentence handles the inner quotation correctly in American style?
    right: She recalls, “He called me ‘Duchess’ and bowed.”
    wrong:
      She recalls, “He called me “Duchess” and bowed.”: With double marks at both levels, the quotation seems to end before “Duchess.”
      She recalls, ‘He called me “Duchess” and bowed.’: Single marks on the outside are British style.
      She recalls, “He called me [Duchess] and bowed.”: Brackets imply an added word.
    hint: There are two levels of quotation.
    why: American style uses double marks for the whole quotation and single marks for a quotation inside it, such as ‘Duchess.’
  - id: e12
    type: selection
    ask: The quoted words are not a question, but your sentence is. Which is correct?
    right: Why does he call the sea “my creditor”?
    wrong:
      Why does he call the sea “my creditor?”: A question mark inside the quotation marks says that the source was asking a question.
      Why does he call the sea “my creditor.”?: The period is not needed.
      Why does he call the sea “my creditor?”?: One question mark is enough.
    hint: Only what belongs to the source goes inside the quotation marks. Whose question is it?
    why: Your own question mark goes outside the quotation.
  - id: e13
    text: The sailor wrote, “We was [sic] ten days without water.”
    type: selection
    ask: What does “[sic]” tell the reader?
    right: The nonstandard wording appears in the original.
    wrong:
      The essay writer doubts the sailor’s story.: “[Sic]” comments on the wording, not on whether the story is true.
      Some words have been left out here.: An ellipsis would show that.
      The verb has been altered to fit.: Nothing has been altered.
    hint: Look at the word just before it.
    why: “[Sic]” shows that an apparent error has been copied exactly.
  - id: e14
    text: |-
      I keep my anger as one keeps a hound,
      Half starved, and chained, and listening for a sound.
    type: selection
    ask: Which sentence quotes these lines accurately and grammatically?
    right: He treats anger as “a hound, / Half starved, and chained.”
    wrong:
      He treats anger as “a hound, Half starved, and chained.”: “Half” begins a new line of the poem, and nothing marks the break.
      He treats anger as “a hound, / Half starved, and caged.”: The poem says “chained,” and this changes it to “caged” without a signal.
      'He treats anger as: “a hound, / Half starved, and chained.”': The colon follows an incomplete clause.
    hint: Check the lead-in, the break and every word.
    why: The exact words complete the sentence, and a slash marks the break.
