id: g2-hermit-crabs
title: The Shell Swap
genre: information
use: test
picture: <spiral-shell>
text: |
  A hermit crab has a soft belly. It lives in an empty snail shell. As it grows, it needs a bigger home.

  Watch this crab find a shell. First, it pokes a claw inside. Next, it rolls the shell over. Too big! The crab waits nearby.

  Soon there is a **cluster**, or bunch, of crabs. They line up by size. A big crab moves into the empty shell. Then each crab takes the shell of the one ahead.

  You can help these animals. Leave shells on the beach. When there are too few, crabs may use old cans and caps as homes.
