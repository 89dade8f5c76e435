name: Hard Times and the American Dream
order: 7
words:
- word: foreclosure
  pos: noun
  means: a lender’s taking of property for unpaid debt
  examples:
  - The farm was lost to foreclosure.
  - A loan saved them from foreclosure.
  cloze: After six missed mortgage payments, the bank began foreclosure on the house.
- word: plight
  pos: noun
  means: a difficult situation
  examples:
  - The photos showed the migrants’ plight.
  - We pitied their plight.
  cloze: The nation was moved by the desperate plight of the trapped miners.
- word: disparity
  pos: noun
  means: an unfair or large difference
  examples:
  - The disparity in pay angered workers.
  - A wide disparity separates the two schools.
  cloze: The growing disparity between rich and poor worries economists.
  avoid:
  - discrepancy
- word: aspiration
  pos: noun
  means: a strong hope to achieve something
  examples:
  - Her aspiration is to be a judge.
  - College was his great aspiration.
  cloze: Becoming a pilot was the lifelong aspiration that she finally fulfilled.
- word: vagrant
  pos: noun
  means: a person who wanders without home or job
  examples:
  - A vagrant slept in the barn.
  - The town jailed him as a vagrant.
  cloze: With no home or work, the vagrant drifted from town to town begging.
- word: austerity
  pos: noun
  means: strict saving and plain living
  examples:
  - The war required austerity.
  - Years of austerity followed the crash.
  cloze: Under the government’s program of austerity, spending was cut to the bone.
- word: delusion
  pos: noun
  means: a false belief held against the facts
  examples:
  - His fame was a delusion.
  - She clung to the delusion that he would return.
  cloze: Despite all proof, he suffered from the delusion that he was a king.
- word: evict
  pos: verb
  means: to force out of a home by law
  examples:
  - The owner moved to evict them.
  - Courts can evict tenants.
  cloze: If the rent goes unpaid, the landlord will evict the family.
- word: deplete
  pos: verb
  means: to use up
  examples:
  - Droughts deplete reservoirs.
  - Bills deplete our savings.
  cloze: Planting one crop yearly will deplete the soil of nutrients.
  avoid:
  - curtail
- word: encroach
  pos: verb
  means: to advance gradually beyond a limit
  examples:
  - Weeds encroach on the path.
  - Work can encroach on sleep.
  cloze: Each year the dunes encroach a little farther on the farmland.
  avoid:
  - infringe
- word: flounder
  pos: verb
  means: to struggle clumsily
  examples:
  - New firms often flounder.
  - He began to flounder for words.
  cloze: Weak swimmers flounder in the surf, thrashing helplessly.
- word: placate
  pos: verb
  means: to calm someone’s anger
  examples:
  - Gifts did not placate her.
  - He tried to placate the crowd.
  cloze: The manager offered a refund to placate the furious customer.
- word: exacerbate
  pos: verb
  means: to make worse
  examples:
  - Smoke can exacerbate asthma.
  - Threats only exacerbate the dispute.
  cloze: Scratching will only exacerbate the rash, making it itch more.
- word: curtail
  pos: verb
  means: to cut short
  examples:
  - Rain forced us to curtail the trip.
  - The city will curtail bus service.
  cloze: We had to curtail our visit, leaving after two days instead of five.
  avoid:
  - deplete
- word: itinerant
  pos: adjective
  means: traveling from place to place for work
  examples:
  - An itinerant preacher passed through.
  - The orchard hires itinerant pickers.
  cloze: The itinerant peddler worked a different town each week.
- word: destitute
  pos: adjective
  means: without money, food or shelter
  examples:
  - The fire left them destitute.
  - She fed destitute families.
  cloze: Penniless and destitute, he owned only the coat he slept in.
  avoid:
  - abject
- word: despondent
  pos: adjective
  means: without hope
  examples:
  - He grew despondent after the layoff.
  - Her despondent letter worried us.
  cloze: After the fiftieth rejection she felt despondent and wept, sure nothing would improve.
  avoid:
  - morose
- word: dogged
  pos: adjective
  means: stubbornly persistent
  examples:
  - Her dogged effort paid off.
  - The dogged detective never quit.
  cloze: Through dogged persistence, he plodded on and passed on his ninth try.
  avoid:
  - tenacious
  - indomitable
  - =d-ao-g-ih-d
- word: precarious
  pos: adjective
  means: dangerously unsteady
  examples:
  - They earn a precarious living.
  - The ladder looked precarious.
  cloze: The climber’s perch on the crumbling ledge was precarious.
  avoid:
  - tenuous
  - untenable
- word: stagnant
  pos: adjective
  means: not flowing or growing
  examples:
  - Wages remained stagnant.
  - The stagnant economy made no jobs.
  cloze: Mosquitoes bred in the foul, stagnant water of the ditch.
  avoid:
  - placid
additional:
- word: mediocrity
  pos: noun
  means: the state of being only average
  examples:
  - She refused to settle for mediocrity.
  - The team sank into mediocrity.
- word: illusory
  pos: adjective
  means: seeming real but false
  examples:
  - His gains proved illusory.
  - The sense of safety was illusory.
