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
    ask: Read as a comment on families, the first stanza suggests that love falls short because
    right: no division of it can come out exact
    wrong:
      people are made of flawed material: The tuner says that the error is not in “the wood.”
      we circle back to how we were raised: The circle of fifths fails to return to where it started.
      it slips without constant tending: The trouble is there even in a freshly tuned instrument.
    hints:
      - Find where the tuner says that the error lies, and where it does not.
      - Apply that to a parent with four children and one income.
    why: “The error is in the arithmetic, not the wood.” The shortfall is nobody’s fault, and the only choice is how to share it.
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
    passage: g12-reckoning
    type: selection
    ask: How are hope and action related in the poem?
    right: Hope gives the speaker a reason to put off acting.
    wrong:
      Hope gives the speaker the courage to act at last.: The number is still lying by the lamp.
      Acting too soon has cost the speaker all hope.: No call has been made, and the hope is intact.
      Acting each day keeps the speaker from hoping.: The nightly routine feeds the hope.
    hint: What might a “sighting” do to the chart?
    why: The imagined person is “almost home,” and a real call could destroy that picture.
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
    ask: Jorun’s objection about the regiments sets Sabeth’s benevolence against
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
    ask: What do the lines about the mother’s brothers add to the poem’s view of fairness?
    right: An unequal system can harm even the people it favors.
    wrong:
      An unequal system can be repaired by those it favors.: The boys feel something, but they repair nothing.
      An unequal system can turn those it favors into rivals.: The boys are not shown competing with one another.
      An unequal system can pass unnoticed by those it favors.: What the boys feel shows that they did notice.
    hint: The boys received two things. Consider the second.
    why: Along with college, the boys got “a lifelong shame,” so the old way wounded the favored children as well as their sister.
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
        ask: The turn from printer to copy joins the theme of error to that of
        right: responsibility
        wrong:
          mortality: The failing lamp is an excuse that the speaker drops, not an image of death.
          reputation: The speaker does not consider what the public will think.
          forgiveness: Nobody asks for pardon or grants it in those lines.
      - type: selection
        ask: Which words best support that answer?
        right: “the scrawl / Is mine”
        wrong:
          “his battered type”: These words belong to the old excuse of blaming the printer.
          “bound, and sold”: These words show that the book is finished, not who made its errors.
          “Reader, let it stand”: These words concern the one line that needs no correction.
    hint: Who is blamed before and after “But”?
    why: The speaker stops blaming the printer and admits that “the scrawl / Is mine,” taking responsibility for the errors.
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
    ask: Which situation do both works use to complicate the theme of family love?
    right: One child’s education is given up.
    wrong:
      One child comes home too late to be thanked.: Only Nadia comes home, and she is not the one who is owed thanks.
      A parent repeats an injustice once suffered.: The mother does the opposite of what was done to her.
      A parent at last explains an old decision.: The father in the story supplies no explanation.
    hint: Set the ledger beside the poem’s fourth stanza.
    why: Emil gave up engineering, and the mother was shut out of school. In each work, one child’s loss changes how a parent’s love is judged.
  - id: e13
    passage:
      - g12-errata
      - g12-curator
    type: selection
    ask: After their errors come to light, the curator and the poem’s speaker both
    right: remain attached to something
    wrong:
      trace the fault to their own hands: The speaker does, but the curator admits no fault.
      ask pardon of the person they wronged: The curator’s letter asks only how a test works.
      find that the flaw was what they loved: Neither comes to treasure the mistake itself.
    hint: Compare the closing couplet with what the curator does on Tuesdays.
    why: The speaker lets the dedication stand, and the curator still visits the picture. In both works, love survives correction.
  - id: e14
    passage:
      - g12-reckoning
      - g12-interpreter
    type: selection
    ask: The speaker and Sabeth each rely on a guess about another person. What is true only of Sabeth?
    right: Others have acted on her guess.
    wrong:
      She knows that her guess may be wrong.: The speaker knows this too and quotes the manuals’ warning.
      She has passed up a chance to check.: The speaker has had a number since Sunday.
      She guesses on the hopeful side.: The speaker also makes the other person “a little kinder” each night.
    hint: Test each choice against the poem before you accept it.
    why: The minister signs because of Sabeth’s version, while the speaker’s logs stay locked away. The same hopeful guessing is private in one work and public in the other.
allow: [ Odile, tunings ]
