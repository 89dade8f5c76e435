name: Making Things
order: 9
words:
- word: pattern
  pos: noun
  means: shapes or colors that repeat in order
  examples: [My shirt has a zigzag pattern., The tiles make a pattern of stars.]
  cloze: The beads follow a repeating pattern of red, blue, red, blue.
  avoid: [design]
- word: model
  pos: noun
  means: a small copy of something
  examples: [We made a model of a volcano., His model of a ship fits in a bottle.]
  cloze: I glued together a tiny model of a real jet.
  avoid: [design]
- word: design
  pos: noun
  means: a plan or drawing that shows how to make something
  examples: [Her design for the bridge won a prize., We changed the design to make the kite lighter.]
  cloze: Before building the tree house, we drew our design for it on paper.
- word: machine
  pos: noun
  means: a thing with moving parts that does work
  examples: [This machine sorts the mail., Grandma’s sewing machine hums.]
  cloze: Put the dirty clothes in the washing machine.
- word: fabric
  pos: noun
  means: cloth
  examples: [Silk is a smooth fabric., The tent is made of tough fabric.]
  cloze: She bought two yards of soft cotton fabric to sew a dress.
- word: frame
  pos: noun
  means: a border that holds something, such as a picture
  examples: [The mirror has a gold frame., We painted the window frame.]
  cloze: I put the photo in a wooden frame and hung it on the wall.
- word: handle
  pos: noun
  means: the part of a thing that you hold
  examples: [The handle of the pan is hot., Pull the wagon by its handle.]
  cloze: Pick up the mug by its handle so that you do not burn your fingers.
- word: invent
  pos: verb
  means: to think up and make something for the first time
  examples: [I want to invent a flying bike., Let’s invent a new game.]
  cloze: The Wright brothers worked for years to invent the airplane.
  avoid: [create]
- word: attach
  pos: verb
  means: to join one thing to another
  examples: [Attach the leash to the collar., We used glue to attach the wings.]
  cloze: Use tape to attach the tag to the gift.
- word: carve
  pos: verb
  means: to shape something by cutting
  examples: [Artists carve statues from stone., He can carve a duck out of wood.]
  cloze: Dad used a sharp knife to carve a face in the pumpkin.
  avoid: [create]
- word: weave
  pos: verb
  means: to make something by passing strips over and under each other
  examples: [They weave baskets from reeds., Some birds weave nests of grass.]
  cloze: Pass the yarn over and under on the loom to weave a rug.
  avoid: [create]
- word: decorate
  pos: verb
  means: to add things to make something pretty
  examples: [We decorate the gym with balloons., I like to decorate my notebook with stickers.]
  cloze: Once the cake is cool, decorate it with frosting roses and sprinkles.
- word: create
  pos: verb
  means: to make something new
  examples: [Writers create characters., We used old boxes to create a castle.]
  cloze: You can create a brand-new color by mixing two paints.
  avoid: [discover]
- word: arrange
  pos: verb
  means: to put things in a neat order
  examples: [Arrange the chairs in a circle., She likes to arrange flowers in a vase.]
  cloze: Please arrange the books on the shelf from tallest to shortest.
- word: sturdy
  pos: adjective
  means: strong and well built
  examples: [Hikers need sturdy boots., The sturdy table did not wobble.]
  cloze: This bench is so sturdy that six adults can stand on it without breaking it.
  avoid: [powerful]
- word: delicate
  pos: adjective
  means: easy to break or harm
  examples: [A butterfly has delicate wings., Wash the delicate lace by hand.]
  cloze: The thin teacup is so delicate that one tap could crack it.
- word: colorful
  pos: adjective
  means: having many bright shades
  examples: [Colorful kites filled the sky., The garden is most colorful in June.]
  cloze: With its red, blue, green and yellow feathers, the parrot is very colorful.
  avoid: [brilliant]
- word: plain
  pos: adjective
  means: simple, with nothing added
  examples: [I like plain noodles with no sauce., The gift came in plain brown paper.]
  cloze: Her shirt is fancy, but mine is plain, with no stripes or pictures.
- word: loose
  pos: adjective
  means: not held firmly in place
  examples: [A loose button fell off my coat., The knot came loose.]
  cloze: My front tooth is so loose that I can wiggle it.
- word: tightly
  pos: adverb
  means: in a firm way that will not slip
  examples: [Tie your laces tightly., She hugged her bear tightly.]
  cloze: The lid was screwed on so tightly that no one could open the jar.
additional:
- word: lumber
  pos: noun
  means: wood cut into boards
  examples: [We bought lumber to build a deck., The mill saws logs into lumber.]
- word: modern
  pos: adjective
  means: of the present time
  examples: [Modern trains are faster than old ones., The modern school has solar panels.]
