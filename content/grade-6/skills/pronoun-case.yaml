id: g6-pronoun-case
name: Choose the right pronoun case
strand: language
chapter: Pronouns Under Control
order: 1
standards:
  - L.6.1.a
demo:
  - tell: A pronoun’s **case** shows its job in a sentence.
    show: |
      Subjective: I, he, she, we, they
      Objective: me, him, her, us, them
      Possessive: my, mine, her, hers, our, ours
  - tell: Subjects take the subjective case. Objects of verbs and prepositions take the objective case.
    show: '**She** passed the baton to **him**.'
  - tell: When a pronoun has a partner, cover the partner and listen.
    show: The coach timed Rosa and ___.
    reveal:
      Is it “I” or “me”?: You would say “timed me,” so write “Rosa and **me**.”
assisted:
  - id: a1
    type: fill_in_the_blank
    ask: Choose the pronoun that is correct in formal writing.
    fill: Darnell and {*I|me|myself|mine} repaired the telescope.
    wrong:
      me: “Me” is an object form, and you would not say “Me repaired the telescope.”
      myself: “Myself” needs an earlier “I” to refer to.
      mine: “Mine” shows ownership.
    hints:
      - Cover “Darnell and.”
      - Ask which pronoun could do the repairing.
    why: The pronoun is part of the subject, so **I** is correct.
  - id: a2
    type: fill_in_the_blank
    ask: Choose the pronoun that is correct in formal writing.
    fill: The curator showed Elif and {*him|he|his|himself} the vault.
    wrong:
      he: “He” is a subject form, and you would not say “The curator showed he the vault.”
      his: “His” shows ownership.
      himself: The curator is showing someone else.
    hints:
      - Cover “Elif and.”
      - Decide whether the pronoun acts or receives.
    why: The pronoun is an object of “showed,” so **him** is correct.
