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
    right: Shame in hers; intimidation in his
    wrong:
      Intimidation in hers; shame in his: Check which stage has an armed spirit on it.
      Exhaustion in hers; defiance in his: It is her Prospero who is exhausted.
      Defiance in hers; exhaustion in his: Her Antonio kneels.
    hints:
    - Find Antonio in the second and third paragraphs.
    - Note his posture in one, and who is near him in the other.
    why: Her Antonio is “too ashamed for speech”; his is silent because an armed spirit stands behind him.
  - id: a2
    passage: g12-tempests
    type: selection
    ask: Which moment most resists Solheim’s reading?
    right: Caliban’s claim to the island
    wrong:
      Prospero’s surrender of magic: That is her climax.
      Ariel’s remark about pity: That troubles Bakare.
      Antonio’s failure to answer: She uses it readily.
    hints:
      - What does she muffle?
      - Watch the scenery.
    why: A dispossessed islander does not fit an artist’s gentle farewell.
exercises:
  - id: e1
    passage: g12-tempests
    type: selection
    ask: In Bakare’s staging, Prospero acknowledges Caliban in the manner of
    right: an owner counting his goods
    wrong:
      a sinner confessing a fault: That is Solheim’s version.
      a victor dictating his terms: That describes the pardon of Antonio.
      a ruler yielding to pressure: Nobody forces the line from him.
    hint: What is Prospero doing as he says the line?
    why: He is “checking an item off an inventory.”
  - id: e2
    passage: g12-tempests
    type: selection
    ask: The reviewer answers traditionalists by noting that
    right: the gentler reading is also a later invention
    wrong:
      the play was staged politically from the start: The reviewer gives no history of early stagings.
      the plantation setting recovers the original play: Neither director has found an original.
      a fairy tale can carry more politics than a history: The reviewer does not compare kinds of play.
    hint: What does the theater “import”?
    why: The farewell reading arose long after Shakespeare’s death.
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
    hint: Does the act distance him or involve him?
    why: Refusal and condemnation suggest judgment; arranging and concealing suggest complicity.
  - id: e4
    passage: g12-orchard
    type: selection
    ask: A critic calls the will “an act of restitution.” Which detail helps most?
    right: The penciled cross in the ledger
    wrong:
      The father’s saying about seeds: That concerns likeness, not repayment.
      The agreement in the suitcase: That shows Nadia’s plan, not her father’s.
      The father’s view of irrigation: That explains his silence, not the terms.
    hint: Restitution presupposes a debt.
    why: The cross can mark an account still to be paid. If Emil’s staying was a debt, the savings may repay it.
  - id: e5
    passage: g12-curator
    type: selection
    ask: A critic says that the curator “learns nothing.” Which detail most complicates that view?
    right: His last remark about the quince
    wrong:
      His praise of Miss Oyelaran’s remark: He promptly takes the credit for it, as vain as ever.
      His account of the loan to Vermont: That was one more way of avoiding a laboratory.
      His description of the trustees: He still mistakes their dismissal for affection.
    hint: Look for something that he could not have said before.
    why: He now sees the woman putting the quince down, against what he argued in both books.
  - id: e6
    passage: g12-interpreter
    type: selection
    ask: A director wants Jorun to win the argument. Which choice best serves that aim?
    right: Lingering on the business with the briefcase
    wrong:
      Lingering on the sound of the bells as she exits: Celebration tends to vindicate Sabeth.
      Stressing the line about the forty thousand: That is Sabeth’s strongest justification.
      Stressing the line about fishing rights: That hints that the general accepted her version.
    hint: Where does she have no answer?
    why: Her fumbling exposes the force of his charge.
  - id: e7
    passage: g12-temperament
    type: selection
    ask: One critic reads the poem as praise; another, as a lament. Which line best supports both at once?
    right: “Nothing is true, and you can go anywhere.”
    wrong:
      “They called it the wolf, because of how it howled.”: This holds only pain.
      “The error is in the arithmetic, not the wood.”: This locates a problem.
      “who had four children and one income”: This gives circumstances.
    hint: Look for a loss and a gain together.
    why: The line pairs lost purity with freedom.
  - id: e8
    type: selection
    ask: On what do the critics agree?
    text: |-
      Osei: The ending of *Huckleberry Finn*, which turns Jim’s escape into a game, betrays the book.

      Lund: That cruel game is the book’s point, a portrait of a nation toying with people it had already freed.
    right: The ending degrades Jim.
    wrong:
      The ending is deliberate satire.: Only Lund says so.
      The ending is an artistic failure.: Only Osei says so.
      The ending shows Huck’s growth.: Neither says so.
    hint: Separate what happens from why.
    why: Both see mistreatment; they differ over its artistic purpose.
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
      One whose idea is best supported by the play’s sources: The Virginia source answers traditionalists; it is not the test.
      One whose idea gives the most meaning to the silences: Both do this well, and both are still faulted.
    hint: Why does the reviewer end with the scenery and the drums?
    why: A reading is judged “by what it is obliged to muffle.”
  - id: e11
    passage: g12-reckoning
    type: selection
    ask: One critic thinks that the absent person has died. Which detail is the greatest obstacle?
    right: What the cousin did on Sunday
    wrong:
      What is said of the hair above one ear: That is the speaker’s guess.
      What is said of a milder view: That is the speaker’s hope.
      Where the last line places the person: That position exists only on the speaker’s chart.
    hint: Find something both recent and factual.
    why: A newly supplied number implies someone who can be called.
  - id: e12
    type: selection
    ask: How does Brandt’s reading relate to Imani’s?
    text: |-
      Imani: Hester’s return to Boston in *The Scarlet Letter* shows that the town has conquered her.

      Brandt: She resumes the letter when no magistrate would require it; what was a sentence is now a signature.
    right: It treats the same act as authorship rather than submission.
    wrong:
      It disputes the fact that she wears the letter again.: Brandt affirms it.
      It extends her defeat from public life into private life.: Brandt sees no defeat.
      It shifts the blame from the townspeople to their magistrates.: No one compels her.
    hint: Contrast a sentence with a signature.
    why: Because the act is voluntary, Brandt reads it as self-definition.
  - id: e13
    passage: g12-tempests
    type: selection
    ask: Which defense of Bakare best meets the reviewer’s specific objection?
    right: Prospero has reason to put on a show for Ariel.
    wrong:
      Prospero has reason to fear Antonio’s silence.: The troublesome scene takes place without Antonio.
      Prospero’s words to Caliban are those of an owner.: That supports a different moment in the production.
      Prospero’s island was drawn from colonial reports.: The reviewer already accepts the setting.
    hint: The objection says that no audience matters there.
    why: If Ariel is the audience, the mercy can still be calculated.
  - id: e14
    passage: g12-orchard
    parts:
      - type: selection
        ask: A critic claims that the story “equates inheritance with grafting.” Which reading follows?
        right: Continuity requires that someone be cut and bound.
        wrong:
          Children naturally grow to resemble their parents.: Apples do not come true from seed.
          Outsiders are the best stewards of family land.: The developer is no steward.
          Traditions survive best when left untended.: Grafting is intervention.
      - type: selection
        ask: Which detail most directly supports it?
        right: “E. staying”
        wrong:
          “examined his cuffs”: This shows tact.
          “complete except for the signature”: This concerns the sale.
          “a delivery of crates”: This is routine.
    hint: Recall how one gets “the same fruit again.”
    why: The orchard continued because Emil was cut from his future and bound to it.
allow: [Feld, Buchanans, Osei, Lund, Imani]
