id: g3-written-english
name: Turn talk into writing
strand: language
chapter: Sentences and Marks
order: 22
standards: [L.3.3.b]
demo:
- tell: When we talk, words run together. That is fine in talk. In school writing, spell the words out.
  show: gonna → going to, wanna → want to, could’ve → could have
- tell: Speakers also skip words and add fillers such as *um* and *like*. Writers use whole sentences.
  show: Found a, um, fossil. → **I found a fossil.**
- tell: A listener can see you point. A reader cannot, so name what you mean.
  show: Gotta put that thing there.
  reveal:
    How could you write this?: You have to put the battery in the slot.
assisted:
- id: a1
  type: dynamic_selection
  ask: Which choice belongs in a report?
  text: The city is ___ build a new pool.
  right: going to
  wrong:
    gonna: This is how it sounds in quick talk.
    goin’ to: This drops a letter, as people do in talk. A report needs the whole word.
  hints: [A report uses whole words., Say the choices slowly. Which has nothing missing?]
  why: Write **going to** in a report, because school writing spells out every word.
- id: a2
  type: clickable_text
  ask: Choose the filler word that should be left out of writing.
  pick: Spiders have, {*um}, eight legs.
  hints: [A filler gives a speaker time to think., Which word adds no meaning?]
  why: “Um” adds nothing, so write “Spiders have eight legs.”
exercises:
- id: e1
  type: pairing
  ask: Match the talk with the writing.
  pairs: {wanna: want to, gimme: give me, dunno: do not know, lemme: let me}
  hint: Say each one very slowly.
  why: Wanna is “want to,” and gimme is “give me.” Dunno is “do not know,” and lemme is “let me.”
- id: e2
  type: clickable_text
  ask: Choose the word that should be changed in a report.
  pick: The desert gets {*kinda} cold at night.
  hint: Find two words squeezed into one.
  why: “Kinda” is “kind of” squeezed together, as in talk. A report could say “rather cold.”
- id: e3
  type: selection
  ask: Which greeting belongs in a letter to the mayor?
  right: Dear Mayor Lopez,
  wrong:
    Hey there, Mayor!: This is how you might call to a friend.
    What’s up, Mayor?: “What’s up?” is playground talk, too casual for a mayor.
  hint: Choose the most respectful one.
  why: A formal letter begins with “Dear” and the person’s name.
- id: e4
  type: fill_in_the_blank
  ask: Choose the word for writing.
  fill: We could {*have|of|a} won that game.
  wrong:
    of: It sounds like this in talk, but “of” is not a verb.
    a: This is just the sound left in very quick talk.
  hint: What is “could’ve” short for?
  why: Write “could **have**.” In talk it shrinks to “could’ve,” which only sounds like “could of.”
- id: e5
  type: text_drag_and_sort
  ask: Sort the sentences.
  groups:
    Casual talk: [Yep!, Gotta go!, 'Want some?']
    Formal writing: [I must leave now., 'Would you like some?', That is correct.]
  hint: Formal writing uses whole words and whole sentences.
  why: “Yep,” “Gotta go” and “Want some?” shorten or skip words, so they are casual. The others are whole sentences that suit formal writing.
- id: e6
  type: selection
  text: Saw a hawk on the way home.
  ask: What must be added to make this a written sentence?
  right: a word that tells who saw it
  wrong:
    a word for the action: The sentence already has an action word, “saw.”
    an end mark: The sentence already ends with a period.
  hint: A sentence needs a subject and a verb.
  why: The subject is missing. Write “**I** saw a hawk.”
- id: e7
  type: fill_in_the_blank
  ask: Type the two words that **hafta** stands for.
  fill: Plants {=have to} get sunlight.
  hint: Say it slowly. The f sound is really a v.
  why: “Hafta” is how **have to** sounds in quick talk. In writing, spell out both words.
- id: e8
  type: selection
  ask: Which sentence belongs in a science report?
  right: The magnet picked up six paper clips.
  wrong:
    It got, like, a bunch of clips.: This has a filler and no exact number.
    Picked up six clips, you know?: This has no subject and ends with a filler.
  hint: Look for a whole sentence with exact words.
  why: “The magnet picked up six paper clips” is a whole sentence with exact words and no fillers.
- id: e9
  type: text_drag_drop
  ask: Finish this note to a teacher.
  fill: I was absent {*because} I was sick. {*May I} take the quiz today?
  wrong:
    cuz: “Cuz” is a word cut short in talk. A note needs the whole word.
    Lemme: “Lemme” runs two words together, and it sounds bossy.
  hint: Use whole, polite words.
  why: “Because” and “May I” are whole, polite words, so they suit a note to a teacher.
- id: e10
  type: selection
  text: Pointing, Dee says, “Put that over there.”
  ask: How should Dee write this in a note?
  right: Put the package on the back porch.
  wrong:
    Put that thing over there.: A reader cannot see her point, so “that thing” and “over there” could mean anything.
    Put it where I am pointing.: She will not be there when the note is read.
  hint: What would a reader need to be told?
  why: 'A reader cannot see Dee point, so the note must name the thing and the place: the package and the back porch.'
- id: e11
  type: clickable_text
  ask: Choose the word that is just a filler.
  pick: Pandas eat bamboo for, {*like}, twelve hours each day.
  wrong:
    each: The sentence needs this word to tell how often.
  hint: Which word could you take out with no loss of meaning?
  why: Here, “like” just fills a pause, so leave it out in writing.
- id: e12
  type: markdown_clickable_text
  ask: Choose the sentence that sounds like talk.
  pick: |
    **Volcanoes**

    {Melted rock lies deep under the ground.} {Sometimes it bursts out as lava.} {*Super hot stuff, right?} {It cools into new rock.}
  wrong:
    Melted rock: This is a whole sentence with exact words.
    Sometimes: This is a whole sentence that gives a fact, so it fits a report.
    It cools: This is short but complete.
  hint: Look for a line that is not a whole sentence and seems to chat with you.
  why: “Super hot stuff, right?” has no verb and uses casual words. A report would say, “Lava is extremely hot.”
- id: e13
  type: selection
  ask: Where would it be fine to write “gonna”?
  right: in the words a story character says
  wrong:
    in a report about the first airplanes: A report needs standard spelling.
    in a letter to the principal: A formal letter needs whole words.
  hint: When does a writer want to show how talk sounds?
  why: “Gonna” is fine in a character’s words, because dialogue can copy the way people really speak.
- id: e14
  type: selection
  text: “Woulda called, but, uh, lost your number.”
  ask: Which is the best written form?
  right: I would have called, but I lost your number.
  wrong:
    I would of called, but I lost your number.: “Would of” is how it sounds, but “of” is not a verb.
    Would have called, but lost your number.: This never tells who would have called or who lost the number.
  hint: Fix the squeezed word, and add the skipped words.
  why: “I would have called, but I lost your number” spells out “would have,” drops the filler and adds the subject “I.”
allow: [hafta, Hafta, Woulda]
