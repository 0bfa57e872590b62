chapter-clues = Thermometers, dots and lines
    .subject = Marks on the grid take the place of many given digits. Each lesson opens with its rule, so you can begin at the one you need. Learn “{ chapter-first-steps }” before this path.

lesson-odd-even =
    .idea = Some puzzles keep the rules of sudoku, and add clues that are drawn on the grid. Here a cell with a grey circle holds an odd digit, and a cell with a grey square holds an even one.
    .idea-2 = So a circle keeps only 1, 3, 5, 7 and 9, and a square only 2, 4, 6 and 8. The teacher shows you such a move once, and then writes those marks without stopping.
    .why = The shape is a rule of the puzzle, just as a box is. A digit of the wrong sort would break it.
    .spot-point-1 = Start with the squares. There are only four even digits, so they run out first.
    .spot-point-2 = When you look for an odd digit's place in a box, skip the squares. For an even digit, skip the circles.
    .near-miss = The two shapes are easy to mix up. It may help that a circle is an O, as in “odd”.

lesson-greater-than =
    .idea = A sign between two cells opens towards the larger digit, and points at the smaller one.
    .idea-2 = So the larger side is never 1, and the smaller side is never 9. If the smaller side is at least 4, the larger is at least 5.
    .why = The larger digit needs some digit below it in the other cell. If a [candidate] has none there, it cannot be right. The same goes for the smaller digit, which needs one above it.
    .spot-point-1 = Compare the lowest [candidates] of the two cells, and then the highest.
    .spot-point-2 = Follow signs that point the same way. Each one adds at least 1.
    .spot-point-3 = The 1 of a box can only be in a cell that is on the larger side of no sign.
    .near-miss = Go by the very lowest or the very highest [candidate] of the other cell, however unlikely it looks.

lesson-thermometer =
    .idea = The digits on a [thermometer] rise from its round bulb to its tip. They may skip, as in 2, 5, 6, but they never repeat.
    .idea-2 = So each cell must leave room for the others. If two more cells follow it, it is at most 7. If two come before it, it is at least 3.
    .why = Each step along the [thermometer] adds at least 1. After an 8 there is only a 9, which is not enough for two more cells.
    .spot-point-1 = Start with the longest. With six cells, each has only four digits to choose from.
    .spot-point-2 = Go up from the bulb with the lowest digits that fit. Then come down from the tip with the highest.
    .spot-point-3 = A 1 can only be in the bulb, and a 9 only at the tip.
    .near-miss = Measure the room from the lowest and the highest digit that each cell can still be. One more [candidate] can make room all along the line.

lesson-x-and-v =
    .idea = X and V are the Roman numerals for 10 and 5. Two digits with an X between them add up to 10, and two with a V add up to 5.
    .idea-2 = A V is 1 and 4, or 2 and 3. An X is 1 and 9, 2 and 8, 3 and 7, or 4 and 6.
    .why = Each digit has just one partner that makes the sum. If the other cell cannot take that partner, the digit goes. A 5 beside an X would need a second 5 in the same row or column.
    .spot-point-1 = Start with the Vs, which have only four digits.
    .spot-point-2 = When a cell loses a [candidate], cross its partner out on the other side.
    .spot-point-3 = A cell with both an X and a V is at most 4, so the cell across the X is at least 6.
    .near-miss = A digit goes only if its partner is really gone from the other cell. Look there once more.

lesson-white-dot =
    .idea = Two digits with a white dot between them differ by 1, like 4 and 5. Either may be the larger. Puzzles with dots are also called Kropki.
    .idea-2 = So beside a 4 there is a 3 or a 5. Before you know either digit, keep a [candidate] only if the other cell can be one more or one less.
    .why = A digit has at most two partners across a white dot. If the other cell can take neither, the digit would break the dot.
    .spot-point-1 = A 1 or a 9 has only one partner, so it settles the other cell.
    .spot-point-2 = One side is odd and the other even. If one cell has only odd [candidates], cross the odd ones out of the other.
    .near-miss = Look both ways. A digit stays if one more fits in the other cell, and also if one less does.

