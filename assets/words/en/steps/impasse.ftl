### Why a grid has no solution.

breach_clash = { $house } has more than one { $digit }: in { $cells }.
breach_no_candidate = { $cell } has no [candidate] left: every digit from 1 to { $digit } is ruled out there.
breach_no_place = { $house } needs { A($digit) }, and has no place left for it.
breach_too_few = In { $house }, the cells { $cells } can only be { OR($digits) }: that is { SPELL($digits) } digit{ S($digits) } for { SPELL($cells) } cells.
breach_full_cage = { $cage } has every digit, so its sum must be { $sum }.
breach_cage_range = { $cage } has { SPELL($count) } cell{ S($count) }, so its sum must be from { $least_sum } to { $most_sum }.
breach_cage = No digits that are left can make the sum of { $cage }.
breach_move = { $cell } and { $other_cell } are { $move_name } apart, and both are { $digit }.
breach_clue = The digits that are left do not fit { $clue_name }.
breach_neighbours = The digits that are left for { $cells } break { $clue_name }.
breach_all_cages = The sums of all the [cages] make { $sum }, but they must make { $due_sum }.
breach_slip = The slip is in { $houses }, whose cages make { $sum } instead of { $due_sum }.
breach_some_cages = The [cages] that fill { $houses } make { $sum }, but they must make { $due_sum }.
impasse_many_forced = The puzzle forces { SPELL($count) } more digits, one after another. Once they are placed, it is at a dead end.
impasse_forced = The puzzle forces { $candidate_names }, and is then at a dead end.
impasse_every_digit = { $cell } can only be { OR($digits) }, and each of those leads to a dead end.
impasse_deep = No digits clash yet, but every way of filling the empty cells ends in a clash.
