id: g8-participles
name: Use participles and their phrases
strand: language
chapter: Verbals
order: 2
standards: [L.8.1.a]
demo:
- tell: A **participle** is a verb form used as an adjective. A present participle shows a noun acting, and a past participle usually shows it acted upon.
  show: the **freezing** wind, the **frozen** pond
- tell: A **participial phrase** includes the words that complete it. Use commas when it is extra information, but not when it tells which one.
  show: Dario, **sensing trouble**, left. The boy **holding the door** stayed.
- tell: An opening phrase must describe the subject that follows.
  show: Startled by thunder, the mare threw her rider.
  reveal:
    Who was startled?: The phrase describes the **mare**, the subject.
assisted:
- id: a1
  type: clickable_text
  ask: Choose the participle used as an adjective.
  pick: Divers explored the {*abandoned} submarine.
  hints: [Set aside the main verb., Find the verb form that describes a noun.]
  why: “Abandoned” describes the submarine, while “explored” is the main verb.
- id: a2
  type: dynamic_selection
  ask: Complete the phrase.
  text: ___ in code, the diary baffled historians.
  right: Written
  wrong:
    Writing: The diary did not do the writing.
    Wrote: A simple past verb cannot describe a noun.
    Having written: This makes the diary an author.
  hints: [Find the noun being described., Decide whether it acts or is acted upon.]
  why: The diary received the action, so the past participle “Written” fits.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the participle used as an adjective.
  pick: Engineers are inspecting the {*crumbling} bridge.
  hint: One “-ing” word has a helping verb.
  why: “Crumbling” describes the bridge, while “are inspecting” is the verb.
- id: e2
  type: clickable_text
  ask: Choose the noun that “clutching a map” describes.
  pick: Near the station, a {*tourist} clutching a map stopped the officer.
  hint: Ask who has the map.
  why: The phrase directly follows “tourist” and tells which one.
- id: e3
  type: fill_in_the_blank
  ask: Type the past participle of “shake.”
  fill: Badly {=shaken} by the news, Lucian sat down.
  hint: Use the form that follows “has been.”
  why: The past participle is “shaken,” not the simple past “shook.”
- id: e4
  type: text_drag_drop
  ask: Place the participles.
  fill: The {*bewildering} directions left the {*bewildered} hikers miles off course.
  wrong:
    bewilders: This is a main verb, not an adjective.
  hint: Decide which noun causes the feeling and which receives it.
  why: The directions cause confusion, so they are “bewildering,” and the hikers are “bewildered.”
- id: e5
  type: selection
  ask: What is the complete participial phrase?
  text: The coins buried beneath the chapel floor belonged to a merchant.
  right: buried beneath the chapel floor
  wrong:
    The coins buried beneath: The noun described is outside the phrase.
    belonged to a merchant: This is the predicate.
    beneath the chapel floor: This omits the participle.
  hint: Find all of the words that tell which coins.
  why: “Buried beneath the chapel floor” acts as one adjective describing the coins.
- id: e6
  type: text_drag_and_sort
  ask: Sort by the job of the “-ing” word.
  groups:
    Participle: ['Rowing hard, we gained a length.', The boiling soup spilled.]
    Gerund: [Rowing hard builds muscle., Boiling kills most germs.]
  hint: A participial modifier can be removed without destroying the sentence.
  why: The participles describe “we” and “soup,” but the gerunds are subjects.
- id: e7
  type: dynamic_selection
  ask: Which ending fits the opening phrase?
  text: Peering through the microscope, ___.
  right: Anouk watched the cell divide
  wrong:
    the cell began to divide: The cell is not peering.
    the slide looked blurry at first: The slide is not peering.
    a discovery was made: A discovery cannot peer.
  hint: The subject must be the person who looks.
  why: Anouk does the peering, so she must be the subject.
- id: e8
  type: selection
  ask: Which sentence is punctuated correctly?
  right: Mount Fuji, capped with snow, rose ahead.
  wrong:
    Mount Fuji capped with snow, rose ahead.: The opening comma is missing.
    Mount Fuji, capped with snow rose ahead.: The closing comma is missing.
    Mount Fuji capped, with snow, rose ahead.: The comma splits the phrase.
  hint: The name already tells which mountain.
  why: The phrase is extra information, so it needs a comma on each side.
- id: e9
  type: clickable_text
  ask: Choose both participles used as adjectives.
  pick: '{*Torn} by the gale, the flag dangled from a {*leaning} pole.'
  hint: A past participle need not end in “-ed.”
  why: “Torn” describes the flag, and “leaning” describes the pole.
- id: e10
  type: selection
  ask: Which sentence says that only some of the passengers may board?
  right: Passengers holding tickets may board.
  wrong:
    The passengers, holding tickets, may board.: The commas suggest that all have tickets.
    Holding tickets, the passengers may board.: The phrase describes all of them.
    The passengers may board, holding tickets.: This tells how they all board.
  hint: Look for a phrase that tells which ones.
  why: Without commas, “holding tickets” limits who may board.
- id: e11
  type: pairing
  ask: Match each opening phrase with its logical ending.
  pairs:
    Chased by a hawk,: the sparrow dived into a hedge.
    Chasing a sparrow,: the hawk skimmed the hedge.
    Trimmed that morning,: the hedge offered little cover.
  hint: Ask which subject performs or receives each action.
  why: The sparrow is chased, the hawk chases, and the hedge was trimmed.
- id: e12
  type: dynamic_selection
  ask: Which form shows that her action was completed first?
  text: ___ the marathon, Yuna slept for twelve hours.
  right: Having finished
  wrong:
    While finishing: This has her sleeping during the race.
    Being finished: This makes Yuna receive the action.
    To finish: This makes sleeping her method.
  hint: The running ended before the sleeping began.
  why: “Having finished” places one action before the other.
- id: e13
  type: markdown_clickable_text
  ask: Choose the sentence with a dangling participle.
  pick: '{Built in 1890, the theater needed work.} {*Climbing into the attic, the damage was obvious.} {Rotted by rain, two beams sagged.} {Fearing a collapse, the owner closed the doors.}'
  wrong:
    Built in: The theater was built.
    Rotted by: The beams were rotted.
    Fearing a: The owner feared.
  hint: Pair each participle with its sentence’s subject.
  why: Damage cannot climb, so that phrase has nothing to describe.
- id: e14
  type: selection
  ask: What is the main verb?
  text: The witness questioned by the detective hired last week vanished, leaving no address.
  right: vanished
  wrong:
    questioned: This tells which witness.
    hired: This tells which detective.
    leaving: This has no helping verb.
  hint: Remove each participial phrase and see what remains.
  why: The core is “The witness vanished,” and the other forms are participles.
allow: [Anouk, Yuna]
