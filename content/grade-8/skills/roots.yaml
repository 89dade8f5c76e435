id: g8-roots
name: Use roots such as cede, fer and greg
strand: language
chapter: Shades of Meaning
order: 24
standards: [L.8.4.b]
demo:
- tell: These Latin roots appear in hundreds of academic words.
  show: '**cede** go or yield; **fer** carry; **greg** flock; **sequ** follow; **ten** hold; **vert** turn'
- tell: These two roots are Greek.
  show: '**anthrop** human; **morph** form'
- tell: Add up the parts, and then adjust the result to fit the sentence.
  show: She **interceded** in the quarrel.
  reveal:
    What did she do?: “Inter” means between, so she went between the two sides to help.
assisted:
- id: a1
  type: vocabulary_selection
  ask: What does the bold word mean?
  text: Students **congregate** by the fountain.
  right: gather together
  wrong:
    turn around: A word about turning would have the root “vert,” which is not in this word.
    follow along: A word about following would have the root “sequ,” which is not in this word.
    hold still: A word about holding would have the root “ten,” which is not in this word.
  hints: [“Con” means with., “Greg” means flock.]
  why: “Con” means with and “greg” means flock, so to congregate is to gather together.
- id: a2
  type: text_drag_drop_small
  ask: Build the word meaning “to turn away.”
  fill: Quick thinking helped a{*vert} a disaster.
  wrong:
    fer: “Fer” means carry, which is not the idea of turning.
    cede: “Cede” means go or yield, not turn.
    morph: “Morph” means form, which has nothing to do with turning.
  hints: [The prefix supplies “away.”, The root you need is also in “invert.”]
  why: “Vert” means turn, so to avert a disaster is to turn it away.
exercises:
- id: e1
  type: pairing
  ask: Match each word with its root’s meaning.
  pairs:
    transfer: carry
    sequel: follow
    tenant: hold
    revert: turn
    recede: go
  hint: Remove any prefix or suffix to find the root. Then think about what a transfer, a sequel or a tenant does.
  why: In these words, “fer” means carry, “sequ” means follow, “ten” means hold, “vert” means turn, and “cede” means go.
- id: e2
  type: dynamic_selection
  ask: Choose the word.
  text: A scholar who studies human cultures works in ___.
  right: anthropology
  wrong:
    morphology: “Morph” means form, so morphology is the study of forms.
    geology: “Geo” means earth, so geology is the study of rocks and land.
    chronology: The root here means time, as in “chronic,” so chronology is about the order of events.
  hint: All four words share an ending. Look at the Greek root at the start of each, and recall what it means.
  why: “Anthrop” means human, so anthropology is the study of people and their cultures.
- id: e3
  type: vocabulary_selection
  ask: What does the bold word mean?
  text: The reporter was **tenacious**.
  right: unwilling to let go
  wrong:
    quick to give way: Giving way is the meaning of “cede,” which is not in this word.
    fond of crowds: Liking a crowd suggests “greg,” flock, which is not in this word.
    easily turned: Turning is the meaning of “vert,” which is not in this word.
  hint: The root is also in “tenant” and “retention.” Recall its meaning, and apply it to a reporter chasing a story.
  why: “Ten” means hold, so a tenacious reporter holds on and is unwilling to let go.
- id: e4
  type: text_drag_drop_small
  ask: Build the word meaning “following later.”
  fill: The first test failed, but sub{*sequ}ent ones succeeded.
  wrong:
    greg: “Greg” means flock, which has nothing to do with coming later.
    vert: “Vert” means turn, not follow.
    fer: “Fer” means carry, not follow.
  hint: Think of the word for a movie that follows an earlier one. It has the same root.
  why: “Sequ” means follow, so subsequent tests are the ones that follow the first.
- id: e5
  type: clickable_text
  ask: Choose the word whose root means “form.”
  pick: Heat and pressure convert limestone into a {*metamorphic} rock.
  hint: Two words here are about change. Look inside each for its root, and recall which root means form.
  why: “Metamorphic” contains “morph” and means changed in form.
- id: e6
  type: vocabulary_selection
  ask: “Mis” can mean hatred. What is a misanthrope?
  right: one who dislikes people
  wrong:
    one who dislikes change: The root is “anthrop,” which has nothing to do with change.
    one who dislikes travel: Travel would suggest “cede,” go, which is not in this word.
    one who dislikes following: Following would suggest “sequ,” which is not in this word.
  hint: Remove “mis,” and compare what is left with “anthropology.”
  why: “Mis” means hatred and “anthrop” means human, so a misanthrope is one who dislikes people.
