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
      evaporated: The sugar did not become a gas.
      eroded: This describes land wearing away.
    hints:
      - The sugar is still in the tea.
      - Think of the term related to “solution.”
    why: A solid that mixes completely into a liquid has **dissolved**.
  - id: a2
    type: markdown_clickable_text
    ask: Choose the vague phrase.
    pick: '{On March 3}, {twelve volunteers} removed {*a bunch of stuff} from {Cedar Creek}.'
    wrong:
      On March: This is an exact date.
      twelve: This is an exact number.
      Cedar: This names a particular place.
    hints:
      - Ask which phrase you could not picture.
      - It gives neither an amount nor a kind.
    why: “A bunch of stuff” could be replaced with something exact, such as “nine tires.”
exercises:
  - id: e1
    type: dynamic_selection
    ask: Choose the most precise verb.
    text: The hawk folded its wings and ___ toward the mouse.
    right: plunged
    wrong:
      went: This gives no speed or direction.
      moved: This could describe any motion.
      traveled: This does not suggest a dive.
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
    why: Science, civics, economics and geometry each have one term for these ideas.
  - id: e3
    type: selection
    ask: Which sentence belongs in a lab report?
    right: The seedling grew 6 centimeters in 9 days.
    wrong:
      The seedling grew quite a bit in 9 days.: The growth is not measured.
      The seedling grew 6 centimeters pretty fast.: The time is not measured.
      The seedling showed truly remarkable growth.: This is an opinion without data.
    hint: Another scientist should be able to check the result.
    why: The sentence gives both the amount and the time.
  - id: e4
    type: vocabulary_selection
    ask: Which word best replaces “bad”?
    text: The witness’s account was **bad**, since it changed each time that she told it.
    right: inconsistent
    wrong:
      impolite: Her manners are not the problem.
      incomplete: The problem is change, not missing parts.
      unsatisfactory: This is longer but just as vague.
    hint: Let the second half of the sentence name the fault.
    why: An account that keeps changing is **inconsistent**.
  - id: e5
    type: text_drag_drop
    ask: Replace the vague verbs.
    text: The Senate **okayed** the treaty, and the army **got out of** the region.
    fill: The Senate {*ratified} the treaty, and the army {*withdrew from} the region.
    wrong:
      vetoed: This means “rejected.”
      invaded: This means “entered by force.”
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
    why: Precise comments name both the place and the problem.
  - id: e7
    type: dynamic_selection
    ask: Choose the most precise verb.
    text: The author ___ the two cities, showing only how they differ.
    right: contrasts
    wrong:
      discusses: This does not tell what kind of discussion it is.
      equates: This would treat them as the same.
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
    why: “Good for things” should say something like “enriched the soil.”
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
    why: Each of the three gives a specific action and a measure.
  - id: e10
    type: vocabulary_selection
    ask: Which word best replaces the bold words?
    text: Rainfall here **goes up and down irregularly** from year to year.
    right: fluctuates
    wrong:
      accumulates: This means “builds up.”
      diminishes: This covers only the decreases.
      circulates: This means “moves around a loop.”
    hint: The word must include movement in both directions.
    why: To **fluctuate** is to rise and fall irregularly.
  - id: e11
    type: selection
    ask: Which revision is precise rather than merely fancy?
    text: The bridge had problems.
    right: Two of the bridge’s cables had rusted through.
    wrong:
      The bridge exhibited numerous deficiencies.: The longer words still name no problem.
      The bridge had extremely serious problems.: Intensifiers add no facts.
      The structure was in a less than optimal condition.: This is even less direct.
    hint: Look for new information rather than longer words.
    why: Only the sentence about the cables says what was wrong.
  - id: e12
    type: selection
    ask: In a survey, 52 of 100 students chose soccer. Which statement is most accurate?
    right: A slight majority chose soccer.
    wrong:
      The vast majority chose soccer.: This overstates the margin.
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
    why: Riders who must pay more are angry about the fare increase.
  - id: e14
    type: dynamic_selection
    ask: Researchers found that readers tend to sleep more, but they did not find out why. Choose the accurate wording.
    text: Reading ___ longer sleep.
    right: is associated with
    wrong:
      is responsible for: This claims a cause.
      is a guarantee of: This claims certainty.
      is a consequence of: This claims a cause in the other direction.
    hint: Claim no more than the researchers know.
    why: “Is associated with” reports a link without claiming a cause.
allow: [okayed]
