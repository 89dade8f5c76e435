id: g6-theme
name: State a theme and summarize without opinion
strand: reading
chapter: How Stories Work
order: 8
standards:
  - RL.6.2
  - RL.6.10
demo:
  - tell: A **topic** is a word or two. A **theme** is a full statement about life that the details support.
    show: |
      Topic: patience
      Theme: Rushing can destroy what waiting would bring.
  - tell: Find a theme by asking what a character’s choices lead to.
    show: Impatient, Oren pries open a rosebud. It browns, while the buds he ignored bloom.
    reveal:
      What theme fits?: Some things cannot be hurried.
  - tell: An **objective summary** gives the main events without judging them.
    show: |
      Opinion: Oren foolishly ruins a lovely rose.
      Objective: Oren forces a bud open, and it dies.
assisted:
  - id: a1
    passage: g6-keeper
    type: selection
    ask: Which theme does the story develop?
    right: Our failures can teach us more than our successes.
    wrong:
      One mistake does not erase a fine record.: Nobody comforts her with her record.
      True teammates share the blame.: The fault is hers, and she comes to own it.
      Forgiving yourself is the hardest task.: Her struggle is to admit the error at all.
    hints:
      - Reread what the grandfather says about saves.
      - Ask what Ines does with that idea.
    why: Both goalkeepers learn from the goals they allowed.
  - id: a2
    passage: g6-regatta
    type: selection
    ask: Which sentence belongs in an objective summary?
    right: The cousins finish second in Wendell’s boat.
    wrong:
      The cousins finish third in Wendell’s boat.: That would need two boats ahead of them.
      The cousins finish last in Wendell’s boat.: The story says how few boats beat them.
      The cousins tie for first in Wendell’s boat.: Another boat finishes ahead of them.
    hints:
      - Reread the last paragraph.
      - Count the boats that finish ahead.
    why: Only one boat beats them, so they are second.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort these into topics and themes.
    groups:
      Topic:
        - loyalty between friends
        - the cost of pride
      Theme:
        - pride can cost us friends
        - loyalty is tested in hard times
    hint: A theme makes a complete claim.
    why: The themes say something about life, while the topics only name subjects.
  - id: e2
    passage: g6-counter
    type: selection
    ask: Which theme fits the story?
    right: Protecting people can take away their power.
    wrong:
      Kind words can matter more than exact ones.: Exact words are what succeed here.
      Living between two languages can be lonely.: Linh’s lesson is about her mother, not loneliness.
      Children carry burdens that parents never see.: Her mother sees just what Linh is doing.
    hint: Think about the umbrella that blocks a view.
    why: Linh’s shielding keeps her mother from handling her own affairs.
  - id: e3
    passage: g6-keeper
    type: markdown_clickable_text
    ask: Choose the sentence that does not belong in an objective summary.
    pick: '{Ines allows a goal and blames the field.} {Her grandfather shares his notebook.} {*His method is the best way to coach.} {She then seeks Bettina’s advice.}'
    wrong:
      Ines allows: This reports the central problem.
      Her grandfather: This reports a key event.
      She then: This reports the resolution.
    hint: Look for a judgment.
    why: Calling his method “the best” is the summary writer’s opinion.
  - id: e4
    passage: g6-frost-poem
    type: selection
    ask: Which theme do the final two lines express?
    right: We treasure what we almost lose.
    wrong:
      Hard work is best when shared.: These lines do not mention working together.
      Hope begins again after loss.: These lines are about a saved peach rather than a fresh start.
      Nature only lends us its gifts.: These lines do not speak of giving anything back.
    hint: Ask what makes that peach the sweetest.
    why: The sweetest peach is the one that was nearly gone.
  - id: e5
    passage: g6-tide-poem
    type: selection
    ask: Which theme fits the poem?
    right: A thing gains worth when we see what it means to someone.
    wrong:
      We often value our elders only after they are gone.: The grandmother is still there to pull up a chair.
      Some memories are too private ever to be shared.: The two end up listening together.
      Making a new home means letting go of the old one.: The grandmother keeps hold of her old home.
    hint: Trace the speaker’s feelings about the radio.
    why: The speaker values the radio after seeing what it means to the grandmother.
  - id: e6
    passage: g6-orchard-frost
    type: ordering
    ask: Arrange this summary.
    order:
      - A reluctant visitor is awakened by an emergency.
      - He labors beside his aunt until morning.
      - They discover that part of the crop is dead.
      - He begins to look forward to the harvest.
    hint: Follow the story from night to afternoon.
    why: The summary moves through the alarm, the work, the result, and his change.
  - id: e7
    passage: g6-seedlings
    type: selection
    ask: Which detail is too minor for a summary?
    right: The sister recalls a sheep.
    wrong:
      The Professor visits the village.: That visit starts everything.
      The mother raises seedlings.: That is the main action.
      The mother earns her own money.: That is a major result.
    hint: Ask which detail changes nothing that follows.
    why: The sister’s memory is an aside that does not affect the main events.
  - id: e8
    passage: g6-orchard-frost
    type: selection
    ask: Which idea does Aunt Ro’s answer to “What was the point?” express?
    right: A partial success is worth the effort.
    wrong:
      Trying matters more than any result.: She points to a result.
      Each loss prepares us for next year.: She says nothing of next year.
      Hard work is how strangers become family.: Her answer is about the crop.
    hint: Find her answer, and ask what it counts.
    why: She points to what they saved, showing that the effort mattered.
  - id: e9
    passage: g6-seedlings
    type: multi_selection
    ask: Which three details develop the theme that being taken seriously can change a person?
    right:
      - The Professor asks about the stream.
      - The mother is paid for her work.
      - The mother walks home differently.
    wrong:
      The child expects a gown.: This concerns the child’s idea of professors.
      The writer may have the year wrong.: This concerns memory.
    hint: Follow how the mother is treated and how she responds.
    why: She is consulted and paid, and afterward she carries herself differently.
  - id: e10
    type: pairing
    ask: Match each story with its theme.
    pairs:
      A liar’s true warning is ignored.: Trust is hard to rebuild.
      A champion is lonely at the top.: Winning has a price.
      A feared neighbor proves gentle.: Rumors can mislead.
    hint: Ask what each outcome teaches.
    why: The liar loses trust, the champion pays for success, and the neighbor disproves a rumor.
  - id: e11
    passage: g6-frost-stage
    type: selection
    ask: Which is the most accurate objective summary?
    right: Two relatives fight a frost and save most of the crop.
    wrong:
      Two relatives fight a frost and lose most of the crop.: Only a third is lost.
      Two relatives fight a frost and save Pete’s trees.: Those are the trees they give up.
      Two relatives fight a frost and wisely give up the hollow.: “Wisely” is an opinion.
    hint: Check both the facts and the wording.
    why: They save two thirds, and this summary reports that without judgment.
  - id: e12
    passage: g6-regatta
    parts:
      - type: selection
        ask: Which theme does the story develop?
        right: Kindness can soften pride.
        wrong:
          Bold ideas earn respect.: The bold design collapses.
          Rivalry ruins friendships.: The cousins end up closer.
          Rules limit creativity.: The rules cause no trouble.
      - type: selection
        ask: Which detail best supports your answer to Part A?
        right: The narrator credits Wendell.
        wrong:
          The narrator adds a balcony.: This shows only his vanity.
          The spectators move back.: They fear that the boat will topple.
          The narrator prepares replies.: He has not yet changed.
    hint: Look at what follows Wendell’s offer.
    why: After being treated gently, the boastful narrator gives away the credit.
  - id: e13
    passage: g6-counter
    type: collapsible_selection
    ask: Which is the best summary?
    right: Linh softens a clerk’s rudeness until her mother asks for exact translations. Her mother then exposes an error in the instructions, and he apologizes.
    wrong:
      Linh softens a clerk’s rudeness until her mother asks for exact translations. Her mother then gives a wonderful speech, and he gets what he deserves.: “Wonderful” and “deserves” are opinions.
      Linh softens her mother’s angry words until the clerk asks for exact translations. He then discovers an error in the instructions, and he apologizes.: It is the clerk’s words that she softens.
      Linh softens a clerk’s rudeness until she finally loses her temper. She then points out an error in the instructions, and her mother thanks her.: Her mother finds the error, and Linh stays calm.
    hint: A summary must be accurate, complete, and neutral.
    why: The best summary covers the softened words, the mother’s challenge, and the apology without opinion.
  - id: e14
    passage: g6-keeper
    type: selection
    ask: How does the last line reinforce the theme?
    right: Gloves she used to avoid advice come off.
    wrong:
      Gloves she blamed for the goal are forgiven.: She blamed the field.
      Gloves her grandfather wore become her own.: He shares a notebook, not gloves.
      Gloves she hid in shame come out again.: She hid the bottle.
    hint: Find the gloves in the first paragraph.
    why: She once adjusted her gloves to ignore people, so removing them shows readiness to learn.
allow: [ Oren ]
