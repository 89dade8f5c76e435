id: g3-compare-articles
name: Compare two articles on one topic
strand: reading
chapter: Read Side by Side
order: 30
standards: [ RI.3.9 ]
demo:
  - tell: Two texts on one topic can teach different things. Find each one’s most important point.
    show: |
      **Text 1:** Owls hunt at night. Their big eyes see well in dim light.
      **Text 2:** Owls help farmers. They hunt at night for mice that eat grain.
    reveal:
      What is each point?: Text 1 tells how owls see. Text 2 tells how they help.
  - tell: Next, look for a detail that is in both.
    show: Owls **hunt at night**.
  - tell: Last, put the texts together to learn something more.
    reveal:
      How do an owl’s eyes help a farmer?: They let it spot the mice that eat the grain.
assisted:
  - id: a1
    type: selection
    passage: [ g3-sea-otters-stay-warm, g3-otters-guard-the-forest ]
    ask: Besides sea urchins, which food is named in both articles?
    right: crabs
    wrong:
      clams: Only one article names clams.
      snails: Neither article names snails.
    hints:
      - Find the foods in one article.
      - Look for each one in the other article.
    why: Both articles name crabs as a food for otters.
  - id: a2
    type: selection
    passage: [ g3-the-pony-express, g3-a-riders-day ]
    ask: Which danger do both articles tell about?
    right: getting lost
    wrong:
      deep rivers: Neither article tells about rivers.
      robbers: Neither article tells about robbers.
    hints:
      - Find a danger in one article.
      - Look for it in the other article.
    why: One says riders “risked getting lost,” and the other says they could “lose their way.”
