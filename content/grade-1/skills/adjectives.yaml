id: g1-adjectives
name: Use describing words with a, an and this
strand: language
chapter: Words with Jobs
order: 22
standards: [L.1.1.f, L.1.1.h]
demo:
  - tell: An **adjective** is a describing word. It tells what something is like.
    show: a **red**, **crunchy** apple
    picture: <red-apple>
  - tell: Use **an** before a vowel sound. Use **a** before other sounds.
    show: '**an** egg, **a** hen'
    picture: <egg> <chicken>
    reveal:
      Which one goes before “owl”?: An owl.
  - tell: '**This** and **that** point to one thing. **These** and **those** point to more. “This” and “these” are for things close to you.'
    show: |
      **this** shoe, **these** shoes
      **that** star, **those** stars
assisted:
  - id: a1
    type: clickable_text
    ask: Tap the describing word.
    pick: I {pet} the {*soft} {rabbit}.
    picture: <rabbit>
    wrong:
      pet: That is what I do.
      rabbit: That names the animal.
    hints:
      - A describing word tells what something is like.
      - How does the rabbit feel to touch?
    why: '**Soft** tells what the rabbit is like, so it is the describing word.'
  - id: a2
    type: selection
    ask: Which one goes with **an**?
    right: <elephant>
    wrong:
      <monkey>: “Monkey” starts with [[m]], which is not a vowel sound.
      <lion>: “Lion” starts with [[l]], which is not a vowel sound.
    hints:
      - “An” goes before a vowel sound.
      - Say the first sound of each animal.
    why: We say **an elephant**, because [[eh]] is a vowel sound.
exercises:
  - id: e1
    type: selection
    ask: Which word describes the ice?
    picture: <ice>
    right: cold
    wrong:
      fluffy: Fluffy is a describing word, but ice is hard and smooth.
      melt: That is what ice does, not what it is like.
    hint: Pretend to hold an ice cube. Which word tells how it feels?
    why: '**Cold** tells what ice is like.'
  - id: e2
    type: selection
    ask: Which one is long and green?
    right: <cucumber>
    wrong:
      <green-apple:apple>: It is green, but it is round.
      <carrot>: It is long, but it is orange.
    hint: Check each picture two ways. Is it long? Is it green?
    why: A **cucumber** is long and green.
  - id: e3
    type: dynamic_selection
    ask: Which word fits?
    text: I see ___ octopus.
    picture: <octopus>
    right: an
    wrong:
      a: “Octopus” starts with a vowel sound.
      these: “These” is for more than one, but there is just one octopus.
    hint: Listen to the first sound in “octopus.”
    why: Use **an** before the vowel sound [[aa]].
  - id: e4
    type: clickable_text
    ask: Tap the describing word.
    pick: A {*noisy} {truck} {went} by.
    picture: <delivery-truck>
    wrong:
      truck: “Truck” names the thing. It does not tell what it is like.
      went: “Went” tells what the truck did.
    hint: What kind of truck was it?
    why: '**Noisy** tells what kind of truck it is, so it is the describing word.'
  - id: e5
    type: pairing
    ask: Match each picture to the word that describes it.
    pairs:
      <lemon>: sour
      <cactus>: prickly
      <snail>: slow
    hint: Start with the one you could taste.
    why: A lemon is sour, a cactus is prickly, and a snail is slow.
  - id: e6
    type: dynamic_selection
    ask: Which word fits?
    text: ___ grapes are sweet.
    picture: <grapes>
    right: These
    wrong:
      This: That word points to just one thing.
      An: “An” is for just one thing, but there are many grapes.
    hint: Is there one grape, or more?
    why: There are many grapes. **These** points to more than one.
  - id: e7
    type: multi_media_drag_drop
    ask: Which word goes before each picture?
    groups:
      a: [<banana>, <tiger>]
      an: [<ant>, <umbrella>]
    hint: Does the name start with a vowel sound?
    why: “Ant” and “umbrella” start with vowel sounds, so they take **an**. “Banana” and “tiger” do not, so they take **a**.
  - id: e8
    type: text_drag_drop
    ask: Put in a describing word.
    picture: <elephant>
    fill: The elephant has {*big} ears.
    wrong:
      hear: That is what ears do.
      trunk: That names a body part.
    hint: Which word tells what the ears look like?
    why: '**Big** tells what the ears are like, so it is a describing word.'
  - id: e9
    type: fill_in_the_blank
    ask: Pick the word that fits.
    picture: <bird>
    fill: Look at {*that|those|an} bird way up there!
    wrong:
      those: That word is for more than one.
      an: “Bird” does not start with a vowel sound.
    hint: There is one bird, and it is far away.
    why: '**That** points to one thing far away.'
  - id: e10
    type: multi_selection
    ask: Tap the three describing words.
    right: [tall, sticky, happy]
    wrong:
      window: “Window” names a thing. We cannot say “very window.”
      eat: “Eat” is an action. We cannot say “very eat.”
    hint: Try each word after “very.”
    why: '**Tall**, **sticky** and **happy** tell what something is like.'
  - id: e11
    type: unscramble_drag_drop
    ask: Build the sentence.
    picture: <bus>
    tiles: We rode / a / yellow / bus.
    hint: The describing word goes just before the noun.
    why: In “We rode a **yellow** bus,” the color comes before “bus.”
  - id: e12
    type: dynamic_selection
    ask: Which word fits?
    text: I like these shells in my hand, but not ___ shells far down the beach.
    right: those
    wrong:
      this: That word is for one thing close by.
      that: That word is for just one thing.
    hint: There are many, and they are far away.
    why: '**Those** points to more than one thing far away.'
  - id: e13
    type: selection
    ask: Which sentence is right?
    right: I have an old hat.
    wrong:
      I have an brown hat.: “Brown” does not start with a vowel sound.
      I have a orange hat.: “Orange” starts with a vowel sound.
    hint: Listen to the word right after “a” or “an.”
    why: “Old” starts with a vowel sound, so it is **an old** hat.
  - id: e14
    type: text_drag_drop
    ask: Fill both gaps.
    fill: I packed {*a} sandwich and {*an} apple.
    wrong:
      those: “Those” is for more than one. I packed just one of each food.
    hint: Say the first sound of each food.
    why: Say **a** sandwich, but **an** apple, because “apple” starts with a vowel sound.
