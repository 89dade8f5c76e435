id: g7-precise-language
name: Replace vague words with exact ones
strand: language
chapter: The Right Word
order: 26
standards:
  - L.7.3.a
  - L.7.6
demo:
  - tell: Vague words such as *thing, stuff, good* and *a lot* make the reader guess.
    show: The stuff in the tube **changed a lot**.
  - tell: Replace them with exact nouns, verbs and amounts.
    show: The **water** in the tube **rose four centimeters**.
  - tell: Each subject has terms that say a great deal in one word.
    show: The water **turned into a gas and went away**.
    reveal:
      Which science term is exact?: The water **evaporated**.
  - tell: Precise does not mean fancy. Choose the word that tells the most and is true.
    show: |-
      **Inflated:** The liquid underwent a transformation.
      **Precise:** The water froze.
assisted:
  - id: a1
    type: vocabulary_selection
    ask: Which word best replaces the bold words?
    text: The sugar **mixed in until it disappeared** in the tea.
    right: dissolved
    wrong:
      melted: Melting is caused by heat alone, without a liquid to mix into.
      evaporated: To evaporate is to become a gas, but the sugar is still in the tea.
      eroded: “Eroded” describes land or rock slowly wearing away.
    hints:
      - The sugar is still in the tea.
      - Think of the term related to “solution.”
    why: A solid that mixes completely into a liquid has **dissolved**.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the vague phrase.
    pick: '{On March 3}, {twelve volunteers} removed {*a bunch of stuff} from {Cedar Creek}.'
    wrong:
      On March: “On March 3” gives an exact date, so it is not vague.
      twelve: “Twelve volunteers” tells exactly who and how many.
      Cedar: “Cedar Creek” names one particular place.
    hints:
      - Ask which phrase you could not picture.
      - It gives neither an amount nor a kind.
    why: “A bunch of stuff” tells neither what was removed nor how much. “Nine tires” would be precise.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Choose the most precise verb.
    text: The hawk folded its wings and ___ toward the mouse.
    right: plunged
    wrong:
      went: “Went” does not show how fast or how steeply the hawk flew.
      moved: “Moved” could describe any motion at all, so it gives no picture.
      traveled: “Traveled” suggests a journey, not a hawk with folded wings.
    hint: Picture a bird dropping with closed wings.
    why: '**Plunged** shows a fast, steep fall.'
  - id: e2
    type: pairing
    ask: Match each vague phrase with an exact term.
    pairs:
      a guess to be tested: hypothesis
      a change to a law: amendment
      goods sold abroad: exports
      the distance around a circle: circumference
    hint: Decide which school subject each phrase comes from.
    why: A hypothesis is a guess that scientists test, and an amendment changes a law. Exports are goods sold abroad, and circumference is the distance around a circle.
  - id: e3
    type: selection
    ask: Which sentence belongs in a lab report?
    right: The seedling grew 6 centimeters in 9 days.
    wrong:
      The seedling grew quite a bit in 9 days.: “Quite a bit” does not tell how much the seedling grew.
      The seedling grew 6 centimeters pretty fast.: “Pretty fast” does not tell how long the growth took.
      The seedling showed truly remarkable growth.: “Truly remarkable” is an opinion and gives no measurement.
    hint: Another scientist should be able to check the result.
    why: “6 centimeters in 9 days” measures both the growth and the time, so another scientist could check it.
  - id: e4
    type: vocabulary_selection
    ask: Which word best replaces “bad”?
    text: The witness’s account was **bad**, since it changed each time that she told it.
    right: inconsistent
    wrong:
      impolite: Her manners are not the problem.
      incomplete: The problem is change, not missing parts.
      unsatisfactory: “Unsatisfactory” is longer than “bad” but still does not say what was wrong.
    hint: Let the second half of the sentence name the fault.
    why: An account that keeps changing is **inconsistent**.
  - id: e5
    type: text_drag_drop
    ask: Replace the vague verbs.
    text: The Senate **okayed** the treaty, and the army **got out of** the region.
    fill: The Senate {*ratified} the treaty, and the army {*withdrew from} the region.
    wrong:
      vetoed: To veto is to reject, but the Senate approved the treaty.
      invaded: To invade is to enter by force, but the army was leaving.
    hint: Keep the meanings while making them formal and exact.
    why: To **ratify** is to approve officially, and to **withdraw** is to pull out.
  - id: e6
    type: text_drag_and_sort
    ask: Sort the comments on an essay.
    groups:
      Precise:
        - The second paragraph lacks a source.
        - The title misstates your claim.
      Vague:
        - Some parts need work.
        - The ending is kind of off.
    hint: Ask whether the writer would know exactly what to fix.
    why: The comments about a missing source and a misleading title name both the place and the problem. “Some parts” and “kind of off” leave the writer guessing.
  - id: e7
    type: dynamic_selection
    ask: Choose the most precise verb.
    text: The author ___ the two cities, showing only how they differ.
    right: contrasts
    wrong:
      discusses: This does not tell what kind of discussion it is.
      equates: To equate two things is to treat them as the same, but this author shows differences.
      mentions: This suggests only a passing reference.
    hint: The end of the sentence defines the verb.
    why: To **contrast** is to show differences.
  - id: e8
    type: markdown_clickable_text
    ask: Choose the sentence that most needs more precise wording.
    pick: '{The Nile flooded each summer.} {The water left a layer of black silt.} {*This was good for things in various ways.} {Farmers then planted wheat and flax.}'
    wrong:
      The Nile: This names the river, the event and the season.
      The water: This names the material exactly.
      Farmers: This names particular crops.
    hint: Find the sentence that could appear in a paragraph about anything.
    why: “This was good for things in various ways” does not say what was helped or how. “The silt enriched the soil” would be precise.
  - id: e9
    type: multi_selection
    ask: Choose the three instructions that are precise enough to follow.
    right:
      - Simmer the rice for 18 minutes.
      - Cut the dough into eight equal strips.
      - Turn the screw clockwise twice.
    wrong:
      Add a suitable quantity of salt.: This sounds formal but gives no amount.
      Leave it somewhere for a while.: This gives neither place nor time.
    hint: Ask whether two people would do exactly the same thing.
    why: “18 minutes,” “eight equal strips” and “clockwise twice” are exact, so anyone following those instructions would do the same thing.
  - id: e10
    type: vocabulary_selection
    ask: Which word best replaces the bold words?
    text: Rainfall here **goes up and down irregularly** from year to year.
    right: fluctuates
    wrong:
      accumulates: “Accumulates” means “builds up,” which leaves out going down.
      diminishes: “Diminishes” means “gets smaller,” which leaves out going up.
      circulates: “Circulates” means “moves around a loop,” not “changes in amount.”
    hint: The word must include movement in both directions.
    why: To **fluctuate** is to rise and fall irregularly.
  - id: e11
    type: selection
    ask: Which revision is precise rather than merely fancy?
    text: The bridge had problems.
    right: Two of the bridge’s cables had rusted through.
    wrong:
      The bridge exhibited numerous deficiencies.: The longer words still name no problem.
      The bridge had extremely serious problems.: “Extremely serious” sounds stronger but does not say what the problems were.
      The structure was in a less than optimal condition.: “Less than optimal” uses more words to say only that something was wrong.
    hint: Look for new information rather than longer words.
    why: Only the sentence about the cables says what was wrong.
  - id: e12
    type: selection
    ask: In a survey, 52 of 100 students chose soccer. Which statement is most accurate?
    right: A slight majority chose soccer.
    wrong:
      The vast majority chose soccer.: A vast majority would be far more than half, and 52 is barely over.
      Nearly half of them chose soccer.: “Nearly half” means fewer than fifty.
      A large minority chose soccer.: A minority is less than half.
    hint: Compare the number with exactly half.
    why: Fifty-two is just over half, which is a slight majority.
  - id: e13
    type: selection
    ask: Which revision makes the unclear word “This” precise?
    text: The town raised bus fares and cut two routes. This angered riders who now had to pay more.
    right: The fare increase
    wrong:
      This situation: This still covers both changes vaguely.
      The loss of routes: Lost routes are not what raised the price.
      All of these things: This is vaguer than before.
    hint: Use the end of the sentence to identify the cause.
    why: The angry riders are the ones who must pay more, so “The fare increase” names the cause exactly.
  - id: e14
    type: dynamic_selection
    ask: Researchers found that readers tend to sleep more, but they did not find out why. Choose the accurate wording.
    text: Reading ___ longer sleep.
    right: is associated with
    wrong:
      is responsible for: This says that reading causes the longer sleep, which the researchers did not find.
      is a guarantee of: A guarantee would hold for everyone, but readers only tend to sleep more.
      is a consequence of: This says that longer sleep causes reading, which the researchers did not find.
    hint: Claim no more than the researchers know.
    why: “Is associated with” reports a link without claiming a cause.
allow: [okayed]
