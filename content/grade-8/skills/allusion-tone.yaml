id: g8-allusion-tone
name: Analyze analogy, allusion and tone
strand: reading
chapter: Craft and Connections
order: 28
standards: [RL.8.4, RI.8.4]
demo:
- tell: An **analogy** explains one relationship through another. An **allusion** borrows meaning from a well-known story.
- tell: Match the parts, and then ask what feeling comes with them.
  show: Our tiny bookshop has picked up its sling and gone out to meet the superstore.
  reveal:
    Which story is borrowed?: It is David’s fight with the giant Goliath.
- tell: The allusion makes the shop a brave underdog, so the **tone**, or the writer’s attitude, is admiring.
assisted:
- id: a1
  type: selection
  passage: g8-phones-away
  ask: What point does the allusion to Odysseus make?
  right: Accepting limits can be wise.
  wrong:
    Learning is a long journey.: The voyage’s length is not mentioned.
    Leaders need obedient crews.: The hero is the one restrained.
    Clever people outwit rules.: He asks for the restraint.
  hints: [Find what he has his crew do., Match the ropes with something in school.]
  why: Like the ropes, the pouches are a sensible defense against temptation.
- id: a2
  type: selection
  passage: g8-memory
  ask: Why is memory compared with a theater company?
  right: It re-creates a scene with variations.
  wrong:
    It works best before a large audience.: Audiences are not discussed.
    It improves with every rehearsal.: Repetition can introduce errors.
    It prefers the most dramatic events.: The comparison is not about excitement.
  hints: [Contrast the theater with the camera., Notice what the actors fail to do.]
  why: Like actors straying from a script, memory changes a little with each performance.
exercises:
- id: e1
  type: selection
  passage: g8-pluto-right
  ask: What does the allusion to the ugly duckling suggest?
  right: Pluto was misjudged by being misgrouped.
  wrong:
    Pluto has grown more beautiful over time.: The author says that our knowledge changed.
    Pluto will someday rejoin the planets.: The author opposes that.
    Pluto was bullied by careless scientists.: The author denies any insult.
  hint: Read what is said about the two families.
  why: Like the swan among ducks, Pluto seemed odd only in the wrong group.
- id: e2
  type: pairing
  passage: g8-phones-teach
  ask: Match each image with what it represents.
  pairs:
    The rooster: The pouches
    The sunrise: The improved results
    The shallow end: School
    The lifeguard: A teacher
  hint: Work out each of the two analogies separately.
  why: Pouches get credit for results as a rooster does for dawn, and school offers supervised practice.
- id: e3
  type: vocabulary_selection
  passage: g8-pluto-right
  ask: What tone does “sulking” take toward Pluto’s adult defenders?
  right: teasing
  wrong:
    respectful: The word makes them sound childish.
    alarmed: The author sees no threat in them.
    apologetic: The author regrets nothing here.
  hint: Think about who is usually said to sulk.
  why: The word teases adults by comparing them with pouting children.
- id: e4
  type: selection
  passage: g8-triangle
  ask: What does the analogy of the doctor show about the commission?
  right: It looked beyond the original problem.
  wrong:
    It paid for the survivors’ medical care.: The doctor is figurative.
    It arrived too late to be of much use.: It produced many laws.
    It relied on the advice of scientists.: The comparison concerns scope.
  hint: Match the burn with one thing and the whole patient with another.
  why: Formed after a fire, it went on to examine working life as a whole.
- id: e5
  type: selection
  passage: g8-fisherman
  ask: What does “like a struck match” suggest about the flight?
  right: It was brilliant and brief.
  wrong:
    It was small and ordinary.: The speaker takes off his hat to it.
    It was harmful to onlookers.: Nobody else is burned.
    It was slow to get started.: The boy goes “blazing on.”
  hint: Think about both how a match burns and for how long.
  why: A match flares and dies, just as the boy’s glory does.
- id: e6
  type: markdown_clickable_text
  passage: g8-pluto-planet
  ask: Choose the phrase that presents Pluto as a victim.
  pick: '{“a layered blue haze”} {*“stripped of that title”} {“a favorite with the public”} {“smaller than our moon”}'
  wrong:
    “a layered: This is a description of scenery.
    “a favorite: This presents Pluto as popular.
    “smaller than: This is a neutral measurement.
  hint: Look for wording that suggests punishment.
  why: “Stripped” makes a change of category sound like a public disgrace.
