chapter-other-variants = Jigsaws, diagonals and windokus
    .subject = These puzzles change the shape of the boxes, or add more groups of cells that need every digit. Learn “{ chapter-locked-candidates }” before this path.

lesson-extra-intersection =
    .idea = A marked diagonal or a shaded window is a [house] like any other. If a digit's places in one house all lie in a second, you can cross the digit out of the rest of the second.
    .why = The first [house] must take the digit in one of those places. Then the second house has the digit too, and cannot have it again, just as when a box points along a [line].
    .spot-point-1 = A diagonal crosses three boxes, with three cells in each. Compare it with each of them.
    .spot-point-2 = A window shares cells with four boxes, three rows and three columns.
    .near-miss = Every place in the first [house] must lie in the second. One place elsewhere, and nothing follows.

lesson-common-peers =
    .idea = A cell that [sees] every place for a digit in some [house] cannot take that digit. It may see each place through a different house.
    .why = The [house] must take the digit in one of those places, and whichever it is, the cell [sees] it.
    .spot-point-1 = On a diagonal, take a digit with two places. The cell in the row of one and the column of the other [sees] both.
    .spot-point-2 = In a jigsaw, look where a piece bends around a [line].
    .spot-point-3 = In a killer, a cell [sees] the rest of its [cage].
    .near-miss = The cell must [see] every place. If the digit can go somewhere that it does not see, it stays.

lesson-hidden-window =
    .idea = A windoku has five [hidden windows] besides the four that are shaded. Each is nine scattered cells that hold every digit once.
    .why = The three rows through the upper windows hold each digit three times. The two windows take two of those, so the nine other cells of those rows take the third. The same holds for the lower windows, and for the columns. The nine cells that are left over make the fifth.
    .spot-point-1 = Look at the nine cells to the left of, between and to the right of two windows, or at those above, between and below two.
    .spot-point-2 = The fifth is the four corners, the middle of each edge, and the centre.
    .spot-point-3 = If a digit stands in a [hidden window], cross it out of the other eight cells.
    .near-miss = A [hidden window] is scattered, so a place is easy to overlook. Go through all nine cells.

lesson-law-of-leftovers =
    .idea = In a jigsaw, take some rows or columns, and as many pieces that nearly match them. The cells of the [lines] outside the pieces hold the same digits as the cells of the pieces outside the lines.
    .why = Two rows hold each digit twice, and so do two pieces. Take away the cells that they share, and the two [leftovers] must still match. A digit that one leftover cannot take can be crossed out of the other, and a digit that stands in one must go in the other.
    .spot-point-1 = Lay a ruler across the grid, and look for a cut that few pieces cross.
    .spot-point-2 = The smaller the [leftovers], the more they say. With one cell each, the two cells are equal.
    .near-miss = Cross a digit out of one [leftover] only if no cell of the other can take it. Check every cell.
