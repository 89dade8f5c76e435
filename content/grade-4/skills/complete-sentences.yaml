id: g4-complete-sentences
name: Fix fragments and run-ons
strand: language
chapter: Sentence Builders
order: 1
standards: [L.4.1.f]
demo:
  - tell: A **complete sentence** has a subject, a verb and a finished thought.
    show: The raccoon opened the cooler.
    picture: <raccoon>
  - tell: A **fragment** is missing something. Fix it by adding the missing part.
    show: |
      ~~When the raccoon opened the cooler.~~
      When the raccoon opened the cooler, **we yelled**.
  - tell: A **run-on** jams two sentences together. Fix it with a period, or with a comma and a joining word. A comma alone is not enough.
    show: We yelled it kept eating.
    reveal:
      How could you fix it?: We yelled, **but** it kept eating.
assisted:
  - id: a1
    type: selection
    ask: What is this fragment missing?
    text: Rolled under the couch.
    right: a subject
    wrong:
      an action verb: “Rolled” is an action verb.
      an end mark: It has a period.
    hints:
      - A sentence tells who or what did something.
      - Can you tell what rolled?
    why: It needs a subject, as in “**The marble** rolled under the couch.”
  - id: a2
    type: clickable_text
    ask: Choose the word that should begin a new sentence.
    pick: My tooth is loose {*it} wiggles all day.
    hints:
      - Read until one thought is finished.
      - The second thought has its own subject. What wiggles?
    why: “My tooth is loose. **It** wiggles all day.”
exercises:
  - id: e1
    type: selection
    ask: Which is a complete sentence?
    right: Owls hunt.
    wrong:
      A large owl with yellow eyes.: What does the owl do?
      Swooping over the field.: Who is swooping?
    hint: Length does not matter. Look for a subject and a verb.
    why: “Owls hunt” has both and finishes its thought.
  - id: e2
    type: dynamic_selection
    ask: Which words make a complete sentence?
    text: The line for the roller coaster ___.
    right: barely moved
    wrong:
      near the front gate: This adds a place but no verb.
      getting longer: “Getting” needs a helping verb.
    hint: Tell what the line did.
    why: “Moved” gives the subject a verb.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the cards.
    groups:
      Sentence: [The soup boiled over., We mopped it up.]
      Fragment: [All over the stove., Because I forgot it.]
    hint: Could you walk into a room and say it alone?
    why: The sentences finish a thought. The fragments leave you waiting.
  - id: e4
    type: unscramble_drag_drop
    ask: Build a complete sentence.
    tiles: My / little sister / lost / her / left mitten.
    hint: Start with who, then tell what happened.
    why: “My little sister” is the subject, and “lost her left mitten” tells what she did.
  - id: e5
    type: selection
    ask: Which is a run-on?
    right: It snowed school was closed.
    wrong:
      It snowed all night and most of the next day.: It is long, but it has one subject and verb.
      School closed because it snowed.: “Because” joins the ideas.
    hint: Look for two sentences with nothing between them.
    why: “It snowed” and “school was closed” are jammed together.
  - id: e6
    type: clickable_text
    ask: Choose the word that should be followed by a period.
    pick: Hana plays the {*drums} her neighbors own earplugs.
    hint: Find where the second subject begins.
    why: “Hana plays the drums” is one full sentence.
  - id: e7
    type: markdown_clickable_text
    ask: Choose the fragment.
    pick: '{We visited a farm.} {I fed a calf.} {*From a bottle as big as my arm.} {It drank fast.}'
    wrong:
      We visited: This has a subject and a verb.
      I fed: This is short but complete.
      It drank: “It” is the subject, and “drank” is the verb.
    hint: Read each one by itself.
    why: “From a bottle as big as my arm” has no subject or verb.
  - id: e8
    type: pairing
    ask: Join the fragments to make sentences.
    pairs:
      The rusty hinges: squeak when the gate opens.
      If you feel cold,: put on a sweater.
      My best friend: tells terrible jokes.
    hint: Each beginning needs an ending that finishes its thought.
    why: Hinges squeak, a friend tells jokes, and the “if” part needs a full thought after it.
  - id: e9
    type: selection
    text: The tide came in our castle melted.
    ask: Which fixes the run-on?
    right: The tide came in, and our castle melted.
    wrong:
      The tide came in, our castle melted.: A comma alone cannot join sentences.
      When the tide came in. Our castle melted.: The first part is now a fragment.
    hint: Check that the fix does not make a new mistake.
    why: A comma and “and” join the two thoughts.
  - id: e10
    type: table_with_dropdown
    ask: Label each group of words.
    columns: [Words, Kind]
    choices: [sentence, fragment, run-on]
    rows:
      Although the movie was long.: fragment
      I liked it Dad fell asleep.: run-on
      After it ended, we woke him.: sentence
    hint: Count the finished thoughts, and see how they are joined.
    why: “Although” leaves a thought hanging, “I liked it Dad” jams two, and the “After” sentence is complete.
  - id: e11
    type: clickable_text
    ask: Choose the one word to remove so that this fragment becomes a sentence.
    pick: '{*Unless} the bakery opens early.'
    hint: Which word makes you wait for more?
    why: Without “Unless,” “The bakery opens early” is complete.
  - id: e12
    type: multi_selection
    ask: Choose the three correct ways to write these ideas.
    right:
      - I was late. I ran.
      - I was late, so I ran.
      - Because I was late, I ran.
    wrong:
      I was late, I ran.: A comma alone is too weak.
      Because I was late. I ran.: The “because” part cannot stand alone.
    hint: Watch for a lonely comma and a lonely “because.”
    why: A period, a comma with “so,” or an attached “because” part all work.
  - id: e13
    type: markdown_clickable_text
    ask: Choose the run-on.
    pick: '{When a gecko is grabbed, its tail can snap off.} {*The tail wiggles, the gecko escapes.} {In a month or two, a new tail grows.}'
    wrong:
      When a: “When” ties the two parts together.
      In a: The words before the comma are not a sentence.
    hint: Try a period in place of each comma.
    why: “The tail wiggles” and “the gecko escapes” are sentences joined by only a comma.
  - id: e14
    type: collapsible_selection
    ask: Which paragraph has no fragments or run-ons?
    right: Our class built a volcano out of clay. When we poured in the vinegar, red foam shot out. Everyone cheered.
    wrong:
      Our class built a volcano out of clay. When we poured the vinegar into the top. Red foam shot out, and everyone cheered.: The “When” part is a fragment.
      Our class built a volcano out of clay. We poured in the vinegar, red foam shot out. Everyone in the room cheered.: The middle sentence is a run-on.
    hint: Test the middle of each paragraph.
    why: “When we poured in the vinegar, red foam shot out” joins its parts correctly.
allow: [Hana]
