id: g9-rhetoric
name: Analyze ethos, pathos and logos
strand: reading
chapter: Ideas Across Borders
order: 28
standards:
  - RI.9-10.6
  - RI.9-10.4
demo:
  - tell: '**Ethos** gives reasons to trust the speaker. **Pathos** stirs feeling. **Logos** reasons from evidence and consequences.'
    show: |-
      Ethos: I have farmed here forty years.
      Pathos: Picture your child at a dry well.
      Logos: A canal costs less than one failed harvest.
  - tell: Naming the appeal is only a start. Ask why it suits this audience.
    show: 'To a suspicious council: “This canal will flood my own best field, and still I ask for it.”'
    reveal:
      Why does this work?: Arguing against her own interest shows that she is sincere.
  - tell: Word choice carries a point of view too.
    show: Her opponent says “postponement.” She says “another year of thirst.”
    reveal:
      What does her wording do?: It replaces an abstraction with its human cost.
assisted:
  - id: a1
    passage: g9-mytilene
    type: selection
    ask: Why does the speaker mention his brother?
    right: To show that he knows the town’s people
    wrong:
      To show that he has cause to hate the rebels: His brother is not said to have been harmed.
      To show that he has seen revenge fail: The family story involves no act of revenge.
      To show that he is keeping a promise: He mentions no vow to his brother.
    hints:
      - Read the sentence after the brother is mentioned.
      - Ask what those winters gave him.
    why: Five winters with his brother let him “name every family” on a street in Mytilene.
  - id: a2
    passage: g9-mytilene
    type: selection
    ask: In his appeal to reason, which cost of a policy of terror does the speaker stress?
    right: Time that a greater foe can use
    wrong:
      Tribute that ruined towns cannot pay: He does not mention the city’s income.
      Lives that Athenian families will lose: He predicts long sieges but counts no Athenian dead.
      Grain that will no longer reach Athens: The “last loaf” belongs to the besieged town.
    hints:
      - Find the words “let us examine that coolly.”
      - Follow the reasoning to the end of the paragraph.
    why: While the fleet is tied down “summer after summer,” the city’s “real enemy will do as he likes.”
