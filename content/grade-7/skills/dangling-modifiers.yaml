id: g7-dangling-modifiers
name: Fix dangling modifiers
strand: language
chapter: Clear Sentences
order: 11
standards:
  - L.7.1.c
demo:
  - tell: An opening phrase describes the subject that follows. It **dangles** when the real doer is not that subject.
    show: '**Rounding the bend**, the castle appeared.'
  - tell: Ask who performs the action. Castles do not round bends, so one repair is to make the doer the subject.
    show: Rounding the bend, **we** saw the castle.
  - tell: Another repair turns the phrase into a clause with its own subject.
    show: '**As we rounded the bend**, the castle appeared.'
  - tell: Beware of possessives, which can look like doers.
    show: Rounding the bend, Kira’s hat blew off.
    reveal:
      Does this dangle?: Yes. The subject is “hat,” not Kira.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Choose the ending that avoids a dangling modifier.
    text: While brushing my teeth, ___.
    right: I heard the doorbell
    wrong:
      the doorbell rang twice: A doorbell cannot brush teeth.
      my phone began to buzz: The phone would be doing the brushing.
      there was a knock: This names no one who could brush.
    hints:
      - Ask who is brushing.
      - That person must be the subject after the comma.
    why: “I” is the one brushing, so “I” must be the subject.
  - id: a2
    type: selection
    ask: According to the grammar of this sentence, who or what studied?
    text: After studying all week, the exam seemed easy.
    right: the exam
    wrong:
      the teacher: No teacher is named.
      the writer: That may be intended, but the writer never appears.
      the week: The week tells how long.
    hints:
      - An opening phrase attaches to the subject.
      - Find the subject of “seemed.”
    why: The subject is “the exam,” so the exam seems to have studied.
