id: g12-orchard
title: Scion
genre: story
use: practice
text: |
  The will left the orchard to Nadia, who had escaped it at eighteen, and the savings to her brother Emil, who had pruned it for twenty-six winters. The lawyer, evidently accustomed to such moments, examined his cuffs. Their father had supplied no explanation, having regarded explanations, like irrigation, as something that encouraged shallow roots.

  “He wanted you back,” Emil said in the truck.

  “Or he wanted you out.”

  Emil considered this for the length of a neighbor’s fence. “That’s the same will either way,” he said, and she could not tell from his profile whether he had been robbed or paroled.

  ---
  She had intended to sell by April, and a developer’s agreement was already lying in her suitcase, complete except for the signature. Meanwhile she went through the packing shed, where she discovered her father’s grafting ledgers, forty years of weather and varieties without a single adjective. An apple does not come true from seed, he used to tell visitors; if you want the same fruit again, you must cut a piece from the parent and bind it to a stranger. In the ledger for the year she left, he had written *Asked the teacher to put Chicago in N.’s head* and, after a frost, *It took*. Two autumns later came *E. accepted, marine engineering*, and, the following week, *My back bad. E. staying*. Beside this entry was a small penciled cross, the mark he used for a better crop than he had any right to expect, and also, she found on turning the pages, for an account still to be paid.

  She had never known about the teacher, or the engineering. The savings, she realized, came to exactly four years’ tuition. She had always thought of her departure as her own idea, and had occasionally recommended her example to Emil at holidays.

  ---
  She found him in the upper block, pruning trees that no longer concerned him, with a thoroughness that might have been either devotion or reproach. A brochure about coastal apartments protruded from his jacket; he had sent for it that week and circled a listing, though she too had been talking of moving to the sea.

  “I could sign it over to you,” she said.

  “Don’t,” he said. “He never made a cut without a reason. I’m not going to go around after him tying things back on.”

  He removed a healthy branch, and when she protested, he explained that it lay against its neighbor, and two limbs so near together would rub each other raw. Then he held out the saw, handle first, perhaps only because he needed both hands for the ladder. She took it. It was still warm, and considerably heavier than the pen.
