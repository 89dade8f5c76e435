id: g10-works-cited
name: Edit a works-cited entry to a style guide
strand: language
chapter: Punctuation with Purpose
order: 13
standards:
  - L.9-10.3.a
demo:
  - tell: Editors do not guess at citations; they compare each entry with a **model**. The sources in this lesson are invented.
  - tell: Here is the MLA pattern for a book.
    show: Last name, First name. *Title*. Publisher, Year.
  - tell: Check order, then type style, then punctuation.
    show: Nora Quill. “Fen Country.” Heron Press, 2011.
    reveal:
      What needs repair?: 'Reverse the name and italicize the book title: Quill, Nora. *Fen Country*.'
  - tell: A short work takes quotation marks, and its **container** takes italics.
    show: Roy, Dev. “Late Keats.” *Verse Review*, vol. 4, no. 2, 2019, pp. 10–25.
assisted:
  - id: a1
    text: Last name, First name. *Title*. Publisher, Year.
    type: selection
    ask: Which entry follows the model?
    right: Amis, Joy. *Salt Roads*. Wren Press, 2015.
    wrong:
      Joy Amis. *Salt Roads*. Wren Press, 2015.: The name is not reversed.
      Amis, Joy. “Salt Roads.” Wren Press, 2015.: A book title takes italics.
      Amis, Joy. *Salt Roads*. 2015, Wren Press.: The last two elements are reversed.
    hints:
      - Check the name first.
      - Then check the title and the ending.
    why: The name is reversed, the title is italic, and the year is last.
  - id: a2
    text: 'Model: Author. “Article.” *Journal*, volume, year, pages.'
    type: ordering
    ask: Order the entry.
    order:
      - Bose, Mira.
      - “Fog in Fiction.”
      - '*City Studies*,'
      - vol. 8, 2020,
      - pp. 31–47.
    hints:
      - Begin with the person.
      - The short work precedes its container.
    why: The entry runs from author and article to journal, volume, year and pages.
