id: g11-verb-sequence
name: Control tense sequence and verb form
strand: language
chapter: Syntax and Style
order: 5
standards:
- L.11-12.1
demo:
- tell: Every main clause needs a finite verb. A participle alone will not do.
  show: The bridge, built in 1883, still **stands**.
- tell: Perfect forms mark earlier action.
  show: '**Having lost** the map, she asked the way. She **had lost** it at noon.'
- tell: Find the main verb before choosing.
  show: The author, ___ to be known, used a false name.
  reveal:
    “Refused” or “refusing”?: Refusing, because “used” is already the main verb.
assisted:
- id: a1
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: The archive, which holds six thousand letters, {*attracts|attracting|to attract|having attracted} scholars from many countries.
  wrong:
    attracting: An -ing form cannot be a main verb by itself, so this leaves a fragment.
    to attract: An infinitive cannot serve as the main verb of a sentence.
    having attracted: This is a participle phrase, so “The archive” still has no main verb.
  hints:
  - Skip the “which” clause between the commas, and read what is left.
  - “The archive” still needs a main verb. Which form could make a sentence with it?
  why: '“Holds” belongs to the “which” clause, so the subject “archive” needs a finite verb of its own: “attracts.”'
- id: a2
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: By the time help came, the crew {*had been drifting|has drifted|is drifting|will have drifted} for three days.
  wrong:
    has drifted: The present perfect runs up to now, but the drifting ended when help came.
    is drifting: This is present tense, but “came” sets the sentence in the past.
    will have drifted: This looks ahead to a future time, but help has already come.
  hints:
  - Look at the tense of “came” to find when the three days ended.
  - The drifting began before that moment. Which form shows one action leading up to another?
  why: “Had been drifting” is right because the past perfect shows an action that went on up to another past event, the arrival of help.
exercises:
- id: e1
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: '{*Having passed|Passed|Had passed|To pass} the bar exam the previous year, she opened an office.'
  wrong:
    Passed: Alone, this participle is passive, as if she were the thing that was passed.
    Had passed: This is a finite verb, but the opening phrase has no subject for it.
    To pass: An infinitive states a purpose, and she could not open an office in order to pass an exam the year before.
  hint: The main clause is “she opened an office.” The opening must describe her and show what she had already done.
  why: “Having passed” is a perfect participle, which shows that she finished the exam before she opened the office.
- id: e2
  type: fill_in_the_blank
  ask: Type the correct form of “come.”
  fill: If the telegram had {=come} sooner, we would have stayed.
  hint: After “had,” use the past participle, the same form that follows “has” or “have.”
  why: “Had” takes the past participle, and the verb’s forms are come, came, come. So the telegram “had come,” not “had came.”
- id: e3
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: The glacier retreated, {*leaving|left|leaves|had left} a chain of lakes.
  wrong:
    left: A second main verb would need “and” to join it to “retreated.”
    leaves: This is a second main verb with no “and,” and its tense does not match “retreated.”
    had left: This is a second main verb with no “and,” and it puts the lakes before the retreat.
  hint: “The glacier retreated” is already a complete clause. Ask which form can follow it with only a comma.
  why: The participle “leaving” begins a phrase that adds the result, so it can follow the complete clause after a comma.
- id: e4
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: If the general {*had read|would have read|has read|reads} the note, he would have withdrawn.
  wrong:
    would have read: “Would have” belongs in the result clause, not in the “if” clause.
    has read: This leaves open whether he has read it, but the sentence imagines a past that never happened.
    reads: The present tense describes a real possibility and does not match “would have withdrawn.”
  hint: “Would have withdrawn” shows that this never happened. Recall which form an “if” clause takes for an imagined past.
  why: An unreal past condition takes the past perfect, “had read,” while “would have” goes in the result clause.
- id: e5
  type: text_drag_and_sort
  ask: Sort the word groups.
  groups:
    Sentence:
    - The votes were counted.
    - Those counted stood.
    Fragment:
    - The votes having been counted.
    - Those standing to be counted.
  hint: In each group, look for a verb that could change tense, as “is” changes to “was.” Only such a verb makes a sentence.
  why: “Were counted” and “stood” are finite verbs, so those groups are sentences. “Having been counted,” “standing” and “to be counted” are not finite, so the others are fragments.
