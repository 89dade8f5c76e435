id: g1-vowel-teams
name: Read ai, ay, ee, ea and oa
strand: language
chapter: Sound It Out
order: 5
standards: [RF.1.3.c]
demo:
  - tell: Two letters can make one long vowel. These two teams say [[ey]]. The team with Y goes at the end of a word.
    show: r**ai**n, d**ay**
    picture: <cloud-with-rain:rain>
  - tell: These two teams say [[iy]].
    show: b**ee**, l**ea**f
    picture: <honeybee:bee> <leaf-fluttering-in-wind:leaf>
  - tell: This team says [[ow]].
    show: b**oa**t
    picture: <sailboat:boat>
    reveal:
      Change the B to a C. What is the word?: Coat.
assisted:
  - id: a1
    type: selection
    ask: Read the word. Tap its picture.
    text: goat
    silent: [text]
    right: <goat>
    wrong:
      <coat>: “Coat” starts with C.
      <goose>: “Goose” has no [[ow]] sound.
    hints:
      - The two middle letters say [[ow]].
      - The first letter says [[g]].
    why: The sounds are [[g]] [[ow]] [[t]], **goat**.
  - id: a2
    type: text_drag_drop_small
    ask: Finish the word.
    say: snail
    picture: <snail>
    silent: [options]
    fill: sn{*ai}l
    wrong:
      ee: That team says [[iy]].
      oa: That team says [[ow]].
    hints:
      - The vowel sound is [[ey]].
      - The same team is in “rain.”
    why: '**Snail** has [[ey]] in the middle. It uses the same team as “rain.”'
exercises:
  - id: e1
    type: selection
    ask: Which picture has the sound of this team?
    text: ee
    silent: [text]
    right: <ewe:sheep>
    wrong:
      <ship>: “Ship” has the short sound [[ih]].
      <spiral-shell:shell>: “Shell” has the short sound [[eh]].
    hint: This team says the name of its letter.
    why: The double E says [[iy]]. You hear that sound in **sheep**.
  - id: e2
    type: selection
    ask: Read the word. Tap its picture.
    text: train
    silent: [text]
    right: <locomotive:train>
    wrong:
      <deciduous-tree:tree>: “Tree” ends with [[iy]].
      <delivery-truck:truck>: “Truck” has a short vowel.
    hint: Find the vowel team, and say it first.
    why: The team says [[ey]], so the word is **train**.
  - id: e3
    type: text_drag_drop_small
    ask: Finish the word.
    say: soap
    picture: <soap>
    silent: [options]
    fill: s{*oa}p
    wrong:
      ai: That team says [[ey]].
      ea: That team says [[iy]].
    hint: It has the same vowel as “boat.”
    why: O and A say [[ow]] in **soap**.
  - id: e4
    type: selection
    ask: Which word names the picture?
    picture: <seal>
    say: seal
    silent: [options]
    right: seal
    wrong:
      sail: That says “sail.” Its team says [[ey]].
      sell: That says “sell.” It has the short sound [[eh]].
    hint: Look for a team that says [[iy]].
    why: E and A say [[iy]] in **seal**.
  - id: e5
    type: text_drag_drop_small
    ask: Finish the word.
    say: play. We play tag.
    silent: [options]
    fill: pl{*ay}
    wrong:
      ai: That team has the right sound, but it does not go at the end.
      ee: That team says [[iy]].
    hint: The [[ey]] sound is at the very end.
    why: The team with Y spells [[ey]] at the end of a word, as in **play** and “day.”
  - id: e6
    type: pairing
    ask: Read each word. Match it to its picture.
    silent: [options]
    pairs:
      <peach>: peach
      <artist-palette:paint>: paint
      <pea-pod:peas>: peas
    hint: They all start with P. Read to the end.
    why: “Paint” has [[ey]]. “Peach” and “peas” have [[iy]] but end in different ways.
  - id: e7
    type: selection
    ask: Listen. Tap the word you hear.
    say: road
    silent: [options]
    right: road
    wrong:
      rod: That says “rod.” It has the short sound [[aa]].
      raid: That says “raid.” Its team says [[ey]].
    hint: You need a team that says [[ow]].
    why: R, O, A, D spells **road**. Its vowel team says [[ow]].
  - id: e8
    type: clickable_text
    ask: Listen to the sound. Read, and tap the word that has it.
    say: '[[iy]]'
    silent: [options]
    pick: '{Ben} got {rain} on his {*feet}.'
    wrong:
      Ben: “Ben” has the short sound [[eh]].
      rain: “Rain” has the sound [[ey]].
    hint: Find the vowel teams, and try each one.
    why: The double E in **feet** says [[iy]].
  - id: e9
    type: vocabulary_unscrambling
    ask: Build the word.
    say: leaf
    picture: <maple-leaf:leaf>
    word: leaf
    hint: The vowel that says its name goes first in the team.
    why: L, E, A, F spells **leaf**. Its vowel team says [[iy]].
  - id: e10
    type: dynamic_selection
    ask: Read. Which word fits?
    text: I had jam on my ___.
    silent: [text, options]
    right: toast
    wrong:
      test: That says “test.” It has the short sound [[eh]].
      toads: That says “toads.” They are not for eating!
    hint: Read each word all the way to its end.
    why: The team in **toast** says [[ow]]. Jam goes on toast.
  - id: e11
    type: text_drag_and_sort
    ask: Read each word. Does its vowel sound like the one in cake, or in key?
    silent: [options]
    groups:
      <birthday-cake:cake>: [tail, hay]
      <key>: [seed, team]
    hint: Two different teams can make the same sound.
    why: “Tail” and “hay” have [[ey]]. “Seed” and “team” have [[iy]].
  - id: e12
    type: selection
    ask: Read the words. Which one rhymes with “sweet”?
    silent: [options]
    right: heat
    wrong:
      wet: That says “wet,” with a short vowel.
      wait: That says “wait,” with [[ey]].
    hint: Rhymes sound alike, even if they are spelled in different ways.
    why: “Sweet” and **heat** both end with [[iy t]].
  - id: e13
    type: multi_selection
    ask: Listen to the sound. Read, and tap the three words that have it.
    say: '[[ey]]'
    silent: [options]
    right: [mail, gray, stay]
    wrong:
      meal: “Meal” has [[iy]].
      stand: “Stand” has the short sound [[ae]].
    hint: Look for the teams in “rain” and “day.”
    why: '**Mail**, **gray** and **stay** all have [[ey]].'
  - id: e14
    type: vocabulary_spelling
    ask: Type the word you hear.
    word: green
    say: Green. The grass is green. Green.
    hint: It has the same team as “tree.”
    why: G, R, E, E, N spells **green**. The double E says [[iy]].
