id: gk-brush-teeth
title: Brush Your Teeth!
genre: argument
use: practice
picture: <toothbrush> <tooth>
text: |
  You should brush your teeth each morning and night. Why? Candy can cause a cavity, a little hole in a tooth. Brushing helps stop that. It keeps your smile bright, too.

  Pick a brush you like. Mine has a star on it. Listen to a story while you brush, so you do not stop too soon.
