chapter-almost-locked-sets = Almost locked sets
    .subject = Groups of cells with one digit to spare, used as single links.

lesson-als-xz =
    .idea = An [almost locked set], or ALS, is some cells in one [house] with one more digit than cells. Take away any one digit and it must use all the rest.
    .idea-2 = Find two such sets that share a digit X, where every X in one [sees] every X in the other. X is called their [restricted common]. If they also share a digit Z, then Z can be removed from any cell that lies outside both sets and sees every Z in both.
    .why = Only one of the two sets can have X. The other is left with as many digits as cells, so it uses them all, Z among them. You do not know which set that is, so the target must [see] the Zs of both.
    .why-2 = Sometimes two digits link the sets as X does. Then each set takes one of them and goes without the other, so both are locked. Each linking digit can be removed from outside cells that [see] all its places in both sets. Every other digit of a set can be removed from cells that see all its places in that set alone.
    .spot-point-1 = The smallest ALS is a cell with two [candidates]. Start with one of those.
    .spot-point-2 = Look for a nearby set, such as two cells with three digits, that has both its digits.
    .spot-point-3 = Check that all the places of one shared digit [see] each other. That is X. The sets may overlap, but not in a cell that has X.
    .spot-point-4 = Try every other shared digit as Z. The same two sets may remove several.
    .near-miss = Count the cells and the digits of each set. With two digits to spare instead of one, a set can lose X and still do without Z.

lesson-als-xy-wing =
    .idea = This is an XY-wing with [almost locked sets] in place of cells. A middle set is linked to one outer set by X, and to another by Y. Linked means that all of the digit's places in one set [see] all those in the other. If both outer sets contain Z, a cell outside those two that sees every Z in both cannot be Z.
    .why = Suppose that the first outer set has no Z. Then it uses X, so the middle set cannot. The middle set then uses Y, so the last set cannot, and it must use Z. One outer set or the other has Z.
    .spot-point-1 = Start from an XY-wing that fails because a cell has a [candidate] too many.
    .spot-point-2 = Add a neighbouring cell to make that cell part of an ALS.
    .spot-point-3 = For each link, check that all the digit's [candidates] in one set [see] all those in the other.
    .near-miss = Each of the three sets must have exactly one spare digit. A set with two can absorb the loss without passing anything on.

lesson-als-chain =
    .idea = Take a series of [almost locked sets], each linked to the next by a digit that only one of the two can have. If the first and last sets share a digit Z, a cell outside those two that [sees] every Z in both cannot be Z.
    .why = If the first set has no Z, it needs its linking digit. The second set loses that digit, so it needs its next linking digit, and so on. The last set is left needing Z.
    .spot-point-1 = Think of an XY-[chain] in which some cells have grown into sets.
    .spot-point-2 = Enter each set by one digit, and leave it by a different one.
    .spot-point-3 = After each set, look for a digit that it shares with the first.
    .near-miss = One set with a second spare digit stops the [chain]. It can lose a digit and still not need the next.

lesson-als-aic =
    .idea = An [almost locked set] can be one link of an alternating [chain]. Any two of its digits are strongly linked: if one is missing from the set, the other must be in it. A digit of the set counts as one [group], so a [weak link] to it, and a target at the end of the chain, must [see] all its places in the set.
    .why = The set has just one digit to spare, so it cannot do without two. The rest is an ordinary [chain]: at least one end is true, and whatever clashes with both ends can go.
    .spot-point-1 = Follow a [chain] until it removes a digit from some cells but forces nothing.
    .spot-point-2 = Check whether those cells now make a [naked pair] or triple.
    .spot-point-3 = If so, carry on from any digit of that subset.
    .near-miss = The set must have exactly one digit more than it has cells, and the [chain]'s other [strong links] must be sound too. One overlooked [candidate] breaks it.

lesson-sue-de-coq =
    .idea = Take two or three cells where a [line] crosses a box, with at least two more digits than cells. Add cells from the rest of the line and from the rest of the box, using different digits on each side, until there are as many cells as digits. Then every one of those digits is used in the pattern. The digits of the line's cells can be removed from the rest of the line, and those of the box's cells from the rest of the box. A digit that only the crossing has goes from both.
    .why = Each digit's [candidates] in the pattern lie all in the [line] or all in the box, so no digit can be used twice. With as many cells as digits, each is used exactly once. It can be removed from the rest of its line or box.
    .spot-point-1 = Look for two cells in a crossing with four digits between them.
    .spot-point-2 = Find a cell in the [line] with just two of those digits.
    .spot-point-3 = Find a cell in the box with just the other two.
    .near-miss = The count must be exact. With one digit more than cells, some digit goes unused, and you cannot tell which.

lesson-death-blossom =
    .idea = One cell is the [stem]. Each of its [candidates] has a [petal]: an [almost locked set] in which every candidate for that digit [sees] the stem. If all the petals contain Z, a cell outside the petals that sees every Z in them cannot be Z. If the stem has a Z too, that needs no petal, but the cell must see the stem as well.
    .why = The [stem] takes one of its [candidates]. The matching [petal] loses that digit, so it needs all its others, including Z. Whichever digit the stem takes, some petal has Z.
    .spot-point-1 = Choose a [stem] with two or three [candidates].
    .spot-point-2 = For each [candidate], find a set that would be locked without it.
    .spot-point-3 = Look for a digit that all those sets share.
    .near-miss = Every [candidate] of the [stem] needs a [petal], and each petal may have only one spare digit. One uncovered case is enough to save the target.
