id: g4-roots-affixes
name: Use Greek and Latin word parts
strand: language
chapter: Verbs and Tricky Words
order: 15
standards: [L.4.4.b]
demo:
  - tell: Many English words are built from Greek and Latin parts. Learn one part, and you unlock many words.
    show: |
      **tele** far · **phon** sound · **photo** light
      **graph** write · **auto** self · **meter** measure
      **port** carry · **spect** look · **aud** hear
  - tell: Some parts are numbers.
    show: '**uni**cycle (one wheel), **bi**cycle (two), **tri**cycle (three)'
    picture: <bicycle>
  - tell: Split a new word, find the meaning of each part, and put the meanings together.
    show: auto + graph
    reveal:
      What is an autograph?: “Self” plus “write” is a name you write yourself.
assisted:
  - id: a1
    type: selection
    ask: What does **tele** mean in “telescope” and “telephone”?
    picture: <telescope> <telephone>
    right: far
    wrong:
      sound: A telescope has no sound.
      look: You do not look through a telephone.
    hints:
      - The meaning must fit both tools.
      - Where are the stars, and where is the person you call?
    why: One lets you see far, and one lets you talk far.
  - id: a2
    type: text_drag_drop_small
    ask: Build the word for a stand with three legs.
    fill: '{*tri}pod'
    wrong:
      bi: That means two.
      uni: That means one.
    hints:
      - “Pod” means foot.
      - Think of a shape with three sides.
    why: “Tri” means three, so it is a tripod.
exercises:
  - id: e1
    type: multi_media_drag_drop
    ask: Sort by the meaning of the word part.
    groups:
      Has a part meaning “sound”: [<saxophone> saxophone, <microphone> microphone]
      Has a part meaning “look”: [<microscope> microscope, <telescope> telescope]
    hint: Look at how each word ends.
    why: “Phone” means sound, and “scope” means look.
  - id: e2
    type: pairing
    ask: Match each part with its meaning.
    pairs:
      photo: light
      graph: write
      port: carry
      meter: measure
    hint: Think of a word you know with each part.
    why: A photograph is written with light, a porter carries, and a thermometer measures.
  - id: e3
    type: clickable_text
    ask: Choose the word with a part that means “one.”
    pick: Every player under ten gets the same {*uniform}.
    hint: Think of a horse with one horn.
    why: “Uniform” means one form for everyone.
  - id: e4
    type: selection
    text: Amir is **bilingual**.
    ask: What can Amir do?
    right: speak two languages
    wrong:
      speak three languages: That would start with “tri.”
      speak without a sound: No part means “without.”
    hint: How many wheels does a bicycle have?
    why: “Bi” means two.
  - id: e5
    type: text_drag_drop_small
    ask: Build the word for a tool that measures heat.
    fill: thermo{*meter}
    wrong:
      phone: That means sound.
      port: That means carry.
    hint: “Thermo” means heat. Add the tool’s job.
    why: Thermo + meter is “heat measure.”
  - id: e6
    type: dynamic_selection
    ask: Which word fits?
    text: Her whisper was barely ___, so I leaned closer to listen.
    right: audible
    wrong:
      visible: “Vis” means see.
      portable: “Port” means carry.
    hint: Think of what an audience does.
    why: “Aud” means hear.
  - id: e7
    type: selection
    ask: What is an **autobiography**?
    right: a life story written by that person
    wrong:
      a life story written by a friend: That leaves out “auto.”
      a story about the first cars: That leaves out “bio.”
    hint: “Bio” means life. Work out the other two parts.
    why: The parts mean self, life and write.
  - id: e8
    type: text_drag_and_sort
    ask: Sort the words by the meaning of their roots.
    groups:
      Carry: [export, porter]
      Look: [spectacles, inspector]
      Say: [dictate, predict]
    hint: Find the letters that two words share.
    why: “Port” is carry, “spect” is look, and “dict” is say.
  - id: e9
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: The United States {*imports|exports|reports} bananas by bringing them in from other countries.
    wrong:
      exports: “Ex” means out.
      reports: “Re” means back.
    hint: Which way are the bananas carried?
    why: “Im” means in, so to import is to carry in.
  - id: e10
    type: table_with_dropdown
    ask: What number hides in each word?
    columns: [Word, Number]
    choices: [one, two, three]
    rows:
      triathlon: three
      unite: one
      biplane: two
    hint: Read just the first few letters.
    why: Tri is three, uni is one, and bi is two.
  - id: e11
    type: selection
    ask: “Seismo” means shaking. What does a **seismograph** do?
    right: It makes a record of earthquakes.
    wrong:
      It sounds an earthquake alarm.: No part means “sound.”
      It holds buildings still.: No part means “hold.”
    hint: Use the last part of the word.
    why: “Graph” means write, so it writes down the shaking.
  - id: e12
    type: multi_selection
    ask: Choose the three words in which **tri** means three.
    right: [triplets, triangle, trio]
    wrong:
      trickle: A trickle has nothing to do with three.
      trim: These letters are not a prefix here.
    hint: Ask “three what?” for each word.
    why: They mean three babies, three angles and three performers.
  - id: e13
    type: text_drag_drop_small
    ask: Build the name of an old machine that “wrote from far away.”
    fill: '{*tele}{*graph}'
    wrong:
      photo: That means light.
      phone: That means sound.
    hint: Put the part for “far” first.
    why: A telegraph sent written messages a long way.
  - id: e14
    parts:
      - type: selection
        ask: A “phobia” is a fear or dislike. What bothers a person with **photophobia**?
        right: bright light
        wrong:
          loud, sudden noises: That would use “phon.”
          long trips: No part means “far.”
      - type: selection
        ask: Which word has the same root?
        right: photocopy
        wrong:
          phonics: Its root means sound.
          pheasant: It only starts with the same letters.
    hint: Think about what a camera needs to make a picture.
    why: “Photo” means light, as it does in “photocopy.”
allow: [tele, phon, spect, Amir, Thermo, Seismo, photophobia]
