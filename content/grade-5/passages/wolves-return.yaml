id: g5-wolves-return
title: The Wolves Come Back
genre: information
use: practice
picture: <wolf>
text: |
  By 1926, hunters had killed the last wolf pack in Yellowstone National Park. Many people believed the park would be better off. Instead, it slipped out of balance.

  With fewer enemies, elk multiplied. The huge herds browsed on young willows along the streams, chewing them down to stubs. Beavers need willows for food and dams, so beavers became rare.

  In 1995, biologists released fourteen wolves from Canada into the park. Seventeen more followed in 1996. The packs spread, and in 2013 the park held about ninety-five wolves. Elk were their main prey. The northern herd, once 19,000 strong, shrank sharply before it began to grow again. In some valleys, the willows grew tall. Thick leaves give small birds cover from hunting hawks, and more songbirds moved in. Beavers built new ponds. Ravens, eagles and bears fed on the wolves’ leftovers.

  It is tempting to give wolves all the credit, but scientists are cautious. Cougars and bears also eat elk, and people hunt elk outside the park. Many elk also starved in the deep snow of 1997. Along certain streams, the willows have not recovered at all. Researchers are still untangling the causes.

  The wolves have affected people, too. Visitors line the roads at dawn with telescopes, and some aid scientists by reporting what they see. These wolf watchers spend millions of dollars a year in nearby towns. However, wolves cannot read boundary signs. Some kill livestock out on the range, where ranchers turn cattle loose to eat the grass. States pay ranchers for losses that can be confirmed.
