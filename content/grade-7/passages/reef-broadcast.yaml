id: g7-reef-broadcast
title: 'Reef Watch: A Television Script'
genre: drama
use: practice
text: |
  *This script is for an imagined news feature. The people in it are invented.*

  **SHOT 1.** *Wide aerial view of turquoise water. Bright steel-drum music. Caption: Made possible by Blue Lagoon Hotel.*

  **HOST** *(briskly)*: Beneath these waves, an underwater miracle is growing on trees!

  **SHOT 2.** *Camera glides between frames hung with coral. Sunbeams flicker. A diver scrubs one frame with a brush.*

  **HOST:** Meet Dr. Imani Rolle, who has raised four thousand corals by hand. She visits her nursery every week, clearing away seaweed. And every boatload of sightseers is good news for her reef!

  **DR. ROLLE:** Their anchors do more harm than their dollars repair.

  **SHOT 3.** *Split screen. On the left is a golden reef in June 2023. On the right is the same reef in August, bone white. The music stops. For six seconds, we hear only a clock, ticking faster and faster.*

  **SHOT 4.** *Close-up of Dr. Rolle on the boat, turning a dead branch over in her fingers.*

  **DR. ROLLE** *(slowly)*: I planted this one my first summer. When we came down that morning, I thought it had snowed. *(She looks away.)* You can’t wipe your eyes inside a mask.

  **SHOT 5.** *Extreme close-up of one small brown coral among the white. A single piano note, then another.*

  **DR. ROLLE** *(off camera)*: And then there was this stubborn character. Same water, same heat, and it never lost its color. We’d love to know why.

  **SHOT 6.** *Time-lapse in a laboratory tank. Eight months pass in five seconds as tiny fragments spread and join.*

  **DR. ROLLE:** We’re buying time, that’s all. If the ocean keeps warming, even the tough ones will—

  **HOST** *(cutting in)*: Wonderful! Thank you, Doctor.

  **SHOT 7.** *The camera closes in until the divers fill the frame, arm in arm and laughing.*

  **HOST:** With a crew like this, the reef’s future looks bright! And you can sponsor a coral today. Forty dollars is what it takes to raise one.
allow: [Imani, Rolle, ROLLE]
