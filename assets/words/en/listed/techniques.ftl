### Each technique's name, the idea that a hint gives of it, and its names in other books.

technique-full-house = Full [House]
    .idea = A row, column or box with one empty cell.

technique-hidden-single = Hidden Single
    .idea = A digit with only one place left in a row, column or box.
    .also-1 = Island

technique-direct-pointing = Direct Pointing
    .idea = A digit confined to one [line] of a box, which leaves it one place in another box.

technique-direct-claiming = Direct Claiming
    .idea = A digit confined to one box of a [line], which leaves it one place in another line.

technique-direct-hidden-pair = Direct Hidden Pair
    .idea = Two digits that use up two cells, which leaves a third digit one place.

technique-naked-single = Naked Single
    .idea = A cell with only one digit left.

technique-direct-hidden-triple = Direct Hidden Triple
    .idea = Three digits that use up three cells, which leaves a fourth digit one place.

technique-pointing = Pointing
    .idea = A digit whose places in a box all lie in one row or column.
    .also-1 = Pointing Pairs

technique-claiming = Claiming
    .idea = A digit whose places in a row or column all lie in one box.
    .also-1 = Box-Line Reduction

technique-naked-pair = [Naked Pair]
    .idea = Two cells of one [house] with only two digits between them.
    .also-1 = Chain Exclusion

technique-x-wing = X-Wing
    .idea = Two parallel [lines] whose places for a digit lie in two crossing lines.

technique-hidden-pair = Hidden Pair
    .idea = Two digits that fit in only two cells of one [house].
    .also-1 = Pile Exclusion

technique-naked-triple = Naked Triple
    .idea = Three cells of one [house] with only three digits between them.
    .also-1 = Chain Exclusion

technique-swordfish = Swordfish
    .idea = Three parallel [lines] whose places for a digit lie in three crossing lines.

technique-hidden-triple = Hidden Triple
    .idea = Three digits that fit in only three cells of one [house].
    .also-1 = Pile Exclusion

technique-skyscraper = [Skyscraper]
    .idea = Two parallel [lines] with two places each for a digit, level at one end only, so one of the other two ends holds it.

technique-two-string-kite = Two-[String] [Kite]
    .idea = A row and a column that cannot both take a digit in the box that they share, so one takes it at its far end.

technique-turbot-fish = Turbot [Fish]
    .idea = Two [strong links] on one digit that [see] each other at one end, so one of the far ends holds it.

technique-xy-wing = XY-Wing
    .idea = A [pivot] with two [candidates], each of which forces one of two [pincers] to the same third digit.
    .also-1 = Y-Wing

technique-finned-x-wing = Finned X-Wing
    .idea = An X-wing with extra places, its [fins], in one box, so either a fin holds the digit or the X-wing works.

technique-sashimi-x-wing = [Sashimi] X-Wing
    .idea = An X-wing with [fins] in place of one corner, so either a fin holds the digit or the X-wing works.

technique-empty-rectangle = [Empty Rectangle]
    .idea = A box that must take a digit along one row or one column, and a [strong link] outside it that can shut off one of the two.

technique-xyz-wing = XYZ-Wing
    .idea = A [pivot] with three [candidates] and two [pincers] with two of them each, so one of the three takes the digit that all share.

technique-unique-rectangle-1 = Unique Rectangle Type 1
    .idea = A rectangle whose two digits could swap and give a second solution, unless the one corner with another [candidate] takes it.

technique-unique-rectangle-2 = Unique Rectangle Type 2
    .idea = A rectangle whose two digits could swap and give a second solution, unless one of two neighbouring corners takes their one extra digit.

technique-unique-rectangle-3 = Unique Rectangle Type 3
    .idea = A rectangle whose two digits could swap and give a second solution, so a corner takes an extra digit and uses up digits together with nearby cells.

technique-unique-rectangle-4 = Unique Rectangle Type 4
    .idea = A rectangle in which one of two corners must take one digit of a pair, so the other digit there would let the pair swap and give a second solution.

technique-unique-rectangle-5 = Unique Rectangle Type 5
    .idea = A rectangle whose two digits could swap and give a second solution, unless a corner takes the one extra digit, which stands in opposite corners.

