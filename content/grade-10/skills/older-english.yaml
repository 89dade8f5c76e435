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
      flesh: The speaker counts bread and apples as meat, and neither is flesh.
      drink: Neither item is a liquid.
      money: The items are eaten.
    hints:
      - Notice “but,” meaning “except.”
      - What group includes bread and apples?
    why: “Meat” once meant food of any kind, which is why it can include bread and apples.
  - id: a2
    text: Wherefore dost thou weep? Tell me the cause.
    type: vocabulary_selection
    ask: What does “wherefore” mean here?
    right: why
    wrong:
      where: The word looks like “where,” but a cause is not a place.
      when: The speaker is not asking for a time.
      how long: The speaker asks for the cause of the weeping, not its length.
    hints:
      - Read the second sentence.
      - What question does a cause answer?
    why: “Wherefore” means “why,” as the request “Tell me the cause” confirms.
exercises:
  - id: e1
    text: Fond boy, to trade thy horse for a painted whistle!
    type: vocabulary_selection
    ask: What does “fond” mean here?
    right: foolish
    wrong:
      affectionate: That is the modern sense, but a bad trade does not show affection.
      thrifty: A thrifty boy would not give up a horse for a whistle.
      beloved: The speaker is scolding.
    hint: Judge the bargain. What would you call someone who swapped a horse for a whistle?
    why: “Fond” once meant foolish, and trading a horse for a whistle is a foolish bargain.
  - id: e2
    type: pairing
    ask: Match each bold word with its meaning.
    pairs:
      Come **hither** and sit by me.: to this place
      Get thee **hence**, and never return.: from this place
      '**Whither** goest thou, north or south?': to what place
      '**Whence** came this letter?': from what place
    hint: Notice which words are in questions, and whether each movement is toward a place or away from it.
    why: '“Hither” is to here and “hence” is from here. The question words match them: “whither” asks to where, and “whence” asks from where.'
  - id: e3
    text: The sun doth still rise in the east, and ever shall.
    type: vocabulary_selection
    ask: What does “still” mean here?
    right: always
    wrong:
      quietly: Sound is not at issue.
      motionless: The sun is rising, so it cannot be motionless.
      nevertheless: “Nevertheless” needs a contrast, and the line draws none.
    hint: “And ever shall” carries the same idea into the future. What idea is that?
    why: '“Still” once meant always, and “ever shall” confirms it: the sun always rises in the east and always will.'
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
      Sense 3: He wants to pass, so he would not vow that nothing shall release him.
    hint: What do bolts and bars do?
    why: Sense 4 fits, because bolts and bars hinder people, and he vows that none will stop him from passing.
  - id: e6
    text: Bar the door, for I doubt some thief is near.
    type: vocabulary_selection
    ask: What does “doubt” mean here?
    right: fear
    wrong:
      deny: Someone who denied that a thief was near would have no reason to bar the door.
      hope: Nobody bars a door against a visitor he hopes for.
      forget: The thief is very much in mind.
    hint: Why bar the door?
    why: “Doubt” once meant fear or suspect, and fear of a thief explains the order to bar the door.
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
    why: Before a clause such as “thou lovest me” or “it please you,” the old word “an” means “if.” In “an honest soul” and “an ear,” it is the ordinary article.
  - id: e8
    text: I had as lief starve as beg of him.
    type: selection
    ask: Which paraphrase is accurate?
    right: I would just as willingly starve as ask him for help.
    wrong:
      I was starving, and so I asked him for help.: The sentence compares two choices; it does not report that either happened.
      I have permission either to starve or to beg.: “Lief” looks like “leave,” meaning permission, but it is a different word.
      I am likely to starve unless I beg.: The sentence tells what the speaker would be willing to do, not what is likely.
    hint: “As … as” weighs two choices.
    why: “Had as lief” means “would just as gladly,” so the speaker is as willing to starve as to ask this man for help.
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
          pleasant: That is the modern sense, but being pleasant would not make a distinction hard to see.
          generous: No kindness is involved.
          obvious: An obvious distinction would be seen by everyone, not by the lawyer alone.
      - type: selection
        ask: Which words confirm that meaning?
        right: “none but he could see it”
        wrong:
          “The lawyer”: Knowing the man’s job does not tell us what this distinction was like.
          “drew”: “Drew” says only that he made the distinction.
          “a distinction”: A distinction can be of any kind, so the noun does not settle the meaning.
    hint: “So … that” leads to a result. What kind of distinction would have that result?
    why: “Nice” once meant subtle. The words “none but he could see it” show that the distinction was too fine for others to notice.
  - id: e11
    text: I rose at four to prevent the sun, and was on the hill to greet it.
    type: selection
    ask: A reader takes “prevent” to mean “stop.” Which meaning fits better?
    right: To act ahead of
    wrong:
      To take shelter from: The speaker climbs a hill to greet the sun, which is the opposite of sheltering.
      To give thanks for: Giving thanks would not explain why the speaker had to rise so early.
      To put an end to: The sun rises anyway, and the speaker is there to greet it.
    hint: Who reaches the hill first?
    why: “Prevent” once meant to come before, and the speaker rises at four to be on the hill ahead of the sun.
  - id: e12
    type: pairing
    ask: Match each bold word with its older meaning.
    pairs:
      A **cunning** surgeon saved the leg.: skillful
      He spoke in **sad** earnest, without a jest.: serious
      Judge us both with an **indifferent** mind.: impartial
      The **quick** shall mourn the dead.: living
    hint: Set aside the modern meanings, and try each older one in place of the bold word.
    why: A skillful (cunning) surgeon saves a leg, and serious (sad) speech has no jest. A fair judge is impartial (indifferent), and the living (quick) mourn the dead.
  - id: e13
    text: He that owes this field hath held it of his father, and is in no man’s debt.
    type: selection
    ask: Which paraphrase is accurate?
    right: The owner inherited the field and has no debts.
    wrong:
      The debtor must give the field to his father.: The man “is in no man’s debt,” so he cannot be a debtor.
      The tenant borrowed the field to pay a debt.: The last clause says that there is no debt to pay.
      The father is holding the field until he is paid.: “Held it of his father” means that the son has it from his father.
    hint: How can he “owe” a field and be “in no man’s debt”? Suspect that the word has changed.
    why: “Owes” once meant owns, so the man owns a field that came from his father, and he has no debts.
  - id: e14
    text: 'SERVANT: I have served you truly, my lord. But strike the child again, and I will break thy staff.'
    type: selection
    ask: “Thou” was used to intimates and inferiors; “you” showed respect. What does the shift suggest?
    right: He has abruptly cast off his deference.
    wrong:
      He has turned to address the child.: The staff belongs to the lord.
      He has grown more formally polite.: He moves away from the respectful “you,” so he is growing less polite.
      He has begun to feel affection for the lord.: “Thy” can show closeness, but here it is part of a threat.
    hint: Compare the pronouns before and after “But.”
    why: The servant begins with the respectful “you” and then says “thy,” as if to an inferior. He has cast off his deference in order to defy his lord.
allow: [goest, lovest]
