id: gk-capital-letters
name: Find capital letters
strand: language
chapter: Letters and Words
order: 1
standards: [RF.K.1.d]
demo:
- tell: Every letter has a name and a shape. Big letters are called **capital** letters.
  show: A B C
- tell: This is the letter T. It has one line down and one line across the top.
  show: '**T**'
- tell: Let’s find the letter T. The first one is round, so no. The middle one has a line on top. That is T!
  show: O **T** S
assisted:
- id: a1
  type: selection
  ask: Listen. Tap the letter.
  say: The letter O.
  silent: [options]
  right: O
  wrong:
    T: That is T. It has a line across the top.
    M: That is M. It has two points on top.
  hints: [This letter has no straight lines., It is round like a ring.]
  why: The letter **O** is a circle.
- id: a2
  type: clickable_text
  ask: Find the letter you hear.
  say: The letter X.
  silent: [options]
  pick: '{C} {*X} {U}'
  wrong:
    C: That is C. It is one open curve.
    U: That is U. It curves like a cup.
  hints: [This letter has two straight lines., The lines cross in the middle.]
  why: The letter **X** is two lines that cross.
exercises:
- id: e1
  type: selection
  ask: Snake starts with this letter. Listen, and tap it.
  say: The letter S.
  picture: <snake>
  silent: [options]
  right: S
  wrong:
    H: That is H. All its lines are straight.
    L: That is L. It has a square corner.
  hint: It curves one way, then the other.
  why: The letter **S** curves like a snake.
- id: e2
  type: selection
  ask: Tap the letter you hear. It starts the alphabet.
  say: 'The letter [[ey]].'
  silent: [options]
  right: A
  wrong:
    D: That is D. It has a big round side.
    J: That is J. It has a hook at the bottom.
  hint: It has a point on top, like a tent.
  why: The letter **A** has a point and a line across.
- id: e3
  type: selection
  ask: Which letter do you hear?
  say: The letter B.
  silent: [options]
  right: B
  wrong:
    K: That is K. It has an arm and a leg.
    Z: That is Z. It is a zigzag.
  hint: Look for two bumps.
  why: The letter **B** has a line and two bumps.
- id: e4
  type: clickable_text
  ask: Listen. Find that letter in this row.
  say: The letter L.
  silent: [options]
  pick: '{G} {Y} {*L}'
  wrong:
    G: That is G. It is big and round.
    Y: That is Y. It has two arms up.
  hint: It looks like a corner.
  why: The letter **L** goes down, then across the bottom.
- id: e5
  type: selection
  ask: Listen for the name. Tap its shape.
  say: The letter H.
  silent: [options]
  right: H
  wrong:
    N: That is N. Its middle line slants.
    R: That is R. It has a round bump on top.
  hint: Look for two tall lines with a flat bridge.
  why: The letter **H** has two lines joined across the middle.
- id: e6
  type: selection
  ask: Look at this letter. Tap its name.
  text: '**Z**'
  silent: [text]
  right: zee
  wrong:
    jay: The letter J has a hook.
    kay: The letter K has a tall straight back.
  hint: It is the last letter in the alphabet song.
  why: The zigzag letter is **Z**.
- id: e7
  type: clickable_text
  ask: These letters spell a name. Tap the one you hear.
  say: The letter K.
  silent: [options]
  pick: '{*K} {I} {M}'
  wrong:
    I: That is I. It stands straight, with no slanted lines.
    M: That is M. It has two points on top.
  hint: It has an arm up and a leg kicking out.
  why: The letter **K** has a tall line, an arm and a leg. It starts the name Kim.
- id: e8
  type: selection
  ask: These letters look alike. Tap the one you hear.
  say: The letter E.
  silent: [options]
  right: E
  wrong:
    F: That is F. It has no bottom line.
    L: That is L. It has just one line across.
  hint: Count the lines that go across. You need three.
  why: The letter **E** has three lines across.
- id: e9
  type: selection
  ask: What is this letter called?
  text: '**J**'
  silent: [text]
  right: jay
  wrong:
    gee: The letter G is big and round.
    tee: The letter T has no curve.
  hint: It starts the word jump.
  why: The letter with a hook is **J**.
- id: e10
  type: clickable_text
  ask: The letter you hear is here two times. Tap both.
  say: The letter D.
  silent: [options]
  pick: '{*D} {O} {P} {*D}'
  wrong:
    O: That is O. It has no straight side.
    P: That is P. Its bump is small.
  hint: Look for a straight back and one big belly.
  why: Each **D** has a line and one big curve.
- id: e11
  type: selection
  ask: Look at the slanted lines. Tap the letter you hear.
  say: The letter W.
  silent: [options]
  right: W
  wrong:
    M: That is M. It has two points on top.
    V: That is V. It dips just once.
  hint: It goes down, up, down, up.
  why: The letter **W** dips down two times.
- id: e12
  type: selection
  ask: All three are round. Tap the one you hear.
  say: The letter Q.
  silent: [options]
  right: Q
  wrong:
    G: That is G. It is open on one side.
    C: That is C. It is not closed.
  hint: Look for a little tail.
  why: The letter **Q** is a circle with a tail.
- id: e13
  type: clickable_text
  ask: All three have bumps. Tap the one you hear.
  say: The letter R.
  silent: [options]
  pick: '{P} {B} {*R}'
  wrong:
    P: That is P. It stands on one leg.
    B: That is B. It has two bumps.
  hint: Look for one bump and a leg that sticks out.
  why: The letter **R** has a bump and a slanted leg.
- id: e14
  type: selection
  ask: Listen to two letters. Tap that pair.
  say: The letter U, and the letter N.
  silent: [options]
  right: U N
  wrong:
    V N: The first letter there is V.
    U M: The second letter there is M.
  hint: The first is round like a cup. The second has one slanted line.
  why: '**U** has a round bottom, and **N** has one slant.'
allow: [zee]
