id: g2-contractions
name: Make contractions
strand: language
chapter: Write It Right
order: 20
standards:
  - L.2.2.c
demo:
  - tell: A **contraction** squeezes two words into one.
    show: do not → don’t
  - tell: An **apostrophe** goes where letters were taken out.
    show: I **a**m → I’m
  - tell: Find the lost letters to place it.
    show: she will
    reveal:
      What is the contraction?: She’ll. The w and i are gone.
assisted:
  - id: a1
    type: selection
    ask: Which is short for **is not**?
    right: isn’t
    wrong:
      is’nt: No letter was lost there.
      isnt: It needs an apostrophe.
    hints:
      - One letter drops out.
      - It is the o.
    why: The apostrophe replaces o in isn’t.
  - id: a2
    type: selection
    ask: What does **we’re** mean?
    right: we are
    wrong:
      we will: That ends in ll.
      we have: That ends in ve.
    hints:
      - Look after the apostrophe.
      - Which word ends in re?
    why: We’re is we are.
exercises:
  - id: e1
    type: clickable_text
    ask: Tap the contraction.
    pick: The cats {*didn’t} like their baths.
    hint: Look for an apostrophe.
    why: Didn’t means did not.
  - id: e2
    type: pairing
    ask: Match them.
    pairs:
      I am: I’m
      I will: I’ll
      I have: I’ve
      I would: I’d
    hint: Look at the last letters.
    why: Each keeps the end of the second word.
  - id: e3
    type: fill_in_the_blank
    ask: Choose the right spelling.
    fill: I {*can’t|ca’nt|cant} reach the shelf.
    wrong:
      ca’nt: The mark is too early.
      cant: The mark is missing.
    hint: Start with cannot.
    why: Can’t drops an n and an o.
  - id: e4
    type: selection
    ask: Which letter is left out of **you’re**?
    right: a
    wrong:
      o: It is still there.
      i: Neither word has it.
    hint: Say the two words.
    why: You are loses its a.
  - id: e5
    type: text_drag_drop_small
    ask: Finish the contraction for **he will**.
    fill: he{*’ll}
    wrong:
      ’s: That stands for is.
      ’d: That stands for would.
    hint: Keep the end of will.
    why: He will becomes he’ll.
  - id: e6
    type: selection
    ask: What does **haven’t** mean?
    right: have not
    wrong:
      had not: That is hadn’t.
      have it: The n would be missing.
    hint: Look at the start and the end.
    why: Haven’t is have not.
  - id: e7
    type: clickable_text
    ask: Tap the word that needs an apostrophe.
    pick: The ducks {*arent} in their pens.
    hint: Which is really two words?
    why: Aren’t means are not.
  - id: e8
    type: fill_in_the_blank
    ask: Type the contraction for **she is**.
    fill: I think {=she’s} home.
    hint: Drop the i.
    why: She is becomes she’s.
  - id: e9
    type: text_drag_and_sort
    ask: Sort by the second word.
    groups:
      not:
        - wasn’t
        - couldn’t
      will:
        - we’ll
        - it’ll
      have:
        - they’ve
        - you’ve
    hint: Stretch each one out.
    why: The endings stand for not, will and have.
  - id: e10
    type: selection
    ask: Which is short for **will not**?
    right: won’t
    wrong:
      willn’t: This one changes its spelling.
      we’ll: That means we will.
    hint: It breaks the pattern.
    why: Will not becomes won’t.
  - id: e11
    type: selection
    ask: What does **let’s** mean?
    right: let us
    wrong:
      let is: That makes no sense.
      let his: His is not shortened.
    hint: Try each before “play.”
    why: Let’s is let us.
  - id: e12
    type: multi_selection
    ask: Choose three that are spelled right.
    right:
      - doesn’t
      - that’s
      - we’ve
    wrong:
      should’nt: The mark is misplaced.
      theyr’e: No letter was lost there.
    hint: The mark goes where letters were lost.
    why: Doesn’t, that’s and we’ve are right.
  - id: e13
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: I hope {*it’s|its|its’} sunny today.
    wrong:
      its: That shows owning.
      its’: The mark is misplaced.
    hint: You need “it is.”
    why: It’s means it is.
  - id: e14
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: Tell the boys {*they’re|their|there} late.
    wrong:
      their: That shows owning.
      there: That names a place.
    hint: Which is two words?
    why: They’re means they are.
allow: [arent]
