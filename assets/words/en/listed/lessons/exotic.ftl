chapter-exotic = Exotic patterns
    .subject = Large patterns that open the hardest puzzles known. No newspaper puzzle needs them.

lesson-sk-loop =
    .idea = Four filled cells make a rectangle in four boxes. In each box, take the two other cells of the corner's row, and the two of its column. These eight pairs make a ring, joined in turn by a row, a box, a column and a box. If those [houses] can give the ring only sixteen digits, each of them is needed there.
    .why = A [house] can give a digit once at most. Sixteen cells need sixteen digits, so with sixteen on offer none is to spare. Each digit that was counted in a house is therefore used in the ring, and can be crossed out of the rest of that house.
    .spot-point-1 = Look for four boxes whose [givens] lie on a slant, with one of each on a rectangle.
    .spot-point-2 = Each pair has about four [candidates]: two that it shares along its [line], and two within its box.
    .spot-point-3 = Go round the ring and count. Often every join takes two digits, but one may take three where another takes one.
    .near-miss = Every [candidate] of the ring must be counted. With one more digit on offer, any of the others may be the spare one.

lesson-msls =
    .idea = Take the empty cells where some rows cross some columns. Count each digit by rows, by columns or by boxes, whichever takes the fewest. If the count equals the number of cells, they are locked, like a [naked pair] spread over many [houses].
    .why = Each cell needs a digit, and each [house] gives a digit once at most. When there are just enough, every one is used in those cells, and can be crossed out of the rest of the house in which it was counted.
    .spot-point-1 = Split the digits into two teams. Look for rows whose [givens] are mostly of one team, and columns whose givens are of the other.
    .spot-point-2 = Four such rows and four such columns should cross in empty cells.
    .spot-point-3 = Count what the rows lack of their team, and what the columns lack of theirs.
    .near-miss = The count must come out exactly. One overlooked [candidate] adds a digit, and then nothing is locked.

lesson-junior-exocet =
    .idea = Two cells of one box and one [line], the [base], have three or four [candidates] between them. Whichever two digits they take must come again in two cells of the boxes beside them, the targets. So the targets lose every other digit.
    .why = Say that the [base] lies in a row. Take three columns: those of the two targets, and the one through the base's box that misses the base. They need a base digit three times. If it fits only twice outside the base's row of boxes, the third must be in that row of boxes.
    .why-2 = There the three columns have nine cells. The base [blocks] five of them. Two more, each above or below a target, must have no base digit as a [candidate]. That leaves the targets.
    .spot-point-1 = Look for two cells of one box and one row with three or four [candidates] between them. Columns work in the same way.
    .spot-point-2 = In each of the two boxes beside it, look for a column that has those digits in just one cell outside the base's row.
    .spot-point-3 = For each digit, follow the three columns into the other six rows. Two [houses] must hold all its places there.
    .spot-point-4 = A target's digit must come once more in the other target's box, where only two cells are left for it. That often removes more.
    .near-miss = The count must work for every digit of the [base]. One more place lets that digit miss both targets.

lesson-tridagon =
    .idea = In four boxes that make a rectangle, take three cells each, one in every row and column. If one box slopes against the other three, the twelve cells cannot be filled with only three digits. So one of their other [candidates], the [guardians], is true.
    .why = Read in a circle, three digits run either up or down. Boxes side by side must run the same way from the top, and boxes one above the other the same way from the left. A rising box turns one reading into the opposite of the other. With one or three rising boxes, the order comes back reversed.
    .spot-point-1 = Look for three digits that are hardly given at all, and four boxes full of cells with just those three.
    .spot-point-2 = Let each slope wrap round its box, and check that one differs.
    .spot-point-3 = If there is just one [guardian], it is true. With several, use them as you would the places of a digit: if all but one are false, the last is true.
    .near-miss = Count every [guardian]. The pattern says only that one of them is true, and it may be the one that you overlooked.
