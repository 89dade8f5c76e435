id: g12-figurative-control
name: Evaluate extended and mixed metaphors
strand: language
chapter: College Vocabulary
order: 21
standards:
  - L.11-12.5.a
demo:
  - tell: An extended metaphor should stay within one picture.
    show: The debt was a tide, rising by inches.
  - tell: A mixed metaphor joins pictures that cannot coexist.
    show: The tide of debt has come home to roost.
  - tell: Every image also makes a claim.
    show: Crime is a virus. / Crime is a predator.
    reveal:
      Which suggests prevention over pursuit?: The virus.
assisted:
  - id: a1
    type: dynamic_selection
    ask: Which choice sustains the metaphor?
    text: Her argument is a fine house, but ___.
    right: it stands on sand
    wrong:
      it runs out of steam: Running out of steam belongs to an engine, not a house.
      it bears no fruit: Bearing fruit turns the house into a tree.
      it misses the target: Missing a target turns the house into an arrow.
    hints:
      - Identify the picture.
      - What can go wrong with a building?
    why: '“It stands on sand” stays with the house: a building with a poor foundation is like an argument with weak premises.'
  - id: a2
    type: selection
    ask: Which metaphor is mixed?
    right: The seeds of revolt finally caught their stride.
    wrong:
      The seeds of revolt lay dormant for a generation.: Seeds really can lie dormant, so the picture holds.
      The embers of revolt were fanned by the new tax.: Embers really can be fanned into flame, so there is one picture.
      The current of revolt ran beneath a calm surface.: A current can run beneath calm water, so the picture holds.
    hints:
      - Picture each literally.
      - Which subject cannot do its verb?
    why: “Seeds” that “caught their stride” mixes a plant with a runner, and the two cannot be pictured together.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice sustains the metaphor?
    text: "Memory is an editor: it ___."
    right: cuts whatever slows the story
    wrong:
      rusts when left out in the rain: Rusting belongs to metal, not to an editor.
      ebbs as the years go by: Ebbing turns the editor into a tide.
      buries what it cannot eat: Burying food turns the editor into an animal.
    hint: Think about what an editor does to a manuscript.
    why: An editor “cuts whatever slows the story,” just as memory drops details that do not fit.
  - id: e2
    type: markdown_clickable_text
    ask: Choose the sentence that breaks the metaphor.
    pick: "{The company was taking on water.} {Its officers argued over the charts.} {*Its roots had never been deep.} {The investors quietly lowered the boats.}"
    wrong:
      The company: Taking on water sets up the picture of a sinking ship.
      Its officers: A ship has both officers and charts, so this fits.
      The investors: Lowering the boats is what people do when a ship is sinking.
    hint: Decide what the company is being compared to, and see whether each sentence belongs in that scene.
    why: The company is pictured as a sinking ship, but “roots” suddenly makes it a tree.
  - id: e3
    type: selection
    ask: What does the metaphor imply?
    text: Regulation is scaffolding for a young industry.
    right: It should eventually be removed.
    wrong:
      It should bear weight permanently.: A foundation bears weight for good, but that is not the job of scaffolding.
      It exists to keep rivals out.: Keeping others out is the job of a wall or a fence.
      It is chiefly ornamental.: Scaffolding is put up for work, not for decoration.
    hint: What happens when building ends?
    why: Scaffolding comes down once a building can stand, so the metaphor implies that regulation should eventually be removed.
  - id: e4
    type: pairing
    ask: Match each image of the mind with its implication.
    pairs:
      a vessel: Learning is receiving.
      a muscle: Learning takes strain.
      a garden: Learning needs seasons.
      a map: Learning relates places to one another.
    hint: Ask what each thing does, or what it needs in order to improve.
    why: A vessel receives what is poured in, and a muscle grows through strain. A garden needs seasons, and a map shows how places relate.
  - id: e5
    type: selection
    ask: Which image best conveys slow damage that stays unseen?
    right: Distrust worked through the firm like termites.
    wrong:
      Distrust swept through the firm like a brush fire.: A brush fire is fast, and everyone can see it.
      Distrust hung over the firm like a thundercloud.: A thundercloud is in plain view and only threatens damage.
      Distrust struck the firm like a wrecking ball.: A wrecking ball does its damage suddenly and openly.
    hint: Test each image twice. Is it slow, and is it hidden?
    why: Termites eat a building gradually from within, so they convey damage that is both slow and unseen.
  - id: e6
    type: selection
    ask: What is wrong with the image?
    text: The new dean is a breath of fresh air who will cement our reputation.
    right: Air cannot do a mason’s work.
    wrong:
      The two images differ in approval.: Fresh air and a cemented reputation are both compliments.
      The comparison is too obscure.: Both expressions are so familiar that they are clichés.
      A simile is treated as a fact.: There is no simile here, since nothing is compared with “like” or “as.”
    hint: Picture the dean literally as the first image, doing what the second describes.
    why: The dean is first air and then someone who lays cement. Air cannot do a mason’s work, so the metaphor is mixed.
  - id: e7
    type: dynamic_selection
    ask: Which choice sustains the metaphor?
    text: "Precedent is ballast: it slows the law, but ___."
    right: keeps it upright in a storm
    wrong:
      lights its way through the dark: Lighting the way is the job of a lamp, not of a weight.
      drives it toward its harbor: Ballast is dead weight and cannot drive a ship forward.
      gives it room to take root: Taking root turns the ship into a plant.
    hint: Ballast is heavy material carried low in a ship. Why would sailors want it?
    why: Ballast slows a ship but “keeps it upright in a storm,” as precedent gives the law stability.
  - id: e8
    type: selection
    ask: Which objection attacks the metaphor’s hidden assumption?
    text: A nation is a household and must balance its budget.
    right: Households cannot tax or issue currency.
    wrong:
      Some households are larger than others.: A difference in size does not challenge the idea that the same rules apply.
      Budgets take a long time to prepare.: The time spent on a budget has no bearing on whether nations are like households.
      Thrift is widely considered a virtue.: Praising thrift supports the argument instead of attacking it.
    hint: The metaphor assumes that two things are alike. Look for a difference that matters to debt.
    why: A nation can tax and issue currency, while a household cannot, so the same budget rules need not apply to both.
  - id: e9
    type: selection
    ask: Why does the image misfire?
    text: The surgeon’s kindness spread through the ward like an infection.
    right: Its associations fight the intended praise.
    wrong:
      It joins two incompatible pictures.: There is only one picture, that of a spreading infection.
      It has no connection with the setting.: Infection is closely connected with a hospital ward.
      It understates the speed of the change.: Infections can spread very fast, so speed is not understated.
    hint: Ask how the writer feels about the kindness, and how a ward feels about an infection.
    why: The sentence means to praise, but infection is what a ward dreads, so the image’s associations fight the compliment.
  - id: e10
    type: dynamic_selection
    ask: Which choice sustains the metaphor?
    text: He spent his credibility freely, and when the crisis came, ___.
    right: the account was overdrawn
    wrong:
      the well had been poisoned: A poisoned well has nothing to do with spending.
      the bridges were all burned: Burned bridges bring in a new picture, unrelated to spending.
      the tide had already turned: A turning tide moves the sentence from spending to the sea.
    hint: Ask what the verb “spent” turns credibility into.
    why: “Spent” pictures credibility as money, and “the account was overdrawn” continues that picture.
  - id: e11
    type: selection
    ask: What does the second sentence do?
    text: They call the program a safety net. A net is also a thing one gets caught in.
    right: It turns the image against the program.
    wrong:
      It replaces the image with a new one.: Both sentences are about a net, so no new image appears.
      It denies that the program has effects.: It suggests that the program does have an effect, a harmful one.
      It mixes two images by accident.: “Also” shows that the writer is using a second sense on purpose.
    hint: Compare what a net does for a person in the first sentence and in the second.
    why: The writer keeps the supporters’ net but makes it a trap, turning their own image against the program.
  - id: e12
    type: selection
    ask: Which revision keeps the meaning and ends the mixture?
    text: We must nip this avalanche in the bud.
    right: We must stop this slide while it is still a few stones.
    wrong:
      We must dig ourselves out once the avalanche has passed.: Digging out afterward is acting late, but the original urges acting early.
      We must uproot this avalanche before it can flower.: An avalanche has no roots or flowers, so this is still mixed.
      We must let this bud open before we try to prune it.: This keeps to one picture, but it advises waiting.
    hint: Say plainly what “nip in the bud” means. Then check each choice for that meaning and a single picture.
    why: Stopping a slide “while it is still a few stones” keeps the idea of acting early and uses only one picture.
  - id: e13
    type: selection
    ask: What does the metaphor tend to conceal?
    text: A wave of layoffs washed over the region.
    right: That people made the decisions
    wrong:
      That many jobs were affected: A wave is large, so the image shows the scale rather than hiding it.
      That the losses came together: A wave arrives all at once, so the image conveys this.
      That workers felt powerless: Nobody can stop a wave, so the image brings out helplessness.
    hint: List what is true of layoffs but not of an ocean wave.
    why: Nobody chooses to send a wave, so the metaphor hides the fact that people decided on the layoffs.
  - id: e14
    type: dynamic_selection
    ask: Which choice sustains the metaphor?
    text: "Translation is a ferry, not a bridge: ___."
    right: it carries only so much at a crossing
    wrong:
      it stands firm for anyone at any hour: This describes a bridge, which translation is said not to be.
      it weaves two threads into one cloth: Weaving leaves the river for a new picture, a loom.
      it removes the river from the map: Neither a ferry nor a bridge makes a river disappear.
    hint: Both cross a river. Ask what is true of a ferry and not of a bridge.
    why: A ferry “carries only so much at a crossing,” just as a translation cannot bring over everything in the original.
allow: [clichés]
