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
    passage: [ g8-yearbook, g8-yearbook-stage ]
    ask: How do the endings differ?
    right: Only the story reveals her choice.
    wrong:
      Only the play reveals her choice.: The play ends with a click in the dark.
      Only the story has her confess to Emmett.: She never tells him about the picture.
      Only the play has her erase a picture.: Both pictures are still there at the last moment.
    hints: [ Read the end of each text., Ask what you know after the click. ]
    why: The story tells which picture she sends, but the play ends in darkness.
  - id: a2
    type: selection
    passage: [ g8-icarus, g8-fisherman ]
    ask: How is the poem arranged differently from the story?
    right: It starts with the aftermath.
    wrong:
      It starts with the father’s warning.: The fisherman never hears the warning.
      It ends at the moment of takeoff.: It ends years later, with a request.
      It alternates between two witnesses.: One man speaks throughout.
    hints: [ The story runs in time order., Read what the fisherman says he saw first. ]
    why: The poem opens with feathers on the sea and only later returns to the flight.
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
    ask: What do the stopped clock and narrowed light signal?
    right: A move into her private thoughts
    wrong:
      A flashback to the day of the race: She speaks of that day, but the scene does not return to it.
      The moment when the deadline passes: Two minutes still remain afterward.
      A shift to Emmett’s point of view: Emmett has already left.
    hint: Notice whom she addresses next.
    why: Time seems to pause so that we can hear what she cannot tell the others.
  - id: e4
    type: ordering
    passage: g8-fisherman
    ask: Order the parts as the poem presents them.
    order: [ The signs of the fall, The lesson taught to children, The sight of the flight, The father’s cry, The speaker’s recent venture ]
    hint: Follow the stanzas rather than the calendar.
    why: The poem gives the fall and its usual moral before the memories that complicate it.
  - id: e5
    type: selection
    passage: [ g8-icarus, g8-fisherman ]
    ask: What does each text’s ending emphasize?
    right: The story stresses grief, and the poem glory.
    wrong:
      The story stresses glory, and the poem grief.: Daedalus cannot bear praise, and the poem ends on the flight.
      The story stresses blame, and the poem forgiveness.: Neither ending accuses or pardons anyone.
      The story stresses fame, and the poem being forgotten.: The fame brings only pain, and the boy is well remembered.
    hint: Compare the last sentence with the last two words.
    why: The story ends with a father’s grief, while the poem ends on “he flew.”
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
    why: Sound supplies pressure and innocence, while light first reveals and then hides.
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
    passage: [ g8-surprise, g8-look-back ]
    ask: How does each text show us a person whom the main character cannot see?
    right: The play uses stage directions, and the story a narrator.
    wrong:
      The play uses asides, and the story a narrator.: The hidden men never address the audience.
      The play uses stage directions, and the story a mirror.: Orrin has no way to see behind him.
      The play uses asides, and the story a flashback.: Nobody speaks aside, and the story runs in time order.
    hint: Find how you learn where Farid and Edie are.
    why: Directions place Farid behind the sofa, and narration places Edie behind Orrin.
  - id: e10
    type: multi_selection
    passage: [ g8-yearbook, g8-yearbook-stage ]
    ask: Choose the three ways in which the play is faithful to the story.
    right: [ Baptiste favors the dramatic picture., Emmett believes no picture exists., Odalys turns the monitor away. ]
    wrong:
      Odalys searches hundreds of frames.: In the play the second picture is ready.
      Odalys later hesitates to take pictures.: The play stops at the click.
    hint: A faithful detail must be in both texts.
    why: Baptiste’s stance, Emmett’s mistake and the hidden monitor all survive the adaptation.
  - id: e11
    type: selection
    passage: g8-fisherman
    ask: How do the fifth and sixth stanzas work together?
    right: A warning is affirmed and then resisted.
    wrong:
      A boast is made and then taken back.: His boast about the oar comes in the fourth stanza.
      A question is raised and then answered.: The fifth stanza asks nothing.
      A memory is doubted and then confirmed.: He never doubts what he saw or heard.
    hint: Compare what he tells his sons with what he did last week.
    why: He says that no height is worth such grief, “and yet” he rows out and insists that the boy flew.
  - id: e12
    type: selection
    passage: g8-surprise
    ask: A director has Grandmother spot Farid as she enters and wink at us. How would this change her confession?
    right: It would become a message meant for him.
    wrong:
      It would become a trick to make him apologize.: Her words ask for no apology; they tell what she could not say to his face.
      It would become a way to expose his secret.: She does not yet know about the driving tests.
      It would become a warning meant for Basil.: Her confession is about feeling unneeded, not about Basil.
    hint: In the script she believes that she and Nadia are alone.
    why: If she knows he is listening, she is choosing to tell him what she “could never say.”
  - id: e13
    type: selection
    passage: [ g8-look-back, g8-mars-vote ]
    ask: What structure do the stories share?
    right: A public crisis leads to a quieter scene.
    wrong:
      A private promise leads to a public triumph.: The concert fails, and Ilse promises nothing.
      An opening crisis is explained in flashback.: Both run in time order.
      A final scene returns to the opening place.: Ilse’s story begins in the assembly and ends in the garage.
    hint: Compare what follows the concert with what follows the vote.
    why: After a decisive moment before a crowd, each story ends with two relatives drawing together.
  - id: e14
    type: selection
    passage: [ g8-yearbook, g8-yearbook-stage ]
    ask: Which evaluation of the adaptation is best supported?
    right: It gives up an answer to make viewers judge.
    wrong:
      It gives up suspense to deepen Emmett’s grief.: The suspense lasts to the end, and Emmett leaves whistling.
      It gives up her private doubts for faster action.: She voices her doubts directly to the audience.
      It gives up Baptiste’s view to favor kindness.: Baptiste still argues for the dramatic picture.
    hint: Consider what a viewer would discuss on the way home.
    why: By hiding her choice, the play makes us decide which picture should be sent.
allow: [ Farid ]
