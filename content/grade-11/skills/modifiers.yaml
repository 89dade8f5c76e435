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
    readers wore out the pamphlets.: Readers were not printed.
    the pamphlets’ life was short.: Their life was not printed.
    it was hard to save the pamphlets.: “It” names nothing.
  text: Printed on cheap paper, ___
  hints:
  - What was printed?
  - Make that the subject.
  why: The pamphlets were printed.
- id: a2
  type: clickable_text
  ask: Choose the noun that the opening phrase accidentally modifies.
  pick: Rusted beyond repair, the {*curator} discarded the press.
  hints:
  - Find the subject.
  - Is that what rusted?
  why: The grammar says the curator rusted.
exercises:
- id: e1
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: Twain knew the river intimately.
  wrong:
    Twain’s knowledge was intimate.: Knowledge was no pilot.
    the river was familiar to Twain.: The river was no pilot.
    Twain’s books describe the river.: Books were no pilot.
  text: A pilot before he was a writer, ___
  hint: Beware of possessives.
  why: Twain himself was the pilot.
- id: e2
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: scholars used ultraviolet light.
  wrong:
    ultraviolet light was used.: No one is there to decipher.
    its ink was photographed.: Ink has no purpose.
    there was a need for much better light.: No agent appears.
  text: To decipher the manuscript, ___
  hint: Who has the goal?
  why: Scholars do the deciphering.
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
  hint: Test each subject.
  why: A hat does not sail, and a clerk is not signed.
- id: e4
  type: pairing
  ask: Match sentence and meaning.
  pairs:
    Only Ida read the draft.: No one else did.
    Ida only skimmed the draft.: She did not study it.
    Ida read only the draft.: She read nothing else.
  hint: See what follows “only.”
  why: “Only” limits the words next to it.
- id: e5
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: Dickinson’s poems rarely had titles.
  wrong:
    Dickinson rarely used titles.: “Those” cannot match a person.
    editors gave Dickinson titles.: Editors are not being compared.
    Dickinson’s style avoided any titles.: “Those” is plural.
  text: Unlike those of her contemporaries, ___
  hint: What does “those” stand for?
  why: Poems must be compared with poems.
- id: e6
  type: selection
  ask: Which clearly says that the promise was made on Monday?
  right: On Monday she promised to resign.
  wrong:
    She made a promise of resigning Monday.: Monday attaches to resigning.
    She promised to resign on Monday.: Monday may be the resignation.
    Her Monday resignation was promised.: That dates the resignation.
  hint: Put the date by its verb.
  why: At the front, the date can modify only “promised.”
- id: e7
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: the hull was remarkably intact.
  wrong:
    divers found the hull intact.: Divers were not buried.
    the hull’s condition was superb.: A condition is not buried.
    decay had spared the hull.: Decay was not buried.
  text: Having been buried in silt for a century, ___
  hint: What lay in silt?
  why: The hull was buried.
- id: e8
  type: markdown_clickable_text
  ask: Choose the sentence with a dangling modifier.
  pick: '{Founded in 1880, the paper thrived.} {*Hoping to cut costs, its staff was halved by the owner.} {Angered, readers left.}'
  wrong:
    Founded: The paper was founded.
    Angered: Readers were angered.
  hint: Who did the hoping?
  why: The owner, not the staff, hoped to cut costs.
- id: e9
  type: selection
  ask: What is the problem with “often”?
  right: It could modify either verb.
  wrong:
    It modifies a noun.: It is an adverb.
    It splits an infinitive.: There is none.
    It contradicts “praise.”: No conflict exists.
  text: Critics who praise the book often misread it.
  hint: Pause before it, then after it.
  why: They may often praise or often misread.
- id: e10
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: the team dated the drought.
  wrong:
    the drought was dated by the team.: A drought cannot compare.
    the team’s estimate improved.: An estimate cannot compare.
    a date for the drought emerged.: A date cannot compare.
  text: By comparing tree rings with mission records, ___
  hint: Who compares?
  why: The team performs the action.
- id: e11
  type: unscramble_drag_drop
  ask: Build the sentence, starting with the modifier.
  tiles: Rejected by / nine publishers, / the manuscript / languished in / a trunk.
  hint: What was rejected?
  why: The manuscript follows the phrase describing it.
- id: e12
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: the historian was persuaded by its watermark.
  wrong:
    its watermark persuaded the historian.: A watermark is not skeptical.
    the historian’s doubts faded.: Doubts are not skeptical.
    tests persuaded the historian.: Tests are not skeptical.
  text: Though initially skeptical of the diary’s authenticity, ___
  hint: Who had the doubts?
  why: The historian was skeptical.
- id: e13
  type: selection
  ask: Which needs no repair?
  right: The tide having turned, the boats put out.
  wrong:
    Having ebbed, the boats lay on the mud.: Boats do not ebb.
    Waiting for the tide, hours passed.: Hours do not wait.
    While mending nets, the tide turned.: Tides do not mend.
  hint: One phrase has its own subject.
  why: An absolute phrase need not attach to the main subject.
- id: e14
  type: dynamic_selection
  ask: Which choice completes the text so that its modifiers attach logically?
  right: the ledger that Ames kept rewards study.
  wrong:
    Ames kept a ledger that rewards study.: Ames is not a record.
    the ledger’s author rewards study.: The author is not a record.
    historians prize Ames’s ledger.: Historians are not a record.
  text: An intricate record of debts, births and quarrels, ___
  hint: An appositive renames the subject.
  why: The ledger is the record.
