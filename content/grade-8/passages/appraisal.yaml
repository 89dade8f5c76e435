id: g8-appraisal
title: The Appraisal
genre: story
use: test
text: |
  Leopold had already spent the money several times in his imagination. The violin had lain in his great-aunt’s attic for decades, and the label inside bore the name of a celebrated Italian maker. He carried it to the repair shop wrapped in his own coat, although it was sleeting.

  While he admired himself in the window, Mrs. Adeyemi peered inside the instrument with a tiny mirror. Beneath the famous name, she found the words *Factory Copy*. She had seen nine such violins that year, and the best had been worth eighty dollars.

  “Take your time,” Leopold called generously. “I realize that you can’t often get to handle something like this.”

  “It does bring back memories,” said Mrs. Adeyemi.

  She was about to tell him when she noticed the fingerboard. Four shallow hollows had been worn into the wood, the sort that take half a lifetime to make. A crack along the side had been repaired three separate times, each time with greater skill. She asked who had owned it.

  “Only my great-aunt, who worked in a laundry. She never played, as far as anybody knows, and she never did much of anything.” He had visited her every Sunday, watching the clock above her head.

  Mrs. Adeyemi beckoned him over and explained the label first, quickly, as one removes a bandage. His mansion, his speedboat and his early retirement went out like birthday candles. Then she took his left hand and set his fingers into the four hollows.

  “That is about two hours a day for forty years,” she said. “And these marks on the bridge were left by a mute, which softens the sound. She didn’t want to disturb anyone.”

  Leopold stood perfectly still. He remembered how his great-aunt’s fingers had always moved on the arm of her chair while he talked about himself. He had assumed that it was a tremor, and he had never inquired.

  “I can offer you sixty dollars,” Mrs. Adeyemi said.

  He asked instead what new strings would cost. Outside, the sleet had thickened, and he wrapped the violin in his coat again, more carefully than before.
allow: [Adeyemi]
