id: g9-basho
title: Following Basho North
genre: story
use: practice
text: |
  *In 1689 the Japanese poet Matsuo Basho walked through the northern provinces, visiting places that earlier poets had praised. His journal mixes prose with haiku. A modern traveler borrows the form.*

  In the spring after I retired from the railway, I set out to follow Basho’s road on foot. My wife had always intended to make the journey with me, and her copy of his book, bristling with paper markers, went into the top of my pack. For forty years I had apologized to passengers for delays of a single minute. Now I locked the door and could not think whom to inform.

  *Spring departure—*
  *the clock in the empty house*
  *has six days to run*

  At Hiraizumi, where Basho wept to find only grass on an old battlefield, I found a parking lot. An American student, disappointed, asked me why anyone would travel so far merely to feel what somebody else had already felt. At home, she said, a poet would look for a place that nobody had described. I answered that we think of such places as we think of a tea bowl, passed along a row of guests until people who have never met are old friends. Basho himself came here remembering a Chinese poem.

  *Summer grass again—*
  *through a crack in the asphalt*
  *red ants against black*

  At the mountain temple I climbed a thousand steps in order to hear the famous cicadas, but it rained, and they were silent. I was ashamed of how angry I became. Sheltering under the gate, I opened my wife’s book at her marker, expecting some observation about poetry. She had written, “He will be cross here. Make him eat something.”

  *Cold mountain rain—*
  *the great thunder god, stamping,*
  *just needed dumplings*

  After that I stopped comparing the scenery with the book and took to telling her about it as I walked, to the surprise of passing farmers. I rationed her markers, one to a day, and discovered that she had traveled the entire route ahead of me from her hospital bed, worrying about my knees. The last one was at the coast, where Basho saw the Milky Way stretched over Sado Island. I sat on the seawall until dark, and then I left that marker where it was, unread.

  It is October now, and I am home. The neighbors ask whether I completed the journey, and I tell them that there has been a slight delay. I do not apologize.

  *Autumn lamplight—*
  *beneath each of her questions*
  *my ink, not yet dry*
allow: [Matsuo, Hiraizumi, Sado]
