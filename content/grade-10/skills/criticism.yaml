id: g10-criticism
name: Trace ideas in literary criticism
strand: reading
chapter: The British Essay
order: 28
standards:
  - RI.9-10.1
  - RI.9-10.2
  - RI.9-10.3
  - RI.9-10.5
  - RI.9-10.10
demo:
  - tell: A critic makes a **claim** about a work, supports it with **evidence**, and answers a **rival reading**. Track the job that each part does.
  - tell: Openings often present a view only to overturn it.
    show: Scrooge is usually called greedy. Yet he buys nothing, not even warmth. His real disease is fear.
    reveal:
      Which sentence is the critic’s claim?: The last one is; the first gives the rival reading.
  - tell: Then find the reasoning that links evidence to claim.
    show: A greedy man would enjoy his money; Scrooge only hides behind it.
  - tell: 'A good summary keeps the turn: **although** Scrooge seems greedy, his joyless saving **suggests** fear.'
assisted:
  - id: a1
    passage: g10-frankenstein
    type: selection
    ask: What is the essay’s central claim?
    right: Victor deserts his creature because he has been spoiled.
    wrong:
      Victor deserts his creature because he cannot bear flawed work.: The critic never describes him as a perfectionist.
      Victor deserts his creature because he loves only the pursuit.: The critic does not say that success bores him.
      Victor deserts his creature because he sees himself in it.: The critic draws no likeness between the two.
    hints:
      - The first sentence gives other people’s view.
      - Read the end of paragraph 1.
    why: The critic locates the crime in abandonment, and traces it to Victor’s being “petted from the cradle.”
  - id: a2
    passage: g10-holinshed
    type: selection
    ask: Which idea unites the essay’s examples?
    right: Adapters turn their limits into advantages.
    wrong:
      Adapters count on our knowing the original.: None of the examples is said to depend on what the audience has read.
      Adapters do their best with the weakest sources.: The writer calls none of the sources weak.
      Adapters bring old stories closer to daily life.: Neither the revered king nor the enormous door is made more ordinary.
    hints:
      - Think about the king, the curtain and the silent canvas.
      - Check “the useful question” in the last paragraph.
    why: A royal patron, a missing curtain and a lack of sound each force a change that strengthens the new work.
