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
      pull out from under: “Pull” is a different root.
      send on ahead: “Send” is a different root.
      call back again: “Call” is a different root.
    hints:
      - Split the word into inter and ject.
      - Think of what a projector does with light.
    why: Inter means “between” and ject means “throw.”
  - id: a2
    type: vocabulary_selection
    ask: What does the root in “pendant,” “suspend” and “pendulum” mean?
    right: hang
    wrong:
      shine: A pendulum need not shine.
      stop: A pendant stops nothing.
      circle: To suspend something is not to circle it.
    hints:
      - Picture each of the things.
      - Ask how each one is supported.
    why: All three involve hanging, the meaning of pend.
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
      ject: Tires do not throw the road.
      miss: This root means “send.”
      voc: This root means “call.”
    hint: You need the root for pulling.
    why: '**Traction** is the grip that lets a wheel pull.'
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
    why: Bell means “war,” so a belligerent person is hostile.
  - id: e4
    type: text_drag_drop_small
    ask: Complete both words.
    fill: The clinic will re{*loc}ate to a new site and trans{*mit} its records electronically.
    wrong:
      pend: Nothing is being hung.
      bell: Nothing here involves war.
    hint: One word concerns a place, and the other concerns sending.
    why: To **relocate** is to change place, and to **transmit** is to send across.
  - id: e5
    type: vocabulary_selection
    ask: What does “revoke” mean?
    text: The city may **revoke** the restaurant’s license.
    right: take back
    wrong:
      send ahead: Neither word part means this.
      hang up: That would use pend.
      look over: The root does not mean “look.”
    hint: Combine re with the root found in “vocal.”
    why: To revoke is literally to “call back,” and so to cancel.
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
      pendulous: This means “hanging down.”
      tractable: This means “easily pulled along or managed.”
      localized: This means “kept to one place.”
    hint: Look for the root connected with the voice.
    why: '**Vociferous** contains voc and means “loudly crying out.”'
  - id: e8
    type: selection
    ask: What is an “impending” storm?
    right: one that seems to hang just ahead
    wrong:
      one that has been thrown off course: That would suggest ject.
      one that stays in a single place: That would suggest loc.
      one that is pulling slowly away: That would suggest tract.
    hint: Find the root in the middle of the word.
    why: An impending event “hangs over” us because it is about to happen.
  - id: e9
    type: selection
    ask: Which word does not contain the Latin root meaning “send”?
    right: mitten
    wrong:
      permit: To permit is to let something be sent through.
      dismiss: To dismiss is to send away.
      mission: A mission is a task on which one is sent.
    hint: Test the meaning rather than the letters.
    why: A **mitten** has nothing to do with sending.
  - id: e10
    type: vocabulary_selection
    ask: What does “antebellum” mean?
    text: The historian studies **antebellum** newspapers.
    right: from before a war
    wrong:
      opposed to a war: That confuses ante with anti.
      from after a war: That would need post.
      between two wars: That would need inter.
    hint: An anteroom is one that you enter ahead of the main room.
    why: Ante means “before,” and bell means “war.”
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
      tending to pull away from: That idea belongs to tract.
      loudly calling for: That idea belongs to voc.
      depending wholly on: That idea belongs to pend.
    hint: Find the root that also appears in “produce.”
    why: Duc means “lead,” and a quiet room leads to good study.
  - id: e13
    type: selection
    ask: An “intractable” problem is hard to manage. How do its parts produce that meaning?
    right: It is not able to be pulled along.
    wrong:
      It is able to be pulled inward.: Here the prefix is negative.
      It is not able to be thrown away.: The root does not mean “throw.”
      It is able to be sent between people.: The prefix is not inter.
    hint: Divide the word into three parts.
    why: In (not), tract (pull) and able suggest something too stubborn to move.
  - id: e14
    type: selection
    ask: Equi means “equal.” What is an “equivocal” answer?
    right: one that can be taken in two ways
    wrong:
      one that is sent to two people: The root does not mean “send.”
      one that puts things in their places: The root is not loc.
      one that ends a fight fairly: The root is not bell.
    hint: Imagine two voices of the same strength saying different things.
    why: An equivocal answer gives “equal voice” to different meanings, so it is unclear.
allow: [ject, Ject, Equi]
