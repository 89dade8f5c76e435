id: g9-scheherazade
title: The Sister’s Part
genre: story
use: test
text: |
  *In The Thousand and One Nights, a betrayed king marries a new bride each evening and executes her at dawn. Scheherazade survives by leaving a story unfinished every night. Her sister, Dunyazad, has one task: to ask for it.*

  People suppose that I had the easy part, since all I did was sit at the foot of the couch and request a story, but my sister had to watch the tale, and so somebody had to watch the king. When his jaw tightened, I coughed, and the wicked wife in the story turned out to have been slandered; when his eyelids drooped, I shifted my bracelets, and a genie came through the wall.

  In the first year she gave him nothing but marvels, as one gives broth to an invalid. In the second she began slipping in kings, invariably foreign kings, long dead, who punished in haste and discovered the truth on the following morning. He thought them tremendous fools, and he frequently interrupted to explain what they should have done.

  “Why not simply tell him that he is a murderer?” I asked her once, while we were bathing our eyes in cold water.

  “He has guards at that door,” she said. “I am going in by the kitchen.”

  On the nine hundredth night, the disaster that we had always dreaded arrived. She was describing a fisherman whose daughter had been taken away to a palace, and she had just brought the old man home to his empty hut when she stopped. Dawn was still three hours off. I coughed, and I rattled my bracelets like a peddler, but she was staring at the lamp, and I understood that she had come to the bottom of the jar.

  The king waited. I could hear the executioner, who slept in the corridor, turning over on his mat.

  “He would set out two bowls,” the king said slowly. “From habit. And then he would not know what to do with the second one.” He was looking at his hands. “They all had fathers, I suppose. It would be a great many bowls.”

  Nobody moved. Then my sister, in a voice I had not heard since we were children, asked, “And what happened next?”

  He talked until sunrise, very badly. The chronicles say that she saved us by never running out of stories, and I have let them say it. I have never asked her whether the jar was really empty. But I did notice, as we left, that she had not needed the cold water.
allow: [Dunyazad]
