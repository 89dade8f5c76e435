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
      certified: That sense concerns earning a credential, which a claim cannot do.
      proved: Exempting some districts gives no evidence that the claim is true.
      withdrew: The claim still stands everywhere except in rural districts.
    hints:
      - The words after the comma tell what she did to the claim.
      - What does an exemption do to a claim’s reach?
    why: To qualify a claim is to restrict it, as she did by leaving out rural districts.
  - id: a2
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The theory **obtains** only at low temperatures.
    right: holds
    wrong:
      acquires: That sense needs an object, and the theory acquires nothing.
      persuades: Temperature would not affect whether people are convinced.
      originates: The sentence tells when the theory applies, not where it came from.
    hints:
      - The verb has no object.
      - What do theories do under some conditions?
    why: With no object, “obtains” means holds or is in force. The theory is true only at low temperatures.
exercises:
  - id: e1
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The chair would **brook** no interruption.
    right: tolerate
    wrong:
      cause: The interruptions would come from other people, not from the chair.
      notice: The point is that the chair is strict, not that the chair is unobservant.
      channel: This borrows from the noun for a stream, which is unrelated here.
    hint: Picture a strict chair running a meeting, and try each choice before “no interruption.”
    why: To brook something is to tolerate it, so the chair would allow no interruption.
  - id: e2
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The refusal was **couched** in compliments.
    right: phrased
    wrong:
      rested: This borrows from the furniture, but a refusal cannot lie down.
      drowned: “Drowned” would mean that the refusal was lost, but it was only put politely.
      withdrawn: The compliments softened the refusal without taking it back.
    hint: Ask what part compliments could play when someone writes a refusal.
    why: “Couched” means phrased in a certain way, so the refusal was worded as compliments.
  - id: e3
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: Her training in music **informs** all her poetry.
    right: shapes
    wrong:
      notifies: People can be notified, but poetry cannot.
      denounces: That sense belongs to “informs on,” as when one reports a criminal.
      summarizes: Her training came before the poems and cannot sum them up.
    hint: The object is poetry rather than a person. What could training do to it?
    why: Here “informs” means shapes, so her musical training gives the poetry its character.
  - id: e4
    type: pairing
    ask: Match each use with its sense.
    pairs:
      to husband supplies: conserve
      to court disaster: invite
      to marshal facts: arrange
      to check inflation: restrain
    hint: Set aside each verb’s everyday sense, and ask what people do with supplies, disaster, facts and inflation.
    why: To husband supplies is to conserve them, and to court disaster is to invite it. To marshal facts is to arrange them, and to check inflation is to restrain it.
  - id: e5
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: It is a **nice** distinction, and few jurors will grasp it.
    right: subtle
    wrong:
      pleasant: Being pleasant would not make a distinction hard to grasp.
      polite: Politeness has no bearing on whether jurors understand.
      useful: Being useful does not explain why few will grasp it.
    hint: Ask what kind of distinction few people would grasp.
    why: A nice distinction is a subtle one, so fine that most jurors will miss it.
  - id: e6
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The text **admits of** two readings.
    right: allows
    wrong:
      confesses: A text has no guilt to confess.
      conceals: The two readings are open to the reader rather than hidden.
      consists of: Readings are ways of understanding a text, not its parts.
    hint: Think of how a doorway “admits” people, and apply that to a text.
    why: “Admits of” means allows, so the text leaves room for two readings.
  - id: e7
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The campaign was a **signal** failure, studied ever since.
    right: conspicuous
    wrong:
      coded: This borrows from the noun, but the failure is not a message.
      preliminary: Nothing suggests that this failure was a first step toward something else.
      partial: A merely partial failure would not explain such lasting attention.
    hint: Ask what kind of failure people would go on studying.
    why: As an adjective, “signal” means conspicuous. The failure stood out enough to be studied ever since.
  - id: e8
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: As an **interested** party, the landlord could not arbitrate.
    right: having a stake
    wrong:
      showing curiosity: Curiosity would not stop someone from judging fairly.
      earning a return: That sense belongs to money in a bank, not to a party in a dispute.
      paying attention: Paying attention would make the landlord a better arbitrator.
    hint: Ask what would make a person unfit to judge a dispute.
    why: An interested party has a stake in the outcome, so the landlord could not be impartial.
  - id: e9
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: His fame rests on **pedestrian** verse that happened to suit the times.
    right: uninspired
    wrong:
      wandering: This borrows from walking, but the word judges the verse’s quality.
      urban: The word suggests city streets, but no setting is being described.
      rhythmic: This would be praise, and the sentence is dismissive.
    hint: “Happened to suit the times” credits his fame to luck. What does that imply about the verse?
    why: “Pedestrian” means uninspired, so the verse owed its success to timing rather than merit.
  - id: e10
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: Her steady voice **belied** her panic.
    right: disguised
    wrong:
      revealed: A steady voice would not show that she was panicking.
      prolonged: Nothing suggests that her voice made the panic last longer.
      justified: A steady voice gives no reason for panic.
    hint: Compare how she sounded with how she felt.
    why: To belie is to give a false impression of something, so her steady voice disguised her panic.
  - id: e11
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The envoy was asked to **treat** with the rebels.
    right: negotiate
    wrong:
      dine: This borrows from treating someone to a meal, which is not an envoy’s mission.
      sympathize: An envoy is sent to represent one side, not to share the other’s feelings.
      dispense: To dispense with the rebels would be to do without them.
    hint: Think about an envoy’s job, and about a related noun used in diplomacy.
    why: To treat with someone is to negotiate, as the related word “treaty” suggests.
  - id: e12
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The scale of the waste **beggars** description.
    right: exceeds
    wrong:
      requests: This confuses “beggars” with “begs.”
      cheapens: The waste does not lower the value of describing things.
      deserves: The point is how hard the waste is to describe, not that it merits describing.
    hint: To beggar someone is to use up all that person’s resources. Apply that to description.
    why: Something that beggars description exceeds it, being too great for words.
  - id: e13
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: The memoir is **economical** with the truth about those years.
    right: sparing
    wrong:
      profitable: The sentence concerns truth, not the money that the memoir makes.
      efficient: “Efficient” would be praise, but truth is not something to save on.
      careless: An economical person is deliberate about holding back, not careless.
    hint: The phrase is a polite accusation. Think about how an economical person hands out money.
    why: “Economical with the truth” means sparing with it, so the memoir leaves out much that it should tell.
  - id: e14
    type: vocabulary_selection
    ask: What does the bold word most nearly mean here?
    text: Her tastes were **catholic**, running from opera to comic strips.
    right: wide-ranging
    wrong:
      devout: The religious sense takes a capital letter, and the examples are not religious.
      traditional: A taste for comic strips as well as opera is not especially traditional.
      exacting: The examples show how much she enjoys, not how hard she is to please.
    hint: Ask why the writer chose opera and comic strips as the two examples.
    why: With a small c, “catholic” means wide-ranging, like tastes that run from opera to comic strips.
