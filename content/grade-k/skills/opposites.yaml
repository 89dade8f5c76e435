id: gk-opposites
name: Find opposites
strand: language
chapter: Words at Play
order: 24
standards: [L.K.5.b]
demo:
- tell: '**Opposites** are as different as can be. Big and little are opposites.'
  picture: <elephant:big> <mouse:little>
- tell: What is the opposite of wet? Is it damp? No. Damp is almost the same as wet.
  picture: <droplet:wet>
- tell: I need a word that means not wet at all. Dry! Wet and dry are opposites.
  picture: <droplet:wet> <desert:dry>
assisted:
- id: a1
  type: selection
  ask: What is the opposite of **hot**?
  picture: <hot-face:hot>
  right: <cold-face:cold>
  wrong:
    <sun:warm>: Warm is a little bit hot.
    <yawning-face:tired>: Tired is about needing sleep.
  hints: [Fire feels hot., How does snow feel?]
  why: '**Cold** means not hot at all. Hot and cold are opposites.'
- id: a2
  type: selection
  ask: Tap the opposite of **up**.
  picture: <up-arrow:up>
  right: <down-arrow:down>
  wrong:
    <right-arrow:across>: Across goes to the side.
    <mountain:high>: High is a lot like up.
  hints: [Point up., Now point the other way as far as you can.]
  why: '**Down** goes the other way from up. They are opposites.'
exercises:
- id: e1
  type: selection
  ask: This face is **happy**. Find the opposite.
  picture: <grinning-face:happy>
  right: <crying-face:sad>
  wrong:
    <smiling-face-with-smiling-eyes:glad>: Glad means the same as happy.
    <zany-face:silly>: You can be silly and happy at once.
  hint: Turn the smile upside down. How does that face feel?
  why: A happy face smiles, and a **sad** face frowns. They are opposites.
- id: e2
  type: dynamic_selection
  ask: Finish with the opposite.
  picture: <rabbit> <snail>
  text: A rabbit is fast. A snail is ___.
  right: slow
  wrong:
    quick: Quick means the same as fast.
    tiny: A snail is tiny, but that does not tell how fast it goes.
  hint: How does a snail move?
  why: '**Slow** means not fast at all. Fast and slow are opposites.'
- id: e3
  type: selection
  ask: Which is the opposite of **go**?
  right: <stop-sign:stop>
  wrong:
    <person-running:run>: Running is a way to go.
    <person-biking:ride>: Riding is a way to go.
  hint: What does a red light tell you?
  why: When you **stop**, you do not go at all. They are opposites.
- id: e4
  type: dynamic_selection
  ask: Tap the opposite of hard.
  picture: <rock> <teddy-bear>
  text: A rock is hard. My bear is ___.
  right: soft
  wrong:
    brown: Brown is a color. It does not tell how the bear feels.
    firm: Firm is a lot like hard.
  hint: How does the bear feel when you squeeze it?
  why: '**Soft** means not hard at all. Hard and soft are opposites.'
- id: e5
  type: selection
  ask: A drum is **loud**. What is the opposite?
  picture: <drum>
  right: <shushing-face:quiet>
  wrong:
    <megaphone:noisy>: Noisy means the same as loud.
    <red-circle:round>: A drum is round, but that does not tell how it sounds.
  hint: A drum makes a big sound. Which word tells about a tiny sound?
  why: '**Quiet** means not loud at all. Loud and quiet are opposites.'
- id: e6
  type: dynamic_selection
  ask: Do the opposite to the door.
  picture: <door>
  text: I open the door. Then I ___ it.
  right: close
  wrong:
    paint: Painting does not undo opening.
    unlock: Unlocking helps to open it.
  hint: Pretend to open a door. Now move it back. What did you do?
  why: To **close** a door is to shut it. Open and close are opposites.
- id: e7
  type: pairing
  ask: Match the opposites.
  pairs:
    <sun:day>: <night-with-stars:night>
    <older-person:old>: <baby:young>
    <grinning-squinting-face:laugh>: <loudly-crying-face:cry>
  hint: Start with day. When is it dark?
  why: Day is the opposite of **night**. Old is the opposite of **young**. Laugh is the opposite of **cry**.
- id: e8
  type: selection
  ask: My glass is **full**. I drink it all. Now it is the opposite.
  picture: <glass-of-milk>
  right: empty
  wrong:
    filled: Filled means the same as full.
    cold: Cold does not tell how much is left.
  hint: Nothing is left in the glass.
  why: An **empty** glass has nothing in it. Full and empty are opposites.
- id: e9
  type: dynamic_selection
  ask: Tap the opposite action.
  text: I push the wagon away. I ___ it back.
  right: pull
  wrong:
    shove: A shove is a hard push.
    roll: Things can roll either way.
  hint: You grab the handle and tug.
  why: A push moves it away, and a **pull** brings it back. They are opposites.
- id: e10
  type: selection
  ask: Which two words are opposites?
  right: clean, dirty
  wrong:
    muddy, messy: Those are almost the same.
    soap, water: Those just go together.
  hint: Think of before a bath and after a bath.
  why: '**Clean** and **dirty** are as different as can be.'
- id: e11
  type: dynamic_selection
  ask: Finish with the opposite of heavy.
  picture: <hippopotamus:hippo> <feather>
  text: A hippo is heavy. A feather is ___.
  right: light
  wrong:
    fluffy: Fluffy tells how it feels.
    long: Long does not tell what it weighs.
  hint: A feather is easy to lift. Which word tells that?
  why: '**Light** things are easy to lift. Heavy and light are opposites.'
- id: e12
  type: pairing
  ask: Match each action to its opposite.
  pairs: {sit: stand, give: take, win: lose}
  hint: Act out a word. Then do it the other way.
  why: Sit is the opposite of **stand**. Give is the opposite of **take**. Win is the opposite of **lose**.
- id: e13
  type: selection
  ask: Which two words are **not** opposites?
  right: big, large
  wrong:
    tall, short: Short means not tall, so those are opposites.
    new, old: Old means not new, so those are opposites.
  hint: Find two words that mean the same.
  why: '**Big** and **large** mean the same thing, so they are not opposites.'
- id: e14
  type: selection
  ask: Backward Bear does the opposite of what you say. You say, “Whisper!” What does he do?
  picture: <bear>
  right: He shouts.
  wrong:
    He talks softly.: That is the same as whispering.
    He hops.: Hopping is not a way to talk.
  hint: A whisper is very quiet. What kind of voice is not like that at all?
  why: He **shouts**. A shout is very loud, and a whisper is very quiet.
