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
      is’nt: No letter was lost between the s and the n.
      isnt: A letter was left out, so this word needs an apostrophe.
    hints:
      - One letter drops out.
      - The o drops out. The apostrophe goes in its place.
    why: “Is not” becomes “isn’t.” The apostrophe takes the place of the o.
  - id: a2
    type: selection
    ask: What does **we’re** mean?
    right: we are
    wrong:
      we will: The short way to write “we will” is “we’ll.”
      we have: The short way to write “we have” is “we’ve.”
    hints:
      - Look after the apostrophe.
      - Which word ends in re?
    why: “We’re” means “we are.” The apostrophe takes the place of the a.
exercises:
  - id: e1
    type: clickable_text
    ask: Tap the contraction.
    pick: The cats {*didn’t} like their baths.
    hint: A contraction is two words squeezed into one. Look for the mark that shows lost letters.
    why: “Didn’t” is the contraction. It is short for “did not.”
  - id: e2
    type: pairing
    ask: Match them.
    pairs:
      I am: I’m
      I will: I’ll
      I have: I’ve
      I would: I’d
    hint: Look at the letters after each apostrophe. Which word ends that way?
    why: Each one keeps the end of its second word. I’m is I am, I’ll is I will, I’ve is I have, and I’d is I would.
  - id: e3
    type: fill_in_the_blank
    ask: Choose the right spelling.
    fill: I {*can’t|ca’nt|cant} reach the shelf.
    wrong:
      ca’nt: No letter was lost after the a, so the apostrophe cannot go there.
      cant: Letters were left out, so this word needs an apostrophe.
    hint: Start with “cannot.” The apostrophe goes where letters drop out.
    why: “Cannot” becomes “can’t.” The apostrophe takes the place of an n and an o.
  - id: e4
    type: selection
    ask: Which letter is left out of **you’re**?
    right: a
    wrong:
      o: The o is still there, in “you.”
      i: There is no i in either of the two words.
    hint: Say the two words that “you’re” stands for. Spell the second one.
    why: “You’re” is short for “you are.” The apostrophe takes the place of the a.
  - id: e5
    type: text_drag_drop_small
    ask: Finish the contraction for **he will**.
    fill: he{*’ll}
    wrong:
      ’s: “He’s” means “he is,” not “he will.”
      ’d: “He’d” means “he would,” not “he will.”
    hint: A contraction keeps the end of its second word. How does “will” end?
    why: “He will” becomes “he’ll.” It keeps the last two letters of “will.”
  - id: e6
    type: selection
    ask: What does **haven’t** mean?
    right: have not
    wrong:
      had not: The short way to write “had not” is “hadn’t.”
      have it: “Have it” has no n, but “haven’t” does.
    hint: Find the whole word at the start. Then think what n’t stands for.
    why: “Haven’t” means “have not.” The apostrophe takes the place of the o.
  - id: e7
    type: clickable_text
    ask: Tap the word that needs an apostrophe.
    pick: The ducks {*arent} in their pens.
    hint: Which word is really two words squeezed together?
    why: “Aren’t” is short for “are not.” It needs an apostrophe where the o was.
  - id: e8
    type: fill_in_the_blank
    ask: Type the contraction for **she is**.
    fill: I think {=she’s} home.
    hint: Join the two words. Drop the i, and mark its place.
    why: “She is” becomes “she’s.” The apostrophe takes the place of the i.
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
    hint: Say each contraction as two words. Listen to the second word.
    why: The ending n’t stands for “not.” The ending ’ll stands for “will,” and ’ve stands for “have.”
  - id: e10
    type: selection
    ask: Which is short for **will not**?
    right: won’t
    wrong:
      willn’t: This follows the usual pattern, but it is not a word we use.
      we’ll: “We’ll” means “we will.” It has no “not” in it.
    hint: This one breaks the pattern. Try each choice in “I will not go.”
    why: “Will not” becomes “won’t.” It is a special one, because the start changes, too.
  - id: e11
    type: selection
    ask: What does **let’s** mean?
    right: let us
    wrong:
      let is: The ’s often means “is,” but “let is play” makes no sense.
      let his: “Let his play” does not mean the same as “let’s play.”
    hint: Think of “Let’s play.” Say each choice before “play.”
    why: “Let’s” means “let us.” The apostrophe takes the place of the u.
  - id: e12
    type: multi_selection
    ask: Choose three that are spelled right.
    right:
      - doesn’t
      - that’s
      - we’ve
    wrong:
      should’nt: “Should not” loses its o. The apostrophe is not in that spot.
      theyr’e: “They are” loses its a. The apostrophe is not in that spot.
    hint: Say each one as two words. Is the apostrophe where letters were lost?
    why: Doesn’t, that’s and we’ve are right. Each has its apostrophe just where letters were lost.
  - id: e13
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: I hope {*it’s|its|its’} sunny today.
    wrong:
      its: “Its” shows owning, as in “its tail.” Nothing is owned here.
      its’: No letter was lost after the s, so the apostrophe cannot go there.
    hint: The sentence means “I hope it is sunny.” Which choice is short for two words?
    why: “It’s” is short for “it is.” The apostrophe takes the place of the i.
  - id: e14
    type: fill_in_the_blank
    ask: Choose the word that fits.
    fill: Tell the boys {*they’re|their|there} late.
    wrong:
      their: “Their” shows owning, as in “their coats.” Nothing is owned here.
      there: “There” tells where, as in “over there.”
    hint: The boys are late. Which choice is short for two words?
    why: “They’re” is short for “they are.” Tell the boys they are late.
allow: [arent]
