id: g6-vaccine
title: A Living Chain
genre: information
use: practice
text: |
  In 1803, the king of Spain faced a maddening puzzle. Smallpox was killing his subjects in the Americas, and it leaped between people on coughs and blankets. A way to prevent it had recently been found. Edward Jenner had shown that people given cowpox, a mild disease, were protected from its deadly relative. However, dried cowpox often lost its power during a long, hot voyage, and refrigerators did not exist.

  A doctor named Francisco Balmis set out with a startling solution. The vaccine would travel inside people. Even its name points to a living carrier, since it comes from the Latin for cow. His ship left Spain that November carrying twenty-two boys, most of them from orphanages. None had ever had smallpox.

  First, doctors scratched cowpox into the arms of two boys. About nine days later, when blisters had formed, fluid from them was passed to the next pair. The doctors used two at a time in case one boy’s blister failed. The vaccine crossed the Atlantic like a candle carried toward frightened families in the dark.

  The chain depended on Isabel Zendal, who had directed an orphanage. She nursed the children through storms and kept them from scratching their precious blisters. Balmis reported that she had worn out her health caring for them. We can believe him, since praising her won him neither money nor fame.

  The expedition eventually vaccinated hundreds of thousands of people, free of charge. It also trained local doctors, so the work continued after the ship departed.

  Yet the triumph casts a shadow. The boys, some only three years old, were in no position to refuse. The king had promised them good care and schooling, but in Mexico they were sent to a poorhouse. The ship sails on in the history books, but its smallest passengers have faded like the wake behind it.
allow: [Balmis, Zendal]
