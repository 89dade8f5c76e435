id: g7-coral
title: Gardening Under the Sea
genre: information
use: practice
text: |
  A coral reef looks like stone, but it is built by tiny animals called polyps. Its cracks shelter countless young fish from hunters. Algae living inside the polyps supply most of their food and much of their color. When the water stays too warm, the polyps expel these partners and turn white. Such bleached coral is not yet dead, but it is starving.

  In Florida, where most of the living coral has vanished since the 1970s, scientists have become gardeners. Divers hang fragments of staghorn coral from underwater frames, where the pieces grow quickly. Later, they glue them to damaged reefs.

  Boulder corals grow far more slowly. Biologist David Vaughan once accidentally broke one in a laboratory tank. He expected the scraps to die. Instead, they grew rapidly, much as skin hurries to close a wound. Vaughan, who had planned to end his career soon, stayed on for years. Laboratories now cut corals into small pieces on purpose and report growth twenty-five times as fast as usual.

  Some headlines have hailed these methods as a cure, but the summer of 2023 exposed their limits. Ocean temperatures around Florida broke records, and most of the transplanted staghorn at several reefs died. Workers rushed thousands of nursery corals into tanks on land. Years of patient labor had been undone in weeks. Yet some of those refugees released eggs indoors, giving the work a future.

  Scientists were already breeding hardy survivors, hoping that their offspring would tolerate heat. The disaster taught another lesson: corals that had been moved farther down, into cooler water, fared better. Such nursery sites gained favor. Critics reply that restoration is too expensive and too small, since most projects cover less than a soccer field. They are right that gardening cannot replace action to slow ocean warming. Yet an ambulance is not useless merely because it is not a hospital. Restoration may keep enough kinds of coral alive for recovery to be possible later.
allow: [staghorn]
