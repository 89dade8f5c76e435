id: g9-world-tales-theme
name: Trace theme in world tales and parables
strand: reading
chapter: Epic, Myth and Tragedy
order: 7
standards:
  - RL.9-10.2
  - RL.9-10.10
demo:
  - tell: A **theme** is a claim about life that a whole tale supports. A topic is only a word or two.
    show: |-
      Topic: wealth
      Theme: Guarding a thing can cost us the use of it.
  - tell: Parables seldom explain. Watch for the turn, where an expectation fails.
    show: A man buried his lamp oil to keep it from thieves and sat in the dark for years. When thieves came, he could not see their faces.
    reveal:
      What is the turn?: His precaution helps the thieves.
  - tell: Test your theme against every major detail.
    show: |-
      “Thieves are clever” explains one detail.
      “Fear can rob us before any thief does” explains the oil, the dark, and the ending.
assisted:
  - id: a1
    passage: g9-three-tales
    type: selection
    ask: What does the moral about the adviser’s wings mean?
    right: Beware of counsel from those who can escape its results.
    wrong:
      Trust those who can see a problem from above.: The crane’s view proves wrong.
      Do not hire an adviser who may arrive late.: Timing is not the trouble.
      Choose counselors who have traveled widely.: The frog who knows the local mud is right.
    hints:
      - What does the crane do when the pond dries?
      - Could the frogs do the same?
    why: The crane risks nothing by being wrong, since he can fly away.
  - id: a2
    passage: g9-three-tales
    type: selection
    ask: What is the “forty-first” book, in effect?
    right: Three years of giving
    wrong:
      The widow’s life story: She never tells it.
      The dervish’s own teachings: He gives no lessons.
      A record of old debts: Nobody keeps accounts.
    hints:
      - The merchant never opens a volume.
      - Ask why the dervish says he has “finished it.”
    why: Practice teaches him what forty books could not.
