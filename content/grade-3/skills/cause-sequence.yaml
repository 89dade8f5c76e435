id: g3-cause-sequence
name: Connect causes, effects and steps
strand: reading
chapter: Exploring Nonfiction
order: 16
standards: [ RI.3.3, RI.3.8 ]
demo:
  - tell: A **cause** is why something happens. An **effect** is what happens. Watch for *because*, *so* and *as a result*.
    show: A popcorn kernel has water inside. Heat turns the water to steam, **so** the kernel bursts.
    reveal:
      What causes the kernel to burst?: The steam inside it.
  - tell: A **sequence** gives steps in order. Watch for *first*, *next*, *after* and dates.
    show: '**First**, heat the oil. **Next**, add the kernels.'
  - tell: The step that is named first does not always happen first.
    show: '**Before** you turn up the heat, put on the lid.'
    reveal:
      Which do you do first?: Put on the lid.
assisted:
  - id: a1
    type: selection
    passage: g3-a-riders-day
    ask: According to the article, what could cause riders to get lost?
    right: deep snow
    wrong:
      dark nights: The author thinks the dark was worst but does not say that it got riders lost.
      spring floods: Riders waded through floods, but the article does not say that they got lost there.
    hints:
      - Find the words “lose their way.”
      - Read the first part of that sentence.
    why: Mountain snow hid the trail. The effect was that “riders could lose their way.”
  - id: a2
    type: ordering
    passage: g3-sea-otters-stay-warm
    ask: Put the steps of an otter’s meal in order.
    order: [ Dive for a clam., Roll onto its back., Crack the shell., Eat the food. ]
    hints: [ Go to “Food for Heat.”, Follow the words “First” and “Next” and “Then.” ]
    why: The otter dives, rolls over, cracks the shell and finally eats.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word that signals a cause.
    pick: Puddles shrink {*because} the sun warms the water.
    hint: The cause comes right after this word.
    why: “Because” introduces the reason that puddles shrink.
  - id: e2
    type: selection
    passage: g3-from-pod-to-bar
    ask: What reason does the article give for cutting pods by hand?
    right: Pods ripen at different times.
    wrong:
      Machines could harm the trees.: The article does not talk about harm to trees.
      The trees grow close together.: The article does not say how close the trees stand.
    hint: Look for “because” in the first section.
    why: Farmers cut pods by hand because the pods “do not all ripen at once.”
  - id: e3
    type: ordering
    passage: g3-how-bicycles-changed
    ask: Put the changes in order, from earliest to latest.
    order: [ Riders push with their feet., Pedals are added., Front wheels grow very tall., Tires are filled with air. ]
    hint: Use the dates and other time words.
    why: Pushing came in 1817, and pedals came years later. Tall wheels came in the 1870s, and air tires in 1888.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the part that tells the effect.
    pick: '{*The river flooded} because {the snow melted quickly}.'
    wrong:
      the snow: This comes after “because,” so it is the cause. It tells why.
    hint: Which thing happened second?
    why: The effect is “The river flooded.” It happened because the snow melted.
  - id: e5
    type: selection
    passage: g3-from-pod-to-bar
    ask: In the article, what happens right after the beans dry?
    right: They are weighed.
    wrong:
      They are put in sacks.: That does happen, but another step comes first.
      They are sorted.: The article does not tell about sorting.
    hint: Read the end of “On the Farm.”
    why: The article says, “Once dry, they are weighed.”
  - id: e6
    type: selection
    passage: g3-the-pony-express
    ask: Besides the telegraph, what reason does the article give for the closing?
    right: The horses cost a lot to feed.
    wrong:
      Few people could pay the price.: The sidebar gives prices, but it does not say how many people could pay.
      The stations were hard to keep up.: The article does not tell about trouble at the stations.
    hint: Read the end of “The End of the Trail.”
    why: Grain for hundreds of horses “had cost a fortune.”
  - id: e7
    type: pairing
    passage: g3-how-bicycles-changed
    ask: Match each cause with its effect.
    pairs:
      Bikes rattled.: They got a funny nickname.
      Front wheels got bigger.: Bikes went faster.
      Tires held air.: The ride got smoother.
    hint: Find each cause in the article and read on.
    why: Rattling led to “boneshaker,” big wheels added speed, and air smoothed the ride.
  - id: e8
    type: ordering
    passage: g3-otters-guard-the-forest
    ask: Each event caused the next. Put them in order.
    order: [ Hunters killed otters., The number of urchins grew., Kelp was eaten up., Fish lost their homes. ]
    hint: Start with what people did.
    why: Fewer otters meant more urchins, less kelp and fewer homes for fish.
  - id: e9
    type: fill_in_the_blank
    passage: g3-from-pod-to-bar
    ask: Choose the words that match the article.
    fill: The beans are ground {*after|before} they are roasted. Sugar is added {*because|until} the paste is bitter.
    wrong:
      before: Check which step is first at the factory.
      until: “Until” would mean that sugar makes the paste bitter, but sugar is sweet.
    hint: Read the factory page step by step.
    why: Grinding comes after roasting, and bitterness is the reason for the sugar.
  - id: e10
    type: selection
    passage: g3-sea-otters-stay-warm
    ask: What does the article say can happen when an otter’s fur gets dirty?
    right: The otter may get sick.
    wrong:
      The otter floats less well.: The article does not link dirty fur to floating.
      The otter needs more food.: Food is in the next section, which does not tell about dirty fur.
    hint: Read the sentence after the one about dirty fur.
    why: With dirty fur, the otter “can get chilled and fall ill.”
  - id: e11
    type: table_with_dropdown
    ask: How are the two sentences in each row connected?
    columns: [ Sentences, Connection ]
    choices: [ cause and effect, steps in order, comparison ]
    rows:
      No rain fell. As a result, the corn died.: cause and effect
      First, fold the paper. Next, cut the edge.: steps in order
      Frogs have smooth skin. Toads, however, are bumpy.: comparison
    hint: Look for the signal words.
    why: “As a result” shows an effect, “first” and “next” show order, and “however” shows a difference.
  - id: e12
    type: selection
    passage: g3-a-riders-day
    ask: What did the rider do right after he moved the mochila?
    right: He asked about the trail.
    wrong:
      He checked the straps.: That would be wise, but the article does not mention straps.
      He took a drink.: He may have been thirsty, but the article tells of no drink.
    hint: Look for the word “Next.”
    why: After he moved the mochila, he “asked what lay ahead.”
  - id: e13
    type: selection
    passage: g3-the-pony-express
    ask: How are the first two sentences under “The End of the Trail” connected?
    right: One names a thing, and the next explains it.
    wrong:
      One gives a cause, and the next gives its effect.: The second sentence does not tell about something that happened next.
      One gives a problem, and the next solves it.: Neither sentence tells how a problem was fixed.
    hint: What do the words “This machine” point back to?
    why: The first sentence names the telegraph, and the second tells what a telegraph does.
  - id: e14
    type: selection
    passage: g3-sea-otters-stay-warm
    ask: How are the two sections with headings connected?
    right: The first tells one fix, and the second tells another.
    wrong:
      The first tells a problem, and the second tells a fix.: The problem, cold water, comes before either heading.
      The first tells a cause, and the second tells its effect.: The second section does not tell what fur causes. It turns to something new.
    hint: What does fur do for an otter? What does food do?
    why: An otter has to beat the cold. One section tells how fur helps, and the other tells how food helps.
