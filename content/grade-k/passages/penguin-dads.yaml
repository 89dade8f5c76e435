id: gk-penguin-dads
title: Penguin Dads
genre: information
use: test
picture: <penguin>
text: |
  Some penguin dads have a big job. The mom lays one egg. Then she goes to sea to eat fish.

  The dad holds the egg on his feet. The dads huddle, or stand close together, to keep warm. One dad flaps to scare off a hungry bird. At last, his chick comes out. It takes a nap.
