name: Inventors at Work
order: 5
words:
  - word: device
    pos: noun
    means: a tool or machine made for one job
    examples:
      - A compass is a device for finding north.
      - This device measures rainfall.
    cloze: A smoke alarm is a safety device that every home needs.
    avoid: [gadget]
  - word: circuit
    pos: noun
    means: a complete path that electricity flows around
    examples:
      - The switch opens and closes the circuit.
      - We made a circuit with wire and a battery.
    cloze: The bulb lights only when the wires form a complete circuit for the current to go around.
  - word: laboratory
    pos: noun
    means: a room where scientists do tests
    examples:
      - Wear goggles in the laboratory.
      - The water was sent to a laboratory for testing.
    cloze: The chemist walked into her laboratory, a room full of test tubes.
  - word: fuel
    pos: noun
    means: something burned to make heat or power
    examples:
      - Wood is the fuel for our stove.
      - The plane stopped to take on fuel.
    cloze: The engine sputtered because the tank had run out of fuel.
    picture: <fuel-pump>
  - word: engineer
    pos: noun
    means: a person who designs machines, roads or bridges
    examples:
      - An engineer planned the new tunnel.
      - The engineer tested her robot.
    cloze: The city hired a skilled engineer to design a stronger bridge.
  - word: gadget
    pos: noun
    means: a small, clever tool
    examples:
      - This gadget peels apples.
      - Dad has a gadget for finding his keys.
    cloze: She bought a cute little kitchen gadget that pops the pits out of cherries.
  - word: method
    pos: noun
    means: a way of doing something
    examples:
      - My method for tying shoes is quick.
      - Drying is an old method of storing fruit.
    cloze: If that way of dividing confuses you, try the steps of a different method.
  - word: construct
    pos: verb
    means: to build
    examples:
      - Crews will construct a new school.
      - Wasps construct nests out of paper.
    cloze: Workers will use bricks and steel to construct a tower on the empty lot.
    avoid: [assemble, produce, develop]
  - word: operate
    pos: verb
    means: to make a machine work
    examples:
      - Only adults may operate the saw.
      - You operate the toy with two buttons.
    cloze: She learned which levers to pull to operate the crane.
  - word: assemble
    pos: verb
    means: to put the parts of something together
    examples:
      - We need a wrench to assemble the bike.
      - Robots assemble cars piece by piece.
    cloze: The desk came in forty pieces, and we had to assemble it ourselves.
    avoid: [connect, produce, organize]
  - word: develop
    pos: verb
    means: to grow or make better over time
    examples:
      - It took years to develop the new medicine.
      - Tadpoles develop into frogs.
    cloze: With time and care, a rough idea can develop into a great invention.
    avoid: [produce]
  - word: connect
    pos: verb
    means: to join one thing to another
    examples:
      - Bridges connect the two islands.
      - Connect the dots to see a picture.
    cloze: Please connect one end of the hose to the faucet.
  - word: inspect
    pos: verb
    means: to look over carefully
    examples:
      - Mechanics inspect the plane before it flies.
      - I inspect each apple for spots.
    cloze: Before you ride, inspect the tires by looking closely for cracks.
    avoid: [investigate]
  - word: produce
    pos: verb
    means: to make
    examples:
      - Bees produce honey.
      - The factory can produce a car every hour.
    cloze: A healthy cow can produce several gallons of milk a day.
    avoid: [compose]
    sounds: p r ah d uw s
  - word: portable
    pos: adjective
    means: easy to carry
    examples:
      - We took a portable stove camping.
      - A harmonica is more portable than a piano.
    cloze: The crib is portable, with a handle so you can carry it anywhere.
  - word: automatic
    pos: adjective
    means: working by itself
    examples:
      - The automatic doors slid open.
      - An automatic feeder gives the cat dinner.
    cloze: The sprinklers are automatic, so they turn on by themselves.
  - word: flexible
    pos: adjective
    means: able to bend easily
    examples:
      - A garden hose is flexible.
      - Stretching keeps dancers flexible.
    cloze: This ruler is so flexible that you can bend it into a circle.
  - word: complex
    pos: adjective
    means: having many parts and hard to understand
    examples:
      - The brain is very complex.
      - It took an hour to learn the complex rules.
    cloze: With thousands of tiny parts, the machine is too complex to explain simply.
  - word: original
    pos: adjective
    means: new and not copied
    examples:
      - Her original story surprised us all.
      - The judges want original ideas.
    cloze: His design was completely original, since he had copied it from no one.
    avoid: [peculiar]
  - word: precisely
    pos: adverb
    means: exactly
    examples:
      - Cut the board precisely on the line.
      - The train left at precisely noon.
    cloze: The rod must measure precisely ten inches, not a hair more or less.
    avoid: [entirely]
additional:
  - word: lever
    pos: noun
    means: a bar used to lift or move things
    examples:
      - We used a pole as a lever to raise the rock.
      - Pull the lever to open the gate.
  - word: practical
    pos: adjective
    means: useful and sensible
    examples:
      - Boots are a practical gift for a farmer.
      - We need a practical plan that will really work.
