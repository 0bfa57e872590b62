### Each technique's name, the idea that a hint gives of it, and its names in other books.

technique-full-house = Full [House]
    .idea = A row, column or box has just one empty cell. It takes the one digit that is missing.

technique-hidden-single = Hidden Single
    .idea = A digit has only one place left in a row, column or box.
    .also-1 = Island

technique-direct-pointing = Direct Pointing
    .idea = In one box, a digit fits only along one row or column. That shuts it out of cells in the next box, and leaves it one place there.

technique-direct-claiming = Direct Claiming
    .idea = In one row or column, a digit fits only inside one box. That shuts it out of the rest of the box, and leaves it one place in a row or column alongside.

technique-direct-hidden-pair = Direct Hidden Pair
    .idea = Two digits fit only in the same two cells, and so fill them. That leaves a third digit just one place.

technique-naked-single = Naked Single
    .idea = A cell has only one digit left that it can take.

technique-direct-hidden-triple = Direct Hidden Triple
    .idea = Three digits fit only in the same three cells, and so fill them. That leaves a fourth digit just one place.

technique-pointing = Pointing
    .idea = In one box, a digit fits only along one row or column. So the rest of that row or column cannot have it.
    .also-1 = Pointing Pairs

technique-claiming = Claiming
    .idea = In one row or column, a digit fits only inside one box. So the rest of that box cannot have it.
    .also-1 = Box-Line Reduction

technique-naked-pair = [Naked Pair]
    .idea = Two cells of one row, column or box can take only the same two digits. So no other cell there can have either.
    .also-1 = Chain Exclusion

technique-x-wing = X-Wing
    .idea = In each of two rows a digit has only two places, and they are in the same two columns. Or the same with rows and columns swapped.

technique-hidden-pair = Hidden Pair
    .idea = In one row, column or box, two digits fit only in the same two cells. So those cells can take nothing else.
    .also-1 = Pile Exclusion

technique-naked-triple = Naked Triple
    .idea = Three cells of one row, column or box have only three digits to choose from. So no other cell there can have any of them.
    .also-1 = Chain Exclusion

technique-swordfish = Swordfish
    .idea = In each of three rows a digit has two or three places, and they are all in the same three columns. Or the same with rows and columns swapped.

technique-hidden-triple = Hidden Triple
    .idea = In one row, column or box, three digits fit only in the same three cells. So those cells can take nothing else.
    .also-1 = Pile Exclusion

technique-skyscraper = [Skyscraper]
    .idea = In each of two rows or two columns, a digit has only two places. One end of each lines up, so one of the other two ends must hold it.

technique-two-string-kite = Two-[String] [Kite]
    .idea = A digit has only two places in a row, and two in a column. One end of each lies in the same box, so one of the other two ends must hold it.

technique-turbot-fish = Turbot [Fish]
    .idea = A digit has only two places in each of two [houses]. One end of each [sees] the other, so one of the other two ends must hold it.

technique-xy-wing = XY-Wing
    .idea = A cell has two [candidates], and [sees] two other such cells. Whichever digit it takes, one of those two is forced to the same third digit.
    .also-1 = Y-Wing

technique-finned-x-wing = Finned X-Wing
    .idea = An X-wing has one or two extra places, its [fins], in one box. Either a fin holds the digit, or the X-wing works.

technique-sashimi-x-wing = [Sashimi] X-Wing
    .idea = An X-wing lacks one corner, and has extra places, its [fins], in that box. Either a fin holds the digit, or the X-wing works.

technique-empty-rectangle = [Empty Rectangle]
    .idea = In one box, a digit fits only along one row and one column. A row or column elsewhere has just two places for it, and one of those would shut off half of the box.

technique-xyz-wing = XYZ-Wing
    .idea = A cell with three [candidates] [sees] two cells that have two of them each. One of the three cells must take the digit that they all have.

technique-unique-rectangle-1 = Unique Rectangle Type 1
    .idea = Three corners of a rectangle have the same two [candidates]. If the fourth took one too, they could swap and give a second solution.

technique-unique-rectangle-2 = Unique Rectangle Type 2
    .idea = A rectangle could hold two digits that swap and give a second solution. Two corners side by side have the same extra digit, so one of them must take it.

technique-unique-rectangle-3 = Unique Rectangle Type 3
    .idea = A rectangle could hold two digits that swap and give a second solution. So a corner takes an extra digit, and makes a pair or a triple with cells nearby.

