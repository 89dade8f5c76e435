id: g1-silent-e
name: Hear long vowels and use silent e
strand: language
chapter: Sound It Out
order: 4
standards: [RF.1.2.a, RF.1.3.c]
demo:
  - tell: The vowels are A, E, I, O and U. This word has a **short** vowel, [[ae]].
    show: cap
    picture: <billed-cap:cap>
  - tell: Add an E at the end. The E is silent, but now the vowel says its name, [[ey]]. That is a **long** vowel.
    show: cap**e**
    picture: <superhero>
  - tell: It works with other vowels, too.
    show: |
      hop, hop**e**
      cub, cub**e**
    reveal:
      What does “pin” turn into with a silent E?: Pine.
assisted:
  - id: a1
    type: selection
    ask: Which one has the long vowel [[ey]]?
    right: <birthday-cake:cake>
    wrong:
      <cat>: “Cat” has the short sound [[ae]].
      <world-map:map>: “Map” has the short sound [[ae]].
    hints:
      - A long vowel says its own name.
      - Stretch each word, and listen for [[ey]].
    why: You hear [[ey]] in **cake**.
  - id: a2
    type: selection
    ask: Which word names the picture?
    picture: <kite>
    silent: [options]
    right: kite
    wrong:
      kit: That says “kit,” with a short vowel.
      kits: That says “kits,” with a short vowel.
    hints:
      - You hear the long vowel [[ay]].
      - Which letter at the end makes a vowel long?
    why: The silent E in **kite** makes the I say its name.
exercises:
  - id: e1
    type: selection
    ask: Which one has the long vowel [[ow]]?
    right: <bone>
    wrong:
      <fox>: “Fox” has the short sound [[aa]].
      <socks>: “Socks” has the short sound [[aa]].
    hint: Listen for the letter O saying its name.
    why: The O in **bone** says its name, [[ow]]. That is a long vowel.
  - id: e2
    type: selection
    ask: Which one has a short vowel?
    right: <pig>
    wrong:
      <bicycle:bike>: In “bike,” the I says its name.
      <keycap-5:five>: In “five,” the I says its name.
    hint: A short vowel does not say its name.
    why: '**Pig** has the short sound [[ih]].'
  - id: e3
    type: selection
    ask: Read the word. Tap its picture.
    text: cane
    silent: [text]
    right: <white-cane:cane>
    wrong:
      <canned-food:can>: “Can” has no E at the end.
      <soft-ice-cream:cone>: “Cone” has an O.
    hint: The last letter makes the vowel say its name.
    why: The silent E makes the vowel say [[ey]], so the word is **cane**.
  - id: e4
    type: text_drag_drop_small
    ask: Finish the word.
    say: nose
    picture: <nose>
    silent: [options]
    fill: n{*o}se
    wrong:
      a: That would say [[ey]].
      i: That would say [[ay]].
    hint: Which letter’s name do you hear?
    why: You hear the name of O in **nose**.
  - id: e5
    type: multi_media_drag_drop
    ask: Is the vowel long or short? Sort the pictures.
    groups:
      Long: [<snake>, <rose>]
      Short: [<crab>, <duck>]
    hint: If the vowel says its name, it is long.
    why: “Snake” and “rose” have long vowels. “Crab” and “duck” have short ones.
  - id: e6
    type: selection
    ask: Listen. Tap the word you hear.
    say: tape
    silent: [options]
    right: tape
    wrong:
      tap: That says “tap.” Its vowel is short.
      trap: That says “trap.” It has an [[r]] sound and a short vowel.
    hint: Does the vowel in this word say its name? If so, look for a silent E.
    why: '**Tape** has a long vowel, so it needs a silent E.'
  - id: e7
    type: selection
    ask: Listen. Tap the word you hear.
    say: hop
    silent: [options]
    right: hop
    wrong:
      hope: The E at the end makes that say “hope.”
      hip: That says “hip.” It has [[ih]] in the middle.
    hint: Does the vowel say its name?
    why: '**Hop** has a short O, so it has no silent E.'
  - id: e8
    type: vocabulary_unscrambling
    ask: Build the word.
    say: bike
    picture: <bicycle:bike>
    word: bike
    hint: Save the silent letter for last.
    why: B, I, K, E spells **bike**. The silent E makes the I say its name.
  - id: e9
    type: text_drag_drop_small
    ask: Finish the word.
    say: cube. An ice cube.
    picture: <ice:ice cube>
    silent: [options]
    fill: cub{*e}
    wrong:
      s: That makes “cubs.”
      y: That letter would add a sound at the end.
    hint: You need a letter that makes no sound.
    why: A silent E turns “cub” into **cube**.
  - id: e10
    type: clickable_text
    ask: Read. Tap the word with a long vowel.
    silent: [options]
    pick: '{Sam} {hid} in a {*cave}.'
    wrong:
      Sam: “Sam” has the short sound [[ae]].
      hid: “Hid” has the short sound [[ih]].
    hint: Look at how each word ends.
    why: '**Cave** ends with a silent E, so its vowel is long.'
  - id: e11
    type: dynamic_selection
    ask: Read. Which word fits?
    text: We ___ on the bus.
    silent: [text, options]
    right: ride
    wrong:
      rid: That says “rid,” with a short vowel.
      ripe: That says “ripe,” like a fruit.
    hint: Read the sentence with each word.
    why: We **ride** on the bus. The E makes the I long.
  - id: e12
    type: text_drag_and_sort
    ask: Read each word. Put long vowels with the bone. Put short vowels with the sock.
    silent: [options]
    groups:
      <bone:long, like bone>: [note, made, cute]
      <socks:short, like sock>: [not, mad, cut]
    hint: Check the last letter of each word.
    why: “Note,” “made” and “cute” end in a silent E, so their vowels are long.
  - id: e13
    type: text_drag_drop
    ask: Listen. Put each word in its place.
    say: I plan to fly a plane.
    picture: <airplane:plane>
    silent: [options]
    fill: I {*plan} to fly a {*plane}.
    wrong:
      plant: That says “plant.” It has a [[t]] at the end.
    hint: Which gap needs the long vowel?
    why: '**Plan** has a short vowel. **Plane** has a long one and a silent E.'
  - id: e14
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: smile
    say: Smile. Jokes make me smile. Smile.
    hint: You hear four sounds, but you need five letters.
    why: S, M, I, L, E spells **smile**. The silent E makes the I say its name.
