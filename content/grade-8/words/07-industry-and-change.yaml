name: "Industry and Change"
order: 7
words:
  - word: entrepreneur
    pos: noun
    means: a person who starts a business
    examples:
      - The entrepreneur opened a bakery.
      - Every entrepreneur takes risks.
    cloze: The young entrepreneur had founded three companies by the age of thirty.
  - word: monopoly
    pos: noun
    means: complete control of a market by one seller
    examples:
      - The railroad had a monopoly on shipping.
      - A monopoly can raise prices freely.
    cloze: By buying every rival, the company gained a monopoly on oil.
  - word: tenement
    pos: noun
    means: a crowded, run-down apartment building
    examples:
      - They rented one room in a tenement.
      - The tenement had no running water.
    cloze: Twenty poor families shared the dark stairs of the five-story tenement.
  - word: surplus
    pos: noun
    means: an amount beyond what is needed
    examples:
      - The budget shows a surplus.
      - We gave away our surplus of plums.
    cloze: Farmers grew more than the town could eat and stored the surplus.
  - word: revenue
    pos: noun
    means: money that a business or government takes in
    examples:
      - Taxes provide revenue.
      - The shop’s revenue doubled.
    cloze: Ticket sales brought in two million dollars of revenue before costs were subtracted.
    avoid: [surplus]
  - word: commodity
    pos: noun
    means: a basic good that is bought and sold
    examples:
      - Coffee is a valuable commodity.
      - Salt was once a rare commodity.
    cloze: Like copper and cotton, wheat is a raw commodity traded around the world.
  - word: labor
    pos: noun
    means: hard work
    examples:
      - The canal took years of labor.
      - The bill covers parts and labor.
    cloze: Digging ditches by hand is exhausting physical labor.
  - word: exploit
    pos: verb
    means: to use unfairly for your own gain
    examples:
      - Some mills would exploit children.
      - Cheats exploit people’s trust.
    cloze: Dishonest bosses exploit desperate workers, profiting by paying them almost nothing.
    avoid: [persecute]
    sounds: ih k s p l oy t
  - word: revolutionize
    pos: verb
    means: to change completely
    examples:
      - Railroads would revolutionize travel.
      - Her idea may revolutionize farming.
    cloze: Antibiotics would revolutionize medicine, transforming it forever.
  - word: expend
    pos: verb
    means: to use up
    examples:
      - Do not expend all your strength early.
      - Cities expend huge sums on roads.
    cloze: Hummingbirds expend so much energy that they must eat all day.
  - word: dwindle
    pos: verb
    means: to become gradually fewer or smaller
    examples:
      - Our supplies began to dwindle.
      - Crowds dwindle after dark.
    cloze: We watched our savings dwindle from a thousand dollars to ten.
    avoid: [recede, deteriorate]
  - word: prosper
    pos: verb
    means: to do well, especially with money
    examples:
      - Port cities prosper through trade.
      - May your family prosper.
    cloze: With new customers every day, the shop began to prosper and its owners grew rich.
  - word: displace
    pos: verb
    means: to force out of the usual place
    examples:
      - Machines may displace workers.
      - Wars displace millions.
    cloze: The new reservoir will displace six hundred people, who must find homes elsewhere.
  - word: implement
    pos: verb
    means: to put a plan into action
    examples:
      - We will implement the changes in May.
      - The idea was hard to implement.
    cloze: The recycling plan is written and approved, so now the staff must implement it.
  - word: lucrative
    pos: adjective
    means: bringing in a lot of money
    examples:
      - She signed a lucrative contract.
      - The spice trade was lucrative.
    cloze: The deal proved so lucrative that it earned a million dollars in a month.
  - word: tedious
    pos: adjective
    means: long and boring
    examples:
      - Sorting screws is tedious.
      - We sat through a tedious speech.
    cloze: Copying numbers for eight hours was so tedious that I kept yawning.
  - word: affluent
    pos: adjective
    means: having plenty of money
    examples:
      - Affluent travelers rode first class.
      - They live in an affluent suburb.
    cloze: Only the most affluent families could afford mansions and servants.
  - word: squalid
    pos: adjective
    means: filthy from poverty or neglect
    examples:
      - The prisoners lived in squalid cells.
      - Reporters exposed the squalid camp.
    cloze: Rats ran through the garbage in the squalid rooms.
  - word: industrious
    pos: adjective
    means: always working hard
    examples:
      - Ants are industrious.
      - The industrious crew finished early.
    cloze: Never idle, the industrious farmer plowed, built and mended from dawn to dark.
  - word: drastically
    pos: adverb
    means: in an extreme and sudden way
    examples:
      - Prices fell drastically.
      - The plan changed drastically.
    cloze: The railroad drastically shortened the trip, from six months to one week.
additional:
  - word: poverty
    pos: noun
    means: the state of being very poor
    examples:
      - The drought pushed farmers into poverty.
      - She grew up in poverty.
  - word: competitive
    pos: adjective
    means: eager to win, or involving rivals
    examples:
      - My brother is very competitive.
      - Shops struggle in a competitive market.
