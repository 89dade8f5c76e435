id: g6-compare-forms
name: Compare a story, a poem and a performance
strand: reading
chapter: Forms and Sources
order: 29
standards:
  - RL.6.9
  - RL.6.7
demo:
  - tell: A story can explain thoughts, a poem compresses an idea into images, and a performance uses sound, light, and movement.
  - tell: Compare how each form delivers the same moment.
    show: |
      Story: Lev missed his brother.
      Poem: One bunk, one breath, too much room.
      Stage: *(LEV sets out two cups, then puts one back.)*
    reveal:
      How does the stage show loneliness?: An action lets the audience infer what the story states.
  - tell: When you read a script, turn its directions into sights and sounds.
    show: 'LEV *(too brightly)*: I love having my own room!'
    reveal:
      What would you hear?: Forced cheer would tell you that he does not mean it.
assisted:
  - id: a1
    passage:
      - g6-orchard-frost
      - g6-frost-stage
    type: selection
    ask: What represents the cold onstage?
    right: a dancer who is dressed in silver
    wrong:
      a narrow blue light: That light only reveals the bedroom.
      a sheet of white silk: No such sheet appears.
      a whisper from offstage: Only footsteps come from offstage.
    hints:
      - Read the stage directions.
      - Find what shrinks from the heaters.
    why: The dancer makes the story’s invisible cold visible.
  - id: a2
    passage:
      - g6-orchard-frost
      - g6-frost-poem
    type: selection
    ask: What happens in both texts?
    right: Some of the crop is lost.
    wrong:
      A visitor decides to return.: The poem has no visitor.
      A blossom is cut open.: That happens only in the story.
      The ripe fruit is picked.: The story ends in spring.
    hints:
      - Check each event in the story.
      - Then look for it in the poem.
    why: A third dies in the story, and Frost “takes his share” in the poem.
