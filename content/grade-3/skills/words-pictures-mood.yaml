id: g3-words-pictures-mood
name: See how words and pictures set a mood
strand: reading
chapter: Read Side by Side
order: 28
standards: [ RL.3.4, RL.3.7 ]
demo:
  - tell: The **mood** is the feeling that a story gives you. Authors build it with words.
    show: The gate **creaked**. Long **shadows crept** across the yard.
    reveal:
      What is the mood?: It is spooky.
  - tell: Some words do not mean just what they say. Picture them, and ask what is really happening.
    show: The trees **clawed** at the roof.
    reveal:
      What is really happening?: Branches are scraping the roof. “Clawed” makes it feel scary.
  - tell: Pictures set a mood too. Notice the colors, the light and the faces.
    picture: <sun-with-face> <sunflower> <butterfly>
    reveal:
      What mood do these give?: Bright colors and a smile feel cheerful.
assisted:
  - id: a1
    type: selection
    passage: g3-books-up-the-mountain
    ask: In Chapter 2, what do the words about the sky mean?
    right: The clouds hung low.
    wrong:
      The sun was going down.: It is still day. The children have time to visit every house.
      A storm was roaring.: The pines stand silent, so no storm is blowing.
    hints:
      - Find the word that tells what the sky did.
      - Picture a wet blanket on a line doing the same thing.
    why: “The sky sagged” means that heavy clouds drooped low. It makes the walk feel gloomy.
  - id: a2
    type: selection
    picture: <balloon> <party-popper> <partying-face>
    text: Dara opened the door.
    ask: What mood do the pictures add to this sentence?
    right: joyful
    wrong:
      peaceful: Party poppers and horns are noisy, not peaceful.
      gloomy: Bright colors and a party face do not feel gloomy.
    hints: [ Name the things in the pictures., How do people feel when those are around? ]
    why: The party pictures make opening the door a joyful moment.