- id: e6
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: By next June, the journal {*will have appeared|had appeared|has appeared|appeared} continuously for a century.
  wrong:
    had appeared: The past perfect measures up to a time in the past, but next June is still to come.
    has appeared: The present perfect measures up to now, but the century ends next June.
    appeared: The simple past describes something finished, so it cannot go with “By next June.”
  hint: Look at “By next June” to find when the century will be complete.
  why: The future perfect, “will have appeared,” measures an action up to a point in the future, here next June.
- id: e7
  type: clickable_text
  ask: Choose the finite main verb.
  pick: The songs collected by workers sent south to record them {*fill} nine volumes.
  hint: The subject is “songs.” Skip the verb forms that only tell which songs or which workers.
  why: 'The main verb is “fill”: the songs fill nine volumes. “Collected,” “sent” and “to record” only describe the songs and the workers.'
- id: e8
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: The bylaws require that each member {*be|being|was|to be} present.
  wrong:
    being: An -ing form cannot be the only verb in the “that” clause.
    was: This reports a past fact, but the bylaws state what must happen.
    to be: An infinitive cannot be the verb of a clause that begins with “that.”
  hint: A “that” clause after “require” takes the subjunctive. Compare “I insist that he go.”
  why: 'After a verb of requiring, the subjunctive uses the base form of the verb: “that each member be present.”'
- id: e9
  type: text_drag_drop
  ask: Choose the verb form that conforms to Standard English.
  fill: Since 1990 the town {*has flooded} twice; before that, it {*had flooded} only once.
  wrong:
    will flood: The sentence counts floods that have already happened, so a future form fits neither gap.
    flooding: An -ing form cannot be the main verb of either clause.
  hint: One stretch of time runs from 1990 to now, and the other ended in 1990. Choose a tense for each.
  why: “Since 1990” reaches the present, so it takes the present perfect, “has flooded.” The time before that takes the past perfect, “had flooded.”
- id: e10
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: The poet, who died in 1890, is now thought {*to have written|to write|having written|to be writing} the hymn in her youth.
  wrong:
    to write: This puts the writing at the same time as the thinking, but she died in 1890.
    having written: “Is thought” must be followed by an infinitive, not a participle.
    to be writing: This says that she is still writing, but she died in 1890.
  hint: The thinking happens now. Ask when the writing happened, and which form can show that after “is thought.”
  why: The perfect infinitive “to have written” shows that the writing came earlier than the present thinking.
- id: e11
  type: markdown_clickable_text
  ask: Choose the sentence with a faulty verb.
  pick: '{The mill had closed before we came.} {*Its bell had rang for the last time.} {Having lain idle, the wheel rotted.}'
  wrong:
    The mill: “Had closed” correctly shows that the closing came before we arrived.
    Having lain: “Lain” is the correct past participle of “lie,” meaning to rest.
  hint: “Had” and “having” take a past participle. Recite the three forms of each verb that follows them.
  why: “Had rang” should be “had rung.” The forms are ring, rang, rung, and “had” takes the past participle.
- id: e12
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: Researchers {*examining|examine|examined|are examining} the logbooks have found records of forgotten storms.
  wrong:
    examine: This is a main verb, and it collides with “have found.”
    examined: This makes “Researchers examined the logbooks” a full clause and leaves “have found” without a subject.
    are examining: This is a finite verb, so the sentence would have two main verbs with nothing joining them.
  hint: Read to the end, and see whether “Researchers” already has a main verb.
  why: The main verb is “have found,” so the blank needs the participle “examining,” which tells which researchers are meant.
- id: e13
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: That the two rivals, each suspecting the other, should have cooperated {*still puzzles|still puzzling|to puzzle|having puzzled} historians.
  wrong:
    still puzzling: An -ing form cannot be a main verb by itself, so this leaves a fragment.
    to puzzle: An infinitive cannot serve as the main verb of a sentence.
    having puzzled: This is a participle phrase, so the long subject still has no main verb.
  hint: The whole opening clause, up to “cooperated,” is the subject. Replace it with “This,” and try each choice.
  why: 'The “That” clause is the subject, and it needs a finite main verb: the fact that they cooperated “still puzzles” historians.'
- id: e14
  type: fill_in_the_blank
  ask: Choose the verb form that conforms to Standard English.
  fill: Had the levee been raised in 1920, the district {*would be|had been|will have been|was} dry today.
  wrong:
    had been: The past perfect belongs in the condition and cannot describe a result today.
    will have been: This predicts a real future, but the levee was never raised.
    was: This states a past fact, but the sentence imagines how things might be today.
  hint: “Had the levee been raised” imagines a past that never happened. Notice the word that tells when the result would hold.
  why: The condition is unreal and the result concerns “today,” so the verb is “would be.”
