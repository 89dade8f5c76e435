name: Satire and Wit
order: 6
words:
  - word: caricature
    pos: noun
    means: a portrait that exaggerates features for comic effect
    examples:
      - The caricature gave him enormous ears.
      - The villain is a mere caricature.
    cloze: The street artist drew a caricature of me with a giant chin.
  - word: farce
    pos: noun
    means: a comedy built on wildly unlikely situations
    examples:
      - The farce ends with everyone in one closet.
      - The trial became a farce.
    cloze: The play is a farce, full of slamming doors, disguises and falling trousers.
  - word: paradox
    pos: noun
    means: a statement that seems to contradict itself yet may be true
    examples:
      - It is a paradox that choice can trap us.
      - The poem rests on a paradox.
    cloze: “The more you give, the more you have” is a paradox, seemingly impossible yet true.
    avoid:
      - epigram
  - word: epigram
    pos: noun
    means: a short, clever saying
    examples:
      - Wilde could coin an epigram at will.
      - She ended with an epigram.
    cloze: He polished the thought into a sparkling one-line epigram that everyone quoted.
    avoid:
      - paradox
      - jest
  - word: understatement
    pos: noun
    means: wording that makes something seem smaller than it is
    examples:
      - “Not bad” was an understatement.
      - He described the crash with dry understatement.
    cloze: To call the hurricane a bit breezy is quite the understatement.
  - word: cynic
    pos: noun
    means: someone who believes that people act only from selfishness
    examples:
      - The cynic sneered at the gift.
      - Betrayal made her a cynic.
    cloze: A true cynic, he suspects a selfish motive behind every kind act.
  - word: wit
    pos: noun
    means: the ability to say clever, funny things
    examples:
      - Her wit delighted the table.
      - The essay sparkles with wit.
    cloze: Known for her quick wit, she had a funny reply to everything.
  - word: lampoon
    pos: verb
    means: to mock publicly in writing or art
    examples:
      - Cartoons lampoon the powerful.
      - The sketches lampoon the mayor.
    cloze: The comic magazine loves to lampoon politicians in spoof articles.
    avoid:
      - ridicule
      - disparage
      - malign
  - word: ridicule
    pos: verb
    means: to make fun of unkindly
    examples:
      - Bullies ridicule his accent.
      - People used to ridicule the idea.
    cloze: The other boys would point, laugh and ridicule him for his patched coat.
    avoid:
      - lampoon
      - disparage
  - word: disparage
    pos: verb
    means: to speak of as having little worth
    examples:
      - Rivals disparage her success.
      - Do not disparage honest work.
    cloze: Jealous critics disparage his novels as minor and second-rate.
    avoid:
      - malign
      - ridicule
      - lampoon
  - word: deflate
    pos: verb
    means: to let the air or the pride out of
    examples:
      - One question can deflate a boaster.
      - Thorns deflate tires.
    cloze: Open the valve to deflate the raft until it lies flat.
  - word: banter
    pos: verb
    means: to trade friendly, teasing remarks
    examples:
      - The cousins banter over dinner.
      - Vendors banter with customers.
    cloze: The two old friends banter back and forth, swapping playful insults.
  - word: caper
    pos: verb
    means: to leap about playfully
    examples:
      - Clowns caper across the stage.
      - The children caper on the sand.
    cloze: Young goats skip and caper around the meadow.
  - word: wry
    pos: adjective
    means: dryly amused, often at misfortune
    examples:
      - She made a wry comment about her luck.
      - His wry humor eased the loss.
    cloze: “Just my luck,” he said, with a twisted, wry smile.
    avoid:
      - droll
      - facetious
  - word: absurd
    pos: adjective
    means: completely against reason
    examples:
      - The charge is absurd.
      - What an absurd rule!
    cloze: It is logically absurd to claim that a square has three sides.
    avoid:
      - ludicrous
  - word: droll
    pos: adjective
    means: amusing in an odd, quiet way
    examples:
      - He told a droll story.
      - The owl had a droll expression.
    cloze: Her quaint, droll way of telling a story kept us chuckling.
    avoid:
      - wry
      - facetious
      - ludicrous
  - word: scathing
    pos: adjective
    means: harshly critical
    examples:
      - The report was scathing.
      - He gave a scathing reply.
    cloze: The scathing review tore the play to shreds and left its author in tears.
  - word: facetious
    pos: adjective
    means: joking when one should be serious
    examples:
      - His facetious answer annoyed the judge.
      - Ignore her facetious remarks.
    cloze: I was only being facetious when I suggested paying our debts in jelly beans.
    avoid:
      - frivolous
      - wry
      - droll
      - irreverent
      - absurd
      - ludicrous
  - word: ludicrous
    pos: adjective
    means: so foolish as to be laughable
    examples:
      - He wore a ludicrous wig.
      - The price was ludicrous.
    cloze: The general looked so ludicrous on the tiny donkey that the troops howled.
    avoid:
      - absurd
      - droll
      - grotesque
  - word: irreverent
    pos: adjective
    means: showing no respect for what is usually honored
    examples:
      - The show takes an irreverent view of history.
      - Her irreverent jokes shocked the dean.
    cloze: The cheerfully irreverent comedian treats nothing as sacred.
    avoid:
      - insolent
      - impertinent
      - facetious
additional:
  - word: euphemism
    pos: noun
    means: a mild term used in place of a harsh one
    examples:
      - “Passed away” is a euphemism.
      - The firm hid the firings behind a euphemism.
  - word: mimic
    pos: verb
    means: to copy someone’s speech or manner
    examples:
      - Parrots mimic voices.
      - She can mimic the principal.
