id: g12-congestion
title: The Price of a Free Road
genre: argument
use: practice
text: |
  A driver entering a crowded street considers the delay she will suffer but not the delay she will inflict. The road is therefore overused, and although nobody is charged for it, everybody pays, in a currency that no one collects. Money spent on a toll can be spent again on a bus; an hour spent in traffic is simply destroyed. That is the case for congestion pricing, and the imaginary city of Port Averill, which has just completed a year’s trial, illustrates both its strength and the temptation to overstate it.

  | Measure | Before | After |
  | --- | --- | --- |
  | Daily car entries, charged zone | 200,000 | 160,000 |
  | Daily car entries, similar uncharged city | 100,000 | 95,000 |
  | Minutes to drive across the zone | 30 | 18 |
  | Daily transit trips into the zone | 150,000 | 165,000 |
  | Daily cars on the bypass | 50,000 | 62,000 |

  The mayor credits the charge with the entire decline in entries. Fuel prices, however, rose throughout the region that year, to the understandable displeasure of families who could no longer afford to drive, and the comparison city suggests that some drivers would have stayed away regardless. Her further assertion that a trip through downtown now takes half as long is contradicted by her own department’s figures. Of the missing motorists, some have boarded buses, some have evidently gone around, and others have taken to bicycles, while those who still drive in find parking easier.

  Her opponents are no more scrupulous. They describe the charge as a tax on the poor, although only one in ten of the cars driven downtown was registered in the poorest third of neighborhoods, whose residents overwhelmingly ride the buses. Yet an average is small consolation to an exception. For a hospital cleaner whose shift ends after the last bus has gone, the charge is an unavoidable reduction in wages.

  The customary response is an exemption, and the customary result is that every occupation discovers itself to be indispensable. A ration of free entry permits for low-income workers, to be used or sold, is preferable: it protects the cleaner’s income while leaving her a reason to avoid the trip if she ever can.

  Merchants, finally, report that downtown sales fell by two percent. That may be so, but the sidewalks were dug up for half the year, and the figure is uninformative until we learn what happened once they reopened. The charge deserves to be made permanent. It also deserves better advocates, since a policy sold as a miracle will be judged a failure when it turns out to be merely an improvement.
allow: [Averill]
