id: g12-interacting-themes
name: Analyze how themes complicate each other
strand: reading
chapter: Literature in Depth
order: 7
standards:
  - RL.11-12.2
  - RL.11-12.10
demo:
  - tell: Mature works set one theme against another.
    show: Odile forgave every debt, and so no one in town could look her in the eye.
  - tell: State each theme as a claim.
    show: Generosity frees. Generosity humiliates.
  - tell: "Then name the relation: cause, limit or reversal."
    show: She forgave, and so…
    reveal:
      How do the themes interact?: The act that frees her neighbors also lowers them.
assisted:
  - id: a1
    passage: g12-orchard
    type: selection
    ask: How does the ledger complicate Nadia’s idea of her own independence?
    right: Her father had planned her departure.
    wrong:
      Her brother had pleaded her case.: The ledger records no plea from Emil.
      Her father secretly paid her way.: The ledger records no payment for her.
      Her brother’s tuition was spent on her.: Emil stayed because of their father’s back, not for lack of money.
    hints:
      - Read the entry for the year she left.
      - Compare it with what she had believed.
    why: She thought that leaving was her own idea, but he had asked a teacher to suggest it.
  - id: a2
    passage: g12-temperament
    type: selection
    ask: Read as a comment on families, the tuner’s present method suggests that fairness leaves each child
    right: a little deprived, but free
    wrong:
      a little deprived, but close to the rest: The tuner names a different gain and says nothing about closeness.
      less of an individual, but free: The tuner does not complain that the keys now sound alike.
      less of an individual, but close to the rest: The tuner speaks of neither sameness nor closeness.
    hints:
      - Read the two lines that begin with “Now.”
      - Name what is lost and what is gained, and apply both to four children.
    why: A little is shaved “off each fifth,” and in return “you can go anywhere.” Nobody gets a perfect share, but nobody is shut out of anything.
