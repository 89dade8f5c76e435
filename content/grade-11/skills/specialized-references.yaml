id: g11-specialized-references
name: Read legal and historical terms with references
strand: language
chapter: Precision in Words
order: 20
standards:
- L.11-12.4.c
- L.11-12.6
demo:
- tell: Specialized entries number their senses and label their fields.
  show: '**brief** *n.* 1. a summary. 2. *Law* a written argument.'
- tell: Match part of speech, field and context.
  show: 'Counsel filed a brief: sense 2.'
- tell: Substitute to confirm.
  show: '**stay** *v.* 1. remain. 2. *Law* suspend.'
  reveal:
    The court stayed the order. Which sense?: 'Sense 2: it suspended the order.'
assisted:
- id: a1
  type: selection
  ask: Which sense is used?
  right: '3'
  wrong:
    '1': Being unharmed by a law has no effect on a person’s reputation.
    '2': “He lacked duration” makes no sense, since no length of time is meant.
    '4': His rank would not depend on whether the law had harmed him.
  text: '**standing** 1. reputation 2. duration 3. *Law* the right to sue 4. rank

    Unharmed by the law, he lacked standing to challenge it.'
  hints:
  - Notice which field the sentence belongs to, and check the labels in the entry.
  - Put each sense in place of “standing.” What would he need in order to challenge a law?
  why: Sense 3, the right to sue, fits. Because the law has not harmed him, he has no right to challenge it in court.
- id: a2
  type: pairing
  ask: Match each need to a reference.
  pairs:
    A word’s sense in 1790: Historical dictionary
    A term in a contract: Law dictionary
    An old county boundary: Historical atlas
  hints:
  - Decide whether each need concerns past language, legal language or a place.
  - An atlas holds maps, and a historical dictionary traces meanings over time.
  why: A historical dictionary shows what a word meant in 1790, and a law dictionary explains terms in contracts. A historical atlas maps old boundaries.
exercises:
- id: e1
  type: selection
  ask: Which sense is used?
  right: '4'
  wrong:
    '1': Paying nothing does not show a lack of thought.
    '2': A contract does not need kindness in order to be valid.
    '3': The contract failed over payment, not over anyone’s respect.
  text: '**consideration** 1. thought 2. kindness 3. esteem 4. *Law* something given in exchange

    The contract failed for want of consideration, since she paid nothing.'
  hint: “For want of” means “for lack of.” Use the words after “since” to find what was lacking.
  why: Sense 4, the legal one, fits. She paid nothing, so nothing was given in exchange and the contract failed.
- id: e2
  type: selection
  ask: After a remand, a case is
  right: open to further proceedings
  wrong:
    finally decided: A case that was finished would not need to be sent back to another court.
    erased from the record: The entry says that the case is sent somewhere, not that it is wiped out.
    moved to a higher court: The entry says that the case goes back to a lower court.
  text: '**remand** *v.* to send a case back to a lower court'
  hint: Ask where the entry says that the case goes, and why a court would send it there.
  why: A remanded case is open to further proceedings, because it is sent back for a lower court to take up again.
- id: e3
  type: table_with_dropdown
  ask: Classify each case.
  columns:
  - Case
  - Term
  choices:
  - de facto
  - de jure
  rows:
    A statute separates schools.: de jure
    An adviser really runs the state.: de facto
    Custom alone makes a language dominant.: de facto
  text: '**de jure**: by law. **de facto**: in practice, without legal command.'
  hint: For each case, ask whether a law commands it or it simply happens in practice.
  why: A statute is a law, so that separation is de jure. The adviser’s power and the language’s dominance exist without legal command, so they are de facto.
- id: e4
  type: selection
  ask: The entry undermines the belief that the word
  right: derives from “suffer”
  wrong:
    has a political sense: Sense 2, the right to vote, is political, so the entry supports this belief.
    has a religious sense: Sense 1, a prayer, is religious, so the entry supports this belief.
    comes from Latin: The brackets give a Latin source, so the entry supports this belief.
  text: '**suffrage** 1. a prayer 2. the right to vote [Latin *suffragium*, a vote]'
  hint: The brackets give the word’s origin. Look for the belief that conflicts with some part of the entry.
  why: The entry traces “suffrage” to the Latin word for a vote, so it undermines the belief that the word derives from “suffer.”
- id: e5
  type: clickable_text
  ask: Choose the word that “enjoined” could replace.
  pick: The judge heard the union and {*barred} the company from closing.
  text: '**enjoin** *Law* to prohibit by order'
  hint: Try “prohibited” in place of each verb, and see where the meaning stays the same.
  why: “Enjoined” could replace “barred,” because the judge prohibited the company from closing.
- id: e6
  type: selection
  ask: Who is under indenture?
  right: A youth pledged to seven years’ service
  wrong:
    A captive held for life: A captive has made no contract, and “for life” is not a fixed term.
    A laborer hired daily: A laborer hired by the day is free to leave and is not bound for a term.
    A farmer who owes a year’s back rent: The farmer owes money but is not bound to work for anyone.
  text: '**indenture** *Hist.* a contract binding a person to work for a fixed term'
  hint: The entry requires a contract, work and a fixed term. Check each person for all three.
  why: The youth is under indenture, having been bound by a pledge to work for a fixed term of seven years.
