id: g5-theme
name: Find theme in how characters face challenges
strand: reading
chapter: Digging into Stories
order: 8
standards: [ RL.5.2, RL.5.10 ]
demo:
  - tell: A **theme** is a message about life. Start by finding the character’s challenge.
    show: Tess hid her math troubles for weeks and fell further behind. At last she raised her hand. Six classmates sighed with relief.
  - tell: Next, see how she responds and what comes of it.
    show: Confused → finally asks → helps herself and others
  - tell: State the lesson as a sentence that could fit anyone. A summary, in contrast, tells the main events.
    reveal:
      Is “math class” a theme?: No, that is a topic. A theme is **Asking for help can help others too.**
assisted:
  - id: a1
    type: selection
    passage: g5-the-chess-final
    ask: Which is a theme of the story?
    right: Self-respect is worth more than a prize.
    wrong:
      A true friend is glad when you succeed.: The players are not friends until after the game.
      Being too sure of yourself wins no friends.: Imani makes a friend, and Victor was never sure of himself.
    hints:
      - Imani’s challenge is that nobody saw her touch the queen.
      - What does she give up, and why?
    why: Imani would rather lose than keep a trophy she had won unfairly.
  - id: a2
    type: ordering
    passage: g5-the-audition
    ask: Order the events to show how Mateo meets his challenge.
    order: [ He wants to quit., He hears about the rosebushes., He plays on after a mistake., He earns a place. ]
    hints:
      - Begin in the kitchen.
      - What he hears in Scene 1 changes what he does in Scene 2.
    why: Abuelo’s story moves Mateo from quitting to playing on, which wins him a place.
