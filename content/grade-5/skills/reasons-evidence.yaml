id: g5-reasons-evidence
name: Match evidence to an author’s points
strand: reading
chapter: Ideas and Evidence
order: 17
standards: [RI.5.8]
demo:
  - tell: An author makes a **claim** and backs it with **reasons**.
    show: Our school needs a bike rack. Bikes are blocking the door, and they are getting damaged.
  - tell: '**Evidence** is a fact or example that proves a reason. Each piece belongs to a particular point.'
    show: Three bikes were bent when the pile fell over.
    reveal:
      Which reason does this prove?: Bikes are getting damaged.
  - tell: Watch for points with nothing behind them. A feeling or a guess is not proof.
    show: Besides, I bet everyone would start riding.
assisted:
  - id: a1
    type: pairing
    passage: g5-zoos-save-species
    ask: Match each point with its evidence.
    pairs:
      Zoos rescue species.: condor numbers
      Zoos make discoveries.: tests for a virus
      Zoos raise money.: millions spent on projects
    hints:
      - The points begin with First, Second and Third.
      - Look for the evidence in the same paragraph.
    why: Condors show rescue, the virus tests show discovery, and the spending shows money raised.
  - id: a2
    type: selection
    passage: g5-a-ranchers-letter
    ask: What is the writer’s main claim?
    right: The cost of having wolves should be shared.
    wrong:
      The rules for proving a kill should be eased.: She describes that problem but asks for something else.
      The packs nearest to ranches should be moved.: She never asks to move any wolves.
    hints:
      - Read the end of her first paragraph.
      - What does she ask for at the end?
    why: She says the whole country “should help pay.”
