id: g12-heirs
title: In Defense of Unfinished Promises
genre: argument
use: practice
text: |
  *An imagined address by a civil rights attorney, 1965.*

  There is an old proposal, attractive to every young person who hears it, that laws should expire with the generation that made them. I have more reason than most to welcome it. The authors of the Constitution did not consult my ancestors, except to count them; remember that when we come to ask who has been loyal to it.

  Nevertheless, I earn my living by enforcing an amendment ratified in 1868. It guarantees the equal protection of the laws, and it was adopted during one of those brief intervals when a nation is sufficiently ashamed to be just. Thirty years later the shame had worn off, and in much of the country a Black citizen who applied to his own state’s university could expect to be turned away. Does anyone imagine that, had the guarantee come up for renewal in 1898, it would have been renewed? It was evaded, misconstrued, and very nearly forgotten, but it was tedious to remove, and so it lay there, like a deed in an attic, which gives nobody an acre until someone brings it into court.

  The pamphleteer assumes that a good law will always find a majority. But the laws we most need to make permanent are precisely those that protect people from majorities. He speaks of a generation as though it were a single person with one lifelong opinion, whereas men who voted for justice at thirty were weary of it at fifty, and some of us have found the dead to be more dependable allies than our neighbors. Argument may convert those neighbors in a century, but my clients need relief this year.

  He is right that inertia is not consent, and right that it shelters privilege; I have spent enough afternoons before Senate committees to know what a determined fraction can prevent. I say only that a wall shelters whoever is behind it, and that if you pull it down, the strong will have built themselves another by morning, while the rest of us stand in the wind. Nor can I accept his bookkeeping. He would have us inherit the roads, the harbors, and the cleared fields while disclaiming the obligations incurred in making them. An heir may not accept the silver and decline the mortgage; nor need he complain, for the silver is always worth more.

  What, then, of his finest point, that people who merely inherit their freedom will neglect it? I accept the diagnosis and dispute the prescription. The students who sat down at segregated lunch counters did not need a blank sheet of paper in order to become founders. They took a sentence written by men who only half intended it, and they obliged the country to mean it. Those whom the law left out have proved its truest keepers. That is as much founding as any generation could desire, and I assure you that there is plenty left.
