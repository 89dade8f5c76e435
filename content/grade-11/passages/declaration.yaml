id: g11-declaration
title: The Shape of a Declaration
genre: information
use: practice
text: |
  Most Americans remember the Declaration of Independence for a single sentence about equality, but the delegates who adopted it in 1776 gave far more space to a list of complaints. The proportion makes sense once we recognize that the document is built like a legal argument. It states a general principle, submits evidence that the principle applies, and pronounces the conclusion that must follow.

  The principle is that governments exist to secure rights, and that a people may replace a government which persistently destroys them. Jefferson offers no proof of this claim; by calling his truths self-evident, he places them where a geometer places axioms, before the argument begins. His readers had met the demonstration in Locke and a shelf of other authors, and hardly needed it again. He then makes a shrewd concession, granting that prudence forbids overturning an old government for slight or passing causes. The concession answers London’s charge that the colonists were hotheads, but it also raises his burden, since he must now demonstrate a pattern rather than a blunder.

  Hence the twenty-seven grievances, many of which open with the same pronoun, pointing at the king. The choice of defendant is curious, because Parliament had passed the most hated laws, and Parliament is never named. But a legislature is a shifting crowd of several hundred men, and indignation scatters when it is aimed at a crowd. A king has one face, known in every colony; the resentments of a dozen years could be gathered upon it, and the tie to Britain cut at a stroke.

  The facts are submitted to a world described as candid, a word that then meant fair-minded rather than outspoken. This audience was no mere ornament. The Americans needed gunpowder, credit and ships, and European monarchs were unlikely to invest in a family quarrel that might be patched up by spring. A formal declaration converted rebels into a nation with which treaties could be signed.

  The grievances did their work and faded, while the premise, which had been included chiefly to support them, began a career of its own. Jefferson enslaved hundreds of people during his life, and Congress struck from his draft a passage attacking the slave trade. Yet the principle had been stated without exceptions, and those excluded in practice were quick to notice. Within months, Black petitioners in Massachusetts were using its language of natural rights to demand their freedom, observing that they too had long submitted peaceful petitions and waited in vain. An argument constructed to win one case had supplied the opening for countless others, including cases against its authors.
