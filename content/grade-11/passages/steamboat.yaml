id: g11-steamboat
title: The Colonel’s Medal
genre: story
use: practice
text: |
  *An original story in the manner of American realism*

  I was cub clerk on the *Belle of Cairo* the night she struck a snag below Memphis, and so I had the privilege of observing Colonel Bascom’s heroism from the beginning. The Colonel had been explaining at supper that a gentleman does not know the meaning of fear, and when the shock came he left the table immediately, I suppose to look it up.

  He was the first man into the yawl, and he told us afterward that somebody had to ascertain whether it was safe for the ladies; he was so conscientious about it that he tested it all the way to the Arkansas shore.

  Meanwhile a deckhand named Amos Reed, who had not had the Colonel’s advantages and knew no better, went down into the hold with a mattress and wedged it in the hole. He stayed there, in water to his chin, for fifty minutes, while the pilot worked us onto a sandbar. It was not a dignified proceeding, and he used some expressions that the ladies were obliged to overlook.

  At daybreak the Colonel returned with a farmer, whom he had encountered while running inland for assistance. The cabin passengers held a meeting, and as they were all people of education, it took them only an hour to determine who had saved them. Several spoke for Reed at first, until it came out that the Colonel’s brother awarded the state’s contracts, which refreshed everybody’s memory. They subscribed sixty dollars for a medal. Nor was Reed forgotten, for the company, which was always exact in its dealings, stopped only half his wages for the two weeks that he afterward spent in bed.

  I entered that deduction myself, and I remember taking particular pains with the penmanship. I did feel a kind of sickness while I was blotting it, such as I suppose all clerks feel until they learn the work. I came very near saying something to the captain; but I had been brought up never to spoil my prospects, and I fought the temptation down. I have been told since that it was this steadiness that got me promoted.

  I met Reed on the levee some years later, and asked, shouting, as one had to since his night in the hold, whether he did not consider it a handsome medal. He said he had never seen it, but he had seen my page in the pay book, and it must take a steady hand to write such a thing so prettily. I have always treasured that remark, as showing how free from envy the working people are when they are properly treated.
allow: [Bascom]
