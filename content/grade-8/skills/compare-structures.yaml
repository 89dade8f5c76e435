id: g8-compare-structures
name: Compare structures and adaptations
strand: reading
chapter: Craft and Connections
order: 29
standards: [ RL.8.5, RL.8.7 ]
demo:
  - tell: '**Structure** is how a text is arranged, including where it starts, what it withholds and where it stops.'
  - tell: An adaptation must turn thoughts into things that we can see or hear.
    show: |
      Story: Ren had never missed home so much.
      Stage: *(REN sets four plates, pauses and puts three back.)*
    reveal:
      What does the stage version gain?: We discover his loneliness for ourselves.
  - tell: It also loses the narrator’s certainty. For each change, name what is gained and what is lost.
assisted:
  - id: a1
    type: selection
    passage:
      - g8-yearbook
      - g8-yearbook-stage
    ask: How does the second photograph enter each version?
    right: She hunts for it in the story but has it ready in the play.
    wrong:
      She stumbles on it in the story but is shown it in the play.: She looks for it on purpose in the story, and nobody shows it to her in the play.
      She remembers it in the story but is asked for it in the play.: Emmett does not know that any picture exists, so he asks for none.
      She defends it in the story but hides it in the play.: In the play it appears on the wall while Baptiste is there.
    hints:
      - Find the blurry picture in each text.
      - Notice what Odalys does just before it appears.
    why: In the story she searches the frames and finds number 212. On stage one key brings it up, which keeps the scene moving and sets the two pictures against each other.
  - id: a2
    type: selection
    passage:
      - g8-icarus
      - g8-fisherman
    ask: The story’s narrator speaks to no one in particular. How is the poem set up differently?
    right: As a reply to an interviewer
    wrong:
      As a letter to the grieving father: He speaks about the father, not to him.
      As a farewell to the drowned boy: He calls the boy “he,” not “you.”
      As a quarrel with a teacher: He speaks about the teachers as people who are not there.
    hints:
      - Find the words “you” and “your” in the poem.
      - Read the first line and the last line together.
    why: The poem opens, “You ask me what I saw,” and closes with “put this in your record.” It is a witness’s statement, so it can give opinions that the story does not.
