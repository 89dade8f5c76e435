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
    Writing: “Writing” would mean that the diary did the writing itself.
    Wrote: “Wrote” is a simple past verb, which cannot describe a noun.
    Having written: “Having written” is active, so it makes the diary an author.
  hints: [Find the noun being described., Decide whether it acts or is acted upon.]
  why: The diary received the action, so the past participle “Written” fits.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the participle used as an adjective.
  pick: Engineers are inspecting the {*crumbling} bridge.
  hint: Two words end in “-ing.” Set aside the one that goes with a helping verb, and see what the other describes.
  why: “Crumbling” is the participle, because it describes the bridge. “Inspecting” is part of the verb “are inspecting.”
- id: e2
  type: clickable_text
  ask: Choose the noun that “clutching a map” describes.
  pick: Near the station, a {*tourist} clutching a map stopped the officer.
  hint: A participial phrase usually sits right beside the noun that it describes. Who is holding the map?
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
    bewilders: “Bewilders” is a main verb, so it cannot describe a noun.
  hint: Decide which noun causes the feeling and which receives it.
  why: The directions cause the confusion, so they are “bewildering.” The hikers feel it, so they are “bewildered.”
- id: e5
  type: selection
  ask: What is the complete participial phrase?
  text: The coins buried beneath the chapel floor belonged to a merchant.
  right: buried beneath the chapel floor
  wrong:
    The coins buried beneath: “The coins” is what the phrase describes, not part of it, and “beneath” is left without its object.
    belonged to a merchant: “Belonged” is the main verb of the sentence, not a participle.
    beneath the chapel floor: This leaves out the participle that begins the phrase.
  hint: Find all of the words that tell which coins.
  why: “Buried beneath the chapel floor” acts as one adjective describing the coins.
- id: e6
  type: text_drag_and_sort
  ask: Sort by the job of the “-ing” word.
  groups:
    Participle: ['Rowing hard, we gained a length.', The boiling soup spilled.]
    Gerund: [Rowing hard builds muscle., Boiling kills most germs.]
  hint: Try removing the “-ing” word and its phrase. If the sentence loses its subject, the word was acting as a noun.
  why: “Rowing hard” describes “we” and “boiling” describes “soup,” so those are participles. In the other two, the “-ing” word is the subject, so it is a gerund.
- id: e7
  type: dynamic_selection
  ask: Which ending fits the opening phrase?
  text: Peering through the microscope, ___.
  right: Anouk watched the cell divide
  wrong:
    the cell began to divide: This makes “the cell” the subject, so the cell seems to be peering through the microscope.
    the slide looked blurry at first: This makes “the slide” the subject, and a slide cannot peer.
    a discovery was made: This makes “a discovery” the subject and never says who was looking.
  hint: An opening phrase describes the subject that follows. Ask whether each subject could peer through a microscope.
  why: Anouk does the peering, so she must be the subject.
- id: e8
  type: selection
  ask: Which sentence is punctuated correctly?
  right: Mount Fuji, capped with snow, rose ahead.
  wrong:
    Mount Fuji capped with snow, rose ahead.: The phrase has a comma at its end but none at its start.
    Mount Fuji, capped with snow rose ahead.: The phrase has a comma at its start but none at its end.
    Mount Fuji capped, with snow, rose ahead.: The first comma falls inside the phrase, cutting “capped” off from “with snow.”
  hint: The name already tells which mountain, so the phrase is extra. Find where that phrase begins and ends.
  why: “Capped with snow” is extra information about Mount Fuji, so it takes a comma on each side.
- id: e9
  type: clickable_text
  ask: Choose both participles used as adjectives.
  pick: '{*Torn} by the gale, the flag dangled from a {*leaning} pole.'
  hint: Set aside the main verb, and look for other verb forms that describe nouns. A participle need not end in “-ed.”
  why: “Torn” describes the flag, and “leaning” describes the pole.
- id: e10
  type: selection
  ask: Which sentence says that only some of the passengers may board?
  right: Passengers holding tickets may board.
  wrong:
    The passengers, holding tickets, may board.: The commas make the phrase extra information, so all the passengers have tickets.
    Holding tickets, the passengers may board.: An opening phrase describes the whole subject, so all the passengers may board.
    The passengers may board, holding tickets.: This tells what they will all be holding as they board.
  hint: Notice the commas. Does “holding tickets” pick out certain passengers or describe them all?
  why: In “Passengers holding tickets may board,” the phrase has no commas, so it tells which passengers may board.
- id: e11
  type: pairing
  ask: Match each opening phrase with its logical ending.
  pairs:
    Chased by a hawk,: the sparrow dived into a hedge.
    Chasing a sparrow,: the hawk skimmed the hedge.
    Trimmed that morning,: the hedge offered little cover.
  hint: Ask which subject performs or receives each action.
  why: An opening phrase describes the subject that follows it. The sparrow is chased, the hawk does the chasing, and the hedge was trimmed.
- id: e12
  type: dynamic_selection
  ask: Which form shows that her action was completed first?
  text: ___ the marathon, Yuna slept for twelve hours.
  right: Having finished
  wrong:
    While finishing: “While finishing” has her sleeping during the race.
    Being finished: “Being finished” says that something was done to Yuna, and it cannot take “the marathon” as an object.
    To finish: “To finish” says that she slept in order to finish the race.
  hint: The running ended before the sleeping began. Try each form, and ask when it puts the running.
  why: “Having finished” shows that one action was complete before the main verb, so she ran first and slept afterward.
- id: e13
  type: markdown_clickable_text
  ask: Choose the sentence with a dangling participle.
  pick: '{Built in 1890, the theater needed work.} {*Climbing into the attic, the damage was obvious.} {Rotted by rain, two beams sagged.} {Fearing a collapse, the owner closed the doors.}'
  wrong:
    Built in: The subject is “the theater,” and the theater is what was built in 1890.
    Rotted by: The subject is “two beams,” and they are what the rain rotted.
    Fearing a: The subject is “the owner,” who is the one fearing a collapse.
  hint: A participle dangles when the subject could not have done or received its action. Test each opening phrase against its subject.
  why: “Climbing into the attic” dangles, because the subject is “the damage,” and damage cannot climb. The person who climbed is never named.
- id: e14
  type: selection
  ask: What is the main verb?
  text: The witness questioned by the detective hired last week vanished, leaving no address.
  right: vanished
  wrong:
    questioned: “Questioned by the detective” tells which witness, so “questioned” is a participle.
    hired: “Hired last week” tells which detective, so “hired” is a participle.
    leaving: An “-ing” word cannot be a main verb without a helping verb.
  hint: Remove each participial phrase and see what remains.
  why: The core is “The witness vanished,” and the other forms are participles.
allow: [Anouk, Yuna]
