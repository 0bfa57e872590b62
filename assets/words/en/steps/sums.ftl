### A killer's cages and totals. Arithmetic comes ready made, as in "45 − 38 = 7", and so does a
### combination, as in "1+5". Where $is_left is yes, $digits are those that a cell keeps, and
### otherwise those that it loses.

name_combinations = { OR($names) }
name_many_combinations = one of { SPELL($count) } [combinations]
name_digit_of_house = the { $digit } of { $house }

## Questions.

sum_witness_question = List the ways to make the marked sum. Which of those ways would leave the other marked cells short of a digit?
sum_last_cell_question = One cell of the marked sum is empty. How much is missing?
sum_cage_question = Which ways to make the marked sum still fit its cells? What does that leave for each cell?
sum_total_question = { $houses } must add up to { $sum }. Add up the { $has_clues ->
    [yes] marked sums
   *[no] [cages]
    } there. How much does that leave for the marked cell{ S($count) }?
sum_required_question = Which digits are in every way to make the marked sum? Where must they go, and where can they then not go?
killer_subset_question = Each marked part of { $house } must take { OR($digits, each: "A") }. In which other cells can you cross out those digits?

## Where a sum comes from.

sum_of_cage = The [cage] at { $cell } makes { $sum } from { SPELL($count) } cell{ S($count) }.
sum_of_rest = { $cage } already has { $arithmetic_text }, so { $cells } { MAKE($cells) } { $sum }.
sum_lone_cell = This [cage] has only one cell, which must make the whole sum.
sum_lone_cell_summary = { $cage } has only one cell.
sum_split = That splits { $cage } into two smaller [cages]: { $sum } for { $cells }, and { $rest_sum } for its other cell{ S($rest_count) }.

## The rule of 45.

total_of_houses = { $houses ->
    [one] { $houses } holds every digit once, so it adds up to { $house_sum }.
   *[other] { $houses } add up to { $house_sum } each, so { $sum } together.
    }
total_one_cage = The [cage] at { $cell } makes { $sum }.
total_cages = These { SPELL($count) } [cages] make { $arithmetic_text }.
total_clue = { $clue_name } makes { $sum }.
total_arrow = The cells along the [arrow] from { $cell } make as much as its circle, so count { $cell } in their place.
total_so_far = Together that is { $arithmetic_text }.
total_add_circles = The other cells that count are filled with { $arithmetic_text }{ $has_more ->
    [yes] , which brings that to { $sum }.
   *[no] {"."}
    }
total_take_off_clues = That counts { $arithmetic_text } outside { $houses }, which takes it down to { $sum }.
total_with_clues = { $houses } make{ VERB_S($houses) } { $whole_sum }. Taking away the { $count ->
    [one] one sum that is known there
   *[other] { SPELL($count) } sums that are known there
    } shows that { $cells } { MAKE($cells) } { $has_others ->
    [yes] { MORE_THAN($sum) } { TOGETHER($other_cells) }.
   *[no] { $sum }.
    }
total_counted_twice = { $cells } { IS($cells) } in two of them, and so count{ VERB_S($cells) } twice.
total_covered_once = { IT($cage_count) } cover{ VERB_S($cage_count) } { $cells } only once, so { IT($cells) } { IS($cells) } still left over.
total_add = { $count ->
    [one] Another cell of { $houses } is filled with
   *[other] Other cells of { $houses } are filled with
    } { $arithmetic_text }, which brings that to { $sum }.
total_take_off = { $cage_count ->
    [one] The [cage] has
   *[other] The [cages] have
    } { $arithmetic_text } outside { $houses }, which takes that down to { $sum }.
total_rest_of_clues = Only { $cells } { IS($cells) } left to count, so { IT($cells) } { MAKE($cells) } { $arithmetic_text }.
total_innies = Only { $cells } { IS($cells) } left over, so { $cells ->
    [one] this [innie] is
   *[other] these [innies] make
    } { $arithmetic_text }.
total_outies = That covers { $houses }, and only { $cells } stick{ VERB_S($cells) } out, so { $cells ->
    [one] this [outie] is
   *[other] these [outies] make
    } { $arithmetic_text }.
total_both = That leaves out { $cells }, the { $cells ->
    [one] [innie]
   *[other] [innies]
    }. It also counts { $other_cells }, the { $other_cells ->
    [one] [outie]
   *[other] [outies]
    }. Only the difference between the two is known.
difference_worked_out = { $arithmetic_text }, so { $cells } { MAKE($cells) } { MORE_THAN($sum) } { TOGETHER($other_cells) }.
total_in_brief = { $houses } make{ VERB_S($houses) } { $whole_sum } and { CAGES($count) } make{ VERB_S($count) } { $caged_sum }{ $has_digits ->
    [yes] , or { $known_sum } with the filled cells
   *[no] {""}
    }, so { $cells } { MAKE($cells) } { $sum }.
difference_in_brief = { $houses } make{ VERB_S($houses) } { $whole_sum } and { CAGES($count) } make{ VERB_S($count) } { $caged_sum }{ $has_digits ->
    [yes] , or { $known_sum } with the filled cells
   *[no] {""}
    }, so { $cells } { MAKE($cells) } { MORE_THAN($sum) } { TOGETHER($other_cells) }.

## A total that an earlier step worked out.

total_cited = We know from { $houses } that { $cells } { MAKE($cells) } { $sum }.
total_cited_rest = The { $whole_sum } that we found from { $houses } now has { $arithmetic_text }, so { $cells } { MAKE($cells) } { $sum }.
difference_cited = We know from { $houses } that { $cells } { MAKE($cells) } { MORE_THAN($sum) } { TOGETHER($other_cells) }.

