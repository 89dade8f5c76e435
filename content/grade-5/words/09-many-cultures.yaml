name: Many Cultures
order: 9
words:
  - word: heritage
    pos: noun
    means: the history and ways of life handed down to a people
    examples:
      - These songs are part of our heritage.
      - She is proud of her Korean heritage.
    cloze: The language, music and history of Ireland are all part of my Irish heritage.
    avoid: [tradition]
  - word: ancestor
    pos: noun
    means: a family member who lived long ago
    examples:
      - One ancestor of mine was a sailor.
      - The quilt was sewn by an ancestor.
    cloze: My great-great-grandmother is the earliest ancestor on our family tree.
  - word: tradition
    pos: noun
    means: a custom passed down over the years
    examples:
      - Making dumplings is a family tradition.
      - By tradition, the youngest lights the candle.
    cloze: Eating pancakes every first snow has been our tradition for fifty years.
    avoid: [heritage, ceremony]
  - word: immigrant
    pos: noun
    means: a person who comes to live in a new country
    examples:
      - My father is an immigrant from Kenya.
      - The immigrant studied to become a citizen.
    cloze: Each immigrant on the ship had left a homeland to settle in America.
  - word: ceremony
    pos: noun
    means: a formal event that marks a special occasion
    examples:
      - Medals were given at the ceremony.
      - The graduation ceremony lasted an hour.
    cloze: The bride and groom traded rings during the wedding ceremony.
    avoid: [tradition]
  - word: generation
    pos: noun
    means: all the people born at about the same time
    examples:
      - Each generation has its own music.
      - The farm passed to the next generation.
    cloze: People of my grandparents’ generation grew up without the internet.
  - word: artifact
    pos: noun
    means: an object made by people long ago
    examples:
      - The oldest artifact is a bone needle.
      - Each artifact in the museum has a label.
    cloze: The diggers found a clay jar, the first ancient artifact of the season.
    picture: <amphora>
  - word: preserve
    pos: verb
    means: to keep safe from harm or change
    examples:
      - Museums preserve old maps.
      - Elders work to preserve their language.
    cloze: Salt can preserve fish and keep it from spoiling.
    avoid: [conserve, restore, salvage]
  - word: translate
    pos: verb
    means: to put into another language
    examples:
      - Can you translate this menu for me?
      - I translate letters for my grandmother.
    cloze: She will translate the story from Spanish into English.
    avoid: [clarify, transform]
  - word: inherit
    pos: verb
    means: to receive from a relative who came before you
    examples:
      - Children may inherit a parent’s curly hair.
      - He will inherit the family farm.
    cloze: Her aunt’s will says that she is to inherit the house.
  - word: contribute
    pos: verb
    means: to give something along with others
    examples:
      - Everyone can contribute an idea.
      - We each contribute a dish to the feast.
    cloze: Each family will contribute five dollars toward the teacher’s gift.
    avoid: [invest, participate]
  - word: influence
    pos: verb
    means: to have an effect on
    examples:
      - Friends influence the music we like.
      - Weather can influence your mood.
    cloze: Older sisters often influence how younger ones dress, just by example.
    avoid: [convince]
  - word: celebrate
    pos: verb
    means: to do something joyful for a special event
    examples:
      - We celebrate the new year with fireworks.
      - The team went out to celebrate.
    cloze: We will celebrate your birthday with cake and balloons.
    picture: <party-popper>
  - word: participate
    pos: verb
    means: to take part
    examples:
      - Anyone may participate in the contest.
      - I like to participate in class.
    cloze: Do not just watch, but come and participate in the game with us.
    avoid: [cooperate, contribute]
  - word: rural
    pos: adjective
    means: having to do with the countryside
    examples:
      - The rural road passed fields and barns.
      - Rural schools are often small.
    cloze: They left the city for quiet rural life among farms and pastures.
  - word: urban
    pos: adjective
    means: having to do with a city
    examples:
      - Pigeons do well in urban areas.
      - The urban garden sits on a rooftop.
    cloze: Skyscrapers and subways are part of urban life.
    picture: <cityscape>
  - word: sacred
    pos: adjective
    means: holy
    examples:
      - The river is sacred to many people.
      - Priests guard the sacred books.
    cloze: Worshipers remove their shoes before praying on the temple’s sacred ground.
  - word: unique
    pos: adjective
    means: unlike any other
    examples:
      - Each zebra has a unique pattern.
      - Her unique voice is easy to recognize.
    cloze: Your fingerprint is unique, since nobody else has the same one.
    avoid: [specific]
  - word: festive
    pos: adjective
    means: merry and fit for a holiday
    examples:
      - Lanterns gave the street a festive look.
      - Everyone was in a festive mood.
    cloze: Streamers and party music made the gym feel festive.
  - word: typically
    pos: adverb
    means: usually
    examples:
      - Cats typically nap all afternoon.
      - The trip typically takes an hour.
    cloze: As a rule, school typically ends at three, though today is an exception.
    avoid: [frequently, approximately]
additional:
  - word: dialect
    pos: noun
    means: the form of a language spoken in one area
    examples:
      - In her dialect, a bag is called a sack.
      - Each valley has its own dialect.
  - word: ordinary
    pos: adjective
    means: not special or unusual
    examples:
      - It began as an ordinary day.
      - The magic ring looked quite ordinary.
