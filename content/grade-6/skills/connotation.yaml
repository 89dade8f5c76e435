id: g6-connotation
name: Tell positive from negative connotations
strand: language
chapter: Tone and Style
order: 24
standards:
  - L.6.5.c
demo:
  - tell: A word’s **denotation** is its basic meaning. Its **connotation** is the feeling that it carries.
  - tell: Words with similar meanings can praise, report, or criticize.
    show: thrifty (positive), economical (neutral), stingy (negative)
  - tell: Choose the word that matches your attitude.
    show: I admire Uma because she is so ___.
    reveal:
      Is it “determined” or “pigheaded”?: Admiration calls for **determined**.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: Which word is the most negative?
    right: nosy
    wrong:
      curious: “Curious” is usually a compliment for someone who likes to learn.
      interested: “Interested” is neutral, so it neither praises nor blames.
      inquiring: This suggests thoughtfulness.
    hints:
      - All four describe wanting to know.
      - Ask which you would hate to be called.
    why: '**Nosy** suggests prying into other people’s business.'
  - id: a2
    type: dynamic_selection
    ask: Which word best suits the purpose?
    text: 'An advertisement praises a small cabin: “Relax in this ___ hideaway.”'
    right: cozy
    wrong:
      cramped: “Cramped” makes a small space sound uncomfortable.
      puny: “Puny” makes the cabin sound small and weak.
      undersized: “Undersized” suggests that the cabin is smaller than it should be.
    hints:
      - The writer wants customers.
      - Find the word that makes smallness pleasant.
    why: '**Cozy** makes a small space sound comforting.'