exercises:
  - id: e1
    passage: g9-mytilene
    type: text_drag_and_sort
    ask: Sort the details by their main appeal.
    groups:
      Ethos:
        - Nineteen summers at the oar
        - Admitting his own vote
      Pathos:
        - Flour on a man’s arms
        - A question about loaves
      Logos:
        - Longer sieges in future
        - A fleet tied down
    hint: Does each build trust, stir pity, or predict results?
    why: His years at the oar and his admitted vote build trust (ethos). The baker’s flour and loaves stir pity (pathos), and long sieges and a trapped fleet are reasoned costs (logos).
  - id: e2
    passage: g9-mytilene
    type: selection
    ask: What does the speaker’s remark about pilots imply about stubborn leaders?
    right: They lose their followers.
    wrong:
      They miss their best chances.: He mentions empty benches, not missed opportunities.
      They are secretly afraid.: He says nothing about the pilots’ feelings.
      They blame other people.: The pilots accuse nobody.
    hint: Picture what he saw at the next port.
    why: The empty benches show that rowers desert pilots who will not change their minds.
  - id: e3
    passage: g9-rumi
    type: selection
    ask: What does the writer’s personal story add to the argument?
    right: It shows that the writer once adapted poems.
    wrong:
      It shows a debt to the popular versions.: The writer does not credit those books with any personal benefit.
      It shows that the writer was once misled.: The writer does not claim to have been deceived.
      It shows a family tie to the originals.: No relative is mentioned.
    hint: Find why the writer cannot sneer.
    why: Having “published a dozen such versions,” the writer criticizes as a former offender.
  - id: e4
    passage: g9-mytilene
    type: selection
    ask: What fault does the speaker find in Cleon’s phrase “a necessary correction”?
    right: It can be turned against Athens.
    wrong:
      It was borrowed from the Spartans.: He says that Sparta may borrow it one day, not that Cleon took it from Sparta.
      It admits that Athens made an error.: The “correction” is a punishment of Mytilene, and he finds no confession in it.
      It treats allies as children.: He draws no comparison with disciplining a child.
    hint: Consider who else might use the phrase.
    why: He warns that Sparta will “gladly borrow it” if Athens ever falls.
  - id: e5
    passage: g9-mytilene
    type: markdown_clickable_text
    ask: Choose the words that appeal to the audience’s civic pride.
    pick: |-
      {“I am no orator.”}
      {“He will ask whether this will take long.”}
      {*“We did not stand at Marathon for this.”}
      {“Give me barley cakes.”}
    wrong:
      “I am: This is modesty about himself, not pride in the city.
      “He will: The baker’s question stirs pity, not pride.
      “Give me: This is a practical request for the voyage.
    hint: Civic pride is pride in one’s city. Which words remind the listeners of something that they achieved together?
    why: “We did not stand at Marathon for this” recalls a great Athenian victory and makes the decree seem unworthy of the city.
  - id: e6
    passage: g9-mytilene
    type: selection
    ask: Which advantage of trials does the speaker use to win over doubters?
    right: They will satisfy the gods.
    wrong:
      They may expose other plots.: He does not mention gathering information.
      They will impress other cities.: He does not say how other cities will view the trials.
      They will comfort the bereaved.: He makes no promise to grieving families.
    hint: Find what he promises those who fear to be lenient.
    why: 'He says that the trials will satisfy the gods: doubters may go to the altars knowing that Zeus has “had his due.”'
  - id: e7
    passage: g9-rumi
    type: selection
    ask: What does the image in the essay’s last sentence suggest about the hosts?
    right: They are vain.
    wrong:
      They are timid.: The hosts show no nervousness.
      They are controlling.: They alter the guest, but the mirror image mocks something else.
      They are stingy.: The image shows no one grudging the guest anything.
    hint: Ask whom the hosts are really admiring.
    why: “Blowing kisses at a mirror” pictures people in love with their own likeness.
  - id: e8
    passage: g9-sundiata
    type: selection
    ask: How does the griot establish his authority at the start?
    right: By citing the length of his training
    wrong:
      By citing an ancestor who was a witness: His father is a teacher, not a witness to the events.
      By citing the approval of rival tellers: He mentions no other performer’s praise.
      By citing an oath that he has sworn: He swears no oath.
    hint: Reread the griot’s second sentence.
    why: He studied for twenty-one years before he “spoke a line.”
  - id: e9
    passage: g9-antigone
    type: selection
    ask: How does the Chorus make its opening advice easier for Creon to accept?
    right: By confessing the same fault
    wrong:
      By claiming to be ignorant: The farmers speak from experience and never deny their knowledge.
      By crediting it to his father: Creon’s father is never mentioned.
      By praising his past wisdom: The opening speech contains no compliment to Creon.
    hint: Reread the last sentence of the opening speech.
    why: The farmers admit that they too once “stood stiffly” and lost by it, so they do not seem to be scolding.
  - id: e10
    type: pairing
    ask: Match each line with its device.
    pairs:
      Shall we starve to spare a granary?: Rhetorical question
      We ask for bread; we ask for rest; we ask for law.: Repeated opening
      They built in years what you burned in hours.: Antithesis
      This tax is our Trojan horse.: Allusion
    hint: Look for a question that needs no answer, words that recur, opposites in balance, and a reference to a famous story.
    why: “Shall we starve” is a rhetorical question, and “We ask” is a repeated opening. Building against burning is antithesis, and the Trojan horse is an allusion.
  - id: e11
    passage: g9-two-charters
    type: selection
    ask: What does Account 2’s image for the thirty articles imply about them?
    right: They are a beginning for others to complete.
    wrong:
      They are a trap for slippery governments.: Nothing in the image catches or holds anyone.
      They are a tool for ordinary people to pick up.: The image is of something fixed in the ground.
      They are a standard for measuring nations.: Nothing in the image is measured or compared.
    hint: Find the words that follow “Their thirty articles.”
    why: “Footings” are the base of a building, and the walls and roof were left for later treaties.
  - id: e12
    passage: g9-mytilene
    type: selection
    ask: Which trait of the baker does the speaker use to stir pity?
    right: His ignorance of politics
    wrong:
      His trust in Athenian justice: The baker has no opinion about Athens at all.
      His devotion to his children: No family of the baker’s is mentioned.
      His kindness to foreign sailors: The baker is not shown helping anyone.
    hint: Notice what the baker could not tell you.
    why: He does not even know “what the rebellion was about,” so punishing him for it seems monstrous.
  - id: e13
    passage: g9-mytilene
    type: selection
    ask: What does the final sentence accomplish?
    right: It puts the guilt for any delay on the voters.
    wrong:
      It turns a proverb into a personal challenge.: The sentence quotes no saying.
      It makes even a failed attempt seem worthwhile.: He mentions arriving late but finds no comfort in having tried.
      It stakes his own wages on the outcome.: He asks for barley cakes and offers no money.
    hint: If the rowers did not spend the hour talking, who did?
    why: By clearing the rowers in advance, he makes the assembly responsible for every minute of debate.
  - id: e14
    passage:
      - g9-mytilene
      - g9-rumi
    type: selection
    ask: Which move do both speakers make to win trust?
    right: Inviting the audience to check a claim
    wrong:
      Admitting that they may be mistaken: Each admits to a past act, but neither doubts the present argument.
      Admitting that they are not experts: The rower says that he is no orator, but the essayist has learned Persian.
      Naming a respected person who agrees: Neither names a supporter.
    hint: Compare the second paragraphs, noticing where each speaks directly to the audience.
    why: The rower tells doubters to “ask the old soldiers,” and the essayist tells readers to compare the versions “in any library.”
