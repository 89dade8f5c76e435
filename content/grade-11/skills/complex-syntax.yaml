id: g11-complex-syntax
name: Untangle nineteenth-century sentences
strand: language
chapter: Syntax and Style
order: 3
standards:
- L.11-12.3.a
demo:
- tell: Bracket the interruptions to find subject and verb.
  show: The **captain**, [whom no storm, however sudden, had alarmed], **trembled**.
- tell: Restore inverted order and cancel double negatives.
  show: Him I did not distrust = I trusted him well enough.
- tell: 'Watch older connectives: *lest* means “for fear that,” and *but* may mean “except.”'
  show: None but the cook remained.
  reveal:
    Who remained?: Only the cook.
assisted:
- id: a1
  type: clickable_text
  ask: Choose the main verb.
  pick: The letter, which the widow who found it had hidden, {*survived}.
  hints:
  - Put brackets around the clause that begins with “which,” and read what is left.
  - The subject is “letter.” Which verb tells what the letter did, and not what the widow did?
  why: The main verb is “survived,” since the core is “The letter survived.” “Found” and “had hidden” belong to clauses about the widow.
- id: a2
  type: selection
  ask: Which paraphrase is accurate?
  right: She did not know, and she accepted.
  wrong:
    She knew, and she declined.: “Had she known” imagines a case that never happened, so it cannot be read as a fact.
    She knew, but she accepted.: “Had she known” means “if she had known,” which tells you that she lacked the knowledge.
    She did not know, so she declined.: “Would have declined” means that the declining never happened.
  text: Had she known the price, she would have declined.
  hints:
  - “Had she known” is another way of saying “If she had known.”
  - “Would have” describes something imagined. Ask whether the knowing or the declining really happened.
  why: 'Both halves are contrary to fact: she did not know the price, and so she accepted.'
exercises:
- id: e1
  type: clickable_text
  ask: Choose the simple subject.
  pick: Great, among the merchants of that port, was the {*alarm}.
  hint: The sentence is inverted. Skip the words between the commas, and ask what was great.
  why: The subject is “alarm.” In normal order, the sentence reads “The alarm was great among the merchants of that port.”
- id: e2
  type: selection
  ask: Which paraphrase is accurate?
  right: He hoped not to wake the child.
  wrong:
    He spoke until the child woke.: “Lest” gives his reason for speaking low, not the time when he stopped.
    He tried to wake the child gently.: “Lest” introduces something that the speaker fears, not something he is trying to bring about.
    The child had already woken.: “Should wake” names a possibility, not something that has happened.
  text: He spoke low, lest the child should wake.
  hint: Put “for fear that” in place of “lest,” and read the sentence again.
  why: “Lest” means “for fear that,” so he spoke low because he hoped not to wake the child.
- id: e3
  type: pairing
  ask: Match each older phrase to its sense.
  pairs:
    were it not for: without
    notwithstanding: despite
    save: except
    whence: from where
  hint: Try the modern words in “were it not for you,” “notwithstanding the rain,” “all save one” and “whence it came.”
  why: “Were it not for you” means “without you,” and “notwithstanding the rain” means “despite the rain.” “All save one” is “all except one,” and “whence” is “from where.”
- id: e4
  type: selection
  ask: Which paraphrase is accurate?
  right: She recognized his good points.
  wrong:
    She overlooked his good points.: That is what “insensible of his merits” would mean, but it leaves out the “not.”
    She thought him foolish.: “Insensible” means unaware, not foolish, and it describes her.
    She envied his success.: The sentence concerns whether she noticed his merits, and says nothing of envy.
  text: She was not insensible of his merits.
  hint: “Insensible of” means “unaware of.” Work out what “not” does to that.
  why: 'The two negatives cancel: “not insensible” means aware, so she recognized his good points.'
- id: e5
  type: unscramble_drag_drop
  ask: 'Restore normal order: “Such counsel the proud seldom heed.”'
  tiles: The proud / seldom heed / such counsel.
  hint: To heed is to pay attention. Ask who could do that, and remember that a subject normally comes first.
  why: 'Normal order is subject, verb, object: “The proud seldom heed such counsel.” The original moves the object to the front for emphasis.'
- id: e6
  type: selection
  ask: Who resigned?
  right: The mayor
  wrong:
    The editor: The editor is the subject of “despised,” inside the “whom” clause.
    Both men: “Resigned” has only one subject; the other man belongs to a different clause.
    Neither man: “No sooner … than” means “as soon as,” so the resignation did happen.
  text: No sooner had the mayor whom the editor despised resigned than the paper failed.
  hint: Put brackets around the clause that begins with “whom,” including its own subject and verb. Read what is left.
  why: Without “whom the editor despised,” the sentence reads “No sooner had the mayor resigned.” The mayor resigned, and the paper failed just afterward.
