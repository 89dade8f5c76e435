id: g11-founding-documents
name: Analyze the founding documents
strand: reading
chapter: Founding Voices
order: 6
standards:
  - RI.11-12.9
  - RI.11-12.4
demo:
  - tell: A founding document is an argument. Separate premise, evidence and conclusion.
    show: Taxes require consent. We gave none. This tax is void.
  - tell: Key words may carry older senses, so test them in context.
    show: The law shall be **suffered** to lapse.
    reveal:
      What does it mean?: Allowed; a law feels no pain.
  - tell: Then ask what the wording achieves. Arguing from consent makes even a tiny tax a wrong.
    show: Not “too high,” but “void.”
assisted:
  - id: a1
    passage: g11-declaration
    type: selection
    ask: The essay suggests that Jefferson leaves his principle unproved because proof would have
    right: repeated familiar books
    wrong:
      divided the delegates: The essay reports no quarrel over the principle.
      made it seem doubtful: The essay never says that proving a claim weakens it.
      delayed the charges: Haste is not the reason that the essay gives.
    hints:
      - Find the comparison to a geometer.
      - Ask what Jefferson’s readers already knew.
    why: His readers “had met the demonstration in Locke and a shelf of other authors,” so a proof would only have repeated familiar books.
  - id: a2
    passage: g11-declaration
    type: ordering
    ask: Order the Declaration’s reasoning.
    order:
      - Destructive governments may be replaced.
      - Slight causes, however, are not enough.
      - This king’s abuses form a pattern.
      - The tie must therefore be cut.
    hints:
      - 'Paragraph 1 gives the plan: principle, evidence, conclusion.'
      - Check paragraph 2 to see where Jefferson’s concession fits into that plan.
    why: The Declaration states the principle and concedes that slight causes are not enough. It then shows a pattern of abuses and concludes that the tie must be cut.
