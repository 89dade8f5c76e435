name: Getting Along
order: 5
words:
  - word: conflict
    pos: noun
    means: a fight or serious disagreement
    examples:
      - A conflict broke out over the last seat.
      - Talking calmly ended the conflict.
    cloze: The two tribes came into conflict and fought over the same land.
    avoid: [argument, revolution, issue, grudge]
    sounds: k aa n f l ih k t
  - word: compromise
    pos: noun
    means: an agreement in which each side gives up something
    examples:
      - Taking turns was a fair compromise.
      - They reached a compromise on the price.
    cloze: I wanted an hour, Dad offered twenty minutes, and forty was our compromise.
    avoid: [treaty]
  - word: sympathy
    pos: noun
    means: sorrow for someone else’s trouble
    examples:
      - I felt sympathy for the lost child.
      - Friends showed sympathy when I broke my arm.
    cloze: We sent a card to express our sympathy when her dog died.
  - word: grudge
    pos: noun
    means: anger kept for a long time
    examples:
      - She let go of her grudge and forgave him.
      - His grudge began with a stolen turn.
    cloze: Ten years after the insult, he still holds that grudge against me.
    avoid: [conflict]
  - word: companion
    pos: noun
    means: someone who keeps you company
    examples:
      - Her dog is her constant companion.
      - I chatted with my companion on the train.
    cloze: Not wanting to travel alone, Grandpa took me along as his companion.
    avoid: [ally, porter]
  - word: gratitude
    pos: noun
    means: a thankful feeling
    examples:
      - We clapped to show our gratitude.
      - He was full of gratitude for the help.
    cloze: She wrote a thank-you note to express her gratitude.
  - word: cooperate
    pos: verb
    means: to work together
    examples:
      - Ants cooperate to carry big crumbs.
      - If we cooperate, we will finish early.
    cloze: Rowers must cooperate with one another, pulling as a team.
    avoid: [unite, participate]
  - word: resolve
    pos: verb
    means: to settle a problem
    examples:
      - The friends met to resolve their quarrel.
      - A coin toss can resolve the matter.
    cloze: The teacher helped us resolve our disagreement and put an end to it.
    avoid: [clarify]
  - word: offend
    pos: verb
    means: to hurt or anger someone by being rude
    examples:
      - I did not mean to offend you.
      - Bad manners may offend your host.
    cloze: Calling the stew disgusting will offend the cook.
  - word: console
    pos: verb
    means: to comfort someone who is sad
    examples:
      - Dad tried to console me after the loss.
      - Nothing could console the crying baby.
    cloze: She hugged her sobbing friend to console him.
    sounds: k ah n s ow l
  - word: interfere
    pos: verb
    means: to get involved where you are not wanted
    examples:
      - Please do not interfere in our game.
      - Noise can interfere with sleep.
    cloze: It is their private business, so do not meddle or interfere in it.
    avoid: [interrupt, disrupt, obstruct, participate]
  - word: appreciate
    pos: verb
    means: to be thankful for or see the worth of
    examples:
      - I appreciate your help.
      - You appreciate warmth after a cold walk.
    cloze: Thank you so much, for we truly appreciate your kindness.
  - word: resent
    pos: verb
    means: to feel bitter about something unfair
    examples:
      - They resent doing all the work.
      - I resent being called a baby.
    cloze: He began to resent his sister, feeling bitter that she got all the praise.
    sounds: r ih z eh n t
  - word: considerate
    pos: adjective
    means: careful about the needs of others
    examples:
      - A considerate neighbor keeps the noise down.
      - It was considerate to save me a seat.
    cloze: Always thinking of others, the considerate boy tiptoed past his napping aunt.
    avoid: [courteous, respectful, supportive]
  - word: arrogant
    pos: adjective
    means: acting as if you are better than others
    examples:
      - The arrogant hare laughed at the tortoise.
      - He was too arrogant to take advice.
    cloze: “You are all beneath me,” sneered the arrogant champion.
    avoid: [vain, defiant, hostile]
  - word: courteous
    pos: adjective
    means: polite
    examples:
      - The courteous clerk held the door.
      - She sent a courteous reply.
    cloze: The courteous guest had perfect manners and always said please.
    avoid: [considerate, respectful]
  - word: reluctant
    pos: adjective
    means: not wanting to do something
    examples:
      - I was reluctant to leave my warm bed.
      - The reluctant mule would not cross.
    cloze: Dragging his feet, Sam was reluctant to enter the dentist’s office.
  - word: envious
    pos: adjective
    means: wanting what someone else has
    examples:
      - I was envious of her tree house.
      - The envious dog stared at the other’s bone.
    cloze: Wishing the new bike were his, Tom felt envious of his cousin.
  - word: reliable
    pos: adjective
    means: able to be counted on
    examples:
      - A reliable friend keeps promises.
      - We need a reliable clock.
    cloze: Our reliable old car has started every single morning for years.
    avoid: [efficient, effective]
  - word: deliberately
    pos: adverb
    means: on purpose
    examples:
      - He deliberately let his sister win.
      - The clue was deliberately hidden.
    cloze: It was no accident, for she tripped him deliberately.
additional:
  - word: insult
    pos: noun
    means: a rude remark meant to hurt
    examples:
      - The insult made him blush.
      - She ignored the insult and walked on.
    sounds: ih n s ah l t
  - word: mature
    pos: adjective
    means: sensible, like an adult
    examples:
      - Admitting the mistake was mature of you.
      - She is mature enough to babysit.
