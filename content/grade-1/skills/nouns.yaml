id: g1-nouns
name: Use nouns, names and ’s
strand: language
chapter: Words with Jobs
order: 18
standards: [L.1.1.b]
demo:
  - tell: A **noun** names a person, an animal, a place or a thing.
    show: girl, dog, school, ball
    picture: <girl> <dog> <school> <soccer-ball>
  - tell: A special name is a **proper noun**. It starts with a capital letter.
    show: a girl named **Maya**
  - tell: To show who owns something, add a little mark and an S. The mark is an **apostrophe**.
    show: Maya**’s** ball
    reveal:
      Who owns the ball?: Maya.
assisted:
  - id: a1
    type: clickable_text
    ask: Tap the noun.
    pick: The {little} {*frog} {jumped}.
    picture: <frog>
    wrong:
      little: That tells the size.
      jumped: That is an action.
    hints:
      - A noun can name an animal.
      - Who jumped?
    why: '**Frog** names an animal, so it is a noun.'
  - id: a2
    type: dynamic_selection
    ask: The bike belongs to Ben. Which word fits?
    text: That is ___ bike.
    picture: <bicycle>
    right: Ben’s
    wrong:
      Ben: “Ben” is just his name. It does not show that he owns the bike.
      Bens: “Bens” is missing the little mark that shows owning.
    hints:
      - You need to show who owns it.
      - Look for an apostrophe.
    why: An apostrophe and S show that the bike is **Ben’s**.
exercises:
  - id: e1
    type: selection
    ask: Which noun names a place?
    right: <beach-with-umbrella:beach>
    wrong:
      <cook>: A cook is a person.
      <spoon>: A spoon is a thing.
    hint: Which one can you go to?
    why: A **beach** is a place.
  - id: e2
    type: multi_media_drag_drop
    ask: Sort the nouns.
    groups:
      Person: [<baby>, <firefighter>]
      Animal: [<llama>, <mouse>]
      Thing: [<key>, <broom>]
    hint: Find the people first.
    why: A baby and a firefighter are people, a llama and a mouse are animals, and a key and a broom are things.
  - id: e3
    type: selection
    ask: Which word is a noun?
    right: apple
    wrong:
      eat: “Eat” is something you do. It does not name a thing.
      crunchy: That tells what something is like.
    hint: Which one could you hold?
    why: '**Apple** names a thing, so it is a noun.'
  - id: e4
    type: dynamic_selection
    ask: Put a noun in the sentence.
    text: We sat on the ___.
    right: bench
    wrong:
      softly: That tells how you do something.
      sing: “Sing” is an action. You cannot sit on it.
    hint: You need the name of a thing.
    why: '**Bench** is a noun. You can sit on one.'
  - id: e5
    type: selection
    ask: Which one is a special name?
    right: Carlos
    wrong:
      brother: That could be anyone’s brother.
      boy: That could be any boy.
    hint: Which one could go on a name tag?
    why: '**Carlos** is one person’s own name.'
  - id: e6
    type: clickable_text
    ask: Tap the proper noun.
    pick: '{My} {cat} is named {*Pickles}.'
    picture: <cat>
    wrong:
      My: That has a capital only because it comes first.
      cat: That could be any cat.
    hint: Find the special name.
    why: '**Pickles** is the cat’s own name.'
  - id: e7
    type: selection
    ask: Who owns the hat?
    text: The dog took the farmer’s hat to the pig.
    right: <farmer>
    wrong:
      <dog>: The dog only took it.
      <pig>: The hat was only brought to the pig.
    hint: Look for the word with an apostrophe.
    why: “Farmer’s hat” means that the **farmer** owns it.
  - id: e8
    type: text_drag_drop_small
    ask: Show that the nest belongs to the bird.
    picture: <bird> <nest-with-eggs:nest>
    fill: the bird{*’s} nest
    wrong:
      s: That only means more than one bird.
      ed: That ending goes on action words.
    hint: Owning needs a little mark.
    why: An apostrophe and S show owning, so we write the **bird’s** nest.
  - id: e9
    type: pairing
    ask: Match each noun to a special name.
    pairs:
      teacher: Mr. Park
      day: Friday
      state: Texas
    hint: Which name would you see on a calendar?
    why: Mr. Park can be a teacher, Friday is a day, and Texas is a state.
  - id: e10
    type: multi_selection
    ask: Tap the three nouns.
    right: [nurse, kitchen, pencil]
    wrong:
      angry: That tells how someone feels.
      sits: That is an action.
    hint: Find a person, a place and a thing.
    why: A **nurse** is a person, a **kitchen** is a place, and a **pencil** is a thing.
  - id: e11
    type: selection
    ask: Ava has a drum. Which one tells that?
    right: Ava’s drum
    wrong:
      the drum’s Ava: That says the drum owns Ava!
      Ava drum’s: The apostrophe is on the wrong word.
    hint: The apostrophe goes with the owner.
    why: Ava is the owner, so it is **Ava’s drum**.
  - id: e12
    type: text_drag_and_sort
    ask: Sort the nouns.
    groups:
      Any one: [city, month]
      Special name: [Boston, July]
    hint: A special name starts with a capital. Look at the first letters.
    why: '**Boston** and **July** are special names, so they have capitals. “City” and “month” could be any one.'
  - id: e13
    type: unscramble_drag_drop
    ask: Build a sentence that tells about the fox and its tail.
    picture: <fox>
    tiles: The / fox’s / tail / is red.
    hint: The owner comes just before what it owns.
    why: “The **fox’s tail** is red” shows that the tail belongs to the fox.
  - id: e14
    type: text_drag_drop
    ask: One word means more than one. The other shows owning. Fill the gaps.
    fill: Two {*pups} play. One {*pup’s} paws are muddy.
    wrong:
      pup: That does not show more than one, and it does not show owning.
    hint: Which gap comes before something that is owned?
    why: '**Pups** means more than one. **Pup’s** shows whose paws they are.'
allow: [Bens]