technique-unique-loop = Unique [Loop]
    .idea = A ring of six or more cells whose two digits could swap and give a second solution, unless one cell takes another digit.

technique-naked-quad = Naked Quad
    .idea = Four cells of one [house] with only four digits between them.
    .also-1 = Chain Exclusion

technique-jellyfish = Jellyfish
    .idea = Four parallel [lines] whose places for a digit lie in four crossing lines.

technique-remote-pair = Remote Pair
    .idea = A [chain] of cells that all have the same two [candidates], so the two digits take turns along it.

technique-hidden-quad = Hidden Quad
    .idea = Four digits that fit in only four cells of one [house].
    .also-1 = Pile Exclusion

technique-simple-coloring = Simple Coloring
    .idea = Places for one digit, joined by [strong links], that fall into two [colours], one all true and the other all false.

technique-wxyz-wing = WXYZ-Wing
    .idea = Four cells with four digits between them, of which only one can be used twice, so that one must be used.

technique-bug-plus-1 = [BUG]+1
    .idea = Every empty cell but one has two [candidates], and that one must prevent a second solution.

technique-finned-swordfish = Finned Swordfish
    .idea = A swordfish with extra places, its [fins], in one box, so either a fin holds the digit or the swordfish works.

technique-sashimi-swordfish = [Sashimi] Swordfish
    .idea = A swordfish with [fins] and only one other place in one [line], so either a fin holds the digit or the swordfish works.

technique-multi-coloring = Multi-Coloring
    .idea = Two separate colourings of one digit, where a [colour] of one clashes with a colour of the other, so they cannot both be true.

technique-finned-jellyfish = Finned Jellyfish
    .idea = A jellyfish with extra places, its [fins], in one box, so either a fin holds the digit or the jellyfish works.

technique-sashimi-jellyfish = [Sashimi] Jellyfish
    .idea = A jellyfish with [fins] and only one other place in one [line], so either a fin holds the digit or the jellyfish works.

technique-w-wing = W-Wing
    .idea = Two cells with the same pair, where a [strong link] takes one digit from one of them, which must then be the other digit.

technique-unique-rectangle-6 = Unique Rectangle Type 6
    .idea = A rectangle that must take a digit on one diagonal or the other, where one diagonal would force a pair that could swap and give a second solution.

technique-als-xz = ALS-XZ
    .idea = Two [almost locked sets] with a digit that only one of them can take, so the other must use all its other digits.

technique-x-chain = X-[Chain]
    .idea = Strong and [weak links] in turn, all on one digit, so that one end or the other holds it.

technique-avoidable-rectangle = Avoidable Rectangle
    .idea = A rectangle that you have partly filled in, which must not end with two digits that could swap and give a second solution.

technique-hidden-rectangle = Hidden Rectangle
    .idea = A rectangle in which one digit of a pair, put in one corner, would force the pair into all four, where it could swap and give a second solution.

technique-xy-chain = XY-[Chain]
    .idea = A [chain] of cells with two [candidates] each, in which each forces the next, so that one end or the other is true.

technique-aic = Alternating Inference [Chain]
    .idea = Strong and [weak links] in turn, so that one end or the other is true.
    .also-1 = AIC

technique-aic-loop = Continuous [Loop]
    .idea = Strong and [weak links] in turn that come back to their start, so that there are only two ways to fill them in.
    .also-1 = Nice Loop

technique-sue-de-coq = Sue de Coq
    .idea = Cells where a [line] crosses a box, with partners in each that leave no digit to spare.

technique-grouped-aic = Grouped [Chain]
    .idea = A [chain] that treats a [group] of places as one, and shows that one end or the other is true.

technique-3d-medusa = 3D Medusa
    .idea = [candidates] of several digits, joined by [strong links], that fall into two [colours], one all true and the other all false.

technique-als-xy-wing = ALS-XY-Wing
    .idea = An [almost locked set] that must take one of two digits, each of which forces another set to use the same third digit.

technique-als-aic = [Chain] with [Almost Locked Sets]
    .idea = A [chain] of which some [strong links] are [almost locked sets], since a set that loses one digit must use the rest.

