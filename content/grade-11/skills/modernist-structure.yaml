id: g11-modernist-structure
name: Analyze structure in modernist fiction
strand: reading
chapter: Modern America
order: 28
standards:
  - RL.11-12.5
  - RL.11-12.3
demo:
  - tell: Modernist fiction follows a mind rather than a clock.
    show: The kettle clicked, and it was June, and he was leaving again.
  - tell: Find the trigger that joins present and past.
    show: A kettle clicks; a gate once clicked.
  - tell: Then notice what the mind avoids.
    show: She never thought of him. She set out two cups.
    reveal:
      What does the order reveal?: The act contradicts her claim and exposes her grief.
assisted:
  - id: a1
    passage: g11-prairie
    type: selection
    ask: The auctioneer’s calls mainly serve to
    right: keep the present moving between memories
    wrong:
      mark the years passing within the memories: The calls all belong to one morning.
      bring back a different memory with each lot: The calls all concern one table.
      reveal facts that Signe has tried to hide: He knows nothing of the table’s story.
    hints:
      - Look at what comes before and after each bid.
      - Which lines belong to the day of the sale?
    why: The bidding runs on in the yard while Signe’s mind travels thirty years.
  - id: a2
    passage: g11-prairie
    type: ordering
    ask: Put the events in time order.
    order:
      - The father dates a dictionary.
      - Signe mistranslates a letter.
      - Signe opens lot twelve.
      - Signe bids on the table.
    hints:
      - Telling order differs.
      - Check the handwritten date.
    why: The earliest event is disclosed late.
