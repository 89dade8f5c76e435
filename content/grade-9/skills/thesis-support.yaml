id: g9-thesis-support
name: Sharpen a thesis and its support
strand: language
chapter: Writing About Literature
order: 27
standards:
  - L.9-10.3
demo:
  - tell: A **thesis** is a specific claim that a reasonable reader could dispute. Facts, topics, and tastes do not qualify.
    show: |-
      Fact: Odysseus uses disguises.
      Taste: The disguises are fun.
  - tell: Sharpen it by saying how the text works and what that reveals.
    show: Odysseus’s disguises save his life but leave him unable to trust even his family.
    reveal:
      What evidence would this need?: Scenes of rescue by disguise, and scenes in which he tests those who love him.
  - tell: Support each point with evidence, and then explain the link.
    show: |-
      Claim: He cannot stop testing.
      Evidence: He lies to his aged father after the suitors are dead.
      Commentary: The habit has outlived its purpose.
assisted:
  - id: a1
    type: selection
    ask: Which is the strongest thesis?
    right: Creon’s fear of seeming weak is what destroys his authority.
    wrong:
      Creon is the king of Thebes in a tragedy by Sophocles.: This is a fact.
      This essay will discuss Creon and his ideas about authority.: This announces a topic.
      Creon is one of the most interesting kings in all of drama.: This is vague taste.
    hints:
      - Which could be argued against?
      - Look for a cause and an effect.
    why: It makes a specific, debatable claim.
  - id: a2
    type: selection
    ask: What is this thesis’s main weakness?
    text: The poem uses imagery to convey many ideas.
    right: It could describe almost any poem.
    wrong:
      It is too narrow for an essay.: It is very broad.
      It is too informal in wording.: The tone is acceptable.
      It takes too extreme a position.: It takes none.
    hints:
      - Which imagery?
      - Which ideas?
    why: It names nothing specific.
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort the statements.
    groups:
      Fact:
        - The novel has three narrators.
        - The play ends at dawn.
      Arguable claim:
        - The three narrators make truth seem unreachable.
        - The dawn mocks the survivors’ hopes.
    hint: Could a careful reader disagree?
    why: Claims interpret what facts only record.
  - id: e2
    type: ordering
    ask: Order the paragraph.
    order:
      - The widow uses politeness as a weapon.
      - For example, she thanks the tax collector for each item he seizes.
      - These thanks force him to hear a list of his own cruelties.
      - By the end of that list, it is he who is begging pardon.
    hint: Begin with the claim.
    why: Claim leads to evidence, commentary, and outcome.
  - id: e3
    type: selection
    ask: Which evidence best supports the claim?
    text: 'Claim: The merchant values reputation above wealth.'
    right: He burns a cargo rather than be called a smuggler.
    wrong:
      He owns the largest warehouse in the port.: This shows only wealth.
      He is widely praised by his neighbors.: This shows no choice.
      He gives up a friendship to win a rich contract.: This favors money.
    hint: Find a moment when the two values conflict.
    why: He sacrifices goods to protect his name.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the sentence that does not support the claim.
    pick: '**Claim: The house mirrors its owner’s decline.** {The roof sags as his back bends.} {Rooms are shut as his memory fails.} {*The author grew up in a similar house.} {The last lamp dies on the night he does.}'
    wrong:
      The roof: This pairs the house with the man.
      Rooms: This pairs the house with the man.
      The last: This pairs the house with the man.
    hint: Each detail should link building and character.
    why: The author’s childhood is irrelevant.
  - id: e5
    type: dynamic_selection
    ask: Which ending makes the thesis most specific and arguable?
    text: By telling the war through a child’s eyes, the novel ___.
    right: exposes adult slogans as nonsense
    wrong:
      shows the war as a child sees it: This repeats the opening.
      has a strong effect on its readers: This names no effect.
      deals with several important themes: This names no theme.
    hint: Ask what the technique reveals.
    why: The ending states an interpretation.
  - id: e6
    type: pairing
    ask: Match each weak thesis with its fault.
    pairs:
      Is revenge ever just?: Asks instead of claiming
      Literature reflects life.: Too broad
      The hero dies in act 5.: Merely factual
      I loved the ending.: Personal taste
    hint: Ask why each could not guide an essay.
    why: None makes a specific, disputable claim about a text.
  - id: e7
    type: selection
    ask: Which commentary best links the evidence to the claim?
    text: 'Claim: The exile refuses to settle. Evidence: After twenty years, she still keeps her clock on the time of her homeland.'
    right: Even her hours belong to the place she left.
    wrong:
      In other words, she has not reset her clock.: This only repeats.
      Clocks appear in many modern novels.: This wanders off.
      This quotation clearly proves the point.: This asserts without explaining.
    hint: Commentary says what a detail means.
    why: It turns the clock into a sign of loyalty elsewhere.
  - id: e8
    type: multi_selection
    ask: Choose the three points that support the thesis.
    text: 'Thesis: In the tale, the weak survive by controlling information.'
    right:
      - The hare invents a rival lion.
      - The maid hides what she overhears.
      - The beggar sells a secret for his life.
    wrong:
      The ox wins by sheer strength.: This involves neither weakness nor knowledge.
      The tale exists in many versions.: This concerns its history.
    hint: Each point needs a weak figure and a use of knowledge.
    why: Inventing, hiding, and selling all control information.
  - id: e9
    type: selection
    ask: Which revision accounts for the new evidence?
    text: 'Thesis: The father is heartless. New evidence: He secretly pays his banished son’s debts.'
    right: The father’s pride lets him show love only in secret.
    wrong:
      The father is heartless, apart from one unimportant scene.: This dismisses the evidence.
      The father is a warm and openly loving man.: This ignores the banishment.
      The father has both good and bad qualities.: This retreats into vagueness.
    hint: Explain both the harshness and the help.
    why: Pride accounts for the contradiction.
  - id: e10
    type: markdown_clickable_text
    ask: Choose the sentence that offers commentary.
    pick: '{The bride is given a caged finch.} {She leaves its door open.} {*Her act rehearses the escape that she cannot yet attempt.} {The bird is gone by morning.}'
    wrong:
      The bride: This reports an event.
      She leaves: This reports an event.
      The bird: This reports an event.
    hint: Which could not be filmed?
    why: It interprets the act.
  - id: e11
    type: selection
    ask: Which thesis makes a real comparison?
    right: Both heroes seek fame, but only one learns to share it.
    wrong:
      The two heroes have similarities and differences.: This is true of any pair.
      One hero is Greek, while the other is from Mesopotamia.: This is a plain fact.
      One hero seeks fame, and the other poem is much older.: The points are unrelated.
    hint: Look for common ground and a meaningful difference.
    why: It compares the two on one issue.
  - id: e12
    type: selection
    ask: Which thesis can be supported from one novel alone?
    right: The narrator’s jokes multiply as her grief deepens.
    wrong:
      Most readers use humor to cope with grief.: This needs a survey.
      The author wrote the book to heal herself.: This needs biography.
      No earlier novel had treated grief with so much humor.: This needs literary history.
    hint: What evidence would each require?
    why: The pattern of jokes is in the text itself.
  - id: e13
    type: selection
    ask: Which counterargument must this thesis answer?
    text: 'Thesis: The servant obeys purely out of fear.'
    right: She stays after her master loses all power.
    wrong:
      She trembles when her master calls.: This supports it.
      She appears in just four scenes.: This says nothing of motive.
      She has seen another servant harshly punished.: This supplies a reason for fear.
    hint: Find what fear cannot explain.
    why: Staying when there is no threat suggests another motive.
  - id: e14
    type: selection
    ask: Which thesis best fits all three notes?
    text: The travelers mock the guide’s accent. They ignore his warning. Their memoir credits their survival to luck, though he rescued them.
    right: Prejudice shapes both what the travelers hear and what they record.
    wrong:
      The travelers learn humility from the man who saves them.: The memoir shows no such change.
      Luck matters more than skill in the wilderness.: This repeats their error.
      The guide’s poor advice causes the travelers’ contempt.: His warning was sound.
    hint: Cover the journey and the memoir.
    why: One bias explains the mockery, the deafness, and the omission.
