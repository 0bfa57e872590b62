chapter-uniqueness = Only one solution
    .subject = A proper puzzle has one solution, so whatever would give it two is false.

lesson-unique-rectangle-1 =
    .idea = Picture four empty cells in two rows, two columns and two boxes, all with just the same two [candidates]. This is a [deadly pattern], and a proper puzzle never ends in one. If three corners have only the pair, the fourth must be something else: remove both digits from it.
    .why = If the four corners held only those two digits, you could swap them, and every row, column and box would still be right. The puzzle would have two solutions. So this chapter applies only when you know that the puzzle has exactly one.
    .spot-point-1 = Look for three cells with the same two [candidates], making an L.
    .spot-point-2 = Complete the rectangle.
    .spot-point-3 = Check that it lies in exactly two boxes. Across four boxes the swap would not work.
    .near-miss = Three corners must have nothing but the pair. If a second corner has an extra [candidate], it may be the one that breaks the pattern.

lesson-unique-rectangle-2 =
    .idea = Two corners of the rectangle have only the pair. The other two, side by side, both have the same one extra digit. That digit can be removed from every other cell that [sees] both of them.
    .why = Without the extra digit the four cells would be a [deadly pattern]. So one of those two corners takes it, and any cell that [sees] both cannot.
    .spot-point-1 = Start from a [naked pair], and look for the same two digits straight across from it, making two boxes in all.
    .spot-point-2 = Check that both of those cells have one extra [candidate], and that it is the same.
    .spot-point-3 = Clear it from their [line], and from their box if they share one.
    .near-miss = The extra digit must be the only way out. If a corner has any other extra [candidate], the rectangle can escape through that instead.

lesson-unique-rectangle-3 =
    .idea = Two neighbouring corners have extra [candidates]. Think of those extras as one imaginary cell. If it makes a [naked pair], triple or quad with other cells of a [house] that both corners share, clear those digits from the rest of the house, but not from the two corners or those cells.
    .why = To avoid the [deadly pattern], one of the two corners must take an extra digit. That corner then acts as one member of the subset, and the subset uses up its digits as usual.
    .spot-point-1 = Find a rectangle with two bare corners side by side. A bare corner has only the pair.
    .spot-point-2 = List the extra digits of the other two.
    .spot-point-3 = In their shared [house], look for cells made of those digits. The simplest case is two extras and one cell with just those two.
    .near-miss = Every extra [candidate] belongs to the imaginary cell, and every candidate of the real cells counts too. Leave one out and the subset has a digit too many.

lesson-unique-rectangle-4 =
    .idea = Two corners have only the pair. In a [house] shared by the other two, one digit of the pair fits nowhere but in those two corners. The other digit of the pair can be removed from both.
    .why = One of the two corners must take the locked digit. If its neighbour took the other digit of the pair, all four corners would hold the pair: the [deadly pattern].
    .spot-point-1 = Find a rectangle with two bare corners side by side. A bare corner has only the pair.
    .spot-point-2 = Ignore the extra [candidates] in the other two.
    .spot-point-3 = Check whether they are the only two places for either digit of the pair, in their [line] or their box.
    .near-miss = The locked digit must have no third place in that [house], and the bare corners must really be bare. Otherwise the rectangle has another way out.

lesson-unique-rectangle-5 =
    .idea = This is type 2 with the extra digit in other corners: two diagonal ones, or three. It is the only extra digit in the rectangle, and can be removed from any cell that [sees] all the corners that have it.
    .why = One of those corners must take the extra digit, or the pattern would be deadly. A cell that [sees] them all clashes with whichever it is.
    .spot-point-1 = Look for a rectangle whose corners hold only three different digits.
    .spot-point-2 = Mark the corners with the third digit.
    .spot-point-3 = Targets lie in the rectangle's own two boxes.
    .near-miss = Account for every extra [candidate] in all four corners. One that you miss may be the true way out.

lesson-unique-rectangle-6 =
    .idea = Two diagonal corners have only the pair. One digit of the pair forms an X-wing on the rectangle. That digit can be removed from the two corners that have extras.
    .why = The X-wing puts its digit on one diagonal or the other. On the diagonal with the extras, it would force both bare corners to the other digit of the pair. That is the [deadly pattern].
    .spot-point-1 = Look for two cells with the same pair, diagonal to each other in two boxes.
    .spot-point-2 = Check that the other two corners hold both digits.
    .spot-point-3 = Check whether one digit is confined to the rectangle in both rows or both columns.
    .near-miss = The X-wing must be real and the bare corners bare. With one more [candidate] in either, nothing forces the [deadly pattern].

lesson-hidden-rectangle =
    .idea = One corner has only the pair, and the rest may be full of extras. Look at the opposite corner. If one digit of the pair fits only within the rectangle, in both that corner's row and its column, the other digit can be removed from that corner.
    .why = Suppose that the opposite corner took the other digit. The two [strong links] would put the first digit in both neighbouring corners. The bare corner would then take the other digit, which completes the [deadly pattern].
    .spot-point-1 = Start from any cell with two [candidates].
    .spot-point-2 = Find a rectangle in two boxes with both digits in every corner.
    .spot-point-3 = Test the row and column of the opposite corner for [strong links] on one of them.
    .near-miss = You need both [strong links] and a bare corner. If any of the three has an extra [candidate], the [chain] of events stops short.

lesson-avoidable-rectangle =
    .idea = A [deadly pattern] can include cells that you have already solved. If three corners are solved, none is a [given], and the two diagonal ones match, then the fourth cannot match the corner opposite it. With two corners solved, a shared extra digit works as in type 2.
    .why = The four digits of such a rectangle could be swapped without touching a [given]. That would be a second solution, however you came by the digits.
    .spot-point-1 = Look among your own digits for three corners of a rectangle in two boxes.
    .spot-point-2 = Check that the two diagonal ones are the same.
    .spot-point-3 = Check whether the open corner has the [candidate] that would complete the pattern.
    .near-miss = No corner may be a [given], because a given cannot be swapped. And where open corners are involved, every one of their [candidates] counts.

lesson-unique-loop =
    .idea = A [deadly pattern] can be longer than a rectangle. Six or more cells share a pair, and each row, column and box that the [loop] visits has exactly two of them. Something must break the loop, and the rectangle rules tell you what. If only one cell has another [candidate], for instance, remove the pair from that cell.
    .why = If the [loop] held only its two digits, you could swap them all the way round and have a second solution. So at least one of its cells takes another digit.
    .spot-point-1 = Notice when the same pair of [candidates] turns up in many cells.
    .spot-point-2 = Walk from one to the next by rows and columns until you are back at the start.
    .spot-point-3 = Count the [loop]'s cells in each [house] that it touches: there must be two.
    .near-miss = Look at every cell of the [loop] for extra [candidates]. Each is a possible way out, and you can conclude only what all of them agree on.

lesson-bug-plus-1 =
    .idea = Every empty cell has two [candidates], except one that has three. In that cell, choose the digit that appears three times in its row, column and box. [BUG] stands for “bivalue universal grave”.
    .why = Without that [candidate], every cell would have two candidates and every digit two places in each [house]. Such a grid never has exactly one solution: from any solution, taking the other candidate everywhere gives another. So the extra candidate must be true.
    .spot-point-1 = Near the end of a puzzle, notice that nearly all cells have two [candidates].
    .spot-point-2 = Check that exactly one has three.
    .spot-point-3 = Count each of its digits along its row.
    .near-miss = Check every empty cell. If a second cell has three [candidates], either of the two could be the one that saves the puzzle.