exercises:
  - id: e1
    type: clickable_text
    ask: Choose the word that the opening phrase wrongly describes.
    pick: Peering through the microscope, the {*cells} looked enormous.
    wrong:
      microscope: This is part of the opening phrase.
    hint: Find the subject of the main clause.
    why: The subject is **cells**, but cells cannot peer.
  - id: e2
    type: dynamic_selection
    ask: Choose the ending that avoids a dangling modifier.
    text: Soaked by the storm, ___.
    right: the hikers built a fire
    wrong:
      a fire was the hikers’ goal: This soaks the fire.
      building a fire came first: An activity cannot be soaked.
      it was time for a fire: “It” names nothing that got wet.
    hint: The next noun must be something that got wet.
    why: The hikers were soaked, so they must be the subject.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Correct:
        - Humming softly, Wen sorted the mail.
        - Built in 1890, the bridge still stands.
      Dangling:
        - Humming softly, the mail got sorted.
        - Built in 1890, trucks avoid the bridge.
    hint: Put each subject in front of its opening phrase, and test the sense.
    why: Wen can hum and a bridge can be built in 1890, but mail does not hum and the trucks are not that old.
  - id: e4
    type: selection
    ask: Which revision fixes the sentence?
    text: Running for the train, my ticket fell out.
    right: As I ran for the train, my ticket fell out.
    wrong:
      My ticket fell out, running for the train.: Moving the phrase does not supply a runner.
      While running for the train, my ticket fell out.: “While” adds no subject.
      Running for the train, my ticket was dropped.: The ticket is still running.
    hint: The runner must be named somewhere.
    why: “As I ran” is a clause with its own subject.
  - id: e5
    type: unscramble_drag_drop
    ask: Build a sentence with no dangling modifier.
    tiles: Having lost / her glasses, / the judge / could not read / the note.
    hint: The person who lost something must come right after the comma.
    why: “The judge” follows the opening phrase because she lost the glasses.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence with a dangling modifier.
    pick: '{Arriving early, we claimed a picnic table.} {*After unpacking the food, a wasp stung my brother.} {Startled by his yell, I spilled the juice.} {Attracted by the puddle, more wasps arrived.}'
    wrong:
      Arriving: “We” arrived, so this is correct.
      Startled: “I” was startled, so this is correct.
      Attracted: The wasps were attracted, so this is correct.
    hint: Check whether each subject could do what its opening phrase says.
    why: The sentence says that a wasp unpacked the food.
  - id: e7
    type: dynamic_selection
    ask: Choose the ending that avoids a dangling modifier.
    text: To qualify for the final, ___.
    right: a swimmer must win two heats
    wrong:
      two heats must be won first: The heats are not trying to qualify.
      a fast time is necessary: A time does not hope to reach the final.
      winning two heats is required: This names no competitor.
    hint: A phrase that begins with “to” also needs a doer.
    why: The swimmer is the one who wants to qualify.
  - id: e8
    type: selection
    ask: Why does this modifier dangle?
    text: At the age of four, my family moved to Tucson.
    right: The family was not four years old.
    wrong:
      The phrase should have no comma.: Removing the comma would change nothing.
      The city was not four years old.: The phrase attaches to the subject, not to Tucson.
      The verb is in the wrong tense.: The past tense is correct.
    hint: Ask whose age is meant and whether that person is the subject.
    why: The writer was four, so the sentence should begin “When I was four.”
  - id: e9
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - Once peeled, apples turn brown.
      - While we slept, snow covered the tent.
      - Lacking a key, Farid rang the bell.
    wrong:
      While sleeping, snow covered our tent.: This says that the snow slept.
      Lacking a key, the door stayed shut.: It is a person who lacks the key.
    hint: An opening group with its own subject cannot dangle.
    why: The apples are peeled, Farid lacks the key, and “While we slept” names its own subject.
  - id: e10
    type: dynamic_selection
    ask: Choose the ending that avoids a dangling modifier.
    text: Determined to finish the mural, ___.
    right: Odessa painted until midnight
    wrong:
      Odessa’s brush never stopped: The subject is the brush.
      Odessa’s evenings were all busy: Evenings cannot be determined.
      the work kept Odessa up late: The subject is the work.
    hint: A name with ’s is not the subject.
    why: Only “Odessa painted” makes the determined person the subject.
  - id: e11
    type: selection
    ask: Which sentence is correct?
    right: Praised by critics, the novel sold quickly.
    wrong:
      Praising the novel, copies sold quickly.: Copies cannot praise anything.
      After reading the reviews, the novel sold quickly.: A novel cannot read reviews.
      To find a copy, several stores had to be visited.: The stores are not searching.
    hint: A thing can be the subject if the phrase truly describes it.
    why: The novel was praised, so the phrase fits its subject.
  - id: e12
    type: selection
    ask: The chef did the tasting. Which revision is correct and keeps that meaning?
    text: After tasting the sauce, more salt was added.
    right: After tasting the sauce, the chef added salt.
    wrong:
      After tasting the sauce, salt was added by the chef.: The subject is still “salt.”
      After tasting the chef’s sauce, we added salt.: This changes who tasted.
      After tasting the sauce, it needed the chef’s salt.: “It” cannot do the tasting.
    hint: Mentioning the doer is not enough; check the doer’s position.
    why: The active verb makes “the chef” the subject.
  - id: e13
    type: selection
    ask: Which sentence needs a missing doer to be added, rather than a phrase to be moved?
    right: Skimming the menu, the prices seemed high.
    wrong:
      Sizzling loudly, the waiter brought the steak.: The steak is present, so the phrase can move.
      Chipped at the rim, Dad set down the cup.: The cup is present, so the phrase can move.
      Folded like a swan, Mia admired the napkin.: The napkin is present, so the phrase can move.
    hint: Search each sentence for the word that the modifier ought to describe.
    why: Nobody in the sentence can skim a menu, so a person must be supplied.
  - id: e14
    type: selection
    ask: Which revision repairs both modifiers?
    text: Entering the cave, the air grew cold. Using a lamp, bats could be seen.
    right: As we entered the cave, the air grew cold. Using a lamp, we saw bats.
    wrong:
      As we entered the cave, the air grew cold. Using a lamp, bats appeared.: The bats still hold the lamp.
      Entering the cave, the air chilled us. Using a lamp, we could see bats.: The air is still the one entering.
      Entering the cave, our skin grew cold. Using a lamp, there were bats.: Neither sentence names the explorers as its subject.
    hint: Test the two sentences one at a time.
    why: “We” now both enter the cave and use the lamp.
allow: [Kira, Farid]