exercises:
  - id: e1
    type: text_drag_and_sort
    ask: Sort the words by connotation.
    groups:
      Positive:
        - confident
        - youthful
        - slender
      Negative:
        - arrogant
        - childish
        - scrawny
    hint: Imagine each word said about you.
    why: “Confident,” “youthful,” and “slender” are compliments. “Arrogant,” “childish,” and “scrawny” describe the same traits as faults.
  - id: e2
    type: pairing
    ask: Match each approving word with its disapproving partner.
    pairs:
      bold: reckless
      relaxed: lazy
      selective: picky
      clever: sly
    hint: Look for the same trait seen unkindly.
    why: Someone too bold is reckless, someone too relaxed is lazy, and someone too selective is picky. Someone clever in a sneaky way is sly.
  - id: e3
    type: clickable_text
    ask: Choose the word that shows disapproval.
    pick: The senator discussed her {*scheme} for the new highway.
    hint: Look for a word that makes the senator seem a little sneaky.
    why: '**Scheme** suggests trickery, while “plan” would not.'
  - id: e4
    type: dynamic_selection
    ask: Which word best suits the purpose?
    text: A neutral news report says, “A ___ gathered outside city hall.”
    right: crowd
    wrong:
      mob: “Mob” suggests that the people are angry or violent.
      horde: “Horde” makes the people sound like an attacking army.
      swarm: This compares people to insects.
    hint: Picture the people that each word describes. Which word makes them seem neither good nor bad?
    why: '**Crowd** tells only that many people came, so it keeps the report neutral.'
  - id: e5
    type: ordering
    ask: Order the words from most pleasant to least pleasant.
    order:
      - fragrance
      - smell
      - stench
    hint: Imagine each word in a perfume advertisement.
    why: “Fragrance” is positive, “smell” is neutral, and “stench” is negative.
  - id: e6
    type: selection
    ask: What does “smirked” suggest that “smiled” would not?
    text: Dex smirked when the scores were read.
    right: He felt smug.
    wrong:
      He felt shy.: A shy smile is timid, but a smirk is sure of itself.
      He felt grateful.: A grateful smile is warm, but a smirk feels unkind.
      He felt puzzled.: A puzzled person does not understand, but a smirk is a knowing look.
    hint: Think about how it feels to be smirked at.
    why: A smirk is a self-satisfied smile, so it suggests that Dex felt smug about the scores.
  - id: e7
    type: table_with_dropdown
    ask: Give each bold word’s connotation.
    columns:
      - Phrase
      - Connotation
    choices:
      - negative
      - neutral
      - positive
    rows:
      a **vintage** coat: positive
      a **used** coat: neutral
      a **shabby** coat: negative
    hint: All three coats have had owners. Ask whether each word makes you want the coat more, less, or neither.
    why: “Vintage” suggests style, “used” states a fact, and “shabby” suggests neglect.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence that reveals the writer’s dislike.
    pick: '{The new neighbor moved in on Friday.} {He owns a large collection of records.} {*He boasted about it for an hour.} {Then he went home for dinner.}'
    wrong:
      The new: This tells when he arrived without showing any feeling about him.
      He owns: Owning many records is a plain fact, not a complaint.
      Then he: This tells what he did next without judging him.
    hint: Look for a verb that makes the neighbor sound unpleasant.
    why: “Boasted” criticizes, while “talked” would not.
  - id: e9
    type: text_drag_drop
    ask: Complete the letter of recommendation.
    fill: Yara is {*assertive} in meetings and {*thorough} in checking her work.
    wrong:
      pushy: This makes confidence sound rude.
      fussy: This makes care sound annoying.
    hint: Both words must praise her.
    why: '**Assertive** and **thorough** present her traits as strengths.'
  - id: e10
    type: multi_selection
    ask: Choose the three words that criticize.
    right:
      - gaudy
      - miserly
      - meddling
    wrong:
      vivid: This praises bright color.
      frugal: This respects care with money.
    hint: Ask whether each word implies “too much.”
    why: “Gaudy” means too showy, “miserly” means too tight with money, and “meddling” means too involved in other people’s business.
  - id: e11
    passage: g6-crows
    type: selection
    ask: What does the word for the crows’ feeling in the second paragraph suggest?
    right: a sense of being disgusted
    wrong:
      a sense of being cheated: The word does not suggest that something was taken unfairly.
      a sense of being in danger: The word names a kind of dislike rather than a kind of fear.
      a sense of being puzzled: The word suggests that the crows have made up their minds.
    hint: Find what had “grown,” and think about when people use that word.
    why: “Loathing” is stronger than “dislike.” It suggests finding someone so disgusting that you cannot bear the sight of him.
  - id: e12
    type: selection
    ask: Which headline favors the mayor?
    right: Mayor Stands Firm on Budget
    wrong:
      Mayor Refuses to Budge on Budget: “Refuses to budge” makes the mayor sound stubborn.
      Mayor Clings to Old Budget: “Clings” makes the mayor sound desperate.
      Mayor Leaves Budget Unchanged: “Leaves unchanged” reports the fact without praising the mayor.
    hint: All four report the same event. Which would the mayor be proud to read?
    why: “Stands firm” suggests strength and principle.
  - id: e13
    type: vocabulary_selection
    ask: Which word means “well known” but implies a bad reason?
    right: notorious
    wrong:
      renowned: “Renowned” means famous and admired.
      prominent: “Prominent” means well known for being important.
      celebrated: “Celebrated” means famous and widely praised.
    hint: Think of the word for a famous pirate.
    why: '**Notorious** means famous for something bad.'
  - id: e14
    parts:
      - type: selection
        ask: How does the writer feel about the store?
        text: Shoppers walk its aisles, where clerks lurk and shelves hold hundreds of lamps.
        right: uncomfortable
        wrong:
          delighted: No word in the sentence praises the store.
          homesick: The writer does not mention home or any memory of it.
          envious: An envious writer would want something, and this one shows no wish for anything.
      - type: selection
        ask: Which word best shows that feeling?
        right: lurk
        wrong:
          hold: “Hold” is a plain word that carries no feeling.
          aisles: This simply names a place.
          hundreds: This only gives a number.
    hint: Try swapping each word for a plainer one, and see whether the feeling changes.
    why: The writer feels uncomfortable. “Lurk” makes the waiting clerks seem sneaky and threatening.
allow: [Yara]
