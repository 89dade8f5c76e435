id: g4-idioms-proverbs
name: Understand idioms and proverbs
strand: language
chapter: Word Detectives
order: 28
standards: [L.4.5.b]
demo:
  - tell: An **idiom** is a phrase that means something different from its words. The sentences around it give clues.
    show: The quiz was **a piece of cake**. I finished in two minutes.
    picture: <shortcake>
    reveal:
      What does it mean?: The quiz was very easy.
  - tell: A **proverb**, or adage, is an old saying that gives advice.
    show: Look before you leap.
  - tell: Picture the proverb. Then stretch it to fit the rest of life.
    show: Check where you will land before you jump.
    reveal:
      What is the advice?: Think before you act.
assisted:
  - id: a1
    type: selection
    text: Luis is **under the weather**, so he is staying in bed.
    ask: What does the idiom mean?
    right: feeling sick
    wrong:
      caught in the rain: He is indoors.
      feeling lazy: The idiom is not about effort.
    hints:
      - It has nothing to do with the sky.
      - Why do people miss a day and stay in bed?
    why: “Under the weather” means a little ill.
  - id: a2
    type: selection
    text: Mia played the song daily until she made no mistakes.
    ask: Which proverb fits?
    right: Practice makes perfect.
    wrong:
      Better late than never.: She was not late.
      Two heads are better than one.: She worked alone.
    hints:
      - What did Mia do each day?
      - Find the saying about doing something again and again.
    why: Repeating the song made her playing perfect.
exercises:
  - id: e1
    type: selection
    text: “Tell me your idea. I’m **all ears**.”
    ask: What does the idiom mean?
    right: listening closely
    wrong:
      bothered by the noise: The speaker wants to hear.
      hard of hearing: The speaker has no trouble hearing.
    hint: The first sentence shows what the speaker wants.
    why: “All ears” means ready to listen.
  - id: e2
    type: pairing
    ask: Match each idiom with its meaning.
    pairs:
      hit the hay: go to bed
      lend a hand: help out
      hold your horses: wait
      spill the beans: tell a secret
    hint: Think about when you have heard each one.
    why: You hit the hay at night, lend a hand to help, hold your horses to wait and spill the beans by telling.
  - id: e3
    type: markdown_clickable_text
    ask: Choose the idiom.
    pick: '{That red bike} {in the shop window} {*costs an arm and a leg}.'
    wrong:
      That red: These words mean just what they say.
      in the: This is a real place.
    hint: Which part cannot be really true?
    why: “Costs an arm and a leg” means is very expensive.
  - id: e4
    type: dynamic_selection
    ask: Which idiom fits?
    text: I planned to sing, but I saw the crowd and ___.
    right: got cold feet
    wrong:
      hit the nail on the head: That means was exactly right.
      saw eye to eye: That means agreed.
    hint: “But” shows that the plan changed.
    why: To get cold feet is to lose your nerve.
  - id: e5
    type: unscramble_drag_drop
    ask: Build the proverb that says what you do matters more than what you say.
    tiles: Actions / speak / louder / than / words.
    hint: Start with the thing that matters more.
    why: “Actions speak louder than words” puts doing above talking.
  - id: e6
    type: text_drag_and_sort
    ask: Is the phrase an idiom here, or does it mean just what it says?
    groups:
      Idiom: [I was in hot water for lying., A joke broke the ice at the party.]
      Just what it says: [Soak the pan in hot water., The ship broke the ice in the bay.]
    hint: Is there real water or ice?
    why: The pan and ship meet real water and ice. The others mean trouble and easing shyness.
  - id: e7
    type: selection
    ask: What does “The early bird catches the worm” teach?
    picture: <bird> <worm>
    right: Those who start first get the best chances.
    wrong:
      A good breakfast is important.: The worm stands for any prize.
      Small creatures should stay hidden.: The advice is about the bird.
    hint: Stretch the picture to fit people.
    why: Being early gives you an advantage.
  - id: e8
    type: text_drag_drop
    ask: Finish the sayings.
    fill: Don’t judge a {*book} by its cover. Every {*cloud} has a silver lining.
    wrong:
      coin: It is silver but has no lining or cover.
    hint: One saying is about looks, and one is about gloomy times.
    why: A plain book may be great inside, and a dark cloud may have a bright edge.
  - id: e9
    type: fill_in_the_blank
    ask: Choose the idiom that fits.
    fill: We hardly ever eat out, only {*once in a blue moon|around the clock|in the nick of time}.
    wrong:
      around the clock: That means all day and night.
      in the nick of time: That means just before it is too late.
    hint: Match “hardly ever.”
    why: “Once in a blue moon” means rarely.
  - id: e10
    type: selection
    text: Ravi planned how to spend the prize money before the contest began.
    ask: Which proverb does he need?
    right: Don’t count your chickens before they hatch.
    wrong:
      Don’t cry over spilled milk.: Nothing has gone wrong yet.
      Don’t bite the hand that feeds you.: He is not being ungrateful.
    hint: Does he have the money yet?
    why: He is counting on something that may not happen.
  - id: e11
    type: pairing
    ask: Match each proverb with its advice.
    pairs:
      Haste makes waste.: Slow down.
      Many hands make light work.: Share the job.
      A penny saved is a penny earned.: Spend less.
      Let sleeping dogs lie.: Don’t stir up trouble.
    hint: Picture each saying first.
    why: Rushing ruins work, helpers ease it, saving adds up, and old trouble is best left alone.
  - id: e12
    type: selection
    ask: Who has **bitten off more than she can chew**?
    right: Zara joined five clubs and can’t keep up.
    wrong:
      Noemi shared half of her big lunch.: The idiom is not about food.
      Beth finished her only chore early.: She had no trouble.
    hint: The “bite” can be any job.
    why: Zara took on more than she can handle.
  - id: e13
    type: selection
    text: Dad fixed the tiny leak today so the ceiling would not fall in later.
    ask: Which proverb fits?
    right: A stitch in time saves nine.
    wrong:
      When it rains, it pours.: That is about many troubles at once.
      A watched pot never boils.: That is about waiting.
    hint: A small job now prevents a big one.
    why: One early stitch, like one early repair, saves much more work.
  - id: e14
    parts:
      - type: selection
        ask: Kai wanted Ed’s bunk. After they swapped, he wanted his own back. Which proverb fits?
        right: The grass is always greener on the other side.
        wrong:
          Birds of a feather flock together.: That is about similar friends.
          Where there’s a will, there’s a way.: That is about not giving up.
      - type: selection
        ask: What does that proverb mean?
        right: What others have seems better.
        wrong:
          Things improve when you care for them.: Nobody tends anything.
          Moving makes people happy.: Kai is not happy after moving.
    hint: Which bunk does Kai want each time?
    why: Kai always prefers the one he does not have.
allow: [Ravi]
