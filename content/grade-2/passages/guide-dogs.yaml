id: g2-guide-dogs
title: A Dog with a Job
genre: information
use: practice
picture: <guide-dog>
text: |
  **Growing Up**

  Guide dogs help people who are blind. Each puppy first lives with a family for about a year. It learns good manners there. It rides buses to practice staying down on the floor.

  **Going to School**

  Next, the dog works with a trainer. It wears a harness with a handle. It learns to find doors. It stops at each **curb**, the edge of a sidewalk. It even learns not to obey if a car is coming! It needs to hear “Good dog!” often.

  **On the Job**

  At last, the dog meets its partner. The person chooses where to go. The dog leads the way around poles and holes. The two visit a vet each year. At home, the harness comes off, and the work is finished.
