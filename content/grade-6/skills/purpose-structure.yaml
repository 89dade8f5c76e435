id: g6-purpose-structure
name: Link a paragraph to the author's purpose
strand: reading
chapter: Ideas and Claims
order: 16
standards:
  - RI.6.5
  - RI.6.6
demo:
  - tell: An author’s **purpose** is the reason for writing. An author’s **point of view** is an attitude toward the subject.
  - tell: Each paragraph has a job, such as raising a problem, giving proof, or answering an objection.
    show: Some say a crosswalk costs too much. Yet paint is cheaper than one ambulance ride.
    reveal:
      What job does this do?: It answers an objection, helping the author persuade.
  - tell: Judgment words reveal a point of view, even in a factual text.
    show: The council **finally** approved this **sensible** plan.
    reveal:
      What does the author think?: The author favors the plan and thinks it was overdue.
assisted:
  - id: a1
    passage: g6-homework
    type: selection
    ask: What is the author’s main purpose?
    right: to win a trial of a homework limit
    wrong:
      to win a student voice in homework rules: The author asks for no vote or seat.
      to win homework-free weekends: Weekends are not mentioned.
      to win a new survey of students’ sleep: The author has already done a survey.
    hints:
      - Arguments often end with a request.
      - Read the last paragraph.
    why: The author urges the council to try a limit for one semester.
  - id: a2
    passage: g6-tardigrades
    type: selection
    ask: What is the first paragraph’s job?
    right: to invite readers to meet the animal
    wrong:
      to correct a myth about the animal: The second paragraph does that.
      to tell how the animal was discovered: No history is given.
      to show the animal surviving a disaster: It is only walking about here.
    hints:
      - Notice the commands that open it.
      - Ask where those commands lead you.
    why: The directions draw readers in by letting them imagine finding a tardigrade.
