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
    ask: Which kind of adviser does the moral of the first tale warn against?
    right: One who knows the place only from afar
    wrong:
      One who profits from his own advice: The crane gains nothing when the frogs stay.
      One who has never admitted an error: The moral does not ask about his past mistakes.
      One who says what is most welcome: The crane wins by citing authorities, not by pleasing anyone.
    hints:
      - Reread the last sentence of the first tale.
      - Ask why the crane’s feet are clean.
    why: The crane knows the pond only from a map and has none of its mud on his feet.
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
    ask: What does the ferrywoman’s accident suggest can spoil a skill?
    right: Showing it off
    wrong:
      Analyzing it: The secretary does the studying, while her mind is elsewhere.
      Fixing it into one rule: She departs from her habit instead of following a rule.
      Slowing it for a learner: She does not slow down or teach anyone.
    hint: Notice what she does differently that day.
    why: She adds a twirl and looks to see who is clapping just before she hits the rock.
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
    ask: Which theme does the bricklayer’s answer to the king’s question express?
    right: Imagining can be as good as seeing.
    wrong:
      One’s own share is enough.: His answer concerns the whole tower, not his portion.
      Unfinished work is a gift to the young.: His answer does not mention those who will come after him.
      Daily needs matter more than monuments.: He delights in the tower and does not rank it below anything.
    hint: Notice what the old man does with his eyes.
    why: With his eyes shut he sees the finished tower, and “bricks could hardly improve it.”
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
    ask: Which idea about greatness does the saying about the river express?
    right: It comes from remembering one’s origins.
    wrong:
      It comes from humility.: The river is not described as lowering itself.
      It comes from giving.: The river in the saying gives nothing away.
      It comes from avoiding needless fights.: The river in the saying goes around no obstacle.
    hint: Consider what the wide river still tastes of.
    why: The river keeps the taste of its first spring, as the king remembers the floor where he crawled.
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
    ask: What does the ferrywoman’s closing remark imply about the six chapters?
    right: They cannot change as their subject does.
    wrong:
      They have never touched their subject.: Her remark answers a detail about seasons, not about contact with water.
      They are valued as ornaments.: The box is handsome, but her remark concerns what the chapters say.
      They leave out the failures that taught her.: She says nothing about learning from mistakes.
    hint: Compare the chapters with a river in different seasons.
    why: The chapters “say the same thing in flood and in drought,” unlike the river.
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
