id: g10-chandler
title: The Chandler Joins the Pilgrimage
genre: story
use: practice
text: |
  At Rochester our company of Canterbury pilgrims was joined by a Chandler, and I have seldom met a more religious man. He prayed so powerfully that he could be heard in the next field, particularly when there was somebody in the next field. He sold candles to eleven churches, and out of concern that worshipers might weary themselves with long devotions, he made them hollow in the middle. He wore a beggar’s coarse gray cloak, which was lined, purely for his health, with squirrel fur. I thought him an excellent fellow, and he agreed.

  Behind him walked a Laundress, who carried his luggage in exchange for her suppers and told him to his face that squirrel was an odd fur for a beggar, from which I concluded that she wanted the cloak herself. She was continually delaying us, once to bandage a carter’s hand and once to divide her bread with a child.

  When our Host demanded a story, the Chandler offered the following. A certain miller, he said, never rubbed out a chalk mark in thirty years, so that every widow who paid him at harvest paid again at Christmas. When he died, he served a century for his sins and presented himself at heaven, where the angel could find no record of the payment. “Therefore deal honestly, friends,” cried the Chandler, with genuine tears on his cheeks, “for whatever is hidden shall come to light!” He then mentioned that he had a few candles available at a special price for pilgrims.

  The story was so affecting that our Cook, who had been watering the soup since London, wiped his eyes and said that he hoped the Reeve had been listening. The Reeve hoped the same of the Merchant, and we all rode on, greatly improved.

  That evening a storm overtook us in the forest, miles from any inn, and the whole company lit the candles we had purchased. They burned beautifully for about as long as it takes to saddle a horse, and then, one after another, they collapsed. In the darkness we heard a splash, followed by the Chandler’s voice, praying from the bottom of a ditch, and more quietly than I had ever known him to do it.

  It was the Laundress who located him, by means of a greasy stump of tallow that she had made herself. It smelled abominably and lasted until morning. When she had hauled him out, he explained that he had gone down there for privacy and had been on the point of coming up, but this was only his modesty. I have often reflected since upon that ditch, and upon how dearly heaven must love the Chandler, to have picked him out of thirty pilgrims for the sort of trial that it sent to Job.