exercises:
  - id: e1
    passage: g6-vaccine
    type: selection
    ask: What does the first paragraph contribute?
    right: It sets out a problem to be solved.
    wrong:
      It drops readers into the middle of the voyage.: The ship has not yet sailed.
      It raises a question of right and wrong.: The last paragraph does that.
      It introduces the voyage’s forgotten hero.: Zendal appears much later.
    hint: Notice the word “puzzle.”
    why: It explains why moving the vaccine was both urgent and difficult.
  - id: e2
    passage: g6-keep-homework
    type: selection
    ask: Why does the author mention nineteen years of teaching?
    right: to show that she speaks from experience
    wrong:
      to admit that she was slow to change her mind: She reports no change of mind.
      to show how much homework has increased: She does not compare past and present.
      to recall that limits have been tried before: She mentions no earlier limit.
    hint: Ask how the fact affects your trust.
    why: Her long experience gives readers a reason to take her seriously.
  - id: e3
    passage: g6-pompeii
    type: selection
    ask: What opinion does the author reveal in the final paragraph?
    right: Further digging should wait for better methods.
    wrong:
      Visitor numbers should be limited.: The author proposes no limit.
      Fragile finds should go to museums.: Moving finds is not discussed.
      Damaged areas should be buried again.: The author speaks only of what is still underground.
    hint: Look for a word that judges.
    why: “Wise” shows that the author approves of delaying further digging.
  - id: e4
    passage: g6-homework
    type: selection
    ask: What is the job of the paragraph about Ms. Okoro?
    right: It answers an objection from the other side.
    wrong:
      It shows how the problem began.: Her class shows a fix, not a cause.
      It admits a drawback of the plan.: Her results reveal no drawback.
      It shows the harm done to one student.: It reports on whole classes.
    hint: Read how the paragraph begins.
    why: Her results answer the worry that a limit would reduce needed practice.
  - id: e5
    passage: g6-timbuktu
    type: pairing
    ask: Match each sentence opening with its job.
    pairs:
      “Five hundred years ago”: gives background
      “In 2012”: introduces the crisis
      “His volunteers bought”: describes the response
      “Safety brought”: adds a complication
    hint: Find each opening and read on.
    why: The text gives history, a threat, a rescue, and then the new problem of mold.
  - id: e6
    passage: g6-crows
    type: selection
    ask: Why does the author include the paragraph on nerve cells?
    right: to explain what makes the feats possible
    wrong:
      to explain why crows learn best when young: Age is not discussed there.
      to show why monkeys still outdo crows: It points out a likeness.
      to show where crows store faces: No part of the brain is tied to faces.
    hint: Read the question that opens it.
    why: After showing what crows do, the author explains how a small brain can do it.
  - id: e7
    passage: g6-maathai
    type: selection
    ask: How does the second paragraph connect to the third?
    right: It presents troubles that the third addresses.
    wrong:
      It presents a success that the third puts at risk.: It reports no success.
      It presents a belief that the third disproves.: The third accepts what it says.
      It presents a plan that the third abandons.: No plan appears until the third.
    hint: Label each paragraph in a word.
    why: The second describes the harm of lost forests, and the third gives her solution.
  - id: e8
    passage: g6-tardigrades
    type: selection
    ask: How does the author regard the headlines?
    right: They overstate the animal’s toughness.
    wrong:
      They overstate the animal’s use in medicine.: The headlines say nothing about medicine.
      They make a gentle animal sound fierce.: Fierceness is not their claim.
      They give an overlooked animal its due.: The author corrects them.
    hint: Compare the headlines with the experiments.
    why: The author shows several ways that the “indestructible” animal can die.
  - id: e9
    passage: g6-keep-homework
    type: text_drag_and_sort
    ask: Sort these by their role in the essay.
    groups:
      Grants a point to critics:
        - Some complaints are justified.
        - Some children lack a quiet place.
      Advances her own case:
        - Memory needs repeated visits.
        - Students work at different speeds.
    hint: Ask which side each point would help.
    why: She admits complaints and poor study spaces, but argues from memory and differing speeds.
  - id: e10
    passage: g6-vaccine
    type: selection
    ask: What does “Yet the triumph casts a shadow” do?
    right: It turns from success to a moral concern.
    wrong:
      It turns from success to the disease’s return.: The text reports no return of smallpox.
      It turns from Balmis to his forgotten helper.: Zendal is discussed earlier.
      It turns from the legend to doubts about the records.: The facts are never doubted.
    hint: Compare the paragraphs on either side.
    why: The sentence shifts attention from the success to the treatment of the boys.
  - id: e11
    passage: g6-timbuktu
    type: selection
    ask: Why is the second paragraph important to the whole?
    right: It shows that the rescue continued a tradition.
    wrong:
      It shows why the books were worth so much.: The first paragraph does that.
      It shows how Haidara earned the owners’ trust.: Haidara appears in the third paragraph.
      It shows why earlier rescues had failed.: The earlier efforts worked.
    hint: Compare the families’ actions with Haidara’s.
    why: Earlier families also hid books, preparing for the closing words “in every century.”
  - id: e12
    passage: g6-homework
    type: selection
    ask: Why does the author offer to “pick up my pencil”?
    right: to seem willing to be proved wrong
    wrong:
      to show readiness to help draft the rule: The offer applies only if the trial fails.
      to urge classmates to sign a petition: There is no petition.
      to promise a fair record of the results: The pencil is for doing homework.
    hint: Read the “if” that begins the sentence.
    why: Promising to accept the results makes the request seem reasonable.
  - id: e13
    passage: g6-crows
    parts:
      - type: selection
        ask: What is the author’s attitude toward crows?
        right: admiring but careful
        wrong:
          fond but pitying: The birds are never pitied.
          fearful and wary: The closing warning is a joke.
          amused but dismissive: Their talents are taken seriously.
      - type: selection
        ask: Which pair of choices best conveys that attitude?
        right: praising talents and rejecting a myth
        wrong:
          naming a city and giving a year: These are neutral facts.
          describing masks and mentioning bands: These are only methods.
          naming islands and mentioning insects: These show no attitude.
    hint: Consider both the compliment and the walnut study.
    why: The author celebrates crows yet refuses a claim that failed testing.
  - id: e14
    passage: g6-pompeii
    type: selection
    ask: What would be lost without the last two paragraphs?
    right: the conflict between studying and preserving
    wrong:
      the contrast between rich and poor residents: The paragraph on lunch gives that.
      the proof that experts can be mistaken: The vineyard example comes earlier.
      the warning that the volcano is still active: The text gives no such warning.
    hint: Begin reading at “Unfortunately.”
    why: Those paragraphs show that uncovering evidence also endangers it.
