id: g3-central-message
name: Find the message in folktales and myths
strand: reading
chapter: Characters and Lessons
order: 8
standards: [ RL.3.2, RL.3.10 ]
demo:
  - tell: Many tales teach a lesson about life. It is called the **central message**. Start by retelling what happens.
    show: Mole put off fixing his roof. “Tomorrow,” he said each day. Then the rain came and soaked his bed.
  - tell: Next, ask what the character did and how it turned out.
    show: He put off a job. → His bed got soaked.
  - tell: Now say the lesson so that it fits anyone, not just Mole.
    show: Do a job before it is too late.
    reveal:
      Why isn’t “Mole got wet” the message?: It tells an event. It gives no advice about life.
assisted:
  - id: a1
    type: selection
    passage: g3-tiger-goes-fishing
    ask: What lesson does Tiger learn at the end?
    right: Be happy with what you have.
    wrong:
      Think before you trust.: Tiger does not say that he is sorry he believed her.
      Never look down on the small.: Tiger thinks of Rabbit only as a meal, even at the end.
    hints:
      - Read Tiger’s last words.
      - What is he sorry about?
    why: Tiger sees that one rabbit was plenty and wishes he had not wanted more.
  - id: a2
    type: selection
    text: Goose laughed at Snail’s heavy shell. Then hail began to fall. Snail tucked himself in, while Goose ran about squawking.
    ask: Which sentence is the message?
    right: What looks silly may be useful.
    wrong:
      Hail fell on Goose and on Snail.: This is an event, not a lesson.
      Slow workers finish first.: Nobody is working or racing.
    hints: [ What does Goose think of the shell at first?, What does the hail prove about the shell? ]
    why: The shell that Goose laughed at keeps Snail safe. That shows that what looks silly may be useful.
