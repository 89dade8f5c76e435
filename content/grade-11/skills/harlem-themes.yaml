id: g11-harlem-themes
name: Trace paired themes in the Harlem Renaissance
strand: reading
chapter: Modern America
order: 29
standards:
  - RL.11-12.2
  - RL.11-12.10
demo:
  - tell: A theme is a claim, and rich works develop two at once. This couplet is original.
    show: The city gave me room to raise my voice, / And charged me for the room.
  - tell: State each theme.
    show: Migration brings freedom. Migration brings exploitation.
  - tell: Then show how they interact.
    show: “Room” appears twice.
    reveal:
      What does that achieve?: Freedom and its cost become inseparable.
assisted:
  - id: a1
    passage: g11-harlem
    type: selection
    ask: Besides wanting Lucian to represent his race, both of his audiences
    right: treat his faults as signs of youth
    wrong:
      judge before hearing him out: Mrs. Van Alst listens to the sonnets before she speaks.
      hold up another poet as a model: Neither names another poet.
      claim to speak for people like Odessa: Neither mentions people like his aunt.
    hints:
      - Reread the first paragraph.
      - Compare how each listener excuses him.
    why: Both treat his faults as signs of youth. Mrs. Van Alst expects the drums when he is older, and the doctor forgives him as “a mere boy.”
  - id: a2
    passage: g11-harlem
    type: pairing
    ask: Match character and view of art.
    pairs:
      Mrs. Van Alst: It should be exotic.
      Dr. Pruitt: It should be good evidence.
      The pianist: It can say two things at once.
    hints:
      - Find what each character says about Lucian’s poems or about the music.
      - Ask what is meant by “the drums,” by “entered in evidence” and by “Which leg do you walk with?”
    why: Mrs. Van Alst wants exotic “drums,” and Dr. Pruitt wants pages that will serve as good evidence for the race. The pianist’s two hands show that art can say two things at once.
