id: g8-allusion-tone
name: Analyze analogy, allusion and tone
strand: reading
chapter: Craft and Connections
order: 28
standards: [ RL.8.4, RI.8.4 ]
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
    ask: Which part of the Odysseus story does the teacher stress?
    right: He was freed when the danger passed.
    wrong:
      He planned before the danger came.: She does not mention his planning.
      He needed other people’s help.: She does not mention his crew.
      He was strong and still at risk.: She does not mention his strength.
    hints:
      - Find what the teacher asks the board to remember.
      - Notice how she applies it to the school day.
    why: She stresses that “the ropes came off,” just as the pouches would at the last bell.
  - id: a2
    type: selection
    passage: g8-memory
    ask: What does the comparison with a theater company stress about memory?
    right: It borrows from other stories.
    wrong:
      It fills gaps by inventing.: The actors use lines that they already know.
      It adjusts to its audience.: No audience is mentioned.
      It cuts the duller parts.: The actors add lines instead of cutting them.
    hints:
      - Reread the end of the first paragraph.
      - Ask where the actors get their wrong lines.
    why: The actors “slip in lines from other plays,” as memory takes in material from elsewhere.
exercises:
  - id: e1
    type: selection
    passage: g8-pluto-right
    ask: What does the closing allusion suggest about Pluto?
    right: It was honored for a rank it never deserved.
    wrong:
      It was judged among the wrong family.: The tale in the ending is not about relatives.
      It was lost and has returned home.: The tale in the ending involves no journey home.
      It was robbed of its rank by jealous rivals.: The robes were never there, so nobody took them away.
    hint: Recall what happens in the tale that the author mentions.
    why: Like the emperor’s new clothes, Pluto’s rank was “never really there.”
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
    why: Crediting the pouches for better results is like crediting the rooster for the sunrise. School is the shallow end, where a teacher watches beginners as a lifeguard does.
  - id: e3
    type: vocabulary_selection
    passage: g8-pluto-right
    ask: What tone does the opening paragraph take toward Pluto’s adult defenders?
    right: puzzled
    wrong:
      teasing: The author says “honestly” and makes no joke about them.
      sympathetic: The author does not share their feelings or offer them comfort.
      apologetic: The author calls the decision correct and shows no regret for it.
    hint: Notice what the author says about their reasons.
    why: The author has “honestly tried and failed to understand” why they object, which expresses puzzlement.
  - id: e4
    type: selection
    passage: g8-triangle
    ask: What does the analogy of the doctor show about the commission?
    right: It went beyond its first task.
    wrong:
      It insisted on seeing for itself.: The analogy concerns how much is examined, not who does the looking.
      It demanded an unwelcome cure.: The patient objects to no treatment.
      It preferred prevention to treatment.: The doctor is not described as preventing anything.
    hint: Compare what the doctor is called for with what the doctor does.
    why: The doctor is called about a burn but examines “the whole patient,” as the commission moved from fire to working hours.
  - id: e5
    type: selection
    passage: g8-fisherman
    ask: What does the first simile in the fourth stanza suggest about the speaker’s way of life?
    right: It is a kind of hiding.
    wrong:
      It is a load that he drags along.: The stone in the simile is not being carried.
      It is a leash that he strains against.: The creature in the simile is neither tied nor struggling.
      It is a craft that took years to learn.: The simile pictures no skill or training.
    hint: Picture the creature in the simile, and ask why it stays where it is.
    why: “A crab beneath a stone” is safe only because it never comes out. The simile gently mocks his forty careful years.
  - id: e6
    type: markdown_clickable_text
    passage: g8-pluto-planet
    ask: Choose the phrase that presents Pluto as a victim.
    pick: '{“a layered blue haze”} {*“stripped of that title”} {“a favorite with the public”} {“smaller than our moon”}'
    wrong:
      “a layered: This describes Pluto’s sky and does not suggest that anyone harmed it.
      “a favorite: This presents Pluto as loved, not as mistreated.
      “smaller than: This is a plain fact about size.
    hint: Look for wording that suggests punishment.
    why: “Stripped” makes a change of category sound like a public disgrace.
  - id: e7
    type: selection
    passage: g8-phones-away
    ask: What does the teacher’s metaphor for the current rule imply about teachers?
    right: They must compete for an audience.
    wrong:
      They must search for hidden things.: Nobody in the image is searching.
      They must bargain without end.: Nobody in the image is making a deal.
      They must make unpopular calls.: Nobody in the image is a judge.
    hint: Picture the scene in her metaphor.
    why: Street performers beside a circus struggle for attention, as she does against thirty screens.
  - id: e8
    type: table_with_dropdown
    passage: g8-celeste
    ask: Choose the tone of each quotation.
    columns: [ Quotation, Tone ]
    choices: [ thrilled, scornful, cautious ]
    rows:
      “Imagine climbing onto that silent deck!”: thrilled
      “scientists have never enjoyed a good mystery”: scornful
      “Briggs may have smelled fumes”: cautious
    hint: Imagine how each would be spoken.
    why: “Imagine” and the exclamation point sound thrilled, the jab at scientists is scornful, and “may have” is cautious because it claims only a possibility.
  - id: e9
    type: selection
    passage: g8-yearbook
    ask: What does Baptiste’s figure of speech imply that Odalys is in danger of doing?
    right: Making the school look too good
    wrong:
      Treating the readers like babies: His image has nothing to do with child care.
      Profiting from a classmate’s pain: He wants the painful picture printed, so this is not his worry.
      Boring the readers with routine events: His image does not concern dullness.
    hint: Think about the purpose of the thing that Baptiste names.
    why: A “sales brochure” shows only what will make a place look good to buyers.
  - id: e10
    type: selection
    passage: g8-fisherman
    ask: What tone does the speaker take toward the teachers’ lesson?
    right: bitter at its coldness
    wrong:
      weary of its sameness: He does not complain of repetition.
      amused by its confidence: A curse is too harsh for amusement.
      grateful for its warning: He offers the teachers no thanks.
    hint: Weigh the strongest words in the second stanza.
    why: He curses the “icy hearts” of people who discuss a dead child “dry-eyed.”
  - id: e11
    type: selection
    passage: g8-pluto-planet
    ask: What point does the cow analogy make about the official rule?
    right: It judges a body by its strength.
    wrong:
      It judges a body by its company.: No other animals surround the cow.
      It judges a body by its speed.: The cow fails to move the cart at all, and its pace is never mentioned.
      It judges a body by its age.: The cow’s age is not given.
    hint: Ask why the cow would lose its name.
    why: A cow too feeble to drag a cart is still a cow, so pushing power should not define a planet.
  - id: e12
    type: selection
    passage: g8-memory
    ask: What does the image for a witness’s repeated guess suggest?
    right: Its weak spots get hidden.
    wrong:
      It hardens until it cannot be changed.: Nothing in the image sets or grows hard.
      It grows larger with each telling.: Nothing in the image increases in size.
      It wears a path that is easy to follow.: The image has nothing to do with walking a route.
    hint: Find the image at the end of the fifth paragraph, and picture someone doing that job in a house.
    why: Papering over cracks makes a wall look sound without mending it. In the same way, repetition makes a shaky guess look reliable.
  - id: e13
    type: selection
    passage: g8-triangle
    ask: What does the closing metaphor make of an exit sign?
    right: A warning to employers
    wrong:
      A tribute to the dead: The metaphor does not mention the victims.
      A promise to the living: The gesture offers no reassurance.
      An apology made too late: The gesture does not express regret.
    hint: Ask at whom the sign’s gesture is aimed.
    why: The sign is “a finger wagged at every boss” who might lock a door.
  - id: e14
    type: selection
    passage: g8-look-back
    ask: What does the simile for the closing curtain suggest about Edie?
    right: She is being erased.
    wrong:
      She is drowning.: The simile contains no water.
      She is being locked up.: The simile contains no lock or cell.
      She is being sheltered.: The cloth in this simile does not protect what it touches.
    hint: Picture the everyday action in the simile.
    why: A cloth passing over chalk wipes it away, just as Edie vanishes from the stage.
allow: [ misgrouped, overclaiming ]
