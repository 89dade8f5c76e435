id: g4-long-words
name: Read and spell long words
strand: language
chapter: Verbs and Tricky Words
order: 13
standards: [RF.4.3.a, L.4.2.d]
demo:
  - tell: A long word is just short parts in a row. First peel off any prefix and suffix.
    show: unforgettable → un + **forget** + able
  - tell: Next, break it into **syllables**. Each one has one vowel sound.
    show: un · for · get · ta · ble
    say: unforgettable
  - tell: One syllable is **stressed**, or said most strongly. Weak endings can fool your ear. The sound “cher” is often spelled *-ture*.
    show: ad · **ven** · ture
    say: adventure
    reveal:
      How many syllables are there?: Three, with the stress on the second.
assisted:
  - id: a1
    type: selection
    ask: How many syllables are in **helicopter**?
    picture: <helicopter>
    right: four
    wrong:
      three: You skipped a short vowel sound.
      five: Count vowel sounds, not letters.
    hints:
      - Say the word slowly.
      - Clap once for each vowel sound.
    why: The parts are hel-i-cop-ter.
  - id: a2
    type: clickable_text
    ask: Choose the word with both a prefix and a suffix.
    pick: The broken ladder was {*unusable} yesterday.
    hints:
      - Look for a small base word in the middle of a long one.
      - One word is built on “use.”
    why: “Unusable” is un + use + able.
exercises:
  - id: e1
    type: multi_media_drag_drop
    ask: Sort by the number of syllables.
    groups:
      Two: [<penguin> penguin, <cactus> cactus]
      Three: [<kangaroo> kangaroo, <umbrella> umbrella]
      Four: [<watermelon> watermelon, <avocado> avocado]
    hint: Clap each name.
    why: Penguin and cactus have two, kangaroo and umbrella three, and watermelon and avocado four.
  - id: e2
    type: selection
    say: conversation
    silent: [options]
    ask: Listen. Which word do you hear?
    right: conversation
    wrong:
      conservation: Check the order of the s and v.
      concentration: Check the second syllable.
    hint: Read each word all the way through.
    why: You heard con-ver-sa-tion.
  - id: e3
    type: text_drag_drop_small
    ask: Finish the word for tables, beds and chairs.
    fill: furni{*ture}
    wrong:
      cher: That is the sound, but not the spelling.
      sure: That is the ending of “measure.”
    hint: It ends like “nature.”
    why: “Furniture” ends in -ture.
  - id: e4
    type: selection
    ask: What is the base word of **disagreement**?
    right: agree
    wrong:
      disagree: That still has a prefix.
      agreement: That still has a suffix.
    hint: Peel a part off each end.
    why: It is dis + agree + ment.
  - id: e5
    type: ordering
    ask: Order the syllables to name a tool that does math.
    order: [cal, cu, la, tor]
    hint: It starts like “calendar.”
    why: The syllables spell “calculator.”
  - id: e6
    type: text_drag_drop_small
    ask: Finish each word.
    fill: We lit a cand{*le} in the dark tunn{*el} under the hospit{*al}.
    hint: The endings sound alike, so picture each word in print.
    why: The words are candle, tunnel and hospital.
  - id: e7
    type: selection
    say: volcano
    ask: Which syllable of **volcano** is stressed?
    right: the second
    wrong:
      the first: We do not say VOL-ca-no.
      the third: We do not say vol-ca-NO.
    hint: Pretend to call the word across a field.
    why: We say vol-CA-no.
  - id: e8
    type: pairing
    ask: Match the parts to make words.
    pairs:
      invis: ible
      celebra: tion
      danger: ous
      govern: ment
    hint: Say each beginning until a word comes to mind.
    why: The words are invisible, celebration, dangerous and government.
  - id: e9
    type: fill_in_the_blank
    say: Temperature. Check the temperature outside. Temperature.
    ask: Listen, and type the missing word.
    fill: Check the {=temperature} outside.
    hint: It starts with “temper.”
    why: Spell it in parts, tem-per-a-ture.
  - id: e10
    type: text_drag_and_sort
    ask: What sound does **ch** make in each word?
    silent: [options]
    groups:
      As in chair: [champion, orchard]
      As in school: [character, stomach]
      As in chef: [parachute, machine]
    hint: Try each sound until you hear a real word.
    why: Character and stomach have a k sound, parachute and machine have sh, and the others have ch.
  - id: e11
    type: selection
    ask: Which word begins with a long vowel sound in its first syllable?
    silent: [options]
    right: microscope
    wrong:
      minister: Its first syllable is “min.”
      mischief: Its first syllable is “mis.”
    hint: A syllable that ends in a vowel often has a long sound.
    why: The open syllable “mi” has a long i.
  - id: e12
    type: dynamic_selection
    ask: Which word fits?
    silent: [options]
    text: The scientist set up an ___ to test her idea.
    right: experiment
    wrong:
      experience: Read the last syllable again.
      expression: Read the middle again.
    hint: All three start alike, so check every syllable.
    why: An ex-per-i-ment tests an idea.
  - id: e13
    type: multi_selection
    ask: Choose the three words that are stressed on the first syllable.
    right: [elephant, calendar, dinosaur]
    wrong:
      tomorrow: Its middle syllable is strongest.
      remember: Its stress falls on “mem.”
    hint: Hum each word and listen for the loudest beat.
    why: We say EL-e-phant, CAL-en-dar and DI-no-saur.
  - id: e14
    type: text_drag_drop_small
    ask: Build the word that means “in a way that is not comfortable.”
    fill: '{*un}comfort{*ably}'
    wrong:
      dis: That prefix goes with “comfort” alone.
      ibly: Keep the vowel from “comfortable.”
    hint: You need a part for “not” and a part for “how.”
    why: The word is “uncomfortably.”
allow: [cher, ture, tion, ment, invis, ible, celebra, phant, saur]
