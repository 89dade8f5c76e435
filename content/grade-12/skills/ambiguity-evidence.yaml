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
    ask: Emil’s reply in the truck, “That’s the same will either way,” implies that
    right: the terms cannot show which child was being thought of
    wrong:
      the money and the land come to about the same value: They are discussing motives, not amounts.
      their father meant to control them even after death: Emil draws no conclusion about what their father meant.
      a trade between the heirs would leave neither happier: No trade has been proposed at this point.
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
      Whether the pigment was available in the painter’s day: The report says that it was first made a century after his death.
      Whether the signature was added later: No signature is mentioned or tested.
      Whether the sample came from this picture: No one disputes that it came from the sleeve.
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
    right: The other person left off in anger.
    wrong:
      The other person has kept a dog.: The dog belongs to what the speaker imagines “by now.”
      The other person lives near the sea.: The sea belongs to the comparison.
      The other person asked for a call.: The cousin wrote the number down; no request is reported.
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
    right: It may record a current plan or an old wish.
    wrong:
      It may have been meant for him or for Nadia.: Nothing suggests that he is carrying it for her.
      It may have come from his father or the developer.: The story raises no question about who supplied it.
      It may have been studied closely or never opened.: It has been folded until the creases are white.
    hint: Notice what Nadia cannot see.
    why: Without a date, the worn brochure could be a live plan or an old regret.
  - id: e5
    passage: g12-errata
    type: selection
    ask: What does the poem leave undisclosed?
    right: The words of the dedication
    wrong:
      The source of the errors: The speaker admits that the scrawl “is mine.”
      The reason for the silences: 'Line five gives it: pride.'
      The line that the speaker meant to strike: The last line identifies it.
    hint: Separate what is quoted from what is only named.
    why: The dedication stands, but its words are never given.
  - id: e6
    passage: g12-interpreter
    type: selection
    ask: Sabeth’s remark about fishing rights suggests that the general
    right: may have chosen to let her version pass
    wrong:
      may be saving her error to use against her: She offers the remark in her own defense, not as a fear.
      may bargain over trifles to delay the peace: His corrections concern her wording; no stalling is suggested.
      may follow only the technical parts of the talks: He studied for three years in the minister’s capital.
    hint: Why would it matter that he corrects her at other times?
    why: He can catch her errors, so his silence may be consent.
  - id: e7
    passage: g12-orchard
    type: selection
    ask: “Then I’d have to thank you” most strongly suggests that Emil
    right: resents receiving as a favor what he earned
    wrong:
      is too moved by the offer to answer it plainly: His reply is a dry objection, not a loss for words.
      suspects that the offer conceals a bargain with the buyer: He is never shown to know of the developer.
      would rather keep the blame on himself than on his father: He accepts no blame for anything.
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
      She gave up music to support her children.: It was the boys who sang; no musical career is mentioned.
      She was harder on her eldest than on the rest.: She cuts the cake into exactly equal shares.
      She has made her peace with her own parents.: The poem reports no reconciliation.
    hint: Read the fourth stanza beside the second.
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
    right: The narrator never says.
    wrong:
      The conservator appeals to them.: She argues against storing the picture, but we are not told that she sent the report.
      The narrator lets it slip to the chairman.: He reports no remark of his own to the chairman.
      The locked drawer is opened in his absence.: It is the sample that is taken in his absence.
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
    right: wants to think without the pressure of public joy
    wrong:
      has resolved to keep the secret inside the room: He is still reading, and has signed nothing.
      has resolved to put truth ahead of the peace: He is still reading, and has altered nothing.
      is ashamed of the credit he is about to receive: No one gives the apprentice any credit.
    hint: Consider what the bells mark and what he must decide.
    why: He shuts out the public’s joy while weighing a record that could undo it.
allow: [Jorun]
