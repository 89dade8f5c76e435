name: Friends and Feelings
order: 2
words:
  - word: neighbor
    pos: noun
    means: a person who lives near you
    examples:
      - Our neighbor waves from her porch.
      - My neighbor lives across the hall.
    cloze: The man who lives next door is my neighbor.
  - word: secret
    pos: noun
    means: something you keep others from knowing
    examples:
      - The party is a secret.
      - She whispered a secret to me.
    cloze: Do not tell anyone, because it is a big secret.
  - word: promise
    pos: noun
    means: your word that you will do something
    examples:
      - I kept my promise to call.
      - Mom made a promise to come.
    cloze: You said you would help, so do not break your promise.
  - word: manners
    pos: noun
    means: good ways to act with others
    examples:
      - He has nice table manners.
      - It is bad manners to shove.
    cloze: Saying please and thank you shows good manners.
  - word: joke
    pos: noun
    means: something said to make people laugh
    examples:
      - Her joke made us giggle.
      - Tell me a funny joke.
    cloze: We all laughed at his knock-knock joke.
  - word: invite
    pos: verb
    means: to ask someone to come
    examples:
      - May I invite Sam to lunch?
      - We invite friends over to play.
    cloze: I will send cards to invite ten friends to my party.
  - word: forgive
    pos: verb
    means: to stop being mad at someone
    examples:
      - I forgive you for being late.
      - Please forgive my mistake.
    cloze: I am sorry I broke your toy; will you forgive me?
  - word: tease
    pos: verb
    means: to make fun of
    examples:
      - Do not tease your sister.
      - They tease me about my hat.
    cloze: It is mean to tease people by calling them names.
    avoid:
      - trick
  - word: argue
    pos: verb
    means: to fight with words
    examples:
      - The twins argue over toys.
      - Let’s not argue about the rules.
    cloze: They never agree, so they shout and argue with each other.
  - word: greet
    pos: verb
    means: to say hello to
    examples:
      - We greet the driver each day.
      - Dogs greet us with a wag.
    cloze: I stand at the door and greet each guest with a hello.
  - word: worry
    pos: verb
    means: to keep thinking something bad may happen
    examples:
      - I worry about my sick cat.
      - Mom will worry if we are late.
    cloze: Everything will be fine, so do not worry about it.
    avoid:
      - wonder
  - word: lonely
    pos: adjective
    means: sad from having no one around
    examples:
      - The lonely pup cried all day.
      - I felt lonely at my new school.
    cloze: With no one to play with, Max felt lonely.
    avoid:
      - gloomy
  - word: polite
    pos: adjective
    means: acting in a nice way, not rude
    examples:
      - It is polite to wait your turn.
      - The polite boy held the door.
    cloze: She is so polite that she always says please.
  - word: shy
    pos: adjective
    means: not at ease with new people
    examples:
      - The shy child hid behind Dad.
      - I felt shy at the party.
    cloze: Ana was too shy to say hello to the new class.
  - word: jealous
    pos: adjective
    means: upset because you want what another has
    examples:
      - I was jealous of her new bike.
      - Our dog is jealous of the kitten.
    cloze: Leo wanted his brother’s prize and felt jealous of him.
  - word: cheerful
    pos: adjective
    means: happy and full of smiles
    examples:
      - She sang a cheerful song.
      - Grandpa is cheerful in the morning.
    cloze: Our cheerful teacher is always smiling and laughing.
  - word: selfish
    pos: adjective
    means: caring only about what you want
    examples:
      - It was selfish to take both swings.
      - The selfish king kept all the food.
    cloze: The selfish boy would not share any of his toys.
    avoid:
      - wicked
  - word: honest
    pos: adjective
    means: telling the truth
    examples:
      - Give me an honest answer.
      - The honest girl gave back the wallet.
    cloze: Tom never lies, because he is honest.
  - word: calm
    pos: adjective
    means: quiet and not upset
    examples:
      - Stay calm in a fire drill.
      - Soft music makes me calm.
    cloze: Do not panic; take a deep breath and stay calm.
    avoid:
      - mild
  - word: kindly
    pos: adverb
    means: in a nice, caring way
    examples:
      - The nurse smiled kindly.
      - He spoke kindly to the lost boy.
    cloze: She saw I had no lunch and kindly shared hers.
    avoid:
      - gently
additional:
  - word: trust
    pos: noun
    means: a feeling that you can count on someone
    examples:
      - The stray cat gave us her trust.
      - Lying can break a friend’s trust.
  - word: comfort
    pos: verb
    means: to help someone feel less sad
    examples:
      - Hugs comfort the baby.
      - I tried to comfort my crying friend.
