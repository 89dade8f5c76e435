id: g9-argument
name: Test an argument about translation and culture
strand: reading
chapter: Ideas Across Borders
order: 29
standards:
  - RI.9-10.5
  - RI.9-10.8
demo:
  - tell: 'Map an argument before judging it: **claim**, **reasons**, **evidence**, and **replies** to objections.'
    show: |-
      Claim: Our library should buy more translated novels.
      Reason: Readers want them.
  - tell: Evidence must be **relevant** and **sufficient**.
    show: 'Evidence: My two best friends love them.'
    reveal:
      What is wrong?: It is relevant but insufficient. Two friends cannot speak for a town.
  - tell: 'Watch for fallacies: a false choice, a circular reason, or an attack on the person. A weak step does not by itself make the claim false.'
    show: Either we buy them or we admit that we hate foreigners.
    reveal:
      Which fallacy is this?: A false choice, since there are other reasons to hesitate.
assisted:
  - id: a1
    passage: g9-rumi
    type: selection
    ask: What does the writer want publishers to do?
    right: Change how certain books are described
    wrong:
      Restore the passages that were cut: The writer would leave the contents alone.
      Hire only those who know Persian: The loose versions could stay on sale.
      Add notes on the poet’s religion: The change would be on the cover.
    hints:
      - Look for “should.”
      - Read the end of paragraph 1.
    why: Loose versions should be labeled adaptations.
  - id: a2
    passage: g9-rumi
    type: selection
    ask: Which point in defense of the popular versions does the writer respect most?
    right: They comfort people in grief.
    wrong:
      They reach readers whom scholars miss.: The defenders do not compare the sizes of audiences.
      They succeed as English poems.: The defenders make no claim about literary quality.
      They create demand for exact versions.: The defenders do not claim to help sell scholarly books.
    hints:
      - Find the words “their strongest argument.”
      - Read the sentence before them.
    why: The “strongest argument” is that the versions help people at hospital beds and gravesides.
