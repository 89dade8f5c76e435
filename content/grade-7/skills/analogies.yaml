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
      flour: This is a material rather than an action.
      measure: This belongs with the first tool.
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
      The second is the opposite.: Both words describe happiness.
      The second is the cause.: One feeling does not produce the other.
      The second is a part of the first.: Feelings are not parts here.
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
      delay: This is a synonym of “hinder.”
      hide: This belongs with “conceal.”
      follow: This is not a reversal of hindering.
    hint: Decide whether the first two words agree or clash.
    why: Both pairs are antonyms, and the opposite of hindering is assisting.
  - id: e2
    type: dynamic_selection
    ask: Complete the analogy.
    text: '*Stanza* is to *poem* as *scene* is to ___.'
    right: play
    wrong:
      actor: An actor is not made of scenes.
      stage: This is where a scene occurs.
      line: This is smaller than a scene.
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
    why: Synonyms match, antonyms oppose, and degree pairs differ in strength.
  - id: e4
    type: dynamic_selection
    ask: Complete the analogy.
    text: '*Drought* is to *famine* as *virus* is to ___.'
    right: illness
    wrong:
      vaccine: A vaccine guards against a virus.
      germ: This is the category to which a virus belongs.
      microscope: This is a tool for study.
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
    hint: Name the link in each left-hand pair first.
    why: The links are tool and user, member and group, weak and strong, and example and category.
  - id: e6
    type: selection
    ask: Which pair matches *whisper* and *shout*, in that order?
    right: nudge and shove
    wrong:
      sprint and jog: The stronger word comes first.
      speak and talk: These have equal strength.
      listen and hear: These do not differ in force.
    hint: Check both the relationship and its direction.
    why: Each pair moves from a gentle action to a forceful one.
  - id: e7
    type: text_drag_drop
    ask: Complete the analogy.
    fill: '*Cowardly* is to {*courage} as *ignorant* is to {*knowledge}.'
    wrong:
      fear: A coward has this, so the two pairs would not match.
      school: This is a place, not a quality.
    hint: Think about what each kind of person lacks.
    why: A cowardly person lacks courage, and an ignorant person lacks knowledge.
  - id: e8
    type: dynamic_selection
    ask: Complete the analogy.
    text: '*Visible* is to *sight* as *audible* is to ___.'
    right: hearing
    wrong:
      silence: This is not one of the senses.
      volume: This is a measure of sound.
      speech: This is something that may be audible.
    hint: Ask which sense each adjective concerns.
    why: Visible things are detected by sight, and audible things are detected by **hearing**.
  - id: e9
    type: selection
    ask: Which pair matches *insulation* and *heat loss*?
    right: dam and flooding
    wrong:
      spark and burning: A spark starts burning.
      furnace and warmth: A furnace supplies warmth.
      thermometer and fever: A thermometer only detects a fever.
    hint: Say what insulation does about heat loss.
    why: Insulation is meant to prevent heat loss, as a dam is meant to prevent flooding.
  - id: e10
    type: selection
    ask: Use the analogy to decide what “loquacious” means.
    text: '*Timid* is to *bold* as *silent* is to *loquacious*.'
    right: talkative
    wrong:
      speechless: This would make the second pair synonyms.
      fearless: This belongs with the first pair.
      secretive: This is close to “silent.”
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
      sailor and navigate: A sailor is a person.
      ice and melt: Melting happens to ice; it is not its job.
    hint: Test each with “This object is used to …”
    why: A compass, a lever and an anchor are each made to perform the action named.
  - id: e12
    type: selection
    ask: Which pair matches *thrifty* and *stingy*?
    right: confident and arrogant
    wrong:
      generous and selfish: These are opposites.
      reckless and daring: The fault comes first here.
      wealthy and prosperous: Neither word is a criticism.
    hint: Consider what happens when a good quality goes too far.
    why: Each pair moves from a virtue to its excessive form.
  - id: e13
    type: selection
    ask: Why does this analogy fail?
    text: '*Author* is to *novel* as *symphony* is to *composer*.'
    right: The second pair is in reverse order.
    wrong:
      The second pair shows part and whole.: A symphony is not part of a composer.
      The two pairs come from different arts.: Analogies may cross subjects.
      The first pair consists of synonyms.: An author is not a novel.
    hint: Put both pairs into the sentence “The first creates the second.”
    why: The maker comes first in one pair and last in the other.
  - id: e14
    type: selection
    ask: Which pair matches *indelible* and *erase*?
    right: invincible and defeat
    wrong:
      fragile and shatter: Fragile things can easily be shattered.
      invisible and vanish: This does not name something that cannot be done to it.
      inflatable and expand: Inflatable things can expand.
    hint: Indelible ink stays no matter how hard you rub.
    why: What is indelible cannot be erased, and what is invincible cannot be defeated.
