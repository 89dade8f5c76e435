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
      to get homework banned: The author accepts an hour.
      to explain good study habits: No study tips are offered.
      to request a later start to the day: Start times are not discussed.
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
      to warn readers about unclean water: No danger is mentioned.
      to report a famous discovery: No scientist appears yet.
      to explain how a tun forms: That comes later.
    hints:
      - Notice the commands that open it.
      - Ask where those commands lead you.
    why: The directions draw readers in by letting them imagine finding a tardigrade.
exercises:
  - id: e1
    passage: g6-vaccine
    type: selection
    ask: What does the first paragraph contribute?
    right: It sets out the problem to be solved.
    wrong:
      It honors the voyage’s heroes.: The travelers are not yet named.
      It reports the voyage’s lasting results.: Results come much later.
      It questions Jenner’s findings.: His findings are accepted.
    hint: Notice the word “puzzle.”
    why: It explains why moving the vaccine was both urgent and difficult.
  - id: e2
    passage: g6-keep-homework
    type: selection
    ask: Why does the author mention nineteen years of teaching?
    right: to show that her view rests on experience
    wrong:
      to hint that she will soon retire: Retirement never comes up.
      to prove that students have changed over time: She compares no generations.
      to excuse her old-fashioned methods: She makes no apology.
    hint: Ask how the fact affects your trust.
    why: Her long experience gives readers a reason to take her seriously.
  - id: e3
    passage: g6-pompeii
    type: selection
    ask: What opinion does the author reveal in the final paragraph?
    right: Further digging should wait.
    wrong:
      Visitors should be kept out.: The author notes the wear they cause but urges no ban.
      The paintings should be moved.: Moving them is never proposed.
      The buried third should be dug up soon.: The author trusts the ash to protect it.
    hint: Look for a word that judges.
    why: “Wise” shows that the author approves of delaying further digging.
  - id: e4
    passage: g6-homework
    type: selection
    ask: What is the job of the paragraph about Ms. Okoro?
    right: It answers a likely objection.
    wrong:
      It blames one teacher.: She is a positive example.
      It introduces the main claim.: The claim opens the essay.
      It summarizes national research.: It concerns one teacher’s classes.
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
      to argue that crows outsmart monkeys: Only cell counts are compared.
      to cast doubt on the tool studies: Those studies are not questioned.
      to show how brains grow with age: Age is not discussed there.
    hint: Read the question that opens it.
    why: After showing what crows do, the author explains how a small brain can do it.
  - id: e7
    passage: g6-maathai
    type: selection
    ask: How does the second paragraph connect to the third?
    right: It presents troubles that the third addresses.
    wrong:
      It makes a claim that the third disproves.: The third accepts that claim.
      It lists results of the events in the third.: Its events come first.
      It describes a rival of the group in the third.: No rival group appears.
    hint: Label each paragraph in a word.
    why: The second describes the harm of lost forests, and the third gives her solution.
  - id: e8
    passage: g6-tardigrades
    type: selection
    ask: How does the author regard the headlines?
    right: They overstate the truth.
    wrong:
      They frighten readers.: Fear is not mentioned.
      They encourage useful research.: No such credit is given.
      They undersell the animal.: They call it indestructible.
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
    right: It turns from praise to a moral concern.
    wrong:
      It turns from fact to a sailors’ legend.: What follows is also factual.
      It warns that smallpox may return.: The paragraph is about the boys.
      It reveals that the vaccine failed.: The vaccine worked.
    hint: Compare the paragraphs on either side.
    why: The sentence shifts attention from the success to the treatment of the boys.
  - id: e11
    passage: g6-timbuktu
    type: selection
    ask: Why is the second paragraph important to the whole?
    right: It shows that the rescue continued a tradition.
    wrong:
      It explains how the books were copied and traded.: Copying is not described.
      It identifies the attackers of 2012.: It concerns earlier invaders.
      It argues for one central library.: It shows the value of scattering.
    hint: Compare the families’ actions with Haidara’s.
    why: Earlier families also hid books, preparing for the closing words “in every century.”
  - id: e12
    passage: g6-homework
    type: selection
    ask: Why does the author offer to “pick up my pencil”?
    right: to seem fair and willing to be proved wrong
    wrong:
      to volunteer to take the council’s notes: The pencil stands for homework.
      to threaten a letter of complaint: The sentence makes no threat.
      to admit that the plan will probably fail: The author expects success.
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
      the contrast between rich and poor: That appears in the lunch example.
      the link between spelling and speech: That appears in the wall example.
      the reason that the town was first buried in ash: That is in the opening.
    hint: Begin reading at “Unfortunately.”
    why: Those paragraphs show that uncovering evidence also endangers it.
