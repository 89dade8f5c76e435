id: g8-icarus
title: The Middle Air
genre: story
use: practice
text: |
  Daedalus had designed the Labyrinth for King Minos, and the king rewarded him by making certain that he could never build another. The inventor and his son, Icarus, were imprisoned in a tower above the sea, while soldiers guarded the roads and searched every departing ship.

  “Minos has forgotten to guard the sky,” Daedalus remarked one morning, watching the gulls. “It was my pride that brought us to this room, and I owe you a way out.”

  For a year he scattered half his bread on the windowsill and collected the feathers that the birds left behind. He arranged them from shortest to longest, binding the large ones with thread and the small ones with candle wax. Icarus, who watched all year and never saw his father make a single mistake, measured each finished row against his arms.

  “Keep to the middle air,” his father warned, fastening the straps with trembling fingers. “If you fly low, the spray will weigh you down, and if you fly high, the sun will soften the wax. Follow me, and do exactly what I do.” The boy stood still, met his father’s eyes and nodded earnestly. “How high do eagles go?” he asked.

  ---

  They leaped at sunrise, and a fisherman glanced up, mistook them for gods and dropped his net. For an hour Icarus followed obediently, but then a cloud slid between them, and, unseen, he discovered that he could go somewhere his father had not gone first. Certain that nothing his father made could fail, he climbed until the islands were as small as crumbs.

  Something warm trickled along his wrist. He supposed that a strap had cut him, and he laughed at so small a wound. Behind him, a thin trail of feathers was spinning toward the water.

  Far below, Daedalus kept his eyes on the horizon, choosing the safest course. “Pout about my rules if you like,” he called to the empty air behind him. “After today, nobody will ever lock you up again.” Only when a feather settled on his arm did he turn around.

  He circled the waves until dark, calling one name. When he finally reached Sicily, he hung his wings in a temple. People traveled great distances to admire his invention, but he could never bear to hear it praised.
