id: g3-points-of-view
name: Tell the narrator’s or author’s view from yours
strand: reading
chapter: Characters and Lessons
order: 9
standards: [ RL.3.6, RI.3.6 ]
demo:
  - tell: A **point of view** is what someone thinks or feels about something. The **narrator** is the one telling a story.
    show: I love rainy days. My sister groans, but I run for my boots.
  - tell: Feeling words and actions show each person’s view.
    show: I **love** rainy days. My sister **groans**.
    reveal:
      What does the narrator think of rain?: The narrator enjoys it. The sister does not.
  - tell: You have a view too, and it may be different. Keep track of whose view a question asks about.
    show: A reader says, “Rain spoils my soccer games.”
    reveal:
      Who is this reader most like?: The reader is like the sister, not the narrator.
assisted:
  - id: a1
    type: selection
    passage: g3-books-up-the-mountain
    ask: What does the narrator like best about the bookmobile, besides its books?
    right: its smell
    wrong:
      its horn: She never mentions a horn.
      its driver: She names Miss Alma, but she loves something else best.
    hints:
      - Look in Chapter 1.
      - Find what she says she loves.
    why: She loves its “sweet, dusty air,” which is how it smells.
  - id: a2
    type: selection
    passage: g3-let-us-ride
    ask: When does Priya want to try her plan?
    right: one day each week
    wrong:
      every day for a week: She does not ask for five days in a row.
      one day each month: She asks for more than one ride in May.
    hints:
      - Read the last paragraph.
      - Think about how often that day comes.
    why: She asks for “Fridays in May,” and Friday comes once a week.
exercises:
  - id: e1
    type: selection
    passage: g3-night-ferry
    ask: Who is speaking in this poem?
    right: a child moving to a new home
    wrong:
      a child going on a summer visit: People do not sell their house for a visit.
      a child going to a wedding: The poem does not mention a wedding.
    hint: What has happened to the speaker’s house?
    why: The speaker says, “Our house is sold,” so the family is moving.
  - id: e2
    type: markdown_clickable_text
    ask: Choose the sentence that gives the author’s own view.
    pick: '{Bats sleep during the day.} {Many of them eat moths and beetles at night.} {*They are the most amazing animals of all.}'
    wrong:
      Bats sleep: This is a fact that you could check.
      Many of: This fact shows no feeling.
    hint: Which sentence could someone disagree with?
    why: “Most amazing” tells how the author feels.
  - id: e3
    type: selection
    passage: g3-night-ferry
    ask: What does the speaker hate to leave behind?
    right: a pet
    wrong:
      a best friend: The poem does not tell about another child.
      a tree house: The poem does not mention a tree house.
    hint: Read the end of stanza 1.
    why: The speaker’s “dear old cat” must stay on shore.
  - id: e4
    type: selection
    passage: g3-a-riders-day
    ask: What does the author admire most about station keepers?
    right: their hard work
    wrong:
      their courage: The author does not call the keepers brave.
      their care for horses: Keepers got horses ready, but the author praises something else most.
    hint: Look for the words “Best of all.”
    why: The author likes best that they did chores “from dawn to dark.”
  - id: e5
    type: table_with_dropdown
    passage: g3-let-us-ride
    ask: Whose view is each one?
    columns: [ View, Who holds it ]
    choices: [ Priya, some parents ]
    rows:
      Biking is too risky.: some parents
      Riding helps with learning.: Priya
      A group is easier to see.: Priya
    hint: Priya reports one view that is not her own.
    why: Some parents fear biking. Priya thinks it helps learning and is safer in a group.
  - id: e6
    type: selection
    passage: g3-let-us-ride
    ask: Which reader disagrees with Priya?
    right: Ana says, “Let first graders join.”
    wrong:
      Ben says, “Ride even when it rains.”: Priya says nothing about rain.
      Sam says, “Take the shortest way.”: Priya does not say which way to go.
    hint: Find the rules that Priya wants.
    why: Priya says that only “third graders and up” should ride.
  - id: e7
    type: selection
    passage: g3-the-missing-mittens
    ask: Who tells this story?
    right: someone who is not in the story
    wrong:
      Ida, writing in her notebook: The narrator calls Ida “she.”
      Teo, looking back: The narrator calls Teo “he.”
    hint: Does anyone say “I” outside the quotation marks?
    why: The narrator uses names, “he” and “she,” and takes no part.
  - id: e8
    type: selection
    text: Everyone says our dog Moose is too loud. Loud? He is just telling us the news. I would not trade one bark.
    ask: Which reader shares the narrator’s view?
    right: Lia says, “I like a noisy dog.”
    wrong:
      Sam says, “That dog needs to hush.”: This is what everyone else thinks.
      Bo says, “I would trade him.”: The narrator would not trade a thing.
    hint: Set aside what “everyone” says.
    why: The narrator loves the barking, and Lia likes noisy dogs too.
  - id: e9
    type: selection
    passage: g3-tiger-and-persimmon
    ask: At the end, what do you know that Tiger does not?
    right: The mother found his tracks.
    wrong:
      The thief gave up stealing.: The tale does not say that the thief changed.
      The village laughs at him.: No one in the village laughs.
    hint: What happens after Tiger is gone?
    why: The mother spots his paw prints after he has run away.
  - id: e10
    type: text_drag_and_sort
    passage: g3-books-up-the-mountain
    ask: Who would most likely say each thing at the start of the story?
    groups:
      The narrator: [ I can’t wait for Tuesday!, Dragon stories are the best. ]
      Wade: [ That bus belongs in a junkyard., Why get excited about a bookmobile? ]
    hint: Read what each one calls the bookmobile.
    why: The narrator loves the bookmobile. Wade sees a rusty old bus.
  - id: e11
    type: selection
    passage: g3-a-riders-day
    ask: What does the author think was the worst part of a rider’s job?
    right: being alone
    wrong:
      the cold: The author tells of snow but calls something else worst.
      the dark: The author tells of night rides but calls something else worst.
    hint: Look for the words “to me.”
    why: The author says that long hours “with no one to talk to” seem worst.
  - id: e12
    type: selection
    passage: g3-let-us-ride
    ask: On what do Priya and the worried parents agree?
    right: Some children need more practice.
    wrong:
      Cars go too fast near school.: No one talks about how fast cars go.
      Dark mornings are bad for riding.: No one talks about dark mornings.
    hint: Find where Priya says “that is true.”
    why: Parents say some children wobble and need lessons, and Priya agrees.
  - id: e13
    passage: g3-otters-guard-the-forest
    parts:
      - type: selection
        ask: How does the author see sea otters?
        right: as important protectors
        wrong:
          as greedy troublemakers: The trouble came when otters were gone.
          as playful clowns: The author tells of no play.
      - type: selection
        ask: Which word from the article best shows this view?
        right: guard
        wrong:
          furry: This just tells how they look.
          spiny: This describes urchins.
    hint: Think about the name the author gives otters in the title.
    why: Calling the otter a guard shows that the author sees it as a helper.
  - id: e14
    type: selection
    text: I was not showing off. I simply told each kid on the bus my spelling score, twice. For some reason, nobody sat with me.
    ask: How might a reader’s view differ from the narrator’s?
    right: A reader may think it was bragging.
    wrong:
      A reader may think nobody sat there.: The narrator says that too.
      A reader may think the narrator is shy.: A shy child would not tell everyone.
    hint: Compare the first sentence with what the narrator did.
    why: The narrator denies showing off, but telling everyone twice sounds like bragging.
