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
  ask: Grafting stands for
  right: imposing borrowed ideas on the young
  wrong:
    drawing strength from older generations: The writer sees a loss in it, not a gain.
    healing a wound through another’s help: The root was not injured before the knife.
    remaking oneself by deliberate effort: It is done to the child by others.
  hints:
  - See paragraph 2.
  - What is done to the child?
  why: The child is made to bear another’s opinions.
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
  ask: Why does Thoreau favor the walker over the passenger?
  right: The walker may get there sooner.
  wrong:
    The walker sees more on the way.: The comparison concerns time, not scenery.
    The walker depends on no one’s labor.: Other people’s labor is not part of this comparison.
    The walker keeps his own pace.: The point is not freedom from a timetable.
  hint: Count all the hours.
  why: The passenger must first spend a day earning the fare, and that time is part of the journey.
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
  right: be judged in the wrong setting
  wrong:
    need a longer time to ripen: The fruit did not improve with time.
    be the parent of a later success: That is closer to the tree behind the stone wall.
    suit only a few unusual tastes: The same taster found it both good and bad.
  hint: Compare the two times that he tastes it.
  why: It was magnificent on the hillside and intolerable at his desk.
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
  ask: The objection raised by the John Field episode turns on the difference between
  right: voluntary and forced poverty
  wrong:
    preaching and practicing thrift: Thoreau did practice it.
    bodily and spiritual hunger: Both a fast and a famine are bodily.
    town and country poverty: Where they live is not the issue.
  hint: What could Thoreau abandon?
  why: His poverty was voluntary; Field’s was not.
- id: e9
  passage: g11-walden
  type: selection
  ask: According to the essay, the cabin’s nearness to Concord
  right: made the experiment relevant to townspeople
  wrong:
    made the experiment cheaper than he admitted: The essay does not dispute his accounts.
    was a weakness that he honestly confessed: He reports it, but the essay calls it essential.
    was an accident of where his friend owned land: The land was Emerson’s, but the essay finds a purpose in the site.
  hint: Read the end of the fourth paragraph.
  why: A trial in the wilderness “would have proved nothing to people who had to live in town.”
- id: e10
  passage: g11-orchard
  type: selection
  ask: How does the essayist meet the neighbor’s objection?
  right: He accepts the numbers but judges by another standard.
  wrong:
    He accepts the standard but offers different numbers.: He says, “I grant his figures.”
    He accepts the point for trees but denies it for people.: He defends the wild trees themselves.
    He accepts the point for now but predicts a change.: He makes no prediction about the market.
  hint: Find the sentence that begins “But he speaks.”
  why: The neighbor asks what the market can use; the essayist asks what the tree is for.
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
  ask: The last sentence suggests that Thoreau’s critics are
  right: avoiding a look at their own lives
  wrong:
    asking more purity than anyone could show: The last sentence concerns their motive, not their standard.
    noticing labor that he took for granted: The writer gives the laundry charge no such credit.
    mistaking a parable for a factual report: The writer treats his accounts as real ones.
  hint: Whose accounts stay shut?
  why: Exposing him spares them from auditing their lives.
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
  ask: What problem does the essay’s last sentence acknowledge?
  right: Agreeing with the essayist may be one more imitation.
  wrong:
    Following the essayist may cost the reader a living.: That is closer to the neighbor’s objection.
    Trusting oneself may turn into mere oddity.: That warning opens the paragraph; the last sentence raises another.
    Arguing from trees may prove little about people.: He keeps the comparison to the end.
  hint: Whose knife is it, and what is such a knife used for?
  why: A reader who is persuaded may have been grafted with the essayist’s opinions.
