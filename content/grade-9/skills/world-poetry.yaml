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
    right: A lasting bond with a home that is gone
    wrong:
      A plan to return and reclaim a house: There is no house now.
      A right to enter a new country: It opens nothing there.
      A faith that unlocks life’s mysteries: The minaret appears in one couplet only.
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
      Pitying and tender: The chair is treated as a throne, not a victim.
      Grand but sarcastic: The praise is meant.
      Fond but regretful: The speaker regrets nothing.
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
      She has grown cold toward her mother.: She corrects her mother, but no coldness is shown.
      She has learned to keep her feelings silent.: She speaks up readily.
      She is too young to have known any sorrow.: The line concerns language and place.
    hint: Read the rest of the line.
    why: She has mastered the climate and language that remain foreign to her mother.
  - id: e2
    passage: g9-basho
    type: selection
    ask: What does the clock in the first haiku emphasize?
    right: Time going on with no one there to mark it
    wrong:
      How little time he has left to live: The six days belong to the clock.
      How soon he must be back at home: He stays away far longer.
      Time stopping at his wife’s death: The clock is still running.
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
    right: The memory attached to it can hurt her.
    wrong:
      It is the one weapon that she has against officials.: She has no thought of resisting.
      Years of waiting have kept her hopes keen.: The house is gone, so the feeling is not hope.
      She is still unsure of the new language.: She understands the word and plays on it.
    hint: The word has an emotional sense too.
    why: She turns a security question into an image of grief.
  - id: e5
    passage: g9-li-bai-du-fu
    type: selection
    ask: What does the single oar convey?
    right: The absence of the boatman’s sons
    wrong:
      The speaker’s parting from two friends: No friends are mentioned.
      The poverty caused by heavy taxes: The poem gives another cause.
      The boatman’s failing strength: It is the speaker who has white hair.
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
    right: He is thinking of the person who is not there.
    wrong:
      He is learning to enjoy what the day offers.: He buys two, and the reason lies in the note.
      He is lingering in hope of hearing the cicadas.: The note has put them out of his mind.
      He is putting off the end of the journey.: That comes later, at the coast.
    hint: Read the note just before the haiku.
    why: Her message leads him to buy for two and linger.
  - id: e8
    passage: g9-li-bai-du-fu
    type: selection
    ask: What is the tone of the message to the governor?
    right: Cheerfully rude
    wrong:
      Politely regretful: He makes no apology.
      Quietly bitter: He is enjoying himself.
      Solemnly defiant: “Not before noon” is a joke.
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
    right: The chair treats every rank alike.
    wrong:
      The chair has come down in the world.: They are its guests, not a series of owners.
      The chair hears all the town’s secrets.: It speaks to them; nothing is confided.
      The chair outlasts all those who use it.: Their deaths are not mentioned.
    hint: What does the chair say to each?
    why: One invitation serves people of every standing.
  - id: e11
    passage: g9-li-bai-du-fu
    type: selection
    ask: What does “I meant to complain” imply?
    right: Another man’s trouble has made his own seem small.
    wrong:
      The beauty of the night has made him forget his age.: The poem ends on a loss, not on beauty.
      A difference in rank has kept him from speaking freely.: Rank is not mentioned.
      He has learned that protest changes nothing.: His complaint was only about his hair.
    hint: What has he just learned?
    why: Beside the loss of two sons, white hair is not worth mentioning.
  - id: e12
    passage: g9-ghazal-and-ode
    parts:
      - type: selection
        ask: How does the tone shift in the ghazal’s last couplet?
        right: From longing to gentle firmness
        wrong:
          From longing to open despair: A door is open to her.
          From anger to weary surrender: The earlier couplets are not angry.
          From grief to joyful forgetting: She may bring the key with her.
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
    right: He is saving one last word from her for the future.
    wrong:
      He has left a message of his own in reply to hers.: The marker is one of hers.
      He has at last accepted that the journey is over.: He speaks of “a slight delay.”
      He is marking where to begin next spring.: He plans no second trip.
    hint: Recall his choice on the seawall.
    why: While one note is unread, she still has something to tell him.
  - id: e14
    passage: g9-ghazal-and-ode
    type: selection
    ask: What makes “a spine for the tired dark” a fitting close?
    right: It pictures the stack as something that gives support.
    wrong:
      It pictures the stack as a thorn that keeps people away.: The chair welcomes everyone, and the stack is asleep.
      It praises the chair for at last standing up for itself.: The chair never rebels.
      It turns the day’s events into a book that is now closed.: Nothing else suggests a book.
    hint: Picture twelve chairs nested together.
    why: They resemble a backbone, holding up even the night.
