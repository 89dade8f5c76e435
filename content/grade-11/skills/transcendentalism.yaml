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
  ask: Why does imitation miss its object?
  right: Those we imitate did not imitate.
  wrong:
    Copies are rarely accurate.: Grafting commonly succeeds.
    The prophets disliked praise.: Their modesty is not at issue.
    Old truths no longer apply.: Their age is not the fault.
  hint: What do we honor prophets for?
  why: Copying independent minds makes us unlike them.
- id: e6
  passage: g11-orchard
  type: selection
  ask: The November apple suggests that worth depends on
  right: setting
  wrong:
    rarity: The wild trees are numerous.
    patience: Waiting changes nothing here.
    cultivation: The fruit is wild.
  hint: Compare hillside and desk.
  why: A failure may be a thing tasted in the wrong place.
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
  ask: Why does nearness to Concord matter?
  right: It makes the results apply to townspeople.
  wrong:
    It kept his costs artificially low.: The author claims no such thing.
    It gave him a larger readership.: Sales are not discussed.
    It excuses his lapses in discipline.: It is called essential.
  hint: Imagine a remote cabin.
  why: A wilderness trial would prove nothing to neighbors.
- id: e10
  passage: g11-orchard
  type: selection
  ask: How does the essayist meet the neighbor’s objection?
  right: He accepts the facts but changes the standard.
  wrong:
    He disputes the figures from his own experience.: He grants them.
    He questions the neighbor’s honesty.: He trusts him.
    He withdraws most of his claim.: He extends it.
  hint: Find “I grant.”
  why: He shifts from market use to a tree’s purpose.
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
  ask: What problem does the last sentence acknowledge?
  right: Teaching self-trust may create followers.
  wrong:
    Honest advice is bound to cause pain.: The knife is for grafting.
    Most readers will resist the argument.: He imagines persuading them.
    Metaphors cannot prove a case.: He keeps his metaphor.
  hint: What does an orchard knife do?
  why: A persuaded reader may have been grafted with the author’s views.
