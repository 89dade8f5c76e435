id: g8-phones-away
title: Lock Them Up Until Three
genre: argument
use: practice
text: |
  *A teacher writes to the school board of the fictional town of Alder Creek.*

  I have taught science for nineteen years, and I have never faced a rival like the smartphone, so I urge the board to require that phones stay in locked pouches from the first bell to the last.

  Last fall, our eighth grade tested the pouches for twelve weeks. Office referrals for disrupting class fell from sixty in the previous twelve weeks to thirty-three, while the average quiz score rose four points and library borrowing nearly doubled. Lest anyone suspect a new method of counting, the same office tracked the seventh grade, which kept its phones, and there referrals and scores hardly moved. The cafeteria became so noisy with conversation that a colleague asked me whether something was wrong.

  Some people argue that students should learn to control themselves instead. I share that goal, but consider the opponent: a device designed by brilliant engineers whose job is to make it irresistible. Odysseus passed the Sirens tied to a mast, but remember that the ropes came off once the island was behind him. Ours would come off at the last bell.

  Parents raise a more serious concern, which is that they could not reach their children in an emergency. As a mother, I understand that fear completely, but in a real crisis, children need their eyes on the nearest adult rather than on a screen. During the trial, the office delivered every urgent message within four minutes. Students who need phones for medical reasons were excused, and they would continue to be.

  Our current rule, which lets each teacher decide, has turned us into street performers beside a circus. I used to spend the opening minutes of every lesson trying to outshine thirty screens, but during the trial I spent them on chemistry, and one class finished its unit a week early. The pouches also come in our school colors, which look very attractive.

  The pouches are not cheap, but lost lessons cost us more. I admit that twelve weeks is a short experiment, and I would welcome a review after one year. Meanwhile, our students will have seventeen hours of each day in which to be reachable. Let us give them seven in which to be present.
