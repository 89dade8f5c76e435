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
      Print the Persian beside the English: That is not proposed.
      Restore the rhymes of the original: That loss is accepted.
      Pay scholars whose work was reused: Payment is not discussed.
    hints:
      - Look for “should.”
      - Read the end of paragraph 1.
    why: Loose versions should be labeled adaptations.
  - id: a2
    passage: g9-rumi
    type: selection
    ask: Which objection does the writer consider strongest?
    right: Accurate versions went unread.
    wrong:
      All translation involves change.: That is answered without such praise.
      Religion is a private matter.: Nobody raises this.
      Labels confuse book buyers.: Nobody argues this.
    hints:
      - Two paragraphs present opponents.
      - Find the one that is owed “respect.”
    why: A faithful version that nobody opens serves no purpose.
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
    ask: What weakens “Everyone I know who has compared the versions feels cheated”?
    right: The sample is small and probably biased.
    wrong:
      The feeling contradicts the main claim.: It agrees with the claim.
      The statement repeats an opponent’s view.: Opponents do not feel cheated.
      The people named have not read Rumi.: They have compared versions.
    hint: Whom would a student of Persian know?
    why: One writer’s acquaintances cannot represent readers.
  - id: e4
    passage: g9-rumi
    type: selection
    ask: What is the point of the remark about dusk?
    right: Borderline cases do not erase a distinction.
    wrong:
      Old poems grow dimmer as time passes.: Age is not at issue.
      Every translation is partly a failure.: That is nearer the objection.
      Mystical poetry is meant to be somewhat obscure.: The remark concerns categories.
    hint: What objection does it answer?
    why: Translation and adaptation differ even if they shade together.
  - id: e5
    passage: g9-rumi
    type: selection
    ask: Which finding would most strengthen the fifth paragraph?
    right: Readers told of Rumi’s faith came to view his culture more warmly.
    wrong:
      Rumi’s sales have doubled in ten years.: Sales do not measure prejudice.
      Persian has changed little since Rumi’s day.: This says nothing of attitudes.
      Many readers prefer poems without rhyme.: Form is not that paragraph’s topic.
    hint: Identify the effect that paragraph predicts.
    why: It would show that the missing context can correct prejudice.
  - id: e6
    passage: g9-rumi
    type: selection
    ask: On which assumption does the proposal depend?
    right: A word on a cover affects what readers believe.
    wrong:
      Most readers will go on to study Persian.: The label could work without that.
      Adaptations have no literary value.: The writer was inspired by one.
      Rumi hoped to be read in other languages.: His wishes are not invoked.
    hint: What must be true for the remedy to work?
    why: Relabeling is useless if nobody notices labels.
  - id: e7
    passage: g9-mytilene
    type: selection
    ask: Which fact is essential to the argument about future sieges?
    right: The common people brought about the surrender.
    wrong:
      The first ship left a day earlier.: That affects the rescue.
      The speaker’s brother died at the walls.: That builds credibility.
      Athens has the finest fleet on the sea.: That appeals to pride.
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
    right: The deathbed scene closely follows a stock comic routine.
    wrong:
      Cervantes wrote the second part slowly.: Speed does not settle tone.
      Early readers laughed at the windmills.: Their laughter is already granted.
      Modern readers often weep at the final chapter of the book.: That does not make the scene a farce.
    hint: On what single scene does the reply rest?
    why: If the ending were farce, it could not show intended sympathy.
  - id: e11
    passage: g9-li-bai-du-fu
    type: selection
    ask: What does the loss of Li Bai’s poems actually establish?
    right: We cannot be sure how much he wrote to Du Fu.
    wrong:
      He wrote to Du Fu as often as Du Fu wrote to him.: Missing poems cannot be counted.
      He destroyed the poems about Du Fu.: War is blamed.
      He cared little for Du Fu’s work.: That is the inference in doubt.
    hint: What can absent evidence prove?
    why: It undermines a conclusion without proving the opposite.
  - id: e12
    passage: g9-two-charters
    type: selection
    ask: Why is Account 1’s last sentence open to challenge?
    right: It credits one vision for a text with many sources.
    wrong:
      It misstates who chaired the commission.: Nothing disputes her role.
      It denies that the preamble names the freedoms.: The account affirms that.
      It confuses the speech with the paintings.: The paintings are not in it.
    hint: Test it against Account 2.
    why: Influence on the preamble does not prove authorship of the whole.
  - id: e13
    passage: g9-rumi
    type: selection
    ask: Does the reply in paragraph 3 meet the objection?
    right: Yes, because the readable books would remain available.
    wrong:
      Yes, because it shows that scholarly versions sell well.: No sales figures are given.
      No, because it misreports what defenders believe.: Their view is stated fairly.
      No, because it calls the defenders dishonest.: This paragraph shows them respect.
    hint: What do the defenders fear losing?
    why: Relabeling preserves the access they value.
  - id: e14
    passage: g9-rumi
    type: selection
    ask: Which is the fairest overall evaluation?
    right: It answers objections well but overstates readers’ agreement.
    wrong:
      It documents readers’ views well but ignores objections.: Two objections are answered.
      It reasons carefully but never makes a proposal.: The proposal comes early.
      It proves that prejudice has grown but offers no remedy for it.: It proves no such growth.
    hint: Weigh paragraphs 3 and 4 against paragraph 5.
    why: The rebuttals are sound; the appeal to “everyone I know” is not.
