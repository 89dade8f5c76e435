id: g5-the-audition
title: The Audition
genre: drama
use: practice
picture: <trumpet>
text: |
  **Scene 1.** *A cramped, steamy kitchen. MATEO plays his grandfather’s dented trumpet. The high note cracks.*

  MATEO: That’s it. I’m not trying out. If I miss that note tomorrow, I’ll just walk off.

  ABUELO: *(stirring beans)* I played with mariachis for forty years. You know how that horn got its dent? I fell off a stage at a wedding.

  MATEO: What did you do?

  ABUELO: Filled my lungs, nice and slow, and finished the song from the rosebushes. People were dancing, Mateo. You don’t leave them with one foot in the air.
  ---
  **Scene 2.** *A huge, chilly auditorium. MS. REYES sits with a clipboard. LUZ, a violinist, plays beside MATEO. His high note cracks, and his face turns red. LUZ freezes, her bow lifted. MATEO looks at the exit. He looks at the dent. He slowly fills his lungs.*

  MATEO: *(whispering)* Come on, Luz. From the chorus.

  *(He plays on, stamping the beat until she joins him. They finish together.)*

  MS. REYES: Thank you. The results will be posted on Friday.
  ---
  **Scene 3.** *The hallway, Friday. MATEO stares at a list.*

  MATEO: Ms. Reyes? There’s a mistake. I’m on here.

  MS. REYES: No mistake. I can teach you that note. At your age, I needed a year of aching lips to reach it. Six trumpeters hit it at the tryout, but only you went back for your violinist.

  LUZ: *(running in)* We both made it! Hey, are you ever going to get that dent fixed?

  MATEO: *(covering it with his hand)* No way. That’s the best part. It’s coming with me when my cousin gets married. I’ll play, cracks and all.
allow: [MATEO, ABUELO, Mateo]
