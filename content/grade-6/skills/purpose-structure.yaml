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
    ask: What does the author mainly want the council to do next?
    right: ask families about the limit
    wrong:
      put the limit to a teacher vote: The author asks for no vote by teachers.
      hold a meeting about the limit: The author does not ask anyone to gather.
      test the limit in one grade: The author proposes no trial.
    hints:
      - Find the author’s request.
      - Check exactly whom it involves.
    why: The author urges the council to send every household a questionnaire.
  - id: a2
    passage: g6-tardigrades
    type: selection
    ask: Besides introducing the animal, what is the first paragraph’s job?
    right: to explain how it got its nickname
    wrong:
      to tell when it was discovered: The paragraph gives no date.
      to assure readers that it is harmless: The paragraph does not discuss danger to people.
      to show how widely it is found: The paragraph names only one place to look.
    hints:
      - Reread the first paragraph.
      - Ask what its last sentence tells you.
    why: The paragraph says that the animal’s walk is why it is called a water bear.
exercises:
  - id: e1
    passage: g6-vaccine
    type: selection
    ask: Besides setting out a problem, what does the first paragraph contribute?
    right: It explains how the disease spreads.
    wrong:
      It gives the king a personal motive.: The paragraph mentions the king’s subjects but not his family.
      It tells how the disease reached America.: The paragraph does not tell how smallpox first crossed the ocean.
      It describes an older, riskier method.: The paragraph describes only the recent method.
    hint: Check what the paragraph says about smallpox itself.
    why: The paragraph says that smallpox leaped between people on coughs and blankets.
  - id: e2
    passage: g6-keep-homework
    type: selection
    ask: Why does the author mention nineteen years of teaching?
    right: to note that she has seen limits fail
    wrong:
      to admit that her views have changed: She never says that she once thought differently.
      to show that the complaints are old: She does not say how old the complaints are.
      to admit that she may be biased: She does not question her own fairness.
    hint: Read the whole sentence about her years of teaching.
    why: In that time she has watched two time limits collapse.
  - id: e3
    passage: g6-pompeii
    type: selection
    ask: What opinion does the author reveal in the final paragraph?
    right: Old finds deserve a second look.
    wrong:
      Repairs deserve more money.: The paragraph does not discuss paying for repairs.
      Crowds should be kept smaller.: The paragraph proposes no limit on visitors.
      Every wall should be photographed.: The paragraph does not mention photographs.
    hint: Find what the author says should be done.
    why: The author wants crates dug up long ago to be studied afresh.
  - id: e4
    passage: g6-homework
    type: selection
    ask: What is the job of the paragraph about Ms. Okoro?
    right: to answer a worry about later schooling
    wrong:
      to answer a worry about upset parents: No parent objects in that paragraph.
      to answer a worry about unfinished courses: Nobody there fears running out of time to cover the material.
      to answer a worry about bored top students: The paragraph does not single out the strongest students.
    hint: Read how the paragraph begins and ends.
    why: Teachers fear that students will be unready for high school, but hers kept up in ninth grade.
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
    why: “Five hundred years ago” gives background, and “In 2012” introduces the crisis. The volunteers are the response, and “Safety brought” adds the new problem of mold.
  - id: e6
    passage: g6-crows
    type: selection
    ask: Why does the author bring up nerve cells?
    right: to suggest a lesson for engineers
    wrong:
      to correct an old mistake of scientists: That paragraph mentions no error by scientists.
      to point to a mystery still unsolved: That paragraph raises no open question.
      to show how brains suit flight: That paragraph never mentions flying.
    hint: Notice whom that paragraph addresses.
    why: The author urges computer designers to study the tightly packed brain.
  - id: e7
    passage: g6-maathai
    type: selection
    ask: Besides listing troubles, how does the second paragraph prepare for the third?
    right: It gives a memory that points to a remedy.
    wrong:
      It names a group that would offer support.: The paragraph names no organization.
      It tells of an earlier attempt that failed.: No planting is tried before the third paragraph.
      It reports research that reveals a cause.: The paragraph describes no scientific study.
    hint: Look at how Maathai comes to see what is missing.
    why: She remembers a fig tree that sheltered a spring, which leads to the planting in the third paragraph.
  - id: e8
    passage: g6-tardigrades
    type: selection
    ask: How does the author regard the exaggerated headlines?
    right: They are unfair to careful scientists.
    wrong:
      They are an easy mistake to forgive.: The author offers no excuse for them.
      They are duller than the real story.: The author calls them false, not boring.
      They are useful for sparking interest.: The author names nothing good that comes of them.
    hint: Find the judgment word in the sentence after the headlines.
    why: The author says that the claim “cheats” researchers who spend years measuring the animals’ limits.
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
    ask: How does the last paragraph develop the idea that “the triumph casts a shadow”?
    right: It describes a promise that was broken.
    wrong:
      It contrasts the voyage with modern rules.: The paragraph says nothing about how research is done today.
      It asks readers to take a boy’s place.: The paragraph never speaks to the reader.
      It lists the illnesses suffered at sea.: The paragraph does not discuss the boys’ health.
    hint: Ask what each sentence after those words does.
    why: The boys were promised good care and schooling but were sent to a poorhouse. That broken promise darkens the expedition’s success.
  - id: e11
    passage: g6-timbuktu
    type: selection
    ask: Besides showing a tradition of hiding books, what does the second paragraph explain?
    right: why some books were already damaged
    wrong:
      why the books are hard to count: The paragraph says nothing about counting.
      why outsiders knew little of the books: The paragraph does not discuss what outsiders knew.
      why owners were slow to lend the books: The paragraph says nothing about lending.
    hint: Find the price of safety.
    why: Termites and leaks reached some books in their hiding places.
  - id: e12
    passage: g6-homework
    type: selection
    ask: Why does the author offer to “pick up my pencil”?
    right: to volunteer to keep records
    wrong:
      to offer to draft the new rule: The sentence is not about how the rule will be worded.
      to promise help to classmates: The author offers no help with other students’ work.
      to warn of more letters to come: The author threatens no further letters.
    hint: Notice the job that is named just before the offer.
    why: Someone must tally and file the answers, and the author is offering to do it.
  - id: e13
    passage: g6-crows
    parts:
      - type: selection
        ask: Besides helping rare crows, what does the author want readers to do?
        right: change the way that they speak
        wrong:
          watch the birds near their homes: The author never asks readers to go out and observe.
          stop driving crows away: The author does not discuss chasing crows off.
          support more research: The author reports studies but asks for no new ones.
      - type: selection
        ask: How does the author back up that request?
        right: by pointing back to the evidence
        wrong:
          by quoting a scientist: No scientist’s words are quoted.
          by telling a personal story: The author tells no story from his or her own life.
          by asking a pointed question: The last paragraph asks no question.
    hint: Find the two things that the last paragraph says “we” should or must do.
    why: The author wants “birdbrain” retired as an insult and says that “the evidence” calls for it. That evidence is the crows’ talents, described in the earlier paragraphs.
  - id: e14
    passage: g6-pompeii
    type: selection
    ask: What would be lost without the last two paragraphs?
    right: the hope that future tools will do less harm
    wrong:
      the warning that the volcano could erupt again: The dangers named there are rain and visitors, not a new eruption.
      the news that recent repairs are working: Those paragraphs describe damage but no repairs.
      the reminder that other sites are also at risk: Those paragraphs mention no place but Pompeii.
    hint: Begin reading at “Unfortunately,” and notice what the experts want.
    why: After showing the harm of uncovering the town, the author looks ahead to gentler instruments.
