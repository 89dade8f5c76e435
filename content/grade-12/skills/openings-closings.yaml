id: g12-openings-closings
name: Revise openings and conclusions for an audience
strand: language
chapter: Writing for College
order: 26
standards:
  - L.11-12.3
demo:
  - tell: An opening gives a particular reader a reason to continue.
    show: "Weak: Since the dawn of time, people have needed water."
  - tell: State the problem, claim or request.
    show: Our town loses a fifth of its water before it reaches a tap.
  - tell: A conclusion says what follows, without inflating or merely repeating.
    show: Before we buy a reservoir, we should fix the pipes.
    reveal:
      Why does it work?: It turns the finding into a decision.
assisted:
  - id: a1
    type: selection
    ask: Which best opens a memo to a director who must choose today?
    right: I recommend the Elm Street lease, which saves $40,000.
    wrong:
      I began by listing the vacant offices in the district.: This tells the story of the search while the director waits for an answer.
      Choosing an office involves a number of trade-offs.: This is true of any office and does not help anyone choose.
      Both leases have features that merit consideration.: This withholds the advice that the director needs today.
    hints:
      - What does the reader need?
      - Imagine that the director has time to read only this one sentence.
    why: A reader who must decide needs the recommendation first. “I recommend the Elm Street lease” gives it, along with a reason.
  - id: a2
    type: selection
    ask: Which opening makes an arguable claim about a novel?
    right: The narrator’s tact is a form of cowardice.
    wrong:
      The narrator recalls one summer in Maine.: This summarizes the plot, so there is nothing to argue.
      The narrator is the subject of this essay.: This announces a topic without making a claim about it.
      The narrator speaks in the first person.: Any reader can confirm this fact, so it needs no argument.
    hints:
      - Could a good reader disagree?
      - Look for an interpretation.
    why: Calling the narrator’s tact cowardice is an interpretation. A good reader could dispute it, so it needs evidence.
