name: My Body and Me
order: 3
words:
- word: hand
  pos: noun
  means: the part of you that has fingers
  examples: [I wave my hand., Hold my hand to cross the street.]
  cloze: I have four fingers and a thumb on each hand.
  picture: <hand-with-fingers-splayed:hand>
- word: foot
  pos: noun
  means: the part of you that has toes
  examples: [I put a shoe on my foot., Can you stand on one foot?]
  cloze: I have five toes and a heel on each foot.
  picture: <foot>
  avoid: [leg]
- word: ear
  pos: noun
  means: a part of you that hears
  examples: [Whisper in my ear., I hold the phone to my ear.]
  cloze: I hear sounds with my left ear and my right one.
  picture: <ear>
- word: eye
  pos: noun
  means: a part of you that sees
  examples: [A tear fell from her eye., I peek with one eye.]
  cloze: To wink, you shut one eye.
  picture: <eye>
- word: nose
  pos: noun
  means: the part of your face that smells things
  examples: [I blow my nose., The dog sniffs with its nose.]
  cloze: I smell the soup with my nose.
  picture: <nose>
- word: mouth
  pos: noun
  means: the part of your face that opens to eat and talk
  examples: [I chew with my mouth closed., Cover your mouth when you cough.]
  cloze: The dentist says, “Open your mouth wide.”
  picture: <mouth>
  avoid: [tongue, tooth]
- word: tongue
  pos: noun
  means: the soft part in your mouth that licks and tastes
  examples: [I catch snow on my tongue., The dog licks me with its tongue.]
  cloze: I stick out my tongue to lick ice cream.
  picture: <tongue>
- word: leg
  pos: noun
  means: a long part of you that you walk with
  examples: [I swing my leg to kick., A flamingo stands on one leg.]
  cloze: My knee is in the middle of my leg.
  picture: <leg>
- word: tooth
  pos: noun
  means: a hard white part of you that bites
  examples: [I brush each tooth., The baby has one new tooth.]
  cloze: The dentist pulled out my loose tooth.
  picture: <tooth>
- word: baby
  pos: noun
  means: a very young child
  examples: [The baby cannot walk yet., Mom rocks the baby to sleep.]
  cloze: The new baby wears a diaper and naps in a crib.
  picture: <baby>
- word: chin
  pos: noun
  means: the bottom of your face
  examples: [Juice drips down my chin., I rest my chin on my hands.]
  cloze: Grandpa’s beard grows on his chin, at the very bottom of his face.
- word: cry
  pos: verb
  means: to have tears come from your eyes
  examples: [Babies cry when they are hungry., I cry when I get hurt.]
  cloze: Tears run down my face when I cry.
  picture: <loudly-crying-face:cry>
  avoid: [sad]
- word: sleep
  pos: verb
  means: to rest with your eyes shut, as you do at night
  examples: [I sleep in my bed., Bats sleep all day.]
  cloze: At night, I lie down and dream while I sleep.
  picture: <sleeping-face:sleep>
- word: clap
  pos: verb
  means: to hit your hands together to make a sound
  examples: [We clap at the end of the show., I clap to the beat.]
  cloze: The song is over, so we cheer and clap our hands.
  picture: <clapping-hands:clap>
  avoid: [hand]
- word: smile
  pos: verb
  means: to turn your mouth up because you are glad
  examples: [I smile when I see my friend., Funny songs make the baby smile.]
  cloze: Say “cheese” and smile for the camera!
  avoid: [happy]
- word: happy
  pos: adjective
  means: feeling good and glad
  examples: [I am happy when we play., The happy dog wags its tail.]
  cloze: I got just the gift I wanted, so I grin and feel happy.
  picture: <smiling-face-with-smiling-eyes:happy>
- word: sad
  pos: adjective
  means: feeling like you want to cry
  examples: [I was sad when my toy broke., A hug helps when you are sad.]
  cloze: I miss my friend who moved away, and I feel so sad.
  picture: <crying-face:sad>
- word: angry
  pos: adjective
  means: very mad
  examples: [I got angry when he took my toy., The angry cat hissed.]
  cloze: The angry giant was so mad that he stomped and shook his fist.
  picture: <enraged-face:angry>
  avoid: [loud, big, hungry]
- word: sick
  pos: adjective
  means: not well in your body
  examples: [I stay in bed when I am sick., The doctor helps sick people.]
  cloze: I have a fever and a cough, so I am sick.
  picture: <face-with-thermometer:sick>
- word: beside
  pos: preposition
  means: right next to
  examples: [My dog walks beside me., The spoon is beside the bowl.]
  cloze: My friend sits beside me, so our shoulders touch.
  avoid: [near]
additional:
- word: knee
  pos: noun
  means: the part where your leg bends
  examples: [I fell and scraped my knee., Bend each knee to jump.]
- word: hug
  pos: verb
  means: to put your arms around someone
  examples: [I hug Grandma hello., The twins hug their teddy bears.]
- word: tall
  pos: adjective
  means: going up high, not short
  examples: [A giraffe is tall., We built a tall tower.]
