chapter-wings = Wings
    .subject = A few cells of which one must be a certain digit, whichever way they go.

lesson-xy-wing =
    .idea = Three cells have two [candidates] each. One, called the [pivot], has X and Y. It [sees] the other two, called [pincers]: one with X and Z, and one with Y and Z. Any other cell that sees both pincers cannot be Z.
    .why = If the [pivot] is X, the first [pincer] cannot be X, so it is Z. If the pivot is Y, the second pincer is Z. One pincer or the other is Z, whichever way the pivot goes.
    .spot-point-1 = Look only at cells with two [candidates].
    .spot-point-2 = Try each as a [pivot]. Among the cells that it [sees], look for two that share one digit each with it, and share their other digit with each other.
    .spot-point-3 = The [pincers] need not [see] each other.
    .near-miss = All three cells must have exactly two [candidates]. A third in the [pivot] is a case that you have not covered. A third in a [pincer] means that it is not forced to Z.

lesson-xyz-wing =
    .idea = This is an XY-wing whose [pivot] also holds Z. The pivot has X, Y and Z; the [pincers] have X and Z, and Y and Z. The pivot [sees] both pincers. Any other cell that sees all three cannot be Z.
    .why = If the [pivot] is X or Y, one of the [pincers] becomes Z. Otherwise the pivot is Z itself. So one of the three cells is Z.
    .spot-point-1 = Start from a cell with three [candidates].
    .spot-point-2 = Look for one [pincer] in its box, and one along its row or column.
    .spot-point-3 = The targets are the other two cells where that [line] passes through the box.
    .near-miss = The three cells may hold only X, Y and Z, and each [pincer] only two of them. With one more [candidate], all three can be filled without a Z.

lesson-w-wing =
    .idea = Two cells have the same two [candidates], X and Z, but do not [see] each other. In some [house] X has only two places, and one place sees the first cell while the other sees the second. Then any cell that sees both of the twin cells cannot be Z.
    .why = The [house] must take its X in one of the two places. That X [sees] one of the twins, which therefore becomes Z. So at least one twin is Z.
    .spot-point-1 = Find two cells with the same pair of [candidates] in different [houses].
    .spot-point-2 = Check whether either digit could be removed from a cell that [sees] both.
    .spot-point-3 = If so, look for a [strong link] on the other digit that joins them.
    .near-miss = The twins must have just two [candidates], and the bridge between them just two places. Otherwise both twins can avoid Z.

lesson-wxyz-wing =
    .idea = Four cells hold only four digits among them. For three of those digits, all their [candidates] in the four cells [see] each other. The fourth digit, Z, is the odd one out. A cell outside the four that sees every Z among them cannot be Z.
    .why = Each of the three well-behaved digits can be used only once in the pattern, so they fill three cells at most. The remaining cell has to be Z.
    .spot-point-1 = Look where a [line] crosses a box, for something like a naked quad bent round the corner.
    .spot-point-2 = Check each digit: do all its [candidates] in the four cells share a [house]?
    .spot-point-3 = If exactly one digit fails that test, it is Z.
    .near-miss = Count carefully. With one more [candidate], the four cells may be filled without using Z at all.
