id: g5-combine-sentences
name: Expand, combine and trim sentences
strand: language
chapter: Punctuation Pros
order: 14
standards: [L.5.3.a]
demo:
  - tell: '**Combine** choppy sentences by dropping repeated words and keeping every idea.'
    show: Zara is my cousin. Zara builds kites. The kites are huge.
    reveal:
      How could this be one sentence?: Zara, my cousin, builds huge kites.
  - tell: '**Expand** a bare sentence with details that tell where, when or how.'
    show: The kite climbed **above the pines in seconds**.
  - tell: '**Trim** words that say the same thing twice.'
    show: It was ~~very big and~~ enormous ~~in size~~.
assisted:
  - id: a1
    type: selection
    ask: Which best combines the sentences?
    text: The kitten is gray. The kitten sleeps in a boot.
    right: The gray kitten sleeps in a boot.
    wrong:
      The kitten sleeps in a gray boot.: This changes what is gray.
      The kitten is gray, sleeps in a boot.: A joining word is missing.
    hints:
      - The first sentence adds just one new word.
      - Put that word next to what it describes.
    why: Moving “gray” before “kitten” keeps both ideas.
  - id: a2
    type: clickable_text
    ask: Choose the word that can be cut without losing meaning.
    pick: Please {return} the {ladder} {*back} to the {garage}.
    wrong:
      return: The sentence needs its verb.
      ladder: This tells what to bring.
      garage: This tells where.
    hints:
      - Look for one idea said twice.
      - What does the verb already mean?
    why: “Return” already means bring back.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Expand the sentence to tell **where**.
    text: The geese landed ___.
    right: on the frozen pond
    wrong:
      just before sunrise: This tells when.
      with a great splash: This tells how.
    hint: Look for a place.
    why: “On the frozen pond” names the place.
  - id: e2
    type: fill_in_the_blank
    ask: Choose the word that best joins the ideas.
    fill: I studied the map, {*but|so|or} I still got lost.
    wrong:
      so: Studying did not cause getting lost.
      or: These are not choices.
    hint: Is the second idea expected?
    why: “But” shows the surprise.
  - id: e3
    type: selection
    ask: Which best combines the sentences?
    text: Ines plays the cello. Paul plays the cello.
    right: Ines and Paul play the cello.
    wrong:
      Ines and Paul plays the cello.: Two people need a plural verb.
      Ines plays the cello and Paul.: This sounds as if she plays Paul.
    hint: Join the subjects, and then check the verb.
    why: The two subjects share the plural verb “play.”
  - id: e4
    type: markdown_clickable_text
    ask: Choose the words that should be trimmed.
    pick: '{At dawn} {*in the morning}, the boats {left the harbor} {to catch tuna}.'
    wrong:
      At dawn: This gives the exact time.
      left the: This is the main action.
      to catch: This gives the purpose.
    hint: Which phrase adds nothing new?
    why: Dawn is always in the morning.
  - id: e5
    type: unscramble_drag_drop
    ask: Combine the ideas in one sentence.
    text: Mr. Cho is our librarian. He keeps bees.
    tiles: Mr. Cho, / our / librarian, / keeps / bees.
    hint: Put his job right after his name.
    why: “Our librarian” renames Mr. Cho between commas.
  - id: e6
    type: pairing
    ask: Match each wordy phrase with a trim one.
    pairs:
      due to the fact that: because
      at this point in time: now
      in the event that: if
      on a daily basis: every day
    hint: Try each long phrase in a sentence, and then swap it.
    why: “Because,” “now,” “if” and “every day” say the same things more briefly.
  - id: e7
    type: selection
    ask: Which sentence keeps the meaning?
    text: The road was icy. As a result, school opened late.
    right: Because the road was icy, school opened late.
    wrong:
      The road was icy because school opened late.: This reverses cause and effect.
      Although the road was icy, school opened late.: This makes the result a surprise.
    hint: Which event caused the other?
    why: “Because” belongs with the cause, the icy road.
  - id: e8
    type: selection
    ask: Which expansion best helps a reader hear the scene?
    text: The gate opened.
    right: The gate groaned open on rusty hinges.
    wrong:
      The tall green gate opened onto a garden.: These details are for the eyes.
      The gate opened really, really wide.: This adds no sound.
    hint: Look for a sound word.
    why: “Groaned” and “rusty hinges” let the reader hear it.
  - id: e9
    type: text_drag_drop
    ask: Combine the ideas.
    text: A woman rescued our dog. She lives next door. He fell through the ice first.
    fill: The woman {*who} lives next door rescued our dog {*after} he fell through the ice.
    wrong:
      before: The fall came first.
      which: This is not used for people.
    hint: One gap describes a person, and one shows order.
    why: “Who” adds the detail about the woman, and “after” orders the events.
  - id: e10
    type: selection
    ask: Which is shorter but keeps all the information?
    text: The bridge, which is made of stone, was built in the year of 1890.
    right: The stone bridge was built in 1890.
    wrong:
      The bridge was built in 1890.: The material is lost.
      The stone bridge was built long ago.: The date is lost.
    hint: There are two facts to keep.
    why: It keeps both the stone and the date.
  - id: e11
    type: text_drag_and_sort
    ask: Sort the sentences.
    groups:
      Needs trimming: [The twins are both the same age., We saw a tiny little flea.]
      Already trim: [The twins are ten., We saw a flea jump.]
    hint: Look for a meaning that appears twice.
    why: Twins are always the same age, and “tiny” already means little.
  - id: e12
    type: selection
    ask: Which best combines all three?
    text: Dev rinsed the jar. He filled it with soil. He planted a bean.
    right: Dev rinsed the jar, filled it with soil, and planted a bean.
    wrong:
      Dev rinsed the jar, he filled it with soil, he planted a bean.: Commas alone cannot join sentences.
      Dev rinsed the jar after filling it with soil and planting a bean.: This changes the order.
    hint: One person does three things in order.
    why: A series keeps the order and names Dev once.
  - id: e13
    type: selection
    ask: Which sentence combines these clearly?
    text: I was riding my bike. I spotted a moose.
    right: Riding my bike, I spotted a moose.
    wrong:
      I spotted a moose riding my bike.: The moose seems to be pedaling.
      Riding my bike, a moose was spotted.: The rider has vanished from the sentence.
    hint: Keep the riding next to the rider.
    why: “Riding my bike” sits right beside “I.”
  - id: e14
    type: collapsible_selection
    ask: Which version reads most smoothly and keeps the meaning?
    text: The storm ended. We went outside. We found a nest. It was on the lawn. It had three eggs. They were not broken.
    right: When the storm ended, we went outside and found a nest on the lawn. Amazingly, its three eggs were not broken.
    wrong:
      The storm ended and we went outside and we found a nest and it was on the lawn and it had three unbroken eggs.: This strings everything together with “and.”
      Before the storm ended, we went outside and found a nest on the lawn. Its three eggs, however, were not broken.: This changes when they went out.
    hint: Check the meaning as well as the flow.
    why: The version starting with “When” groups related ideas and keeps their order.
