id: g11-whitman-dickinson
name: Compare the styles of Whitman and Dickinson
strand: reading
chapter: An American Literature Emerges
order: 16
standards:
  - RL.11-12.4
  - RL.11-12.9
demo:
  - tell: Whitman expands through long, unrhymed catalogs. All verses here are original imitations.
    show: I hail the roofer, the nurse, the night clerk yawning at his window.
  - tell: Dickinson compresses, using hymn meter, dashes and slant rhyme.
    show: The Night — is but a Clerk — who keeps / The Ledger — of the Sun
  - tell: Link form to meaning.
    show: Both examples mention a clerk.
    reveal:
      How do they differ?: One joins a real crowd; the other makes a vast thing domestic.
assisted:
  - id: a1
    passage: g11-poems
    type: selection
    ask: In poem I, the line about the judge and the man he sentenced stresses that the two share
    right: the same hopes
    wrong:
      a common origin: The line says nothing of their births.
      a common end: The line says nothing of their deaths.
      the same loneliness: Neither man speaks of being alone.
    hints:
      - Read the whole line.
      - Notice what each man tells the census taker.
    why: The judge and the man he sentenced share the same hopes. Each says that next year will be better and that his boy will go far.
  - id: a2
    passage: g11-poems
    type: text_drag_and_sort
    ask: Sort the features.
    groups:
      Poem I:
        - Catalog of people
        - Address to the reader
      Poem II:
        - Personified feelings
        - Hymn-like stanzas
    hints:
      - 'Compare the shapes of the poems: which has long lines, and which has short, regular stanzas?'
      - Then see who appears in each. Look for a list of people, a “you” and feelings that act like people.
    why: Poem I lists people in long lines and speaks to “you, reader.” Poem II uses short, hymn-like stanzas and turns Grief and Hope into tenants.
