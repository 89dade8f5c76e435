language:
  - id: a-l1
    skill: g7-confused-words
    type: fill_in_the_blank
    ask: Choose the correct word.
    fill: The drought had a lasting {*effect|affect|effects|affects} on food prices.
    wrong:
      affect: The sentence needs a noun meaning “result.”
      effects: A plural cannot follow “a.”
      affects: This is a verb.
    why: The noun **effect** means “result.”
  - id: a-l2
    skill: g7-spelling
    type: vocabulary_selection
    ask: Which word is spelled correctly?
    right: occurrence
    wrong:
      occurence: The r must be doubled.
      ocurrence: The c must be doubled.
      occurrance: The ending is not -ance.
    why: '**Occurrence** has two c’s, two r’s and the ending -ence.'
  - id: a-l3
    skill: g7-phrases-clauses
    type: selection
    ask: Which group of words is a clause?
    right: until the glue dries
    wrong:
      after the long delay: This has no verb.
      drying in the sun: This has no subject.
      to repair the frame: This has no subject.
    why: It has a subject, “glue,” and a verb, “dries.”
  - id: a-l4
    skill: g7-transitions
    type: dynamic_selection
    ask: Choose the most logical transition.
    text: The bridge failed its inspection. ___, traffic was sent through the tunnel.
    right: Consequently
    wrong:
      Nevertheless: The ideas do not conflict.
      Likewise: The ideas are not parallel cases.
      For instance: The second idea is not an example.
    why: The detour is a result of the failed inspection.
  - id: a-l5
    skill: g7-roots
    type: vocabulary_selection
    ask: Use the root to decide what “retract” means.
    right: to pull back
    wrong:
      to throw back: “Throw” is ject.
      to call again: “Call” is voc.
      to send again: “Send” is mit.
    why: Re- means “back,” and tract means “pull.”
  - id: a-l6
    skill: g7-connotation
    type: dynamic_selection
    ask: Which word makes the description disapproving?
    text: Our new neighbor is very ___.
    right: nosy
    wrong:
      curious: This is neutral.
      inquiring: This suggests an active mind.
      attentive: This is praise.
    why: '**Nosy** suggests an unwelcome interest in other people’s business.'
  - id: a-l7
    skill: g7-analogies
    type: dynamic_selection
    ask: Complete the analogy.
    text: '*Damp* is to *drenched* as *annoyed* is to ___.'
    right: enraged
    wrong:
      bothered: This is no stronger than “annoyed.”
      soothed: This is an opposite.
      puzzled: This is a different feeling.
    why: Each second word is an extreme form of the first.
  - id: a-l8
    skill: g7-wordiness
    type: selection
    ask: Which sentence has no redundant words?
    right: The two companies merged last spring.
    wrong:
      The two companies merged together.: “Merged” already means “came together.”
      The companies reverted back to paper.: “Reverted” already includes “back.”
      Both firms made advance plans beforehand.: “Beforehand” repeats “advance.”
    why: Each word in the sentence about last spring adds information.
  - id: a-l9
    skill: g7-coordinate-adjectives
    type: selection
    ask: Which phrase needs a comma between its adjectives?
    right: a rude selfish remark
    wrong:
      a red brick wall: You would not say “red and brick wall.”
      three tall pines: A number is not coordinate with an adjective.
      an old tennis racket: “Tennis racket” is a unit.
    why: “Rude” and “selfish” can be reversed or joined by “and.”
  - id: a-l10
    skill: g7-allusions
    type: selection
    ask: What does the allusion mean?
    text: Free throws are our team’s Achilles’ heel.
    right: They are its one serious weakness.
    wrong:
      They are its secret advantage.: The heel did not help Achilles.
      They are its most tiring exercise.: The allusion is not about effort.
      They are its oldest tradition.: The allusion is not about age.
    why: Achilles could be wounded only in the heel.
  - id: a-l11
    skill: g7-sentence-types
    type: selection
    ask: Identify the sentence structure.
    text: When the tide fell, the boats tilted, and the gulls landed.
    right: compound-complex
    wrong:
      compound: This overlooks the dependent clause.
      complex: This overlooks one independent clause.
      simple: There is more than one clause.
    why: It has one dependent clause and two independent clauses.
  - id: a-l12
    skill: g7-dangling-modifiers
    type: selection
    ask: Which sentence has no dangling modifier?
    right: Opening the oven, I smelled smoke.
    wrong:
      Opening the oven, smoke poured out.: Smoke did not open the oven.
      Opening the oven, my glasses fogged.: Glasses did not open the oven.
      Opening the oven, there was smoke.: Nobody is named to open the oven.
    why: The subject “I” performs the opening action.