exercises:
  - id: e1
    type: selection
    picture: <cloud-with-rain> <wilted-flower> <pensive-face>
    text: It was Leo’s last day in the old house.
    ask: What mood do the pictures give?
    right: sad
    wrong:
      angry: The face is not scowling.
      excited: Nothing here looks lively.
    hint: Look at the face and the flower.
    why: Rain, a drooping flower and a downcast face feel sad.
  - id: e2
    type: selection
    passage: g3-the-midnight-bell
    ask: What is the mood of the first paragraph?
    right: spooky
    wrong:
      peaceful: A groaning house does not feel calm.
      silly: Nothing in this paragraph is a joke.
    hint: Think about the time, the weather, and the sounds.
    why: Midnight, a gray face of fog, and a groaning house all feel spooky.
  - id: e3
    type: selection
    passage: g3-tiger-goes-fishing
    ask: What do the words about Rabbit’s heart tell you when she is caught?
    right: She is angry.
    wrong:
      She is frightened.: Her thoughts are hot, not cold with fear.
      She is hopeful.: A boiling pot is not a picture of hope.
    hint: Think about a boiling pot and what she calls Tiger.
    why: Her heart is “a boiling pot,” and she thinks he is a bully.
  - id: e4
    type: clickable_text
    ask: Choose the two words that make the mood calm.
    pick: A {*gentle} {wind} moved the {boat} across the {*quiet} {lake}.
    wrong:
      wind: A wind could be wild or calm.
      boat: “Boat” just names a thing. It gives no feeling by itself.
      lake: A lake could be stormy too.
    hint: Look for describing words.
    why: “Gentle” and “quiet” give a calm feeling.
  - id: e5
    type: selection
    figure: porch-storm
    text: After hours in the snow, we saw the cabin.
    ask: Which part of the picture makes the cabin seem welcoming?
    right: the glowing yellow window
    wrong:
      the tall gray pine trees: Gray trees look cold.
      the dark sky: The sky makes the night look lonely.
    hint: Find the warmest color.
    why: The yellow light promises warmth inside.
  - id: e6
    type: selection
    passage: g3-night-ferry
    ask: What is the “string of beads” in stanza 2?
    right: lights along a bridge
    wrong:
      lights along a dock: The dock does not come until stanza 4, in the morning.
      lights along a street: Stanza 2 does not mention a street.
    hint: What “becomes” a string of beads?
    why: The bridge “becomes a string of beads” as its lights slip away.
  - id: e7
    type: multi_media_drag_drop
    ask: An artist is planning two pages. Sort the pictures by the mood they would help set.
    groups:
      Cozy: [ <teddy-bear>, <teapot>, <couch-and-lamp> ]
      Scary: [ <ghost>, <spider-web>, <cloud-with-lightning> ]
    hint: Would each one make you relax or shiver?
    why: A teddy bear, tea and a couch feel cozy. A ghost, a web and lightning feel scary.
  - id: e8
    type: selection
    passage: g3-the-midnight-bell
    ask: How does Ida feel when she first sees the prints in the flour?
    right: proud
    wrong:
      puzzled: She does not frown or ask a question.
      let down: Someone who is let down does not grin.
    hint: Look at how Ida stands and what she says.
    why: She stands tall, grins, and says, “My trap worked!”
  - id: e9
    type: selection
    passage: g3-tiger-and-persimmon
    ask: What does the puff of air in the last page’s picture help show?
    right: how fast Tiger runs
    wrong:
      how cold the winter night is: The night is cold, but that page does not tell about the cold. Match the puff to what happens there.
      how the fruit is dried: That page does not tell about drying.
    hint: Read what Tiger does when the thief lands on him.
    why: The puff shows speed, as Tiger dashes out of the barn.
  - id: e10
    type: selection
    passage: g3-books-up-the-mountain
    ask: Which words from Chapter 2 match one of its pictures?
    right: “the dripping pines”
    wrong:
      “my dragon book”: No book is pictured on that page.
      “we found the bus”: The bus is pictured in Chapter 1.
    hint: Turn to Chapter 2, and look at the pictures above it.
    why: The rain cloud matches “the dripping pines.” Both make the chapter feel gloomy.
  - id: e11
    type: pairing
    passage: g3-night-ferry
    ask: Match the poet’s words with what they mean.
    pairs:
      The wind has teeth.: It is bitterly cold.
      The waves are ink.: It is very dark.
      The slow waves rock the cradle.: It is soothing.
    hint: Think about how each thing looks or feels.
    why: Cold wind bites, ink is black, and a cradle soothes.
  - id: e12
    type: selection
    passage: g3-how-river-got-her-bends
    ask: What does the word “rich” tell about River in the last stanza?
    right: She has many fish.
    wrong:
      She has many friends.: The last stanza does not tell about friends.
      She has many stories.: River tells no stories in the poem.
    hint: Read the line after the word “rich.”
    why: She is “rich with trout,” and trout are fish.
  - id: e13
    type: selection
    figure: porch-storm
    ask: The artist wants the cabin to seem empty and lonely. Which change would help most?
    right: Make the window dark.
    wrong:
      Add more smoke to the chimney.: Smoke shows that someone is home.
      Put a snowman by the wall.: A snowman would look playful, as if children lived there.
    hint: What tells you now that someone is inside?
    why: Without its warm light, the cabin would look deserted.
  - id: e14
    passage: g3-night-ferry
    parts:
      - type: selection
        ask: How does the mood change from stanza 3 to stanza 4?
        right: from cozy to lively
        wrong:
          from uneasy to cozy: That change comes earlier, from stanza 2 to stanza 3.
          from lively to uneasy: The speaker has nothing to worry about in stanza 4.
      - type: selection
        ask: Which words help set the mood of stanza 4?
        right: “dancing on the dock”
        wrong:
          “tucks me in, half curled”: These words are in stanza 3.
          “nothing left but night”: These words are in stanza 2.
    hint: Compare what the speaker is doing in the two stanzas.
    why: Being tucked into a woolly coat feels cozy. Gulls, a pink sky and dancing feel lively.
allow: [ Dara ]
