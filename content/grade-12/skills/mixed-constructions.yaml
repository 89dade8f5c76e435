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
      By raising: That phrase cannot be a subject.
      In raising: That phrase cannot be a subject.
      When raising: The verb is left without a subject.
    hints:
      - Find the subject of “protected.”
      - It must act as a noun.
    why: The gerund phrase serves as subject.
  - id: a2
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: In formal terms, perjury is ___ under oath.
    right: the act of lying
    wrong:
      when one lies: Perjury is not a time.
      where one lies: Perjury is not a place.
      if one lies: It is not a condition.
    hints:
      - “Is” equates two things.
      - Match a noun with a noun.
    why: An offense is an act.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: The purpose of the audit ___ waste.
    right: is to identify
    wrong:
      hopes to identify: A purpose cannot hope.
      tries identifying: A purpose cannot try.
      is identified: This leaves “waste” stranded.
    hint: What can a purpose do?
    why: A purpose is to do something.
  - id: e2
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: Her method is as reliable ___ the standard one.
    right: as, if not more reliable than,
    wrong:
      if not more reliable than,: The first comparison is unfinished.
      as, if not more reliable,: The second is unfinished.
      than, if not more reliable as,: The linking words are swapped.
    hint: Test each comparison alone.
    why: Both “as reliable as” and “more reliable than” are complete.
  - id: e3
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: The salaries of nurses have risen faster than ___.
    right: those of teachers
    wrong:
      that of teachers: “Salaries” is plural.
      the teaching profession: This compares pay with a profession.
      teaching: This compares pay with work.
    hint: Compare like with like.
    why: “Those” stands for “salaries.”
  - id: e4
    type: markdown_clickable_text
    ask: Choose the sentence with faulty predication.
    pick: "{The museum reopened in June.} {*The price of admission is too expensive to buy.} {Attendance has accordingly fallen.} {The trustees are considering a discount.}"
    wrong:
      The museum: A museum can reopen.
      Attendance: Attendance can fall.
      The trustees: Trustees can consider.
    hint: Pair each simple subject with its predicate.
    why: One buys admission, not a price.
  - id: e5
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: She has long been fascinated ___ tidal power.
    right: by and committed to
    wrong:
      and committed to: “Fascinated to” results.
      by and committed: “Committed” needs its own preposition.
      to and committed by: The prepositions are reversed.
    hint: Each participle needs a partner.
    why: One is fascinated by and committed to something.
  - id: e6
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: Although the vaccine was cheap, ___ required refrigeration.
    right: it
    wrong:
      but it: The contrast is marked twice.
      yet which: There is no main clause.
      and it: The main clause is lost.
    hint: One clause must be independent.
    why: “Although” already makes the connection.
  - id: e7
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: Jupiter is more massive than ___ in the solar system.
    right: any other planet
    wrong:
      any planet: Jupiter is itself a planet.
      that of any planet: “That” refers to nothing.
      every planet’s: This compares a planet with a possession.
    hint: Jupiter belongs to the group.
    why: “Other” excludes Jupiter from the comparison.
  - id: e8
    type: selection
    ask: Which sentence is soundly built?
    right: That the ledger is missing does not prove theft.
    wrong:
      Because the ledger is missing is why we suspect theft.: The frames collide.
      With the ledger missing does not prove theft.: There is no subject.
      The ledger is missing does not prove theft.: The clause needs a marker.
    hint: A clause needs the right opener to be a subject.
    why: A that-clause can be a subject.
  - id: e9
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: The law is one ___ few citizens are aware.
    right: of which
    wrong:
      which: “Aware” needs a preposition.
      to which: One is not aware to.
      in which: One is not aware in.
    hint: Restore the ordinary order.
    why: Citizens are aware of the law.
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
    why: A job is not a person, and a for-phrase cannot be put on a list.
  - id: e11
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: The more closely the contract is read, ___.
    right: the less it appears to promise
    wrong:
      it appears to promise less: The paired pattern is dropped.
      and the less it promises: “And” leaves it unfinished.
      the least it appears to promise: A comparative is needed.
    hint: The opening sets a two-part pattern.
    why: “The more” is answered by “the less.”
  - id: e12
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: It is not so much the cost that worries us ___ the delay.
    right: as
    wrong:
      but also: That pairs with “not only.”
      than: No comparative precedes it.
      rather: It cannot complete this frame.
    hint: Look back at “so much.”
    why: The frame is “not so much X as Y.”
  - id: e13
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: The increase in applications ___ since the fee was dropped; we now get twice as many.
    right: has been dramatic
    wrong:
      have doubled: The subject is singular.
      has doubled in number: The applications doubled, not the increase.
      are twice as many: An increase is not many.
    hint: What exactly is the subject?
    why: An increase can be dramatic.
  - id: e14
    type: dynamic_selection
    ask: Which choice makes the sentence logical and grammatical?
    text: She is a scholar to whom the field owes much and ___.
    right: from whom it still has much to learn
    wrong:
      still has much to learn from her: “Her” breaks the relative frame.
      whom it still has much to learn: A preposition is missing.
      to whom it has much to learn from: The prepositions collide.
    hint: The second clause needs its own link.
    why: The field owes much to her and learns from her.
