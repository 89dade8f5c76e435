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
    ask: The directors disagree about Walt’s motives and also about whether Ray
    right: will ever leave the town
    wrong:
      has any talent for study: Neither director judges Ray as a student.
      has been changed by the war: Neither note discusses his service.
      notices his sister’s hurt: Neither note says what Ray sees in Irene.
    hints:
      - Read both directors’ notes.
      - Compare what each says about Ray.
    why: Lakeside’s Ray will be buried in the town, while Foundry’s will someday catch a train.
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
    right: Where the desk is placed
    wrong:
      How Walt’s deafness is played: That affects our view of Walt, whose bar is not the largest.
      How long the sign is held: That belongs to Lakeside.
      How Ray’s courage fails: That draws attention to Ray, whose bar is not the largest.
    hint: Whose bar is longest?
    why: Irene holds center stage, and 55% call it her story.
  - id: e2
    passage: g11-drama
    type: selection
    ask: Irene’s remark about what Walt “saved” is really a complaint that
    right: her name has been left off the sign
    wrong:
      her work has gone unpaid for years: Wages are never mentioned.
      her earnings were spent on gold leaf: She speaks of money saved, not spent.
      her brother’s tuition will go unpaid: She asks about lettering, not college.
    hint: What has she just asked?
    why: At two dollars a letter, he saved the price of adding a daughter.
  - id: e3
    passage: g11-drama
    type: selection
    ask: Walt’s reply to “I doubled the receipts” shows that he
    right: takes her success as his own
    wrong:
      credits her success to luck: He speaks of a knack, not of chance.
      hears her success as a reproach: He sounds pleased, not accused.
      fears her success will shame Ray: He makes no comparison between his children.
    hint: Notice the pronouns in Walt’s reply.
    why: He calls her receipts the best figures that “I” ever ran up.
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
      A bolt in the dark: Foundry
      A sign heavier than expected: Script
    hint: Check the stage directions.
    why: Keys and weight are written; trembling and bolt are added.
  - id: e5
    passage: g11-drama
    type: selection
    ask: Lakeside’s director wants the oak sign’s weight to suggest
    right: the years that lie ahead of Ray
    wrong:
      a debt that Ray cannot repay: The note mentions nothing that Ray owes.
      the grief that Walt has carried: This director’s Walt is calculating, and the weight is not his.
      the generations that ran the store: The note mentions no ancestors.
    hint: Ask what the actor is told to feel.
    why: The actor is to feel “every Monday from now until he is seventy.”
  - id: e6
    passage: g11-drama
    figure: audience
    type: selection
    ask: Some viewers chose a character other than the one whom their director put first. Which such group has the largest share?
    right: Those at Lakeside who chose Walt
    wrong:
      Those at Lakeside who chose Irene: They did miss the director’s focus, but only 10% chose her.
      Those at Foundry who chose Ray: They did miss the director’s focus, but 21% is not the largest such share.
      Those at Foundry who chose Irene: They agreed with the director, who gave her the center of the stage.
    hint: Use the notes to find the character whom each director puts first. Then compare the other bars.
    why: Lakeside stages Ray’s tragedy and Foundry centers on Irene. Of the remaining bars, the longest is Lakeside’s 28% for Walt.
  - id: e7
    passage: g11-drama
    type: selection
    ask: The sound added after Foundry’s blackout suggests that Irene has
    right: shut herself in
    wrong:
      walked out: Notice from which side of the door the sound is made.
      gone back to her figures: The sound comes from the door, not from the desk.
      broken down at last: The audience hears no voice and no weeping.
    hint: Ask who is standing where when the lights fade, and what that person would have to do to make the sound.
    why: Irene is at the door, and the bolt slides home “on the inside.” In this production she stays.
  - id: e8
    passage: g11-drama
    type: selection
    ask: Why does the reviewer regret the sound that Foundry adds?
    right: It says more than the script does.
    wrong:
      It repeats what the script makes plain.: The reviewer does not think that the script makes the outcome plain.
      It takes the ending away from Ray.: The reviewer does not claim that the ending belongs to Ray.
      It turns a quiet sorrow into a threat.: The complaint concerns what we know, not the mood of the scene.
    hint: Read the review’s last sentence, and compare it with the final stage direction.
    why: The playwright leaves Irene undecided. The sound settles “a question that we were supposed to carry home.”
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
    ask: Which part of the script best supports Foundry’s view of Walt as frightened?
    right: When he ordered the sign
    wrong:
      What he paid for each letter: The price shows no fear.
      How he speaks of Irene’s work: That shows him overlooking her.
      What he tells Ray to lift: That is only an instruction.
    hint: Find the line that the reviewer calls a prayer.
    why: He ordered it the week that Ray’s ship went missing, as if paying could bring his son back.
  - id: e11
    passage: g11-drama
    type: selection
    ask: Which moment most challenges Lakeside’s “powerless” Irene?
    right: What she does with the keys
    wrong:
      What she does with the envelope: The envelope stays in Ray’s pocket.
      What she says about the college: She says nothing about it.
      What she says about the missing ship: Only Walt and Ray speak of it.
    hint: When does she decide something?
    why: Giving up the keys is an act of will.
  - id: e12
    passage: g11-drama
    type: selection
    ask: In the reviewer’s judgment, Lakeside’s force comes at the cost of
    right: our respect for Ray
    wrong:
      the scene’s humor: The reviewer does not mention comedy.
      the scene’s suspense: The lost question is a complaint about Foundry.
      our pity for Walt: Walt’s confession moves the reviewer in both productions.
    hint: Find how Lakeside “purchases” its force.
    why: Ray is so easy a catch “that we think less of him.”
  - id: e13
    passage: g11-drama
    figure: audience
    type: selection
    ask: A critic says that moving the desk alone caused Irene’s higher share. Which fact most weakens that claim?
    right: Foundry also gave her the final sound.
    wrong:
      Foundry also cut several of Ray’s lines.: No cuts are reported.
      Lakeside also put her at center stage.: Lakeside kept her in shadow.
      Lakeside also had her leave the shop.: Neither production has her leave.
    hint: List the ways in which the productions differ.
    why: The sound of the bolt also draws attention to Irene, so the chart cannot isolate the effect of the desk.
  - id: e14
    passage: g11-drama
    parts:
      - type: selection
        ask: In the Foundry production, who is most responsible for Ray’s staying?
        right: Ray himself
        wrong:
          Walt: In this production, his last question is a sincere offer.
          Irene: She never urges Ray to stay.
          The college: Its letter goes unread.
      - type: selection
        ask: Which phrase shows this?
        right: “lacks the courage”
        wrong:
          “slightly deaf”: That excuses Walt.
          “both hands occupied”: That phrase comes from the note on the other production.
          “the stronger blow”: That is the reviewer’s verdict on Lakeside.
    hint: Reread the second note.
    why: Ray is offered a way out and fails to take it.
