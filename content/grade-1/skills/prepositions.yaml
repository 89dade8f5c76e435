id: g1-prepositions
name: Use words that tell where and when
strand: language
chapter: Super Sentences
order: 27
standards: [L.1.1.i]
demo:
  - tell: Some small words tell **where**. Hold your hand **above** your head. Now put it **behind** your back.
    show: above, below, behind, beside, between
    picture: <raised-hand>
  - tell: Some tell which way. **Toward** means getting closer. **Beyond** means on the far side.
    show: The bee flies **toward** the flower.
    picture: <honeybee> <tulip>
  - tell: Some tell **when**. **During** means while it is going on.
    show: before lunch, during lunch, after lunch
    reveal:
      When do you chew your sandwich?: During lunch.
assisted:
  - id: a1
    type: dynamic_selection
    figure: ball-table
    ask: Look at the picture. Which word fits?
    text: The ball is ___ the table.
    right: under
    wrong:
      above: The ball is not up high.
      on: That is where the cup is.
    hints:
      - Find the red ball.
      - It is on the floor, and the table is over it.
    why: The table top is over the ball, so the ball is **under** the table.
  - id: a2
    type: dynamic_selection
    ask: Which word fits?
    text: I put on my socks ___ I put on my shoes.
    picture: <socks> <running-shoe>
    right: before
    wrong:
      after: Then the socks would be on top of the shoes.
      while: You cannot put both on at the same time.
    hints:
      - Think about getting dressed.
      - You need a word that means “earlier than.”
    why: Socks go on **before** shoes.
exercises:
  - id: e1
    type: selection
    ask: Who is **between** the trees?
    picture: <fox> <evergreen-tree> <deer> <evergreen-tree> <owl>
    right: <deer>
    wrong:
      <fox>: The fox has a tree on just one side.
      <owl>: The owl is at the end of the row.
    hint: Look for a tree on each side.
    why: The **deer** is in the middle, between the trees.
  - id: e2
    type: selection
    figure: ball-table
    ask: What is **beside** the table?
    right: the box
    wrong:
      the cup: That is on top of the table.
      the ball: That is under the table.
    hint: “Beside” means next to.
    why: “Beside” means next to. The **box** is next to the table.
  - id: e3
    type: dynamic_selection
    ask: Which word fits?
    text: The plane flies high ___ our house.
    picture: <airplane> <house>
    right: above
    wrong:
      below: A plane cannot fly under a house.
      inside: A plane would not fit!
    hint: Where do you look to see a plane?
    why: '**Above** means higher than. The plane is higher than our house.'
  - id: e4
    type: text_drag_drop
    ask: Fill the gap.
    picture: <envelope> <postbox>
    fill: Drop the letter {*into} the mailbox.
    wrong:
      during: That tells when, not where.
      between: “Between” needs two things, but there is just one mailbox.
    hint: The letter must end up inside.
    why: '**Into** means to the inside. The letter goes inside the mailbox.'
  - id: e5
    type: clickable_text
    ask: Tap the word that tells where.
    pick: The {mouse} {hid} {*behind} the clock.
    picture: <mouse>
    wrong:
      mouse: That tells who.
      hid: That tells what it did.
    hint: Which word helps you find the mouse?
    why: '**Behind** tells where the mouse hid.'
  - id: e6
    type: dynamic_selection
    ask: Which word fits?
    text: The train goes ___ the tunnel.
    picture: <locomotive>
    right: through
    wrong:
      during: “During” tells when. A tunnel is a place, not a time.
      until: That word is about time.
    hint: It goes in one end and out the other.
    why: '**Through** means in one side and out the other.'
  - id: e7
    type: selection
    ask: What does Ty do first?
    text: Ty reads a book after his bath. Then he goes to bed.
    right: <bathtub:takes a bath>
    wrong:
      <open-book:reads>: He reads after something else.
      <bed:goes to bed>: That is last.
    hint: Listen to the word “after.” Which thing is done before Ty reads?
    why: He reads after his **bath**, so the bath is first.
  - id: e8
    type: fill_in_the_blank
    ask: Pick the word that fits.
    fill: Please do not talk {*during|under|toward} the movie.
    wrong:
      under: “Under” tells where. You need a word that tells when.
      toward: “Toward” tells which way something moves.
    hint: You need a word for while the movie is playing.
    why: '**During** means while it is going on.'
  - id: e9
    type: selection
    ask: A puppy runs **toward** you. What happens?
    picture: <dog>
    right: It gets closer.
    wrong:
      It gets farther off.: That is running away from you.
      It goes in circles.: That is running around you.
    hint: Hold out your hand, and move it toward your nose. What happens?
    why: “Toward” you means it **gets closer**.
  - id: e10
    type: text_drag_and_sort
    ask: Does it tell where or when? Sort the cards.
    groups:
      Where: [under the bed, near the pond]
      When: [after dinner, before sunrise]
    hint: Is it a place or a time?
    why: “Under the bed” and “near the pond” are places, so they tell **where**. “After dinner” and “before sunrise” are times, so they tell **when**.
  - id: e11
    type: unscramble_drag_drop
    ask: Build the sentence.
    tiles: The horse / jumped / over / the fence.
    picture: <horse>
    hint: Tell what the horse did, and then where.
    why: In “The horse jumped **over** the fence,” “over” tells where.
  - id: e12
    type: pairing
    ask: Match the opposites.
    pairs:
      above: below
      before: after
      inside: outside
    hint: Find the two time words first.
    why: The opposites are above and below, before and after, inside and outside.
  - id: e13
    type: selection
    ask: Where is the barn?
    text: The barn is **beyond** the hill.
    right: past the hill
    wrong:
      on the hill: “Beyond” does not mean on top.
      in the hill: “Beyond” does not mean inside.
    hint: The hill hides the barn from you. Where must the barn be?
    why: “Beyond” means **past**, or on the far side.
  - id: e14
    type: text_drag_drop
    ask: Fill both gaps.
    fill: We walked {*across} the bridge and played {*until} bedtime.
    wrong:
      among: That means in the middle of many things.
    hint: One gap tells where. The other tells how long.
    why: '**Across** tells where we walked. **Until** tells when we stopped.'
