id: g11-elevator
title: Going Up
genre: story
use: test
text: |
  Lobby, and the brass gate folding shut, and Mr. Everett Sloane, who had requested five minutes on the twentieth floor after twenty-six years in Claims, removed his hat and touched the envelope in his breast pocket. Two sentences, effective the first of the month. He would lay it on the president’s desk, and by spring he would be growing tomatoes.

  Four. He would be gracious about it. He would telephone Marian, or better, he would say nothing until dessert, and then mention it while folding his napkin, as a thing that had nearly slipped his mind.

  Seven. Although somebody would have to be given Dunphy’s desk.

  Dunphy had bought two cigars that Friday, and handed one across, and said, *Hold on to that, Ev, we’ll smoke them together when I’m out of the hospital.* And there had been flowers since, certainly, and a service of some kind, which Mr. Sloane had been too busy to attend. The cigar was in the top drawer. It would be dry by now, but one did not begin without the other fellow. It was only a matter of waiting.

  Twelve. It was remarkable how drafty the office had become lately. It came from the direction of that desk, generally about lunchtime, and went straight to a man’s eyes, so that he was obliged to take off his spectacles and use his handkerchief. He had spoken to the janitor twice.

  Fifteen. And young Carmody, staying late on Tuesday, typing something, and leaning his arm across it. It had looked like the marine report, in which Mr. Sloane had, he afterward recalled, carried a figure wrongly, or possibly several. Yet on Wednesday the report had gone upstairs without a single error, over Mr. Sloane’s own name, and the boy had yawned all morning and talked about baseball.

  Eighteen. They would put some stranger there, who would clear out the drawers. And what did one do with tomatoes, after all, once one had them? The envelope was a good stiff one, and with the contents removed it would do very well for keeping stamps.

  “Twenty,” said the operator. “Sir? Getting out?”

  “My mistake,” said Mr. Sloane. “Claims, please. I have a good many years’ work on my desk.”
allow: [Dunphy, Carmody]
