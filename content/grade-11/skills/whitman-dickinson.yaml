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
    why: Each says that next year will be better and that his boy will go far.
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
      - Look at line length.
      - Then see who appears.
    why: The first expands outward; the second compresses inward.
exercises:
  - id: e1
    passage: g11-poems
    type: selection
    ask: Which action of the census taker best mirrors the form of poem I?
    right: Running over into the margins
    wrong:
      Wiping his pen at the end: That suggests a tidy stop, but the total is “still arriving.”
      Knocking at each of the doors: That belongs to the story, not to the length of the lines.
      Listening to a name spelled slowly: The poem rushes on; it does not go letter by letter.
    hint: Look at the shape of the poem on the page.
    why: Like his entries, the long lines overflow the space ruled for them.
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
    why: She blushes when looked at and hides behind the broom.
  - id: e3
    passage: g11-poems
    type: selection
    ask: The absent tenant who “took a Lease — at Birth” is most likely
    right: Love
    wrong:
      Wealth: What he sends has nothing to do with money.
      Fame: His message is private and brings no renown.
      Wisdom: His message offers no lesson.
    hint: Consider what he sends.
    why: His yearly valentine marks him as a romance that has not yet arrived.
  - id: e4
    type: clickable_text
    ask: Choose the word that makes a slant rhyme with “Stone.”
    pick: I asked the Winter — for a Word — / He handed me — a Stone — / I kept it — till the Robins came — / And it was Bread — by {*Noon}
    hint: Listen for a shared final consonant.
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
    hint: Find each in context.
    why: Repetition and openness enlarge; diminutive and metaphor turn inward.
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
    why: He is “unfilled” and “wild for the next door and the next.”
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
      A retreat into private grief: The mood is glad.
      A regular pattern of rhyme: There is none.
      A riddle with its subject withheld: Everything is named.
    text: I too am freight, I too am hauled over the prairie by night, and I bless the brakeman and the coal.
    hint: Notice “I too.”
    why: The speaker identifies with the working world.
  - id: e10
    type: selection
    ask: The metaphor implies that fame
    right: fails when it is needed
    wrong:
      shelters us from envy: Envy is absent.
      improves with hardship: It is lost then.
      must be earned slowly: It is merely lent.
    text: Fame — is a borrowed Parasol — / Returnable — at Rain —
    hint: When must it go back?
    why: It is withdrawn as trouble comes.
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
    hint: Check his pronouns.
    why: His “we” gathers a people, as the census taker’s “I” does.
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
    hint: Look for containers that fail.
    why: Neither page nor spoon can hold its subject.
allow: [ unrhymed ]
