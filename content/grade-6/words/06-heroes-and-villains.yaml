name: Heroes and Villains
order: 6
words:
  - word: adversary
    pos: noun
    means: an opponent or enemy
    examples:
      - She outplayed her adversary.
      - The knight faced a worthy adversary.
    cloze: The boxer glared across the ring at his longtime adversary.
    avoid:
      - traitor
  - word: valor
    pos: noun
    means: great courage in danger
    examples:
      - The tale praises her valor.
      - The defenders fought with valor.
    cloze: The soldier won a medal for valor after bravely rescuing six others.
  - word: vengeance
    pos: noun
    means: harm done to pay back a wrong
    examples:
      - The prince swore vengeance on his attackers.
      - She chose mercy over vengeance.
    cloze: Determined to get even, the giant sought vengeance for his brother’s death.
  - word: traitor
    pos: noun
    means: a person who betrays his or her own side
    examples:
      - A traitor unlocked the gate for the enemy.
      - The rebels called him a traitor.
    cloze: By selling his own country’s secrets, the general turned traitor.
  - word: siege
    pos: noun
    means: the surrounding of a place to force it to give up
    examples:
      - The siege lasted all winter.
      - Food ran low during the siege.
    cloze: The army circled the castle and cut off its supplies in a long siege.
    avoid:
      - campaign
  - word: omen
    pos: noun
    means: a sign of what is to come
    examples:
      - They saw the comet as an omen.
      - A rainbow seemed a good omen.
    cloze: Sailors believed that a red dawn was a bad omen, foretelling storms.
  - word: destiny
    pos: noun
    means: what is meant to happen to someone
    examples:
      - She felt that the sea was her destiny.
      - No hero escapes his destiny.
    cloze: The prophecy said that it was her destiny to become queen, whatever she did.
  - word: vanquish
    pos: verb
    means: to defeat completely
    examples:
      - The hero set out to vanquish the dragon.
      - We must vanquish our fears.
    cloze: In the final battle, the knights would vanquish their foes and leave none fighting.
    avoid:
      - triumph
      - eliminate
      - outwit
  - word: triumph
    pos: verb
    means: to win a great victory
    examples:
      - Good will triumph in the end.
      - They hope to triumph in the finals.
    cloze: In fairy tales, the heroes always triumph over evil.
  - word: taunt
    pos: verb
    means: to try to anger with insults
    examples:
      - Fans should not taunt the visitors.
      - The giant began to taunt the knight.
    cloze: “Too scared to fight?” he jeered, trying to taunt her into attacking.
  - word: retreat
    pos: verb
    means: to move back from danger
    examples:
      - The troops had to retreat uphill.
      - Crabs retreat into their holes.
    cloze: Badly outnumbered, the army was ordered to turn around and retreat.
  - word: plunder
    pos: verb
    means: to rob a place by force
    examples:
      - Raiders came to plunder the village.
      - Thieves tried to plunder the tomb.
    cloze: Pirates would plunder the ships, carrying off all their gold.
  - word: sacrifice
    pos: verb
    means: to give up for something more important
    examples:
      - Parents sacrifice sleep for their babies.
      - I will sacrifice a pawn to save my queen.
    cloze: She was willing to sacrifice her own life so that others could live.
  - word: ruthless
    pos: adjective
    means: having no pity
    examples:
      - The ruthless king jailed his own brother.
      - A ruthless boss fired the sick worker.
    cloze: The ruthless tyrant showed no mercy, even to those who begged.
    avoid:
      - devious
      - formidable
  - word: gallant
    pos: adjective
    means: brave and noble
    examples:
      - The crew made a gallant rescue.
      - The gallant captain left the ship last.
    cloze: Brave and courteous, the gallant knight gave his horse to a wounded foe.
    avoid:
      - legendary
  - word: formidable
    pos: adjective
    means: causing fear or respect by being powerful
    examples:
      - The cliff was a formidable barrier.
      - She is a formidable debater.
    cloze: Huge, skilled, and hard to beat, they were the most formidable team we had ever feared facing.
    avoid:
      - legendary
  - word: legendary
    pos: adjective
    means: famous from old stories
    examples:
      - Atlantis is a legendary island.
      - Her skill became legendary.
    cloze: Tales have been told for centuries about the legendary outlaw Robin Hood.
    avoid:
      - immortal
  - word: devious
    pos: adjective
    means: clever in a dishonest way
    examples:
      - His devious plan fooled the guards.
      - The devious merchant hid the flaw.
    cloze: The sneaky, devious adviser got his way through lies and tricks.
    avoid:
      - ingenious
  - word: immortal
    pos: adjective
    means: living forever
    examples:
      - The potion made him immortal.
      - No human is immortal.
    cloze: The Greek gods were immortal and could never die.
  - word: boldly
    pos: adverb
    means: in a fearless way
    examples:
      - She boldly challenged the king.
      - He stepped boldly onto the stage.
    cloze: Showing no fear, the girl marched boldly up to the dragon.
additional:
  - word: fugitive
    pos: noun
    means: a person running from capture
    examples:
      - The fugitive hid in a barn.
      - Police tracked the fugitive.
  - word: outwit
    pos: verb
    means: to beat by being more clever
    examples:
      - The hare hoped to outwit the fox.
      - She can outwit any opponent.
