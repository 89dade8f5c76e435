id: g6-keep-homework
title: In Defense of the Kitchen Table
genre: argument
use: practice
text: |
  Some complaints about homework are justified. Nevertheless, a strict one-hour limit would be a mistake. Nineteen years of teaching Spanish is long enough to have watched two such rules collapse.

  Memory needs repeated visits. In many experiments, people who spread their studying across several days remembered more than people who crammed for the same total time. My classes meet only twice a week. Without practice in between, new words evaporate like puddles in July. Last year, my students who reviewed nightly averaged fourteen points higher on the final exam than those who did not.

  Furthermore, a clock is a clumsy ruler. I once asked a class to time the same assignment. The quickest student needed twelve minutes, and the slowest needed forty. Whose hour would we be measuring? A limit would stop the very students who need the most practice before they had finished.

  Homework also makes children better at organizing the week to come. And surely any student who wants a limit is just hoping for more video games.

  Critics point out that some children have no quiet place to work. They are right, and such children frequently have a second job. One former student did her verbs in a laundromat while minding two little brothers. But the remedy is to provide the place. When our library began staying open until six, missing assignments in my classes dropped by a third.

  Let us get rid of pointless worksheets, by all means. Let us ask of every assignment what it is meant to teach. But let us judge homework with our brains rather than with a stopwatch.
