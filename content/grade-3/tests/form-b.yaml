language:
- id: b-l1
  skill: g3-nouns
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: The baker sold six ___ of bread.
  right: loaves
  wrong:
    loafs: The f must change in this plural.
    loafes: The f cannot stay before -es.
    loaf’s: An apostrophe shows owning.
  why: Change f to v and add -es to make **loaves**.
- id: b-l2
  skill: g3-verb-tenses
  type: fill_in_the_blank
  ask: Choose the correct verb.
  fill: Yesterday, the wet dog {*shook|shaked|shakes|will shake} water all over us.
  wrong:
    shaked: This verb does not take -ed.
    shakes: This is present tense.
    will shake: This is future tense.
  why: The past tense of “shake” is **shook**.
- id: b-l3
  skill: g3-parts-of-speech
  type: clickable_text
  ask: Choose the pronoun.
  pick: After lunch, {*they} quickly painted the old fence.
  why: “They” takes the place of people’s names.
- id: b-l4
  skill: g3-suffixes
  type: vocabulary_selection
  ask: What does **bendable** mean?
  right: can be bent
  wrong:
    without a bend: That meaning needs -less.
    one who bends: That meaning needs -er.
    bent again: That meaning needs re-.
  why: The suffix -able means “can be.”
- id: b-l5
  skill: g3-adding-endings
  type: dynamic_selection
  ask: Which spelling is correct?
  text: Mom ___ about the late bus.
  right: worried
  wrong:
    worryed: The y must change.
    worryied: The y should not stay.
    worrid: The ending needs its e.
  why: Change y to i and add -ed.
- id: b-l6
  skill: g3-conjunctions
  type: dynamic_selection
  ask: Which word best completes the sentence?
  text: I knocked three times, ___ nobody came to the door.
  right: but
  wrong:
    or: There is no choice here.
    unless: This makes no sense with what happened.
    if: Nothing depends on anything here.
  why: “But” shows that the result was not what was expected.
- id: b-l7
  skill: g3-comparing
  type: fill_in_the_blank
  ask: Choose the correct word or words.
  fill: That was the {*worst|baddest|worse|most bad} storm of the whole year.
  wrong:
    baddest: “Bad” does not take -est.
    worse: This compares just two.
    most bad: “Bad” has its own special form.
  why: Use **worst** to compare one storm with all the rest.
- id: b-l8
  skill: g3-context-clues
  type: selection
  text: The store will **charge** two dollars for each bag.
  ask: What does **charge** mean here?
  right: ask as a price
  wrong:
    rush forward: A store cannot run.
    fill with power: Bags have no batteries.
    blame for a crime: Nobody is in trouble.
  why: “Two dollars” shows that it is about price.
- id: b-l9
  skill: g3-pronoun-agreement
  type: fill_in_the_blank
  ask: Choose the correct pronoun.
  fill: I washed the grapes and put {*them|it|they} in a bowl.
  wrong:
    it: “Grapes” is plural.
    they: This form cannot follow “put.”
  why: “Them” stands for the plural “grapes.”
- id: b-l10
  skill: g3-shades-of-meaning
  type: selection
  ask: Which sentence shows that Eli is most sure?
  right: Eli knew that it was a hawk.
  wrong:
    Eli suspected that it was a hawk.: This leaves doubt.
    Eli guessed that it was a hawk.: A guess is not sure.
    Eli hoped that it was a hawk.: A hope is not sure.
  why: “Knew” leaves no doubt.
- id: b-l11
  skill: g3-titles-addresses
  type: selection
  ask: Which book title is written correctly?
  right: The Mouse in the Clock
  wrong:
    The Mouse In The Clock: Small words in the middle stay lowercase.
    The mouse in the clock: Important words need capitals.
    the Mouse in the Clock: The first word needs a capital.
  why: Capitalize the first word and the important words.
