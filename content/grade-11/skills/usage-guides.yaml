id: g11-usage-guides
name: Settle a question with a usage note
strand: language
chapter: Usage and Conventions
order: 10
standards:
- L.11-12.1.b
demo:
- tell: A usage note reports how a form is received.
  show: '**irregardless**: widespread in speech; nonstandard.'
- tell: Apply its conditions to your sentence and audience.
  show: '**less**: used with amounts, including time and distance.'
- tell: Do not make the note stricter than it is.
  show: The trip is ___ than five miles.
  reveal:
    Less or fewer?: Less; five miles is a distance.
assisted:
- id: a1
  type: selection
  ask: Which choice follows the note?
  right: They flouted the curfew by staying out.
  wrong:
    They flaunted the curfew by leaving.: Flaunt means to display, and nobody displays a curfew by leaving.
    She flouted her new ring.: Flout means to defy, and a ring is not a rule that she could defy.
    He flouted his medals proudly.: Flout means to defy, but a proud man shows his medals off.
  text: '**Note:** To *flout* is to defy; to *flaunt* is to display.'
  hints:
  - Put each verb’s definition from the note in its place.
  - See which sentence still makes sense with “defied” or “displayed” in it.
  why: To flout is to defy, and staying out late defies a curfew.
- id: a2
  type: selection
  ask: The use is
  right: accepted but not by all
  wrong:
    wrong in formal prose: The note calls the use standard and makes no exception for formal prose.
    free of controversy: The note says that a few readers object, so there is some controversy.
    rapidly disappearing: The note does not say that the use is becoming less common.
  text: '**Note:** *Hopefully* meaning “it is hoped” is standard, though a few readers object.'
  hints:
  - The note makes two points, one before “though” and one after it.
  - Look for the choice that agrees with both points.
  why: The note calls the use standard but adds that a few readers object, so it is accepted but not by all.
exercises:
- id: e1
  type: selection
  ask: Which choice follows the note?
  right: From her tone I inferred a threat.
  wrong:
    From her tone I implied she was angry.: The person who hears her tone is a listener, and listeners do not imply.
    Her letter infers that I lied.: A letter sends a message, so it is in the speaker’s role and cannot infer.
    What are you inferring by that hint?: Someone who drops a hint is a speaker, and speakers do not infer.
  text: '**Note:** Speakers *imply*; listeners *infer*.'
  hint: In each sentence, ask whether the subject is sending a hint or drawing a conclusion from one.
  why: Listeners infer, and the person who hears her tone and concludes that it is a threat is a listener.
- id: e2
  type: selection
  ask: Which choice follows the note?
  right: The trilogy comprises three novels.
  wrong:
    Three novels comprise the trilogy.: This has the parts comprising the whole, which reverses the note.
    The trilogy is comprised of novels.: “Is comprised of” is common, but it is not the traditional pattern that the note gives.
    Each novel comprises the trilogy.: One novel is only a part, so it cannot include the whole trilogy.
  text: '**Note:** Traditionally the whole *comprises* the parts.'
  hint: Decide which is the whole and which are the parts. Then try “includes” in place of “comprises.”
  why: The trilogy is the whole and the novels are its parts, so “The trilogy comprises three novels” follows the note.
- id: e3
  type: table_with_dropdown
  ask: Apply the note.
  columns:
  - Person
  - Word
  choices:
  - disinterested
  - uninterested
  rows:
    An arbitrator with no stake: disinterested
    A yawning juror: uninterested
    A fair, attentive referee: disinterested
  text: '**Note:** Formal prose keeps *disinterested* for “impartial” and *uninterested* for “bored.”'
  hint: Ask whether each person is being described as fair to both sides or as not paying attention.
  why: The arbitrator and the referee are impartial, so they are disinterested. The yawning juror is bored, and so is uninterested.
- id: e4
  type: clickable_text
  ask: Choose the word misused.
  pick: Years of planning brought a {*fortuitous} result, exactly as intended.
  text: '**Note:** In careful use, *fortuitous* means accidental, not lucky.'
  hint: Put the note’s definition into the sentence, and compare it with “exactly as intended.”
  why: “Fortuitous” is misused. It means accidental, and a result that was planned for years is no accident.
- id: e5
  type: selection
  ask: What should a contract say?
  right: “paid every two weeks”
  wrong:
    “paid biweekly”: The note says that this word has two meanings, so the parties could disagree about payday.
    “paid strictly biweekly”: “Strictly” adds emphasis but does not say which meaning is intended.
    “paid on a biweekly basis”: This is longer, but “biweekly” still has two meanings.
  text: '**Note:** *Biweekly* can mean twice a week or every two weeks.'
  hint: Imagine an employer and a worker arguing over each wording. Could they read it differently?
  why: “Paid every two weeks” has only one meaning. The note shows that “biweekly” has two, so a contract should avoid it.
- id: e6
  type: selection
  ask: Which says that profits will grow beyond twice their size?
  right: We expect profits to more than double.
  wrong:
    We more than expect profits to double.: Here “more than” modifies “expect,” so it describes our confidence and not the growth.
    We expect more profits than to double.: This pulls “more” and “than” apart and seems to compare profits with doubling.
    More than we expect profits to double.: Here “more than” attaches to “we,” so it says nothing of growth beyond double.
  text: '**Note:** Split infinitives are acceptable, especially when moving the adverb changes the sense.'
  hint: Ask which word “more than” should modify, and remember that the note lets you split an infinitive.
  why: In “to more than double,” the words “more than” modify “double.” Splitting the infinitive is what keeps the meaning.
