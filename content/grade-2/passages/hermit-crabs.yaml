id: g2-hermit-crabs
title: The Shell Swap
genre: information
use: test
picture: <spiral-shell>
text: |
  A hermit crab has a soft belly. To stay safe, it lives in an empty snail shell. The crab grows, but the shell does not. Soon it needs a bigger home.

  Some hermit crabs have a clever way to trade. One crab finds a shell that is too large. It waits nearby. More crabs come, and they line up by size. At last, a big crab moves into the **vacant**, or empty, shell. Then each crab takes the shell of the one ahead.

  You can help these animals. Leave shells on the beach. When there are too few, crabs may crawl into trash and get stuck.
