id: gk-brush-teeth
title: Brush Your Teeth!
genre: argument
use: practice
picture: <toothbrush> <tooth>
text: |
  You should brush your teeth each morning and night. Why? Brushing sweeps away germs. Germs can make a cavity, a little hole in a tooth. Brushing makes your breath smell good, too.

  Use a blob of toothpaste as small as a pea. Play a song while you brush, so you do not stop too soon.