exercises:
  - id: e1
    passage: g11-harlem
    type: selection
    ask: Odessa’s comparison of Georgia and New York shows that she most values being free to
    right: protest an injustice aloud
    wrong:
      be addressed with respect: She does not mention what others call her.
      go about without being watched: She welcomes notice, even under the landlord’s window.
      give her children a better start: The story mentions no children of hers.
    hint: Contrast what she does in each place.
    why: In Georgia she “held her tongue,” but in New York she can “call a thief a thief.” She values being free to protest an injustice aloud.
  - id: e2
    passage: g11-harlem
    type: selection
    ask: The pianist’s two hands suggest
    right: private grief and public cheer
    wrong:
      written music and improvisation: No score is mentioned, and the images describe moods.
      rural past and urban present: The hymn is old, but neither hand is linked to country or city.
      Sunday worship and Saturday pleasure: The tune is a hymn, but neither hand is shown praying.
    hint: Ask what each hand is imagined doing, and in which part of the house.
    why: One hand cries “in a back room” while the other jokes “with the company.” The music holds hidden sorrow and outward fun together.
  - id: e3
    passage: g11-harlem
    type: selection
    ask: In Lucian’s poem, the people downstairs show how
    right: an annoyance can turn into fellowship
    wrong:
      hardship sets the poor against each other: Their quarrel does not outlast the next line.
      one family’s joy costs another its rest: They begin with a complaint, but read on to see what they choose.
      earlier arrivals look down on newcomers: The poem does not say who came north first.
    hint: Read both of the lines about them, and notice what changes.
    why: They come up to complain, then pay their quarter and stay. The party draws even its critics into helping with the rent.
  - id: e4
    passage: g11-harlem
    type: selection
    ask: Dr. Pruitt’s history suggests that his caution about the poems comes from having
    right: seen his own words used against him
    wrong:
      been judged by another man’s conduct: The hospitals cite something of his own.
      paid dearly for one slip of his own: The article is called frank, not mistaken.
      won acceptance by hiding his roots: He wrote openly about Harlem and hid nothing.
    hint: In paragraph 1, find what the doctor once wrote and who quotes it now.
    why: Hospitals that bar Black physicians still quote his frank article. Having seen his own words used against him, he fears the same for Lucian’s poems.
  - id: e5
    passage: g11-harlem
    type: text_drag_and_sort
    ask: Sort the details.
    groups:
      The North’s promise:
        - Keeping the sidewalk
        - Being glad to be gone
      The North’s cost:
        - Nearly doubled rent
        - Few streets open
    hint: Find each detail in paragraph 2 or the poem, and ask whether it is something gained or suffered by moving north.
    why: Keeping the sidewalk and being glad to be gone show the dignity that the North offers. The doubled rent and the few open streets show the cost of its segregated housing.
  - id: e6
    passage: g11-harlem
    type: selection
    ask: What Lucian discovers about Odessa’s moving lips suggests that her dancing is bound up with
    right: grief for the dead
    wrong:
      worry about money: She carries the cigar box, but she is not counting.
      defiance of the landlord: Her words are not aimed at him.
      gratitude to God: The hymn is the pianist’s, and she offers no thanks.
    hint: Compare what Lucian assumes with what he finds. Whose names would be in that place?
    why: She is reciting the names on the graves that she left behind, and she takes her beat from them.
  - id: e7
    passage: g11-harlem
    type: clickable_text
    ask: Choose the two-word image of the Southern past.
    pick: We brought the {*red} {*clay} north inside our shoes / And stamp it out to pay for heat and light.
    hint: Look for something that the speakers carried with them from the place they left.
    why: “Red clay” is the soil of Georgia. Carried north in their shoes, it stands for the Southern past that is still with them.
  - id: e8
    passage: g11-harlem
    type: selection
    ask: In its last two lines, Lucian’s poem asks the music to
    right: call up the South and make him glad he left
    wrong:
      call up the South and give him heart to return: He is “glad” to be gone.
      drown out the South and let him forget it: He asks to hear the southbound train.
      drown out the city and let him rest awhile: He wants it loud as well as low, and nobody rests.
    hint: Compare what “low” does with what “loud” does.
    why: Played low, the music calls up “the southbound train”; played loud, it makes him “glad that I am gone.” The lines hold longing and relief together.
  - id: e9
    passage: g11-harlem
    type: selection
    ask: What Lucian does with his patron’s check shows that he
    right: means to end his dependence
    wrong:
      puts family need before pride: He does not give the money to his aunt.
      is not ready to give up comfort: He does not keep the money.
      is undecided about her support: He has already settled what to do next time.
    hint: Reread the sentence just before the poem, including what he plans for next time.
    why: He tears up the check and intends to tear up the next one, so he means to stop depending on his patron.
  - id: e10
    passage: g11-harlem
    type: ordering
    ask: Trace Lucian’s development.
    order:
      - He is faulted for polish.
      - He is faulted for the blues.
      - He hears one tune played two ways.
      - He writes in a blended form.
    hint: Follow the story from Thursday to Friday to Saturday night.
    why: On Thursday his sonnets are too polished, and on Friday his blues are too risky. On Saturday he hears the pianist play one tune two ways, and then he blends sonnet and blues.
  - id: e11
    type: selection
    ask: Which themes interact in this original couplet?
    right: Achievement and indebtedness
    wrong:
      Ambition and loneliness: “Cannot read alone” means that the speaker always feels someone present, which is not loneliness.
      Labor and forgetfulness: The mother’s labor is remembered, not forgotten.
      Learning and rebellion: The speaker is learning, but rebels against nothing.
    text: My mother scrubbed their marble till it shone; / I read there now, and cannot read alone.
    hint: Ask what the speaker can now do in that building, and who is in mind while doing it.
    why: Reading in the marble building is an achievement, but the speaker “cannot read alone” because it is owed to the mother who scrubbed there.
  - id: e12
    passage: g11-harlem
    type: selection
    ask: Judging by Thursday’s reading, what would most disappoint Mrs. Van Alst in Lucian’s new poem?
    right: Its regular meter
    wrong:
      Its repeated line: That comes from the blues, which troubled his other audience.
      Its talk of money: She makes no complaint about his subjects, and she has no objection to his being poor.
      Its homesickness: She says nothing against poems about the South.
    hint: Recall which poems made her sorrowful, and then read the narrator’s description of the new one.
    why: She regretted that his sonnets were so “accomplished,” and the new poem keeps “a sonnet’s meter.” Its blues repetition would displease the doctor instead.
  - id: e13
    passage:
      - g11-harlem
      - g11-douglass
    type: selection
    ask: Lucian and Douglass are alike in that each
    right: parts ways with a former guide
    wrong:
      turns a celebration into an accusation: Only Douglass does so. Lucian’s poem joins in the party.
      speaks as an outsider to those he addresses: Douglass says “your,” but Lucian’s poem says “we.”
      wins over the people who first doubted him: Lucian expects neither of his first audiences to like the poem.
    hint: Compare what Lucian does on the fire escape with the essay’s last paragraph.
    why: Lucian tears up his patron’s check, and Douglass breaks with his mentor’s position. Each has to do so to speak in his own way.
  - id: e14
    passage: g11-harlem
    parts:
      - type: selection
        ask: The ending suggests that Lucian has found
        right: a new audience
        wrong:
          a truce between his critics: He expects that neither of them would care for the poem.
          a need to stand apart: He writes alone, but he does not stay outside.
          a voice free of old forms: The poem keeps a sonnet’s meter.
      - type: selection
        ask: Which phrase best supports this?
        right: “read it to the room”
        wrong:
          “very accomplished”: That is his patron’s verdict on his earlier poems, not part of the ending.
          “on the fire escape”: That is only where he writes the poem, not what he does with it.
          “entered in evidence”: That is the doctor’s fear from Friday, not something Lucian finds.
    hint: Notice where he goes once the poem is written, and why.
    why: Lucian expects neither of his old audiences to like the poem, so he goes in to “read it to the room.” The people at the party are his new audience.
