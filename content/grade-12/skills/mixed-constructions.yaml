id: g12-mixed-constructions
name: Repair mixed constructions
strand: language
chapter: Mastering the Sentence
order: 3
standards:
  - L.11-12.1
demo:
  - tell: A mixed construction starts on one plan and finishes on another.
    show: "Faulty: By raising fares angered riders."
  - tell: Find the subject and ask whether it can do or be what the predicate says.
    show: "Repaired: Raising fares angered riders."
  - tell: Complete each half of a comparison or pair.
    show: as old **as**, if not older than, the church
    reveal:
      How do you test it?: Delete the interruption and read what remains.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: ___ the tariff protected mills but hurt farmers.
    right: Raising
    wrong:
      By raising: “By raising the tariff” is a prepositional phrase, which cannot be the subject here.
      In raising: “In raising the tariff” tells how or when, but names nothing that protected the mills.
      When raising: “When” makes the opening a modifier, so “protected” has no subject.
    hints:
      - Find the subject of “protected.”
      - It must act as a noun.
    why: “Raising the tariff” acts as a noun, so it can be the subject of “protected” and “hurt.”
  - id: a2
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: In formal terms, perjury is ___ under oath.
    right: the act of lying
    wrong:
      when one lies: “Is when” defines perjury as a time, but it is an offense.
      where one lies: “Is where” defines perjury as a place.
      if one lies: “If” introduces a condition instead of saying what perjury is.
    hints:
      - “Is” equates two things.
      - Ask what kind of thing perjury is, and what kind of thing each choice names.
    why: A formal definition matches a noun with a noun, so perjury is “the act of lying” under oath.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: The purpose of the audit ___ waste.
    right: is to identify
    wrong:
      hopes to identify: People can hope, but a purpose cannot.
      tries identifying: The subject is “purpose,” and a purpose cannot try anything.
      is identified: This says that the purpose is identified, which leaves “waste” with no role.
    hint: Drop “of the audit,” and read each choice directly after “The purpose.”
    why: “The purpose is to identify waste” says what the purpose is. A purpose cannot perform actions itself.
  - id: e2
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: Her method is as reliable ___ the standard one.
    right: as, if not more reliable than,
    wrong:
      if not more reliable than,: Without the interruption, this reads “as reliable the standard one.”
      as, if not more reliable,: The second comparison becomes “more reliable the standard one.”
      than, if not more reliable as,: This produces “as reliable than” and “more reliable as.”
    hint: Read each of the two comparisons alone, all the way to “the standard one.”
    why: 'Each comparison needs its own linking word: “as reliable as” and “more reliable than.”'
  - id: e3
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: The salaries of nurses have risen faster than ___.
    right: those of teachers
    wrong:
      that of teachers: “That” is singular, but it must stand for the plural “salaries.”
      the teaching profession: This compares pay with a profession.
      teaching: This compares pay with work.
    hint: Name exactly what has risen. The other side of the comparison must be the same kind of thing.
    why: “Those of teachers” means the salaries of teachers, so salaries are compared with salaries.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the sentence with faulty predication.
    pick: "{The museum reopened in June.} {*The price of admission is too expensive to buy.} {Attendance has accordingly fallen.} {The trustees are considering a discount.}"
    wrong:
      The museum: A museum can reopen, so the subject suits its verb.
      Attendance: Attendance is a number, and a number can fall.
      The trustees: Trustees are people, who can consider a discount.
    hint: Faulty predication says something that cannot be true of the subject. Pair each simple subject with what is said about it.
    why: The second sentence says that a price is too expensive to buy. One buys admission, and a price is high or low.
  - id: e5
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: She has long been fascinated ___ tidal power.
    right: by and committed to
    wrong:
      and committed to: This makes both words share “to,” which produces “fascinated to tidal power.”
      by and committed: This produces “committed tidal power,” with no preposition.
      to and committed by: This produces “fascinated to” and “committed by,” with the prepositions swapped.
    hint: Read “fascinated” and “committed” separately with “tidal power.”
    why: One is fascinated by something and committed to it. Since the prepositions differ, both must appear.
  - id: e6
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: Although the vaccine was cheap, ___ required refrigeration.
    right: it
    wrong:
      but it: “Although” already marks the contrast, so “but” marks it twice.
      yet which: “Which” begins another dependent clause, leaving no main clause.
      and it: “And” joins equal parts, but the “Although” clause is dependent.
    hint: The “Although” clause cannot stand alone. Check whether the rest can, with each choice.
    why: “Although” already connects the ideas, so the main clause is simply “it required refrigeration.”
  - id: e7
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: Jupiter is more massive than ___ in the solar system.
    right: any other planet
    wrong:
      any planet: “Any planet” includes Jupiter, which cannot be more massive than itself.
      that of any planet: “That” has no earlier noun, such as “mass,” to stand for.
      every planet’s: This compares Jupiter with something unnamed that belongs to each planet.
    hint: Remember that Jupiter is itself in the solar system. What exactly is it being compared with?
    why: “Any other planet” leaves Jupiter out of the group, so it is not compared with itself.
  - id: e8
    type: selection
    ask: Which sentence is soundly built?
    right: That the ledger is missing does not prove theft.
    wrong:
      Because the ledger is missing is why we suspect theft.: “Because” sets up a main clause that never comes, and “is why” repeats the idea of cause.
      With the ledger missing does not prove theft.: A phrase beginning with “With” cannot be the subject of “does not prove.”
      The ledger is missing does not prove theft.: A complete sentence cannot serve as a subject with no word to introduce it.
    hint: Find the main verb in each choice, and ask whether the words before it can act as a noun.
    why: “That the ledger is missing” is a noun clause, so it can be the subject of “does not prove.”
  - id: e9
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: The law is one ___ few citizens are aware.
    right: of which
    wrong:
      which: This produces “citizens are aware the law,” with no preposition.
      to which: This produces “aware to the law,” which is not idiomatic.
      in which: This produces “aware in the law,” which is not idiomatic.
    hint: Restore the ordinary order, beginning “Few citizens are aware,” and finish the sentence.
    why: 'Citizens are aware of a law, so the clause must keep that preposition: “of which few citizens are aware.”'
  - id: e10
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Sound:
        - Her first job was teaching Latin.
        - For those who wait, there is a list.
      Mixed:
        - Her first job was a Latin teacher.
        - For those who wait are put on a list.
    hint: Check that the subject exists and suits the predicate.
    why: A job can be teaching but cannot be a teacher, who is a person. “For those who wait” can introduce a clause, but it cannot be the subject of “are put.”
  - id: e11
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: The more closely the contract is read, ___.
    right: the less it appears to promise
    wrong:
      it appears to promise less: This abandons the paired pattern that “The more” begins.
      and the less it promises: “And” adds a second opening, so the sentence never reaches its result.
      the least it appears to promise: “Least” is a superlative, but “more” must be matched by a comparative.
    hint: Think of the pattern in “The bigger they are, the harder they fall.”
    why: In this pattern, each half opens with “the” and a comparative, so “the more” is answered by “the less.”
  - id: e12
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: It is not so much the cost that worries us ___ the delay.
    right: as
    wrong:
      but also: “But also” completes “not only,” which is not in this sentence.
      than: “Than” needs a comparative such as “more,” and “so much” is not one.
      rather: “Rather” alone cannot complete a comparison begun by “so much.”
    hint: Shorten the sentence to “not so much the cost … the delay,” and try each word.
    why: The fixed pattern is “not so much X as Y,” so the delay is introduced by “as.”
  - id: e13
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: The increase in applications ___ since the fee was dropped; we now get twice as many.
    right: has been dramatic
    wrong:
      have doubled: “Have” is plural, but the subject is the singular “increase.”
      has doubled in number: It is the applications that doubled, not the increase.
      are twice as many: “Are” and “many” suit applications, but the subject is “increase.”
    hint: Drop “in applications,” and read each choice directly after “The increase.”
    why: “Has been dramatic” agrees with “increase” and says something that can be true of an increase.
  - id: e14
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: She is a scholar to whom the field owes much and ___.
    right: from whom it still has much to learn
    wrong:
      still has much to learn from her: The clause is still tied to “to whom,” and “her” names the scholar a second time.
      whom it still has much to learn: This produces “much to learn her,” with no preposition.
      to whom it has much to learn from: “To” belongs with “owes,” so this gives “learn” two prepositions.
    hint: Turn each half into a plain sentence about “her,” and note the preposition that each needs.
    why: The field owes much to her and learns from her, so the second clause needs its own link, “from whom.”
