id: g2-adjectives-adverbs
name: Choose adjectives or adverbs
strand: language
chapter: Nouns, Verbs and More
order: 13
standards:
  - L.2.1.e
  - L.2.6
demo:
  - tell: An **adjective** describes a person, place or thing.
    show: a **slow** snail
  - tell: An **adverb** can tell how an action is done. It often ends in **ly**.
    show: The snail moves **slowly**.
  - tell: Ask what the word describes.
    show: She sings ___.
    reveal:
      Sweet or sweetly?: Sweetly tells how she sings.
assisted:
  - id: a1
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: I heard a {*loud|loudly} bang.
    wrong:
      loudly: That describes an action.
    hints:
      - Find the word after the gap.
      - A bang is a thing.
    why: Loud describes the bang.
  - id: a2
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: Please close the door {*softly|soft}.
    wrong:
      soft: That describes a thing.
    hints:
      - Find the action.
      - How should you close it?
    why: Softly tells how to close.
exercises:
  - id: e1
    type: clickable_text
    ask: Tap the adjective.
    pick: A {*fuzzy} peach fell off the tree.
    hint: What kind of peach?
    why: Fuzzy describes the peach.
  - id: e2
    type: clickable_text
    ask: Tap the adverb.
    pick: The girl waited {*patiently} for the bus.
    hint: How did she wait?
    why: Patiently describes waited.
  - id: e3
    type: dynamic_selection
    ask: Choose the word that fits.
    text: The ___ firefighter climbed up.
    right: brave
    wrong:
      bravely: That describes an action.
      bravery: That is a noun.
    hint: You are describing a person.
    why: Brave describes the firefighter.
  - id: e4
    type: dynamic_selection
    ask: Choose the word that fits.
    text: We crossed the street ___.
    right: safely
    wrong:
      safe: That describes a noun.
      safety: That is a noun.
    hint: Tell how we crossed.
    why: Safely describes crossed.
  - id: e5
    type: text_drag_and_sort
    ask: Sort the words.
    groups:
      Adjective:
        - happy
        - proud
        - gentle
      Adverb:
        - happily
        - proudly
        - gently
    hint: Try each before “puppy.”
    why: Happy, proud and gentle describe nouns.
  - id: e6
    type: text_drag_drop
    ask: Fill the gaps.
    fill: The {*hungry} pig ate {*greedily}.
    wrong:
      hunger: That is a noun.
    hint: One tells what kind. One tells how.
    why: Hungry describes pig, and greedily describes ate.
  - id: e7
    type: clickable_text
    ask: Tap the word that **gracefully** describes.
    pick: The white swan {*swam} gracefully.
    hint: Find the action.
    why: Gracefully tells how it swam.
  - id: e8
    type: clickable_text
    ask: Tap the word that **rusty** describes.
    pick: Dad fixed the rusty {*gate} today.
    hint: What was rusty?
    why: Rusty describes the gate.
  - id: e9
    type: dynamic_selection
    ask: Choose the word that fits.
    text: The boy stomped ___ out of the room.
    right: angrily
    wrong:
      angry: That describes a noun.
      anger: That names a feeling.
    hint: How did he stomp?
    why: Angrily describes stomped.
  - id: e10
    type: table_with_dropdown
    ask: What is each bold word?
    columns:
      - Words
      - Kind
    choices:
      - adjective
      - adverb
    rows:
      a **bright** star: adjective
      shines **brightly**: adverb
      a **tall** tower: adjective
    hint: Does it describe a thing or an action?
    why: Bright and tall describe things. Brightly tells how.
  - id: e11
    type: multi_selection
    ask: Choose three words that fit.
    text: The crowd cheered ___.
    right:
      - wildly
      - noisily
      - joyfully
    wrong:
      eager: That describes a noun.
      excited: That describes people.
    hint: Each must tell how.
    why: The three adverbs describe cheered.
  - id: e12
    type: selection
    ask: Which sentence is right?
    right: The calm vet spoke kindly.
    wrong:
      The calmly vet spoke kindly.: An adverb cannot describe vet.
      The calm vet spoke polite.: An adjective cannot tell how.
    hint: Check both describing words.
    why: Calm describes vet, and kindly describes spoke.
  - id: e13
    type: clickable_text
    ask: Tap the adverb.
    pick: My little brother runs {*fast}.
    hint: Not every adverb ends in ly.
    why: Fast tells how he runs.
  - id: e14
    type: clickable_text
    ask: Tap the adjective.
    pick: The {*friendly} dog barked loudly.
    hint: Do not trust the ending.
    why: Friendly describes the dog.
