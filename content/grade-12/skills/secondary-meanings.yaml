id: g12-secondary-meanings
name: Read rare senses in scholarly prose
strand: language
chapter: College Vocabulary
order: 18
standards:
  - L.11-12.4.a
  - L.11-12.4.d
demo:
  - tell: Familiar words often carry rarer senses in scholarly prose.
    show: The drug **arrests** the disease.
  - tell: Cover the word, predict a meaning from context, and then test it.
    show: "The drug ___ the disease: halts"
  - tell: Distrust the first sense that comes to mind.
    show: The plan **wants** detail.
    reveal:
      What does it mean here?: Lacks.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: She later **qualified** the claim, exempting rural districts.
    right: restricted
    wrong:
      certified: No credential is involved.
      proved: An exemption is not proof.
      withdrew: Most of it stands.
    hints:
      - See what she did to it.
      - What does an exemption do to a claim’s reach?
    why: To qualify is to limit.
  - id: a2
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The theory **obtains** only at low temperatures.
    right: holds
    wrong:
      acquires: There is no object.
      persuades: Temperature does not affect belief.
      originates: Its source is not at issue.
    hints:
      - The verb has no object.
      - What do theories do under some conditions?
    why: To obtain is to be in force.
exercises:
  - id: e1
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The chair would **brook** no interruption.
    right: tolerate
    wrong:
      cause: Others would interrupt.
      notice: The point is strictness.
      channel: No stream is meant.
    hint: Picture a strict chair.
    why: To brook is to put up with.
  - id: e2
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The refusal was **couched** in compliments.
    right: phrased
    wrong:
      rested: No furniture is meant.
      drowned: It remains a refusal.
      withdrawn: It was delivered.
    hint: Think about wording.
    why: To couch is to express in a certain way.
  - id: e3
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: Her training in music **informs** all her poetry.
    right: shapes
    wrong:
      notifies: Poems cannot be told things.
      denounces: That is informing on.
      summarizes: Training is no summary.
    hint: The object is not a person.
    why: To inform is to give character to.
  - id: e4
    type: pairing
    ask: Match each use with its sense.
    pairs:
      to husband supplies: conserve
      to court disaster: invite
      to marshal facts: arrange
      to check inflation: restrain
    hint: Let each object guide you.
    why: One conserves supplies, invites disaster, arranges facts and restrains inflation.
  - id: e5
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: It is a **nice** distinction, and few jurors will grasp it.
    right: subtle
    wrong:
      pleasant: That would not baffle them.
      polite: Manners are irrelevant.
      useful: That does not explain the difficulty.
    hint: Why will few grasp it?
    why: A nice distinction is a fine one.
  - id: e6
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The text **admits of** two readings.
    right: allows
    wrong:
      confesses: No guilt is involved.
      conceals: The readings are available.
      consists of: They are not its parts.
    hint: Think of leaving room.
    why: To admit of is to permit.
  - id: e7
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The campaign was a **signal** failure, studied ever since.
    right: conspicuous
    wrong:
      coded: No message is meant.
      preliminary: Nothing follows from it.
      partial: It is not being softened.
    hint: Why is it still studied?
    why: “Signal” means outstanding.
  - id: e8
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: As an **interested** party, the landlord could not arbitrate.
    right: having a stake
    wrong:
      showing curiosity: That would not disqualify him.
      earning a return: Not the banking sense.
      paying attention: That would help.
    hint: What disqualifies a judge?
    why: An interested party stands to gain or lose.
  - id: e9
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: His fame rests on **pedestrian** verse that happened to suit the times.
    right: uninspired
    wrong:
      wandering: No travel is meant.
      urban: No setting is meant.
      rhythmic: The remark is dismissive.
    hint: Weigh “happened to.”
    why: Pedestrian work is dull.
  - id: e10
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: Her steady voice **belied** her panic.
    right: disguised
    wrong:
      revealed: Steadiness would not.
      prolonged: Duration is not at issue.
      justified: A voice gives no reason.
    hint: The two things conflict.
    why: To belie is to give a false impression of.
  - id: e11
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The envoy was asked to **treat** with the rebels.
    right: negotiate
    wrong:
      dine: No meal is meant.
      sympathize: An envoy has another task.
      dispense: That would dismiss them.
    hint: Think of a related noun.
    why: To treat with is to discuss terms.
  - id: e12
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The scale of the waste **beggars** description.
    right: exceeds
    wrong:
      requests: That confuses it with “begs.”
      cheapens: Description is not degraded.
      deserves: The point is impossibility.
    hint: Are words adequate?
    why: It exhausts the resources of description.
  - id: e13
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The memoir is **economical** with the truth about those years.
    right: sparing
    wrong:
      profitable: Money is not meant.
      efficient: The remark is not praise.
      careless: The omissions are calculated.
    hint: The phrase is a polite accusation.
    why: The memoir gives out little truth.
  - id: e14
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: Her tastes were **catholic**, running from opera to comic strips.
    right: wide-ranging
    wrong:
      devout: Religion is not meant.
      traditional: The examples say otherwise.
      exacting: No standard is stressed.
    hint: Use the examples.
    why: In lowercase, the word means all-embracing.
