id: g12-ambiguity-evidence
name: Decide what a text leaves uncertain
strand: reading
chapter: Literature in Depth
order: 6
standards:
  - RL.11-12.1
  - RL.11-12.3
demo:
  - tell: Separate what a text establishes from what it leaves open.
    show: Ines returned his letters, every one worn soft at the folds.
  - tell: Ask what must be true. Worn folds show repeated handling.
    show: "Established: the letters were opened often."
  - tell: Then test rival readings. If both survive, the matter is open.
    show: |-
      She returns them in anger.

      She returns them in grief.
    reveal:
      Which does the sentence prove?: Neither. It gives no motive.
assisted:
  - id: a1
    passage: g12-orchard
    type: selection
    ask: Emil’s reply “That’s the same will either way” implies that
    right: one bequest fits two motives
    wrong:
      their father never revised it: No drafts are discussed.
      the shares are equal in value: No values are compared.
      a lawsuit would change little: Nobody proposes a suit.
    hints:
      - Reread the two remarks before it.
      - Would wanting her back and wanting him out produce different terms?
    why: The terms cannot reveal which of the two purposes their father had.
  - id: a2
    passage: g12-curator
    type: selection
    ask: What remains unsettled by the one test reported?
    right: Whether the sampled paint is original
    wrong:
      Whether the curator saw the findings: He locked them away.
      Whether the pigment is of a later date: The report dates it.
      Whether the curator allowed the sample: It was taken in his absence.
    hints:
      - Find the second test that was offered.
      - What question would it have answered?
    why: The sleeve might be retouched, and he refuses a test of the layer beneath.
