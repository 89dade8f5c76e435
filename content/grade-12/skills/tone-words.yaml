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
      bitter: A bitter speaker resents someone, and this one blames nobody.
      anguished: Anguish is intense pain, far stronger than a passing wish.
      flippant: A flippant speaker makes light of things, but this feeling is sincere.
    hints:
      - Name the feeling, and then decide how strong it is.
      - Notice “sometimes” and “wish.”
    why: “Wistful” means gently longing, which suits an occasional wish for one more cup.
  - id: a2
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: The author has read widely, and one day may understand some of it.
    right: caustic
    wrong:
      hopeful: “One day may” sounds hopeful, but it is there to deliver an insult.
      solicitous: A solicitous speaker shows concern, and this one shows none.
      equivocal: An equivocal remark avoids a verdict, but this verdict is plain.
    hints:
      - Is the praise sincere?
      - Ask what “one day may understand” implies about the author now.
    why: “Caustic” means bitingly sarcastic. The remark implies that the author has understood nothing so far.
exercises:
  - id: e1
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: I may be quite wrong, and others know far more, but might the date be later?
    right: diffident
    wrong:
      indifferent: An indifferent speaker would not care enough to raise the question.
      imperious: An imperious speaker gives orders, but this one barely dares to ask.
      sardonic: A sardonic speaker mocks, and nothing here signals mockery.
    hint: Count the apologies before the question, and ask what they show about the speaker.
    why: “Diffident” means lacking confidence, as this speaker shows by apologizing twice before making a suggestion.
  - id: e2
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: You will have it on my desk by noon. That is all.
    right: peremptory
    wrong:
      plaintive: A plaintive speaker sounds sad or pleading, and this one does not.
      perfunctory: “Perfunctory” means done without care, but this speaker cares about the deadline.
      conciliatory: A conciliatory speaker tries to soothe, and this one yields nothing.
    hint: Ask whether the listener is given any room to reply.
    why: A peremptory tone commands and allows no discussion, as “You will” and “That is all” do.
  - id: e3
    type: pairing
    ask: Match each remark with its tone.
    pairs:
      So be it; nothing can be done.: resigned
      How dare they bill the victims!: indignant
      Surely they cannot have lost it twice?: incredulous
      Well tried, for someone of your background.: patronizing
    hint: Say each remark aloud, and name its feeling in everyday words before matching.
    why: “So be it” is resigned acceptance, and “How dare they” is indignant anger. “Surely they cannot” is incredulous disbelief, and “for someone of your background” is patronizing.
  - id: e4
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: I ignored the map, and have the blisters to show for my independence.
    right: rueful
    wrong:
      defiant: A defiant speaker would stand by the choice, but this one admits the mistake.
      morose: A morose speaker is sullen and gloomy, but this one is joking.
      smug: A smug speaker is self-satisfied, but this joke is at the speaker’s expense.
    hint: Who is blamed, and how heavily?
    why: “Rueful” means regretful in a half-amused way, which suits someone joking about blisters that were deserved.
  - id: e5
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: Your slightest memo, sir, is a lesson to us all; might I carry your coat?
    right: obsequious
    wrong:
      cordial: “Cordial” means friendly, but this goes far beyond friendliness.
      earnest: “Earnest” means serious and sincere, which misses the exaggerated flattery.
      magnanimous: A magnanimous person is generous from a position of strength, but this speaker acts as a servant.
    hint: Ask how the speaker ranks beside the listener, and whether the praise is believable.
    why: “Obsequious” means fawning, and the speaker heaps flattery and small services on a superior.
  - id: e6
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: Of the 212 passengers, 140 survived. The cause was a failed rivet.
    right: dispassionate
    wrong:
      callous: A callous speaker shows contempt for suffering, but this one simply reports.
      elegiac: An elegiac tone mourns, and no grief is expressed here.
      accusatory: The report names a cause but accuses no one.
    hint: Look for any word that shows how the writer feels.
    why: “Dispassionate” means free of emotion, and the report gives only figures and a cause.
  - id: e7
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: I suppose the thing works, if one cares for that sort of efficiency.
    right: grudging
    wrong:
      effusive: Effusive praise gushes, and this is barely praise at all.
      bemused: “Bemused” means puzzled, and the speaker is not confused.
      scathing: A scathing remark is a fierce attack, but this one admits that the thing works.
    hint: Ask how willingly “I suppose” gives credit.
    why: “Grudging” means given reluctantly, and the speaker admits that the thing works while belittling it.
  - id: e8
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: Unlike some, I have never needed a reward for doing what is right.
    right: sanctimonious
    wrong:
      contrite: A contrite speaker is sorry for a fault, and this one admits none.
      stoical: A stoical speaker bears hardship quietly, but this one is boasting.
      whimsical: A whimsical remark is playful, and this one is entirely serious.
    hint: Ask what “Unlike some” implies about other people and about the speaker.
    why: A sanctimonious speaker makes a show of being morally better than others, as “Unlike some” does.
  - id: e9
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: I want the dam built, and I cannot bear to lose the valley.
    right: ambivalent
    wrong:
      apathetic: An apathetic speaker does not care, but this one cares strongly.
      evasive: An evasive speaker dodges, but this one states both feelings openly.
      impartial: An impartial speaker has no personal stake, and this one has two.
    hint: Compare what the speaker wants in the first clause and in the second.
    why: “Ambivalent” means having opposed feelings at once, and the speaker wants both the dam and the valley.
  - id: e10
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: My doctor gives me a year, which is more than the bank ever did.
    right: mordant
    wrong:
      maudlin: A maudlin speaker is tearfully sentimental, but this one makes a dry joke.
      sanguine: “Sanguine” means optimistic, and the speaker expresses no hope.
      reverent: A reverent speaker shows deep respect, and nothing is honored here.
    hint: Notice what kind of news the speaker has had, and what the speaker does with it.
    why: Mordant wit is dark and biting, like this joke that turns a grim diagnosis into a jab at the bank.
  - id: e11
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: The result is promising, though I would wait for a second trial before saying more.
    right: guarded
    wrong:
      dismissive: A dismissive speaker would not call the result promising.
      cynical: A cynical speaker distrusts people’s motives, but this one only wants more evidence.
      jubilant: A jubilant speaker would celebrate rather than wait.
    hint: Weigh “promising” against what follows “though.”
    why: “Guarded” means cautious, and the speaker approves while holding back a final judgment.
  - id: e12
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: As I leave this lectern for the last time, let me thank you and wish you well.
    right: valedictory
    wrong:
      vindictive: A vindictive speaker wants revenge, but this one offers thanks.
      hortatory: A hortatory speech urges action, and nothing is urged here.
      penitent: A penitent speaker is sorry for a wrong, and there is no apology.
    hint: Ask what occasion “for the last time” points to.
    why: “Valedictory” means saying farewell, as the speaker does on leaving for the last time.
  - id: e13
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: Asked to describe the two-year siege, he said, “Long.”
    right: laconic
    wrong:
      lugubrious: A lugubrious speaker makes a show of gloom, and he makes no show at all.
      bombastic: Bombastic speech is inflated, but he uses one plain word.
      querulous: A querulous speaker whines, and he does not dwell on his troubles.
    hint: Compare the size of the subject with the size of the answer.
    why: “Laconic” means using very few words, and he sums up two years in one.
  - id: e14
    type: vocabulary_selection
    ask: Which word best names the tone?
    text: Another reform, another slogan. I have seen nine, and I no longer unpack the binders.
    right: jaded
    wrong:
      irate: “Irate” means furious, but this speaker is past caring.
      nostalgic: A nostalgic speaker misses the past, and this one does not.
      apprehensive: An apprehensive speaker is worried, but this one expects nothing to happen.
    hint: Ask what seeing nine reforms has done to the speaker’s interest.
    why: “Jaded” means wearied by too much of something, and the speaker no longer bothers to unpack.
