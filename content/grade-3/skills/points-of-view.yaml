id: g3-points-of-view
name: Tell the narrator’s or author’s view from yours
strand: reading
chapter: Characters and Lessons
order: 9
standards: [RL.3.6, RI.3.6]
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
  ask: What does the narrator think of the bookmobile?
  right: It is full of wonderful things.
  wrong:
    It is old, but it is never late.: It does not come this Tuesday.
    It is too rusty to be safe.: Wade is the one who calls it rusty.
  hints: [The narrator is the one who says “I.”, Find the sentence that begins “I think.”]
  why: She calls it a treasure chest on wheels.
- id: a2
  type: selection
  passage: g3-let-us-ride
  ask: What does Priya want?
  right: a group that bikes to school
  wrong:
    a bike lane beside the school: She asks for no change to the road.
    a class on safe bike riding: She mentions safety but asks for no class.
  hints: [Look for the word “should.”, Read how she explains a bike bus.]
  why: She asks for a bike bus, a group that rides together.
exercises:
- id: e1
  type: selection
  passage: g3-night-ferry
  ask: Who is speaking in this poem?
  right: a child who is leaving home
  wrong:
    a child who is coming back home: The speaker calls the island “new.”
    a child who is waiting on a dock: It is Grandpa who waits on the dock.
  hint: Find the word “I” and see what that person does.
  why: The speaker holds Dad’s hand on the ferry and does not want to leave “our friendly shore.”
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
  ask: How does the speaker feel about the trip at first?
  right: unhappy about leaving
  wrong:
    eager to see Grandpa: Grandpa is not mentioned until the end.
    curious about the big boat: The speaker just squeezes Dad’s hand.
  hint: Read the end of the first stanza.
  why: The speaker says, “I do not want to leave.”
- id: e4
  type: selection
  passage: g3-a-riders-day
  ask: What does the author think of station keepers?
  right: They had as much courage as the riders.
  wrong:
    They had more skill with horses than the riders.: The author does not compare their skill.
    They worked longer hours than the riders.: The author does not compare their hours.
  hint: Look for the words “I think.”
  why: The author says that the keepers were “just as brave.”
- id: e5
  type: table_with_dropdown
  passage: g3-let-us-ride
  ask: Whose view is each one?
  columns: [View, Who holds it]
  choices: [Priya, some parents]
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
  right: Ben says, “Riding in a big group is less safe.”
  wrong:
    Ana says, “Children should not ride without adults.”: Priya’s plan has two adults.
    Kai says, “One day a week is enough to start.”: Priya asks to try it on Fridays.
  hint: Check each idea against the letter.
  why: Priya says a group is safer because drivers can spot it, and Ben says the opposite.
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
  ask: What do you know that Tiger does not?
  right: what made the baby stop crying
  wrong:
    where the mother hid the baby: The mother does not hide the baby.
    why the mother called for help: The mother never calls for help.
  hint: Tiger cannot see through the wall.
  why: Readers know that the baby got a sweet fruit, but Tiger thinks a beast scared him.
- id: e10
  type: text_drag_and_sort
  passage: g3-books-up-the-mountain
  ask: Who would most likely say each thing at the start of the story?
  groups:
    The narrator: [I can’t wait for Tuesday!, Dragon stories are the best.]
    Wade: [That bus belongs in a junkyard., Why get excited about a bookmobile?]
  hint: Read what each one calls the bookmobile.
  why: The narrator loves the bookmobile. Wade sees a rusty old bus.
- id: e11
  type: selection
  passage: g3-a-riders-day
  ask: A reader says, “Riding for the Pony Express sounds easy!” How would the author reply?
  right: No, the weather made it very hard.
  wrong:
    No, the horses were wild and hard to ride.: The author never says that the horses were wild.
    No, the mail was very heavy to lift.: The author never says that it was heavy.
  hint: Read the second paragraph.
  why: The author calls the job tough and tells of dust and snow.
- id: e12
  type: selection
  passage: g3-let-us-ride
  ask: On what do Priya and the worried parents agree?
  right: Keeping children safe is important.
  wrong:
    There are too many cars at school.: Only Priya says this.
    Children need more exercise.: The parents do not say this.
  hint: Find the paragraph about the parents.
  why: Priya writes, “I agree that safety matters.”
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
