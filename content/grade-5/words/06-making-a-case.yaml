name: Making a Case
order: 6
words:
  - word: claim
    pos: noun
    means: a statement that something is true, which needs proof
    examples:
      - Facts support her claim.
      - I doubt his claim that he saw a wolf.
    cloze: The ad makes the bold claim that this soap removes any stain.
    avoid: [argument, conclusion]
  - word: argument
    pos: noun
    means: a set of reasons for or against an idea
    examples:
      - She made a strong argument for a later bedtime.
      - His argument changed my mind.
    cloze: The lawyer built her argument from five reasons, each leading to the next.
    avoid: [claim, conflict, conclusion]
  - word: conclusion
    pos: noun
    means: the last part, or a decision reached by thinking
    examples:
      - The conclusion sums up the essay.
      - We came to the conclusion that the map was wrong.
    cloze: An essay begins with an introduction and ends with its conclusion.
    avoid: [claim]
  - word: reference
    pos: noun
    means: a source used to look up facts
    examples:
      - An atlas is a handy reference.
      - List each reference at the end of your report.
    cloze: Dictionaries and encyclopedias are kept in the library’s reference section.
    avoid: [resource]
  - word: survey
    pos: noun
    means: a set of questions asked of many people
    examples:
      - Our survey showed that most students walk.
      - Please fill out this survey about lunch.
    cloze: We asked two hundred people the same questions for our survey.
    sounds: s er v ey
  - word: issue
    pos: noun
    means: a topic or problem that people discuss
    examples:
      - Traffic is a big issue in town.
      - Voters disagree on that issue.
    cloze: Whether to allow phones is the main issue up for discussion tonight.
    avoid: [conflict, argument]
  - word: purpose
    pos: noun
    means: the reason for which something is done or made
    examples:
      - The purpose of a helmet is to protect you.
      - What is the purpose of your visit?
    cloze: The purpose of a fence, the reason it is there, is to keep animals in.
  - word: convince
    pos: verb
    means: to get someone to believe or agree
    examples:
      - Can you convince Mom to get a dog?
      - The photo will convince the doubters.
    cloze: It took solid proof to convince the jury that he was innocent.
    avoid: [influence]
  - word: oppose
    pos: verb
    means: to be against
    examples:
      - Many neighbors oppose the new highway.
      - I oppose any plan to cut recess.
    cloze: Six members support the plan, but three oppose it and will vote no.
    avoid: [rebel, boycott, repeal, resent, obstruct]
  - word: emphasize
    pos: verb
    means: to give special importance to
    examples:
      - Coaches emphasize teamwork.
      - She raised her voice to emphasize the warning.
    cloze: Underline a word to emphasize it and make it stand out.
  - word: clarify
    pos: verb
    means: to make easier to understand
    examples:
      - A diagram will clarify the steps.
      - Please clarify what you mean.
    cloze: Your directions were confusing, so please clarify them.
    avoid: [resolve, demonstrate, translate]
  - word: classify
    pos: verb
    means: to sort into groups
    examples:
      - We classify rocks by how they formed.
      - Libraries classify books by subject.
    cloze: Scientists classify animals into groups such as mammals and reptiles.
  - word: demonstrate
    pos: verb
    means: to show how something works or is done
    examples:
      - The chef will demonstrate how to fold an omelet.
      - Magnets demonstrate an unseen force.
    cloze: Watch my hands while I demonstrate how to tie the knot.
    avoid: [clarify, instruct]
  - word: logical
    pos: adjective
    means: based on good reasoning
    examples:
      - Her plan is logical and well thought out.
      - Put the steps in a logical order.
    cloze: Each step of the detective’s logical thinking followed from the one before.
  - word: specific
    pos: adjective
    means: exact and particular
    examples:
      - Give a specific example.
      - Each key opens a specific door.
    cloze: Do not just say “sometime,” but name one specific day and hour.
  - word: essential
    pos: adjective
    means: completely necessary
    examples:
      - Sleep is essential for health.
      - Pack only the essential items.
    cloze: Oxygen is essential, since we cannot live without it.
  - word: misleading
    pos: adjective
    means: giving a wrong idea
    examples:
      - The misleading sign sent us north.
      - That graph is misleading because it skips years.
    cloze: The photo was misleading, since it made a tiny room look huge.
    avoid: [vague]
  - word: effective
    pos: adjective
    means: working well to get the result you want
    examples:
      - Nets are effective against mosquitoes.
      - Her effective speech won many votes.
    cloze: The medicine was so effective that it cured my cough in a day.
    avoid: [efficient, reliable]
  - word: vague
    pos: adjective
    means: not clear or exact
    examples:
      - I have a vague memory of that house.
      - His vague answer told us little.
    cloze: “Somewhere over there” is too vague to help me find it.
    avoid: [misleading]
  - word: therefore
    pos: adverb
    means: for that reason
    examples:
      - It is icy, and therefore we must walk slowly.
      - She is ill and therefore cannot come.
    cloze: All birds have feathers, a robin is a bird, and therefore it has feathers.
additional:
  - word: viewpoint
    pos: noun
    means: a way of thinking about something
    examples:
      - Try to see it from her viewpoint.
      - Each speaker had a different viewpoint.
  - word: recommend
    pos: verb
    means: to suggest as a good choice
    examples:
      - I recommend the tomato soup.
      - Dentists recommend brushing twice a day.
