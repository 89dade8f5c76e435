id: g1-pronouns
name: Use I, me, my, they and everyone
strand: language
chapter: Words with Jobs
order: 20
standards: [L.1.1.d]
demo:
  - tell: A **pronoun** takes the place of a noun.
    show: '**Lena** has a kite. **She** flies **it**.'
    picture: <girl> <kite>
  - tell: Use **I** and **they** for who does it. Use **me** and **them** after the action. Use **my** and **their** for owning.
    show: |
      **I** wave. Dad sees **me**. He takes **my** hand.
      **They** wave. Dad sees **them**. He takes **their** bags.
  - tell: '**Everyone** means all the people. **Someone** means one person, but we do not say who.'
    show: ___ ate my cookie! Who was it?
    reveal:
      Which word fits?: Someone.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which word fits?
    text: ___ can ride a bike.
    picture: <bicycle>
    right: I
    wrong:
      Me: “Me” comes after the action.
      My: “My” shows owning.
    hints:
      - The missing word tells who rides.
      - Say the sentence with each word.
    why: Use **I** for who does the action.
  - id: a2
    type: dynamic_selection
    ask: Which word means the cows?
    text: The cows are hungry. ___ want hay.
    picture: <cow> <cow>
    right: They
    wrong:
      It: That is for just one.
      Their: That shows owning.
    hints:
      - There is more than one cow.
      - The word tells who wants hay.
    why: '**They** takes the place of “the cows.”'
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which word fits?
    text: This is ___ backpack.
    picture: <backpack>
    right: my
    wrong:
      me: “Me” does not show owning.
      mine: “Mine” does not go right before a noun.
    hint: Say the sentence with each word. Which one can go right before “backpack”?
    why: '**My** goes before the thing that I own.'
  - id: e2
    type: selection
    ask: Which one would you call **it**?
    right: <chair>
    wrong:
      <old-man:Grandpa>: You would call Grandpa “he.”
      <people-holding-hands:two friends>: You would call two friends “they.”
    hint: Look for one thing that is not a person.
    why: A **chair** is one thing, so we say “it.”
  - id: e3
    type: dynamic_selection
    ask: Which word fits?
    text: Throw the ball to ___!
    picture: <baseball>
    right: me
    wrong:
      I: “I” is for who does the action.
      my: “My” needs a noun after it.
    hint: Say it as if you were playing catch.
    why: We use **me** after the action, and after words like “to.” Throw the ball to me!
  - id: e4
    type: text_drag_drop
    ask: Fill the gap.
    fill: Dad bakes. {*He} makes good bread.
    picture: <man-cook>
    wrong:
      Him: “Him” comes after the action.
      His: “His” shows owning.
    hint: The word tells who makes the bread.
    why: '**He** takes the place of “Dad.”'
  - id: e5
    type: selection
    ask: What does **them** mean here?
    text: Jo put the grapes in a bowl. Then her brother ate them.
    right: <grapes>
    wrong:
      <bowl-with-spoon:bowl>: One bowl would be “it.”
      <girl:Jo>: Jo would be “her.”
    hint: “Them” means more than one. What could her brother eat?
    why: “Them” takes the place of the **grapes**.
  - id: e6
    type: fill_in_the_blank
    ask: Pick the word that fits.
    fill: The twins put on {*their|they|them} boots.
    wrong:
      they: “They” is for who does the action.
      them: “Them” does not show owning.
    hint: The boots belong to the twins. Which word shows owning?
    why: '**Their** shows that the twins own the boots.'
  - id: e7
    type: clickable_text
    ask: Tap the pronoun.
    pick: '{Grandma} gave {*us} a {puzzle}.'
    wrong:
      Grandma: “Grandma” names a person. It is a noun.
      puzzle: “Puzzle” names a thing. It is a noun.
    hint: Which word stands for people without naming them?
    why: '**Us** stands for me and someone else, so it is a pronoun.'
  - id: e8
    type: dynamic_selection
    ask: Which word fits?
    text: The box is empty. There is ___ in it.
    picture: <package:box>
    right: nothing
    wrong:
      something: Then it would not be empty.
      anyone: That word is for people.
    hint: What does “empty” mean?
    why: An empty box has **nothing** in it.
  - id: e9
    type: pairing
    ask: Match the words to their pronoun.
    pairs:
      Mom: she
      Mom and I: we
      the socks: they
    hint: One card is one person. One has you in it. One is more than one thing.
    why: Mom is **she**, Mom and I are **we**, and the socks are **they**.
  - id: e10
    type: selection
    ask: Which sentence is right?
    right: She has a red cap.
    wrong:
      Her has a red cap.: “Her” cannot tell who has it.
      Him has a red cap.: “Him” comes after the action.
    hint: The first word tells who has the cap. Which word can do that job?
    why: Use **she** to tell who has the cap.
  - id: e11
    type: fill_in_the_blank
    ask: Pick the word that fits.
    fill: The whole class is here. {*Everyone|Nobody|Anything} came today!
    wrong:
      Nobody: That would mean the room is empty.
      Anything: That word is for things.
    hint: How many of the children came?
    why: '**Everyone** means all of the people.'
  - id: e12
    type: dynamic_selection
    ask: Which word fits?
    text: That book belongs to me. It is ___.
    right: mine
    wrong:
      my: “My” needs a noun after it.
      yours: That would mean it belongs to you.
    hint: The word shows owning and can end a sentence.
    why: A thing that belongs to me is **mine**.
  - id: e13
    type: text_drag_drop
    ask: Fill both gaps.
    fill: My friends are here. {*They} want me to play with {*them}.
    wrong:
      their: That needs a noun after it.
    hint: One gap comes before the action, and one comes after.
    why: '**They** tells who wants to play. **Them** comes after “with.”'
  - id: e14
    type: selection
    ask: Which sentence is right?
    right: Kai and I fed the fish.
    wrong:
      Me and Kai fed the fish.: Take Kai away. “Me fed” does not work.
      Kai and me fed the fish.: Without Kai, it says “me fed the fish.”
    hint: Cover “Kai” and “and.” Say what is left of each sentence.
    why: You say “I fed,” so say “**Kai and I** fed.”