technique-unique-rectangle-4 = Unique Rectangle Type 4
    .idea = A rectangle could hold two digits that swap and give a second solution. One of two corners must take the first digit, so neither can take the second.

technique-unique-rectangle-5 = Unique Rectangle Type 5
    .idea = A rectangle could hold two digits that swap and give a second solution. Opposite corners have the same extra digit, so a corner must take it.

technique-unique-loop = Unique [Loop]
    .idea = A ring of six or more cells could hold two digits that swap and give a second solution. So one of its cells takes another digit.

technique-naked-quad = Naked Quad
    .idea = Four cells of one row, column or box have only four digits to choose from. So no other cell there can have any of them.
    .also-1 = Chain Exclusion

technique-jellyfish = Jellyfish
    .idea = In four rows, all the places for a digit are in the same four columns. Or the same with rows and columns swapped.

technique-remote-pair = Remote Pair
    .idea = A string of cells all have the same two [candidates], and each [sees] the next. So the two digits take turns along it.

technique-hidden-quad = Hidden Quad
    .idea = In one row, column or box, four digits fit only in the same four cells. So those cells can take nothing else.
    .also-1 = Pile Exclusion

technique-simple-coloring = Simple Coloring
    .idea = Wherever a digit has only two places in a [house], give them opposite [colours]. One colour is then right everywhere, and the other wrong.

technique-wxyz-wing = WXYZ-Wing
    .idea = Four cells have four digits to choose from, and only one of those digits can be used twice. So one of the cells must take that digit.

technique-bug-plus-1 = [BUG]+1
    .idea = Every empty cell but one has just two [candidates]. The odd cell must take the digit that prevents a second solution.

technique-finned-swordfish = Finned Swordfish
    .idea = A swordfish has one or two extra places, its [fins], in one box. Either a fin holds the digit, or the swordfish works.

technique-sashimi-swordfish = [Sashimi] Swordfish
    .idea = One row or column of a swordfish has a single place, and extra ones, its [fins], in one box. Either a fin holds the digit, or the swordfish works.

technique-multi-coloring = Multi-Coloring
    .idea = One digit is coloured in two separate patches. A [colour] of one patch clashes with a colour of the other, so they cannot both be right.

technique-finned-jellyfish = Finned Jellyfish
    .idea = A jellyfish has one or two extra places, its [fins], in one box. Either a fin holds the digit, or the jellyfish works.

technique-sashimi-jellyfish = [Sashimi] Jellyfish
    .idea = One row or column of a jellyfish has a single place, and extra ones, its [fins], in one box. Either a fin holds the digit, or the jellyfish works.

technique-w-wing = W-Wing
    .idea = Two cells have the same two [candidates]. If both took the same one, some row, column or box would have no place for it. So one of them takes the other.

technique-unique-rectangle-6 = Unique Rectangle Type 6
    .idea = A digit must go on one diagonal of a rectangle or the other. One diagonal would leave two digits that could swap and give a second solution.

technique-als-xz = ALS-XZ
    .idea = Two groups of cells are each an [almost locked set], with one digit to spare. They share a digit that only one can take, so the other needs all the rest of its own.

technique-x-chain = X-[Chain]
    .idea = Follow one digit through [houses] where it has only two places. If it is not at one end of the [chain], it is at the other.

technique-avoidable-rectangle = Avoidable Rectangle
    .idea = You have filled in some corners of a rectangle yourself. It must not end up with two digits that could swap and give a second solution.

technique-hidden-rectangle = Hidden Rectangle
    .idea = One digit in one corner of a rectangle would force two digits into all four corners. They could then swap and give a second solution.

technique-xy-chain = XY-[Chain]
    .idea = Follow cells that have two [candidates] each, where each forces the next. If a digit is not at one end of the [chain], it is at the other.

technique-aic = Alternating Inference [Chain]
    .idea = Suppose that a digit is not in some cell, and follow what that forces, link by link. Either it is there after all, or the last digit of the [chain] is right.
    .also-1 = AIC

technique-aic-loop = Continuous [Loop]
    .idea = A [chain] comes back to its start. There are then only two ways to fill it in, and what both rule out can go.
    .also-1 = Nice Loop

technique-sue-de-coq = Sue de Coq
    .idea = Take some cells where a row or column crosses a box, and partners in each of the two. Together they need every digit that they have.

technique-grouped-aic = Grouped [Chain]
    .idea = Follow a [chain] of “if not here, then there”. In some links the digit is only known to be in one of two or three cells side by side, a [group].

