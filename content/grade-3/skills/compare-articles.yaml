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
    right: snails
    wrong:
      clams: Only “How Sea Otters Stay Warm” names clams.
      crabs: Only “Guards of the Kelp Forest” names crabs.
    hints:
      - Find the foods in one article.
      - Look for each one in the other article.
    why: One article says an otter dives for a snail, and the other says it hunts snails.
  - id: a2
    type: selection
    passage: [ g3-the-pony-express, g3-a-riders-day ]
    ask: Which danger do both articles tell about?
    right: deep water
    wrong:
      getting lost: Only “A Rider’s Hard Job” says that riders could lose their way.
      bad weather: Only “A Rider’s Hard Job” tells about snow and burning sun.
    hints:
      - Find a danger in one article.
      - Look for it in the other article.
    why: One says riders could be “swept away by rivers,” and the other tells of “flooded streams.”
exercises:
  - id: e1
    type: selection
    text: |
      **Text 1:** The moon has no light of its own. It reflects the sun.

      **Text 2:** The moon is covered in craters. Space rocks made them.
    ask: What is the topic of both texts?
    right: the moon
    wrong:
      the sun: Only Text 1 names the sun, and a shared topic must be in both.
      space rocks: Only Text 2 names space rocks, and a shared topic must be in both.
    hint: Find what is named in each text.
    why: The moon is the topic, because both texts give facts about it.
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
    right: It can save money.
    wrong:
      It is good exercise.: Only Priya says that riding works her muscles.
      It keeps the air clean.: Only Priya tells about fumes.
    hint: The idea must be in both texts.
    why: One says a bike was cheaper than a horse, and Priya says families would spend less on gas.
  - id: e5
    type: selection
    passage: [ g3-the-pony-express, g3-a-riders-day ]
    ask: Which question does “Mail in Ten Days” answer that the other article does not?
    right: How much were riders paid?
    wrong:
      How many horses were bought?: Neither article counts the horses.
      How fast was the fastest trip?: The article gives the usual time, not the fastest.
    hint: Try to answer each question from the article.
    why: Only this article says that riders earned fifty dollars a month or more.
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
      One explains how to ride, and one asks for a change.: Neither text teaches you how to ride a bike.
      One explains how to ride, and one tells about a trip.: Neither text is a lesson in riding or the story of a trip.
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
      Text 1 shows good, and Text 2 shows harm.: Text 1 tells of homes being destroyed, and that is not something good.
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
      The mail rode in a saddle cover.: Just “A Rider’s Hard Job” tells this.
      Three men started the business.: Just “Mail in Ten Days” tells this.
    hint: You must be able to point to each fact twice.
    why: Both articles mention California, stations and fresh horses.
  - id: e11
    type: selection
    passage: [ g3-how-bicycles-changed, g3-let-us-ride ]
    ask: Each text tells of something that makes riding safer. What do they name?
    right: One names low wheels, and one names helmets.
    wrong:
      One names low wheels, and one names bike lanes.: Neither text tells about lanes for bikes.
      One names good brakes, and one names bike lanes.: Neither brakes nor lanes are in these texts.
    hint: Read “Safe at Last,” and then read Priya’s answer to the parents.
    why: The safety bicycle had two low wheels. Priya says that everyone would wear helmets.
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
    right: Bikes can bring people together.
    wrong:
      Bikes help children do things on their own.: Only Priya’s letter tells about children.
      Bikes keep getting better over time.: Only the article tells how bikes have changed.
    hint: Read the end of the article and the start of the letter.
    why: Riders long ago joined clubs, and Priya wants children to ride to school as a group.
  - id: e14
    type: selection
    passage: [ g3-sea-otters-stay-warm, g3-otters-guard-the-forest ]
    ask: What can you work out by putting both articles together?
    right: why otters took a long time to return
    wrong:
      why otters were easy for hunters to find: One article tells why hunters wanted otters. Neither tells how they found them.
      why otters stay close to the coast: One article names the coast, but neither gives a reason for staying there.
    hint: Look for a fact in one article that explains an event in the other. Check the sidebars, too.
    why: One article says that very few otters were left and that they came back slowly. The other gives a reason. A mother has only about one pup a year.
