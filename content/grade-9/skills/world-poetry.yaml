id: g9-world-poetry
name: Read imagery and tone in world poetry
strand: reading
chapter: Voices of the World
order: 15
standards:
  - RL.9-10.4
demo:
  - tell: An **image** gives the senses something to hold. Many poetic traditions let the image carry a feeling that is never named.
    show: |-
      First frost—
      my brother’s boots
      still by the door
  - tell: Find the word that bears the most weight.
    show: '**still** by the door'
    reveal:
      What does it imply?: The boots have not moved, so the brother is absent.
  - tell: '**Tone** is the speaker’s attitude. Name it precisely, and check it against several words.'
    show: frost + still + unworn boots
    reveal:
      Is the tone furious or quietly sorrowful?: 'Quietly sorrowful: the images are cold and motionless.'
assisted:
  - id: a1
    passage: g9-ghazal-and-ode
    type: selection
    ask: What does the key chiefly represent in the ghazal?
    right: Attachment to a lost home
    wrong:
      Hope of future wealth: Money never comes up.
      A secret kept from a daughter: The daughter has handled it.
      Authority over a household: There is no house to rule.
    hints:
      - What happened to the house?
      - Ask why she still carries it.
    why: The useless key holds her bond to the place she left.
  - id: a2
    passage: g9-ghazal-and-ode
    type: selection
    ask: What is the ode’s tone toward the chair?
    right: Playful and admiring
    wrong:
      Scornful and superior: The grand titles are affectionate.
      Solemn and fearful: The poem jokes.
      Guilty and apologetic: The speaker confesses nothing.
    hints:
      - Look at the titles the chair receives.
      - Compare its treatment with the armchair’s.
    why: Comic titles express real respect for its service.