technique-3d-medusa = 3D Medusa
    .idea = Wherever one of two [candidates] must be true, whatever their digits, give them opposite [colours]. One colour is then right everywhere, and the other wrong.

technique-als-xy-wing = ALS-XY-Wing
    .idea = An [almost locked set] must take one of two digits. Each choice forces another set to use the same third digit.

technique-als-aic = [Chain] with [Almost Locked Sets]
    .idea = A [chain] passes through [almost locked sets]. Such a set has one digit to spare, so if it loses one it must use all the rest.

technique-franken-fish = Franken [Fish]
    .idea = A [fish] uses boxes as well as rows or columns. Some [houses] must take a digit within just as many others, and so use it up there.

technique-nishio = Nishio
    .idea = Try a digit in one cell, and follow that digit alone. If some [house] is left with no place for it, it was wrong.

technique-als-chain = ALS [Chain]
    .idea = Several [almost locked sets] stand in a line. When one loses a digit it must use another, and so takes that from the next.

technique-mutant-fish = Mutant [Fish]
    .idea = A [fish] mixes rows with columns. Some [houses] must take a digit within just as many others, and so use it up there.

technique-pattern-overlay = Pattern Overlay
    .idea = List every way to place all nine of one digit. A cell that none of those ways uses cannot have it.

technique-death-blossom = Death Blossom
    .idea = Whichever digit one cell takes, it forces some [almost locked set] to use the same other digit.

technique-cell-forcing-chain = Cell Forcing [Chain]
    .idea = Try each [candidate] of one cell, and follow a [chain] from it. What every try gives must be true.

technique-house-forcing-chain = [House] Forcing [Chain]
    .idea = Try each place for a digit in one [house], and follow a [chain] from it. What every try gives must be true.

technique-contradiction = Contradiction
    .idea = A cell has two [candidates]. One of them leads to a [dead end], so the cell takes the other.

technique-tautology = Tautology
    .idea = A cell has two [candidates], and both lead to the same result. So that result is true.

technique-forcing-net = Forcing Net
    .idea = Try a [candidate], and write in all that it forces. Either you reach a [dead end], or every choice gives the same result.

technique-nested-forcing-net = Nested Forcing Net
    .idea = Try a [candidate] and follow it. When you get stuck, try another inside that first try.

technique-last-in-cage = Last Cell of a [Cage]
    .idea = A [cage] has just one empty cell. It takes what is missing from the sum.

technique-cage-combinations = [Cage] [Combinations]
    .idea = There are only a few ways to make the sum of a [cage]. Its cells can take only the digits that those use.

technique-innies = [Innies]
    .idea = A row, column or box adds up to 45. Take away the [cages] that lie inside it, and you know the sum of the cells that are left.

technique-outies = [Outies]
    .idea = A row, column or box adds up to 45. Add up the [cages] that cover one or more of them. Whatever they make beyond 45 each is in the cells that stick out.

technique-hidden-window = [Hidden Window]
    .idea = The shaded windows leave other groups of nine cells that must also hold each digit once.

technique-split-cage = Split [Cage]
    .idea = The rule of 45 gives the sum of part of a [cage]. Then you know the sum of its other part too.

technique-cage-digit = Digit in a [Cage]
    .idea = Some digits turn up in every way to make a sum. They must go in that sum's cells, and so not in the cells around it.

technique-extra-intersection = Extra Intersection
    .idea = All the places for a digit in one [house] also lie in another, and one of the two is a diagonal or a window. So the rest of the second cannot have it.

technique-cage-lock = [Cage] Lock
    .idea = In one row, column or box, a digit fits only inside one [cage]. So the cage must use that digit.

technique-common-peers = Common Peers
    .idea = A cell [sees] every place that some [house] has for a digit. So it cannot have that digit itself.

technique-law-of-leftovers = Law of [Leftovers]
    .idea = Some rows or columns cover nearly the same cells as some pieces. The cells that stick out of each must hold the same digits.

technique-innie-outie-difference = [Innie]-[Outie] Difference
    .idea = The [cages] of a row, column or box miss some of its cells, and stick out elsewhere. The rule of 45 tells you how much more the one lot makes than the other.

technique-cage-clash = [Cage] Clash
    .idea = One way to make a sum would take the digits that a cell or a [cage] nearby needs. So that way is out.

technique-killer-subset = Killer Pair or Triple
    .idea = Two or three [cages] or cells in one row, column or box each need one of the same few digits. So no other cell there can have those.

