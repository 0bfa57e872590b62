### The glossary. Other messages mark a term as [strong link], or as [any words|strong link].

term-almost-locked-set = almost locked set
    .meaning = Cells in one house that have just one more digit between them than there are cells. If they lose any one digit, they must use all the others.

term-arrow = arrow
    .meaning = A line that starts from a circle. The digits along it add up to the number in the circle, and may repeat unless they see each other.

term-base = base
    .meaning = In an exocet, two cells of one box and one line that have three or four candidates between them.

term-base-house = base house
    .meaning = In a fish, one of the houses whose places for the digit are counted. Each must take the digit once.

term-block = block
    .meaning = A digit blocks every empty cell of its row, column and box: the same digit cannot go there.

term-bug = BUG
    .meaning = Short for bivalue universal grave: every empty cell has two candidates, and every missing digit has two places in each house. Such a grid never has exactly one solution.

term-cage = cage
    .meaning = In a killer, cells within a dashed line. Their digits add up to the small number in its corner, and none is used twice.

term-candidate = candidate
    .meaning = A digit that an empty cell could still take. Candidates are the small pencil marks.

term-chain = chain
    .meaning = A line of reasoning in which each fact forces the next, along strong and weak links in turn.

term-colour = colour
    .meaning = A label for candidates that are all true or all false together. Of two opposite colours, exactly one is true.

term-combination = combination
    .meaning = A set of different digits that makes a sum, in any order. Two cells make 6 as 1+5 or 2+4.

term-cover-house = cover house
    .meaning = In a fish, one of the houses that between them contain the base houses' places for the digit. The fish uses the digit up there.

term-crust = crust
    .meaning = In a sandwich puzzle, the 1 or the highest digit of a row or a column. The number outside the grid is the sum of the digits between the two.

term-dead-end = dead end
    .meaning = A cell with no digit left, or a house with no place left for a digit that it needs. It shows that what was supposed is wrong.

term-deadly-pattern = deadly pattern
    .meaning = Cells whose digits could be swapped around without breaking any rule. A puzzle with one solution cannot end up with one.

term-empty-rectangle = empty rectangle
    .meaning = Four cells of a box, in two rows and two columns, where a digit does not fit. The digit's places in that box then all lie along one row and one column.

term-exocet = exocet
    .meaning = Two base cells whose digits, whichever they are, must come again in two target cells of the boxes beside them.

term-fin = fin
    .meaning = An extra place for a digit that spoils a fish. Either a fin holds the digit or the fish works, so a cell that loses the digit both ways loses it for certain.

term-fish = fish
    .meaning = Some houses that must take a digit within equally many other houses, and so use that digit up there. The X-wing, swordfish and jellyfish have two, three and four of each.

term-given = given
    .meaning = A digit that was printed in the puzzle from the start.

term-group = group
    .meaning = Two or three places for one digit where a line crosses a box. A chain treats them as one: the digit is in one of them, or in none.

term-guardian = guardian
    .meaning = A candidate that keeps an impossible pattern from happening. One at least of the guardians is true.

term-hidden-window = hidden window
    .meaning = In a windoku, nine unshaded cells that must also hold each digit once, because the windows use up the rest of their rows or columns. There are five.

term-house = house
    .meaning = A row, a column or a box: cells that must hold each digit once. In a variant, so is a jigsaw piece, a marked diagonal or a shaded window.

term-innie = innie
    .meaning = In a killer, a cell of some houses that is left over when the cages that lie within them are taken away.

term-kite = kite
    .meaning = A row and a column that each have two places for a digit, with one place from each in the same box. One of the two other places must hold the digit.

term-layout = layout
    .meaning = One way to place all nine of a digit, with one in every row, column and box.

term-leftover = leftover
    .meaning = In a jigsaw, the cells of some lines that lie outside as many pieces, or the cells of those pieces that lie outside the lines. Both leftovers hold the same digits.

term-line = line
    .meaning = A row or a column.

term-loop = loop
    .meaning = A path of cells, or a chain, that comes back to where it began.

term-naked-pair = naked pair
    .meaning = Two cells in one house with the same two candidates and no others. No other cell of the house can take either digit.

term-outie = outie
    .meaning = In a killer, a cell that sticks out when cages cover some houses.

term-petal = petal
    .meaning = In a death blossom, an almost locked set or a two-candidate cell that loses a digit if the stem takes that digit.

term-pincer = pincer
    .meaning = A two-candidate cell that sees the pivot of a wing. One of the pivot's choices forces it.

term-pivot = pivot
    .meaning = The middle of a wing. Whichever digit it takes, the result is the same.

term-renban = renban
    .meaning = A line that holds a run of consecutive digits, such as 3, 4, 5 and 6, in any order.

term-restricted-common = restricted common
    .meaning = A digit that two sets both have as a candidate, but only one of them can take, because all its places in one see all its places in the other.

term-sashimi = sashimi
    .meaning = A finned fish in which one line would have only a single place left without the fins. It works like any other finned fish.

term-see = see
    .meaning = Two cells see each other if they share a row, a column or a box, or in a variant any other house or a cage. They cannot hold the same digit.

term-skyscraper = skyscraper
    .meaning = Two parallel lines that each have two places for a digit, level with each other at one end only. One of the two other places must hold the digit.

term-stem = stem
    .meaning = The middle cell of a death blossom. Each of its candidates acts on one petal.

term-string = string
    .meaning = In a kite, a row or a column that has only two places for the digit.

term-strong-link = strong link
    .meaning = Two options of which at least one is true, such as the only two places for a digit in a row. If one is false, the other is true. It is drawn as a solid arrow.

term-supposition = supposition
    .meaning = A digit that is tried out, or left out, only to see what follows. A supposed digit is drawn with a dashed ring.

term-thermometer = thermometer
    .meaning = A line with a bulb at one end. Each digit on it is larger than the one before, though not always by just 1.

term-tridagon = tridagon
    .meaning = Three cells in each of four boxes, one in each row and column, with one box sloping against the others. Three digits cannot fill them.

term-weak-link = weak link
    .meaning = Two options that cannot both be true, such as the same digit twice in a row. If one is true, the other is false. It is drawn as a dashed arrow.
