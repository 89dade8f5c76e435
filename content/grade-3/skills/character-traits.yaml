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
    right: playful
    wrong:
      proud: Her note does not brag about her own work.
      fair: Her note does not share the credit or give a real punishment.
    hints:
      - Read the last line of the story.
      - Does Ida really mean what she writes?
    why: Ida jokes that the robber’s punishment is ten years of naps.
  - id: a2
    type: selection
    passage: g3-tiger-goes-fishing
    ask: Why does Rabbit stay by the river all night?
    right: to keep others from warning Tiger
    wrong:
      to keep Tiger from checking his tail: Tiger talks about his tail, but he never tries to look at it.
      to keep Tiger from stirring the water: Tiger does not splash or swish his tail.
    hints:
      - Read the part after the moon rises.
      - What is Rabbit busy doing?
    why: Owl and Deer come to tell Tiger the truth, and Rabbit shoos them off.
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
    right: She thinks she is too big.
    wrong:
      She thinks it is his turn.: The cousins never talk about taking turns.
      She thinks his eyes are sharper.: Ida spots the tiny tracks herself, so her eyes are not the trouble.
    hint: What does Ida look at before she shakes her head?
    why: She looks at the gap and then at her “wide shoulders.”
  - id: e3
    type: selection
    passage: g3-tiger-and-persimmon
    ask: Why does Tiger pick the barn as his hiding place?
    right: It is the closest place.
    wrong:
      It is the darkest place.: It is dark inside, but that is not why he picks it.
      It has the thickest walls.: The tale does not describe the barn’s walls.
    hint: Read the end of page 2.
    why: He has to hide fast, and the barn is “only three steps away.”
  - id: e4
    type: dynamic_selection
    passage: g3-books-up-the-mountain
    ask: Choose the word that fits Chapter 2.
    text: When the children find her, Miss Alma feels ___.
    right: sorry
    wrong:
      frightened: The mudslide was a danger, but she does not speak of being afraid.
      relieved: She does not say that she is glad to be found.
    hint: Read what Miss Alma says. Whom is she thinking about?
    why: She says, “I hate to let them down.” She is sorry that the families must wait.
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
    ask: What does Teo do that shows he is careful not to scare anyone in the shed?
    right: He moves slowly.
    wrong:
      He speaks softly.: He talks to Ida, but the story does not say that he lowers his voice.
      He dims his light.: He has a flashlight, but he does not cover it or turn it down.
    hint: Read what Teo does after something stirs.
    why: Teo usually rushes, but here he eases his flashlight in “an inch at a time.”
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
    right: to face a fear
    wrong:
      to keep a promise: June offers to help, but Omar says no, and she promises nothing.
      to make up for a mistake: The rip in the hat is not June’s fault.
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
    right: He does not want to be talked about.
    wrong:
      He does not want to owe any thanks.: Tiger is not thinking about thanking anyone.
      He does not want to hear a long lesson.: Tiger is not worried about how long Rabbit will talk.
    hint: Read the sentence just before he says it.
    why: If Tiger admits that he has never heard of it, “the whole mountain would know by morning.”
  - id: e12
    type: selection
    passage: g3-the-backward-sign
    ask: Why does Ida hand Teo the pencil?
    right: She thinks he will draw better.
    wrong:
      She missed what happened.: She was not at the corner, but she gives a different reason.
      She is sorry for doubting him.: Ida does not say that she is sorry.
    hint: Read what Ida says at the end.
    why: Ida says that her arrows look like fish, so she wants Teo to make the picture.
  - id: e13
    passage: g3-books-up-the-mountain
    parts:
      - type: selection
        ask: What is the narrator like at the end of Chapter 2?
        right: unselfish
        wrong:
          curious: She wonders about things earlier, but her big choice at the end shows something else.
          daring: She does nothing risky. She stays clear of the mudslide.
      - type: selection
        ask: Which detail best shows this?
        right: She zips a book into her coat.
        wrong:
          She walks down the road to look.: She is still looking for her own book then.
          She goes around the third bend.: This tells only where she walks.
    hint: Compare what she wants to do with what she does.
    why: She puts off her own reading to help nine families, which is unselfish.
  - id: e14
    type: selection
    passage: g3-books-up-the-mountain
    ask: What does Wade’s grumbling in Chapter 3 show?
    right: He is shy with people.
    wrong:
      He hates being wet.: It is a wet day, but Wade says nothing about that.
      He worries about the animal.: Wade fetches Biscuit, but his words are not about her.
    hint: Read what Wade says when he grumbles.
    why: Wade does not want to knock on doors, because he never knows what to say.
allow: [ Malik ]
