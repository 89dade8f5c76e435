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
      or: The letters or make the sound in “for.” The picture’s name does not have it.
      ir: That spells “stir,” which is what you do with a spoon.
    hints:
      - Say the picture’s name.
      - It rhymes with car.
    why: The word is “star.” The letters ar make the sound in “car.”
  - id: a2
    silent:
      - options
    picture: <horse>
    type: selection
    ask: Which word names the picture?
    right: horse
    wrong:
      house: This word has no r. It names a place to live.
      harsh: This word has ar, which makes the sound in “car.”
    hints:
      - Say its name.
      - Listen for the sound in for.
    why: The picture shows a horse. The letters or make the sound in “for.”
exercises:
  - id: e1
    picture: <ear-of-corn>
    type: text_drag_drop_small
    ask: Finish the word.
    fill: c{*or}n
    wrong:
      ar: The letters ar make the sound in “far.” That makes no word here.
      ur: The letters ur make the sound in “fur.” The picture’s name does not have it.
    hint: Say the picture’s name. Try each pair of letters and listen for a match.
    why: The word is “corn.” The letters or make the sound in “for.”
  - id: e2
    silent:
      - options
    picture: <shark>
    type: selection
    ask: Which word names the picture?
    right: shark
    wrong:
      shack: This word has no r. It rhymes with “back.”
      short: This word has or, which makes the sound in “for.”
    hint: Say the picture’s name. Which letters spell its middle sound?
    why: The picture shows a shark. The letters ar make the sound in “car.”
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
    hint: Read each word out loud. Listen to the vowel with the r.
    why: Farm and yard sound like “car,” and storm and fork sound like “for.” Dirt and curl sound like “her,” because ir and ur say [[er]].
  - id: e4
    type: fill_in_the_blank
    ask: Choose the right spelling.
    fill: A {*bird|berd|burd} sang.
    wrong:
      berd: Er makes the right sound, as in “her,” but this word uses another vowel.
      burd: Ur makes the right sound, as in “fur,” but this word uses another vowel.
    hint: All three sound alike. This word uses the same pair as “third.”
    why: Er, ir and ur all say [[er]]. “Bird” uses ir, like “third” and “girl.”
  - id: e5
    silent:
      - options
    type: clickable_text
    ask: Tap the word with the vowel sound in **her**.
    pick: My arm and foot {*hurt}.
    hint: Read each word and listen for [[er]]. It may not be spelled with e.
    why: “Hurt” has the sound in “her.” The letters ur and er both say [[er]].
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
    hint: Read each word out loud. Rhymes can be spelled in different ways.
    why: Fern rhymes with burn, and shirt with hurt. More rhymes with door, and park with bark.
  - id: e7
    silent:
      - options
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: The cows sleep in the {*barn|born|burn}.
    wrong:
      born: This word rhymes with “corn.” It tells how a baby’s life starts.
      burn: This word rhymes with “turn.” It tells what fire does.
    hint: Sound out each word. Which one names a place for cows?
    why: Cows sleep in a barn. The letters ar make the sound in “car.”
  - id: e8
    type: text_drag_drop_small
    ask: Finish the word.
    fill: Red and blue make p{*ur}ple.
    wrong:
      er: Er makes the right sound, as in “her,” but this word uses another vowel.
      ir: Ir makes the right sound, as in “girl,” but this word uses another vowel.
    hint: All three sound alike. This word uses the same pair as “turtle.”
    why: Er, ir and ur all say [[er]]. “Purple” uses ur, like “turtle.”
  - id: e9
    type: vocabulary_unscrambling
    ask: Build the word.
    say: first. I was first in line. first.
    word: first
    hint: Say the word slowly. In the [[er]] sound, the vowel comes before the r.
    why: The word is “first.” The letters ir spell its [[er]] sound.
  - id: e10
    type: clickable_text
    ask: Tap the misspelled word.
    pick: Her {*sistur} wore a short skirt.
    hint: Find each [[er]] sound. Think how it is spelled at the end of “mother.”
    why: “Sistur” should be “sister.” At the end of a longer word, [[er]] is most often spelled er.
  - id: e11
    type: vocabulary_spelling
    ask: Type the word you hear.
    say: north. Geese fly north in spring. north.
    word: north
    hint: The middle sounds like “for.” Two letters spell the last sound.
    why: The word is “north.” It has or in the middle and th at the end.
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
      sharp: This word has the sound in “car.” No other word here does.
      sport: This word has the sound in “for.” No other word here does.
    hint: Read each word out loud. One sound can be spelled three ways.
    why: Clerk, twirl and surf share a sound. Er, ir and ur all say [[er]].
  - id: e13
    type: vocabulary_spelling
    ask: Type the word you hear.
    say: turn. It is my turn. turn.
    word: turn
    hint: The [[er]] sound has three spellings. This word uses the one in “burn.”
    why: The word is “turn.” It spells [[er]] with ur, like “burn.”
  - id: e14
    silent:
      - options
    type: selection
    ask: In which word does **or** sound like **er**?
    right: world
    wrong:
      torn: This word rhymes with “corn.” Its or has the usual sound.
      porch: This word rhymes with “torch.” Its or has the usual sound.
    hint: Try [[er]] in each word. Which one is a real word that way?
    why: The or in “world” says [[er]]. That often happens after a w, as in “work.”
allow: [gurl, sistur]
