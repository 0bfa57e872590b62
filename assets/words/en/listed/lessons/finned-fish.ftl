chapter-finned-fish = Fish with fins
    .subject = A fish with a few extra places in one box can still rule something out.

lesson-finned-x-wing =
    .idea = An X-wing is spoilt by one or two extra places, all in the box of one corner. They are called the [fin]. The cells that the X-wing would have cleared are its targets. You can still cross the digit out of the targets in the fin's box: the cells there that are on a crossing [line], but on neither of the two lines that you started from.
    .why = If the [fin] holds the digit, the rest of its box cannot. If it does not, a plain X-wing remains. A cell that loses the digit in both cases can safely lose it now.
    .spot-point-1 = Start from a [line] where the digit has two places.
    .spot-point-2 = Look for a parallel [line] that matches it, but for extra places beside one corner.
    .spot-point-3 = Check the cells of that corner's box that lie on the crossing [line].
    .near-miss = The target must [see] every extra place. If the digit goes in a place that it does not see, the target may have that digit too.

lesson-sashimi-x-wing =
    .idea = This is a finned X-wing in which the corner beside the [fin] is missing. The shape looks broken, but it removes the same [candidates]: those on the crossing [line] and inside the fin's box, but on neither of the two lines that you started from.
    .why = If the [fin] holds the digit, the rest of its box cannot. If it does not, its [line] must use the one corner it has left. That pushes the other line's digit onto the target's crossing line. The target loses either way.
    .spot-point-1 = Start from a [line] where the digit has two places.
    .spot-point-2 = Find a parallel [line] with one place that matches, and the rest in the box where the other match would be.
    .spot-point-3 = Imagine the missing corner, and go on as for a finned X-wing.
    .near-miss = The corner may be missing, but nothing may be added out of the target's sight. Any such place lets the digit slip away.

lesson-finned-swordfish =
    .idea = Three [lines] would make a swordfish, but for some extra places that all lie in one box. The swordfish's targets inside that box can still be removed.
    .why = Either the [fin] holds the digit, which clears its box, or it does not, which leaves a plain swordfish. The targets in the fin's box lose the digit both ways.
    .spot-point-1 = When a swordfish just fails, look at the places that spoil it.
    .spot-point-2 = If they share a box, they are a [fin].
    .spot-point-3 = Look in that box for [candidates] on the three crossing [lines], but not on the [fish]'s own lines.
    .near-miss = All the extra places must be in sight of the target. A second [fin] in another box may be the true one, and then nothing touches the target.

lesson-sashimi-swordfish =
    .idea = This is a finned swordfish so thin that, without its [fin], one of its [lines] would have only a single place. The rule is unchanged: remove the targets that [see] the whole fin.
    .why = If the [fin] is false, the three [lines] must still take the digit in the three crossing lines, however few places they have. If the fin is true, it clears its box. The target is removed in both cases.
    .spot-point-1 = Find two [lines] that keep to three crossing lines.
    .spot-point-2 = Look for a third with one place on those crossing [lines], and the rest together in one box.
    .spot-point-3 = Check where a crossing [line] passes through that box.
    .near-miss = Missing places do no harm, but extra ones do. One place off the crossing [lines] and outside the [fin] is enough to spoil the [fish].

lesson-finned-jellyfish =
    .idea = Four [lines] would make a jellyfish, but for some extra places in one box. Its targets inside that box can be removed.
    .why = A true [fin] clears its own box. A false fin leaves a plain jellyfish, which clears the four crossing [lines]. What both would remove is certainly false.
    .spot-point-1 = Pick a digit with many [candidates] left.
    .spot-point-2 = Find three [lines] that keep to four crossing lines.
    .spot-point-3 = Look for a fourth [line] whose stray places share one box.
    .near-miss = Go along all four [lines] to the end. A stray place that the target does not [see] is a third case, and in that case the target may be true.

lesson-sashimi-jellyfish =
    .idea = This is a finned jellyfish that would collapse into something simpler without its [fin], as one of its [lines] would have only a single place. It removes the targets that [see] the whole fin.
    .why = With the [fin] false, the four [lines] still have to fill the four crossing lines. With the fin true, its box is cleared. The argument never needed the missing places.
    .spot-point-1 = Search as for a finned jellyfish.
    .spot-point-2 = Do not give up on a [line] that has just one place in the crossing lines, if its others share a box.
    .near-miss = Every place in the four [lines] must be on a crossing line or in the [fin]. One that is neither undoes the whole argument.
