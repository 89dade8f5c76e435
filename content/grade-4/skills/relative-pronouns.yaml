id: g4-relative-pronouns
name: Use who, whose, which and that
strand: language
chapter: Sentence Builders
order: 4
standards: [L.4.1.a]
demo:
  - tell: These two sentences are about the same person. They sound choppy. One small word can join them.
    show: |
      I thanked the nurse.
      The nurse bandaged my knee.
  - tell: A **relative pronoun** starts a group of words that tells more about a noun. Use **who** when the noun is a person.
    show: I thanked the nurse **who** bandaged my knee.
    reveal:
      Which noun does “who” tell about?: It tells about **nurse**, the noun right before it.
  - tell: Use **that** or **which** when the noun is a thing. **Which** often follows a comma and adds an extra fact.
    show: |
      Here is the ladder **that** wobbles.
      Our ladder, **which** is ten years old, wobbles.
  - tell: Use **whose** to show that something belongs to the noun. Use **whom** for a person right after a word like *to*, *for* or *with*.
    show: |
      I met a boy **whose** parrot can sing.
      He is the boy to **whom** I wrote.
  - tell: Now try one. Find the noun before the blank. Then ask whether the next word belongs to that noun.
    show: We cheered for the runner ___ shoe fell off.
    reveal:
      Which word fits?: The shoe belongs to the runner, so the word is **whose**.
