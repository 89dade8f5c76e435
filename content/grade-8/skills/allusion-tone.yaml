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
    Temptation is best faced head-on.: Odysseus does not rely on his own will.
    A gift may conceal a danger.: The letter mentions the Sirens, not the wooden horse.
    Distractions lengthen a journey.: The point is what he did to protect himself.
  hints: [Find what he has his crew do., Match the ropes with something in school.]
  why: Like the ropes, the pouches are a sensible defense against temptation.
- id: a2
  type: selection
  passage: g8-memory
  ask: Why is memory compared with a theater company?
  right: It never gives quite the same show twice.
  wrong:
    It needs many parts to work together.: Teamwork is not the point of the comparison.
    It keeps most of its work behind the scenes.: Nothing is said about hidden work.
    It grows more exact with each rehearsal.: These actors stray from the script.
  hints: [Contrast the theater with the camera., Notice what the actors fail to do.]
  why: Like actors straying from a script, memory changes a little with each performance.
exercises:
- id: e1
  type: selection
  passage: g8-pluto-right
  ask: What does the allusion to the ugly duckling suggest?
  right: Pluto seemed odd because of its company.
  wrong:
    Pluto proved lovelier than anyone expected.: The paragraph is about families, not beauty.
    Pluto was cast out for being different.: The author says that it has not been insulted.
    Pluto was judged before it had finished forming.: Pluto itself has not changed.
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
  ask: What tone does the opening paragraph take toward Pluto’s adult defenders?
  right: teasing
  wrong:
    sympathetic: The author does not share their hurt.
    bitter: The wording is too playful for real resentment.
    admiring: Their loyalty earns no praise.
  hint: Find the verb that describes those adults, and think about who usually does that.
  why: “Sulking” teases adults by comparing them with pouting children.
- id: e4
  type: selection
  passage: g8-triangle
  ask: What does the analogy of the doctor show about the commission?
  right: It went beyond its first task.
  wrong:
    It treated symptoms, not causes.: This doctor does more than dress the burn.
    It caused pain in order to heal.: The analogy mentions no painful cure.
    It stayed calm amid public grief.: The doctor’s manner is not described.
  hint: Match the burn with one thing and the whole patient with another.
  why: Formed after a fire, it went on to examine working life as a whole.
- id: e5
  type: selection
  passage: g8-fisherman
  ask: What does “like a struck match” suggest about the flight?
  right: It was dazzling while it lasted.
  wrong:
    It was sparked by a quarrel.: The poem mentions no friction between father and son.
    It was tiny against the darkness.: He is “blazing” at dawn, not lost in the dark.
    It was a danger to those nearby.: The watcher is moved, not threatened.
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
  right: It turns teachers into inspectors.
  wrong:
    It turns classrooms into rival nations.: She describes dealing with students, not competing with colleagues.
    It leaves teachers lonely at their posts.: Her complaint is wasted time, not loneliness.
    It makes teachers shut latecomers out.: The trouble is in pockets, not at the door.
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
  right: The staff should not be so protective.
  wrong:
    The staff should not rush to finish.: He is talking about which picture to use, not the deadline.
    The staff should not bore its readers.: He argues for a true record, not for excitement.
    The staff should not mourn the year’s end.: Nobody is sad that the year is over.
  hint: Think about who gets tucked in, and why.
  why: The image mocks gentleness as something meant for small children.
- id: e10
  type: selection
  passage: g8-fisherman
  ask: What does “march them back to town” suggest about the teachers?
  right: They value order above wonder.
  wrong:
    They fear what the sea might do.: They calmly use the spot for a lesson.
    They are ashamed of the town’s past.: They bring classes to hear the story.
    They want children to be as bold as soldiers.: They teach caution, not boldness.
  hint: Compare “march” with “stroll.”
  why: Counting heads and marching make their lesson seem rigid beside the boy’s flight.
- id: e11
  type: selection
  passage: g8-pluto-planet
  ask: In the cow analogy, what does the herd stand for?
  right: Other objects near an orbit
  wrong:
    Moons that circle a larger world: Moons come up in a later paragraph.
    Round worlds that have layers: That is the author’s own test, not the rule under attack.
    The eight official planets: The herd is what supposedly costs the cow its name.
  hint: Find which rule the paragraph attacks.
  why: Neighbors do not change what a world is, just as a herd does not change a cow.
- id: e12
  type: selection
  passage: g8-memory
  ask: What does “harden” suggest about a witness’s guess?
  right: It comes to feel like a fact.
  wrong:
    It becomes more hostile in tone.: The sentence concerns confidence, not anger.
    It loses its finer details.: Nothing is said about details dropping away.
    It stands up better to testing.: Repeating a guess does not test it.
  hint: Notice what does the hardening.
  why: Repetition sets a guess like cement, although no new evidence has been added.
- id: e13
  type: selection
  passage: g8-triangle
  ask: What is the effect of calling an exit sign a “memorial”?
  right: It honors a plain object as the workers’ legacy.
  wrong:
    It hints that the workers’ cause is now dead.: The sign is called useful today.
    It rebukes the city for raising no monument.: The author makes no complaint about monuments.
    It warns that symbols can replace real reform.: The sign is itself a result of real reform.
  hint: Think about why such signs are required.
  why: The word turns ordinary safety equipment into a solemn reminder of the workers.
- id: e14
  type: selection
  passage: g8-look-back
  ask: How does “like dark water” shape the moment when the curtain closes?
  right: It makes the moment feel like a death.
  wrong:
    It makes the moment feel like a cleansing.: Edie is not refreshed or renewed.
    It makes the stage a mirror for Orrin.: Nothing is reflected in this water.
    It makes her escape feel cool and soothing.: She is hurt, and the water closes over her.
  hint: Notice that the curtain closes “over” her.
  why: Water closing over someone suggests that she has been lost, which makes the tone tragic.
allow: [misgrouped, overclaiming]