technique-franken-fish = Franken [Fish]
    .idea = A [fish] with boxes as well as [lines], in which some [houses] use up a digit in equally many others.

technique-nishio = Nishio
    .idea = Suppose a place for a digit, and follow that digit alone to a [dead end].

technique-als-chain = ALS [Chain]
    .idea = A series of [almost locked sets], in which each, on losing one digit, must use another and so takes it from the next.

technique-mutant-fish = Mutant [Fish]
    .idea = A [fish] that mixes rows with columns, in which some [houses] use up a digit in equally many others.

technique-pattern-overlay = Pattern Overlay
    .idea = List every possible [layout] of one digit, since a place that none of them uses is false.

technique-death-blossom = Death Blossom
    .idea = A [stem] cell whose every [candidate] forces an [almost locked set] to use the same digit.

technique-cell-forcing-chain = Cell Forcing [Chain]
    .idea = Follow a [chain] from each [candidate] of a cell, and see what they agree on.

technique-house-forcing-chain = [House] Forcing [Chain]
    .idea = Follow a [chain] from each place for a digit in a [house], and see what they agree on.

technique-contradiction = Contradiction
    .idea = One digit of a cell with two [candidates] leads to a [dead end].

technique-tautology = Tautology
    .idea = Both digits of a cell with two [candidates] lead to the same result.

technique-forcing-net = Forcing Net
    .idea = Suppose a [candidate], and follow all that it forces to a [dead end], or to a result that every case shares.

technique-nested-forcing-net = Nested Forcing Net
    .idea = Suppose a [candidate], and test further [suppositions] inside that one.

technique-last-in-cage = Last Cell of a [Cage]
    .idea = A [cage] with one empty cell, which takes what is left of the sum.

technique-cage-combinations = [Cage] [Combinations]
    .idea = A [cage] whose sum can be made in only a few ways, so that other digits do not fit in it.

technique-innies = [Innies]
    .idea = [houses] that [cages] nearly fill, so that the cells left over have a known sum.

technique-outies = [Outies]
    .idea = [cages] that cover some [houses] and stick out a little, so that the cells outside have a known sum.

technique-hidden-window = [Hidden Window]
    .idea = Nine unshaded cells that must also hold each digit once.

technique-split-cage = Split [Cage]
    .idea = A [cage] that is cut by the edge of some [houses], so that each of its parts has a sum of its own.

technique-cage-digit = Digit in a [Cage]
    .idea = A digit that a sum cannot be made without.

technique-extra-intersection = Extra Intersection
    .idea = A digit whose places in one [house] all lie in another, where one of the two is a diagonal or a window.

technique-cage-lock = [Cage] Lock
    .idea = A digit whose places in a [house] all lie in one [cage], which must then use it.

technique-common-peers = Common Peers
    .idea = A cell that [sees] every place for a digit in some [house].

technique-law-of-leftovers = Law of [Leftovers]
    .idea = Some [lines] and as many pieces that nearly match, so that what sticks out of each holds the same digits.

technique-innie-outie-difference = [Innie]-[Outie] Difference
    .idea = Cells left over inside some [houses] and cells that stick out of them, whose sums differ by a known amount.

technique-cage-clash = [Cage] Clash
    .idea = A [combination] that would take the last digits from a cell or a [cage] nearby.

technique-killer-subset = Killer Pair or Triple
    .idea = [cages] or cells of one [house] that must each take one of a few digits, and so use them up.

technique-tridagon = [Tridagon]
    .idea = Twelve cells in four boxes that three digits cannot fill, so that one of their other [candidates] is true.
    .also-1 = Thor's Hammer
    .also-2 = Trivalue Oddagon

technique-sk-loop = SK Loop
    .idea = A ring of eight pairs of cells that needs every digit which its rows, columns and boxes can give it.

technique-junior-exocet = Junior [Exocet]
    .idea = Two cells of a box whose digits, whichever they are, must come again in two cells of the boxes beside it.

technique-msls = Multi-Sector Locked Set
    .idea = Cells where some rows cross some columns, which need every digit that those [houses] can give them.
