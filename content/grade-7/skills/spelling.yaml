id: g7-spelling
name: Spell words with doubled or hidden letters
strand: language
chapter: Meaning and Origin
order: 22
standards:
  - L.7.2.b
demo:
  - tell: When a prefix ends with the letter that starts the base, keep both. Do the same with suffixes.
    show: |-
      mis + spell = **misspell**
      sudden + ness = **suddenness**
  - tell: Before a vowel suffix, double a final consonant that follows one vowel in a **stressed** syllable.
    show: |-
      oc·CUR → **occurred**
      OF·fer → **offered**
  - tell: A related word can reveal a hidden letter.
    show: |-
      gover**n** → gover**n**ment
      condem**n**ation → condem**n**
  - tell: Build the word from its parts.
    show: un + necessary
    reveal:
      How many n’s come together?: 'There are two, one from each part: unnecessary.'
assisted:
  - id: a1
    type: vocabulary_selection
    ask: Which word is spelled correctly?
    right: dissatisfied
    wrong:
      disatisfied: One s has been lost where the parts meet.
      dissattisfied: The base word, “satisfy,” has only one t.
      dissatisfyed: A y after a consonant changes before -ed, as in “tried.”
    hints:
      - Separate the prefix from the base word.
      - Keep every letter of both parts.
    why: The prefix dis- ends in s and “satisfied” begins with s, so **dissatisfied** keeps both.
  - id: a2
    type: fill_in_the_blank
    ask: Add -ing to “begin.”
    fill: The ice is {=beginning} to thaw.
    hints:
      - Say “begin,” and listen for the stress.
      - A stressed last syllable with one vowel doubles its consonant.
    why: The stress falls on “gin,” so the n doubles in **beginning**.
exercises:
  - id: e1
    type: text_drag_drop_small
    ask: Supply the hidden letters.
    fill: The gover{*n}ment will meet in Feb{*r}uary.
    wrong:
      m: The first word already has its m. Think of the verb that means “to rule.”
      u: “February” already has its u, and both gaps need consonants.
    hint: Pronounce every part of each word slowly.
    why: '**Government** keeps the n of “govern,” and **February** has an r after the b.'
  - id: e2
    type: clickable_text
    ask: Choose the misspelled word.
    pick: We {*accidently} deleted the committee’s original schedule.
    wrong:
      committee’s: “Committee’s” is spelled correctly, with a double m, t and e.
    hint: One adverb has lost part of its adjective.
    why: The adverb is built from “accidental” plus -ly, so it is spelled **accidentally**.
  - id: e3
    type: vocabulary_spelling
    ask: Type the word that you hear.
    word: environment
    say: environment. Litter harms the environment. environment.
    hint: A quiet consonant comes just before the suffix.
    why: '**Environment** has an n just before -ment, which is easy to miss when you say the word.'
  - id: e4
    type: text_drag_and_sort
    ask: Decide what happens when -ed is added.
    groups:
      Double the last letter:
        - admit
        - regret
        - patrol
      Do not double it:
        - visit
        - suffer
        - repeat
    hint: Check the stress, and count the vowels in the last syllable.
    why: Admit, regret and patrol end in a stressed syllable with one vowel and one consonant, so the consonant doubles. Visit and suffer are stressed at the start, and repeat ends with two vowels before its t.
  - id: e5
    type: pairing
    ask: Match each word with the relative that reveals its silent letter.
    pairs:
      muscle: muscular
      solemn: solemnity
      resign: resignation
      crumb: crumble
    hint: Say each longer word, and listen for a consonant that wakes up.
    why: You can hear the silent c of muscle in “muscular” and the n of solemn in “solemnity.” The g of resign sounds in “resignation,” and the b of crumb in “crumble.”
  - id: e6
    type: vocabulary_selection
    ask: Which word is spelled correctly?
    right: accommodate
    wrong:
      accomodate: This doubles the c, but another consonant needs doubling too.
      acommodate: This doubles the m, but another consonant needs doubling too.
      accommoddate: This doubles one consonant too many, since the word ends like “date.”
    hint: This word has room for two pairs of consonants.
    why: '**Accommodate** has two c’s and two m’s.'
  - id: e7
    type: fill_in_the_blank
    ask: Add -ness to “stubborn.”
    fill: His {=stubbornness} cost us the match.
    hint: Do not drop anything where the parts meet.
    why: Stubborn plus ness keeps both n’s in **stubbornness**.
  - id: e8
    type: clickable_text
    ask: Choose the misspelled word.
    pick: I {*reccomend} the restaurant, although its service is occasionally disappointing.
    wrong:
      occasionally: This correctly has two c’s and one s.
      disappointing: This correctly has one s and two p’s.
    hint: Break each long word into a prefix and a base.
    why: “Reccomend” should be **recommend**. It is re- plus “commend,” so it has one c and two m’s.
  - id: e9
    type: vocabulary_spelling
    ask: Type the word that you hear.
    word: exaggerate
    say: exaggerate. Fishermen sometimes exaggerate the size of a catch. exaggerate.
    hint: The consonant that sounds like j is written twice.
    why: '**Exaggerate** has two g’s and one r.'
  - id: e10
    type: multi_selection
    ask: Choose the three correctly spelled words.
    right:
      - roommate
      - withhold
      - overrated
    wrong:
      bookeeper: “Book” ends in k and “keeper” begins with k, but one has been dropped.
      iresponsible: The prefix ir- and “responsible” each have an r, but one has been dropped.
    hint: Split each word, and see whether both parts are whole.
    why: '**Roommate**, **withhold** and **overrated** keep every letter of both parts, so a letter doubles where the parts meet.'
  - id: e11
    type: fill_in_the_blank
    ask: Choose the correct spellings.
    fill: She {*referred|refered|reffered|refferred} me to a {*reference|referrence|refference|referance} book.
    wrong:
      reffered: The f is never doubled in this word.
      refferred: The base word has only one f.
      refference: The base word has only one f.
      referance: The suffix is not spelled with an a.
      refered: The stress stays on “fer” in this form, so its last consonant must double.
      referrence: The stress moves to the first syllable in this form, so nothing doubles.
    hint: Say both words, and notice whether the stress shifts.
    why: The r doubles in **referred**, where “fer” is stressed, but not in **reference**.
  - id: e12
    type: vocabulary_spelling
    ask: Type the word that you hear.
    word: acquaintance
    say: acquaintance. He is an acquaintance rather than a close friend. acquaintance.
    hint: A silent consonant hides before the q.
    why: '**Acquaintance** begins with acq and ends with -ance.'
  - id: e13
    type: clickable_text
    ask: Choose both misspelled words.
    pick: The {*goverment} was criticized for {*omiting} the questionnaire from its parallel study.
    wrong:
      questionnaire: This correctly has two n’s.
      parallel: This correctly doubles only the first l.
    hint: Look for one hidden letter and one missing double.
    why: '**Government** keeps the n of “govern.” **Omitting** doubles its t because the stress falls on “mit.”'
  - id: e14
    type: selection
    ask: Why does “commitment” have one t before its suffix when “committed” has two?
    right: Its suffix begins with a consonant.
    wrong:
      Its stress falls on the first syllable.: Both words are stressed on “mit,” so stress cannot explain the difference.
      Its base already contains a double letter.: Both words are built on “commit,” so the base cannot explain the difference.
      Its part of speech is a noun.: “Committee” is also a noun, and it doubles the t.
    hint: Compare the first letters of the two suffixes.
    why: Doubling happens before a vowel suffix such as -ed, but not before -ment.
allow: [ness, accidently, reccomend, goverment, omiting]
