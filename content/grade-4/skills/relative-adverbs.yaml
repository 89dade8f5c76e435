id: g4-relative-adverbs
name: Use where, when and why
strand: language
chapter: Sentence Builders
order: 5
standards: [L.4.1.a]
demo:
  - tell: A **relative adverb** starts a group of words about a place, a time or a reason. Use **where** for a place.
    show: This is the beach **where** I found a shark tooth.
  - tell: Use **when** for a time and **why** for a reason.
    show: |
      It was the summer **when** I turned eight.
      That is the reason **why** I love sharks.
  - tell: To choose, look at the noun just before the blank.
    show: Here is the drawer ___ I keep it.
    reveal:
      Which word fits?: A drawer is a place, so use **where**.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which word completes the sentence?
    text: We drove past the hospital ___ I was born.
    right: where
    wrong:
      why: A hospital is not a reason.
      which: That would need “in” before it.
    hints:
      - Find the noun before the blank.
      - Is a hospital a place, a time or a reason?
    why: A hospital is a place, so use **where**.
  - id: a2
    type: clickable_text
    ask: Choose the relative adverb.
    pick: I remember the night {*when} our kittens arrived.
    hints:
      - Some words tell which night.
      - Choose the first word of that group.
    why: “When” starts the words that tell about the night.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the word that completes the sentence.
    fill: Tell me the reason {*why|where|which} you are laughing.
    wrong:
      where: A reason is not a place.
      which: “You are laughing” has no gap for “which” to fill.
    hint: Look at the noun before the blank.
    why: “Why” goes with “reason.”
  - id: e2
    type: dynamic_selection
    ask: Which word completes the sentence?
    text: April is the month ___ our tulips bloom.
    right: when
    wrong:
      why: A month is not a reason.
      who: A month is not a person.
    hint: What kind of noun is “month”?
    why: A month is a time, so use **when**.
  - id: e3
    type: clickable_text
    ask: Choose the relative adverb.
    pick: Yesterday we finally found the log {*where} the fox sleeps.
    wrong:
      finally: It is an adverb, but it starts no group of words.
    hint: Which words tell more about the log?
    why: “Where the fox sleeps” tells which log.
  - id: e4
    type: multi_media_drag_drop
    ask: Which word would follow each noun?
    groups:
      where: [<castle> the castle, <desert-island> the island, <stadium> the stadium]
      when: [<sunrise> the morning, <snowflake> the winter]
    hint: Separate places from times.
    why: Places take “where,” and times take “when.”
  - id: e5
    type: pairing
    ask: Match the sentence parts.
    pairs:
      Noon is the hour: when shadows are shortest.
      A hive is the place: where bees store honey.
      A cold is the reason: why I stayed home.
    hint: Use the last noun in each beginning.
    why: “Hour” takes when, “place” takes where, and “reason” takes why.
  - id: e6
    type: unscramble_drag_drop
    ask: Build a sentence.
    tiles: This is / the shop / where / my aunt / fixes clocks.
    hint: The relative adverb follows the place.
    why: “Where my aunt fixes clocks” tells about the shop.
  - id: e7
    type: clickable_text
    ask: Choose the noun that “where” tells about.
    pick: '{Felix} showed his {cousin} the {*pond} where {turtles} nest.'
    wrong:
      Felix: He is a person.
      cousin: A cousin is not a place.
      turtles: They do the nesting.
    hint: “Where” tells about a place.
    why: The turtles nest at the pond.
  - id: e8
    type: text_drag_drop
    ask: Put a word in each gap.
    fill: Saturday is the day {*when} we visit the stable {*where} Kira rides.
    wrong:
      why: Neither noun is a reason.
    hint: Check the noun before each gap.
    why: A day is a time, and a stable is a place.
  - id: e9
    type: table_with_dropdown
    ask: Choose the word that tells about the bold noun.
    columns: [Sentence, Missing word]
    choices: [where, when, why]
    rows:
      I dread the **moment** ___ the alarm rings.: when
      There is no **reason** ___ we can’t share.: why
      Mark the **spot** ___ the ball landed.: where
    hint: Decide whether each noun is a place, time or reason.
    why: A moment takes when, a reason takes why, and a spot takes where.
  - id: e10
    type: fill_in_the_blank
    ask: Type one word that can replace “in which.”
    text: That is the garage in which the band practices.
    fill: That is the garage {=where} the band practices.
    hint: What kind of noun is “garage”?
    why: For a place, “where” means “in which.”
  - id: e11
    type: selection
    text: We camped in a valley. Elk graze there.
    ask: Which joins the sentences correctly?
    right: We camped in a valley where elk graze.
    wrong:
      We camped in a valley where elk graze there.: “There” is left over.
      We camped in a valley why elk graze.: A valley is not a reason.
    hint: The joining word should replace “there.”
    why: “Where” takes the place of “there.”
  - id: e12
    type: markdown_clickable_text
    ask: Choose the sentence with the wrong relative adverb.
    pick: '{Gran loves the village where she grew up.} {*She drew the well why she got water.} {She misses the evenings when everyone sang.}'
    wrong:
      Gran loves: A village is a place.
      She misses: Evenings are times.
    hint: Match each adverb to the noun before it.
    why: A well is a place, so it needs “where.”
  - id: e13
    type: multi_selection
    ask: Choose the three sentences with a relative adverb.
    right: [I know a field where clover grows., That was the year when we moved., He gave a reason why he left.]
    wrong:
      Where did you put the scissors?: This word asks a question.
      I know a girl who grows clover.: “Who” is a relative pronoun.
    hint: The word must follow a place, time or reason.
    why: “Field where,” “year when” and “reason why” each begin a description.
  - id: e14
    type: fill_in_the_blank
    ask: Choose the words that complete the sentence.
    fill: The park {*that|when} has a fountain is not the park {*where|which} we ate our lunch.
    wrong:
      when: A park is not a time.
      which: We ate lunch in the park, so the word must mean “in which.”
    hint: Try “in which” in each blank.
    why: The first park is the subject of “has,” so use **that**. We ate in the second, so use **where**.
allow: [Kira]
