id: g1-who-is-telling
name: Tell who is telling the story
strand: reading
chapter: Listen and Compare
order: 24
standards: [RL.1.6]
demo:
  - tell: Sometimes a character tells the story. That character says **I** and **my**.
    show: '**I** wag **my** tail and bark.'
    picture: <dog>
    reveal:
      Who is telling this?: The dog.
  - tell: Sometimes a **storyteller** outside the story tells it. A storyteller uses names and words like **he** and **she**.
    show: '**Rex** wags **his** tail and barks.'
  - tell: Characters can take turns talking. Listen for the word **said**.
    show: “Sit, Rex!” **said Lily**.
    reveal:
      Who says “Sit”?: Lily.
assisted:
  - id: a1
    type: selection
    ask: Who is telling this?
    text: I spin my web. Then I wait for a fly.
    right: <spider>
    wrong:
      <fly>: The fly is who the teller waits for.
      <ant>: An ant does not spin a web.
    hints:
      - The teller says “I” and “my.”
      - Who makes a web?
    why: The teller spins a web, so it is the **spider**.
  - id: a2
    type: selection
    passage: g1-wiggly-tooth
    ask: Who tells this story?
    right: Mina
    wrong:
      Grandpa: He talks, but the tooth is not his.
      a storyteller: A storyteller would say “her tooth,” not “my tooth.”
    hints:
      - Find who says “I” and “my.”
      - Listen to the first four words.
    why: The teller says, “My name is **Mina**.”
exercises:
  - id: e1
    type: selection
    ask: Who is telling this?
    text: The farmer milks me. The cat watches. I say, “Moo!”
    right: <cow>
    wrong:
      <cat>: The cat only watches.
      <farmer>: The farmer does the milking.
    hint: Listen to what the teller says. Who makes that sound?
    why: The teller gets milked and moos, so it is the **cow**.
  - id: e2
    type: selection
    passage: g1-pip-gets-out
    ask: Who tells this story?
    right: <hamster>
    wrong:
      <man>: The teller calls the man “he.”
      <mouse>: A mouse has whiskers, too, but no mouse is in the story.
    hint: Listen to the first sentence. Who says “I”?
    why: The teller says, “I am Pip, a **hamster**.”
  - id: e3
    type: selection
    passage: g1-old-boots
    ask: Who tells this poem?
    right: <hiking-boot:the boots>
    wrong:
      <boy:Sam>: The poem talks about Sam. He does not say “we.”
      <girl:Kate>: The poem calls Kate “she.”
    hint: Listen to the first three words.
    why: The poem starts, “We are **boots**.”
  - id: e4
    type: selection
    passage: g1-big-melon
    ask: Who says, “Look out!”?
    right: <chicken:Hen>
    wrong:
      <goat:Goat>: Goat is the one being warned.
      <farmer:a farmer>: No farmer talks in this play.
    hint: In a play, a name comes before the words. Find the name before “Look out!”
    why: '**Hen** sees the melon roll and calls out.'
  - id: e5
    type: selection
    passage: g1-wash-day
    ask: Who tells this story?
    right: Theo
    wrong:
      Dad: The teller says “Dad and I,” so Dad is someone else.
      the baby’s mom: The teller sees her holding towels.
    hint: Listen for “I said to myself.”
    why: The teller says, “This will be boring, **Theo**,” to himself. So Theo tells the story.
  - id: e6
    type: clickable_text
    ask: Tap the word that shows the teller is in the story.
    pick: '{Nana} and {*I} fed the {ducks}.'
    wrong:
      Nana: Nana is with the teller.
      ducks: The ducks are being fed.
    hint: Which word do you use for yourself?
    why: The word **I** shows that the teller is there.
  - id: e7
    type: selection
    passage: g1-stuck-kite
    ask: Who tells this story?
    right: a storyteller
    wrong:
      Omar: The story calls him “he,” not “I.”
      Mrs. Lee: The story calls her “she,” not “I.”
    hint: Listen to the words that are not someone talking. Do you hear “I,” or “he” and “she”?
    why: The teller says “he” and “she,” so it is **a storyteller** outside the story.
  - id: e8
    type: selection
    passage: g1-june-swims
    ask: Who says, “Start with your toes”?
    right: June
    wrong:
      Coach Ben: He talks only near the start.
      the boy: He is the one who hears it.
    hint: Listen to the end. Who is “she”?
    why: '**June** says it to the small boy.'
  - id: e9
    type: dynamic_selection
    passage: g1-rain-song
    ask: Who is telling the poem?
    text: The teller is ___.
    right: a grandpa
    wrong:
      a little boy: A little boy has no gray beard.
      a cat: The teller says “my cat.”
    hint: Listen for each thing that the teller calls “my.”
    why: The teller says “my beard” and “my grandson,” so it is **a grandpa**.
  - id: e10
    type: pairing
    ask: Match each teller to the words.
    pairs:
      <fish>: I flick my fins.
      <owl>: I hoot at night.
      <turtle>: I hide in my shell.
    hint: Ask who could say each one.
    why: A fish has fins, an owl hoots, and a turtle has a shell.
  - id: e11
    type: selection
    passage: g1-dragon-hiccups
    ask: Someone says, “I like your hiccups.” Who is “I”?
    right: Owl
    wrong:
      Fox: Fox talks only at the cave.
      Rabbit: No rabbit talks in this story.
    hint: Go to the last page. Listen for the name after “said.”
    why: Owl is talking, so “I” means **Owl**.
  - id: e12
    type: text_drag_and_sort
    ask: Who is telling? Sort the sentences.
    groups:
      A character: [I lost my hat., We built our fort.]
      A storyteller: [Tia rode her bike., The fox licked his paw.]
    hint: Listen for words that people use about themselves.
    why: A **character** tells with “I” or “we.” A **storyteller** tells about others, with words like “her” and “his.”
  - id: e13
    type: selection
    passage: g1-pip-gets-out
    ask: Pretend the one who finds Pip tells this story. What would that person say?
    right: I got a surprise.
    wrong:
      I looked all over.: No one goes looking for Pip.
      I felt lonely.: Pip is the one who feels that way.
    hint: Listen to the part where Pip is found.
    why: The man does not expect a boot with whiskers, so he would say, “**I got a surprise.**”
  - id: e14
    text: |
      Bo said, “I will dig the hole.”
      Then Liv said, “I will drop in the seed.”
      Gran said, “I will watch it grow.”
    parts:
      - type: selection
        ask: Who talks first?
        right: Bo
        wrong:
          Liv: Liv talks second, after someone else.
          Gran: Gran talks last.
      - type: selection
        ask: In “I will drop in the seed,” who is “I”?
        right: Liv
        wrong:
          Bo: Bo says that he will dig the hole.
          Gran: Gran says that she will watch it grow.
    hint: Listen for the name before each “said.”
    why: '**Bo** talks first. Then **Liv** talks, so that “I” means Liv.'
allow: [Nana]
