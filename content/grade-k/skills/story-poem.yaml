id: gk-story-poem
name: Tell a story from a poem
strand: reading
chapter: Little Readers
order: 28
standards: [RL.K.5]
demo:
- tell: A **story** tells what happens to someone. It sounds like talking.
  show: One day, Bee got lost. A bird led her home.
  picture: <open-book>
- tell: A **poem** has short lines and a beat. It often rhymes. I hear bee and me, so this is a poem.
  show: |
    Buzz, buzz, little **bee**,
    Please do not land on **me**!
  picture: <musical-notes>
- tell: A **fact book** teaches true things.
  show: A bee has six legs.
  picture: <magnifying-glass-tilted-left:magnifying glass>
assisted:
- id: a1
  type: selection
  passage: gk-ducklings
  ask: Listen for a beat. What kind of writing is this?
  right: <musical-notes> poem
  wrong:
    <magnifying-glass-tilted-left:magnifying glass> fact book: Fact books do not bounce along like this.
    <memo> list: A list just names things.
  hints: [Clap along as you listen., Gray and away rhyme. What kind of writing rhymes?]
  why: It has a beat and rhymes, so it is a **poem**.
- id: a2
  type: selection
  passage: gk-red-balloon
  ask: Listen to what happens. What kind of writing is this?
  right: <open-book> story
  wrong:
    <musical-notes> poem: It has no beat or rhymes.
    <magnifying-glass-tilted-left:magnifying glass> fact book: It does not teach facts about balloons.
  hints: [Do you hear any rhymes?, It tells what happens to a boy one day.]
  why: It tells what happens to Kofi, so it is a **story**.
exercises:
- id: e1
  type: selection
  text: |
    Socks on my hands,
    A pot on my head.
    I am the king,
    And I won’t go to bed!
  ask: What did you just hear?
  right: <musical-notes> poem
  wrong:
    <magnifying-glass-tilted-left:magnifying glass> fact book: It does not teach about kings.
    <memo> list: A list just names things. It has no beat.
  hint: Listen to head and bed. What kind of writing has words that end the same?
  why: Short lines and rhymes make it a **poem**.
- id: e2
  type: selection
  passage: gk-cows
  ask: What kind of writing tells about these cows?
  right: <magnifying-glass-tilted-left:magnifying glass> fact book
  wrong:
    <musical-notes> poem: You hear no rhymes.
    <open-book> story: A story is made up. This tells how real cows live.
  hint: Listen to the first part. Is it made up, or does it teach you?
  why: It teaches true things, so it is a **fact book**.
- id: e3
  type: selection
  passage: gk-pancakes
  ask: What kind of writing tells about Rosa?
  right: <open-book> story
  wrong:
    <musical-notes> poem: It has no beat or rhymes.
    <memo> recipe: It does not tell you how to cook.
  hint: It has characters, and something funny happens.
  why: It tells what happens to Rosa and Grandpa. It is a **story**.
- id: e4
  type: dynamic_selection
  passage: gk-snail
  ask: Tap the word that fits.
  text: “Snail on the Step” is a ___.
  right: poem
  wrong:
    play: It has no parts for actors.
    fact book: It does not teach about all snails.
  hint: Listen to the last word in each line. Do you hear words that end the same?
  why: Its lines rhyme and have a beat. It is a **poem**.
- id: e5
  type: selection
  passage: gk-snail
  ask: Poems often rhyme. Which word in this poem rhymes with **bike**?
  right: hike
  wrong:
    trail: Trail rhymes with snail, not with bike.
    bed: Bed starts like bike, but does not end like it.
  hint: Listen to the line after bike.
  why: Bike and **hike** rhyme. They both end with [[ay k]].
- id: e6
  type: selection
  text: One day, Frog lost his boot. He asked Owl for help. They found it in the pond.
  ask: Frog and Owl are in what kind of writing?
  right: <open-book> story
  wrong:
    <magnifying-glass-tilted-left:magnifying glass> fact book: Real frogs do not wear boots.
    <musical-notes> poem: There is no beat or rhyme.
  hint: Someone has a problem, and it gets fixed.
  why: It is a made-up **story** with characters.
- id: e7
  type: selection
  passage: gk-sea-otters
  ask: How can you tell this is a fact book?
  right: It tells true things.
  wrong:
    Its animals talk.: These otters do not talk.
    It has rhymes.: The lines do not rhyme.
  hint: Try each answer. Is that what this otter book does?
  why: This book **tells true things** about real otters. That makes it a fact book.
- id: e8
  type: selection
  ask: Which one sounds like a poem?
  right: Snow, snow, on my toe!
  wrong:
    Snow is made of bits of ice.: That tells a fact and has no rhyme.
    Tim went outside.: That starts a story and has no rhyme.
  hint: Say each one out loud. Which has two words that end the same?
  why: '**Snow** and **toe** rhyme, and the words have a beat.'
- id: e9
  type: selection
  ask: Which one sounds like the start of a storybook?
  right: Once there was a shy dragon.
  wrong:
    Lizards have dry scales.: That is a true fact about lizards. No story is starting.
    Milk, eggs, bread.: That is a list of foods. It has no character.
  hint: Listen for a made-up character.
  why: “**Once there was**” starts many stories.
- id: e10
  type: selection
  passage: gk-blanket-fort
  ask: Ava and Ben each have lines to act out. What is this?
  right: <performing-arts> play
  wrong:
    <musical-notes> poem: Their lines do not rhyme.
    <magnifying-glass-tilted-left:magnifying glass> fact book: It does not teach facts.
  hint: You could do it on a stage.
  why: A **play** has lines for actors to say.
- id: e11
  type: dynamic_selection
  ask: Make it a poem that rhymes.
  text: The moon is bright. It shines all ___.
  right: night
  wrong:
    winter: Winter does not rhyme with bright.
    over: Over does not rhyme with bright.
  hint: Listen for a word that ends like bright.
  why: Bright and **night** rhyme. They both end with [[ay t]].
- id: e12
  type: selection
  passage: gk-ducklings
  ask: How can you tell this is a poem?
  right: Its lines rhyme.
  wrong:
    It tells about animals.: Stories tell about animals, too.
    It has a title.: Fact books have titles, too.
  hint: Listen to row and go at the ends of the lines. What do you notice?
  why: '**Its lines rhyme**, like row and go. Rhymes are a clue that it is a poem.'
- id: e13
  type: selection
  ask: You want to learn what real sharks eat. Which book is best?
  picture: <shark>
  right: Facts About Sharks
  wrong:
    Shark Goes to a Party: That is a made-up story.
    Silly Sea Poems: Those are just for fun.
  hint: You need a book that is true.
  why: A book of **facts** tells about real sharks.
- id: e14
  type: pairing
  ask: Listen to each one. Match it to its kind.
  pairs:
    Pig, pig, dance a jig!: <musical-notes> poem
    One day, Pig went shopping.: <open-book> story
    Pigs have four legs.: <magnifying-glass-tilted-left:magnifying glass> fact
  hint: Find the one that rhymes. Then ask which one is really true.
  why: The poem rhymes, the story is made up, and the fact is true.
