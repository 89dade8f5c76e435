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
        - Irene wears scarlet.
    hints:
      - Reread each director’s note, and mark what it says about Walt and about Irene.
      - One director sees Walt as setting a trap, while the other sees no villain.
    why: Lakeside’s calculating Walt spots the envelope while Irene stays in shadow. Foundry’s Walt is slightly deaf, and its Irene wears scarlet.
exercises:
  - id: e1
    passage: g11-drama
    figure: audience
    type: selection
    ask: Which of the director’s choices best explains Foundry’s largest bar?
    right: How the actors are dressed
    wrong:
      Where the furniture is placed: Foundry’s note does not say where anything stands.
      How the actors are lit: It is Lakeside that uses shadow to set one character apart.
      How the lines are spoken: Walt’s sincere question draws attention to him and Ray, whose bars are not the largest.
    hint: Find whose bar is longest for Foundry, and then ask which staging choice draws attention to that character.
    why: Foundry’s largest bar is Irene’s, at 55%. Dressing her in scarlet beside two gray men leads viewers to see the story as hers.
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
      Those at Foundry who chose Irene: They agreed with the director, who says that the play belongs to her.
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
    right: It draws attention from another character.
    wrong:
      It settles what the script leaves open.: It does so, but the reviewer accepts it as “a fair guess.”
      It repeats what the acting has made plain.: The reviewer does not say that the acting has already shown it.
      It turns a quiet sorrow into a threat.: The reviewer finds the sound memorable, but does not call it menacing.
    hint: Read the review’s last sentence, and ask what the audience forgets.
    why: The bolt is Irene’s moment. It makes us forget Ray, who has just “put away his future” with the words “It can wait.”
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
    right: Where he once spent his nights
    wrong:
      What he says about the prices: Two dollars a letter is a plain business fact and shows no fear.
      How he speaks of the past four years: He belittles Irene’s work in those years, which shows vanity rather than fear.
      How he hands Ray the sign: “Take your end” is an ordinary instruction, with no fear in it.
    hint: Reread the confession that the reviewer calls a prayer.
    why: While Ray’s ship was missing, Walt slept in the store “next to the telephone.” He was a frightened father waiting for news.
  - id: e11
    passage: g11-drama
    type: selection
    ask: Which moment most challenges Lakeside’s “powerless” Irene?
    right: What she does with the lamp
    wrong:
      What she does with the envelope: The envelope stays in Ray’s pocket.
      What she does with the wrapping: Only Walt handles the sign’s wrapping.
      What she does with the receipts: She mentions them, but Walt simply takes the credit.
    hint: Reread the stage directions, and look for a contest that Irene wins.
    why: Irene darkens the sign and stares at Walt “until he drops his hand.” Someone who can make him back down is not powerless.
  - id: e12
    passage: g11-drama
    type: selection
    ask: In the reviewer’s judgment, Lakeside’s force comes at the cost of
    right: our respect for Ray
    wrong:
      the scene’s humor: The reviewer does not mention comedy.
      the scene’s suspense: The reviewer does not say that the outcome is too easy to foresee.
      our pity for Walt: Walt’s confession moves the reviewer in both productions.
    hint: Find how Lakeside “purchases” its force.
    why: Lakeside makes Ray so easy a catch “that we think less of him,” so its force costs our respect for Ray.
  - id: e13
    passage: g11-drama
    figure: audience
    type: selection
    ask: A critic says that Foundry’s staging alone caused Irene’s higher share. The text suggests that the critic has overlooked the effect of
    right: the casting
    wrong:
      the advertising: No poster or advertisement is described.
      cuts to the script: Neither the notes nor the review reports that any lines were cut.
      a talk before the show: Nobody is said to have addressed either audience.
    hint: Look in the review for another difference between the productions that could draw attention to Irene.
    why: Foundry’s Irene is a film star whom “half the house had come to see.” Her fame could also raise Irene’s share, so the chart cannot isolate the effect of the staging.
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
