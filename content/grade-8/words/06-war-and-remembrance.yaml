name: "War and Remembrance"
order: 6
words:
  - word: armistice
    pos: noun
    means: an agreement to stop fighting
    examples:
      - The armistice came in November 1918.
      - Bells rang to announce the armistice.
    cloze: The guns fell silent once the two enemies had signed the armistice.
  - word: casualty
    pos: noun
    means: a person hurt or killed in a war or accident
    examples:
      - Medics carried the casualty away.
      - The crash caused one casualty.
    cloze: The battle’s first casualty was a drummer wounded at dawn.
  - word: refugee
    pos: noun
    means: a person forced to flee a country
    examples:
      - The refugee found safety in Canada.
      - Her grandfather arrived as a refugee.
    cloze: Fleeing the war with her children, the refugee crossed the border to seek shelter.
  - word: regime
    pos: noun
    means: a government, especially a harsh one
    examples:
      - The regime banned newspapers.
      - A military regime seized power.
    cloze: The dictator’s regime was overthrown and replaced by an elected government.
  - word: atrocity
    pos: noun
    means: an extremely cruel act
    examples:
      - Witnesses described the atrocity.
      - The general was tried for the atrocity.
    cloze: Burning the defenseless village was the war’s most shocking atrocity.
  - word: veteran
    pos: noun
    means: a person who once served in the military
    examples:
      - The veteran wore her medals.
      - My neighbor is a navy veteran.
    cloze: The ninety-year-old veteran still meets the men from his old army unit.
  - word: alliance
    pos: noun
    means: a union formed for a shared purpose
    examples:
      - The two parties formed an alliance.
      - The alliance won the war.
    cloze: The three nations joined in a military alliance, promising to defend one another.
  - word: persecute
    pos: verb
    means: to treat cruelly because of beliefs or identity
    examples:
      - Tyrants persecute their critics.
      - It is wrong to persecute any minority.
    cloze: The rulers continued to persecute the group, hunting and jailing people for their religion.
    avoid: [suppress, condemn]
  - word: commemorate
    pos: verb
    means: to honor the memory of
    examples:
      - Stamps commemorate the moon landing.
      - We gather to commemorate the fallen.
    cloze: The town built a monument to commemorate those lost in the flood.
  - word: retaliate
    pos: verb
    means: to strike back
    examples:
      - The army may retaliate.
      - She was insulted but did not retaliate.
    cloze: If you foul him, he will retaliate by fouling you right back.
  - word: confiscate
    pos: verb
    means: to take away by authority
    examples:
      - Teachers may confiscate toys.
      - Soldiers came to confiscate the radios.
    cloze: Airport guards will confiscate any knife they find in your bag.
  - word: deploy
    pos: verb
    means: to move into position for action
    examples:
      - The navy will deploy two ships.
      - Cities deploy plows before a storm.
    cloze: The general will deploy her troops along the border, stationing a unit at each pass.
  - word: infiltrate
    pos: verb
    means: to enter a group or place secretly
    examples:
      - Agents tried to infiltrate the gang.
      - Scouts can infiltrate enemy lines.
    cloze: The spy used a false name to infiltrate the organization and study it from inside.
  - word: futile
    pos: adjective
    means: having no chance of success
    examples:
      - Resistance was futile.
      - He made a futile grab for the rope.
    cloze: Bailing the ship with a teacup was futile, since it could never work.
  - word: harrowing
    pos: adjective
    means: extremely frightening and upsetting
    examples:
      - She told of her harrowing escape.
      - It was a harrowing night at sea.
    cloze: Survivors still have nightmares about their harrowing days trapped in the mine.
  - word: covert
    pos: adjective
    means: done in secret
    examples:
      - The covert mission began at midnight.
      - He took a covert glance at the note.
    cloze: The spies’ operation was so covert that even their families never knew of it.
    avoid: [subtle]
  - word: resilient
    pos: adjective
    means: able to recover quickly
    examples:
      - Children can be very resilient.
      - This resilient grass survives trampling.
    cloze: The resilient town bounced back after every flood.
  - word: civilian
    pos: adjective
    means: not part of the military
    examples:
      - Civilian homes were damaged.
      - She flies a civilian aircraft.
    cloze: After twenty years in the army, he returned to civilian life.
  - word: belligerent
    pos: adjective
    means: eager to fight
    examples:
      - The belligerent nation threatened war.
      - His tone turned belligerent.
    cloze: The belligerent fan raised his fists and challenged everyone nearby.
    avoid: [volatile]
  - word: valiantly
    pos: adverb
    means: with great courage
    examples:
      - They fought valiantly.
      - She struggled valiantly against the current.
    cloze: The fearless firefighters battled valiantly and were honored as heroes.
additional:
  - word: turmoil
    pos: noun
    means: a state of great confusion
    examples:
      - The war left the country in turmoil.
      - Her thoughts were in turmoil.
  - word: mourn
    pos: verb
    means: to feel and show sorrow for a loss
    examples:
      - The nation paused to mourn.
      - We still mourn our old dog.
