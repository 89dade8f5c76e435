id: g6-revise-paragraph
name: Revise a paragraph for focus
strand: language
chapter: Tone and Style
order: 27
standards:
  - L.6.3
  - L.6.3.b
demo:
  - tell: A focused paragraph has a **topic sentence** that covers all its details, and every detail supports that sentence.
  - tell: A detail can share the subject and still miss the point.
    show: Bicycles are cheap to run. They need no fuel. Mine is green. Repairs cost little.
    reveal:
      Which sentence should go?: “Mine is green” says nothing about cost.
  - tell: Also cut repetition, put ideas in order, and end by returning to the point.
    show: ~~In my opinion, I think~~ Cycling saves money.
assisted:
  - id: a1
    type: markdown_clickable_text
    ask: Choose the sentence that weakens the focus.
    pick: '{Octopuses are masters of disguise.} {They change color in an instant.} {*They have three hearts.} {They can even make their skin look like rock.}'
    wrong:
      Octopuses are: This states the point.
      They change: Changing color is a way to hide, so this supports the point.
      They can: Looking like rock is a disguise, so this supports the point.
    hints:
      - Find the point in the first sentence.
      - Test each detail against it.
    why: Having three hearts has nothing to do with disguise.
  - id: a2
    type: selection
    ask: Which topic sentence fits best?
    text: ___ It preserves fish. It melts ice on roads. It helps set dyes.
    right: Salt has many uses.
    wrong:
      Salt improves food.: This covers the fish but leaves out the roads and the dyes.
      Salt comes from the sea.: No detail concerns its source.
      Minerals are important.: This is too broad, since the details are about just one mineral.
    hints:
      - Ask what the details share.
      - Choose a sentence that covers all three.
    why: “Salt has many uses” covers all three details, because each gives a different use.