- id: e7
  type: selection
  ask: A lawyer calls a passage “mere dictum” to argue that it
  right: need not be followed
  wrong:
    was misquoted: The entry concerns a remark’s authority, not whether it was quoted accurately.
    was overruled: The entry says nothing about a later court rejecting the remark.
    decided the case: The entry says that a dictum is “not needed for the decision.”
  text: '**dictum** a judge’s remark not needed for the decision, and not binding'
  hint: Look at the last words of the entry, and ask why a lawyer would want to point that out.
  why: A dictum is not binding, so the lawyer is arguing that the passage need not be followed.
- id: e8
  type: text_drag_and_sort
  ask: Sort these damaging lies.
  groups:
    Libel:
    - A printed editorial
    - A posted handbill
    Slander:
    - A remark at dinner
    - A shout at a meeting
  text: '**libel**: defamation in fixed form. **slander**: defamation in passing speech.'
  hint: Ask whether each lie is in a form that lasts or is gone as soon as it is spoken.
  why: An editorial and a handbill are fixed in print, so they are libel. A remark and a shout are passing speech, so they are slander.
- id: e9
  type: selection
  ask: A bank that “suspended specie payments” stopped
  right: exchanging notes for coin
  wrong:
    making certain kinds of loans: “Kind” is the definition of “species,” which is not the word in the quotation.
    printing paper money: Paper money is not specie, and printing is not a payment.
    paying its clerks: The phrase tells what form the payments took, and says nothing of clerks or wages.
  text: '**specie** *n.* coined money. **species** *n.* a kind.'
  hint: The two headwords differ by one letter. Find the one in the quotation, and put its definition in its place.
  why: “Specie” means coined money, so the bank stopped paying out coin in exchange for its notes.
- id: e10
  type: selection
  ask: Which does “The governor was impeached” establish?
  right: She was formally accused.
  wrong:
    She was removed.: Removal may follow impeachment, but the entry does not include it.
    She was convicted.: The entry mentions no verdict, and she might still be cleared.
    She was made to resign.: The entry says nothing about resigning.
  text: '**impeach** 1. to charge an official with misconduct 2. to challenge a witness’s credibility'
  hint: Choose the sense that applies to a governor, and claim no more than its words say.
  why: To impeach an official is to charge her with misconduct, so the sentence shows only that she was formally accused.
- id: e11
  type: selection
  ask: A suit so dismissed
  right: may be refiled
  wrong:
    was judged fairly: That rests on the everyday sense of “prejudice,” and the entry says nothing about fairness.
    was found false: The entry says nothing about whether the claim is true or false.
    involved no bias: “Prejudice” means bias in everyday use, but this legal entry gives a different sense.
  text: '**without prejudice** *Law* without loss of the right to bring the claim again'
  hint: Set aside the everyday meaning of “prejudice,” and ask what the entry says is not lost.
  why: A suit dismissed without prejudice may be refiled, because the right to bring the claim again has not been lost.
- id: e12
  type: selection
  ask: Which sense is used?
  right: '2'
  wrong:
    '1': This sense is labeled US, but the sentence comes from London.
    '3': A sore on the foot cannot be imported or taxed.
    '4': Trite humor has nothing to do with the price of bread.
  text: '**corn** 1. *US* maize 2. *Brit.* grain, especially wheat 3. a sore on the foot 4. *Informal* trite humor

    London, 1815: Parliament taxed imported corn, and bread grew dear.'
  hint: Notice where the sentence was written and what became expensive. Then check the labels in the entry.
  why: Sense 2 fits. The source is British, and a tax on grain, especially wheat, would raise the price of bread.
- id: e13
  type: selection
  ask: Which qualifies?
  right: A June law fining May’s legal sales
  wrong:
    A June law fining July’s sales: July’s sales come after the law, so they are already unlawful when they are made.
    A June trial for a May theft: The theft was already illegal in May, and a trial is not a new law.
    A June law pardoning May’s offenders: This law reaches backward, but it punishes no one.
  text: '**ex post facto law** one that punishes an act that was lawful when done'
  hint: For each choice, ask whether someone is punished, and whether the act was legal on the day it was done.
  why: A June law fining May’s legal sales is ex post facto, because it reaches back to punish acts that were lawful when done.
- id: e14
  type: selection
  ask: Which line belongs in one?
  right: “I too would reverse, but for a narrower reason.”
  wrong:
    “My colleagues reverse; I would affirm.”: This judge rejects the court’s result, which makes the opinion a dissent.
    “We hold the statute void.”: “We hold” speaks for the court itself, not for a judge writing separately.
    “My client asks you to reverse.”: This is a lawyer making a request, not a judge giving an opinion.
  text: '**concurrence** an opinion accepting a court’s result, often on other grounds'
  hint: Ask who is speaking in each line, and whether that speaker accepts the result that the court reached.
  why: “I too would reverse” accepts the court’s result, and “for a narrower reason” gives other grounds. That makes it a concurrence.
allow: [facto, jure, suffragium]
