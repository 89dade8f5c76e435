id: g7-roots
name: Use roots such as bell, duc and ject
strand: language
chapter: Meaning and Origin
order: 19
standards:
  - L.7.4.b
demo:
  - tell: Many English words grow from Latin roots.
    show: '**ject** throw · **tract** pull · **duc/duct** lead · **mit/miss** send'
  - tell: Here are four more.
    show: '**bell** war · **pend** hang · **voc/vok** call, voice · **loc** place'
  - tell: Combine the root with its prefix, and then adjust the meaning to the context.
    show: pro (forward) + tract (pull)
    reveal:
      What is a protracted meeting?: It is one that is drawn out and lasts too long.
  - tell: Check that the meaning fits, because matching letters can mislead.
    show: A **rebellion** is a kind of war. A **bellhop** has nothing to do with war.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: What does “interject” mean?
    text: May I **interject** a comment?
    right: throw in between
    wrong:
      pull out from under: “Pull” is the meaning of tract, which is not in this word.
      send on ahead: “Send” is the meaning of mit, which is not in this word.
      call back again: “Call” is the meaning of voc, which is not in this word.
    hints:
      - Split the word into inter and ject.
      - Think of what a projector does with light.
    why: Inter means “between” and ject means “throw,” so to interject is to throw a comment in between other people’s words.
  - id: a2
    type: vocabulary_selection
    ask: What does the root in “pendant,” “suspend” and “pendulum” mean?
    right: hang
    wrong:
      shine: A pendant may shine, but shining has nothing to do with the other two words.
      stop: “Suspend” can mean stop, but that does not fit a pendant or a pendulum.
      circle: A pendant may be round, but circles have nothing to do with “suspend.”
    hints:
      - Picture each of the things.
      - Ask how each one is supported.
    why: Pend means “hang.” A pendant hangs from a chain, a pendulum hangs and swings, and to suspend something is to hang it up.
