name: Claims and Evidence
order: 2
words:
  - word: assertion
    pos: noun
    means: a firm statement that something is true
    examples:
      - Her assertion that the water was safe proved wrong.
      - Support each assertion with facts.
    cloze: He loudly declared that cats can count, but he gave no proof of his bold assertion.
    avoid:
      - assumption
      - testimony
      - stance
  - word: bias
    pos: noun
    means: an unfair leaning toward one side
    examples:
      - The article showed bias toward the mayor.
      - Judges must set aside any bias.
    cloze: The referee’s bias in favor of the home team was plain in every call.
    avoid:
      - prejudice
      - discrimination
      - perspective
  - word: criterion
    pos: noun
    means: a standard used to judge something
    examples:
      - Price was our main criterion in choosing a tent.
      - The essay met every criterion on the list.
    cloze: Flavor is the first criterion by which the pies will be scored.
  - word: perspective
    pos: noun
    means: a way of seeing or thinking about something
    examples:
      - Travel changed her perspective on home.
      - From a child’s perspective, a year is endless.
    cloze: The tale is retold from the wolf’s perspective, so we see it through his eyes.
    avoid:
      - bias
  - word: testimony
    pos: noun
    means: what a witness says in court
    examples:
      - Her testimony convinced the jury.
      - He gave testimony about the crash.
    cloze: The witness swore to tell the truth and then began her testimony.
    avoid:
      - assertion
      - alibi
  - word: assumption
    pos: noun
    means: something taken as true without checking
    examples:
      - My assumption that the shop was open was wrong.
      - The plan rests on an assumption of good weather.
    cloze: Without asking or saying a word, I packed shorts on the assumption that it would be warm.
    avoid:
      - assertion
      - premonition
  - word: justify
    pos: verb
    means: to show a good reason for
    examples:
      - Can you justify such a high price?
      - Anger does not justify cruelty.
    cloze: Being tired does not justify your rudeness or make it right.
  - word: refute
    pos: verb
    means: to prove wrong
    examples:
      - New fossils refute the old theory.
      - She used receipts to refute the charge.
    cloze: One black swan is enough to refute the claim that all swans are white.
  - word: assess
    pos: verb
    means: to judge the quality or amount of
    examples:
      - Teachers assess our progress.
      - An expert will assess the painting’s value.
    cloze: Inspectors came to assess the storm damage and put a price on it.
    avoid:
      - ponder
  - word: imply
    pos: verb
    means: to suggest without saying directly
    examples:
      - His yawns imply that he is bored.
      - Did you mean to imply that I cheated?
    cloze: She never called me lazy, but her remarks seemed to imply it.
  - word: distinguish
    pos: verb
    means: to tell things apart
    examples:
      - Can you distinguish a frog from a toad?
      - Readers must distinguish fact from opinion.
    cloze: Even their teacher cannot distinguish between the identical twins.
  - word: acknowledge
    pos: verb
    means: to admit that something is true
    examples:
      - I acknowledge that I was late.
      - The company refused to acknowledge the fault.
    cloze: He was too proud to acknowledge his own mistake and apologize.
  - word: credible
    pos: adjective
    means: deserving to be trusted
    examples:
      - Use credible sources in your report.
      - The jury found her a credible witness.
    cloze: Years of honest, accurate reporting have made the paper a highly credible source.
    avoid:
      - plausible
      - authentic
      - objective
      - thorough
  - word: objective
    pos: adjective
    means: based on facts rather than feelings
    examples:
      - A summary should be objective.
      - We need an objective judge with no favorites.
    cloze: It is hard to stay objective and ignore your feelings when judging your own child.
    avoid:
      - rational
      - credible
      - aloof
  - word: sufficient
    pos: adjective
    means: as much as is needed
    examples:
      - We have sufficient fuel for the trip.
      - One example is not sufficient proof.
    cloze: Two pizzas will be sufficient to feed four people, so do not order more.
  - word: skeptical
    pos: adjective
    means: not ready to believe
    examples:
      - I am skeptical of miracle cures.
      - The skeptical editor asked for proof.
    cloze: Doubting every word of the ghost story, she raised a skeptical eyebrow.
    avoid:
      - wary
  - word: rational
    pos: adjective
    means: guided by clear thinking
    examples:
      - Panic makes rational choices difficult.
      - There is a rational explanation for the noise.
    cloze: Logic tells me that moths are harmless, so my fear is not rational.
    avoid:
      - objective
      - plausible
  - word: plausible
    pos: adjective
    means: seeming likely to be true
    examples:
      - Her excuse sounded plausible.
      - The detective offered a plausible theory.
    cloze: A flat tire is a more plausible excuse than an alien attack.
    avoid:
      - credible
      - rational
  - word: thorough
    pos: adjective
    means: complete and careful in every detail
    examples:
      - The doctor gave me a thorough checkup.
      - A thorough cleaning took all day.
    cloze: Their thorough search covered every drawer, pocket and corner.
  - word: nevertheless
    pos: adverb
    means: in spite of that
    examples:
      - It rained; nevertheless, we played.
      - The task was hard but nevertheless enjoyable.
    cloze: She had a fever; nevertheless, she finished the race.
    avoid:
      - ultimately
      - subsequently
      - apparently
additional:
  - word: stance
    pos: noun
    means: a position on an issue
    examples:
      - What is your stance on uniforms?
      - The mayor softened her stance on the tax.
  - word: exaggerate
    pos: verb
    means: to make something seem greater than it is
    examples:
      - Ads often exaggerate a product’s benefits.
      - I exaggerate when I say that I waited forever.
