id: g11-harlem-themes
name: Trace paired themes in the Harlem Renaissance
strand: reading
chapter: Modern America
order: 29
standards:
- RL.11-12.2
- RL.11-12.10
demo:
- tell: A theme is a claim, and rich works develop two at once. This couplet is original.
  show: The city gave me room to raise my voice, / And charged me for the room.
- tell: State each theme.
  show: Migration brings freedom. Migration brings exploitation.
- tell: Then show how they interact.
  show: “Room” appears twice.
  reveal:
    What does that achieve?: Freedom and its cost become inseparable.
assisted:
- id: a1
  passage: g11-harlem
  type: selection
  ask: What do Lucian’s two audiences share?
  right: Each wants him to stand for his race in a set way.
  wrong:
    Each wants him to write more about his own family.: Neither mentions his family.
    Each thinks that his poems are too polished.: Only Mrs. Van Alst regrets the polish.
    Each fears that his poems will cause a scandal.: Only Dr. Pruitt worries about how they will be judged.
  hints:
  - Read each listener’s complaint.
  - What do “drums” and “evidence” both assume about him?
  why: One wants him exotic and the other respectable; both treat him as a representative.
- id: a2
  passage: g11-harlem
  type: pairing
  ask: Match character and view of art.
  pairs:
    Mrs. Van Alst: It should be exotic.
    Dr. Pruitt: It should be good evidence.
    The pianist: It needs both old and new.
  hints:
  - Recall each one’s words.
  - Start with the drums.
  why: Drums, trial and two legs express three views.
exercises:
- id: e1
  passage: g11-harlem
  type: selection
  ask: “Robbed standing up straight” joins
  right: being cheated with keeping self-respect
  wrong:
    being cheated with being too tired to resist: Her upright posture is a point of pride.
    fear of the city with longing for home: She lets no one speak against New York.
    honest labor with dishonest pleasure: She is contrasting two places, not work and play.
  hint: Contrast Georgia’s sidewalks.
  why: She is overcharged but no longer defers.
- id: e2
  passage: g11-harlem
  type: selection
  ask: The pianist’s two hands suggest
  right: rural past and urban present
  wrong:
    written music and improvisation: No score is mentioned; look at where each hand travels.
    private grief and public cheer: Neither hand is described as sad or cheerful.
    the patron’s taste and the doctor’s: The images are of roads, not of his two audiences.
  hint: Where does each hand travel?
  why: Dirt road and traffic sound together.
- id: e3
  passage: g11-harlem
  type: selection
  ask: The pianist’s answer to Lucian implies that
  right: two traditions are needed at once
  wrong:
    skill fails when it is thought about: He is rejecting a choice, not warning against thought.
    the older tradition carries the newer: Neither leg does more of the walking.
    music is for dancing, not for judging: His answer concerns the two hands, not the dancers.
  hint: Lucian asks him to pick one. Could you, with legs?
  why: Both traditions are needed.
- id: e4
  passage: g11-harlem
  type: selection
  ask: The detail about the hospitals helps to explain why Dr. Pruitt
  right: worries about how outsiders will judge the poems
  wrong:
    wants the poems to protest more openly: He urges caution, not protest.
    doubts that Lucian can earn a living by poetry: He says nothing about income.
    resents Lucian’s success with a wealthy patron: He never mentions her.
  hint: Read the rest of that sentence.
  why: Rejected despite his diploma, he knows that the race is “on trial.”
- id: e5
  passage: g11-harlem
  type: text_drag_and_sort
  ask: Sort the details.
  groups:
    The North’s promise:
    - Keeping the sidewalk
    - Being glad to be gone
    The North’s cost:
    - Nearly doubled rent
    - Few streets open
  hint: Ask what Odessa gains and pays.
  why: Dignity comes with segregated, costly housing.