exercises:
  - id: e1
    type: selection
    passage: g5-one-row-of-green
    ask: What does Opal do first when she sees that her trees are buried?
    right: She asks Mama for help.
    wrong:
      She cries for a moment.: The story never shows Opal crying.
      She marks where they were.: She does not mark the row.
    hint: Reread what happens right after the storm.
    why: She calls, “Mama, come dig with me!” before she gets the spoon.
  - id: e2
    type: text_drag_and_sort
    ask: Is each card a topic or a theme?
    groups:
      Topic: [ courage in hard times, moving to a new town ]
      Theme: [ Fear shrinks when it is faced, Home is made by people ]
    hint: Which cards make a complete statement about life?
    why: A topic only names a subject. A theme says something about it.
  - id: e3
    type: selection
    passage: g5-fog-on-loon-lake
    ask: Which is a theme of the story?
    right: Pausing can do more than rushing.
    wrong:
      Fear shrinks when you admit it.: Neither cousin talks about being afraid.
      Hard work pays off if you keep at it.: Their hard paddling only takes them in a circle.
    hint: Read Jonah’s answer to Aunt Karin.
    why: Hard paddling fails, but stopping lets them hear the way home.
  - id: e4
    type: selection
    passage: g5-the-midnight-bell
    ask: Besides checking facts, what does Uncle Ravi learn?
    right: Small chores should not be put off.
    wrong:
      Children are worth listening to.: Anjali is right, but he says nothing about listening to children.
      Neighbors are worth getting to know.: He leaves peaches, but he does not stay to meet the Dawsons.
    hint: Read what Uncle Ravi says at the end.
    why: He kept meaning to fix the board, and he says that next time he won’t wait.
  - id: e5
    type: markdown_clickable_text
    ask: Choose the sentence that best shows the theme “Generosity comes back to you.”
    pick: '{All summer, Yusuf grew melons.} {In August, hail flattened his vines.} {*The neighbors he had fed for years arrived with baskets.} {By then the sky had cleared.}'
    wrong:
      All summer: This only sets up the story.
      In August: This is the challenge, not the lesson.
      By then: The weather shows nothing about giving.
    hint: Look for giving that goes both ways.
    why: The people Yusuf once fed now feed him.
  - id: e6
    type: selection
    passage: g5-the-pear-tree
    ask: Which is a theme of the poem?
    right: We can do work for those who come after us.
    wrong:
      Hard times make the sweetest rewards.: The poem never says that the winters improved the fruit.
      The young have much to teach the old.: It is the speaker who learns from Grandmother.
    hint: Who eats the pears, and what does that person do next?
    why: Grandmother planted for the speaker, who now plants for a son.
  - id: e7
    type: pairing
    ask: Match each response to a challenge with the theme it suggests.
    pairs:
      Too short to reach, Jo invents a hook.: Cleverness can make up for size.
      Teased for his hat, Sam wears it proudly.: Be true to yourself.
      Unable to lift a log, two rivals each take an end.: Teamwork lightens a load.
    hint: Focus on what each character does about the problem.
    why: Inventing shows cleverness, keeping the hat shows self-belief, and sharing the log shows teamwork.
  - id: e8
    type: selection
    passage: g5-the-audition
    ask: What does Mateo plan to do after his tryout, showing what he has learned?
    right: play at a wedding
    wrong:
      help a nervous friend: He helped Luz during the tryout, but his new plan is different.
      try a harder song: He never mentions a harder song.
    hint: Reread Mateo’s last lines.
    why: He will play when his cousin gets married, even if some notes crack.
  - id: e9
    type: collapsible_selection
    passage: g5-fog-on-loon-lake
    ask: Which is the best summary?
    right: Two cousins get lost in fog, and hard paddling fails. When they stop, they hear a waterfall and follow its sound to camp.
    wrong:
      Two cousins get lost in fog, and hard paddling fails. When they stop, they hear their aunt calling and follow her voice to camp.: Their aunt calls only after they have found the camp.
      Two cousins get lost in fog, and hard paddling fails. When they stop, they spot an eagle’s nest and use it to steer to camp.: The nest only shows that they have gone in a circle.
    hint: A summary gives the problem and how it is really solved.
    why: The best summary includes the fog, the failed paddling and the listening that saves them.
  - id: e10
    type: selection
    passage: g5-blackout
    ask: Which theme does the speaker’s night suggest?
    right: A disruption can bring people together.
    wrong:
      Good moments vanish without a trace.: One friendship is still there in the morning.
      Facing the dark can make us braver.: Nobody in the poem is afraid of the dark.
    hint: What has changed by the last stanza?
    why: Losing power turns strangers into neighbors, and the change lasts.
  - id: e11
    type: multi_selection
    passage: g5-one-row-of-green
    ask: Choose three details that support the theme “Hope means not giving up.”
    right: [ Opal waters twigs every evening., Opal digs with a spoon., Opal crawls on to the third twig. ]
    wrong:
      Dust reaches the top wire of the fence.: This shows the hardship, not a response to it.
      Wade says nothing will grow.: This shows hope being lost.
    hint: Look for effort that continues when success is unlikely.
    why: Watering, digging and crawling on all show Opal refusing to quit.
  - id: e12
    type: fill_in_the_blank
    passage: g5-the-missing-trophy
    ask: Complete a theme of the story.
    fill: Being too {*proud|timid|honest} can keep you from seeing what is in front of you.
    wrong:
      timid: Felix boldly takes charge.
      honest: Felix is not even honest with himself.
    hint: Why does Felix miss clues that Bea finds?
    why: Felix is so sure of his brilliance that he overlooks the rag and the note.
  - id: e13
    passage: g5-the-chess-final
    parts:
      - type: selection
        ask: A story can have two themes. Which one comes from the scene on the steps?
        right: People may not be what they seem.
        wrong:
          Winning can cost a person old friends.: Victor gains a friend.
          Luck matters as much as skill.: They do not discuss luck.
      - type: selection
        ask: Which quotation supports it best?
        right: “I had misread more than the board”
        wrong:
          “I have about two hundred of them”: This is about her jokes.
          “Any move she made would let his rook through”: This is about the game.
    hint: Compare the first line with what Imani learns.
    why: Imani “misread” Victor as stuck-up when he was really frightened.
  - id: e14
    type: selection
    passage: g5-the-pear-tree
    ask: Which line shows the speaker coming to understand the theme?
    right: “and know at last who it was for”
    wrong:
      “and fill my basket to the brim”: This shows the harvest, not a thought.
      “She smiled and tucked it into bed.”: This shows Grandmother, before the speaker understands.
    hint: Look for a change in the speaker’s mind.
    why: “Know at last” marks the moment the speaker sees that the tree was a gift.
allow: [ Yusuf ]
