id: g9-citations
name: Cite sources in MLA style
strand: language
chapter: Marks That Connect
order: 13
standards:
  - L.9-10.3.a
demo:
  - tell: An MLA **in-text citation** gives the author’s last name and the page, with no comma. The period follows the parentheses. All sources in this lesson are invented.
    show: Epics are “portable homelands” (Varga 42).
  - tell: If your sentence names the author, give only the page. Paraphrases need citations too.
    show: Varga argues that epics travel with exiles (42).
    reveal:
      Why cite without a quotation?: The idea is still Varga’s.
  - tell: The citation points to the first words of a Works Cited entry.
    show: |-
      Two authors: (Varga and Oduya 7)
      Three or more: (Varga et al. 7)
      No author: (“Oral Epics” 7)
      Play, by act, scene, and line: (2.1.14)
  - tell: A book entry runs author, title, publisher, year.
    show: Varga, Ilona. *Songs of Exile*. Heron Press, 2019.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which citation follows MLA style?
    text: The chorus is “a city thinking aloud” ___.
    right: (Demir 18)
    wrong:
      (Demir, 18): MLA puts no comma between the name and the page.
      (Demir p. 18): MLA does not use “p.” in an in-text citation.
      (18 Demir): This puts the page before the name, but readers look up a source by its author.
    hints:
      - The citation gives an author and a page. Which does a reader need first to find the source?
      - MLA keeps citations bare, so check each for marks or labels that add nothing.
    why: (Demir 18) is correct. MLA gives the author’s last name and then the page, with only a space between them.
  - id: a2
    type: dynamic_selection
    ask: Which citation follows MLA style?
    text: Nakamura calls the haiku “a door left ajar” ___.
    right: (63)
    wrong:
      (Nakamura 63): The sentence already names Nakamura, so the citation should not repeat the name.
      (page 63): MLA does not write the word “page” in an in-text citation.
      (2015): This looks like a year, which would not help a reader find the words in the book.
    hints:
      - Notice what the sentence already tells you about the source.
      - The citation supplies only what a reader still needs in order to find the quotation.
    why: 'The sentence names Nakamura, so the citation needs only the page number: (63).'