- id: e6
  passage: g11-harlem
  type: selection
  ask: Odessa’s counting as she dances suggests that her money troubles
  right: are part of what drives her joy
  wrong:
    are forgotten while the music lasts: She is counting the whole time.
    are hidden behind a show of joy: The dancing is real and undisturbed.
    are spoiling the party for her: The counting does not interfere.
  hint: Read the last sentence of that paragraph.
  why: The counting is “where she got the beat.”
- id: e7
  passage: g11-harlem
  type: clickable_text
  ask: Choose the two-word image of the Southern past.
  pick: We brought the {*red} {*clay} north inside our shoes / And stamp it out to pay for heat and light.
  hint: What traveled with them?
  why: Red clay is the South they still carry.
- id: e8
  passage: g11-harlem
  type: selection
  ask: In its last two lines, Lucian’s poem asks the music to
  right: call up the South and make him glad he left
  wrong:
    call up the South and give him heart to return: He is “glad” to be gone.
    drown out the South and let him forget it: He asks to hear the southbound train.
    drown out the city and let him rest awhile: He wants it loud as well as low, and nobody rests.
  hint: Compare what “low” does with what “loud” does.
  why: The two requests hold longing and relief together.
- id: e9
  passage: g11-harlem
  type: selection
  ask: What Lucian does with the envelope shows that he
  right: defies his patron’s taste but still needs her money
  wrong:
    refuses his patron’s money but still wants her praise: He keeps the check and expects her to dislike the poem.
    values his aunt’s need above his own ambition: Nothing says that the check is for the rent.
    is too caught up in his poem to think of money: He is “careful to notice” the check.
  hint: What does he do before he writes?
  why: He writes his own kind of poem on her envelope, but removes the check first.
- id: e10
  passage: g11-harlem
  type: ordering
  ask: Trace Lucian’s development.
  order:
  - He is faulted for polish.
  - He is faulted for the blues.
  - He hears two traditions at once.
  - He writes in a blended form.
  hint: Follow the days.
  why: Two rejections and a lesson produce a synthesis.
- id: e11
  type: selection
  ask: Which themes interact in this original couplet?
  right: Achievement and indebtedness
  wrong:
    Ambition and loneliness: The speaker is not alone.
    Labor and forgetfulness: The labor is remembered.
    Learning and rebellion: No revolt occurs.
  text: My mother scrubbed their marble till it shone; / I read there now, and cannot read alone.
  hint: Who is present in the marble?
  why: Success carries the mother’s sacrifice with it.
- id: e12
  passage: g11-harlem
  type: selection
  ask: Which detail of the party does the form of Lucian’s poem most resemble?
  right: The piano player’s two hands
  wrong:
    The floor’s steady flexing: That is one motion, not a blend of two traditions.
    The quarter paid at the door: That is part of the poem’s subject, not its form.
    The chairs carried for his aunt: That errand joins no traditions.
  hint: Read the narrator’s description of the poem.
  why: It has a sonnet’s meter and a blues repetition, as the pianist plays country and city at once.
- id: e13
  passage:
  - g11-harlem
  - g11-douglass
  type: selection
  ask: Odessa and Douglass are alike in that each
  right: holds on to a place that treats them unjustly
  wrong:
    uses a celebration to shame those who attend: Only Douglass does; her party raises the rent.
    breaks with a mentor over the best way forward: Only Douglass does, with Garrison.
    forbids others to speak against their new home: Only Odessa does; he denounces the country himself.
  hint: Compare her view of New York with his of the nation.
  why: She is overcharged but defends the city; he denounces the nation but will not repudiate it.
- id: e14
  passage: g11-harlem
  parts:
  - type: selection
    ask: The ending suggests that Lucian has found
    right: an audience in his subjects
    wrong:
      a way to please both sponsors: Neither would like it.
      a reason to give up poetry: He goes to read.
      a preference for solitude: He goes inside.
  - type: selection
    ask: Which phrase best supports this?
    right: “read it to the room”
    wrong:
      “very accomplished”: That is his patron’s verdict.
      “on the fire escape”: That is only where he writes.
      “entered in evidence”: That is the doctor’s fear.
  hint: Where does he go?
  why: He offers the poem to the people in it.
