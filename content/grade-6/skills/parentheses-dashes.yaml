id: g6-parentheses-dashes
name: Use parentheses and dashes in pairs
strand: language
chapter: Sentence Craft
order: 13
standards:
  - L.6.2.a
demo:
  - tell: '**Parentheses** tuck in a quiet aside. **Dashes** make an interruption stand out.'
    show: |
      The trail (two miles long) is easy.
      The trail—what was left of it—vanished.
  - tell: In the middle of a sentence, use a matching pair. The sentence must still work without the enclosed words.
  - tell: Punctuation for the main sentence goes after the closing parenthesis.
    show: If you come (and I hope you do) bring a coat.
    reveal:
      Where does the comma go?: It goes right after the closing parenthesis.
assisted:
  - id: a1
    type: selection
    ask: Which sentence is punctuated correctly?
    right: The fee (five dollars) is due today.
    wrong:
      The fee (five dollars is) due today.: The main verb is trapped inside.
      The (fee five dollars) is due today.: The subject is trapped inside.
      The fee (five dollars is due today.: The parenthesis never closes.
    hints:
      - Skip the enclosed words.
      - Check that a full sentence remains.
    why: “The fee is due today” stands complete without the aside.
  - id: a2
    type: clickable_text
    ask: Choose the word that needs a dash after it.
    pick: My cat—a shameless {*thief} stole the bacon.
    hints:
      - The first dash opens an interruption.
      - Find where the main sentence resumes.
    why: The interruption ends at **thief**.
exercises:
  - id: e1
    type: markdown_clickable_text
    ask: Choose the words that belong in parentheses.
    pick: '{The blue whale} {*the largest living animal} {feeds on} {tiny krill}.'
    wrong:
      The blue: The sentence needs its subject.
      feeds on: The sentence needs its verb.
      tiny krill: This completes the verb.
    hint: Find what can be lifted out.
    why: “The largest living animal” is an aside about the whale.
  - id: e2
    type: text_drag_drop_small
    ask: Add the missing marks.
    fill: The recipe {*(}see page 12{*)} serves six people.
    wrong:
      ;: A semicolon cannot enclose an aside.
      '?': Nothing is being asked.
    hint: An aside needs an opening and a closing mark.
    why: The pair of parentheses encloses the page reference.
  - id: e3
    type: selection
    ask: Which sentence is punctuated correctly?
    right: Our guide—a former spy—knew every alley.
    wrong:
      Our guide—a former spy, knew every alley.: A dash cannot pair with a comma.
      Our guide (a former spy—knew every alley.: A parenthesis cannot pair with a dash.
      Our guide—a former—spy knew every alley.: The second dash comes too soon.
    hint: The marks must match and enclose the whole aside.
    why: Two dashes surround “a former spy.”
  - id: e4
    type: clickable_text
    ask: Choose the two words that need dashes after them.
    pick: Three {*countries} Canada, Mexico, and {*Cuba} sent teams.
    hint: Find the list that interrupts the sentence.
    why: Dashes after **countries** and **Cuba** enclose the list.
  - id: e5
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Correct:
        - Jo (my niece) sang.
        - Jo—to our shock—sang.
      Incorrect:
        - Jo (my niece sang).
        - Jo—to our shock sang.
    hint: Remove each aside and check for a pair.
    why: The correct ones enclose only the extra words in matching marks.
  - id: e6
    type: fill_in_the_blank
    ask: Choose the correctly punctuated words.
    fill: When the bell rang {*(ten minutes late),|(ten minutes late,)|(ten minutes) late,|(ten minutes late,} we raced outside.
    wrong:
      (ten minutes late,): The comma belongs to the main sentence.
      (ten minutes) late,: Part of the aside is left outside.
      (ten minutes late,: The parenthesis never closes.
    hint: Decide whether the comma is part of the aside.
    why: The comma follows the closing parenthesis.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence with a punctuation error.
    pick: '{The cave (discovered in 1940) is closed.} {Its paintings—hundreds of them—are fragile.} {*Visitors—even careful ones, bring in moisture.} {A copy (built nearby) is open.}'
    wrong:
      The cave: The parentheses form a pair.
      Its paintings: The dashes form a pair.
      A copy: The aside is fully enclosed.
    hint: Check that each opening mark has its twin.
    why: The aside opens with a dash, so it must close with one.
  - id: e8
    type: selection
    ask: Which version gives the interruption the most emphasis?
    right: The box—it was ticking—sat there.
    wrong:
      The box (it was ticking) sat there.: Parentheses play the detail down.
      The box, which was ticking, sat there.: Commas treat it as ordinary.
      The ticking box sat there.: This has no interruption.
    hint: Think about which marks act like a raised voice.
    why: Dashes make the alarming detail stand out.
  - id: e9
    type: unscramble_drag_drop
    ask: Build the sentence.
    tiles: Two planets / —Mercury and Venus— / have / no moons.
    hint: Put the aside right after the words it explains.
    why: The dashes enclose the names of the “two planets.”
  - id: e10
    type: selection
    ask: Which sentence is punctuated correctly?
    right: We left at dawn (about five o’clock).
    wrong:
      We left at dawn (about five o’clock.): The period belongs to the whole sentence.
      We left at dawn, (about five o’clock).: No comma goes before the parenthesis.
      We left at dawn. (about five o’clock): The aside is stranded outside.
    hint: Ask what the period is ending.
    why: The period ends the main sentence, so it follows the parenthesis.
  - id: e11
    type: multi_selection
    ask: Choose the three correctly punctuated sentences.
    right:
      - Ty (age nine) won.
      - The soup—ugh—was cold.
      - Bring a pen (blue or black).
    wrong:
      The soup (which was) cold sat there.: The aside closes too early.
      Ty—age nine) won.: The marks do not match.
    hint: Lift out each aside.
    why: Each correct sentence has matching marks and survives without its aside.
  - id: e12
    type: selection
    ask: Why are dashes better than commas here?
    text: My pets—a gecko, a rat, and a hen—get along.
    right: The aside already contains commas.
    wrong:
      The aside is a complete sentence.: It has no verb.
      The aside holds the main subject.: The subject is “pets.”
      The aside quotes someone’s exact words.: No one is quoted.
    hint: Imagine commas in their place.
    why: Dashes show where the list begins and ends, which more commas would blur.
  - id: e13
    type: clickable_text
    ask: Choose the two words that need dashes after them.
    pick: The last {*runner} I could hardly believe {*it} was my own grandfather.
    hint: One whole sentence interrupts another.
    why: “I could hardly believe it” interrupts “The last runner was my own grandfather.”
  - id: e14
    type: fill_in_the_blank
    ask: Choose the verb that fits the main sentence.
    fill: The lead actor (unlike the other performers) {*was|were|are|have been} calm.
    wrong:
      were: This matches a word inside the aside.
      are: This needs a plural subject.
      have been: “Have” is plural here.
    hint: Read the sentence without the parentheses.
    why: An aside does not change the subject, so “actor” takes **was**.
