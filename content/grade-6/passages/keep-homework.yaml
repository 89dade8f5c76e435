id: g6-keep-homework
title: In Defense of the Kitchen Table
genre: argument
use: practice
text: |
  Some complaints about homework are justified. Nevertheless, a strict one-hour limit would be a mistake. The amount should be left to the teacher of each class. Nineteen years of teaching Spanish is long enough to have watched two time limits collapse.

  Memory needs repeated visits. In many experiments, people who spread their studying across several days remembered more than people who crammed for the same total time. My classes meet only twice a week. Without practice in between, new words evaporate like puddles in July, but steady review leaves a mark for years. Last year, only my morning class reviewed nightly, and it averaged fourteen points higher on the final exam than my afternoon class.

  Furthermore, a clock is a clumsy ruler. I once asked a class to time the same assignment. The quickest student needed twelve minutes, and the slowest needed forty. Whose hour would we be measuring? A limit would stop the very students who need the most practice before they had finished.

  Homework also makes children surer of themselves. And video games must be the real reason that students are tired, since nearly everyone says so.

  Critics point out that some children have no quiet place to work. They are right, and such children frequently have a second job. One former student did her verbs in a laundromat while minding two little brothers. But the remedy is to provide the place. When our library began staying open until six, missing assignments in my classes dropped by a third.

  Let us get rid of pointless worksheets, by all means, and of projects that mothers and fathers end up building. But let us leave the judging to the person at the front of the room rather than to a stopwatch.
