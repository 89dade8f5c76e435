id: g3-main-idea
name: Find the main idea and key details
strand: reading
chapter: Exploring Nonfiction
order: 15
standards: [ RI.3.2, RI.3.1, RI.3.10, RF.3.4.a ]
demo:
  - tell: The **main idea** is the big point of a text. **Key details** hold it up, like the legs of a table.
    show: An elephant sniffs with its trunk. It sprays water with its trunk. It even lifts logs with it.
  - tell: Ask what all the details have in common.
    show: sniffs + sprays + lifts
    reveal:
      What is the main idea?: An elephant’s trunk has many uses.
  - tell: Check your answer. It should cover every detail, not just one.
    show: An elephant can lift logs.
    reveal:
      Could this be the main idea?: No. It leaves out sniffing and spraying.
assisted:
  - id: a1
    type: selection
    passage: g3-from-pod-to-bar
    ask: What is the main idea?
    right: Making chocolate takes many steps.
    wrong:
      Chocolate has a long history.: Just the sidebar tells about the past.
      Growing cacao trees is hard work.: Just the first page is about the trees.
    hints: [ Read the heading on each page., Which choice covers all three pages? ]
    why: Every page tells steps in making chocolate.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the sentence that states the main idea.
    pick: '{*Birds build nests from many things.} {Robins use mud and grass.} {Eagles pile up big sticks.} {Hummingbirds even use threads of spider silk.}'
    wrong:
      Robins: This tells about one bird.
      Eagles: This is one example.
      Hummingbirds: This is a surprising detail, not the big point.
    hints: [ Three sentences give examples., Find the sentence that they are all examples of. ]
    why: Mud, sticks and silk all show that birds build with many things.
