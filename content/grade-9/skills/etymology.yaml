id: g9-etymology
name: Trace loanwords in a dictionary
strand: language
chapter: Words Across Cultures
order: 20
standards:
  - L.9-10.4.c
demo:
  - tell: A dictionary’s **etymology** traces a word backward. The sign < means “comes from,” so the oldest form is last.
    show: '**algebra** [Medieval Latin < Arabic *al-jabr*, the rejoining of broken parts]'
  - tell: Separate the language that handed the word to English from its earliest source.
    show: '**sugar** [Old French < Medieval Latin < Arabic < Persian < Sanskrit]'
    reveal:
      From which did English borrow directly?: Old French. Sanskrit is the earliest listed.
  - tell: Origins explain meanings but do not control them. Check the current definition, part of speech, and labels.
    show: '**nice** *adj.* pleasant [Latin *nescius*, ignorant]'
assisted:
  - id: a1
    type: selection
    ask: From which language did English borrow the word directly?
    text: '**tulip** [French < Turkish *tülbent* < Persian *dulband*, turban]'
    right: French
    wrong:
      Turkish: Turkish is a middle step, which passed the word to another language before English.
      Persian: Persian is the oldest source listed, so it is the farthest from English.
      Dutch: Tulips are famous in the Netherlands, but the entry does not list Dutch.
    hints:
      - The sign < means “comes from,” so each step takes you further back in time.
      - The direct source is the most recent step in the chain.
    why: English borrowed “tulip” directly from French. An etymology lists the most recent source first and works backward.
  - id: a2
    type: selection
    ask: What does the origin suggest about the word’s image?
    text: '**tsunami** [Japanese *tsu*, harbor + *nami*, wave]'
    right: It names the wave by where it strikes.
    wrong:
      It names the wave by what causes it.: Neither part of the word mentions an earthquake or any other cause.
      It names the wave by its great height.: Neither part of the word means “tall” or “great.”
      It names the wave by its sound.: Neither part of the word describes a noise.
    hints:
      - Put the meanings of the two Japanese parts together.
      - Ask what kind of information the first part adds to “wave.”
    why: '*Tsu* and *nami* make “harbor wave,” so the word names the wave by the place where it strikes.'