exercises:
  - id: e1
    type: fill_in_the_blank
    ask: Choose the pronoun that is correct in formal writing.
    fill: The Ortegas and {*we|us|our|ourselves} share a driveway.
    wrong:
      us: “Us” cannot be the subject of “share.”
      our: “Our” needs a noun after it.
      ourselves: This form cannot stand alone as a subject.
    hint: Try the pronoun alone before the verb.
    why: '**We** is part of the subject of “share.”'
  - id: e2
    type: text_drag_and_sort
    ask: Sort the pronouns by case.
    groups:
      Subjective:
        - they
        - she
      Objective:
        - whom
        - us
      Possessive:
        - theirs
        - whose
    hint: Ask whether each could act, receive, or own.
    why: “They” and “she” act, “whom” and “us” receive, and “theirs” and “whose” show ownership.
  - id: e3
    type: dynamic_selection
    ask: Which pronoun is correct in formal writing?
    text: Send the final draft to Ms. Abara or ___.
    right: me
    wrong:
      I: “I” cannot be the object of “to.”
      myself: No earlier “I” appears for it to reflect.
      my: “My” needs a noun after it.
    hint: Cover “Ms. Abara or,” and try each pronoun right after “to.”
    why: The preposition “to” takes the objective pronoun **me**.
  - id: e4
    type: fill_in_the_blank
    ask: Choose the pronoun that is correct in formal writing.
    fill: Our robot stalled, but {*theirs|their’s|their|them} finished the maze.
    wrong:
      their’s: This possessive never takes an apostrophe.
      their: This form needs a noun after it.
      them: An objective pronoun cannot be a subject.
    hint: The word must stand for “their robot.”
    why: '**Theirs** is the possessive that stands alone.'
  - id: e5
    type: clickable_text
    ask: Choose the pronoun in the wrong case.
    pick: After {we} rehearsed, {*her} and Tomas drove {us} to {their} studio.
    wrong:
      we: This is correctly the subject of “rehearsed.”
      us: This is correctly the object of “drove.”
      their: This correctly shows ownership.
    hint: Find who did the driving.
    why: “Her” is an object form, but it is part of the subject of “drove.” The sentence should say “**she** and Tomas drove.”
  - id: e6
    type: dynamic_selection
    ask: Which pronoun is correct in formal writing?
    text: The secret must stay between you and ___.
    right: me
    wrong:
      I: “I” is a subject form, but the preposition “between” needs an object.
      myself: There is no earlier “I” to reflect.
      my: “My” cannot stand alone.
    hint: Would you say “between we” or “between us”?
    why: Both objects of “between” take the objective case, so **me** is right.
  - id: e7
    type: table_with_dropdown
    ask: Name the case of each bold pronoun.
    columns:
      - Sentence
      - Case
    choices:
      - objective
      - possessive
      - subjective
    rows:
      The judges praised **her**.: objective
      '**Her** solo was flawless.': possessive
      Later, **she** bowed.: subjective
    hint: Look at the pronoun’s job rather than its spelling.
    why: In “praised her,” the pronoun receives the action, so it is objective. “Her solo” shows ownership, so it is possessive, and “she bowed” is subjective.
  - id: e8
    type: selection
    ask: Which sentence is correct in formal writing?
    right: Ivo sat behind Jun and her.
    wrong:
      Ivo and her sat behind Jun.: Without “Ivo and,” this says “Her sat,” and “her” cannot be a subject.
      Ivo sat behind she and Jun.: Without “and Jun,” this says “behind she,” and “she” cannot be an object.
      Her and Jun sat behind Ivo.: “Her sat” uses an object as a subject.
    hint: Test each pronoun without its partner.
    why: “Behind her” correctly puts an object after a preposition.
  - id: e9
    type: text_drag_drop
    ask: Complete the sentence in formal English.
    fill: '{*We} volunteers were exhausted, so the director gave {*us} beginners a break.'
    wrong:
      Them: “Them” is an object form, so it cannot be the subject of “were exhausted.”
      our: This would show ownership where none is meant.
    hint: Cover the noun after each gap.
    why: “**We** were exhausted” needs a subject, and “gave **us**” needs an object.
  - id: e10
    type: clickable_text
    ask: Choose the pronoun in the wrong case.
    pick: '{She} and {I} thanked {them} for inviting Pilar and {*he}.'
    wrong:
      She: This is correctly a subject.
      I: This is correctly part of the subject.
      them: This is correctly an object.
    hint: Read each pronoun without its partner, and listen for one that sounds wrong.
    why: “He” is a subject form, but it is the object of “inviting.” The sentence should say “inviting Pilar and **him**.”
  - id: e11
    type: fill_in_the_blank
    ask: Choose the pronoun that is correct in formal writing.
    fill: Everyone except Noam and {*them|they|their|themselves} had tickets.
    wrong:
      they: The pronoun follows a preposition, so it is not the subject.
      their: “Their” needs a noun.
      themselves: This has no earlier word to reflect.
    hint: “Except” is a preposition here, like “with.” Cover “Noam and,” and try each pronoun after it.
    why: “Everyone” is the subject, and **them** is an object of “except.”
  - id: e12
    type: multi_selection
    ask: Choose the three sentences that are correct in formal writing.
    right:
      - He and I disagreed.
      - The noise startled Bo and me.
      - The blue kayak is hers.
    wrong:
      Me and Bo paddled home.: Without “and Bo,” this says “Me paddled,” and “me” cannot be a subject.
      Wait for Bo and I.: Without “Bo and,” this says “Wait for I,” but “for” needs an object form.
    hint: Cover any partner, such as “Bo and,” and listen to the pronoun by itself.
    why: “He and I” are subjects, “me” is an object, and “hers” is possessive.
  - id: e13
    type: dynamic_selection
    ask: Which pronoun is correct in formal writing?
    text: The two finalists, Suki and ___, will debate on Friday.
    right: he
    wrong:
      him: The pronoun renames the subject, so it cannot be objective.
      his: Nothing is being owned.
      himself: This form cannot replace a subject.
    hint: Cover “The two finalists” and “Suki and.” Try each pronoun before “will debate.”
    why: The pronoun renames the subject, so it must be **he**.
  - id: e14
    type: selection
    ask: Which sentence means that Ana trusts Raj more than she trusts me?
    right: Ana trusts Raj more than me.
    wrong:
      Ana trusts Raj more than I do.: This compares two people who trust Raj.
      Ana trusts me more than Raj does.: This compares two people who trust me.
      Raj trusts Ana more than I do.: This makes Raj the one who trusts.
    hint: Fill in the unspoken words after “than.”
    why: The objective **me** completes the idea “more than she trusts me.”
allow: [Elif, Ortegas, Abara, Pilar, Noam, Suki]
