name: Style and Criticism
order: 3
words:
  - word: aesthetic
    pos: noun
    means: a set of ideas about beauty
    examples:
      - The studio has a spare aesthetic.
      - Her aesthetic favors bold color.
    cloze: Bare walls and clean lines define the designer’s minimalist aesthetic.
    avoid:
      - paradigm
  - word: platitude
    pos: noun
    means: a stale remark offered as wisdom
    examples:
      - He offered a platitude about hard work.
      - Grief is not eased by a platitude.
    cloze: “Time heals all wounds” is a tired platitude.
    avoid:
      - tautology
      - axiom
  - word: pastiche
    pos: noun
    means: a work that imitates other styles
    examples:
      - The film is a pastiche of old westerns.
      - She wrote a clever pastiche of Austen.
    cloze: The novel is an affectionate pastiche, copying the style of Victorian mysteries.
    avoid:
      - synthesis
  - word: verisimilitude
    pos: noun
    means: the appearance of being real
    examples:
      - Slang lends the play verisimilitude.
      - The sets achieve great verisimilitude.
    cloze: Small invented details give fiction its lifelike verisimilitude.
    avoid:
      - veracity
  - word: denouement
    pos: noun
    means: the final untangling of a plot
    examples:
      - The denouement reunites the twins.
      - A rushed denouement spoils the book.
    cloze: After the climax, the denouement ties up every loose end.
  - word: vignette
    pos: noun
    means: a short descriptive scene
    examples:
      - Each vignette portrays one neighbor.
      - She opens with a vignette of the market.
    cloze: The one-page vignette sketches a single moment in a barbershop.
  - word: canon
    pos: noun
    means: the works accepted as most important
    examples:
      - The novel has entered the canon.
      - Scholars debate the canon.
    cloze: Long ignored, her poems now belong to the canon of classics taught everywhere.
    avoid:
      - paradigm
  - word: extol
    pos: verb
    means: to praise highly
    examples:
      - Critics extol her voice.
      - Ads extol the island’s charms.
    cloze: The brochures extol the virtues of the resort in glowing words.
    avoid:
      - venerate
      - accentuate
  - word: abridge
    pos: verb
    means: to shorten a text
    examples:
      - They abridge novels for radio.
      - Do not abridge the speech.
    cloze: The editor had to abridge the book from nine hundred pages to three hundred.
  - word: epitomize
    pos: verb
    means: to be a perfect example of
    examples:
      - These towers epitomize the era.
      - Her letters epitomize tact.
    cloze: No one could epitomize courage better; she is its very model.
    avoid:
      - evince
  - word: juxtapose
    pos: verb
    means: to place side by side for contrast
    examples:
      - The photos juxtapose wealth and want.
      - Poets juxtapose unlike images.
    cloze: Curators juxtapose old and new by hanging them next to each other.
    avoid:
      - superimpose
  - word: venerate
    pos: verb
    means: to regard with deep respect
    examples:
      - They venerate their ancestors.
      - Lawyers venerate the old judge.
    cloze: Pilgrims kneel to venerate the saint’s relics.
    avoid:
      - extol
  - word: evince
    pos: verb
    means: to show a feeling or quality
    examples:
      - His notes evince great care.
      - They evince no regret.
    cloze: Her blank face did not evince the slightest surprise.
  - word: accentuate
    pos: verb
    means: to make more noticeable
    examples:
      - Shadows accentuate the carving.
      - Pauses accentuate key words.
    cloze: Vertical stripes accentuate height, making it stand out more.
    avoid:
      - augment
  - word: trite
    pos: adjective
    means: dull from overuse
    examples:
      - The lyrics are trite.
      - Avoid trite comparisons.
    cloze: Repeated on a million cards, the phrase has become trite.
    avoid:
      - prosaic
      - maudlin
      - ubiquitous
      - antiquated
  - word: verbose
    pos: adjective
    means: using too many words
    examples:
      - The verbose memo ran ten pages.
      - He grows verbose when nervous.
    cloze: The verbose author takes fifty words to say what five would.
    avoid:
      - florid
  - word: florid
    pos: adjective
    means: overly decorated
    examples:
      - She dislikes florid prose.
      - The florid ceiling drips with gold.
    cloze: His florid style is crowded with flowery ornament.
    avoid:
      - verbose
  - word: prosaic
    pos: adjective
    means: ordinary and unimaginative
    examples:
      - The truth was more prosaic.
      - He has prosaic duties.
    cloze: "We hoped for a ghost, but the cause was prosaic: an everyday loose pipe."
    avoid:
      - trite
      - utilitarian
      - innocuous
  - word: evocative
    pos: adjective
    means: calling up strong images or memories
    examples:
      - The title is evocative.
      - She wrote an evocative memoir.
    cloze: The scent was evocative of childhood summers, bringing them all back.
  - word: eclectic
    pos: adjective
    means: drawn from many different sources
    examples:
      - The menu is eclectic.
      - He has eclectic interests.
    cloze: Her eclectic playlist mixes opera, punk and bluegrass.
additional:
  - word: brevity
    pos: noun
    means: shortness in words or time
    examples:
      - We admired the speech’s brevity.
      - He mourned the brevity of summer.
  - word: pedantic
    pos: adjective
    means: too concerned with small points of learning
    examples:
      - A pedantic guest corrected my Latin.
      - The notes are pedantic.