exercises:
  - id: e1
    passage: g9-ghazal-and-ode
    type: selection
    ask: What does “fluent in snow” suggest about the daughter?
    right: She is at home in the new country.
    wrong:
      She speaks coldly to her mother.: Fluency suggests ease, not cruelty.
      She studies the winter weather.: The phrase is figurative.
      She longs for her mother’s birthplace.: She shows no longing.
    hint: Read the rest of the line.
    why: She has mastered the climate and language that remain foreign to her mother.
  - id: e2
    passage: g9-basho
    type: selection
    ask: What does the clock in the first haiku emphasize?
    right: Time continuing with nobody there to mark it
    wrong:
      The traveler’s hurry to catch a train: He goes on foot.
      The exact length of the coming trip: He is gone for months.
      The comfort of a well-kept home: The house is “empty.”
    hint: Who will hear it?
    why: The clock runs down alone, reflecting his solitude.
  - id: e3
    passage: g9-li-bai-du-fu
    type: text_drag_and_sort
    ask: Sort the images by their effect in the two imitations.
    groups:
      Carefree escape:
        - The hired moon
        - The third star
      Shared hardship:
        - Unspent silver
        - The knocking oar
    hint: Find the poem in which each appears.
    why: The first poem plays in the sky; the second notices poverty and war.
  - id: e4
    passage: g9-ghazal-and-ode
    type: selection
    ask: Why does the speaker almost declare the key as something “sharp”?
    right: The memory it carries can wound her.
    wrong:
      She hopes to provoke the officer.: She keeps the remark to herself.
      She has misunderstood his language.: Her reply is a knowing one.
      Its edge was recently cut.: The key is decades old.
    hint: The word has an emotional sense too.
    why: She turns a security question into an image of grief.
  - id: e5
    passage: g9-li-bai-du-fu
    type: selection
    ask: What does the single oar convey?
    right: The absence of the boatman’s sons
    wrong:
      The speaker’s impatience to arrive: He is in no hurry.
      The peace of a night without work: The boatman rows all night.
      The damage done by a recent storm: No storm is mentioned.
    hint: Account for the number three.
    why: Two rowers have been sent to the frontier.
  - id: e6
    passage: g9-ghazal-and-ode
    type: markdown_clickable_text
    ask: Choose the phrase that portrays useless snobbery.
    pick: |-
      {“you need no passport”}
      {*“saving itself”}
      {“stitched with wire”}
      {“twelve deep”}
    wrong:
      “you need: This suggests belonging everywhere.
      “stitched: This suggests humble endurance.
      “twelve: This pictures the stack.
    hint: Find which chair each phrase describes.
    why: The armchair serves nobody while it waits for a worthy guest.
  - id: e7
    passage: g9-basho
    type: selection
    ask: Why is the speaker “slow with both” dumplings?
    right: He is eating his wife’s share and missing her.
    wrong:
      He is waiting for the student to join him.: She belongs to an earlier stop.
      He is listening closely to the cicadas.: They are silent.
      He is too angry to enjoy the local food.: The note has changed his mood.
    hint: Read the note just before the haiku.
    why: Her message leads him to buy for two and linger.
  - id: e8
    passage: g9-li-bai-du-fu
    type: selection
    ask: What is the tone of the message to the governor?
    right: Cheerfully insolent
    wrong:
      Humbly apologetic: He offers no excuse.
      Bitterly vengeful: He is enjoying himself.
      Nervously evasive and guilty: He shows no fear.
    hint: Consider “not before noon.”
    why: He gives an official an impossible address and visiting hours.
  - id: e9
    type: selection
    ask: What contrast drives this haiku?
    text: |-
      Harvest festival—
      behind the drums, the scarecrow
      guarding cut stubble
    right: Communal joy and forgotten duty
    wrong:
      Youthful hope and aged wisdom: The scarecrow is not shown as wise.
      Natural plenty and human greed: No one is greedy.
      Present peace and coming warfare: The drums are festive.
    hint: What is left to guard?
    why: The village celebrates while the scarecrow keeps a needless watch.
  - id: e10
    passage: g9-ghazal-and-ode
    type: selection
    ask: What do the plumber, the widow, and the mayor together suggest?
    right: The chair welcomes all ranks alike.
    wrong:
      The chair has had several owners.: They are invited to sit.
      The town is divided by class.: All hear the same word.
      The speaker distrusts public officials.: The mayor is not criticized.
    hint: What does the chair say to each?
    why: One invitation serves people of every standing.
  - id: e11
    passage: g9-li-bai-du-fu
    type: selection
    ask: What does “I meant to complain” imply?
    right: Another man’s grief has made his own seem small.
    wrong:
      The boatman is too busy to hear him.: Nothing says he tried to speak.
      Age has made him forget his subject.: He remembers it exactly.
      The moonlight has restored his good cheer.: The poem ends sadly.
    hint: What has he just learned?
    why: Beside the loss of two sons, white hair is not worth mentioning.
  - id: e12
    passage: g9-ghazal-and-ode
    parts:
      - type: selection
        ask: How does the tone shift in the ghazal’s last couplet?
        right: From longing to gentle self-command
        wrong:
          From anger to complete forgetfulness: The key comes with her.
          From hope to settled despair: A door is open.
          From pride to public apology: She addresses herself.
      - type: selection
        ask: What does the final sentence concede?
        right: She can belong here and still remember.
        wrong:
          She must go back before she can rest.: The door is “here.”
          She should leave the past to her child.: The child is absent from the couplet.
          She was wrong to have left at all.: She does not judge her leaving.
    hint: Who is Shirin?
    why: The poet orders herself into her present life but permits the keepsake.
  - id: e13
    passage: g9-basho
    type: selection
    ask: What does the last haiku’s slip of paper suggest?
    right: He is keeping their conversation unfinished.
    wrong:
      He has lost interest in the old poet.: The slip matters because of his wife.
      He has begun writing a book of his own.: The slip is hers.
      He regrets having misplaced her last note.: He knows just where it is.
    hint: Recall his choice on the seawall.
    why: While one note is unread, she still has something to tell him.
  - id: e14
    passage: g9-ghazal-and-ode
    type: selection
    ask: What makes “a spine for the tired dark” a fitting close?
    right: It pictures the stack and extends the idea of support.
    wrong:
      It turns the chair into a threatening skeleton.: The mood is restful.
      It compares the chair to a book that has been closed at last.: No reading imagery prepares for that.
      It shows that the chair is finally broken.: The chairs are asleep.
    hint: Picture twelve chairs nested together.
    why: They resemble a backbone, holding up even the night.