- id: e7
  type: text_drag_and_sort
  ask: Sort the phrases.
  groups:
    historic:
    - a ___ first moon landing
    - today’s ___ peace accord
    historical:
    - a routine ___ footnote
    - a ___ novel set in 1700
  text: '**Note:** *Historic* means momentous; *historical* means concerning the past.'
  hint: Ask whether each thing makes history or is only about history.
  why: A first moon landing and a peace accord are momentous, so they are historic. A routine footnote and a novel set in 1700 only concern the past, so they are historical.
- id: e8
  type: selection
  ask: What follows?
  right: Resistance has eased but remains common.
  wrong:
    Most panelists now approve.: Approval stands at 45%, which is less than half.
    The noun is declining.: The note reports only on the verb and says nothing about the noun.
    The public rejects the verb.: Only a panel was asked, so the note cannot tell us what the public thinks.
  text: '**Note:** In our panel, approval of *impact* as a verb rose from 20% to 45%.'
  hint: Look at which way approval moved, and then at how many panelists still do not approve.
  why: Approval rose from 20% to 45%, so resistance has eased. More than half still do not approve, so it remains common.
- id: e9
  type: selection
  ask: An editor changes “none were” to “none was.” The change is
  right: optional
  wrong:
    required: The note says that the ban on the plural has no basis, so “none were” was not an error.
    ungrammatical: The note allows the singular, so “none was” is grammatical.
    a change in tense: “Was” and “were” are both past tense and differ only in number.
  text: '**Note:** *None* may be singular or plural. The ban on the plural has no historical basis.'
  hint: Check each version against the note. Does it rule out either one?
  why: The note allows “none” to be singular or plural, so both versions are correct and the change is optional.
- id: e10
  type: selection
  ask: Which begs the question?
  right: He is honest, for he says so and would not lie.
  wrong:
    He is rich, which makes us ask how.: This raises a question, which is not the sense that the note gives.
    He is honest, for audits cleared him.: Audits are outside evidence, so this argument does not assume its conclusion.
    He changed the subject.: Changing the subject avoids a question but does not claim to prove anything.
  text: '**Note:** In logic, to *beg the question* is to assume what one claims to prove.'
  hint: Look for a reason that you could accept only if you already believed the conclusion.
  why: “He says so and would not lie” begs the question, because it assumes the very honesty that it claims to prove.
- id: e11
  type: selection
  ask: Which satisfies both?
  right: the enormity of the massacre
  wrong:
    the enormity of the canyon: This refers to great size, which Guide A does not allow.
    the enormity of her kindness: Kindness is no evil, so Guide A would object.
    the enormity of the galaxy: This refers to the galaxy’s size, a sense that only Guide B allows.
  text: '**Guide A:** Reserve *enormity* for great evil. **Guide B:** It may also mean great size.'
  hint: Decide which guide is stricter, and test each phrase against that one.
  why: A massacre is a great evil, so this use meets Guide A’s rule. Guide B accepts that sense too, since it only adds another.
- id: e12
  type: selection
  ask: Which context signals the newer sense?
  right: Nonplussed, she calmly kept eating.
  wrong:
    Nonplussed, he groped for words.: Groping for words shows that he is baffled, which is the traditional sense.
    The riddle left us nonplussed.: A riddle leaves people baffled, which is the traditional sense.
    She stared, nonplussed and stammering.: Staring and stammering show confusion, which is the traditional sense.
  text: '**Note:** *Nonplussed* traditionally means baffled; many now use it for unbothered.'
  hint: Find which sense the note says is newer, and then look at how each person behaves.
  why: The newer sense is “unbothered,” and someone who calmly keeps eating is clearly unbothered.
- id: e13
  type: selection
  ask: Which choice follows the note?
  right: Give it to whoever asks.
  wrong:
    Give it to whomever asks.: The pronoun is the subject of “asks,” and the note says that a preposition does not change that.
    Whomever calls will be hired.: The pronoun is the subject of “calls,” so the object form is wrong.
    Hire whomever you think is best.: Set aside “you think,” and the pronoun is the subject of “is best,” so the object form is wrong.
  text: '**Note:** Use *whoever* for the subject of its own clause, even after a preposition; otherwise use *whomever*.'
  hint: Find the verb in the pronoun’s own clause, and ask whether the pronoun is its subject. Ignore “to” and “you think.”
  why: In “Give it to whoever asks,” the pronoun is the subject of “asks,” so it is “whoever” even after the preposition “to.”
- id: e14
  type: selection
  ask: How do the notes differ?
  right: A judges; B reports.
  wrong:
    A reports; B judges.: “Vulgar error” is a verdict, and Guide B offers no opinion at all.
    A permits; B forbids.: Guide A condemns the use, and Guide B forbids nothing.
    A predicts; B recalls.: Both guides describe the use in their own day, and neither looks ahead or back.
  text: '**Guide A (1926):** This use is a vulgar error. **Guide B (2020):** It appears in most edited journals.'
  hint: Ask of each guide whether its statement is an opinion or something you could check by counting.
  why: Guide A judges the use by calling it “a vulgar error.” Guide B only reports where the use appears.
allow: [irregardless]