exercises:
  - id: e1
    passage: g11-prairie
    type: selection
    ask: What carries Signe from the auction into her first memory?
    right: A smell
    wrong:
      A sound: The auctioneer’s call sets off only her practical thoughts.
      A gesture: No one’s movement comes just before the memory.
      A flash of light: The lamp is inside the memory, not at the auction.
    hint: Read the sentence before the first italics.
    why: The boards give off their old “breath of kerosene,” and the scene by the lamp returns.
  - id: e2
    passage: g11-prairie
    type: selection
    ask: The dictionary implies that her father
    right: had never needed her to translate
    wrong:
      had been learning English to follow her: It is dated before she was born.
      had saved up to give her an education: It is worn with his own use.
      had tried to learn English and given up: He acted on the letter’s real meaning.
    hint: Note its date and wear.
    why: He had studied English before she was born.
  - id: e3
    passage: g11-prairie
    type: text_drag_and_sort
    ask: Sort by time.
    groups:
      Auction day:
        - A remark about the road
        - A cry of “forty”
      Childhood:
        - A lamp held closer
        - Two horses sold
    hint: Watch for the shifts.
    why: Small talk and bid are present; lamp and horses are remembered.
  - id: e4
    passage: g11-prairie
    type: selection
    ask: The hallway image suggests that, as a child, Signe found translating
    right: restful in its privacy
    wrong:
      thrilling in its power: She relaxes there instead of growing excited.
      lonely in its secrecy: Being left alone there is a comfort to her.
      frightening in its risks: She recalls it as easy, with no fear of being caught.
    hint: Notice how the child’s body responds there.
    why: Nobody called her there, and she could let her shoulders down and breathe.
  - id: e5
    passage: g11-prairie
    type: selection
    ask: Signe’s behavior after opening lot twelve suggests that beneath her “sensible” manner she feels
    right: anger at being fooled
    wrong:
      shame at underrating him: She blames him, not herself.
      longing to speak to him: Her words to him are an accusation, not a wish.
      relief at being known: Slamming and kicking do not suggest ease.
    hint: Look at what she does to the box.
    why: She kicks the box and accuses him of letting her go on like a trained parrot.
  - id: e6
    passage: g11-prairie
    type: selection
    ask: Why was selling the horses no coincidence?
    right: He knew what the bank had written.
    wrong:
      He needed the money for her schooling.: She was nine, and college was years away.
      He was misled by what she told him.: Her version gave him no reason to sell.
      He had read the truth in her face.: The dictionary points to another way of knowing.
    hint: Reread it knowing lot twelve.
    why: He acted on the true letter.
  - id: e7
    passage: g11-prairie
    type: selection
    ask: Because the story holds back the contents of lot twelve, readers
    right: first share Signe’s old belief and then lose it
    wrong:
      know the truth long before Signe discovers it: She opened the box before the story began.
      first blame the father and then forgive him: The early scene does not invite blame.
      never learn what has upset Signe so much: The dictionary is disclosed.
    hint: What did you think of the letter scene on first reading?
    why: We take the father for deceived, as she did, and must then reinterpret the scene.
  - id: e8
    passage: g11-prairie
    type: pairing
    ask: Match technique and effect.
    pairs:
      Italic question: A voice returns from the past.
      Unmarked speech: Outer and inner worlds blend.
      “Some woman”: Signe is estranged from her act.
    hint: Find an example of each.
    why: Each device keeps us inside her perception.
  - id: e9
    passage: g11-prairie
    type: selection
    ask: The final bid is credited to “some woman” because
    right: Signe speaks before she knows that she means to
    wrong:
      Signe no longer recognizes her old neighbors: The bidder stands where Signe stands.
      Signe wants the crowd to think her a stranger: She bids in Norwegian, and people turn to look.
      Signe is recalling an auction from her childhood: The bidding belongs to the present scene.
    hint: Who stands at the back?
    why: Her feeling speaks before she recognizes it.
  - id: e10
    type: selection
    ask: The repetition suggests
    right: a mind stalled by grief
    wrong:
      a habit of many years: One moment is shown.
      an interest in the news: He reads nothing.
      a narrator’s impatience: We are inside his mind.
    text: He was fine. He bought a paper. The boy had been about that tall. He bought a paper.
    hint: What intrudes between the repeats?
    why: The thought of the boy jams his routine.
  - id: e11
    passage: g11-prairie
    type: selection
    ask: The comparison to music suggests that, as Signe read the letters, her father was
    right: silently helping her along
    wrong:
      enjoying her inventions: The comparison shows him working, not being entertained.
      dreading that she would slip: The comparison shows no fear in him.
      storing up her voice: Nothing suggests that he is saving a memory.
    hint: Ask what kind of listener he resembles.
    why: Like a piano teacher, he shapes the hard passage just ahead of her.
  - id: e12
    passage:
      - g11-prairie
      - g11-diary
    type: selection
    ask: Unlike the diary, “Inventory”
    right: discloses events out of order
    wrong:
      lets readers see more than its main character: The diary does this constantly.
      turns on a rediscovered object: 'Both do: a survey and a dictionary.'
      ends with something left unexplained: The diary also ends on a sign that Thaxter cannot read.
    hint: Compare their handling of dates.
    why: The diary runs forward; her story loops.
  - id: e13
    passage:
      - g11-prairie
      - g11-well
    type: selection
    ask: Both endings
    right: leave the meaning of a sign unsettled
    wrong:
      let an onlooker explain what happened: The onlookers disagree in one, and only turn around in the other.
      show a confession arriving too late: Neither character confesses at the end.
      restore a bond between two living people: Signe’s father is absent, and Gideon is alone.
    hint: Consider the notch and the cry.
    why: Neither notch nor cry is explained.
  - id: e14
    passage: g11-prairie
    parts:
      - type: selection
        ask: The last word matters because it shows
        right: her buried self breaking through
        wrong:
          her wish to confuse rival bidders: She does not plan it.
          her poor command of English: She is fluent.
          her anger at the auctioneer: She shows none.
      - type: selection
        ask: Which detail sets up the contrast?
        right: Her Chicago coat
        wrong:
          The pine’s damage: That describes the table.
          The windmill: It locates a bidder.
          The almanacs: They are her father’s.
    hint: Who has she become?
    why: The composed city woman speaks her father’s language.
allow: [ mistranslates ]
