id: g12-critical-readings
name: Compare critical readings of a work
strand: reading
chapter: Texts in Conversation
order: 30
standards:
  - RL.11-12.7
  - RL.11-12.9
demo:
  - tell: An interpretation selects some details and explains them.
    show: |-
      Critic A: Hamlet delays from cowardice.

      Critic B: He delays from scruple.
  - tell: Look for evidence on which the readings make different predictions.
    show: He boards a pirate ship alone.
  - tell: Prefer the reading that must ignore less.
    show: Boldness in one place, delay in another
    reveal:
      Which critic has more to explain?: A, since a coward would avoid that fight too.
assisted:
  - id: a1
    passage: g12-tempests
    type: selection
    ask: Antonio’s silence shows what in Solheim’s staging, and what in Bakare’s?
    right: Shame in hers; fear in his
    wrong:
      Bewilderment in hers; fear in his: Her Antonio is not described as confused.
      Shame in hers; contempt in his: His Antonio is under guard, and no scorn is described.
      Bewilderment in hers; contempt in his: Neither confusion nor scorn is described.
    hints:
      - Find Antonio in each production.
      - What keeps him from speaking?
    why: Her Antonio is “too ashamed for speech,” and his has an armed spirit behind him.
  - id: a2
    passage: g12-tempests
    type: selection
    ask: Which moment does the reviewer show resisting Solheim’s reading?
    right: Prospero’s threats of torture
    wrong:
      Caliban’s claim to the island: The review does not mention that claim.
      Ariel’s demand for liberty: The review does not mention that demand.
      Ferdinand’s forced labor: The review does not mention Ferdinand.
    hints:
      - What is the price of her production’s beauty?
      - Which speech is hidden by scenery?
    why: Solheim’s gentle Prospero does not fit his threats of torture, so she hides the speech about cramps behind moving scenery.
