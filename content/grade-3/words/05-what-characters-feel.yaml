name: What Characters Feel
order: 5
words:
- word: courage
  pos: noun
  means: the strength to do something that scares you
  examples: [It took courage to speak on stage., The knight faced the dragon with courage.]
  cloze: Though she was afraid, Nia found the courage to jump off the high board.
- word: patience
  pos: noun
  means: being able to wait without getting upset
  examples: [Fishing takes patience., Thank you for your patience during the delay.]
  cloze: Seeds take weeks to sprout, so have some patience and wait calmly.
- word: sorrow
  pos: noun
  means: deep sadness
  examples: [She felt sorrow when her friend moved away., His eyes were full of sorrow.]
  cloze: The boy wept with sorrow when his old dog died.
- word: temper
  pos: noun
  means: a habit of getting angry quickly
  examples: [The giant had a terrible temper., I count to ten to control my temper.]
  cloze: Max lost his temper and yelled at everyone.
  avoid: [mood, patience]
- word: pride
  pos: noun
  means: a good feeling about something done well
  examples: [She takes pride in her garden., Dad beamed with pride at my concert.]
  cloze: I held up my first-place painting with pride.
- word: mood
  pos: noun
  means: the way you feel at a certain time
  examples: [Rain puts me in a sleepy mood., His mood changed when he heard the good news.]
  cloze: Sunshine and music put me in a cheerful mood.
- word: admire
  pos: verb
  means: to think very well of someone or something
  examples: [I admire people who tell the truth., We stopped to admire the sunset.]
  cloze: I admire my aunt and want to be just like her.
- word: complain
  pos: verb
  means: to say that you are unhappy about something
  examples: [The neighbors complain about the noise., He did not complain when it rained.]
  cloze: My brothers whine and complain about doing chores.
  avoid: [mumble, sigh]
- word: boast
  pos: verb
  means: to talk too proudly about yourself
  examples: [The hare liked to boast about his speed., Good winners do not boast.]
  cloze: Show-offs boast that they are the best at everything.
  avoid: [announce, exclaim]
- word: apologize
  pos: verb
  means: to say that you are sorry
  examples: [I apologize for being late., She came over to apologize for her rude words.]
  cloze: You hurt his feelings, so you should apologize and ask him to forgive you.
- word: tremble
  pos: verb
  means: to shake from fear or cold
  examples: [Thunder makes our dog tremble., Her voice began to tremble.]
  cloze: I was so scared that my knees began to tremble.
- word: sigh
  pos: verb
  means: to let out a long, deep breath
  examples: [I sigh when I see a pile of dishes., We heard him sigh with relief.]
  cloze: When Grandpa sinks into his chair, you can hear him sigh with one long breath.
- word: refuse
  pos: verb
  means: to say no to something
  examples: [Some cats refuse to take a bath., The offer was too good to refuse.]
  cloze: No matter how much you beg, I refuse to tell the secret.
  sounds: r ih f y uw z
- word: nervous
  pos: adjective
  means: worried about what may happen
  examples: [I get nervous before a test., The nervous boy bit his nails.]
  cloze: Ava felt nervous before the play and worried that she would forget her lines.
- word: grateful
  pos: adjective
  means: full of thanks
  examples: [We are grateful for your help., The grateful farmer thanked the firefighters.]
  cloze: I wrote a thank-you note to show how grateful I was.
- word: stubborn
  pos: adjective
  means: not willing to change your mind
  examples: [The stubborn mule would not move., He is too stubborn to ask for help.]
  cloze: My sister is so stubborn that she never gives in, even when she is wrong.
- word: furious
  pos: adjective
  means: very, very angry
  examples: [The furious bull charged the gate., Mom was furious when the goat ate her roses.]
  cloze: The king was so furious that he shook his fist and roared with rage.
- word: embarrassed
  pos: adjective
  means: feeling shy or silly in front of others
  examples: [I was embarrassed when I tripped on stage., He felt embarrassed by his loud hiccups.]
  cloze: Jo blushed and felt embarrassed when everyone saw that her shirt was inside out.
- word: eager
  pos: adjective
  means: wanting very much to do something
  examples: [The eager puppy tugged at its leash., We were eager to start the game.]
  cloze: I was so eager to open my gifts that I could hardly wait.
- word: politely
  pos: adverb
  means: with good manners
  examples: [He politely held the door., She waited politely for her turn.]
  cloze: Ask politely, and remember to say please.
additional:
- word: habit
  pos: noun
  means: something you do often without thinking
  examples: [Brushing your teeth is a good habit., He has a habit of tapping his foot.]
- word: greedy
  pos: adjective
  means: wanting more than your share
  examples: [The greedy king wanted all the gold., A greedy gull ate every crumb.]
