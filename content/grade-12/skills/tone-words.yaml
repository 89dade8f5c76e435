id: g12-tone-words
name: Name tone and attitude exactly
strand: language
chapter: College Vocabulary
order: 22
standards:
  - L.11-12.5.b
demo:
  - tell: First decide whether the attitude is warm or cold, and then how strong it is.
    show: wry → sardonic → scathing
  - tell: Near neighbors differ by one feature.
    show: |-
      **wistful**: gentle longing

      **rueful**: regret at one’s own fault
  - tell: Point to the words that prove the tone.
    show: I had, of course, packed everything but the tickets.
    reveal:
      Wry or scathing?: Wry. The humor is dry and mild.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: I sometimes think of that kitchen, and wish I had stayed for one more cup.
    right: wistful
    wrong:
      bitter: There is no blame.
      anguished: It is too mild.
      flippant: The feeling is sincere.
    hints:
      - Gauge the strength.
      - Notice “sometimes” and “wish.”
    why: It voices gentle longing.
  - id: a2
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: The author has read widely, and one day may understand some of it.
    right: caustic
    wrong:
      hopeful: The hope is an insult.
      solicitous: There is no care.
      equivocal: The verdict is plain.
    hints:
      - Is the praise sincere?
      - What is implied about now?
    why: The remark is designed to burn.
exercises:
  - id: e1
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: I may be quite wrong, and others know far more, but might the date be later?
    right: diffident
    wrong:
      indifferent: The speaker cares.
      imperious: Nothing is commanded.
      sardonic: Nothing signals mockery.
    hint: Count the hedges.
    why: The speaker lacks self-assurance.
  - id: e2
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: You will have it on my desk by noon. That is all.
    right: peremptory
    wrong:
      plaintive: There is no sorrow.
      perfunctory: It is not careless.
      conciliatory: Nothing is yielded.
    hint: Is a reply allowed?
    why: It commands and closes discussion.
  - id: e3
    type: pairing
    ask: Match each remark with its tone.
    pairs:
      So be it; nothing can be done.: resigned
      How dare they bill the victims!: indignant
      Surely they cannot have lost it twice?: incredulous
      Well tried, for someone of your background.: patronizing
    hint: Name the feeling first.
    why: They accept, protest, disbelieve and condescend.
  - id: e4
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: I ignored the map, and have the blisters to show for my independence.
    right: rueful
    wrong:
      defiant: The fault is admitted.
      morose: There is humor.
      smug: The joke is on the speaker.
    hint: Who is blamed, and how heavily?
    why: It is half-amused regret.
  - id: e5
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: Your slightest memo, sir, is a lesson to us all; might I carry your coat?
    right: obsequious
    wrong:
      cordial: It goes beyond warmth.
      earnest: That misses the servility.
      magnanimous: The speaker is the inferior.
    hint: Consider rank.
    why: The speaker fawns.
  - id: e6
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: Of the 212 passengers, 140 survived. The cause was a failed rivet.
    right: dispassionate
    wrong:
      callous: Restraint is not cruelty.
      elegiac: It does not mourn.
      accusatory: Nobody is blamed.
    hint: Is any attitude voiced?
    why: It reports without emotion.
  - id: e7
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: I suppose the thing works, if one cares for that sort of efficiency.
    right: grudging
    wrong:
      effusive: The praise is minimal.
      bemused: There is no puzzlement.
      scathing: It concedes merit.
    hint: How willingly is credit given?
    why: The approval is reluctant.
  - id: e8
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: Unlike some, I have never needed a reward for doing what is right.
    right: sanctimonious
    wrong:
      contrite: No fault is admitted.
      stoical: No hardship is borne.
      whimsical: It is not playful.
    hint: Weigh the first two words.
    why: It parades moral superiority.
  - id: e9
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: I want the dam built, and I cannot bear to lose the valley.
    right: ambivalent
    wrong:
      apathetic: Both feelings are strong.
      evasive: Both are stated.
      impartial: The speaker is involved.
    hint: Count the feelings.
    why: Opposed feelings coexist.
  - id: e10
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: My doctor gives me a year, which is more than the bank ever did.
    right: mordant
    wrong:
      maudlin: There is no weeping.
      sanguine: It is not hopeful.
      reverent: Nothing is honored.
    hint: Consider the subject of the joke.
    why: The wit is dark and biting.
  - id: e11
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: The result is promising, though I would wait for a second trial before saying more.
    right: guarded
    wrong:
      dismissive: It sees promise.
      cynical: No motive is doubted.
      jubilant: It holds back.
    hint: Weigh both clauses.
    why: The approval is cautious.
  - id: e12
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: As I leave this lectern for the last time, let me thank you and wish you well.
    right: valedictory
    wrong:
      vindictive: There is no revenge.
      hortatory: Nothing is urged.
      penitent: There is no apology.
    hint: What is the occasion?
    why: It is a farewell.
  - id: e13
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: Asked to describe the two-year siege, he said, “Long.”
    right: laconic
    wrong:
      lugubrious: There is no display of gloom.
      bombastic: Nothing is inflated.
      querulous: He does not whine.
    hint: Compare question and answer.
    why: He uses the fewest possible words.
  - id: e14
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: Another reform, another slogan. I have seen nine, and I no longer unpack the binders.
    right: jaded
    wrong:
      irate: The anger has worn out.
      nostalgic: The past is not missed.
      apprehensive: Nothing is feared.
    hint: What has repetition done?
    why: Experience has exhausted the speaker’s interest.
