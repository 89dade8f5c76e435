id: g7-skate-park
title: A Petition for the Depot Lot
genre: argument
use: practice
text: |
  To the Millbrook Town Council:

  We, the 412 residents who have signed below, ask you to build a skate park on the empty lot behind the old depot. Our town maintains six baseball diamonds and eight tennis courts. For skateboarders, it provides eleven signs that say *No Skateboarding*.

  The first reason is safety. With nowhere else to go, skaters practice in streets and parking lots. Police records show that cars struck nine skaters here in the past three years. In nearby Fairview, such collisions fell from eight to two in the three years after a park opened. In Alder Falls, which built nothing, the number held steady.

  The second reason is cost. The town spends about $7,000 annually repairing ledges and benches damaged by skating. A park would require $180,000, but a state grant would cover half if we apply by May. Furthermore, the park would certainly bring crowds of customers downtown. It would draw new families, too, since one skater’s uncle moved to Fairview for its park.

  Some neighbors worry about noise, and they are entitled to a serious answer. We borrowed a sound meter and took readings in Fairview on five busy afternoons. At two hundred feet, the park was no louder than ordinary conversation. The closest house to the depot lot is four hundred feet away. Any doubter may borrow the meter and check.

  Councilor Brandt has called skateboarding a passing fad that attracts troublemakers. Skateboarding is now an Olympic sport. As for troublemakers, that charge comes from someone who is simply out of touch. Even so, we would be truly glad to meet the councilor any Saturday, and we will save a seat.

  At present, Millbrook treats its young athletes like a case of the sniffles, to be waited out. We are here to stay.
allow: [Millbrook, Fairview]
