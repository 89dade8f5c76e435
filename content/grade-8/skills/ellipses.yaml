id: g8-ellipses
name: Shorten quotations with ellipses
strand: language
chapter: Punctuation and Polish
order: 19
standards: [L.8.2.b]
demo:
- tell: An **ellipsis** shows where words were removed from a quotation. The remaining words must be exact and grammatical.
  show: |
    “The dam, built in 1931, is sound.”
    “The dam . . . is sound.”
- tell: When a complete sentence comes before the cut, keep its period and add three dots.
  show: “The dam is sound. . . . No repairs are needed.”
- tell: A cut must also be fair to the speaker.
  show: “The dam is not yet safe” becomes “The dam is . . . safe.”
  reveal:
    What went wrong?: The words are exact, but the meaning has been reversed.
assisted:
- id: a1
  type: selection
  ask: Which shortening is correct?
  text: “The fossil, which a child found, is a new species.”
  right: “The fossil . . . is a new species.”
  wrong:
    “The fossil is . . . a new species.”: The dots come after “is,” but no words were removed there.
    “The fossil, which . . . a new species.”: This cuts the verb “is,” so what remains is not a sentence.
    “The fossil is a new species.”: Words were removed, but nothing shows the reader that they were.
  hints: [Find the extra information that the sentence can do without., The dots go exactly where it stood.]
  why: “The fossil . . . is a new species” puts the ellipsis exactly where “which a child found” stood, and what remains is a complete sentence.
- id: a2
  type: clickable_text
  ask: Choose the one word whose removal would reverse the meaning.
  pick: The new engine {*rarely} fails in very cold weather.
  hints: ['Is the sentence saying something good or bad about the engine?', 'Read it with one word left out at a time, and see when your answer changes.']
  why: Without “rarely,” the sentence says that the engine fails in cold weather, the opposite of what was meant.
exercises:
- id: e1
  type: selection
  ask: What does the ellipsis tell you in this research paper?
  text: The report says, “Wolves . . . avoid people.”
  right: Some original words are omitted.
  wrong:
    The author was unsure of the facts.: Dots can show hesitation in a story’s dialogue, but this is a quotation from a written report.
    The student added some words.: Words added to a quotation go in square brackets, not behind dots.
    The report was never finished.: The dots are in the middle of one sentence and say nothing about the whole report.
  hint: The student is copying from a written report. Why might the student put dots in the middle of its sentence?
  why: In a quotation from a written source, an ellipsis shows that some of the original words have been left out.
- id: e2
  type: markdown_clickable_text
  ask: Choose the part that an ellipsis could replace while keeping the main point.
  pick: '{The vaccine,} {*as I mentioned on Monday,} {does not require} {refrigeration.}'
  wrong:
    The vaccine: Without “The vaccine,” the sentence would have no subject.
    does not: These words hold the verb and the “not,” so the main point would be lost.
    refrigeration: Without this word, readers would not know what the vaccine does not require.
  hint: Read the sentence without each part in turn. Is it still complete, and does it still make the same point?
  why: “As I mentioned on Monday” is a side remark. Without it, the sentence still says that the vaccine does not require refrigeration.
- id: e3
  type: clickable_text
  ask: In the shortened version, choose the word that an ellipsis should follow.
  text: “Our town must, whatever the cost, protect its wells.”
  pick: Our town {*must} protect its wells.
  hint: Compare the two versions word by word.
  why: “Whatever the cost” was removed after “must,” and an ellipsis goes exactly where the missing words stood.
- id: e4
  type: selection
  ask: Which shortening is fair?
  text: “The film, a remake, is beautiful to look at but painfully dull.”
  right: “The film . . . is beautiful to look at but painfully dull.”
  wrong:
    “The film, a remake, is beautiful to look at . . . .”: This drops “painfully dull,” so a mixed review sounds like pure praise.
    “The film, a remake, is . . . painfully dull.”: This drops the praise, so a mixed review sounds like a pure attack.
    “The film, a remake, is beautiful . . . painfully.”: “Beautiful . . . painfully” joins words that the reviewer never meant to go together.
  hint: The reviewer says one good thing and one bad thing. Check what each version leaves a reader believing.
  why: The fair version cuts only “a remake,” so both the praise and the criticism remain.
- id: e5
  type: unscramble_drag_drop
  ask: Build the shortened quotation.
  text: “Glaciers, even the largest ones, move every day.”
  tiles: “Glaciers / . . . / move / every / day.”
  hint: Find which words of the original have no tile, and put the dots where those words were.
  why: In “Glaciers . . . move every day,” the ellipsis stands where “even the largest ones” was removed.
- id: e6
  type: text_drag_and_sort
  ask: Sort the possible cuts.
  text: “The drug, made in Ohio, may relieve some headaches, as the chart shows.”
  groups:
    Fair to cut: [made in Ohio, as the chart shows]
    Changes the claim: [may, some]
  hint: Read the sentence without each piece. Does the drug now seem to promise more than it did?
  why: Cutting “may” or “some” makes the drug sound more certain to work. Where it is made and the mention of a chart do not affect the claim.
