id: g5-the-leaning-bowl
title: The Next Wheel
genre: story
use: test
text: |
  In pottery class, Kenji spent an entire week on his first bowl, smoothing its rim a hair at a time. At the next wheel, Farah was a one-girl mudslide who produced three bowls an hour. Neither asked anybody anything.

  Kenji watched her sideways, feeling sour. Her bowls flared and rippled like flowers. Why couldn’t he be that daring? On Monday he secretly tried rippling a rim the way she did.

  On Tuesday she moved her stool to a cramped corner where the only thing to see was his hands. When her own bowl was dry, she turned it over and scraped the bottom. He sneezed, but she said nothing, being busy with a crack. At the bell, she put down her sponge and left.

  By Friday, Kenji’s rippled bowl stood in the display case, where he had proudly placed it himself. He found Farah scowling at the glass.

  “It isn’t fair,” she muttered. “Yours are always so even. I’ve been wishing for weeks that I had your hands.”

  Kenji stared. “Mine? I’ve been wishing for yours! Where do you think I got that rim?”

  Farah laughed so hard that she got clay in her ear.

  After she had gone, Kenji opened the case and took out the card that said *Made by Kenji.* Underneath, in his neatest printing, he added, *from an idea by Farah.*
allow: [Kenji, Farah]
