export const DRAFT_EXAMPLES = {
  "Choose one": `type: selection
ask: Which word is an adverb?
text: The tired hikers walked slowly uphill.
right: slowly
wrong:
  tired: It describes the hikers.
  walked: That is the action itself.
hint: Which word tells how they walked?
why: The word **slowly** tells how they walked.
`,
  Dropdown: `type: fill_in_the_blank
ask: Choose the verb that agrees.
fill: The geese {*fly|flies} south.
wrong:
  flies: That form is for one bird.
hint: How many birds are there?
why: Geese is plural, so use **fly**.
`,
  "Tap a word": `type: clickable_text
ask: Choose the preposition.
pick: The cat hid {*under} the porch.
hint: Which word tells where?
why: The word **under** tells where the cat hid.
`,
  "Sort pictures": `type: multi_media_drag_drop
ask: Sort the pictures by their first sound.
groups:
  b: [<bus>, <banana>]
  s: [<sun>, <socks>]
hint: Say each name slowly.
why: Bus and banana start with b. Sun and socks start with s.
`,
  JSON: `{
  "problem_type": "selection",
  "problemItems": [{ "type": "markdown", "value": "One mouse, two ___." }],
  "subProblemItems": [{
    "type": "radiobutton",
    "options": [
      { "label": "mice", "answer": true },
      { "label": "mouses", "answer": false }
    ]
  }],
  "hintItems": [{ "value": "It does not end in s." }]
}
`,
};
