id: g10-older-english
name: Work out older meanings from context
strand: language
chapter: The Story of English
order: 18
standards:
  - L.9-10.4.a
  - L.9-10.4.d
demo:
  - tell: In older writing, the most dangerous words are those that look familiar. When the modern meaning makes no sense, suspect a change. The examples here are written in the old manner.
  - tell: Notice the clash.
    show: Come **presently**, for the house is afire!
    reveal:
      Can it mean “in a while”?: No. A fire allows no delay.
  - tell: Guess from context, then substitute to check.
    show: Come **at once**, for the house is afire!
  - tell: Confirm in a dictionary, where old senses are labeled **archaic** (old-fashioned) or **obsolete** (out of use).
assisted:
  - id: a1
    text: They had no meat but bread and apples.
    type: vocabulary_selection
    ask: What does “meat” mean here?
    right: food
    wrong:
      flesh: Bread and apples are examples of it.
      drink: Neither item is a liquid.
      money: The items are eaten.
    hints:
      - Notice “but,” meaning “except.”
      - What group includes bread and apples?
    why: “Meat” once meant food of any kind.
  - id: a2
    text: Wherefore dost thou weep? Tell me the cause.
    type: vocabulary_selection
    ask: What does “wherefore” mean here?
    right: why
    wrong:
      where: The speaker is not asking for a place.
      when: The speaker is not asking for a time.
      how long: Duration is not requested.
    hints:
      - Read the second sentence.
      - What question does a cause answer?
    why: “Wherefore” asks for a reason.
exercises:
  - id: e1
    text: Fond boy, to trade thy horse for a painted whistle!
    type: vocabulary_selection
    ask: What does “fond” mean here?
    right: foolish
    wrong:
      affectionate: The trade shows no love.
      thrifty: The bargain is a poor one.
      beloved: The speaker is scolding.
    hint: Judge the bargain.
    why: “Fond” once meant foolish.
  - id: e2
    type: pairing
    ask: Match each bold word with its meaning.
    pairs:
      Come **hither** and sit by me.: to this place
      Get thee **hence**, and never return.: from this place
      '**Whither** goest thou, north or south?': to what place
      '**Whence** came this letter?': from what place
    hint: Use the direction of each verb.
    why: “Hither” and “whither” point toward; “hence” and “whence” point away from.
  - id: e3
    text: The sun doth still rise in the east, and ever shall.
    type: vocabulary_selection
    ask: What does “still” mean here?
    right: always
    wrong:
      quietly: Sound is not at issue.
      motionless: The sun is rising.
      nevertheless: No contrast is drawn.
    hint: Use the last three words.
    why: “Still” often meant always.
  - id: e4
    type: clickable_text
    ask: Choose the word that means “before.”
    pick: We must be gone {*ere} the cock crow, lest the watch espy us anon.
    hint: Which word links leaving to a later event?
    why: “Ere the cock crow” means before dawn.
  - id: e5
    text: |-
      By heaven, no bolt nor bar shall **let** me; I will pass!

      **let** *v.* 1. to allow 2. to rent out 3. to release 4. *archaic* to hinder
    type: selection
    ask: Which dictionary sense fits?
    right: Sense 4
    wrong:
      Sense 1: Bolts do not give permission.
      Sense 2: Nothing is being rented.
      Sense 3: He would welcome release.
    hint: What do bolts and bars do?
    why: He vows that nothing will hinder him.
  - id: e6
    text: Bar the door, for I doubt some thief is near.
    type: vocabulary_selection
    ask: What does “doubt” mean here?
    right: fear
    wrong:
      deny: Then there would be no need for a bar.
      hope: A thief is unwelcome.
      forget: The thief is very much in mind.
    hint: Why bar the door?
    why: “Doubt” once meant fear or suspect.
  - id: e7
    type: text_drag_and_sort
    ask: Sort by the meaning of “an.”
    groups:
      Means “if”:
        - An thou lovest me, stay.
        - I’ll go, an it please you.
      Is the article:
        - Thou art an honest soul.
        - Lend me an ear.
    hint: Try substituting “if.”
    why: Before a clause, the old word “an” means “if.”
  - id: e8
    text: I had as lief starve as beg of him.
    type: selection
    ask: Which paraphrase is accurate?
    right: I would just as willingly starve as ask him for help.
    wrong:
      I was starving, and so I asked him for help.: No past event is reported.
      I have permission either to starve or to beg.: “Lief” is not “leave.”
      I am likely to starve unless I beg.: The sentence states a preference.
    hint: “As … as” weighs two choices.
    why: “Had as lief” means would as gladly.
  - id: e9
    type: clickable_text
    ask: Choose the word whose old meaning is “die,” by any cause.
    pick: Without a cloak, the shepherd will {*starve} of cold upon the hill.
    hint: Which word clashes with its modern sense?
    why: “Starve of cold” preserves the older meaning, to die.
  - id: e10
    text: The lawyer drew so nice a distinction that none but he could see it.
    parts:
      - type: vocabulary_selection
        ask: What does “nice” mean here?
        right: subtle
        wrong:
          pleasant: Pleasantness would not hide it.
          generous: No kindness is involved.
          obvious: Others cannot see it.
      - type: selection
        ask: Which words confirm that meaning?
        right: “none but he could see it”
        wrong:
          “The lawyer”: A profession alone proves little.
          “drew”: This only says he made it.
          “a distinction”: Distinctions may be broad or fine.
    hint: Look at the result.
    why: A “nice” distinction is so fine that it is hard to perceive.
  - id: e11
    text: I rose at four to prevent the sun, and was on the hill to greet it.
    type: selection
    ask: A reader takes “prevent” to mean “stop.” Which meaning fits better?
    right: To act ahead of
    wrong:
      To take shelter from: The speaker greets it.
      To give thanks for: This does not explain the hour.
      To put an end to: The sun rises anyway.
    hint: Who reaches the hill first?
    why: “Prevent” once meant come before.
  - id: e12
    type: pairing
    ask: Match each bold word with its older meaning.
    pairs:
      A **cunning** surgeon saved the leg.: skillful
      He spoke in **sad** earnest, without a jest.: serious
      Judge us both with an **indifferent** mind.: impartial
      The **quick** shall mourn the dead.: living
    hint: Find the clue in each sentence.
    why: Saving, not jesting, fair judging and the contrast with “dead” reveal the senses.
  - id: e13
    text: He that owes this field hath held it of his father, and is in no man’s debt.
    type: selection
    ask: Which paraphrase is accurate?
    right: The owner inherited the field and has no debts.
    wrong:
      The debtor must give the field to his father.: He is in no man’s debt.
      The tenant borrowed the field to pay a debt.: No debt exists.
      The father is holding the field until he is paid.: The son holds it now.
    hint: The last clause rules out one modern meaning.
    why: “Owes” here means owns.
  - id: e14
    text: 'SERVANT: I have served you truly, my lord. But strike the child again, and I will break thy staff.'
    type: selection
    ask: “Thou” was used to intimates and inferiors; “you” showed respect. What does the shift suggest?
    right: He has abruptly cast off his deference.
    wrong:
      He has turned to address the child.: The staff belongs to the lord.
      He has grown more formally polite.: The shift goes the other way.
      He has begun to feel affection for the lord.: He is making a threat.
    hint: Compare the pronouns before and after “But.”
    why: Saying “thy” to a master is an act of defiance.
allow: [goest, lovest]
