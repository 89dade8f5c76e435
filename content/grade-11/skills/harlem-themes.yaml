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
  right: Each wants him to represent his race a certain way.
  wrong:
    Each prefers his sonnets to his blues.: The patron wants drums.
    Each doubts his technical skill.: He is called accomplished.
    Each pays for his work.: Only one pays.
  hints:
  - Compare their complaints.
  - What does each expect?
  why: One demands the primitive, the other the respectable.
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
  right: exploitation and dignity
  wrong:
    crime and punishment: No one is punished.
    poverty and laziness: She works hard.
    homesickness and regret: She defends New York.
  hint: Contrast Georgia’s sidewalks.
  why: She is overcharged but no longer defers.
- id: e2
  passage: g11-harlem
  type: selection
  ask: The pianist’s two hands suggest
  right: rural past and urban present
  wrong:
    talent and training: Training is not mentioned.
    wealth and poverty: Neither hand is rich.
    performer and patron: The patron is absent.
  hint: Where does each hand travel?
  why: Dirt road and traffic sound together.
- id: e3
  passage: g11-harlem
  type: selection
  ask: “Which leg do you walk with?” implies that
  right: the choice is a false one
  wrong:
    music cannot be explained: He does explain it.
    Lucian should be dancing: It answers a question.
    one tradition must lead: Legs alternate.
  hint: Could you pick one?
  why: Both traditions are needed.
- id: e4
  passage: g11-harlem
  type: selection
  ask: Why mention the three hospitals?
  right: To make the doctor’s caution understandable
  wrong:
    To cast doubt on his ability: He has his diploma.
    To explain his wealth: Refusal brings none.
    To show his dislike of work: He applied.
  hint: Why might he feel on trial?
  why: Discrimination has taught him that he is judged.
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
  ask: Odessa’s counting shows that hardship
  right: gives the joy its rhythm
  wrong:
    spoils her pleasure: It does not interfere.
    is briefly forgotten: She keeps counting.
    has made her greedy: She is short of rent.
  hint: Where does she get the beat?
  why: Need drives the celebration.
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
  ask: The poem’s last two lines express
  right: longing together with relief
  wrong:
    grief turning into anger: No anger appears.
    a firm plan to return: The speaker is glad to be gone.
    scorn for country music: The music carries memory.
  hint: Compare “low” and “loud.”
  why: The speaker misses the place he is glad to have left.
- id: e9
  passage: g11-harlem
  type: selection
  ask: Removing the check shows that Lucian
  right: knows his independence is partial
  wrong:
    has resolved to refuse patronage: He keeps the money.
    means to pay his aunt’s rent: We are not told so.
    is careless about money: He is careful.
  hint: What is he “careful to notice”?
  why: He rebels on the envelope but keeps its contents.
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
  ask: How does the poem’s form echo the party?
  right: It combines inheritances as the pianist does.
  wrong:
    It breaks down as the floor does.: Both hold.
    It excludes outsiders as Odessa does.: She admits the neighbors.
    It grows quieter as the night does.: It ends loud.
  hint: Read the last paragraph.
  why: Sonnet meter and blues repetition work like two hands.
- id: e13
  passage:
  - g11-harlem
  - g11-douglass
  type: selection
  ask: Odessa and Douglass both
  right: claim a place that wrongs them
  wrong:
    prefer the South they left: Neither does.
    hide their grievances from friends: Both voice them.
    distrust public celebration: She hosts one.
  hint: Does either give up on home?
  why: Both combine grievance with attachment.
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
