id: g5-roots
name: Unlock words with Greek and Latin roots
strand: language
chapter: Word Lab
order: 18
standards: [L.5.4.b]
demo:
  - tell: A **root** carries a word’s core meaning. These four come from Latin.
    show: '**spect** look · **struct** build · **dict** say · **rupt** break'
  - tell: These three come from Greek.
    show: '**bio** life · **geo** earth · **therm** heat'
  - tell: Split a new word into parts. Then check your idea against the sentence.
    show: Iceland uses **geothermal** energy.
    reveal:
      What does it mean?: Geo (earth) + therm (heat) means heat from inside the earth.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: What does a **biologist** study?
    right: living things
    wrong:
      rock layers: Earth is “geo.”
      old buildings: Build is “struct.”
    hints:
      - The ending means a person who studies.
      - The same root begins “biography,” the story of a person’s years.
    why: “Bio” means life.
  - id: a2
    type: text_drag_drop_small
    ask: Add the root to make a word meaning “look at closely.”
    fill: The dentist will in{*spect} each tooth.
    wrong:
      struct: This means build.
      dict: This means say.
    hints:
      - The key word in the meaning is “look.”
      - Think of an old word for eyeglasses.
    why: To **inspect** is to look into something.
exercises:
  - id: e1
    type: pairing
    ask: Match each root with its meaning.
    pairs:
      rupt: break
      dict: say
      therm: heat
      struct: build
    hint: Think of erupt, dictionary, thermometer and construct.
    why: “Rupt” is break, “dict” is say, “therm” is heat, and “struct” is build.
  - id: e2
    type: clickable_text
    ask: Choose the word whose root means “earth.”
    pick: Our {*geography} teacher showed us a photograph of a biologist.
    hint: Look at the beginnings of the long words.
    why: “Geography” contains “geo” and means describing the earth.
  - id: e3
    type: vocabulary_selection
    ask: What are **thermal** socks made to do?
    right: hold in warmth
    wrong:
      keep out rain: The root is not about water.
      stay up: The root is not about position.
    hint: What does a thermometer measure?
    why: “Therm” means heat.
  - id: e4
    type: text_drag_drop_small
    ask: Add the root to make a word meaning “say beforehand.”
    fill: Can anyone pre{*dict} the ending?
    wrong:
      rupt: This means break.
      spect: This means look.
    hint: “Pre” supplies “before.” What is left?
    why: To **predict** is to say what will happen before it does.
  - id: e5
    type: text_drag_and_sort
    ask: Sort the words by the meaning of their roots.
    groups:
      look: [spectator, inspector]
      break: [eruption, interrupt]
      build: [structure, construction]
    hint: The root may be at the start, middle or end.
    why: “Spect” means look, “rupt” means break, and “struct” means build.
  - id: e6
    type: vocabulary_selection
    ask: What is **diction**?
    text: The actor’s diction impressed the director.
    right: way of speaking words
    wrong:
      way of moving: The root is not about motion.
      way of dressing: The root is not about clothes.
    hint: Use the first four letters.
    why: “Dict” means say, so diction is how someone says words.
  - id: e7
    type: dynamic_selection
    ask: Which word means “build again”?
    text: After the flood, the town had to ___ its bridge.
    right: reconstruct
    wrong:
      respect: Its root means look.
      disrupt: Its root means break.
    hint: You need a prefix for “again” and the right root.
    why: “Re” means again, and “struct” means build.
  - id: e8
    type: selection
    ask: What idea do **bankrupt**, **erupt** and **disrupt** share?
    right: something breaking
    wrong:
      something burning: Only a volcano is hot.
      something growing: A bankrupt business does not grow.
    hint: Find the letters in all three.
    why: All contain “rupt,” meaning break.
  - id: e9
    type: vocabulary_unscrambling
    ask: Build the word for the study of the earth and its rocks.
    word: geology
    hint: Begin with the root for earth.
    why: “Geo” (earth) and “logy” (study) make **geology**.
  - id: e10
    type: vocabulary_selection
    ask: “Contra” means against. What does **contradict** mean?
    right: say the opposite of
    wrong:
      build a wall against: Build is a different root.
      look away from: Look is a different root.
    hint: Add the meaning of the root to “against.”
    why: To contradict is to speak against what was said.
  - id: e11
    type: fill_in_the_blank
    ask: Type the missing root.
    fill: A device that controls a room’s heat is a {=therm}ostat.
    hint: The same root starts the tool that checks for a fever.
    why: A **thermostat** keeps the heat steady.
  - id: e12
    type: vocabulary_selection
    ask: “Retro” means back. What does **in retrospect** mean?
    right: when looking at the past
    wrong:
      when answering back: That would need the root for say.
      when breaking a habit: That would need the root for break.
    hint: Split the word after “retro.”
    why: “Retro” and “spect” together mean looking back.
  - id: e13
    type: selection
    ask: “Hypo” means under. Who is at risk of **hypothermia**?
    right: a hiker who falls into an icy stream
    wrong:
      a runner racing in the desert sun: “Under” suggests too little, not too much.
      a singer with a sore throat: The root is not about the voice.
    hint: The person has too little of something.
    why: Hypothermia means body heat that is under the safe level.
  - id: e14
    type: pairing
    ask: Use the roots to match these rare words.
    pairs:
      biosphere: all the places where life exists
      edict: an order announced by a ruler
      specter: a ghostly sight
      geode: a hollow stone from the ground
    hint: Find the root in each word, and look for its idea in a meaning.
    why: “Bio” points to life, “dict” to announcing, “spect” to sight, and “geo” to the ground.
allow: [spect, struct, rupt, Rupt, Spect]
