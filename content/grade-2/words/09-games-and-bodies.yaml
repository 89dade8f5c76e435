name: Games and Bodies
order: 9
words:
  - word: coach
    pos: noun
    means: a person who trains players
    examples:
      - Our coach showed us how to pass.
      - The coach blew her whistle.
    cloze: Mr. Diaz teaches us soccer, so he is our coach.
  - word: team
    pos: noun
    means: a group that plays on the same side
    examples:
      - Our team wears green.
      - Each team gets a turn to bat.
    cloze: Nine players make up our baseball team.
  - word: prize
    pos: noun
    means: something you win
    examples:
      - The prize was a toy bear.
      - My pie won a prize.
    cloze: A blue ribbon is the first prize in the contest.
    picture: <trophy>
  - word: muscle
    pos: noun
    means: a part under your skin that moves you
    examples:
      - I pulled a leg muscle.
      - Your heart is a muscle.
    cloze: Lifting weights makes each muscle bigger and stronger.
  - word: elbow
    pos: noun
    means: the place where your arm bends
    examples:
      - I bumped my elbow.
      - He leaned on one elbow.
    cloze: Your arm bends in the middle at your elbow.
  - word: ankle
    pos: noun
    means: the place where your foot joins your leg
    examples:
      - I twisted my ankle.
      - The sock covers my ankle.
    cloze: Your foot meets your leg at your ankle.
  - word: goal
    pos: noun
    means: a point made by getting a ball in a net
    examples:
      - Her goal won the game.
      - We need one more goal.
    cloze: I kicked the ball into the net and scored the winning goal.
  - word: bounce
    pos: verb
    means: to spring back after hitting something
    examples:
      - I can bounce a ball.
      - We bounce on the bed.
    cloze: Drop a rubber ball and it will bounce back up.
  - word: stretch
    pos: verb
    means: to make longer by reaching or pulling
    examples:
      - Cats stretch after a nap.
      - We stretch before we run.
    cloze: Pull the rubber band to stretch it longer.
  - word: toss
    pos: verb
    means: to throw lightly
    examples:
      - Please toss me the keys.
      - We toss rings at the fair.
    cloze: Gently toss the beanbag through the air to me.
  - word: balance
    pos: verb
    means: to stay steady and not fall
    examples:
      - Seals balance balls on their noses.
      - I can balance on a beam.
    cloze: Hold out your arms to balance on one foot without falling.
  - word: tumble
    pos: verb
    means: to fall and roll
    examples:
      - The blocks tumble down.
      - Puppies tumble in the grass.
    cloze: If you trip, you may tumble head over heels down the hill.
  - word: breathe
    pos: verb
    means: to take air in and let it out
    examples:
      - Whales come up to breathe.
      - I breathe hard after a race.
    cloze: We use our lungs to breathe.
  - word: dodge
    pos: verb
    means: to move fast out of the way of
    examples:
      - I dodge the snowballs.
      - Bats dodge trees in the dark.
    cloze: Jump aside to dodge the ball so it misses you.
    avoid:
      - escape
  - word: active
    pos: adjective
    means: moving around a lot
    examples:
      - Puppies are very active.
      - Stay active by playing outside.
    cloze: My active brother runs and climbs and never sits still.
    avoid:
      - healthy
  - word: dizzy
    pos: adjective
    means: feeling as if things are spinning
    examples:
      - The ride made me dizzy.
      - Sit down if you feel dizzy.
    cloze: I spun around and around until I felt dizzy.
  - word: sore
    pos: adjective
    means: hurting
    examples:
      - I have a sore throat.
      - My feet are sore from walking.
    cloze: My arm aches and is sore where I bumped it.
  - word: healthy
    pos: adjective
    means: well, not sick
    examples:
      - The baby is healthy.
      - Sleep keeps you healthy.
    cloze: The doctor says I am not sick at all; I am very healthy.
  - word: fair
    pos: adjective
    means: treating everyone the same
    examples:
      - Taking turns is fair.
      - The judge was fair to both teams.
    cloze: You got five and I got one, and that is not fair!
    avoid:
      - honest
      - correct
  - word: quickly
    pos: adverb
    means: with speed
    examples:
      - The rabbit ran quickly.
      - I got dressed quickly.
    cloze: Run as quickly as you can to win the race.
additional:
  - word: whistle
    pos: noun
    means: a small thing you blow to make a high sound
    examples:
      - The whistle ended the game.
      - A lifeguard wears a whistle.
  - word: weak
    pos: adjective
    means: not strong
    examples:
      - The flu made me weak.
      - The weak branch snapped.
allow: [Diaz]
