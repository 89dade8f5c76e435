id: g2-let-dogs-work
title: Please Do Not Pet
genre: argument
use: practice
picture: <guide-dog>
text: |
  My aunt is blind, and she has a guide dog named Juno. I think people should leave guide dogs alone while they work.

  First, petting can put a person in danger. Juno must watch for curbs and stairs. Once a man patted her, and she missed a step. My aunt almost fell.

  Second, treats can teach bad habits. A dog that gets snacks from strangers starts looking for more. Then it stops watching the path.

  Do not feel sorry for Juno. She gets lots of hugs at home. So when you see a dog in a harness, say hello to the person. Let the dog do its job.
