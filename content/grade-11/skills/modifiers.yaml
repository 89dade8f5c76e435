id: g11-modifiers
name: Revise modifiers in dense prose
strand: language
chapter: Syntax and Style
order: 4
standards:
- L.11-12.1
demo:
- tell: An opening modifier describes the subject that follows.
  show: Written in haste, **the treaty** was vague.
- tell: A possessive cannot serve as that subject.
  show: 'Faulty: Born in Ohio, Dunbar’s poems won fame.'
- tell: Test by asking who or what the phrase describes.
  show: Born in Ohio, ___ wrote in two styles.
  reveal:
    What fits?: Dunbar himself, since he was born there.
assisted:
- id: a1
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: the pamphlets soon crumbled.
  wrong:
    readers wore out the pamphlets.: This makes “readers” the subject, as if they were printed on cheap paper.
    the pamphlets’ life was short.: The subject here is “life,” and a life cannot be printed.
    it was hard to save the pamphlets.: The subject “it” names nothing, so the opening phrase has nothing to describe.
  text: Printed on cheap paper, ___
  hints:
  - Ask what was printed on cheap paper.
  - That thing must be the subject right after the comma. A possessive does not count.
  why: An opening modifier describes the subject that follows. The pamphlets were printed on cheap paper, so “the pamphlets” must be the subject.
- id: a2
  type: clickable_text
  ask: Choose the noun that the opening phrase accidentally modifies.
  pick: Rusted beyond repair, the {*curator} discarded the press.
  hints:
  - An opening phrase attaches to the subject of the main clause.
  - Find the subject of “discarded,” and ask whether that is what really rusted.
  why: The phrase attaches to the subject, “curator,” so the sentence says that the curator rusted. It was meant to describe the press.
exercises:
- id: e1
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: Twain knew the river intimately.
  wrong:
    Twain’s knowledge was intimate.: The subject here is “knowledge,” and knowledge cannot be a pilot.
    the river was familiar to Twain.: This makes “the river” the subject, as if the river had been a pilot.
    Twain’s books describe the river.: “Twain’s” is only a possessive, so this calls the books a pilot.
  text: A pilot before he was a writer, ___
  hint: Find the subject of each ending, and ask whether it could be a pilot. Watch out for possessives.
  why: Twain himself was the pilot, so “Twain” must be the subject right after the opening phrase.
- id: e2
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: scholars used ultraviolet light.
  wrong:
    ultraviolet light was used.: The passive verb hides whoever is deciphering, and light has no purpose of its own.
    its ink was photographed.: This makes “ink” the subject, and ink cannot set out to decipher anything.
    there was a need for much better light.: “There was” names no one who could do the deciphering.
  text: To decipher the manuscript, ___
  hint: “To decipher” states a purpose. Check whether the subject of each ending could have that purpose.
  why: Scholars are the ones who aim to decipher the manuscript, so “scholars” must be the subject.
- id: e3
  type: text_drag_and_sort
  ask: Sort the sentences.
  groups:
    Sound:
    - Leaving port, we saw whales.
    - Once signed, the deed was filed.
    Dangling:
    - Leaving port, my hat blew off.
    - Once signed, the clerk filed it.
  hint: Put each sentence’s subject in front of its opening phrase, and see whether the result makes sense.
  why: We can leave port and a deed can be signed, so those sentences are sound. The others dangle, because they say that a hat was leaving port and a clerk was signed.
- id: e4
  type: pairing
  ask: Match sentence and meaning.
  pairs:
    Only Ida read the draft.: No one else did.
    Ida only skimmed the draft.: She did not study it.
    Ida read only the draft.: She read nothing else.
  hint: Stress the word or phrase right after “only,” and ask what it shuts out.
  why: “Only” limits what follows it. “Only Ida” shuts out other readers, “only skimmed” shuts out careful study, and “only the draft” shuts out other reading.
- id: e5
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: Dickinson’s poems rarely had titles.
  wrong:
    Dickinson rarely used titles.: This compares Dickinson, a person, with things that belonged to her contemporaries.
    editors gave Dickinson titles.: This makes “editors” the subject, and they are not what is being compared.
    Dickinson’s style avoided any titles.: “Style” is singular, so the plural “those” cannot stand for it.
  text: Unlike those of her contemporaries, ___
  hint: “Those” stands for a plural noun, something that her contemporaries had. The subject must be the same kind of thing.
  why: “Those of her contemporaries” means their poems, so the subject compared with them must be “Dickinson’s poems.”
