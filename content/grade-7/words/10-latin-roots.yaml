name: 'Latin Roots: ject, tract, mit, duc, ven'
order: 10
words:
  - word: projectile
    pos: noun
    means: an object thrown or fired through the air
    examples:
      - An arrow is a projectile.
      - The projectile landed beyond the wall.
    cloze: The catapult hurled its projectile high over the moat.
  - word: conduct
    pos: noun
    means: the way a person behaves
    examples:
      - She was praised for her conduct.
      - Rude conduct is not allowed.
    cloze: The prisoner was released early for good conduct.
    sounds: k aa n d ah k t
  - word: intervention
    pos: noun
    means: the act of stepping in to change what is happening
    examples:
      - A doctor’s intervention saved him.
      - The dispute ended without intervention.
    cloze: Only the teacher’s quick intervention, stepping between them, stopped the fight.
    avoid:
      - objection
      - reform
  - word: emission
    pos: noun
    means: the sending out of gas, light or heat
    examples:
      - Filters reduce the emission of smoke.
      - A star’s emission of light can vary.
    cloze: The law limits the emission of harmful gases from tailpipes.
  - word: objection
    pos: noun
    means: a reason for being against something
    examples:
      - I have no objection to the plan.
      - Her main objection was the cost.
    cloze: The lawyer leaped up to raise her objection to the unfair question.
    avoid:
      - intervention
  - word: intermission
    pos: noun
    means: a break between parts of a show
    examples:
      - We bought snacks at intermission.
      - The concert has one intermission.
    cloze: There will be a ten-minute intermission between the two acts.
  - word: conduit
    pos: noun
    means: a pipe or channel that carries something
    examples:
      - A stone conduit brought water to the city.
      - The cable lies in a buried conduit.
    cloze: The wires run through a hollow metal conduit inside the wall.
  - word: eject
    pos: verb
    means: to throw or force out
    examples:
      - Volcanoes eject ash.
      - The pilot had to eject from the jet.
    cloze: The umpire will eject any player who fights, sending him out of the game.
    avoid:
      - exile
      - extract
      - secrete
  - word: extract
    pos: verb
    means: to pull or take out
    examples:
      - Mills extract oil from olives.
      - Use tweezers to extract the splinter.
    cloze: The dentist had to extract the rotten tooth.
    avoid:
      - eject
    sounds: ih k s t r ae k t
  - word: submit
    pos: verb
    means: to hand in for review
    examples:
      - Submit your entry by Friday.
      - Writers submit stories to magazines.
    cloze: You must submit your application to the office before the deadline.
    avoid:
      - transmit
  - word: induce
    pos: verb
    means: to cause or bring on
    examples:
      - Some plants induce sneezing.
      - Nothing could induce me to jump.
    cloze: The drug is used to induce sleep, bringing it on within seconds.
    avoid:
      - evoke
      - entice
      - promote
  - word: convene
    pos: verb
    means: to come together for a meeting
    examples:
      - The council will convene at noon.
      - Scientists convene here each spring.
    cloze: The committee members will convene in Room 4 for their monthly meeting.
  - word: detract
    pos: verb
    means: to make something seem less good
    examples:
      - Typos detract from an essay.
      - The rain did not detract from our fun.
    cloze: Ugly billboards detract from the beauty of the valley.
  - word: dejected
    pos: adjective
    means: sad because of a disappointment
    examples:
      - The dejected team left the field.
      - He looked dejected after the audition.
    cloze: Cut from the team, the dejected boy trudged home with his head down.
    avoid:
      - melancholy
  - word: intermittent
    pos: adjective
    means: stopping and starting
    examples:
      - Expect intermittent showers.
      - The signal was intermittent.
    cloze: The rain was intermittent, stopping and starting all day.
  - word: productive
    pos: adjective
    means: getting a lot done or made
    examples:
      - We had a productive meeting.
      - The valley has productive farms.
    cloze: I finished five assignments in one highly productive morning.
    avoid:
      - eventful
  - word: distracted
    pos: adjective
    means: unable to pay attention
    examples:
      - Distracted drivers cause crashes.
      - She seemed distracted during class.
    cloze: Too distracted by his buzzing phone to focus, he read the same line six times.
  - word: permissive
    pos: adjective
    means: allowing a great deal of freedom
    examples:
      - The school has a permissive dress code.
      - Her permissive uncle never says no.
    cloze: Their permissive parents set no rules and no bedtime.
    avoid:
      - tolerant
      - passive
  - word: eventful
    pos: adjective
    means: full of interesting or important happenings
    examples:
      - She led an eventful life.
      - Our trip was eventful.
    cloze: A fire, a wedding and a flood made it a most eventful week.
    avoid:
      - productive
  - word: subsequently
    pos: adverb
    means: at a later time
    examples:
      - He was injured and subsequently retired.
      - The book was subsequently filmed.
    cloze: The law passed in May and was subsequently changed, first in June and again in July.
    avoid:
      - ultimately
      - nevertheless
      - apparently
additional:
  - word: contraction
    pos: noun
    means: the act of becoming shorter or tighter
    examples:
      - Each heartbeat is a contraction of muscle.
      - Cold causes the contraction of metal.
  - word: omit
    pos: verb
    means: to leave out
    examples:
      - You may omit the nuts from the recipe.
      - Do not omit any steps.