## Combinations.

sum_not_crossed_off = It must be done in a way that you have not crossed off.
sum_all_differ = They share { $house }, so no digit repeats.
sum_combinations = { $has_digits ->
    [yes] With no digit twice in the [cage], that
   *[no] That
    } can only be { $ways_name }.
sum_takes = That can only be { $ways_name }.
sum_candidates_allow = Their [candidates] allow only { $ways_name }.
sum_lacking = { NONE_OF($count) } can be { OR($digits) }, so they must be { $ways_name }.
sum_cells_short = { $cells ->
    [one] { $cells } can only be { OR($digits) }
   *[other] { $cells } need { SPELL($cells) } of { $digits }
    }, so the sum must be { $ways_name }.
sum_digits_short = Only { $cells } can take { OR($digits, each: "A") }, so there is no room for { THEM_ALL($digits) }, which leaves { $ways_name }.
sum_keeping = So { $cells } { CAN($is_left) } { OR($digits) }.

## Combinations that something else rules out.

sum_must_use = So the sum must use { A($digit) }, and is { $ways_name }.
sum_cell_sees = { $cell } [sees] { $count ->
    [2] both
   *[other] all
    } of these cells, and can only be { OR($digits) }.
sum_would_empty = It would have nothing left after { $dropped_name }, so they are { $ways_name }.
sum_other_sum = { $is_arithmetic ->
    [yes] That can only be
   *[no] With those [candidates], that is
    } { $ways_name }.
sum_other_sees = Its cells all [see] { $cells }.
sum_would_rob = If those were { $dropped_name }, there would be no way left to make the { $sum }.
sum_leaves = That leaves { $ways_name }.
sum_leaving_room = That must be { $ways_name }, or { $names } would have no room.

## Why one cell cannot take a digit.

sum_partner = { $other_cell } { CAN($is_other_left) } { OR($other_digits) }, so { $cell } { CAN($is_left) } { OR($digits) }.
sum_only_taker = { $count ->
    [one] That needs
   *[other] Every way needs
    } { OR($needed_digits, each: "A") }, and only { $cell } can take one, so it can only be { OR($needed_digits) }.
sum_only_takers = { $count ->
    [one] That needs
   *[other] Every way needs
    } { AND($digits, each: "A") }, and only { $cells } can take them, so those cells can only be { OR($digits) }.
sum_each_bounded = Any { SPELL($count) } of them { MAKE($count) } at { MOST($is_most) } { $sum }, so { $cells } are each at { LEAST($is_most) } { $number }.
sum_bounded = { $cells } { MAKE($cells) } at { MOST($is_most) } { $sum }, so { $cell } { CAN($is_left) } { OR($digits) }.
difference_bounded = { $cells } { MAKE($cells) } at { MOST($is_most) } { $sum } and { $other_cells } at { LEAST($is_most) } { $other_sum }, so { $cell } { CAN($is_left) } { OR($digits) }.
sum_few_amounts = { $cells } can make only { OR($sum_names) }, so { $cell } { CAN($is_left) } { OR($digits) }.
sum_missing_amounts = { $cells } cannot { $cells ->
    [one] be
   *[other] make
    } { OR($sum_names) }, so { $cell } { CAN($is_left) } { OR($digits) }.
sum_rest_would_be = If { $cell } were { OR($gone_digits) }, then { $cells } would be { $ways_name }.
sum_rest_lacking = { NONE_OF($count) } can be { OR($absent_digits) }, so { $cell } { CAN($is_left) } { OR($digits) }.
sum_rest_misses = But { $other_cell } can only be { OR($other_digits) }, so { $cell } { CAN($is_left) } { OR($digits) }.
sum_rest_tangled = Those digits cannot be shared out, one to each cell, so { $cell } { CAN($is_left) } { OR($digits) }.
sum_repeating = { $cell } cannot be { $digit }, because { $cells } would { $cells ->
    [one] then be { $digit } too.
   *[other] need another { $digit } to make { $sum }.
    }
difference_not_made = The others cannot match { OR($gone_digits, each: "A") } in { $cell }, so it { CAN($is_left) } { OR($digits) }.

## Digits that every way uses.

sum_each_has = Each of those ways has { AND($digits, each: "A") }.
sum_needs_digits = Their [candidates] cannot make { $sum } without { AND($digits, each: "A") }.
sum_only_place = Of these cells, only { $cell } can take the { $digit }.
sum_digits_fit = Among these cells, { AND($digits, each: "A") } fit{ VERB_S($digits) } only in { OR($cells) }.
sum_clears_houses = So the rest of { AND($names) } can have no { OR($digits) }.

## All of a step's results in brief.

sum_tried = Try each digit against the [candidates] of the other cells.
sum_must_take = That needs { A($digit) }, and only { $cell } can take it.
sum_results = { $is_second ->
    [yes] The sum also
   *[no] That
    } leaves { APART($names) }.
name_left_for = { $is_left ->
    [yes] only
   *[no] no
    } { OR($digits) } for { $cells }
name_none_in_houses = no { OR($digits) } for the rest of { AND($names) }

## Cages that use up digits together.

killer_subset_part = So it takes { OR($digits, each: "A") }.
killer_subset_used = These { SPELL($digits) } parts of { $house } each take one of { $digits }. That uses up those digits.
killer_subset_summary = In { $house }, { SPELL($digits) } [cages] or cells must each take { OR($digits, each: "A") }.
