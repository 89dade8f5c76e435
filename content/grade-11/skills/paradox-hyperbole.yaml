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
    Praise for its thrift: The signs share a post because the town is so small, not because it is saving money.
    A complaint about roads: The sentence says nothing about the state of the roads.
    An exact measurement: No real town begins and ends at one post, so this is no measurement.
  text: The town was so small that its “Welcome” and “Come Again” signs hung on one post.
  hints:
  - Ask whether a real town could begin and end at the same post.
  - Decide what is being exaggerated, and how the speaker seems to feel about it.
  why: The hyperbole conveys amusement at the town’s size, joking that you leave it at the moment you enter.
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
  - Hyperbole stretches something true until it is impossibly large.
  - A paradox joins two ideas that seem to cancel each other. Look for opposites.
  why: The hat with its own weather and the decade in line are hyperbole, since they exaggerate size and time. Losing by winning and being perfected by flaws are paradoxes, since they join opposites.
exercises:
- id: e1
  type: selection
  ask: What does the figure of speech convey?
  right: Others sharpened her sense of isolation.
  wrong:
    She rarely received invitations.: The sentence places her in company, so a lack of invitations is not her trouble.
    She preferred large crowds.: Company is where she feels loneliest, so she would hardly prefer crowds.
    Her friends were lonely too.: The sentence tells us only about her feelings, not her friends’.
  text: She was never lonelier than in company.
  hint: Ask how being surrounded by people could make someone feel worse than being alone.
  why: Others sharpened her sense of isolation. Being among people without feeling close to them showed her how alone she was.
- id: e2
  type: clickable_text
  ask: Choose the two words that contradict each other.
  pick: The senator answered with a {*studied} {*spontaneity} that fooled no one.
  hint: Look at how the senator’s manner is described, and ask whether it was planned or unplanned.
  why: “Studied” means carefully prepared, while “spontaneity” means acting without preparation. Together they show that the senator’s ease was an act.
- id: e3
  type: selection
  ask: What does the figure of speech convey?
  right: He is extremely miserly.
  wrong:
    He is skilled with tools.: The saying is about what he is willing to do, not how well he does it.
    He enjoys cruelty.: “For its hide” shows that he wants something from the flea, not that he enjoys hurting it.
    He is very clean.: He is after the flea’s hide, not trying to get rid of fleas.
  text: He would skin a flea for its hide.
  hint: Ask how much a flea’s hide would be worth, and what sort of person would go to the trouble.
  why: The hyperbole shows that he is extremely miserly. A flea’s hide is worth almost nothing, yet no gain is too small for him.
- id: e4
  type: pairing
  ask: Match each paradox to its sense.
  pairs:
    Hurry slowly.: Care saves time.
    The cure was the disease.: The remedy did the harm.
    To keep it, give it away.: Sharing preserves.
  hint: Find the subject of each paradox, such as speed, healing or owning, and ask how it could be true.
  why: “Hurry slowly” means that care saves time, and a cure that is “the disease” is a remedy that does the harm. Keeping something by giving it away means that sharing preserves it.
- id: e5
  type: selection
  ask: What does the figure of speech convey?
  right: Expertise can blind people to plain facts.
  wrong:
    Schools are too costly.: “It takes” refers to the learning needed, not to what schools charge.
    Beginners learn fastest.: The sentence is about a learned person, and says nothing of beginners or speed.
    Ignorance is easily cured.: Learning is presented as the cause of this ignorance, not as its cure.
  text: It takes great learning to be so ignorant.
  hint: Ask how years of study might lead a person to miss something that anyone else could see.
  why: The paradox means that expertise can blind people to plain facts. Only someone full of theories could reason his way into so large a mistake.
- id: e6
  type: markdown_clickable_text
  ask: Choose the hyperbole.
  pick: '{The winter was the coldest in ten years.} {The pump froze twice.} {*Our words froze too, and we had to fry them to hear the news.}'
  wrong:
    The winter: A ten-year record can be measured, so this may be literally true.
    The pump: Pumps really do freeze in winter, so nothing here is exaggerated.
  hint: Ask of each sentence whether it could really happen in a hard winter.
  why: Words cannot freeze or be fried, so that sentence is hyperbole. It exaggerates to show how bitter the cold was.
