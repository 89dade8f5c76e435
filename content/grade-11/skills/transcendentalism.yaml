id: g11-transcendentalism
name: Trace ideas in Transcendentalist essays
strand: reading
chapter: An American Literature Emerges
order: 14
standards:
  - RI.11-12.2
  - RI.11-12.3
  - RI.11-12.10
demo:
  - tell: Transcendentalists move from a natural fact to a spiritual claim.
    show: Ice melts first where the spring runs beneath it.
  - tell: Translate the image into an idea.
    show: So a mind thaws from within.
    reveal:
      What is the claim?: Change begins in the self, not in outside pressure.
  - tell: Then track how a second idea qualifies the first.
    show: 'Yet the spring is fed by every hill: the self draws on something shared.'
assisted:
  - id: a1
    passage: g11-orchard
    type: selection
    ask: The essayist suggests that teachers “graft” their pupils chiefly out of
    right: a wish for easily measured results
    wrong:
      loving fear that they will fail: The teachers show no tender anxiety.
      ignorance of any other way: The teachers act for a reason, not for lack of an alternative.
      a belief that greatness is past: The ancients are the means, not the stated motive.
    hints:
      - Find the paragraph about colleges.
      - Ask what advantage a known fruit has.
    why: A known fruit “can be weighed and graded on examination day.”
  - id: a2
    passage: g11-orchard
    type: pairing
    ask: Match image and idea.
    pairs:
      Seedling: An original mind
      Approved twig: Received authority
      Sunlight: Universal truth
      Knife: The author’s influence
    hints:
      - Start with the seedling.
      - The knife comes last.
    why: Each orchard fact stands for part of the argument about self-trust.
