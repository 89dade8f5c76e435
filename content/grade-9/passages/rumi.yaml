id: g9-rumi
title: What the Translator Owes Rumi
genre: argument
use: practice
text: |
  Jalal al-Din Rumi, who died in 1273, has often been called the best-selling poet in the United States, where his lines appear on wedding invitations and coffee mugs. Yet many of his admirers would be surprised to learn that he was a Muslim preacher and legal scholar, because the most popular English versions barely mention it. Publishers should mark such books as adaptations, with a line on the cover that also names the poet’s faith.

  Consider how these versions are made. Some of the most successful were produced by writers who could not read Persian and who reworked older, scholarly translations into relaxed free verse, and along the way, references to the Quran tended to disappear. You need not take my word for it, because you can lay the old and the new side by side in any library. The loss is considerable, since scholars have traced hundreds of such references in the Masnavi, his longest poem. For readers in his own tradition, each is like a judge’s seal, which turns an opinion into a ruling. Removing them is like removing the trellis and expecting the vine to keep its shape. Allow it once, and next we shall be trimming Homer, then Shakespeare, until no old book is left whole.

  Defenders reply that these versions are read at hospital beds and gravesides, where they help people to bear what has happened. This is their strongest argument, and I owe it some respect. Nor can I sneer, having published a dozen such versions myself before I learned Persian. But I have heard a faithful translation read at a funeral, Quran and all, and it steadied the whole room. As for my proposal, it would add one line to the cover, and those who choose which Rumi goes into the classroom would know what they were ordering.

  Others argue that every translation alters its original, so no line can be drawn. Certainly something always changes; neither sound nor sense survives the crossing whole. But dusk does not prove that there is no difference between day and night. A translator tells us in a note what she has sacrificed, whereas the adapter smooths over the gap and says nothing.

  Why should a label matter so much? Where syrup may be sold as honey, nobody can long afford to keep bees. A scholar who spends ten years on the Masnavi must compete with a book made in one summer, and publishers soon learn to do without her. I once showed two hundred strangers both versions of one short lyric, without comment, and most felt cheated. Surely no honest person could feel otherwise.

  We invite a foreign poet into our language as we invite a guest into our home. We may offer him a comfortable chair, and we may ask him to speak slowly. But if we alter him until he resembles us, and then exclaim over his beauty, we should not boast about our hospitality. We have spent the evening blowing kisses at a mirror.
allow: [Rumi, Jalal, Masnavi]
