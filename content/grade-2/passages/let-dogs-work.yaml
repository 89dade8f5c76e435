id: g2-let-dogs-work
title: Please Do Not Pet
genre: argument
use: practice
picture: <guide-dog>
text: |
  My aunt is blind, and she has a guide dog named Juno. I think people should leave guide dogs alone while they work.

  First, petting can put a person in danger. Juno must find doors and stop at stairs. Once a man patted her, and she missed a turn. My poor aunt got lost.

  Second, treats can cause trouble. Some snacks from strangers upset a dog’s belly. Then it must stay home until it is well.

  At home, Juno is like any other dog. She steals our slippers! And like all guide dogs, she needs to hear kind words for good work. So when you see a dog in a harness, pass without a sound. Let the dog do its job.
