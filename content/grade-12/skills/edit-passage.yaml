id: g12-edit-passage
name: Edit a full passage at exam level
strand: language
chapter: Writing for College
order: 27
standards:
  - L.11-12.1
  - L.11-12.2
  - L.11-12.3
demo:
  - tell: "Edit in passes: sentence boundaries, agreement, modifiers and logic."
    show: Buried for centuries, divers found the ship, its timbers was intact.
  - tell: Fix one fault at a time.
    show: Buried for centuries, the ship was found with its timbers intact.
  - tell: Choose transitions by reading both sides.
    show: The wood survived. ___, the iron had dissolved.
    reveal:
      Which relation?: Contrast.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: Ice cores preserve ancient air. Trapped as snow compacts, ___ Researchers can thus sample skies that no one breathed.
    right: the bubbles remain sealed for millennia.
    wrong:
      scientists later extract the bubbles.: Scientists are not trapped.
      the bubbles’ contents, sealed for millennia.: This is a fragment.
      it is possible to recover the bubbles.: The modifier dangles.
    hints:
      - What is trapped?
      - That noun must be the subject.
    why: The modifier describes the bubbles.
  - id: a2
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The guild claimed to protect buyers from shoddy cloth. Its inspectors, ___, seldom examined any; they spent their days pursuing unlicensed weavers.
    right: however
    wrong:
      therefore: This is no result.
      likewise: This is no parallel.
      for example: It does not illustrate the claim.
    hints:
      - Compare claim and conduct.
      - Do they match?
    why: The conduct contradicts the claim.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: Early clocks were poor timekeepers. Many had no minute ___ precision would have been a pretense.
    right: hand; such
    wrong:
      hand, such: This is a splice.
      hand such: The clauses are fused.
      hand, and, such: The second comma intrudes.
    hint: Count the clauses.
    why: A semicolon joins two independent clauses.
  - id: e2
    type: markdown_clickable_text
    ask: Choose the sentence with an error.
    pick: "{Lichens, which pair a fungus with an alga, colonize bare rock.} {*The acids that each of them secretes slowly dissolves the surface.} {Soil accumulates in the resulting pits.} {Only then can mosses take hold.}"
    wrong:
      Lichens: The supplement is properly closed.
      Soil: The verb agrees.
      Only then: The inversion is right.
    hint: Match every verb to its subject.
    why: “Acids” requires “dissolve.”
  - id: e3
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The composer rarely finished on time. She was not idle; ___, she revised so compulsively that copyists hid her scores.
    right: on the contrary
    wrong:
      nevertheless: The clause supports the denial.
      in addition: It replaces an idea.
      by comparison: Nothing is compared.
    hint: A false explanation gives way to its opposite.
    why: The phrase introduces the opposite of idleness.
  - id: e4
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The census asked about occupation for the first time. Its results, ___ a nation less agricultural than anyone had supposed.
    right: published a year later, revealed
    wrong:
      published a year later, revealing: No main verb remains.
      were published a year later, revealed: The verbs collide.
      published a year later revealed: The supplement is unclosed.
    hint: Find the main verb.
    why: A closed supplement precedes the finite verb.
  - id: e5
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: By the time the inspectors arrived in 1911, the owners ___ the records. Nothing remained to examine.
    right: had burned
    wrong:
      have burned: The frame is past.
      will have burned: That is future.
      would burn: That comes afterward.
    hint: Which came first?
    why: The past perfect marks the earlier act.
  - id: e6
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: "Seed banks face three tasks: collecting samples, keeping them cold and ___. The last is the most often neglected."
    right: testing whether they still sprout
    wrong:
      to test whether they still sprout: It breaks the series.
      they must be tested for sprouting: It is a clause.
      whether they sprout is tested: It is a clause.
    hint: Match the earlier forms.
    why: A third gerund completes the series.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence that should be deleted.
    pick: "{Standard time was a creation of the railroads.} {Local noons had made timetables bewildering.} {*Dining cars of the period were often luxurious.} {Shared zones let distant stations agree.}"
    wrong:
      Standard time: This is the topic.
      Local noons: This is the problem.
      Shared zones: This is the solution.
    hint: State the paragraph’s point.
    why: Dining cars have no bearing on timekeeping.
  - id: e8
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The translation is often faulted for its liberties. ___, it omits whole stanzas. Yet no other version conveys the poem’s speed.
    right: Admittedly
    wrong:
      Conversely: The sentence agrees with the first.
      Nevertheless: The omissions support the charge; they do not run against it.
      Meanwhile: Time is not at issue.
    hint: Look ahead to “Yet.”
    why: The writer concedes before rebutting.
  - id: e9
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: Octopuses solve mazes and open jars. Because most of an octopus’s neurons lie in ___ arms, the limbs act with some independence.
    right: its
    wrong:
      their: The owner is singular here.
      it’s: That means “it is.”
      its’: No such form exists.
    hint: Find the owner in this sentence.
    why: “An octopus’s” calls for “its.”
  - id: e10
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The two diaries describe the same voyage. The captain’s entries are far shorter than ___, who had little else to do.
    right: those of the passenger
    wrong:
      the passenger: This compares entries with a person.
      that of the passenger: “Entries” is plural.
      the passenger’s entries: “Who” would describe entries.
    hint: Check the comparison and “who.”
    why: It compares entries and gives “who” a person.
  - id: e11
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: Prices were fixed by decree. Bakers, unable to charge more, shrank their loaves. The decree thus ___ the inflation that it was meant to end.
    right: merely disguised
    wrong:
      merely disguised and hid: This is redundant.
      successfully halted: Bread still cost more per ounce.
      merely disguising: No finite verb remains.
    hint: What happened to the real price?
    why: Inflation continued in a hidden form.
  - id: e12
    type: ordering
    ask: Order the paragraph.
    order:
      - For years, the painting was thought to be a copy.
      - A cleaning then exposed changes beneath its surface.
      - Such revisions are rare in copies, whose makers know the outcome.
      - The museum accordingly reclassified it as an original.
    hint: Follow the backward references.
    why: Belief, discovery, reasoning and result follow in turn.
  - id: e13
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The expedition carried three ___ a chronometer, which failed; a sextant, which sank; and a compass.
    right: "instruments:"
    wrong:
      instruments;: A list is not a clause.
      "instruments, being:": The extra word intrudes.
      instruments: The list needs introducing.
    hint: A full clause introduces a list.
    why: A colon announces the items.
  - id: e14
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: Critics assumed that cheap prints would reduce the demand for originals. Museum attendance rose instead. Far from ___ the appetite, reproductions seem to have whetted it.
    right: sating
    wrong:
      sharpening: That equals “whetted.”
      provoking: That gives no contrast.
      having sate: The form is wrong.
    hint: You need the opposite of “whetted.”
    why: To sate an appetite is to satisfy it fully.
allow: [unclosed, noons]
