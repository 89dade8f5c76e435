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
      suspicious: A suspicious ruler might count candles, but that would not explain reselling the stubs.
      orderly: An orderly ruler might keep count, but tidiness does not explain selling the scraps.
      devout: Nothing suggests that these candles are for worship.
    hints:
      - “So . . . that” tells you that his actions are the result of this trait.
      - What kind of ruler would bother to resell candle stubs?
    why: “Parsimonious” means stingy. Only someone who hated to spend would count candles and resell the stubs.
  - id: a2
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: Far from **mollifying** the crowd, the apology made it angrier.
    right: soothing
    wrong:
      provoking: The apology did provoke the crowd, but “far from” introduces what it failed to do.
      scattering: The sentence is about the crowd’s mood, not about whether people left.
      deceiving: Nothing in the sentence suggests that the apology was a trick.
    hints:
      - “Far from” tells you that the bold word is the opposite of what happened.
      - What would be the opposite of making a crowd angrier?
    why: “Mollifying” means soothing. “Far from” sets it against making the crowd angrier.
exercises:
  - id: e1
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: 'Fame proved **ephemeral**: the singer mobbed in May could not fill a café by October.'
    right: short-lived
    wrong:
      burdensome: The sentence shows the singer losing fame, not being weighed down by it.
      undeserved: Nothing tells us whether the singer had talent.
      widespread: Widespread fame would not explain an empty café in October.
    hint: The words after the colon explain the bold word. Compare May with October.
    why: “Ephemeral” means short-lived. The singer’s fame was gone within five months.
  - id: e2
    type: clickable_text
    ask: Choose the word that is nearly opposite to “taciturn.”
    pick: Once {*chatty} and {ambitious}, the {elderly} consul had grown **taciturn**, answering {anxious} visitors with a nod.
    wrong:
      ambitious: Answering with a nod tells us nothing about whether he still has ambitions.
      elderly: “Elderly” describes him now, when he is taciturn, so it is not the opposite.
      anxious: “Anxious” describes the visitors, not the consul.
    hint: “Once . . . had grown” signals a change. Which earlier trait does answering with a nod replace?
    why: “Chatty” is nearly the opposite. A taciturn person says little, like the consul who now only nods.
  - id: e3
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: The **obsequious** clerk laughed before the governor’s jokes were finished and praised even his handwriting.
    right: eager to flatter
    wrong:
      quick to understand: Quick understanding might explain the early laugh, but not the praise of handwriting.
      openly mocking: He compliments the governor, and nothing suggests that he is making fun of him.
      easily distracted: A distracted clerk would not hang on the governor’s every word.
    hint: Find one motive that explains both the early laughter and the praise.
    why: “Obsequious” means eager to flatter. Laughing too soon and praising even handwriting are both ways to please a superior.
  - id: e4
    type: pairing
    ask: Match each bold word with its meaning.
    pairs:
      Rain **abated**, and we set out.: lessened
      Salt **exacerbated** the pain.: worsened
      He **feinted** left, then struck right.: pretended to move
      She **rescinded** the order, so we stayed.: canceled
    hint: Cover each bold word, and guess a plain verb from the rest of its sentence.
    why: People set out when rain lessens (abated), salt worsens pain (exacerbated), a false move comes before a real strike (feinted), and a canceled order lets people stay (rescinded).
  - id: e5
    type: selection
    ask: Which dictionary sense fits?
    text: The critic **qualified** her praise, adding that the last act dragged.
    right: to limit or modify
    wrong:
      to become eligible: A person can become eligible, but the critic is doing something to her praise.
      to train for a job: Nobody in the sentence is preparing for a job.
      to reach a final round: That sense belongs to contests, and the critic is not competing.
    hint: What happens to a compliment when you add that the last act dragged?
    why: Here “qualified” means limited. By adding a complaint, the critic makes her praise less complete.
  - id: e6
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: Neither bribes nor threats moved the **intransigent** abbot, who repeated his terms word for word.
    right: unyielding
    wrong:
      forgetful: He repeats his terms exactly, which shows a good memory.
      incorruptible: That explains why bribes failed, but not why he resists threats and keeps the same terms.
      uninformed: Nothing suggests that he lacks information.
    hint: 'The meaning must explain all three clues: the bribes, the threats, and the repeated terms.'
    why: “Intransigent” means unyielding. Nothing moves the abbot, and he will not change a word of his terms.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the phrase that best reveals the meaning of “apocryphal.”
    pick: 'The story, {told in every guidebook} and {dear to the townspeople}, is **apocryphal**: {*no record of it predates the souvenir shop}, {which opens daily}.'
    wrong:
      told: True and false stories alike appear in guidebooks, so this does not reveal the meaning.
      dear: This tells how people feel about the story, not what kind of story it is.
      which: This describes the shop, not the story.
    hint: Notice the punctuation near the bold word, and ask what that mark usually introduces.
    why: “No record of it predates the souvenir shop” suggests that the story was made up for tourists. An apocryphal story is one of doubtful truth.
  - id: e8
    type: selection
    ask: Which dictionary sense fits?
    text: With only six loaves for the voyage, the captain **husbanded** the bread.
    right: used sparingly
    wrong:
      shared generously: With so few loaves, giving bread out freely would leave the crew to starve.
      cultivated: Crops are cultivated, but baked loaves cannot be grown.
      joined together: Joining the loaves together would not make them last the voyage.
    hint: What would a sensible captain do with only six loaves for a whole voyage?
    why: “Husbanded” means used sparingly. With only six loaves, the captain has to make the bread last.
  - id: e9
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: Her **equanimity** amazed us; she received the prize and the news of the fire with the same mild nod.
    right: calmness
    wrong:
      fairness: Fairness concerns how you treat people, and she is only reacting to news.
      modesty: Modesty might explain her response to the prize, but not to the fire.
      good fortune: News of a fire is not good fortune.
    hint: She gets good news and bad news. What does her response to both have in common?
    why: “Equanimity” means calmness. She meets a prize and a disaster with the same mild nod.
  - id: e10
    type: table_with_dropdown
    ask: Give the sense of “grave” or “temper” in each sentence.
    columns:
      - Sentence
      - Sense
    choices:
      - serious
      - soften
      - toughen
      - mood
    rows:
      The envoy brought **grave** news.: serious
      Judges should **temper** justice with mercy.: soften
      Smiths **temper** a blade so that it will not snap.: toughen
    hint: Try each sense in place of the bold word. The same word may mean different things in different rows.
    why: Grave news is serious news. Mercy tempers justice by softening it, while a smith tempers a blade to toughen it.
  - id: e11
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: His **ostensible** purpose was to buy carpets, though he spent his days sketching the harbor’s defenses.
    right: claimed
    wrong:
      secret: His secret purpose is sketching the defenses, and “though” contrasts that with the carpets.
      principal: He spends his days on something else, so carpets are not his main purpose.
      profitable: The sentence says nothing about making money.
    hint: “Though” signals a contrast. Compare buying carpets with what he really does all day.
    why: “Ostensible” means claimed. He says that he has come for carpets, but he is really spying on the harbor.
  - id: e12
    type: selection
    ask: A reader guesses that “enervated” means “energized.” What does the context show?
    text: '**Enervated** by the heat, the porters let their loads slide and lay down in the road.'
    right: It means weakened, since they collapse.
    wrong:
      It means energized, since they act at once.: People who lie down in the road are showing no energy at all.
      It means angered, since they drop the loads.: Angry porters might throw their loads, but these only let them slide.
      It means frightened, since they lie flat.: Heat does not frighten people, and the porters are not hiding from anything.
    hint: Ignore what the word sounds like, and picture what the heat has done to the porters.
    why: “Enervated” means weakened. The porters drop their loads and lie down, which is the opposite of being energized.
  - id: e13
    type: vocabulary_selection
    ask: What does the bold word mean here?
    text: The reviewer’s praise was **perfunctory**, the sort of thing one says while looking for one’s coat.
    right: routine and careless
    wrong:
      warm but too brief: Someone who is busy looking for a coat is not speaking with warmth.
      exact and polished: A person who is half out the door does not choose words carefully.
      sly and malicious: The comparison suggests a lack of interest, not a wish to hurt.
    hint: Picture someone paying a compliment while hunting for a coat. Where is that person’s attention?
    why: “Perfunctory” means routine and careless. The praise is said out of duty by someone whose mind is already on leaving.
  - id: e14
    parts:
      - type: vocabulary_selection
        ask: What does the bold word mean here?
        text: His smile **belied** his grief; only the untouched plate gave him away.
        right: disguised
        wrong:
          revealed: “Only” the plate gave him away, so the smile did not reveal anything.
          deepened: Nothing suggests that smiling made his grief worse.
          relieved: He still cannot eat, so his grief has not eased.
      - type: selection
        ask: Which sentence uses the word in the same sense?
        right: Her frail look belied her strength.
        wrong:
          Her loud yawns plainly belied how bored she was.: Loud yawns show boredom plainly, which is not what the smile did to the grief.
          Her long rest belied her fever until it was cured.: This uses “belied” to mean “eased,” but the smile did not ease anything.
          Her rival belied to the judge about the money.: This confuses “belied” with “lied,” and one cannot “belie to” a person.
    hint: If only the plate gave him away, what was the smile doing? Find a sentence in which something does the same.
    why: “Belied” means disguised. His smile gave a false idea of his feelings, just as her frail look gives a false idea of her strength.
allow: [Osip, café]