exercises:
  - id: e1
    type: pairing
    ask: Match each root with its meaning.
    pairs:
      tract: pull
      mit: send
      duc: lead
      loc: place
      bell: war
    hint: Think of tractor, transmit, conductor, location and rebellion.
    why: Tractors pull, transmitters send, conductors lead, locations are places, and rebels make war.
  - id: e2
    type: text_drag_drop_small
    ask: Complete the word.
    fill: Worn tires lose their grip, or {*tract}ion, on ice.
    wrong:
      ject: Ject means “throw,” which has nothing to do with grip.
      miss: Miss means “send,” and a mission is not a kind of grip.
      voc: Voc means “call,” which has nothing to do with tires.
    hint: You need the root for pulling.
    why: Tract means “pull,” and **traction** is the grip that lets a wheel pull a car along.
  - id: e3
    type: vocabulary_selection
    ask: What does “belligerent” mean?
    text: The **belligerent** fan had to be escorted out.
    right: eager to fight
    wrong:
      loudly cheerful: The root has nothing to do with cheer.
      badly confused: The root does not concern thinking.
      without a ticket: The root does not concern payment.
    hint: The word shares a root with “rebellion.”
    why: Bell means “war,” so a belligerent fan is eager to fight.
  - id: e4
    type: text_drag_drop_small
    ask: Complete both words.
    fill: The clinic will re{*loc}ate to a new site and trans{*mit} its records electronically.
    wrong:
      pend: Pend means “hang,” and the clinic is not hanging anything.
      bell: Bell means “war,” which has nothing to do with moving or with records.
    hint: One word concerns a place, and the other concerns sending.
    why: To **relocate** is to change place, and to **transmit** is to send across.
  - id: e5
    type: vocabulary_selection
    ask: What does “revoke” mean?
    text: The city may **revoke** the restaurant’s license.
    right: take back
    wrong:
      send ahead: Re does not mean “ahead,” and the root for “send” is mit.
      hang up: The root for “hang” is pend, which is not in this word.
      look over: The root does not mean “look.”
    hint: Combine re with the root found in “vocal.”
    why: Re means “back,” and the root is a form of voc, “call.” To revoke a license is to call it back, or take it back.
  - id: e6
    type: text_drag_and_sort
    ask: Sort the words by the meaning of their roots.
    groups:
      Throw:
        - reject
        - trajectory
      Lead:
        - aqueduct
        - abduct
      Send:
        - missile
        - emit
    hint: Remove the prefixes and endings to expose each root.
    why: Ject means “throw,” duct means “lead,” and mit or miss means “send.”
  - id: e7
    type: dynamic_selection
    ask: Use roots to choose the word.
    text: The ___ crowd could be heard three blocks away.
    right: vociferous
    wrong:
      pendulous: “Pendulous” has the root for “hang,” which does not explain the noise.
      tractable: “Tractable” means easily pulled along or managed, not loud.
      localized: “Localized” means kept to one place, which does not explain the noise.
    hint: Look for the root connected with the voice.
    why: '**Vociferous** contains voc and means “loudly crying out.”'
  - id: e8
    type: selection
    ask: What is an “impending” storm?
    right: one that seems to hang just ahead
    wrong:
      one that has been thrown off course: “Throw” is the meaning of ject, which is not in this word.
      one that stays in a single place: “Place” is the meaning of loc, which is not in this word.
      one that is pulling slowly away: “Pull” is the meaning of tract, which is not in this word.
    hint: Find the root in the middle of the word.
    why: Pend means “hang,” so an impending storm seems to hang just ahead, about to break.
  - id: e9
    type: selection
    ask: Which word does not contain the Latin root meaning “send”?
    right: mitten
    wrong:
      permit: To permit is to let something be sent through.
      dismiss: To dismiss is to send away.
      mission: A mission is a task on which one is sent.
    hint: All four words have mit or miss. Try to explain each one’s meaning with the word “send.”
    why: '**Mitten** has the letters mit, but its meaning has nothing to do with sending, so it does not contain the root.'
  - id: e10
    type: vocabulary_selection
    ask: What does “antebellum” mean?
    text: The historian studies **antebellum** newspapers.
    right: from before a war
    wrong:
      opposed to a war: Anti means “against,” but this prefix is ante, with an e.
      from after a war: The prefix for “after” is post, which is not in this word.
      between two wars: The prefix for “between” is inter, which is not in this word.
    hint: An anteroom is one that you enter ahead of the main room.
    why: Ante means “before” and bell means “war,” so antebellum newspapers come from before a war.
  - id: e11
    type: pairing
    ask: Match each word with its literal meaning.
    pairs:
      distract: pull apart
      subtract: pull from below
      attract: pull toward
      contract: pull together
    hint: The root is the same, so let the prefixes decide.
    why: Dis means “apart,” sub means “under,” at means “toward,” and con means “together.”
  - id: e12
    type: vocabulary_selection
    ask: What does “conducive” mean?
    text: A quiet room is **conducive** to study.
    right: helping to bring about
    wrong:
      tending to pull away from: “Pull” is the meaning of tract, which is not in this word.
      loudly calling for: “Call” is the meaning of voc, which is not in this word.
      depending wholly on: “Depend” is built on pend, which is not in this word.
    hint: Find the root that also appears in “produce.”
    why: Duc means “lead,” so something conducive to study leads to it, or helps to bring it about.
  - id: e13
    type: selection
    ask: An “intractable” problem is hard to manage. How do its parts produce that meaning?
    right: It is not able to be pulled along.
    wrong:
      It is able to be pulled inward.: In can mean “inward,” but that would not explain why a problem is hard to manage.
      It is not able to be thrown away.: “Throw” is the meaning of ject, which is not in this word.
      It is able to be sent between people.: The word begins with in rather than inter, and its root does not mean “send.”
    hint: Divide the word into three parts.
    why: In means “not” and tract means “pull,” so an intractable problem is like a stubborn animal that cannot be pulled along.
  - id: e14
    type: selection
    ask: Equi means “equal.” What is an “equivocal” answer?
    right: one that can be taken in two ways
    wrong:
      one that is sent to two people: “Send” is the meaning of mit, which is not in this word.
      one that puts things in their places: “Place” is the meaning of loc, but look again at the root’s first letter.
      one that ends a fight fairly: Nothing in the word means fighting, as the root bell would.
    hint: Imagine two voices of the same strength saying different things.
    why: An equivocal answer gives “equal voice” to different meanings, so it is unclear.
allow: [ject, Ject, Equi]
