id: g3-the-pony-express
title: Mail in Ten Days
genre: information
use: practice
figure: pony-route
text: |
  In the 1850s, a letter took more than three weeks to reach California by stagecoach. People wanted their news sooner. So in April 1860, three businessmen started the Pony Express. It carried mail from Missouri to California in about ten days.

  **A Race in Pieces**

  The trail ran almost 2,000 miles, over mountains and desert. No horse could gallop that far. Instead, the mail moved in a **relay**, passing from one runner to the next. Stations stood about ten to fifteen miles apart. At each one, a fresh horse was waiting. After about seventy-five miles, a new rider took over. Riders earned fifty dollars a month or more, but the job was risky. They could be swept away by rivers.

  **The End of the Trail**

  While the horses ran, workers were putting up wires for the **telegraph**. This machine sent messages by electricity. In October 1861, the wires from east and west were joined. Now news could cross the country in minutes. Two days later, the Pony Express announced that it was closing. Money was a problem, too. Grain for its hundreds of horses had cost a fortune.

  > **Special Mail**
  > People wrote on very thin paper to save money. At first, a light letter cost five dollars to send. By the end, it cost one dollar.
