id: g3-shades-of-meaning
name: Choose words for feeling and effect
strand: language
chapter: What Words Mean
order: 26
standards: [L.3.5.c, L.3.5.b, L.3.3.a]
demo:
- tell: Words can be close in meaning but not the same. Some show how sure a person is.
  show: I **wondered** → I **suspected** → I **knew**
- tell: Some show how strong a feeling is.
  show: pleased → happy → overjoyed
- tell: Writers pick the exact word that gives the right picture.
  show: Ty ___ past the sleeping dog.
  reveal:
    Is “went” or “tiptoed” better?: “Tiptoed” shows how hard he tries to be quiet.
assisted:
- id: a1
  type: dynamic_selection
  ask: Which word shows that Ana was completely sure?
  text: Ana ___ that the key was in her bag.
  right: knew
  wrong:
    guessed: A guess could be wrong, so Ana would not be sure.
    hoped: Hoping shows what she wished, not what she was sure of.
  hints: [Try adding “but she was not sure” to each., Which word does not work with that?]
  why: If Ana **knew** it, she had no doubt at all.
- id: a2
  type: ordering
  ask: Put the words in order from weakest to strongest.
  order: [annoyed, angry, furious]
  hints: [Which would you feel about a buzzing fly?, Which might make someone stomp and yell?]
  why: Annoyed is a little upset, and angry is stronger. Furious is the angriest of all.
exercises:
- id: e1
  type: selection
  ask: Which word shows the most fear?
  right: terrified
  wrong:
    uneasy: “Uneasy” means just a little worried.
    nervous: “Nervous” is a mild fear, like the feeling before a test.
  hint: Which would you feel if you met a bear?
  why: “Terrified” means extremely afraid, so it shows the most fear.
- id: e2
  type: dynamic_selection
  ask: Which word shows that the door closed loudly?
  text: The wind ___ the door.
  right: slammed
  wrong:
    shut: “Shut” tells that the door closed, but not how it sounded.
    nudged: A nudge is a gentle push, which would make hardly any noise.
  hint: Picture the door closing each way. Which one makes a bang?
  why: “Slammed” means shut with a loud noise.
- id: e3
  type: ordering
  ask: Put the words in order from least wet to most wet.
  order: [damp, wet, soaked]
  hint: Picture a towel that each word describes. Which one would drip the most?
  why: Damp is slightly wet, and soaked is wet all the way through. Plain “wet” comes in between.
- id: e4
  type: pairing
  ask: Match each person with the word that fits best.
  pairs:
    shares her whole lunch: generous
    says please and thank you: polite
    will not change his mind: stubborn
    asks how everything works: curious
  hint: Think of someone you know who acts that way.
  why: A generous person shares, and a polite one says please. A stubborn person will not change his mind, and a curious one asks questions.
- id: e5
  type: fill_in_the_blank
  ask: Choose the word that fits best.
  fill: The tea was very hot, so I {*sipped|gulped|guzzled} it slowly.
  wrong:
    gulped: “Gulped” means swallowed fast, which does not fit with “slowly.”
    guzzled: “Guzzled” means drank a lot quickly, and hot tea would burn you.
  hint: All three mean “drank.” Which is careful?
  why: To sip is to drink a little at a time.
- id: e6
  type: text_drag_and_sort
  ask: How sure is the speaker?
  groups:
    Sure: [I am certain., I am positive., I know it.]
    Not sure: [I suppose so., I suspect so., I wonder.]
  hint: Could the speaker add “maybe”?
  why: “Certain,” “positive” and “know” leave no doubt. “Suppose,” “suspect” and “wonder” show that the speaker could be wrong.
- id: e7
  type: dynamic_selection
  ask: Which word fits best?
  text: With no proof yet, the detective only ___ that the cook took it.
  right: suspected
  wrong:
    knew: “Knew” means being sure, and he cannot be sure without proof.
    proved: He cannot have proved it, because he has no proof yet.
  hint: The words “no proof yet” are the clue. How sure can the detective be?
  why: To suspect is to think that something may be true. With no proof, the detective only **suspected** it.
- id: e8
  type: selection
  ask: Which sentence makes the storm sound most exciting?
  right: Thunder boomed, and rain hammered the roof.
  wrong:
    There was thunder, and it rained a lot.: “There was” and “a lot” are plain words that do not help you hear the storm.
    The weather was bad for a while.: This gives no sounds or pictures.
  hint: Look for verbs that you can hear.
  why: “Boomed” and “hammered” make the reader hear the storm.
- id: e9
  type: ordering
  ask: Put these in order from least sure to most sure.
  order: [I wonder if it is a fox., I believe it is a fox., I know it is a fox.]
  hint: Which is just a question in your mind?
  why: Wondering is asking, believing is fairly sure, and knowing is certain.
- id: e10
  type: text_drag_drop
  ask: Put the best verb in each gap.
  fill: With a smile, I {*glanced} at the clock for half a second. Then I {*stared} happily at the painting for ten minutes.
  wrong:
    glared: This is an angry look, and nobody is angry.
  hint: Notice how long each look lasts.
  why: A glance is a quick look, so **glanced** fits half a second. A stare is a long look, so **stared** fits ten minutes.
- id: e11
  type: multi_selection
  ask: Choose the three things that are **fragile**.
  right: [a soap bubble, an eggshell, a thin glass vase]
  wrong:
    a rubber ball: This bounces and does not break.
    a wool sock: This is soft, but it does not break.
  hint: Movers write “fragile” on boxes that must not be dropped.
  why: Fragile things break easily, as a bubble, an eggshell and thin glass do.
- id: e12
  type: clickable_text
  ask: Choose the word that shows that Pat is unhappy.
  pick: “I will do it,” Pat {*grumbled}, picking up the rake.
  hint: Find the word used in place of “said.”
  why: “Grumbled” means complained in a low voice.
- id: e13
  type: dynamic_selection
  ask: You want readers to like the cabin. Which word is best?
  text: We stayed in a ___ cabin.
  right: cozy
  wrong:
    cramped: “Cramped” makes the cabin sound too tight to be comfortable.
    puny: “Puny” makes the cabin sound weak and too small.
  hint: All three suggest “small.” Which feels good?
  why: “Cozy” means small, warm and comfortable.
- id: e14
  type: selection
  text: Zed **heard** that the fair was canceled. Ivy **confirmed** it.
  ask: What do the bold words show?
  right: Ivy checked and made sure.
  wrong:
    Zed was more certain than Ivy.: Hearing something does not make it certain.
    Ivy doubted the news.: Someone who has confirmed the news has no doubt about it.
  hint: Which word could describe a rumor?
  why: To confirm something is to make sure that it is true. Zed only heard the news, but Ivy checked it.
