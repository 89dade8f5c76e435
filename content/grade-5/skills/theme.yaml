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
    right: Play fair, because you would want the same from others.
    wrong:
      Play fair, because younger children will copy you.: Imani pictures her brother at a party, not learning from her.
      Play fair, because the truth comes out sooner or later.: Nobody saw the touch, and Imani never fears being found out.
    hints:
      - Imani’s challenge is that nobody saw her touch the queen.
      - What is the last thing she thinks before she speaks up?
    why: Imani imagines trading places with Victor, and she confesses because she would want to be told.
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
    ask: Which theme does Jonah’s struggle bring out?
    right: Staying calm is easier with someone beside you.
    wrong:
      Staying calm is a skill that takes long practice.: Jonah manages it in a moment, with no practice at all.
      Staying calm is easier once you admit your fear.: Jonah never tells Signe that he is afraid.
    hint: Notice what changes at the top of page 3, and then read the last line.
    why: Jonah settles when Signe rests a hand on his boot, and he says that he never could have stopped alone.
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
    right: A gift can keep its giver near.
    wrong:
      A gift is best repaid by passing it on.: The speaker keeps the twig and plants nothing for anyone else.
      A gift grows dearer when you work for it.: Grandmother does all the work, and the speaker only watches.
    hint: What does the speaker see in the twig at the end?
    why: Grandmother planted the tree to stay “close at hand,” and even one twig brings her back to the speaker.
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
      Two cousins get lost in fog, and hard paddling fails. When they stop, they hear wood being chopped and follow the sound to camp.: The sound they follow is a steady hiss, and nobody chops wood.
      Two cousins get lost in fog, and hard paddling fails. When they stop, they hear waves on the beach and follow the sound to camp.: The lake lies flat, and page 1 mentions no beach beside the tent.
    hint: A summary gives the problem and how it is really solved.
    why: The best summary includes the fog, the failed paddling and the sound of the waterfall beside their tent.
  - id: e10
    type: selection
    passage: g5-blackout
    ask: Which theme does the speaker’s night suggest?
    right: A small kindness can start a friendship.
    wrong:
      A shared worry can start a friendship.: Nobody on the roof seems worried about the blackout.
      A good laugh can start a friendship.: The neighbors whisper and cheer, but nobody shares a joke.
    hint: What do the words in the elevator look back to?
    why: The man from 4B gives away his ice cream, and the next morning it gives the two something to say.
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
        right: What looks like pride may really be fear.
        wrong:
          What looks like luck may really be practice.: Neither player talks about luck or practice.
          What looks like kindness may really be pity.: Victor comes to ask for help, not because he feels sorry for Imani.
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
    ask: Which moment leads the speaker to understand the poem’s theme?
    right: reading an old message
    wrong:
      tasting the first fruit: The speaker brings a pear to the stone but never eats one.
      hearing a child’s remark: The son speaks only after the speaker already understands.
    hint: Find where the speaker’s mind changes, and look just before it.
    why: Right after reading Grandmother’s tag, the speaker says, “at last, I understand.”
allow: [ Yusuf ]
