id: g3-character-traits
name: Explain what characters do and why
strand: reading
chapter: Characters and Lessons
order: 7
standards: [RL.3.3, RL.3.1]
demo:
- tell: A **trait** is what a character is like inside. Authors show traits through what characters say and do.
  show: Rosa’s tower fell for the third time. She took a breath and picked up a block.
- tell: First, find the action. Then ask what kind of person would do that.
  show: She took a breath and **picked up a block**.
  reveal:
    What is Rosa like?: She is **determined**. She keeps trying.
- tell: Actions also make things happen. Ask what each action leads to.
  show: This time she made the bottom wider. The tower stood.
  reveal:
    Why did the tower stand?: Rosa tried again and changed her plan.
assisted:
- id: a1
  type: selection
  passage: g3-the-missing-mittens
  ask: Which word best describes Ida?
  right: careful
  wrong:
    daring: Ida steps back from the dark shed.
    playful: Ida is serious about the case.
  hints: [Find what Ida does when she sees the tracks., What kind of person counts something twice?]
  why: Ida draws a track and counts the toes twice, so she is careful.
- id: a2
  type: selection
  passage: g3-tiger-goes-fishing
  ask: Why does Rabbit tell Tiger about the fish?
  right: She wants to save her own life.
  wrong:
    She wants to get even for an old trick.: The tale tells of no earlier trick.
    She wants him to catch her supper.: She knows that there will be no fish.
  hints: [Read what Tiger says first., What will happen to Rabbit if she says nothing?]
  why: Tiger plans to eat her, so she makes up a story to escape.
exercises:
- id: e1
  type: selection
  passage: g3-the-show-goes-on
  ask: How does Omar feel in Scene 1?
  right: sure of himself
  wrong:
    nervous about his act: He shows no fear backstage.
    thankful for June’s offer: He turns her down.
  hint: Read his very first line.
  why: He says “Nothing can go wrong,” so he is sure of himself.
- id: e2
  type: selection
  passage: g3-the-missing-mittens
  ask: Why does Ida step back from the shed?
  right: She does not like dark places.
  wrong:
    She does not want to spoil the tracks.: She has already studied them.
    She does not want to scare the cat.: She has not seen the cat yet.
  hint: Read the sentence just before she steps back.
  why: The story says that Ida did not like dark places.
- id: e3
  type: selection
  passage: g3-tiger-and-persimmon
  ask: Why does Tiger go to the barn?
  right: to hide from a beast
  wrong:
    to wait for the thief: He does not know about the thief.
    to catch a cow: It is the thief who wants a cow.
  hint: Read what Tiger thinks just before he tiptoes off.
  why: He thinks the persimmon is a terrible beast, so he hides.
- id: e4
  type: dynamic_selection
  passage: g3-books-up-the-mountain
  ask: Choose the word that fits Chapter 1.
  text: On Tuesday, the narrator feels ___ as she waits.
  right: eager
  wrong:
    grumpy: She comes early and does not complain.
    sleepy: Nothing shows that she is tired.
  hint: Notice when she gets to the gate.
  why: She is an hour early because she is eager for her book.
- id: e5
  type: markdown_clickable_text
  ask: Choose the sentence that shows Malik is honest.
  pick: '{Malik paid for his apple.} {Outside, he counted his change.} {*He went back to return an extra dollar.} {Then he ran to catch up with his sister.}'
  wrong:
    Malik paid: Every shopper does this. Find a harder choice he makes.
    Outside: Counting shows that he is careful.
    Then he ran: This shows that he is in a hurry.
  hint: Find something he did not have to do.
  why: Returning money that is not his shows honesty.
- id: e6
  type: selection
  passage: g3-the-missing-mittens
  ask: What does Teo do that shows he is kind?
  right: He gives up something of his own.
  wrong:
    He brings food for a hungry animal.: It is Ida who goes to ask for cat food.
    He says sorry for blaming someone.: He never speaks to the mail carrier.
  hint: Read what Teo does after he looks inside the shed.
  why: The kittens sleep on mittens, so he adds his other red one to their bed.
- id: e7
  type: pairing
  passage: g3-the-midnight-bell
  ask: Match each action to what it shows about the character.
  pairs:
    Ida sets a flour trap.: clever
    Teo charges into the night.: bold
    Teo comes back for Ida.: caring
  hint: Ask what kind of person would do each thing.
  why: A trap takes cleverness, charging out is bold, and coming back is caring.
- id: e8
  type: selection
  passage: g3-the-show-goes-on
  ask: Why does June walk onstage?
  right: to get Omar out of trouble
  wrong:
    to do the part that they planned: They made no plan. Omar turned down her help.
    to show Omar that he needs her: She never points that out. She keeps his secret.
  hint: What is happening to Omar just then?
  why: Omar’s hat is empty, so June rescues him with a joke.
- id: e9
  type: selection
  passage: g3-the-backward-sign
  ask: Which action leads to solving the case?
  right: Teo stops and looks up.
  wrong:
    Ida checks her notes again.: Her notes leave her stuck.
    Teo follows his cap down the street.: He is about to chase it, but he does not.
  hint: Find the moment when the real trouble is spotted.
  why: Teo looks up and sees the sign pointing the wrong way.
- id: e10
  type: ordering
  passage: g3-the-show-goes-on
  ask: Put Omar’s feelings in the order he has them.
  order: [sure that he needs no one, worried about his trick, relieved by a joke, thankful enough to give up a prize]
  hint: The words in parentheses show how he acts.
  why: He boasts, his voice shrinks, he grins, and then he gives June the ribbon.
- id: e11
  type: selection
  passage: g3-tiger-goes-fishing
  ask: Why does Tiger say, “I knew that”?
  right: He wants to hide that the idea is new to him.
  wrong:
    He wants to show that he has seen the trick.: He never sees the trick.
    He has watched other animals fish this way.: He has never heard of such a thing.
  hint: Read the sentence just before he speaks.
  why: He has never heard of it, but he is too proud to say so.
- id: e12
  type: selection
  passage: g3-the-backward-sign
  ask: Why does Ida hand Teo the pencil?
  right: She wants to give him the credit.
  wrong:
    She wants him to learn to take notes.: She is not teaching him. Think about who found the answer.
    She wants him to fix the sign.: The sign is already fixed.
  hint: Think about what each cousin did in this case.
  why: Teo solved it, so Ida lets him write it down.
- id: e13
  passage: g3-books-up-the-mountain
  parts:
  - type: selection
    ask: What is the narrator like in Chapter 2?
    right: unselfish
    wrong:
      impatient: She makes herself wait.
      timid: She speaks right up.
  - type: selection
    ask: Which detail best shows this?
    right: She puts her book away to help.
    wrong:
      She walks down the road with her brother.: She is still looking for her own book then.
      She finds the bus at a bend.: Finding it is not a choice she makes.
  hint: Compare what she wants to do with what she does.
  why: She puts off her own reading to help nine families, which is unselfish.
- id: e14
  type: selection
  passage: g3-books-up-the-mountain
  ask: What do Wade’s last words show?
  right: He has gotten interested in a book.
  wrong:
    He is proud of helping the neighbors.: His last words are not about the neighbors.
    He has grown fond of the old bus.: His last words are not about the bus.
  hint: What is Wade doing when he speaks?
  why: He asks for more time on the page, so he is reading along.
allow: [Malik]