exercises:
  - id: e1
    passage: g11-poems
    type: selection
    ask: The speaker’s account of his own writing suggests that the long lines of poem I express
    right: defiance of authority
    wrong:
      haste to finish a task: He hurries toward more doors and has no wish to be finished.
      delight in the sound of names: He records a name, but says nothing of its music.
      loyalty to everyday speech: He reports what people say, but does not give that as a reason for running on.
    hint: Find the line about the ruled page, and notice how he feels about overrunning it.
    why: He fills the margins gladly, since “no bureau shall tell me where to halt.” The poem’s lines overrun regular measure in the same defiant spirit.
  - id: e2
    passage: g11-poems
    type: selection
    ask: In poem II, Hope’s behavior suggests that she is
    right: too shy to be known
    wrong:
      always about to leave: She makes no move toward the door.
      waiting to be called for: She avoids attention instead of awaiting a caller.
      weaker than she once was: The poem does not compare her with her earlier self.
    hint: Ask what Hope does when she is noticed.
    why: Hope “colors,” or blushes, when she is looked at and hides behind the broom, so she is too shy to be known.
  - id: e3
    passage: g11-poems
    type: selection
    ask: The absent tenant who “took a Lease — at Birth” is most likely
    right: Love
    wrong:
      Wealth: What he sends has nothing to do with money.
      Fame: His message is private and brings no renown.
      Wisdom: His message offers no lesson.
    hint: Look at what this tenant sends each year, and ask what it usually expresses.
    why: He sends a valentine each year but “has not yet — moved in,” so he is most likely Love, promised but not yet arrived.
  - id: e4
    type: clickable_text
    ask: Choose the word that makes a slant rhyme with “Stone.”
    pick: I asked the Winter — for a Word — / He handed me — a Stone — / I kept it — till the Robins came — / And it was Bread — by {*Noon}
    hint: A slant rhyme is a near rhyme. Listen at the ends of the lines for the same final consonant with a different vowel.
    why: “Noon” shares the last sound of “Stone” but not its vowel.
  - id: e5
    passage: g11-poems
    type: selection
    ask: The parenthesis in poem I extends the count to
    right: people living overseas
    wrong:
      people long dead: The parenthesis does not look backward.
      people hiding from the law: The reader is not said to be in hiding.
      people not yet born: This reader is alive and has belongings to pack.
    hint: Ask where the reader is imagined to be, and what the trunk is for.
    why: The reader is “on the far shore” with a trunk “not yet packed.” The speaker counts even those who have yet to set out for the country.
  - id: e6
    passage: g11-poems
    type: pairing
    ask: Match phrase and effect.
    pairs:
      “I take down”: Builds a rolling rhythm
      “little Digit”: Belittles the official record
      “still arriving”: Leaves the nation unfinished
      “Tenant Grief”: Makes a feeling a resident
    hint: Find each phrase in its poem. Notice which one is repeated, which makes something small, and which is left open.
    why: The repeated “I take down” builds a rolling rhythm, and “still arriving” leaves the nation unfinished. “Little Digit” belittles the record, and “Tenant Grief” makes a feeling a resident.
  - id: e7
    passage: g11-poems
    type: selection
    ask: The census taker’s descent of the stairs suggests that counting others leaves him
    right: hungry for more company
    wrong:
      younger than before: He hurries, but the line explains his speed by desire, not age.
      burdened with their sorrows: He takes the stairs three at a time, carrying no grief.
      unsure who he is: He becomes others gladly and shows no confusion.
    hint: Notice what he wants as he goes down.
    why: He goes down the stairs “unfilled, wild for the next door and the next,” so counting people leaves him hungry for more of them.
  - id: e8
    passage: g11-poems
    type: selection
    ask: The way Grief is pictured in poem II suggests that the speaker’s sorrow is
    right: restless and worst at night
    wrong:
      cold and kept at a distance: Nothing in the lines suggests coldness.
      older than her other feelings: The poem does not say when Grief moved in.
      quiet and easy to live with: Think about sharing a house with a tenant who behaves as he does.
    hint: Ask what this tenant does, and at what hours.
    why: Grief “walks — till Dawn — his Room,” like a lodger whose pacing keeps the house awake.
  - id: e9
    type: selection
    ask: What most recalls Whitman?
    right: A self merging with common labor
    wrong:
      A retreat into private grief: The speaker turns outward to bless others and expresses no grief.
      A regular pattern of rhyme: The line does not rhyme, and Whitman seldom used rhyme.
      A riddle with its subject withheld: The speaker names everything openly, and riddles are more like Dickinson.
    text: I too am freight, I too am hauled over the prairie by night, and I bless the brakeman and the coal.
    hint: Notice what the speaker claims to be with “I too,” and whom he blesses.
    why: The speaker calls himself freight and blesses the brakeman. That merging of the self with common labor is typical of Whitman.
  - id: e10
    type: selection
    ask: The metaphor implies that fame
    right: fails when it is needed
    wrong:
      shelters us from envy: The lines never mention envy, and the parasol is gone when shelter matters.
      improves with hardship: Rain stands for hardship, and that is when the parasol is taken away.
      must be earned slowly: The parasol is “borrowed,” so it is not earned at all.
    text: Fame — is a borrowed Parasol — / Returnable — at Rain —
    hint: Ask when the parasol has to be given back, and when you would most want something over your head.
    why: The parasol must be returned just when the rain begins, so fame fails when it is needed.
  - id: e11
    passage: g11-poems
    type: selection
    ask: The first stanza of poem II suggests that the speaker chooses her answer out of
    right: fear of being thought strange
    wrong:
      a wish to be rid of her visitor: She says nothing about hurrying him away.
      pity for a tired official: She does not notice how he feels.
      scorn for what a form can hold: She belittles the record at the end, but the first stanza gives another motive.
    hint: “Lest” means “for fear that.” What does she want to prevent?
    why: If she named her inner tenants, he might “stare / And tell — the other Men,” so she gives the ordinary answer.
  - id: e12
    passage:
      - g11-harlem
      - g11-poems
    type: selection
    ask: Like poem I, Lucian’s poem
    right: gathers many people into one voice
    wrong:
      turns to address a future reader: His commands are to the piano player.
      lets its lines overrun any meter: It has a sonnet’s meter.
      names its people by their trades: It mentions only “the folks downstairs.”
    hint: Look at the pronouns in Lucian’s poem, and ask for whom he is speaking.
    why: Lucian’s “we” speaks for everyone at the party, as the census taker becomes everyone he counts. Both poems gather many people into one voice.
  - id: e13
    passage: g11-poems
    type: selection
    ask: Both poems give the answer “One.” How do they differ in handling it?
    right: Poem I builds up to it; poem II gives it and then undoes it.
    wrong:
      Poem I starts from it and multiplies it; poem II saves it for last.: Find the line in which the word appears in each poem.
      Poem I makes it a refrain; poem II says it once and hurries on.: Poem I repeats “I take down,” but it gives its total only once.
      Poem I sings it to the reader; poem II says it only to herself.: In each poem the answer is given to an official.
    hint: Find the word in each poem, and look at what comes before and after it.
    why: Whitman’s manner piles up a crowd and ends by merging it into “One.” Dickinson’s gives “One” in the first stanza and then reveals the tenants whom it leaves out.
  - id: e14
    passage: g11-poems
    parts:
      - type: selection
        ask: Both poems imply that
        right: a count leaves much out
        wrong:
          being counted is a kind of belonging: That suits the first poem, but the second speaker gains no company from it.
          people hide their truest selves: That suits the second poem, but people in the first speak freely.
          asking changes the one who asks: The first census taker is changed, but the second only says thank you.
      - type: selection
        ask: Which pair supports this?
        right: The margins and the spoon
        wrong:
          The stairs and the door: These show where the counting happens, not how well it works.
          The cooper and the broom: Neither is used to record or measure anything.
          The ferry and the valentine: Neither is used to hold or measure a person.
    hint: In each poem, look for something that is too small to hold what is put into it.
    why: Both poems imply that a count leaves much out. The people overflow the page into the margins, and the digit holds no more of a life than a spoon holds of the sea.
allow: [ unrhymed ]
