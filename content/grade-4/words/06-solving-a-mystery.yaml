name: Solving a Mystery
order: 6
words:
  - word: evidence
    pos: noun
    means: facts or signs that help prove something
    examples:
      - Muddy prints were evidence that the dog came in.
      - The police searched for evidence.
    cloze: The crumbs on his shirt were all the evidence we needed to prove who ate the pie.
  - word: suspect
    pos: noun
    means: a person who is thought to have done a crime
    examples:
      - The police questioned a suspect.
      - The cook was a suspect because she had a key.
    cloze: Police think the butler may be the thief, so he is their top suspect.
    avoid: [culprit]
    sounds: s ah s p eh k t
  - word: witness
    pos: noun
    means: a person who saw something happen
    examples:
      - A witness described the crash.
      - The witness told the court what she saw.
    cloze: A jogger who happened to see the robbery was the only witness.
  - word: detective
    pos: noun
    means: a person whose job is solving crimes
    examples:
      - The detective studied the footprints.
      - A detective asks many questions.
    cloze: The museum hired a private detective to follow the clues and solve the case.
    picture: <detective>
  - word: disguise
    pos: noun
    means: something worn to hide who you are
    examples:
      - A wig was part of her disguise.
      - Nobody knew the king in his disguise.
    cloze: The spy slipped past the guards in a clever disguise so no one would know him.
    avoid: [costume]
  - word: motive
    pos: noun
    means: a reason for doing something
    examples:
      - Hunger was the fox’s motive.
      - What was her motive for hiding the letter?
    cloze: We know who took the trophy but not why, so his motive is a mystery.
  - word: investigate
    pos: verb
    means: to try to find out the facts
    examples:
      - Firefighters will investigate the cause of the fire.
      - I heard a crash and went to investigate.
    cloze: Police will investigate the crime by asking questions and gathering clues.
  - word: conceal
    pos: verb
    means: to hide
    examples:
      - Curtains conceal the secret door.
      - He tried to conceal his smile.
    cloze: She hung a picture over the safe to conceal it from view.
  - word: reveal
    pos: verb
    means: to show what was hidden
    examples:
      - Lift the lid to reveal the prize.
      - The last page will reveal the thief.
    cloze: At last the cloth was pulled away to reveal the statue hidden beneath.
    avoid: [display, confess]
  - word: confess
    pos: verb
    means: to admit that you did something wrong
    examples:
      - I confess that I ate your cookie.
      - The thief decided to confess.
    cloze: Feeling guilty, he went to confess and said, “It was me.”
    avoid: [declare]
  - word: accuse
    pos: verb
    means: to say that someone did wrong
    examples:
      - Do not accuse her without proof.
      - They accuse the cat of stealing socks.
    cloze: It is unfair to accuse me of cheating when I did nothing wrong.
  - word: deny
    pos: verb
    means: to say that something is not true
    examples:
      - The boys deny breaking the lamp.
      - You cannot deny that it is raining.
    cloze: She continues to deny taking it, saying, “It was not me!”
  - word: suspicious
    pos: adjective
    means: feeling that something is wrong or someone is lying
    examples:
      - The silence made Mom suspicious.
      - The guard was suspicious of the stranger.
    cloze: His story kept changing, so I grew suspicious of him and stopped trusting him.
    avoid: [peculiar, baffled]
  - word: innocent
    pos: adjective
    means: not guilty
    examples:
      - The video proved that she was innocent.
      - An innocent person should not be punished.
    cloze: The man was set free because he was innocent of the crime.
  - word: peculiar
    pos: adjective
    means: strange or odd
    examples:
      - The milk has a peculiar smell.
      - What a peculiar place to keep a shoe!
    cloze: Wearing socks on your ears is a most peculiar habit that I have never seen before.
    avoid: [eerie, comical]
  - word: obvious
    pos: adjective
    means: easy to see or understand
    examples:
      - The stain was obvious on the white rug.
      - It was obvious that he had been crying.
    cloze: The answer was so obvious that everyone saw it right away.
  - word: cunning
    pos: adjective
    means: clever at tricking others
    examples:
      - The cunning fox pretended to sleep.
      - Her cunning plan fooled the giant.
    cloze: The sly, cunning wolf tricked the goats by copying their mother’s voice.
  - word: baffled
    pos: adjective
    means: completely puzzled
    examples:
      - The riddle left us baffled.
      - The baffled driver turned the map around.
    cloze: I scratched my head, baffled by a trick I could not figure out.
  - word: eerie
    pos: adjective
    means: strange in a scary way
    examples:
      - An eerie howl came from the woods.
      - The empty school was eerie at night.
    cloze: The ghostly green glow was so eerie that it gave me chills.
  - word: cautiously
    pos: adverb
    means: with care, to stay out of danger
    examples:
      - She stepped cautiously onto the ice.
      - The mouse peeked out cautiously.
    cloze: Afraid of being stung, he cautiously lifted the lid of the hive.
additional:
  - word: culprit
    pos: noun
    means: the one who did something wrong
    examples:
      - The culprit who chewed my hat was a goat.
      - Police caught the culprit.
  - word: pursue
    pos: verb
    means: to chase
    examples:
      - Cats pursue mice.
      - The officers will pursue the runaway car.
