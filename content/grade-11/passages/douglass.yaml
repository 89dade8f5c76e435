id: g11-douglass
title: The Pronouns of Frederick Douglass
genre: information
use: practice
text: |
  On July 5, 1852, Frederick Douglass rose before an antislavery audience in Rochester, New York, and began by apologizing for his limited abilities. Since he was already among the most celebrated orators in the country, the apology was partly a convention. It also allowed him to mention the distance between the platform and the plantation from which he had escaped, and so to present his credentials while appearing to disclaim them.

  For roughly the first third of the address, he gave his listeners the holiday speech they expected. He praised the founders as courageous men who preferred justice to safety and were called dangerous agitators for their trouble. An attentive listener, however, might have noticed a small, persistent irregularity. Where custom required *our* nation and *our* fathers, Douglass kept saying *your*. He kept setting the word before them as a waiter sets down the bill, politely, and in front of the person who must settle it.

  Then he turned and asked whether he had been invited in mockery. The celebration, he explained, only measured the gulf between those who had inherited liberty and those who were denied it. The earlier praise now revealed its purpose, for he had drawn the fathers at their full height so that the sons, standing beside them, might see how far the family had shrunk.

  Moderates often advised abolitionists to denounce less and reason more, and Douglass answered by asking what remained to be proved. Must he demonstrate that the enslaved were human beings? Virginia punished them for scores of crimes, and Southern statutes prohibited teaching them to read; nobody prosecutes cattle or forbids the education of a horse. The slaveholders’ own laws conceded the point, and their statutes against escape, we might add, conceded what those human beings longed for. Thus, in the act of refusing to argue, he delivered an unanswerable argument, and it was now his opponents who had the explaining to do.

  One might expect such a speech to end by repudiating the nation altogether. William Lloyd Garrison, his former mentor, regarded the Constitution as a corrupt bargain with slavery and refused to vote under it. But Douglass had recently broken with that position, and he now insisted that the document, read according to its plain words, was an instrument of freedom. The change was strategic as well as sincere, because it left the ballot and the courts available as weapons. He had remarked near the beginning that the country was young, and that a river may be turned before its channel has worn deep. His fury was that of a surgeon, who cuts deep because he expects the patient to live.