exercises:
  - id: e1
    passage: g12-orchard
    type: selection
    ask: The penciled cross leaves open whether the father saw Emil’s staying as
    right: a failure or a debt
    wrong:
      a gift or a duty: Neither matches a use of the mark.
      a delay or an ending: The mark does not measure time.
      a choice or an accident: The entry supplies the cause.
    hint: The mark has two other uses.
    why: It marks both failed grafts and unpaid accounts.
  - id: e2
    passage: g12-reckoning
    type: selection
    ask: Which does the poem present as known rather than conjectured?
    right: The other person was once angry.
    wrong:
      The other person has softened.: That is the speaker’s projection.
      The other person is going gray.: “Will have” marks a guess.
      The other person asked for a call.: A cousin supplied the number.
    hint: Find the last sure position.
    why: The kitchen scene is the one observed fact about the absent person.
  - id: e3
    passage: g12-interpreter
    type: text_drag_and_sort
    ask: Sort the claims.
    groups:
      Established:
        - The minister signed.
        - The general has corrected Sabeth before.
      Left open:
        - The general meant a threat.
        - Jorun certifies the transcript.
    hint: Ask which events someone actually witnessed.
    why: The signing and corrections are reported; the general’s intent and Jorun’s decision are not.
  - id: e4
    passage: g12-orchard
    type: selection
    ask: Why can the brochure not settle how Emil feels about the will?
    right: His interest in leaving may be recent or long past.
    wrong:
      It may have been put there by the developer.: Nothing links the two.
      Nadia cannot make out what it advertises.: She sees the apartments.
      He claims to be keeping it for someone else.: He never mentions it.
    hint: Notice what Nadia cannot see.
    why: Without a date, the worn brochure could be a live plan or an old regret.
  - id: e5
    passage: g12-errata
    type: selection
    ask: What does the poem leave undisclosed?
    right: What the dedication says
    wrong:
      Who made the errors: The scrawl is the speaker’s.
      Whether the book is out: It is bound and sold.
      What the silence concealed: It is corrected to pride.
    hint: Separate what is quoted from what is only named.
    why: The dedication stands, but its words are never given.
  - id: e6
    passage: g12-interpreter
    type: selection
    ask: Sabeth’s remark about fishing rights suggests that the general
    right: may have knowingly let her version stand
    wrong:
      cares more for trade than for the war dead: His priorities are not her point.
      has lost his confidence in her competence: She cites the corrections in her defense.
      was too distracted to follow her wording: He was watching her.
    hint: Why would it matter that he corrects her at other times?
    why: He can catch her errors, so his silence may be consent.
  - id: e7
    passage: g12-orchard
    type: selection
    ask: “Then I’d have to thank you” most strongly suggests that Emil
    right: resents receiving as a favor what he earned
    wrong:
      doubts that the transfer would be lawful: He agrees that she could do it.
      has already committed himself to moving away: No commitment is shown.
      regrets having been ungracious to his sister: The reply is no apology.
    hint: Weigh the twenty-six winters.
    why: Gratitude would make the orchard her gift rather than his due.
  - id: e8
    passage: g12-interpreter
    type: selection
    ask: Sabeth’s reason for not asking the general what he meant implies that he
    right: might not yet have decided
    wrong:
      might have lied in reply: Her worry is that he would have to “know,” not that he would deceive.
      might have felt insulted: His pride is not her concern.
      might have seen her error: She had not yet chosen a word.
    hint: Read her line after the pause.
    why: “Then he would have had to know” suggests that a question would have forced him to choose between mourning and revenge.
  - id: e9
    passage: g12-temperament
    type: selection
    ask: Which inference about the mother is best supported?
    right: Her brothers were favored at her expense.
    wrong:
      She gave up a promising career in music.: It is the boys who sang.
      She favored the eldest of her own children.: She divides exactly.
      She has told the tuner about her childhood.: She gives one oblique remark.
    hint: Who was the shut door?
    why: The boys went to college while she bore the cost.
  - id: e10
    passage: g12-interpreter
    parts:
      - type: selection
        ask: Which best describes Sabeth’s state of mind?
        right: Less assured than her wit suggests
        wrong:
          Indifferent to the treaty’s outcome: She chose for the river’s people.
          Eager to shift the blame to Jorun: She calls herself the author.
          Convinced that the general lied: She never claims to know.
      - type: selection
        ask: Which detail best supports that answer?
        right: Her trouble with the briefcase
        wrong:
          Her praise of her apprentice’s ear: That is composed irony.
          Her account of the verb: That is expertise.
          Her lesson about glass: That is a practiced reply.
    hint: Find the charge she does not answer.
    why: Accused of taking another’s risk, she fumbles and blames the catch.
  - id: e11
    passage: g12-curator
    type: selection
    ask: How do the trustees learn of the report, so far as a reader can tell?
    right: The account omits the means.
    wrong:
      The conservator sends a copy.: Plausible, but never reported.
      The guard opens the drawer.: He only carries belongings.
      A borrowing library tests the paint.: No such test occurs.
    hint: Look between the second and third pages.
    why: The narrator skips from concealment to dismissal.
  - id: e12
    passage: g12-orchard
    type: multi_selection
    ask: Which three details does the narrator explicitly give two interpretations?
    right:
      - The thoroughness of the pruning
      - Emil’s profile in the truck
      - The cross in the ledger
    wrong:
      The lawyer’s look at his cuffs: It receives one explanation.
      The developer’s unsigned agreement: It is reported plainly.
    hint: Look for paired alternatives.
    why: They suggest devotion or reproach, robbed or paroled, and failure or debt.
  - id: e13
    passage: g12-orchard
    type: selection
    ask: Which claim about the ending goes no further than the evidence?
    right: Nadia accepts the saw, and the sale is still unsettled.
    wrong:
      Nadia accepts the saw, and Emil means it as a lesson.: He may only need both hands for the ladder.
      Emil refuses the orchard, and he will move to the coast.: The brochure may be old.
      Emil goes on pruning, and he does so out of devotion.: It might equally be reproach.
    hint: Check both halves of each claim for a “perhaps” or a “might” in the story.
    why: She takes the saw and feels its weight, but the agreement is neither signed nor torn up.
  - id: e14
    passage: g12-interpreter
    type: selection
    ask: Jorun’s shutting of the window most plausibly shows that he
    right: feels the celebration as pressure on his judgment
    wrong:
      has determined to expose the altered sentence: We never see what he writes.
      fears that their quarrel has been overheard: The quarrel is over; sound is coming in.
      takes the bells for a warning that fighting has resumed: Nothing suggests a new attack.
    hint: Consider what the bells mark and what he must decide.
    why: He shuts out the public’s joy while weighing a record that could undo it.
allow: [Jorun]
