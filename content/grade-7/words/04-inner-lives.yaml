name: Inner Lives
order: 4
words:
  - word: remorse
    pos: noun
    means: deep regret for doing wrong
    examples:
      - He felt remorse for his cruel joke.
      - The thief showed no remorse.
    cloze: Filled with remorse for having lied, she begged to be forgiven.
    avoid:
      - anguish
  - word: empathy
    pos: noun
    means: the ability to share another’s feelings
    examples:
      - Reading can build empathy.
      - The nurse listened with empathy.
    cloze: Having once been new himself, he felt empathy for the lonely newcomer.
  - word: anguish
    pos: noun
    means: very great pain or sorrow
    examples:
      - She waited in anguish for news.
      - His face twisted with anguish.
    cloze: The mother cried out in anguish when the flood swept her home away.
    avoid:
      - remorse
  - word: contempt
    pos: noun
    means: the feeling that someone is worthless
    examples:
      - He spoke of cheaters with contempt.
      - Her sneer showed contempt.
    cloze: The snob curled his lip in contempt at our shabby shoes.
    avoid:
      - prejudice
  - word: composure
    pos: noun
    means: calm control of oneself
    examples:
      - The pilot kept her composure.
      - He lost his composure and shouted.
    cloze: After a moment of panic, she took a deep breath and regained her composure.
    avoid:
      - dignity
  - word: dignity
    pos: noun
    means: the quality of being worthy of respect
    examples:
      - Every worker deserves dignity.
      - He accepted defeat with dignity.
    cloze: The duke felt that crawling under the table was beneath his dignity.
    avoid:
      - composure
  - word: brood
    pos: verb
    means: to keep thinking unhappily about something
    examples:
      - Try not to brood over the loss.
      - He would brood for days after a quarrel.
    cloze: She tends to brood over small mistakes, gloomily replaying them for days.
    avoid:
      - ponder
      - seethe
      - grieve
  - word: cherish
    pos: verb
    means: to love and value deeply
    examples:
      - I cherish my old friends.
      - They cherish their freedom.
    cloze: I will cherish this precious locket and keep it close forever.
  - word: loathe
    pos: verb
    means: to hate very much
    examples:
      - I loathe waiting in line.
      - Most cats loathe baths.
    cloze: My brothers love liver, but I absolutely loathe it.
  - word: seethe
    pos: verb
    means: to be full of anger without letting it out
    examples:
      - The insult made him seethe.
      - She would seethe silently through each meeting.
    cloze: He began to seethe with rage behind his polite smile.
    avoid:
      - brood
  - word: grieve
    pos: verb
    means: to feel deep sorrow after a loss
    examples:
      - The town will grieve for its lost sailors.
      - People grieve in different ways.
    cloze: After the funeral, the family needed time to weep and grieve.
    avoid:
      - brood
  - word: ponder
    pos: verb
    means: to think about carefully
    examples:
      - Take a day to ponder the offer.
      - Scientists ponder how life began.
    cloze: She leaned back to ponder the riddle, turning it over in her mind.
    avoid:
      - brood
      - assess
  - word: indignant
    pos: adjective
    means: angry about something unfair
    examples:
      - The indignant customer demanded a refund.
      - She was indignant at being left out.
    cloze: “How dare you accuse me!” cried the indignant clerk.
  - word: elated
    pos: adjective
    means: extremely happy
    examples:
      - The elated winners hugged.
      - I was elated by the good news.
    cloze: She was so elated at winning that she danced down the street.
  - word: wary
    pos: adjective
    means: watchful for possible danger
    examples:
      - Be wary of thin ice.
      - The wary deer sniffed the air.
    cloze: Once trapped, the fox was wary of anything that smelled of humans.
    avoid:
      - apprehensive
      - skeptical
  - word: melancholy
    pos: adjective
    means: quietly and thoughtfully sad
    examples:
      - Autumn puts him in a melancholy mood.
      - She hummed a melancholy song.
    cloze: The slow, melancholy tune made us sigh for days gone by.
    avoid:
      - dejected
      - tragic
      - grim
  - word: aloof
    pos: adjective
    means: distant and not friendly
    examples:
      - The aloof cat ignored us.
      - He seems aloof, but he is only shy.
    cloze: She remained aloof, standing coolly apart and speaking to no one.
    avoid:
      - passive
  - word: apprehensive
    pos: adjective
    means: worried about what may happen
    examples:
      - I am apprehensive about the test.
      - The apprehensive patient paced the hall.
    cloze: His stomach fluttered as he grew apprehensive about tomorrow’s surgery.
    avoid:
      - wary
      - frantic
      - skeptical
  - word: compassionate
    pos: adjective
    means: caring about those who suffer
    examples:
      - The compassionate vet soothed the dog.
      - She wrote a compassionate note to the widow.
    cloze: Moved by their suffering, the compassionate doctor treated the refugees for free.
    avoid:
      - humane
      - hospitable
  - word: grudgingly
    pos: adverb
    means: in an unwilling way
    examples:
      - He grudgingly shared his fries.
      - She grudgingly admitted defeat.
    cloze: Scowling and muttering, he grudgingly handed over the remote.
additional:
  - word: solitude
    pos: noun
    means: the state of being alone
    examples:
      - She paints best in solitude.
      - He enjoyed the solitude of the empty beach.
  - word: cringe
    pos: verb
    means: to shrink back in fear or shame
    examples:
      - My old poems make me cringe.
      - Thunder makes the dog cringe.
