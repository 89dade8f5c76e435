name: At Home
order: 4
words:
- word: house
  pos: noun
  means: a building where a family lives
  examples: [Our house has a red door., Come play at my house.]
  cloze: We moved to our new house, which has five rooms and a yard.
  picture: <house>
  avoid: [roof, door]
- word: bed
  pos: noun
  means: a soft thing you lie on to sleep
  examples: [I put a blanket on my bed., Dad tucks me into bed.]
  cloze: At night, I lie on my bed with my pillow.
  picture: <bed>
- word: door
  pos: noun
  means: the thing you open to go into a room
  examples: [Please shut the door., Someone is knocking on the door.]
  cloze: Turn the knob and open the door.
  picture: <door>
- word: chair
  pos: noun
  means: a seat with a back, for one person
  examples: [I sit on a chair., This chair has four legs.]
  cloze: Pull your chair up to the table and sit on it.
  picture: <chair>
- word: key
  pos: noun
  means: a small metal thing that opens a lock
  examples: [Mom keeps her key on a ring., This key opens the shed.]
  cloze: Turn the key to open the lock.
  picture: <key>
- word: clock
  pos: noun
  means: a thing that shows the time
  examples: [The clock says it is noon., My clock rings to wake me.]
  cloze: The ticking clock tells us what time it is.
  picture: <alarm-clock:clock>
  avoid: [bell]
- word: spoon
  pos: noun
  means: a tool for scooping up food
  examples: [I stir with a spoon., The baby eats from a little spoon.]
  cloze: I use my spoon to scoop up soup.
  picture: <spoon>
- word: lamp
  pos: noun
  means: a light that stands on a table or the floor
  examples: [I read by the lamp., The lamp needs a new bulb.]
  cloze: Plug in the lamp to light up the room.
- word: soap
  pos: noun
  means: something that makes bubbles and gets you clean
  examples: [The wet soap is slippery., I use soap in the bath.]
  cloze: Wash your hands with soap and water.
  picture: <soap>
- word: sock
  pos: noun
  means: a soft thing you wear inside a shoe
  examples: [My sock keeps my foot warm., My toe pokes out of my sock.]
  cloze: I pull my soft sock on my foot before my shoe goes on.
  picture: <socks:sock>
- word: hat
  pos: noun
  means: something you wear on your head
  examples: [My hat keeps the sun off my face., The wind blew my hat off.]
  cloze: The cowboy wears his hat on his head.
  picture: <womans-hat:hat>
- word: shoe
  pos: noun
  means: a strong thing you wear on your foot to walk outside
  examples: [There is a pebble in my shoe., I put on one shoe and then the other.]
  cloze: I can tie the laces on my shoe.
  picture: <running-shoe:shoe>
  avoid: [sock]
- word: dress
  pos: noun
  means: a top and a skirt all in one piece
  examples: [Ana wore a dress to the party., My dress has two pockets.]
  cloze: The skirt of her long dress twirls when she spins.
  picture: <dress>
- word: broom
  pos: noun
  means: a brush on a long stick for sweeping
  examples: [Get the broom for these crumbs., The broom has a long handle.]
  cloze: I sweep the floor with the broom.
  picture: <broom>
- word: roof
  pos: noun
  means: the top that covers a building
  examples: [Rain taps on the roof., The roof keeps our home dry.]
  cloze: The chimney sticks up from the roof on top of our home.
- word: wash
  pos: verb
  means: to clean with soap and water
  examples: [I wash my face., We wash the muddy car.]
  cloze: Use soap to wash the dirty dishes.
- word: sit
  pos: verb
  means: to rest on your bottom
  examples: [We sit on the rug., I sit on Grandpa’s lap.]
  cloze: Do not stand. Take a seat and sit down.
- word: clean
  pos: adjective
  means: not dirty
  examples: [I put on a clean shirt., We scrub the pot until it is clean.]
  cloze: I washed off all the dirt and dried my hands, so now they are clean.
- word: empty
  pos: adjective
  means: with nothing inside
  examples: [The birds left an empty nest., I ate it all and my bowl is empty.]
  cloze: The jar was full, but now it is empty.
  avoid: [clean]
- word: between
  pos: preposition
  means: in the middle of two things
  examples: [I sit between Mom and Dad., The jam goes between two slices of bread.]
  cloze: When we count, two comes between one and three.
additional:
- word: floor
  pos: noun
  means: the part of a room that you walk on
  examples: [My spoon fell on the floor., We mop the kitchen floor.]
- word: open
  pos: verb
  means: to move something so it is not shut
  examples: [I open the window for air., Please open the jar.]
- word: soft
  pos: adjective
  means: not hard when you touch it
  examples: [My pillow is soft., The kitten has soft fur.]
