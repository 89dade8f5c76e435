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
      loudly: “Loudly” tells how an action is done. A bang is a thing.
    hints:
      - Find the word after the gap.
      - A bang is a thing. Which choice can tell what kind of thing?
    why: A bang is a thing, so it takes the adjective “loud.”
  - id: a2
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: Please close the door {*softly|soft}.
    wrong:
      soft: “Soft” describes a thing, like a pillow. Here you need to tell how to close.
    hints:
      - Find the action.
      - How should you close it?
    why: “Close” is an action. The adverb “softly” tells how to do it.
exercises:
  - id: e1
    type: clickable_text
    ask: Tap the adjective.
    pick: A {*fuzzy} peach fell off the tree.
    hint: An adjective describes a thing. Which word tells what kind of peach?
    why: “Fuzzy” is the adjective. It tells what kind of peach fell.
  - id: e2
    type: clickable_text
    ask: Tap the adverb.
    pick: The girl waited {*patiently} for the bus.
    hint: Find what the girl did. Which word tells how she did it?
    why: “Patiently” is the adverb. It tells how the girl waited.
  - id: e3
    type: dynamic_selection
    ask: Choose the word that fits.
    text: The ___ firefighter climbed up.
    right: brave
    wrong:
      bravely: “Bravely” tells how an action is done. It cannot describe a person.
      bravery: “Bravery” names something a person has. It does not tell what kind.
    hint: A firefighter is a person. Which word can tell what kind of person?
    why: A firefighter is a person, so we use the adjective “brave.”
  - id: e4
    type: dynamic_selection
    ask: Choose the word that fits.
    text: We crossed the street ___.
    right: safely
    wrong:
      safe: “Safe” describes a thing, like a safe place. You need to tell how we crossed.
      safety: “Safety” is a naming word. It cannot tell how we crossed.
    hint: Crossing is an action. Which word can tell how we did it?
    why: “Safely” tells how we crossed. A word that tells how is an adverb.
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
    hint: Try each word before “puppy.” If it fits there, it describes a thing.
    why: Happy, proud and gentle describe nouns, so they are adjectives. Happily, proudly and gently tell how, so they are adverbs.
  - id: e6
    type: text_drag_drop
    ask: Fill the gaps.
    fill: The {*hungry} pig ate {*greedily}.
    wrong:
      hunger: “Hunger” names a feeling. It does not tell what kind or how.
    hint: The first gap tells what kind of pig. The second tells how it ate.
    why: The adjective “hungry” tells what kind of pig. The adverb “greedily” tells how it ate.
  - id: e7
    type: clickable_text
    ask: Tap the word that **gracefully** describes.
    pick: The white swan {*swam} gracefully.
    hint: “Gracefully” tells how something is done. Find the action.
    why: “Gracefully” describes “swam.” It is an adverb, so it tells about the action.
  - id: e8
    type: clickable_text
    ask: Tap the word that **rusty** describes.
    pick: Dad fixed the rusty {*gate} today.
    hint: “Rusty” describes a thing. Ask yourself what was rusty.
    why: “Rusty” describes “gate.” An adjective often comes just before its noun.
  - id: e9
    type: dynamic_selection
    ask: Choose the word that fits.
    text: The boy stomped ___ out of the room.
    right: angrily
    wrong:
      angry: “Angry” can describe a boy. It cannot tell how he stomped.
      anger: “Anger” names a feeling. It cannot tell how he stomped.
    hint: Stomping is an action. Which word can tell how he did it?
    why: “Angrily” tells how the boy stomped. An action needs an adverb.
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
    why: “Bright” and “tall” describe things, so they are adjectives. “Brightly” tells how something shines, so it is an adverb.
  - id: e11
    type: multi_selection
    ask: Choose three words that fit.
    text: The crowd cheered ___.
    right:
      - wildly
      - noisily
      - joyfully
    wrong:
      eager: “Eager” can describe a crowd. It cannot tell how they cheered.
      excited: “Excited” tells how people feel. It does not tell how they cheered.
    hint: Cheering is an action. Look for words that tell how it was done.
    why: Wildly, noisily and joyfully are adverbs. Each tells how the crowd cheered.
  - id: e12
    type: selection
    ask: Which sentence is right?
    right: The calm vet spoke kindly.
    wrong:
      The calmly vet spoke kindly.: “Calmly” tells how an action is done. It cannot describe a vet.
      The calm vet spoke polite.: “Polite” describes a person. It cannot tell how the vet spoke.
    hint: Check the word that describes the vet. Then check the word that tells how the vet spoke.
    why: The adjective “calm” describes the vet. The adverb “kindly” tells how the vet spoke.
  - id: e13
    type: clickable_text
    ask: Tap the adverb.
    pick: My little brother runs {*fast}.
    hint: Not every adverb ends in ly. Which word tells how he runs?
    why: “Fast” tells how he runs. That makes it an adverb, even with no ly.
  - id: e14
    type: clickable_text
    ask: Tap the adjective.
    pick: The {*friendly} dog barked loudly.
    hint: Two words end in ly. Which one tells about a thing, not an action?
    why: “Friendly” tells what kind of dog. That makes it an adjective, even though it ends in ly.