- id: e7
  type: clickable_text
  ask: Choose the main verb.
  pick: That a man who owed so much should lend so freely {*astonished} all who knew him.
  hint: The subject is a whole clause beginning with “That.” Replace that clause with “This,” and see which verb follows.
  why: The main verb is “astonished.” Its subject is the whole clause “That a man who owed so much should lend so freely.”
- id: e8
  type: selection
  ask: Which paraphrase is accurate?
  right: Every farmer had suffered a loss.
  wrong:
    One farmer had suffered a loss.: “Not a farmer” makes a claim about the whole group, and singles no one out.
    No farmer had suffered a loss.: This misses the second negative, since “but” here means “who had not.”
    Only those who did not farm had losses.: The sentence says nothing about people who did not farm.
  text: There was not a farmer but had lost something.
  hint: Read “but had” as “who had not,” and then work through both negatives.
  why: The sentence means “There was no farmer who had not lost something,” so every farmer had suffered a loss.
- id: e9
  type: selection
  ask: He chose to
  right: remain unknown
  wrong:
    risk being mocked: Being mocked is ridicule, which is named second and so is “the latter.”
    mock other people: Ridicule is something he fears receiving, not something he plans to give.
    seek fame: Seeking fame would expose him to ridicule, the thing he fears more.
  text: He feared obscurity less than ridicule, and so chose the former.
  hint: “The former” is the first of two things named. Find it, and put it in plain words.
  why: “The former” is obscurity, which means being unknown. He chose to remain unknown because he feared ridicule more.
- id: e10
  type: table_with_dropdown
  ask: Who did each thing?
  columns:
  - Action
  - Person
  choices:
  - Governess
  - Judge
  - Niece
  rows:
    Served as guardian: Judge
    Did the dismissing: Niece
    Lost a position: Governess
  text: The niece, whom the judge, her guardian, had entrusted to a governess, dismissed that lady.
  hint: Skip from “whom” to “governess” to find the main clause. Then ask whom “her guardian” and “that lady” refer to.
  why: The main clause is “The niece dismissed that lady,” and that lady is the governess. “Her guardian” renames the judge, who comes just before it.
- id: e11
  type: selection
  ask: Which paraphrase is accurate?
  right: The result holds regardless of his reasons.
  wrong:
    His good motives built the bridge.: The sentence never says whether his motives were good or bad.
    The bridge reveals his motives.: The sentence leaves his motives unknown, even though the bridge is there to see.
    He may yet change his mind.: “May” refers to what his motives might be, not to something he might do later.
  text: Be his motives what they may, the bridge stands.
  hint: Put the opening in modern order, starting with “his motives may be.” How much does it affect the main clause?
  why: “Be his motives what they may” means “whatever his motives are,” so the result holds regardless of his reasons.
- id: e12
  type: selection
  ask: What kept her?
  right: Aversion to rural life
  wrong:
    Affection for the city: “It was not that she loved the city” rejects this reason.
    Duty to the farm: The sentence mentions no duty, and a duty to the farm would draw her away from the city.
    Fear of the city: She does dread something, but it is not the city.
  text: It was not that she loved the city, but that she dreaded the farm, which kept her there.
  hint: In “not that … but that,” one reason is rejected and the other is accepted. Find the accepted one.
  why: The reason after “but” is the real one. She dreaded the farm, so aversion to rural life kept her in the city.
- id: e13
  type: selection
  ask: In older usage, this means that he
  right: lacked only courage
  wrong:
    desired only fame: This takes “wanted” in its modern sense, and fame is never mentioned.
    had courage alone: “Wanted” did not mean “had,” in older usage or today.
    admired brave men: The sentence is about his own qualities, not his opinion of other men.
  text: He wanted nothing but courage to be a great man.
  hint: Think of what “want” means in “found wanting” or “for want of a nail.” Read “but” as “except.”
  why: “Wanted” once meant lacked, and “nothing but” means only. He lacked only courage to be a great man.
- id: e14
  type: selection
  ask: Which paraphrase is accurate?
  right: Losing probably helped more than winning would have.
  wrong:
    Winning would probably have helped more.: The writer doubts that victory could even have done as much.
    Losing made her doubt her cause.: “It may be doubted” gives the writer’s doubt, not hers.
    Neither outcome could have helped.: “As much for her cause” implies that one outcome did a great deal.
  text: So far was the defeat from silencing her that it may be doubted whether victory could have done as much for her cause.
  hint: Split the sentence at “that.” What did the defeat fail to do, and what does the writer doubt about victory?
  why: The defeat did not silence her, and the writer doubts that victory could have done as much. So losing probably helped more than winning would have.