lesson-black-dot =
    .idea = Of two digits with a black dot between them, one is double the other. They are 1 and 2, 2 and 4, 3 and 6, or 4 and 8.
    .idea-2 = So a black dot never holds 5, 7 or 9. Any other digit stays only if its half or its double fits in the other cell.
    .why = 5, 7 and 9 are odd, so they have no half. And their doubles are too large for the grid.
    .spot-point-1 = Cross 5, 7 and 9 out beside every black dot before you do anything else.
    .spot-point-2 = 3 and 6 go only with each other. If one cell can be neither, nor can the other.
    .spot-point-3 = Three cells of a row that are joined by two black dots are 1, 2, 4 or 2, 4, 8, from one end or the other.
    .near-miss = Try both the half and the double. A 2 goes with 1 or 4, and a 4 with 2 or 8.

lesson-unmarked-neighbours =
    .idea = In a non-consecutive puzzle, two cells that share an edge never differ by 1. So a 5 keeps 4 and 6 out of the cells above, below and beside it.
    .idea-2 = It is much the same when a puzzle says that all its dots, or all its Xs and Vs, are given. Then neighbours with no mark between them must not be a pair that would have one.
    .why = The rule speaks of every edge, so a bare edge is a clue too. If a puzzle does not state such a rule, a bare edge tells you nothing.
    .spot-point-1 = Each time that you write a digit, go round its four neighbours. Cells that only touch at a corner do not count.
    .spot-point-2 = In a non-consecutive puzzle, a cell that is 4 or 5 keeps both out of its neighbours. One that is 4 or 6 keeps out the 5.
    .near-miss = An empty cell rules a digit out of its neighbour only if every one of its [candidates] would.

lesson-arrow-sum =
    .idea = The digits along an [arrow] add up to the digit in its circle. They may repeat, unless they share a row, a column or a box.
    .idea-2 = Work out the least and the greatest sum. Three different digits make at least 1 + 2 + 3, so their circle is at least 6. And as the circle is at most 9, none of the three is above 6.
    .why = The circle and the [arrow] are the same amount. So the circle cannot be below the least that the arrow makes, and no cell can be so large that the arrow passes the most that the circle holds.
    .spot-point-1 = Start with long [arrows] whose cells [see] each other.
    .spot-point-2 = To find the most that one cell can be, make the circle as large and the other cells as small as you can.
    .spot-point-3 = On an [arrow] of two cells or more, there is never a 9, and its circle is never 1.
    .near-miss = Go through the sums with every [candidate], in the circle as well as along the [arrow].

lesson-little-killer =
    .idea = A number with a small arrow outside the grid is the sum of the diagonal that it points along. Digits may repeat there, unless they share a box.
    .idea-2 = Work out the least and the most that the other cells can make. If three cells in one box make 22, two of them make at most 17, so the third is at least 5.
    .why = A cell must make up just what the rest of the diagonal leaves. A digit that is too small or too large for that cannot be right.
    .spot-point-1 = Start with the short diagonals near the corners.
    .spot-point-2 = Look for a sum that is very small or very large for its number of cells.
    .spot-point-3 = Subtract the digits that the diagonal already has.
    .near-miss = Try every [candidate] of the other cells before you say that a sum cannot be made. Cells in different boxes may hold the same digit.

lesson-quadruple =
    .idea = The digits in a circle on a corner all stand in the four cells around it, in any order. A digit that is written twice stands there twice.
    .idea-2 = If the circle has four digits, the cells hold nothing else. With fewer, look for digits that have only just enough places.
    .why = Each digit of the circle needs a cell of its own. If some of them fit in only as many cells as they need, those cells have no room for another digit.
    .spot-point-1 = Pencil in the circles with four digits first.
    .spot-point-2 = Take each digit of the circle in turn. If it fits in only one of the four cells, it goes there.
    .spot-point-3 = A digit that is written twice takes two cells that touch only at the corner.
    .near-miss = Count a digit's places in all four cells. With one place more, a cell may be free for something else.

