id: g1-characters-settings
name: Describe characters and settings
strand: reading
chapter: Story Friends
order: 7
standards: [RL.1.3, RL.1.7]
demo:
  - tell: A **character** is a person or animal in a story. The **setting** is where and when it happens.
    show: At the beach, Leo helps a crab get back to the sea.
    picture: <boy> <crab> <beach-with-umbrella>
  - tell: The words and the pictures both give clues.
    show: At the **beach**, Leo helps a crab get back to the sea.
    reveal:
      What is the setting?: The beach.
  - tell: What characters do shows what they are like.
    show: Leo **helps** a crab.
    reveal:
      What is Leo like?: He helps, so he is kind.
assisted:
  - id: a1
    type: selection
    passage: g1-stuck-kite
    ask: Where does this story happen?
    right: at a farm
    wrong:
      at a park: Kites fly in parks, but this one is somewhere else.
      at a school: The story does not name a school.
    hints:
      - The setting is often told at the start.
      - Listen for where Omar takes his kite.
    why: Omar takes his kite to a **farm**. That place is the setting.
  - id: a2
    type: selection
    passage: g1-stuck-kite
    ask: What is Mrs. Lee like?
    right: funny
    wrong:
      strict: She does not scold Omar or give him rules.
      forgetful: She does not forget anything.
    hints:
      - Think about what she says.
      - Listen to what she calls the tree.
    why: She winks and jokes about a shoe tree, so she is **funny**.
exercises:
  - id: e1
    type: selection
    passage: g1-big-melon
    ask: Goat and Hen are in this play. Who else is a character?
    right: <cow>
    wrong:
      <pig>: A pig lives on a farm, but not in this play.
      <duck>: No duck talks in this play.
    hint: Listen for who talks just after the melon breaks.
    why: '**Cow** talks in the play, so Cow is a character.'
  - id: e2
    type: selection
    passage: g1-pip-gets-out
    ask: Where does this story happen?
    right: <convenience-store:store>
    wrong:
      <school>: Some pets live in a classroom, but Pip does not.
      <house>: Pip does not live with a family.
    hint: Listen for the words “I live.”
    why: Pip lives in a **store** that sells old things.
  - id: e3
    type: selection
    passage: g1-dragon-hiccups
    ask: What is the weather like when Dot gets a visitor?
    right: <cloud-with-rain:rainy>
    wrong:
      <cloud-with-snow:snowy>: No snow falls in this story.
      <wind-face:windy>: The story does not tell about wind.
    hint: Look at the pictures on page two.
    why: The words and the cloud show that it is **rainy**.
  - id: e4
    type: selection
    ask: Look at the pictures. Where is Kim?
    text: Kim zips up her bed. “Good night!” she says.
    picture: <tent> <evergreen-tree> <crescent-moon>
    right: at a camp
    wrong:
      in her bedroom: A bedroom has no trees in it.
      on a ship: The pictures show no ship or sea.
    hint: What will Kim sleep in?
    why: The tent and the tree show that Kim is **at a camp**.
  - id: e5
    type: selection
    passage: g1-pip-gets-out
    ask: When does Pip get out?
    right: in the morning
    wrong:
      at noon: Pip is found at noon. He gets out before that.
      at night: The story does not tell about the night.
    hint: Listen to the part about the cage door.
    why: Pip gets out **in the morning**. He says, “One morning, my cage door was left open.”
  - id: e6
    type: multi_media_drag_drop
    ask: Is it a character or a setting? Sort the pictures.
    text: A fox and an owl leave their island to visit a castle.
    groups:
      Character: [<fox>, <owl>]
      Setting: [<desert-island:island>, <castle>]
    hint: A character does things. A setting is a place.
    why: The fox and owl are characters. The island and castle are places.
  - id: e7
    type: selection
    passage: g1-wiggly-tooth
    ask: Where is Mina when her tooth comes out?
    right: on the porch
    wrong:
      in the hall: She hops there, but the tooth stays in.
      in the kitchen: They eat, but they sit somewhere else.
    hint: Listen for where she sits with Grandpa.
    why: Mina and Grandpa are sitting **on the porch**.
  - id: e8
    type: selection
    ask: Look at the picture. How does Max feel?
    text: Max opens the door and sees who is there.
    picture: <astonished-face:face with wide eyes and open mouth>
    right: surprised
    wrong:
      sleepy: Sleepy eyes would be closing.
      angry: An angry face would frown.
    hint: Look at his eyes and his mouth.
    why: Wide eyes and an open mouth show that he is **surprised**.
  - id: e9
    type: dynamic_selection
    passage: g1-big-melon
    ask: What is Goat like at the start?
    text: At the start, Goat is ___.
    right: shy
    wrong:
      silly: Goat does not joke or play tricks.
      sleepy: Goat does not yawn or nap.
    hint: Listen to the first thing Goat says.
    why: Goat hides and finds it hard to talk to someone new, so he is **shy**.
  - id: e10
    type: clickable_text
    ask: Tap the word that tells the setting.
    pick: '{Nia} and her {puppy} play in the {*barn}.'
    wrong:
      Nia: Nia is a character, not a place.
      puppy: The puppy is a character, not a place.
    hint: Which word names a place?
    why: The **barn** is the place where they play, so it is the setting.
  - id: e11
    type: selection
    passage: g1-wash-day
    ask: What shows that Theo is kind?
    right: He holds a door.
    wrong:
      He folds towels.: The baby’s mom holds towels, but Theo does not fold them.
      He shares coins.: His coins go in the washer.
    hint: Listen to what Theo does after the clothes are dry.
    why: Theo **holds the door** for the baby and his mom. That is a kind thing to do.
  - id: e12
    type: pairing
    passage: g1-dragon-hiccups
    ask: Match each part of the story to what it is.
    pairs:
      Dot: a character
      the cave: a setting
      the lamp going out: a problem
    hint: Ask who, where, and what goes wrong.
    why: Dot is a character, the cave is a place, and the lamp going out is Fox’s problem.
  - id: e13
    type: selection
    passage: g1-wash-day
    ask: How does Theo feel when it is time to go?
    right: He is hungry.
    wrong:
      He is sleepy.: Theo does not yawn or ask to rest.
      He is sad to go.: Theo does not ask to stay.
    hint: Listen to the last thing Theo says.
    why: Theo’s tummy growls, and he asks for lunch. That shows he is **hungry**.
  - id: e14
    passage: g1-june-swims
    parts:
      - type: selection
        ask: What is June like?
        right: She keeps trying.
        wrong:
          She likes to show off.: June never brags.
          She breaks rules.: June does what her coach says.
      - type: selection
        ask: What shows this?
        right: She coughs, then tries again.
        wrong:
          She stands by the pool.: She has not started yet.
          She hides her face.: That only shows she is afraid.
    hint: Think about what happens on Wednesday.
    why: June **keeps trying**. When water goes up her nose, she **coughs, then tries again**.
