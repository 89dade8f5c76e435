id: g1-words-pictures
name: Learn from words and pictures
strand: reading
chapter: Finding Facts
order: 16
standards: [RI.1.6, RI.1.7, RI.1.4]
demo:
  - tell: Some facts come from the **words**. Listen.
    show: Flamingos wade, or walk in water.
    picture: <flamingo>
  - tell: Other facts come from the **picture**. Look closely.
    picture: <flamingo>
    reveal:
      What color is the bird? How do you know?: It is pink. Only the picture tells us that.
  - tell: When you meet a new word, ask what it means. The words near it can help.
    show: Flamingos **wade**, or walk in water.
    reveal:
      What does “wade” mean?: Walk in water.
assisted:
  - id: a1
    type: selection
    ask: What do you learn only from the picture?
    text: Zebras eat grass. They live in herds.
    picture: <zebra>
    right: They have black stripes.
    wrong:
      They eat grass.: The words tell that.
      They live in herds.: The words tell that, and the picture shows just one zebra.
    hints:
      - Listen to the words. Then look at the zebra.
      - What can you see that you did not hear?
    why: Only the picture shows the **stripes**.
  - id: a2
    type: selection
    passage: g1-popcorn
    ask: What is a kernel?
    right: a seed
    wrong:
      a shell: A kernel has a shell, but that is just its outside.
      a plant: Kernels grow on a plant. They are only a small part of it.
    hints:
      - The text tells what this word means.
      - Listen for “A kernel is.”
    why: The text says, “A kernel is a corn **seed**.”
exercises:
  - id: e1
    type: selection
    ask: Which picture goes with the words?
    text: This animal carries a hard shell on its back.
    right: <snail>
    wrong:
      <worm>: A worm is soft all over.
      <frog>: A frog has no shell.
    hint: Look at each animal’s back.
    why: The **snail** has a shell on its back.
  - id: e2
    type: selection
    passage: g1-big-machines
    figure: digger
    ask: Look at the digger. What color is it?
    right: <yellow-circle:yellow>
    wrong:
      <red-circle:red>: No part of it is red.
      <green-circle:green>: No part of it is green.
    hint: The words do not say. Look at its long arm.
    why: The picture shows a **yellow** digger. The words do not tell its color.
  - id: e3
    type: selection
    figure: digger
    ask: Look at the labels. What is at the end of the arm, ready to scoop?
    right: bucket
    wrong:
      tracks: Those are under the digger.
      cab: That is where the driver sits.
    hint: Follow the arm with your finger, away from the window.
    why: The label at the end of the arm says **bucket**.
  - id: e4
    type: selection
    passage: g1-penguin-parents
    ask: What does “huddle” mean?
    right: stand close together
    wrong:
      slide on the ice: The fathers do not slide in this text.
      flap hard: The text does not tell about flapping.
    hint: Listen to the words right after “huddle.”
    why: The text tells the meaning right after the word. The fathers “huddle, or **stand close together**.”
  - id: e5
    type: selection
    ask: What do you learn only from the words?
    text: A ladybug sleeps all winter.
    picture: <lady-beetle:ladybug>
    right: when it sleeps
    wrong:
      what color it is: You see that in the picture.
      that it has spots: You see the spots in the picture. The words do not name them.
    hint: Close your eyes and listen. What do you learn that a picture of the bug does not show?
    why: Only the words tell **when it sleeps**.
  - id: e6
    type: dynamic_selection
    passage: g1-big-machines
    ask: Which word means the same as “hauls”?
    text: A dump truck ___ the dirt.
    right: carries
    wrong:
      dumps: The truck does that later. The text gives a different meaning.
      scoops: The digger is the one that scoops.
    hint: Listen to the words right after “hauls.”
    why: The text says “hauls, or **carries**.” The word after “or” tells the meaning.
  - id: e7
    type: selection
    passage: g1-tadpoles
    figure: tadpole
    ask: What does the tadpole picture show that the words do not tell?
    right: Its body is round.
    wrong:
      Its body is brown.: The words say, “A brown tadpole hatches.”
      It is near some rocks.: The words say that it eats near the rocks.
    hint: Listen to page two. Then look at the tadpole.
    why: Only the picture shows that its body is **round**.
  - id: e8
    type: selection
    passage: g1-how-mail-travels
    ask: What does an address tell?
    right: where someone lives
    wrong:
      what it costs: The stamp is what pays for the trip.
      what day it is: A date tells what day it is. An address has a different job.
    hint: Listen for “The address tells.”
    why: An address tells **where someone lives**.
  - id: e9
    type: text_drag_and_sort
    ask: Where do you learn each fact? Sort the cards.
    text: Giraffes live in Africa. They sleep very little.
    picture: <giraffe>
    groups:
      Words: [live in Africa, sleep very little]
      Picture: [long neck, spots]
    hint: Did you hear it, or did you see it?
    why: The words tell about home and sleep. The picture shows the neck and spots.
  - id: e10
    type: selection
    passage: g1-how-mail-travels
    ask: Which one is in the words but not in the pictures at the top?
    right: a truck
    wrong:
      a ship: You can see one in the pictures.
      a mailbox: One of the pictures shows that.
    hint: Name each picture at the top.
    why: The words tell about **a truck**, but no picture shows it.
  - id: e11
    type: selection
    passage: g1-shadows
    ask: Your body “blocks” the light. What does “blocks” mean here?
    right: stops
    wrong:
      makes: Your body does not shine.
      stacks: This is not about toy blocks.
    hint: Listen to the first sentence. What happens to light when it gets to you?
    why: Light cannot go through you, so your body **stops** it.
  - id: e12
    type: selection
    passage: g1-popcorn
    ask: The shell “bursts.” What does it do?
    right: breaks open
    wrong:
      turns dark brown: The text does not tell about its color.
      dries up: The corn is dried long before it pops.
    hint: Listen to what happens just after it bursts.
    why: The inside puffs out, so the shell **breaks open**.
  - id: e13
    type: clickable_text
    ask: Tap the word that tells what a burrow is.
    pick: A {rabbit} {sleeps} in a burrow, a {*hole} that it digs.
    picture: <rabbit>
    wrong:
      rabbit: The rabbit is who lives there.
      sleeps: That is what the rabbit does there.
    hint: Listen just after the word “burrow.”
    why: A burrow is a **hole** that an animal digs.
  - id: e14
    passage: g1-big-machines
    figure: digger
    parts:
      - type: selection
        ask: What do both the words and the digger picture tell?
        right: It has tracks.
        wrong:
          It has a window.: Only the picture shows that.
          It is loud.: Neither one tells that.
      - type: selection
        ask: What do only the words tell?
        right: why it will not sink
        wrong:
          where the cab is: A label shows that.
          how its arm bends: The picture shows that.
    hint: Listen to the part called Digging. Then check the labels.
    why: Both tell about **tracks**, but only the words tell **why** a digger needs them.
