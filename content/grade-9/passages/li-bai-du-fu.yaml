id: g9-li-bai-du-fu
title: An Unequal Friendship
genre: information
use: practice
text: |
  In the year 744, the two greatest poets of China met and went traveling together. Li Bai, in his forties, was already a celebrity who had just lost his position at the emperor’s court. Du Fu, eleven years younger, had failed the civil service examination and was almost unknown; they parted the following year and never met again.

  Tradition treats them as opposites: Li Bai is the Immortal, who invites the moon to be his companion and seems to compose as easily as he breathes. Du Fu is the Sage, who revises endlessly and notices what taxes do to farmers. When rebellion shattered the Tang empire in 755, Du Fu recorded the disaster household by household, earning the additional title of poet-historian.

  Their friendship looks as lopsided as their early fame. A dozen or so surviving poems by Du Fu concern Li Bai, whereas only a handful travel in the other direction, and some readers have concluded that the younger man was a tolerated admirer. I used to be one of them, but this arithmetic deserves suspicion, because Du Fu wrote verses to nearly everybody, down to the servant who mended his water pipe. Admittedly, I would like the two to have been equals, and I may be counting accordingly.

  Besides, the sum misses what the attachment did for Du Fu. When Li Bai was arrested for joining a disloyal prince, prudent people forgot that they had known him, but Du Fu wrote poems in his defense and dreamed anxiously of his drowning. Admiration might have turned him into an imitator; instead, I think, the case reminded him what a court can do to a gifted man, and left his poems colder than ever toward the mighty.

  Their real poems bristle with old names and stories that would need a page of notes, so two modern imitations must suggest the difference between their manners.

  **In the manner of Li Bai**
  *I have dismissed the boatman and hired the moon.*
  *She poles me up the sky for the price of a song.*
  *Tell the governor, dear man, to drop his seals and come:*
  *we are keeping a cup for him at the third star.*

  **In the manner of Du Fu**
  *The moon lies on the river like unspent silver.*
  *The boatman’s sons have both been sent to the frontier.*
  *I was a clerk that year. I copied out the list.*
  *All night, his oar knocks, and the rests grow longer.*

  Readers have argued for twelve centuries about which poet is greater, but the question may be badly framed, since we hardly notice how high one flies until we see how firmly the other stands. Take either away, and the one who remains begins to blur.
