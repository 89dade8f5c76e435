id: g9-context-clues
name: Infer meaning in demanding prose
strand: language
chapter: Words Across Cultures
order: 18
standards:
  - L.9-10.4.a
  - L.9-10.4.d
demo:
  - tell: 'In demanding prose, the clue is often the sentence’s logic: a contrast, a cause, or a restatement.'
    show: Unlike his **garrulous** brother, Osip could pass a whole dinner in silence.
  - tell: Predict a plain word, and substitute it.
    show: “Unlike” + “silence”
    reveal:
      What does “garrulous” mean?: Talkative, the opposite of silent.
  - tell: Verify your guess in a dictionary, especially when a familiar word seems out of place.
    show: |-
      The plan failed for **want** of money.
      *want*, n. 1. a desire 2. a lack
    reveal:
      Which sense fits?: Sense 2.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: The ruler was so **parsimonious** that he had the palace candles counted nightly and the stubs resold.
    right: stingy
    wrong:
      suspicious: Suspicion would not explain reselling.
      orderly: Order does not explain the profit.
      devout: The candles are not for worship.
    hints:
      - “So . . . that” gives a result.
      - Who would resell stubs?
    why: His petty savings show stinginess.
  - id: a2
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: Far from **mollifying** the crowd, the apology made it angrier.
    right: soothing
    wrong:
      provoking: That is what actually happened.
      scattering: The contrast concerns mood.
      deceiving: Truth is not at issue.
    hints:
      - “Far from” signals an opposite.
      - Reverse “made it angrier.”
    why: To mollify is to soothe.
exercises:
  - id: e1
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: 'Fame proved **ephemeral**: the singer mobbed in May could not fill a café by October.'
    right: short-lived
    wrong:
      burdensome: She loses it rather than suffers from it.
      undeserved: Her talent is not judged.
      widespread: The clue concerns time.
    hint: Count the months.
    why: Her fame vanished quickly.
  - id: e2
    type: clickable_text
    ask: Choose the word that is nearly opposite to “taciturn.”
    pick: Once {*chatty} and {ambitious}, the {elderly} consul had grown **taciturn**, answering {anxious} visitors with a nod.
    wrong:
      ambitious: A nod does not show lost ambition.
      elderly: This describes him now.
      anxious: This describes the visitors.
    hint: What does answering with a nod replace?
    why: A taciturn person says little.
  - id: e3
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: The **obsequious** clerk laughed before the governor’s jokes were finished and praised even his handwriting.
    right: eager to flatter
    wrong:
      quick to understand: That would not explain the praise.
      openly mocking: He is trying to please.
      easily distracted: He is very attentive.
    hint: Combine both examples.
    why: Each is an effort to please a superior.
  - id: e4
    type: pairing
    ask: Match each bold word with its meaning.
    pairs:
      Rain **abated**, and we set out.: lessened
      Salt **exacerbated** the pain.: worsened
      He **feinted** left, then struck right.: pretended to move
      She **rescinded** the order, so we stayed.: canceled
    hint: Use the result in each sentence.
    why: Each outcome shows what the verb must have done.
  - id: e5
    type: selection
    ask: Which dictionary sense fits?
    text: The critic **qualified** her praise, adding that the last act dragged.
    right: to limit or modify
    wrong:
      to become eligible: Praise enters no contest.
      to train for a job: No training is involved.
      to reach a final round: This is a sporting sense.
    hint: What does the addition do to the praise?
    why: She makes it less complete.
  - id: e6
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: Neither bribes nor threats moved the **intransigent** abbot, who repeated his terms word for word.
    right: unyielding
    wrong:
      forgetful: He repeats himself on purpose.
      incorruptible: This explains bribes but not the fixed terms.
      uninformed: He knows the offers.
    hint: Account for every clue.
    why: He refuses all compromise.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the phrase that best reveals the meaning of “apocryphal.”
    pick: 'The story, {told in every guidebook} and {dear to the townspeople}, is **apocryphal**: {*no record of it predates the souvenir shop}, {which opens daily}.'
    wrong:
      told: Popularity does not settle the meaning.
      dear: Popularity does not settle the meaning.
      which: This concerns the shop.
    hint: A colon often introduces an explanation.
    why: The lack of early evidence shows that the story is doubtful.
  - id: e8
    type: selection
    ask: Which dictionary sense fits?
    text: With only six loaves for the voyage, the captain **husbanded** the bread.
    right: used sparingly
    wrong:
      shared generously: Scarcity argues against it.
      cultivated: Bread is not grown.
      joined together: Nothing is united.
    hint: What does scarcity demand?
    why: To husband supplies is to conserve them.
  - id: e9
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: Her **equanimity** amazed us; she received the prize and the news of the fire with the same mild nod.
    right: calmness
    wrong:
      fairness: She is not judging anyone.
      modesty: That would not cover the fire.
      good fortune: A fire is not lucky.
    hint: What is the same in both events?
    why: She stays composed through good and bad.
  - id: e10
    type: table_with_dropdown
    ask: Give the sense of “grave” or “temper” in each sentence.
    columns:
      - Sentence
      - Sense
    choices:
      - serious
      - soften
      - harden
      - mood
    rows:
      The envoy brought **grave** news.: serious
      Judges should **temper** justice with mercy.: soften
      Smiths **temper** a blade so that it will not bend.: harden
    hint: Use what follows each word.
    why: News is serious, mercy softens, and a blade is toughened.
  - id: e11
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: His **ostensible** purpose was to buy carpets, though he spent his days sketching the harbor’s defenses.
    right: claimed
    wrong:
      secret: The sketching is the secret.
      principal: He gives it little time.
      profitable: No profit appears.
    hint: What is he really doing?
    why: Buying carpets is only the stated reason.
  - id: e12
    type: selection
    ask: A reader guesses that “enervated” means “energized.” What does the context show?
    text: '**Enervated** by the heat, the porters let their loads slide and lay down in the road.'
    right: It means weakened, since they collapse.
    wrong:
      It means energized, since they act at once.: Lying down shows no energy.
      It means angered, since they drop the loads.: Letting loads slide is passive.
      It means frightened, since they lie flat.: Heat is no sudden threat.
    hint: Trust the result over the sound.
    why: Their collapse disproves the guess.
  - id: e13
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: The reviewer’s praise was **perfunctory**, the sort of thing one says while looking for one’s coat.
    right: routine and careless
    wrong:
      warm but too brief: The comparison lacks warmth.
      exact and polished: The speaker is distracted.
      sly and malicious: No harm is intended.
    hint: Picture the speaker’s attention.
    why: The praise is given merely as a duty.
  - id: e14
    parts:
      - type: vocabulary_selection
        ask: What does the bold word mean here?
        text: His smile **belied** his grief; only the untouched plate gave him away.
        right: disguised
        wrong:
          revealed: The plate does that.
          deepened: Nothing makes the grief worse.
          relieved: He still cannot eat.
      - type: selection
        ask: Which sentence uses the word in the same sense?
        right: Her frail look belied her strength.
        wrong:
          Her loud yawns plainly belied how bored she was.: Yawns would display boredom.
          Her long rest belied her fever until it was cured.: The word does not mean “eased.”
          Her rival belied to the judge about the money.: The word does not mean “told a lie.”
    hint: Contrast the smile with the plate.
    why: If only the plate exposed him, the smile concealed.
allow: [Osip, café]
