id: g4-on-the-air
title: On the Air
genre: drama
use: practice
picture: <studio-microphone>
text: |
  **Cast of Characters**
  MARISOL, a student announcer
  THEO, who runs the sound
  MR. BELL, the principal, who began the morning broadcast

  **Scene 1**
  *(A tiny school radio room, Monday morning. A red light glows above the microphone.)*

  MARISOL: And that’s the news. Have a great day, Lincoln School!

  THEO: *(flipping a switch while digging in his backpack for pretzels)* We’re off.

  MARISOL: *(slumping)* Good. Can I tell you something? I’ve been here a month, and I still eat lunch alone. It’s easy talking to four hundred kids when I can’t see them.

  THEO: You? I thought you liked being by yourself. *(He notices the red light and slowly lowers his backpack.)* Marisol, I think I turned off the fan.

  *(MARISOL stares at the light. She pulls her hood over her face.)*

  **Scene 2**
  *(The hall outside the cafeteria, Monday noon. MARISOL clutches her lunch bag.)*

  MARISOL: *(whispering)* May I eat in your office, Mr. Bell? For the rest of the year?

  MR. BELL: You may. But first, take one look through that door.

  *(She peeks. THEO enters, out of breath, dragging a chair.)*

  THEO: There you are! Six different tables are saving you a seat. And two kids told me they eat alone, too. They thought they were the only ones.

  MARISOL: *(pushing back her hood)* Which two? Let’s start with them.
allow: [THEO]
