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
      (Demir, 18): MLA uses no comma here.
      (Demir p. 18): MLA omits “p.” in the text.
      (18 Demir): The name comes first.
    hints:
      - Two pieces are needed.
      - Only a space separates them.
    why: MLA gives last name, then page.
  - id: a2
    type: dynamic_selection
    ask: Which citation follows MLA style?
    text: Nakamura calls the haiku “a door left ajar” ___.
    right: (63)
    wrong:
      (Nakamura 63): The name is already given.
      (page 63): No label is used.
      (2015): MLA cites the page, not the year.
    hints:
      - Who is named in the sentence?
      - Do not repeat information.
    why: The page alone is enough.
exercises:
  - id: e1
    type: selection
    ask: Which sentence is punctuated correctly?
    right: The tale has “no true ending” (Aziz 9).
    wrong:
      The tale has “no true ending.” (Aziz 9): The period comes too early.
      The tale has “no true ending (Aziz 9).”: The citation is not part of the quotation.
      The tale has “no true ending,” (Aziz 9).: No comma precedes the citation.
    hint: Track the closing marks.
    why: The order is quotation mark, citation, period.
  - id: e2
    type: ordering
    ask: Order the parts of a book entry.
    order:
      - Quispe, Rosa.
      - '*Voices of the Andes*.'
      - Condor Books,
      - '2021.'
    hint: Begin with what the in-text citation points to.
    why: MLA runs author, title, publisher, year.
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
    hint: Ask whose work produced it.
    why: Borrowed ideas, data, and words need credit.
  - id: e5
    type: selection
    ask: How should you cite page 30 of this book?
    text: Mensah, Abena. *The Talking Drum*. Volta House, 2018.
    right: (Mensah 30)
    wrong:
      (Abena 30): That is the first name.
      (Volta House 30): That is the publisher.
      (Mensah 2018): That is the year.
    hint: Entries invert the name.
    why: Use the last name and page.
  - id: e6
    type: fill_in_the_blank
    ask: Choose the citation for act 3, scene 2, line 41.
    fill: The queen calls the crown “a cold hat” {*(3.2.41)|(41.2.3)|(3-2-41)|(3, 2, 41)}.
    wrong:
      (41.2.3): The largest division comes first.
      (3-2-41): Hyphens mark ranges.
      (3, 2, 41): Commas suggest separate pages.
    hint: Move from large unit to small.
    why: Periods divide act, scene, and line.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence with an MLA error.
    pick: '{Masks “enlarge the soul” (Petrov 12).} {Ito disagrees (88).} {*Others call them “mere megaphones” (Silva, pg. 4).} {The debate continues (Cho and Adler 51).}'
    wrong:
      Masks: This gives name and page properly.
      Ito: The author is named in the sentence.
      The debate: Two authors are joined correctly.
    hint: Look for extra marks or labels.
    why: The citation should read (Silva 4).
  - id: e8
    type: ordering
    ask: Put these Works Cited entries in order, by their opening words.
    order:
      - Abara, Chidi.
      - “The Bronze Age.”
      - Castell, Marta.
      - Sato, Ken.
    hint: Ignore an opening “The.”
    why: Entries are alphabetical, with the title filed under “Bronze.”
  - id: e9
    type: selection
    ask: Which sentence paraphrases the source responsibly?
    text: 'Source (Haddad, page 14): “Proverbs are the small change of wisdom, worn smooth by use.”'
    right: Sayings gain their polish from daily repetition (Haddad 14).
    wrong:
      Sayings gain their polish from being repeated every day.: The idea is uncredited.
      Proverbs are the small change of wisdom (Haddad 14).: Exact words need quotation marks.
      Proverbs are the coins of wisdom, worn smooth by use (Haddad 14).: Changing a word or two is not paraphrase.
    hint: Check both wording and credit.
    why: A paraphrase needs new language and a citation.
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
    hint: Is it a whole or a part?
    why: Whole works take italics; parts take quotation marks.
  - id: e11
    type: selection
    ask: Which sentence correctly cites a quoted question?
    right: The ghost asks, “Who kept my chair?” (Brandt 77).
    wrong:
      The ghost asks, “Who kept my chair” (Brandt 77)?: This makes your sentence the question.
      The ghost asks, “Who kept my chair?” (Brandt 77): The final period is missing.
      The ghost asks, “Who kept my chair (Brandt 77)?”: The citation is inside the quotation.
    hint: The question mark belongs to the source.
    why: It stays inside, and a period follows the citation.
  - id: e12
    type: selection
    ask: You cite two books by Varga. Which citation identifies one of them?
    right: (Varga, *Songs* 42)
    wrong:
      (Varga, book two, 42): Entries are not numbered.
      (Varga 2019, 42): MLA does not distinguish by year.
      (Varga et al. 42): This signals several authors.
    hint: The reader must find the right entry.
    why: Add a shortened title.
  - id: e13
    type: selection
    ask: Which sentence correctly quotes two lines from one stanza?
    right: She writes, “The well is deep / and keeps no moon” (lines 3–4).
    wrong:
      She writes, “The well is deep and keeps no moon” (lines 3–4).: The line break is lost.
      She writes, “The well is deep . . . and keeps no moon” (lines 3–4).: An ellipsis marks omitted words.
      She writes, “The well is deep // and keeps no moon” (lines 3–4).: Both lines are in one stanza, and this marks a stanza break.
    hint: The lines are consecutive, in one stanza.
    why: A single spaced slash shows a line break.
  - id: e14
    type: selection
    ask: You found Okoro’s remark quoted on page 6 of Lund’s book. How do you cite it?
    right: Okoro calls myth “slow news” (qtd. in Lund 6).
    wrong:
      Okoro calls myth “slow news” (Okoro 6).: You did not read Okoro’s page.
      Lund calls myth “slow news” (6).: The words are not Lund’s.
      Okoro calls myth “slow news” (Okoro and Lund 6).: They are not coauthors.
    hint: Credit the speaker and the book you used.
    why: “Qtd. in” marks an indirect source.
allow: [Varga, Oduya, Ilona, Demir, Nakamura, Aziz, Quispe, Lindqvist, Mensah, Abena, Petrov, Abara, Chidi, Castell, Sato, Haddad, uncredited, Okoro, Lund]
