id: g7-analogies
name: Solve analogies
strand: language
chapter: Meaning and Origin
order: 21
standards:
  - L.7.5.b
demo:
  - tell: An **analogy** says that two pairs of words share a relationship. Put the first pair in a sentence.
    show: |-
      drizzle : downpour
      A downpour is an **intense** drizzle.
  - tell: Use the same sentence to complete the second pair.
    show: 'breeze : ___'
    reveal:
      What is an intense breeze?: It is a gale.
  - tell: Learn the common relationships.
    show: synonym · antonym · degree · tool and function · part and whole · cause and effect
  - tell: Keep the order and the parts of speech the same.
    show: '**drizzle : downpour** matches **breeze : gale**, but not **gale : breeze**.'
assisted:
  - id: a1
    type: dynamic_selection
    ask: Complete the analogy.
    text: '*Scale* is to *weigh* as *sieve* is to ___.'
    right: separate
    wrong:
      pour: You may pour into a sieve, but that is not its purpose.
      flour: Flour is a thing, but “weigh” names the action that a tool performs.
      measure: Measuring is the job of a scale, not of a sieve.
    hints:
      - 'Make a sentence: a scale is used to weigh.'
      - Put “sieve” into the same sentence.
    why: A scale is used to weigh, and a sieve is used to **separate**.
  - id: a2
    type: selection
    ask: What is the relationship?
    text: '*Pleased* is to *ecstatic*.'
    right: The second is more intense.
    wrong:
      The second is the opposite.: Both words describe happiness, so they are not opposites.
      The second is the cause.: Being ecstatic does not cause someone to be pleased.
      The second is a part of the first.: Being ecstatic is not a piece of being pleased, as a page is of a book.
    hints:
      - Decide whether the feelings point the same way.
      - Then compare their strength.
    why: Someone ecstatic is extremely pleased, so the relationship is one of degree.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Complete the analogy.
    text: '*Conceal* is to *reveal* as *hinder* is to ___.'
    right: assist
    wrong:
      delay: “Delay” means nearly the same as “hinder,” but “conceal” and “reveal” are not alike.
      hide: “Hide” is a synonym of “conceal” and has no link to “hinder.”
      follow: To follow someone neither gets in the way nor does the reverse.
    hint: Decide whether the first two words agree or clash.
    why: Both pairs are antonyms, and the opposite of hindering is assisting.
  - id: e2
    type: dynamic_selection
    ask: Complete the analogy.
    text: '*Stanza* is to *poem* as *scene* is to ___.'
    right: play
    wrong:
      actor: A poem is made of stanzas, but an actor is not made of scenes.
      stage: A stage is where a scene happens, not the whole that it is part of.
      line: A line is smaller than a scene, but a poem is larger than a stanza.
    hint: A stanza is one section of something larger.
    why: A stanza is part of a poem, as a scene is part of a **play**.
  - id: e3
    type: text_drag_and_sort
    ask: Sort the pairs by relationship.
    groups:
      Synonyms:
        - candid and frank
        - vacant and empty
      Antonyms:
        - humble and arrogant
        - ally and foe
      Degree:
        - warm and scalding
        - dislike and detest
    hint: When two words are similar, check whether one is much stronger.
    why: Candid and frank mean the same, as do vacant and empty. Humble and arrogant are opposites, like ally and foe, while scalding and detest are stronger forms of warm and dislike.
  - id: e4
    type: dynamic_selection
    ask: Complete the analogy.
    text: '*Drought* is to *famine* as *virus* is to ___.'
    right: illness
    wrong:
      vaccine: A vaccine guards against a virus, but famine does not guard against drought.
      germ: A virus is a kind of germ, but a drought is not a kind of famine.
      microscope: A microscope is used to study a virus, but famine is not a tool.
    hint: Ask what a drought can lead to.
    why: A drought can cause famine, and a virus can cause **illness**.
  - id: e5
    type: pairing
    ask: Match the pairs that share a relationship.
    pairs:
      chisel and sculptor: scalpel and surgeon
      wolf and pack: ship and fleet
      trickle and torrent: glow and blaze
      oak and tree: copper and metal
    hint: Make a short sentence that links each left-hand pair, and try it on the other pairs.
    why: A sculptor uses a chisel as a surgeon uses a scalpel, and a wolf belongs to a pack as a ship does to a fleet. A torrent and a blaze are stronger forms of a trickle and a glow, and oak and copper are kinds of tree and metal.
  - id: e6
    type: selection
    ask: Which pair matches *whisper* and *shout*, in that order?
    right: nudge and shove
    wrong:
      sprint and jog: Here the stronger word comes first, so the order is backward.
      speak and talk: Speaking and talking are equally strong, unlike whispering and shouting.
      listen and hear: Hearing is not a more forceful kind of listening.
    hint: Check both the relationship and its direction.
    why: A shout is much stronger than a whisper, and a **shove** is much stronger than a **nudge**.
  - id: e7
    type: text_drag_drop
    ask: Complete the analogy.
    fill: '*Cowardly* is to {*courage} as *ignorant* is to {*knowledge}.'
    wrong:
      fear: A cowardly person has fear, but no tile names something that an ignorant person has.
      school: School is a place, so it would not match a quality in the other pair.
    hint: Think about what each kind of person lacks.
    why: A cowardly person lacks courage, and an ignorant person lacks knowledge.
  - id: e8
    type: dynamic_selection
    ask: Complete the analogy.
    text: '*Visible* is to *sight* as *audible* is to ___.'
    right: hearing
    wrong:
      silence: Sight is one of the senses, but silence is not.
      volume: Volume tells how loud a sound is, not how we detect it.
      speech: Speech can be audible, but it is not a sense, as sight is.
    hint: Make a sentence that links “visible” to “sight,” and then put “audible” into it.
    why: Visible things are detected by sight, and audible things are detected by **hearing**.
  - id: e9
    type: selection
    ask: Which pair matches *insulation* and *heat loss*?
    right: dam and flooding
    wrong:
      spark and burning: A spark causes burning, but insulation does not cause heat loss.
      furnace and warmth: A furnace supplies warmth, but insulation does not supply heat loss.
      thermometer and fever: A thermometer detects a fever without doing anything about it.
    hint: Say what insulation does about heat loss.
    why: Insulation is meant to prevent heat loss, as a dam is meant to prevent flooding.
  - id: e10
    type: selection
    ask: Use the analogy to decide what “loquacious” means.
    text: '*Timid* is to *bold* as *silent* is to *loquacious*.'
    right: talkative
    wrong:
      speechless: “Speechless” is like “silent,” but “timid” and “bold” are not alike.
      fearless: “Fearless” matches “bold” and has nothing to do with being silent.
      secretive: A secretive person keeps quiet, so this is too close to “silent.”
    hint: Apply the first pair’s relationship to “silent.”
    why: The pairs are opposites, so “loquacious” means talkative.
  - id: e11
    type: multi_selection
    ask: Choose the three pairs that show a tool and its function.
    right:
      - compass and navigate
      - lever and lift
      - anchor and secure
    wrong:
      sailor and navigate: A sailor navigates, but a sailor is a person rather than a tool.
      ice and melt: Melting happens to ice; it is not its job.
    hint: Test each with “This object is used to …”
    why: A compass, a lever and an anchor are each made to perform the action named.
  - id: e12
    type: selection
    ask: Which pair matches *thrifty* and *stingy*?
    right: confident and arrogant
    wrong:
      generous and selfish: These are opposites, but thrifty and stingy people both avoid spending.
      reckless and daring: Here the fault comes first, but “thrifty” is a compliment.
      wealthy and prosperous: Neither of these words is a criticism, as “stingy” is.
    hint: Consider what happens when a good quality goes too far.
    why: Someone too thrifty is stingy, and someone too **confident** is **arrogant**. Each pair moves from a good quality to too much of it.
  - id: e13
    type: selection
    ask: Why does this analogy fail?
    text: '*Author* is to *novel* as *symphony* is to *composer*.'
    right: The second pair is in reverse order.
    wrong:
      The second pair shows part and whole.: A symphony is not part of a composer.
      The two pairs come from different arts.: An analogy can compare different subjects as long as the relationship matches.
      The first pair consists of synonyms.: An author writes a novel, so the two words are not synonyms.
    hint: Put both pairs into the sentence “The first creates the second.”
    why: The second pair is reversed. The maker comes first in “author is to novel,” so it should read “composer is to symphony.”
  - id: e14
    type: selection
    ask: Which pair matches *indelible* and *erase*?
    right: invincible and defeat
    wrong:
      fragile and shatter: Fragile things shatter easily, but indelible things are not easily erased.
      invisible and vanish: “Invisible” does not mean unable to vanish, so the link is different.
      inflatable and expand: Inflatable things can expand, but indelible things cannot be erased.
    hint: Indelible ink stays no matter how hard you rub.
    why: What is indelible cannot be erased, and what is invincible cannot be defeated.
