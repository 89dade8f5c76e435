name: Rules and Rights
order: 7
words:
  - word: government
    pos: noun
    means: the people and offices that run a country, state or city
    examples:
      - The government builds roads and schools.
      - A mayor leads our city government.
    cloze: The president, the courts and the lawmakers are the three parts of our government.
    avoid: [congress]
  - word: liberty
    pos: noun
    means: freedom
    examples:
      - The prisoners were given their liberty.
      - People crossed the sea in search of liberty.
    cloze: The cage door opened, and the bird had the liberty to fly wherever it wished.
    avoid: [justice]
  - word: justice
    pos: noun
    means: fair treatment under the law
    examples:
      - A judge must seek justice.
      - They marched for justice for all workers.
    cloze: When the guilty are punished fairly and the rest go free, justice is done.
  - word: election
    pos: noun
    means: the choosing of a leader by voting
    examples:
      - She won the class election.
      - The election for mayor is on Tuesday.
    cloze: Voters lined up to choose a new governor in the election.
    picture: <ballot-box-with-ballot>
  - word: congress
    pos: noun
    means: a group of people chosen to make a nation’s laws
    examples:
      - The country’s congress passed a new law.
      - Voters send members to their congress.
    cloze: Lawmakers from every region meet as a national congress to vote on bills.
  - word: tax
    pos: noun
    means: money people must pay to a city, state or country
    examples:
      - A tax on gas pays for roads.
      - The price does not include tax.
    cloze: The toy costs ten dollars, plus sixty cents in sales tax.
  - word: jury
    pos: noun
    means: a group of people who decide a case in court
    examples:
      - The jury listened to both sides.
      - My aunt served on a jury.
    cloze: After the trial, the twelve members of the jury found the man not guilty.
  - word: protest
    pos: verb
    means: to show that you are strongly against something
    examples:
      - Workers marched to protest low pay.
      - We will protest the closing of the pool.
    cloze: Angry crowds carried signs to protest against the unfair law.
    avoid: [appeal]
    sounds: p r ow t eh s t
  - word: defend
    pos: verb
    means: to keep safe from attack
    examples:
      - Geese defend their nests.
      - A lawyer will defend him in court.
    cloze: Knights stood on the walls to defend the castle from attackers.
  - word: permit
    pos: verb
    means: to allow
    examples:
      - The park does not permit campfires.
      - Will your parents permit you to come?
    cloze: Dogs are welcome here, because the rules permit them.
    sounds: p er m ih t
  - word: forbid
    pos: verb
    means: to order someone not to do something
    examples:
      - The rules forbid running by the pool.
      - I forbid you to open that door.
    cloze: Signs that say “No Swimming” forbid anyone to enter the lake.
    avoid: [prevent]
  - word: represent
    pos: verb
    means: to speak or act for others
    examples:
      - Two senators represent each state.
      - Mia will represent our school at the spelling bee.
    cloze: We chose Omar to represent our class and speak for us at the meeting.
  - word: declare
    pos: verb
    means: to say firmly for all to hear
    examples:
      - The judge will declare a winner.
      - I declare this bridge open!
    cloze: The mayor stood up to declare loudly, “Today is a holiday!”
    avoid: [inform, reveal]
  - word: appeal
    pos: verb
    means: to ask strongly for help or for a new decision
    examples:
      - The shelter will appeal for more blankets.
      - She plans to appeal the judge’s ruling.
    cloze: If you lose your case, you can appeal to a higher court for another chance.
  - word: independent
    pos: adjective
    means: not ruled or helped by others
    examples:
      - India became independent in 1947.
      - My independent sister packs her own lunch.
    cloze: The country broke away from the empire and became independent, ruling itself.
  - word: legal
    pos: adjective
    means: allowed by law
    examples:
      - It is legal to park here on Sundays.
      - Fishing is legal if you have a license.
    cloze: The law says you may cross here, so it is perfectly legal.
    avoid: [official]
  - word: national
    pos: adjective
    means: having to do with a whole country
    examples:
      - We sang the national anthem.
      - Thanksgiving is a national holiday.
    cloze: After winning the state contest, she faced the whole country in the national one.
    avoid: [official]
  - word: official
    pos: adjective
    means: approved by the people in charge
    examples:
      - The official results come out tomorrow.
      - A passport is an official paper.
    cloze: The record is not official until the judges sign and stamp it.
    avoid: [formal]
  - word: strict
    pos: adjective
    means: making sure that rules are always obeyed
    examples:
      - Our strict coach allows no excuses.
      - The camp is strict about bedtime.
    cloze: The teacher is so strict that she punishes even one whisper.
  - word: formerly
    pos: adverb
    means: in the past, but not now
    examples:
      - This shop was formerly a bank.
      - Our teacher formerly worked as a nurse.
    cloze: Thailand was formerly called Siam, but its name was changed.
additional:
  - word: border
    pos: noun
    means: the line between two countries or states
    examples:
      - We crossed the border into Canada.
      - A river forms the border between the states.
  - word: patriotic
    pos: adjective
    means: showing love for your country
    examples:
      - The band played patriotic songs.
      - Patriotic neighbors hung out flags.
