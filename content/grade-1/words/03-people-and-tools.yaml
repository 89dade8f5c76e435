name: People and Tools
order: 3
words:
  - word: wrench
    pos: noun
    means: a tool for turning nuts and bolts
    examples:
      - Mom fixed my bike with a wrench.
      - The plumber put a wrench on the pipe.
    cloze: Grip the bolt with this wrench and turn it tight.
    picture: <wrench>
  - word: farmer
    pos: noun
    means: a person who grows food or raises animals
    examples:
      - The farmer planted rows of corn.
      - A farmer gets up early to feed the pigs.
    cloze: Each morning, the farmer milks her cows and works in her fields.
    picture: <farmer>
  - word: doctor
    pos: noun
    means: a person who helps sick people get well
    examples:
      - The doctor listened to my heart.
      - A doctor put a cast on my arm.
    cloze: When I was sick, the doctor checked my throat and gave me medicine.
    picture: <health-worker>
  - word: teacher
    pos: noun
    means: a person who helps you learn at school
    examples:
      - Our teacher reads to us after lunch.
      - I raise my hand to ask the teacher.
    cloze: At school, my teacher showed our class how to add.
    picture: <teacher>
  - word: pilot
    pos: noun
    means: a person who flies a plane
    examples:
      - The pilot told us to buckle up.
      - A pilot sits at the front of the jet.
    cloze: The woman who flies our plane is the pilot.
    picture: <pilot>
  - word: artist
    pos: noun
    means: a person who draws or paints
    examples:
      - The artist drew my face.
      - An artist painted birds on the wall.
    cloze: The artist dipped his brush and painted a beautiful picture.
    picture: <artist>
    avoid: [teacher]
  - word: hammer
    pos: noun
    means: a tool for hitting nails
    examples:
      - I tapped the peg with a hammer.
      - Bang, bang went the hammer.
    cloze: Pound the nail into the wood with your hammer.
    picture: <hammer>
    avoid: [rock]
  - word: ladder
    pos: noun
    means: a set of steps that you can move and climb
    examples:
      - Dad climbed a ladder to pick apples.
      - The ladder leans on the wall.
    cloze: The firefighter climbed up the ladder to reach the roof.
    picture: <ladder>
  - word: ruler
    pos: noun
    means: a flat stick that shows how long things are
    examples:
      - I drew a straight line with my ruler.
      - The ruler shows that my leaf is three inches long.
    cloze: Use your ruler to measure how many inches long it is.
    picture: <straight-ruler>
  - word: scissors
    pos: noun
    means: a tool with two blades for cutting
    examples:
      - I cut out a heart with scissors.
      - The barber trims hair with scissors.
    cloze: Snip the paper in half with your scissors.
    picture: <scissors>
  - word: pencil
    pos: noun
    means: a thin wooden tool for writing
    examples:
      - I write my name with a pencil.
      - My pencil has a pink eraser.
    cloze: I need to sharpen my pencil before I can write.
    picture: <pencil>
  - word: magnet
    pos: noun
    means: a thing that pulls iron to it
    examples:
      - The magnet picked up the nails.
      - A magnet holds my drawing on the fridge.
    cloze: The paper clips jumped up and stuck to the magnet.
    picture: <magnet>
  - word: bucket
    pos: noun
    means: a deep, round pail with a handle
    examples:
      - I filled my bucket with sand.
      - The horse drank from a bucket.
    cloze: Fill the bucket with soapy water and dip the mop in.
    picture: <bucket>
  - word: camera
    pos: noun
    means: a thing that takes pictures
    examples:
      - Smile for the camera!
      - Aunt Bea took her camera to the zoo.
    cloze: Grandpa took a photo of us with his camera.
    picture: <camera>
  - word: build
    pos: verb
    means: to make something by putting parts together
    examples:
      - Birds build nests out of twigs.
      - We build a fort with boxes.
    cloze: Workers will build a brand new house out of bricks.
    avoid: [fix]
  - word: fix
    pos: verb
    means: to make a broken thing work again
    examples:
      - Can you fix my flat tire?
      - We used glue to fix the cup.
    cloze: My toy is broken, but Mom can fix it so it works again.
  - word: carry
    pos: verb
    means: to hold something and take it with you
    examples:
      - I carry my books to school.
      - Ants carry crumbs to their nest.
    cloze: My legs are tired, so please pick me up and carry me home.
  - word: busy
    pos: adjective
    means: having a lot to do
    examples:
      - The cook is busy at lunch time.
      - The busy bees work all day.
    cloze: Dad has ten jobs to do today, so he is too busy to play.
    avoid: [sleepy]
  - word: heavy
    pos: adjective
    means: hard to lift
    examples:
      - It took two of us to move the heavy box.
      - An elephant is very heavy.
    cloze: This bag weighs so much that it is too heavy to lift.
  - word: against
    pos: preposition
    means: touching and pushing on
    examples:
      - I put my ear against the door.
      - The rain beat against the window.
    cloze: Lean your bike against the wall so it will not fall over.
    avoid: [along, toward]
additional:
  - word: job
    pos: noun
    means: work that someone does
    examples:
      - My job is to feed the cat.
      - Mom has a job at the bank.
  - word: write
    pos: verb
    means: to make letters and words
    examples:
      - I can write my name.
      - We write cards to Grandma.
  - word: sharp
    pos: adjective
    means: having an edge or point that can cut
    examples:
      - Be careful with the sharp knife.
      - A cat has sharp claws.
