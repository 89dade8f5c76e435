name: Trade and Industry
order: 8
words:
  - word: merchant
    pos: noun
    means: a person who buys and sells goods
    examples:
      - The merchant sold silk and tea.
      - A merchant set up her stall at dawn.
    cloze: The spice merchant bought pepper in India and sold it in Venice.
  - word: profit
    pos: noun
    means: the money left after costs are paid
    examples:
      - Our bake sale made a profit.
      - The shop closed because it earned no profit.
    cloze: I bought it for six dollars and sold it for ten, so my profit was four.
  - word: budget
    pos: noun
    means: a plan for spending money
    examples:
      - A new bike is not in our budget.
      - The city budget includes money for parks.
    cloze: Our monthly budget lists how much we may spend on food and rent.
  - word: industry
    pos: noun
    means: all the businesses that make one kind of thing
    examples:
      - The fishing industry gives many people jobs.
      - She works in the movie industry.
    cloze: Thousands of companies and factories make up the automobile industry.
  - word: cargo
    pos: noun
    means: goods carried by a ship, plane or truck
    examples:
      - Cranes lifted the cargo onto the dock.
      - The plane carried a cargo of mail.
    cloze: The ship’s hold was loaded with its cargo of bananas.
  - word: apprentice
    pos: noun
    means: a person learning a trade from an expert
    examples:
      - The apprentice swept the shop and watched.
      - She began as a plumber’s apprentice.
    cloze: The blacksmith taught the trade to his young apprentice.
  - word: currency
    pos: noun
    means: the money used in a country
    examples:
      - The peso is the currency of Mexico.
      - We traded our dollars for local currency.
    cloze: The yen is Japan’s currency, just as the dollar is ours.
    picture: <dollar-banknote>
  - word: import
    pos: verb
    means: to bring in goods from another country
    examples:
      - Stores import cheese from France.
      - Cold countries import most of their fruit.
    cloze: We cannot grow cocoa here, so we import it from Ghana.
    sounds: ih m p ao r t
  - word: manufacture
    pos: verb
    means: to make in a factory
    examples:
      - They manufacture tires here.
      - Robots help manufacture cars.
    cloze: The factory’s machines manufacture a million pencils a week out of wood.
  - word: invest
    pos: verb
    means: to put money into something in hope of earning more
    examples:
      - She will invest in her friend’s bakery.
      - People invest to make their savings grow.
    cloze: If you invest your savings in a growing company, you may get more back.
  - word: advertise
    pos: verb
    means: to tell people about something in order to sell it
    examples:
      - We made posters to advertise the car wash.
      - Stores advertise their sales.
    cloze: Companies advertise their toys in television commercials.
    avoid: [proclaim]
  - word: distribute
    pos: verb
    means: to hand out to many
    examples:
      - Volunteers distribute blankets.
      - Trucks distribute milk to stores.
    cloze: Please distribute the worksheets so that each student gets one.
    avoid: [radiate]
  - word: employ
    pos: verb
    means: to pay someone to work
    examples:
      - The farms employ extra pickers in fall.
      - The mill used to employ half the town.
    cloze: The hospital will employ ten more nurses and pay them well.
  - word: thrifty
    pos: adjective
    means: careful not to waste money
    examples:
      - Thrifty shoppers wait for sales.
      - My thrifty aunt mends her socks.
    cloze: The thrifty boy clipped coupons and saved every penny.
    avoid: [efficient]
  - word: prosperous
    pos: adjective
    means: successful and having plenty of money
    examples:
      - Trade made the port prosperous.
      - The prosperous farmer bought more land.
    cloze: Business boomed, and the once poor town grew prosperous.
    avoid: [luxurious]
  - word: efficient
    pos: adjective
    means: working well without wasting time or energy
    examples:
      - An efficient worker plans ahead.
      - This efficient car uses little gas.
    cloze: The new bulb is more efficient, giving the same light with half the power.
    avoid: [effective, thrifty, reliable]
  - word: luxurious
    pos: adjective
    means: very comfortable and expensive
    examples:
      - The luxurious train had velvet seats.
      - She sank into a luxurious bath.
    cloze: Our luxurious hotel room had silk sheets and gold faucets.
    avoid: [prosperous, majestic]
  - word: annual
    pos: adjective
    means: happening once a year
    examples:
      - It is time for my annual checkup.
      - The annual fair comes each August.
    cloze: Our annual picnic takes place once every year.
  - word: temporary
    pos: adjective
    means: lasting only a short time
    examples:
      - The tent was our temporary home.
      - She took a temporary summer job.
    cloze: This bridge is only temporary and will come down when the real one is built.
  - word: frequently
    pos: adverb
    means: often
    examples:
      - It rains frequently in spring.
      - We frequently visit the library.
    cloze: Buses come so frequently that you never wait more than three minutes.
    avoid: [typically, steadily]
additional:
  - word: income
    pos: noun
    means: the money a person earns
    examples:
      - Her income comes from teaching.
      - He saves part of his income.
  - word: exchange
    pos: verb
    means: to give one thing and get another
    examples:
      - We exchange gifts in winter.
      - Can I exchange this shirt for a larger one?