exercises:
  - id: e1
    type: markdown_clickable_text
    ask: Choose the evidence for the point that the crossing is dangerous.
    pick: '{The Elm Street crossing is dangerous.} {*Cars ran its stop sign eleven times in one week.} {Many of us walk dogs nearby.} {The town should act soon.}'
    wrong:
      The Elm: This is the point itself.
      Many of us: Dog walking does not show danger.
      The town: This is a request.
    hint: Find something that was counted.
    why: Eleven cars running the sign is a fact that shows danger.
  - id: e2
    type: selection
    passage: g5-protect-the-wild
    ask: Why does the author mention pacing polar bears?
    right: to show that zoos lack space
    wrong:
      to show that zoos lack the right climate: The author does not mention temperature.
      to show that freed bears cannot hunt: The pacing bears are still in zoos.
    hint: Read the first sentence of that paragraph.
    why: The pacing supports the point that a zoo is “too small for some animals.”
  - id: e3
    type: selection
    passage: g5-a-ranchers-letter
    ask: Which evidence supports the point that prevention works?
    right: No calves were lost after a rider was hired.
    wrong:
      No calves were lost after a fence was built.: The letter mentions no fence.
      Calves gained weight after the pack moved on.: The letter does not say that the pack left.
    hint: You need a result, not a cost.
    why: With a range rider, the family “did not lose one calf.”
  - id: e4
    type: text_drag_and_sort
    passage: g5-protect-the-wild
    ask: Which point does each piece of evidence support?
    groups:
      Freed animals struggle: [About a third survived., Many could not hunt.]
      Protecting land works: [Gorilla numbers doubled., Frogs gained shelter too.]
    hint: Compare paragraphs 3 and 4.
    why: Low survival and poor hunting show struggle. Gorillas and frogs show the value of guarded forest.
  - id: e5
    type: selection
    passage: g5-zoos-save-species
    ask: Which point has the weakest support?
    right: Zoos make people care.
    wrong:
      Zoos make discoveries.: The elephant blood tests support this.
      Zoos raise money.: A dollar figure supports this.
    hint: Which point rests on one person’s memory?
    why: One memory of a giraffe cannot show how every visitor feels.
  - id: e6
    type: selection
    passage: g5-a-ranchers-letter
    ask: Which point do the lighter calves support?
    right: Wolves are costly even when they kill nothing.
    wrong:
      Wolves do most harm to the smallest animals.: The letter does not say which calves wolves choose.
      Wolves push herds away from the best grass.: The cattle graze less because they are watching, not because they moved.
    hint: Why were the calves lighter?
    why: Nervous cattle graze less, so the ranch earns less even when none die.
  - id: e7
    type: multi_selection
    passage: g5-wolves-return
    ask: Choose three facts the author uses to show that wolves may not deserve all the credit.
    right: [Cougars also eat elk., People hunt elk nearby., Some willows have not recovered.]
    wrong:
      Some wolves kill livestock on ranches.: This supports a point about people.
      Eagles eat the leftovers.: This is a benefit of wolves.
    hint: Find where scientists are called cautious.
    why: Other hunters and uneven recovery suggest that more than wolves is involved.
  - id: e8
    type: selection
    passage: g5-protect-the-wild
    ask: Which statement is given with no evidence?
    right: Zoo visitors pay little attention to signs.
    wrong:
      Zoo bears show signs of stress.: The author describes their pacing.
      Zoo animals do badly when set free.: A study supports this.
    hint: Look for the words “I think.”
    why: The snack bar remark is a guess with no facts behind it.
  - id: e9
    type: table_with_dropdown
    passage: g5-a-ranchers-letter
    ask: What job does each statement do?
    columns: [Statement, Job]
    choices: [Main claim, Reason, Evidence]
    rows:
      The country should help pay.: Main claim
      Payments fall short of losses.: Reason
      Two of seven calves were paid for.: Evidence
    hint: Move from the broadest statement to the most exact.
    why: The calf count proves the reason, and the reason supports the claim.
  - id: e10
    type: selection
    passage: g5-zoos-save-species
    ask: Which new fact would best support “Zoos also make people care”?
    right: In a survey, most visitors later gave to wildlife groups.
    wrong:
      Giraffes are among the animals most often shown on zoo posters.: Posters do not show how visitors feel.
      Many zoos now stay open late in the summer.: Hours say nothing about caring.
    hint: Look for proof of a change in many people.
    why: Giving to wildlife groups shows that many visitors cared enough to act.
  - id: e11
    type: text_drag_drop
    passage: g5-life-in-orbit
    ask: Complete the statement.
    fill: The author mentions {*tortillas} to show that eating is different, and {*wobbling} to show that exercise does not fully prevent weakness.
    wrong:
      puffy faces: These come from shifting fluid, not from food or weakness.
      sleeping bags: These are about bedtime.
    hint: Check paragraph 2 and the words after “Even so.”
    why: Tortillas replace crumbly bread, and astronauts wobble in spite of exercising.
  - id: e12
    type: selection
    passage: g5-marie-tharp
    ask: What evidence supported Tharp’s point that the crust was pulling apart?
    right: Earthquakes lined up along her valley.
    wrong:
      Hot, new rock was found in her valley.: The text mentions no rock samples.
      Later soundings showed a wider valley.: The text does not say that it was measured again.
    hint: What was placed on the lighted table?
    why: The earthquakes lined up inside the valley, showing movement there.
  - id: e13
    type: selection
    passage: g5-zoos-save-species
    ask: How does the author answer the objection that some zoos are cramped?
    right: A few bad zoos do not cancel the good ones.
    wrong:
      Most of those zoos have already closed.: The author says that they should improve or close.
      Ticket money will pay for larger cages.: The money described goes to projects in the wild.
    hint: Think about the leaking lifeboats.
    why: The lifeboat comparison says not to reject all zoos because of a few.
  - id: e14
    passage: g5-protect-the-wild
    parts:
      - type: selection
        ask: Which reason does the author think is strongest?
        right: Guarding habitat succeeds.
        wrong:
          Enclosures make animals anxious.: This comes first, but it is not ranked highest.
          Freed animals often die.: This is introduced with “In addition.”
      - type: selection
        ask: Why does the author add “No zoo bred them”?
        right: to rule out another cause of the rise
        wrong:
          to blame the zoos for the earlier decline: Zoos are not blamed for the low count.
          to show that gorillas are hard to catch: Catching is never discussed.
    hint: Find the signal words that rank one reason above the rest.
    why: The “most important” reason is protecting land, and the gorillas prove it because zoos played no part.
