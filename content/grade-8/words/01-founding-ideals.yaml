name: "Founding Ideals"
order: 1
words:
  - word: amendment
    pos: noun
    means: a formal change to a law or document
    examples:
      - One amendment gave women the vote.
      - The club passed an amendment to its rules.
    cloze: To add new wording to the Constitution, three fourths of the states must approve the amendment.
  - word: sovereignty
    pos: noun
    means: a nation’s power to rule itself
    examples:
      - The colony fought for sovereignty.
      - Foreign troops threatened the island’s sovereignty.
    cloze: The treaty recognized the tribe’s sovereignty, its right to govern its own land.
  - word: grievance
    pos: noun
    means: a complaint about unfair treatment
    examples:
      - Each colonist had a grievance against the king.
      - Her main grievance was low pay.
    cloze: Angry about unpaid overtime, the nurse filed a formal grievance.
    avoid: [contention]
  - word: tyranny
    pos: noun
    means: cruel and unfair use of power
    examples:
      - The people rose up against tyranny.
      - Free courts guard against tyranny.
    cloze: Jailing everyone who criticized him was the king’s worst act of tyranny.
    avoid: [regime, atrocity, malice]
  - word: doctrine
    pos: noun
    means: a set of ideas taught by a group or government
    examples:
      - The church explained its doctrine.
      - The new doctrine guided foreign policy.
    cloze: Officers study military doctrine, the army’s official teaching on how to fight.
    avoid: [creed, thesis, premise, ethics]
  - word: legislature
    pos: noun
    means: a group of people who make laws
    examples:
      - The legislature debated the bill.
      - Voters elect a new legislature in May.
    cloze: Both houses of the state legislature passed the budget.
    avoid: [regime]
  - word: ratify
    pos: verb
    means: to make an agreement official by approving it
    examples:
      - Nine states had to ratify the Constitution.
      - Union members met to ratify the contract.
    cloze: The treaty is signed, but it is not binding until senators vote to ratify it.
    avoid: [implement]
  - word: secede
    pos: verb
    means: to formally leave a country or group
    examples:
      - South Carolina was the first state to secede.
      - The region may secede and govern itself.
    cloze: The province voted to secede from the nation and form its own.
  - word: emancipate
    pos: verb
    means: to set free from slavery or control
    examples:
      - The law would emancipate thousands.
      - She believed schooling could emancipate women.
    cloze: Abolitionists demanded that the nation emancipate every enslaved person.
  - word: impeach
    pos: verb
    means: to formally charge an official with wrongdoing
    examples:
      - The House can impeach a president.
      - Lawmakers moved to impeach the dishonest judge.
    cloze: The House voted to impeach the governor, so the Senate will hold a trial on removing him.
    avoid: [condemn]
  - word: levy
    pos: verb
    means: to order the payment of a tax
    examples:
      - Cities levy taxes on property.
      - The court may levy a fine.
    cloze: To pay for the war, Parliament decided to levy a tax on paper.
    avoid: [implement]
  - word: inaugurate
    pos: verb
    means: to place in office with a ceremony
    examples:
      - The city will inaugurate its mayor today.
      - Crowds came to see the nation inaugurate its leader.
    cloze: On January 20, the country will inaugurate the election’s winner with an oath and a parade.
  - word: nominate
    pos: verb
    means: to suggest someone for a job or honor
    examples:
      - I nominate Rosa for treasurer.
      - Teachers nominate students for the prize.
    cloze: Each party must nominate one candidate to appear on the ballot.
  - word: judicial
    pos: adjective
    means: having to do with courts
    examples:
      - The judicial branch interprets laws.
      - A judicial order stopped the sale.
    cloze: Trials and appeals are handled by the judicial system.
  - word: inalienable
    pos: adjective
    means: unable to be taken or given away
    examples:
      - They called liberty an inalienable right.
      - Human dignity is inalienable.
    cloze: Rights that can never be sold, surrendered or removed are inalienable.
  - word: partisan
    pos: adjective
    means: strongly favoring one political side
    examples:
      - The partisan crowd booed the other candidate.
      - Partisan quarrels delayed the budget.
    cloze: The vote was purely partisan, with every member following the party line.
    avoid: [subjective]
  - word: legitimate
    pos: adjective
    means: allowed by law or based on good reason
    examples:
      - Illness is a legitimate excuse.
      - She runs a legitimate business.
    cloze: Birth records proved that he was the legitimate heir, with a lawful claim to the throne.
  - word: impartial
    pos: adjective
    means: fair to all sides
    examples:
      - We need an impartial referee.
      - An impartial report gave both views.
    cloze: Jurors must be impartial, favoring neither the accuser nor the accused.
  - word: unanimously
    pos: adverb
    means: with everyone agreeing
    examples:
      - The jury decided unanimously.
      - She was unanimously elected captain.
    cloze: The motion passed unanimously, by nine votes to none.
  - word: respectively
    pos: adverb
    means: in the order just named
    examples:
      - Ann and Li are ten and twelve, respectively.
      - Gold and silver went to Kenya and Peru, respectively.
    cloze: Paris and Rome are the capitals of France and Italy, respectively.
additional:
  - word: suffrage
    pos: noun
    means: the right to vote
    examples:
      - Women marched for suffrage.
      - The law extended suffrage to younger citizens.
  - word: diplomatic
    pos: adjective
    means: skilled at dealing with people without upsetting them
    examples:
      - Her diplomatic reply calmed both sides.
      - Be diplomatic when you point out errors.
