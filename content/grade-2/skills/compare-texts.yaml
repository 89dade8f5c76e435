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
    right: Lizard
    wrong:
      Turtle: Turtle is in neither tale.
      Rabbit: Rabbit is in neither tale.
    hints:
      - Read the drum tale for names.
      - Look for them in the mango tale.
    why: Lizard digs in one tale and gets a mango in the other.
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
    right: near a hill
    wrong:
      near a river: Neither tale names a river.
      near the sea: Neither tale names the sea.
    hint: Read both first sentences.
    why: Both tales begin near a hill.
  - id: e2
    passage:
      - g2-anansi-drum
      - g2-anansi-mango
    type: selection
    ask: What does Anansi do in both while others work?
    right: He eats.
    wrong:
      He naps.: He does not nap in either tale.
      He sings.: He does not sing in either tale.
    hint: Find “worked” in each tale.
    why: He eats nuts in one tale and beans in the other.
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
    right: The dogs stop at stairs.
    wrong:
      The dogs can find doors.: Neither text tells about doors.
      The dogs can find seats.: Neither text tells about seats.
    hint: Check each choice in both texts.
    why: Both say the dogs stop at curbs and stairs.
  - id: e6
    passage:
      - g2-anansi-drum
      - g2-anansi-mango
    type: selection
    ask: What does only the mango tale’s ending explain?
    right: why spiders sit in corners
    wrong:
      why spiders are so quiet: Neither ending tells why spiders are quiet.
      why spiders run so fast: Neither ending tells why spiders are fast.
    hint: Read both endings.
    why: It tells why spiders sit in dark corners.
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
      Broken bits get used again.: That is only in the crayon text.
      Tiny arms begin to grow.: That is only in the snow text.
    hint: Look for a step that you can find twice.
    why: Hot wax turns hard, and a drop of water freezes.
  - id: e10
    passage:
      - g2-guide-dogs
      - g2-let-dogs-work
    type: selection
    ask: How is “Please Do Not Pet” different?
    right: It tells about one real dog.
    wrong:
      It tells what the dogs wear.: Both texts tell about a harness.
      It tells about life at home.: Both texts tell about home.
    hint: Check each choice in both texts.
    why: Only “Please Do Not Pet” tells about one dog, Juno.
  - id: e11
    passage:
      - g2-second-race
      - g2-crow-rope
    type: selection
    ask: How are Tortoise and Crow alike?
    right: Both turn to someone else in the end.
    wrong:
      Both brag about what they have won.: Crow has not won anything.
      Both get what they want in the end.: Tortoise loses his race.
    hint: Read both endings.
    why: Tortoise goes to Hare’s door, and Crow waves the mice over.
  - id: e12
    passage:
      - g2-anansi-drum
      - g2-anansi-mango
    type: selection
    ask: How is Anansi caught in both?
    right: He gives himself away.
    wrong:
      The others set a trap for him.: No one plans a trap.
      A friend spies on him.: No one follows him or spies.
    hint: Read what happens just before he is caught.
    why: His own dancing and his own sharp eyes show that he lied.
  - id: e13
    passage:
      - g2-guide-dogs
      - g2-let-dogs-work
    type: selection
    ask: Which idea do both authors share?
    right: Guide dogs need praise.
    wrong:
      Guide dogs need play.: Neither author says the dogs need play.
      Guide dogs need rest.: Neither author says the dogs need rest.
    hint: Check each choice in both texts.
    why: Both say the dogs need to hear kind words.
  - id: e14
    passage:
      - g2-anansi-drum
      - g2-anansi-mango
    type: selection
    ask: Which lesson fits both tales?
    right: The truth comes out.
    wrong:
      Stealing never pays.: He does not steal in these tales.
      A trickster can be tricked.: No one tricks Anansi.
    hint: Think about how each tale ends for Anansi.
    why: In both tales, the others find out that he lied.
