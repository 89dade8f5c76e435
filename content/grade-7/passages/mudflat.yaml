id: g7-mudflat
title: The Long Way Across
genre: story
use: test
text: |
  From the seawall, the village on the opposite shore looked close enough to touch. Between lay two miles of shining mud, which Callum had studied thoroughly on a satellite map. His brother, who was going around by the road, had declared that nobody could walk there by noon. They had shaken hands, and Callum had spent breakfast admiring his brother’s pocketknife.

  His cousin Yara, who had gathered clams there since she could walk, led him out along a ridiculous, looping route. She hardly spoke, and she never glanced back to see whether he was watching. Callum supposed that she went this way even when alone. Grandmother had probably laid down the route fifty years ago, like the seating at dinner, and nobody had dared to question it since.

  “A straight line would save us twenty minutes,” he announced, displaying his screen.

  “When was that picture taken?”

  “Last spring.”

  “We’ve had three storms since then,” she said, and prodded the mud with a stick.

  He was composing a reply when the fog arrived. It erased the village first, then the seawall, and finally his own boots. He took four steps and sank to the ankle in a channel that had not existed last spring.

  Yara had always steered by the church tower, so she asked him to choose the direction from his screen. Her pace never changed. But in a small, tight voice she told him about her dentist, and the price of clams, and every dog she had ever known. Callum, whose knees were trembling, was grateful.

  They reached the shore at half past twelve, too shaken to eat. Callum silently handed his own pocketknife to his brother.

  By supper, however, the mud had reached his waist, and he had merely laughed at it. By Sunday it had reached his chin. Yara, who was informing the neighbors that she had outrun the tide, confirmed every word.
allow: [Callum, Yara]
