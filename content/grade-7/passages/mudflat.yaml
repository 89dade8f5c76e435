id: g7-mudflat
title: The Long Way Across
genre: story
use: test
text: |
  From the seawall, the village on the opposite shore looked close enough to touch. Between lay two miles of shining mud, which Callum had studied thoroughly on a satellite map. His cousin Yara, who had gathered clams there since she could walk, had never seen the map and showed no curiosity about it.

  She led him out along a ridiculous, looping route, pausing constantly to prod the ground with a stick. Callum considered this a performance for the benefit of a city visitor. Yara, for her part, thought he walked like someone who had never been contradicted by a floor.

  “A straight line would save us twenty minutes,” he announced, displaying his screen.

  “When was that picture taken?”

  “Last spring.”

  “We’ve had three storms since then,” she said, and continued prodding.

  He was composing a reply when the fog arrived. It erased the village first, then the seawall, and finally his own boots. The blue dot on his screen still glowed confidently, showing firm sand ahead. He took four steps and sank to the knee in a channel that had not existed last spring.

  Yara hauled him out without comment, which was worse than any comment. But afterward she stood turning in a slow circle, and he realized that she was frightened. She had always steered by the church tower. She could tell what would bear their weight, but she could no longer tell which way was land, and the tide had turned.

  Callum wiped the mud from his screen. “I know where the village is,” he said, in a considerably smaller voice. “I just don’t know how to get there.”

  “Then point,” said Yara, “and step where I step.”

  They reached the shore with the water whispering at their heels. That evening, Callum went searching through the woodpile for a stick, and he found Yara on the porch, quietly enlarging the map.
allow: [Callum, Yara]