exercises:
  - id: e1
    passage:
      - g6-orchard-frost
      - g6-frost-stage
    type: text_drag_and_sort
    ask: Sort the details by version.
    groups:
      Story only:
        - a hidden calendar
        - a sliced blossom
      Play only:
        - Uncle Pete’s trees
        - a fuel shortage
      Both:
        - uneven footsteps
        - a lost third
    hint: Search both texts for each detail.
    why: The play keeps the footsteps and loss, drops the calendar and blossom test, and adds Pete and the shortage.
  - id: e2
    passage: g6-frost-stage
    type: selection
    ask: What would the change in the violin’s music most likely make an audience feel?
    right: that the cold is weakening
    wrong:
      that time is running out: The music slows instead of racing.
      that the cold is beautiful: Wheezing is not a lovely sound.
      that danger is all around: The music loses force instead of closing in.
    hint: Find what happens to the music as heaters are lit.
    why: The violin drags and wheezes as the dancer is driven back.
  - id: e3
    passage:
      - g6-orchard-frost
      - g6-frost-poem
    type: selection
    ask: How do the texts picture the cold?
    right: as a beast in the story and a burglar in the poem
    wrong:
      as a burglar in the story and a beast in the poem: Check which one sniffs and which steals.
      as a soldier in the story and a ghost in the poem: Neither image appears.
      as a flood in the story and a guest in the poem: The poem’s visitor steals.
    hint: Look at the verbs each writer gives the cold.
    why: It prowls and sniffs in the story, but it is “a thief” in the poem.
  - id: e4
    passage: g6-frost-stage
    type: pairing
    ask: Match each stage effect with its meaning.
    pairs:
      an orange circle: a heater’s warmth
      a spread cloak: trees freezing
      golden light: the arrival of morning
      fading footsteps: Aunt Ro going out alone
    hint: Find what happens at each effect.
    why: Light, costume, and sound do the work that narration does in a story.
  - id: e5
    passage:
      - g6-orchard-frost
      - g6-frost-stage
    type: selection
    ask: How does the play handle Anselm’s decision to get up?
    right: It has him say what the story implies.
    wrong:
      It shows in silence what the story has him say.: He says nothing aloud in that part of the story.
      It gives him a more selfish reason than the story does.: Concern for his aunt moves him in both.
      It makes instant what the story draws out.: He hesitates in both versions.
    hint: Compare what follows the footsteps.
    why: The story shows him listening, while the play lets him think aloud.
  - id: e6
    passage:
      - g6-orchard-frost
      - g6-frost-poem
    type: selection
    ask: What does the story offer that the poem does not?
    right: one person’s change of heart
    wrong:
      a picture of the cold as alive: The poem makes frost a thief.
      a reason that the fight is worthwhile: The poem’s last lines give one.
      a count of losses at dawn: The poem also counts the cost at dawn.
    hint: Compare the story’s characters with the poem’s “we.”
    why: The story follows Anselm’s growth, while the poem speaks for a group.
  - id: e7
    passage: g6-frost-stage
    type: selection
    ask: Which contrast would a viewer experience more directly than a reader?
    right: a bright coat among gray trees
    wrong:
      a tiny boy beside huge shadows: The directions call for no huge shadows.
      a loud wind and then a hush: The directions call for no wind.
      a slow dancer and a rushing boy: The dancer darts, which is a quick movement.
    hint: Check what the stage directions actually call for.
    why: A viewer would see Aunt Ro’s scarlet coat against the gray trees.
  - id: e8
    passage:
      - g6-tide-poem
      - g6-seedlings
    type: selection
    ask: What do the poem and the memoir share?
    right: A speaker comes to value something once disliked.
    wrong:
      A speaker regrets a question that was never asked.: Neither speaker voices such a regret.
      A speaker admits that memory can be unreliable.: Only the memoir admits that.
      A speaker glimpses what an elder was like when young.: Only the poem shows that.
    hint: Compare feelings about the radio and the cans.
    why: Both speakers first resent something that they later treasure.
  - id: e9
    passage: g6-frost-stage
    type: multi_selection
    ask: Which three would an audience hear?
    right:
      - an alarm
      - a violin
      - birdsong
    wrong:
      the words “very quietly”: This direction is not spoken.
      the dancer’s speech: The dancer has no lines.
    hint: Separate sounds from instructions.
    why: The alarm, violin, and birdsong are all sound effects.
  - id: e10
    passage:
      - g6-orchard-frost
      - g6-frost-stage
    type: selection
    ask: How does the loss of the hollow differ?
    right: It is discovered in the story but chosen in the play.
    wrong:
      It is chosen in the story but discovered in the play.: Check where an order is given.
      It is Anselm’s fault in the story but not in the play.: Neither version blames him.
      It is prevented in the play but not in the story.: The cloak covers those trees.
    hint: Ask when the characters know of the loss.
    why: The story reveals it at sunrise, while the play has Aunt Ro decide on it.
  - id: e11
    passage:
      - g6-keeper
      - g6-tide-poem
    type: selection
    ask: How do both texts bring about a change in a young person?
    right: An elder’s possession takes on meaning.
    wrong:
      An elder admits to past failures.: Only the grandfather does that.
      An elder briefly seems young again.: Only the grandmother does that.
      An elder’s silence says more than words.: The grandfather explains himself aloud.
    hint: Think about the notebook and the radio.
    why: In each text, a grandparent’s object opens a new way of seeing.
  - id: e12
    passage:
      - g6-orchard-frost
      - g6-frost-stage
    type: selection
    ask: Which stage action does the job of the story’s calendar ending?
    right: Anselm takes the cans.
    wrong:
      Anselm kicks a can.: That shows frustration.
      Anselm lifts the pillow.: He is still undecided then.
      Aunt Ro lights a heater.: That reveals nothing about him.
    hint: Ask what the ending proves about him.
    why: Taking her load shows, without words, that he now cares.
  - id: e13
    passage:
      - g6-frost-poem
      - g6-frost-stage
    parts:
      - type: selection
        ask: Which idea do the poem and play share?
        right: What is saved matters despite the loss.
        wrong:
          Better planning would end all losses.: Neither promises that.
          The young should replace the old.: They work together.
          Nature is too strong to resist.: Both show useful resistance.
      - type: selection
        ask: Which stage direction best conveys it?
        right: Aunt Ro turns Anselm uphill.
        wrong:
          The bed rolls away.: This only changes the scene.
          The dancer spreads a cloak.: This shows only the damage.
          An alarm clangs.: This only starts the action.
    hint: Compare the two endings.
    why: Turning him toward the living trees echoes the poem’s joy in the surviving peach.
  - id: e14
    passage:
      - g6-orchard-frost
      - g6-frost-poem
    type: selection
    ask: Which line from the poem fits Aunt Ro’s outlook but not Anselm’s at sunrise?
    right: “He takes his share. He always will.”
    wrong:
      “He never breaks a lock.”: This describes the thief rather than an outlook.
      “We count the cost at dawn.”: This fits both characters.
      “with smoke in hair and sleeve”: This fits both workers.
    hint: Ask which character is shocked by the damage.
    why: She calmly accepts some loss, while he thinks it makes the work pointless.
