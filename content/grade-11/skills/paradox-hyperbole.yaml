id: g11-paradox-hyperbole
name: Analyze paradox and hyperbole
strand: language
chapter: Precision in Words
order: 21
standards:
- L.11-12.5.a
demo:
- tell: '**Hyperbole** overstates to convey a real attitude.'
  show: The sermon outlasted two governors.
- tell: A **paradox** seems to contradict itself but holds a truth.
  show: He was too rich to afford a friend.
- tell: Resolve it by finding the word with a second sense.
  show: too rich to **afford**
  reveal:
    What can he not afford?: The risk of trusting anyone.
assisted:
- id: a1
  type: selection
  ask: What does the figure of speech convey?
  right: Amusement at its size
  wrong:
    Praise for its thrift: Saving is not the point.
    A complaint about roads: Roads are not judged.
    An exact measurement: It is exaggerated.
  text: The town was so small that its “Welcome” and “Come Again” signs hung on one post.
  hints:
  - Could it be literal?
  - What is overstated?
  why: Hyperbole makes the town laughably tiny.
- id: a2
  type: text_drag_and_sort
  ask: Sort the figures.
  groups:
    Hyperbole:
    - Her hat had its own weather.
    - I aged a decade in that line.
    Paradox:
    - We lost by winning.
    - His flaws perfected him.
  hints:
  - One kind overstates.
  - The other contradicts.
  why: Exaggeration enlarges; paradox joins opposites.
exercises:
- id: e1
  type: selection
  ask: What does the figure of speech convey?
  right: Others sharpened her sense of isolation.
  wrong:
    She rarely received invitations.: She is in company.
    She preferred large crowds.: They pain her.
    Her friends were lonely too.: Their feelings are unknown.
  text: She was never lonelier than in company.
  hint: Can presence lack closeness?
  why: Being among people showed how apart she felt.
- id: e2
  type: clickable_text
  ask: Choose the two words that contradict each other.
  pick: The senator answered with a {*studied} {*spontaneity} that fooled no one.
  hint: What cannot be rehearsed?
  why: Spontaneity cannot be studied, so his ease is false.
- id: e3
  type: selection
  ask: What does the figure of speech convey?
  right: He is extremely miserly.
  wrong:
    He is skilled with tools.: Skill is not the target.
    He enjoys cruelty.: He wants profit.
    He is very clean.: Hygiene is irrelevant.
  text: He would skin a flea for its hide.
  hint: How much is the hide worth?
  why: No gain is too small for him.
- id: e4
  type: pairing
  ask: Match each paradox to its sense.
  pairs:
    Hurry slowly.: Care saves time.
    The cure was the disease.: The remedy did the harm.
    To keep it, give it away.: Sharing preserves.
  hint: Restate each plainly.
  why: Each contradiction dissolves into a practical truth.
- id: e5
  type: selection
  ask: What does the figure of speech convey?
  right: Expertise can blind people to plain facts.
  wrong:
    Schools are too costly.: Cost is absent.
    Beginners learn fastest.: Speed is absent.
    Ignorance is easily cured.: No cure is offered.
  text: It takes great learning to be so ignorant.
  hint: How could study mislead?
  why: Elaborate theories can hide the obvious.
- id: e6
  type: markdown_clickable_text
  ask: Choose the hyperbole.
  pick: '{The winter was the coldest in ten years.} {The pump froze twice.} {*Our words froze too, and we had to fry them to hear the news.}'
  wrong:
    The winter: That can be measured.
    The pump: That is plausible.
  hint: Find the impossible claim.
  why: Frozen words are a tall-tale exaggeration.
- id: e7
  type: selection
  ask: Which is a paradox rather than a simple contrast?
  right: Their chains had made them free.
  wrong:
    Some were chained, others free.: Different people differ.
    Once chained, they are now free.: Different times differ.
    They hated chains and loved freedom.: The feelings agree.
  hint: Both must hold at once.
  why: Bondage is said to cause its opposite.
- id: e8
  type: selection
  ask: The hyperbole stresses
  right: waste out of proportion to worth
  wrong:
    concern for rare trees: Ecology is only the vehicle.
    the novel’s tragic plot: It is dull, not tragic.
    the author’s popularity: Sales are not praised.
  text: A reviewer writes, “Whole forests died that this novel might bore us.”
  hint: Compare sacrifice and result.
  why: A vast cost yields only boredom.
- id: e9
  type: dynamic_selection
  ask: Complete the paradox.
  right: change
  wrong:
    endure: That agrees with staying.
    resist: That is expected.
    remember: That is no contradiction.
  text: To stay the same, the town had to ___.
  hint: Seek an opposite that could be true.
  why: Preservation may require adaptation.
- id: e10
  type: selection
  ask: Which word shifts to a figurative sense?
  right: live
  wrong:
    leave: The departure is real.
    had: It marks necessity.
    said: It reports speech.
  text: The exile said, “I had to leave home to live there.”
  hint: What can be done from afar?
  why: The exile inhabits home in imagination.
- id: e11
  type: selection
  ask: What is the rhetorical risk?
  right: Real objections may be dismissed with it.
  wrong:
    The stakes may seem too low.: They are inflated.
    Her position may be unclear.: It is obvious.
    She may seem indifferent.: She seems fervent.
  text: An advocate says, “This tax will end civilization.”
  hint: Will hearers believe it?
  why: Overstatement can spend credibility.
- id: e12
  type: table_with_dropdown
  ask: Name each figure.
  columns:
  - Sentence
  - Figure
  choices:
  - Hyperbole
  - Paradox
  - Understatement
  rows:
    The hurricane was a bit damp.: Understatement
    His sigh blew down the barn.: Hyperbole
    Her absence filled the room.: Paradox
  hint: Too little, too much or contradictory?
  why: The first minimizes, the second inflates, and the third makes absence present.
- id: e13
  type: selection
  ask: What does the figure of speech convey?
  right: Forecasts expose the assumptions of their day.
  wrong:
    Young people fear growing old.: People are not the subject.
    The future comes sooner than expected.: Speed of arrival is not meant.
    Old ideas are the most reliable.: No such praise appears.
  text: Nothing ages faster than a vision of the future.
  hint: Think of old science fiction.
  why: Imagined futures quickly look dated.
- id: e14
  type: selection
  ask: The paradox exposes
  right: neutrality turned into dogma
  wrong:
    kindness defeated by rudeness: No one is rude.
    shyness mistaken for pride: He is not misread.
    curiosity worn down by age: Age is absent.
  text: He was so tolerant that he could not abide anyone who had an opinion.
  hint: What can he not tolerate?
  why: His openness has become its opposite.
