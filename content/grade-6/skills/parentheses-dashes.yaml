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
      The fee (five dollars is) due today.: Skip the words in parentheses, and “The fee due today” has no verb.
      The (fee five dollars) is due today.: Skip the words in parentheses, and “The is due today” has no subject.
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
    why: “A shameless thief” interrupts “My cat stole the bacon,” so the second dash goes after **thief**.
exercises:
  - id: e1
    type: markdown_clickable_text
    ask: Choose the words that belong in parentheses.
    pick: '{The blue whale} {*the largest living animal} {feeds on} {tiny krill}.'
    wrong:
      The blue: The sentence needs its subject.
      feeds on: The sentence needs its verb.
      tiny krill: This completes the verb.
    hint: Try leaving out each group of words. Which one can go and still leave a whole sentence?
    why: “The largest living animal” is an aside about the whale.
  - id: e2
    type: text_drag_drop_small
    ask: Add the missing marks.
    fill: The recipe {*(}see page 12{*)} serves six people.
    wrong:
      ;: A semicolon cannot enclose an aside.
      '?': Nothing is being asked.
    hint: An aside needs an opening and a closing mark.
    why: “See page 12” is an aside, so a parenthesis opens before it and another closes after it.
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
    hint: Check that the marks come in a pair, and that a whole sentence is left when you skip the words between them.
    why: “Jo sang” is left when you skip “(my niece)” or “—to our shock—.” One incorrect sentence traps “sang” in the parentheses, and the other never closes its dash.
  - id: e6
    type: fill_in_the_blank
    ask: Choose the correctly punctuated words.
    fill: When the bell rang {*(ten minutes late),|(ten minutes late,)|(ten minutes) late,|(ten minutes late,} we raced outside.
    wrong:
      (ten minutes late,): The comma belongs to the main sentence.
      (ten minutes) late,: Part of the aside is left outside.
      (ten minutes late,: The parenthesis never closes.
    hint: Decide whether the comma is part of the aside.
    why: The comma belongs to the main sentence, ending “When the bell rang,” so it goes after the closing parenthesis.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the sentence with a punctuation error.
    pick: '{The cave (discovered in 1940) is closed.} {Its paintings—hundreds of them—are fragile.} {*Visitors—even careful ones, bring in moisture.} {A copy (built nearby) is open.}'
    wrong:
      The cave: The parentheses form a pair.
      Its paintings: The dashes form a pair.
      A copy: The aside is fully enclosed.
    hint: Check that each opening mark has its twin.
    why: “Even careful ones” opens with a dash but closes with a comma. The two marks must match, so it needs a second dash.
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
      The soup (which was) cold sat there.: Skip the words in parentheses, and you get “The soup cold sat there,” which makes no sense.
      Ty—age nine) won.: The aside opens with a dash but closes with a parenthesis, and the marks must match.
    hint: Check that the marks match, and then read each sentence without its aside.
    why: Each correct sentence has matching marks and survives without its aside.
  - id: e12
    type: selection
    ask: Why are dashes better than commas here?
    text: My pets—a gecko, a rat, and a hen—get along.
    right: The aside already contains commas.
    wrong:
      The aside is a complete sentence.: “A gecko, a rat, and a hen” has no verb, so it is not a sentence.
      The aside holds the main subject.: The subject is “pets.”
      The aside quotes someone’s exact words.: No one is quoted.
    hint: Imagine commas in their place.
    why: Dashes show where the list begins and ends, which more commas would blur.
  - id: e13
    type: clickable_text
    ask: Choose the two words that need dashes after them.
    pick: The last {*runner} I could hardly believe {*it} was my own grandfather.
    hint: One whole sentence interrupts another. Find the words that you could lift out.
    why: “I could hardly believe it” interrupts “The last runner was my own grandfather.”
  - id: e14
    type: fill_in_the_blank
    ask: Choose the verb that fits the main sentence.
    fill: The lead actor (unlike the other performers) {*was|were|are|have been} calm.
    wrong:
      were: “Were” matches “performers,” but words in parentheses are not part of the subject.
      are: “Are” needs a plural subject, and only one person is calm.
      have been: “Have been” is plural, so it does not agree with “actor.”
    hint: Read the sentence without the parentheses.
    why: An aside does not change the subject, so “actor” takes **was**.
