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
    “The fossil is . . . a new species.”: The dots are not where the cut is.
    “The fossil, which . . . a new species.”: The remainder is not a sentence.
    “The fossil is a new species.”: The cut is unmarked.
  hints: [Find the extra information., The dots go exactly where it stood.]
  why: The ellipsis replaces “which a child found” and leaves a sound sentence.
- id: a2
  type: clickable_text
  ask: Choose the one word whose removal would reverse the meaning.
  pick: The new engine {*rarely} fails in very cold weather.
  hints: [Decide whether this is praise., Find the word that makes it so.]
  why: Without “rarely,” praise of the engine becomes a complaint.
exercises:
- id: e1
  type: selection
  ask: What does the ellipsis tell you in this research paper?
  text: The report says, “Wolves . . . avoid people.”
  right: Some original words are omitted.
  wrong:
    The author was unsure of the facts.: In a cited source, the dots do not show doubt.
    The student added some words.: Additions go in brackets.
    The report was never finished.: The sentence is complete.
  hint: The student is quoting a written source.
  why: In a quotation, an ellipsis marks an omission.
- id: e2
  type: markdown_clickable_text
  ask: Choose the part that an ellipsis could replace while keeping the main point.
  pick: '{The vaccine,} {*as I mentioned on Monday,} {does not require} {refrigeration.}'
  wrong:
    The vaccine: The sentence needs its subject.
    does not: This carries the claim.
    refrigeration: The verb needs this object.
  hint: Find the part that is not about the vaccine.
  why: The remark about Monday is an aside.
- id: e3
  type: clickable_text
  ask: In the shortened version, choose the word that an ellipsis should follow.
  text: “Our town must, whatever the cost, protect its wells.”
  pick: Our town {*must} protect its wells.
  hint: Compare the two versions word by word.
  why: “Whatever the cost” was removed after “must.”
- id: e4
  type: selection
  ask: Which shortening is fair?
  text: “The film, a remake, is beautiful to look at but painfully dull.”
  right: “The film . . . is beautiful to look at but painfully dull.”
  wrong:
    “The film, a remake, is beautiful to look at . . . .”: The criticism has disappeared.
    “The film, a remake, is . . . painfully dull.”: The praise has disappeared.
    “The film, a remake, is beautiful . . . painfully.”: The words are twisted into nonsense.
  hint: The reviewer gave a mixed verdict.
  why: Cutting only “a remake” keeps both halves of the judgment.
- id: e5
  type: unscramble_drag_drop
  ask: Build the shortened quotation.
  text: “Glaciers, even the largest ones, move every day.”
  tiles: “Glaciers / . . . / move / every / day.”
  hint: Put the dots where the aside was.
  why: The ellipsis stands for “even the largest ones.”
- id: e6
  type: text_drag_and_sort
  ask: Sort the possible cuts.
  text: “The drug, made in Ohio, may relieve some headaches, as the chart shows.”
  groups:
    Fair to cut: [made in Ohio, as the chart shows]
    Changes the claim: [may, some]
  hint: Small words can limit a claim.
  why: “May” and “some” keep the claim cautious, while the other phrases are background.
- id: e7
  type: selection
  ask: What is wrong with the quotation?
  text: |
    Original: “The comet, visible until June, has two tails.”
    Quotation: “The comet . . . two tails.”
  right: It has lost its verb.
  wrong:
    It changes a word.: Every remaining word is exact.
    It has too few dots.: Three are right within a sentence.
    It reverses the claim.: It does not deny anything.
  hint: Read it aloud without the dots.
  why: Cutting “has” leaves an ungrammatical fragment.
- id: e8
  type: selection
  ask: Which correctly omits the middle sentence?
  text: “We landed. It was noon. Nobody met us.”
  right: “We landed. . . . Nobody met us.”
  wrong:
    “We landed. Nobody met us. . . .”: The dots are in the wrong place.
    “We landed—Nobody met us.”: A dash does not mark an omission.
    “. . . We landed. Nobody met us.”: Nothing was cut from the start.
  hint: The first sentence keeps its own end mark.
  why: A period and three dots show that material after a full sentence was removed.
- id: e9
  type: pairing
  ask: Match each quotation with its fault.
  text: “The bridge, though old, is not dangerous.”
  pairs:
    “The bridge . . . is . . . dangerous.”: The meaning is reversed.
    “The bridge is not dangerous.”: A cut is unmarked.
    “The bridge . . . is not risky.”: A word is changed.
    “The bridge, though . . . dangerous.”: No main verb remains.
  hint: Check each against the original.
  why: A quotation must be fair, marked, exact and grammatical, and each of these fails one test.
- id: e10
  type: selection
  ask: How does the advertisement mislead?
  text: |
    Review: “It is a triumph of marketing over talent.”
    Advertisement: “A triumph of . . . talent.”
  right: It turns an insult into a compliment.
  wrong:
    It adds words the critic never wrote.: Every word is the critic’s.
    It fails to mark where it made a cut.: The dots are there.
    It exaggerates the critic’s mild praise.: The critic offered no praise.
  hint: Work out what triumphed in the original.
  why: The critic said that marketing beat talent, but the cut credits talent.
- id: e11
  type: markdown_clickable_text
  ask: You are quoting the mayor’s promise. Choose the part that must not be cut.
  pick: '{As I said last spring,} {speaking at the library,} we will build the pool, {a fine one,} {*if voters approve the tax.}'
  wrong:
    As I: The date does not affect the promise.
    speaking at: The place does not affect the promise.
    a fine: This is only decoration.
  hint: Find what the promise depends on.
  why: Removing the condition would turn a possibility into a guarantee.
- id: e12
  type: multi_selection
  ask: Choose the three rules for shortening a quotation.
  right: [Keep the speaker’s meaning., Keep the words in their order., Leave a grammatical result.]
  wrong:
    Use one dot for each word cut.: The number of dots does not vary that way.
    Swap hard words for easy ones.: That would be a paraphrase.
  hint: Think about what a reader trusts quotation marks to mean.
  why: An honest quotation keeps the meaning, the order and the grammar.
- id: e13
  type: selection
  ask: Why is this cut unfair?
  text: |
    Original: “I think my opponents believe the school should close.”
    Quotation: “I think . . . the school should close.”
  right: It gives the speaker someone else’s view.
  wrong:
    It leaves the sentence without a subject.: The grammar is intact.
    It makes a firm opinion sound doubtful.: “I think” was already there.
    It hides which school is being discussed.: The original does not name it either.
  hint: Ask who wants the school closed.
  why: The opponents’ belief now appears to be the speaker’s own.
- id: e14
  type: collapsible_selection
  ask: Which quotation is accurate and fair?
  text: “In our study, which lasted a year, students who walked to school, a small group, scored slightly higher on tests of attention.”
  right: The researchers report, “In our study . . . students who walked to school . . . scored slightly higher on tests of attention.”
  wrong:
    The researchers report, “In our study, which lasted a year, students . . . scored slightly higher on tests of attention.”: It no longer says which students.
    The researchers report, “In our study, which lasted a year, students who walked to school . . . scored . . . higher on tests.”: It inflates a small, specific gain.
    The researchers report, “In our study . . . students who walked to school . . . performed a little better on tests of attention.”: It rewords the source.
  hint: Protect who improved, by how much and at what.
  why: The fair version keeps the walkers, “slightly” and “attention” in the original words.
