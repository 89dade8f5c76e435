id: g6-orchard-frost
title: Frost Warning
genre: story
use: practice
text: |
  The alarm rang at two in the morning, and Anselm pulled the pillow over his head. He had not asked to spend spring vacation on his aunt’s peach farm. Since Saturday he had been crossing off the days on a calendar hidden inside his suitcase. In Sunday’s square he had written *weeds*, and in every square since, *ditto*.

  “Twenty-nine degrees and falling,” Aunt Ro announced from the doorway. “If those blossoms freeze, there’s no crop. I could use another pair of hands, but I won’t drag you.”

  He listened to her boots descending the stairs, one heavy and one careful, because of her injured knee. *You let her go alone?* his mother would ask. Still he lay there, until he spotted Aunt Ro’s only gloves on his chair. He groaned and reached for his jeans.

  Outside, the cold seeped between the rows and pooled in every dip, lapping first at the weakest of the twelve-year-old trees. Sixty iron heaters stood waiting to be lit. Aunt Ro frowned up at the stars. She carried the torch while Anselm hauled the fuel, and neither wasted breath on conversation. The cans were light, but icy air bit through his thin shirt until his shoulders were screaming. By five he had begun, without being asked, to run ahead and check the thermometers.

  At sunrise she sliced open a blossom with her thumbnail and showed him its center. “Green means living, and black means dead.” They worked their way downhill, splitting blossoms. The upper rows were green, but in the hollow, where the coldest air had settled, every center was black. “You have to tip your hat to a frost like that,” she said. “It knows its trade.”

  “We lost a quarter of them,” Anselm said, and his voice cracked. “What was the point?”

  “Well,” said Aunt Ro, “I’ve had nights like this alone, and this one weighed half as much.” She glanced at him sideways. “And since when is it *we*?”

  That afternoon he took the calendar out of his suitcase. Only two blank squares remained. He counted again, hoping that he had missed one.
