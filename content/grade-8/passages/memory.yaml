id: g8-memory
title: The Memory That Never Happened
genre: information
use: practice
text: |
  Most people imagine that memory works like a camera, storing a scene until we want to view it, but psychologists have found that it works more like a theater company. Each time we remember, the play is staged again, and the actors may slip in lines from other plays that they know.

  In 1974, Elizabeth Loftus and John Palmer showed students a film of a car accident. Some were asked how fast the cars were going when they “hit” each other, while others heard the word “smashed.” A week later, all were asked whether they had seen broken glass. About a third of the “smashed” group said yes, more than twice the share in the “hit” group. The film contained no broken glass at all.

  Altering a detail is one thing, but could an entire event be planted? In a later study, Loftus gave twenty-four adults four stories about their childhoods; three were true, and the fourth, about being lost in a shopping mall, was invented. About a quarter of the volunteers came to remember at least part of it. Such errors are harder to catch than lies, since a liar may trip over the truth he is hiding, while a false memory hides nothing.

  Some critics have pointed out that many children really do get lost, so the volunteers might have recalled a genuine event. The objection was reasonable, and researchers responded by choosing an event that families confirmed had never occurred. They showed adults faked photographs of a childhood ride in a hot-air balloon, and half of them eventually recalled something about the trip.

  These findings matter most in court, where a confident witness can persuade a jury. Many police departments have therefore changed how they run lineups: the officer in charge is not told which person is the suspect, and so cannot give accidental hints. The witness’s confidence is recorded immediately, before repetition has had time to paper over the cracks in a guess.

  None of this means that memory is worthless, for the general shape of a real event often survives even when its details shift. It means that a memory deserves the same care as a footprint at a crime scene. It is real evidence, and anyone who handles it may leave a mark.
allow: [Loftus]
