id: g6-context-clues
name: Infer a meaning, then check it
strand: language
chapter: Word Knowledge
order: 18
standards:
  - L.6.4.a
  - L.6.4.d
demo:
  - tell: Context can hint at a word’s meaning through a definition, an example, a contrast, or a result.
  - tell: Make a guess from the clue.
    show: Unlike her **garrulous** brother, Wen rarely speaks.
    reveal:
      What might “garrulous” mean?: “Unlike” signals an opposite, so it probably means talkative.
  - tell: Check by putting your guess into the sentence, and then confirm it in a dictionary.
    show: |
      Unlike her **talkative** brother, Wen rarely speaks.
      **garrulous** *adj.* talking a great deal
assisted:
  - id: a1
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The path was so **precarious** that one wrong step could send us over the cliff.
    right: unsafe
    wrong:
      lengthy: A long path would be tiring, but length would not send anyone over a cliff.
      scenic: The clue is not about the view.
      crowded: No other people are mentioned.
    hints:
      - Read the result after “that.”
      - Ask what kind of path has that result.
    why: The risk of falling shows that “precarious” means unsafe.
  - id: a2
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Joel is usually **punctual**, but today he arrived late.
    right: on time
    wrong:
      cheerful: “But” signals an opposite, and being cheerful is not the opposite of being late.
      forgetful: A forgetful person would often be late, so “but” would make no sense.
      well dressed: Clothing is not mentioned.
    hints:
      - Notice the word “but.”
      - Find the opposite of today’s behavior.
    why: “But” shows that today’s lateness is the opposite of Joel’s habit, so “punctual” means on time.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word that means nearly the same as “replenish.”
    pick: We stopped to replenish our canteens, knowing we could not {*refill} them in the desert.
    hint: Look for the same action named again.
    why: '**Refill** names the same action as “replenish”: they fill the canteens again now because they cannot do it in the desert.'
  - id: e2
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: The shed held rakes, hoes, shears, and other **implements**.
    right: tools
    wrong:
      plants: The examples are not alive.
      machines: The examples have no motors.
      leftovers: Nothing says they are unused.
    hint: Ask what the examples share.
    why: “And other” shows that rakes, hoes, and shears are examples of implements, and all three are tools.
  - id: e3
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: An apology did nothing to **mollify** the customer, who kept shouting.
    right: calm
    wrong:
      confuse: Apologies are not meant to confuse.
      identify: The customer is in plain view.
      anger: Apologies are not meant to make people angry, and this customer is angry already.
    hint: Ask what the apology failed to do.
    why: The continued shouting shows that it failed to calm the customer.
  - id: e4
    type: pairing
    ask: Match each sentence with its kind of clue.
    pairs:
      A **fjord** is a narrow sea inlet.: definition
      He was **frugal**, not wasteful.: contrast
      We ate **legumes** such as peas.: example
      She was so **irate** that she yelled.: result
    hint: Look for signal words such as “is,” “not,” “such as,” and “so … that.” Ask what each one introduces.
    why: “Is” gives a definition, and “not” gives a contrast. “Such as” gives an example, and “so … that” gives a result.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the words that best reveal the meaning of “dilapidated.”
    pick: '{On the edge of town} stood a dilapidated barn, {built by my uncle}, {*with a sagging roof and rotten walls}, {beside a field of corn}.'
    wrong:
      On the edge: This tells where the barn is, not what it is like.
      built by: Knowing who built the barn does not tell you what it is like.
      beside a: This describes the land around the barn instead of the barn.
    hint: Look for the barn’s condition.
    why: The sagging and rot show that “dilapidated” means falling apart.
  - id: e6
    type: selection
    ask: Rae guessed that “meager” means “tasty.” What does the entry show?
    text: |
      The meager meal left us hungry.
      **meager** *adj.* too small in amount
    right: She should change her guess to “scanty.”
    wrong:
      She should keep her guess of “tasty.”: The entry says nothing about flavor.
      She should change her guess to “spoiled.”: The entry is not about freshness.
      She should change her guess to “hurried.”: The entry is not about time.
    hint: Compare her guess with the definition.
    why: The entry says “too small in amount,” so Rae should change her guess to “scanty.” That also explains why the meal left them hungry.
  - id: e7
    passage: g6-keeper
    type: vocabulary_selection
    ask: What does “biscuit” mean on Ines’s team?
    right: a lap run as a penalty
    wrong:
      a game with no goals allowed: The story calls that a shutout, and latecomers would not owe one.
      a shot that is easy to stop: An easy shot would not leave anyone puffing around the field.
      a ball kicked out of bounds: A biscuit is owed for lateness and has nothing to do with a kick.
    hint: Notice who owes one and what those players do.
    why: Latecomers owe a biscuit and puff around the field, so it is a penalty lap.
  - id: e8
    passage: g6-timbuktu
    type: vocabulary_selection
    ask: What does “hands” mean in the passage?
    right: people who do a job
    wrong:
      styles of writing: A style of writing could not arrive after dark.
      control of property: That sentence is about packing, not about who owns the books.
      pointers on a dial: The sentence tells the time of day but describes no clock.
    hint: Look at what the hands do in that sentence.
    why: The extra hands arrive and pack trunks, so they are workers.
  - id: e9
    type: table_with_dropdown
    ask: Use the context to define “keen.”
    columns:
      - Sentence
      - Meaning
    choices:
      - eager
      - sharp
      - very cold
    rows:
      The keen blade split a hair.: sharp
      She is keen to begin.: eager
      A keen wind numbed us.: very cold
    hint: Try each meaning in each sentence.
    why: A blade is sharp, a person is eager, and a numbing wind is cold.
  - id: e10
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Critics expected the fad to be **ephemeral**; instead, it lasted for decades.
    right: brief
    wrong:
      costly: Cost is not being contrasted.
      permanent: A permanent fad would last for decades, so “instead” would make no sense.
      harmless: Harm is not mentioned.
    hint: “Instead” introduces the opposite.
    why: “Instead” shows that the critics expected the opposite of lasting for decades, so “ephemeral” means brief.
  - id: e11
    type: multi_selection
    ask: Which three details help define “famished”?
    text: The famished climbers, wearing red jackets, had not eaten since Monday. Their stomachs growled. At the lodge, they emptied every plate.
    right:
      - They had not eaten since Monday.
      - Their stomachs growled.
      - They emptied every plate.
    wrong:
      They wore red jackets.: Anyone might wear a red jacket, so it tells nothing about being famished.
      They reached a lodge.: Reaching a lodge tells where they went, not how they felt.
    hint: Look for causes and signs of one condition.
    why: Going without food, growling stomachs, and empty plates all show that “famished” means very hungry.
  - id: e12
    type: selection
    ask: Which sentence gives the best clue to “reticent”?
    right: Ever reticent, Bo kept his views to himself.
    wrong:
      Everyone agreed that Bo was a very reticent boy.: Almost any adjective would fit.
      Bo was as reticent as his cousin.: We know nothing about the cousin.
      On Tuesday, Bo seemed reticent.: The day reveals nothing.
    hint: Replace “reticent” with a blank in each sentence. Where could you still guess what it means?
    why: Keeping his views to himself shows that Bo is reluctant to speak.
  - id: e13
    type: vocabulary_selection
    ask: What does the bold word mean?
    text: Two more witnesses came forward to **corroborate** her story, and the jury’s doubts faded.
    right: confirm
    wrong:
      challenge: Witnesses who challenged her story would make the doubts grow.
      shorten: Making a story shorter would not make a jury believe it.
      overhear: Overhearing is only listening, which would not change the jury’s mind.
    hint: Look at the effect on the jury.
    why: Doubts faded, so the witnesses must have confirmed her story.
  - id: e14
    parts:
      - type: selection
        ask: What does “tenuous” mean here?
        text: His lead was tenuous. He had trained for months, and the crowd adored him, but a single stumble would erase it.
        right: easily lost
        wrong:
          well earned: He did train hard, but “but” turns away from that to tell about the lead.
          widely praised: The crowd adores the runner himself.
          quickly growing: No growth is described.
      - type: selection
        ask: Which words best confirm the meaning?
        right: “a single stumble would erase it”
        wrong:
          “He had trained for months”: This tells how he prepared, not what his lead was like.
          “and the crowd adored him”: This tells how the crowd felt about him, not about his lead.
          “His lead was”: These words name what is tenuous but give no clue to the meaning.
    hint: Find the clue that is about the lead itself.
    why: A lead that one stumble could erase is weak and easily lost.
