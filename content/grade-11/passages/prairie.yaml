id: g11-prairie
title: Inventory
genre: story
use: practice
text: |
  *An original story in the modernist manner*

  Lot nineteen, the auctioneer was saying, one kitchen table, pine, some damage, and who would start him at a dollar, and Signe Halvorsen, standing at the back of the yard in her Chicago coat, thought that it was perfectly sensible, she had arranged it all herself by telephone, one could hardly take a table up four flights to an apartment where one ate standing at the window. Then the warm boards gave off their old breath of kerosene.

  *Hold the lamp closer, Signe. What does the paper say?* And she was nine years old, the only one of them who had English, with the letter from the bank spread out on the pine he had sawed and pegged himself, and her father’s enormous finger traveling underneath the words as if he could feel them coming up like wheat. It says they are pleased with you, Papa. It says there is no hurry.

  A dollar, a dollar and a quarter, the gentleman by the windmill.

  Because it had been so easy, that was what nobody told you about languages, that there was a little dark hallway between one and the other where a child could stand and change things, and nobody called her, and she could let her shoulders down and breathe. And he had nodded, and taken out his knife, and cut a notch in the edge of the table, as he did for good harvests and for births. The next morning he drove to town and sold both horses. For thirty years she had considered that a remarkable coincidence.

  Two dollars. Solid as the day it left the factory, folks, and thousands like it still in service.

  Lot twelve had been the books, the Norwegian Bible and the almanacs, and she had opened the box merely to be certain that nothing personal was going to strangers, and there at the bottom was a dictionary, swollen with thumbing, dated in his handwriting the winter before she was born, and inside the cover the presidents in order, the three branches of government, *I do solemnly swear*. That was at ten o’clock. It was now twenty past, and she had been feeling perfectly sensible the entire time, she had remarked to someone that the road was much improved, she had slammed the lid and kicked the box, let me go on like a trained parrot, did you.

  *What does the paper say?* Every letter, every year, until she went away to the business college, and always listening the way a parent listens at a piano recital, gripping his knees as the hard passage came near and not breathing until she was safely over it.

  Harvests, births, he had cut a notch for whatever made him stand taller. And that one, then? For a child who had tried to spare him?

  Three dollars once. Three dollars twice, and somebody was calling out forty, forty, a ridiculous figure, some woman at the back, and people were turning around, because she had said it in Norwegian.
allow: [Signe, Halvorsen]
