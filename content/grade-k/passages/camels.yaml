id: gk-camels
title: Camels
genre: information
use: test
picture: <camel>
text: |
  Camels live in hot, dry deserts. Their wide feet keep them from sinking in the sand. Long lashes keep sand out of their eyes. Their humps store fat. Their tough lips pull off leaves to eat.

  Camels have strong backs, too. This camel carries salt. It kneels down, so it can rest.