exercises:
  - id: e1
    passage: g11-declaration
    type: vocabulary_selection
    ask: As used in paragraph 4, “credit” means
    right: borrowed money
    wrong:
      public honor: The Americans are seeking the means to fight, not praise.
      belief in a claim: They do want to be believed, but this word sits in a list of supplies.
      official recognition: Recognition as a nation is the way to obtain the things listed, not one of them.
    hint: Look at the things listed beside the word, and at what the monarchs might do.
    why: “Credit” is listed with gunpowder and ships as something that monarchs might “invest,” so it means loans.
  - id: e2
    passage: g11-declaration
    type: selection
    ask: In the essay’s view, what does the Declaration gain by blaming the king?
    right: It gives popular anger a single target.
    wrong:
      It avoids admitting Parliament’s authority.: The essay does not discuss Parliament’s legal authority.
      It spares America’s friends in Parliament.: No friends in Parliament are mentioned.
      It ends hope of a royal rescue.: The essay describes no hope that the king would step in.
    hint: Consider how a king differs from a legislature.
    why: Indignation “scatters when it is aimed at a crowd” such as Parliament. A king has one face, so blaming him gives popular anger a single target.
  - id: e3
    passage: g11-federalists
    type: pairing
    ask: Match each writer to his position.
    pairs:
      Hamilton: Exceptions imply powers.
      Brutus: The list is already begun.
      Madison: Majorities ignore paper limits.
      Jefferson: Judges could enforce the text.
    hint: Hamilton is in paragraph 2, Brutus in paragraph 3, and Madison and Jefferson in paragraph 4. Sum up each in a sentence.
    why: Hamilton fears that exceptions imply powers, and Brutus replies that the Constitution has already begun a list. Madison doubts that paper can stop a majority, while Jefferson expects judges to enforce it.
  - id: e4
    passage: g11-federalists
    type: selection
    ask: The essay extends Madison’s parchment image to suggest that written rights can be
    right: torn up in an emergency
    wrong:
      reworded by clever interpreters: The image involves no change of wording.
      stored away and forgotten: The parchment is in use, not in storage.
      mistaken for real protection: The image concerns how the barrier fails, and it does protect in fair weather.
    hint: Find the parchment in paragraph 4, and ask when and how it fails.
    why: Parchment holds in fair weather, but the first invasion or riot “puts a fist through it.” Written rights can be torn up in an emergency.
  - id: e5
    passage: g11-inaugural
    type: selection
    ask: Besides spreading the guilt, calling the offense “American” allows Lincoln, in the essay’s view, to
    right: deny that the South ever left
    wrong:
      include himself among the accused: The essay does not discuss Lincoln’s personal guilt.
      make the remedy a national duty: The essay does not tie the word to any remedy.
      trace the wrong to the founding: The essay does not connect the word with the founders.
    hint: In paragraph 3, find the sentence that says what the word “also” does.
    why: The word “cancels secession” by treating the rebels as countrymen all along.
  - id: e6
    passage: g11-inaugural
    type: vocabulary_selection
    ask: As used in paragraph 3, “sections” means
    right: regions of a country
    wrong:
      parts of a speech: A punishment cannot be visited upon part of a speech.
      clauses of a law: No legal text is being discussed in this sentence.
      classes of a society: Mills and plantations stand here for places, not for rich and poor.
    hint: Ask who might be punished, and look back for the two things that “both” refers to.
    why: “Both sections” are the North and the South, which share the guilt and the punishment.
  - id: e7
    passage: g11-declaration
    type: selection
    ask: The essay treats Jefferson’s concession as aimed chiefly at
    right: Britons who alleged rashness
    wrong:
      colonists who dreaded disorder: The essay does not mention fearful colonists.
      rulers who feared imitators: Monarchs appear later, and only as possible investors.
      successors who might rebel: Later generations are linked to the premise, not the concession.
    hint: Find the concession in paragraph 2, and ask whose accusation it answers.
    why: The concession “answers London’s charge that the colonists were hotheads,” so it is aimed at Britons who called them rash.
  - id: e8
    passage: g11-inaugural
    type: selection
    ask: In the essay’s reading, Lincoln’s sentence about the outbreak makes the war resemble
    right: a visitor whom everyone expected
    wrong:
      a storm that no one could control: The war arrives on foot, like a person, not like weather.
      a sentence passed by a court: Punishment belongs to a later part of the speech.
      an illness long carried unseen: The war seems to come from outside, not from within.
    hint: Reread the comparison that ends paragraph 2.
    why: The war walks up to a door where both sides have been “listening for its knock,” like a visitor whom everyone expected.
  - id: e9
    passage: g11-federalists
    type: text_drag_and_sort
    ask: Sort Madison’s reasons.
    groups:
      Political tactics:
        - Keeping a campaign pledge
        - Preventing another convention
      Political theory:
        - Shaping public conviction
        - Dividing power among rivals
    hint: Ask whether each reason answers a pressure of the moment or is a belief about how governments work.
    why: Keeping a pledge and preventing a convention were tactics for that moment. Shaping public conviction and dividing power are theories about how rights stay safe in any age.
  - id: e10
    passage: g11-federalists
    type: selection
    ask: Which remark follows the same reasoning as the reply that ends paragraph 4?
    right: A lock can be picked, but it is still some help.
    wrong:
      A lock is needless where there is no door.: This resembles Hamilton’s claim that a bill of rights was unnecessary.
      A lock on one door hints that the rest are open.: This resembles the fear that unlisted rights would be lost.
      A lock, used daily, teaches a household to take care.: This resembles the hope that Madison came to later.
    hint: Put the image of the brace into plain words.
    why: Jefferson answers that “a brace which sometimes fails may still keep a building up.” A safeguard need not be perfect to be useful.
  - id: e11
    passage: g11-douglass
    type: selection
    ask: According to the essay, Douglass’s reading of the Constitution had the strategic value of
    right: keeping the ballot as a weapon
    wrong:
      denying slaveholders the founders’ prestige: The essay does not describe a contest for the founders’ prestige.
      answering the charge of disloyalty: No charge of disloyalty is reported.
      attracting allies who loved the Union: The essay mentions no new allies.
    hint: Contrast his position with Garrison’s conduct.
    why: Garrison refused to vote, but Douglass’s reading left the ballot and the courts available.
  - id: e12
    passage: g11-inaugural
    type: selection
    ask: According to the essay, Lincoln’s severity leads to charity because people who share a guilt
    right: need mercy for themselves
    wrong:
      have no standing to take revenge: The essay’s reasoning does not turn on a right to revenge.
      can understand an enemy’s failings: The essay does not argue from understanding the enemy.
      have already suffered enough: Lincoln supposes that the suffering could justly continue.
    hint: Find the contrast between the innocent and the guilty.
    why: The guilty “must offer the pardon that they hope to receive.”
  - id: e13
    passage:
      - g11-declaration
      - g11-seneca
    type: selection
    ask: The essay says that the Declaration’s grievances faded while its premise lived on. How does the speech bear on that claim?
    right: It supports it, since she invokes the claim of equality.
    wrong:
      It supports it, since she invokes the right to replace a government.: She asks for a vote in the government and never speaks of replacing it.
      It qualifies it, since she revives the complaint about taxes.: She speaks of her wages, but never of being taxed.
      It qualifies it, since she revives the complaint about juries.: She does not mention trials or juries.
    hint: Find the one place where the speaker echoes the Declaration. What does she borrow?
    why: Men declare it “self-evident” that nobody was created for a lower station. She turns that premise against them, as the essay says that the excluded were quick to do.
  - id: e14
    passage: g11-federalists
    parts:
      - type: selection
        ask: The “warning against itself” cautions readers not to
        right: treat the list as complete
        wrong:
          trust judges with the list: The Ninth Amendment, as the essay describes it, says nothing about judges.
          add new rights to the list: The amendment leaves room for other rights instead of shutting them out.
          apply the list to states: The essay never discusses applying the list to the states.
      - type: selection
        ask: Whose concern does that warning preserve?
        right: The Federalists’
        wrong:
          Jefferson’s: Jefferson urged a written guarantee and saw no danger in a list.
          Brutus’s: Brutus attacked the theory that a list of rights was dangerous.
          Virginia voters’: The voters wanted the amendments, and the essay reports no worry of theirs about a list.
    hint: Reread what the Ninth Amendment provides, and then look in paragraph 2 for the worry that it answers.
    why: The Ninth Amendment warns readers not to treat the list of rights as complete. That preserves the Federalists’ fear that omitted rights would be presumed surrendered.
