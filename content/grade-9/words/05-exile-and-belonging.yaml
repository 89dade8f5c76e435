name: Exile and Belonging
order: 5
words:
  - word: asylum
    pos: noun
    means: protection given by a country to someone fleeing danger
    examples:
      - The poet sought asylum abroad.
      - Mexico granted the family asylum.
    cloze: Facing prison at home for her views, she crossed the border and applied for political asylum.
  - word: expatriate
    pos: noun
    means: a person who lives outside his or her own country
    examples:
      - The expatriate missed home cooking.
      - He wrote as an expatriate in Rome.
    cloze: An American expatriate, she lived comfortably in Paris for forty years by choice.
    avoid:
      - migrant
    sounds: eh k s p ey1 t r iy ax t
  - word: ethnicity
    pos: noun
    means: membership in a group with a shared culture and origin
    examples:
      - The city welcomes every ethnicity.
      - Language is often tied to ethnicity.
    cloze: The census asks about ethnicity, such as whether a person is Yoruba, Igbo, or Hausa.
    avoid:
      - lineage
      - kinship
      - genealogy
  - word: kinship
    pos: noun
    means: a family tie, or a feeling like one
    examples:
      - Kinship bound the two villages.
      - I felt kinship with the narrator.
    cloze: The cousins were bound by ties of blood and kinship.
    avoid:
      - rapport
      - lineage
      - ethnicity
      - genealogy
  - word: migrant
    pos: noun
    means: a person who moves to find work or a better life
    examples:
      - The migrant sent his wages home.
      - Each migrant carried one bag.
    cloze: As a seasonal migrant, he followed the harvests from state to state.
    avoid:
      - expatriate
  - word: nostalgia
    pos: noun
    means: fond longing for the past
    examples:
      - The song filled her with nostalgia.
      - Nostalgia brightened his memories.
    cloze: The smell of her childhood kitchen brought a wave of nostalgia for the old days.
  - word: stereotype
    pos: noun
    means: a fixed, too simple idea of a group
    examples:
      - The novel challenges a stereotype.
      - No real person fits the stereotype.
    cloze: The notion that all teenagers are lazy is an unfair stereotype.
    avoid:
      - archetype
  - word: assimilate
    pos: verb
    means: to become part of another culture
    examples:
      - Children often assimilate quickly.
      - He assimilated but kept his accent.
    cloze: Pressed to assimilate, the newcomers changed their names and adopted local customs.
  - word: emigrate
    pos: verb
    means: to leave one’s country to live in another
    examples:
      - They plan to emigrate from Italy.
      - She emigrated at nineteen.
    cloze: Famine forced a million people to emigrate from Ireland and settle overseas.
  - word: uproot
    pos: verb
    means: to force out of a home or settled place
    examples:
      - Wars uproot whole villages.
      - The new job uprooted our family.
    cloze: The dam will uproot thousands, tearing them from the valley where they have always lived.
  - word: ostracize
    pos: verb
    means: to shut someone out of a group
    examples:
      - Cliques ostracize those who differ.
      - The town ostracized the informer.
    cloze: The club voted to ostracize him, excluding him from every gathering.
    avoid:
      - shun
      - forsake
      - denounce
  - word: estrange
    pos: verb
    means: to make people no longer close
    examples:
      - Money can estrange old friends.
      - The lawsuit estranged the sisters.
    cloze: The quarrel would estrange him from his brother, and they would not speak for years.
  - word: reminisce
    pos: verb
    means: to talk fondly about the past
    examples:
      - The veterans reminisce over tea.
      - We reminisced about our school days.
    cloze: At reunions, old classmates love to reminisce about the good times they shared.
    avoid:
      - muse
  - word: shun
    pos: verb
    means: to keep away from on purpose
    examples:
      - Owls shun daylight.
      - He shunned all publicity.
    cloze: Shy authors often shun the spotlight, avoiding every interview.
    avoid:
      - ostracize
      - forsake
  - word: indigenous
    pos: adjective
    means: living in a place from the earliest times
    examples:
      - Quechua is an indigenous language.
      - The tree is indigenous to Chile.
    cloze: Kangaroos are indigenous to Australia; nobody brought them there.
  - word: cosmopolitan
    pos: adjective
    means: containing or at ease with many cultures
    examples:
      - The port was rich and cosmopolitan.
      - Travel gave her cosmopolitan tastes.
    cloze: With residents from a hundred nations, the city is truly cosmopolitan.
  - word: bilingual
    pos: adjective
    means: using two languages
    examples:
      - She is bilingual in Thai and French.
      - The signs are bilingual.
    cloze: Raised speaking both Korean and Spanish, he is fully bilingual.
  - word: forlorn
    pos: adjective
    means: sad and alone
    examples:
      - A forlorn figure waited in the rain.
      - The empty house looked forlorn.
    cloze: Abandoned on the platform, the puppy looked lonely and forlorn.
    avoid:
      - woeful
      - pathetic
      - wistful
      - distraught
      - pensive
  - word: ancestral
    pos: adjective
    means: passed down from earlier members of a family
    examples:
      - They returned to their ancestral land.
      - She wore an ancestral ring.
    cloze: He inherited the ancestral home, where nine generations of his family had lived.
  - word: provincial
    pos: adjective
    means: narrow in outlook, as if never leaving a small town
    examples:
      - City friends thought her provincial.
      - Travel cured his provincial views.
    cloze: His outlook was so provincial that nothing beyond his own small town interested him.
    avoid:
      - naive
additional:
  - word: outcast
    pos: noun
    means: a person rejected by a group
    examples:
      - The outcast lived beyond the walls.
      - The scandal made her an outcast.
  - word: transient
    pos: adjective
    means: staying only a short time
    examples:
      - The hotel serves transient workers.
      - Their joy was transient.
allow: [Igbo]
