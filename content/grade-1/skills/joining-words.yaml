id: g1-joining-words
name: Use and, but, or, so and because
strand: language
chapter: Super Sentences
order: 26
standards: [L.1.1.g, L.1.6]
demo:
  - tell: Joining words hook ideas together. **And** adds one more. **Or** gives a choice.
    show: |
      I have a cat **and** a dog.
      Is it day **or** night?
  - tell: '**But** shows a surprise or a difference.'
    show: An ant is tiny, **but** it is strong.
    picture: <ant>
  - tell: '**Because** tells why. **So** tells what happens next.'
    show: |
      I ate **because** I was hungry.
      I was hungry, **so** I ate.
    reveal:
      Which word comes right before the reason?: Because.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which word fits?
    text: You may pick just one. Do you want a pear ___ a peach?
    picture: <pear> <peach>
    right: or
    wrong:
      and: That would give you both.
      so: That tells what happens next.
    hints:
      - You cannot have both.
      - Which word gives a choice?
    why: You may pick just one fruit. **Or** gives you that choice.
  - id: a2
    type: dynamic_selection
    ask: Which word fits?
    text: I wear a coat ___ it is cold.
    picture: <coat>
    right: because
    wrong:
      or: “Or” gives a choice, but there is nothing to pick here.
      so: A coat does not make the day cold.
    hints:
      - “It is cold” is a reason.
      - Which word tells why?
    why: '**Because** tells why I wear a coat.'
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which word fits?
    text: A zebra is black ___ white.
    picture: <zebra>
    right: and
    wrong:
      or: One zebra has both colors.
      because: White is not a reason.
    hint: Look at its stripes. Does it have both colors?
    why: A zebra has both colors. **And** adds one color to the other.
  - id: e2
    type: clickable_text
    ask: Tap the joining word.
    pick: '{Frogs} hop {*and} {swim}.'
    picture: <frog>
    wrong:
      Frogs: That names the animals.
      swim: That is an action.
    hint: Which word hooks the two actions together?
    why: '**And** joins “hop” to “swim.”'
  - id: e3
    type: text_drag_drop
    ask: Fill the gap.
    picture: <door>
    fill: Is the door open {*or} shut?
    wrong:
      and: A door cannot be both at once.
      so: That tells what happens next.
    hint: A door cannot be both at once. Which word gives a choice?
    why: The door can be only one way. **Or** asks which one it is.
  - id: e4
    type: dynamic_selection
    ask: Which word fits?
    text: A penguin has wings, ___ it cannot fly.
    picture: <penguin>
    right: but
    wrong:
      because: Not flying is not the reason it has wings.
      or: “Or” gives a choice, but both parts are true.
    hint: The second part is a surprise.
    why: Most birds with wings can fly, so this is a surprise. **But** shows a surprise.
  - id: e5
    type: dynamic_selection
    ask: Which word fits?
    text: My hands were dirty, ___ I washed them.
    picture: <soap>
    right: so
    wrong:
      because: Washing did not make them dirty.
      or: “Or” gives a choice, but both things happened.
    hint: The second part tells what happened next.
    why: '**So** tells what I did about my dirty hands.'
  - id: e6
    type: selection
    ask: Finish the sentence.
    text: The snowman melted because ___.
    picture: <snowman-without-snow>
    right: the sun was hot
    wrong:
      he had a carrot nose: A nose does not make snow melt.
      we were sad: That came after he melted.
    hint: You need the reason that snow melts.
    why: After “because” comes the reason, **the sun was hot**.
  - id: e7
    type: fill_in_the_blank
    ask: Pick the word that fits.
    fill: The baby cried {*because|but|or} she was hungry.
    picture: <baby>
    wrong:
      but: It is no surprise when a hungry baby cries.
      or: “Or” gives a choice, but the baby was both hungry and crying.
    hint: The second part tells why.
    why: '**Because** gives the reason she cried.'
  - id: e8
    type: selection
    ask: How many toys does Luis get?
    text: Luis gets a ball or a kite or a drum.
    right: one
    wrong:
      three: He would get three if it said “and.”
      none: He does get to choose.
    hint: Listen to the joining word. Does it add more, or give a choice?
    why: “Or” gives a choice, so Luis gets just **one** toy.
  - id: e9
    type: text_drag_drop
    ask: Fill the gap.
    fill: I looked for my sock, {*but} I did not find it.
    wrong:
      so: Looking does not make a sock stay lost.
      or: “Or” gives a choice, but both parts happened.
    hint: Did it turn out the way I hoped?
    why: '**But** shows that it did not go as I hoped.'
  - id: e10
    type: selection
    ask: Finish the sentence.
    text: Jin loves dogs, but ___.
    right: he is afraid of cats
    wrong:
      he likes pups, too: That is more of the same, so it needs “and.”
      he has three dogs: It is no surprise that someone who loves dogs has three.
    hint: After “but,” something should be different.
    why: “But” shows a difference. Jin loves dogs, but **he is afraid of cats**.
  - id: e11
    type: unscramble_drag_drop
    ask: Build the sentence.
    tiles: We missed the bus, / so / we had / to walk.
    hint: Start with what happened first. “So” comes before what happened next.
    why: “We missed the bus, **so** we had to walk” tells what happened next.
  - id: e12
    type: pairing
    ask: Match each start to its end.
    pairs:
      I drank water because: my mouth was dry.
      It was bedtime, so: I turned off the light.
      Should I sit or: should I stand?
    hint: Say each start, and think what its last word needs.
    why: “Because” needs a reason, “so” needs what happens next, and “or” needs a choice.
  - id: e13
    type: selection
    ask: Which sentence makes sense?
    right: I fell because the floor was wet.
    wrong:
      The floor was wet because I got hurt.: Getting hurt does not make a floor wet.
      I fell or the floor was wet.: These two things are not a choice.
    hint: The reason must come after “because.”
    why: “**I fell because the floor was wet**” makes sense. The reason comes after “because.”
  - id: e14
    type: text_drag_drop
    ask: Fill both gaps.
    picture: <potted-plant>
    fill: The plant drooped {*because} it was dry, {*so} I watered it.
    wrong:
      or: There is no choice in this sentence.
    hint: One gap tells why. One tells what I did next.
    why: It drooped **because** it was dry, **so** I watered it.