- id: e6
  type: selection
  ask: Which clearly says that the promise was made on Monday?
  right: On Monday she promised to resign.
  wrong:
    She made a promise of resigning Monday.: “Monday” sits next to “resigning,” so it seems to date the resignation.
    She promised to resign on Monday.: This can be read in two ways, since Monday might be the day she will resign.
    Her Monday resignation was promised.: “Monday resignation” dates the resignation and leaves the promise undated.
  hint: In each sentence, ask whether “Monday” could be the day of the resigning.
  why: In “On Monday she promised to resign,” the date stands beside “promised” and far from “resign,” so it can only date the promise.
- id: e7
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: the hull was remarkably intact.
  wrong:
    divers found the hull intact.: This makes “divers” the subject, as if they had been buried for a century.
    the hull’s condition was superb.: The subject here is “condition,” and a condition cannot be buried.
    decay had spared the hull.: This makes “decay” the subject, as if decay had been buried in silt.
  text: Having been buried in silt for a century, ___
  hint: Ask what lay buried in silt, and check whether it is the subject of each ending.
  why: The hull is what was buried, so “the hull” must be the subject that follows the opening phrase.
- id: e8
  type: markdown_clickable_text
  ask: Choose the sentence with a dangling modifier.
  pick: '{Founded in 1880, the paper thrived.} {*Hoping to cut costs, its staff was halved by the owner.} {Angered, readers left.}'
  wrong:
    Founded: The paper is what was founded, and it is the subject, so this sentence is sound.
    Angered: The readers are the ones who were angered, and they are the subject, so this sentence is sound.
  hint: In each sentence, ask whether the subject after the comma is what the opening words describe.
  why: “Hoping to cut costs” dangles. The owner did the hoping, but the subject of the sentence is “its staff.”
- id: e9
  type: selection
  ask: What is the problem with “often”?
  right: It could modify either verb.
  wrong:
    It modifies a noun.: “Often” is an adverb, so it cannot describe “book” or “critics.”
    It splits an infinitive.: An infinitive is “to” plus a verb, and this sentence has none.
    It contradicts “praise.”: There is no conflict between the two words, since one can praise something often.
  text: Critics who praise the book often misread it.
  hint: Read the sentence twice, pausing first before “often” and then after it.
  why: “Often” sits between two verbs and could modify either. The critics may often praise the book, or they may often misread it.
- id: e10
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: the team dated the drought.
  wrong:
    the drought was dated by the team.: The passive makes “the drought” the subject, as if it did the comparing.
    the team’s estimate improved.: “Team’s” is only a possessive, and an estimate cannot compare anything.
    a date for the drought emerged.: This makes “a date” the subject, and a date cannot compare anything.
  text: By comparing tree rings with mission records, ___
  hint: Find the subject of each ending, and ask whether it could compare rings with records.
  why: The team did the comparing, so “the team” must be the subject that follows the opening phrase.
- id: e11
  type: unscramble_drag_drop
  ask: Build the sentence, starting with the modifier.
  tiles: Rejected by / nine publishers, / the manuscript / languished in / a trunk.
  hint: Ask what was rejected and by whom. The rejected thing must come right after the comma.
  why: “Rejected by nine publishers” describes the manuscript, so “the manuscript” comes next as the subject of “languished in a trunk.”
- id: e12
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: the historian was persuaded by its watermark.
  wrong:
    its watermark persuaded the historian.: This makes “its watermark” the subject, and a watermark cannot be skeptical.
    the historian’s doubts faded.: “Historian’s” is only a possessive, so this says that the doubts were skeptical.
    tests persuaded the historian.: This makes “tests” the subject, and tests cannot be skeptical.
  text: Though initially skeptical of the diary’s authenticity, ___
  hint: Only a person can be skeptical. Find the subject of each ending, and watch out for possessives.
  why: The historian was the skeptical one, so “the historian” must be the subject, even though that takes a passive verb.
- id: e13
  type: selection
  ask: Which needs no repair?
  right: The tide having turned, the boats put out.
  wrong:
    Having ebbed, the boats lay on the mud.: This says that the boats ebbed, but only a tide can ebb.
    Waiting for the tide, hours passed.: This says that the hours were waiting, and it never names who really waited.
    While mending nets, the tide turned.: This says that the tide was mending nets.
  hint: For each opening phrase, ask who or what performs its action, and whether the sentence says so.
  why: “The tide having turned” is an absolute phrase with its own subject, “the tide,” so it does not need to attach to “the boats.”
- id: e14
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: the ledger that Ames kept rewards study.
  wrong:
    Ames kept a ledger that rewards study.: This makes “Ames” the subject, as if a person were a record.
    the ledger’s author rewards study.: “Ledger’s” is only a possessive, so this calls the author a record.
    historians prize Ames’s ledger.: This makes “historians” the subject, as if they were the record.
  text: An intricate record of debts, births and quarrels, ___
  hint: The opening phrase renames whatever subject comes next. Ask what could be called “an intricate record.”
  why: The ledger is the intricate record, so “the ledger” must be the subject that follows the phrase.
