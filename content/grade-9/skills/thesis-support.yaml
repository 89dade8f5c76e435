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
      Creon is the king of Thebes in a tragedy by Sophocles.: This is a fact that no reader would dispute, so there is nothing to argue.
      This essay will discuss Creon and his ideas about authority.: This announces a topic without making any claim about it.
      Creon is one of the most interesting kings in all of drama.: “Interesting” gives a vague personal opinion that the text cannot prove.
    hints:
      - Which statement could a careful reader of the play argue against?
      - A strong thesis also says something specific about how or why things happen.
    why: The claim that Creon’s fear destroys his authority is specific and open to dispute, so an essay could argue it with evidence.
  - id: a2
    type: selection
    ask: What is this thesis’s main weakness?
    text: The poem uses imagery to convey many ideas.
    right: It could describe almost any poem.
    wrong:
      It is too narrow for an essay.: “Many ideas” is as broad as a topic can be.
      It is too informal in wording.: The sentence has no slang, and its tone suits an essay.
      It takes too extreme a position.: Nobody would disagree with it, so it is hardly extreme.
    hints:
      - Ask which images and which ideas the writer means.
      - From this thesis alone, what could you tell about the poem?
    why: The thesis could describe almost any poem, because it names no particular image or idea.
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
    hint: Ask whether you could settle each statement just by looking in the book, or would have to argue for it.
    why: The number of narrators and the time of the ending are facts that anyone can check. What they suggest about truth or hope must be argued.
  - id: e2
    type: ordering
    ask: Order the paragraph.
    order:
      - The widow uses politeness as a weapon.
      - For example, she thanks the tax collector for each item he seizes.
      - These thanks force him to hear a list of his own cruelties.
      - By the end of that list, it is he who is begging pardon.
    hint: Begin with the general claim, and then follow linking words such as “these thanks” and “that list.”
    why: The claim about politeness comes first, and “For example” supports it. “These thanks” explains the example, and “that list” leads to the outcome.
  - id: e3
    type: selection
    ask: Which evidence best supports the claim?
    text: 'Claim: The merchant values reputation above wealth.'
    right: He burns a cargo rather than be called a smuggler.
    wrong:
      He owns the largest warehouse in the port.: This shows that he is rich, not what he values more than riches.
      He is widely praised by his neighbors.: This shows that he has a good name, not that he would give up money for it.
      He gives up a friendship to win a rich contract.: Here he puts money first, which works against the claim.
    hint: To show that he values one thing above another, look for a moment when he must choose between them.
    why: By burning a cargo to avoid being called a smuggler, he gives up wealth to protect his reputation.
  - id: e4
    type: markdown_clickable_text
    ask: Choose the sentence that does not support the claim.
    pick: '**Claim: The house mirrors its owner’s decline.** {The roof sags as his back bends.} {Rooms are shut as his memory fails.} {*The author grew up in a similar house.} {The last lamp dies on the night he does.}'
    wrong:
      The roof: The sagging roof matches his bending back, so it supports the claim.
      Rooms: The closed rooms match his failing memory, so they support the claim.
      The last: The lamp and the man die together, which supports the claim.
    hint: Check whether each sentence links something in the house to something happening to its owner.
    why: Where the author grew up tells us nothing about how the house mirrors its owner in the story.
  - id: e5
    type: dynamic_selection
    ask: Which ending makes the thesis most specific and arguable?
    text: By telling the war through a child’s eyes, the novel ___.
    right: exposes adult slogans as nonsense
    wrong:
      shows the war as a child sees it: This only repeats the first half of the sentence.
      has a strong effect on its readers: This does not say what the effect is, so there is nothing to argue.
      deals with several important themes: This names no theme and could be said of any novel.
    hint: Ask which ending says what the child’s view reveals, in a way that a reader could dispute.
    why: “Exposes adult slogans as nonsense” says exactly what the child’s view reveals, and a reader could disagree with it.
  - id: e6
    type: pairing
    ask: Match each weak thesis with its fault.
    pairs:
      Is revenge ever just?: Asks instead of claiming
      Literature reflects life.: Too broad
      The hero dies in act 5.: Merely factual
      I loved the ending.: Personal taste
    hint: A thesis must be a specific statement about a text that readers could dispute. Find which part of that test each one fails.
    why: The revenge question claims nothing, “Literature reflects life” is too broad, the hero’s death is only a fact, and “I loved the ending” is personal taste.
  - id: e7
    type: selection
    ask: Which commentary best links the evidence to the claim?
    text: 'Claim: The exile refuses to settle. Evidence: After twenty years, she still keeps her clock on the time of her homeland.'
    right: Even her hours belong to the place she left.
    wrong:
      In other words, she has not reset her clock.: This repeats the evidence without saying what it shows.
      Clocks appear in many modern novels.: This wanders off to other novels and leaves the exile behind.
      This quotation clearly proves the point.: This says that the evidence proves the point but never explains how.
    hint: Look for the sentence that explains what the clock has to do with refusing to settle.
    why: “Even her hours belong to the place she left” explains the clock as a sign that she still lives in her homeland, which is the claim.
  - id: e8
    type: multi_selection
    ask: Choose the three points that support the thesis.
    text: 'Thesis: In the tale, the weak survive by controlling information.'
    right:
      - The hare invents a rival lion.
      - The maid hides what she overhears.
      - The beggar sells a secret for his life.
    wrong:
      The ox wins by sheer strength.: The ox is not weak, and he uses force instead of information.
      The tale exists in many versions.: This is about the tale’s history, not about how its characters survive.
    hint: Each point needs a weak figure and a use of knowledge.
    why: The hare, the maid, and the beggar are all weak, and they control information by inventing, hiding, or selling it.
  - id: e9
    type: selection
    ask: Which revision accounts for the new evidence?
    text: 'Thesis: The father is heartless. New evidence: He secretly pays his banished son’s debts.'
    right: The father’s pride lets him show love only in secret.
    wrong:
      The father is heartless, apart from one unimportant scene.: Calling the scene unimportant brushes the new evidence aside instead of explaining it.
      The father is a warm and openly loving man.: An openly loving father would not banish his son or help him in secret.
      The father has both good and bad qualities.: This is true of nearly everyone and explains neither act.
    hint: The new thesis must explain both why he banished his son and why he helps him secretly.
    why: 'Pride explains both facts: the father loves his son enough to pay the debts but is too proud to let it be seen.'
  - id: e10
    type: markdown_clickable_text
    ask: Choose the sentence that offers commentary.
    pick: '{The bride is given a caged finch.} {She leaves its door open.} {*Her act rehearses the escape that she cannot yet attempt.} {The bird is gone by morning.}'
    wrong:
      The bride: This reports what happens to the bride without saying what it means.
      She leaves: This tells what she does, so it is evidence, not commentary.
      The bird: This is one more event in the plot.
    hint: Commentary explains what events mean. Which sentence could not simply be filmed?
    why: “Her act rehearses the escape” is commentary, because it interprets the open cage instead of reporting an event.
  - id: e11
    type: selection
    ask: Which thesis makes a real comparison?
    right: Both heroes seek fame, but only one learns to share it.
    wrong:
      The two heroes have similarities and differences.: This is true of any two heroes and names no point of comparison.
      One hero is Greek, while the other is from Mesopotamia.: Where the heroes come from is a plain fact, with nothing to argue.
      One hero seeks fame, and the other poem is much older.: A hero’s goal and a poem’s age are unrelated, so nothing is compared.
    hint: Look for a thesis that measures both heroes on the same issue and says something arguable about it.
    why: “Both heroes seek fame, but only one learns to share it” finds common ground and then a difference that matters.
  - id: e12
    type: selection
    ask: Which thesis can be supported from one novel alone?
    right: The narrator’s jokes multiply as her grief deepens.
    wrong:
      Most readers use humor to cope with grief.: A claim about most readers would need a survey, not a novel.
      The author wrote the book to heal herself.: The author’s reasons would have to come from letters or a biography.
      No earlier novel had treated grief with so much humor.: To prove this, you would have to read all the earlier novels.
    hint: Imagine that you have only the novel on your desk. Where would you find the evidence for each claim?
    why: The narrator’s jokes and her grief are both in the text, so the novel alone can show how they grow together.
  - id: e13
    type: selection
    ask: Which counterargument must this thesis answer?
    text: 'Thesis: The servant obeys purely out of fear.'
    right: She stays after her master loses all power.
    wrong:
      She trembles when her master calls.: Trembling is a sign of fear, so it supports the thesis.
      She appears in just four scenes.: The number of her scenes says nothing about why she obeys.
      She has seen another servant harshly punished.: Seeing a punishment gives her a reason to be afraid, which supports the thesis.
    hint: A counterargument works against a thesis. Look for a fact that fear could not explain.
    why: If she stays when her master can no longer hurt her, she must have some motive besides fear.
  - id: e14
    type: selection
    ask: Which thesis best fits all three notes?
    text: The travelers mock the guide’s accent. They ignore his warning. Their memoir credits their survival to luck, though he rescued them.
    right: Prejudice shapes both what the travelers hear and what they record.
    wrong:
      The travelers learn humility from the man who saves them.: Their memoir denies the guide any credit, so they have learned no humility.
      Luck matters more than skill in the wilderness.: This repeats the travelers’ own mistake, since it was the guide who saved them.
      The guide’s poor advice causes the travelers’ contempt.: The notes never say that his advice was poor, only that they ignored it.
    hint: 'Test each thesis against the three notes in turn: the accent, the warning, and the memoir.'
    why: Prejudice explains all three notes. It makes the travelers mock the guide, ignore what he says, and leave him out of their record.