exercises:
  - id: e1
    type: selection
    ask: Which sentence is punctuated correctly?
    right: The tale has “no true ending” (Aziz 9).
    wrong:
      The tale has “no true ending.” (Aziz 9): The period ends the sentence too early and leaves the citation stranded outside it.
      The tale has “no true ending (Aziz 9).”: This puts the citation inside the quotation marks, as though Aziz had written it.
      The tale has “no true ending,” (Aziz 9).: No comma belongs between a quotation and its citation.
    hint: Ask whether the citation is part of Aziz’s words, and whether it is part of your sentence.
    why: The quotation marks close first, then comes (Aziz 9), and the period goes last. The citation belongs to your sentence but not to the quotation.
  - id: e2
    type: ordering
    ask: Order the parts of a book entry.
    order:
      - Quispe, Rosa.
      - '*Voices of the Andes*.'
      - Condor Books,
      - '2021.'
    hint: Begin with what the in-text citation points to.
    why: An MLA book entry gives the author (Quispe), the title in italics, the publisher (Condor Books), and then the year.
  - id: e3
    type: pairing
    ask: Match each source with its citation.
    pairs:
      One author: (Lindqvist 5)
      Two authors: (Lindqvist and Rao 5)
      Four authors: (Lindqvist et al. 5)
      Unsigned article: (“Northern Sagas” 5)
    hint: “Et al.” means “and others.”
    why: Name one or two authors, shorten three or more, and use a title when there is none.
  - id: e4
    type: text_drag_and_sort
    ask: Which need a citation?
    groups:
      Cite:
        - A critic’s theory in your own words
        - A figure from a survey
        - A striking phrase you borrowed
      No citation:
        - The fact that Athens is in Greece
        - Your own reaction to a scene
    hint: For each item, ask whether you owe it to someone else’s work or could have written it without any source.
    why: A critic’s theory, a survey figure, and a borrowed phrase all come from someone else’s work, so they need citations. Common knowledge and your own reactions do not.
  - id: e5
    type: selection
    ask: How should you cite page 30 of this book?
    text: Mensah, Abena. *The Talking Drum*. Volta House, 2018.
    right: (Mensah 30)
    wrong:
      (Abena 30): Abena is the author’s first name, and Works Cited entries are not listed by first names.
      (Volta House 30): Volta House is the publisher, and a citation points to the start of the entry.
      (Mensah 2018): This gives the year of publication, which does not tell readers where to look in the book.
    hint: A citation points to the first word of the entry and then to the place in the book.
    why: (Mensah 30) gives the author’s last name, which comes first in the entry, and the page.
  - id: e6
    type: fill_in_the_blank
    ask: Choose the citation for act 3, scene 2, line 41.
    fill: The queen calls the crown “a cold hat” {*(3.2.41)|(41.2.3)|(3-2-41)|(3, 2, 41)}.
    wrong:
      (41.2.3): This starts with the line and ends with the act, so it would mean act 41.
      (3-2-41): Hyphens mark a range, such as lines 3 through 5, not the parts of a play.
      (3, 2, 41): Commas would make these look like three separate pages.
    hint: Go from the largest part of the play to the smallest, and think about what each kind of mark tells a reader.
    why: 'MLA cites a play by act, scene, and line, with periods between them: (3.2.41).'
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence with an MLA error.
    pick: '{Masks “enlarge the soul” (Petrov 12).} {Ito disagrees (88).} {*Others call them “mere megaphones” (Silva, pg. 4).} {The debate continues (Cho and Adler 51).}'
    wrong:
      Masks: This citation correctly gives a last name and a page with nothing between them.
      Ito: The sentence names Ito, so the page number alone is correct.
      The debate: Two authors are correctly joined with “and” before the page.
    hint: Check what is inside each pair of parentheses for marks or labels that MLA leaves out.
    why: (Silva, pg. 4) should be (Silva 4). MLA uses no comma and no label before the page number.
  - id: e8
    type: ordering
    ask: Put these Works Cited entries in order, by their opening words.
    order:
      - Abara, Chidi.
      - “The Bronze Age.”
      - Castell, Marta.
      - Sato, Ken.
    hint: Alphabetize authors and titles together, skipping “A,” “An,” or “The” at the start of a title.
    why: The order is Abara, “The Bronze Age,” Castell, Sato. Entries are alphabetical, and a title is filed under its first word after “The.”
  - id: e9
    type: selection
    ask: Which sentence paraphrases the source responsibly?
    text: 'Source (Haddad, page 14): “Proverbs are the small change of wisdom, worn smooth by use.”'
    right: Sayings gain their polish from daily repetition (Haddad 14).
    wrong:
      Sayings gain their polish from being repeated every day.: The wording is new, but the idea is Haddad’s and nothing gives credit for it.
      Proverbs are the small change of wisdom (Haddad 14).: These are Haddad’s exact words, so they would need quotation marks.
      Proverbs are the coins of wisdom, worn smooth by use (Haddad 14).: This swaps in “coins” but copies the rest, so it is too close to the source.
    hint: Test each sentence twice. Are the words the writer’s own, and can a reader tell whose idea it is?
    why: The sentence about “daily repetition” puts the idea in new words and still cites Haddad. A paraphrase must do both.
  - id: e10
    type: table_with_dropdown
    ask: Choose how MLA styles each title.
    columns:
      - Work
      - Style
    choices:
      - Italics
      - Quotation marks
    rows:
      A novel: Italics
      A short poem in a collection: Quotation marks
      A journal: Italics
      An article: Quotation marks
    hint: Ask whether each work is published on its own or appears inside something larger.
    why: A novel and a journal are whole works, so they take italics. A short poem and an article are parts of larger works, so they take quotation marks.
  - id: e11
    type: selection
    ask: Which sentence correctly cites a quoted question?
    right: The ghost asks, “Who kept my chair?” (Brandt 77).
    wrong:
      The ghost asks, “Who kept my chair” (Brandt 77)?: A question mark at the very end turns your own sentence into a question.
      The ghost asks, “Who kept my chair?” (Brandt 77): Nothing ends the sentence after the citation.
      The ghost asks, “Who kept my chair (Brandt 77)?”: This puts the citation inside the quotation marks, as though the ghost said it.
    hint: The ghost’s words are a question, but your sentence is a statement. Check how each of them ends.
    why: The question mark belongs to the ghost’s words, so it stays inside the quotation marks. A period after (Brandt 77) then ends your sentence.
  - id: e12
    type: selection
    ask: You cite two books by Varga. Which citation identifies one of them?
    right: (Varga, *Songs* 42)
    wrong:
      (Varga, book two, 42): Works Cited entries are not numbered, so a reader cannot tell which is “book two.”
      (Varga 2019, 42): MLA does not use years to tell an author’s books apart.
      (Varga et al. 42): “Et al.” means “and others,” so it signals more authors, not more books.
    hint: Both Works Cited entries begin with Varga. What comes next in an entry that would tell them apart?
    why: 'When you cite two works by one author, add a short form of the title: (Varga, *Songs* 42).'
  - id: e13
    type: selection
    ask: Which sentence correctly quotes two lines from one stanza?
    right: She writes, “The well is deep / and keeps no moon” (lines 3–4).
    wrong:
      She writes, “The well is deep and keeps no moon” (lines 3–4).: This runs the lines together, so a reader cannot see where the first one ends.
      She writes, “The well is deep . . . and keeps no moon” (lines 3–4).: An ellipsis says that words were left out, and none were.
      She writes, “The well is deep // and keeps no moon” (lines 3–4).: A double slash marks a break between stanzas, but these lines are in the same stanza.
    hint: Readers need to see where the poet ended the first line. Ask what each mark would tell them happened there.
    why: A single slash with a space on each side shows a line break, as in “The well is deep / and keeps no moon.”
  - id: e14
    type: selection
    ask: You found Okoro’s remark quoted on page 6 of Lund’s book. How do you cite it?
    right: Okoro calls myth “slow news” (qtd. in Lund 6).
    wrong:
      Okoro calls myth “slow news” (Okoro 6).: This sends readers to page 6 of a work by Okoro, which you never read.
      Lund calls myth “slow news” (6).: This credits Lund with words that are Okoro’s.
      Okoro calls myth “slow news” (Okoro and Lund 6).: “Okoro and Lund” would mean that the two wrote a book together.
    hint: Readers need to know both who said the words and whose book you found them in.
    why: “Qtd. in Lund 6” means “quoted in” Lund’s book. The sentence credits Okoro, and the citation points to the source that you really read.
allow: [Varga, Oduya, Ilona, Demir, Nakamura, Aziz, Quispe, Lindqvist, Mensah, Abena, Petrov, Abara, Chidi, Castell, Sato, Haddad, uncredited, Okoro, Lund]
