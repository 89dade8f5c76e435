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
    ask: Coming just after Signe’s first memory, the auctioneer’s words at “Two dollars” are jarring because he
    right: takes handiwork for common goods
    wrong:
      offers to erase a family record: The notches are a record, but he does not speak of removing them.
      puts a price on a wedding gift: Nothing shows that the table was given to anyone.
      happens to repeat a child’s lie: Signe said that the bank was pleased and in no hurry, and he says nothing like that.
    hints:
      - Find the line that begins “Two dollars.”
      - What has the memory taught us about where the table came from?
    why: The memory has shown us a table that her father “sawed and pegged himself.” The auctioneer then sells it as a factory product, with “thousands like it.”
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
      - The story does not tell events in the order they happened, so look for clues to time.
      - Check the date in the dictionary, Signe’s age in the memory and the clock times at the auction.
    why: The dictionary is dated before Signe’s birth, and she mistranslates the letter at nine. On auction day she opens lot twelve at ten o’clock and bids on the table twenty minutes later.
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
    why: A smell carries her back. The boards give off their old “breath of kerosene,” and the scene by the lamp returns.
  - id: e2
    passage: g11-prairie
    type: selection
    ask: The story’s one glimpse of a time before Signe’s birth comes in fragments. They suggest that her father was then preparing to
    right: become a citizen
    wrong:
      preach a sermon: He owned a Bible, but the words that he copied out concern government.
      sue a neighbor: A witness swears an oath but has no need to list the presidents.
      teach in a school: A teacher might list the presidents, but lessons would not explain the oath as well.
    hint: Find what is written in the dictionary, and ask what occasion would call for all of it.
    why: The presidents, the branches of government and an oath are things to learn for citizenship. The story leaves us to assemble that past from three scraps, as Signe must.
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
    hint: Find each detail, and ask whether Signe is nine years old or a grown woman when it happens.
    why: The remark about the road and the bid of forty happen on auction day. The lamp and the sale of the horses belong to her memory of being nine.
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
    why: In the hallway between languages “nobody called her,” and she could let her shoulders down and breathe. Translating was a private place to rest.
  - id: e5
    passage: g11-prairie
    type: selection
    ask: Signe’s behavior after opening lot twelve suggests that beneath her “sensible” manner she feels
    right: anger at being fooled
    wrong:
      shame at underrating him: She blames him, not herself.
      longing to speak to him: Her words to him are an accusation, not a wish.
      relief at being known: Slamming and kicking do not suggest ease.
    hint: Look at what she does to the box, and at the words she aims at her father.
    why: She kicks the box and accuses him of letting her go on “like a trained parrot,” which shows anger at having been fooled.
  - id: e6
    passage: g11-prairie
    type: selection
    ask: Reread in the light of lot twelve, the sale of the horses shows that Signe’s father
    right: was dealing with a debt
    wrong:
      had trusted her words too well: Her version said that there was no hurry, which gave him no reason to sell.
      was already paying for her escape: She was nine, and the business college was years away.
      had read the truth in her face: Lot twelve points to another way of knowing.
    hint: Ask what he had seen the night before, and how much of it he understood.
    why: The dictionary shows that he could read the bank’s letter himself. He sold the horses because it really demanded money.
  - id: e7
    passage: g11-prairie
    type: selection
    ask: When does Signe open lot twelve, and how does the timing affect the story?
    right: Before the first line, so her early calm turns out to be false
    wrong:
      Between two bids, so readers learn the truth just as she does: We are told of it between two bids, but check the times that she gives.
      After the table is sold, so her knowledge comes too late: The table is still being auctioned in the last paragraph.
      During her childhood, so she has half known the truth all along: The box is a numbered lot, packed for the day of the sale.
    hint: The order of telling is not the order of events. Compare the lot numbers and the clock times.
    why: She opened the box twenty minutes before the table came up. The “perfectly sensible” woman of the first paragraph has already had her shock.
  - id: e8
    passage: g11-prairie
    type: pairing
    ask: Match technique and effect.
    pairs:
      Italic question: A voice returns from the past.
      Unmarked speech: Outer and inner worlds blend.
      “Some woman”: Signe is estranged from her act.
    hint: Find the italic question, the auctioneer’s words without quotation marks and the last bid. Ask what each does to you as a reader.
    why: The italics bring her father’s voice back from the past, and speech without quotation marks blends the auction with her thoughts. “Some woman” shows that she does not recognize her own act.
  - id: e9
    passage: g11-prairie
    type: selection
    ask: How does the last paragraph break with the way in which the rest of the story is told?
    right: It describes Signe as if she were someone else.
    wrong:
      It lets past and present share a single sentence.: The whole sentence takes place at the auction.
      It gives her father’s voice the final word.: The language is his, but the voice is not.
      It slips from the past tense into the present.: “Was calling” and “had said” are still past forms.
    hint: Work out who makes the last bid, and notice how that person is named.
    why: Signe becomes “somebody” and “some woman at the back.” Her feeling speaks before she recognizes the voice as her own.
  - id: e10
    type: selection
    ask: The repetition suggests
    right: a mind stalled by grief
    wrong:
      a habit of many years: The lines show one moment, not something done day after day.
      an interest in the news: He never reads the paper or thinks about what is in it.
      a narrator’s impatience: These are the man’s own thoughts, and no narrator comments on him.
    text: He was fine. He bought a paper. The boy had been about that tall. He bought a paper.
    hint: Look at the thought that comes between the two identical sentences, and ask whether he is really “fine.”
    why: The thought of the boy breaks in, and his mind can only repeat its last step. The repetition shows a mind stalled by grief.
  - id: e11
    passage: g11-prairie
    type: selection
    ask: The comparison to music suggests that, as Signe read the letters, her father was
    right: dreading that she would slip
    wrong:
      enjoying her inventions: A listener who is being entertained does not grip his knees.
      silently helping her along: He gives her no prompting and can only wait.
      storing up her voice: Nothing suggests that he is saving a memory.
    hint: Notice what his body does as the hard passage comes near.
    why: Like a parent at a recital, he holds his breath until she is “safely over it.” He knows what the letters say and fears that her performance will break down.
  - id: e12
    passage:
      - g11-prairie
      - g11-diary
    type: selection
    ask: Each story turns on something found in a box or chest. What do both writers place just after the discovery?
    right: A reproach to someone absent
    wrong:
      A remark about the weather: Signe remarks on the road, and Thaxter notes the rain only weeks later.
      An effort to shut the thing away: Signe slams the lid, but Thaxter records no such act.
      An impulse to destroy the thing: Signe kicks the box in anger, but Thaxter only tries to misread his paper.
    hint: Read to the end of each paragraph of discovery, and ask who “you” is.
    why: Signe says “let me go on like a trained parrot, did you,” and Thaxter asks “why must you have kept this one?” Each breaks off the account to blame a father who is not there.
  - id: e13
    passage:
      - g11-prairie
      - g11-well
    type: selection
    ask: Both endings
    right: include an outcry that others hear
    wrong:
      return to the story’s opening words: Neither story repeats its first words at the close.
      let the narrator step forward with a guess: Only the narrator of the tale speaks “for my own part.”
      leave the main character’s last act unseen: Gideon is “observed,” and people turn to look at Signe.
    hint: Reread each last paragraph, and test every choice against both.
    why: The sexton and his wife hear Gideon’s cry, and the crowd hears Signe’s bid. Each story ends as a long-hidden feeling escapes in public.
  - id: e14
    passage: g11-prairie
    parts:
      - type: selection
        ask: The last word matters because it shows
        right: her childhood self returning
        wrong:
          her last act of translation: She is not turning anyone’s words into another language.
          her resolve to tell the truth at last: She makes no decision, and hardly knows that she has spoken.
          her distance from her old neighbors: The word ties her to the place instead of setting her above it.
      - type: selection
        ask: Which detail sets up the contrast?
        right: Her Chicago coat
        wrong:
          The table’s damage: That describes the table, not the person whom she has become.
          The bank’s letter: That belongs to her childhood, so it offers no contrast.
          Her father’s Bible: That belongs to the same world as the last word.
    hint: Compare the woman in the first paragraph with the one in the last.
    why: She arrives as a sensible city woman in her Chicago coat, but she bids in Norwegian. The language of her childhood shows that self returning.
allow: [ mistranslates ]
