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
    why: Teachers graft pupils because a known fruit “can be weighed and graded on examination day.” They want results that are easy to measure.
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
      - Paragraph 2 compares children to young trees. Ask what is grafted onto them.
      - The light and the knife are in the last paragraph. Ask what the light reaches, and who holds the knife.
    why: The seedling is an original mind, and the twig grafted onto it is received authority. The one light on every tree is universal truth, and “my knife” is the author’s influence on the reader.
exercises:
  - id: e1
    passage: g11-walden
    type: selection
    ask: In the essay’s reading, Thoreau’s exact accounts serve to
    right: show how little figures can capture
    wrong:
      beat his neighbors at their own game: The essay describes no contest with other people’s accounts.
      keep him from deceiving himself: The essay does not treat the accounts as a private discipline.
      let a doubtful reader check his story: The essay does not offer the figures as proof of his honesty.
    hint: In paragraph 3, ask what the columns include and what they leave out.
    why: The accounts are “a joke on bookkeeping,” which can price nails but “has no line for his mornings.”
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
    why: The walker “rides on the back of no laborer” who laid the track, so his way of traveling rests on no one else’s toil.
  - id: e3
    passage: g11-walden
    type: ordering
    ask: Order the essay’s moves.
    order:
      - Report a charge of fraud
      - Show that nothing was hidden
      - Explain the real experiment
      - Admit a stronger objection
    hint: Sum up each paragraph in a few words, using its first sentence as a guide.
    why: The author reports the charge of fraud and shows that Thoreau hid nothing. The essay then explains his real experiment and ends by admitting “a better objection.”
  - id: e4
    passage: g11-walden
    type: selection
    ask: According to the essay, what would Thoreau’s study of nature have been without his economy?
    right: An occasional pastime
    wrong:
      A rich man’s luxury: The essay does not say that the study would have needed wealth.
      A search for things to use: The essay does not suggest that he would have looked for profit in nature.
      An escape from duty: The essay names no duty that he would have been avoiding.
    hint: Paragraph 4 says what each idea would be without the other. Put the second half into your own words.
    why: Thrift rescued his hours. Without it, his attention would have been “a Sunday hobby,” fitted in around his work.
  - id: e5
    passage: g11-orchard
    type: selection
    ask: What is the essayist’s chief complaint against imitating the prophets?
    right: It applies their words to an age they never knew.
    wrong:
      It drops the independence that made them great.: The essayist does not say here that independence was the source of their greatness.
      It sets a standard too high for most people.: He says that any of us “might bear as well as they.”
      It turns their dangers into our comforts.: He does not mention any risk that they ran.
    hint: Reread the end of paragraph 3, and ask what the weather and the morning stand for.
    why: The prophets answered the questions of “their own century,” and our day “has asked us something else.”
  - id: e6
    passage: g11-orchard
    type: selection
    ask: The fruit that the essayist ate in November suggests that an apparent failure may
    right: need hardship to mature
    wrong:
      be judged in the wrong place: The fruit itself changed, not just the place of tasting.
      be judged too early: The cellar fruit had just as long and stayed sour.
      serve needs other than ours: No other creature’s use of the fruit is mentioned.
    hint: In paragraph 4, compare the hillside fruit with the fruit in the cellar. What differed between them?
    why: Three frosts made the wild fruit magnificent, while the sheltered fruit stayed sour. An apparent failure may need hardship to mature.
  - id: e7
    passage: g11-orchard
    type: text_drag_and_sort
    ask: Sort these as the essayist would.
    groups:
      Grafted:
        - A dutiful disciple
        - A habitual contrarian
      Wild:
        - A prophet answering his own age
        - A thinker attending to truth
    hint: Ask whether each person takes his views from other people. See what the last paragraph says about contradicting the neighbors.
    why: The disciple and the contrarian are both grafted, since one copies others and one merely reverses them. The prophet and the thinker are wild, since each responds directly to what is before him.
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
    why: Thoreau forgets that he is a guest whom nobody asked “to inspect the household,” so he overlooks Field’s right to be left alone.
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
    why: A man idle beside the road “dares every passerby to justify his hurry.” Living where people could see him made Thoreau’s life a public challenge.
  - id: e10
    passage: g11-orchard
    type: selection
    ask: After granting the neighbor’s figures, the essayist replies that
    right: uniformity carries its own risk
    wrong:
      one success repays all the failures: He does not weigh one good tree against the rest.
      the market’s taste has been badly trained: He enjoys the pies and does not fault the buyers.
      a thing’s use is not its purpose: He does not set usefulness against purpose.
    hint: In paragraph 4, read the sentence that follows the mention of pies.
    why: The neighbor’s hundred trees “are all one tree,” so a single blight could kill them all. Uniformity carries its own risk.
  - id: e11
    passage:
      - g11-poems
      - g11-orchard
    type: selection
    ask: Which figure in the essay makes the same mistake as the Man in poem II?
    right: The grafter of children in paragraph 2
    wrong:
      The finder of the tree in paragraph 3: That person discovers worth where others saw none.
      The student of his neighbors in paragraph 5: He watches people in order to contradict them, and the Man contradicts no one.
      The nodding reader in the last sentence: That reader understands a truth but fails to act, while the Man never learns it.
    hint: Decide what the Man carries away and what he misses. Who in the essay is content with as little?
    why: Whoever grafts a child wants a fruit that can be “weighed and graded,” and the Man wants a digit. Each settles for what can be measured and misses the person.
  - id: e12
    passage: g11-walden
    type: selection
    ask: The last sentence suggests that Thoreau’s critics are moved by
    right: resentment at being lectured
    wrong:
      reluctance to examine their own lives: The sentence does not show them avoiding self-examination.
      envy of a freedom they once wanted: The sentence mentions no abandoned dream.
      disappointment in an early hero: Nothing shows that they once admired him.
    hint: Reread the last sentence, and ask what the critics have been through and how they respond.
    why: Readers who have been “scolded for three hundred pages” cannot resist scolding back, so the critics are moved by resentment at being lectured.
  - id: e13
    passage:
      - g11-walden
      - g11-orchard
    type: selection
    ask: Which idea is developed in only one of the two essays?
    right: Harsh conditions can bring out excellence.
    wrong:
      Natural facts can teach inward truths.: One essay learns from apples, and the other reports Thoreau learning from ice and sand.
      Practical people can miscount their gains.: The orchardist overlooks a risk, and the farmer is the prisoner of his barn.
      An idea can survive a fair objection.: One writer grants the neighbor’s figures, and the other grants the case of John Field.
    hint: Look for each idea in both essays, and set aside any that you find twice.
    why: The orchard essay says that frost made wild fruit magnificent. The essay on Thoreau values his thrift for the time that it saves, not for any hardship.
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
    why: A reader who nods and then lives exactly as before has only had his bark scratched. The essayist warns against agreeing without acting.
