id: g9-two-charters
title: Four Freedoms, Thirty Articles
genre: information
use: practice
text: |
  **Account 1: A President’s Promise**

  On January 6, 1941, Franklin Roosevelt asked Congress to support the nations fighting Hitler. The United States was still at peace, and many citizens, who had buried sons in 1918 and seen little come of it, hoped to keep it so. Roosevelt needed to explain why a distant war concerned them. Near the end of an address that had taken seven drafts to get right, he named four freedoms that belonged to people everywhere: freedom of speech, freedom of worship, freedom from want, and freedom from fear.

  The first two were familiar from the Bill of Rights, which tells government what it must not do. The others were bolder, since they implied that governments must act, securing a decent living and reducing armaments. The list was short enough for a child to memorize, and that was its genius. In 1943 Norman Rockwell painted the four ideas as scenes of American life, and a tour of his pictures helped sell more than 130 million dollars in war bonds. The paintings’ one fault was a calm that suggested there was nothing left to fight for. When the United Nations adopted the Universal Declaration of Human Rights in 1948, all four freedoms appeared in its preamble. Eleanor Roosevelt, who chaired the drafting commission, had steered it patiently through its quarrels. It was as though the whole world had spoken with one voice.

  ---

  **Account 2: A Crowded Table**

  The Universal Declaration is sometimes described as an American gift, but the records reveal an argument among many nations, much of it possible only because someone stood by to carry each speech into another language. A Canadian, John Humphrey, assembled the first draft from constitutions around the globe. P. C. Chang of China, drawing on Confucian thought, urged that the text rest on no single religion. Latin American delegates pressed for rights to work, health, and education. Hansa Mehta of India objected to an opening article that spoke of all men, warning that it could be used to exclude women, and the final wording speaks of all human beings. It took all of Eleanor Roosevelt’s skill in the chair to keep the talks moving.

  The Four Freedoms had certainly inspired the delegates. A slogan, however, wears smooth with handling, like a coin. It also fails to stand up to a crisis: in the panic after Pearl Harbor, the president who had praised freedom from fear authorized the confinement of some 120,000 Japanese Americans. The drafters wanted something sturdier, and they rewrote their text again and again. Their thirty articles, the footings on which treaties would one day raise walls and a roof, make elementary schooling free and forbid arbitrary arrest. They promise the accused a public hearing, a defense, and the presumption of innocence.

  On December 10, 1948, forty-eight countries voted in favor and two did not vote. Eight abstained, including the Soviet Union, which governed about a sixth of the world’s land. The Declaration created no court and no police. Yet copies went up in public buildings, and independence movements were soon quoting it to the very empires that had approved it, and they could do so because it had never been the property of one nation.
allow: [Hansa, Mehta]
