name: Greek Roots
order: 10
words:
  - word: biography
    pos: noun
    means: the story of a person’s life, written by someone else
    examples:
      - I read a biography of Lincoln.
      - The biography begins with her birth.
    cloze: The historian wrote a thick biography covering the inventor’s whole life.
    avoid:
      - narrative
  - word: geology
    pos: noun
    means: the study of the earth’s rocks and layers
    examples:
      - In geology, we learned how mountains form.
      - The canyon is famous for its geology.
    cloze: She loves rocks, minerals, and volcanoes, so she plans to study geology.
  - word: symphony
    pos: noun
    means: a long piece of music for an orchestra
    examples:
      - The symphony ended with crashing drums.
      - He composed his first symphony at twenty.
    cloze: The orchestra played all four movements of Beethoven’s symphony.
  - word: diameter
    pos: noun
    means: the distance across a circle through its center
    examples:
      - The pipe is an inch in diameter.
      - Measure the wheel’s diameter.
    cloze: A line straight through the center of a circle, from edge to edge, is its diameter.
    avoid:
      - perimeter
  - word: autograph
    pos: noun
    means: a famous person’s signature
    examples:
      - The ball bears the pitcher’s autograph.
      - I treasure the author’s autograph.
    cloze: The fan held out a pen and asked the singer for her autograph.
  - word: perimeter
    pos: noun
    means: the outer edge, or the distance around it
    examples:
      - Guards walked the camp’s perimeter.
      - A fence marks the perimeter.
    cloze: Add the lengths of all four sides to find the rectangle’s perimeter.
  - word: thermostat
    pos: noun
    means: a device that controls temperature
    examples:
      - The thermostat switches on the furnace.
      - Set the thermostat lower at night.
    cloze: The house was chilly, so I turned the thermostat up to seventy degrees.
  - word: synchronize
    pos: verb
    means: to make happen at the same time
    examples:
      - Rowers synchronize their strokes.
      - Editors synchronize sound with pictures.
    cloze: Let’s synchronize our watches so that they all show exactly the same time.
    avoid:
      - adjust
  - word: sympathize
    pos: verb
    means: to share or understand someone’s sorrow
    examples:
      - I sympathize with your loss.
      - It is easy to sympathize with the lonely hero.
    cloze: I once lost a pet too, so I sympathize with your sadness.
  - word: automate
    pos: verb
    means: to have machines do a job
    examples:
      - Farms can automate milking.
      - Banks automate many simple tasks.
    cloze: The factory will automate the work by replacing hand labor with robots.
  - word: diagnose
    pos: verb
    means: to identify an illness or problem
    examples:
      - Mechanics diagnose engine trouble.
      - Vets diagnose sick animals.
    cloze: The doctor ran tests to diagnose which disease he had.
    avoid:
      - verify
      - evaluate
  - word: dramatize
    pos: verb
    means: to turn into a play or film
    examples:
      - We will dramatize a folktale.
      - Films often dramatize real events.
    cloze: The class will dramatize the novel by turning its chapters into scenes for the stage.
  - word: energize
    pos: verb
    means: to fill with liveliness
    examples:
      - Cheers energize the players.
      - A snack will energize you.
    cloze: When you feel sleepy, a brisk walk can wake you up and energize you.
  - word: graphic
    pos: adjective
    means: using pictures or drawn designs
    examples:
      - A graphic artist drew the logo.
      - Charts give data in graphic form.
    cloze: Told in comic-style panels, the book is her first graphic novel.
  - word: phonetic
    pos: adjective
    means: showing the sounds of speech
    examples:
      - The phonetic alphabet has a symbol for each sound.
      - A phonetic guide helps with hard names.
    cloze: “Nee” is the phonetic spelling of “knee,” showing just how it sounds.
  - word: symmetrical
    pos: adjective
    means: having two halves that match
    examples:
      - A human face is nearly symmetrical.
      - The garden has a symmetrical layout.
    cloze: A butterfly is symmetrical, with each side a mirror image of the other.
    avoid:
      - geometric
  - word: geometric
    pos: adjective
    means: made of regular lines and shapes
    examples:
      - The tiles form a geometric design.
      - Cubes are geometric solids.
    cloze: The rug has a bold geometric pattern of triangles, squares, and circles.
  - word: chronic
    pos: adjective
    means: lasting a long time, as some illnesses do
    examples:
      - He has chronic back pain.
      - Traffic is a chronic problem here.
    cloze: Unlike a brief cold, her cough is chronic and has lasted for years.
    avoid:
      - periodic
      - consistent
  - word: periodic
    pos: adjective
    means: happening at regular times
    examples:
      - Cars need periodic checkups.
      - The geyser has periodic eruptions.
    cloze: The inspector makes periodic visits, once every three months.
    avoid:
      - consistent
  - word: mechanically
    pos: adverb
    means: by machine, or without thought like a machine
    examples:
      - The doors open mechanically.
      - He nodded mechanically, not listening.
    cloze: Like a robot, she stamped each form mechanically, without thought or feeling.
    avoid:
      - relentlessly
additional:
  - word: photosynthesis
    pos: noun
    means: the way plants use light to make food
    examples:
      - Leaves carry out photosynthesis.
      - Without sunlight, photosynthesis stops.
  - word: criticize
    pos: verb
    means: to point out faults
    examples:
      - Reviewers criticize weak films.
      - It is easier to criticize than to help.
