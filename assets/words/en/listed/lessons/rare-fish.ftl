chapter-rare-fish = Fish of other shapes
    .subject = Fish made with boxes, or with rows and columns mixed.

lesson-franken-fish =
    .idea = A [fish] may use boxes as well as [lines]. Take some [houses] whose places for a digit do not overlap: the base. Cover all those places with the same number of other houses. These are the cover. The digit can be removed from those cells of the cover that are not in the base. In a Franken fish, one side is rows and boxes, and the other columns and boxes.
    .why = Each [base house] has the digit once, and each of these lands in a different [cover house]. So the base supplies the whole cover. Places left uncovered are [fins], and then a target must also [see] every fin.
    .spot-point-1 = Start from a [fish] that lacks one [line].
    .spot-point-2 = Look for a box whose places lie on the same crossing [lines].
    .spot-point-3 = Use that box in place of the missing [line].
    .near-miss = Every place in the base must be covered, or be a [fin] that the target [sees]. Boxes make it easy to miss one.

lesson-mutant-fish =
    .idea = A mutant [fish] mixes freely: rows and columns may stand together in the base or in the cover, with boxes too. As always, the base's places are covered by the same number of [houses], and the cells of the cover that are not in the base lose the digit.
    .why = The counting never depended on the [houses]' shapes. So many [base houses] need so many copies of the digit, and the same number of [cover houses] can take no more. With [fins], a target must [see] them all.
    .spot-point-1 = Look for a row and a column whose places meet in one box, as in a [kite].
    .spot-point-2 = Let that box be a [cover house], and count the [houses] that you need for the other places.
    .spot-point-3 = These are rare, and a [chain] on the same digit is often easier to find.
    .near-miss = One place in the base that is neither covered nor seen by the target lets a [cover house] go without.
