id: g8-appraisal
title: The Appraisal
genre: story
use: test
text: |
  Leopold had already spent the money several times in his imagination. The violin had lain in his great-aunt’s attic for decades, and the label inside bore the name of a celebrated Italian maker. He carried it to the repair shop wrapped in his own coat, although it was sleeting.

  While he admired himself in the window, Mrs. Adeyemi began her examination. Along the side ran a mended crack, and she recognized the slightly crooked patch as the first repair that she had ever made. Beneath the famous name, she remembered, were the words *Factory Copy*.

  “Take your time,” Leopold called generously. “I realize that you can’t often get to handle something like this.”

  “It does bring back memories,” said Mrs. Adeyemi.

  She asked where he had gotten the violin.

  “From my great-aunt, who worked in a laundry. She raised my father after her sister died, but otherwise she never did much of anything.” He had visited her every Sunday, watching the clock above her head.

  Mrs. Adeyemi explained the label quickly, as one removes a bandage. His mansion, his speedboat and his early retirement went out like birthday candles. The fingerboard, a replacement, told her nothing, but in the lining of the case she discovered a bundle of receipts, which she arranged by date. There were eleven years of lessons, followed by a deposit for a place at the national conservatory. The next slip showed the deposit refunded. After that came a small bed, a winter coat and a pair of boy’s shoes.

  “So that is why she never went,” she said. “She used to stop here on her way to lessons, and she could talk of nothing else. I always wondered.”

  Leopold stood perfectly still. He remembered how his great-aunt’s fingers had always moved on the arm of her chair while he talked about himself. He had assumed that it was a tremor, and he had never inquired.

  “I could give you two hundred dollars for it,” Mrs. Adeyemi said gently.

  He did not appear to have heard. Outside, the sleet had thickened, and he pulled a stool up to the counter. “When she stopped here,” he said, “what exactly did she say?”
allow: [Adeyemi]
