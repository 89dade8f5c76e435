id: g2-reflexive-pronouns
name: Use myself, herself and ourselves
strand: language
chapter: Nouns, Verbs and More
order: 11
standards:
  - L.2.1.c
demo:
  - tell: A **self** word points back to the one who acts.
    show: '**I** dressed **myself**.'
  - tell: Match it to that person. Use **selves** for more than one.
    show: |-
      he → himself, she → herself
      we → ourselves, they → themselves
  - tell: Find who is acting first.
    show: We taught ___ a song.
    reveal:
      What fits?: Ourselves.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Choose the word that fits.
    text: I tied my shoes by ___.
    right: myself
    wrong:
      himself: “Himself” goes with “he,” but this sentence starts with “I.”
      meself: We do not put “me” in front of “self” when we write.
    hints:
      - Who is acting?
      - Match the word “I.”
    why: The one who acts is “I,” and “myself” points back to “I.”
  - id: a2
    type: dynamic_selection
    ask: Choose the word that fits.
    text: She saw ___ in the mirror.
    right: herself
    wrong:
      yourself: “Yourself” goes with “you,” but this sentence starts with “she.”
      itself: “Itself” is for a thing, and “she” is a person.
    hints:
      - Who looked?
      - Pick the self word that goes with “she.”
    why: The one who looks is “she,” and “herself” points back to “she.”
exercises:
  - id: e1
    type: clickable_text
    ask: Tap the word that points back to **Hugo**.
    pick: Hugo made {*himself} a snack.
    hint: Look for the word that tells who gets the snack.
    why: “Himself” points back to Hugo. Hugo made the snack, and Hugo gets it.
  - id: e2
    type: dynamic_selection
    ask: Choose the word that fits.
    text: We cleaned the room by ___.
    right: ourselves
    wrong:
      myself: “Myself” is for one person, and “we” is more than one.
      themselves: “Themselves” goes with “they,” but this sentence starts with “we.”
    hint: Who cleaned the room? The self word must match that word.
    why: The ones who cleaned are “we,” and “ourselves” points back to “we.”
  - id: e3
    type: pairing
    ask: Match the words.
    pairs:
      I: myself
      you: yourself
      it: itself
      they: themselves
    hint: Say “I did it by…” and finish it. Try that with each word.
    why: I goes with myself, and you goes with yourself. It goes with itself, and they goes with themselves.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the word.
    fill: The oven turns {*itself|himself|myself} off.
    wrong:
      himself: “Himself” is for a boy or a man, not an oven.
      myself: “Myself” goes with “I,” but the oven is what acts here.
    hint: Would you call an oven he, I or it?
    why: An oven is a thing, so “itself” points back to it.
  - id: e5
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Did you paint this by ___?
    right: yourself
    wrong:
      herself: “Herself” goes with “she,” but this question is about “you.”
      youself: This is close, but a letter is missing.
    hint: Find who did the painting. Match that word, and check the spelling.
    why: The painter is “you,” and “yourself” points back to “you.”
  - id: e6
    type: text_drag_drop
    ask: Fill the gap.
    fill: The twins hid {*themselves} under a quilt.
    wrong:
      herself: “Herself” is for one person, and twins are two.
      ourselves: “Ourselves” goes with “we.” The speaker is not one of the twins.
    hint: Would you call the twins she, we or they?
    why: The twins are “they,” so “themselves” points back to them.
  - id: e7
    type: fill_in_the_blank
    ask: Choose the word.
    fill: My uncle taught {*himself|hisself|itself} to knit.
    wrong:
      hisself: Some people say it this way, but we do not write “his” in front of “self.”
      itself: “Itself” is for a thing, and an uncle is a person.
    hint: An uncle is “he.” Which real word goes with “he”?
    why: My uncle is “he,” and “himself” points back to “he.”
  - id: e8
    type: clickable_text
    ask: Tap who **herself** points back to.
    pick: The {*queen} poured herself some tea.
    hint: A self word points back to the one who acts. Who poured?
    why: “Herself” points back to the queen. She pours the tea, and she gets it.
  - id: e9
    type: unscramble_drag_drop
    ask: Build a sentence.
    tiles: The cat / licked / itself / clean.
    hint: Start with who acts. Then tell the action and who gets it.
    why: The sentence is “The cat licked itself clean.” The word “itself” points back to the cat.
  - id: e10
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Zoe and I dried ___ after our swim.
    right: ourselves
    wrong:
      themselves: “Themselves” leaves me out, but I swam, too.
      herself: “Herself” means just Zoe, but two people dried off.
    hint: Say “Zoe and I” as one word. Which self word goes with it?
    why: “Zoe and I” means “we,” so the self word is “ourselves.”
  - id: e11
    type: selection
    ask: Which sentence is right?
    right: They fed themselves.
    wrong:
      They fed theirselves.: Some people say it this way, but we do not write “their” in front of “selves.”
      We fed ourself.: “We” is more than one, so the word must end in “selves.”
    hint: Check each self word. Is it a real word? Does it match who acts?
    why: “They fed themselves” is right, because “themselves” goes with “they.”
  - id: e12
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Please hand the glue to ___.
    right: me
    wrong:
      myself: “Myself” only fits when I do the action. Someone else hands over the glue.
      I: “I” is for the one who acts. We do not say “to I.”
    hint: Is the same person giving and getting?
    why: One person gives and another gets, so no self word is needed. We say “hand the glue to me.”
  - id: e13
    type: dynamic_selection
    ask: Choose the word that fits.
    text: Boys and girls, help ___ to some fruit!
    right: yourselves
    wrong:
      yourself: “Yourself” is for one person, but there are many children.
      themselves: “Themselves” is for talking about people. Here you are talking to them.
    hint: How many are you talking to?
    why: You are talking to more than one child, so use “yourselves.”
  - id: e14
    type: selection
    ask: Which means that Ivan got the paint on his own body?
    right: Ivan splashed himself.
    wrong:
      Ivan splashed him.: “Him” means that some other boy got splashed.
      Ivan splashed them.: “Them” means that other people got splashed.
    hint: The last word tells who got the paint. Which one points back to Ivan?
    why: “Himself” points back to Ivan, so Ivan got the paint on his own body.