exercises:
  - id: e1
    type: text_drag_and_sort
    passage: [ g8-yearbook, g8-yearbook-stage ]
    ask: Sort the details.
    groups:
      Story only: [ A childhood recital, An honest caption ]
      Play only: [ A borrowed jacket, A speech to the audience ]
      Both: [ A grandfather’s request, A rehearsed acceptance speech ]
    hint: Look for each detail in both versions.
    why: The play keeps the visit and the ambition, drops the recital and caption, and adds the jacket and speech.
  - id: e2
    type: selection
    passage: [ g8-yearbook, g8-yearbook-stage ]
    ask: The narrator tells us of Odalys’s prize hopes. How does the play convey them?
    right: Another character teases her.
    wrong:
      She admits them alone in a spotlight.: That speech is about the jacket and the picture.
      She lets them slip while talking to Emmett.: She says only a few words to him.
      A stage direction shows her rehearsing.: We hear about the rehearsing but never see it.
    hint: Find the supply closet.
    why: Without a narrator, the play has Baptiste reveal what he overheard.
  - id: e3
    type: selection
    passage: g8-yearbook-stage
    ask: The story can simply tell us Odalys’s thoughts. Besides changing the lights, how does the play signal that we are about to hear them?
    right: A steady sound stops.
    wrong:
      The picture on the wall fades.: The picture changes only after her speech is over.
      The other actor freezes in place.: No direction says what Baptiste does during the speech.
      She steps out to the edge of the stage.: She stays where she is while the light closes in.
    hint: Reread the stage direction that follows Emmett’s exit.
    why: “The ticking stops,” so time seems to pause while we hear what she cannot tell the others.
  - id: e4
    type: ordering
    passage: g8-fisherman
    ask: Order the parts as the poem presents them.
    order: [ The signs of the fall, The lesson taught to children, The sight of the flight, The father’s cry, The speaker’s recent venture ]
    hint: Sum up each stanza in a few words, and follow the order of the stanzas, not the order in which things happened.
    why: The poem opens with feathers on the sea and the teachers’ lesson. It then goes back to the flight and the father’s cry, and it ends with last week’s long row.
  - id: e5
    type: selection
    passage:
      - g8-icarus
      - g8-fisherman
    ask: The story and the poem select different parts of the myth. Which part do both include?
    right: The father’s calling
    wrong:
      The father’s warning: Only the story gives the warning, which the fisherman never hears.
      The melting of the wax: The poem never says why the boy fell.
      The mistaking of the fliers for gods: Only the story’s fisherman makes that mistake.
    hint: The poem can include only what its speaker saw or heard. Check each part against it.
    why: The story ends with Daedalus “calling one name.” The poem gives that cry its fifth stanza and then moves past it, so that it can end on the flight instead.
  - id: e6
    type: pairing
    passage: g8-yearbook-stage
    ask: Match each stage choice with its purpose.
    pairs:
      The ticking: It makes the deadline felt.
      The giant image: It shares the screen with the audience.
      The whistling: It shows that Emmett suspects nothing.
      The blackout: It conceals the decision.
    hint: Imagine the scene without each one.
    why: The ticking makes us feel the deadline, and the giant image shows us the screen. Emmett whistles because he suspects nothing, and the blackout hides which picture she sends.
  - id: e7
    type: selection
    passage: [ g8-yearbook, g8-yearbook-stage ]
    ask: In the play, what does Emmett do that adds to the pressure Odalys feels in the story?
    right: He asks her to sign his copy.
    wrong:
      He offers her a small gift.: He brings her nothing in either version.
      He invites her to meet his family.: He mentions his grandfather but offers no invitation.
      He says that he has defended her.: He does not say that anyone has criticized her.
    hint: Compare Emmett’s lines in the two versions.
    why: Only in the play does he ask her to write her name on the very page where the picture would appear.
  - id: e8
    type: selection
    passage: [ g8-wax, g8-icarus ]
    ask: Both stories continue after the fall. How do those sections differ?
    right: One is mostly dialogue, and one is summary.
    wrong:
      One is a flashback, and one is a prophecy.: Both move straight forward in time.
      One is a confession, and one is a stated moral.: The myth ends without stating a lesson.
      One changes narrators, and one keeps the same.: Neither hands the telling to someone new.
    hint: Notice who is left to speak.
    why: Wren and her mother can talk, whereas Daedalus’s lonely years are only summarized.
  - id: e9
    type: selection
    passage:
      - g8-surprise
      - g8-look-back
    ask: Which device do both texts use in their very last sentence?
    right: A sound that recalls an earlier detail
    wrong:
      A spoken line that repeats the opening: Neither last sentence is spoken by a character.
      A hidden person who steps into view: Basil has already come out, and Orrin never sees who is behind him.
      A gesture that asks for forgiveness: Nobody makes such a gesture in either last sentence.
    hint: Read the play’s final stage direction and the story’s final sentence.
    why: The “eager wings” recall the pigeons, and the squeak recalls Edie’s shoes. Each text lets us work out the ending from what we hear.
  - id: e10
    type: multi_selection
    passage: [ g8-yearbook, g8-yearbook-stage ]
    ask: Choose the three ways in which the play is faithful to the story.
    right: [ Baptiste favors the dramatic picture., Emmett believes no picture exists., Odalys turns the monitor away. ]
    wrong:
      Odalys searches hundreds of frames.: Only the story has her search. In the play, the second picture appears at the press of a key.
      Odalys later hesitates to take pictures.: Only the story tells what happens months later, since the play stops at the click.
    hint: A faithful detail must be in both texts.
    why: In both versions, Baptiste wants the dramatic picture, Emmett thinks that nobody took one, and Odalys turns the monitor away from him.
  - id: e11
    type: selection
    passage: g8-fisherman
    ask: How does the third stanza relate to the first?
    right: It goes back to an earlier hour.
    wrong:
      It admits that the first was untrue.: He adds to his first answer but takes none of it back.
      It retells the same moment through other eyes.: The same man is speaking, and the moment is a different one.
      It shows what came of that day years later.: The later years belong to the other stanzas.
    hint: Look for words about time in both stanzas.
    why: The first stanza gives “the end,” and the third returns to “an hour before.” Putting the flight after the fall makes it the part that everyone has overlooked.
  - id: e12
    type: selection
    passage: g8-surprise
    ask: A director is staging the play. Which choice would depart from the script?
    right: Grandmother takes off her coat as she confides in Nadia.
    wrong:
      Grandmother sheds tears before she answers Farid.: The script has her pause and wipe her eyes.
      Nadia throws herself bodily against a door.: The script has her fling herself against the closet.
      Basil walks out on the party and takes the cake.: The script sends him to the balcony with it.
    hint: Check each choice against both the stage directions and the lines around them.
    why: Grandmother agrees to keep her uniform coat on, “since I won’t be wearing it again.” Removing it would lose the picture of a woman who is not ready to give up her job.
  - id: e13
    type: selection
    passage:
      - g8-look-back
      - g8-mars-vote
    ask: How does the opening of “Eight Measures” differ from the opening of “The Forty-First Ballot”?
    right: It covers a much longer stretch of time.
    wrong:
      It starts at the end and then goes back.: The subway appears at both ends, but the events run in time order.
      It holds back the main problem until later.: Both stories give the problem in the first paragraph.
      It drops readers into the middle of a talk.: Neither story has any dialogue in its first paragraph.
    hint: Read the first paragraph of each story, and ask when each event in it happens.
    why: One opening sweeps through many Saturdays and a whole winter, like an old tale. The other sets up a single meeting, which makes its decision feel urgent.
  - id: e14
    type: selection
    passage:
      - g8-yearbook
      - g8-yearbook-stage
    ask: Which evaluation of the adaptation is best supported?
    right: It gives up an old memory to make room for guilt.
    wrong:
      It gives up her ambition to make her easier to like.: Baptiste still teases her about the prize.
      It gives up her private doubts to keep viewers guessing.: She voices her doubts directly to the audience.
      It gives up Baptiste’s urging to leave her alone with the choice.: Baptiste still presses for the dramatic picture and stays to the end.
    hint: Compare what goes through Odalys’s mind after Emmett speaks in each version.
    why: The story moves her with the memory of her recital. The play drops that and adds the jacket, so she is troubled by what she did instead of by what she once suffered.
allow: [ Farid ]
