id: g8-compare-structures
name: Compare structures and adaptations
strand: reading
chapter: Craft and Connections
order: 29
standards: [RL.8.5, RL.8.7]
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
  passage: [g8-yearbook, g8-yearbook-stage]
  ask: How do the endings differ?
  right: The play leaves her choice unknown.
  wrong:
    The play has Emmett make the choice.: He has left the stage.
    The story has her miss the deadline.: She sends the file at 4:56.
    The story has her erase a picture.: She keeps it.
  hints: [Read the end of each text., Ask what you know after the click.]
  why: The story tells which picture she sends, but the play ends in darkness.
- id: a2
  type: selection
  passage: [g8-icarus, g8-fisherman]
  ask: How is the poem arranged differently from the story?
  right: It starts with the aftermath.
  wrong:
    It starts with the imprisonment.: The poem never mentions the tower.
    It alternates between two speakers.: One man speaks throughout.
    It saves the fall for a surprise.: The fall is known at once.
  hints: [The story runs in time order., Read what the fisherman says he saw first.]
  why: The poem opens with feathers on the sea and only later returns to the flight.
exercises:
- id: e1
  type: text_drag_and_sort
  passage: [g8-yearbook, g8-yearbook-stage]
  ask: Sort the details.
  groups:
    Story only: [A childhood recital, An honest caption]
    Play only: [A borrowed jacket, A speech to the audience]
    Both: [A grandfather’s request, A rehearsed acceptance speech]
  hint: Look for each detail in both versions.
  why: The play keeps the visit and the ambition, drops the recital and caption, and adds the jacket and speech.
- id: e2
  type: selection
  passage: [g8-yearbook, g8-yearbook-stage]
  ask: The narrator tells us of Odalys’s prize hopes. How does the play convey them?
  right: Another character teases her.
  wrong:
    She confides them to Emmett.: She hides everything from him.
    A trophy is shown on the wall.: The wall shows photographs.
    She reads an entry form aloud.: No entry form appears.
  hint: Find the supply closet.
  why: Without a narrator, the play has Baptiste reveal what he overheard.
- id: e3
  type: selection
  passage: g8-yearbook-stage
  ask: What do the stopped clock and narrowed light signal?
  right: A move into her private thoughts
  wrong:
    A jump to the following morning: The same deadline resumes afterward.
    A power failure in the building: Nobody reacts to one.
    A return to the day of the race: She recalls it but stays in the present.
  hint: Notice whom she addresses next.
  why: Time seems to pause so that we can hear what she cannot tell the others.
- id: e4
  type: ordering
  passage: g8-fisherman
  ask: Order the parts as the poem presents them.
  order: [The signs of the fall, The lesson taught to children, The sight of the flight, The father’s cry, The speaker’s recent venture]
  hint: Follow the stanzas rather than the calendar.
  why: The poem gives the fall and its usual moral before the memories that complicate it.
- id: e5
  type: selection
  passage: [g8-icarus, g8-fisherman]
  ask: What does each text’s ending emphasize?
  right: The story stresses loss, and the poem achievement.
  wrong:
    The story stresses fame, and the poem forgetfulness.: The fisherman forgets nothing.
    The story stresses revenge, and the poem forgiveness.: Daedalus takes no revenge.
    The story stresses freedom, and the poem obedience.: Daedalus’s freedom brings no joy.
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
  passage: [g8-yearbook, g8-yearbook-stage]
  ask: How does adding the jacket change Odalys’s conflict?
  right: Printing would now betray personal trust.
  wrong:
    Printing would now break a school rule.: No rule is mentioned.
    She now has a reason to resent Emmett.: She feels guilt, not resentment.
    She now owes Emmett a favor in return.: She was the lender.
  hint: Read why Emmett decided to come.
  why: In the play he trusts her in particular, which makes printing a betrayal.
- id: e8
  type: selection
  passage: [g8-wax, g8-icarus]
  ask: Both stories continue after the fall. How do those sections differ?
  right: One is a conversation, and one is a summary of grief.
  wrong:
    One is a flashback, and one is a warning to the reader.: Neither ending goes back in time.
    One is a public trial, and one is a private celebration.: Neither event takes place.
    One is a second flight, and one is a return to prison.: Daedalus reaches Sicily.
  hint: Notice who is left to speak.
  why: Wren and her mother can talk, whereas Daedalus’s lonely years are only summarized.
- id: e9
  type: selection
  passage: [g8-surprise, g8-look-back]
  ask: How does each text show us a person whom the main character cannot see?
  right: The play uses stage directions, and the story a narrator.
  wrong:
    The play uses a narrator, and the story uses a flashback.: The play has no narrator.
    The play uses a soliloquy, and the story uses a letter.: No letter appears.
    The play uses a blackout, and the story uses Orrin’s thoughts.: Orrin does not know where Edie is.
  hint: Find how you learn where Farid and Edie are.
  why: Directions place Farid behind the sofa, and narration places Edie behind Orrin.
- id: e10
  type: multi_selection
  passage: [g8-yearbook, g8-yearbook-stage]
  ask: Choose the three ways in which the play is faithful to the story.
  right: [Baptiste favors the dramatic picture., Emmett believes no picture exists., Odalys turns the monitor away.]
  wrong:
    Odalys searches hundreds of frames.: In the play the second picture is ready.
    Odalys later admires her picture.: The play stops at the click.
  hint: A faithful detail must be in both texts.
  why: Baptiste’s stance, Emmett’s mistake and the hidden monitor all survive the adaptation.
- id: e11
  type: selection
  passage: g8-fisherman
  ask: What do the stanza openings “But” and “And yet” contribute?
  right: They show a mind arguing with itself.
  wrong:
    They mark where a new witness speaks.: The speaker never changes.
    They show him withdrawing a false story.: He takes nothing back.
    They separate dreams from real events.: All of the events are real to him.
  hint: Compare each of those stanzas with the one before it.
  why: Each turn pulls him from caution back toward admiration.
- id: e12
  type: selection
  passage: g8-surprise
  ask: A director has Grandmother spot Farid as she enters and wink at us. How would this change her confession?
  right: It would become a message meant for him.
  wrong:
    It would become a secret kept from Nadia.: She says it directly to Nadia.
    It would become a complaint about Basil.: Her confession concerns her work.
    It would become a more painful accident.: It would no longer be accidental.
  hint: In the script she believes that she and Nadia are alone.
  why: If she knows he is listening, she is choosing to tell him what she “could never say.”
- id: e13
  type: selection
  passage: [g8-look-back, g8-mars-vote]
  ask: What structure do the stories share?
  right: A public climax leads to a quieter repair.
  wrong:
    An opening climax is explained in flashback.: Both build toward the climax.
    Two narrators take turns telling the events.: Each has one narrator.
    A private quarrel leads to a public apology.: Neither ends with a public apology.
  hint: Compare what follows the concert with what follows the vote.
  why: After a decisive moment before a crowd, each story ends with two relatives drawing together.
- id: e14
  type: selection
  passage: [g8-yearbook, g8-yearbook-stage]
  ask: Which evaluation of the adaptation is best supported?
  right: It trades a resolution for the audience’s own judgment.
  wrong:
    It trades her inner conflict for fast physical comedy.: Her conflict gets a whole speech.
    It simplifies the choice by making one picture false.: Both are called true.
    It builds sympathy by letting Emmett discover the secret.: He leaves unaware.
  hint: Consider what a viewer would discuss on the way home.
  why: By hiding her choice, the play makes us decide which picture should be sent.
allow: [Farid]
