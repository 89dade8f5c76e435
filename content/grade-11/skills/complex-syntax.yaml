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
  - Bracket the “which” clause.
  - What did the letter do?
  why: The core is “The letter survived.”
- id: a2
  type: selection
  ask: Which paraphrase is accurate?
  right: She did not know, and she accepted.
  wrong:
    She knew, and she declined.: “Had she” marks an unreal case.
    She knew, but she accepted.: She lacked the knowledge.
    She did not know, so she declined.: Declining never happened.
  text: Had she known the price, she would have declined.
  hints:
  - Supply “if.”
  - Did either thing happen?
  why: Both halves are contrary to fact.
exercises:
- id: e1
  type: clickable_text
  ask: Choose the simple subject.
  pick: Great, among the merchants of that port, was the {*alarm}.
  hint: Ask what was great.
  why: In normal order, the alarm was great.
- id: e2
  type: selection
  ask: Which paraphrase is accurate?
  right: He hoped not to wake the child.
  wrong:
    He spoke until the child woke.: “Lest” is not “until.”
    He tried to wake the child gently.: That reverses his aim.
    The child had already woken.: Waking is only feared.
  text: He spoke low, lest the child should wake.
  hint: “Lest” introduces a fear.
  why: He lowers his voice to prevent waking.
- id: e3
  type: pairing
  ask: Match each older phrase to its sense.
  pairs:
    were it not for: without
    notwithstanding: despite
    save: except
    whence: from where
  hint: Try each in a sentence.
  why: They mark condition, concession, exception and origin.
- id: e4
  type: selection
  ask: Which paraphrase is accurate?
  right: She recognized his good points.
  wrong:
    She overlooked his good points.: There are two negatives.
    She thought him foolish.: “Insensible” means unaware.
    She envied his success.: Envy is not stated.
  text: She was not insensible of his merits.
  hint: Cancel the negatives.
  why: Not unaware means aware.
- id: e5
  type: unscramble_drag_drop
  ask: 'Restore normal order: “Such counsel the proud seldom heed.”'
  tiles: The proud / seldom heed / such counsel.
  hint: Who does the heeding?
  why: The object had been moved to the front.
- id: e6
  type: selection
  ask: Who resigned?
  right: The mayor
  wrong:
    The editor: The editor despised.
    Both men: Only one subject governs the verb.
    Neither man: “No sooner” is not a denial.
  text: No sooner had the mayor whom the editor despised resigned than the paper failed.
  hint: Bracket the “whom” clause.
  why: The mayor resigned just before the paper failed.
- id: e7
  type: clickable_text
  ask: Choose the main verb.
  pick: That a man who owed so much should lend so freely {*astonished} all who knew him.
  hint: The subject is a whole clause.
  why: The fact of his lending astonished them.
- id: e8
  type: selection
  ask: Which paraphrase is accurate?
  right: Every farmer had suffered a loss.
  wrong:
    One farmer had suffered a loss.: No individual is singled out.
    No farmer had suffered a loss.: “But” adds a negative.
    Only those who did not farm had losses.: Others are not discussed.
  text: There was not a farmer but had lost something.
  hint: Read “but” as “who had not.”
  why: No farmer had escaped loss.
- id: e9
  type: selection
  ask: He chose to
  right: remain unknown
  wrong:
    risk being mocked: That is the latter.
    mock other people: He fears receiving it.
    seek fame: That risks ridicule.
  text: He feared obscurity less than ridicule, and so chose the former.
  hint: Which is named first?
  why: “The former” is obscurity.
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
  hint: Strip away the middle.
  why: The judge’s ward dismissed the governess.
- id: e11
  type: selection
  ask: Which paraphrase is accurate?
  right: The result holds regardless of his reasons.
  wrong:
    His good motives built the bridge.: They are left unknown.
    The bridge reveals his motives.: It reveals none.
    He may yet change his mind.: No choice is pending.
  text: Be his motives what they may, the bridge stands.
  hint: The opening is a concession.
  why: It means “whatever his motives are.”
- id: e12
  type: selection
  ask: What kept her?
  right: Aversion to rural life
  wrong:
    Affection for the city: That is denied.
    Duty to the farm: She dreads it.
    Fear of the city: The dread has another object.
  text: It was not that she loved the city, but that she dreaded the farm, which kept her there.
  hint: Follow “not … but.”
  why: Dread of the farm is the stated cause.
- id: e13
  type: selection
  ask: In older usage, this means that he
  right: lacked only courage
  wrong:
    desired only fame: “Want” has an older sense.
    had courage alone: That reverses it.
    admired brave men: Admiration is absent.
  text: He wanted nothing but courage to be a great man.
  hint: Think of “found wanting.”
  why: “Wanted” means lacked.
- id: e14
  type: selection
  ask: Which paraphrase is accurate?
  right: Losing probably helped more than winning would have.
  wrong:
    Winning would probably have helped more.: That is what is doubted.
    Losing made her doubt her cause.: The doubt is the narrator’s.
    Neither outcome could have helped.: The defeat did much.
  text: So far was the defeat from silencing her that it may be doubted whether victory could have done as much for her cause.
  hint: Take each half separately.
  why: Defeat amplified her, perhaps more than victory could.