reading:
  - id: a-r1
    skill: g7-setting-character
    type: selection
    passage: g7-mudflat
    ask: How does the fog affect Yara?
    right: It makes her unusually talkative.
    wrong:
      It makes her unusually hasty.: Her pace never changes.
      It makes her unusually bossy.: She gives no orders and lets Callum choose the direction.
      It makes her unusually playful.: Her voice is tight, and she makes no game of it.
    why: Yara has barely spoken all morning, but in the fog she pours out one subject after another.
  - id: a-r2
    skill: g7-central-ideas
    type: selection
    passage: g7-rosetta
    ask: Which obstacle to reading hieroglyphs does this author stress most?
    right: The hold of a mistaken theory
    wrong:
      The damage that the stone had suffered: The slab was broken, but the author does not blame that.
      The shortage of texts to compare: The author says that there were plenty of inscriptions.
      The sheer number of different signs: The author never discusses how many signs there were.
    why: The assumption that each picture meant an idea “stood in the way.”
  - id: a-r3
    skill: g7-contrasting-views
    type: selection
    passage: g7-mudflat
    ask: At first, how does Callum explain Yara’s way of crossing?
    right: She is obeying a family rule.
    wrong:
      She is showing off for a visitor.: He notices that she does not seem to care whether he is watching.
      She is putting off their arrival.: He never suspects her of wanting to be late.
      She is doubting his ability.: He supposes that she would go the same way alone.
    why: He assumes that Grandmother laid down the route and that nobody dares to change it.
  - id: a-r4
    skill: g7-evidence
    type: selection
    passage: g7-rosetta
    ask: What evidence does the author give of Champollion’s devotion to his work?
    right: A collapse that he suffered
    wrong:
      A language that he practiced: The author does not mention his study of languages.
      A voyage that he undertook: No journey of his is described.
      A book that he left unfinished: No book of his is mentioned.
    why: He had worked so hard that he reportedly fainted after announcing his discovery.
  - id: a-r5
    skill: g7-evidence
    type: selection
    passage: g7-mudflat
    ask: What can be inferred about Callum’s reason for making the trip?
    right: He hopes to win a bet.
    wrong:
      He hopes to make an apology.: He has wronged nobody in the village.
      He hopes to avoid a chore.: No task is waiting for him at home.
      He hopes to earn some money.: Nobody offers him pay; what is at stake is a pocketknife.
    why: His brother says it cannot be done by noon, and Callum ends up handing over his pocketknife.
  - id: a-r6
    skill: g7-structure-stance
    type: selection
    passage: g7-rosetta
    ask: What is the main job of the paragraph about Young?
    right: To show why he stopped
    wrong:
      To show how he worked: His methods are hardly described.
      To show how he was mocked: Nobody is said to laugh at him.
      To show what else he studied: His other studies are not mentioned.
    why: The paragraph explains the belief that kept Young from going further.
  - id: a-r7
    skill: g7-theme
    type: selection
    passage: g7-mudflat
    ask: Which theme does the ending develop?
    right: A fright grows into a boast with time.
    wrong:
      A debt can be repaid without words.: Neither cousin does the other a silent favor at the end.
      A shared secret can start a friendship.: They tell everyone about the crossing.
      An old habit can outlast a hard lesson.: The ending concerns how they describe the day, not how they cross.
    why: With each telling, the mud gets deeper and the frightened cousins get braver.
  - id: a-r8
    skill: g7-structure-stance
    type: selection
    passage: g7-rosetta
    ask: What does the author think that popular accounts overrate?
    right: The importance of a single object
    wrong:
      The rivalry between two nations: The author does not discuss national rivalry.
      The suddenness of the solution: The author does not object to the tale of a sudden breakthrough.
      The genius of a single person: The author says that Champollion deserves his fame.
    why: The author says that the stone gets too much credit, since other inscriptions were essential.
