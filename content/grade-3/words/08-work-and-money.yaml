name: Work and Money
order: 8
words:
- word: product
  pos: noun
  means: something that is made to be sold
  examples: [The factory’s newest product is a folding bike., This cleaning product smells like lemons.]
  cloze: Cheese is a dairy product that is made from milk.
  avoid: [goods]
- word: wage
  pos: noun
  means: the money paid for work
  examples: [The cook earns a good wage., The workers asked for a higher wage.]
  cloze: My sister’s job pays her a fair wage of eighteen dollars an hour.
- word: bargain
  pos: noun
  means: something bought for less than its usual price
  examples: [These half-price boots were a bargain., Mom found a bargain at the yard sale.]
  cloze: At only five dollars, that new bike is a real bargain.
- word: goods
  pos: noun
  means: things that are bought and sold
  examples: [Trucks carry goods to stores., The shop sells leather goods.]
  cloze: The bakery sells bread, muffins and other baked goods.
- word: coupon
  pos: noun
  means: a ticket that lets you pay less
  examples: [This coupon is good for a free taco., We saved two dollars with a coupon.]
  cloze: Cut out the coupon and give it to the cashier to get a dollar off.
- word: owner
  pos: noun
  means: the person that something belongs to
  examples: [The owner of the shop unlocked the door., Who is the owner of this hat?]
  cloze: We read the lost dog’s tag and returned him to his owner.
- word: debt
  pos: noun
  means: money that must be paid back
  examples: [He worked all summer to pay his debt., She has a debt of ten dollars.]
  cloze: If you keep borrowing money, you will be deep in debt.
- word: trade
  pos: verb
  means: to give one thing and get another
  examples: [We trade cards at recess., The farmers trade eggs for honey.]
  cloze: I will trade you my apple for your orange.
- word: purchase
  pos: verb
  means: to buy
  examples: [You can purchase tickets at the door., We saved up to purchase a tent.]
  cloze: Take the book to the cash register to purchase it.
  avoid: [afford]
- word: afford
  pos: verb
  means: to have enough money for
  examples: [Now I can afford new skates., We cannot afford a bigger car.]
  cloze: The kite costs ten dollars and I have just six, so I cannot afford it.
- word: hire
  pos: verb
  means: to give someone a job
  examples: [The farm will hire ten pickers., We had to hire a plumber.]
  cloze: The busy diner needs to hire another cook and pay her well.
- word: waste
  pos: verb
  means: to use up in a careless way
  examples: [Do not waste your money on junk., We waste paper when we use just one side.]
  cloze: Turn off the faucet so that you do not waste water.
- word: owe
  pos: verb
  means: to need to pay someone back
  examples: [I owe the library fifty cents., How much do we owe for the pizza?]
  cloze: I borrowed five dollars and paid back three, so I still owe two.
- word: expensive
  pos: adjective
  means: costing a lot of money
  examples: [Plane tickets can be expensive., The expensive coat cost five hundred dollars.]
  cloze: Those shoes are too expensive, so let’s find a cheaper pair.
  avoid: [valuable]
- word: valuable
  pos: adjective
  means: worth a lot
  examples: [Gold is a valuable metal., The museum locks up its valuable paintings.]
  cloze: The old coin that I found is so valuable that it is worth more than a car.
  avoid: [useful]
- word: wealthy
  pos: adjective
  means: having a lot of money
  examples: [The wealthy queen had three castles., His invention made him wealthy.]
  cloze: The wealthy man had millions of dollars in the bank.
- word: useful
  pos: adjective
  means: helpful for getting something done
  examples: [A map is useful on a hike., She gave me some useful tips.]
  cloze: A rope is a very useful thing to pack, since it helps with so many jobs.
- word: spare
  pos: adjective
  means: extra and kept in case it is needed
  examples: [We keep a spare key next door., Bring spare socks in case yours get wet.]
  cloze: When we got a flat, Mom took the spare tire out of the trunk.
- word: plentiful
  pos: adjective
  means: found in large amounts
  examples: [Fish are plentiful in this lake., Rain was plentiful this spring.]
  cloze: Apples were so plentiful this fall that we ran out of baskets.
- word: rarely
  pos: adverb
  means: not often
  examples: [We rarely eat out., My healthy brother is rarely sick.]
  cloze: It rarely snows here, maybe once in ten years.
  avoid: [barely]
additional:
- word: receipt
  pos: noun
  means: a paper that shows what you paid
  examples: [The clerk put the receipt in the bag., Keep the receipt in case you return the shirt.]
  picture: <receipt>
- word: select
  pos: verb
  means: to pick out
  examples: [Select one book from the shelf., The coach will select five players.]