exercises:
  - id: e1
    passage: g10-frankenstein
    type: ordering
    ask: Order the critic’s moves.
    order:
      - Challenges a popular reading
      - Notes how briefly an event is told
      - Examines the nesting of narratives
      - Answers an objection
      - Applies the reading to the present
    hint: Reread the first sentence of each paragraph, and ask what job that paragraph does for the argument.
    why: The critic challenges the usual moral, then gives evidence from the short animation scene and the nested narratives. An objection is answered next, and the essay ends with our own day.
  - id: e2
    passage: g10-frankenstein
    type: selection
    ask: What does the critic infer from the brevity of the animation scene?
    right: That Shelley’s interest lay elsewhere
    wrong:
      That Victor cannot bear to recall it: The critic explains the brevity by the author’s choice, not Victor’s feelings.
      That making is the easy part of the task: The critic does not discuss how hard the experiment was.
      That films have reshaped our memory of it: The essay never mentions films.
    hint: Read the last sentence of the second paragraph.
    why: The critic infers that Shelley’s interest lay elsewhere, since a novelist alarmed by laboratories “would surely have spent longer in one.”
  - id: e3
    passage: g10-frankenstein
    type: text_drag_and_sort
    ask: Sort the statements.
    groups:
      Evidence from the novel:
        - The method is withheld.
        - The creature gathers firewood.
        - Victor keeps silent about Justine.
      The critic’s interpretation:
        - Victor misjudges his own mistake.
        - The structure makes readers question their trust.
    hint: Could a reader point to it on the page?
    why: The withheld method, the firewood and Victor’s silence can be found on the page. That Victor misjudges himself and that readers come to doubt him are conclusions that the critic must argue for.
  - id: e4
    passage: g10-frankenstein
    type: selection
    ask: How does the critic answer the objection that Victor warns against knowledge?
    right: By noting that he is too ill to judge clearly
    wrong:
      By noting that he later contradicts it: The critic cites no later speech that reverses the warning.
      By arguing that it is tailored to his listener: The critic does not say that Walton shapes the warning.
      By arguing that the warning flatters him: The critic does not suggest that he gains anything by it.
    hint: Read what follows “But” in the fourth paragraph.
    why: A man who is “starved and feverish” is, the critic says, a poor authority on his own life.
  - id: e5
    passage: g10-frankenstein
    type: selection
    ask: According to the critic, what does Shelley achieve by delaying the creature’s testimony?
    right: Readers begin to doubt the other narrators.
    wrong:
      Readers regret a judgment made too early.: The critic points to our trust in storytellers, not to guilt about a verdict.
      Readers feel how long he has gone unheard.: The critic does not dwell on his long wait to speak.
      Readers are startled by his eloquence.: The critic does not comment on his style of speaking.
    hint: Read the end of the third paragraph.
    why: 'The delay makes readers doubt the other narrators: having trusted Victor and Walton, we “wonder what else they have misreported.”'
  - id: e6
    passage: g10-holinshed
    type: selection
    ask: What does “equally bold in the opposite direction” do?
    right: It moves from a story cut down to one greatly enlarged.
    wrong:
      It moves from a change that succeeded to one that failed.: The writer treats both changes as successes.
      It moves from a plot made simpler to one made more violent.: The essay shows no violence being added to Ovid’s tale.
      It moves from Shakespeare as borrower to Shakespeare as source.: That shift comes later, with the painters.
    hint: Compare the examples on either side.
    why: He squeezes seventeen years of the chronicle, but spreads Ovid’s hundred or so lines over several scenes.
  - id: e7
    passage: g10-frankenstein
    type: selection
    ask: What does the critic concede at the start of the last paragraph?
    right: That some research really is too dangerous
    wrong:
      That the creature is to blame for his crimes: The paragraph does not discuss the creature’s guilt.
      That Victor’s first panic is understandable: The critic offers no excuse for Victor’s flight.
      That Shelley gave the usual reading some support: The concession concerns real science, not Shelley’s own statements.
    hint: Find the words that signal a concession.
    why: The critic grants that “nobody should attempt” a few risky experiments.
  - id: e8
    passage: g10-liberty
    type: selection
    ask: What point about Magna Carta does the first paragraph end on, in preparation for Burke?
    right: Its protections widened gradually.
    wrong:
      It claimed to restore older customs.: The paragraph mentions no earlier customs.
      It survived by being revised.: The words are said to be stretched, not rewritten.
      It arose from practical grievances.: The practical grievances come earlier and are not the closing point.
    hint: Read the last sentence of the first paragraph.
    why: Later generations “stretched the words until they covered everybody,” which suits Burke’s view of slow growth.
  - id: e9
    passage: g10-frankenstein
    type: selection
    ask: What does the critic use the case of Justine to show about Victor?
    right: He counts on problems to solve themselves.
    wrong:
      He guards his reputation at any cost.: The critic does not link this silence to his good name.
      He ranks his own pain above that of others.: The critic does not compare his suffering with hers.
      He calls his own choices the work of fate.: The critic quotes no appeal to destiny.
    hint: Notice what the critic compares his silence to.
    why: He expects the court to acquit her “unaided,” as he hoped that the creature would go away.
  - id: e10
    passage: g10-holinshed
    type: selection
    ask: How does the last paragraph refine the essay’s opening claim?
    right: It adds that changes reveal the adapter’s own age.
    wrong:
      It adds that changes can also be for the worse.: The paragraph does not rank changes as good or bad.
      It adds that changes alter how we see the source.: It does not say that we return to the source with new eyes.
      It adds that what is left alone is also a choice.: It concentrates on alterations, not on what is kept.
    hint: Find what else each version is said to be.
    why: The paragraph adds that changes reveal the adapter’s own age, calling each version “a portrait of its period.”
  - id: e11
    text: Austen keeps servants nearly silent in order to make us notice how thoroughly her gentry ignore them. The silence is a deliberate protest, unusual for its day.
    type: selection
    ask: Which finding would most weaken this critic’s claim?
    right: Most novelists then kept servants equally silent.
    wrong:
      Austen’s own family employed several servants.: Someone whose family employed servants could still protest at how servants were treated.
      Some modern readers skip the household scenes.: What modern readers skip tells us nothing about Austen’s purpose in her own day.
      Austen revised her manuscripts with very great care.: Careful revision would make the silence more likely to be deliberate, which helps the claim.
    hint: Test the words “unusual for its day.”
    why: If most novelists kept servants silent, Austen’s silence was an ordinary convention and not an unusual protest.
  - id: e12
    passage: g10-frankenstein
    parts:
      - type: selection
        ask: What does “stay in the room” ask of inventors?
        right: To look after what they have made
        wrong:
          To face the critics of what they have made: The phrase is not about public debate.
          To keep private what they have made: Secrecy is not recommended.
          To think hard before they make anything: The demand applies after the making.
      - type: selection
        ask: Which earlier detail does the phrase reverse?
        right: Victor runs downstairs.
        wrong:
          Walton writes letters.: Walton’s letters only enclose the story; they show nobody staying or leaving.
          Justine is condemned.: Justine is a victim of the court, and she does not leave anyone.
          The creature learns language.: The creature’s learning is not an act of leaving, so “stay” cannot reverse it.
    hint: Find the moment in paragraph 2 when someone leaves a room, and ask what he is leaving behind.
    why: Victor “runs downstairs” from his creation, so to “stay in the room” is to do the opposite and look after what one has made.
  - id: e13
    text: Dickens’s villains are his greatest achievement, for readers who have forgotten his plots and heroes can still recall every twitch of his scoundrels.
    type: selection
    ask: Which assumption does this argument depend on?
    right: Being memorable is a measure of literary success.
    wrong:
      Villains are more difficult to write than heroes.: The argument rests on what readers recall, not on what is hard to write.
      Dickens cared little about his plots.: The argument could stand whether or not Dickens cared about his plots.
      Readers secretly approve of scoundrels.: Readers can remember a scoundrel without approving of him.
    hint: What links “recall” to “greatest”?
    why: The evidence supports the claim only if memorability shows greatness.
  - id: e14
    passage: g10-frankenstein
    type: collapsible_selection
    ask: Which is the best objective summary?
    right: Drawing on the novel’s proportions and structure, the critic blames Victor for neglect, allows that a few experiments should be avoided, and urges makers to take responsibility.
    wrong:
      Drawing on the novel’s imagery and its author’s life, the critic blames Victor for neglect, allows that a few experiments should be avoided, and urges makers to take responsibility.: The critic examines no imagery and draws no argument from Shelley’s life.
      Drawing on the novel’s proportions and structure, the critic blames Victor for neglect, allows that the creature shares the guilt, and urges makers to take responsibility.: The critic makes no concession about the creature’s guilt.
      Drawing on the novel’s imagery and its author’s life, the critic blames Victor for neglect, allows that the creature shares the guilt, and urges makers to take responsibility.: The essay uses neither this evidence nor this concession.
    hint: Check each summary’s evidence and concession against the essay.
    why: The essay argues from the short animation scene and the nested narratives, and grants only that a few experiments are too risky.