- id: e7
  type: selection
  ask: Which is a paradox rather than a simple contrast?
  right: Their chains had made them free.
  wrong:
    Some were chained, others free.: Two different groups are in different states, so nothing is contradictory.
    Once chained, they are now free.: They were chained at one time and free at another, which is only a change.
    They hated chains and loved freedom.: Hating chains and loving freedom are feelings that agree.
  hint: In a paradox, two opposites are true of the same people at the same time. Test each sentence for that.
  why: “Their chains had made them free” is a paradox, because the very thing that binds them is said to cause their freedom.
- id: e8
  type: selection
  ask: The hyperbole stresses
  right: waste out of proportion to worth
  wrong:
    concern for rare trees: The forests stand for the paper used, and the reviewer’s real target is the book.
    the novel’s tragic plot: It is the trees that “died”; the novel is called boring, not tragic.
    the author’s popularity: The reviewer says that the book bores us, which is no tribute to its author.
  text: A reviewer writes, “Whole forests died that this novel might bore us.”
  hint: Set what was sacrificed beside what readers got in return.
  why: 'The hyperbole stresses waste out of proportion to worth: whole forests were used up, and the only result was boredom.'
- id: e9
  type: dynamic_selection
  ask: Complete the paradox.
  right: change
  wrong:
    endure: Enduring agrees with staying the same, so there is no contradiction.
    resist: Resisting is just what you would expect of a town that wants to stay the same.
    remember: Remembering fits easily with staying the same, so it makes no paradox.
  text: To stay the same, the town had to ___.
  hint: A paradox needs a word that seems to contradict “stay the same” and yet could be true.
  why: '“Change” seems to contradict “stay the same,” yet it holds a truth: a town may have to adapt to keep what matters.'
- id: e10
  type: selection
  ask: Which word shifts to a figurative sense?
  right: live
  wrong:
    leave: An exile really does leave home, so this word is literal.
    had: “Had to” has its ordinary sense of necessity.
    said: “Said” simply reports that the exile spoke.
  text: The exile said, “I had to leave home to live there.”
  hint: Test each word by asking whether it can be literally true of someone in exile.
  why: “Live” turns figurative. The exile cannot literally live at home, but dwells there in memory and imagination.
- id: e11
  type: selection
  ask: What is the rhetorical risk?
  right: Real objections may be dismissed with it.
  wrong:
    The stakes may seem too low.: The end of civilization makes the stakes seem too high, if anything.
    Her position may be unclear.: Nobody could doubt that she opposes the tax.
    She may seem indifferent.: Such extreme words make her sound passionate, not indifferent.
  text: An advocate says, “This tax will end civilization.”
  hint: Imagine a listener who does not believe this claim. How will he treat the advocate’s other arguments?
  why: A claim this extreme costs the speaker her credibility, so her real objections to the tax may be dismissed along with it.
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
  hint: Ask whether each sentence says far too little, says far too much or contradicts itself.
  why: Calling a hurricane “a bit damp” is understatement, and a sigh that blows down a barn is hyperbole. An absence that fills a room is a paradox, since what is missing seems present.
- id: e13
  type: selection
  ask: What does the figure of speech convey?
  right: Forecasts expose the assumptions of their day.
  wrong:
    Young people fear growing old.: What ages here is a “vision,” not a person.
    The future comes sooner than expected.: The sentence says that predictions grow stale, not that they come true early.
    Old ideas are the most reliable.: Aging is a fault in this sentence, so old ideas are not being praised.
  text: Nothing ages faster than a vision of the future.
  hint: Think of how an old science fiction film looks today, and what it really shows you.
  why: Forecasts expose the assumptions of their day. An imagined future is built from the ideas of its own time, so it soon looks dated.
- id: e14
  type: selection
  ask: The paradox exposes
  right: neutrality turned into dogma
  wrong:
    kindness defeated by rudeness: Nobody is rude to him; the others merely have opinions.
    shyness mistaken for pride: The sentence shows no shyness, and nobody misjudges him.
    curiosity worn down by age: The sentence mentions neither his age nor his curiosity.
  text: He was so tolerant that he could not abide anyone who had an opinion.
  hint: Compare what “tolerant” means with how he treats people who hold opinions.
  why: His neutrality has turned into dogma. He insists so rigidly on taking no side that he has become intolerant himself.
