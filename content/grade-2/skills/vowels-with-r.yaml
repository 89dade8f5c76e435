id: g2-vowels-with-r
name: Read and spell ar, or, er, ir and ur
strand: language
chapter: Vowel Power
order: 4
standards:
  - RF.2.3.b
  - RF.2.3.e
  - L.2.2.d
demo:
  - tell: An **r** changes the vowel before it.
    show: |-
      cat → cart
      spot → sport
  - tell: '**Er**, **ir** and **ur** all say [[er]].'
    show: her, bird, turn
  - tell: They sound alike, so remember how each word looks.
    show: girl or gurl
    reveal:
      Which is right?: Girl.
assisted:
  - id: a1
    picture: <star>
    type: text_drag_drop_small
    ask: Finish the word.
    fill: st{*ar}
    wrong:
      or: That is the sound in for.
      ir: That spells stir.
    hints:
      - Say the picture’s name.
      - It rhymes with car.
    why: Star has ar.
  - id: a2
    silent:
      - options
    picture: <horse>
    type: selection
    ask: Which word names the picture?
    right: horse
    wrong:
      house: That has no r.
      harsh: That has ar.
    hints:
      - Say its name.
      - Listen for the sound in for.
    why: Horse has or.
exercises:
  - id: e1
    picture: <ear-of-corn>
    type: text_drag_drop_small
    ask: Finish the word.
    fill: c{*or}n
    wrong:
      ar: That is the sound in far.
      ur: That is the sound in fur.
    hint: It rhymes with horn.
    why: Corn has or.
  - id: e2
    silent:
      - options
    picture: <shark>
    type: selection
    ask: Which word names the picture?
    right: shark
    wrong:
      shack: That has no r.
      short: That has or.
    hint: It rhymes with dark.
    why: Shark has ar.
  - id: e3
    silent:
      - options
    type: text_drag_and_sort
    ask: Sort by sound.
    groups:
      Like car:
        - farm
        - yard
      Like for:
        - storm
        - fork
      Like her:
        - dirt
        - curl
    hint: Say each word.
    why: Farm and yard have ar. Storm and fork have or. Dirt and curl sound like her.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the right spelling.
    fill: A {*bird|berd|burd} sang.
    wrong:
      berd: Er is the wrong pair here.
      burd: Ur is the wrong pair here.
    hint: It is spelled like third.
    why: Bird has ir.
  - id: e5
    silent:
      - options
    type: clickable_text
    ask: Tap the word with the vowel sound in **her**.
    pick: My arm and foot {*hurt}.
    hint: It may not use e.
    why: Ur in hurt sounds like er.
  - id: e6
    silent:
      - options
    type: pairing
    ask: Match the rhymes.
    pairs:
      fern: burn
      shirt: hurt
      more: door
      park: bark
    hint: Rhymes can look different.
    why: Each pair ends with the same sound.
  - id: e7
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: The cows sleep in the {*barn|born|burn}.
    wrong:
      born: That is how life starts.
      burn: Fire does that.
    hint: Read each vowel with r.
    why: A barn is a farm building.
  - id: e8
    type: text_drag_drop_small
    ask: Finish the word.
    fill: Red and blue make p{*ur}ple.
    wrong:
      er: It sounds right but looks wrong.
      ir: Try another vowel.
    hint: It is spelled like turtle.
    why: Purple has ur.
  - id: e9
    type: vocabulary_unscrambling
    ask: Build the word.
    say: first. I was first in line. first.
    word: first
    hint: The vowel comes before r.
    why: First has ir.
  - id: e10
    type: clickable_text
    ask: Tap the misspelled word.
    pick: Her {*sistur} wore a short skirt.
    hint: Check the word endings.
    why: Sister ends in er.
  - id: e11
    type: vocabulary_spelling
    ask: Type the word you hear.
    say: north. Geese fly north in spring. north.
    word: north
    hint: Listen for the sound in for.
    why: North has or and th.
  - id: e12
    silent:
      - options
    type: multi_selection
    ask: Choose three words with the same vowel sound.
    right:
      - clerk
      - twirl
      - surf
    wrong:
      sharp: It has ar.
      sport: It has or.
    hint: Three spellings share a sound.
    why: Er, ir and ur sound alike.
  - id: e13
    type: vocabulary_spelling
    ask: Type the word you hear.
    say: turn. It is my turn. turn.
    word: turn
    hint: It is spelled like burn.
    why: Turn has ur.
  - id: e14
    silent:
      - options
    type: selection
    ask: In which word does **or** sound like **er**?
    right: world
    wrong:
      torn: It sounds like for.
      porch: It has the usual or.
    hint: A w can change the sound.
    why: Or in world says [[er]].
allow: [gurl, sistur]
