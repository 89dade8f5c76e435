id: g5-the-egg-route
title: The Egg Route
genre: story
use: test
text: |
  Everyone on my egg route took a dozen and paid on the spot. The Garcias just waved. Mrs. Petrov, however, whisked me inside and chattered for twenty minutes. Why were her curtains always closed? Why did she ask exactly when I would return? Obviously she was hiding something.

  “She might be a spy,” I told my brother Theo.

  “Use your eyes, Nadia,” he said.

  The next Saturday, while she went for her purse, I investigated. The photograph on the shelf showed a lighthouse. The notebook on the table contained crossword answers, and the box under the window held potatoes. That left the calendar by the door. Nothing was written on it except my name, once a week, in red.

  “Looking for something?” she asked behind me.

  I could have said that I had dropped a coin. “I was snooping,” I said instead, my cheeks burning. “I thought you were a spy.”

  She studied me for a long moment. “Then I will confess, too,” she said. “I don’t even like eggs. I like hearing someone knock.”

  We stared at each other, and then we both laughed until we had to sit down. It was the first real conversation we had ever had.

  These days I save her house for last. I don’t bring any eggs, and I stay for an hour.
allow: [Petrov, Garcias, Theo]
