id: g9-sundiata
title: The Griot Tells of the Rising
genre: story
use: practice
text: |
  *Among the Mande peoples of West Africa, hereditary historians called griots perform the epic of Sundiata, who founded the empire of Mali in the thirteenth century.*

  Put away your notebook, visitor, because paper cannot tell who is listening. I studied this story under my father for twenty-one years before I spoke a line, and I cut it to fit the ears in front of me. Tonight two brothers in this courtyard are quarreling over a field, so I shall not be telling the battles.

  Hunters had prophesied that Sogolon’s son would be the greatest of kings, yet at seven years old he still crawled on the ground. People stepped over him and discussed him as if he were a stool. He lived among the feet of those who swept and carried, and he alone of the royal house saw how their heels cracked and bled.

  One day Sogolon needed baobab leaves for her sauce, and she went to borrow some from the queen mother, whose own son sat on the throne. “Take plenty,” said that lady sweetly. “My boy picks them for me.” Sogolon came home singing, and she said that the smoke had got into her eyes. But no fire had been lit. Now, Sundiata had swallowed seven years of insults without stirring, but that song would not go down.

  He sent to the blacksmiths for an iron rod so heavy that six apprentices carried it. He planted it, he pulled, and the iron bent into a bow as he rose. Then he walked to the baobab, tore it from the earth, and set it before his mother’s door. From that day, whoever wanted leaves would have to come to her. When the crowd roared his name, he pointed to the blacksmiths and said, “It was good iron.”

  And the queen mother’s servants came, trembling, with their baskets. What did Sogolon’s son do? He pulled down the branches so that they could reach.

  Afterward came exile, and the war against the sorcerer king, and the victory at Kirina. Any child can sing you those. But when the twelve kings laid their spears before Sundiata, he handed each man back his kingdom, and I tell you that he was thinking of the floor where he had crawled. However wide a great river grows, it still tastes of its first spring.

  You ask, visitor, whether a boy can really uproot a tree. In your country, I understand, the past is kept away from cold drafts, and people tiptoe in during visiting hours to ask how it is feeling. Here it has to work for its living. When I spoke of the queen mother, the elder brother there hid his face, because he thought that I meant him. That is how I know that my story is true. And see, he is pushing his bowl of rice along the mat toward the younger.
allow: [Griot, Mande, griots, Sundiata, Sogolon, Kirina]
