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
    ask: What do both texts tell about?
    right: a guide dog at home
    wrong:
      a guide dog in training: Only “A Dog with a Job” tells about a trainer.
      a guide dog meeting strangers: Only “Please Do Not Pet” tells about strangers.
    hints:
      - The answer must be in both texts.
      - Read the last paragraph of each one.
    why: One text says the harness comes off at home. The other tells how Juno acts at home.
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
      Bats are covered in fur.: Only text 1 tells about fur.
      Bats eat bugs.: Only text 2 tells what bats eat.
    hint: Check each choice in both texts. The same idea may be said in different words.
    why: Both say bats are out at night. Text 1 says “at night,” and text 2 says “after dark.”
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
    why: In the drum tale, Anansi says his legs hurt so he need not dig a well. In the mango tale, he says his eyes are bad, but he sees a brown spot.
  - id: e5
    passage:
      - g2-guide-dogs
      - g2-let-dogs-work
    type: selection
    ask: Which fact is in both?
    right: The dogs can find doors.
    wrong:
      The dogs stop at stairs.: Only “Please Do Not Pet” tells about stairs.
      The dogs stop at curbs.: Only “A Dog with a Job” tells about curbs.
    hint: Check each choice in both texts.
    why: One text says a dog learns to find doors. The other says Juno must find doors.
  - id: e6
    passage:
      - g2-anansi-drum
      - g2-anansi-mango
    type: selection
    ask: What does only the mango tale’s ending explain?
    right: why spiders are so quiet
    wrong:
      why spiders sit in corners: Anansi is ashamed, but he does not go off to hide.
      why spiders have thin legs: His legs matter in the drum tale, but no ending tells why they are thin.
    hint: Read both endings.
    why: Anansi shuts his mouth tight. That is why you never hear a peep from a spider.
  - id: e7
    type: selection
    ask: What changes in Tale 2?
    text: |-
      1: A hen finds a ring and returns it to the queen.
      2: A hen finds a ring and keeps it.
    right: what the hen does next
    wrong:
      what the hen picks up: The hen finds a ring in both tales.
      who finds the ring: A hen is the finder in both tales.
    hint: Read the two tales side by side. Find where the words stop matching.
    why: What the hen does next changes. She returns the ring in Tale 1, but she keeps it in Tale 2.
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
    hint: Look for each fact in one text, then in the other.
    why: “A Dog with a Job” tells about pups, and “Please Do Not Pet” tells about snacks. Both texts name the harness.
  - id: e9
    passage:
      - g2-crayons
      - g2-snow
    type: selection
    ask: What happens in both texts?
    right: Something turns hard.
    wrong:
      Something melts.: Snow can melt, but only the crayon text tells about melting.
      Something falls.: Only the snow text tells about falling.
    hint: Look for a step that you can find twice.
    why: Hot wax turns hard, and a drop of water freezes.
  - id: e10
    passage:
      - g2-guide-dogs
      - g2-let-dogs-work
    type: selection
    ask: What can you read about only in “Please Do Not Pet”?
    right: a dog being naughty
    wrong:
      a dog being praised: Both texts say that the dogs need kind words.
      a dog riding a bus: That is only in “A Dog with a Job.”
    hint: Check each choice in both texts.
    why: Only “Please Do Not Pet” tells how Juno steals slippers.
  - id: e11
    passage:
      - g2-second-race
      - g2-crow-rope
    type: selection
    ask: How are Tortoise and Crow alike?
    right: Both say a rude thing about others.
    wrong:
      Both say that they are sorry.: Only Tortoise asks to be forgiven.
      Both learn to take help from others.: Only Crow gets help.
    hint: Read the first thing that each one says.
    why: Tortoise says Hare will be too scared. Crow says the mice squeak too much.
  - id: e12
    passage:
      - g2-anansi-drum
      - g2-anansi-mango
    type: selection
    ask: In both tales, who points out that Anansi lied?
    right: the one in charge of the food
    wrong:
      the one who worked the hardest: Neither tale tells who worked the hardest.
      the one who went to spy on him: No one spies. Anansi gives himself away.
    hint: Find who speaks last in each tale. What did that animal do before?
    why: Monkey plans the feast, and Parrot shares out the fruit. Each one points out the lie.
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
    right: Do not make up excuses.
    wrong:
      Do not try to keep it all.: Anansi does not try to keep all the food in either tale.
      A trickster can be tricked.: No one plays a trick on Anansi.
    hint: What does Anansi say at the start of each tale? How does it turn out?
    why: In both tales, he makes up a reason not to work, and he is found out.