exercises:
  - id: e1
    type: selection
    ask: Which opening identifies a gap in research?
    right: Studies of sleep abound, but few include night workers.
    wrong:
      Sleep has been studied by many researchers for decades.: This says that much has been done but names nothing left undone.
      Night workers are a vital part of the modern economy.: This says why the workers matter, not what research has missed.
      This paper reports on a study of sleep in night workers.: This announces the topic without saying what earlier studies lack.
    hint: 'A gap has two edges: what has been studied and what has not.'
    why: “Studies of sleep abound, but few include night workers” names the existing research and what it leaves out.
  - id: e2
    type: ordering
    ask: Order this introduction.
    order:
      - Historians have long blamed the fire on arson.
      - That view rests on a single confession.
      - Newly found records show that the confession was coerced.
      - The fire’s cause must therefore be reconsidered.
    hint: Ask what “That view” and “the confession” refer back to, and which sentence draws a conclusion.
    why: The introduction states the accepted view, names the confession behind it, discredits that confession and then draws its conclusion.
  - id: e3
    type: selection
    ask: Which best opens an article on anesthesia for general readers?
    right: Surgeons were once prized above all for their speed.
    wrong:
      Volatile agents modulate several ligand-gated channels.: General readers will not know these technical terms.
      Anesthesia is defined as an induced loss of sensation.: A definition is accurate, but it gives no reason to read on.
      Medicine has changed a great deal over the centuries.: This could open almost any article about medicine.
    hint: Ask which sentence a nonspecialist would understand and want explained.
    why: The fact that surgeons were prized for speed is concrete and puzzling, and the explanation leads straight to anesthesia.
  - id: e4
    type: selection
    ask: Which best closes a report on a promising twelve-person pilot?
    right: The results justify a larger, controlled trial.
    wrong:
      The results justify adoption across the state.: Twelve people are too few to justify a statewide change.
      So small a study can tell us nothing of value.: This throws away a promising result instead of building on it.
      Funding for parking also deserves attention.: Parking is a new topic, and a closing should not start one.
    hint: Ask how large a next step twelve promising cases can support.
    why: A small pilot cannot prove that something works, but it can justify a larger, controlled trial.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the sentence to cut from this conclusion.
    pick: "{The ferry costs less than the bridge.} {It can be running by May.} {*The harbor’s name also has a curious history.} {The council should approve it.}"
    wrong:
      The ferry: Cost is a main reason to approve the ferry.
      It can: An early start is another reason to approve the ferry.
      The council: This is the request that the whole conclusion leads to.
    hint: Ask whether each sentence helps the council decide.
    why: The history of the harbor’s name is a new topic that has no bearing on approving the ferry.
  - id: e6
    type: selection
    ask: An essay opens with a grandmother’s unlabeled seed jars and argues for recording local knowledge. Which ending returns to the image and advances it?
    right: I have the jars still; this spring I am writing labels.
    wrong:
      My grandmother, as I have said, kept her seeds in jars.: This repeats the image without adding anything to it.
      Local knowledge should, in conclusion, be recorded.: This restates the thesis but leaves out the jars.
      Glass remains an excellent material for storing seeds.: This returns to the jars but loses the point about recording knowledge.
    hint: Look for both the opening image and some change that reflects the argument.
    why: Writing labels brings back the jars and shows the writer doing what the essay urges, recording knowledge.
  - id: e7
    type: selection
    ask: Which best opens a case for a tax to readers who oppose it?
    right: You have paid for promises before, so this tax expires unless it delivers.
    wrong:
      Anyone who cares about children will see the need for this tax.: This implies that the readers do not care about children.
      Opposition to this tax stems mostly from a lack of information.: This calls the readers ignorant, which will not win them over.
      As we all agree, this tax is the natural next step for our town.: These readers do not agree, so the opening ignores them.
    hint: Read each opening as an opponent would. Which takes your worry seriously?
    why: “You have paid for promises before” respects the readers’ doubt, and the expiring tax answers it.
  - id: e8
    type: selection
    ask: Which best opens a cover letter for a data post?
    right: At the county clinic, I cut billing errors by a third.
    wrong:
      I am a passionate, driven and detail-oriented person.: Any applicant could claim these qualities, and no evidence is given.
      This position would be a great help to my own career.: This says what the writer would gain, not what the employer would.
      Data is transforming the way the world does business.: This generalization tells the employer nothing about the applicant.
    hint: Ask which sentence gives an employer a reason to believe that the writer can do the job.
    why: Cutting billing errors by a third is a specific, relevant result, so it shows ability instead of claiming it.
  - id: e9
    type: selection
    ask: Which best opens a notice of the company’s own mistake?
    right: We charged you twice and have refunded the extra payment.
    wrong:
      It appears that certain duplicate charges may have occurred.: “Appears” and “may have occurred” avoid admitting who did what.
      Customers have always been at the heart of our business.: This praises the company and delays the news.
      Billing systems are complex, and errors are hard to avoid.: This makes excuses before saying what went wrong.
    hint: Think of the two things that an affected customer would want to know at once.
    why: “We charged you twice and have refunded the extra payment” owns the mistake and gives the remedy.
  - id: e10
    type: selection
    ask: An essay shows that maps omitted Native towns. Which ending states an implication?
    right: A blank on a map may record a decision, not an absence.
    wrong:
      Many maps, then, omitted a number of Native towns.: This repeats the finding without saying what follows from it.
      No map of any period can therefore be trusted.: Omissions on some maps cannot discredit every map ever made.
      Mapmakers also struggled to calculate longitude.: Longitude is a new topic, not a consequence of the finding.
    hint: An implication goes one step beyond the finding, but no further than the evidence allows.
    why: “A blank on a map may record a decision” draws a wider lesson from the finding, and “may” keeps it within the evidence.
  - id: e11
    type: dynamic_selection
    ask: Which choice completes a conclusion that admits a limit and keeps its claim?
    text: Our records cover only one port. ___
    right: Within it, however, the pattern is unmistakable.
    wrong:
      Our findings should therefore be disregarded.: This gives up the claim altogether, though it holds for one port.
      Other ports were doubtless much the same.: This brushes the limit aside with a guess about other ports.
      That port was founded by fishermen in 1710.: The port’s founding has no bearing on the claim.
    hint: The first sentence admits the limit. Ask what the writer can still honestly assert.
    why: “Within it, however” accepts that the records cover one port and still asserts what they show there.
  - id: e12
    type: selection
    ask: A paper finds that fines increased lateness, then explains why. Which opening promises that paper?
    right: Why would a penalty encourage what it punishes?
    wrong:
      How large must a penalty be to feel unfair?: This promises a paper about fairness, not about lateness.
      Who should receive the money raised by fines?: This promises a paper about how the money is spent.
      When did schools first begin to fine parents?: This promises a history of fines rather than an explanation of their effect.
    hint: An opening question is a promise. Which one would the paper’s explanation answer?
    why: “Why would a penalty encourage what it punishes?” poses the very puzzle that the paper explains.
  - id: e13
    type: selection
    ask: Which best ends a request to a busy professor?
    right: Could you tell me by May 3 whether you can write the letter?
    wrong:
      I look forward to hearing any thoughts at some point.: This names no action and no date, so it is easy to put off.
      Thank you in advance for agreeing to write the letter.: This assumes that the professor has already agreed.
      I apologize again for having taken up so much time.: An apology takes more time and leaves the request unstated.
    hint: Ask which ending tells the professor what to do next and still allows a refusal.
    why: Asking for an answer by May 3 names an action and a date, and “whether” leaves the professor free to decline.
  - id: e14
    type: selection
    ask: A draft begins by calling zoos indefensible but ends by defending some. What best repairs it, if the evidence supports the ending?
    right: Recast the opening to distinguish among zoos.
    wrong:
      Cut the evidence that favors certain zoos.: Cutting sound evidence to save a thesis would mislead the reader.
      Repeat the opening claim in the last line.: Repeating the claim would make the contradiction sharper.
      Replace the opening with a striking statistic.: A statistic would remove the thesis instead of correcting it.
    hint: Decide which part of the draft is out of step with the evidence.
    why: The evidence supports defending some zoos, so the opening should be recast to promise that argument.
