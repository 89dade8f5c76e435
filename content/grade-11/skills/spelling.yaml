id: g11-spelling
name: Spell demanding look-alikes
strand: language
chapter: Usage and Conventions
order: 13
standards:
- L.11-12.2.b
demo:
- tell: Look-alikes need a meaning check.
  show: '**discreet**: tactful; **discrete**: separate'
- tell: A related word often reveals the spelling.
  show: '**complement** completes; **illicit** is illegal'
- tell: Decide on meaning first.
  show: The storm is ___.
  reveal:
    Eminent or imminent?: Imminent, meaning about to happen.
assisted:
- id: a1
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: A {*discreet|discrete|descreet|discreat} aide never repeats what she overhears.
  wrong:
    discrete: That means separate.
    descreet: The prefix is dis-.
    discreat: The vowels are wrong.
  hints:
  - She is tactful.
  - The e’s stay together.
  why: “Discreet” means tactful.
- id: a2
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: Agents broke up the {*illicit|elicit|ilicit|ellicit} trade in ivory.
  wrong:
    elicit: That is a verb.
    ilicit: A letter is missing.
    ellicit: That blends two words.
  hints:
  - The trade is unlawful.
  - Think of “illegal.”
  why: “Illicit” means unlawful.
exercises:
- id: e1
  type: pairing
  ask: Match word and meaning.
  pairs:
    eminent: distinguished
    imminent: about to occur
    immanent: dwelling within
  hint: Check the vowels.
  why: One vowel separates the impending from the indwelling.
- id: e2
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: The {*principal|principle|principel|princepal} objection concerned cost.
  wrong:
    principle: That is a rule.
    principel: The ending is wrong.
    princepal: The middle vowel is wrong.
  hint: You need an adjective.
  why: “Principal” means chief.
- id: e3
  type: vocabulary_spelling
  ask: Type the word you hear.
  word: supersede
  say: supersede. The new law will supersede the old. supersede.
  hint: It does not end like “precede.”
  why: “Supersede” ends in -sede.
- id: e4
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: She was {*loath|loathe|lothe|loathed} to admit the error.
  wrong:
    loathe: That is a verb.
    lothe: A vowel is missing.
    loathed: That means hated.
  hint: She was reluctant.
  why: The adjective has no final e.
- id: e5
  type: clickable_text
  ask: Choose the misspelled word.
  pick: The council gave the architect free {*reign} over the site.
  hint: Think of horses.
  why: The idiom is “free rein.”
- id: e6
  type: text_drag_drop
  ask: Choose the correctly spelled word that fits.
  fill: The preface, or {*foreword}, urges readers to press {*forward}.
  wrong:
    foreward: That blends two words.
    forword: That is no word.
  hint: One contains “word.”
  why: A foreword opens a book; forward is a direction.
- id: e7
  type: vocabulary_spelling
  ask: Type the word you hear.
  word: conscientious
  say: conscientious. A conscientious clerk checks every figure. conscientious.
  hint: It begins like “conscience.”
  why: “Conscientious” has sci, then ti.
- id: e8
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: The title {*piqued|peaked|peeked|picqued} her curiosity.
  wrong:
    peaked: That means reached a top.
    peeked: That means glanced.
    picqued: It has an extra letter.
  hint: It provoked interest.
  why: To pique is to arouse.
- id: e9
  type: table_with_dropdown
  ask: Choose each missing word.
  columns:
  - Phrase
  - Word
  choices:
  - poor
  - pore
  - pour
  rows:
    to ___ over a manuscript, reading closely: pore
    to ___ out one’s troubles: pour
    a ___ excuse: poor
  hint: Study, flow or weakness?
  why: One pores over pages, pours out troubles and gives poor excuses.
- id: e10
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: The statute {*proscribes|prescribes|perscribes|proscribs} bribery, imposing heavy fines.
  wrong:
    prescribes: That would recommend it.
    perscribes: That is no word.
    proscribs: A letter is missing.
  hint: The law forbids it.
  why: To proscribe is to prohibit.
- id: e11
  type: vocabulary_spelling
  ask: Type the word you hear.
  word: idiosyncrasy
  say: idiosyncrasy. Her one idiosyncrasy was writing in green ink. idiosyncrasy.
  hint: It does not end like “democracy.”
  why: “Idiosyncrasy” ends in -sy.
- id: e12
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: The {*ingenious|ingenuous|ingenius|engenious} plan won praise for its cleverness.
  wrong:
    ingenuous: That means naive.
    ingenius: A vowel is missing.
    engenious: The prefix is wrong.
  hint: It is not spelled like “genius.”
  why: “Ingenious” means clever.
- id: e13
  type: markdown_clickable_text
  ask: Choose the sentence with a spelling error.
  pick: '{The ordinance bans fireworks.} {*The army stored its ordinance, mostly shells, nearby.} {Neighbors were not averse to moving it.}'
  wrong:
    The ordinance: A local law is spelled so.
    Neighbors: “Averse” means opposed.
  hint: Weapons lose a letter.
  why: Artillery is “ordnance.”
- id: e14
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: The road was {*tortuous|tortious|tortuos|tortchuous}, doubling back a dozen times per mile.
  wrong:
    tortious: That is a term for legal wrongs.
    tortuos: A vowel is missing.
    tortchuous: That spells by sound.
  hint: It is full of twists.
  why: “Tortuous” means winding.
allow: [alikes]
