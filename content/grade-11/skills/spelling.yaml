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
    discrete: This is a real word, but it means separate or distinct.
    descreet: The word begins with dis-, not des-.
    discreat: The long e sound in this word is not spelled ea.
  hints:
  - 'Decide on the meaning first: this aide is careful with secrets.'
  - Two choices are real words. In the one that means separate, a t separates the e’s.
  why: “Discreet” means careful about what one says. It begins with dis- and keeps its two e’s together.
- id: a2
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: Agents broke up the {*illicit|elicit|ilicit|ellicit} trade in ivory.
  wrong:
    elicit: This is a verb meaning to draw out, so it cannot describe a trade.
    ilicit: This spelling is missing a consonant from its prefix.
    ellicit: This is not a word; it mixes the spellings of two look-alikes.
  hints:
  - The blank needs an adjective for a trade that is against the law.
  - Think about how “illegal” begins.
  why: “Illicit” means unlawful, and it begins with ill-, just as “illegal” does.
exercises:
- id: e1
  type: pairing
  ask: Match word and meaning.
  pairs:
    eminent: distinguished
    imminent: about to occur
    immanent: dwelling within
  hint: Think of phrases you have met, such as “an eminent scientist” and “imminent danger.”
  why: An eminent person is distinguished, and an imminent event is about to occur. “Immanent,” related to “remain,” means dwelling within.
- id: e2
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: The {*principal|principle|principel|princepal} objection concerned cost.
  wrong:
    principle: This is a noun meaning a rule or belief, so it cannot describe an objection.
    principel: No form of this word ends in -pel.
    princepal: The vowel after the c is not e.
  hint: The blank needs an adjective meaning “main.” Two choices are real words, but one of them is only a noun.
  why: “Principal,” ending in -pal, is the adjective meaning main or chief.
- id: e3
  type: vocabulary_spelling
  ask: Type the word you hear.
  word: supersede
  say: supersede. The new law will supersede the old. supersede.
  hint: It rhymes with “precede,” but its last syllable begins with a different letter.
  why: “Supersede” ends in -sede. It has no c, because it comes from the Latin for “sit above.”
- id: e4
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: She was {*loath|loathe|lothe|loathed} to admit the error.
  wrong:
    loathe: This is a verb meaning to hate, so it cannot follow “She was.”
    lothe: The long o in this word is spelled with two vowels side by side.
    loathed: This means hated, but the sentence is about her unwillingness.
  hint: The blank needs an adjective meaning reluctant. Be careful not to choose the verb that looks like it.
  why: “Loath,” with no final e, is the adjective meaning reluctant. “Loathe” is the verb meaning to hate.
- id: e5
  type: clickable_text
  ask: Choose the misspelled word.
  pick: The council gave the architect free {*reign} over the site.
  hint: One word sounds right but is the wrong homophone. The expression it belongs to comes from horse riding.
  why: “Reign” should be “rein.” To give free rein is to loosen a horse’s reins, while a reign is a monarch’s rule.
- id: e6
  type: text_drag_drop
  ask: Choose the correctly spelled word that fits.
  fill: The preface, or {*foreword}, urges readers to press {*forward}.
  wrong:
    foreward: This is not a word; it takes its first half from one look-alike and its second from the other.
    forword: This is not a word; the prefix meaning “before” needs another letter.
  hint: Split each tile into its two parts. Which ending suits a piece of writing, and which shows direction?
  why: A “foreword” is the word that comes before a book. “Forward” is a direction, ending in -ward like “backward.”
- id: e7
  type: vocabulary_spelling
  ask: Type the word you hear.
  word: conscientious
  say: conscientious. A conscientious clerk checks every figure. conscientious.
  hint: It begins like “conscience.” The “sh” sound comes twice and is spelled differently each time.
  why: In “conscientious,” the first “sh” sound is spelled sci, as in “conscience,” and the second is spelled ti.
- id: e8
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: The title {*piqued|peaked|peeked|picqued} her curiosity.
  wrong:
    peaked: This means reached a highest point, but the title is only awakening her curiosity.
    peeked: This means took a quick look, which a title cannot do.
    picqued: The c does not belong in this word.
  hint: The word means stirred up, and it comes from French. Ask what each real word among the choices means.
  why: To pique is to stir up or arouse, so the title “piqued” her curiosity.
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
  hint: The three words sound alike. Decide which phrase is about studying, which about flowing and which about low quality.
  why: To “pore” over something is to study it closely, and to “pour” out troubles is to let them flow. A “poor” excuse is a weak one.
- id: e10
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: The statute {*proscribes|prescribes|perscribes|proscribs} bribery, imposing heavy fines.
  wrong:
    prescribes: To prescribe is to order or recommend, so the law would be requiring bribery.
    perscribes: This is not a word, since no form of this verb begins with per-.
    proscribs: The silent e that keeps the i long is missing.
  hint: The fines show whether the statute requires bribery or forbids it. Look closely at each prefix.
  why: To proscribe is to forbid, so a statute that fines bribery “proscribes” it.
- id: e11
  type: vocabulary_spelling
  ask: Type the word you hear.
  word: idiosyncrasy
  say: idiosyncrasy. Her one idiosyncrasy was writing in green ink. idiosyncrasy.
  hint: It begins like “idiom,” and its middle is like the start of “synonym.” It does not end with the same letters as “democracy.”
  why: “Idiosyncrasy” has a y in the middle, as “synonym” does, and it ends in -sy, not -cy.
- id: e12
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: The {*ingenious|ingenuous|ingenius|engenious} plan won praise for its cleverness.
  wrong:
    ingenuous: This is a real word, but it means innocent or naive.
    ingenius: This copies the noun “genius,” but the adjective has a different ending.
    engenious: The word does not begin with en-.
  hint: The word must mean clever. It sounds like “genius” but does not end the same way.
  why: “Ingenious” means clever. It begins with in- and ends in -ious, like “curious.”
- id: e13
  type: markdown_clickable_text
  ask: Choose the sentence with a spelling error.
  pick: '{The ordinance bans fireworks.} {*The army stored its ordinance, mostly shells, nearby.} {Neighbors were not averse to moving it.}'
  wrong:
    The ordinance: An ordinance is a local law, so the word is spelled correctly here.
    Neighbors: “Averse” means opposed, and it is spelled correctly here.
  hint: One word appears in two sentences with two different meanings. Should it be spelled the same way in both?
  why: The army’s shells are “ordnance,” with no i. An “ordinance” is a local law.
- id: e14
  type: fill_in_the_blank
  ask: Choose the correctly spelled word that fits.
  fill: The road was {*tortuous|tortious|tortuos|tortchuous}, doubling back a dozen times per mile.
  wrong:
    tortious: This is a legal term for a wrongful act, and it does not describe a road’s shape.
    tortuos: The adjective ending is missing a vowel.
    tortchuous: This follows the sound, but the word is not written with ch.
  hint: The word means full of twists. Its middle is spelled like that of “virtuous.”
  why: “Tortuous” means winding, which fits a road that keeps doubling back. It ends in -uous.
allow: [alikes]
