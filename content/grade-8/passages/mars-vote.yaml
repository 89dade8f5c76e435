id: g8-mars-vote
title: The Forty-First Ballot
genre: story
use: practice
text: |
  Forty-one residents of Arcadia Station were old enough to vote, and Ilse, who had turned fifteen on Tuesday, was the newest. The question was whether to share their spare water filter with Hellas Camp, whose own had cracked. Each settlement had a single antenna, and whenever one failed, the other passed its messages on to Earth. Outside the dome, a dust storm had been erasing the horizon for nine days.

  “The supply ship is eleven months away,” her father told the assembly. “If our filter fails, sympathy won’t be drinkable.” He was the station’s chief engineer, and he had never been wrong about a machine.

  Old Dr. Nakamura rose slowly, gripping the chair in front of her. “Hellas has twelve days,” she said. “We are weighing something that might happen against something that will.”

  Ilse had intended to vote with her father, for she was, as a school report had put it, his faithful echo. Then her pencil rolled off her knee, and as she bent for it, she came face to face with a wall panel that was a slightly different gray from its neighbors. She had passed it every morning of her life without reading the tiny letters stamped along its edge. They said PROPERTY OF HELLAS.

  ---

  “Why is that here?” she whispered.

  Her father took a long time to answer. “We had a leak the winter you were born. They drove three days to bring it.”

  “Was it a spare?”

  “It was their only one,” he said, examining his hands.

  The ballots were steel washers, dropped into one of two cans in full view of everyone. On Mars, the founders had reasoned, people who breathed the same air could not afford secrets. When Ilse’s turn arrived, each can held twenty, and her father’s washer lay in the one marked KEEP. Her own weighed almost nothing, yet she needed both hands to carry it. It rang in the other can like a dropped wrench.

  That night she found him in the garage, strapping the filter onto the rover. She waited for the lecture she had been answering in her head for hours.

  “This morning I was certain, and now I couldn’t say which of us chose well,” he said, tightening a buckle. Then he held out the second helmet. “It’s a three-day drive, and I’ll need somebody who notices things.”
allow: [Ilse, Hellas, Nakamura, HELLAS]
