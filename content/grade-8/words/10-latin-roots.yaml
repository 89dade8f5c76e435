name: "Latin Roots: cred, voc, ver, cede, scrib"
order: 10
words:
  - word: credential
    pos: noun
    means: proof that someone is qualified or permitted
    examples:
      - She earned a teaching credential.
      - A license is a pilot’s key credential.
    cloze: The reporter showed the guard her press credential to prove she was allowed inside.
  - word: vocation
    pos: noun
    means: work that a person feels called to do
    examples:
      - Teaching is his vocation.
      - She found her vocation at sea.
    cloze: Nursing was more than a job; it was her true vocation, the calling of her life.
  - word: manuscript
    pos: noun
    means: an author’s text before it is printed
    examples:
      - The editor marked up the manuscript.
      - Monks copied the manuscript by hand.
    cloze: The novelist mailed her unpublished manuscript to six publishers.
  - word: recession
    pos: noun
    means: a period when business and jobs decline
    examples:
      - Shops closed during the recession.
      - The recession lasted two years.
    cloze: The economy shrank and millions lost their jobs in the long recession.
  - word: transcript
    pos: noun
    means: a written record of what was said
    examples:
      - Read the transcript of the interview.
      - The radio show posts a transcript.
    cloze: The court reporter typed a word-for-word transcript of the trial.
    avoid: [manuscript]
  - word: creed
    pos: noun
    means: a set of guiding beliefs
    examples:
      - People of every creed are welcome.
      - Fair play is the team’s creed.
    cloze: “Harm nothing and waste nothing” was the personal creed she lived by.
  - word: predecessor
    pos: noun
    means: the one who held a position before
    examples:
      - This model is lighter than its predecessor.
      - She thanked her predecessor.
    cloze: The new mayor kept the desk of her predecessor, who had just left the job.
  - word: provoke
    pos: verb
    means: to stir up anger or a reaction
    examples:
      - The article will provoke debate.
      - He tried to provoke a fight.
    cloze: Poking the wasps’ nest is sure to provoke them into attacking.
  - word: revoke
    pos: verb
    means: to officially cancel
    examples:
      - The city may revoke the permit.
      - Parents can revoke privileges.
    cloze: The state will revoke your license, making it invalid, if you keep speeding.
    avoid: [confiscate]
  - word: precede
    pos: verb
    means: to come before
    examples:
      - Clouds often precede rain.
      - A short talk will precede the film.
    cloze: In the alphabet, A and B precede C.
  - word: prescribe
    pos: verb
    means: to order as a treatment or rule
    examples:
      - Vets prescribe medicine for pets.
      - The rules prescribe a penalty.
    cloze: The doctor will prescribe pills for you to pick up at the pharmacy.
  - word: discredit
    pos: verb
    means: to make people stop believing
    examples:
      - New fossils could discredit the theory.
      - Rivals tried to discredit her.
    cloze: The lawyer exposed old lies to discredit the witness so that no juror would believe him.
    avoid: [impeach]
  - word: recede
    pos: verb
    means: to move back or away
    examples:
      - We watched the coast recede.
      - Glaciers recede as they melt.
    cloze: When the floodwaters recede from the streets, families can go home.
  - word: incredulous
    pos: adjective
    means: unable to believe something
    examples:
      - She gave me an incredulous stare.
      - Fans were incredulous at the score.
    cloze: “You met the president? Impossible!” said my incredulous friend.
  - word: excessive
    pos: adjective
    means: more than is reasonable
    examples:
      - Excessive speed caused the crash.
      - The noise was excessive.
    cloze: A fine of five hundred dollars for one late book is excessive, far too much.
    avoid: [arbitrary]
  - word: successive
    pos: adjective
    means: following one after another
    examples:
      - It rained on five successive days.
      - Successive owners enlarged the house.
    cloze: They won in three successive years, 2019, 2020 and 2021.
  - word: nondescript
    pos: adjective
    means: so ordinary that it is hard to remember
    examples:
      - He wore a nondescript coat.
      - The office is in a nondescript building.
    cloze: The car was so plain and nondescript that no witness could recall one thing about it.
  - word: veritable
    pos: adjective
    means: true, used to stress a comparison
    examples:
      - The attic is a veritable museum.
      - Lunch was a veritable feast.
    cloze: With vines in every corner, her apartment is a veritable jungle.
  - word: descriptive
    pos: adjective
    means: giving a clear picture in words
    examples:
      - Use descriptive details.
      - The book has a descriptive title.
    cloze: The descriptive paragraph told exactly how the market looked, sounded and smelled.
  - word: verbally
    pos: adverb
    means: in spoken words
    examples:
      - She gave the directions verbally.
      - The toddler cannot yet answer verbally.
    cloze: We agreed verbally, over the phone, but put nothing in writing.
additional:
  - word: inscription
    pos: noun
    means: words carved or written on something
    examples:
      - The ring bears an inscription.
      - Moss covered the inscription on the stone.
  - word: subscribe
    pos: verb
    means: to pay to receive something regularly
    examples:
      - We subscribe to a science magazine.
      - Thousands subscribe to the newspaper.
allow: [scrib]
