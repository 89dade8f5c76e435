id: g4-reasons-evidence
name: Find an author’s reasons and evidence
strand: reading
chapter: Reading for Facts
order: 19
standards: [RI.4.8]
demo:
  - tell: An author’s **point** is what he or she wants you to believe.
    show: Our school needs another bike rack.
  - tell: A **reason** tells why. You can put *because* in front of it.
    show: Our school needs another bike rack **because the old one is too small**.
  - tell: '**Evidence** proves the reason. It can be a number, an example or the words of someone who knows.'
    show: The rack holds 12 bikes, but 30 students ride to school.
    reveal:
      Would “The rack is green” be evidence?: No. It may be true, but it does not prove the rack is too small.
assisted:
  - id: a1
    type: selection
    passage: g4-longer-recess
    ask: What is the author’s main point?
    right: Recess should be twice as long.
    wrong:
      Students should get a second recess.: The author wants to change the one they have.
      Recess should come before math.: The time of day is not discussed.
    hints:
      - Look for “should” in the first paragraph.
      - Compare the two lengths of time.
    why: The author wants thirty minutes instead of fifteen.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the evidence.
    pick: '{Elm Street needs a crossing guard.} {Drivers there are careless.} {*Police ticketed 41 speeders there in May.}'
    wrong:
      Elm Street: This is the point.
      Drivers there: This is a reason that still needs proof.
    hints:
      - Evidence can be checked.
      - Which sentence could you look up in a record?
    why: The 41 tickets are a fact that proves drivers are careless.
exercises:
  - id: e1
    type: pairing
    ask: Match each sentence with its job.
    pairs:
      The library should open on Sundays.: point
      Saturdays are too crowded.: reason
      Last Saturday, 20 people had no seat.: evidence
    hint: One asks, one tells why, and one proves.
    why: Opening Sundays is the point, crowding is the reason, and the count is evidence.
  - id: e2
    type: multi_selection
    passage: g4-longer-recess
    ask: Choose the three reasons that the author gives.
    right: [Breaks improve focus., Children need to be active., Play teaches solving quarrels.]
    wrong:
      Teachers need time to plan lessons.: The author never says this.
      Sunshine lifts your mood.: It may, but the author does not use it.
    hint: Look for “First,” “Second” and “Third.”
    why: The reasons are attention, exercise and settling arguments.
  - id: e3
    type: selection
    passage: g4-longer-recess
    ask: What evidence shows that breaks help students pay attention?
    right: A teacher gave fewer reminders.
    wrong:
      A class finished its work sooner.: Nobody timed the classwork.
      Students said so in a survey.: The survey is about yards and parks.
    hint: Reread the paragraph that begins with “First.”
    why: Her reminders fell from twenty a day to eight.
  - id: e4
    type: selection
    passage: g4-paper-money
    ask: How does the author show that money paper is tough?
    right: by telling what happens to it in the wash
    wrong:
      by telling how many times it can be folded: Folding is not mentioned.
      by telling how many years a bill is used: The passage gives no number of years.
    hint: Reread the opening.
    why: A spelling test turns to mush in the laundry, but a dollar does not.
  - id: e5
    type: text_drag_and_sort
    ask: Which cards are evidence that the class garden was a success?
    groups:
      Evidence: [It grew 50 pounds of beans., It won a county ribbon.]
      Not evidence: [It is behind the gym., Gardens are just the best.]
    hint: Evidence must be a fact, and it must prove the point.
    why: The harvest and ribbon show success. The location proves nothing, and “the best” is an opinion.
  - id: e6
    type: selection
    passage: g4-bessie-coleman
    ask: Which detail from the passage supports the point that Coleman was determined?
    right: She studied a new language at night.
    wrong:
      She flew again soon after a bad crash.: The passage does not tell of a crash.
      She opened a flight school of her own.: She died before she could open it.
    hint: Look for extra work done to reach a goal.
    why: Turned away at home, she studied a new language at night.
  - id: e7
    type: pairing
    passage: g4-longer-recess
    ask: Match each idea with the evidence used for it.
    pairs:
      Breaks help attention.: a teacher’s count
      Many cannot play at home.: a survey
      Kids can settle arguments.: an aide’s words
      There is time to spare.: the author’s timing
    hint: Find each idea, and read to the end of its paragraph.
    why: The author uses Ms. Ortiz’s count, a survey, Mr. Kim’s words and a timing of the lines.
  - id: e8
    type: selection
    passage: g4-beavers
    ask: Why does the author mention the Idaho wildfire?
    right: to prove that ponds keep land moist
    wrong:
      to show where animals go to escape danger: No animals are said to flee there.
      to show that dams keep ash out of streams: Ash is not mentioned.
    hint: Read the sentence just before the fire.
    why: The green valley is evidence that a pond soaks the ground.
  - id: e9
    type: selection
    passage: g4-erie-canal
    ask: Which evidence in the passage shows that the people who laughed were wrong?
    right: The canal paid for itself in about ten years.
    wrong:
      The canal was finished two years early.: The passage does not say that it was early.
      The canal cut the trip to just five days.: The passage gives no time for the new trip.
    hint: They thought the canal was a waste.
    why: It paid for itself in about ten years.
  - id: e10
    type: markdown_clickable_text
    passage: g4-bessie-coleman
    ask: Choose the best evidence that Coleman fought for fairness.
    pick: '{She thrilled crowds with loops.} {*She would not fly until all could share one gate.} {She saved her pay and sailed across the Atlantic.}'
    wrong:
      She thrilled: This shows her skill.
      She saved: This served her own goal.
    hint: Find something she did for other people.
    why: She risked her show so that visitors would be treated equally.
  - id: e11
    type: selection
    passage: g4-longer-recess
    ask: How does the author answer the worry about lost lesson time?
    right: by finding minutes that are now wasted
    wrong:
      by showing that rested students work faster: The author times something else.
      by offering to make lunch a little shorter: Lunch is not mentioned.
    hint: Read what follows “However.”
    why: The class spends eighteen minutes a day lining up and waiting.
  - id: e12
    type: selection
    passage: g4-st-helens
    ask: Which evidence does the author give to show that volcanic ash is harmful?
    right: It stopped engines from working.
    wrong:
      It made people cough for weeks.: The article does not mention coughing.
      It caused roofs to cave in.: The article does not mention roofs.
    hint: Reread the paragraph that tells what the ash is made of.
    why: The author says that the sharp bits of ash “clogged engines and closed highways.”
  - id: e13
    type: selection
    passage: g4-longer-recess
    ask: Which new fact would best support the author’s third reason?
    right: Quarrels fell by half at a school with long recess.
    wrong:
      Students ran twice as far at a school with long recess.: That supports the second reason.
      Daydreaming fell by half at a school with long recess.: That supports the first reason.
    hint: First find what the third reason is.
    why: The third reason is about settling arguments, so fewer quarrels would support it.
  - id: e14
    passage: g4-beavers
    parts:
      - type: selection
        ask: What point does the author make about flooded roads?
        right: Removing dams is a poor fix.
        wrong:
          Roads should be built higher.: The author suggests no change to roads.
          Beavers should be moved away.: The builders “stay home.”
      - type: selection
        ask: Which reason supports that point?
        right: Beavers rebuild quickly.
        wrong:
          Beavers are slow on land.: That explains why they want ponds.
          Beavers hold their breath well.: That is about swimming.
    hint: On the last page, look for the word “since.”
    why: Tearing out a dam seldom works because beavers can rebuild overnight.
