id: gk-capitals-end-marks
name: Start and end a sentence
strand: language
chapter: Words at Play
order: 27
standards: [L.K.2.a, L.K.2.b]
demo:
- tell: A sentence starts with a **capital** letter. The word **I** is always a capital, too.
  show: '**M**om and **I** hop.'
- tell: A telling sentence ends with a dot called a **period**. An asking sentence ends with a curvy **question mark**.
  show: |
    It is a bug.
    Is it a bug?
- tell: A big feeling gets an **exclamation point**. It is a line with a dot.
  show: Wow!
- tell: Let’s fix this one. It needs a capital at the start. It tells something, so it needs a period.
  show: we sit → **W**e sit.
assisted:
- id: a1
  type: selection
  ask: Tap the period.
  silent: [options]
  right: '.'
  wrong:
    '?': That hook with a dot is a question mark.
    '!': That line with a dot is an exclamation point.
  hints: [It is the smallest mark., It is just a dot.]
  why: A **period** is a dot that ends a telling sentence.
- id: a2
  type: clickable_text
  ask: Tap the word that needs a capital letter.
  pick: '{*the} sun is hot.'
  hints: [A sentence starts with a capital., Find the first word on the left.]
  why: '**The** is first, so it needs a capital T.'
exercises:
- id: e1
  type: selection
  ask: Find the question mark.
  silent: [options]
  right: '?'
  wrong:
    '!': That straight line with a dot is an exclamation point.
    '.': That plain dot is a period.
  hint: It curves like a hook.
  why: A **question mark** is a hook with a dot.
- id: e2
  type: selection
  ask: Which mark is the exclamation point?
  silent: [options]
  right: '!'
  wrong:
    '?': That is a question mark. It is for asking.
    ',': That is a comma. It is small and sits low.
  hint: It stands straight and tall.
  why: An **exclamation point** is a line with a dot.
- id: e3
  type: clickable_text
  ask: Which word starts with a capital letter?
  pick: '{*Ducks} like rain.'
  hint: A capital is a big letter. Check the first letter of each word.
  why: '**Ducks** is the first word, and it has a capital D.'
- id: e4
  type: selection
  ask: What mark ends this sentence?
  text: I have a red hat.
  right: a period
  wrong:
    a question mark: That mark has a hook.
    an exclamation point: That mark has a tall line.
  hint: Look right after the last word. What shape is the mark?
  why: The little dot is a **period**.
- id: e5
  type: text_drag_drop_small
  ask: Start this sentence the right way.
  say: Bugs can dig.
  silent: [options]
  fill: '{*B}ugs can dig.'
  wrong:
    b: That is a little b. A sentence cannot start with a little letter.
    d: That is a little d. Bugs does not start with [[d]].
  hint: The first letter of a sentence is big.
  why: A sentence starts with a capital, so use **B**.
- id: e6
  type: text_drag_drop_small
  ask: Listen. Tap the mark that goes at the end.
  say: Where is my cup?
  fill: Where is my cup{*?}
  wrong:
    '.': A period is for telling.
    ',': A comma cannot end a sentence.
  hint: Does it tell, or does it ask?
  why: It asks something, so it needs a **question mark**.
- id: e7
  type: clickable_text
  ask: One little word should be a capital. Tap it.
  pick: Dad and {*i} ran.
  hint: It is the word you use for yourself.
  why: The word **I** is always a capital.
- id: e8
  type: selection
  ask: Name the mark at the end.
  text: We won!
  picture: <trophy>
  right: exclamation point
  wrong:
    question mark: That mark is curvy.
    period: That mark is just a dot.
  hint: This mark shows a big feeling.
  why: The line with a dot is an **exclamation point**.
- id: e9
  type: selection
  ask: Which sentence starts the right way?
  right: My dog naps.
  wrong:
    my dog naps.: The first letter is little.
    my Dog naps.: The capital is on the wrong word.
  hint: Look at the very first letter.
  why: “**My dog naps**” is right. The first word of a sentence starts with a capital.
- id: e10
  type: text_drag_drop_small
  ask: This sentence tells something. Add its mark.
  say: The bus is yellow.
  fill: The bus is yellow{*.}
  wrong:
    '?': That mark is for asking.
    ',': A comma cannot end a sentence.
  hint: Telling sentences end with the smallest mark.
  why: A telling sentence ends with a **period**.
- id: e11
  type: pairing
  ask: Match each mark to its name.
  pairs:
    period: '.'
    question mark: '?'
    exclamation point: '!'
  hint: Start with the plain dot.
  why: The dot is a period, the hook is a question mark, and the line is an exclamation point.
- id: e12
  type: selection
  ask: Which one needs a question mark?
  right: Can you swim
  wrong:
    You swim very well: That tells you that you swim well. It does not ask.
    I can swim: That tells what I can do. It does not ask.
  hint: Which one could you answer with yes or no?
  why: “**Can you swim?**” asks something.
- id: e13
  type: clickable_text
  ask: Two words need capitals. Tap them both.
  pick: '{*may} {*i} pet it?'
  hint: Think about the first word, and the word for yourself.
  why: '**May** is first, and **I** is always a capital.'
- id: e14
  type: selection
  ask: Check the start and the end. Which one is all right?
  right: He is six.
  wrong:
    he is six.: It needs a capital at the start.
    He is six: It needs a mark at the end.
  hint: You need a big letter and an end mark.
  why: “**He is six**” starts with a capital H and ends with a period. A sentence needs both.
