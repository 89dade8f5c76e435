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
      it runs out of steam: That is an engine.
      it bears no fruit: That is a tree.
      it misses the target: That is archery.
    hints:
      - Identify the picture.
      - What can go wrong with a building?
    why: A weak foundation belongs to the house.
  - id: a2
    type: selection
    ask: Which metaphor is mixed?
    right: The seeds of revolt finally caught their stride.
    wrong:
      The seeds of revolt lay dormant for a generation.: Seeds do this.
      The embers of revolt were fanned by the new tax.: Embers can be fanned.
      The current of revolt ran beneath a calm surface.: Currents do this.
    hints:
      - Picture each literally.
      - Which subject cannot do its verb?
    why: Seeds have no stride.
exercises:
  - id: e1
    type: dynamic_selection
    ask: Which choice sustains the metaphor?
    text: "Memory is an editor: it ___."
    right: cuts whatever slows the story
    wrong:
      rusts when left out in the rain: That is metal.
      ebbs as the years go by: That is a tide.
      buries what it cannot eat: That is an animal.
    hint: What does that worker do?
    why: Cutting for the story is editorial.
  - id: e2
    type: markdown_clickable_text
    ask: Choose the sentence that breaks the metaphor.
    pick: "{The company was taking on water.} {Its officers argued over the charts.} {*Its roots had never been deep.} {The investors quietly lowered the boats.}"
    wrong:
      The company: This launches the ship image.
      Its officers: Ships have both.
      The investors: Lifeboats fit.
    hint: Name the governing image.
    why: Roots do not belong to a ship.
  - id: e3
    type: selection
    ask: What does the metaphor imply?
    text: Regulation is scaffolding for a young industry.
    right: It should eventually be removed.
    wrong:
      It should bear weight permanently.: That is a foundation.
      It exists to keep rivals out.: That is a wall.
      It is chiefly ornamental.: Scaffolding is functional.
    hint: What happens when building ends?
    why: Scaffolding is temporary support.
  - id: e4
    type: pairing
    ask: Match each image of the mind with its implication.
    pairs:
      a vessel: Learning is receiving.
      a muscle: Learning takes strain.
      a garden: Learning needs seasons.
      a map: Learning relates places to one another.
    hint: How does each thing improve?
    why: Vessels fill, muscles strain, gardens ripen and maps connect.
  - id: e5
    type: selection
    ask: Which image best conveys slow damage that stays unseen?
    right: Distrust worked through the firm like termites.
    wrong:
      Distrust swept through the firm like a brush fire.: That is fast and visible.
      Distrust hung over the firm like a thundercloud.: That is visible.
      Distrust struck the firm like a wrecking ball.: That is sudden.
    hint: Both features must fit.
    why: Termites destroy gradually from within.
  - id: e6
    type: selection
    ask: What is wrong with the image?
    text: The new dean is a breath of fresh air who will cement our reputation.
    right: Air cannot do a mason’s work.
    wrong:
      The two images differ in approval.: Both praise.
      The comparison is too obscure.: Both are familiar.
      A simile is treated as a fact.: There is no simile.
    hint: Revive both dead metaphors.
    why: The clichés collide when pictured.
  - id: e7
    type: dynamic_selection
    ask: Which choice sustains the metaphor?
    text: "Precedent is ballast: it slows the law, but ___."
    right: keeps it upright in a storm
    wrong:
      lights its way through the dark: That is a lamp.
      drives it toward its harbor: Ballast does not propel.
      gives it room to take root: That is soil.
    hint: Why carry dead weight?
    why: Ballast trades speed for stability.
  - id: e8
    type: selection
    ask: Which objection attacks the metaphor’s hidden assumption?
    text: A nation is a household and must balance its budget.
    right: Households cannot tax or issue currency.
    wrong:
      Some households are larger than others.: Size leaves the likeness intact.
      Budgets take a long time to prepare.: That is irrelevant.
      Thrift is widely considered a virtue.: That supports it.
    hint: Find a relevant difference.
    why: The two differ in just the powers that govern debt.
  - id: e9
    type: selection
    ask: Why does the image misfire?
    text: The surgeon’s kindness spread through the ward like an infection.
    right: Its associations fight the intended praise.
    wrong:
      It joins two incompatible pictures.: There is one picture.
      It has no connection with the setting.: It has too much.
      It understates the speed of the change.: Speed is not the trouble.
    hint: The logic fits. Does the feeling?
    why: Infection is what a ward dreads.
  - id: e10
    type: dynamic_selection
    ask: Which choice sustains the metaphor?
    text: He spent his credibility freely, and when the crisis came, ___.
    right: the account was overdrawn
    wrong:
      the well had been poisoned: That is water.
      the bridges were all burned: That is fire.
      the tide had already turned: That is the sea.
    hint: The verb starts the image.
    why: Spending leads to an overdraft.
  - id: e11
    type: selection
    ask: What does the second sentence do?
    text: They call the program a safety net. A net is also a thing one gets caught in.
    right: It turns the image against the program.
    wrong:
      It replaces the image with a new one.: The net remains.
      It denies that the program has effects.: It alleges one.
      It mixes two images by accident.: The move is deliberate.
    hint: Does the object change?
    why: It draws a hostile meaning from the same object.
  - id: e12
    type: selection
    ask: Which revision keeps the meaning and ends the mixture?
    text: We must nip this avalanche in the bud.
    right: We must stop this slide while it is still a few stones.
    wrong:
      We must dig ourselves out once the avalanche has passed.: That acts late.
      We must uproot this avalanche before it can flower.: It is still mixed.
      We must let this bud open before we try to prune it.: That waits.
    hint: The point is early action.
    why: One image now conveys prompt prevention.
  - id: e13
    type: selection
    ask: What does the metaphor tend to conceal?
    text: A wave of layoffs washed over the region.
    right: That people made the decisions
    wrong:
      That many jobs were affected: A wave suggests scale.
      That the losses came together: A wave suggests this.
      That workers felt powerless: A wave suggests this.
    hint: Who sends a wave?
    why: A natural force has no responsible agent.
  - id: e14
    type: dynamic_selection
    ask: Which choice sustains the metaphor?
    text: "Translation is a ferry, not a bridge: ___."
    right: it carries only so much at a crossing
    wrong:
      it stands firm for anyone at any hour: That is the bridge.
      it weaves two threads into one cloth: That is a loom.
      it removes the river from the map: Neither does that.
    hint: Use the difference between the two.
    why: A ferry’s limited load explains the contrast.
allow: [clichés]
