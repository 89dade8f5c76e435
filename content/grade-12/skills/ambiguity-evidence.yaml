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
    right: Whether the sample was kept clean
    wrong:
      Whether the sampled paint is original: He admits that she sampled the original layer.
      Whether the instrument was accurate: Nobody questions the instrument.
      Whether the samples were mixed up: Only one sample was taken.
    hints:
      - Find the narrator’s objection to the report.
      - What would a second sample settle?
    why: A modern speck might have strayed in from her bench, and he refuses a second sample.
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
    ask: Which does the poem present as known rather than conjectured about the absent person?
    right: An age at parting
    wrong:
      A change of job: No job is mentioned.
      A move to the coast: “Due west” gives a heading, not a known destination.
      A recent marriage: No marriage is mentioned.
    hint: Separate what the speaker saw from what is projected.
    why: The person stood in the kitchen at “twenty-three,” which the speaker witnessed.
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
    right: It may be meant for him or for Nadia.
    wrong:
      It may be recent or years old.: He sent for it that week.
      He may have requested it or been sent it.: We are told that he sent for it.
      He may be using it only as scrap paper.: A circled listing shows that he has read it with a purpose.
    hint: Who has been thinking of the coast?
    why: He has circled a listing, but Nadia too has talked of moving to the sea.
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
    ask: Emil’s answer to Nadia’s offer most strongly suggests that he
    right: dreads losing his chance to leave
    wrong:
      resents being given what he earned: He makes no claim to have earned it.
      will not overrule their father: His answer does not appeal to their father’s wishes.
      doubts that she means it: His haste shows that he takes the offer seriously.
    hint: What would the gift commit him to?
    why: He refuses quickly because the gift means “another twenty-six winters.”
  - id: e8
    passage: g12-interpreter
    type: selection
    ask: Sabeth’s reason for not asking the general what he meant implies that he
    right: would have told a polite lie
    wrong:
      might not yet have decided: She supposes that he did mean one or the other.
      would have taken offense: She expects courtesy rather than anger.
      had to look fierce before his officers: She does not mention his officers.
    hint: How does she think he would have answered?
    why: He would have chosen “the gracious one, whichever he meant.”
  - id: e9
    passage: g12-temperament
    type: selection
    ask: Which inference about the mother’s youth is best supported?
    right: She gave up school to earn wages.
    wrong:
      She stayed home to nurse a parent.: No sick parent is mentioned.
      She was made to abandon music.: The singing is her brothers’, and no music of hers is mentioned.
      She was pressed to marry early.: The poem does not say when she married.
    hint: How was the boys’ education paid for?
    why: “Shut out of school,” she paid for her brothers’ college “at the mill.”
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
    why: Asked who will make her answer for it, she fumbles and blames the catch.
  - id: e11
    passage: g12-curator
    type: selection
    ask: How do the trustees learn of the report, so far as a reader can tell?
    right: An insurer probably asked to see it.
    wrong:
      A secretary probably passed it on.: No secretary appears in the account.
      The laboratory’s bill probably alerted them.: No bill is mentioned.
      The narrator probably let it slip.: Nothing suggests that he spoke of the report.
    hint: What happens just before the drawer is opened?
    why: The insurers request all technical papers, and “by Friday” the drawer is open.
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
      Emil refuses the orchard, and he will move to the coast.: The listing may be meant for Nadia.
      Emil goes on pruning, and he does so out of devotion.: It might equally be reproach.
    hint: Check both halves of each claim for a “perhaps” or a “might” in the story.
    why: She takes the saw and feels its weight, but the agreement is neither signed nor torn up.
  - id: e14
    passage: g12-interpreter
    type: selection
    ask: Jorun’s handling of the window most plausibly shows that he
    right: is afraid of being observed
    wrong:
      wants to think without public pressure: No crowd or celebration presses on him.
      wishes to hear what is at stake: He makes no effort to listen.
      is still watching for an attack: He blocks the view instead of looking out.
    hint: What does he do just before getting up?
    why: When a sentry passes, he covers the page and curtains the window.
allow: [ Jorun ]