technique-overlap = Overlap
    .idea = Where a row crosses a column or a box, adding both up counts the shared cells twice. The [cages] count them once, and so tell you what they make.

technique-hidden-killer-subset = Hidden Killer Pair or Triple
    .idea = A row, column or box needs two or three digits, and its [cages] and cells have only just enough room for them. So each must take its share.

technique-combined-cages = Combined [Cages]
    .idea = Two or three [cages] in one row, column or box cannot share a digit. Taken together, they may need a digit that none needs alone.

technique-cage-blocker = [Cage] Blocker
    .idea = One digit would leave a [cage] just a few ways to make its sum, and something nearby blocks each of them. So that digit is wrong.

technique-killer-chain = Killer [Chain]
    .idea = Suppose a digit, and follow it from one sum, cell or [house] to the next. If the last has nothing left, the digit was wrong.

technique-tridagon = [Tridagon]
    .idea = Twelve cells in four boxes cannot be filled with just three digits. So one of them must take some other digit.
    .also-1 = Thor's Hammer
    .also-2 = Trivalue Oddagon

technique-sk-loop = SK Loop
    .idea = Eight pairs of cells make a ring through four boxes. They need every digit that their rows, columns and boxes can give them.

technique-junior-exocet = Junior [Exocet]
    .idea = Whichever two digits go in two cells of a box, the same two must come again in two cells of the boxes beside it.

technique-msls = Multi-Sector Locked Set
    .idea = Take the cells where some rows cross some columns. They need every digit that those rows and columns can give them.

technique-odd-even = Odd or Even
    .idea = A grey circle holds an odd digit, and a grey square an even one. Cross out the others there.

technique-thermometer = Room on a [Thermometer]
    .idea = Each cell of a [thermometer] must leave room for smaller digits before it, and for larger ones after it.

technique-greater-than = Greater Than
    .idea = The larger side of a sign is above the least that the other can be, and the smaller side is below the most.

technique-white-dot = White Dot
    .idea = A digit beside a white dot needs one more or one less on the other side. If neither fits there, it goes.

technique-black-dot = Black Dot
    .idea = A digit beside a black dot needs its half or its double on the other side. So it is never 5, 7 or 9.

technique-x-and-v = X and V
    .idea = A digit beside an X needs the rest of 10 on the other side, and one beside a V the rest of 5.

technique-unmarked-neighbours = Unmarked Neighbours
    .idea = Where no mark is allowed to be missing, a bare edge is a clue too: the cells on its two sides do not obey one.

technique-palindrome = Equal Cells
    .idea = Two cells that are equally far from the ends of a palindrome are equal. What one cannot be, neither can the other.

technique-quadruple = Quadruple
    .idea = The digits in a circle on a corner need places in the four cells around it. Cells that they cannot do without take nothing else.

technique-arrow-sum = [Arrow] Sum
    .idea = Work out the least and the most that an [arrow] can make. Its circle must match, and that limits each cell in turn.

technique-whisper = Whisper Line
    .idea = Neighbours on a whisper line are at least 5 apart. So it has no 5, and goes low and high by turns.

technique-renban = [Renban] Run
    .idea = List the runs of consecutive digits that still fit a [renban] line. A digit that is in none of them goes.

technique-little-killer = Little Killer
    .idea = Work out the least and the most that the rest of a diagonal can make. That limits the cell that is left.

technique-between-line = Between Line
    .idea = One circle of a between line is below all its digits, and the other above them. Try it each way round.

technique-region-sum = Region Sum
    .idea = Each part of a region sum line makes the same. So what one part can make limits all the others.

technique-sandwich = Sandwich
    .idea = A sandwich's sum says how many cells can lie between its [crusts]. That leaves the 1 and the highest digit only a few places.

technique-chess-move = Hidden by a Move
    .idea = A [house] has only a few places for a digit. A cell that [sees] them all, some by a knight's or a king's move, cannot take it.

technique-clue-digit = Digit in a Clue
    .idea = Some digits turn up in every way to fill a line, a dot or a circle. So a cell that [sees] all their places there cannot take them.

technique-clue-clash = Clue Clash
    .idea = Try a digit, and see what it does to the clues around it. If that leaves a cell, a [house] or another clue with nothing, it is wrong.

technique-clue-chain = Clue [Chain]
    .idea = Suppose a digit, and follow it from one clue, cell or [house] to the next. If the last has nothing left, the digit was wrong.
