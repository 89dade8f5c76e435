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
  why: The second letters go a, e, o, u.
- id: a2
  type: selection
  ask: Which word is on the page with the guide words **fan** and **fish**?
  right: feather
  wrong:
    face: Fac- comes before fan.
    flag: Fl- comes after fi-.
  hints: [The word must come after “fan” and before “fish.”, Look at second letters first.]
  why: Fe- comes between fa- and fi-.
exercises:
- id: e1
  type: selection
  ask: Which word comes first in a dictionary?
  right: blanket
  wrong:
    brick: Another word has an earlier second letter.
    bus: The letter u is late in the alphabet.
  hint: Compare the second letters.
  why: The letter l comes before r and u.
- id: e2
  type: ordering
  ask: Put the words in alphabetical order.
  order: [track, tree, trick, truck]
  hint: The first two letters match.
  why: The third letters go a, e, i, u.
- id: e3
  type: selection
  text: '**gulp** *verb* to swallow quickly'
  ask: What does the word *verb* tell you?
  right: the part of speech
  wrong:
    the meaning: That comes at the end.
    how to say it: This entry does not show that.
  hint: Other entries might say *noun* in that spot.
  why: “Verb” tells the job that the word does.
- id: e4
  type: selection
  ask: Which word is on the page with the guide words **mice** and **mop**?
  right: mirror
  wrong:
    melon: Me- comes before mi-.
    mouse: Mou- comes after mop.
  hint: You may need the third letter.
  why: Mir- comes after mic- and before mo-.
- id: e5
  type: fill_in_the_blank
  text: '**seal** *noun* 1. a sea animal with flippers 2. an official stamp 3. a tight closing'
  ask: Which meaning fits?
  fill: “The seal on the jar keeps air out” uses meaning {*3|1|2}.
  wrong:
    '1': No animal is on the jar.
    '2': A stamp would not keep air out.
  hint: Try each meaning in the sentence.
  why: A tight closing keeps air out.
- id: e6
  type: text_drag_and_sort
  ask: The guide words are **dish** and **dream**. Where is each word?
  groups:
    Earlier page: [desk, dime]
    This page: [dog, drag]
    Later page: [drum, duck]
  hint: Compare each word with both guide words.
  why: “Desk” and “dime” come before “dish.” “Drum” and “duck” come after “dream.”
- id: e7
  type: clickable_text
  text: '**calendar** *noun* a chart of days and months'
  ask: Use the entry. Choose the correct spelling.
  pick: '{calender} {*calendar} {calandar}'
  wrong:
    calender: Check the last vowel.
    calandar: Check the middle vowel.
  hint: Compare them with the entry, letter by letter.
  why: The entry shows c-a-l-e-n-d-a-r.
- id: e8
  type: selection
  ask: You want the meaning of **hurried**. Which entry word should you look up?
  right: hurry
  wrong:
    hurricane: This is a different word.
    hurdle: This just starts the same way.
  hint: Take off the ending, and undo the spelling change.
  why: Words are listed under their base form, **hurry**.
- id: e9
  type: selection
  ask: Which guide words would be on the page with **garden**?
  right: game – gate
  wrong:
    gab – gap: Gar- comes after gap.
    gas – gem: Gar- comes before gas.
  hint: Use the third letter.
  why: The letter r comes between m and t.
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
  why: You cover a pan, zip up clothing, and add a layer of paint.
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
    The young insect rests.: Look up the second word again.
    The resting insect melts.: Look up both words again.
  hint: You need two of the entries.
  why: A larva is a young insect, and to molt is to shed skin.
- id: e12
  type: ordering
  ask: Put the words in alphabetical order.
  order: [stack, stage, stamp, star, start]
  hint: Go to the fourth letter. If one word runs out of letters, it comes first.
  why: The fourth letters go c, g, m, r, and “star” comes before “start.”
- id: e13
  type: fill_in_the_blank
  text: '**echo** *noun, plural* **echoes** a sound that bounces back'
  ask: Use the entry to type the plural.
  fill: We heard three {=echoes} in the cave.
  hint: The entry shows a second bold spelling.
  why: The entry gives the plural as **echoes**.
- id: e14
  type: multi_selection
  ask: Choose the three words on the page with the guide words **chain** and **chest**.
  right: [chalk, chapter, cheese]
  wrong:
    chew: Chew comes after ches-.
    cereal: Ce- comes before ch-.
    child: Chi- comes after che-.
  hint: Some words need the fourth letter.
  why: Chal-, chap- and chee- all come between chai- and ches-.
allow: [calender, calandar]
