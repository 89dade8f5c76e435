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
      the doorbell rang twice: This makes the doorbell the one brushing your teeth.
      my phone began to buzz: The phone would be doing the brushing.
      there was a knock: This names no one who could brush.
    hints:
      - Ask who is brushing.
      - That person must be the subject after the comma.
    why: An opening phrase describes the subject that follows it. In “I heard the doorbell,” the subject is the person who is brushing.
  - id: a2
    type: selection
    ask: According to the grammar of this sentence, who or what studied?
    text: After studying all week, the exam seemed easy.
    right: the exam
    wrong:
      the teacher: No teacher is named.
      the writer: That may be intended, but the writer never appears.
      the week: “All week” tells how long the studying lasted, and it is not the subject.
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
      microscope: “Microscope” is inside the opening phrase, so it is not what the phrase describes.
    hint: Find the subject of the main clause.
    why: An opening phrase describes the subject. Here the subject is **cells**, so the cells seem to be peering through the microscope.
  - id: e2
    type: dynamic_selection
    ask: Choose the ending that avoids a dangling modifier.
    text: Soaked by the storm, ___.
    right: the hikers built a fire
    wrong:
      a fire was the hikers’ goal: This says that the fire was soaked by the storm.
      building a fire came first: The subject is “building a fire,” and an activity cannot be soaked.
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
    hint: Ask whether the noun just after each comma could be what the opening phrase describes.
    why: Wen can hum and a bridge can be built in 1890, but mail does not hum and the trucks are not that old.
  - id: e4
    type: selection
    ask: Which revision fixes the sentence?
    text: Running for the train, my ticket fell out.
    right: As I ran for the train, my ticket fell out.
    wrong:
      My ticket fell out, running for the train.: Moving the phrase does not supply a runner.
      While running for the train, my ticket fell out.: Adding “While” still names no runner, so the ticket seems to run.
      Running for the train, my ticket was dropped.: The subject is still “my ticket,” so the ticket seems to run.
    hint: The runner must be named somewhere.
    why: “As I ran for the train” names the runner, so the words can no longer seem to describe the ticket.
  - id: e5
    type: unscramble_drag_drop
    ask: Build a sentence with no dangling modifier.
    tiles: Having lost / her glasses, / the judge / could not read / the note.
    hint: The person who lost something must come right after the comma.
    why: In “Having lost her glasses, the judge could not read the note,” the person who lost the glasses comes right after the opening phrase.
  - id: e6
    type: markdown_clickable_text
    ask: Choose the sentence with a dangling modifier.
    pick: '{Arriving early, we claimed a picnic table.} {*After unpacking the food, a wasp stung my brother.} {Startled by his yell, I spilled the juice.} {Attracted by the puddle, more wasps arrived.}'
    wrong:
      Arriving: “We” arrived, so this is correct.
      Startled: “I” was startled, so this is correct.
      Attracted: The wasps were attracted, so this is correct.
    hint: Check whether each subject could do what its opening phrase says.
    why: “After unpacking the food” dangles. It is followed by “a wasp,” so the wasp seems to have unpacked the food.
  - id: e7
    type: dynamic_selection
    ask: Choose the ending that avoids a dangling modifier.
    text: To qualify for the final, ___.
    right: a swimmer must win two heats
    wrong:
      two heats must be won first: The heats are not trying to qualify.
      a fast time is necessary: A time does not hope to reach the final.
      winning two heats is required: The subject is “winning two heats,” which is not someone who could qualify.
    hint: A phrase that begins with “to” also needs a doer.
    why: “**A swimmer** must win two heats” names the one who wants to qualify, right after the opening phrase.
  - id: e8
    type: selection
    ask: Why does this modifier dangle?
    text: At the age of four, my family moved to Tucson.
    right: The family was not four years old.
    wrong:
      The phrase should have no comma.: Without the comma, the phrase would still describe the wrong thing.
      The city was not four years old.: The phrase attaches to the subject, not to Tucson.
      The verb is in the wrong tense.: “Moved” is the right tense for something that happened in the past.
    hint: Ask whose age is meant and whether that person is the subject.
    why: The phrase attaches to the subject, “my family,” but the family was not four years old. “When I was four” would fix it.
  - id: e9
    type: multi_selection
    ask: Choose the three correct sentences.
    right:
      - Once peeled, apples turn brown.
      - While we slept, snow covered the tent.
      - Lacking a key, Farid rang the bell.
    wrong:
      While sleeping, snow covered our tent.: This says that the snow slept.
      Lacking a key, the door stayed shut.: This says that the door lacked a key, but it is a person who needed one.
    hint: Check whether each opening has its own subject. If not, it must describe the noun after the comma.
    why: The apples are peeled, Farid lacks the key, and “While we slept” names its own subject.
  - id: e10
    type: dynamic_selection
    ask: Choose the ending that avoids a dangling modifier.
    text: Determined to finish the mural, ___.
    right: Odessa painted until midnight
    wrong:
      Odessa’s brush never stopped: The subject is Odessa’s brush, and a brush cannot be determined.
      Odessa’s evenings were all busy: The subject is Odessa’s evenings, and evenings cannot be determined.
      the work kept Odessa up late: The subject is “the work,” so the work seems determined to finish.
    hint: A name with ’s is not the subject.
    why: Only “Odessa painted” makes the determined person the subject.
  - id: e11
    type: selection
    ask: Which sentence is correct?
    right: Praised by critics, the novel sold quickly.
    wrong:
      Praising the novel, copies sold quickly.: This says that the copies praised the novel.
      After reading the reviews, the novel sold quickly.: This says that the novel read the reviews.
      To find a copy, several stores had to be visited.: This says that the stores were trying to find a copy.
    hint: A thing can be the subject if the phrase truly describes it.
    why: In “Praised by critics, the novel sold quickly,” the subject really is the thing that was praised.
  - id: e12
    type: selection
    ask: The chef did the tasting. Which revision is correct and keeps that meaning?
    text: After tasting the sauce, more salt was added.
    right: After tasting the sauce, the chef added salt.
    wrong:
      After tasting the sauce, salt was added by the chef.: The subject is still “salt,” so the salt seems to do the tasting.
      After tasting the chef’s sauce, we added salt.: This says that “we” tasted the sauce, but the chef did.
      After tasting the sauce, it needed the chef’s salt.: “It” cannot do the tasting.
    hint: Mentioning the doer is not enough; check the doer’s position.
    why: In “After tasting the sauce, the chef added salt,” the taster is the subject and comes right after the opening phrase.
  - id: e13
    type: selection
    ask: Which sentence needs a missing doer to be added, rather than a phrase to be moved?
    right: Skimming the menu, the prices seemed high.
    wrong:
      Sizzling loudly, the waiter brought the steak.: The sizzling steak is already named, so the phrase only needs to move beside it.
      Chipped at the rim, Dad set down the cup.: The chipped cup is already named, so the phrase only needs to move beside it.
      Folded like a swan, Mia admired the napkin.: The folded napkin is already named, so the phrase only needs to move beside it.
    hint: Search each sentence for the word that the modifier ought to describe.
    why: “Skimming the menu, the prices seemed high” names nobody who could skim a menu, so a person must be added.
  - id: e14
    type: selection
    ask: Which revision repairs both modifiers?
    text: Entering the cave, the air grew cold. Using a lamp, bats could be seen.
    right: As we entered the cave, the air grew cold. Using a lamp, we saw bats.
    wrong:
      As we entered the cave, the air grew cold. Using a lamp, bats appeared.: The second sentence still says that the bats used the lamp.
      Entering the cave, the air chilled us. Using a lamp, we could see bats.: The first sentence still says that the air entered the cave.
      Entering the cave, our skin grew cold. Using a lamp, there were bats.: Neither sentence names the explorers as its subject.
    hint: Test the two sentences one at a time.
    why: “As we entered” names who entered, and “Using a lamp, we saw bats” puts the lamp’s users right after the phrase.
allow: [Kira, Farid]