lesson-palindrome =
    .idea = A palindrome line reads the same from both ends, like 3, 8, 5, 8, 3.
    .idea-2 = So its first and last cells must be equal, and so must the next two, and so on. Each such pair keeps only the [candidates] that both cells have.
    .why = The two cells hold one and the same digit. Whatever keeps a digit out of one of them keeps it out of the other too.
    .spot-point-1 = Count in from both ends to find the pairs. The middle cell of an odd line has no partner.
    .spot-point-2 = When you write a digit on the line, write it in its partner at once.
    .spot-point-3 = A pair lies in two rows, two columns and two boxes, so check them all.
    .near-miss = A digit goes only if the partner cannot take it. If both cells can, it stays in both.

lesson-whisper =
    .idea = Neighbours on a whisper line differ by at least 5, like 2 and 7, or 9 and 1. Such lines are also called German whispers.
    .idea-2 = So the line has no 5, and it goes low and high by turns: one of 1 to 4, then one of 6 to 9, then a low one again.
    .why = A 5 would need a 0 or a 10 beside it. Two low digits are at most 3 apart, and so are two high ones, so neither can be neighbours.
    .spot-point-1 = Cross the 5 out of the whole line first.
    .spot-point-2 = Find one cell that must be low, or must be high. That tells you the side of every other cell.
    .spot-point-3 = A 4 goes only with 9, and a 6 only with 1. So neither can stand between two cells that [see] each other.
    .near-miss = Check each [candidate] of the neighbour. One that is far enough away is all that a digit needs.

lesson-renban =
    .idea = A [renban] line holds a run of consecutive digits, in any order and with no repeat. Three cells might be 5, 3, 4.
    .idea-2 = So its digits stay close together. If a line of three has a 2, the run is 1 to 3 or 2 to 4, and nothing on it is above 4.
    .why = The line holds one whole run. If no run that still fits has a certain digit, that digit cannot be on the line.
    .spot-point-1 = Start from a digit on the line, and count as far up and down as the line can reach.
    .spot-point-2 = A digit that no cell of the line can take is a wall. The run lies wholly below it or wholly above it.
    .near-miss = List every run that fits. A single [candidate] in a single cell can keep a whole run alive.

lesson-clue-digit =
    .idea = Some clues must hold a certain digit, however they are filled. A [renban] line of five cells always has a 5. If a line of four can only be 2 to 5 or 3 to 6, it must hold 3, 4 and 5.
    .idea-2 = Such a digit can be crossed out of every cell that [sees] all its places on the line.
    .why = The digit is somewhere in the clue. Whichever place it takes, the other cell [sees] it there.
    .spot-point-1 = List the runs of a [renban], and look for the digits that they share. If the line lies in one [house], the rest of that house has none of them.
    .spot-point-2 = Every digit in the circle of a quadruple works in the same way.
    .spot-point-3 = So do small clues. A black dot that is 1 and 2, or 2 and 4, has a 2 either way.
    .near-miss = Every way to fill the clue must have the digit, and the cell must [see] each place where it can stand.

lesson-between-line =
    .idea = A between line joins two circles. Each digit on the line is above the digit in one circle, and below the digit in the other.
    .idea-2 = So the line never holds 1 or 9, and the circles must be far enough apart to leave room for it.
    .why = One circle is the low end and the other the high end. Try it each way round. A [candidate] that fits neither way cannot be right.
    .spot-point-1 = Cross 1 and 9 out of the cells between the circles.
    .spot-point-2 = Count the cells of the line that [see] each other. If three do, the circles are at least 4 apart.
    .spot-point-3 = If a circle is below some digit on the line, it is the low end, and so is below them all.
    .near-miss = Try each circle as the low end, and with each of its [candidates], before you rule a digit out.

