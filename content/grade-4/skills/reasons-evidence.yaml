id: g4-reasons-evidence
name: Find an author’s reasons and evidence
strand: reading
chapter: Reading for Facts
order: 19
standards: [ RI.4.8 ]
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
    right: There should be a second recess.
    wrong:
      Recess should last longer.: The author does not ask to stretch the morning recess.
      There should be recess every day.: The school already has recess each morning.
    hints:
      - Reread the first paragraph.
      - Find the sentence with *should*.
    why: The author asks the school to add another recess in the afternoon.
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
    right: [ Breaks improve focus., Children need to be active., Play teaches solving quarrels. ]
    wrong:
      Teachers need time to plan lessons.: The author never says this.
      Sunshine lifts your mood.: It may, but the author does not use it.
    hint: Look for “First,” “Second” and “Third.”
    why: The reasons are attention, exercise and settling arguments.
  - id: e3
    type: selection
    passage: g4-longer-recess
    ask: What evidence shows that breaks help students pay attention?
    right: Fewer students left their seats.
    wrong:
      The teacher gave fewer reminders.: She did not count reminders.
      More students finished their work.: She did not count finished work.
    hint: What did Ms. Ortiz count?
    why: The number of students who got up and wandered fell from twenty to eight.
  - id: e4
    type: selection
    passage: g4-paper-money
    ask: Besides the wash, what does the author use to show that money paper is tough?
    right: how many years it lasts
    wrong:
      how often it can be folded: The author does not mention folding.
      how hard a press squeezes it: The author does not say how hard the press squeezes.
    hint: Look for the word *tough*.
    why: The author says a bill can stay in use for more than five years.
  - id: e5
    type: text_drag_and_sort
    ask: Which cards are evidence that the class garden was a success?
    groups:
      Evidence: [ It grew 50 pounds of beans., It won a county ribbon. ]
      Not evidence: [ It is behind the gym., Gardens are just the best. ]
    hint: Evidence must be a fact, and it must prove the point.
    why: The harvest and ribbon show success. The location proves nothing, and “the best” is an opinion.
  - id: e6
    type: selection
    passage: g4-bessie-coleman
    ask: Which detail does the author use to show that Coleman was determined?
    right: She found a way to earn extra money.
    wrong:
      She walked miles to flying lessons.: The long walk in the passage is to her one-room school.
      She flew again after a crash.: The passage does not tell of her flying after a crash.
    hint: Read what she did after American schools turned her away.
    why: She took on work at a chili restaurant so that she could afford to go to France.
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
    why: The author uses Ms. Ortiz’s count, a survey, Mr. Kim’s words and a timing of the morning wait.
  - id: e8
    type: selection
    passage: g4-beavers
    ask: Why does the author mention the Idaho wildfire?
    right: to show that ponds help land heal
    wrong:
      to show that ponds give animals a safe place: The author does not say where animals went in the fire.
      to show that ponds can stop flames: The author never says that the flames were stopped.
    hint: Read the sentence after the one about the fire.
    why: Ponds keep land damp, and damp land can grow back sooner.
  - id: e9
    type: selection
    passage: g4-erie-canal
    ask: Which evidence does the author give to show that the people who laughed were wrong?
    right: Other states copied the canal.
    wrong:
      The canal soon paid for itself.: The passage does not tell how the canal was paid for.
      The busy canal had to be widened.: The passage does not say that the canal was widened.
    hint: Read the last sentence.
    why: Ohio and Indiana were soon digging canals of their own.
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
    right: by finding wasted minutes in the morning
    wrong:
      by finding wasted minutes in the halls: The author timed the class at its desks, not in the halls.
      by finding wasted minutes after lunch: The author does not mention lunch.
    hint: What did the author time?
    why: The class waits eighteen minutes each morning for the first lesson.
  - id: e12
    type: selection
    passage: g4-st-helens
    ask: Which evidence does the author give to show that ash is harmful?
    right: It cut off electricity.
    wrong:
      It ruined crops.: Ash can harm plants, but the author does not mention crops.
      It kept planes from flying.: Ash can do that, but the author does not mention planes.
    hint: Reread the third paragraph.
    why: The ash “knocked out power,” which means that it cut off electricity.
  - id: e13
    type: selection
    passage: g4-longer-recess
    ask: Which new fact would best back up what Mr. Kim says?
    right: Kids who cool off make up sooner.
    wrong:
      Kids who talk it out stay friends.: The children Mr. Kim describes do not start by talking.
      Kids who make game rules fight less.: Mr. Kim says nothing about rules.
    hint: What does Mr. Kim say angry kids do first?
    why: Mr. Kim says that kids walk away for a minute and come back ready to be friends.
  - id: e14
    passage: g4-beavers
    parts:
      - type: selection
        ask: What point does the author make about flooded roads?
        right: Removing dams is a poor fix.
        wrong:
          Beavers should be left to flood them.: The author tells of a way to keep roads dry.
          Pipes are more trouble than they are worth.: The pipe needs some care, but the author shows that it works.
      - type: selection
        ask: Which reason supports that point?
        right: Beavers rebuild quickly.
        wrong:
          Ponds help many animals.: That is on the second page, and it is not about roads.
          Muck has to be pulled out.: That is a small chore, not a reason for the author’s point.
    hint: On the last page, look for the word “since.”
    why: Tearing out a dam seldom works because beavers can rebuild overnight.