exercises:
  - id: e1
    type: markdown_clickable_text
    ask: Choose the sentence that weakens the focus.
    pick: '{Our library needs longer hours.} {It closes before most parents leave work.} {Students have nowhere to study at night.} {*The building was designed by a local architect.}'
    wrong:
      Our library: This is the topic sentence, which the paragraph needs.
      It closes: Closing too early for parents is a reason for longer hours.
      Students have: Needing a place to study at night is a reason for longer hours.
    hint: The first sentence makes a claim. Ask whether each of the others gives a reason for it.
    why: Who designed the building has nothing to do with whether the library needs longer hours.
  - id: e2
    type: text_drag_and_sort
    ask: Sort the details for a paragraph arguing that walking improves health.
    groups:
      Keep:
        - It strengthens the heart.
        - It lowers stress.
      Cut:
        - It saves bus fare.
        - Shoes come in many styles.
    hint: Ask whether each detail is about health. A good thing about walking may still be off the point.
    why: A stronger heart and lower stress are about health, so keep them. Bus fare is about money and shoe styles are about fashion, so cut them.
  - id: e3
    type: ordering
    ask: Put the sentences in order.
    order:
      - Making paper by hand takes patience.
      - First, scraps must soak overnight.
      - The softened scraps are then mashed and spread on a screen.
      - Only after that sheet dries for days can you write on it.
    hint: Start with the main idea. Then ask what “The softened scraps” and “that sheet” point back to.
    why: The topic sentence comes first. The scraps must soak before they are “softened,” and they must be spread out before there is a “sheet” to dry.
  - id: e4
    type: selection
    ask: Which detail best supports the topic sentence?
    text: Camels are built for blowing sand.
    right: Their nostrils can close.
    wrong:
      Their humps store fat.: Stored fat helps when food is scarce, but it does not keep out sand.
      Their milk is nourishing.: Their milk helps people, and it has nothing to do with sand.
      Their owners race them.: Racing is something owners do, not a way that camels are built.
    hint: Imagine standing in blowing sand. Which detail would help with that?
    why: Nostrils that close keep sand out, so that detail shows how camels are built for blowing sand.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the sentence that only repeats an idea.
    pick: '{The storm damaged the harbor.} {It sank six boats.} {*Half a dozen vessels went down.} {It also tore away the pier.}'
    wrong:
      The storm: This introduces the topic.
      It sank: This gives the fact for the first time.
      It also: This adds new damage.
    hint: Look for old information in new words.
    why: “Half a dozen vessels” restates “six boats.”
  - id: e6
    type: dynamic_selection
    ask: Which transition fits?
    text: Solar panels are costly to install. ___, they save money over time.
    right: However
    wrong:
      Likewise: “Likewise” joins ideas that are alike, but costing money and saving it are opposites.
      For example: Saving is not an example of cost.
      Therefore: “Therefore” introduces a result, and a high price does not cause savings.
    hint: Decide how the two ideas relate.
    why: '**However** marks the turn from drawback to benefit.'
  - id: e7
    type: selection
    ask: Which conclusion fits best?
    text: Learning the drums takes discipline. You repeat one pattern for weeks. You practice even when bored.
    right: Steady effort makes a drummer.
    wrong:
      Guitars are also popular.: This starts a new topic.
      Drums are found worldwide.: Where drums are found has nothing to do with discipline.
      Talent matters more than work.: The paragraph is about how much work matters, so this goes against it.
    hint: Return to the point in fresh words.
    why: “Steady effort” restates the idea of discipline.
  - id: e8
    type: selection
    ask: Which revision is concise and keeps the meaning?
    text: Due to the fact that it rained, the game was postponed until later.
    right: Because it rained, the game was postponed.
    wrong:
      Because it rained, the game was canceled.: “Canceled” means that the game will never be played, which changes the meaning.
      Because it rained, the game was postponed until later.: “Until later” repeats “postponed.”
      The game was postponed.: This is short, but it leaves out the reason, the rain.
    hint: Cut words without cutting facts.
    why: “Because” replaces “Due to the fact that,” and “until later” is cut because “postponed” already means that. No fact is lost.
  - id: e9
    type: multi_selection
    ask: Choose the three details that support “The flood united our town.”
    right:
      - Rivals filled sandbags together.
      - Families shared spare rooms.
      - Strangers cooked for one another.
    wrong:
      The river rose nine feet.: This shows only the flood’s size.
      Two bridges were closed.: This shows only damage.
    hint: “United” means brought together. Ask whether each detail shows that happening.
    why: The three details show people helping each other.
  - id: e10
    type: selection
    ask: Where does “That seems like nothing” belong?
    text: (1) Small leaks matter. (2) A faucet may lose one drop a second. (3) In a year, however, those drops fill dozens of bathtubs. (4) Fix leaks promptly.
    right: after sentence 2
    wrong:
      before sentence 1: “That” would have nothing to point to.
      after sentence 3: Dozens of bathtubs do not seem like nothing.
      after sentence 4: It would undercut the conclusion.
    hint: Find what “That” could point back to.
    why: One drop a second seems like nothing, and “however” then turns to the yearly total.
  - id: e11
    type: selection
    ask: Which topic sentence fits best?
    text: ___ Phones let us call for help anywhere. Yet they also interrupt meals and sleep.
    right: Phones bring both safety and distraction.
    wrong:
      Phones have made daily life much safer for us.: This covers calling for help but leaves out the interruptions.
      Phones should be kept out of bedrooms.: This ignores the benefit.
      Phones have changed over the years.: No history is given.
    hint: “Yet” shows that the details take two sides. Look for a sentence that covers both.
    why: The topic sentence must cover both the benefit and the drawback.
  - id: e12
    passage: g6-tardigrades
    type: selection
    ask: Which sentence could join the third paragraph without weakening its focus?
    right: Curled up this way, it can wait for years.
    wrong:
      Even a small worm can make a meal of one.: The animal’s enemies belong in the second paragraph.
      A few more degrees can make a deadly difference.: Heat is the topic of the fifth paragraph.
      Beyond our air, the sun’s rays are far harsher.: Space is the topic of the fourth paragraph.
    hint: Name that paragraph’s topic first.
    why: The paragraph describes the tun, and this sentence adds to that description.
  - id: e13
    type: markdown_clickable_text
    ask: Choose the sentence that weakens the focus.
    pick: '{The printing press made books affordable.} {One shop could produce hundreds of copies in weeks.} {*Early printers often decorated their pages beautifully.} {As supply grew, prices fell.}'
    wrong:
      The printing: This is the topic sentence.
      One shop: Making many copies quickly helps explain why books got cheaper.
      As supply: Falling prices are just what “affordable” is about.
    hint: Every sentence is about printing, so check the exact claim.
    why: Decoration does not explain why books became affordable.
  - id: e14
    type: collapsible_selection
    ask: Which paragraph is best focused?
    right: City trees cool their neighborhoods. Their shade keeps pavement from baking, and moisture from their leaves lowers the air temperature.
    wrong:
      City trees cool their neighborhoods. Their branches shelter many songbirds, and their blossoms make the streets more attractive in spring.: The details are not about cooling.
      City trees cool their neighborhoods. They make the area less warm, and the places around them are not as hot as they would be otherwise.: This repeats instead of explaining.
      City trees cool their neighborhoods. Their shade keeps pavement from baking, and pavement is usually made of asphalt or concrete.: What pavement is made of has nothing to do with how trees cool it.
    hint: Each detail should explain the first sentence.
    why: Shade and moisture both explain how trees cool a neighborhood.
