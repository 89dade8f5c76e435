language:
  - id: a-l1
    skill: g6-intensive-pronouns
    type: fill_in_the_blank
    ask: Choose the correct pronoun.
    fill: The players raised the money {*themselves|theirselves|ourselves|himself}.
    wrong:
      theirselves: This is not standard.
      ourselves: This needs “we.”
      himself: This is singular.
    why: '**Themselves** emphasizes the plural “players.”'
  - id: a-l2
    skill: g6-standard-usage
    type: fill_in_the_blank
    ask: Choose the standard form.
    fill: Someone had {*stolen|stole|stealed|stoled} the trophy.
    wrong:
      stole: This cannot follow “had.”
      stealed: The verb is irregular.
      stoled: This adds a needless ending.
    why: “Had” takes the participle **stolen**.
  - id: a-l3
    skill: g6-connotation
    type: vocabulary_selection
    ask: Which word is the most disapproving?
    right: cowardly
    wrong:
      cautious: This suggests good sense.
      careful: This is approving.
      watchful: This suggests alertness.
    why: '**Cowardly** treats avoiding danger as a fault.'
  - id: a-l4
    skill: g6-pronoun-case
    type: dynamic_selection
    ask: Which pronoun is correct in formal writing?
    text: The award went to Selma and ___.
    right: me
    wrong:
      I: “To” needs an object.
      myself: There is no “I” to reflect.
      mine: This shows ownership.
    why: '**Me** is an object of “to.”'
  - id: a-l5
    skill: g6-figures-of-speech
    type: selection
    ask: What does the sentence mean?
    text: The unfinished essay nagged Pia all weekend.
    right: She kept worrying about it.
    wrong:
      She worked on it nonstop.: Nagging is not working.
      Her parents asked about it.: The essay does the nagging.
      She read it aloud often.: No sound is meant.
    why: The personification shows that the essay stayed on her mind.
  - id: a-l6
    skill: g6-spelling
    type: selection
    ask: Which word is misspelled?
    right: percieve
    wrong:
      grief: This correctly has ie.
      sleigh: This correctly has ei.
      guidance: This correctly has -ance.
    why: 'After c, write ei: **perceive**.'
  - id: a-l7
    skill: g6-roots
    type: vocabulary_selection
    ask: Use the root to define “chronometer.”
    right: a precise clock
    wrong:
      a hearing aid: Hearing is “aud.”
      a writing tool: Writing is “scrib.”
      a powerful lens: Seeing is “vis.”
    why: “Chron” means time.
  - id: a-l8
    skill: g6-agreement
    type: fill_in_the_blank
    ask: Choose the verb that agrees.
    fill: The leader of the climbers {*has|have|are holding|were holding} the map.
    wrong:
      have: This matches “climbers.”
      are holding: This is plural.
      were holding: This is plural too.
    why: The singular “leader” takes **has**.
  - id: a-l9
    skill: g6-vague-pronouns
    type: selection
    ask: Which sentence has a vague pronoun?
    right: Eli told Marc that he had lost.
    wrong:
      Eli told Rose that he had beaten her.: Each personal pronoun fits one person.
      The boys told Rose that they lost.: “They” means the boys.
      Rose said that she had lost.: Only Rose is named.
    why: “He” could be Eli or Marc.
  - id: a-l10
    skill: g6-nonrestrictive-commas
    type: selection
    ask: Which sentence is punctuated correctly?
    right: Oslo, where I was born, is chilly.
    wrong:
      Oslo where I was born, is chilly.: The first comma is missing.
      Oslo, where I was born is chilly.: The second comma is missing.
      Oslo, where, I was born is chilly.: The second comma comes too soon.
    why: Two commas enclose the extra clause.
  - id: a-l11
    skill: g6-sentence-parts
    type: clickable_text
    ask: Choose the indirect object.
    pick: The ranger showed the {*tourists} a hidden waterfall.
    why: The waterfall was shown to the **tourists**.
  - id: a-l12
    skill: g6-context-clues
    type: vocabulary_selection
    ask: What does “lucid” mean?
    text: The first explanation baffled us, but the second was lucid.
    right: clear
    wrong:
      brief: A brief one could still baffle.
      false: Truth is not the contrast.
      amusing: Humor is not the contrast.
    why: The contrast with “baffled” shows that it means clear.
