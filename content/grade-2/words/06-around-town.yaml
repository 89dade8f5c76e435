name: Around Town
order: 6
words:
  - word: market
    pos: noun
    means: a place to buy and sell things
    examples:
      - We got fish at the market.
      - The market opens early.
    cloze: Farmers sell fruit at stalls in the market.
  - word: traffic
    pos: noun
    means: cars and trucks moving on a road
    examples:
      - The traffic was slow.
      - Watch for traffic when you cross.
    cloze: So many cars were on the road that we got stuck in traffic.
  - word: sidewalk
    pos: noun
    means: a hard path beside a street
    examples:
      - Stay on the sidewalk.
      - Ants crossed the sidewalk.
    cloze: We drew hopscotch with chalk on the sidewalk beside the street.
  - word: museum
    pos: noun
    means: a place that shows art or old things
    examples:
      - The museum has a mummy.
      - We saw paintings at the museum.
    cloze: We looked at dinosaur bones on display in the museum.
  - word: factory
    pos: noun
    means: a building where things are made
    examples:
      - The factory makes shoes.
      - Mom works at a toy factory.
    cloze: Workers and machines build cars in the factory.
    picture: <factory>
  - word: station
    pos: noun
    means: a place where trains or buses stop
    examples:
      - Meet me at the bus station.
      - The train left the station.
    cloze: We bought tickets and waited for our train at the station.
  - word: corner
    pos: noun
    means: the place where two sides or streets meet
    examples:
      - Turn left at the corner.
      - A lamp is in the corner.
    cloze: The shop is on the corner where Oak Street meets Elm Street.
  - word: deliver
    pos: verb
    means: to bring something to where it should go
    examples:
      - Trucks deliver milk to stores.
      - They deliver pizza by bike.
    cloze: Mail carriers deliver letters to every house.
  - word: borrow
    pos: verb
    means: to use something and then give it back
    examples:
      - May I borrow your pen?
      - We borrow books each week.
    cloze: Let me borrow your ruler, and I will give it right back.
  - word: spend
    pos: verb
    means: to pay out money
    examples:
      - I will spend a dime on gum.
      - Do not spend all your coins.
    cloze: Will you save your dollar or spend it on candy?
  - word: repair
    pos: verb
    means: to fix
    examples:
      - We can repair the fence.
      - They repair old clocks.
    cloze: My bike is broken, but Dad can repair it.
  - word: earn
    pos: verb
    means: to get by working
    examples:
      - I earn a dollar for raking.
      - Teams earn points with goals.
    cloze: I walk dogs to earn money.
    avoid:
      - collect
      - gather
  - word: arrive
    pos: verb
    means: to get to a place
    examples:
      - We arrive at school by eight.
      - The guests will arrive soon.
    cloze: The plane leaves Ohio at one and will arrive in Texas at four.
    avoid:
      - return
  - word: crowded
    pos: adjective
    means: too full of people
    examples:
      - The pool was crowded.
      - We squeezed into the crowded room.
    cloze: The bus was so crowded that there was no room to stand.
  - word: noisy
    pos: adjective
    means: making a lot of sound
    examples:
      - The noisy truck woke me.
      - Geese are noisy birds.
    cloze: The drums were so noisy that I covered my ears.
  - word: cheap
    pos: adjective
    means: costing little money
    examples:
      - Used books are cheap.
      - We got cheap seats.
    cloze: The toy was cheap; it cost just ten cents.
  - word: famous
    pos: adjective
    means: known by many people
    examples:
      - We met a famous singer.
      - That painting is famous.
    cloze: The actor is so famous that everyone knows her name.
  - word: local
    pos: adjective
    means: from the place near where you live
    examples:
      - We read the local news.
      - I play on a local team.
    cloze: These local apples were grown right here in town.
  - word: wide
    pos: adjective
    means: far from side to side
    examples:
      - The river is wide here.
      - He has a wide smile.
    cloze: The road is so wide that six cars fit side by side.
    avoid:
      - enormous
      - thick
  - word: often
    pos: adverb
    means: many times
    examples:
      - We often walk to school.
      - It rains often in April.
    cloze: I see Gran very often, five or six times a week.
additional:
  - word: mayor
    pos: noun
    means: the leader of a town
    examples:
      - The mayor opened a new park.
      - People vote for the mayor.
  - word: cross
    pos: verb
    means: to go from one side to the other
    examples:
      - Look before you cross the street.
      - We cross the river on a bridge.
