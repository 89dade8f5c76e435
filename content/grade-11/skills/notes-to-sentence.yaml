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
    Whitman’s lines were longer.: This is true, but it points out a difference between the poets.
    Dickinson wrote short lines.: This mentions only one poet, so it cannot show a similarity.
    Both poets favored long lines.: The notes say that Dickinson used short lines.
  text: 'Notes: Whitman used long lines. Dickinson used short ones. Both broke conventions.'
  hints:
  - A similarity is something true of each poet. Find the note that applies to the two of them.
  - Check that your choice agrees with every note.
  why: “Both poets defied convention” states the one thing that the notes say Whitman and Dickinson shared.
- id: a2
  type: selection
  ask: Stress its brief life.
  right: The press lasted just three years.
  wrong:
    The press opened in 1902.: An opening date alone does not show how long the press survived.
    The press printed forty titles in all.: This tells how much the press produced, not how long it existed.
    The press closed in 1905.: Without the opening date, a reader cannot tell whether its life was short or long.
  text: 'Notes: The Alder Press opened in 1902. It printed 40 titles. It closed in 1905.'
  hints:
  - The goal concerns how long the press existed.
  - Use the two dates together. What can you work out that neither shows alone?
  why: “The press lasted just three years” gives the span from 1902 to 1905, and “just” stresses how brief it was.
exercises:
- id: e1
  type: selection
  ask: Describe her method.
  right: Lin compared 300 logs by date.
  wrong:
    Lin found that voyages grew longer.: This is what she found, not how she found it.
    Lin is interested in whaling.: This names her topic but not how she studied it.
    Whalers kept logs.: This is background about whalers and says nothing of Lin’s work.
  text: 'Notes: Lin studied whaling logs. She compared 300 by date. She found voyages lengthened.'
  hint: A method is how a researcher goes about the work. Separate that from her subject and her result.
  why: Comparing 300 logs by date is what Lin did to reach her finding, so it is her method.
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
  hint: Try each note after the words “The town moved because.”
  why: Yearly floods and fouled wells are reasons to leave a place, so they are useful. The town’s name and its band do nothing to explain a move.
- id: e3
  type: selection
  ask: Introduce her to readers who do not know her.
  right: Hurston, a novelist and anthropologist, collected folklore.
  wrong:
    She also collected in Florida.: “She also” assumes that readers already know who she is.
    Hurston’s folklore came from Florida.: This uses her name but never says who she was.
    Florida is rich in folklore.: This sentence does not mention Hurston at all.
  text: 'Notes: Hurston was a novelist and anthropologist. She collected Florida folklore.'
  hint: Imagine that you have never heard of Hurston. What would you need to be told first?
  why: The phrase “a novelist and anthropologist” tells new readers who Hurston was before the sentence says what she did.
- id: e4
  type: selection
  ask: The audience knows the term. Stress affordability.
  right: Broadsides cost only a penny.
  wrong:
    Broadsides, one-sided sheets, spread news.: This defines a term that the audience knows and never mentions the price.
    A broadside has one printed side.: This only defines the term, which the audience already knows.
    Broadsides were free.: The notes give a price, so broadsides were not free.
  text: 'Notes: A broadside is a sheet printed on one side. Broadsides spread news. They cost a penny.'
  hint: Affordability concerns price, and these readers need no definition. Find the note that serves that goal.
  why: “Broadsides cost only a penny” stresses the low price and skips a definition that the audience does not need.
- id: e5
  type: markdown_clickable_text
  ask: Choose the note that best shows a book’s popularity.
  pick: '{It had 412 pages.} {*It went through nine printings in a year.} {One critic admired it.}'
  wrong:
    It had: A book’s length says nothing about how many people read it.
    One critic: One critic’s admiration does not show that many people wanted the book.
  hint: A popular book is one that many people want. Ask which note is evidence of that.
  why: Nine printings in a year shows popularity, because a book is reprinted when its copies sell out.
- id: e6
  type: selection
  ask: Stress the surprise.
  right: Though Ortiz expected shorter letters, they lengthened.
  wrong:
    Letters grew longer and rarer.: This gives the result, but without the prediction it does not seem surprising.
    Ortiz studied postage and letters.: This names the topic and gives neither the prediction nor the result.
    As Ortiz expected, letters changed.: This suggests that Ortiz was right, but the letters changed in the opposite way.
  text: 'Notes: Ortiz expected letters to shorten after postage rose. They grew longer but rarer.'
  hint: A surprise is a gap between what someone predicts and what happens. Check each choice for that gap.
  why: “Though Ortiz expected shorter letters, they lengthened” sets the prediction against the result, so readers can see the surprise.