reading:
  - id: a-r1
    skill: g6-evidence
    passage: g6-piano
    type: selection
    ask: Why does Mr. Brandt turn each ear toward the strings?
    right: He is struggling to hear.
    wrong:
      He is showing Odalys how to listen.: He has not begun teaching her.
      He is searching for a loose part.: Nothing is loose.
      He is enjoying his finished work.: The notes are still wrong.
    why: He later admits that the top notes have been “leaving” him.
  - id: a-r2
    skill: g6-plot-character
    passage: g6-piano
    type: selection
    ask: Which event sets Odalys’s change in motion?
    right: Her battery dies.
    wrong:
      Her pay is doubled.: That comes after the change.
      She plays a note.: Mr. Brandt strikes the keys.
      She hears a secret.: She is already listening by then.
    why: Without her earphones, she finally listens.
  - id: a-r3
    skill: g6-central-idea
    passage: g6-terracotta
    type: selection
    ask: Which idea do the molds and drainpipes support?
    right: The army was produced efficiently.
    wrong:
      The army was copied from real men.: No models are mentioned.
      The army was protected from floods.: The pipes are only a comparison.
      The army was made by a few artists.: Whole workshops were involved.
    why: Both details show fast, standard methods of manufacture.
  - id: a-r4
    skill: g6-claims
    passage: g6-terracotta
    type: selection
    ask: Which claim has no support in the text?
    right: The tomb is supremely beautiful.
    wrong:
      The tomb may contain mercury.: Soil tests support this.
      The work was strictly checked.: The foremen’s names support this.
      Dry air harms the statues’ paint.: Diggers saw it happen.
    why: Nobody has seen inside, and no evidence of its beauty is offered.
  - id: a-r5
    skill: g6-word-choice-tone
    passage: g6-piano
    type: selection
    ask: What does the shiver that “lay down flat” describe?
    right: a note coming into tune
    wrong:
      a string snapping loose: Nothing breaks.
      a girl losing her fear: The shiver is in the sound.
      a hand growing steady: His hand is not shaking.
    why: The wobble in the sound disappears as he tunes.
  - id: a-r6
    skill: g6-purpose-structure
    passage: g6-terracotta
    type: selection
    ask: How does the paragraph about paint prepare for the ending?
    right: It shows why waiting to dig is wise.
    wrong:
      It shows why the tomb was hidden.: Hiding is not discussed.
      It shows where the mercury came from.: The two are not linked.
      It shows why foremen were punished.: The paint failed centuries later.
    why: The lost colors show what opening the tomb too soon could cost.
  - id: a-r7
    skill: g6-theme
    passage: g6-piano
    type: selection
    ask: Which theme does the story develop?
    right: Paying attention can reveal a gift.
    wrong:
      Experience outweighs natural talent.: The expert needs the beginner.
      Honesty can cost a friendship.: Honesty brings them closer.
      Money makes dull work bearable.: Her interest comes before the raise.
    why: Once Odalys listens, she discovers an ability and a purpose.
  - id: a-r8
    skill: g6-narrator
    passage: g6-piano
    type: selection
    ask: How does the author convey Mr. Brandt’s embarrassment?
    right: through an action that Odalys can see
    wrong:
      through a report of his private thoughts: We enter only her mind.
      through a remark by a customer: The auditorium is empty.
      through his angry denial of the error: He admits it quietly.
    why: He polishes a wrench that is already shining, which she observes from outside.
allow: [percieve]
