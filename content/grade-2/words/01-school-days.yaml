name: School Days
order: 1
words:
  - word: lesson
    pos: noun
    means: a time when someone teaches you
    examples:
      - My swim lesson starts at four.
      - Today’s lesson was about clocks.
    cloze: My piano teacher taught me a scale in this week’s lesson.
    avoid:
      - subject
  - word: library
    pos: noun
    means: a place with books you can take home for a while
    examples:
      - The library has books on sharks.
      - We read quietly in the library.
    cloze: I checked out three books from the library.
  - word: subject
    pos: noun
    means: a thing you study, such as math
    examples:
      - Art is my best subject.
      - Which subject comes after reading?
    cloze: Of math, reading and science, my favorite subject is science.
    avoid:
      - lesson
  - word: partner
    pos: noun
    means: one person you work or play with
    examples:
      - Read the page with your partner.
      - My dance partner spun me around.
    cloze: We worked in twos, and Kim was my partner.
    avoid:
      - team
      - coach
      - neighbor
  - word: recess
    pos: noun
    means: a break for play at school
    examples:
      - We jump rope at recess.
      - The bell ended recess.
    cloze: Between classes, we go out to the playground for recess.
  - word: project
    pos: noun
    means: a big piece of work that takes time
    examples:
      - Our project is to build a birdhouse.
      - The art project took a week.
    cloze: I built a volcano for my science fair project.
  - word: practice
    pos: verb
    means: to do something often to get better
    examples:
      - I practice the drums each day.
      - We practice kicking before the game.
    cloze: To get good at the violin, you must practice every day.
    avoid:
      - repeat
  - word: explain
    pos: verb
    means: to make something clear by telling about it
    examples:
      - Please explain the rules.
      - Dad can explain how magnets work.
    cloze: I do not understand, so please explain what you mean.
    avoid:
      - repeat
  - word: listen
    pos: verb
    means: to try to hear
    examples:
      - We listen to the story.
      - I listen for the bus.
    cloze: Use your ears and listen to the birds.
  - word: solve
    pos: verb
    means: to find the answer to
    examples:
      - Can you solve this riddle?
      - Clues help us solve the case.
    cloze: I used subtraction to solve the math problem.
    avoid:
      - explain
  - word: spell
    pos: verb
    means: to give the letters of a word in order
    examples:
      - I can spell my last name.
      - How do you spell “eight”?
    cloze: You need the letters c, a and t to spell “cat.”
  - word: erase
    pos: verb
    means: to rub out
    examples:
      - Please erase the board.
      - I had to erase my mistake.
    cloze: Use the pink end of your pencil to erase the mark.
  - word: repeat
    pos: verb
    means: to say or do again
    examples:
      - Please repeat your name.
      - Parrots repeat what they hear.
    cloze: I did not hear you the first time, so please repeat that.
    avoid:
      - practice
      - explain
      - spell
  - word: correct
    pos: adjective
    means: right, with no mistakes
    examples:
      - All my answers were correct.
      - Is that the correct time?
    cloze: Yes, two plus two is four, so your answer is correct.
  - word: simple
    pos: adjective
    means: easy to do or understand
    examples:
      - The game has simple rules.
      - Toast is simple to make.
    cloze: The puzzle has just four pieces, so it is very simple.
  - word: careful
    pos: adjective
    means: taking time so nothing goes wrong
    examples:
      - Be careful on the ladder.
      - A careful driver looks both ways.
    cloze: Those scissors are sharp, so be careful not to cut yourself.
  - word: absent
    pos: adjective
    means: not here
    examples:
      - Two children are absent today.
      - I was absent with a cold.
    cloze: Jin stayed home, so the teacher marked him absent.
  - word: clever
    pos: adjective
    means: quick to think of good ideas
    examples:
      - The clever crow opened the box.
      - What a clever plan!
    cloze: The clever girl figured out the hard puzzle in seconds.
    avoid:
      - wise
  - word: aloud
    pos: adverb
    means: so that others can hear
    examples:
      - Dad reads aloud to us.
      - Say the answer aloud.
    cloze: Do not read in your head; read aloud so we all hear.
  - word: neatly
    pos: adverb
    means: in a tidy way
    examples:
      - Fold your shirts neatly.
      - She prints her name neatly.
    cloze: The books were lined up neatly, with not one out of place.
additional:
  - word: calendar
    pos: noun
    means: a chart of days and months
    examples:
      - Mark the day on the calendar.
      - The calendar shows that it is May.
    picture: <calendar>
  - word: blank
    pos: adjective
    means: with no writing on it
    examples:
      - Start on a blank page.
      - The card was blank inside.