- id: e7
  type: selection
  passage: g8-phones-away
  ask: What does “border guards” imply about the current rule?
  right: It makes teachers suspicious enforcers.
  wrong:
    It makes teachers protectors of the weak.: She is complaining, not boasting.
    It keeps strangers out of the building.: The issue is phones, not visitors.
    It divides the teachers into rival groups.: The struggle is with students.
  hint: Read what she used to do at the start of lessons.
  why: She had to police pockets instead of teaching, like a guard at a checkpoint.
- id: e8
  type: table_with_dropdown
  passage: g8-celeste
  ask: Choose the tone of each quotation.
  columns: [Quotation, Tone]
  choices: [thrilled, scornful, cautious]
  rows:
    “Imagine climbing onto that silent deck!”: thrilled
    “scientists have never enjoyed a good mystery”: scornful
    “Briggs may have smelled fumes”: cautious
  hint: Imagine how each would be spoken.
  why: The exclamation excites, the jab belittles, and “may have” avoids overclaiming.
- id: e9
  type: selection
  passage: g8-yearbook
  ask: What does Baptiste imply with “not tuck it into bed”?
  right: Sparing feelings would be babying readers.
  wrong:
    Working late would lead to careless errors.: The bed is figurative.
    The year has been too dull to record.: He thinks the picture is worth printing.
    Finishing the book will make him sad.: He is arguing, not reminiscing.
  hint: Think about who gets tucked in, and why.
  why: The image mocks gentleness as something meant for small children.
- id: e10
  type: selection
  passage: g8-fisherman
  ask: What does “march them back to town” suggest about the teachers?
  right: They value order above wonder.
  wrong:
    They are training future soldiers.: The marching is not military.
    They doubt that the story is true.: They teach it as fact.
    They are overcome by their grief.: Their manner is brisk.
  hint: Compare “march” with “stroll.”
  why: Counting heads and marching make their lesson seem rigid beside the boy’s flight.
- id: e11
  type: selection
  passage: g8-pluto-planet
  ask: In the cow analogy, what does the herd stand for?
  right: Other objects near an orbit
  wrong:
    Astronomers who voted together: The analogy concerns bodies in space.
    The eight official planets: Pluto has been removed from that group.
    Fans who follow popular opinion: The public is not in this paragraph.
  hint: Find which rule the paragraph attacks.
  why: Neighbors do not change what a world is, just as a herd does not change a cow.
- id: e12
  type: selection
  passage: g8-memory
  ask: What does “harden” suggest about a witness’s guess?
  right: It grows firmer without growing truer.
  wrong:
    It gets more difficult to put in words.: The witness becomes more sure, not less.
    It turns into anger at the suspect.: No emotion is described.
    It gains support from other evidence.: Only repetition is at work.
  hint: Notice what does the hardening.
  why: Repetition sets a guess like cement, although no new evidence has been added.
- id: e13
  type: selection
  passage: g8-triangle
  ask: What is the effect of calling an exit sign a “memorial”?
  right: It links an everyday object to lost lives.
  wrong:
    It complains that no statue was ever built.: Statues are not discussed.
    It implies that such signs are out of date.: The author calls them useful.
    It reveals that the signs list the victims.: The word is figurative.
  hint: Think about why such signs are required.
  why: The word turns ordinary safety equipment into a solemn reminder of the workers.
- id: e14
  type: selection
  passage: g8-look-back
  ask: How does “like dark water” shape the moment when the curtain closes?
  right: It makes a retreat feel like a drowning.
  wrong:
    It makes the stage seem cool and peaceful.: This is the story’s worst moment.
    It suggests that Edie is hiding her tears.: The simile describes the curtain.
    It shows that the lights have failed.: She steps out of a light that is still on.
  hint: Notice that the curtain closes “over” her.
  why: Water closing over someone suggests that she has been lost, which makes the tone tragic.
allow: [misgrouped, overclaiming]