lesson-region-sum =
    .idea = The edges of the boxes cut a region sum line into parts, and each part adds up to the same sum. You are not told what that sum is.
    .idea-2 = So the parts limit each other. A part of one cell makes at most 9, and a part of three makes at least 6. On a line with both, the sum is from 6 to 9.
    .why = The sum must be one that every part can make. A digit that would take its part above or below that cannot be right.
    .spot-point-1 = Compare the shortest part with the longest.
    .spot-point-2 = A part of one cell works just like the circle of an [arrow].
    .spot-point-3 = Once any part is filled, you know the sum of them all.
    .near-miss = Work out every sum that a part can make. One more [candidate] gives it more sums, and the other parts can then match those.

lesson-sandwich =
    .idea = A number beside a row or a column is the sum of the digits that lie between its 1 and its 9. Those two are the [crusts], and do not count. A 0 means that they are neighbours.
    .idea-2 = First ask where the 1 and the 9 can stand. The sum tells you how many cells can lie between them, and a cell with no room for that on either side is not a [crust].
    .why = The digits between the [crusts] are 2 to 8, each at most once. So 30 takes at least five cells, and 4 takes just one. The crusts must be that far apart, and both must fit in the line.
    .spot-point-1 = Start with the largest sums. 35 needs all seven digits, so its [crusts] are at the two ends.
    .spot-point-2 = A sum of 22 or more takes at least four cells, so the middle cell of the line is not a [crust].
    .spot-point-3 = Mark the cells that can be neither 1 nor 9. Each box needs both, too.
    .near-miss = Try each length that the sum allows, on both sides, and with the 1 and the 9 either way round.

lesson-chess-move =
    .idea = In an anti-knight puzzle, cells that are a knight's move apart cannot hold the same digit. That is two cells along and one to the side, as in chess. In an anti-king puzzle, the same goes for cells that touch at a corner.
    .idea-2 = So a cell [sees] more than its row, column and box. If it sees every place that some [house] has for a digit, it cannot take that digit.
    .why = The [house] must take the digit in one of those places. Whichever it is, the cell [sees] it, along a [line], in a box or by a move.
    .spot-point-1 = When you write a digit, cross it out of every cell that is a move away. A knight reaches up to eight.
    .spot-point-2 = Take a digit with two or three places in a box, and look at the cells just outside that box.
    .near-miss = The cell must [see] every place. Count out the move to each of them.

lesson-clue-clash =
    .idea = A digit can suit each clue by itself, and still be wrong when you take them together. Try it, and ask what it does to each clue nearby. If that leaves a cell, a [house] or another clue with nothing, cross it out.
    .why = All that you found follows at once from the digit that you tried. The solution leaves nothing empty, so it cannot have that digit.
    .spot-point-1 = Look at two clues that share a cell, or that lie in one [house].
    .spot-point-2 = Try a digit that would force its partner. Does some cell that [sees] them both have only those two [candidates]?
    .near-miss = It is a clash only if nothing at all is left. Check the cells for a [candidate] that you have passed over.

lesson-clue-chain =
    .idea = Clues pass a digit on. If this cell is 3, the one across its black dot is 6. Then another cell of that row is not 6, and so on. If such a [chain] ends where nothing is left, the first digit was wrong.
    .why = Each link is forced by the one before it. So the first digit leads to a [dead end], and the solution cannot have it.
    .spot-point-1 = Try this only when the clues are all pencilled in, and no clash is left.
    .spot-point-2 = Start at a digit that has only one partner across its dot, and go on through cells with two [candidates].
    .spot-point-3 = The lessons of “{ chapter-chains }” teach the same idea with no clues.
    .near-miss = Every link must be forced. One other way out, at any of them, and the [chain] proves nothing.