- id: b-l12
  skill: g3-possessives
  type: dynamic_selection
  ask: Which word completes the sentence?
  text: The ___ team won both games.
  right: women’s
  wrong:
    womens’: The plural does not end in s.
    womens: This has no apostrophe.
    womans’: The plural of “woman” is not made with s.
  why: Add ’s to the plural “women.”
reading:
- id: b-r1
  skill: g3-character-traits
  type: selection
  passage: g3-the-heron-and-the-wren
  ask: Why does Heron first speak to Wren?
  right: He wants to show off.
  wrong:
    He wants to hear some news.: He asks for no news.
    He wants her to be quiet.: He does not complain about noise.
    He wants to cheer her up.: Wren is busy, not sad.
  why: He calls Wren over just to have her admire how tall he is.
- id: b-r2
  skill: g3-cause-sequence
  type: selection
  passage: g3-six-small-dots
  ask: Which problem with the school’s books does the author tell about?
  right: They were slow to read.
  wrong:
    They were heavy to hold.: The author does not tell their weight.
    They were costly to make.: The author does not tell their cost.
    They were too few to share.: The author does not tell how many there were.
  why: Tracing each letter took so long that a reader could forget the start of a sentence.
- id: b-r3
  skill: g3-cause-sequence
  type: selection
  passage: g3-six-small-dots
  ask: Which event does the author tell about right after Louis finishes his system?
  right: He becomes a teacher.
  wrong:
    He adds signs for music.: The author does not tell about music.
    He prints a book about it.: The author does not tell about his book.
    He shares it with classmates.: His classmates help before the system is ready.
  why: The author tells that the system was ready, and then that Louis became a teacher.
- id: b-r4
  skill: g3-words-pictures-mood
  type: selection
  passage: g3-the-heron-and-the-wren
  ask: What is the mood at the end of the third paragraph?
  right: lonely
  wrong:
    frightening: Nothing is coming to harm Heron.
    peaceful: Heron is not content. He calls and calls.
    cheerful: Nothing happy happens there.
  why: Everyone has gone, and nobody answers Heron’s call.
- id: b-r5
  skill: g3-points-of-view
  type: selection
  passage: g3-six-small-dots
  ask: Which view does the author give?
  right: Louis’s home is worth a visit.
  wrong:
    The captain deserves more praise.: The author does not say he is overlooked.
    More signs should have braille.: The author does not mention signs.
    Sighted children should try braille.: The author does not suggest this.
  why: The author says that the house is “well worth the trip.”
- id: b-r6
  skill: g3-character-traits
  type: selection
  passage: g3-the-heron-and-the-wren
  ask: Why does Wren pause before she answers Heron at the end?
  right: She is still hurt by his words.
  wrong:
    She does not quite believe him.: She can see that he is cold.
    She is trying not to laugh.: She finds nothing funny in it.
    She is choosing kind words.: Her answer is short and sharp.
  why: She remembers being called a walnut, and it still stings.
- id: b-r7
  skill: g3-main-idea
  type: selection
  passage: g3-six-small-dots
  ask: What is the main idea?
  right: Louis had help from many people.
  wrong:
    Louis’s system took years to be accepted.: The article does not tell of a long wait.
    Louis’s system has found many uses.: The article does not list its uses.
    Louis built his system by patient testing.: Testing is just one detail.
  why: His father, a priest, a captain and his classmates each helped Louis.
- id: b-r8
  skill: g3-central-message
  type: selection
  passage: g3-the-heron-and-the-wren
  ask: What is the message of the fable?
  right: Get ready before trouble comes.
  wrong:
    Be content with what you have.: Heron does not wish for more than he has.
    Do not believe all that you hear.: Nobody is fooled by a false tale.
    What suits one may not suit another.: Wren’s way would have helped Heron, too.
  why: Wren prepares for winter and is snug. Heron does not, and he suffers.
allow: [loafes, shaked, worryed, worryied, worrid, baddest, womens, womans]
