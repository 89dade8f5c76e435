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
      Every tenant in the building complained.: The clause would describe all the tenants only if commas set it off.
      The complaints came after the evictions.: Punctuation does not show the order of these events.
      The complaints are an incidental detail.: An incidental detail would be set off by commas, and there are none.
    hints:
      - Notice the absence of commas.
      - Does the clause select a group?
    why: With no commas, “who complained” is restrictive. It identifies which tenants were evicted.
  - id: a2
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: Her only ___ sold poorly.
    right: novel, *Salt*,
    wrong:
      novel *Salt*,: A comma after the title needs a partner before it.
      novel, *Salt*: The comma before the title opens an aside that is never closed.
      novel; *Salt*,: A semicolon separates clauses and cannot open an aside.
    hints:
      - How many novels are there?
      - Is the title needed to identify it?
    why: “Her only novel” already identifies the book, so the title is extra information and takes a comma on each side.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: Marine ___ disputes the finding.
    right: biologist Noor Sethi
    wrong:
      biologist, Noor Sethi,: Commas mark the name as removable, but “Marine biologist disputes the finding” is incomplete.
      biologist, Noor Sethi: This comma separates a title from the name that it belongs to.
      biologist Noor Sethi,: This comma separates the subject from its verb.
    hint: Try deleting the name, and see whether a normal sentence remains.
    why: “Marine biologist” works like a title, such as “Professor,” so no commas go around the name.
  - id: e2
    type: pairing
    ask: Match each sentence with its meaning.
    pairs:
      The clerk, said the judge, lied.: The judge accuses.
      The clerk said the judge lied.: The clerk accuses.
      The clerk said, “The judge lied?”: The clerk asks.
    hint: Find who is speaking in each sentence, and whether the words state or ask.
    why: Commas around “said the judge” make the judge the speaker. Without them the clerk accuses, and with a quoted question the clerk only asks.
  - id: e3
    type: selection
    ask: What does the comma change?
    text: He did not die, happily.
    right: It makes his survival welcome.
    wrong:
      It makes his death a miserable one.: That would be the meaning without the comma, when “happily” describes the dying.
      It makes his death uncertain.: “He did not die” states plainly that he lived.
      It makes his life a cheerful one.: The adverb gives the speaker’s feeling and does not describe his life.
    hint: Try moving “happily” and its comma to the start of the sentence.
    why: The comma makes “happily” a comment on the whole statement, like “fortunately,” so his survival is welcome.
  - id: e4
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: The treaty—signed in haste (some say in ___ collapsed.
    right: panic)—
    wrong:
      panic),: An aside that opens with a dash cannot close with a comma.
      panic—): The parenthesis opened last, so it must be the first to close.
      panic): This closes the parenthesis but leaves the larger aside open.
    hint: List the marks that have been opened, and close them in reverse order.
    why: The parenthesis sits inside the dashes, so it closes first, and a second dash then ends the aside.
  - id: e5
    type: selection
    ask: Which unmistakably names three people?
    right: I thanked Ida, my tutor; Ben; and Lu.
    wrong:
      I thanked Ida, my tutor, Ben, and Lu.: The tutor could be Ida or a fourth person.
      I thanked Ida; my tutor; Ben; and Lu.: A semicolon after “Ida” makes the tutor a separate, fourth person.
      I thanked Ida, my tutor, and Ben.: If Ida is the tutor, this names only two people.
    hint: Count each list twice, once with Ida as the tutor and once without. Which allows only one count?
    why: In “Ida, my tutor; Ben; and Lu,” semicolons separate three people, so the comma can only identify Ida as the tutor.
  - id: e6
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: What the inquiry never ___ who gave the order.
    right: established was
    wrong:
      established, was: This comma separates the subject from its verb.
      "established was:": A colon needs a complete clause before it and should not follow “was.”
      established; was: A semicolon needs an independent clause on each side, and neither side is one.
    hint: Find the whole subject, replace it with “It,” and see whether you would add a mark.
    why: “What the inquiry never established” is the subject. No mark belongs between a subject, its verb and its complement.
  - id: e7
    type: selection
    ask: What does the second mark imply?
    text: "The minister, we hear, has resigned: the audit is out."
    right: The audit explains the resignation.
    wrong:
      The audit came despite the resignation.: A colon does not signal a contrast, as “although” would.
      The minister is being directly quoted.: There are no quotation marks, and the speaker is “we.”
      The two events are unconnected.: A colon ties two statements closely together.
    hint: Ask which joining word could replace the colon.
    why: A colon between clauses promises an explanation, so the audit is offered as the reason for the resignation.
  - id: e8
    type: selection
    ask: Which shows that it is the second method that is unexpectedly cheap, in contrast with the first?
    right: The first is slow; the second, however, is cheap.
    wrong:
      The first is slow, however; the second is cheap.: Before the semicolon, “however” contrasts the first method with something said earlier.
      The first is slow, however, the second is cheap.: Commas alone cannot join these two independent clauses.
      The first is slow; however the second, is cheap.: The comma after “second” separates a subject from its verb.
    hint: Find where one clause ends and the next begins, and see which clause holds “however.”
    why: In “the second, however, is cheap,” the adverb follows “the second” and marks it as the point of contrast.
  - id: e9
    type: selection
    ask: What do the quotation marks suggest?
    text: The firm’s “volunteers” were docked pay if absent.
    right: The writer disputes the label.
    wrong:
      The writer admires their zeal.: People who must attend or lose pay are showing no zeal.
      The word is a technical term.: “Volunteers” is an everyday word that needs no special marking.
      The workers chose the name.: Nothing suggests that the workers picked this name.
    hint: Compare the meaning of “volunteers” with what happens to these people.
    why: Real volunteers are not punished for being absent. The quotation marks show that the writer disputes the label.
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
    hint: Check whether commas or parentheses set the description off as removable.
    why: A description in commas or parentheses is extra and applies to all the bridges. Without those marks, it picks out only some.
  - id: e11
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: Her ___ is better known than her other comedies.
    right: comedy *Low Tide*, one of three she wrote,
    wrong:
      comedy, *Low Tide* one of three she wrote,: The first comma cuts off the title, which is needed to say which comedy is meant.
      comedy *Low Tide* one of three she wrote,: The aside “one of three she wrote” has no opening comma.
      comedy *Low Tide*, one of three she wrote: The aside “one of three she wrote” has no closing comma.
    hint: Try deleting the title, and then the count. Which can go without leaving the comedy unidentified?
    why: The title identifies the comedy, so no comma comes before it. “One of three she wrote” is extra and takes a comma on each side.
  - id: e12
    type: selection
    ask: Which plainly asserts both her absence and its cause?
    right: She didn’t attend, because she was ill.
    wrong:
      She didn’t attend because she was ill, but to be seen.: This says that she did attend, in order to be seen.
      She didn’t attend “because she was ill.”: The quotation marks cast doubt on the illness.
      She didn’t attend because she was ill?: The question mark asks about the reason instead of asserting it.
    hint: In each choice, ask whether “not” denies the attending or the reason, and whether the writer is sure.
    why: The comma in “She didn’t attend, because she was ill” ends the reach of “not.” She was absent, and illness was the cause.
  - id: e13
    type: selection
    ask: Which will leaves equal thirds?
    right: Divide it equally among Ann, Raj, and Zoe.
    wrong:
      Divide it equally between Ann, and Raj and Zoe.: The comma groups Raj with Zoe, which suggests that they share one half.
      "Divide it equally: half to Ann; half, Raj and Zoe.": This gives Ann a half rather than a third.
      Divide it equally between Ann and Raj (and Zoe’s heirs).: The parentheses leave it unclear what Zoe’s heirs receive.
    hint: Count the separate shares that the punctuation marks off in each version.
    why: “Among Ann, Raj, and Zoe” lists three separate heirs, so each receives a third.
  - id: e14
    type: dynamic_selection
    ask: Which choice is punctuated correctly?
    text: Did the witness really say, “I saw ___
    right: nothing”?
    wrong:
      nothing?”: Inside the quotation marks, the question mark makes the witness’s words a question.
      nothing.”?: A quoted statement drops its period when the sentence ends in a question mark.
      nothing?”?: Only one question is being asked, so only one question mark is needed.
    hint: Decide who is asking a question, the witness or the writer.
    why: The writer asks the question and the witness made a statement, so the question mark goes outside the quotation marks.
allow: [Idris, Noor, Sethi]
