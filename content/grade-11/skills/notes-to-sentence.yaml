id: g11-notes-to-sentence
name: Use research notes to meet a goal
strand: language
chapter: Revising for Purpose
order: 26
standards:
- L.11-12.3
- L.11-12.6
demo:
- tell: Read the goal first. Several choices may be true, but only one does the job.
  show: 'Goal: stress a **difference**.'
- tell: Select the notes that serve it. Notes here come from imagined studies unless they name well-known figures.
  show: Mill A used water. Mill B used steam. Both made cloth.
- tell: Check that the sentence claims no more than the notes.
  show: Mill A used water, whereas Mill B used steam.
  reveal:
    Why omit the cloth?: It is a similarity.
assisted:
- id: a1
  type: selection
  ask: Stress a similarity.
  right: Both poets defied convention.
  wrong:
    Whitman’s lines were longer.: That is a difference.
    Dickinson wrote short lines.: That covers one poet.
    Both poets favored long lines.: That is false.
  text: 'Notes: Whitman used long lines. Dickinson used short ones. Both broke conventions.'
  hints:
  - Find the shared trait.
  - Check it against the notes.
  why: Both broke conventions.
- id: a2
  type: selection
  ask: Stress its brief life.
  right: The press lasted just three years.
  wrong:
    The press opened in 1902.: No span is given.
    The press printed forty titles in all.: That stresses output.
    The press closed in 1905.: No start is given.
  text: 'Notes: The Alder Press opened in 1902. It printed 40 titles. It closed in 1905.'
  hints:
  - You need a span.
  - Use both dates.
  why: Three years shows brevity.
exercises:
- id: e1
  type: selection
  ask: Describe her method.
  right: Lin compared 300 logs by date.
  wrong:
    Lin found that voyages grew longer.: That is her result.
    Lin is interested in whaling.: That is her topic.
    Whalers kept logs.: That is background.
  text: 'Notes: Lin studied whaling logs. She compared 300 by date. She found voyages lengthened.'
  hint: How did she work?
  why: Comparing logs is the method.
- id: e2
  type: text_drag_and_sort
  ask: 'Goal: explain why a town moved. Sort the notes.'
  groups:
    Useful:
    - It flooded yearly.
    - Its wells were fouled.
    Not useful:
    - It was named for a judge.
    - Its band won prizes.
  hint: Look for causes.
  why: Floods and bad water explain a move.
- id: e3
  type: selection
  ask: Introduce her to readers who do not know her.
  right: Hurston, a novelist and anthropologist, collected folklore.
  wrong:
    She also collected in Florida.: It assumes knowledge.
    Hurston’s folklore came from Florida.: It does not identify her.
    Florida is rich in folklore.: She is absent.
  text: 'Notes: Hurston was a novelist and anthropologist. She collected Florida folklore.'
  hint: Say who she was.
  why: The appositive identifies her.
- id: e4
  type: selection
  ask: The audience knows the term. Stress affordability.
  right: Broadsides cost only a penny.
  wrong:
    Broadsides, one-sided sheets, spread news.: It defines and omits cost.
    A broadside has one printed side.: It only defines.
    Broadsides were free.: That is false.
  text: 'Notes: A broadside is a sheet printed on one side. Broadsides spread news. They cost a penny.'
  hint: Skip the definition.
  why: It gives the low price directly.
- id: e5
  type: markdown_clickable_text
  ask: Choose the note that best shows a book’s popularity.
  pick: '{It had 412 pages.} {*It went through nine printings in a year.} {One critic admired it.}'
  wrong:
    It had: Length is not demand.
    One critic: One reader is not a public.
  hint: Look for demand.
  why: Repeated printings show sales.
- id: e6
  type: selection
  ask: Stress the surprise.
  right: Though Ortiz expected shorter letters, they lengthened.
  wrong:
    Letters grew longer and rarer.: No expectation appears.
    Ortiz studied postage and letters.: No result appears.
    As Ortiz expected, letters changed.: That hides the miss.
  text: 'Notes: Ortiz expected letters to shorten after postage rose. They grew longer but rarer.'
  hint: Include prediction and result.
  why: The contrast shows the surprise.
- id: e7
  type: selection
  ask: Report the finding accurately.
  right: In one county, libraries were linked to higher turnout.
  wrong:
    Libraries raised turnout in one county.: That asserts cause.
    Library towns vote more nationwide.: That overextends it.
    Libraries had no effect on turnout.: That is also unproved.
  text: 'Notes: In one county, towns with libraries had higher turnout. The cause is unknown.'
  hint: Keep both limits.
  why: It reports a local association.
- id: e8
  type: pairing
  ask: Match goal and sentence.
  pairs:
    Define: A ballad is a song that tells a story.
    Generalize: Ballads often change as they travel.
    Give an example: One ballad gained a new ending in Ohio.
  hint: What does each one do?
  why: They state a meaning, a pattern and a case.
- id: e9
  type: selection
  ask: Stress the difference in size.
  right: At 90 feet, B dwarfs the 12-foot A.
  wrong:
    B was painted two years after A was.: That contrasts dates.
    B is 90 feet long.: Nothing is compared.
    Both murals date from the 1930s.: That is a likeness.
  text: 'Notes: Mural A is 12 feet long, from 1934. Mural B is 90 feet long, from 1936.'
  hint: Use both measures.
  why: It compares the lengths.
- id: e10
  type: selection
  ask: Generalize and support.
  right: Settlers reused materials; one family roofed a home with its wagon.
  wrong:
    Settlers often found new uses for the things they had brought along.: No example follows.
    One roof was made of wagon boards.: No general claim appears.
    All settlers built with wagons.: That overstates.
  text: 'Notes: Settlers reused materials. One family built a roof from wagon boards.'
  hint: Two parts are required.
  why: It gives claim and case.
- id: e11
  type: clickable_text
  ask: Choose the word that misstates the notes.
  pick: Of the fifty diaries examined, {*few} mention the comet.
  text: 'Notes: 31 of 50 diaries mention the comet.'
  hint: Is 31 a small share?
  why: Thirty-one of fifty is most.
- id: e12
  type: selection
  ask: Explain the new method’s advantage.
  right: Scanning recovers songs without wearing the wax.
  wrong:
    Wax recordings preserve songs otherwise lost to us.: That praises the old medium.
    Playing damages wax.: That is only the problem.
    Scanning is a new method.: No benefit appears.
  text: 'Notes: Wax recordings preserve lost songs. Playing wears them out. Optical scans need no contact.'
  hint: Link problem and solution.
  why: No contact means no wear.
- id: e13
  type: selection
  ask: Stress a limitation.
  right: Bell’s sources largely omit the poor.
  wrong:
    Bell read as many as 200 wills.: That stresses scale.
    The wills show that wealth was rising.: That is the finding.
    Bell misread the wills.: No error is noted.
  text: 'Notes: Bell read 200 wills. They show rising wealth. Poor people rarely left wills.'
  hint: Who is missing?
  why: The sample is unrepresentative.
- id: e14
  type: selection
  ask: Suggest that the difference lay outside the script.
  right: The same text that failed in 1921 thrived in 1968.
  wrong:
    A 1968 revival of the play ran for two full years.: The failure is omitted.
    The play failed, then later succeeded.: A rewrite remains possible.
    Revision saved the play.: It was unchanged.
  text: 'Notes: A play failed in 1921. Its text was unchanged in 1968. That revival ran for two years.'
  hint: What stayed constant?
  why: An unchanged text points to another cause.
allow: [Hurston]
