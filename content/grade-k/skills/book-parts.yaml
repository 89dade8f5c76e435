id: gk-book-parts
name: Meet a book and its makers
strand: reading
chapter: Story Time
order: 11
standards: [RI.K.5, RI.K.6, RL.K.6]
demo:
- tell: This is the **front cover**. The big words are the **title**, the name of the book. The **back cover** is on the other side.
  figure: moon-cover
- tell: Open the book. The **title page** comes first. It tells the name again.
  figure: boat-title-page
- tell: The **author** writes the words. The **illustrator** makes the pictures.
  picture: <writing-hand> <artist-palette>
- tell: This cover says, “Written by Ana Cruz.” She wrote the words, so she is the author.
  figure: moon-cover
assisted:
- id: a1
  type: selection
  ask: What does an author do?
  right: <writing-hand> writes words
  wrong:
    <artist-palette> paints pictures: That is the illustrator’s job.
    <coin> sells books: A store sells the book after it is made.
  hints: [A book has words and pictures., The author thinks of what the story will say.]
  why: An author **writes the words**.
- id: a2
  type: selection
  figure: moon-cover
  ask: What part of the book is this?
  right: front cover
  wrong:
    back cover: The back does not start with a big title.
    middle page: This book is not open.
  hints: [The book is closed., You see this side before you open it.]
  why: The **front cover** has the title and a big picture.
exercises:
- id: e1
  type: selection
  ask: What does an illustrator do?
  right: <artist-palette> makes pictures
  wrong:
    <writing-hand> writes the words: That is the author’s job.
    <open-book> reads aloud: Anyone can read a book aloud.
  hint: An illustrator may use a brush.
  why: An illustrator **makes the pictures**.
- id: e2
  type: selection
  figure: moon-cover
  ask: Look at the cover. What will this book tell about?
  right: <crescent-moon:moon>
  wrong:
    <sun>: The cover shows stars. The sun is not out.
    <banana>: That yellow shape is up with the stars. It is not a fruit.
  hint: Look at the big picture on the cover. When do you see that in the sky?
  why: The cover shows the **moon**. A cover tells us what the book is about.
- id: e3
  type: dynamic_selection
  ask: Tap the word that fits.
  text: The name of a book is its ___.
  right: title
  wrong:
    author: An author is a person.
    page: A page is what you turn.
  hint: It is in big letters on the front.
  why: A book’s name is its **title**.
- id: e4
  type: selection
  passage: gk-puppy-bath
  ask: What is the title of this book?
  right: Omar and Pickle
  wrong:
    A Bath for Pickle: Pickle gets a bath, but that is not the book’s name.
    Pickle Gets Clean: That is not the name at the top.
  hint: A title is the name of a book. Look above the story.
  why: The title is **Omar and Pickle**. That is the name at the top.
- id: e5
  type: selection
  figure: boat-title-page
  ask: This page is just inside the book. It tells the book’s name. What is it?
  right: title page
  wrong:
    front cover: A cover is on the outside.
    last page: This page comes before the story.
  hint: What do we call the name of a book?
  why: The **title page** is inside and tells the name.
- id: e6
  type: selection
  passage: gk-lost-mitten
  ask: Who would draw the mitten for this book?
  right: the illustrator
  wrong:
    the girl: Mia is a character. She did not make the book.
    the reader: The reader looks at the finished book.
  hint: Each person has a job. Whose job is to make the pictures?
  why: The **illustrator** draws the pictures.
- id: e7
  type: selection
  passage: gk-apples
  ask: Who chose the words that tell about apples?
  right: the author
  wrong:
    the illustrator: That person makes pictures.
    the picker: A picker gets apples from the tree.
  hint: Someone wrote this book. What do we call that person?
  why: The **author** writes the facts in a true book.
- id: e8
  type: selection
  figure: moon-cover
  text: Written by Ana Cruz. Pictures by Tom Lee.
  ask: Who is the illustrator?
  right: Tom Lee
  wrong:
    Ana Cruz: Ana Cruz wrote the words. She is the author.
    The Moon: The Moon is the name of the book, not a person.
  hint: An illustrator draws. Listen for the name after “Pictures by.”
  why: '**Tom Lee** made the pictures, so he is the illustrator.'
- id: e9
  type: dynamic_selection
  ask: Tap the words that fit.
  picture: <closed-book>
  text: You turn the last page. The hard part that comes next is the ___.
  right: back cover
  wrong:
    front cover: You see the front cover before you start.
    title page: The title page comes before the story.
  hint: Pretend to finish a book and shut it. Which part do you close?
  why: The **back cover** comes after the last page.
- id: e10
  type: selection
  figure: boat-title-page
  text: My Boat. By Joy Park.
  ask: Joy Park wrote the words. What is she?
  right: the author
  wrong:
    the character: A character is inside the story.
    the title: The title is “My Boat.”
  hint: What do we call a person who writes books?
  why: She wrote it, so she is the **author**.
- id: e11
  type: pairing
  ask: Match each person to a job.
  pairs:
    author: <writing-hand> writes it
    illustrator: <artist-palette> draws it
    reader: <open-book> reads it
  hint: Start with the reader. Then think who makes the words and who makes the pictures.
  why: An author writes, an illustrator draws, and a reader reads.
- id: e12
  type: selection
  passage: gk-pancakes
  ask: Which words go on the title page of this book?
  right: One More Pancake
  wrong:
    The Flying Pancake: A pancake does fly, but that is not this book’s name.
    Rosa in the Kitchen: Rosa is in the story, but not in its name.
  hint: A title page tells the name of the book. Look above the story.
  why: '**One More Pancake** is the name of the book, so it goes on the title page.'
- id: e13
  type: selection
  passage: gk-fire-trucks
  ask: How could an illustrator help you learn about the ladder?
  right: draw how it looks
  wrong:
    write about it: That is what an author does.
    climb up it: That is what a firefighter does.
  hint: What does an illustrator add to a book?
  why: An illustrator can **draw** it, so you see what the words mean.
- id: e14
  type: ordering
  ask: You read a book from start to end. Put the parts in order.
  order: [front cover, title page, the story, back cover]
  hint: Start on the outside, before you open it.
  why: The front cover is first. Then come the title page, the story and the back cover.
