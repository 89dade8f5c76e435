id: g5-reasons-evidence
name: Match evidence to an author’s points
strand: reading
chapter: Ideas and Evidence
order: 17
standards: [ RI.5.8 ]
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
    ask: What does the writer most want readers to support?
    right: a higher park fee to pay for riders
    wrong:
      a motel tax to pay for riders: She mentions motels, but she never asks to tax them.
      a state fund to pay for riders: The state pays for losses, but she does not ask it to hire riders.
    hints:
      - Look for what the writer asks people to do.
      - Reread the last paragraph.
    why: She asks to add one dollar to the entrance fee and hire riders.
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
    right: to show that zoo visitors learn little
    wrong:
      to show that zoo animals fall ill easily: The author says nothing about the bear’s health.
      to show that zoo animals get bored: The author never says how the bear feels.
    hint: Find the point that opens that paragraph.
    why: People watch the bear pace and go home knowing nothing of its wild life.
  - id: e3
    type: selection
    passage: g5-a-ranchers-letter
    ask: Which evidence supports the point that prevention works?
    right: Wolves moved away after a rider came.
    wrong:
      No calves died after a rider came.: She never says how many calves lived or died this year.
      Fewer cows ran off after a rider came.: She never mentions cows running off.
    hint: Find the paragraph about prevention.
    why: After the rider was hired, the pack left for another valley.
  - id: e4
    type: text_drag_and_sort
    passage: g5-protect-the-wild
    ask: Which point does each piece of evidence support?
    groups:
      Freed animals struggle: [ About a third survived., Many could not hunt. ]
      Protecting land works: [ Gorilla numbers doubled., Frogs gained shelter too. ]
    hint: Compare paragraphs 3 and 4.
    why: Low survival and poor hunting show struggle. Gorillas and frogs show the value of guarded forest.
  - id: e5
    type: selection
    passage: g5-zoos-save-species
    ask: Which point does the author support with only a personal memory?
    right: Zoos teach people facts.
    wrong:
      Zoos make people care.: The memory is not about how people feel toward animals.
      Zoos bring families together.: The author never mentions families.
    hint: Find where the author tells about one visit.
    why: The only support is the time the author found out about a giraffe’s tongue.
  - id: e6
    type: selection
    passage: g5-a-ranchers-letter
    ask: Which evidence shows that wolves are costly even when they kill nothing?
    right: Good grass went unused.
    wrong:
      Nervous calves lost weight.: The letter never says what the calves weighed.
      Scared cows broke fences.: The letter never mentions broken fences.
    hint: Reread the writer’s second reason.
    why: The cattle would not graze near the pack, so the family had to pay for hay.
  - id: e7
    type: multi_selection
    passage: g5-wolves-return
    ask: Choose three facts the author uses to show that wolves may not deserve all the credit.
    right: [ Cougars also eat elk., People hunt elk nearby., Some willows have not recovered. ]
    wrong:
      Some wolves kill livestock on ranches.: This supports a point about people.
      Eagles eat the leftovers.: This is a benefit of wolves.
    hint: Find where scientists are called cautious.
    why: Other hunters and uneven recovery suggest that more than wolves is involved.
  - id: e8
    type: selection
    passage: g5-protect-the-wild
    ask: Which claim does the author make with no evidence?
    right: Zoos keep only popular animals.
    wrong:
      Zoo visitors skip the signs.: The author makes no claim about signs.
      Zoos spend too much on ads.: The author makes no claim about ads.
    hint: Look for a claim with no fact or example after it.
    why: The author thinks zoos keep only animals that draw a crowd, but gives no proof.
  - id: e9
    type: table_with_dropdown
    passage: g5-a-ranchers-letter
    ask: What job does each statement do?
    columns: [ Statement, Job ]
    choices: [ Main claim, Reason, Evidence ]
    rows:
      The country should help pay.: Main claim
      Payments fall short of losses.: Reason
      Two of seven calves were paid for.: Evidence
    hint: Move from the broadest statement to the most exact.
    why: The calf count proves the reason, and the reason supports the claim.
  - id: e10
    type: selection
    passage: g5-zoos-save-species
    ask: The author wants to prove the point in paragraph 5 with a survey. Which new fact would help most?
    right: Most visitors could name new animal facts.
    wrong:
      Most visitors later gave to wildlife groups.: Giving money is not the point of paragraph 5.
      Most visitors planned to come back soon.: Wanting to return shows enjoyment, which is not the point of paragraph 5.
    hint: Find the point that opens paragraph 5.
    why: The point is that zoos teach facts, and this would show that visitors learned some.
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
    ask: Besides the earthquakes, what evidence does the author give that Tharp’s valley was real?
    right: A matching shape was found in another ocean.
    wrong:
      A matching valley was found on dry land.: The text describes no valley on land.
      An underwater camera took pictures of it.: The text mentions no cameras or pictures of the valley.
    hint: Read on after Heezen is persuaded.
    why: The same notch turned up in soundings from the Indian Ocean, so it was no slip of her pencil.
  - id: e13
    type: selection
    passage: g5-zoos-save-species
    ask: How does the author suggest dealing with cramped zoos?
    right: Inspectors should close them.
    wrong:
      Better zoos should help them.: The author never asks one zoo to help another.
      Visitors should stay away from them.: The author praises good zoos, but gives someone else the job of handling bad ones.
    hint: Reread the last paragraph.
    why: The author says officials should check those places and shut them down.
  - id: e14
    passage: g5-protect-the-wild
    parts:
      - type: selection
        ask: Which reason does the author think is strongest?
        right: Guarding habitat succeeds.
        wrong:
          Zoos hide how animals live.: This comes first, but it is not ranked highest.
          Freed animals often die.: This is introduced with “In addition.”
      - type: selection
        ask: Why does the author add “No zoo bred them”?
        right: to rule out another cause of the rise
        wrong:
          to blame the zoos for the earlier decline: Zoos are not blamed for the low count.
          to show that gorillas are hard to catch: Catching is never discussed.
    hint: Find the signal words that rank one reason above the rest.
    why: The “most important” reason is protecting land, and the gorillas prove it because zoos played no part.
