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
      - Reread each director’s note, and mark what it says about Walt and about Irene.
      - One director sees Walt as setting a trap, while the other sees no villain.
    why: Lakeside’s calculating Walt spots the envelope while Irene stays in shadow. Foundry’s Walt is slightly deaf, and Irene’s desk takes the center of the stage.
exercises:
  - id: e1
    passage: g11-drama
    figure: audience
    type: selection
    ask: Which choice best explains Foundry’s largest bar?
    right: Where the desk is placed
    wrong:
      How Walt’s deafness is played: That affects our view of Walt, whose bar is not the largest.
      How long the sign is held: Holding the sign is a choice made in the Lakeside production, so it cannot explain Foundry’s result.
      How Ray’s courage fails: That draws attention to Ray, whose bar is not the largest.
    hint: Find whose bar is longest for Foundry, and then ask which staging choice draws attention to that character.
    why: Foundry’s largest bar is Irene’s, at 55%. Placing her desk at the center of the stage leads viewers to see the story as hers.
  - id: e2
    passage: g11-drama
    type: selection
    ask: Irene’s remark about what Walt “saved” is really a complaint that
    right: her name has been left off the sign
    wrong:
      her work has gone unpaid for years: Wages are never mentioned.
      her earnings were spent on gold leaf: She speaks of money saved, not spent.
      her brother’s tuition will go unpaid: She asks about lettering, not college.
    hint: Look at the question she has just asked, and at what the sign says.
    why: The sign reads “Kessler and Son,” and letters cost two dollars each. Walt “saved” money by leaving off the daughter who ran the store.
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
    why: Irene doubled the receipts, but Walt calls them the best figures that “I” ever ran up. He takes her success as his own.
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
    hint: Look for each detail in the italic stage directions first, and then in the two directors’ notes.
    why: The keys and the sign’s unexpected weight are in the script’s stage directions. Lakeside adds the trembling arms, and Foundry adds the bolt.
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
    why: The actor is to feel “every Monday from now until he is seventy,” so the weight stands for the years that lie ahead of Ray.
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
    hint: Subtext is what a speaker means but does not say. Reread what comes just before each line.
    why: Walt paid for the sign because he could not face Ray’s death, and Irene cites the receipts to claim a place in the store. Ray’s “It can wait” gives up on college.
  - id: e10
    passage: g11-drama
    type: selection
    ask: Which part of the script best supports Foundry’s view of Walt as frightened?
    right: When he ordered the sign
    wrong:
      What he paid for each letter: The price is a plain business fact and shows no fear.
      How he speaks of Irene’s work: That shows him overlooking Irene, not being afraid.
      What he tells Ray to lift: “Take your end” is an ordinary instruction, with no sign of fear in it.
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
    hint: Reread the last stage direction, and look for a moment when Irene makes a choice of her own.
    why: Laying her keys on the ledger is a decision to give up the store. Someone who can make that choice is not powerless.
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
    why: Lakeside makes Ray so easy a catch “that we think less of him,” so its force costs our respect for Ray.
  - id: e13
    passage: g11-drama
    figure: audience
    type: selection
    ask: A critic says that moving the desk alone caused Irene’s higher share. Which fact most weakens that claim?
    right: Foundry also gave her the final sound.
    wrong:
      Foundry also cut several of Ray’s lines.: Neither the note nor the review reports that any lines were cut.
      Lakeside also put her at center stage.: Lakeside kept her in shadow.
      Lakeside also had her leave the shop.: Neither production has her leave.
    hint: To weaken “the desk alone,” look for another real difference between the productions that could draw attention to Irene.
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
          The college: The college only sends a letter, and it would draw Ray away from home.
      - type: selection
        ask: Which phrase shows this?
        right: “lacks the courage”
        wrong:
          “slightly deaf”: That phrase makes Walt less to blame, but it does not show who is responsible.
          “both hands occupied”: That phrase comes from the note on the other production.
          “the stronger blow”: That is the reviewer’s verdict on Lakeside.
    hint: Reread Foundry’s note, and see how it describes Walt’s final question and Ray’s response.
    why: In Foundry’s version, Walt makes a sincere offer that Ray “lacks the courage” to accept, so Ray himself is responsible for staying.
