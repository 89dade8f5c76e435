id: gk-change-sound
name: Change a sound to make a new word
strand: language
chapter: I Can Read Words
order: 17
standards: [RF.K.2.e, RF.K.3.d]
demo:
- tell: Here is a word trick. Start with cat.
  show: '**c**at'
  picture: <cat>
- tell: Take off [[k]]. Put on [[hh]]. Now it is hat!
  show: '**h**at'
  picture: <top-hat:hat>
- tell: We can change the middle or the end, too. Change [[ae]] to [[ah]], and hat turns into hut.
  show: h**u**t
  picture: <hut>
assisted:
- id: a1
  type: selection
  ask: Say **box**. Change [[b]] to [[f]]. What is it now?
  picture: <package:box>
  right: <fox>
  wrong:
    <socks>: Socks starts with [[s]].
    <fish>: Fish does not end like box.
  hints: ['Take off the first sound. You have [[aa k s]].', 'Now put [[f]] in front.']
  why: Take [[b]] off box and put on [[f]]. Now it is **fox**.
- id: a2
  type: text_drag_drop_small
  ask: Listen. Tap the letter that makes the new word.
  say: Turn hen into pen.
  picture: <chicken:hen> <right-arrow:turns into> <pen>
  silent: [options]
  fill: hen → {*p}en
  wrong:
    t: That would make ten.
    m: That would make men.
  hints: [The first sound changes., 'Find the letter for [[p]].']
  why: Change h to **p** to make pen.
exercises:
- id: e1
  type: selection
  ask: Start with **run**. Change [[r]] to [[s]].
  right: <sun>
  wrong:
    <keycap-1:one>: One starts with [[w]].
    <soap>: Soap does not end like run.
  hint: Take off [[r]], and you have [[ah n]]. Put the new sound in front.
  why: Put [[s]] in front of [[ah n]], and you get **sun**.
- id: e2
  type: selection
  ask: Take [[m]] off **mouse**. Put on [[hh]]. What do you get?
  picture: <mouse>
  right: <house>
  wrong:
    <horse>: Horse does not rhyme with mouse.
    <mouth>: Mouth still starts with [[m]].
  hint: Keep the [[aw s]] part. Say [[hh]] in front of it.
  why: Put [[hh]] in front of [[aw s]], and you get **house**.
- id: e3
  type: selection
  ask: Say **ox**. Add [[b]] to the front.
  picture: <ox>
  right: <package:box>
  wrong:
    <open-book:books>: Books does not have ox in it.
    <rock:rocks>: Rocks starts with [[r]].
  hint: Say [[b]], then ox, with no stop.
  why: '[[b]] and ox make **box**.'
- id: e4
  type: text_drag_drop_small
  ask: Change the first letter to make the word you hear.
  say: Make dog into log.
  picture: <dog> <right-arrow:turns into> <wood:log>
  silent: [options]
  fill: dog → {*l}og
  wrong:
    f: That would make fog.
    j: That would make jog.
  hint: Log starts like lemon.
  why: Change d to **l** to make log.
- id: e5
  type: selection
  ask: Change the end of **bug** to [[s]]. What is the new word?
  picture: <beetle:bug>
  right: <bus>
  wrong:
    <sun>: Sun has [[s]] at the start.
    <bat>: Bat ends with [[t]].
  hint: Keep [[b ah]], and add the new sound.
  why: Take [[g]] off bug and put on [[s]]. Now it is **bus**.
- id: e6
  type: selection
  ask: Say **bee**. Add [[ch]] to the end.
  picture: <honeybee:bee>
  right: <beach-with-umbrella:beach>
  wrong:
    <peach>: Peach starts with [[p]].
    <beans>: Beans does not end with [[ch]].
  hint: Say bee, and slide right into the new sound.
  why: Bee and [[ch]] make **beach**.
- id: e7
  type: text_drag_drop_small
  ask: Listen, and change the last letter.
  say: Make man into map.
  picture: <man> <right-arrow:turns into> <world-map:map>
  silent: [options]
  fill: man → ma{*p}
  wrong:
    t: That would make mat.
    d: That would make mad.
  hint: Say map slowly. Which letter makes its last sound?
  why: Change n to **p** to make map.
- id: e8
  type: selection
  ask: Say **cap**. Change the middle to [[ah]].
  picture: <billed-cap:cap>
  right: <teacup-without-handle:cup>
  wrong:
    <cat>: Cat still has [[ae]] in the middle. Its end changed.
    <dog-face:pup>: Pup starts with [[p]]. Keep the [[k]] at the start.
  hint: Keep [[k]] at the start and [[p]] at the end.
  why: Change [[ae]] to [[ah]], and cap turns into **cup**.
- id: e9
  type: clickable_text
  ask: One letter changed to make a new word. Tap the new letter.
  say: The word was pig. Now it is pin.
  text: pig
  silent: [options]
  pick: '{p} {i} {*n}'
  wrong:
    p: Both words start with that letter.
    i: Both words have that in the middle.
  hint: Look at the old word. Which letter is not in it?
  why: The g in pig changed to **n**. That makes pin.
- id: e10
  type: selection
  ask: Listen. Which sound changed?
  say: net. nut.
  picture: <net-with-handle:net> <peanuts:nut>
  right: the middle
  wrong:
    the first: Both start with [[n]].
    the last: Both end with [[t]].
  hint: Stretch both words into three sounds.
  why: The **middle** changed from [[eh]] to [[ah]].
- id: e11
  type: text_drag_drop_small
  ask: Listen, and swap the vowel.
  say: Turn bag into bug.
  picture: <handbag:bag> <right-arrow:turns into> <beetle:bug>
  silent: [options]
  fill: bag → b{*u}g
  wrong:
    i: That would make big.
    e: That would make beg.
  hint: The new sound starts umbrella.
  why: Bug has [[ah]] in the middle. The letter **u** makes that sound.
- id: e12
  type: selection
  ask: Put [[t]] in front of **rain**. What do you hear?
  picture: <cloud-with-rain:rain>
  right: <locomotive:train>
  wrong:
    <brain>: Brain adds [[b]].
    <chains:chain>: Chain has no rain in it.
  hint: Keep every sound in rain.
  why: '[[t]] and rain make **train**.'
- id: e13
  type: selection
  ask: Change the end of **sit** to [[p]]. Read to find the new word.
  text: sit
  silent: [options]
  right: sip
  wrong:
    pit: That says pit. The first sound changed, not the last.
    sat: That says sat. The middle sound changed, not the last.
  hint: Keep the first two letters. Look for [[p]] at the end.
  why: Change the t in sit to p, and you get **sip**.
- id: e14
  parts:
  - type: selection
    ask: Say **goat**. Change [[g]] to [[b]].
    right: <sailboat:boat>
    wrong:
      <coat>: Coat starts with [[k]].
      <hiking-boot:boot>: Boot does not rhyme with goat.
  - type: selection
    ask: Now change the end of your new word to [[n]].
    right: <bone>
    wrong:
      <musical-note:note>: Note has [[n]] at the start.
      <telephone:phone>: Phone starts with [[f]].
  hint: First put [[b]] in front of [[ow t]]. Then change just the last sound.
  why: Goat turns into **boat**, and boat turns into **bone**.
