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
    “The password is . . .”: This voice trails away.
    “The password is?”: This asks a question.
    “The password, is.”: This comma only splits subject from verb.
  hints: [Being cut off is sudden., Find the mark for an abrupt break.]
  why: A dash shows speech that stops abruptly.
- id: a2
  type: text_drag_drop_small
  ask: Close the interruption.
  fill: My aunt—she fears nothing{*—}picked up the snake.
  wrong:
    ',': A comma cannot close what another mark opened.
    ;: A semicolon needs a full clause after it.
    '?': Nothing is being asked.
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
  hint: Read each line aloud.
  why: Ellipses hesitate, a dash breaks sharply, and a comma barely pauses.
- id: e2
  type: selection
  ask: Which sentence is punctuated correctly?
  right: The answer, however, surprised us.
  wrong:
    The answer however, surprised us.: The first comma is missing.
    The answer, however surprised us.: The second comma is missing.
    The answer—however, surprised us.: The marks do not match.
  hint: An interrupter has two ends.
  why: Matching commas set off “however.”
- id: e3
  type: clickable_text
  ask: Choose the word that a comma should follow.
  pick: While the crew was {*eating} the captain studied the chart.
  hint: Find where a reader could be badly misled.
  why: A comma after “eating” ends the opening clause and keeps the captain off the menu.
- id: e4
  type: selection
  ask: Which line shows a speaker drifting into sleep?
  right: “Just five more . . .”
  wrong:
    “Just five more!”: This sounds energetic.
    “Just five more—”: This sounds suddenly interrupted.
    “Just five more?”: This sounds alert and curious.
  hint: The voice should fade gradually.
  why: An ellipsis shows words trailing away.
- id: e5
  type: text_drag_and_sort
  ask: Sort each purpose by the best mark.
  groups:
    Comma: [Setting off a name in direct address, Following a mild “well”]
    Dash: [Showing an abrupt change of thought, Showing an interruption by another speaker]
    Ellipsis: [Showing a fading voice, Showing a slow search for words]
  hint: Decide whether each pause is light, sharp or lingering.
  why: Commas are light, dashes are sharp, and ellipses linger.
- id: e6
  type: selection
  ask: Which makes clear that exactly three people came?
  right: My cousins—Ana, Bo and Cy—came.
  wrong:
    My cousins, Ana, Bo and Cy came.: This can be read as cousins plus three others.
    My cousins—Ana, Bo and Cy, came.: The marks do not match.
    My cousins and Ana, Bo and Cy came.: This adds people to the cousins.
  hint: The list already contains a comma.
  why: Paired dashes show that the names identify the cousins.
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
    It shows that words were removed.: An ellipsis does that.
    It shows another speaker cutting in.: There is only one voice.
    It joins two complete sentences.: The last part is a phrase.
  hint: Compare your expectation before and after it.
  why: The dash delays the detail that overturns “everything.”
- id: e9
  type: markdown_clickable_text
  ask: Choose the sentence with faulty punctuation.
  pick: '{The cellar, as usual, was dark.} {*Something—a rat, I hoped, brushed my ankle.} {“Is anyone . . . there?” I asked.} {Then I saw it—our missing cat.}'
  wrong:
    The cellar: These commas are properly paired.
    “Is anyone: The ellipsis shows hesitation.
    Then I: One dash is enough at the end.
  hint: Check that each interruption closes as it opened.
  why: The aside “a rat, I hoped” needs a closing dash.
- id: e10
  type: text_drag_drop_small
  ask: Punctuate the direct address and then the sudden interruption.
  fill: “Listen{*,} Marek. The wire you must never touch is the{*—}” The line went dead.
  wrong:
    '?': He is not asking anything.
    ;: A semicolon cannot set off a name or cut off speech.
  hint: One pause is gentle and the other is violent.
  why: A comma sets off the name, and a dash cuts off the warning.
- id: e11
  type: selection
  ask: What does the ellipsis suggest?
  text: “Your poem is certainly . . . long,” said the editor.
  right: She is searching for something polite.
  wrong:
    She is being interrupted by the poet.: She finishes her sentence.
    She is bursting with enthusiasm.: Enthusiasm would not stall.
    She is quoting only part of the poem.: These are her own words.
  hint: Notice the word that finally arrives.
  why: The pause shows her hunting for praise and failing to find any.
- id: e12
  type: selection
  ask: Which sentence places its dashes correctly?
  right: The trail—steep, icy and unmarked—defeated us.
  wrong:
    The trail—steep, icy—and unmarked defeated us.: The aside closes too early.
    The trail steep—icy and unmarked—defeated us.: The aside opens too late.
    The—trail steep, icy and unmarked—defeated us.: The subject is trapped inside.
  hint: Remove the words between the dashes and reread.
  why: Removing the aside leaves the complete sentence “The trail defeated us.”
- id: e13
  type: multi_selection
  ask: Choose the three correctly punctuated sentences.
  right: ['You locked it, didn’t you?', Only one thing mattered—speed., 'Turn left—no, right—at the mill.']
  wrong:
    We bought—rope and nails, at the mill.: The marks split words that belong together.
    The mill, I believe is closed.: The interrupter is never closed.
  hint: Each mark needs a real pause or break to justify it.
  why: A comma sets off a tag question, one dash adds emphasis, and two enclose a correction.
- id: e14
  type: selection
  ask: Which correctly inserts one full sentence into another?
  right: The vase—I had warned him—fell.
  wrong:
    The vase, I had warned him fell.: One comma cannot enclose it.
    The vase; I had warned him; fell.: Semicolons do not enclose asides.
    The vase I had warned him—fell.: The break is never opened.
  hint: A whole clause needs strong marks on both sides.
  why: Paired dashes can hold a complete sentence inside another.
allow: [Marek]