exercises:
  - id: e1
    type: ordering
    passage: g3-tiger-and-persimmon
    ask: Retell the tale. Put the events in order.
    order: [ Tiger hears a baby crying., A fruit quiets the baby., Tiger hides in the barn., A thief jumps on Tiger. ]
    hint: Turn the pages and find each event.
    why: Tiger hears crying, the fruit stops it, he hides, and the thief jumps on.
  - id: e2
    type: selection
    passage: g3-how-river-got-her-bends
    ask: This myth tells why rivers bend. What else does it explain?
    right: why rivers grow wide
    wrong:
      why rivers make a sound: The myth does not explain a river’s sound.
      why rivers shine: The myth does not say that River shines.
    hint: Read the last two lines.
    why: River grew wide, and that is why all rivers “spread and bend.”
  - id: e3
    type: text_drag_and_sort
    ask: Is each sentence a message or just an event?
    groups:
      Message: [ Kind words open doors., Think before you act. ]
      Event: [ The fox fell into a well., A girl found a gold ring. ]
    hint: A message could be advice for your own life.
    why: “Kind words open doors” and “Think before you act” are advice for anyone. The fox and the girl sentences just tell what happened to one character.
  - id: e4
    type: selection
    text: Two goats pulled at one cabbage. Neither would let go. It rolled off the cliff, and a pig ate it.
    ask: What is the moral of this fable?
    right: It is better to share than to lose it all.
    wrong:
      The strongest one will win the prize in the end.: Neither goat wins, so the fable cannot be about being strongest.
      Save some food for later.: The goats never get to eat any.
    hint: What could the goats have done instead?
    why: By refusing to share, both goats lose the cabbage. Sharing would have been better.
  - id: e5
    type: selection
    passage: g3-how-river-got-her-bends
    ask: What is the message of the myth?
    right: Helping gets easier once you begin.
    wrong:
      Helping is good even if no one thanks you.: River does get thanks, so the myth does not show this.
      Helping too much can wear you out.: River slows down, but she ends up glad and rich.
    hint: Compare how River acts in stanza 2 with how she acts in stanza 3.
    why: River sighs the first time she helps. After that, she helps before anyone asks, and she ends up glad.
  - id: e6
    type: ordering
    passage: g3-tiger-goes-fishing
    ask: Retell the tale. Put the events in order.
    order: [ Tiger catches Rabbit., Rabbit tells of a way to fish., Tiger says ten fish are too few., Tiger finds that he is stuck. ]
    hint: The tale goes from evening to dawn.
    why: Rabbit is caught and tells her story. Tiger asks for more until he is frozen in.
  - id: e7
    type: selection
    passage: g3-the-show-goes-on
    ask: What lesson does Omar put into words in Scene 3?
    right: It pays to check your things.
    wrong:
      A mistake can turn into fun.: The crowd does laugh, but Omar does not talk about that.
      Winning is not what matters most.: Omar is glad about second place, but he says nothing against winning.
    hint: Find what Omar says he will do “from now on.”
    why: Omar says that he will look over his gear before every show.
  - id: e8
    type: selection
    passage: g3-tiger-and-persimmon
    ask: Which advice would have helped Tiger most?
    right: Do not let fear do your thinking.
    wrong:
      Do not let anger do your thinking.: Tiger never loses his temper in this tale.
      Do not let greed do your thinking.: Tiger is hungry, but wanting more is not what gets him into trouble.
    hint: Why does Tiger go into the barn? Why does he leave it?
    why: Tiger is so scared that he imagines a terrible beast. If he had stopped to find out, he would have learned that it is just a fruit.
  - id: e9
    type: markdown_clickable_text
    ask: The message is “Small steps finish big jobs.” Choose the sentence that best shows it.
    pick: '{A hill of sand blocked Beetle’s door.} {“You will never move that,” said Crow.} {*Beetle carried off one grain at a time until it was gone.} {That night, she slept well in her own soft bed of moss and leaves.}'
    wrong:
      A hill: This gives the problem, not how it is solved.
      “You will: Crow doubts that it can be done.
      That night: This happens after the job is over.
    hint: Look for the small steps.
    why: Moving one grain at a time finishes the big job.
  - id: e10
    type: pairing
    ask: Match each tale with its moral.
    pairs:
      Frog fibs so often that no one trusts his warning.: Tell the truth.
      Jay stores no seeds and goes hungry in winter.: Plan ahead.
      Duck copies Swan and trips over her own feet.: Be yourself.
    hint: Name each animal’s mistake.
    why: Frog’s fibs teach “Tell the truth,” and Jay’s hunger teaches “Plan ahead.” Duck trips by copying Swan, which teaches “Be yourself.”
  - id: e11
    type: selection
    passage: g3-tiger-goes-fishing
    ask: Which detail best shows that Tiger brings his trouble on himself?
    right: He will not quit when Rabbit says he can.
    wrong:
      He will not give Rabbit a turn when she asks.: Rabbit never asks for a turn. That would spoil her plan.
      He will not listen when Owl warns him.: Owl is sent away before Tiger can hear any warning.
    hint: Read what is said after the moon rises.
    why: Rabbit tells him he could stop at ten fish and at fifty. Both times, he wants more.
  - id: e12
    type: selection
    passage: g3-how-river-got-her-bends
    ask: Which detail shows that River’s choice turns out well for her?
    right: She is given music.
    wrong:
      She is given shade.: Willow drinks, but the poem tells of no shade.
      She is given a name.: She is called River from the very first line.
    hint: Read stanza 3. Who pays River back, and how?
    why: The Town thanks her “with fiddle tunes,” so her kindness comes back to her.
  - id: e13
    passage: g3-the-backward-sign
    parts:
      - type: selection
        ask: What is a message of this story?
        right: It pays to slow yourself down.
        wrong:
          It pays to stand up to a lie.: Teo guesses that someone is telling lies, but no one really is.
          It pays to work step by step.: Ida checks one thing after another, and she still gets stuck.
      - type: selection
        ask: Which detail shows that message?
        right: Teo does not run past the corner.
        wrong:
          Teo says that someone is spreading lies.: This guess is wrong, so it does not help solve the case.
          Ida checks the price and counts cups.: This work does not lead to the answer.
    hint: Think about the advice that Teo remembers.
    why: Teo solves the case because he stops and looks.
  - id: e14
    type: selection
    passage: g3-tiger-and-persimmon
    ask: What does the last sentence add to the tale’s message?
    right: One foolish mistake can be lucky for others.
    wrong:
      One foolish mistake can be passed on to others.: No one else comes to believe what Tiger believes.
      One foolish mistake can make you wiser.: Tiger never learns what a persimmon is.
    hint: Read the last sentence. Whom is it about?
    why: Tiger’s mistake keeps him away for good, so “the village sleeps in peace.”