exercises:
  - id: e1
    type: selection
    passage: g3-sea-otters-stay-warm
    ask: What does the article say an otter does while it grooms?
    right: It rolls in the water.
    wrong:
      It blows into its fur.: The article does not tell about blowing.
      It rubs with its paws.: The article does not tell about its paws.
    hint: Read the sentence after the word “grooming.”
    why: The otter “turns over and over in the sea to rinse off.”
  - id: e2
    type: selection
    passage: g3-a-riders-day
    ask: What does the article tell about the mochila?
    right: Its pockets had locks.
    wrong:
      The rider’s weight held it on.: The article does not tell what held it on.
      It had a hole for the saddle horn.: The article does not mention a hole.
    hint: Read the words right after the bold word.
    why: The mochila had “four locked pockets.”
  - id: e3
    type: selection
    text: A cactus stores water in its thick stem. Its waxy skin keeps the water in. Its wide roots catch every bit of rain.
    ask: What is the main idea?
    right: A cactus is built for dry places.
    wrong:
      A cactus has roots that spread wide.: This covers just the last sentence.
      A cactus has sharp spines.: The text never mentions spines.
    hint: What do the stem, skin and roots all help with?
    why: Each detail shows how a cactus gets by with little water.
  - id: e4
    type: selection
    passage: g3-how-bicycles-changed
    ask: What is the main idea?
    right: Bicycles got better step by step.
    wrong:
      Bicycles changed how towns were built.: The article does not tell about towns.
      Bicycles come in many kinds today.: The article tells about bikes of long ago.
    hint: Find the choice that fits all three sections.
    why: Each section shows a new idea that changed the bicycle.
  - id: e5
    type: markdown_clickable_text
    ask: The main idea is that trees help people. Choose the sentence that does not support it.
    pick: '{Trees shade our homes on hot days.} {They give us fruit and nuts.} {*Some trees have white bark.} {Their wood becomes tables and paper.}'
    wrong:
      Trees shade: Shade helps people stay cool.
      They give: Food is a help to people.
      Their wood: People use tables and paper.
    hint: Ask “How does this help us?” about each one.
    why: The color of bark tells nothing about helping people.
  - id: e6
    type: selection
    passage: g3-a-riders-day
    ask: Which detail shows that summer rides were tough?
    right: The sun burned riders’ skin.
    wrong:
      Dust filled riders’ throats.: The article does not mention dust.
      Storms soaked riders’ clothes.: The article does not tell about getting wet.
    hint: Find the words “In summer.”
    why: In summer, “the desert sun burned their skin.”
  - id: e7
    type: text_drag_and_sort
    passage: g3-let-us-ride
    ask: Which of Priya’s ideas does each detail support?
    groups:
      It would help us learn.: [ Riding wakes up the brain., She sits still in math. ]
      It would clear our street.: [ She counted sixty-two cars., Bikes make no fumes. ]
    hint: Look at the paragraphs that begin “First” and “Second.”
    why: The brain and math details are about learning. Cars and fumes are about the street.
  - id: e8
    type: selection
    passage: g3-the-pony-express
    ask: What is the section “A Race in Pieces” mostly about?
    right: how the mail was passed along
    wrong:
      how the riders were chosen: The section does not tell this.
      how the trail was built: It gives the trail’s length, not how it was made.
    hint: The bold word in that section is a clue.
    why: The section explains how the mail passed from horse to horse and rider to rider.
  - id: e9
    type: multi_selection
    passage: g3-sea-otters-stay-warm
    ask: Choose the three details that explain how otters stay warm.
    right: [ They have very thick fur., They groom for hours., They eat a lot of food. ]
    wrong:
      They have plenty of blubber.: The article says that they have none.
      They use their chests as tables.: This is true, but it does not warm them.
    hint: Each detail must be true and must have to do with heat.
    why: Thick, clean fur holds air, and food is burned for heat.
  - id: e10
    type: selection
    passage: g3-otters-guard-the-forest
    ask: Which would be another good title?
    right: How Otters Help the Kelp
    wrong:
      How Kelp Helps the Otters: This fits just the sidebar.
      How People Saved the Otters: Just one sentence tells what people did to help.
    hint: A title should fit the whole article.
    why: The whole article shows that kelp forests depend on otters.
  - id: e11
    type: pairing
    passage: g3-how-bicycles-changed
    ask: Match each heading with that section’s main idea.
    pairs:
      Feet First: The earliest bikes were simple and rough.
      Up High: More speed came with more danger.
      Safe at Last: A better design drew many riders.
    hint: Say each section in one sentence of your own.
    why: The sections tell of rough early bikes, fast but risky ones, and a safe one for everyone.
  - id: e12
    type: selection
    passage: g3-a-riders-day
    ask: Which new detail would fit best in the last paragraph?
    right: Keepers went weeks without seeing a town.
    wrong:
      Riders had to swim their horses over rivers.: The paragraph moves on from riders to other people.
      Horses were picked for their speed.: The paragraph is not about horses.
    hint: Decide whom the last paragraph is mostly about.
    why: The paragraph is about hardworking, lonely station keepers.
  - id: e13
    passage: g3-otters-guard-the-forest
    parts:
      - type: selection
        ask: What is the main idea of “Trouble Below”?
        right: Losing otters harmed the forests.
        wrong:
          Hunters cut down too much of the kelp.: The hunters wanted fur.
          Otters have thick fur.: That is one small detail.
      - type: selection
        ask: Which detail best supports it?
        right: Urchins chewed through the kelp.
        wrong:
          Urchins are animals with many spines.: Their spines did no harm to the forest.
          Countries agreed to stop hunting.: That is in the next section.
    hint: Name the trouble that the heading means.
    why: Without otters, urchins ate the kelp, so the forests were harmed.
  - id: e14
    type: collapsible_selection
    passage: g3-the-pony-express
    ask: Which summary gives the main idea and key details?
    right: The Pony Express sped up the mail by using a relay of horses and riders. It closed when the telegraph sent news faster.
    wrong:
      The Pony Express sped up the mail by using a relay of horses and riders. It closed when the railroad carried mail faster.: The article does not mention a railroad.
      The Pony Express sped up the mail by using a shortcut through the mountains. It closed when the telegraph sent news faster.: The article tells of no shortcut.
    hint: A good summary is true and covers the start, middle and end.
    why: The article tells why the service began, how the relay worked, and how the telegraph ended it.
