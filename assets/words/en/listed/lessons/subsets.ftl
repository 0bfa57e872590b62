chapter-subsets = Pairs, triples and quads
    .subject = When two cells must hold two digits between them, you can rule other things out. The same goes for three or four.

lesson-naked-pair =
    .idea = Two cells in one [house] have the same two [candidates] and nothing else. Those two cells will use both digits, so you can cross the digits out of every other cell of the house.
    .why = Say both cells can only be 3 or 7. If one is 3, the other is 7, and the other way round. You do not know the order, but either way these two cells take the only 3 and the only 7 that the [house] can have.
    .spot-point-1 = Look for cells with exactly two [candidates].
    .spot-point-2 = Check each one's row, column and box for another cell with just the same two.
    .spot-point-3 = If the two cells share both a [line] and a box, cross the digits out of the rest of both.
    .near-miss = Neither cell may have a third [candidate]. If one does, it can take that digit, and one of the pair's digits is free to go elsewhere in the [house].

lesson-hidden-pair =
    .idea = In one [house], two digits each have only two places, and they are the same two cells. Those cells are reserved for them, so you can cross out every other [candidate] there.
    .why = The [house] needs both digits, and has just two cells to offer them. If any other digit took one of those cells, one of the two would have nowhere to go.
    .spot-point-1 = In one [house], count each missing digit's places.
    .spot-point-2 = Note the digits with exactly two, and check whether two of them share the same cells.
    .spot-point-3 = If a row and a column that cross a box both have the same two digits already, those digits often make a pair in that box.
    .near-miss = Neither digit may fit in any other cell of the [house]. A third place for either digit frees one of the two cells for something else.

lesson-direct-hidden-pair =
    .idea = A hidden pair reserves two cells, even if you do not yet know which digit goes in which. With those cells out of the way, a third digit may have only one place left in the same [house].
    .why = Two digits that fit in only two cells need both of them. No third digit can use either, so if it has just one other place in the [house], it goes there.
    .spot-point-1 = As you look for places in a [house], notice when two digits fit only in the same two cells.
    .spot-point-2 = Treat those cells as full.
    .spot-point-3 = Count the places of the other missing digits in that [house] again.
    .near-miss = If one of the pair has a third place, the two cells are not reserved. And the third digit must have only one place outside them.

lesson-naked-triple =
    .idea = Three cells in one [house] have only three different [candidates] among them. You can cross those three digits out of the other cells of the house.
    .why = The three cells need three different digits, and have only three to choose from. So they use all three, in some order, and leave none for the rest of the [house].
    .spot-point-1 = Look in one [house] for cells with two or three [candidates].
    .spot-point-2 = Pick three, and count the different digits that they hold together.
    .spot-point-3 = A cell need not have all three. If one cell can be 1 or 2, another 2 or 3, and the third 1 or 3, they make a triple.
    .near-miss = Count the digits in all three cells together. With a fourth digit in any one of them, one of the three digits may be left over for another cell.

lesson-hidden-triple =
    .idea = In one [house], three digits fit only in the same three cells. You can cross out every other [candidate] in those cells.
    .why = Each of the three digits needs a cell of its own, and only these three cells can take them. That fills all three cells, with no room for anything else.
    .spot-point-1 = Choose a [house] with many empty cells.
    .spot-point-2 = List the digits that have two or three places there.
    .spot-point-3 = Look for three of them whose places all lie in the same three cells. A digit need not fit in all three.
    .near-miss = If any of the three digits has a place in a fourth cell, it may go there. Then one of the three cells is free for another digit.

lesson-direct-hidden-triple =
    .idea = Three digits reserve three cells of a [house]. With those cells set aside, a fourth digit has only one place left in that house, and you can write it in.
    .why = The three digits fill their three cells in some order. The fourth digit cannot use any of them, so its one other place is the right one.
    .spot-point-1 = Look for a row, column or box that already has three digits which a [house] crossing it still needs.
    .spot-point-2 = None of the three can go where the two cross. Check whether that leaves them just three cells of the [house].
    .spot-point-3 = Treat those as full, and try the [house]'s other missing digits.
    .near-miss = The three digits must have no place outside the three cells, and the fourth digit must have exactly one. One overlooked place spoils the count.

lesson-naked-quad =
    .idea = Four cells in one [house] have only four different [candidates] among them. You can cross those four digits out of the other cells of the house.
    .why = Four cells need four different digits. With only four on offer they take them all, just as a pair takes two and a triple takes three.
    .spot-point-1 = Try a [house] with eight or nine empty cells. In a fuller house, a hidden pair or triple does the same job more simply.
    .spot-point-2 = Ignore cells with five or more [candidates].
    .spot-point-3 = Start from one of the others, and add cells that bring in few new digits.
    .near-miss = A fifth digit in any of the four cells breaks the quad. With five digits for four cells, one digit is left over, and you do not know which.

lesson-hidden-quad =
    .idea = In one [house], four digits fit only in the same four cells. You can cross out every other [candidate] in those cells.
    .why = The four digits need four cells, and these are the only ones open to them. Another digit in any of them would leave one of the four with nowhere to go.
    .spot-point-1 = This is rare. Try it in a [house] that is completely empty, when nothing simpler works.
    .spot-point-2 = Set aside the digits with five or more places.
    .spot-point-3 = Check whether four of the rest fit only in the same four cells.
    .near-miss = If any of the four digits also fits in a fifth cell, it may go there. Then one of the four cells is free for another digit.
