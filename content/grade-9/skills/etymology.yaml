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
      Turkish: This is a middle step.
      Persian: This is the oldest step.
      Dutch: The entry does not list it.
    hints:
      - The sign < points backward in time.
      - The nearest source comes first.
    why: French passed it to English.
  - id: a2
    type: selection
    ask: What does the origin suggest about the word’s image?
    text: '**tsunami** [Japanese *tsu*, harbor + *nami*, wave]'
    right: It names the wave by where it strikes.
    wrong:
      It names the wave by what causes it.: No earthquake is mentioned.
      It names the wave by its great height.: Neither part means tall.
      It names the wave by its sound.: Neither part is a noise.
    hints:
      - Read both parts.
      - One is a place.
    why: A “harbor wave” is named for where it is felt.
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
    hint: Read the entry backward.
    why: The word moved west from Sanskrit to English.
  - id: e2
    type: pairing
    ask: Match each word with its origin.
    pairs:
      safari: Swahili, “journey”
      karaoke: Japanese, “empty orchestra”
      mosquito: Spanish, “little fly”
      graffiti: Italian, “scratches”
    hint: Link each literal sense with the modern one.
    why: Each origin describes a feature of the thing.
  - id: e3
    type: selection
    ask: How has the meaning changed?
    text: '**guru** *n.* 1. a Hindu spiritual teacher 2. any expert [Hindi < Sanskrit]'
    right: It has broadened.
    wrong:
      It has narrowed.: Sense 2 covers more people.
      It has reversed.: Both senses involve knowledge.
      It has become a verb.: The label is *n.*
    hint: Which sense covers more people?
    why: A religious title now fits any expert.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the part of the entry that gives the word’s history.
    pick: '**bazaar** {(buh-ZAR)} {noun} {a market of many stalls} {*Italian, from Persian}'
    wrong:
      (buh: This is the pronunciation.
      noun: This is the part of speech.
      a market: This is the definition.
    hint: Look for languages.
    why: The etymology names the route into English.
  - id: e5
    type: selection
    ask: Which fact does the etymology preserve?
    text: '**quarantine** [Italian *quaranta*, forty]'
    right: Ships once waited a set number of days.
    wrong:
      Ships once flew a yellow warning flag.: No color appears.
      The sick were once sent to islands.: No place appears.
      Doctors once wore long masks.: No clothing appears.
    hint: What kind of word is the root?
    why: The isolation lasted forty days.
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
    hint: Read inside the brackets.
    why: Two recall characters, and two recall locations.
  - id: e7
    type: selection
    ask: Which sentence uses the word as the entry defines it?
    text: '**kowtow** *v.* to show excessive obedience [Chinese, “knock the head”]'
    right: She would not kowtow to the inspector.
    wrong:
      She kowtowed her head on the low beam.: This uses the origin as the meaning.
      She gave a kowtow answer to the inspector.: The entry lists no adjective.
      She kowtowed the inspector into obeying.: This reverses who submits.
    hint: Use the definition, not the brackets.
    why: To kowtow is to submit.
  - id: e8
    type: selection
    ask: What do these entries show?
    text: |-
      **chief** [Old French < Latin *caput*, head]
      **chef** [Modern French < Latin *caput*, head]
    right: One root entered English twice.
    wrong:
      One English word produced the other.: Both came from French.
      Two unrelated roots merged.: The root is the same.
      French borrowed both from English.: The direction is the reverse.
    hint: Compare the routes.
    why: English borrowed the same word at two periods.
  - id: e9
    type: selection
    ask: What does the entry say about the origin?
    text: '**ketchup** [probably < Malay, perhaps < a Chinese word for fish sauce]'
    right: Both steps are uncertain, the earlier more so.
    wrong:
      Both steps are uncertain, the later more so.: “Probably” is the stronger word.
      The Chinese source is firmly established.: It is marked “perhaps.”
      The word passed from Malay into Chinese.: The sign points the other way.
    hint: Weigh the two hedges.
    why: The Malay step is probable; the Chinese step is only possible.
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
    hint: The list runs from newest to oldest.
    why: The word began in Latin and reached English through Portuguese.
  - id: e11
    type: selection
    ask: Which old belief does the word record?
    text: '**disaster** [Italian *dis-*, ill + *astro*, star]'
    right: The heavens govern human luck.
    wrong:
      Sailors should steer by the stars.: Navigation does not explain “ill.”
      Illness spreads in the night air.: “Ill” here means bad.
      Pride is punished by a fall.: Neither part concerns pride.
    hint: Combine the parts.
    why: A disaster was an event under a bad star.
  - id: e12
    type: selection
    ask: What is wrong with this argument?
    text: “A journey must last one day, since the word comes from the French for a day’s travel.”
    right: It treats an origin as the present meaning.
    wrong:
      It confuses a noun with a verb.: Both uses are nouns.
      It assumes that French borrowed from English.: It has the direction right.
      It relies on a word’s pronunciation.: Sound is not mentioned.
    hint: Do meanings stay fixed?
    why: Current use, not history, decides meaning.
  - id: e13
    type: multi_selection
    ask: Which three statements does the entry support?
    text: '**robot** *n.* a machine that performs tasks [1920s < Czech, coined for a play < *robota*, forced labor]'
    right:
      - The word began in literature.
      - It entered English in the twentieth century.
      - Its root concerns unfree work.
    wrong:
      Its root means “machine.”: That is the modern definition.
      It reached English through Russian.: No such step is listed.
    hint: Check each claim against the brackets.
    why: The entry gives a play, a date, and “forced labor.”
  - id: e14
    type: selection
    ask: Which pair of changes does the entry show?
    text: '**villain** *n.* a wicked person [Old French, peasant < Latin *villa*, farm]'
    right: From social rank to morals, and for the worse
    wrong:
      From morals to social rank, and for the worse: The moral sense is the newer.
      From social rank to morals, and for the better: “Wicked” is no improvement.
      From a person to a place, and for the better: The place came first.
    hint: Start at the farm.
    why: A word for a peasant became a moral insult.
allow: [jabr, nescius, tülbent, dulband, nami, quaranta, Nîmes, caput, astro, robota, unfree]
