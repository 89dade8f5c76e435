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
    ask: What is the main idea of “On the Farm”?
    right: The beans must be made ready for a trip.
    wrong:
      The beans must be kept safe from pests.: Leaves cover the beans, but the section tells of no pests.
      The beans must be picked out with care.: Workers scoop out the beans, but no one chooses among them.
    hints:
      - Turn to page 2 and list what is done there.
      - Which choice covers all of those steps?
    why: The beans are piled, dried, weighed and put in sacks before they go to the factory.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the sentence that states the main idea.
    pick: '{*Birds build nests from many things.} {Robins use mud and grass.} {Eagles pile up big sticks.} {Hummingbirds even use threads of spider silk.}'
    wrong:
      Robins: This tells about just one kind of bird, so it is a detail.
      Eagles: Eagles are only one example. A main idea covers all the birds.
      Hummingbirds: This is a surprising detail, not the big point.
    hints: [ Three sentences give examples., Find the sentence that they are all examples of. ]
    why: “Birds build nests from many things” is the main idea. The mud, sticks and silk are all examples of it.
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
    right: It had a hole for the saddle horn.
    wrong:
      The rider’s weight held it on.: The article does not tell about the rider sitting on it.
      Its pockets had locks.: The article says it held the mail, but it tells of no locks.
    hint: Find the bold word. Read that sentence and the next one.
    why: The article says, “It had a hole that fit over the saddle horn.”
  - id: e3
    type: selection
    text: A cactus stores water in its thick stem. Its waxy skin keeps the water in. Its wide roots catch every bit of rain.
    ask: What is the main idea?
    right: A cactus is built for dry places.
    wrong:
      A cactus has roots that spread wide.: This covers just the last sentence.
      A cactus has sharp spines.: The text never mentions spines.
    hint: What do the stem, skin and roots all help with?
    why: The stem, skin and roots all help a cactus get by with little water, so it is built for dry places.
  - id: e4
    type: selection
    passage: g3-let-us-ride
    ask: What is the main idea of the paragraph that has the word “twenty” in it?
    right: A bike bus can be safe.
    wrong:
      A bike bus can cut traffic.: Drivers are named here, but traffic is the point of the paragraph before.
      A bike bus can help us learn.: Lessons are named here, but learning is the point of an earlier paragraph.
    hint: Find the paragraph. What do all of its details have in common?
    why: Riding in a big group, wearing helmets and taking only older children all show that a bike bus can be safe.
  - id: e5
    type: markdown_clickable_text
    ask: The main idea is that trees help people. Choose the sentence that does not support it.
    pick: '{Trees shade our homes on hot days.} {They give us fruit and nuts.} {*Some trees have white bark.} {Their wood becomes tables and paper.}'
    wrong:
      Trees shade: Shade helps people stay cool.
      They give: Fruit and nuts feed people, so this supports the main idea.
      Their wood: People use tables and paper, so this supports the main idea.
    hint: Ask “How does this help us?” about each one.
    why: “Some trees have white bark” does not support the idea, because bark color does not help people.
  - id: e6
    type: selection
    passage: g3-a-riders-day
    ask: Which detail shows that summer rides were tough?
    right: The sun burned riders’ skin.
    wrong:
      Dust filled riders’ throats.: The article does not mention dust.
      Storms soaked riders’ clothes.: The article does not tell about summer storms.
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
    passage: g3-a-riders-day
    ask: What is paragraph 3 mostly about?
    right: how short a rider’s stops were
    wrong:
      how rough a rider’s trail was: The weather and the trail are in paragraph 2.
      how a station keeper lived: A keeper is named here, but their lives are in the last paragraph.
    hint: Read the first and last sentences of paragraph 3.
    why: The paragraph shows how little rest there was. A change of horses took about two minutes.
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
    passage: g3-sea-otters-stay-warm
    ask: Which would be another good title for the whole article?
    right: Tiny Bubbles and Big Meals
    wrong:
      Floating Pups and Busy Mothers: Pups and mothers are only in the sidebar.
      Strong Swimmers and Stone Tools: Only a few sentences in one section tell about swimming and using a rock.
    hint: A title should fit both sections, not just one.
    why: 'The article tells of two things that keep an otter warm: the air bubbles in its fur and the food that it burns.'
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
    ask: Which new detail would fit best in paragraph 2?
    right: Fall winds blew dust into riders’ eyes.
    wrong:
      Some riders shouted to say they were coming.: That fits paragraph 3, which tells about reaching a station.
      Some keepers slept on floors of bare dirt.: That fits the last paragraph, which tells how keepers lived.
    hint: Decide what most of paragraph 2 is about.
    why: Paragraph 2 tells what riders faced on the trail in each season.
  - id: e13
    passage: g3-the-pony-express
    parts:
      - type: selection
        ask: What is the main idea of the first section that has a heading?
        right: The work was split among many.
        wrong:
          The work was full of danger.: Only the last two sentences of the section tell about danger.
          The work paid very well.: Pay is just one detail in the section.
      - type: selection
        ask: Which detail best supports it?
        right: A rider went about seventy-five miles.
        wrong:
          A rider could be swept away by a river.: This shows a risk, and most of the section is not about risks.
          A rider earned fifty dollars or more.: This tells about pay, and most of the section is not about money.
    hint: Use the heading and the bold word. What do most of the sentences explain?
    why: The section explains a relay. Each rider covered only about seventy-five miles of the long trail, so many shared the work.
  - id: e14
    type: collapsible_selection
    passage: g3-a-riders-day
    ask: Which summary gives the main idea and key details?
    right: Riders faced hard weather and had little rest. Station keepers had a hard job too, but the riders deserve more praise.
    wrong:
      Riders faced hard weather and had little rest. They became famous for it, but the station keepers deserve more praise.: The author admires the keepers but does not put them first.
      Riders faced hard weather and had little rest. Station keepers had a hard job too, and the two deserve equal praise.: The author does not call it a tie. Read the last paragraph again.
    hint: A good summary covers the end of an article, too. What does the author decide there?
    why: Most of the article shows how hard a rider’s job was. The end praises the keepers but saves “the loudest cheer” for the riders.