exercises:
  - id: e1
    type: selection
    text: |
      **Text 1:** The moon has no light of its own. It reflects the sun.

      **Text 2:** The moon is covered in craters. Space rocks made them.
    ask: What is the topic of both texts?
    right: the moon
    wrong:
      the sun: Just Text 1 names it.
      space rocks: Just Text 2 names them.
    hint: Find what is named in each text.
    why: Both texts give facts about the moon.
  - id: e2
    type: selection
    passage: [ g3-sea-otters-stay-warm, g3-otters-guard-the-forest ]
    ask: Which fact is in both articles?
    right: Otters have webbed feet.
    wrong:
      Otters use rocks as tools.: Only one article tells about a rock.
      Otters rest in groups.: Neither article tells about groups.
    hint: Look for each fact in both articles.
    why: Both articles say that otters swim with webbed feet.
  - id: e3
    type: text_drag_and_sort
    passage: [ g3-the-pony-express, g3-a-riders-day ]
    ask: Where is each fact found?
    groups:
      Mail in Ten Days: [ The service began in 1860., People used thin paper. ]
      A Rider’s Hard Job: [ Most riders were small., Keepers lived in huts. ]
    hint: One article is about the business. One is about its workers.
    why: The date and the paper are in the history. Riders and keepers are in the article about the job.
  - id: e4
    type: selection
    passage: [ g3-how-bicycles-changed, g3-let-us-ride ]
    ask: What do both texts say about riding a bike?
    right: It is good exercise.
    wrong:
      It can save money.: Neither text talks about money.
      It can be done with friends.: Only Priya tells about riding in a group.
    hint: The idea must be in both texts.
    why: One says riding made bodies strong, and Priya says it works her muscles.
  - id: e5
    type: selection
    passage: [ g3-the-pony-express, g3-a-riders-day ]
    ask: Which question does “Mail in Ten Days” answer that the other article does not?
    right: How much were riders paid?
    wrong:
      How many horses were bought?: Neither article counts the horses.
      How fast was the fastest trip?: The article gives the usual time, not the fastest.
    hint: Try to answer each question from the article.
    why: Only this article says that riders earned about fifty dollars a month.
  - id: e6
    type: table_with_dropdown
    passage: [ g3-sea-otters-stay-warm, g3-otters-guard-the-forest ]
    ask: Which article gives each fact?
    columns: [ Fact, Article ]
    choices: [ Stay Warm, Kelp Forest, both ]
    rows:
      Otters live in the Pacific.: both
      A newborn pup cannot dive.: Stay Warm
      Otters were hunted.: Kelp Forest
    hint: Remember to check the sidebars.
    why: Both name the Pacific. The pup is in “Stay Warm,” and hunting is in “Kelp Forest.”
  - id: e7
    type: selection
    passage: [ g3-how-bicycles-changed, g3-let-us-ride ]
    ask: How are the two texts different?
    right: One gives history, and one asks for a change.
    wrong:
      One gives history, and one tells about a trip.: Priya does not tell the story of a trip.
      One gives directions, and one asks for a change.: Neither text teaches how to do something.
    hint: Ask why each author wrote.
    why: The article tells of the past, and the letter asks for a bike bus.
  - id: e8
    type: selection
    text: |
      **Text 1:** Wildfires can race through a forest. They destroy homes and drive animals away.

      **Text 2:** Some pine cones open after a fire. Their seeds sprout well in the ashes.
    ask: How do the main points differ?
    right: Text 1 shows harm, and Text 2 shows good.
    wrong:
      Text 1 shows how fires start, and Text 2 how they end.: Neither tells how a fire starts.
      Text 1 shows good, and Text 2 shows harm.: Check which text has things being destroyed.
    hint: What does fire lead to in each text?
    why: Text 1 tells what fire destroys. Text 2 tells how it helps pines grow.
  - id: e9
    type: fill_in_the_blank
    passage: [ g3-sea-otters-stay-warm, g3-otters-guard-the-forest ]
    ask: Choose the words that compare the main ideas.
    fill: “How Sea Otters Stay Warm” is mostly about how an otter {*survives|raises its pups|hides}. The other is mostly about how otters {*help their habitat|sleep|escape hunters}.
    wrong:
      raises its pups: Pups are just in the sidebar.
      hides: That article tells of no hiding.
      sleep: That article does not tell about sleep.
      escape hunters: The otters did not escape. People stopped hunting.
    hint: Think about each whole article, not its sidebar.
    why: One explains surviving the cold. The other explains how otters protect kelp forests.
  - id: e10
    type: multi_selection
    passage: [ g3-the-pony-express, g3-a-riders-day ]
    ask: Choose the three facts that are in both articles.
    right: [ The mail went to California., There were stations on the way., Riders got fresh horses. ]
    wrong:
      The mail pockets were kept locked.: Just “A Rider’s Hard Job” tells this.
      Three men started the business.: Just “Mail in Ten Days” tells this.
    hint: You must be able to point to each fact twice.
    why: Both articles mention California, stations and fresh horses.
  - id: e11
    type: selection
    passage: [ g3-how-bicycles-changed, g3-let-us-ride ]
    ask: Both texts tell about a danger of riding. How are they different?
    right: One tells of falling, and one tells of traffic.
    wrong:
      One tells of bad brakes, and one tells of traffic.: Neither text mentions brakes.
      One tells of falling, and one tells of getting lost.: Nobody worries about getting lost.
    hint: Read “Up High,” and then read Priya’s answer to the parents.
    why: A stone could toss a rider off a high-wheeler. Priya writes about being seen by drivers.
  - id: e12
    type: selection
    passage: [ g3-the-pony-express, g3-a-riders-day ]
    ask: What does the author of “A Rider’s Hard Job” do that the other author does not?
    right: begins with a sound word
    wrong:
      asks the reader a question: This author asks no questions.
      tells the reader to picture something: This author never tells you to picture anything.
    hint: Read each article, and test each choice.
    why: Only this article begins with a sound, “Whoosh!”
  - id: e13
    type: selection
    passage: [ g3-how-bicycles-changed, g3-let-us-ride ]
    ask: Which idea do both texts support?
    right: Bikes help children do things on their own.
    wrong:
      Riding is more fun with other people.: Only the letter tells about riding together.
      Good roads make riding better.: Neither text says that roads should be better.
    hint: Read the end of each text.
    why: Children rode to school “on their own,” and Priya wants to go “under our own power.”
  - id: e14
    type: selection
    passage: [ g3-sea-otters-stay-warm, g3-otters-guard-the-forest ]
    ask: What can you learn by putting both articles together?
    right: Otters help kelp by eating to stay warm.
    wrong:
      Kelp helps otters by keeping them warm.: Kelp keeps otters safe from waves, not from getting cold.
      Otters go hungry when the kelp is gone.: Neither article says this.
    hint: One article tells why otters eat so much. The other tells what that does.
    why: Otters eat a lot to make heat, and eating urchins protects the kelp.
