id: g11-drama-interpretations
name: Compare interpretations of American drama
strand: reading
chapter: Modern America
order: 30
standards:
- RL.11-12.7
- RI.11-12.7
demo:
- tell: A script fixes words but leaves choices open.
  show: 'ANN: You came back.'
- tell: A production interprets through voice, staging and timing.
  show: One Ann runs to the door. Another keeps ironing.
- tell: Judge each choice against the text.
  show: Her next line is “Wipe your feet.”
  reveal:
    Which staging does it favor?: The ironing, since both suggest guarded feeling.
assisted:
- id: a1
  passage: g11-drama
  type: selection
  ask: The directors differ most over whether Walt
  right: manipulates Ray knowingly
  wrong:
    really ordered the sign: Both accept that.
    can afford the college: Cost is not raised.
    plans to sell the store: Neither suggests it.
  hints:
  - Read both notes.
  - Compare his final question.
  why: It is a trap at Lakeside and an offer at Foundry.
- id: a2
  passage: g11-drama
  type: text_drag_and_sort
  ask: Sort the choices.
  groups:
    Lakeside:
    - Walt spots the envelope.
    - Irene is in shadow.
    Foundry:
    - Walt is slightly deaf.
    - The desk is central.
  hints:
  - One centers on Ray.
  - The other has no villain.
  why: Lakeside stages a trap; Foundry foregrounds Irene.
exercises:
- id: e1
  passage: g11-drama
  figure: audience
  type: selection
  ask: Which choice best explains Foundry’s largest bar?
  right: Placing the desk at center
  wrong:
    Making Walt frightened: That concerns Walt.
    Using a solid oak sign: That is Lakeside’s.
    Making Ray lack courage: That concerns Ray.
  hint: Whose bar is longest?
  why: Irene holds center stage, and 55% call it her story.
- id: e2
  passage: g11-drama
  type: selection
  ask: What is Irene “working out”?
  right: The cost of adding her to the sign
  wrong:
    The price of Ray’s tuition: She asks about letters.
    The profit from the war years: She already knows it.
    The value of the gold if sold: She speaks of savings.
  hint: Which word is missing from the sign?
  why: Walt saved money by leaving his daughter off.
- id: e3
  passage: g11-drama
  type: selection
  ask: “And dusted” shows that Walt
  right: brushes aside her achievement
  wrong:
    suspects her bookkeeping: He disputes no figure.
    regrets overworking her: He shows no regret.
    admires her modesty: She is not being modest.
  hint: What has she just said?
  why: He ranks housekeeping with doubled receipts.
- id: e4
  passage: g11-drama
  type: table_with_dropdown
  ask: Where does each detail originate?
  columns:
  - Detail
  - Source
  choices:
  - Foundry
  - Lakeside
  - Script
  rows:
    Keys laid on the ledger: Script
    Trembling arms: Lakeside
    A bell in the dark: Foundry
    A sign heavier than expected: Script
  hint: Check the stage directions.
  why: Keys and weight are written; trembling and bell are added.
- id: e5
  passage: g11-drama
  type: selection
  ask: Lakeside’s oak sign makes visible
  right: the burden of expectation
  wrong:
    the strength of the business: It strains Ray.
    Ray’s war injury: None is mentioned.
    Walt’s poor judgment of cost: Price is not its point.
  hint: Who holds it?
  why: Ray trembles under his father’s hopes.
- id: e6
  passage: g11-drama
  figure: audience
  type: selection
  ask: Which claim does the chart support?
  right: Walt’s share varies least.
  wrong:
    Foundry sold more tickets.: It shows no sales.
    Lakeside viewers disliked Irene.: It does not measure liking.
    Ray leads in both productions.: Check Foundry.
  hint: Compare each pair.
  why: Walt’s share moves only four points.
- id: e7
  passage: g11-drama
  type: selection
  ask: The Foundry bell implies that Irene
  right: leaves
  wrong:
    greets a customer: The store is closed.
    calls Ray back: He has not left.
    locks the door: She gave up her keys.
  hint: Where was she standing?
  why: The bell signals that she has gone through the door.
- id: e8
  passage: g11-drama
  type: selection
  ask: Why does the reviewer regret the bell?
  right: It settles what the script leaves open.
  wrong:
    It distracts from Ray’s last line.: It comes after the blackout.
    It makes Walt seem calculating.: That faults Lakeside.
    It turns the ending comic.: No laughter is noted.
  hint: Read the last sentence.
  why: It removes a question we should carry home.
- id: e9
  passage: g11-drama
  type: pairing
  ask: Match each line to its subtext.
  pairs:
    “It was paid for.”: I could not face your death.
    “I doubled the receipts.”: I have earned a place.
    “It can wait.”: I am giving in.
  hint: Ask what each speaker cannot say.
  why: Practical words hide fear, protest and surrender.
- id: e10
  passage: g11-drama
  type: selection
  ask: Which line best supports Foundry’s view of Walt as frightened?
  right: “I figured they’d have to send you back.”
  wrong:
    “That’s real gold leaf.”: That shows pride.
    “Take your end, Ray.”: That is a command.
    “Your sister kept the place dusted for you.”: That slights Irene.
  hint: Find a wish posing as logic.
  why: He bargained with fate for his son.
- id: e11
  passage: g11-drama
  type: selection
  ask: Which direction most challenges Lakeside’s “powerless” Irene?
  right: She lays down her keys.
  wrong:
    She works at the ledger.: That is routine.
    Ray lifts one end.: That is not her act.
    The lights fade.: That ends any scene.
  hint: When does she decide something?
  why: Giving up the keys is an act of will.
- id: e12
  passage: g11-drama
  type: selection
  ask: In the reviewer’s judgment, Lakeside trades
  right: tenderness for impact
  wrong:
    clarity for speed: Pace is not discussed.
    accuracy for spectacle: Spectacle is not praised.
    tension for sympathy: It loses sympathy.
  hint: What does its force purchase?
  why: A stronger blow costs Walt’s sincerity.
- id: e13
  passage: g11-drama
  figure: audience
  type: selection
  ask: Why can the chart not prove that the desk’s position caused the shift?
  right: The stagings differed in several ways.
  wrong:
    Irene’s share was the same in both.: It rose sharply.
    The shares do not total 100%.: They do.
    The script never mentions a ledger.: It does.
  hint: List Foundry’s choices.
  why: Lighting, acting and the bell also changed.
- id: e14
  passage: g11-drama
  parts:
  - type: selection
    ask: Who is most responsible for Ray’s staying at Foundry?
    right: Ray himself
    wrong:
      Walt: His offer is sincere.
      Irene: She does not urge it.
      The college: Its letter goes unread.
  - type: selection
    ask: Which phrase shows this?
    right: “lacks the courage”
    wrong:
      “slightly deaf”: That excuses Walt.
      “both hands occupied”: That is Lakeside’s.
      “the stronger blow”: That is the reviewer’s.
  hint: Reread the second note.
  why: Ray is offered a way out and fails to take it.