- id: e7
  type: selection
  ask: Report the finding accurately.
  right: In one county, libraries were linked to higher turnout.
  wrong:
    Libraries raised turnout in one county.: “Raised” claims that libraries were the cause, but the notes say that the cause is unknown.
    Library towns vote more nationwide.: The notes cover one county and cannot support a claim about the nation.
    Libraries had no effect on turnout.: An unknown cause does not prove that libraries had no effect.
  text: 'Notes: In one county, towns with libraries had higher turnout. The cause is unknown.'
  hint: The notes limit where the finding applies and what is known about its cause. Check each choice against both limits.
  why: “In one county” keeps the finding local, and “linked to” reports a connection without claiming a cause.
- id: e8
  type: pairing
  ask: Match goal and sentence.
  pairs:
    Define: A ballad is a song that tells a story.
    Generalize: Ballads often change as they travel.
    Give an example: One ballad gained a new ending in Ohio.
  hint: Ask whether each sentence says what a ballad is, what ballads tend to do, or what happened in a single case.
  why: “A ballad is a song that tells a story” defines the term, and “Ballads often change” generalizes about many. The Ohio ballad is a single case, so it is an example.
- id: e9
  type: selection
  ask: Stress the difference in size.
  right: At 90 feet, B dwarfs the 12-foot A.
  wrong:
    B was painted two years after A was.: This is a difference in date, not in size.
    B is 90 feet long.: One mural’s length cannot show a difference without the other’s.
    Both murals date from the 1930s.: This is a similarity, and it concerns dates.
  text: 'Notes: Mural A is 12 feet long, from 1934. Mural B is 90 feet long, from 1936.'
  hint: Decide which figures in the notes concern size, and ask what a reader needs in order to see a difference.
  why: “At 90 feet, B dwarfs the 12-foot A” gives both lengths, and “dwarfs” stresses the gap between them.
- id: e10
  type: selection
  ask: Generalize and support.
  right: Settlers reused materials; one family roofed a home with its wagon.
  wrong:
    Settlers often found new uses for the things they had brought along.: This generalizes, but it gives no example as support.
    One roof was made of wagon boards.: This gives an example, but it makes no general claim.
    All settlers built with wagons.: One family’s roof cannot support a claim about all settlers.
  text: 'Notes: Settlers reused materials. One family built a roof from wagon boards.'
  hint: 'The goal asks for two things: a broad claim and a particular case that backs it up.'
  why: “Settlers reused materials” is the generalization, and the family that roofed a home with its wagon is the support.
- id: e11
  type: clickable_text
  ask: Choose the word that misstates the notes.
  pick: Of the fifty diaries examined, {*few} mention the comet.
  text: 'Notes: 31 of 50 diaries mention the comet.'
  hint: Work out whether 31 is more or less than half of 50, and then check each word against that.
  why: “Few” misstates the notes. Thirty-one of fifty is more than half, so most of the diaries mention the comet.
- id: e12
  type: selection
  ask: Explain the new method’s advantage.
  right: Scanning recovers songs without wearing the wax.
  wrong:
    Wax recordings preserve songs otherwise lost to us.: This gives the value of the recordings and never mentions the new method.
    Playing damages wax.: This states the problem but not how the new method solves it.
    Scanning is a new method.: Being new is not an advantage, and no benefit is named.
  text: 'Notes: Wax recordings preserve lost songs. Playing wears them out. Optical scans need no contact.'
  hint: Find the problem with the old way of hearing the songs, and ask how the new method avoids it.
  why: Playing wears the wax, but scans need no contact. The advantage is that scanning recovers the songs without that wear.
- id: e13
  type: selection
  ask: Stress a limitation.
  right: Bell’s sources largely omit the poor.
  wrong:
    Bell read as many as 200 wills.: This stresses how much Bell read, which is a strength of the study.
    The wills show that wealth was rising.: This is the study’s finding, not a weakness in it.
    Bell misread the wills.: The notes give no sign that Bell made a mistake in reading.
  text: 'Notes: Bell read 200 wills. They show rising wealth. Poor people rarely left wills.'
  hint: A limitation is something that a study cannot show. Ask whose lives the wills would and would not record.
  why: Poor people rarely left wills, so Bell’s sources largely omit the poor. That limits what the study can say about wealth.
- id: e14
  type: selection
  ask: Suggest that the difference lay outside the script.
  right: The same text that failed in 1921 thrived in 1968.
  wrong:
    A 1968 revival of the play ran for two full years.: This leaves out the earlier failure, so there is no difference to explain.
    The play failed, then later succeeded.: A reader could still suppose that the play was rewritten in between.
    Revision saved the play.: The notes say that the text was unchanged.
  text: 'Notes: A play failed in 1921. Its text was unchanged in 1968. That revival ran for two years.'
  hint: To rule out the script as the cause, a reader must know what changed and what did not.
  why: “The same text” failed once and thrived later, so something other than the script must explain the difference.
allow: [Hurston]
