name: Moods and Minds
order: 8
words:
  - word: ennui
    pos: noun
    means: weary boredom
    examples:
      - Ennui settled over the resort.
      - He traveled to escape ennui.
    cloze: Having seen and done everything, the bored countess yawned with ennui.
    avoid:
      - lethargy
  - word: angst
    pos: noun
    means: deep worry about life in general
    examples:
      - The songs voice teenage angst.
      - Her diary is full of angst.
    cloze: His brooding angst was a dread of nothing in particular and of life as a whole.
    avoid:
      - trepidation
      - ennui
  - word: catharsis
    pos: noun
    means: relief through releasing emotion
    examples:
      - Tragedy offers catharsis.
      - Writing was her catharsis.
    cloze: Weeping at last brought catharsis, purging years of grief.
  - word: trepidation
    pos: noun
    means: fear of what is about to happen
    examples:
      - I opened it with trepidation.
      - She felt trepidation before the dive.
    cloze: Knees shaking, he approached the exam room with trepidation.
    avoid:
      - angst
  - word: euphoria
    pos: noun
    means: intense happiness
    examples:
      - Euphoria swept the stadium.
      - The euphoria soon faded.
    cloze: Winning gold filled her with giddy euphoria.
  - word: chagrin
    pos: noun
    means: annoyed embarrassment at failure
    examples:
      - He hid his chagrin.
      - She recalled the slip with chagrin.
    cloze: Much to his chagrin, the expert was corrected by a child.
  - word: lethargy
    pos: noun
    means: a lack of energy
    examples:
      - Fever brings lethargy.
      - She shook off her lethargy.
    cloze: The drug causes such lethargy that patients can barely get up.
    avoid:
      - ennui
  - word: assuage
    pos: verb
    means: to ease a painful feeling
    examples:
      - Nothing could assuage her grief.
      - Soup will assuage your hunger.
    cloze: He sent flowers to assuage his own guilt.
    avoid:
      - mollify
      - mitigate
      - ameliorate
      - attenuate
  - word: vacillate
    pos: verb
    means: to keep changing one’s mind
    examples:
      - Leaders cannot vacillate in a crisis.
      - I vacillate about moving.
    cloze: She continued to vacillate between the two colleges, switching daily.
    avoid:
      - equivocate
  - word: enervate
    pos: verb
    means: to drain of strength
    examples:
      - Long illness can enervate anyone.
      - Luxury was said to enervate soldiers.
    cloze: Humid heat can enervate hikers, leaving them limp and weak.
  - word: disconcert
    pos: verb
    means: to unsettle or confuse
    examples:
      - Silence can disconcert a speaker.
      - Her calm seemed to disconcert him.
    cloze: An unexpected stare can disconcert an actor and make him lose his place.
    avoid:
      - exasperate
  - word: exasperate
    pos: verb
    means: to irritate intensely
    examples:
      - Delays exasperate travelers.
      - His excuses exasperate me.
    cloze: Endless whining would exasperate even a saint into shouting.
    avoid:
      - disconcert
  - word: mollify
    pos: verb
    means: to soothe someone’s anger
    examples:
      - An apology may mollify her.
      - Nothing would mollify the crowd.
    cloze: The manager offered a refund to mollify the furious customer.
    avoid:
      - conciliate
      - assuage
  - word: sanguine
    pos: adjective
    means: hopeful in a hard situation
    examples:
      - Doctors are sanguine about recovery.
      - I am less sanguine than you.
    cloze: Despite the polls, she is sanguine about her chances and expects to win.
    avoid:
      - ebullient
      - imperturbable
  - word: taciturn
    pos: adjective
    means: saying little by habit
    examples:
      - The taciturn guide just nodded.
      - Grief made him taciturn.
    cloze: The taciturn farmer spoke ten words a day.
  - word: ebullient
    pos: adjective
    means: bubbling with enthusiasm
    examples:
      - The ebullient host hugged us.
      - Fans were ebullient.
    cloze: She was ebullient, bouncing and laughing with high spirits.
    avoid:
      - sanguine
  - word: querulous
    pos: adjective
    means: always complaining
    examples:
      - A querulous voice demanded tea.
      - Pain made him querulous.
    cloze: The querulous guest whined about the bed, the soup and the view.
    avoid:
      - petulant
  - word: imperturbable
    pos: adjective
    means: impossible to upset
    examples:
      - The butler was imperturbable.
      - She kept an imperturbable face.
    cloze: Alarms blared, but the imperturbable pilot’s pulse never rose.
    avoid:
      - sanguine
  - word: contrite
    pos: adjective
    means: sorry for doing wrong
    examples:
      - He wrote a contrite note.
      - She seemed truly contrite.
    cloze: The contrite thief begged forgiveness and returned everything.
  - word: maudlin
    pos: adjective
    means: tearfully sentimental
    examples:
      - The ending is maudlin.
      - Old songs make him maudlin.
    cloze: The maudlin film wrings tears from dying puppies and sobbing violins.
    avoid:
      - trite
additional:
  - word: predilection
    pos: noun
    means: a special liking
    examples:
      - She has a predilection for puns.
      - His predilection for risk cost him.
  - word: repress
    pos: verb
    means: to hold back or keep down
    examples:
      - I could not repress a smile.
      - Dictators repress dissent.
