id: g8-pauses-breaks
name: Punctuate pauses and breaks
strand: language
chapter: Punctuation and Polish
order: 18
standards: [L.8.2.a]
demo:
- tell: A **comma** marks a light pause. A **dash** marks a sudden break, and an **ellipsis** marks hesitation or a voice trailing off.
  show: Well, I tried. I tried to—look out! I tried, but . . .
- tell: An interruption in mid-sentence needs matching marks. Dashes are clearer when it contains commas of its own.
  show: Three metals—iron, tin and zinc—were found.
- tell: The mark tells the reader how to hear the line.
  show: “I never meant to—” The door slammed.
  reveal:
    Why a dash?: The speaker is cut off rather than fading away.
assisted:
- id: a1
  type: selection
  ask: Which line shows the speaker being cut off?
  right: “The password is—”
  wrong:
    “The password is . . .”: An ellipsis shows a voice slowly trailing away, not being stopped.
    “The password is?”: A question mark shows someone asking, not being interrupted.
    “The password, is.”: This comma only splits the subject from its verb, and the period ends the line normally.
  hints: [Being cut off is sudden., Find the mark for an abrupt break.]
  why: The dash in “The password is—” shows speech that stops suddenly, as it does when a speaker is cut off.
- id: a2
  type: text_drag_drop_small
  ask: Close the interruption.
  fill: My aunt—she fears nothing{*—}picked up the snake.
  wrong:
    ',': A comma cannot close what another mark opened.
    ;: A semicolon needs a full clause after it, and “picked up the snake” has no subject.
    '?': “She fears nothing” is a statement, not a question.
  hints: [Find where the interruption starts., The two ends must match.]
  why: An interruption opened by a dash closes with a dash.
exercises:
- id: e1
  type: pairing
  ask: Match each line with how it sounds.
  pairs:
    “I suppose . . . maybe . . .”: hesitant
    “I suppose we—duck!”: suddenly alarmed
    “Yes, I suppose so.”: calm and even
  hint: Read each line aloud, and notice whether its punctuation makes you linger, break off or barely pause.
  why: The ellipses make the speaker sound hesitant, the dash breaks off in sudden alarm, and the comma gives only a calm, light pause.
- id: e2
  type: selection
  ask: Which sentence is punctuated correctly?
  right: The answer, however, surprised us.
  wrong:
    The answer however, surprised us.: “However” has a comma after it but nothing to mark where the interruption begins.
    The answer, however surprised us.: “However” has a comma before it but nothing to mark where the interruption ends.
    The answer—however, surprised us.: The interruption opens with a dash and closes with a comma, but the two marks must match.
  hint: “However” interrupts the sentence. Check the mark on each side of it.
  why: “However” interrupts “The answer surprised us,” so it needs a matching comma on each side.
- id: e3
  type: clickable_text
  ask: Choose the word that a comma should follow.
  pick: While the crew was {*eating} the captain studied the chart.
  hint: Read it aloud without pausing, and notice where it seems to say something absurd. Where does the opening clause end?
  why: A comma after “eating” ends the opening clause and keeps the captain off the menu.
- id: e4
  type: selection
  ask: Which line shows a speaker drifting into sleep?
  right: “Just five more . . .”
  wrong:
    “Just five more!”: An exclamation point makes the speaker sound wide awake.
    “Just five more—”: A dash shows a sudden stop, but drifting into sleep is gradual.
    “Just five more?”: A question mark makes the speaker sound alert enough to ask something.
  hint: The voice should fade gradually.
  why: The ellipsis in “Just five more . . .” shows the words slowly trailing away as the speaker falls asleep.
- id: e5
  type: text_drag_and_sort
  ask: Sort each purpose by the best mark.
  groups:
    Comma: [Setting off a name in direct address, Following a mild “well”]
    Dash: [Showing an abrupt change of thought, Showing an interruption by another speaker]
    Ellipsis: [Showing a fading voice, Showing a slow search for words]
  hint: Decide whether each pause is light, sharp or lingering.
  why: A comma gives the light pause for a name or a mild “well.” A dash marks a sudden change or interruption, and an ellipsis shows a voice fading or searching for words.
- id: e6
  type: selection
  ask: Which makes clear that exactly three people came?
  right: My cousins—Ana, Bo and Cy—came.
  wrong:
    My cousins, Ana, Bo and Cy came.: This could be a list meaning the cousins plus three other people.
    My cousins—Ana, Bo and Cy, came.: The names open with a dash and close with a comma, so it is unclear where they end.
    My cousins and Ana, Bo and Cy came.: “And” adds Ana, Bo and Cy to the cousins, making more than three people.
  hint: The names must clearly be the cousins, not extra people. Check how each sentence marks where the names begin and end.
  why: The pair of dashes around “Ana, Bo and Cy” shows that these three are the cousins.
