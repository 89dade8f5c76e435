id: g2-compare-texts
name: Compare two tales or two articles
strand: reading
chapter: Voices and Versions
order: 30
standards:
  - RL.2.9
  - RI.2.9
demo:
  - tell: To **compare** two texts, find what is alike and what is different.
    show: |-
      Tale 1: A girl loses a shoe at a dance.
      Tale 2: A boy loses a hat at a dance.
  - tell: Something is alike only if it is in **both**.
    show: Both lose something at a dance.
  - tell: Now look for a change.
    show: a shoe, a hat
    reveal:
      What is different?: The thing that is lost.
assisted:
  - id: a1
    passage:
      - g2-anansi-drum
      - g2-anansi-mango
    type: selection
    ask: Who is in both tales?
    right: a spider
    wrong:
      a parrot: She is in the mango tale.
      a monkey: He is in the drum tale.
    hints:
      - Read both beginnings.
      - Who will not work?
    why: Anansi the spider is in both.
  - id: a2
    passage:
      - g2-guide-dogs
      - g2-let-dogs-work
    type: selection
    ask: What are both texts about?
    right: dogs that help blind people
    wrong:
      dogs that are still puppies: Just one tells of puppies.
      dogs that get too many treats: Just one tells of treats.
    hints:
      - Read each first paragraph.
      - Find words in both.
    why: Both are about guide dogs.
exercises:
  - id: e1
    passage:
      - g2-anansi-drum
      - g2-anansi-mango
    type: selection
    ask: Where do both tales happen?
    right: Ghana
    wrong:
      Kenya: Neither names it.
      Brazil: It is not in the tales.
    hint: Read each first line.
    why: Both begin in Ghana.
  - id: e2
    passage:
      - g2-anansi-drum
      - g2-anansi-mango
    type: selection
    ask: What does Anansi do in both?
    right: makes an excuse
    wrong:
      steals some food: He is given the mango.
      hides in a corner: That is in one tale.
    hint: What does he moan?
    why: He makes an excuse to skip work.
  - id: e3
    type: selection
    ask: What do both texts say?
    text: |-
      1: Bats fly at night. They have fur.
      2: Bats eat bugs. They hunt after dark.
    right: Bats are out at night.
    wrong:
      Bats are covered in fur.: That is just in 1.
      Bats eat bugs.: That is just in 2.
    hint: One idea is said two ways.
    why: “At night” and “after dark” match.
  - id: e4
    passage:
      - g2-anansi-drum
      - g2-anansi-mango
    type: text_drag_and_sort
    ask: Sort the details.
    groups:
      Drum tale:
        - sore legs
        - a well
      Mango tale:
        - bad eyes
        - a brown spot
    hint: Check one tale at a time.
    why: Legs and the well go with the drum. Eyes and the spot go with the mango.
  - id: e5
    passage:
      - g2-guide-dogs
      - g2-let-dogs-work
    type: selection
    ask: Which fact is in both?
    right: The dogs watch for curbs.
    wrong:
      The dogs ride on buses.: That is in one text.
      The dogs can learn bad habits.: Just one says so.
    hint: Find it twice.
    why: Both tell about curbs and stairs.
  - id: e6
    passage:
      - g2-anansi-drum
      - g2-anansi-mango
    type: selection
    ask: How is the mango tale’s ending different?
    right: It tells why spiders act as they do.
    wrong:
      It tells how Anansi makes up for it.: That is the drum tale.
      It tells how Anansi gets away with it.: He is caught.
    hint: Read each last line.
    why: It explains why spiders sit in corners.
  - id: e7
    type: selection
    ask: What changes in Tale 2?
    text: |-
      1: A hen finds a ring and returns it to the queen.
      2: A hen finds a ring and keeps it.
    right: what the hen does next
    wrong:
      what the hen picks up: Both have a ring.
      who finds the ring: Both have a hen.
    hint: Compare the endings.
    why: One hen returns it and one keeps it.
  - id: e8
    passage:
      - g2-guide-dogs
      - g2-let-dogs-work
    type: table_with_dropdown
    ask: Which text tells it?
    columns:
      - Fact
      - Text
    choices:
      - A Dog with a Job
      - Both
      - Please Do Not Pet
    rows:
      Pups live with a family.: A Dog with a Job
      Snacks cause trouble.: Please Do Not Pet
      The dogs wear a harness.: Both
    hint: Check both texts each time.
    why: One tells of pups, one of snacks, and both name the harness.
  - id: e9
    passage:
      - g2-crayons
      - g2-snow
    type: selection
    ask: What happens in both texts?
    right: A liquid turns hard.
    wrong:
      A powder adds color.: That is just crayons.
      A machine does the work.: Snow needs none.
    hint: Think about wax and water.
    why: Wax hardens, and water freezes.
  - id: e10
    passage:
      - g2-guide-dogs
      - g2-let-dogs-work
    type: selection
    ask: How is “Please Do Not Pet” different?
    right: It tells what the writer thinks.
    wrong:
      It tells how the dogs are trained.: The other text does that.
      It has three headings.: It has none.
    hint: Look for the word “I.”
    why: It gives the writer’s opinion.
  - id: e11
    passage:
      - g2-second-race
      - g2-crow-rope
    type: selection
    ask: How are Tortoise and Crow alike?
    right: Both learn from a mistake.
    wrong:
      Both play a trick on a friend.: Neither plays a trick.
      Both work hard all day.: Tortoise rests.
    hint: Read both endings.
    why: Each changes after being wrong.
  - id: e12
    passage:
      - g2-anansi-drum
      - g2-anansi-mango
    type: selection
    ask: How is Anansi caught in both?
    right: He gives himself away.
    wrong:
      A friend tells on him.: No one tells.
      He falls into a trap.: No trap is set.
    hint: Who dances? Who spots the spot?
    why: His own dancing and words show the truth.
  - id: e13
    passage:
      - g2-guide-dogs
      - g2-let-dogs-work
    type: selection
    ask: What would both authors agree on?
    right: Guide dogs have good times at home.
    wrong:
      Guide dogs should greet new people.: One says to leave them alone.
      Guide dogs pick where to go.: The person chooses.
    hint: Read both endings.
    why: One tells of play at home, and one of hugs.
  - id: e14
    passage:
      - g2-anansi-drum
      - g2-anansi-mango
    type: selection
    ask: Which lesson fits both tales?
    right: The truth comes out.
    wrong:
      Hard work makes you rich.: No one gets rich.
      Think before you dance.: He dances in just one.
    hint: What happens to each lie?
    why: Both lies are found out.
