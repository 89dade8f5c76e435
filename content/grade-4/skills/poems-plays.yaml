id: g4-poems-plays
name: Know the parts of poems and plays
strand: reading
chapter: Poems, Plays and Pairs
order: 29
standards: [RL.4.5, RL.4.7]
demo:
  - tell: Stories are written in **prose**, with sentences and paragraphs.
    show: Max crept into the kitchen. “Who ate my pie?” he whispered.
  - tell: Poems are written in **verse**. Lines are grouped in **stanzas**. A regular pattern of strong beats is called **meter**.
    show: |
      The **plate** is **bare**. I **won**der **why**.
      Has **some**one **come** and **had** my **pie**?
  - tell: A play lists its **cast** of characters. Actors speak the **dialogue** and act out the **stage directions**.
    show: 'MAX: *(creeping in)* Who ate my pie?'
    reveal:
      Which words are not spoken?: “Creeping in” is a stage direction, and “MAX” names the speaker.
allow: [der, Theo]
assisted:
  - id: a1
    type: selection
    passage: g4-double-dutch
    ask: How is the poem built?
    right: four stanzas of four lines
    wrong:
      two stanzas of eight lines: Count the spaces between groups.
      one stanza of sixteen lines: A space starts a new stanza.
    hints:
      - A stanza is a group of lines.
      - Count the groups, then the lines in one group.
    why: There are four groups, each with four lines.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the stage direction.
    pick: '{QUEEN}: {Bring me my boots!} ({*She points at the door.})'
    wrong:
      QUEEN: This names the speaker.
      Bring me: The actor says this aloud.
    hints:
      - A stage direction tells an actor what to do.
      - Look for parentheses.
    why: “She points at the door” is acted, not spoken.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort the parts by where you usually find them.
    groups:
      Poem: [stanza, meter]
      Play: [cast list, stage direction]
      Prose story: [paragraph, chapter]
    hint: Picture how each kind of writing looks on a page.
    why: Poems have stanzas and meter, plays have casts and directions, and prose has paragraphs and chapters.
  - id: e2
    type: selection
    passage: g4-on-the-air
    ask: What does the cast list tell you?
    right: who runs the sound
    wrong:
      when the play takes place: That is in the stage directions.
      why Marisol is unhappy: You learn that from dialogue.
    hint: Read only the part above Scene 1.
    why: The cast list describes Theo as the one who runs the sound.
  - id: e3
    type: selection
    passage: g4-double-dutch
    ask: Which lines rhyme in each stanza?
    right: 1 with 2, and 3 with 4
    wrong:
      1 with 3, and 2 with 4: Say the last words of lines 1 and 3.
      1 with 4, and 2 with 3: Say the last words of lines 1 and 4.
    hint: Listen to the end of each line.
    why: “Spin” rhymes with “in,” and “hot” with “knot.”
  - id: e4
    type: pairing
    passage: g4-on-the-air
    ask: Match each piece of the play with its name.
    pairs:
      There you are!: dialogue
      dragging a chair: stage direction
      a tiny school radio room: setting
      MR. BELL, the principal: cast entry
    hint: Ask whether each is said, done, a place or a person.
    why: Dialogue is said, directions are done, the setting is a place, and the cast lists people.
  - id: e5
    type: selection
    text: |
      The moon
      left her white coat
      on the pond.

      All night
      the frogs
      try it on.
    ask: What shows that this is a poem?
    right: It has lines and stanzas.
    wrong:
      It tells about animals at night.: Prose can do that too.
      It names its speakers.: Plays do that, and nobody speaks here.
    hint: Look at its shape.
    why: The words are broken into short lines in two stanzas.
  - id: e6
    type: selection
    passage: g4-on-the-air
    ask: Why does a new scene begin?
    right: The time and place change.
    wrong:
      A new character takes over the story.: Marisol is still at the center.
      The same event is shown a second way.: The action moves forward.
    hint: Compare the directions under each scene heading.
    why: The play moves from the radio room in the morning to the hall at noon.
  - id: e7
    type: selection
    say: The ropes go slap, the ropes go spin.
    text: The ropes go slap, the ropes go spin,
    ask: Listen and tap along. How many strong beats are in the line?
    right: four
    wrong:
      two: Tap for both halves of the line.
      eight: That counts the weak syllables too.
    hint: The line goes weak, strong, weak, strong.
    why: The beats fall on ropes, slap, ropes and spin.
  - id: e8
    type: selection
    passage: g4-double-dutch
    ask: In which stanza does the speaker’s fear begin to fade?
    right: the third
    wrong:
      the second: That stanza recalls a bad memory.
      the first: The speaker’s stomach is in a knot there.
      the fourth: By then the fear has already gone.
    hint: Find what Tasha does to help.
    why: In stanza three, the sidewalk song makes the speaker feel at home.
  - id: e9
    type: selection
    passage: g4-on-the-air
    ask: Which stage direction explains how the mix-up happens?
    right: flipping a switch without looking up
    wrong:
      He notices the red light: This shows him discovering the mix-up, not causing it.
      slowly lowers his comic: This comes after the mix-up.
    hint: Why is the microphone still on?
    why: Theo does not look, so he turns off the fan instead.
  - id: e10
    type: selection
    text: |
      My dog has muddy paws today.
      He tracked them down the hall.
      I tried to scrub the marks away,
    ask: Which last line keeps both the meter and the rhyme?
    right: But could not get them all.
    wrong:
      But he ran outside to look for his favorite ball.: It rhymes, but it has too many beats.
      But could not find the mop.: The beat fits, but it does not rhyme.
    hint: The last line should sound like line 2.
    why: “But could not get them all” has three beats and rhymes with “hall.”
  - id: e11
    type: selection
    passage: g4-the-spare-key
    ask: In a play of this story, which direction would show the moment Noor decides to be honest?
    right: (She turns around at the cash register.)
    wrong:
      (She sits down on Mr. Haddad’s steps.): By then she has already decided.
      (She holds out the key to Mr. Haddad.): By then she has already told him.
    hint: Find the moment she drops her secret plan.
    why: At the register she turns and puts the new cactus back. That shows her choice without words.
  - id: e12
    type: selection
    passage: g4-midas
    picture: <rose> <bread>
    ask: What do these pictures from the second page show?
    right: things that Midas spoils
    wrong:
      things that Midas gives to a guest: He gives the traveler shelter.
      things that Midas learns to enjoy again: The ending mentions wooden bowls and weeds instead.
    hint: Find both things in the text.
    why: The roses lose their smell, and the bread cannot be eaten.
  - id: e13
    type: selection
    passage: g4-eighteen-pleats
    text: 'WEN: *(throwing down a rolling pin)* Why should I bother? *(WEN stomps off.)*'
    ask: What does the story give you that this script does not?
    right: Wen’s belief that the dumplings are thrown out
    wrong:
      Wen’s wish to be outside with friends: The story tells of no such wish.
      Wen’s worry that customers are laughing: Wen never sees a customer get one.
    hint: Read the paragraph before Wen shouts.
    why: Only the story tells that Wen believes the dumplings are thrown away.
  - id: e14
    passage: g4-on-the-air
    parts:
      - type: selection
        ask: How does Marisol change during Scene 2?
        right: She stops wanting to hide.
        wrong:
          She decides to quit the radio.: She never mentions quitting.
          She grows angry with Theo.: She does not blame him.
      - type: selection
        ask: Which stage direction shows the change?
        right: pushing back her hood
        wrong:
          clutches her lunch bag: She is still nervous here.
          whispering: She is asking to hide here.
    hint: Watch one piece of her clothing.
    why: She hid under the hood in Scene 1, so pushing it back shows she is done hiding.
