id: g11-federalists
title: The Danger of a List
genre: information
use: practice
text: |
  When the Constitution went to the states in 1787, its opponents seized upon an omission: it contained no bill of rights. To modern readers the Federalists’ defense can sound like an excuse, yet it rested on a serious theory of how legal documents are interpreted.

  Alexander Hamilton argued in the eighty-fourth Federalist essay that such a bill would be both unnecessary and dangerous. It was unnecessary because the new government possessed only the powers granted to it, and no power over the press, for instance, had been granted. It was dangerous because an exception implies a rule. Forbid Congress to muzzle newspapers, and some ingenious official will reason that Congress must have a general authority over them, since otherwise the prohibition would be pointless. Other Federalists added that no list could be complete, and that whatever was omitted might be presumed surrendered.

  The Anti-Federalist who signed himself Brutus had already identified the weakness in this position. The proposed Constitution did protect certain rights, for it prohibited retroactive criminal laws and restricted the suspension of habeas corpus. If powers not granted were safely withheld, why had these precautions been thought necessary? Either the framers distrusted their own theory, or they had already begun the hazardous list and left it unfinished. The reply told because it required no learning; a farmer with the text in his newspaper could put his finger on the clauses.

  James Madison was skeptical for a different reason. He had watched state legislatures override their own declarations of rights whenever a majority felt strongly, and he dismissed such guarantees as barriers made of parchment. Such material holds well enough in fair weather, but the first invasion or riot puts a fist through it. Real security, he believed, lay in structure: divide power among rival branches, and extend the republic until no single faction could command it. Writing from Paris, Jefferson replied that a written guarantee would put a legal check in the hands of judges, and that a brace which sometimes fails may still keep a building up.

  Madison eventually drafted the amendments himself, partly because he had promised Virginia’s voters that he would, and partly to head off a second convention that might dismantle the whole design. He had also come to hope that rights solemnly declared would gradually become the public’s own convictions, restraining majorities from within. But he did not forget the Federalist objection. What became the Ninth Amendment provides that the listing of certain rights must not be read to deny others that the people retain. The Bill of Rights thus carries, near its end, a warning against itself, and the losing side of the debate is preserved inside the winner’s monument.
allow: [habeas]