exercises:
  - id: e1
    passage: g12-tempests
    type: selection
    ask: In Bakare’s staging, Prospero acknowledges Caliban in the manner of
    right: an officer claiming a prisoner
    wrong:
      a defendant admitting a charge: Confession belongs to Solheim’s version.
      a collector showing a specimen: He is not displaying Caliban to anyone.
      an owner counting his goods: The setting is a plantation, but the gesture is not one of bookkeeping.
    hint: Notice what Prospero does as he speaks the line.
    why: He seizes Caliban by the collar, “like a constable at the end of a chase.”
  - id: e2
    passage: g12-tempests
    type: selection
    ask: The reviewer answers traditionalists partly by noting that
    right: fairy tales have always concerned power
    wrong:
      the gentler reading is also a later invention: The reviewer does not date the gentler reading.
      earlier ages altered the play more boldly: No earlier adaptations are mentioned.
      the plot itself begins with a political coup: The stolen dukedom is mentioned only in summarizing the plot.
    hint: What do the traditionalists forget?
    why: The reviewer says that fairy tales have always been “about who rules whom,” so a political staging imports nothing new.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the evidence by the reading it favors.
    text: Two critics discuss *The Great Gatsby*. Ruiz says that Nick is a detached moral judge. Feld says that he is an accomplice.
    groups:
      Ruiz:
        - He refuses Gatsby’s offer of easy money.
        - He condemns the Buchanans’ carelessness.
      Feld:
        - He arranges the lovers’ secret reunion.
        - He keeps quiet about who was driving.
    hint: Ask whether each act sets Nick apart from the wrongdoing or makes him part of it.
    why: Refusing the money and condemning the Buchanans support Ruiz’s detached judge. Arranging the reunion and hiding the driver support Feld’s accomplice.
  - id: e4
    passage: g12-orchard
    type: selection
    ask: A critic calls the will “an act of restitution.” Besides the penciled cross, which detail helps most?
    right: The amount of the savings
    wrong:
      The date of the will: The will’s date is not given.
      The name on the bank account: The name on the account is not given.
      The paper kept with the will: Their father left no explanation with the will.
    hint: What does Nadia realize after reading the ledger?
    why: The savings equal “exactly four years’ tuition,” the education that Emil gave up.
  - id: e5
    passage: g12-curator
    type: selection
    ask: A critic says that the curator “learns nothing.” Besides his last remark about the quince, which detail most complicates that view?
    right: His note to a former colleague
    wrong:
      His visit to a laboratory: He never visits a laboratory.
      His correction of his own book: He corrects no book.
      His answer to a visitor’s question: No visitor questions him.
    hint: Where does he act like a learner?
    why: He writes to ask Miss Oyelaran about the very test that he once resisted.
  - id: e6
    passage: g12-interpreter
    type: selection
    ask: A director wants Jorun to win the argument. Which of the script’s directions for Sabeth, besides her trouble with the briefcase, should be stressed?
    right: Her dropping her voice
    wrong:
      Her avoiding his eyes: No direction says where she looks.
      Her leaving her notes behind: She takes the last of her papers with her.
      Her halting at the door: No direction has her hesitate as she goes.
    hint: Read the directions in the last part of the scene, and look for a change in her manner.
    why: Her last speech is, “for the first time, barely audible,” as though his charge had struck home.
  - id: e7
    passage: g12-temperament
    type: selection
    ask: A critic says that “the person who changes in this poem is the speaker.” Which feature best supports that reading?
    right: An opinion put in the past tense
    wrong:
      A shift from “I” to “we”: The only “we” is the tuner’s, and it comes before the speaker’s “I.”
      A question left without an answer: The speaker asks no question.
      A memory corrected in mid-sentence: The long sentence adds to the memories but takes none of them back.
    hint: Find the line in which the speaker’s own view appears, and look closely at its wording.
    why: “I had thought her love a little flat” puts a lifelong opinion in the past, so the speaker has stopped holding it while listening to the tuner.
  - id: e8
    type: selection
    ask: On what do the critics agree?
    text: |-
      Osei: The ending of *Huckleberry Finn*, which turns Jim’s escape into a game, betrays the book.

      Lund: That cruel game is the book’s point, a portrait of a nation toying with people it had already freed.
    right: The ending degrades Jim.
    wrong:
      The ending is deliberate satire.: Only Lund thinks that the cruelty is the book’s deliberate point.
      The ending is an artistic failure.: Only Osei thinks that the ending betrays the book.
      The ending shows Huck’s growth.: Neither critic mentions any growth in Huck.
    hint: Separate what each critic says happens to Jim from what each thinks it does for the book.
    why: Both critics see Jim’s escape made into a game at his expense. They differ only on whether that spoils the book or is its point.
  - id: e9
    passage: g12-errata
    type: selection
    ask: A critic says that the speaker “is still controlling the story.” Which feature of the poem best supports this?
    right: The speaker tells us how each passage is to be read.
    wrong:
      The speaker leaves the blame with the book’s printer.: That is what the speaker “used to” do.
      The speaker strikes out the book’s opening tribute.: The dedication is allowed to stand.
      The speaker supplies the other person’s replies.: The other person’s words are never given.
    hint: Look at the grammatical mood of the corrections.
    why: 'Even the apology is a series of instructions: “read,” “please read,” “let it stand.”'
  - id: e10
    passage: g12-tempests
    type: selection
    ask: Which production would the reviewer’s final standard rank highest?
    right: One whose idea requires the fewest lines to be played down
    wrong:
      One whose idea requires the fewest lines to be rewritten: Neither production alters a syllable, yet both are faulted.
      One whose idea requires the fewest gestures to be added: Both directors add gestures, and the reviewer does not object.
      One whose idea requires the fewest facts to be explained: The history of Virginia answers traditionalists; it is not the test.
    hint: Why does the reviewer end with the scenery and the drums?
    why: A reading is judged “by what it is obliged to muffle.”
  - id: e11
    passage: g12-reckoning
    type: selection
    ask: One critic says that the absent person wants no contact. Another says that this person is ready to talk. Which detail about the telephone number best supports the second critic?
    right: Who wrote it down
    wrong:
      How long it has stayed the same: The poem does not say whether the number is old or new.
      Which town it belongs to: The poem names no town, and the speaker can only guess where the person is.
      What message came with it: No message is mentioned.
    hint: In the last stanza, separate what the speaker knows from what the speaker imagines.
    why: The number came “in your own hand,” so the absent person has made the first move. It is the speaker who leaves it lying by the lamp.
  - id: e12
    type: selection
    ask: How does Brandt’s reading relate to Imani’s?
    text: |-
      Imani: Hester’s return to Boston in *The Scarlet Letter* shows that the town has conquered her.

      Brandt: She resumes the letter when no magistrate would require it; what was a sentence is now a signature.
    right: It treats the same act as authorship rather than submission.
    wrong:
      It disputes the fact that she wears the letter again.: Brandt agrees that Hester “resumes the letter.”
      It extends her defeat from public life into private life.: Brandt sees a free choice rather than any kind of defeat.
      It shifts the blame from the townspeople to their magistrates.: Brandt says that no magistrate required it, so none is blamed.
    hint: Ask who imposes a sentence and who makes a signature.
    why: Imani sees submission in Hester’s return. Brandt sees the same act as freely chosen, a “signature” that makes the letter her own.
  - id: e13
    passage: g12-tempests
    type: selection
    ask: Which defense of Bakare directly denies the assumption behind the reviewer’s objection?
    right: A tyrant may change his plans on a whim.
    wrong:
      Prospero has reason to put on a show for Ariel.: The objection does not turn on who is watching.
      Mercy may profit Prospero more than revenge.: This gives him a motive but leaves the assumption about tyrants untouched.
      A ruler may need to think well of himself.: The objection concerns a sudden reversal, not self-regard.
    hint: What does the reviewer suppose that a tyrant never does?
    why: The objection supposes that a tyrant “holds to his design.” Saying that a tyrant may change his plans on a whim denies exactly that.
  - id: e14
    passage: g12-orchard
    parts:
      - type: selection
        ask: A critic claims that the story “equates inheritance with grafting.” Which reading follows?
        right: Keeping things the same costs someone dearly.
        wrong:
          Children come to resemble parents despite themselves.: The father’s lesson is that apples do not come true from seed.
          A family is renewed by the strangers it takes in.: No newcomer joins this family, and a graft is meant to repeat the old fruit.
          An old wound can become the strongest bond.: The story never shows a cut healing into strength.
      - type: selection
        ask: Which detail most directly supports it?
        right: “E. staying”
        wrong:
          “examined his cuffs”: This shows the lawyer’s tact, not what the orchard cost anyone.
          “without a single adjective”: This shows the father’s reserve, not what the orchard cost anyone.
          “It was still warm”: This shows that Emil has been working, not what he gave up.
    hint: Recall how one gets “the same fruit again.”
    why: The orchard continued because Emil was cut from his future and bound to it.
allow: [ Feld, Buchanans, Osei, Lund, Imani ]
