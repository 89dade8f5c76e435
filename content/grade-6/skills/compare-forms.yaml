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
    right: a towering puppet
    wrong:
      a dancer in silver: The directions mention a silver cloak but no dancer.
      a sheet of white silk: The directions call for no such sheet.
      a drifting blue light: The blue light only reveals the bedroom.
    hints:
      - Read the stage directions.
      - Find what shrinks from the heaters.
    why: The tall puppet with icicle fingers makes the story’s invisible cold visible.
  - id: a2
    passage:
      - g6-orchard-frost
      - g6-frost-poem
    type: selection
    ask: What happens in both texts?
    right: Someone looks at the stars.
    wrong:
      Someone looks inside a blossom.: That happens only in the story.
      Someone calls out for fuel.: That happens only in the poem, since the story’s pair work without talking.
      Someone sees a fire go out.: That happens only in the poem.
    hints:
      - Check each event in the story.
      - Then look for it in the poem.
    why: Aunt Ro frowns up at the stars, and the poem’s farmers “watch stars and clock.”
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
        - a promise to a grocer
        - a fuel shortage
      Both:
        - uneven footsteps
        - a lost quarter
    hint: Search both texts for each detail.
    why: The play keeps the footsteps and loss, drops the calendar and blossom test, and adds the grocer and the shortage.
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
    why: The violin drags and wheezes as the puppet is driven back.
  - id: e3
    passage:
      - g6-orchard-frost
      - g6-frost-poem
    type: selection
    ask: What do both texts suggest about the cold?
    right: It goes after the weak first.
    wrong:
      It does its work without a sound.: Neither text dwells on how quiet the cold is.
      It runs away from the daylight.: Both reach dawn, but neither shows the cold fleeing.
      It enjoys the harm that it does.: Neither text shows the cold taking pleasure.
    hint: Compare the story’s fourth paragraph with the poem’s second stanza.
    why: The cold laps first at the weakest trees in the story, and it robs the frailest branches first in the poem.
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
    why: An orange circle appears at each lit heater, and the frost puppet spreads its cloak over the trees that freeze. Golden light brings the morning, and the fading footsteps are Aunt Ro leaving alone.
  - id: e5
    passage:
      - g6-orchard-frost
      - g6-frost-stage
    type: selection
    ask: What does the play use to bring about Anselm’s decision to get up?
    right: a recorded voice
    wrong:
      a crash from offstage: Only footsteps come from offstage, and he stays in bed after them.
      a change in the lighting: The light does not change until he is in the orchard.
      a prop left by his bed: The story uses gloves, but the play leaves them out.
    hint: Look at what comes just before he asks for his boots.
    why: The question that Anselm only imagines in the story is heard onstage as a recording of his mother.
  - id: e6
    passage:
      - g6-orchard-frost
      - g6-frost-poem
    type: selection
    ask: The story has room for facts that the poem leaves out. Which is one of them?
    right: how old the trees are
    wrong:
      how much the fuel costs: Both texts mention fuel, but neither gives its price.
      how large the farm is: The story counts heaters, but neither text measures the land.
      how the farm was started: Neither text goes back to the farm’s beginning.
    hint: Look for the exact details that the story gives about the orchard.
    why: The story says that the trees are twelve years old, while the poem keeps to images.
  - id: e7
    passage: g6-frost-stage
    type: selection
    ask: Which contrast would a viewer experience more directly than a reader?
    right: a bright coat among gray trees
    wrong:
      a tiny boy beside huge shadows: The directions call for no huge shadows.
      a loud wind and then a hush: The directions call for no wind.
      a slow puppet and a rushing boy: The puppet darts, which is a quick movement.
    hint: Check what the stage directions actually call for.
    why: A viewer would see Aunt Ro’s scarlet coat against the gray trees.
  - id: e8
    passage:
      - g6-tide-poem
      - g6-seedlings
    type: selection
    ask: What do the poem and the memoir share?
    right: The speaker once urged an elder to give something up.
    wrong:
      The speaker now takes care of an aging elder.: Only the poem shows that.
      The speaker once watched an elder start to dance.: Only the poem shows that.
      The speaker was once jealous of an elder’s time.: The memoir’s child resents losing water, not time with her mother.
    hint: Compare what the speakers do about the radio and the cans.
    why: One begs for a new radio, and the other begs her mother to throw out the seedlings.
  - id: e9
    passage: g6-frost-stage
    type: multi_selection
    ask: Which three would an audience hear?
    right:
      - fading footsteps
      - a violin
      - birdsong
    wrong:
      howling wind: The directions call for no wind.
      a crackling flame: The heaters are shown with circles of light, and no sound is given for them.
    hint: Go through the stage directions, and separate what is heard from what is seen.
    why: The directions call for Aunt Ro’s footsteps offstage, a violin during the frost, and birdsong at dawn.
  - id: e10
    passage:
      - g6-orchard-frost
      - g6-frost-stage
    type: selection
    ask: What does the play add to make the loss of the hollow matter more than it does in the story?
    right: Its fruit was promised to a buyer.
    wrong:
      Its trees were planted by a loved one.: Neither version says who planted the trees.
      Its first crop was due that summer.: Neither version says that this crop would be its first.
      Its grass was the site of a wedding.: Neither version recalls a family event there.
    hint: Read Anselm’s protest in the play.
    why: Only in the play has Aunt Ro shaken hands with the grocer, so the loss also means a broken promise.
  - id: e11
    passage:
      - g6-keeper
      - g6-tide-poem
    type: selection
    ask: What is alike about the way the two texts set up the scene with the elder that changes the young person?
    right: It begins during a household chore.
    wrong:
      It begins during a family meal.: Nobody is eating when the notebook or the music appears.
      It begins on a sleepless night.: Neither young person is lying awake.
      It begins over unfinished homework.: Neither text shows any schoolwork.
    hint: Find what each young person is doing just before the notebook or the music appears.
    why: Ines is drying dishes and the poem’s speaker is sweeping, so both changes start in an ordinary chore.
  - id: e12
    passage:
      - g6-orchard-frost
      - g6-frost-stage
    type: selection
    ask: Which stage action does the job of the story’s calendar ending?
    right: Anselm gives up his scarf.
    wrong:
      Anselm carries his aunt’s cans.: He kicks an empty can but carries none for her.
      Anselm puts on an old farm cap.: The directions give him no cap.
      Anselm sets the alarm clock.: An alarm wakes him at the start, but he never sets one.
    hint: Ask what the story’s ending proves about him, and find the same thing onstage.
    why: In the story, he hopes for more days on the farm. Onstage, he wraps his own scarf around a small tree, which shows without words that he now cares.
  - id: e13
    passage:
      - g6-frost-poem
      - g6-frost-stage
    parts:
      - type: selection
        ask: Which idea do the poem and play share?
        right: A loss need not spoil what is left.
        wrong:
          Neighbors are the best help in trouble.: Neighbors come only in the poem.
          It takes courage to admit a mistake.: Only the play has anyone admit a mistake.
          A hard night teaches us to plan better.: The poem’s farmers make no new plans.
      - type: selection
        ask: Which stage direction best conveys it?
        right: Aunt Ro turns Anselm to face uphill.
        wrong:
          Aunt Ro lights a circle among the trees.: This shows the fight, before anyone knows how it will end.
          Aunt Ro starts twice before she speaks.: This shows only how hard her decision is.
          Aunt Ro limps off toward the house.: This shows only that the night’s work is over.
    hint: Compare the two endings.
    why: Aunt Ro turns Anselm away from the dead trees and toward the living ones. That echoes the poem’s joy in the peach that survives.
  - id: e14
    passage:
      - g6-orchard-frost
      - g6-frost-poem
    type: selection
    ask: Which outlook does Aunt Ro share with the poem’s speaker?
    right: Frost deserves a certain respect.
    wrong:
      Frost is bound to return next year.: Neither one looks ahead to another spring.
      Luck decides as much as work does.: Neither one credits luck for what is saved.
      A farmer must never trust the spring.: Neither one speaks of being fooled by the season.
    hint: Compare her words in the hollow with the poem’s last stanza.
    why: She would tip her hat to a frost that knows its trade, and the poem’s farmers “bow to skill.”
