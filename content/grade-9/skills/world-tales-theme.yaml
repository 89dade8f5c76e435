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
    right: One who shares none of the risk
    wrong:
      One who profits from his own advice: The crane gains nothing when the frogs stay.
      One who knows the place only from afar: The moral does not ask where the adviser lives or what he has seen.
      One who says what is most welcome: The crane wins by citing authorities, not by pleasing anyone.
    hints:
      - Reread the last sentence of the first tale.
      - Ask what the crane can do that the frogs cannot.
    why: An adviser with wings can fly off when his advice proves wrong, leaving others to suffer.
  - id: a2
    passage: g9-three-tales
    type: selection
    ask: Judging by the moment when the dervish is satisfied, when is generosity complete?
    right: When it reaches people we do not know
    wrong:
      When it is kept secret from everyone: The merchant carries his jar openly and explains his errand.
      When it costs more than we can spare: The merchant is never said to go short.
      When it feels like repaying a debt: The merchant does not speak of owing anybody.
    hints:
      - Find where the dervish says, “Not quite yet.”
      - Ask what is different about the errand that winter.
    why: Helping the widow is not enough. He has “finished” only when he takes oil to a stranger’s dark window.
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
    why: The mud is the old frog’s warning from experience, and the authorities silence her. The oil starts as an excuse and becomes a habit, and the box keeps a skill that nobody uses.
  - id: e3
    passage: g9-three-tales
    type: selection
    ask: Which theme unites all three tales?
    right: Experience teaches what books are unable to.
    wrong:
      The humble see what the powerful miss.: In the second tale, no humble person corrects a powerful one.
      We gain most when we stop trying.: The frogs who make no effort to move lose their pond.
      Good intentions can do great harm.: No harm is done in the second tale.
    hint: A shared theme must fit every tale. Look for something that appears in all three, and ask how much good it does.
    why: In each tale, experience teaches what books cannot. The crane’s treatises, the merchant’s forty books, and the duke’s six chapters all fall short.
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
    ask: What does the royal name on the brick add to the story’s theme of what lasts?
    right: What lasts may serve a humbler purpose.
    wrong:
      What lasts is what has been kept hidden.: The name lies face up, in plain view.
      What lasts needs others to keep mending it.: The marks are still sharp, and nobody has repaired them.
      What lasts grows more beautiful with age.: Age has not changed the marks at all.
    hint: Compare what the king intended with what he finds.
    why: A name stamped “to strike awe into the ages” has survived as a place to keep salt.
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
    hint: Does the statement retell an event or make a claim about life? If it is a claim, check whether the story bears it out.
    why: Hanuman’s service and shrinking support the two themes, while the bear and the serpent are only plot. The other lessons fail because the peak is harmless and the curse educates him.
  - id: e8
    passage: g9-lagos
    type: selection
    ask: Which idea about family help does the saying about water express?
    right: It should go where the need is greatest.
    wrong:
      It spoils when it is stored up too long.: The water in the saying does not stand still or turn stale.
      It cannot be divided into separate shares.: The saying is not about measuring or mixing water.
      It comes back to the giver in its own season.: The water is not meant to go back at all.
    hint: Notice where the mother nods.
    why: Water “finds the driest root,” as the money should find the girl studying by the light of a phone.
  - id: e9
    passage: g9-andes
    type: multi_selection
    ask: Which three details develop the theme that official records can miss the truth?
    right:
      - The contract omits the promise.
      - Forty memories are dismissed.
      - The lawyer objects to the echo.
    wrong:
      Villagers admire the ice machine.: The ice machine is a comic detail that has nothing to do with records.
      The judge travels by mule.: The mule shows how remote the village is, not how records fail.
    hint: Look for moments when what was really said is kept out of the official account.
    why: The contract leaves out the promise, the judge dismisses forty memories, and the lawyer objects to the echo. Each time, legal form shuts out the truth.
  - id: e10
    passage: g9-three-tales
    type: selection
    ask: What does the ferrywoman’s closing remark imply about the six chapters?
    right: They are never put to the test.
    wrong:
      They cannot change as the river does.: Her remark mentions no change in the water or the seasons.
      They cannot answer a learner’s questions.: No learner appears, and she does not speak of teaching.
      They leave out the failures that taught her.: She says nothing about learning from mistakes.
    hint: Ask why she, too, would never be wrong in a box.
    why: Anything shut in a box can keep a perfect record, since it never has to face the rapids.
  - id: e11
    passage: g9-ramayana
    parts:
      - type: selection
        ask: How does Jambavan’s view of the curse develop?
        right: From a cruelty to a kind of schooling
        wrong:
          From a just penalty to an excessive one: He began by thinking the curse cruel, not just.
          From a safeguard to a danger: He never says that the curse protected anyone or has become dangerous.
          From a mystery to a part of fate’s plan: The curse was never a mystery to him, for he explains its cause.
      - type: selection
        ask: Which habit of Hanuman’s changed his mind?
        right: Listening to people
        wrong:
          Praying with hermits: Hanuman tormented the hermits instead of praying with them.
          Leaping great distances: Under the curse, Hanuman had forgotten that he could leap.
          Guarding the ring: Jambavan does not mention the ring.
    hint: Reread the speech that begins “I used to think so,” noticing what he has watched and what he now suspects.
    why: Jambavan once thought the curse cruel, but after years of watching Hanuman listen to people, he calls it “an education.”
  - id: e12
    passage: g9-three-tales
    type: collapsible_selection
    ask: Which is the best objective summary of “The Forty-First Book”?
    right: Sent to win a book from a widow, a merchant helps her for years, learns that there is no book, and goes on giving.
    wrong:
      Sent to win a book from a widow, a merchant helps her for years, forgets all about the book, and goes on giving.: The matter of the book is settled by something that the widow tells him.
      Sent to win a book from a widow, a merchant helps her for years, refuses the book when offered it, and goes on giving.: The widow never offers him a book.
      Sent to win a book from a widow, a merchant helps her for years, passes the book along unread, and goes on giving.: No book ever comes into his hands.
    hint: Check each summary against what happens after three years.
    why: The widow confesses that she never owned a book, and he continues his visits anyway.
  - id: e13
    passage: g9-sundiata
    type: selection
    ask: How does a listener’s act at the end extend the tale’s theme of generosity?
    right: He shares his meal.
    wrong:
      He gives up his seat.: Nobody changes places on the mat.
      He forgives a debt.: The brothers dispute a field, but no debt is mentioned.
      He takes on a chore.: Nobody offers to do another’s work.
    hint: Read the last sentence. What has happened in the courtyard?
    why: The elder brother pushes his rice toward his rival, as Sundiata lowered the branches for his rival’s servants.
  - id: e14
    passage:
      - g9-three-tales
      - g9-gilgamesh
    type: selection
    ask: Which idea about a missed prize do the stories of the merchant and Gilgamesh share?
    right: We can move on and still wish for it.
    wrong:
      We may come to thank whoever kept it from us.: The merchant does not thank the dervish, nor does the king thank the snake.
      We may learn to laugh at having wanted it.: Neither man laughs at his old desire.
      We can be secretly relieved to be spared it.: Gilgamesh once feared the plant, but the merchant feels no relief about the book.
    hint: How will each man feel about the book or the plant in later years?
    why: The merchant goes on giving though he will “sigh for that book,” and the king opens his hand though he knows that he will long for the plant again.
