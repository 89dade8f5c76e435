id: g6-narrator
name: See how an author builds a point of view
strand: reading
chapter: How Stories Work
order: 9
standards:
  - RL.6.6
demo:
  - tell: '**Point of view** includes who tells a story and how that teller sees things. Authors build it through thoughts, comparisons, and what a narrator misses.'
  - tell: Separate what happens from what the narrator claims.
    show: My singing moved everyone deeply. Several people had to leave the room.
    reveal:
      What really happened?: The singing was probably awful, but the narrator is too vain to see it.
  - tell: A third-person narrator may stay inside one mind. We must judge everyone else from the outside.
    show: Ravi dreaded her answer. Ms. Cole tapped her pen.
    reveal:
      Whose feelings do we know?: We know only Ravi’s.
assisted:
  - id: a1
    passage: g6-regatta
    type: selection
    ask: How does the narrator present himself at first?
    right: as the designer of a great boat
    wrong:
      as a victim of unfair rules: He mentions the rules without complaint.
      as a patient teacher: He teaches Wendell nothing.
      as a daring captain: His opening boast is about building, not sailing.
    hints:
      - Reread the first paragraph.
      - Notice his words for his own work.
    why: “Flawless” and “masterpiece” show that he considers himself brilliant.
  - id: a2
    passage: g6-keeper
    type: selection
    ask: How is the story told?
    right: in third person, close to Ines
    wrong:
      in first person, by Ines: “I” appears only in dialogue.
      in third person, close to Bettina: Bettina’s thoughts stay hidden.
      in first person, by the grandfather: The narration calls him “he.”
    hints:
      - Check the pronouns outside quotation marks.
      - Ask whose thoughts you learn.
    why: The narrator says “she” and reveals what Ines is thinking.
