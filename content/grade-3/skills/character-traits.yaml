id: g3-character-traits
name: Explain what characters do and why
strand: reading
chapter: Characters and Lessons
order: 7
standards: [ RL.3.3, RL.3.1 ]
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
    ask: Which word best describes Ida when she writes her last note?
    right: fair
    wrong:
      proud: Her note does not brag about her own work.
      playful: Her note has no joke in it.
    hints:
      - Read the last line.
      - Think about what her note does for Teo.
    why: She gives Teo half the credit, because he helped.
  - id: a2
    type: selection
    passage: g3-tiger-goes-fishing
    ask: Why does Rabbit stay by the river all night?
    right: to keep Tiger from checking his tail
    wrong:
      to keep Tiger away from her babies: The tale does not mention any babies.
      to enjoy watching her trick work: She is busy with a job, not just watching.
    hints:
      - Read the part after the moon rises.
      - What does Rabbit do when Tiger turns?
    why: Each time he turns to look, she is there to stop him.
exercises:
  - id: e1
    type: selection
    passage: g3-the-show-goes-on
    ask: How does Omar feel about the judges in Scene 1?
    right: He does not care what they think.
    wrong:
      He is sure they will love him.: He says that they might hate his act.
      He thinks they are too strict.: He never says that they are hard to please.
    hint: Read Omar’s first lines.
    why: Whether they love it or hate it, he says it is “all the same.”
  - id: e2
    type: selection
    passage: g3-the-missing-mittens
    ask: Why does Ida let Teo look into the shed first?
    right: She thinks she will not fit.
    wrong:
      She wants him to feel useful.: She is not thinking about Teo’s feelings.
      She wants to keep her coat clean.: She has already knelt in the snow, and she never mentions her coat.
    hint: What does Ida look at before she shakes her head?
    why: She looks at the gap and then at her “wide shoulders.”
  - id: e3
    type: selection
    passage: g3-tiger-and-persimmon
    ask: Why does Tiger pick the barn as his hiding place?
    right: It is the darkest place.
    wrong:
      It is the closest place.: He passes the shed to get there.
      It has the thickest walls.: The tale does not describe the barn’s walls.
    hint: Read the sentence after he tiptoes away.
    why: He hides where “no moonlight could get in.”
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
    right: He gives up a mitten.
    wrong:
      He gives up his scarf.: The story does not mention a scarf.
      He gives up his snack.: Teo does not give the cats any food.
    hint: What does Teo slide under the wall?
    why: Teo gives the cats his other red mitten.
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
    ask: Besides helping Omar, why does June go onstage?
    right: to beat her own stage fright
    wrong:
      to pay back a kindness: Omar has not done her a favor yet.
      to show her family her talent: June never mentions her family.
    hint: Read what June says in Scene 3.
    why: Stages scare her, and she went out “to get over that.”
  - id: e9
    type: selection
    passage: g3-the-backward-sign
    ask: Which action leads Teo to the corner?
    right: He follows a dog.
    wrong:
      He chases his cap.: The story does not mention a cap.
      He goes to hear a band.: There is no band in the story.
    hint: Read what happens when Teo gets tired of standing.
    why: Teo races after a beagle, which is a kind of dog.
  - id: e10
    type: ordering
    passage: g3-the-show-goes-on
    ask: Put Omar’s feelings in the order he has them.
    order: [ sure that he needs no one, worried about his trick, relieved by a joke, thankful enough to give up a prize ]
    hint: The words in parentheses show how he acts.
    why: He boasts, his voice shrinks, he grins, and then he gives June the ribbon.
  - id: e11
    type: selection
    passage: g3-tiger-goes-fishing
    ask: Why does Tiger say, “I knew that”?
    right: He does not want to owe Rabbit thanks.
    wrong:
      He wants to impress a listening bird.: There is no bird in the tale.
      He is too hungry to hear any more.: The tale gives a reason that is not about hunger.
    hint: Read the sentence just before he says it.
    why: A king who takes advice must say thank you, so he pretends he needed none.
  - id: e12
    type: selection
    passage: g3-the-backward-sign
    ask: Why does Ida hand Teo the pencil?
    right: She missed what happened.
    wrong:
      She wants him to draw the sign.: Ida talks about how it went, not about a drawing.
      She is tired of writing.: Ida turns to a clean page, ready to write.
    hint: Read what Ida says at the end.
    why: Ida was back at the stand, so only Teo knows “how it went.”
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
    ask: What does Wade’s grumbling in Chapter 3 show?
    right: He worries about the animal.
    wrong:
      He hates being wet.: Wade says nothing about being wet.
      He is shy with neighbors.: Wade says nothing about meeting people.
    hint: Read what Wade says when he grumbles.
    why: Wade fears that Biscuit “could slip and hurt a leg.”
allow: [ Malik ]
