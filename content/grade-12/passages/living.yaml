id: g12-living
title: Whether One Generation May Bind Another
genre: argument
use: practice
text: |
  *An imagined pamphlet of 1790, developing an idea that Thomas Jefferson had proposed to James Madison.*

  We have lately maintained, at some expense of blood, that no people may be governed by a legislature in which it is not represented. I ask only that we apply to time the principle we have applied to distance; for a parliament across the ocean could at least discover how matters stood; a convention in the graveyard will never know more than on the day it adjourned, and yet we propose to make its authority perpetual.

  No father may contract a debt and bind his infant’s labor for the payment. By what arithmetic, then, do a million fathers acquire a right that not one of them possesses? Each generation holds the country as a tenant holds a farm, for a few harvests only, and the lease is scarcely signed before it has run out. I therefore propose that every constitution, statute, and public debt expire in its thirtieth year, by which time, as the tables of mortality inform us, some three in four of those who consented to it will have departed.

  It will be answered that our descendants may repeal whatever they dislike, and that what they leave standing they may be presumed to approve. This would be true if repeal were as easy as acquiescence; but every law breeds a party that lives by it; that party is vigilant while the public is occupied; and where amendment requires three fourths, a fraction of the living, in alliance with the dead, may govern all the rest. Silence under such conditions is no more consent than a prisoner’s remaining at home is domesticity.

  It will be answered, again, that government requires the veneration which only age can bestow. If we must venerate, let it be the nation that makes the laws, and not the parchment. A good law can survive being examined, and will be enacted afresh in an afternoon; it is only the bad one that has need of being ancient. As for the prediction that lenders will refuse us money which our grandchildren are not obliged to repay, I receive it with composure, having observed that the principal thing nations purchase upon credit is war.

  I do not suppose that our posterity will be wiser than ourselves. I suppose merely that they will be present, and that they will know where the shoe pinches, as we, who have never seen their feet, cannot. Let us leave them our reasons in abundance, and our commands not at all. Above everything, let each generation have the education of founding something, for a people that has only inherited its liberty will keep it as heirs commonly keep a fortune.
