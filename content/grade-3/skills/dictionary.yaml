id: g3-dictionary
name: Use guide words and dictionary entries
strand: language
chapter: What Words Mean
order: 24
standards: [L.3.4.d, L.3.2.g]
demo:
- tell: A dictionary lists words in alphabetical order. When the first letters match, look at the next letter.
  show: ca**b**in, ca**m**el, ca**r**pet
- tell: '**Guide words** are the first and last words on a page. Every other word on the page comes between them.'
  show: '**lamp** – **lawn**'
  reveal:
    Is “large” on this page?: Yes. Lar- comes after lam- and before law-.
- tell: An **entry** shows the spelling, the part of speech and the meanings.
  show: '**crane** *noun* 1. a tall wading bird 2. a machine for lifting'
  reveal:
    Which meaning fits “The crane raised the beam”?: Meaning 2.
assisted:
- id: a1
  type: ordering
  ask: Put the words in alphabetical order.
  order: [sand, seed, sock, sun]
  hints: [They all start with s., Compare the second letters.]
  why: The order is sand, seed, sock, sun, because their second letters go a, e, o, u.
- id: a2
  type: selection
  ask: Which word is on the page with the guide words **fan** and **fish**?
  right: feather
  wrong:
    face: “Face” comes before “fan,” because c comes before n.
    flag: “Flag” comes after “fish,” because l comes after i.
  hints: [The word must come after “fan” and before “fish.”, Look at second letters first.]
  why: “Feather” is on the page, because its second letter, e, comes between a and i.
exercises:
- id: e1
  type: selection
  ask: Which word comes first in a dictionary?
  right: blanket
  wrong:
    brick: The second letter of “brick” is r, and another word has an earlier one.
    bus: The second letter of “bus” is u, so it comes last of the three.
  hint: Compare the second letters.
  why: All three start with b, so use the second letters. “Blanket” is first because l comes before r and u.
- id: e2
  type: ordering
  ask: Put the words in alphabetical order.
  order: [track, tree, trick, truck]
  hint: The first two letters match, so compare the third letters.
  why: The order is track, tree, trick, truck, because their third letters go a, e, i, u.
- id: e3
  type: selection
  text: '**gulp** *verb* to swallow quickly'
  ask: What does the word *verb* tell you?
  right: the part of speech
  wrong:
    the meaning: The meaning is “to swallow quickly,” at the end of the entry.
    how to say it: The word “verb” tells nothing about how “gulp” sounds.
  hint: Other entries might say *noun* in that spot.
  why: “Verb” is the part of speech. It tells you that “gulp” is an action word.
- id: e4
  type: selection
  ask: Which word is on the page with the guide words **mice** and **mop**?
  right: mirror
  wrong:
    melon: “Melon” comes before “mice,” because e comes before i.
    mouse: “Mouse” comes after “mop,” because u comes after p.
  hint: The word must come after “mice” and before “mop.” If two letters match, check the third.
  why: “Mirror” comes after “mice” because r follows c. It comes before “mop” because i is before o.
- id: e5
  type: fill_in_the_blank
  text: '**seal** *noun* 1. a sea animal with flippers 2. an official stamp 3. a tight closing'
  ask: Which meaning fits?
  fill: “The seal on the jar keeps air out” uses meaning {*3|1|2}.
  wrong:
    '1': Meaning 1 is a sea animal, which would not be on a jar.
    '2': Meaning 2 is a stamp, which would not keep air out.
  hint: Try each meaning in the sentence.
  why: Meaning 3 fits, because a tight closing is what keeps air out of a jar.
- id: e6
  type: text_drag_and_sort
  ask: The guide words are **dish** and **dream**. Where is each word?
  groups:
    Earlier page: [desk, dime]
    This page: [dog, drag]
    Later page: [drum, duck]
  hint: Compare each word with both guide words.
  why: “Desk” and “dime” come before “dish,” and “drum” and “duck” come after “dream.” “Dog” and “drag” fall between the guide words.
- id: e7
  type: clickable_text
  text: '**calendar** *noun* a chart of days and months'
  ask: Use the entry. Choose the correct spelling.
  pick: '{calender} {*calendar} {calandar}'
  wrong:
    calender: The last vowel does not match the one in the entry.
    calandar: The middle vowel does not match the one in the entry.
  hint: Compare them with the entry, letter by letter.
  why: The entry shows c-a-l-e-n-d-a-r.
- id: e8
  type: selection
  ask: You want the meaning of **hurried**. Which entry word should you look up?
  right: hurry
  wrong:
    hurricane: A hurricane is a storm. It only starts with the same letters.
    hurdle: A hurdle is something to jump over. Adding -ed to it does not make “hurried.”
  hint: Take off the ending, and undo the spelling change.
  why: A dictionary lists a word under its base form. Take off -ed and change the i back to y to get **hurry**.
- id: e9
  type: selection
  ask: Which guide words would be on the page with **garden**?
  right: game – gate
  wrong:
    gab – gap: “Garden” comes after “gap,” so this page ends too soon.
    gas – gem: “Garden” comes before “gas,” so this page starts too late.
  hint: All the words start with ga, so compare the third letters.
  why: “Garden” comes between “game” and “gate,” because r comes after m and before t.
- id: e10
  type: table_with_dropdown
  text: '**coat** 1. *noun* a warm piece of clothing 2. *noun* a thin layer 3. *verb* to cover'
  ask: Which meaning does each sentence use?
  columns: [Sentence, Meaning]
  choices: [meaning 1, meaning 2, meaning 3]
  rows:
    Coat the pan with butter.: meaning 3
    Zip up your coat.: meaning 1
    The wall needs a coat of paint.: meaning 2
  hint: First decide whether the word is a noun or a verb.
  why: To coat a pan is to cover it (meaning 3), and a coat you zip is clothing (meaning 1). A coat of paint is a thin layer (meaning 2).
- id: e11
  type: selection
  text: |
    **Glossary**
    **larva** a young insect that looks like a worm
    **molt** to shed old skin
    **pupa** an insect in its resting stage
  ask: Use the glossary. What does “The larva molts” mean?
  right: The young insect sheds its skin.
  wrong:
    The young insect rests.: The glossary does not say that “molt” means to rest.
    The resting insect melts.: The resting insect is a pupa, and “molt” only looks like “melt.”
  hint: You need two of the entries.
  why: A larva is a young insect, and to molt is to shed skin.
- id: e12
  type: ordering
  ask: Put the words in alphabetical order.
  order: [stack, stage, stamp, star, start]
  hint: Go to the fourth letter. If one word runs out of letters, it comes first.
  why: The order is stack, stage, stamp, star, start. The fourth letters go c, g, m, r, and “star” runs out of letters before “start.”
- id: e13
  type: fill_in_the_blank
  text: '**echo** *noun, plural* **echoes** a sound that bounces back'
  ask: Use the entry to type the plural.
  fill: We heard three {=echoes} in the cave.
  hint: The entry shows a second bold spelling.
  why: The entry gives the plural as **echoes**, with -es, right after the word “plural.”
- id: e14
  type: multi_selection
  ask: Choose the three words on the page with the guide words **chain** and **chest**.
  right: [chalk, chapter, cheese]
  wrong:
    chew: “Chew” comes after “chest,” because w comes after s.
    cereal: “Cereal” comes before “chain,” because e comes before h.
    child: “Child” comes after “chest,” because i comes after e.
  hint: Each word must come after “chain” and before “chest.” When three letters match, check the fourth.
  why: “Chalk” and “chapter” come after “chain,” and “cheese” comes before “chest,” so all three are on the page.
allow: [calender, calandar]
