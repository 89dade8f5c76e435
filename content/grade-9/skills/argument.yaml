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
    ask: Besides the word “adaptation,” what does the writer want publishers to put on the cover?
    right: Which religion the poet practiced
    wrong:
      Which passages have been left out: The writer regrets the cuts but does not ask for a list of them on the cover.
      Which older translation was used: Older translations are mentioned, but the proposal does not concern naming them.
      Which languages the adapter can read: Some adapters could not read Persian, but the writer does not ask covers to say so.
    hints:
      - A writer who wants something done often says so with the word “should.”
      - Read the end of paragraph 1.
    why: The claim is that such books should carry a line that “names the poet’s faith.”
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
    hint: For each statement, ask whether the writer or an opponent says it, and whether it proposes, proves, objects, or answers.
    why: Relabeling is the writer’s claim, and the traced references are evidence for it. “No line can be drawn” is the opponents’ counterclaim, and the remark about day and night is the rebuttal.
  - id: e2
    passage: g9-rumi
    type: markdown_clickable_text
    ask: Choose the statement that attacks opponents instead of answering them.
    pick: |-
      {“It would add one line to the cover.”}
      {“Certainly something always changes.”}
      {*“Surely no honest person could feel otherwise.”}
      {“His lines appear on wedding invitations.”}
    wrong:
      “It would: This shows how small the proposed change is and says nothing about opponents.
      “Certainly: This grants that the opponents are partly right.
      “His lines: This only illustrates how popular Rumi is.
    hint: Imagine that you disagree with the writer. Which statement would say something about your character?
    why: “Surely no honest person could feel otherwise” calls anyone who disagrees dishonest instead of giving a reason.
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
    why: The two hundred strangers saw only “one short lyric,” and a single poem cannot show how whole books compare.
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
    ask: Which finding would most strengthen the fifth paragraph’s main reason?
    right: Fewer exact translations are commissioned when loose ones sell well.
    wrong:
      Fewer readers respect Rumi’s culture after reading loose versions.: The paragraph makes no claim about attitudes toward his culture.
      Fewer students take up Persian when loose versions are assigned.: The paragraph concerns what publishers do, not what students study.
      Fewer lines are remembered from loose versions than from exact ones.: The paragraph makes no claim about memory.
    hint: Identify the effect that the paragraph predicts.
    why: It would show that publishers really do “learn to do without” the scholar.
  - id: e6
    passage: g9-rumi
    type: selection
    ask: On which assumption does the writer’s hope for the new label depend?
    right: Teachers will choose books by it.
    wrong:
      Booksellers will shelve books by it.: The writer does not ask for any book to be moved.
      Publishers will compete to earn it.: The writer predicts no rivalry among publishers.
      Reviewers will draw attention to it.: Reviewers play no part in the proposal.
    hint: Find what the writer expects one line to do, in paragraph 3.
    why: The writer counts on “those who choose which Rumi goes into the classroom” but offers no proof that they would heed the label.
  - id: e7
    passage: g9-mytilene
    type: selection
    ask: On which fact does the speaker base his argument about future sieges?
    right: The town had been a privileged ally.
    wrong:
      The town’s common people forced its surrender.: He does not say who gave up the town.
      The town had been promised a hearing.: He mentions no terms of surrender.
      The town had waited in vain for Spartan ships.: He mentions Sparta only as a future danger to Athens.
    hint: Ask why other cities would expect even worse treatment.
    why: If even the “favorite” gets no mercy, other cities will see no reason to surrender.
  - id: e8
    type: selection
    ask: Which flaw appears in this argument?
    text: Poetry cannot be translated, because whatever survives translation was never the poetry.
    right: It defines its terms so that it cannot lose.
    wrong:
      It relies on too small a sample.: The argument gives no examples at all, so the size of a sample is not the trouble.
      It attacks the character of translators.: The sentence says nothing about what kind of people translators are.
      It mistakes a sequence of events for a cause.: The sentence does not claim that one event caused a later one.
    hint: Suppose that you showed the speaker a wonderful translated poem. What would the speaker answer?
    why: The argument defines poetry as whatever does not survive translation, so no example could ever count against it. That makes it circular.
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
    hint: Ask whether each statement tells you anything about what people buy, and if so, which way it points.
    why: The trial and the buyers’ reports support the claim, and falling sales weaken it. Translators’ hours and other jobs tell us nothing about sales.
  - id: e10
    passage: g9-quixote
    type: selection
    ask: Which discovery about the comedies of Cervantes’s day would most weaken the essay’s reply to the critics?
    right: Dying fools often resumed their true names.
    wrong:
      Dying fools often dictated solemn wills.: The writer already grants that wills can be played for laughs.
      Dying fools often had weeping servants.: The writer already grants that tears can be played for laughs.
      Dying fools often renounced their books.: The reply does not mention what he says about his books.
    hint: Find the one detail that the writer thinks cannot be farce.
    why: The reply rests on the claim that “no mere clown” takes back his real name, so such clowns would undo it.
  - id: e11
    passage: g9-li-bai-du-fu
    type: selection
    ask: Which limit does the writer admit in the explanation of the count of poems?
    right: It may be shaped by wishful thinking.
    wrong:
      It cannot prove what Li Bai felt.: The writer makes no admission about the older poet’s feelings.
      It cannot explain Du Fu’s intensity.: The writer never calls the strength of Du Fu’s feeling a problem for the explanation.
      It rests on poems of uncertain date.: The writer raises no doubt about when the poems were written.
    hint: Find the concession that follows the explanation.
    why: The writer “would like the two to have been equals” and “may be counting accordingly.”
  - id: e12
    passage: g9-two-charters
    type: selection
    ask: Why is Account 1’s last sentence open to challenge?
    right: It suggests more agreement than there was.
    wrong:
      It gives one man credit for the work of many.: The last sentence names no individual.
      It treats a statement of ideals as binding law.: The sentence says nothing about law.
      It claims to know a dead man’s wishes.: The sentence does not say what the president would have wanted.
    hint: Test it against the last paragraph of Account 2.
    why: The world did not speak “with one voice,” since eight countries abstained.
  - id: e13
    passage: g9-rumi
    type: selection
    ask: How does the reply in paragraph 3 try to meet the defenders’ objection?
    right: By showing that exact versions can do the same good
    wrong:
      By promising that loose versions will stay on sale: The reply describes the label but makes no promise about sales.
      By showing that the good survives learning the truth: Nobody in the paragraph learns that a favorite version is loose.
      By arguing that those helped most deserve the truth: The reply does not discuss what anyone deserves.
    hint: Find what the defenders value in the popular versions, and read the sentence beginning with “But.”
    why: The defenders value comfort, so the writer answers that a faithful translation “steadied the whole room” at a funeral.
  - id: e14
    passage: g9-rumi
    type: selection
    ask: Which is the fairest evaluation of the reasoning in paragraph 2?
    right: It identifies a real loss but predicts an unproved chain of consequences.
    wrong:
      It identifies a real loss but allows only two possible responses.: The paragraph does not force a choice between two courses.
      It identifies a real loss but offers its claim as its own proof.: The loss is supported by references that scholars have traced.
      It identifies a real loss but treats a popular belief as evidence.: The paragraph cites scholars, not what most people believe.
    hint: Ask of each sentence whether the writer has given you grounds to accept it.
    why: The traced references show a real loss, but nothing shows that adapting Rumi must lead to trimming Homer, Shakespeare, and every old book.
