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
    turn around: That would use “vert.”
    follow along: That would use “sequ.”
    hold still: That would use “ten.”
  hints: [“Con” means with., “Greg” means flock.]
  why: To congregate is to flock together.
- id: a2
  type: text_drag_drop_small
  ask: Build the word meaning “to turn away.”
  fill: Quick thinking helped a{*vert} a disaster.
  wrong:
    fer: This means carry.
    cede: This means go.
    morph: This means form.
  hints: [The prefix supplies “away.”, The root you need is also in “invert.”]
  why: “Avert” means to turn away.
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
  hint: Remove any prefix or suffix.
  why: The roots are “fer,” “sequ,” “ten,” “vert” and “cede.”
- id: e2
  type: dynamic_selection
  ask: Choose the word.
  text: A scholar who studies human cultures works in ___.
  right: anthropology
  wrong:
    morphology: This studies forms.
    geology: This studies the earth.
    chronology: This concerns time.
  hint: Find the Greek root for people.
  why: “Anthrop” means human.
- id: e3
  type: vocabulary_selection
  ask: What does the bold word mean?
  text: The reporter was **tenacious**.
  right: unwilling to let go
  wrong:
    quick to give way: That suggests “cede.”
    fond of crowds: That suggests “greg.”
    easily turned: That suggests “vert.”
  hint: The root is also in “tenant.”
  why: “Ten” means hold, so a tenacious person holds on.
- id: e4
  type: text_drag_drop_small
  ask: Build the word meaning “following later.”
  fill: The first test failed, but sub{*sequ}ent ones succeeded.
  wrong:
    greg: This means flock.
    vert: This means turn.
    fer: This means carry.
  hint: Think of a story that follows another.
  why: “Subsequent” is built on “sequ,” meaning follow.
- id: e5
  type: clickable_text
  ask: Choose the word whose root means “form.”
  pick: Heat and pressure convert limestone into a {*metamorphic} rock.
  hint: Look for a Greek root.
  why: “Metamorphic” contains “morph” and means changed in form.
- id: e6
  type: vocabulary_selection
  ask: “Mis” can mean hatred. What is a misanthrope?
  right: one who dislikes people
  wrong:
    one who dislikes change: The root does not mean change.
    one who dislikes travel: The root does not mean go.
    one who dislikes following: The root does not mean follow.
  hint: Compare “anthropology.”
  why: With “anthrop,” the word means a hater of humankind.
- id: e7
  type: text_drag_drop
  ask: Place the words.
  fill: Warnings should {*precede} a storm, floods {*recede} after it, and regions that leave a nation {*secede}.
  wrong:
    concede: This means to yield a point.
  hint: The prefixes mean before, back and apart.
  why: To precede is to go before, to recede is to go back, and to secede is to go apart.
- id: e8
  type: vocabulary_selection
  ask: “Aqua” means water. What is an aquifer?
  right: a layer of rock that carries water
  wrong:
    a wheel that is turned by water: The root does not mean turn.
    a flock that lives on water: The root does not mean flock.
    a shape that is formed by water: The root does not mean form.
  hint: The root is also in “transfer.”
  why: “Fer” means carry, so an aquifer is a water carrier.
- id: e9
  type: text_drag_and_sort
  ask: Sort by the root’s meaning.
  groups:
    hold: [tenure, retention]
    turn: [divert, introvert]
    flock: [segregate, aggregate]
  hint: Look in the middle of each word as well as at the start.
  why: The pairs share “ten,” “vert” and “greg.”
- id: e10
  type: vocabulary_selection
  ask: What does the bold word mean?
  text: After the new evidence, his position was **untenable**.
  right: impossible to defend
  wrong:
    impossible to follow: That would use “sequ.”
    impossible to reverse: That would use “vert.”
    impossible to move: That would use “mob.”
  hint: Think of soldiers holding a position.
  why: An untenable position cannot be held.
- id: e11
  type: selection
  ask: Which is an example of anthropomorphism?
  right: a teapot that gossips
  wrong:
    a tadpole that grows legs: This change involves nothing human.
    a crowd that scatters: These are already people.
    a lizard that changes color: No human trait is given.
  hint: Combine both Greek roots.
  why: The word means giving human form or traits to something else.
- id: e12
  type: selection
  ask: Which remark is a “non sequitur”?
  right: “I own a canoe, so Tuesday is cold.”
  wrong:
    “It is raining, so bring an umbrella.”: The advice comes logically from the fact.
    “I have told you a million times.”: This only exaggerates.
    “I was wrong, and you were right.”: This concedes.
  hint: Translate the phrase using its root.
  why: The phrase means “it does not follow,” and the weather does not follow from the canoe.
- id: e13
  type: selection
  ask: Which word only looks as if it contains the root meaning “hold”?
  right: often
  wrong:
    tenant: A tenant holds a lease.
    detention: This is a holding back.
    tenure: This is the holding of a job.
  hint: Check meaning as well as spelling.
  why: “Often” has the letters but nothing to do with holding.
- id: e14
  type: selection
  ask: “Egregious” means outstandingly bad. How do its parts explain that?
  right: It stands out from the flock.
  wrong:
    It is carried beyond a limit.: The root is not “fer.”
    It turns away from the truth.: The root is not “vert.”
    It goes before all of the others.: The root is not “cede.”
  hint: The prefix “e” means out.
  why: “E” and “greg” describe something that sticks out from the herd.
allow: [greg, sequ, anthrop, Anthrop]
