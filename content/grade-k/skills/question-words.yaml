id: gk-question-words
name: Ask and answer in whole sentences
strand: language
chapter: Words at Play
order: 26
standards: [L.K.1.d, L.K.1.f]
demo:
- tell: Question words help us find things out. **Who** asks for a person. **What** asks for a thing. **Where** asks for a place.
  picture: <girl:who> <kite:what> <beach-with-umbrella:where>
- tell: '**When** asks for a time. **Why** asks for a reason. **How** asks for the way to do it.'
  picture: <alarm-clock:when> <thinking-face:why> <hammer:how>
- tell: Let’s try. Where is Ana? I need a place. I answer in a **whole sentence** that tells who and what happens.
  show: Ana is **at the beach**.
  picture: <girl> <beach-with-umbrella>
assisted:
- id: a1
  type: selection
  text: The cook makes soup at school.
  ask: '**Who** makes soup?'
  right: <cook>
  wrong:
    <steaming-bowl:soup>: Soup is what gets made. It is not a person.
    <school>: School is a place. It tells where.
  hints: [Listen to the question word., Who asks for a person.]
  why: The **cook** is a person, so that tells who.
- id: a2
  type: dynamic_selection
  ask: You cannot find your shoe. Finish the question.
  picture: <running-shoe:shoe>
  text: ___ is my shoe?
  right: Where
  wrong:
    Who: Who asks for a person.
    When: When asks for a time.
  hints: [It might be under the bed., You want to know a place.]
  why: '**Where** asks for a place.'
exercises:
- id: e1
  type: selection
  text: Grandpa grows corn on the farm.
  ask: '**What** does he grow?'
  right: <ear-of-corn:corn>
  wrong:
    <old-man:Grandpa>: Grandpa is a person. That tells who.
    <tractor:the farm>: The farm is a place. That tells where.
  hint: What asks for a thing.
  why: What asks for a thing. **Corn** is the thing he grows.
- id: e2
  type: selection
  text: At night, Leo sleeps in a tent.
  ask: '**Where** does he sleep?'
  right: <tent:in a tent>
  wrong:
    <night-with-stars:at night>: At night is a time. That tells when.
    <boy:Leo>: Leo is a person. That tells who.
  hint: Where asks for a place. Listen for the place he sleeps.
  why: Where asks for a place. **In a tent** is a place.
- id: e3
  type: selection
  text: The rooster crows on the roof in the morning.
  ask: '**When** does he crow?'
  right: <sunrise:in the morning>
  wrong:
    <house:on top of the roof>: The roof is a place. That tells where.
    <rooster:the rooster>: The rooster is the one who crows. That tells who.
  hint: When asks for a time. Listen for a time of day.
  why: When asks for a time. **In the morning** is a time.
- id: e4
  type: dynamic_selection
  ask: Someone knocks. You want to know the person’s name.
  picture: <door>
  text: ___ is there?
  right: Who
  wrong:
    Why: Why asks for a reason.
    Where: Where asks for a place.
  hint: Think of a knock-knock joke.
  why: '**Who** asks for a person.'
- id: e5
  type: selection
  ask: '**How** does Tia get to school?'
  right: <bicycle> on her bike
  wrong:
    <sunrise> after breakfast: After breakfast is a time. That tells when.
    <open-book> to learn: To learn is a reason. That tells why.
  hint: How asks for the way she goes.
  why: How asks for the way she goes. She goes **on her bike**.
- id: e6
  type: dynamic_selection
  ask: You want to know the time of the party.
  picture: <birthday-cake>
  text: ___ is the party?
  right: When
  wrong:
    Where: Where asks for a place.
    Who: Who asks for a person.
  hint: The answer could be “Saturday.”
  why: '**When** asks for a time.'
- id: e7
  type: selection
  ask: '**Why** does Ken need an umbrella?'
  picture: <umbrella>
  right: It is raining.
  wrong:
    It is by the door.: That tells where it is.
    It is purple.: That tells what color it is.
  hint: Why asks for a reason. Try saying “because” before each answer.
  why: The reason is that **it is raining**.
- id: e8
  type: selection
  ask: What does the dog do? Tap the whole sentence.
  picture: <dog> <bone>
  right: The dog chews.
  wrong:
    the big brown dog: That does not tell what the dog does.
    a bone: That just names a thing.
  hint: It must tell who and what happens.
  why: '**The dog chews** tells who and what he does.'
- id: e9
  type: pairing
  ask: Match each question word to an answer.
  pairs:
    Who?: <old-woman> my grandma
    Where?: <playground-slide> at the park
    When?: <night-with-stars> at bedtime
  hint: Find a person, a place and a time.
  why: Who asks for a person, where for a place, and when for a time.
- id: e10
  type: dynamic_selection
  ask: You want to learn the way to tie a knot.
  picture: <knot>
  text: ___ do you tie it?
  right: How
  wrong:
    What: What asks for a thing.
    Who: Who asks for a person.
  hint: You want someone to show you the steps.
  why: '**How** asks for the way to do it.'
- id: e11
  type: dynamic_selection
  ask: Make the sentence longer. Tell **where**.
  picture: <duck>
  text: The duck swims ___.
  right: in the pond
  wrong:
    at noon: At noon is a time. That tells when.
    very fast: Very fast tells how the duck swims.
  hint: Where asks for a place. Which one is a place to swim?
  why: '**In the pond** is a place, so it tells where.'
- id: e12
  type: unscramble_drag_drop
  ask: Listen. Tap the cards in order to build the sentence.
  say: My cat likes fish.
  picture: <cat> <fish>
  tiles: My cat / likes / fish.
  hint: Start with who it is about.
  why: '**My cat likes fish** is a whole sentence.'
- id: e13
  type: selection
  ask: Mei says, “Because I fell down.” What did you ask her?
  picture: <crying-face>
  right: Why are you sad?
  wrong:
    Where is it?: She did not tell a place.
    Who is that?: She did not name a person.
  hint: The word “because” gives a reason.
  why: You asked, “**Why are you sad?**” We answer a why question with “because.”
- id: e14
  type: selection
  ask: Answer in a whole sentence. What do bees make?
  picture: <honeybee:bee>
  right: Bees make honey.
  wrong:
    sweet honey: Sweet honey just names a thing. It is not a whole sentence.
    Bees can fly.: That does not tell what they make.
  hint: It must answer the question and tell a whole idea.
  why: '**Bees make honey** is a whole sentence that answers it.'
