id: g5-idioms-adages
name: Apply idioms, adages and proverbs
strand: language
chapter: Language with Style
order: 25
standards: [L.5.5.b]
demo:
  - tell: An **idiom** means something different from its separate words.
    show: I was going to sing, but I **got cold feet**.
    reveal:
      What happened?: The speaker became too nervous.
  - tell: An **adage** or **proverb** is an old saying that gives advice. Picture it, and then widen it to all of life.
    show: Don’t count your chickens before they hatch.
    reveal:
      What is the advice?: Some eggs never hatch, so do not rely on what you do not have yet.
  - tell: Match a saying to a situation by its meaning, not by its words.
    show: Ray spends the prize money before the contest. He is counting his chickens.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: What does the idiom mean?
    text: The party was a surprise until Uncle Lou **spilled the beans**.
    right: gave away the secret
    wrong:
      ruined the dinner: No real food is involved.
      arrived too late: Lateness would not end a surprise.
    hints:
      - Notice the word “until.”
      - What makes a surprise stop being one?
    why: To spill the beans is to tell a secret.
  - id: a2
    type: selection
    ask: Mara trades bikes without checking the brakes. Which advice did she need?
    right: Look before you leap.
    wrong:
      Practice makes perfect.: Her skill is not the problem.
      Better late than never.: She was not late.
    hints:
      - Name her mistake in plain words.
      - She acted without checking first.
    why: “Look before you leap” means check before you act.
exercises:
  - id: e1
    type: pairing
    ask: Match each idiom with its meaning.
    pairs:
      under the weather: feeling sick
      on the fence: undecided
      in hot water: in trouble
      over the moon: delighted
    hint: Picture each one, and start with those you know.
    why: Each idiom uses a place to stand for a feeling or a situation.
  - id: e2
    type: vocabulary_selection
    ask: What does the idiom mean?
    text: With three clubs and two teams, Eli **bit off more than he could chew**.
    right: took on too many things
    wrong:
      ate in a hurry: The sentence is about activities.
      bragged too much: He really joined them all.
    hint: Count his activities.
    why: He agreed to more than he could manage.
  - id: e3
    type: dynamic_selection
    ask: Which idiom fits?
    text: Nobody spoke at the first meeting until Sana told a joke to ___.
    right: break the ice
    wrong:
      face the music: This means accept punishment.
      call it a day: This means stop working.
    hint: She wants strangers to relax.
    why: To break the ice is to get people talking.
  - id: e4
    type: selection
    ask: The shabbiest diner in town serves the best pie. Which saying fits?
    right: Don’t judge a book by its cover.
    wrong:
      A watched pot never boils.: This is about waiting.
      You can’t have your cake and eat it too.: This is about choosing.
    hint: Compare the outside with the inside.
    why: The diner’s looks hide its quality.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the sentence that uses an idiom.
    pick: '{My cousin pulled the wagon uphill.} {He said a bear was behind us.} {*I knew he was pulling my leg.}'
    wrong:
      My cousin: He really pulls a wagon.
      He said: This reports his words plainly.
    hint: Which pulling does not really happen?
    why: “Pulling my leg” means teasing me.
  - id: e6
    type: selection
    ask: What does “Rome wasn’t built in a day” mean?
    right: Great things take a long time.
    wrong:
      Big jobs need many helpers.: The saying is about time, not workers.
      Old things are made best.: It does not compare old with new.
    hint: When might you say it to a discouraged beginner?
    why: Like a city, any big achievement comes slowly.
  - id: e7
    type: text_drag_drop
    ask: Complete the proverb for someone who keeps promising to help but never does.
    fill: '{*Actions} speak louder than {*words}.'
    wrong:
      friends: The proverb compares doing and saying.
    hint: Which counts for more?
    why: What people do shows more than what they say.
  - id: e8
    type: pairing
    ask: Match each situation with a proverb.
    pairs:
      Ten neighbors clear the lot in an hour.: Many hands make light work.
      First in line, Uma gets the best seat.: The early bird catches the worm.
      Stuck home sick, Ed discovers drawing.: Every cloud has a silver lining.
    hint: Say each lesson in your own words.
    why: The lessons are sharing work, arriving early, and finding good in bad.
  - id: e9
    type: selection
    ask: Who is “crying over spilled milk”?
    right: Jo, who keeps moaning about last week’s loss
    wrong:
      Al, who worries about next week’s test: That has not happened yet.
      Vi, who mops up her little brother’s mess: She is fixing a problem.
    hint: Can milk be put back in the glass?
    why: Jo is upset over something that cannot be changed.
  - id: e10
    type: text_drag_and_sort
    ask: What does each saying advise?
    groups:
      Act now: [Strike while the iron is hot., Make hay while the sun shines.]
      Slow down: [Haste makes waste., 'Measure twice, cut once.']
    hint: Which sayings describe a chance that will pass?
    why: Hot iron and sunshine do not last. The others warn against rushing.
  - id: e11
    type: vocabulary_selection
    ask: What does the idiom mean?
    text: If you think I took your charger, you are **barking up the wrong tree**.
    right: following a mistaken idea
    wrong:
      shouting too loudly: Volume is not the point.
      asking too late: The idiom is not about timing.
    hint: Picture a dog under a tree with no squirrel in it.
    why: The listener suspects the wrong person.
  - id: e12
    type: selection
    ask: Dara applies to three camps in case one is full. Which advice is she following?
    right: Don’t put all your eggs in one basket.
    wrong:
      Birds of a feather flock together.: This is about similar people.
      Let sleeping dogs lie.: This is about leaving trouble alone.
    hint: Why not apply to just one?
    why: She avoids depending on a single chance.
  - id: e13
    type: fill_in_the_blank
    ask: Choose the saying that fits.
    fill: City kids long for the farm, and farm kids long for the city. {*The grass is always greener on the other side|There is no place like home|Two wrongs don’t make a right}.
    wrong:
      There is no place like home: These children want to be elsewhere.
      Two wrongs don’t make a right: Nobody is getting even.
    hint: What does each group think about the other’s life?
    why: People tend to think that what others have is better.
  - id: e14
    type: selection
    ask: Which proverb gives the opposite advice to “Better safe than sorry”?
    right: Nothing ventured, nothing gained.
    wrong:
      An ounce of prevention is worth a pound of cure.: This also favors caution.
      Honesty is the best policy.: This is not about risk.
    hint: Look for one in favor of taking a chance.
    why: It says you must take risks in order to win anything.
allow: [Dara]
