name: Strength of Character
order: 4
words:
  - word: ambition
    pos: noun
    means: a strong wish to reach a goal
    examples:
      - Her ambition is to become a judge.
      - His ambition kept him training every day.
    cloze: Ever since he was five, his great ambition has been to walk on Mars someday.
    avoid: [motive]
  - word: mercy
    pos: noun
    means: kindness to someone you could punish
    examples:
      - The queen showed mercy and freed the thief.
      - The mouse begged the lion for mercy.
    cloze: The captured knight begged for mercy, and the king chose to spare him.
    avoid: [justice, liberty]
  - word: wisdom
    pos: noun
    means: good sense that comes from experience
    examples:
      - Grandpa shares his wisdom when I have a problem.
      - She had the wisdom to wait out the storm.
    cloze: People came for the old woman’s advice because long life had given her wisdom.
  - word: attitude
    pos: noun
    means: the way you think and feel about something
    examples:
      - A cheerful attitude makes chores easier.
      - His attitude toward math changed this year.
    cloze: Stop grumbling, and try to face the day with a more positive attitude.
    avoid: [opinion]
  - word: talent
    pos: noun
    means: a natural skill
    examples:
      - Rosa has a talent for drawing.
      - His talent for music showed at age three.
    cloze: She could sing beautifully without any lessons, for she was born with the talent.
    avoid: [instinct]
  - word: reputation
    pos: noun
    means: what most people think of someone
    examples:
      - The baker has a reputation for being honest.
      - One lie can hurt your reputation.
    cloze: Everyone in town speaks well of that dentist, so she has a good reputation.
  - word: encourage
    pos: verb
    means: to give someone hope or support
    examples:
      - Fans encourage the runners with cheers.
      - My parents encourage me to keep trying.
    cloze: When a teammate feels like quitting, encourage her by saying, “You can do it!”
    avoid: [inspire, persuade, soothe, applaud]
  - word: inspire
    pos: verb
    means: to fill someone with ideas or the wish to act
    examples:
      - Sunsets inspire her to paint.
      - Heroes inspire us to be brave.
    cloze: The sound of the sea may inspire a poet by giving her a fresh idea.
    avoid: [persuade]
  - word: hesitate
    pos: verb
    means: to pause because you are unsure
    examples:
      - I always hesitate before a high dive.
      - Do not hesitate to ask for help.
    cloze: Unsure whether to knock, I hesitate for a moment with my hand in the air.
  - word: overcome
    pos: verb
    means: to beat a problem or fear
    examples:
      - Lessons helped him overcome his fear of water.
      - The team had to overcome a bad start.
    cloze: By giving small speeches, she learned to overcome her shyness and leave it behind.
  - word: deserve
    pos: verb
    means: to have earned something by what you did
    examples:
      - You deserve a rest after all that work.
      - Both artists deserve a prize.
    cloze: You worked the hardest, so it is only fair to say you deserve the medal.
    avoid: [require]
  - word: betray
    pos: verb
    means: to turn against someone who trusts you
    examples:
      - A loyal friend will not betray you.
      - The spy planned to betray his country.
    cloze: I trusted you, so how could you betray me by helping my enemy?
  - word: humble
    pos: adjective
    means: not proud or boastful
    examples:
      - The humble winner thanked her team.
      - He stayed humble after he became famous.
    cloze: The champion is so humble that she never brags about her medals.
    avoid: [timid]
  - word: sincere
    pos: adjective
    means: honest about what you feel
    examples:
      - Her sincere thanks made me smile.
      - I could tell his praise was sincere.
    cloze: His apology was sincere, for he meant every word.
  - word: determined
    pos: adjective
    means: having your mind firmly made up
    examples:
      - The determined ant tried again and again.
      - I am determined to finish this puzzle.
    cloze: She fell nine times but was so determined that she refused to give up.
    avoid: [confident]
  - word: reckless
    pos: adjective
    means: not caring about danger
    examples:
      - The reckless driver sped through the fog.
      - It is reckless to skate on thin ice.
    cloze: Biking downhill with your eyes shut is foolish and reckless.
  - word: timid
    pos: adjective
    means: shy and easily scared
    examples:
      - The timid deer ran at the first sound.
      - He was too timid to raise his hand.
    cloze: The puppy is so timid that it hides and trembles when visitors come.
  - word: confident
    pos: adjective
    means: sure that you can do well
    examples:
      - After studying, I felt confident.
      - The confident speaker smiled at the crowd.
    cloze: Having practiced for weeks, Ali felt confident and had no doubt he would pass.
  - word: dependable
    pos: adjective
    means: able to be counted on
    examples:
      - Our dependable car always starts.
      - A dependable friend keeps promises.
    cloze: Our sitter is so dependable that she has never once been late or let us down.
  - word: willingly
    pos: adverb
    means: gladly, without being forced
    examples:
      - She willingly shared her lunch.
      - The dog went willingly into the bath.
    cloze: Nobody had to make him help, because he did it willingly and with a smile.
additional:
  - word: obstacle
    pos: noun
    means: something that is in the way
    examples:
      - A fallen tree was the first obstacle.
      - Cost is an obstacle to our plan.
  - word: persuade
    pos: verb
    means: to talk someone into something
    examples:
      - I tried to persuade Mom to get a cat.
      - Ads persuade people to buy things.
