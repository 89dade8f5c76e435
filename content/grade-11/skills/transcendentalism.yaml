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
  right: imposing inherited ideas
  wrong:
    joining rival communities: No groups are united.
    improving oneself by labor: The root labors for another.
    profiting from nature: Profit is a later topic.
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
  ask: For Thoreau, a thing’s real price is
  right: the life spent to get it
  wrong:
    the harm it does to nature: Ecology is not his measure.
    the envy that it provokes: Envy is not discussed.
    the debt it leaves behind: Money is not his unit.
  hint: See paragraph 3.
  why: He counts cost in life exchanged.
- id: e2
  passage: g11-walden
  type: selection
  ask: Why might the walker arrive first?
  right: The rider must first earn the fare.
  wrong:
    The railroad takes a longer route.: Routes are not compared.
    The walker knows the woods better.: Knowledge is not the point.
    The rider is delayed by business there.: The delay precedes the trip.
  hint: Count all the hours.
  why: Working for the ticket is part of the journey.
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
  right: One frees the time that the other justifies.
  wrong:
    One gradually replaces the other as he matures.: They operate together.
    One is sincere, the other a joke.: Both are serious.
    One suits town, the other wilderness.: Both need Concord.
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
  ask: The contrast of “a fast” and “a famine” turns on
  right: choice
  wrong:
    duration: Length is not the issue.
    religion: The fast is figurative.
    publicity: No one’s fame matters here.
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
  right: The self opens onto the universal.
  wrong:
    Most seedlings are sour.: The poem ranks no one.
    Oddity is a form of dependence.: The poem has no contrarian.
    Schools suppress original minds.: No school appears.
  hint: Whom does the speaker become?
  why: Both find everyone within a single self.
- id: e12
  passage: g11-walden
  type: selection
  ask: The last sentence suggests that Thoreau’s critics are
  right: avoiding self-examination
  wrong:
    envious of his leisure: Envy is not alleged.
    careless with the records: Their facts are conceded.
    defending laborers like Field: That is the better objection.
  hint: Whose accounts stay shut?
  why: Exposing him spares them from auditing their lives.
- id: e13
  passage:
  - g11-walden
  - g11-orchard
  type: selection
  ask: Both texts present nature as
  right: a source of moral insight
  wrong:
    a refuge from all neighbors: Both men talk with neighbors.
    a resource in need of protection: Neither urges conservation.
    a force indifferent to people: Both find it instructive.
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