- id: e7
  type: text_drag_drop
  ask: Place the words.
  fill: Warnings should {*precede} a storm, floods {*recede} after it, and regions that leave a nation {*secede}.
  wrong:
    concede: To concede is to give in on a point, which fits none of the gaps.
  hint: “Cede” means go. Use the prefixes to decide which word means go before, go back and go apart.
  why: To precede is to go before, to recede is to go back, and to secede is to go apart.
- id: e8
  type: vocabulary_selection
  ask: “Aqua” means water. What is an aquifer?
  right: a layer of rock that carries water
  wrong:
    a wheel that is turned by water: Turning would need the root “vert,” which is not in “aquifer.”
    a flock that lives on water: A flock would need the root “greg,” which is not in “aquifer.”
    a shape that is formed by water: A shape would need the root “morph,” which is not in “aquifer.”
  hint: The second root is also in “transfer.” What do you do to something when you transfer it?
  why: “Fer” means carry, so an aquifer is a layer of rock that carries water.
- id: e9
  type: text_drag_and_sort
  ask: Sort by the root’s meaning.
  groups:
    hold: [tenure, retention]
    turn: [divert, introvert]
    flock: [segregate, aggregate]
  hint: Look in the middle of each word as well as at the start.
  why: “Tenure” and “retention” share “ten,” hold. “Divert” and “introvert” share “vert,” turn, and “segregate” and “aggregate” share “greg,” flock.
- id: e10
  type: vocabulary_selection
  ask: What does the bold word mean?
  text: After the new evidence, his position was **untenable**.
  right: impossible to defend
  wrong:
    impossible to follow: Following is the meaning of “sequ,” which is not in this word.
    impossible to reverse: Reversing suggests “vert,” turn, which is not in this word.
    impossible to move: The root in this word is not about moving, and new evidence would shake a position, not fix it.
  hint: Remove “un” and “able” to find the root. Then think about what soldiers try to do with a position.
  why: “Ten” means hold, so an untenable position is one that cannot be held, or defended.
- id: e11
  type: selection
  ask: Which is an example of anthropomorphism?
  right: a teapot that gossips
  wrong:
    a tadpole that grows legs: A tadpole changes its form, but it does not become like a human.
    a crowd that scatters: A crowd is already made of people, so nothing is being given human traits.
    a lizard that changes color: Changing color is natural for some lizards and is not a human trait.
  hint: Find the two Greek roots in the word, and put their meanings together.
  why: “Anthrop” means human and “morph” means form. A teapot that gossips is a thing given human traits.
- id: e12
  type: selection
  ask: Which remark is a “non sequitur”?
  right: “I own a canoe, so Tuesday is cold.”
  wrong:
    “It is raining, so bring an umbrella.”: The advice about the umbrella makes sense as a result of the rain.
    “I have told you a million times.”: This is an exaggeration, and it draws no conclusion at all.
    “I was wrong, and you were right.”: This admits a mistake, and its two halves fit together.
  hint: “Non” means not. Recall what “sequ” means, and then check how the parts of each remark connect.
  why: “Non sequitur” means “it does not follow,” and a cold Tuesday does not follow from owning a canoe.
- id: e13
  type: selection
  ask: Which word only looks as if it contains the root meaning “hold”?
  right: often
  wrong:
    tenant: A tenant holds a lease on a home, so the root is really there.
    detention: Detention is being held back, so the root is really there.
    tenure: Tenure is the holding of a job, so the root is really there.
  hint: All four words contain “ten.” Try to explain each one using the word “hold.”
  why: “Often” has the letters but nothing to do with holding.
- id: e14
  type: selection
  ask: “Egregious” means outstandingly bad. How do its parts explain that?
  right: It stands out from the flock.
  wrong:
    It is carried beyond a limit.: Carrying is the meaning of “fer,” which is not in this word.
    It turns away from the truth.: Turning is the meaning of “vert,” which is not in this word.
    It goes before all of the others.: Going is the meaning of “cede,” which is not in this word.
  hint: The prefix “e” means out. Find the root that follows it, which is also in “congregate.”
  why: “E” means out and “greg” means flock, so something egregious is bad enough to stand out from the flock.
allow: [greg, sequ, anthrop, Anthrop]