exercises:
  - id: e1
    text: 'Rule: Italicize whole works. Put parts of larger works in quotation marks.'
    type: text_drag_and_sort
    ask: Sort the titles.
    groups:
      Italics:
        - a novel
        - a journal
        - a full-length play
      Quotation marks:
        - a sonnet in a collection
        - a journal article
        - an essay in an anthology
    hint: Does it stand alone or sit inside something?
    why: A novel, a journal and a full-length play are whole works, so they take italics. A sonnet, an article and an essay sit inside larger works, so they take quotation marks.
  - id: e2
    text: 'Rule: Use “p.” for one page and “pp.” for a range.'
    type: clickable_text
    ask: Choose the element that breaks the rule.
    pick: '{Lund, Eva.} “Moor and Mind.” Northern Letters, {vol. 3}, {2018}, {*p. 44–59}.'
    wrong:
      Lund: This is the year, and the rule is only about page numbers.
      vol.: This is a volume number.
      '2018': “Vol. 3” gives the volume, which the rule does not cover.
    hint: How many pages does the article fill?
    why: Pages 44 to 59 are a range, so the entry needs “pp. 44–59.”
  - id: e3
    text: 'Rule: Alphabetize by author, or by title if there is no author. Ignore an opening A, An or The.'
    type: ordering
    ask: Order the entries.
    order:
      - Abara, Chidi.
      - '*The Border Ballads*.'
      - Cole, Ruth.
      - '*A Drover’s Diary*.'
      - Sato, Ken.
    hint: Cover the opening articles.
    why: The filing words are Abara, Border, Cole, Drover’s and Sato.
  - id: e4
    text: 'Rule: For two authors, reverse only the first name listed, and put a comma before “and.”'
    type: selection
    ask: Which author element follows the rule?
    right: Hale, Tom, and Uma Rao.
    wrong:
      Hale, Tom, and Rao, Uma.: Both names are reversed here, but the rule reverses only one.
      Tom Hale, and Uma Rao.: The name listed first should be reversed, and it is not.
      Hale, Tom and Uma Rao.: The rule calls for a comma before “and,” and this has none.
    hint: Check which names are reversed, and then look just before “and.”
    why: Only Hale’s name is reversed, and a comma precedes “and.”
  - id: e5
    text: 'Rule: For three or more authors, give the first, reversed, followed by a comma and “et al.”'
    type: selection
    ask: A book is by Ida Marsh, Leo Chen and Pia Novak, in that order. Which form is right?
    right: Marsh, Ida, et al.
    wrong:
      Chen, Leo, et al.: The entry names the author listed first on the book, not the one first in the alphabet.
      Marsh, Ida, et. al.: “Et” is a whole word and takes no period.
      Ida Marsh, et al.: The name is not reversed.
    hint: Copy the abbreviation exactly.
    why: The first author is reversed and followed by “et al.”
  - id: e6
    text: 'Rule: Capitalize the first word of a title and subtitle and all other words except articles, prepositions and coordinating conjunctions.'
    type: selection
    ask: Which title follows the rule?
    right: '*Ink and Empire: A History of the Press*'
    wrong:
      '*Ink and Empire: a History of the Press*': The subtitle’s first word needs a capital.
      '*Ink And Empire: A History Of The Press*': “And,” “of” and “the” are a conjunction, a preposition and an article, which stay lowercase.
      '*Ink and empire: A history of the press*': “Empire,” “history” and “press” are nouns, so the rule gives them capitals.
    hint: Look closely after the colon.
    why: “A” opens the subtitle; “and,” “of” and “the” stay lowercase.
  - id: e7
    text: Diaz, Ana. “Grendel’s Mother.” *Old Monsters*, edited by Sam Birch, Tern Books, 2016, pp. 5–22.
    type: pairing
    ask: Match each element with its role.
    pairs:
      Ana Diaz: Wrote the essay
      Sam Birch: Assembled the collection
      Old Monsters: Contains the essay
      Tern Books: Published the collection
    hint: Use position and labels as clues.
    why: Diaz, named first, wrote the essay, and the italic title is the book that contains it. “Edited by” shows that Birch assembled it, and Tern Books is the publisher.
  - id: e8
    text: 'Rule: Write dates as day, month, year, with no commas. Abbreviate months longer than four letters.'
    type: fill_in_the_blank
    ask: Complete the entry.
    fill: Accessed {*9 Sept. 2024|Sept. 9, 2024|9 September 2024|9 Sept., 2024}.
    wrong:
      Sept. 9, 2024: The day must come first.
      9 September 2024: This month must be shortened.
      9 Sept., 2024: No comma is allowed.
    hint: Check order, length and commas.
    why: “9 Sept. 2024” puts the day first, shortens the long month and uses no commas.
  - id: e9
    text: |-
      Model: Author. “Article.” *Journal*, volume, issue, year, pages.

      Eze, Obi. “After Empire.” *Island Quarterly*, vol. 12, 2021, pp. 3–19.
    type: selection
    ask: What is missing?
    right: The issue number
    wrong:
      The volume number: “Vol. 12” supplies it.
      The publisher: The model does not ask for one.
      The journal title: It appears in italics.
    hint: Check off the model’s elements one at a time.
    why: The model lists an issue between the volume and the year, but the entry jumps from “vol. 12” to “2021.”
  - id: e10
    text: Author. *Title*. Translated by First Last, Publisher, Year.
    type: selection
    ask: Which entry follows the model?
    right: Roux, Luc. *Tides*. Translated by May Orr, Elm Press, 2009.
    wrong:
      Orr, May. *Tides*. Written by Luc Roux, Elm Press, 2009.: The translator has the author’s place.
      Roux, Luc. *Tides*. Translated by Orr, May, Elm Press, 2009.: The translator’s name is reversed.
      Roux, Luc. Translated by May Orr. *Tides*, Elm Press, 2009.: The title is out of order.
    hint: Only the name used for alphabetizing is reversed.
    why: The translator follows the title, in normal name order.
  - id: e11
    text: |-
      Rule: Three hyphens replace an author’s name repeated from the entry above.

      Kerr, Una. *Masks*. Elm Press, 2004.
      ---. *Winter Plays*. Edited by Jon Pike, Elm Press, 2010.
      Lowe, Ben. *Stages*. Tern Books, 2001.
    type: selection
    ask: Who wrote *Winter Plays*?
    right: Una Kerr
    wrong:
      Jon Pike: “Edited by” shows that Pike is the editor rather than the author.
      Ben Lowe: Lowe’s entry is below the hyphens, and they never point down.
      An unknown author: An anonymous work would start with its title.
    hint: The hyphens stand where a name should be. Reread the rule to see where that name is found.
    why: The hyphens repeat the author of the entry above, so Una Kerr wrote *Winter Plays*.
  - id: e12
    text: |-
      Model: Last, First. “Poem.” *Collection*, Publisher, Year, p. 1.

      Gwen Pryce. *Slate*. *Valley Songs*, Tern Books, 2013, pg. 8.
    type: multi_selection
    ask: Choose the three errors.
    right:
      - The order of the name
      - The style of the poem’s title
      - The page abbreviation
    wrong:
      The style of the collection’s title: Italics match the model.
      The position of the year: It follows the publisher, as it should.
    hint: Compare one element at a time.
    why: The entry needs “Pryce, Gwen,” quotation marks for the poem, and “p. 8.”
  - id: e13
    text: Last name, Initial. (Year). *Title with only its first word capitalized*. Publisher.
    type: selection
    ask: Your journal uses this house style instead of MLA. Which entry follows it?
    right: Nair, S. (2017). *Reading the ruins*. Elm Press.
    wrong:
      Nair, S. (2017). *Reading the Ruins*. Elm Press.: The title has an extra capital.
      Nair, Sita. (2017). *Reading the ruins*. Elm Press.: The first name should be an initial.
      Nair, S. *Reading the ruins*. Elm Press, 2017.: The year is in MLA position.
    hint: Follow the model shown, not habit.
    why: It uses an initial, an early date and one capital in the title.
  - id: e14
    text: 'Rule: Begin with the author and title of the part used. Then give its container and editor.'
    type: selection
    ask: You quote Ali Khan’s essay “Thrones” from *Stage Kings*, edited by Bea Fox. How should the entry begin?
    right: Khan, Ali. “Thrones.” *Stage Kings*, edited by Bea Fox,
    wrong:
      Fox, Bea. “Thrones.” *Stage Kings*, edited by Ali Khan,: This makes Fox the author and Khan the editor, which swaps their roles.
      Khan, Ali. *Stage Kings*. “Thrones,” edited by Bea Fox,: The book that contains the essay comes before the essay here, and the rule says the reverse.
      Fox, Bea, editor. *Stage Kings*. “Thrones,”: This begins with the whole book.
    hint: Whose words did you quote?
    why: Khan and his essay come first, followed by the collection and its editor.
allow: [Amis, Lund, Abara, Chidi, Sato, Novak, Diaz, Pryce]