exercises:
  - id: e1
    passage: g11-walden
    type: selection
    ask: In the essay’s account of Thoreau, the walker and the farmer both illustrate that
    right: a thing costs the life spent on it
    wrong:
      outdoor labor teaches more than books: They belong to his accounting, not to a theory of learning.
      self-reliance requires solitude: The essay denies that he was a hermit.
      close attention makes any place rich: Attention is a second idea, taken up later.
    hint: See paragraph 3.
    why: He counts cost in life exchanged.
  - id: e2
    passage: g11-walden
    type: selection
    ask: Besides its true cost, what does the essay count in favor of Thoreau’s way of traveling?
    right: It rests on no one else’s toil.
    wrong:
      It obeys no one else’s schedule.: The essay does not mention timetables.
      It lets him study the country.: His study of nature is not offered as a reason for walking.
      It gives him room to think.: The essay does not link walking with thought.
    hint: Reread the comparison of walker and passenger.
    why: The walker rides on the back of no laborer who laid the track.
  - id: e3
    passage: g11-walden
    type: ordering
    ask: Order the essay’s moves.
    order:
      - Report a charge of fraud
      - Show that nothing was hidden
      - Explain the real experiment
      - Admit a stronger objection
    hint: Follow the paragraphs.
    why: The author clears away a weak charge before facing a serious one.
  - id: e4
    passage: g11-walden
    type: selection
    ask: How are economy and attention related?
    right: Economy frees the hours, and attention gives them a purpose.
    wrong:
      Attention reveals what is needless, and economy removes it.: His attention goes to ice and ants, not to his wants.
      Economy is the public lesson, and attention the private reward.: The essay does not divide them into public and private.
      Attention begins as a form of economy and ends by replacing it.: Each continues to need the other.
    hint: Read paragraph 4.
    why: Thrift rescues hours; attention gives them purpose.
  - id: e5
    passage: g11-orchard
    type: selection
    ask: What is the essayist’s chief complaint against imitating the prophets?
    right: It drops the very thing that made them admirable.
    wrong:
      It applies their words to an age they never knew.: The essay does not call their words outdated.
      It sets a standard too high for most people.: The grafting “commonly succeeds.”
      It chooses one of them and neglects the others.: Following more of them would be no better.
    hint: Whose voice did the prophets listen to?
    why: They heeded only the inward voice, so heeding only theirs makes us unlike them.
  - id: e6
    passage: g11-orchard
    type: selection
    ask: The fruit that the essayist ate in November suggests that an apparent failure may
    right: need hardship to mature
    wrong:
      be judged in the wrong place: The fruit itself changed, not just the place of tasting.
      be judged too early: The cellar fruit had just as long and stayed sour.
      serve needs other than ours: No other creature’s use of the fruit is mentioned.
    hint: Compare the two lots of fruit.
    why: Frost made the fruit magnificent, while sheltered fruit stayed sour.
  - id: e7
    passage: g11-orchard
    type: text_drag_and_sort
    ask: Sort these as the essayist would.
    groups:
      Grafted:
        - A dutiful disciple
        - A habitual contrarian
      Wild:
        - A prophet heeding an inner voice
        - A thinker attending to truth
    hint: Who depends on others’ views?
    why: Disciple and contrarian both take their cue from others.
  - id: e8
    passage: g11-walden
    type: selection
    ask: The essay faults Thoreau, in the John Field episode, chiefly for overlooking Field’s
    right: right to be left alone
    wrong:
      duty to his children: The essay does not mention Field’s children.
      pride in his trade: The essay says nothing of how Field regards his work.
      need for small comforts: Butter and coffee are the lecture’s subject, but the essay does not defend them.
    hint: Find what Thoreau forgets during his lecture.
    why: Thoreau forgets that he is a guest whom nobody asked to inspect the household.
  - id: e9
    passage: g11-walden
    type: selection
    ask: According to the essay, the cabin’s nearness to Concord mattered because it
    right: turned his life into a public challenge
    wrong:
      made the experiment easy to copy: The essay does not say that others could copy him.
      kept the rejected life in his view: The point concerns who sees him, not what he sees.
      tested his resolve every day: The essay describes no temptation to quit.
    hint: Contrast the wilderness with the roadside.
    why: A man idle beside the road dares every passerby to justify his hurry.
  - id: e10
    passage: g11-orchard
    type: selection
    ask: After granting the neighbor’s figures, the essayist replies that
    right: uniformity carries its own risk
    wrong:
      one success repays all the failures: He does not weigh one good tree against the rest.
      the market’s taste has been badly trained: He enjoys the pies and does not fault the buyers.
      a thing’s use is not its purpose: He does not set usefulness against purpose.
    hint: Read the sentence after the pies.
    why: Since the trees are all alike, one blight could take them all.
  - id: e11
    passage:
      - g11-poems
      - g11-orchard
    type: selection
    ask: Which essay idea does the Whitman-style total of “One” echo?
    right: What is most one’s own is shared by all.
    wrong:
      Every authority began as an outsider.: The total says nothing about authorities.
      Each person is an unprecedented event.: The total merges people instead of setting them apart.
      A thing’s worth depends on its setting.: The total does not change with place.
    hint: Whom does the speaker become?
    why: Both find everyone within a single self.
  - id: e12
    passage: g11-walden
    type: selection
    ask: The last sentence suggests that Thoreau’s critics are moved by
    right: resentment at being lectured
    wrong:
      reluctance to examine their own lives: The sentence does not show them avoiding self-examination.
      envy of a freedom they once wanted: The sentence mentions no abandoned dream.
      disappointment in an early hero: Nothing shows that they once admired him.
    hint: Ask what the critics are answering.
    why: Having been scolded for three hundred pages, they scold back.
  - id: e13
    passage:
      - g11-walden
      - g11-orchard
    type: selection
    ask: Both texts present nature as
    right: something to learn from
    wrong:
      a refuge from neighbors: Both writers stay in conversation with their neighbors.
      something spoiled by any use: One enjoys the pies, and Thoreau builds a house.
      a rebuke to human smallness: Neither text dwells on human insignificance.
    hint: What do ice and apples yield?
    why: Natural facts disclose spiritual ones.
  - id: e14
    passage: g11-orchard
    type: selection
    ask: The essay’s last sentence warns a persuaded reader against
    right: agreeing without acting
    wrong:
      becoming the essayist’s disciple: This reader has been influenced too little, not too much.
      pressing the lesson on others: The imagined reader preaches to no one.
      scorning former teachers: The sentence mentions no teachers.
    hint: Ask what the imagined reader does tomorrow.
    why: A reader who nods and lives as before has only been scratched.
