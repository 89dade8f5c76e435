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
      scientists later extract the bubbles.: This says that the scientists are trapped in the snow.
      the bubbles’ contents, sealed for millennia.: This has no main verb, so it leaves a fragment.
      it is possible to recover the bubbles.: The subject “it” names nothing that could be trapped, so the opening phrase dangles.
    hints:
      - What is trapped?
      - That noun must be the subject.
    why: An opening phrase describes the subject that follows. The bubbles are what is trapped, and “remain” completes the sentence.
  - id: a2
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The guild claimed to protect buyers from shoddy cloth. Its inspectors, ___, seldom examined any; they spent their days pursuing unlicensed weavers.
    right: however
    wrong:
      therefore: Ignoring the cloth is not a result of promising to protect buyers.
      likewise: “Likewise” signals a similarity, but the inspectors do not act as the guild claims.
      for example: Seldom examining cloth is no example of protecting buyers.
    hints:
      - Compare what the guild claimed with what its inspectors did.
      - Decide whether the second sentence supports the first or works against it.
    why: “However” marks a contrast, and the inspectors’ conduct contradicts the guild’s claim.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: Early clocks were poor timekeepers. Many had no minute ___ precision would have been a pretense.
    right: hand; such
    wrong:
      hand, such: A comma alone cannot join two independent clauses.
      hand such: With no mark between them, two complete sentences run together.
      hand, and, such: A comma after “and” cuts the conjunction off from its clause.
    hint: Find each subject and verb in the second sentence. Could each part stand alone?
    why: “Many had no minute hand” and “such precision would have been a pretense” are independent clauses, so a semicolon joins them.
  - id: e2
    type: markdown_clickable_text
    ask: Choose the sentence with an error.
    pick: "{Lichens, which pair a fungus with an alga, colonize bare rock.} {*The acids that each of them secretes slowly dissolves the surface.} {Soil accumulates in the resulting pits.} {Only then can mosses take hold.}"
    wrong:
      Lichens: “Lichens” agrees with “colonize,” and the which-clause has both of its commas.
      Soil: The singular “soil” agrees with “accumulates.”
      Only then: An opening “Only then” properly puts “can” before the subject.
    hint: Match every verb to its subject.
    why: The subject of the second sentence is the plural “acids,” so its verb should be “dissolve.” “Each” is the subject only of “secretes.”
  - id: e3
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The composer rarely finished on time. She was not idle; ___, she revised so compulsively that copyists hid her scores.
    right: on the contrary
    wrong:
      nevertheless: “Nevertheless” would set the revising against “not idle,” but it supports that statement.
      in addition: The revising is not a further point. It replaces the idea that she was idle.
      by comparison: She is not being compared with anyone or anything.
    hint: One explanation has just been denied. Ask how the next clause relates to that explanation.
    why: '“On the contrary” follows a denial and introduces the opposite: far from being idle, she worked too much.'
  - id: e4
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The census asked about occupation for the first time. Its results, ___ a nation less agricultural than anyone had supposed.
    right: published a year later, revealed
    wrong:
      published a year later, revealing: Neither “published” nor “revealing” is a main verb here, so this leaves a fragment.
      were published a year later, revealed: This gives “results” two main verbs with no conjunction between them.
      published a year later revealed: The comma after “results” opens an aside that is never closed.
    hint: Find the main verb for “Its results,” and check that the aside has a comma at each end.
    why: “Published a year later” is an aside enclosed in commas, and “revealed” is the main verb.
  - id: e5
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: By the time the inspectors arrived in 1911, the owners ___ the records. Nothing remained to examine.
    right: had burned
    wrong:
      have burned: “Have burned” looks back from the present, but the passage is set in 1911.
      will have burned: “Will have burned” looks ahead to a future time.
      would burn: “Would burn” puts the burning after the arrival, yet nothing remained by then.
    hint: Put the arrival and the burning in order, and ask which tense shows that order.
    why: The past perfect “had burned” marks an action finished before another past event, the inspectors’ arrival.
  - id: e6
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: "Seed banks face three tasks: collecting samples, keeping them cold and ___. The last is the most often neglected."
    right: testing whether they still sprout
    wrong:
      to test whether they still sprout: An infinitive does not match “collecting” and “keeping.”
      they must be tested for sprouting: This is a whole clause, while the other two tasks are phrases.
      whether they sprout is tested: This has its own subject and verb, unlike the first two items.
    hint: Look at the form of the first word in each of the other two tasks.
    why: Items in a series share a form, so “testing” follows “collecting” and “keeping.”
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence that should be deleted.
    pick: "{Standard time was a creation of the railroads.} {Local noons had made timetables bewildering.} {*Dining cars of the period were often luxurious.} {Shared zones let distant stations agree.}"
    wrong:
      Standard time: This states the paragraph’s topic, the origin of standard time.
      Local noons: This explains the problem that standard time solved.
      Shared zones: This explains how time zones solved the railroads’ problem.
    hint: State the paragraph’s point in a few words, and test each sentence against it.
    why: The paragraph explains why railroads created standard time, and dining cars have no bearing on that.
  - id: e8
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The translation is often faulted for its liberties. ___, it omits whole stanzas. Yet no other version conveys the poem’s speed.
    right: Admittedly
    wrong:
      Conversely: “Conversely” signals an opposite, but omitting stanzas is one of the liberties.
      Nevertheless: The omissions support the charge; they do not run against it.
      Meanwhile: “Meanwhile” relates events in time, and this is a step in an argument.
    hint: Look ahead to “Yet.” What does the writer do with the criticism before turning against it?
    why: “Admittedly” grants that the critics have a point, and “Yet” then introduces the writer’s defense.
  - id: e9
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: Octopuses solve mazes and open jars. Because most of an octopus’s neurons lie in ___ arms, the limbs act with some independence.
    right: its
    wrong:
      their: “Their” is plural, but the arms in this sentence belong to one octopus.
      it’s: “It’s” means “it is,” which makes no sense before “arms.”
      its’: No English pronoun is spelled “its’.”
    hint: Find the owner in this sentence.
    why: The arms belong to “an octopus,” which is singular. The possessive “its” has no apostrophe.
  - id: e10
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The two diaries describe the same voyage. The captain’s entries are far shorter than ___, who had little else to do.
    right: those of the passenger
    wrong:
      the passenger: This compares entries with a person.
      that of the passenger: “That” is singular, but it must stand for the plural “entries.”
      the passenger’s entries: This makes “who had little else to do” describe the entries.
    hint: 'Check two things: what the entries are compared with, and which noun “who” follows.'
    why: “Those of the passenger” compares entries with entries and puts a person directly before “who.”
  - id: e11
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: Prices were fixed by decree. Bakers, unable to charge more, shrank their loaves. The decree thus ___ the inflation that it was meant to end.
    right: merely disguised
    wrong:
      merely disguised and hid: “Disguised” and “hid” say the same thing twice.
      successfully halted: Smaller loaves at the same price mean that bread still cost more per ounce.
      merely disguising: “Disguising” cannot be a main verb, so this leaves a fragment.
    hint: Work out what happened to the price of an ounce of bread. Then check grammar and concision.
    why: The decree “merely disguised” inflation, because buyers paid the same price for less bread.
  - id: e12
    type: ordering
    ask: Order the paragraph.
    order:
      - For years, the painting was thought to be a copy.
      - A cleaning then exposed changes beneath its surface.
      - Such revisions are rare in copies, whose makers know the outcome.
      - The museum accordingly reclassified it as an original.
    hint: Ask what “then,” “such revisions” and “accordingly” each need to have come before.
    why: The old belief comes first, and the cleaning “then” exposes changes. “Such revisions” explains those changes, and “accordingly” introduces the result.
  - id: e13
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: The expedition carried three ___ a chronometer, which failed; a sextant, which sank; and a compass.
    right: "instruments:"
    wrong:
      instruments;: A semicolon here would need a full clause after it, but only a list follows.
      "instruments, being:": “Being” adds nothing and makes the lead-in incomplete.
      instruments: With no mark, “instruments” runs straight into the first item.
    hint: Check whether the words before the list could stand alone as a sentence.
    why: A colon introduces a list after a complete clause. The semicolons then separate items that contain commas.
  - id: e14
    type: dynamic_selection
    ask: Which choice best completes the text?
    text: Critics assumed that cheap prints would reduce the demand for originals. Museum attendance rose instead. Far from ___ the appetite, reproductions seem to have whetted it.
    right: sating
    wrong:
      sharpening: To sharpen an appetite is to whet it, so “Far from” would have no contrast.
      provoking: Provoking an appetite increases it, which is just what the prints did.
      having sate: “Having” needs a past participle after it, not a base form.
    hint: To whet an appetite is to increase it. “Far from” calls for what the critics expected instead.
    why: “Sating” means satisfying fully. Critics expected prints to satisfy the appetite, but they increased it.
allow: [unclosed, noons]
