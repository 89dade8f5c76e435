name: Healthy Living
order: 10
words:
  - word: nutrient
    pos: noun
    means: something in food that a body needs
    examples:
      - Protein is a nutrient that builds muscle.
      - Each nutrient does a different job in the body.
    cloze: Vitamin C is one important nutrient that we get from eating oranges.
    avoid: [mineral]
  - word: disease
    pos: noun
    means: a sickness
    examples:
      - Washing hands helps stop disease.
      - A disease killed the elm trees.
    cloze: Measles is a serious disease that causes a fever and a rash.
  - word: skeleton
    pos: noun
    means: all the bones of a body
    examples:
      - Your skeleton holds you up.
      - The museum has a whale skeleton.
    cloze: The 206 bones in an adult’s body make up the skeleton.
  - word: organ
    pos: noun
    means: a body part that does a special job
    examples:
      - The brain is the organ we think with.
      - Skin is your largest organ.
    cloze: The heart is the organ that pumps blood.
  - word: appetite
    pos: noun
    means: the wish to eat
    examples:
      - Swimming gives me a big appetite.
      - The sick cat had no appetite.
    cloze: Do not snack now, or you will spoil your appetite for dinner.
  - word: remedy
    pos: noun
    means: something that makes a sickness or problem better
    examples:
      - Honey is an old remedy for a cough.
      - Rest is the best remedy for tired legs.
    cloze: Grandma’s ginger tea is a home remedy that cures my upset stomach.
  - word: digest
    pos: verb
    means: to break down food inside the body
    examples:
      - Cows digest grass slowly.
      - Chewing well helps you digest a meal.
    cloze: After you swallow, your stomach begins to digest the food by breaking it down.
    avoid: [absorb]
    sounds: d ay jh eh s t
  - word: recover
    pos: verb
    means: to get well again
    examples:
      - It took a week to recover from the flu.
      - The hurt bird will recover soon.
    cloze: With rest, you will recover from your cold and feel like yourself again.
  - word: prevent
    pos: verb
    means: to keep from happening
    examples:
      - Helmets prevent many head injuries.
      - Fences prevent the sheep from straying.
    cloze: Brush your teeth to prevent cavities before they start.
  - word: inhale
    pos: verb
    means: to breathe in
    examples:
      - Inhale slowly through your nose.
      - I love to inhale the smell of fresh bread.
    cloze: Fill your lungs as you inhale, and then blow the air out.
  - word: soothe
    pos: verb
    means: to calm or make less painful
    examples:
      - A song can soothe a crying baby.
      - Cool water will soothe the burn.
    cloze: This gentle lotion will soothe your sunburn so that it stings less.
  - word: require
    pos: verb
    means: to need
    examples:
      - Plants require light.
      - Some jobs require special training.
    cloze: To stay alive, all people require water, since no one can do without it.
    avoid: [deserve]
  - word: exhausted
    pos: adjective
    means: very tired, with no strength left
    examples:
      - The exhausted runner sank to the grass.
      - We were exhausted after moving all day.
    cloze: After hiking twenty miles, I was too exhausted to take another step.
    avoid: [drowsy]
  - word: nutritious
    pos: adjective
    means: full of what a body needs to be healthy
    examples:
      - Beans are cheap and nutritious.
      - A nutritious breakfast gives you energy.
    cloze: Spinach is more nutritious than candy because it is packed with vitamins.
  - word: contagious
    pos: adjective
    means: able to spread from one person to another
    examples:
      - Colds are contagious.
      - Stay home while your rash is contagious.
    cloze: The flu is so contagious that my whole family caught it from me.
  - word: numb
    pos: adjective
    means: not able to feel anything
    examples:
      - My toes went numb in the snow.
      - The dentist made my gum numb.
    cloze: My foot was so numb that I could not feel a pinch.
  - word: drowsy
    pos: adjective
    means: sleepy
    examples:
      - The warm room made me drowsy.
      - The drowsy baby rubbed her eyes.
    cloze: The soft lullaby made me so drowsy that my eyelids began to droop.
  - word: tender
    pos: adjective
    means: sore when touched
    examples:
      - My bumped elbow is still tender.
      - New shoes left a tender spot on my heel.
    cloze: The bruise is so tender that even a light touch hurts.
  - word: regularly
    pos: adverb
    means: again and again at set times
    examples:
      - I visit the dentist regularly.
      - Buses stop here regularly.
    cloze: Water the plant regularly, every Monday and Thursday.
  - word: immediately
    pos: adverb
    means: right away
    examples:
      - Come inside immediately!
      - She immediately knew the answer.
    cloze: When the fire alarm rings, leave immediately, without waiting a second.
additional:
  - word: injury
    pos: noun
    means: harm to a part of the body
    examples:
      - A knee injury kept her out of the game.
      - Pads protect skaters from injury.
  - word: increase
    pos: verb
    means: to make or become greater
    examples:
      - Exercise will increase your strength.
      - Prices increase almost every year.
    sounds: ih n k r iy s
