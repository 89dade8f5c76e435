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
    right: Distrust those who will not share the consequences.
    wrong:
      Distrust those who see things only from far above.: The wings matter because he leaves.
      Trust those who have traveled beyond your own pond.: The crane’s advice is ruinous.
      Distrust those whose ideas are too lofty to use.: His advice is simple; the wings are his way out.
    hints:
      - What does the crane do when the pond dries?
      - Could the frogs do the same?
    why: The crane risks nothing by being wrong, since he can fly away.
  - id: a2
    passage: g9-three-tales
    type: selection
    ask: What is the “forty-first” book, in effect?
    right: The merchant’s own years of giving
    wrong:
      The widow’s example of patient poverty: She is not shown teaching him anything.
      The merchant’s discovery that he was tricked: He never discovers it.
      The forty books, read with new eyes: He does not go back to them.
    hints:
      - The merchant never opens a volume.
      - Ask why the dervish says he has “finished it.”
    why: Practice teaches him what forty books could not.
exercises:
  - id: e1
    passage: g9-three-tales
    type: selection
    ask: Why does the ferrywoman strike a rock?
    right: She has started to think about how she does her work.
    wrong:
      She has grown proud of the duke’s attention.: She only wishes to be helpful.
      She is following the secretary’s written rules.: The chapters are finished afterward.
      She wants to be left in peace.: The accident is not deliberate.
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
    right: Experience teaches what books are unable to.
    wrong:
      The humble see what the powerful miss.: The second tale has no such contrast.
      We gain most when we stop trying.: That does not fit the frogs.
      Good intentions can do great harm.: No harm is done in the second tale.
    hint: Count the books in each tale.
    why: Treatises, forty books, and six chapters all fall short of experience.
  - id: e4
    passage: g9-gilgamesh
    type: selection
    ask: Which theme does the bricklayer introduce?
    right: People last through work that others carry on.
    wrong:
      People are happiest when they expect the least.: He takes pride in the work; he does not lower his hopes.
      The poor are more generous than the great.: The onion is a small moment; his speech is about the wall.
      Even the greatest works must crumble in time.: His father’s stretch has not shifted.
    hint: Trace the generations along the wall.
    why: Father, son, and later kin each add a lasting part.
  - id: e5
    passage: g9-gilgamesh
    type: selection
    ask: How does the brick refine the story’s theme?
    right: A nameless mark has outlasted a famous name.
    wrong:
      A hidden flaw threatens a mighty work.: The print does no harm.
      A humble worker secretly defies a king.: The print was an accident.
      A small part matters only within the whole.: He studies one brick for its own marks.
    hint: Compare its two marks.
    why: The accidental thumbprint remains while the official stamp fades.
  - id: e6
    passage: g9-sundiata
    type: selection
    ask: Which action does the saying about the river interpret?
    right: Giving back the kingdoms
    wrong:
      Enduring the years of crawling: The saying follows a later event.
      Accepting the long exile: The exile is barely mentioned.
      Gathering an army for Kirina: The griot skips the war.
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
    right: Help is repaid by being passed on.
    wrong:
      Those who leave can never fully return.: The saying answers the envelope, not the homecoming.
      What parents give can never be repaid.: She does point to a way of repaying it.
      Those who rise should remember their source.: The water is not meant to go back.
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
    right: They have had no contact with their subject.
    wrong:
      They are too dull for anyone to finish.: Her remark is about the river, not about boredom.
      They will outlast the woman who inspired them.: She does not see their safety as a merit.
      They are prized too highly to be used.: Using them would not put the river in them.
    hint: Read her last remark.
    why: Dryness shows that “the river is not in them.”
  - id: e11
    passage: g9-ramayana
    parts:
      - type: selection
        ask: How does Jambavan’s view of the curse develop?
        right: From a cruelty to a kind of schooling
        wrong:
          From a just penalty to an excessive one: He began by thinking it cruel.
          From a safeguard to a danger: He never calls it either.
          From a mystery to a part of fate’s plan: He has always known its cause.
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
      Sent to win a book from a widow, a merchant helps her for years, finds that its pages are blank, and understands.: He never sees the book.
      Sent to win a book from a widow, a merchant helps her for years and then refuses it, having seen through the lesson.: He has simply forgotten it.
      Sent to win a book from a widow, a foolish merchant is taught a beautiful lesson that every reader should take to heart.: This gives opinions.
    hint: Check for both accuracy and neutrality.
    why: The summary gives the errand and the change without opinion.
  - id: e13
    passage: g9-sundiata
    type: selection
    ask: How does the ending extend the theme of the tale within it?
    right: One of the listeners gives a little ground.
    wrong:
      The visitor closes the notebook and believes.: We never learn the visitor’s response.
      The teller hands the story on to his son.: No son appears.
      The younger brother stands up for his rights.: It is the elder who moves.
    hint: Read the last sentence. What has happened in the courtyard?
    why: The elder brother yields space, as Sundiata lowered the branches.
  - id: e14
    passage:
      - g9-three-tales
      - g9-gilgamesh
    type: selection
    ask: What do the merchant and Gilgamesh have in common?
    right: Each loses sight of one prize and gains a better one.
    wrong:
      Each is guided by a teacher who hides the real lesson.: Nobody plans Gilgamesh’s lesson.
      Each gives up his wealth to live among the poor.: Neither renounces his position.
      Each sees at last how he has wronged others.: The merchant has wronged no one.
    hint: What becomes of the book and the plant?
    why: Neither keeps a prize, but both are transformed by the search.
