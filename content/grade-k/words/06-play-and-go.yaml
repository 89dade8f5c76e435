name: Play and Go
order: 6
words:
- word: ball
  pos: noun
  means: a round toy that you kick, roll or catch
  examples: [The ball bounces high., Roll the ball to me.]
  cloze: Kick the soccer ball into the goal.
  picture: <soccer-ball:ball>
- word: book
  pos: noun
  means: pages with a cover, made for reading
  examples: [Dad reads me a book., This book has funny pictures.]
  cloze: I turn the pages of my book.
  picture: <open-book:book>
- word: bus
  pos: noun
  means: a long ride with many seats that goes on roads
  examples: [We wait at the bus stop., The bus takes people all over town.]
  cloze: Thirty children ride to school on the big yellow bus.
  picture: <bus>
  avoid: [car]
- word: car
  pos: noun
  means: a ride with four wheels that a family drives
  examples: [Mom parks the car., I buckle up in the car.]
  cloze: I buckle up in the back seat of our little family car.
  picture: <automobile:car>
  avoid: [truck]
- word: boat
  pos: noun
  means: something you ride in on the water
  examples: [The boat has a tall sail., We catch fish from our boat.]
  cloze: We row our boat across the lake.
  picture: <sailboat:boat>
- word: train
  pos: noun
  means: a line of cars pulled along a track
  examples: [The train stops at the station., A long train goes through the tunnel.]
  cloze: The train chugs down the railroad tracks.
  picture: <locomotive:train>
- word: bike
  pos: noun
  means: a ride with two wheels and pedals
  examples: [I wear a helmet on my bike., Her bike has a bell.]
  cloze: I hold the handlebars and pedal my bike.
  picture: <bicycle:bike>
- word: kite
  pos: noun
  means: a flat toy that flies in the wind on a string
  examples: [The wind lifts my kite., My kite is stuck in a tree.]
  cloze: On windy days, I fly my flat paper kite.
  picture: <kite>
  avoid: [balloon]
- word: drum
  pos: noun
  means: something you hit with sticks or hands to make a beat
  examples: [He plays the drum in a band., We march to the beat of the drum.]
  cloze: Boom, boom! I beat my drum with two sticks.
  picture: <drum>
- word: bell
  pos: noun
  means: a metal thing that rings
  examples: [The school bell rings., My cat wears a little bell.]
  cloze: Ding, dong! Ring the bell.
  picture: <bell>
- word: truck
  pos: noun
  means: a big, strong ride that carries heavy loads on roads
  examples: [A truck brings food to the store., The truck is full of logs.]
  cloze: The dump truck tips out a load of sand.
  picture: <delivery-truck:truck>
- word: balloon
  pos: noun
  means: a thin rubber toy that you fill with air
  examples: [My balloon floats up high., We each got a balloon at the party.]
  cloze: I blew up the party balloon until it popped.
  picture: <balloon>
  avoid: [ball]
- word: crayon
  pos: noun
  means: a stick of wax for coloring
  examples: [I draw with a crayon., My blue crayon broke in two.]
  cloze: I color the grass with my green crayon.
  picture: <crayon>
- word: run
  pos: verb
  means: to go fast on your feet
  examples: [We run when we play tag., Horses run across the field.]
  cloze: Do not walk. Lace up your sneakers and run to win the race!
  picture: <person-running:run>
  avoid: [fast]
- word: throw
  pos: verb
  means: to send something through the air with your hand
  examples: [I throw a stick for my dog., We throw snowballs.]
  cloze: You throw the ball through the air, and I will catch it.
- word: push
  pos: verb
  means: to press on something to move it away
  examples: [I push the cart at the store., Please push me on the swing.]
  cloze: You pull the wagon from the front, and I will push it from the back.
- word: fast
  pos: adjective
  means: quick, not slow
  examples: [The fast runner won the race., A jet is very fast.]
  cloze: A turtle is slow, but a cheetah is fast.
- word: loud
  pos: adjective
  means: making a lot of noise
  examples: [Thunder is loud., The loud music woke the baby.]
  cloze: The siren is so loud that I cover my ears.
- word: over
  pos: preposition
  means: up and across the top of
  examples: [I step over the puddle., The bridge goes over the river.]
  cloze: The horse jumps high and goes over the fence to the other side.
- word: near
  pos: preposition
  means: close to
  examples: [Stay near me in the store., We live near the park.]
  cloze: My home is near the school, just a short walk away.
  avoid: [behind]
additional:
- word: game
  pos: noun
  means: a way to play that has rules
  examples: [Tag is a fun game., We take turns in this game.]
- word: sing
  pos: verb
  means: to make music with your voice
  examples: [We sing a birthday song., Birds sing in the morning.]
- word: round
  pos: adjective
  means: shaped like a ball or circle
  examples: [A wheel is round., The full moon looks round.]
