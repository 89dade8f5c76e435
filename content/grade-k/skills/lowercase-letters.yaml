id: gk-lowercase-letters
name: Match big and little letters
strand: language
chapter: Letters and Words
order: 2
standards: [RF.K.1.d]
demo:
- tell: Each big letter has a little partner. Little letters are called **lowercase** letters. Some look just the same.
  show: O o
- tell: Some partners look different. Here are big G and little g.
  show: G g
- tell: Let’s find the partner for big B. Take off its top bump. What is left? Little b!
  show: B → **b**
assisted:
- id: a1
  type: selection
  ask: Here is big S. Tap its little partner.
  text: '**S**'
  silent: [options]
  right: s
  wrong:
    t: That is little t. It goes with big T.
    m: That is little m. It goes with big M.
  hints: [These partners have the same shape., Look for the curvy one.]
  why: Little **s** is just like big S, but smaller.
- id: a2
  type: pairing
  ask: Tap a big letter, then its little partner.
  silent: [options]
  pairs: {C: c, X: x, W: w}
  hints: [Each partner has the same shape., Start with the two lines that cross.]
  why: Little **c**, **x** and **w** look like their big letters.
exercises:
- id: e1
  type: selection
  ask: Which little letter goes with big K?
  text: '**K**'
  silent: [options]
  right: k
  wrong:
    o: That is little o. It is a circle, like big O.
    e: That is little e. It goes with big E.
  hint: It has an arm and a leg, too.
  why: Big K goes with little **k**.
- id: e2
  type: pairing
  ask: Match the big and little letters.
  silent: [options]
  pairs: {V: v, Z: z, U: u}
  hint: One is pointy, one is a zigzag, and one is a cup.
  why: Little **v**, **z** and **u** keep the same shapes.
- id: e3
  type: clickable_text
  ask: Tap the little letter that you hear.
  say: 'The letter [[ay]].'
  silent: [options]
  pick: '{l} {*i} {t}'
  wrong:
    l: That is little l. It is one tall line.
    t: That is little t. It has a line across.
  hint: Look for a dot.
  why: Little **i** is a short line with a dot.
- id: e4
  type: selection
  ask: Here is a little letter. Tap its big partner.
  text: '**m**'
  silent: [options]
  right: M
  wrong:
    N: That is big N. It goes with little n.
    W: That is big W. Its points are at the bottom.
  hint: Two round hills turn into two pointy hills.
  why: Little m goes with big **M**.
- id: e5
  type: selection
  ask: Listen. Tap the little letter.
  say: The letter E.
  silent: [options]
  right: e
  wrong:
    c: That is little c. It has no line across.
    o: That is little o. It is a plain circle.
  hint: It is round, with a line across its middle.
  why: Little **e** has a line across, then a curve.
- id: e6
  type: pairing
  ask: Find a little partner for each big letter.
  silent: [options]
  pairs: {T: t, F: f, Y: y}
  hint: One little letter has a tail that hangs down.
  why: T goes with **t**, F with **f**, and Y with **y**.
- id: e7
  type: selection
  ask: This big letter starts the alphabet. Tap its little partner.
  text: '**A**'
  silent: [text, options]
  right: a
  wrong:
    e: That is little e. It goes with big E.
    u: That is little u. It is open on top, like a cup.
  hint: It has a round tummy that is closed.
  why: Big A and little **a** look different, but they are partners.
- id: e8
  type: clickable_text
  ask: These letters spell a farm bird. Tap the one you hear.
  say: The letter H.
  picture: <chicken:hen>
  silent: [options]
  pick: '{*h} {e} {n}'
  wrong:
    e: That is little e. It is small and round.
    n: That is little n. Its line is short.
  hint: It looks like a chair with a tall back.
  why: Little **h** has a tall line and one hump.
- id: e9
  type: text_drag_and_sort
  ask: Big letters go with the elephant. Little letters go with the mouse.
  silent: [options]
  groups:
    <elephant:big letters>: [R, G]
    <mouse:little letters>: [a, n]
  hint: Capital letters all stand tall.
  why: R and G are capitals. The other two are lowercase.
- id: e10
  type: selection
  ask: Which two are partners?
  silent: [options]
  right: R r
  wrong:
    R n: That is big R with little n.
    P r: That is big P with little r.
  hint: Partners have the same name. Name each letter.
  why: Big **R** and little **r** have the same name.
- id: e11
  type: pairing
  ask: These partners look less alike. Match them.
  silent: [options]
  pairs: {G: g, N: n, L: l, J: j}
  hint: Say each big letter’s name. Little j has a dot.
  why: G goes with **g**, N with **n**, L with **l**, and J with **j**.
- id: e12
  type: selection
  ask: Look closely. Which one goes with big D?
  text: '**D**'
  silent: [options]
  right: d
  wrong:
    b: That is little b. Its line comes first.
    p: That is little p. Its line hangs down.
  hint: The round part comes first, then a tall line.
  why: Little **d** has a circle, then a tall line.
- id: e13
  type: clickable_text
  ask: These are tricky. Listen, and tap the little letter.
  say: The letter P.
  silent: [options]
  pick: '{q} {b} {*p}'
  wrong:
    q: That is little q. Its circle comes first.
    b: That is little b. Its line goes up.
  hint: It faces the same way as big P.
  why: Little **p** has a line that hangs down, then a circle.
- id: e14
  type: pairing
  ask: Match all four tricky letters.
  silent: [options]
  pairs: {B: b, D: d, P: p, Q: q}
  hint: Does the line go up or down? Which side is the circle on?
  why: Little **b** and **d** go up, and **p** and **q** hang down. The line comes first in b and p. The circle comes first in d and q.
