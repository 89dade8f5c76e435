id: g6-timbuktu
title: The Quiet Rescue
genre: information
use: practice
text: |
  Five hundred years ago, Timbuktu was a city of scholars on the edge of the Sahara. Caravans brought salt and gold, but one visitor reported that books earned more profit than any other goods. Families collected handwritten works on astronomy, medicine, and law, and lent them to friends whose word was good.

  Those families also learned to be cautious. Whenever invaders arrived, the manuscripts disappeared into cellars and chests, and those who knew the secret could be counted on to keep it. Safety had a price, for termites and leaks found some of them there.

  ---

  In 2012, armed extremists seized the city and began smashing its historic shrines. A librarian named Abdel Kader Haidara feared that the manuscripts would be next. He had spent years visiting their owners, so he knew where the collections were, and the owners put their treasures in his care.

  His volunteers bought metal trunks until the shops had none left, and then they had more made from oil drums. Extra hands arrived after dark and packed by flashlight. Then the trunks jolted south toward the capital, Bamako, tucked beneath other cargo in cars and trucks. Some later loads went by riverboat. The couriers were not soldiers. Many were young relatives of the city’s librarians, so their loyalty was not in doubt.

  ---

  Before fleeing in 2013, the extremists burned or stole about four thousand manuscripts. By then, according to the rescuers, more than three hundred thousand had slipped away.

  Safety brought a new enemy, however. Paper that had lasted for centuries in dry desert air began to grow moldy in humid Bamako. Workers hurried to box and photograph the fragile pages. These books prove that West Africa has a long written history, something outsiders once denied. They have survived because, in every century, people relied on one another and were not let down.
allow: [Abdel, Kader, Haidara]