quick: [2, 3, 4]
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which word completes the sentence?
    text: The baker ___ made our bread wakes up before dawn.
    right: who
    wrong:
      which: “Which” tells about things, and a baker is a person.
      whose: “Whose” must be followed by something the baker owns.
    hints:
      - Find the noun just before the blank. It is **baker**.
      - Is a baker a person or a thing?
      - The next word is **made**, an action. Nothing here belongs to the baker.
    why: A baker is a person doing an action, so **who** fits.
  - id: a2
    type: clickable_text
    ask: Choose the relative pronoun.
    pick: We fixed the gate {*that} squeaked all night.
    wrong:
      We: “We” is a pronoun, but it does not add words about a noun.
      gate: “Gate” is the noun being described. Look for the word that starts the description.
    hints:
      - A relative pronoun starts a group of words that tells more about a noun.
      - Some words in this sentence tell which gate was fixed. Find them.
      - Choose the first word of that group.
    why: The words “that squeaked all night” tell which gate, and **that** starts them.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the word that completes the sentence.
    fill: I have a cousin {*who|which|whose} can juggle four oranges.
    wrong:
      which: “Which” is for things, and a cousin is a person.
      whose: “Whose” shows owning, but “can juggle” is not something you own.
    hint: Decide whether a cousin is a person or a thing.
    why: A cousin is a person, and the cousin does the juggling, so **who** fits.
  - id: e2
    type: dynamic_selection
    ask: Which word completes the sentence?
    text: Please return the books ___ are due today.
    right: that
    wrong:
      who: “Who” is for people, and books are things.
      whom: “Whom” is only for people.
      whose: Nothing after the blank belongs to the books.
    hint: The missing word stands for “books.” What kind of noun is that?
    why: Books are things, so **that** starts the words telling which books.
  - id: e3
    type: clickable_text
    ask: Choose the relative pronoun.
    pick: She waved to the farmer {*whose} goats had escaped.
    wrong:
      She: “She” is a pronoun, but it does not tell more about a noun.
      farmer: “Farmer” is the noun being described.
    hint: Which words tell you which farmer? Look at how they begin.
    why: The words “whose goats had escaped” tell which farmer, and **whose** starts them.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the word that completes the sentence.
    fill: Saturn, {*which|who|whose} has bright rings, is the sixth planet from the sun.
    wrong:
      who: Saturn has a name, but it is not a person.
      whose: “Whose” needs a noun after it, and “has” is a verb.
    hint: The words between the commas add an extra fact about a planet.
    why: Saturn is a thing, and **which** adds an extra fact after a comma.
  - id: e5
    type: clickable_text
    ask: Choose the noun that the word “which” tells about.
    pick: '{Amara} put the {*quilt}, which her {uncle} had sewn, on the {bed}.'
    wrong:
      Amara: Amara is a person, and “which” tells about a thing.
      uncle: The uncle did the sewing. What did he sew?
      bed: A bed is not sewn, and it comes after “which.”
    hint: Ask yourself what had been sewn.
    why: The words “which her uncle had sewn” tell about the **quilt**, the noun right before them.
  - id: e6
    type: unscramble_drag_drop
    ask: Put the tiles in order to make a sentence.
    tiles: I found / the key / that / opens / our shed.
    hint: Put the relative pronoun right after the thing that was found.
    why: In “I found the key that opens our shed,” **that** follows “key” and tells which key.
  - id: e7
    type: dynamic_selection
    ask: Which word completes the sentence?
    text: The girl ___ painting won first prize is in my class.
    right: whose
    wrong:
      who’s: “Who’s” means “who is.” Read the whole sentence that way, and it falls apart.
      whom: “Whom” cannot show that the painting is hers.
      which: “Which” is for things, and it does not show owning.
    hint: How are the girl and the painting connected?
    why: The painting belongs to the girl, and **whose** shows belonging.
  - id: e8
    type: text_drag_drop
    ask: Put a relative pronoun in each gap.
    fill: The vet {*who} treats our cat drives a van {*that} is covered in paw prints.
    wrong:
      whose: No noun after either gap belongs to the vet or the van.
    hint: One gap follows a person. The other follows a thing.
    why: The vet is a person, so use **who**. The van is a thing, so use **that**.
  - id: e9
    type: selection
    ask: Which sentence uses a relative pronoun correctly?
    right: Dev rode the bike that he had fixed.
    wrong:
      Dev rode the bike who he had painted.: A bike is a thing, so “who” cannot stand for it.
      Dev rode the bike what he had found.: “What” cannot tell more about the noun before it.
      Dev rode the bike whose he had won.: “Whose” needs a noun after it, such as “tires.”
    hint: Check the word after “bike” in each sentence. It must be able to stand for a thing.
    why: A bike is a thing, so **that** correctly starts the words about it.
  - id: e10
    type: table_with_dropdown
    ask: Choose the word that fills each blank.
    columns: [Sentence, Missing word]
    choices: [who, whose, which]
    rows:
      Our piano, ___ is very old, needs tuning.: which
      The pilot ___ landed the plane smiled at us.: who
      I called the neighbor ___ dog was in our yard.: whose
    hint: Look at the noun before each blank, and then at the word after it.
    why: A piano is a thing (**which**). A pilot is a person (**who**). The dog belongs to the neighbor (**whose**).
  - id: e11
    type: fill_in_the_blank
    ask: Choose the word that completes the sentence.
    fill: Mrs. Okafor is the coach for {*whom|whose|which} we made the card.
    wrong:
      whose: No noun after the blank belongs to the coach.
      which: A coach is a person, and “which” is for things.
    hint: Notice the small word just before the blank.
    why: Right after a word like “for,” use **whom** for a person.
  - id: e12
    type: selection
    ask: Which sentence joins these two and keeps their meaning?
    text: |
      Lena helped a man.
      The man’s car was stuck.
    right: Lena helped a man whose car was stuck.
    wrong:
      Lena, whose car was stuck, helped a man.: This says the car is Lena’s.
      Lena helped a man who his car was stuck.: “Who his” uses two words where one should show owning.
      Lena helped a man which car was stuck.: “Which” does not show that the car belongs to the man.
    hint: Keep track of who owns the car.
    why: The car belongs to the man, so **whose** takes the place of “the man’s” and comes right after “man.”
  - id: e13
    type: multi_selection
    ask: Choose the three sentences in which the bold word is a relative pronoun.
    right:
      - The song **that** you hummed is stuck in my head.
      - Ask the guard **who** stands by the door.
      - My kite, **which** is red, snagged on a branch.
    wrong:
      '**Who** left these muddy boots on the stairs?': Here “who” asks a question. It does not tell about a noun before it.
      Please hand me **that** jar of paste.: Here “that” only points to the jar.
      '**Which** bus goes to the science museum?': Here “which” asks a question.
    hint: A relative pronoun comes after a noun and starts a group of words about it.
    why: “That you hummed,” “who stands by the door” and “which is red” each tell more about the noun before them.
  - id: e14
    type: markdown_clickable_text
    ask: One sentence in this note uses the wrong relative pronoun. Choose it.
    pick: |
      **Our Trip to the Fire Station**

      {We met a captain who has worked there for twenty years.} {She showed us a hose that weighs more than I do.} {*Then we climbed into a truck who can carry six people.} {The firefighter whose helmet I wore said it suited me.}
    wrong:
      We met: A captain is a person, so “who” is right.
      She showed: A hose is a thing, so “that” is right.
      The firefighter: The helmet belongs to the firefighter, so “whose” is right.
    hint: Match each relative pronoun with the noun before it. Is that noun a person or a thing?
    why: A truck is a thing, so the sentence should say “a truck **that** can carry six people.”
allow: [Amara, Dev, Okafor]