exercises:
  - id: e1
    passage: g6-counter
    type: selection
    ask: What does “everybody walks on me” reveal about Linh?
    right: She feels burdened by her role.
    wrong:
      She feels that her mother is too strict.: The image is about standing between people.
      She wishes she could stand up to classmates.: No classmates appear.
      She is ashamed of her own mistakes.: She considers herself an expert.
    hint: Consider what a bridge must bear.
    why: The image shows that carrying everyone’s words weighs on her.
  - id: e2
    passage: g6-seedlings
    type: selection
    ask: From what position does the narrator speak?
    right: as an adult recalling her own childhood
    wrong:
      as a daughter retelling what her mother told her: She saw the events herself.
      as a child writing during the first season: The trees now give shade.
      as an emigrant recalling a place she cannot visit: She is writing under those very trees.
    hint: Compare the first and last paragraphs.
    why: She says “I was nine” and now writes beneath the grown trees.
  - id: e3
    passage: g6-regatta
    type: selection
    ask: Why do the spectators most likely move their chairs?
    right: They expect a splash.
    wrong:
      They want a full view of the tall boat.: That fits only the narrator’s flattering version.
      They are making way for the launch.: They move back from the water, not aside.
      They are tired of the narrator’s speeches.: He has given no speech.
    hint: Do not take the narrator’s word for it.
    why: They back away from the water because the tall boat looks ready to tip.
  - id: e4
    passage: g6-counter
    type: text_drag_and_sort
    ask: Sort these by who knows them during the scene.
    groups:
      Both Linh and the clerk:
        - The application is rejected.
        - The folder holds instructions.
      Linh but not the clerk:
        - She longs to add a word.
        - She has imagined an umbrella.
    hint: Separate visible events from private thoughts.
    why: First-person narration reveals wishes and images that the clerk cannot see.
  - id: e5
    passage: g6-tide-poem
    type: selection
    ask: What do “gravel” and “rain” show about the speaker’s early view?
    right: The broadcast seemed mere noise.
    wrong:
      The broadcast seemed gloomy and sad.: The words describe sound, not mood.
      The broadcast seemed a soothing murmur.: The speaker begs for a new radio.
      The broadcast seemed a distant warning.: The speaker is annoyed, not alarmed.
    hint: Read the line that follows those words.
    why: The speaker heard only static where the grandmother heard home.
  - id: e6
    passage: g6-frost-stage
    type: selection
    ask: How does the playwright reveal Anselm’s private struggle?
    right: He speaks his thoughts to the audience.
    wrong:
      He argues with the dancer.: He never speaks to the dancer.
      His recorded voice plays offstage.: Only footsteps come from offstage.
      He packs and unpacks a suitcase.: The play has no suitcase.
    hint: Read the direction before his first line.
    why: His remarks to the audience let us hear him argue with himself.
  - id: e7
    passage: g6-orchard-frost
    type: selection
    ask: Why does the author describe the boots by sound alone?
    right: We are kept in bed with Anselm.
    wrong:
      We are kept unsure who is walking.: We know that it is Aunt Ro.
      We are shown how dark the orchard is.: The sound begins on the stairs.
      We are made to feel Aunt Ro’s anger.: Her steps are uneven from injury, not anger.
    hint: Ask where the main character is.
    why: The narration is limited to what Anselm can sense from his bed.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence that shows the narrator is fooling herself.
    pick: '{The results were posted at noon.} {Imani had won the solo.} {*I was not jealous, and my pencil snapped by itself.} {The bell rang for lunch.}'
    wrong:
      The results: This simply gives the time.
      Imani had: This is a plain fact.
      The bell: This reveals no feeling.
    hint: Find a claim that an action contradicts.
    why: The snapped pencil betrays the jealousy that she denies.
  - id: e9
    passage: g6-regatta
    type: selection
    ask: What does “probably pond water” reveal?
    right: He will not admit that he is touched.
    wrong:
      He will not admit that he was frightened.: The water is only waist deep, and the danger is past.
      He is hunting for an excuse to quit.: He races again.
      He is choking back an angry reply.: Wendell has given him nothing to answer angrily.
    hint: Consider what Wendell has just said.
    why: He blames the pond for a lump in his throat caused by emotion.
  - id: e10
    passage: g6-seedlings
    type: multi_selection
    ask: Which three details build a child’s view of events?
    right:
      - expecting a professor to wear a gown
      - resenting cans that drink first
      - measuring seedlings by a finger
    wrong:
      hearing of millions of trees: She hears this as an adult.
      doubting the exact year: That is the adult’s doubt.
    hint: Separate what she noticed then from what she says now.
    why: The gown, the resentment, and the finger all belong to the nine-year-old.
  - id: e11
    passage: g6-counter
    type: selection
    ask: What would most likely be lost if the clerk narrated?
    right: what the mother says to her daughter
    wrong:
      why the application is rejected: The clerk himself rejects it.
      how the apology is worded: The clerk himself speaks it.
      what is wrong with the instructions: The clerk reads both pages.
    hint: Think about which language he knows.
    why: He does not speak Vietnamese, so he could not report their private exchange.
  - id: e12
    passage: g6-keeper
    type: selection
    ask: Whose feeling is expressed by “which was somehow worse”?
    right: Ines’s, because the silence shames her
    wrong:
      Bettina’s, because nobody defends her: Nobody has accused Bettina.
      the team’s, because Ines will not apologize: The story never enters the teammates’ minds.
      Ines’s, because she wanted to be blamed: She is trying to escape blame.
    hint: Ask who is hurt when nobody argues.
    why: The narrator borrows Ines’s feeling that no one believes her excuse.
  - id: e13
    passage: g6-seedlings
    parts:
      - type: selection
        ask: How does the narrator regard her own account?
        right: It is imperfect but true at heart.
        wrong:
          It is exact in its details.: She admits some doubts.
          It is too faded to have value.: She ends with certainty.
          It is the story of a whole nation.: She speaks for twenty trees.
      - type: selection
        ask: Which pair of details supports your answer to Part A?
        right: the uncertain year and the certain shade
        wrong:
          the red dirt and the vanished stream: These describe the setting.
          the thorn fence and the new seeds: These describe her mother’s work.
          the few coins and the exercise book: These show her mother’s values.
    hint: Reread the last paragraph.
    why: She doubts small facts but is sure of the result.
  - id: e14
    passage: g6-regatta
    type: selection
    ask: What is the main effect of letting this character narrate?
    right: Humor grows because he misreads events.
    wrong:
      Sympathy grows because he blames himself.: He blames the pond.
      Suspense grows because he hides his plan.: He shows off his plan at once.
      Wisdom shows because he mocks his younger self.: He still calls his design flawless.
    hint: Think about “magnificently for eleven feet.”
    why: Readers see the disaster behind his grand words, which creates the comedy.
allow: [Ravi, Imani]