exercises:
  - id: e1
    passage: g9-three-tales
    type: selection
    ask: Why does the ferrywoman strike a rock?
    right: She has begun analyzing her movements.
    wrong:
      She is showing off before the secretary.: She wishes only to be helpful.
      She is out of practice after her leave.: The leave comes later.
      She wants to keep her method from the navy.: She tries to explain it.
    hint: What changes that afternoon?
    why: Thinking about leaning and pushing disrupts her natural skill.
  - id: e2
    passage: g9-three-tales
    type: pairing
    ask: Match each detail with what it represents.
    pairs:
      The taste of mud: A warning drawn from experience
      Eleven authorities: Learning used to silence a doubter
      The oil: A pretext that becomes a habit
      The lacquered box: Skill preserved but lifeless
    hint: Recall who uses each thing, and why.
    why: Each object carries its tale’s contrast between theory and practice.
  - id: e3
    passage: g9-three-tales
    type: selection
    ask: Which theme unites all three tales?
    right: Lived knowledge goes deeper than written knowledge.
    wrong:
      Powerful people rarely reward those who serve them well.: Rewards are not at issue.
      The old understand what the young cannot.: Age matters in just one tale.
      Kindness is repaid in unexpected ways.: The crane’s tale has no kindness.
    hint: Count the books in each tale.
    why: Treatises, forty books, and six chapters all fall short of experience.
  - id: e4
    passage: g9-gilgamesh
    type: selection
    ask: Which theme does the bricklayer introduce?
    right: People endure through work that others continue.
    wrong:
      People work best under a ruler they fear.: He never mentions the king.
      People grieve most for what they leave unfinished.: That idea puzzles him.
      People owe their success to their parents.: He looks forward as well as back.
    hint: Trace the generations along the wall.
    why: Father, son, and later kin each add a lasting part.
  - id: e5
    passage: g9-gilgamesh
    type: selection
    ask: How does the brick refine the story’s theme?
    right: A nameless mark outlasts a royal name.
    wrong:
      A small flaw weakens a great structure.: The wall has not shifted.
      A king’s command survives the weather.: The stamp is nearly erased.
      A craftsman secretly defies his master.: The print was accidental.
    hint: Compare its two marks.
    why: The accidental thumbprint remains while the official stamp fades.
  - id: e6
    passage: g9-sundiata
    type: selection
    ask: Which action does the saying about the river interpret?
    right: Returning the kingdoms
    wrong:
      Bending the iron rod: That shows force, not lowness.
      Uprooting the baobab: That asserts his power.
      Enduring the long exile: The griot passes over it.
    hint: Who are the “streams”?
    why: By humbly restoring the kings, he draws them into his greatness.
  - id: e7
    passage: g9-ramayana
    type: text_drag_and_sort
    ask: Sort these statements about the passage.
    groups:
      Theme:
        - Power matures when it serves others.
        - Yielding can be a way of winning.
      Plot summary:
        - A bear restores a friend’s memory.
        - A serpent blocks the route.
      Unsupported lesson:
        - Hospitality is usually a trap.
        - Curses destroy the innocent.
    hint: A theme is general and also supported.
    why: Hanuman’s service and shrinking support two themes; the peak is harmless and the curse educates.
  - id: e8
    passage: g9-lagos
    type: selection
    ask: Which theme does the saying about water express?
    right: Help is repaid by passing it onward.
    wrong:
      Money runs out however it is guarded.: The envelope is still full.
      Those who leave can never really return.: The saying concerns the tuition.
      Children should repay their elders first.: The mother refuses repayment.
    hint: Notice where the mother nods.
    why: The gift should flow “along” to the next student.
  - id: e9
    passage: g9-andes
    type: multi_selection
    ask: Which three details develop the theme that official records can miss the truth?
    right:
      - The contract omits the promise.
      - Forty memories are dismissed.
      - The lawyer objects to the echo.
    wrong:
      Villagers admire the ice machine.: This comic detail involves no record.
      The judge travels by mule.: This shows remoteness.
    hint: Look for clashes between speech and procedure.
    why: In each, legal form shuts out what was really said.
  - id: e10
    passage: g9-three-tales
    type: selection
    ask: Why is it significant that the six chapters are “perfectly dry”?
    right: They lack contact with the thing they describe.
    wrong:
      They will outlast the woman who inspired them.: She is not praising their durability.
      They prove that the navy has mastered her skill.: They stay in a box.
      They are too dull for the duke to finish.: His reading is never mentioned.
    hint: Read her last remark.
    why: Dryness shows that “the river is not in them.”
  - id: e11
    passage: g9-ramayana
    parts:
      - type: selection
        ask: How does Jambavan’s view of the curse develop?
        right: From cruelty to schooling
        wrong:
          From justice to excess: He grows more approving, not less.
          From rumor to proven fact: He never doubts that it happened.
          From blessing to heavy burden: He did not begin by admiring it.
      - type: selection
        ask: Which habit of Hanuman’s changed his mind?
        right: Listening to people
        wrong:
          Praying with hermits: He tormented them.
          Leaping great distances: He had forgotten how.
          Guarding the ring: Jambavan does not cite it.
    hint: Start at “I used to think so.”
    why: Seeing Hanuman listen, he decides the curse was “an education.”
  - id: e12
    passage: g9-three-tales
    type: collapsible_selection
    ask: Which is the best objective summary of “The Lamp Seller”?
    right: Sent to win a book from a widow, a merchant helps her for so long that he forgets the book and becomes generous.
    wrong:
      Sent to win a book from a widow, a merchant spends so much on her that he is ruined and blames the dervish for it.: He is neither ruined nor resentful.
      In a delightful story that everyone should read, a wise dervish plays a wonderful trick on a very foolish merchant.: This gives opinions instead of events.
      Sent to win a book from a widow, a merchant earns her trust, reads the volume at last, and learns its lesson well.: He never reads it.
    hint: Check for both accuracy and neutrality.
    why: The summary gives the errand and the change without opinion.
  - id: e13
    passage: g9-sundiata
    type: selection
    ask: How does the ending extend the theme of the tale within it?
    right: A listener imitates the hero by making room.
    wrong:
      The visitor gives up doubting the miracle.: We never hear the visitor’s reply.
      The griot awards the field to the younger man.: He gives no verdict.
      The brothers decide to plant a tree together.: They plant nothing.
    hint: Watch the mat.
    why: The elder brother yields space, as Sundiata lowered the branches.
  - id: e14
    passage:
      - g9-three-tales
      - g9-gilgamesh
    type: selection
    ask: What do the merchant and Gilgamesh have in common?
    right: Each misses the object he sought and gains something better.
    wrong:
      Each is deliberately misled by a trusted teacher.: No one plans the king’s lesson.
      Each gives away the wealth he once hoarded.: The king gives no wealth away.
      Each returns home to warn others against greed.: Neither gives a warning.
    hint: What becomes of the book and the plant?
    why: Neither keeps a prize, but both are transformed by the search.
