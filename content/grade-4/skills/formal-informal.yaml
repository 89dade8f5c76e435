id: g4-formal-informal
name: Match your words to the situation
strand: language
chapter: The Editor’s Desk
order: 23
standards: [L.4.3.c]
demo:
  - tell: You choose words the way you choose clothes. **Informal** language is relaxed. It is just right for friends and family.
    show: Hey, thanks a ton! That was awesome.
  - tell: '**Formal** language uses full sentences and no slang. It suits reports, speeches and letters to adults you do not know well.'
    show: Thank you for speaking to our class.
  - tell: Ask who is listening and why. Then swap any words that do not fit.
    show: (In a report) Blue whales are super big.
    reveal:
      How could you revise it?: Blue whales are **enormous**.
assisted:
  - id: a1
    type: selection
    ask: Which greeting fits a letter to the mayor?
    right: Dear Mayor Chen,
    wrong:
      Hey there, Mayor!: That is for a friend.
      What’s up, Chen?: That is slang and drops the title.
    hints:
      - The mayor is an official you do not know.
      - Look for a polite word and a title.
    why: “Dear” with a title and name is formal.
  - id: a2
    type: clickable_text
    ask: Choose the word that is too informal for a report.
    pick: The colonists were {*gonna} need more food.
    hints:
      - Imagine the sentence in a textbook.
      - One word is two words mashed together.
    why: “Gonna” should be “going to.”
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Which kind of language fits best?
    groups:
      Formal: [a speech to the school board, a history report]
      Informal: [a note to your brother, a chat at recess]
    hint: Think about the audience.
    why: Speeches and reports are formal. Family notes and chats are relaxed.
  - id: e2
    type: pairing
    ask: Match each informal word with a formal one.
    pairs:
      kids: children
      yeah: yes
      bucks: dollars
      yummy: delicious
    hint: The meaning stays the same.
    why: Each pair means the same, but the second word suits formal writing.
  - id: e3
    type: dynamic_selection
    ask: Which closing fits a letter to a museum director?
    text: Thank you for your time. ___ Dana Wells
    right: Sincerely,
    wrong:
      See ya,: That is slang.
      Hugs and kisses,: That is for family.
    hint: You have never met this person.
    why: “Sincerely” is a formal closing.
  - id: e4
    type: selection
    say: No way! That is so cool, dude!
    ask: Listen. Where would this fit best?
    right: at a friend’s house
    wrong:
      in a speech to parents: A speech calls for no slang.
      in a news report: Reporters use formal words.
    hint: Listen to what the speaker calls the listener.
    why: “No way” and “dude” are friendly slang.
  - id: e5
    type: fill_in_the_blank
    ask: Choose the words that fit a report.
    fill: Ancient Egyptians built {*many|tons of|a bunch of} temples.
    wrong:
      tons of: That is a casual exaggeration.
      a bunch of: That sounds like chat.
    hint: Which would an encyclopedia use?
    why: “Many” is plain and formal.
  - id: e6
    type: clickable_text
    ask: Choose the word that does not fit this formal notice.
    pick: Students must remove their {*junk} from the lockers by Friday.
    hint: Which word sounds careless?
    why: “Belongings” would fit better than “junk.”
  - id: e7
    type: selection
    ask: You are playing tag. What sounds most natural?
    right: Bet you can’t catch me!
    wrong:
      I doubt that you are able to catch me.: That is too stiff for a game.
      Kindly begin chasing me.: That sounds like an official request.
    hint: Formal is not always better.
    why: Quick, informal words fit a game.
  - id: e8
    type: unscramble_drag_drop
    ask: Build a formal request.
    tiles: May / I / speak / with / the manager?
    hint: Begin with the word that asks permission.
    why: “May I speak with the manager?” is polite and complete.
  - id: e9
    type: markdown_clickable_text
    ask: Choose the sentence that does not fit this report.
    pick: '{Honeybees live in large colonies.} {*The queen lays like a zillion eggs.} {Workers gather nectar.}'
    wrong:
      Honeybees live: This is a plain fact.
      Workers gather: This is short but formal.
    hint: Listen for a change in voice.
    why: “Like a zillion” is slang and is not exact.
  - id: e10
    type: selection
    text: Oops, my bad about the book.
    ask: Which revision fits a note to the librarian?
    right: I apologize for damaging the book.
    wrong:
      I apologize for trashing it.: “Trashing” is slang.
      Sorry about the book and all.: This is casual and incomplete.
    hint: The whole sentence must be formal.
    why: It is complete, polite and free of slang.
  - id: e11
    type: text_drag_drop
    ask: Finish the formal announcement.
    fill: Good evening, {*guests}. The concert will begin {*shortly}.
    wrong:
      you guys: That is for friends.
      in a sec: That is clipped and casual.
    hint: Imagine a host in a grand hall.
    why: “Guests” and “shortly” suit the occasion.
  - id: e12
    type: multi_selection
    ask: Choose the three sentences that suit a science fair talk.
    right: [I tested four kinds of soil., The results surprised me., Are there any questions?]
    wrong:
      The beans kind of freaked out.: “Freaked out” is slang.
      So, yeah, that’s about it.: This is a casual ending.
    hint: Formal words can still be simple.
    why: These three are clear, complete and free of slang.
  - id: e13
    type: collapsible_selection
    ask: Which message best asks a scientist to visit your class?
    right: Dear Dr. Moore, our class is studying bats. Would you be willing to visit us in May? Thank you for considering it.
    wrong:
      Dear Dr. Moore, our class is studying bats. It would be super awesome if you could swing by and hang out with us in May.: It starts formally but slips into slang.
      Dear Dr. Moore, our class is studying bats. You need to visit us in May. Send your answer right away, and do not be late.: It has no slang, but it is bossy.
    hint: Formal writing is also polite.
    why: “Would you be willing” asks with respect.
  - id: e14
    parts:
      - type: selection
        ask: A report says, “The inventor was bummed when her engine failed.” What is wrong?
        right: One word is slang.
        wrong:
          It is a sentence fragment.: It has a subject and a verb.
          It is too formal.: A report should be formal.
      - type: selection
        ask: Which word would fix it?
        right: disappointed
        wrong:
          super sad: That is still casual.
          astonished: That changes the meaning.
    hint: Keep the feeling, but change the style.
    why: “Bummed” is slang for “disappointed.”