- id: e7
  type: clickable_text
  ask: Choose the word that the second dash should follow.
  pick: The final clue—a ticket stub from a theater in {*Lisbon} was hidden in the lining.
  hint: The sentence must work with the interruption removed.
  why: The aside ends at “Lisbon,” leaving “The final clue was hidden in the lining.”
- id: e8
  type: selection
  ask: What does the dash do?
  text: He had packed everything for the concert—except his cello.
  right: It sets up a comic reversal.
  wrong:
    It shows that words were removed.: An ellipsis marks removed words, and nothing is missing here.
    It shows another speaker cutting in.: There is only one voice in the sentence.
    It joins two complete sentences.: “Except his cello” is a phrase, not a complete sentence.
  hint: Stop at the dash, and picture how ready he is. What happens to that picture when you read on?
  why: The dash sets up a comic reversal. It makes us pause on “everything” before we learn that he forgot the one thing he needed.
- id: e9
  type: markdown_clickable_text
  ask: Choose the sentence with faulty punctuation.
  pick: '{The cellar, as usual, was dark.} {*Something—a rat, I hoped, brushed my ankle.} {“Is anyone . . . there?” I asked.} {Then I saw it—our missing cat.}'
  wrong:
    The cellar: A matching pair of commas correctly sets off “as usual.”
    “Is anyone: The ellipsis correctly shows the speaker hesitating.
    Then I: One dash is enough when the added words end the sentence.
  hint: Check that each interruption closes as it opened.
  why: The interruption “a rat, I hoped” opens with a dash, so it must close with a dash, not a comma.
- id: e10
  type: text_drag_drop_small
  ask: Punctuate the direct address and then the sudden interruption.
  fill: “Listen{*,} Marek. The wire you must never touch is the{*—}” The line went dead.
  wrong:
    '?': The speaker is giving a warning, not asking a question.
    ;: A semicolon cannot set off a name or cut off speech.
  hint: The first gap is a light pause before a name. At the second, the voice stops without warning.
  why: A comma sets off the name, and a dash cuts off the warning.
- id: e11
  type: selection
  ask: What does the ellipsis suggest?
  text: “Your poem is certainly . . . long,” said the editor.
  right: She is searching for something polite.
  wrong:
    She is being interrupted by the poet.: She goes on to finish her sentence, so nobody has cut her off.
    She is bursting with enthusiasm.: An enthusiastic editor would not need to stop and hunt for a word.
    She is quoting only part of the poem.: These are the editor’s own words, not a quotation from the poem.
  hint: After “certainly,” you expect a compliment. Notice the word that finally arrives, and ask why it took so long.
  why: The ellipsis shows her searching for something polite. The best that she can find is “long.”
- id: e12
  type: selection
  ask: Which sentence places its dashes correctly?
  right: The trail—steep, icy and unmarked—defeated us.
  wrong:
    The trail—steep, icy—and unmarked defeated us.: The aside closes too early, leaving “The trail and unmarked defeated us.”
    The trail steep—icy and unmarked—defeated us.: The aside opens too late, leaving “The trail steep defeated us.”
    The—trail steep, icy and unmarked—defeated us.: The subject is trapped inside the dashes, leaving “The defeated us.”
  hint: Remove the words between the dashes and reread.
  why: The dashes belong around “steep, icy and unmarked.” Removing those words leaves the complete sentence “The trail defeated us.”
- id: e13
  type: multi_selection
  ask: Choose the three correctly punctuated sentences.
  right: ['You locked it, didn’t you?', Only one thing mattered—speed., 'Turn left—no, right—at the mill.']
  wrong:
    We bought—rope and nails, at the mill.: The dash separates “bought” from its objects, where there is no real break.
    The mill, I believe is closed.: “I believe” interrupts the sentence, so it needs a comma after it as well as before.
  hint: Check that each mark falls at a real pause, and that an interruption in mid-sentence is marked at both ends.
  why: A comma sets off the added question “didn’t you,” a single dash stresses “speed,” and a pair of dashes encloses the correction “no, right.”
- id: e14
  type: selection
  ask: Which correctly inserts one full sentence into another?
  right: The vase—I had warned him—fell.
  wrong:
    The vase, I had warned him fell.: A single comma opens the inserted sentence, but nothing closes it.
    The vase; I had warned him; fell.: Semicolons separate complete clauses, and neither “The vase” nor “fell” is one.
    The vase I had warned him—fell.: A dash closes the inserted sentence, but nothing shows where it begins.
  hint: Find the inserted sentence, and check that it is marked at both ends by something that can enclose an aside.
  why: A pair of dashes encloses “I had warned him,” leaving the main sentence “The vase fell” whole around it.
allow: [Marek]
