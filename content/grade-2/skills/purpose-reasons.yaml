id: g2-purpose-reasons
name: Find the author’s purpose and reasons
strand: reading
chapter: Fact Finders
order: 18
standards:
  - RI.2.6
  - RI.2.8
demo:
  - tell: Authors write for a **purpose**. They may explain, describe or try to change your mind.
    show: Everyone should wear a helmet.
  - tell: The author’s **point** is what they want you to believe. **Reasons** tell why.
    show: Wear a helmet. **It protects your head.**
  - tell: Ask “why?” to find a reason.
    show: Drink water. It helps you stay cool.
    reveal:
      What is the reason?: It helps you stay cool.
assisted:
  - id: a1
    passage: g2-snow
    type: selection
    ask: Why did the author write paragraph 1?
    right: to describe how something looks
    wrong:
      to explain how something grows: The flake does not grow until paragraph 3.
      to teach how to catch something: That is the job of the last paragraph.
    hints:
      - Read just the first paragraph.
      - What question does the author ask and then answer?
    why: The author asks what color snowflakes are. The rest tells how they look white or blue.
  - id: a2
    passage: g2-let-dogs-work
    type: selection
    ask: What does the author want you to do when you see a guide dog?
    right: keep quiet and go by
    wrong:
      ask before you pet it: The author does not want a working dog to be petted at all.
      talk only to the person: The author does not ask you to talk to anyone.
    hints:
      - Read the last paragraph.
      - Find “when you see a dog.”
    why: The author says to pass without a sound.
exercises:
  - id: e1
    type: selection
    ask: What is the purpose?
    text: Come to our book sale! You will love it!
    right: to get you to come
    wrong:
      to teach you to read: It names books, but it does not teach you how to read.
      to tell a tale: A tale has characters and events. This has neither.
    hint: What does the writer hope you will do after you read this?
    why: The writer wants to get you to come. “You will love it!” is meant to talk you into it.
  - id: e2
    type: markdown_clickable_text
    ask: Tap the reason.
    pick: '{We should walk to school.} {*Walking makes us strong.} {My school is brick.}'
    wrong:
      We should: This is the writer’s point. A reason tells why.
      My school: This is a fact about the school. It does not tell why to walk.
    hint: Ask why we should walk.
    why: “Walking makes us strong” is the reason. It tells why we should walk to school.
  - id: e3
    passage: g2-snow
    type: selection
    ask: Why does the author say to look quickly?
    right: The wind may take it.
    wrong:
      Your breath may melt it.: The author does not tell about melting.
      More snow may cover it.: The author does not say it will be covered.
    hint: Read the last sentence.
    why: The last sentence says to look before the flake blows away. The wind may take it.
  - id: e4
    passage: g2-let-dogs-work
    type: selection
    ask: What does the author tell to show that petting is a problem?
    right: Someone once got lost.
    wrong:
      Someone once fell down.: The author names stairs, but no one falls.
      Someone once hit a pole.: No one bumps into anything in this text.
    hint: Read paragraph 2. What happened after the pat?
    why: A man patted Juno. She missed a turn, and the author’s aunt got lost.
  - id: e5
    passage: g2-wright-brothers
    type: selection
    ask: What is the author’s main purpose?
    right: to tell how something was invented
    wrong:
      to tell how something works: The text names an engine, but it does not tell how the parts work.
      to tell how something changed our lives: The text stops in 1903. It does not tell about life after that.
    hint: Look at the dates. What does every paragraph do?
    why: The author tells how the Wright brothers invented their plane, step by step.
  - id: e6
    type: selection
    ask: Which reason supports the point?
    text: Our class should get a fish.
    right: Fish are easy to care for.
    wrong:
      Fish tanks cost a lot to buy.: A costly tank is a reason not to get a fish.
      Some fish live at sea.: This is true, but it does not tell why the class should get one.
    hint: Which would make a teacher say yes?
    why: A pet that is easy to care for is good for a class, so that reason supports the point.
  - id: e7
    passage: g2-desert-night
    type: selection
    ask: Which question does the author want to answer?
    right: When do desert animals eat?
    wrong:
      How do desert animals get water?: Deserts are dry, but the text does not tell how animals drink.
      How do desert animals keep cool?: Deserts are hot, but the text does not tell about heat.
    hint: Try to answer each question with just the text.
    why: The text tells how the rat and the fox come out to get food at night.
  - id: e8
    passage: g2-let-dogs-work
    type: selection
    ask: What reason does the author give for not giving treats?
    right: The dog may get sick.
    wrong:
      The dog may beg.: The author does not tell about begging.
      The dog may gain weight.: The author does not tell about weight.
    hint: Read paragraph 3.
    why: The author says some snacks upset a dog’s belly. That means the dog may get sick.
  - id: e9
    type: text_drag_and_sort
    ask: Sort the reasons.
    groups:
      Plant more trees:
        - They give shade.
        - Birds nest in them.
      Ride more bikes:
        - They need no gas.
        - Pedaling is exercise.
    hint: Read each reason. Is it something good about trees or about bikes?
    why: Shade and homes for birds are reasons to plant trees. Saving gas and getting exercise are reasons to ride bikes.
  - id: e10
    passage: g2-desert-night
    type: selection
    ask: The author says deserts can look empty by day. What reason is given?
    right: Animals hide from hunters.
    wrong:
      Animals hide from the heat.: That can be true, but this author gives a different reason.
      Animals blend in with the sand.: The author does not tell what color the animals are.
    hint: Read the rest of paragraph 1.
    why: Small animals hide all day from hawks, which hunt them.
  - id: e11
    passage: g2-snow
    type: selection
    ask: The author says snow can fool your eyes. What reason is given?
    right: Deep snow can look blue.
    wrong:
      Clear ice can look white.: The author does not tell about clear ice.
      Shade can make snow look gray.: The author does not tell about shade.
    hint: Read the end of paragraph 1.
    why: Flakes deep down may look blue.
  - id: e12
    type: markdown_clickable_text
    ask: Tap the author’s main point.
    pick: '{Litter can hurt ducks.} {It also looks bad.} {*We must keep our pond clean.}'
    wrong:
      Litter can: This is a reason. It tells why we should do something.
      It also: The word “also” shows that this is one more reason.
    hint: The point is what the author wants us to do or believe. The other sentences tell why.
    why: The main point is “We must keep our pond clean.” The other two sentences tell why.
  - id: e13
    passage: g2-let-dogs-work
    type: selection
    ask: Why does the author tell about Juno at home?
    right: to show she is like other dogs
    wrong:
      so you will not feel sad for her: The author does not talk about feeling sad.
      to show when petting is fine: That part does not tell about petting.
    hint: Read the last paragraph.
    why: At home, Juno steals slippers like any dog.
  - id: e14
    passage: g2-guide-dogs
    type: selection
    ask: Which detail does the author give to show that guide dogs keep people safe?
    right: They watch for cars.
    wrong:
      They watch for low branches.: The text does not tell about branches.
      They watch for bikes.: The text does not tell about bikes.
    hint: Read “Going to School.”
    why: The dog will not obey if a car is coming.
