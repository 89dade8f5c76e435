id: g5-titles
name: Mark the titles of works
strand: language
chapter: Punctuation Pros
order: 13
standards: [L.5.2.d]
demo:
  - tell: Use **italics** for long works, such as books, movies, magazines, newspapers and albums. In handwriting, underline them.
    show: I read the novel *The Copper Door*.
  - tell: Use **quotation marks** for short works and parts, such as poems, songs, articles, short stories and chapters.
    show: Its first chapter is “A Knock at Night.”
  - tell: Ask whether the work is a whole or a piece. Mark only the title, and use only one kind of mark.
    show: The song Paper Boats is on the album Rainy Days.
    reveal:
      How is each marked?: The song is “Paper Boats.” The album is *Rainy Days*.
assisted:
  - id: a1
    type: selection
    ask: How should this title be marked?
    text: Malik wrote a short poem called Ode to a Pickle.
    right: with quotation marks
    wrong:
      with italics: Italics are for long works.
      with both kinds of marks: A title takes just one kind.
    hints:
      - What kind of work is it?
      - Would it fill a book or fit inside one?
    why: A short poem takes quotation marks.
  - id: a2
    type: text_drag_and_sort
    ask: How is each kind of title marked?
    groups:
      Italics: [novel, movie]
      Quotation marks: [song, chapter]
    hints:
      - Decide which works are long and whole.
      - Pieces of larger works go together.
    why: Novels and movies are long works. Songs and chapters are short ones.
exercises:
  - id: e1
    type: selection
    ask: You are writing a book’s title by hand. What should you do?
    right: Underline it.
    wrong:
      Put it in quotation marks.: Those are for short works.
      Circle it.: Circles do not mark titles.
    hint: What takes the place of italics?
    why: Underlining is the handwritten form of italics.
  - id: e2
    type: clickable_text
    ask: Choose the two words that belong inside quotation marks.
    pick: Our choir sang {*Silver} {*River} on Tuesday.
    hint: Find the name of the song.
    why: Only the song title, “Silver River,” goes inside the marks.
  - id: e3
    type: table_with_dropdown
    ask: Choose the mark for each title.
    columns: [Work, Mark]
    choices: [italics, quotation marks]
    rows:
      the newspaper Valley Herald: italics
      the article Town Gets New Pool: quotation marks
      the movie Robot Summer: italics
    hint: Which one is printed inside another?
    why: Newspapers and movies are whole works, while an article is a part.
  - id: e4
    type: selection
    ask: Which sentence marks the short story correctly?
    right: We read “The Last Acorn” in class.
    wrong:
      We read The “Last Acorn” in class.: The capital T shows that “The” is in the title.
      We read “The Last Acorn in class.”: The last two words are not in the title.
    hint: Capital letters show where the title starts and stops.
    why: The marks enclose all of “The Last Acorn” and nothing more.
  - id: e5
    type: selection
    ask: Which title belongs in quotation marks?
    right: the chapter Lost at Sea
    wrong:
      the novel Island of Bells: A novel is a whole book.
      the magazine Young Sailor: A magazine holds many articles.
    hint: Find the piece of something larger.
    why: A chapter is part of a book, so it takes quotation marks.
  - id: e6
    type: text_drag_drop_small
    ask: Add the marks around the title of the poem.
    fill: I memorized {*“}Night Train{*”} for the recital.
    wrong:
      (: Parentheses hold extra information, not titles.
    hint: One mark opens, and the other closes.
    why: A poem’s title goes between opening and closing quotation marks.
  - id: e7
    type: selection
    ask: Which title belongs in italics?
    right: the album Songs for a Long Road
    wrong:
      the song Gravel and Gold: A song is one part of an album.
      the article Meet the Band: An article is part of a magazine.
    hint: Which work contains others?
    why: An album is a whole collection, so it takes italics.
  - id: e8
    type: selection
    ask: What is wrong with this sentence?
    text: We watched the movie “Glacier Rescue” twice.
    right: The title needs italics instead.
    wrong:
      The title needs italics as well.: A title never takes both.
      The word “movie” belongs inside the marks.: That word is not in the title.
    hint: Is a movie a long work or a short one?
    why: A movie is a long work, so write *Glacier Rescue*.
  - id: e9
    type: markdown_clickable_text
    ask: Choose the title that should be in italics.
    pick: My favorite poems in {*A Pocket of Stones} are {Creek Song} and {Mud}.
    wrong:
      Creek Song: This is one of the poems.
      Mud: This is a single poem.
    hint: Which title holds the other two?
    why: The book that holds the poems, *A Pocket of Stones*, takes italics.
  - id: e10
    type: fill_in_the_blank
    ask: Choose the marks for each title.
    text: The article Why Cats Purr appeared in Pet Science Monthly.
    fill: The first title takes {*quotation marks|underlining}, and the second takes {*italics|parentheses}.
    wrong:
      underlining: That is for whole works.
      parentheses: These do not mark titles.
    hint: One is a magazine.
    why: The article is a part, and the magazine is the whole.
  - id: e11
    type: multi_selection
    ask: Choose the three works whose titles take quotation marks.
    right: [one episode of a show, a short story, a lullaby]
    wrong:
      a television series: A series is a whole made of episodes.
      a cookbook: Any whole book takes italics.
    hint: Look for short works and parts.
    why: An episode, a short story and a song are all short works.
  - id: e12
    type: selection
    ask: The marks are correct. What could “Thunder Hill” be?
    text: I loved “Thunder Hill,” but I never finished *Prairie Nights*.
    right: a story in a collection
    wrong:
      a novel in a series: A novel takes italics even in a series.
      a full-length movie: A movie takes italics.
    hint: The marks tell you its size.
    why: Quotation marks show a short work, such as a story.
  - id: e13
    type: markdown_clickable_text
    ask: Choose the sentence that marks a title incorrectly.
    pick: '{I began with the article “Ants at War.”} {*Then I borrowed a thick book called “Insect Empires.”} {Its best chapter was “The Queen.”}'
    wrong:
      I began: An article does take quotation marks.
      Its best: A chapter does take quotation marks.
    hint: Name the kind of work in each sentence.
    why: The book title should be in italics, as *Insect Empires*.
  - id: e14
    type: selection
    ask: A song called Up We Go is in a movie called Balloon Town. Which is correct?
    right: They sing “Up We Go” in *Balloon Town*.
    wrong:
      They sing *Up We Go* in “Balloon Town.”: The marks are swapped.
      They sing “Up We Go” in “Balloon Town.”: The movie is marked as a short work.
    hint: Decide which is the part and which is the whole.
    why: The song takes quotation marks, and the movie takes italics.
allow: [Malik]