exercises:
  - id: e1
    passage: g12-errata
    type: selection
    ask: The correction to page twelve shows the speaker’s love at odds with
    right: an expectation of return
    wrong:
      a need to be admired: The new wording mentions no audience.
      a fear of being known: The new wording concerns what was offered, not what was hidden.
      a wish to be free: The new wording would keep the two people bound to each other.
    hint: Ask how the new verb differs from the old one.
    why: “Gave” becomes “was prepared to lend.” What passed for generosity was meant to be paid back.
  - id: e2
    passage: g12-interpreter
    type: selection
    ask: Sabeth’s remark about the pane of glass sets truth against usefulness. She values a false ideal because it
    right: shields interpreters from punishment
    wrong:
      makes beginners more careful: She teaches it to beginners, but she does not say that it improves their work.
      keeps both sides at the table: She does not suggest that anyone would walk out without it.
      curbs an interpreter’s vanity: She is concerned with what others think of interpreters, not with their pride.
    hint: Who does she hope will believe the lesson, and why?
    why: “Nobody ever sent a window to prison.” She knows that an interpreter is an author, but she is safer while the powerful think otherwise.
  - id: e3
    type: pairing
    ask: Match each work with its central tension.
    text: |-
      Three plots, in brief.

      A: A judge spares a friend and cannot sleep.

      B: An exile prospers and forgets her first language.

      C: A son tends his father and loses his own youth.
    pairs:
      A: Loyalty against integrity
      B: Success against belonging
      C: Duty against self-fulfillment
    hint: Name what each figure gains and loses.
    why: The judge is loyal at the cost of integrity, and the exile succeeds at the cost of belonging. The son does his duty at the cost of his own fulfillment.
  - id: e4
    passage: g12-curator
    type: selection
    ask: What the curator finally notices in the picture reflects which theme of his own story?
    right: Avoiding what one suspects
    wrong:
      Letting go of what one loves: The woman is not said to release the quince.
      Offering what nobody wants: The woman is not holding the quince out to anyone.
      Passing off a flaw as a beauty: No blemish on the fruit is mentioned.
    hint: Compare the last sentence with his old route to his office.
    why: The woman takes “great care to look elsewhere,” as he did for years on the back staircase. He can see this only when he has nothing left to defend.
  - id: e5
    passage: g12-interpreter
    type: selection
    ask: By the end of his speech about the regiments, Jorun has set Sabeth’s benevolence against
    right: the need for someone to be accountable
    wrong:
      the minister’s right to weigh a danger: He does not argue that the minister was denied a choice.
      the trust that future talks will require: He does not mention later negotiations.
      the soldiers’ claim to be protected: He mentions the regiments without pleading for their safety.
    hint: What can happen to a minister or a general?
    why: Officials can be dismissed or tried, but nobody will make Sabeth “answer for it.”
  - id: e6
    passage: g12-orchard
    type: selection
    ask: Emil’s reason for removing a healthy branch suggests that
    right: those who grow too close may harm each other
    wrong:
      one person’s success may cost another a chance: Neither branch is said to thrive at the other’s expense.
      the most dependable may be asked to bear too much: The branch is not overloaded.
      a life may be forced in the wrong direction: The branch has not been trained or bent.
    hint: What would happen if the branch stayed?
    why: Emil says that two limbs “so near together would rub each other raw,” which hints that people who grow too close may also harm each other.
  - id: e7
    passage: g12-temperament
    type: selection
    ask: What do the lines about the mother’s childhood home add to the poem’s view of fairness?
    right: An unequal system can turn those it favors into rivals.
    wrong:
      An unequal system can be repaired by those it favors.: The favored children repair nothing.
      An unequal system can fill those it favors with shame.: The favored children show no sign of regret.
      An unequal system can leave those it favors helpless.: The one who needs help is their father.
    hint: What have the favored children done with what they were given?
    why: They “got everything, and have fought over it since.” The old way cost their sister her schooling and did not even bring them peace.
  - id: e8
    passage: g12-interpreter
    type: selection
    ask: Sabeth defends a peace that rests on doubtful words by suggesting that
    right: exact words are soon forgotten anyway
    wrong:
      even a short pause saves some lives: She looks years ahead and does not speak of a brief pause.
      tired enemies need only an excuse: She does not describe either side as weary.
      acting on a belief can make it true: She does not say that anyone’s behavior will make her version true.
    hint: Read her answer when Jorun says that possibly nobody said it.
    why: She predicts that in five years nobody “will be able to quote a syllable,” so the peace will outlast its wording.
  - id: e9
    passage: g12-errata
    parts:
      - type: selection
        ask: The correction to page nine joins the themes of virtue and self-deception. It suggests that
        right: patience can disguise a lack of feeling
        wrong:
          honesty can disguise a wish to wound: The old wording makes no claim to frankness.
          loyalty can disguise a fear of change: The new wording names no fear.
          modesty can disguise a lack of effort: The old wording makes no claim to humility.
      - type: selection
        ask: Which other part of the slip likewise gives a seeming virtue a harsher name?
        right: The note on page twelve
        wrong:
          The note on chapter six: This changes who did something that was never called a virtue.
          The note on page ninety: This says that something did not happen, and it renames nothing.
          The note on the dedication: This is the one line that is left as it was.
    hint: For each correction, set the old wording beside the new, and ask whether the old one flattered the speaker.
    why: On page nine, “patient” becomes “cold,” and on page twelve, “gave” becomes “was prepared to lend.” Each time, what passed for love turns out to have been a way of holding back.
  - id: e10
    passage: g12-curator
    type: selection
    ask: Miss Oyelaran’s view of the picture after her report suggests that
    right: a museum should display its mistakes
    wrong:
      merit need not depend on a name: She does not rest her case on the picture’s merit.
      close testing can deepen affection: She says nothing about growing fond of it.
      a picture belongs to those who love it: She makes no claim about who owns it.
    hint: Why does she oppose storage?
    why: She says that “visitors should see where a museum has gone wrong.”
  - id: e11
    passage: g12-reckoning
    type: selection
    ask: The speaker’s remark about keeping logs connects diligence with
    right: secrecy
    wrong:
      impatience: The line shows no haste.
      penance: The logs are not presented as a punishment.
      pride: The speaker puts the logs away instead of showing them off.
    hint: What is done with the logs?
    why: The speaker keeps good logs but locks them “from the crew,” so the careful work is also a secret.
  - id: e12
    passage:
      - g12-orchard
      - g12-temperament
    type: selection
    ask: Both works set family love against one person’s loss. Which complication appears only in the story?
    right: The loss goes unnoticed by a sibling for years.
    wrong:
      The loss is brought about by a parent’s needs.: This is true in both works, since each has an ailing father.
      The loss shapes how the next generation is raised.: This belongs to the poem, and the story shows no next generation.
      The loss is borne with hardly a word of complaint.: The mother in the poem is as sparing of words as Emil.
    hint: Set the ledger beside the poem’s fourth stanza, and test each choice against both.
    why: Nadia “had never known” about Emil’s engineering and even urged her own example on him. The poem does not say what the mother’s siblings noticed.
  - id: e13
    passage:
      - g12-errata
      - g12-curator
    type: selection
    ask: Each work sets self-knowledge against self-defense. Which defense have both the curator and the poem’s speaker tried?
    right: Suggesting that a worker was careless
    wrong:
      Pleading a lapse of memory: The curator does so, but the poem’s speaker never claims to have forgotten.
      Citing the state of their health: Only the curator brings in a physician.
      Claiming to have been young at the time: Neither offers youth as an excuse.
    hint: Find what the poem’s speaker “used to” do, and look for something like it in the curator’s story.
    why: The speaker blamed the printer’s thumbs, and the curator suggests that a speck strayed from Miss Oyelaran’s bench. Only the speaker goes on to give up the excuse.
  - id: e14
    passage:
      - g12-reckoning
      - g12-interpreter
    type: selection
    ask: The speaker and Sabeth each rely on a guess about another person. What is true only of Sabeth?
    right: Others have acted on her guess.
    wrong:
      She knows that her guess may be wrong.: The speaker knows this too and quotes the manuals’ warning.
      She has passed up a chance to check.: The speaker has had a number since Friday.
      She guesses on the hopeful side.: The speaker is hopeful too and has the other person “almost home.”
    hint: Test each choice against the poem before you accept it.
    why: The minister signs because of Sabeth’s version, while the speaker’s logs stay locked away. The same hopeful guessing is private in one work and public in the other.
allow: [ Odile, tunings ]
