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
    '1': His good name is not at issue.
    '2': No span of time is meant.
    '4': Rank is irrelevant.
  text: '**standing** 1. reputation 2. duration 3. *Law* the right to sue 4. rank

    Unharmed by the law, he lacked standing to challenge it.'
  hints:
  - Notice the field.
  - What does he want to do?
  why: Without injury he has no right to sue.
- id: a2
  type: pairing
  ask: Match each need to a reference.
  pairs:
    A word’s sense in 1790: Historical dictionary
    A term in a contract: Law dictionary
    An old county boundary: Historical atlas
  hints:
  - Identify each subject.
  - Words, law or places?
  why: Each reference specializes in one kind of question.
exercises:
- id: e1
  type: selection
  ask: Which sense is used?
  right: '4'
  wrong:
    '1': Reflection is not the issue.
    '2': Contracts need no kindness.
    '3': Respect is irrelevant.
  text: '**consideration** 1. thought 2. kindness 3. esteem 4. *Law* something given in exchange

    The contract failed for want of consideration, since she paid nothing.'
  hint: What was missing?
  why: Nothing was exchanged.
- id: e2
  type: selection
  ask: After a remand, a case is
  right: open to further proceedings
  wrong:
    finally decided: It is sent on for more work.
    erased from the record: It continues.
    moved to a higher court: It goes down.
  text: '**remand** *v.* to send a case back to a lower court'
  hint: Follow its direction.
  why: The lower court takes it up again.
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
  hint: Is a law involved?
  why: Only the statute acts by law.
- id: e4
  type: selection
  ask: The entry undermines the belief that the word
  right: derives from “suffer”
  wrong:
    has a political sense: Sense 2 confirms that.
    has a religious sense: Sense 1 confirms that.
    comes from Latin: The brackets confirm that.
  text: '**suffrage** 1. a prayer 2. the right to vote [Latin *suffragium*, a vote]'
  hint: Read the brackets.
  why: Its source means a vote.
- id: e5
  type: clickable_text
  ask: Choose the word that “enjoined” could replace.
  pick: The judge heard the union and {*barred} the company from closing.
  text: '**enjoin** *Law* to prohibit by order'
  hint: Find the prohibition.
  why: To enjoin from is to bar from.
- id: e6
  type: selection
  ask: Who is under indenture?
  right: A youth pledged to seven years’ service
  wrong:
    A captive held for life: No contract or term exists.
    A laborer hired daily: He is not bound.
    A farmer who owes a year’s back rent: Debt is not service.
  text: '**indenture** *Hist.* a contract binding a person to work for a fixed term'
  hint: Check every condition.
  why: The youth is bound for a set term.
- id: e7
  type: selection
  ask: A lawyer calls a passage “mere dictum” to argue that it
  right: need not be followed
  wrong:
    was misquoted: Accuracy is not at issue.
    was overruled: No reversal is needed.
    decided the case: It was unnecessary.
  text: '**dictum** a judge’s remark not needed for the decision, and not binding'
  hint: See the last words.
  why: Dicta do not bind later courts.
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
  hint: Which leave a record?
  why: Print is fixed; talk passes.
- id: e9
  type: selection
  ask: A bank that “suspended specie payments” stopped
  right: exchanging notes for coin
  wrong:
    making certain kinds of loans: That confuses the entries.
    printing paper money: Paper is not specie.
    paying its clerks: Wages are not specified.
  text: '**specie** *n.* coined money. **species** *n.* a kind.'
  hint: Choose the right headword.
  why: It stopped paying out coin.
- id: e10
  type: selection
  ask: Which does “The governor was impeached” establish?
  right: She was formally accused.
  wrong:
    She was removed.: A charge is not a result.
    She was convicted.: No verdict is stated.
    She was made to resign.: That is not in the entry.
  text: '**impeach** 1. to charge an official with misconduct 2. to challenge a witness’s credibility'
  hint: Do not go past the definition.
  why: Impeachment is the charge alone.
- id: e11
  type: selection
  ask: A suit so dismissed
  right: may be refiled
  wrong:
    was judged fairly: That is the everyday sense.
    was found false: Its merits stay open.
    involved no bias: Bias is not meant.
  text: '**without prejudice** *Law* without loss of the right to bring the claim again'
  hint: Trust the entry over habit.
  why: The right to sue survives.
- id: e12
  type: selection
  ask: Which sense is used?
  right: '2'
  wrong:
    '1': Check the region.
    '3': That is not imported.
    '4': The context is trade.
  text: '**corn** 1. *US* maize 2. *Brit.* grain, especially wheat 3. a sore on the foot 4. *Informal* trite humor

    London, 1815: Parliament taxed imported corn, and bread grew dear.'
  hint: Use the labels.
  why: A British source on bread means grain.
- id: e13
  type: selection
  ask: Which qualifies?
  right: A June law fining May’s legal sales
  wrong:
    A June law fining July’s sales: It looks forward.
    A June trial for a May theft: Theft was already illegal.
    A June law pardoning May’s offenders: It punishes no one.
  text: '**ex post facto law** one that punishes an act that was lawful when done'
  hint: Compare the dates.
  why: It reaches back to punish lawful conduct.
- id: e14
  type: selection
  ask: Which line belongs in one?
  right: “I too would reverse, but for a narrower reason.”
  wrong:
    “My colleagues reverse; I would affirm.”: That rejects the result.
    “We hold the statute void.”: That speaks for the court.
    “My client asks you to reverse.”: That is counsel.
  text: '**concurrence** an opinion accepting a court’s result, often on other grounds'
  hint: Separate result from reasoning.
  why: It shares the outcome but not the grounds.
allow: [facto, jure, suffragium]
