id: g11-flag-salute
title: The Court Changes Its Mind
genre: information
use: practice
text: |
  In 1940 the Supreme Court ruled, eight to one, that a Pennsylvania school district could expel two children for refusing to salute the flag. The children were Jehovah’s Witnesses, whose faith regarded the gesture as idolatry. Justice Felix Frankfurter reasoned that national unity is the foundation of national security, and that judges have no special competence to tell educators how to cultivate it. If the policy was foolish, the remedy was to persuade the voters.

  A wave of assaults on Witnesses followed, and West Virginia soon required the salute in all its public schools. In 1943, in the middle of a world war, the Court heard a challenge from the Barnette family and reversed itself, six to three.

  Justice Robert Jackson’s opinion succeeded by changing the question. The earlier decision had assumed that the state could require the ceremony, and had asked only whether religious objectors deserved an exemption. Jackson asked whether officials had the power to compel a declaration of belief from anyone at all. If they did not, the children’s particular theology was beside the point, since nobody needs an exemption from a command that the government cannot give.

  He did not dispute that unity was a legitimate end; he disputed the means. Like Frankfurter, he understood that a flag can move people as no argument does. A state might teach history and hope that affection would result, but efforts to coerce agreement, he argued, grow harsher as they fail, and he traced that progression from ancient Rome to the nation’s current enemies. He noted also that the silent children interfered with no one else’s rights. As for persuading the voters, the very purpose of a bill of rights was to place certain subjects beyond the reach of elections.

  Frankfurter’s dissent began on an unusually personal note. As a Jew, he indicated, he could hardly be indifferent to persecution, and if his private opinions governed, he would join the majority. But a judge’s preferences are not the Constitution. He warned that citizens who rely on courts to strike down every illiberal law may come to assume that whatever is constitutional is also wise, and so lose the habit of defending liberty themselves.

  History has sided with Jackson, and rightly, for a salute that everyone must give looks the same on the patriot as on the traitor. Still, Frankfurter’s warning has outlived his vote. A court can prevent a school from expelling a silent child, but when the whole class rises, it cannot supply the nerve that keeps her hand at her side.
allow: [Barnette]
