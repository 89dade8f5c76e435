name: "Choices and Consequences"
order: 8
words:
  - word: ethics
    pos: noun
    means: principles of right and wrong
    examples:
      - Doctors follow a code of ethics.
      - We debated the ethics of cloning.
    cloze: Philosophers who study right and wrong work in the field of ethics.
    avoid: [conscience, creed]
  - word: conscience
    pos: noun
    means: the inner sense that judges your own actions
    examples:
      - My conscience is clear.
      - Her conscience would not let her cheat.
    cloze: His guilty conscience kept him awake until he confessed.
  - word: incentive
    pos: noun
    means: a reward that encourages an action
    examples:
      - A prize is an incentive to practice.
      - Low fares are an incentive to ride.
    cloze: The library offers free pizza as its incentive for finishing ten books.
  - word: repercussion
    pos: noun
    means: an unwanted result that follows later
    examples:
      - The strike had one serious repercussion.
      - He lied without fear of any repercussion.
    cloze: One unexpected repercussion of closing the mill was that the diner failed too.
    avoid: [casualty]
  - word: obligation
    pos: noun
    means: something you are bound to do
    examples:
      - Parents have an obligation to their children.
      - You are under no obligation to buy.
    cloze: Having signed the contract, she has a legal obligation to pay.
  - word: priority
    pos: noun
    means: something treated as more important than other things
    examples:
      - Safety is our priority.
      - Make sleep a priority.
    cloze: Of all the tasks on the list, fixing the roof is our top priority.
  - word: restraint
    pos: noun
    means: calm control over your actions
    examples:
      - He answered the insult with restraint.
      - Spend with restraint.
    cloze: It took great restraint to eat just one cookie when I wanted ten.
  - word: contemplate
    pos: verb
    means: to think about deeply
    examples:
      - She paused to contemplate her future.
      - I would never contemplate quitting.
    cloze: The monk sat for hours to contemplate the meaning of life.
    avoid: [envision]
  - word: comply
    pos: verb
    means: to do what a rule or order requires
    examples:
      - Drivers must comply with the law.
      - He was told to leave and refused to comply.
    cloze: Restaurants that fail to comply with health rules will be closed.
  - word: jeopardize
    pos: verb
    means: to put at risk
    examples:
      - Smoking can jeopardize your health.
      - One leak could jeopardize the mission.
    cloze: Skipping practice may jeopardize your place on the team, putting it in danger.
    avoid: [forfeit]
  - word: forfeit
    pos: verb
    means: to lose as a penalty
    examples:
      - Cheaters forfeit their prizes.
      - Cancel late and you forfeit the deposit.
    cloze: A team with too few players must forfeit the game, giving its rival the win.
    avoid: [concede]
  - word: reconcile
    pos: verb
    means: to become friendly again after a quarrel
    examples:
      - The partners hope to reconcile.
      - It took a wedding to reconcile the families.
    cloze: After ten years of not speaking, the brothers hugged and agreed to reconcile.
  - word: condemn
    pos: verb
    means: to say strongly that something is wrong
    examples:
      - We condemn all bullying.
      - Editors rushed to condemn the law.
    cloze: World leaders united to condemn the attack as evil.
  - word: prudent
    pos: adjective
    means: careful and sensible about the future
    examples:
      - A prudent hiker carries water.
      - It seemed prudent to wait.
    cloze: Saving part of each paycheck for emergencies is wise and prudent.
  - word: accountable
    pos: adjective
    means: expected to answer for your actions
    examples:
      - Leaders are accountable to voters.
      - Each of us is accountable for one task.
    cloze: Whoever broke the window will be held accountable and must pay.
  - word: rash
    pos: adjective
    means: done too quickly, without thought
    examples:
      - Do not make rash promises.
      - His rash move lost the game.
    cloze: Quitting in a moment of anger, without stopping to think, was a rash decision.
    avoid: [arbitrary]
  - word: lenient
    pos: adjective
    means: not strict in punishing
    examples:
      - Our sitter is lenient about bedtime.
      - The penalty was too lenient.
    cloze: The lenient judge let him off with just a warning.
    avoid: [amiable]
  - word: trivial
    pos: adjective
    means: of very little importance
    examples:
      - They argued over trivial things.
      - The cost is trivial.
    cloze: Do not call the police about a matter as trivial as a missing sock.
  - word: voluntary
    pos: adjective
    means: done by free choice
    examples:
      - She made a voluntary gift.
      - Waving is a voluntary movement.
    cloze: Attendance is voluntary, so nobody has to come.
  - word: inadvertently
    pos: adverb
    means: without meaning to
    examples:
      - I inadvertently deleted the file.
      - She inadvertently spoiled the surprise.
    cloze: Mistaking it for my own, I inadvertently took your coat.
additional:
  - word: alternative
    pos: noun
    means: another possible choice
    examples:
      - Walking is an alternative to driving.
      - We had no alternative but to wait.
  - word: refrain
    pos: verb
    means: to keep yourself from doing something
    examples:
      - Please refrain from talking.
      - I could not refrain from laughing.
