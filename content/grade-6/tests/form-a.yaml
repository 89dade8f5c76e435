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
    ask: Why does Mr. Brandt ask Odalys about the highest notes?
    right: He is secretly testing her.
    wrong:
      His hearing is starting to fail.: He finds the bad note without her help.
      He is trying to cheer her up.: Nothing shows that she is sad.
      He wants to prove himself right.: They have had no disagreement.
    why: After hearing her hum, he puts a note out of tune on purpose to see whether she will notice.
  - id: a-r2
    skill: g6-plot-character
    passage: g6-piano
    type: selection
    ask: What first gets Odalys to pay attention to the tuning?
    right: A string breaks.
    wrong:
      Her battery dies.: Her earphones are still working.
      The lights go out.: The lights never fail.
      A stranger speaks up.: The auditorium is empty.
    why: The bang of the snapping string makes her pull out her earphones.
  - id: a-r3
    skill: g6-central-idea
    passage: g6-terracotta
    type: selection
    ask: Which idea about the statues does the second paragraph develop?
    right: They were made by efficient methods.
    wrong:
      They were arranged like a real force.: Their positions are not described.
      They were modeled on living people.: The parts repeated a few patterns.
      They were unlike any earlier art.: No earlier art is discussed.
    why: Separate parts, repeated patterns, and skills borrowed from making pipes all saved time and effort.
  - id: a-r4
    skill: g6-claims
    passage: g6-terracotta
    type: selection
    ask: Which claim does the author make without giving evidence?
    right: The tomb contains mercury.
    wrong:
      The work was strictly checked.: The foremen’s names support this.
      The soldiers had real weapons.: Arrowheads and swords support this.
      The pits were once on fire.: Charred beams support this.
    why: The author says “surely” but offers no facts about the mercury.
  - id: a-r5
    skill: g6-word-choice-tone
    passage: g6-piano
    type: selection
    ask: What does the comparison to a china plate suggest about the note?
    right: It seems easy to break.
    wrong:
      It seems perfectly smooth.: The next sentence is not about smoothness.
      It seems cold and hard.: Odalys feels protective of it, not chilled.
      It seems old and costly.: Age and price are not her concern.
    why: Odalys feels that one cough would leave the note “in pieces.”
  - id: a-r6
    skill: g6-purpose-structure
    passage: g6-terracotta
    type: selection
    ask: What is the main purpose of the paragraph about paint?
    right: to show how costly the project was
    wrong:
      to explain why digging has slowed: The pace of digging is not discussed.
      to show how soldiers’ ranks were marked: No color is linked to a rank.
      to show how scientists saved the colors: No modern treatment is described.
    why: The paragraph lists scarce materials and heavy labor, and ends with “imagine the bill.”
  - id: a-r7
    skill: g6-theme
    passage: g6-piano
    type: selection
    ask: Which theme does the story develop?
    right: People may not be what they first seem.
    wrong:
      Speaking up is worth the risk it takes.: Odalys simply answers a question, with no fear.
      Work deserves care even if no one notices.: Nobody is tempted to do careless work.
      Some things in life cannot be hurried.: Nobody tries to rush or learns to wait.
    why: The “grouch” and the “lump” each discover that they misjudged the other.
  - id: a-r8
    skill: g6-narrator
    passage: g6-piano
    type: selection
    ask: How does the reader learn what Mr. Brandt feels in the last paragraph?
    right: through his private thoughts
    wrong:
      through a small action of his: He only drives, with a blank face.
      through another adult’s remark: No other adult is present.
      through a note that he writes: He writes nothing.
    why: He is silent and shows nothing, but the narrator enters his mind.
allow: [percieve]
