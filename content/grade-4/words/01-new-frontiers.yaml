name: New Frontiers
order: 1
words:
  - word: pioneer
    pos: noun
    means: one of the first people to move to a place or try something new
    examples:
      - The pioneer built a cabin far from any town.
      - She was a pioneer in heart surgery, doing what no one had done.
    cloze: As the first farmer to bring a wagon west to this valley, he was a true pioneer.
    avoid: [engineer]
  - word: frontier
    pos: noun
    means: the far edge of the land where people have built towns
    examples:
      - Beyond the frontier there were no roads or stores.
      - Mail took months to reach families on the frontier.
    cloze: The last town stood on the frontier, the line where the mapped country ended.
    avoid: [territory, prairie, colony, border]
  - word: prairie
    pos: noun
    means: a wide, flat land covered with grass
    examples:
      - Bison grazed on the open prairie.
      - You can see for miles across the treeless prairie.
    cloze: Tall, dry grass waved for miles across the flat prairie.
    avoid: [territory, frontier]
  - word: territory
    pos: noun
    means: an area of land that a country, group or animal controls
    examples:
      - Alaska was a territory before it became a state.
      - The robin chased other birds out of its territory.
    cloze: A wolf pack marks the edges of its territory to warn other packs away.
    avoid: [colony]
  - word: expedition
    pos: noun
    means: a long trip made to explore or study something
    examples:
      - The expedition to the South Pole took months.
      - Six scientists joined an expedition up the Amazon.
    cloze: The explorers packed maps and tents before setting off on their long expedition.
  - word: colony
    pos: noun
    means: a place ruled by a faraway country
    examples:
      - Virginia began as an English colony.
      - People in the colony obeyed a king across the sea.
    cloze: Before it became a state, Georgia was one more colony ruled by Britain.
  - word: settle
    pos: verb
    means: to make a home in a new place
    examples:
      - The family chose to settle near the river.
      - After years of travel, they will settle in Iowa.
    cloze: Tired of moving, we decided to settle in this town and stay for good.
    avoid: [establish]
  - word: roam
    pos: verb
    means: to move around with no plan
    examples:
      - Wild horses roam the hills.
      - We like to roam the fair and see what we find.
    cloze: With no fences and nowhere to be, the cattle roam wherever they please.
    avoid: [venture, trudge, forage]
  - word: venture
    pos: verb
    means: to go somewhere even though it may be unsafe
    examples:
      - Few people venture into that dark cave.
      - The kitten would not venture past the porch.
    cloze: Only the bravest sailors dared to venture beyond the safe harbor.
    avoid: [trudge]
  - word: trudge
    pos: verb
    means: to walk with slow, heavy steps
    examples:
      - We had to trudge home through the mud.
      - Tired hikers trudge up the last hill.
    cloze: With aching legs and heavy boots, we trudge step by step through deep snow.
  - word: establish
    pos: verb
    means: to start something that is meant to last
    examples:
      - The town voted to establish a library.
      - They hope to establish a new school by fall.
    cloze: Our class wants to establish a new tradition that will go on for years.
    avoid: [develop, construct, organize, produce]
  - word: transport
    pos: verb
    means: to carry from one place to another
    examples:
      - Trains transport coal across the country.
      - A special truck will transport the giraffe.
    cloze: Cargo ships transport cars from one side of the ocean to the other.
  - word: abandon
    pos: verb
    means: to leave behind for good
    examples:
      - The crew had to abandon the sinking ship.
      - Birds may abandon a nest and never return.
    cloze: When the wheel broke, they had to abandon the wagon and walk on without it.
  - word: rugged
    pos: adjective
    means: rough, rocky and uneven
    examples:
      - The rugged trail wore out our boots.
      - Goats climb the rugged hills with ease.
    cloze: Our truck bounced and jolted over miles of bumpy, rugged ground.
    avoid: [jagged, barren, remote, hardy]
  - word: remote
    pos: adjective
    means: far away from other people and places
    examples:
      - Mail reaches the remote island once a month.
      - Their remote cabin has no neighbors.
    cloze: The village is so remote that the nearest road is three days away.
  - word: barren
    pos: adjective
    means: too poor or dry for plants to grow
    examples:
      - Not one weed grew in the barren field.
      - The moon is a barren place of dust and rock.
    cloze: The soil was so barren that none of the seeds sprouted.
  - word: hardy
    pos: adjective
    means: able to live through hard conditions
    examples:
      - These hardy ponies stay outside all winter.
      - Only hardy plants grow on the windy peak.
    cloze: Kale is so hardy that it stays alive through frost and snow.
    avoid: [dependable]
  - word: native
    pos: adjective
    means: living or growing in a place from the start
    examples:
      - Kangaroos are native to Australia.
      - We planted native flowers that have always grown here.
    cloze: Pandas are native to China, the only place they live in the wild.
  - word: gradually
    pos: adverb
    means: slowly, a little at a time
    examples:
      - The sky gradually grew lighter.
      - With practice, I gradually got faster.
    cloze: The tadpole changed so gradually that we saw no difference from day to day.
    avoid: [cautiously]
  - word: trek
    pos: noun
    means: a long, hard trip on foot
    examples:
      - The trek over the mountains took nine days.
      - We were sore after our trek through the desert.
    cloze: Our feet were covered in blisters after the hundred-mile trek.
    avoid: [expedition]
additional:
  - word: canal
    pos: noun
    means: a waterway dug by people
    examples:
      - Boats use the canal as a shortcut.
      - Workers dug a canal between the two lakes.
  - word: fertile
    pos: adjective
    means: good for growing plants
    examples:
      - Corn grows tall in fertile soil.
      - Farms fill the fertile valley.
