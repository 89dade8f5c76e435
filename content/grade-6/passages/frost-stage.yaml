id: g6-frost-stage
title: Frost Warning, Onstage
genre: drama
use: practice
text: |
  *(Darkness. An alarm clangs. A narrow blue light reveals ANSELM in bed and AUNT RO in the doorway.)*

  AUNT RO *(briskly, hiding her worry)*: Twenty-nine degrees and falling. I could use some help, but I won’t drag you.

  *(She exits. Offstage, uneven footsteps continue for ten full seconds, growing fainter. ANSELM lifts the pillow from his head.)*

  ANSELM *(to the audience)*: I could pretend I never heard that knee. People sleep through earthquakes, don’t they? *(A pause.)* If only I hadn’t called her slow at supper. Oh, where are my boots?

  *(The bed rolls away. A single violin plays fiercely. A DANCER in silver darts among gray trees, reaching toward the blossoms. Wherever AUNT RO, in a scarlet coat, lights a heater, an orange circle appears, and the DANCER shrinks from it. With each circle, the violin drags and wheezes more.)*

  ANSELM *(breathless)*: The thermometer in the hollow says twenty-five!

  AUNT RO: We haven’t got enough fuel for everything. Leave the hollow.

  ANSELM: Then let’s drain its heaters and use that fuel uphill! *(He stops.)* But those are the trees Uncle Pete planted.

  AUNT RO *(very quietly, with her back to him)*: I know who planted them.

  *(The DANCER settles over the lowest trees and spreads a silver cloak. The violin stops. Gradually, golden light fills the stage.)*

  ANSELM *(kicking an empty can)*: We lost a third of them! What was the point?

  AUNT RO *(turning him gently by the shoulders to face uphill)*: The other two thirds.

  *(Birdsong. She begins limping toward the house, carrying both cans. ANSELM watches, then hurries after her and takes them. She opens her mouth to object, reconsiders, and puts her hands in her pockets. The lights fade.)*
