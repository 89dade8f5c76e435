id: g2-dinosaur-tracks
title: Tracks in Stone
genre: information
use: test
picture: <sauropod>
text: |
  How can a footprint last for millions of years? First, a dinosaur stepped in soft mud. The sun baked the print hard. Then sand covered it and kept it safe. Slowly, the mud turned to rock.

  Tracks tell us how dinosaurs lived. A line of prints is called a **trackway**. Long spaces between the prints show that the animal was running. Many trackways side by side may mean that it lived in a herd.

  If you find a track, do not dig it out. The rock could crack. Take a picture and tell a park ranger. That way, other people can learn from it, too.
allow: [trackway, trackways]
