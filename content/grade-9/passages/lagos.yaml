id: g9-lagos
title: Excess Baggage
genre: story
use: practice
text: |
  After eleven years in Toronto, Folake came home to Lagos with two suitcases of presents and a reservation at a hotel. She considered the hotel a kindness. Her mother’s apartment had only three rooms, and in Canada she had learned that the most loving thing you could give a person was space.

  “A hotel,” her mother repeated in the taxi, as though it were a diagnosis. “The neighbors will say that we have had to sell your bed.”

  The traffic on the Third Mainland Bridge had set like cement. Boys moved between the cars selling plantain chips, phone chargers, and a framed picture of a waterfall. Folake had described this scene so often at Canadian dinner parties that she was slightly offended to find it had continued without her, and had acquired a new kind of bus.

  At the apartment, twenty-three relatives were waiting. She had planned to give her grandmother a brisk Canadian hug, but her knees were on the floor before she had been consulted. When she thanked her cousin Dayo for carrying the suitcases, and again for a glass of water, and again for a chair, he bowed, called her madam, and asked whether she was planning to leave a tip.

  She distributed the presents, each labeled, each of carefully equal value. Then she drew her mother aside and produced an envelope. It contained, to the dollar, what the family had collected for her first year’s tuition: Uncle Segun’s motorcycle, Auntie Bisi’s gold earrings, all of it, with interest. She had eaten noodles for four years to fill that envelope.

  Her mother did not touch it. “Are you hearing your daughter?” she asked the photograph of Folake’s late father, whom she consulted daily. Then she turned. “So you want to be finished with us.”

  “I want not to owe anybody.”

  “It is the same thing. Who do you think paid for Segun’s apprenticeship? Did he ever insult us by bringing it back?” She nodded toward the corridor, where Dayo’s little sister was doing chemistry homework by the light of a phone. “Water does not go back up to the roof, Folake. It finds the driest root.”

  Folake stood holding the envelope. She thought, with some bitterness, that nobody had asked whether she wished to be a gutter. She also thought that in eleven years of space, no one had ever sold a motorcycle for her.

  Later the electricity failed, and the whole street groaned in one voice. In the darkness she heard herself groan with it, exactly on the beat. She felt her way along the corridor, sat down, and asked the girl what the university was charging these days. At the hotel, a cool and silent room stayed ready all night.
allow: [Folake, Dayo, Segun, Bisi]
