chapter-colouring = Colouring
    .subject = Split candidates into two teams, of which exactly one is true.

lesson-simple-coloring =
    .idea = Take one digit and follow its [strong links], painting the ends in two alternating [colours]. One colour is all true and the other all false. An uncoloured [candidate] for that digit can go if it [sees] a cell of each colour. If two cells of one colour see each other, that whole colour is false, and the other is true.
    .why = A [house] with just two places for a digit has it in exactly one. So the ends of each link are opposites, and the opposites spread through the whole network. There are only two ways to fill it in.
    .spot-point-1 = Choose a digit with many [strong links].
    .spot-point-2 = [Colour] one end of a link, then give each linked cell the other colour, as far as you can go.
    .spot-point-3 = Look for one [colour] twice in a [house], then for uncoloured [candidates] that [see] both.
    .near-miss = [Colour] only across [houses] with exactly two places. In a house with three, both coloured cells can be false, and the colours after that mean nothing.

lesson-multi-coloring =
    .idea = One digit may have two separate networks of [strong links]. Give each its own two [colours]. If a colour of one network [sees] a colour of the other, any [candidate] that sees both of their opposite colours can go.
    .why = Two [colours] that [see] each other cannot both be true, so at least one of their opposites is. In the same way, a colour that sees both colours of the other network must be false.
    .spot-point-1 = When simple colouring runs out, start again from an uncoloured [strong link] with two new [colours].
    .spot-point-2 = Look for a [house] where the two networks meet.
    .spot-point-3 = Then look for [candidates] that [see] the two [colours] which did not meet.
    .near-miss = The networks may touch through any [house], but inside each one every link must be strong. A third place in one of those houses splits the network in two.

lesson-3d-medusa =
    .idea = [Colour] [candidates] instead of cells, and let the colouring change digit. As well as a digit's two places in a [house], use a cell's two candidates as a link. Again, one colour is all true and the other all false. Remove every candidate of a colour that would break a rule, or any uncoloured candidate that each colour would rule out.
    .why = Both kinds of link join two [candidates] of which exactly one is true. A [colour] that would put two digits in one cell, or one digit twice in a [house], is false. So is one that would leave a cell with no digit. An uncoloured candidate that clashes with both colours is false as well.
    .spot-point-1 = Start where many cells have just two [candidates].
    .spot-point-2 = Spread the two [colours] through every [strong link], on every digit.
    .spot-point-3 = Look for a [colour] that clashes with itself, and for [candidates] caught between the two.
    .near-miss = Change digit only in a cell with exactly two [candidates], and change cell only in a [house] with exactly two places. One careless link miscolours everything beyond it.
