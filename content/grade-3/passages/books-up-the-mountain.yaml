id: g3-books-up-the-mountain
title: Books Up the Mountain
genre: story
use: practice
text: |
  <bus> <mountain>

  **Chapter 1: Waiting**

  Every other Tuesday, Miss Alma drives the bookmobile up our mountain. My best friend Wade says it is just a rusty old bus. I think it is a treasure chest on wheels. Next to the books, I love its loud, goose-like honk best. This Tuesday, she was bringing the last book in my dragon series. I was at the gate an hour early, wondering why our creek had turned brown. She did not come.

  ---

  <cloud-with-rain> <rock>

  **Chapter 2: The Road**

  Wade and I walked down to look. The sky sagged, and the dripping pines stood silent. Around the third bend, we found the bus. A mudslide had buried the road in front of it and spilled into the creek.

  “Nine families are waiting,” said Miss Alma. “I hate to let them down.”

  She handed me my dragon book. I wanted to run home and read it more than anything. Instead, I zipped it into my coat. “Mrs. Lee’s pony is too small,” I said. “But our mule could carry the books.”

  ---

  <horse> <books>

  **Chapter 3: Special Delivery**

  Wade fetched Biscuit. “You do the knocking. I never know what to say,” he grumbled. We loaded her baskets and visited every house. At the last one, old Mr. Boone hugged his mystery book like a lost puppy.

  Back on my porch, I finally opened my book. Wade leaned over my shoulder. “Slow down,” he said. “I’m not done with that page.”
