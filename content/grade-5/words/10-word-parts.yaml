name: "Word Parts: port, spect, dict, struct, rupt"
order: 10
words:
  - word: spectator
    pos: noun
    means: a person who watches an event
    examples:
      - A spectator caught the foul ball.
      - I went to the race as a spectator.
    cloze: One spectator in the stands watched the match through binoculars.
  - word: structure
    pos: noun
    means: something that has been built
    examples:
      - The barn is a wooden structure.
      - We built a structure out of straws.
    cloze: The tower is the tallest structure ever built in our city.
    avoid: [labyrinth]
  - word: porter
    pos: noun
    means: a person whose job is to carry bags
    examples:
      - The porter wheeled our trunks to the train.
      - A porter carried the climbers’ supplies.
    cloze: We tipped the hotel porter for carrying our suitcases.
  - word: verdict
    pos: noun
    means: the decision made at the end of a trial
    examples:
      - The jury took two days to reach a verdict.
      - The courtroom fell silent for the verdict.
    cloze: The jury announced its verdict of not guilty.
    avoid: [conclusion]
  - word: prospect
    pos: noun
    means: the chance or thought of something to come
    examples:
      - The prospect of a snow day thrilled us.
      - There is little prospect of rain.
    cloze: Looking ahead, I was excited by the prospect of moving next year.
  - word: destruction
    pos: noun
    means: great damage or ruin
    examples:
      - The tornado left a path of destruction.
      - Fire caused the destruction of the mill.
    cloze: The earthquake flattened every building, causing the total destruction of the town.
  - word: dictate
    pos: verb
    means: to say words for someone to write down
    examples:
      - The teacher will dictate ten spelling words.
      - Doctors often dictate their notes.
    cloze: I will dictate the letter aloud while you type each word.
    avoid: [proclaim, translate]
  - word: disrupt
    pos: verb
    means: to throw into disorder
    examples:
      - Storms disrupt air travel.
      - A loose hamster can disrupt a lesson.
    cloze: A blizzard could disrupt the bus schedule and throw it into confusion.
    avoid: [interrupt, interfere, obstruct]
  - word: instruct
    pos: verb
    means: to teach or give directions to
    examples:
      - Lifeguards instruct us in water safety.
      - The signs instruct drivers to slow down.
    cloze: The coach will instruct the beginners in a series of tennis lessons.
    avoid: [demonstrate]
  - word: export
    pos: verb
    means: to send goods to another country to sell
    examples:
      - Farmers export wheat by ship.
      - Brazil and Vietnam export coffee.
    cloze: We grow extra rice and export it to buyers overseas.
    avoid: [distribute]
    sounds: ih k s p ao r t
  - word: interrupt
    pos: verb
    means: to break in while someone is speaking or busy
    examples:
      - Sorry to interrupt your dinner.
      - Ads interrupt the show.
    cloze: Let me finish my sentence, and please do not interrupt me.
    avoid: [disrupt, interfere]
  - word: obstruct
    pos: verb
    means: to block
    examples:
      - Tall hats obstruct the view.
      - Leaves can obstruct a drain.
    cloze: Fallen trees obstruct the road so that no car can pass.
    avoid: [disrupt, interfere]
  - word: abrupt
    pos: adjective
    means: sudden and unexpected
    examples:
      - The story had an abrupt ending.
      - An abrupt turn woke the passengers.
    cloze: The bus’s stop was so abrupt that we all flew forward.
    avoid: [unpredictable]
  - word: respectful
    pos: adjective
    means: showing that you honor someone or something
    examples:
      - The crowd kept a respectful silence.
      - Be respectful of other people’s beliefs.
    cloze: Bowing is one respectful way to honor an elder.
    avoid: [courteous, considerate]
  - word: supportive
    pos: adjective
    means: giving help and encouragement
    examples:
      - My supportive sister comes to every game.
      - A supportive teacher helped me keep trying.
    cloze: Her supportive parents cheer her on and back all her plans.
    avoid: [considerate, reliable]
  - word: corrupt
    pos: adjective
    means: using power dishonestly for gain
    examples:
      - The corrupt mayor stole tax money.
      - Voters threw out the corrupt leaders.
    cloze: The corrupt judge took bribes to let criminals go.
    avoid: [sinister, treacherous]
  - word: unpredictable
    pos: adjective
    means: impossible to know ahead of time
    examples:
      - Mountain weather is unpredictable.
      - A football takes unpredictable bounces.
    cloze: The pony is so unpredictable that you never know what it will do next.
    avoid: [abrupt]
  - word: audible
    pos: adjective
    means: loud enough to be heard
    examples:
      - Her sigh was audible across the room.
      - The bells are audible a mile away.
    cloze: His whisper was barely audible, even with my ear beside him.
  - word: previously
    pos: adverb
    means: at an earlier time
    examples:
      - We previously lived in Ohio.
      - The tomb was previously unknown.
    cloze: Before it became a school, the building had previously been a bank.
  - word: mutually
    pos: adverb
    means: in a way shared by both sides
    examples:
      - They chose a mutually agreeable date.
      - Trade can be mutually rewarding.
    cloze: Bees and flowers are mutually helpful, since each aids the other.
additional:
  - word: transportation
    pos: noun
    means: ways of carrying people or goods from place to place
    examples:
      - Buses provide transportation to school.
      - Camels were the best transportation across the desert.
  - word: contradict
    pos: verb
    means: to say the opposite of what was said
    examples:
      - The two reports contradict each other.
      - I hate to contradict you, but it is Tuesday.
