id: g1-penguin-parents
title: Penguin Parents
genre: information
use: practice
picture: <penguin> <egg>
text: |
  **One Egg**
  Emperor penguins live on the ice. The mother lays one egg. Then she goes to the sea to eat.

  **Keeping Warm**
  There is no nest. The father holds the egg on his feet, because the ice would freeze it. The wind blows hard. The fathers huddle, or stand close together, to stay warm. They do not eat for months!

  **Time to Eat**
  A chick hatches. It whistles for food. It has soft, fluffy feathers. Its mother comes back with squid for it. Now the father can go and eat.
