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
    right: its horn
    wrong:
      its smell: She never tells how the bus smells.
      its driver: She names Miss Alma, but she loves something else best.
    hints:
      - Look in Chapter 1.
      - Find what she says she loves.
    why: She loves its “loud, goose-like honk,” which is the sound of its horn.
  - id: a2
    type: selection
    passage: g3-let-us-ride
    ask: When does Priya want to try her plan?
    right: every day for a week
    wrong:
      one day each week: She asks for days that come one right after another.
      every day for a month: She names a month, but she does not ask for all of it.
    hints:
      - Read the last paragraph.
      - Think about how many days she asks for.
    why: She asks for “five school days in a row,” which makes one school week.
exercises:
  - id: e1
    type: selection
    passage: g3-night-ferry
    ask: Who is speaking in this poem?
    right: a child going away for the summer
    wrong:
      a child moving to a new home: The speaker will be coming back.
      a child coming home from a trip: The speaker is leaving a pet behind, and the island is new.
    hint: Read stanza 1. How long will the speaker be away?
    why: The speaker says, “I’m gone till fall,” and Grandpa is waiting on the island.
  - id: e2
    type: markdown_clickable_text
    ask: Choose the sentence that gives the author’s own view.
    pick: '{Bats sleep during the day.} {Many of them eat moths and beetles at night.} {*They are the most amazing animals of all.}'
    wrong:
      Bats sleep: This is a fact that you could check.
      Many of: This fact shows no feeling.
    hint: Which sentence could someone disagree with?
    why: “They are the most amazing animals of all” tells how the author feels. Someone else could disagree.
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
    right: their courage
    wrong:
      their hard work: Keepers surely worked hard, but the author praises something else most.
      their care for horses: Keepers got horses ready, but the author praises something else most.
    hint: Look for the words “Best of all.”
    why: The author likes best that they stayed “even when danger was near.”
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
    right: Ana says, “Have everyone start from one spot.”
    wrong:
      Ben says, “Leave the youngest children out.”: Priya agrees. She wants only third graders and up.
      Sam says, “Wait until spring to try it.”: Priya agrees. She asks to try it in May.
    hint: Check each reader’s idea against Priya’s plan.
    why: Priya wants a bike bus that “picks up riders along the way,” so they would not all start from one spot.
  - id: e7
    type: selection
    passage: g3-books-up-the-mountain
    ask: Who tells this story?
    right: Wade’s friend
    wrong:
      Wade’s sister: The two spend the day together, but the narrator never calls Wade a brother.
      Wade’s cousin: The narrator never says that Wade is part of the family.
    hint: Find the words “I” and “my” outside the quotation marks.
    why: The narrator says “I” and calls Wade “my best friend.”
  - id: e8
    type: selection
    text: Everyone says our dog Moose is too loud. Loud? He is just telling us the news. I would not trade one bark.
    ask: Which reader shares the narrator’s view?
    right: Lia says, “I like a noisy dog.”
    wrong:
      Sam says, “That dog needs to hush.”: Sam agrees with “everyone,” but the narrator does not think Moose is too loud.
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
    right: the dark
    wrong:
      the cold: The author tells of snow but calls something else worst.
      being alone: The author calls the keepers’ huts lonely, not the riders’ job.
    hint: Look for the words “to me.”
    why: The author says that riding “with no moon to see by” seems worst.
  - id: e12
    type: selection
    passage: g3-let-us-ride
    ask: On what do Priya and the worried parents agree?
    right: Some children need more practice.
    wrong:
      Some children do not own helmets.: Priya says that all would wear helmets. No one says that any are missing.
      Some streets are too busy for bikes.: Priya counts cars, but she never says that a street is too busy to ride on.
    hint: Find where Priya says “that is true.”
    why: Parents say some children wobble and need lessons, and Priya agrees.
  - id: e13
    passage: g3-let-us-ride
    parts:
      - type: selection
        ask: What does Priya seem to dislike about being driven to school?
        right: having to depend on others
        wrong:
          having to sit for so long: She tells about sitting in class, not in a car.
          having to wait in traffic: She minds the smell of the cars, but she never tells of waiting.
      - type: selection
        ask: Which detail from the letter best shows this view?
        right: what she says in her last sentence
        wrong:
          what she says about her math lesson: This shows what she likes about biking with her dad.
          what she says about Monday: This shows how she feels about fumes.
    hint: Look for a strong feeling word about getting a ride.
    why: Priya ends by wishing to get to school “without begging for a ride.” The word “begging” shows that she dislikes depending on others.
  - id: e14
    type: selection
    text: I was not showing off. I simply told each kid on the bus my spelling score, twice. For some reason, nobody sat with me.
    ask: How might a reader’s view differ from the narrator’s?
    right: A reader may think it was bragging.
    wrong:
      A reader may think nobody sat there.: The narrator also says that nobody sat there, so this is not a different view.
      A reader may think the narrator is shy.: A shy child would not tell everyone.
    hint: Compare the first sentence with what the narrator did.
    why: The narrator denies showing off, but telling everyone twice sounds like bragging.