exercises:
  - id: e1
    type: ordering
    ask: Order the languages from earliest to latest.
    text: '**orange** [Old French < Arabic < Persian < Sanskrit]'
    order:
      - Sanskrit
      - Persian
      - Arabic
      - Old French
      - English
    hint: The sign < means “comes from.” Work out which end of the entry is oldest, and where English belongs.
    why: An entry runs from newest to oldest, so the word traveled from Sanskrit through Persian, Arabic, and Old French into English.
  - id: e2
    type: pairing
    ask: Match each word with its origin.
    pairs:
      safari: Swahili, “journey”
      karaoke: Japanese, “empty orchestra”
      mosquito: Spanish, “little fly”
      graffiti: Italian, “scratches”
    hint: Think about what each thing is today, and look for the literal meaning that could describe it.
    why: A safari is a journey, karaoke is an orchestra empty of its singer, a mosquito is a little fly, and graffiti began as scratches on walls.
  - id: e3
    type: selection
    ask: How has the meaning changed?
    text: '**guru** *n.* 1. a Hindu spiritual teacher 2. any expert [Hindi < Sanskrit]'
    right: It has broadened.
    wrong:
      It has narrowed.: A narrowed word applies to fewer people, but “any expert” is not a smaller group.
      It has reversed.: The senses are not opposites, since both name someone with special knowledge.
      It has become a verb.: The label *n.* shows that both senses are nouns.
    hint: Compare how many people could be called a guru in sense 1 and in sense 2.
    why: The meaning has broadened. A title for one kind of religious teacher now fits an expert in anything.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the part of the entry that gives the word’s history.
    pick: '**bazaar** {(buh-ZAR)} {noun} {a market of many stalls} {*Italian, from Persian}'
    wrong:
      (buh: This shows how to pronounce the word, not where it came from.
      noun: This gives the part of speech, the job that the word does today.
      a market: This is the definition, which tells what the word means now.
    hint: A word’s history tells where the word was before it entered English.
    why: “Italian, from Persian” is the etymology. It names the languages that the word passed through on its way to English.
  - id: e5
    type: selection
    ask: Which fact does the etymology preserve?
    text: '**quarantine** [Italian *quaranta*, forty]'
    right: Ships once waited a set number of days.
    wrong:
      Ships once flew a yellow warning flag.: The root says nothing about a flag or a color.
      The sick were once sent to islands.: The root does not name an island or any other place.
      Doctors once wore long masks.: The root has nothing to do with doctors or clothing.
    hint: Look at the meaning of *quaranta*, and ask which fact it could be part of.
    why: The root means “forty,” which recalls the set number of days that ships once had to wait before landing.
  - id: e6
    type: text_drag_and_sort
    ask: Sort the words by their source.
    groups:
      A person or character:
        - quixotic [after Don Quixote]
        - mentor [after an adviser in Homer]
      A place:
        - denim [French *de Nîmes*, from that city]
        - marathon [after a Greek plain]
    hint: Read the note in each pair of brackets, and ask whether it names a who or a where.
    why: Don Quixote and Homer’s Mentor are characters. Nîmes, a city, and Marathon, a plain, are places.
  - id: e7
    type: selection
    ask: Which sentence uses the word as the entry defines it?
    text: '**kowtow** *v.* to show excessive obedience [Chinese, “knock the head”]'
    right: She would not kowtow to the inspector.
    wrong:
      She kowtowed her head on the low beam.: This uses the old literal meaning in the brackets, not the English definition.
      She gave a kowtow answer to the inspector.: This uses the word as an adjective, but *v.* labels it a verb.
      She kowtowed the inspector into obeying.: Here she makes someone else obey, but the one who kowtows is the one who submits.
    hint: Check the part of speech, and then try the definition that comes before the brackets in each sentence.
    why: To kowtow is to show excessive obedience, and “She would not kowtow to the inspector” means that she refused to do so.
  - id: e8
    type: selection
    ask: What do these entries show?
    text: |-
      **chief** [Old French < Latin *caput*, head]
      **chef** [Modern French < Latin *caput*, head]
    right: One root entered English twice.
    wrong:
      One English word produced the other.: Each entry leads back to French, not to the other English word.
      Two unrelated roots merged.: Both entries end in *caput*, so the roots are not unrelated.
      French borrowed both from English.: The sign < means “comes from,” so English was the borrower.
    hint: Compare the two entries step by step. What is the same, and what is different?
    why: Both words come from Latin *caput*. That one root entered English twice, first through Old French and later through Modern French.
  - id: e9
    type: selection
    ask: What does the entry say about the origin?
    text: '**ketchup** [probably < Malay, perhaps < a Chinese word for fish sauce]'
    right: Both steps are uncertain, the earlier more so.
    wrong:
      Both steps are uncertain, the later more so.: The later step, from Malay, is marked “probably,” which is the more confident word.
      The Chinese source is firmly established.: The Chinese source is marked “perhaps,” so it is far from certain.
      The word passed from Malay into Chinese.: The sign < means “comes from,” so the entry has the word moving the other way.
    hint: Work out which step came earlier, and then compare how sure “probably” and “perhaps” sound.
    why: Both steps are uncertain. The Malay step is marked “probably,” but the earlier Chinese step gets only “perhaps.”
  - id: e10
    type: table_with_dropdown
    ask: Use the entry to label each language.
    text: '**apricot**, simplified route [Portuguese < Arabic < Greek < Latin]'
    columns:
      - Language
      - Role
    choices:
      - Direct source
      - Middle step
      - Earliest source
    rows:
      Arabic: Middle step
      Latin: Earliest source
      Portuguese: Direct source
    hint: Read each < as “comes from,” and follow the chain back from English.
    why: Portuguese is listed first, so it is the direct source. Latin is last, so it is the earliest, and Arabic is a step between them.
  - id: e11
    type: selection
    ask: Which old belief does the word record?
    text: '**disaster** [Italian *dis-*, ill + *astro*, star]'
    right: The heavens govern human luck.
    wrong:
      Sailors should steer by the stars.: Steering by the stars would not explain the part that means “ill.”
      Illness spreads in the night air.: “Ill” here means “bad,” not “sick,” and neither part mentions air.
      Pride is punished by a fall.: Neither part of the word has to do with pride or falling.
    hint: Join the meanings of the two parts, and ask why people would give that name to a terrible event.
    why: “Disaster” literally means “bad star.” It records the belief that the heavens govern human luck.
  - id: e12
    type: selection
    ask: What is wrong with this argument?
    text: “A journey must last one day, since the word comes from the French for a day’s travel.”
    right: It treats an origin as the present meaning.
    wrong:
      It confuses a noun with a verb.: The argument treats “journey” as a noun throughout.
      It assumes that French borrowed from English.: It says that the English word comes from French, which is the right direction.
      It relies on a word’s pronunciation.: The argument never mentions how the word sounds.
    hint: Can a journey last a month? Ask what kind of evidence led the speaker to think that it cannot.
    why: The argument treats a word’s origin as its present meaning. Meanings change, and today a journey can be of any length.
  - id: e13
    type: multi_selection
    ask: Which three statements does the entry support?
    text: '**robot** *n.* a machine that performs tasks [1920s < Czech, coined for a play < *robota*, forced labor]'
    right:
      - The word began in literature.
      - It entered English in the twentieth century.
      - Its root concerns unfree work.
    wrong:
      Its root means “machine.”: “Machine” belongs to the modern definition, not to the root *robota*.
      It reached English through Russian.: The entry names Czech and never mentions Russian.
    hint: For each statement, try to point to the words inside the brackets that prove it.
    why: “Coined for a play” shows a start in literature, “1920s” gives the century, and “forced labor” is unfree work.
  - id: e14
    type: selection
    ask: Which pair of changes does the entry show?
    text: '**villain** *n.* a wicked person [Old French, peasant < Latin *villa*, farm]'
    right: From social rank to morals, and for the worse
    wrong:
      From morals to social rank, and for the worse: The moral sense, “wicked,” is the newest meaning, not the starting point.
      From social rank to morals, and for the better: Going from “peasant” to “wicked person” is no improvement.
      From a person to a place, and for the better: The place, a farm, is the oldest meaning, so the word did not move toward it.
    hint: Read the entry from the Latin forward to today, and compare each meaning with the one before.
    why: “Villain” once named a social rank, the peasant, and now judges a person’s morals as wicked, which is a change for the worse.
allow: [jabr, nescius, tülbent, dulband, nami, quaranta, Nîmes, caput, astro, robota, unfree]
