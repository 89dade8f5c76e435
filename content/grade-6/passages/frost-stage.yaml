id: g6-frost-stage
title: Frost Warning, Onstage
genre: drama
use: practice
text: |
  *(Darkness. An alarm clangs. A narrow blue light reveals ANSELM in bed and AUNT RO in the doorway.)*

  AUNT RO *(briskly, hiding her worry)*: Twenty-nine degrees and falling. I could use some help, but I won’t drag you.

  *(She exits. Offstage, uneven footsteps continue for ten full seconds, growing fainter. ANSELM lifts the pillow from his head.)*

  ANSELM *(to the audience)*: I could pretend I never heard that knee. People sleep through earthquakes, don’t they? *(A pause.)* If only it weren’t so black out there. Anything could be standing behind those trees.

  MOTHER’S VOICE *(a recording, echoing)*: You let her go alone?

  ANSELM: Oh, where are my boots?

  *(The bed rolls away. A single violin plays fiercely. A tall PUPPET with icicle fingers darts among gray trees, reaching toward the blossoms. Wherever AUNT RO, in a scarlet coat, lights a heater, an orange circle appears, and the PUPPET shrinks from it. With each circle, the violin drags and wheezes more.)*

  ANSELM *(breathless)*: The thermometer in the hollow says twenty-five!

  AUNT RO: We haven’t got enough fuel for everything. I ordered too little, and I knew better. Leave the hollow.

  ANSELM: But those peaches are promised to the grocer. You shook hands on it!

  AUNT RO *(starting twice before the words will come)*: I know what I did. Leave it.

  *(The PUPPET settles over the lowest trees and spreads a silver cloak. The violin stops. Gradually, golden light fills the stage.)*

  ANSELM *(kicking an empty can)*: We lost a quarter of them! What was the point?

  AUNT RO *(turning him gently by the shoulders to face uphill)*: The other three quarters.

  *(Birdsong. She limps off toward the house. ANSELM starts to follow, then turns back. He unwinds his scarf and knots it around the smallest living tree. The lights fade.)*