- id: e7
  type: selection
  ask: What is wrong with the quotation?
  text: |
    Original: “The comet, visible until June, has two tails.”
    Quotation: “The comet . . . two tails.”
  right: It has lost its verb.
  wrong:
    It changes a word.: Every word that remains is exactly as it was in the original.
    It has too few dots.: Three dots are the right number for a cut inside a sentence.
    It reverses the claim.: The quotation does not say the opposite of the original.
  hint: Read it aloud without the dots.
  why: The cut removes the verb “has,” leaving “The comet two tails.” A shortened quotation must still be grammatical.
- id: e8
  type: selection
  ask: Which correctly omits the middle sentence?
  text: “We landed. It was noon. Nobody met us.”
  right: “We landed. . . . Nobody met us.”
  wrong:
    “We landed. Nobody met us. . . .”: The dots are at the end, but the missing sentence was in the middle.
    “We landed—Nobody met us.”: A dash shows a break in speech, not words left out of a quotation.
    “. . . We landed. Nobody met us.”: The dots are at the start, but nothing was cut there.
  hint: The mark must go where the missing sentence stood, and the first sentence keeps its own period.
  why: In “We landed. . . . Nobody met us,” the first dot is the sentence’s period, and the other three stand for “It was noon.”
- id: e9
  type: pairing
  ask: Match each quotation with its fault.
  text: “The bridge, though old, is not dangerous.”
  pairs:
    “The bridge . . . is . . . dangerous.”: The meaning is reversed.
    “The bridge is not dangerous.”: A cut is unmarked.
    “The bridge . . . is not risky.”: A word is changed.
    “The bridge, though . . . dangerous.”: No main verb remains.
  hint: Compare each with the original word by word. What is missing or different, and do dots mark the place?
  why: Cutting “not” reverses the meaning, and dropping “though old” without dots hides a cut. “Risky” is a changed word, and cutting “is” leaves no verb.
- id: e10
  type: selection
  ask: How does the advertisement mislead?
  text: |
    Review: “It is a triumph of marketing over talent.”
    Advertisement: “A triumph of . . . talent.”
  right: It turns an insult into a compliment.
  wrong:
    It adds words the critic never wrote.: Every word in the advertisement does appear in the review.
    It fails to mark where it made a cut.: The ellipsis does show where words were removed.
    It exaggerates the critic’s mild praise.: The critic was not praising it at all, even mildly.
  hint: In the review, which wins, marketing or talent? Ask the same about the advertisement.
  why: The critic said that marketing beat talent, which is an insult. Cutting “marketing over” turns it into a compliment.
- id: e11
  type: markdown_clickable_text
  ask: You are quoting the mayor’s promise. Choose the part that must not be cut.
  pick: '{As I said last spring,} {speaking at the library,} we will build the pool, {a fine one,} {*if voters approve the tax.}'
  wrong:
    As I: When the mayor first said it does not change what is promised.
    speaking at: Where the mayor spoke does not change what is promised.
    a fine: This only praises the pool, and the promise is the same without it.
  hint: Leave out each part in turn, and ask whether the mayor would seem to promise more than before.
  why: “If voters approve the tax” must stay. Without that condition, the mayor seems to guarantee a pool no matter what.
- id: e12
  type: multi_selection
  ask: Choose the three rules for shortening a quotation.
  right: [Keep the speaker’s meaning., Keep the words in their order., Leave a grammatical result.]
  wrong:
    Use one dot for each word cut.: An ellipsis has three dots, however many words are cut.
    Swap hard words for easy ones.: A quotation must use the speaker’s exact words, even the hard ones.
  hint: Think about what a reader trusts quotation marks to mean.
  why: A shortened quotation must keep the speaker’s meaning, keep the words in order and still read as a grammatical sentence.
- id: e13
  type: selection
  ask: Why is this cut unfair?
  text: |
    Original: “I think my opponents believe the school should close.”
    Quotation: “I think . . . the school should close.”
  right: It gives the speaker someone else’s view.
  wrong:
    It leaves the sentence without a subject.: The quotation still has a subject, “I,” and it reads as a sentence.
    It makes a firm opinion sound doubtful.: “I think” is in the original too, so no doubt has been added.
    It hides which school is being discussed.: The original does not name the school either.
  hint: Ask who wants the school closed in the original, and then who seems to in the quotation.
  why: Cutting “my opponents believe” makes the opponents’ view sound like the speaker’s own.
- id: e14
  type: collapsible_selection
  ask: Which quotation is accurate and fair?
  text: “In our study, which lasted a year, students who walked to school, a small group, scored slightly higher on tests of attention.”
  right: The researchers report, “In our study . . . students who walked to school . . . scored slightly higher on tests of attention.”
  wrong:
    The researchers report, “In our study, which lasted a year, students . . . scored slightly higher on tests of attention.”: This cuts “who walked to school,” so all the students seem to have improved.
    The researchers report, “In our study, which lasted a year, students who walked to school . . . scored . . . higher on tests.”: Cutting “slightly” and “of attention” makes a small gain on one kind of test sound large and general.
    The researchers report, “In our study . . . students who walked to school . . . performed a little better on tests of attention.”: “Performed a little better” is not what the researchers wrote, so it cannot go inside quotation marks.
  hint: Check that each version uses the exact words and still tells who improved, by how much and at what.
  why: The fair version keeps “who walked to school,” “slightly” and “of attention,” and it changes none of the researchers’ words.