exercises:
  - id: e1
    passage: g9-rumi
    type: pairing
    ask: Match each element with its role.
    pairs:
      Books should be relabeled.: Claim
      Scholars have traced hundreds of references.: Evidence
      No line can be drawn.: Counterclaim
      Day still differs from night.: Rebuttal
    hint: Decide who would say each, and why.
    why: The writer proposes, supports, reports an objection, and answers it.
  - id: e2
    passage: g9-rumi
    type: markdown_clickable_text
    ask: Choose the statement that attacks opponents instead of answering them.
    pick: |-
      {“It would change one word on the cover.”}
      {“Certainly something always changes.”}
      {*“Surely no honest person could feel otherwise.”}
      {“His lines appear on wedding invitations.”}
    wrong:
      “It would: This limits the proposal.
      “Certainly: This is a concession.
      “His lines: This illustrates popularity.
    hint: Which leaves no decent way to disagree?
    why: It brands all dissenters dishonest.
  - id: e3
    passage: g9-rumi
    type: selection
    ask: What is the main weakness of the evidence about people who have compared the versions?
    right: They saw only a single poem.
    wrong:
      They are all the writer’s friends.: The people asked were strangers.
      They were told what to expect.: The versions were shown “without comment.”
      They are all rival translators.: Nothing suggests that these people translate poetry.
    hint: Check who was asked and what they were shown.
    why: One short lyric cannot show how whole books compare.
  - id: e4
    passage: g9-rumi
    type: selection
    ask: Which distinction does the writer use to separate a translator from an adapter?
    right: Admitted changes differ from hidden ones.
    wrong:
      Changes of sound differ from changes of sense.: The writer says that both sound and sense change in any version.
      Forced changes differ from chosen ones.: The writer does not ask whether a change was avoidable.
      Scattered changes differ from slanted ones.: The contrast is not about a pattern in the changes.
    hint: Read the sentence after the remark about dusk.
    why: A translator reports her sacrifices in a note, whereas an adapter “says nothing.”
  - id: e5
    passage: g9-rumi
    type: selection
    ask: Which finding would most strengthen the fifth paragraph?
    right: Readers told of Rumi’s faith think better of his culture.
    wrong:
      Readers shown both versions find the scholarly one more moving.: The paragraph is about prejudice, not pleasure.
      Publishers cut the religious lines in order to sell more books.: A motive would not show the effect on readers.
      Persian speakers find the popular versions inaccurate.: That supports the second paragraph.
    hint: Identify the effect that paragraph predicts.
    why: It would show that the missing context can correct prejudice.
  - id: e6
    passage: g9-rumi
    type: selection
    ask: On which assumption does the writer’s hope for the new label depend?
    right: Readers will go on to seek fuller versions.
    wrong:
      Teachers will choose books by the label.: Classrooms play no part in the proposal.
      Publishers will compete for the better label.: The writer predicts no rivalry among publishers.
      Reviewers will ask what was left out.: Reviewers play no part in the proposal.
    hint: Find what the writer expects one word to do.
    why: The writer expects the label to “send the curious looking for the rest of him” but offers no proof.
  - id: e7
    passage: g9-mytilene
    type: selection
    ask: Which fact is essential to the argument about future sieges?
    right: The common people made their leaders give up the town.
    wrong:
      The town had been a willing ally for many years.: The speaker says nothing of its earlier loyalty.
      The first ship has already sailed.: This explains the hurry, not the lesson to other cities.
      The speaker once spent his winters in the town.: This builds trust but is no part of that reasoning.
    hint: What lesson would other cities draw?
    why: Killing those who opened the gates removes any reason to surrender.
  - id: e8
    type: selection
    ask: Which flaw appears in this argument?
    text: Poetry cannot be translated, because whatever survives translation was never the poetry.
    right: It defines its terms so that it cannot lose.
    wrong:
      It relies on too small a sample.: It offers no sample.
      It attacks the character of translators.: No person is attacked.
      It mistakes a sequence of events for a cause.: No events are described.
    hint: Could any example count against it?
    why: The reason merely restates the claim, making it circular.
  - id: e9
    type: text_drag_and_sort
    ask: Sort the evidence for this claim.
    text: 'Claim: Naming translators on covers helps books sell.'
    groups:
      Supports:
        - In a trial, covers with the name sold better.
        - Buyers report seeking out favorite translators.
      Weakens:
        - Sales fell when names were added.
      Irrelevant:
        - Translators work long hours.
        - Many translators also teach.
    hint: The claim concerns sales, not fairness.
    why: Only evidence about buying bears on it.
  - id: e10
    passage: g9-quixote
    type: selection
    ask: Which discovery would most weaken the essay’s reply to the critics?
    right: The deathbed scene copies a stock comic routine.
    wrong:
      The earliest readers laughed at the windmills.: The writer already grants that they laughed.
      Cervantes began the book as a simple joke.: The writer already allows this.
      The duke and duchess were modeled on real nobles.: The reply does not rest on them.
    hint: What evidence does the last paragraph offer against the critics?
    why: If the ending were farce, it could not show intended sympathy.
  - id: e11
    passage: g9-li-bai-du-fu
    type: selection
    ask: Which limit does the writer admit in the explanation of the count of poems?
    right: It rests on a custom with exceptions.
    wrong:
      It cannot prove what Li Bai felt.: The writer makes no admission about the older poet’s feelings.
      It cannot explain Du Fu’s intensity.: The writer never calls the strength of Du Fu’s feeling a problem for the explanation.
      It may be shaped by wishful thinking.: The writer confesses no personal bias.
    hint: Find the concession that follows the explanation.
    why: "The writer concedes this directly: “Admittedly, not every young poet followed the rule.”"
  - id: e12
    passage: g9-two-charters
    type: selection
    ask: Why is Account 1’s last sentence open to challenge?
    right: It gives one man credit for the work of many.
    wrong:
      It gives a wife’s achievement to her famous husband.: Account 2 does not claim that the ideas were hers.
      It treats a statement of ideals as binding law.: The sentence says nothing about law.
      It claims an influence that the delegates denied.: Account 2 agrees that they were inspired.
    hint: Test it against Account 2.
    why: Influence on the preamble does not prove authorship of the whole.
  - id: e13
    passage: g9-rumi
    type: selection
    ask: Does the reply in paragraph 3 meet the objection?
    right: Yes, because the popular books would stay on sale.
    wrong:
      Yes, because the writer’s story shows that hard books find readers.: The story says nothing about who reads hard books.
      No, because it offers a personal story in place of an answer.: An answer follows the story.
      No, because it attacks a weaker claim than the one made.: The objection is stated fairly.
    hint: What do the defenders fear losing?
    why: Relabeling preserves the access they value.
  - id: e14
    passage: g9-rumi
    type: selection
    ask: Which is the fairest overall evaluation?
    right: It answers objections well but overstates how many agree.
    wrong:
      It documents readers’ views well but brushes objections aside.: It answers two objections and has little evidence about readers.
      It identifies a real harm but demands too drastic a remedy.: The remedy is one word on a cover.
      It argues logically but hides the writer’s own stake.: The writer tells us that history openly.
    hint: Weigh paragraphs 3 and 4 against paragraph 5.
    why: The rebuttals are sound; the claim about every “honest person” is not.
