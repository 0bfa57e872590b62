### A killer's cages and totals. Arithmetic comes ready made, as in "45 − 38 = 7", and so does a
### combination, as in "1+5".

name_combinations = { OR($names) }
name_many_combinations = one of { SPELL($count) } [combinations]
name_rest_of_combination = the rest of a [combination]
name_digit_of_house = the { $digit } of { $house }

## Questions.

sum_witness_question = List the ways to make the marked sum. Which of those ways would leave the other marked cells short of a digit?
sum_last_cell_question = One cell of the marked [cage] is empty. How much of its sum is missing?
sum_cage_question = List the ways to make the sum of the marked [cage]. Which digits can you then cross out of its cells?
sum_total_question = { $houses } must add up to { $sum }. Add up the [cages] there. How much does that leave for the marked cell{ S($count) }?
sum_required_question = Does every way to make the marked sum use { A($digit) }? If so, where else can you cross out { A($digit) }?
killer_subset_question = Each marked part of { $house } must take { OR($digits, each: "A") }. In which other cells can you cross out those digits?

## Where a sum comes from.

cage_has_cells = The [cage] at { $cell } has { SPELL($count) } cell{ S($count) }, which must add up to { $sum }.
cage_already_has = The [cage] at { $cell } must add up to { $sum }, and already has { $arithmetic_text }.
total_of_houses = { $houses ->
    [one] { $houses } holds every digit once, so it adds up to { $house_sum }.
   *[other] { $houses } add up to { $house_sum } each, so { $sum } together.
    }
total_one_cage = The [cage] at { $cell } makes { $sum }.
total_cages = These { SPELL($count) } [cages] make { $arithmetic_text }.
total_add = Add the { $arithmetic_text } that { $houses } { HAS($houses) } outside { THEM($cage_count) }: that makes { $sum }.
total_take_off = Take off the { $arithmetic_text } that { IT($cage_count) } { HAS($cage_count) } outside { $houses }: that leaves { $sum }.
total_innies = Only { $cells } { IS($cells) } left over. { $cells ->
    [one] Such a cell is called an [innie].
   *[other] Such cells are called [innies].
    }
total_outies = That covers { $houses }, and only { $cells } stick{ VERB_S($cells) } out. { $cells ->
    [one] Such a cell is called an [outie].
   *[other] Such cells are called [outies].
    }
total_both = That leaves out { $cells }, the { $cells ->
    [one] [innie]
   *[other] [innies]
    }. It also counts { $other_cells }, the { $other_cells ->
    [one] [outie]
   *[other] [outies]
    }. Only the difference between the two is known.
sum_worked_out = { $arithmetic_text }, so { $cells } { MAKE($cells) } { $sum }.
difference_worked_out = { $arithmetic_text }, so { $cells } { MAKE($cells) } { MORE_THAN($sum) } { TOGETHER($other_cells) }.
sum_split = That splits { $cage } into two smaller [cages]: { $sum } for { $cells }, and { $rest_sum } for its other cell{ S($rest_count) }.

## A sum in brief.

sum_of_cage = The [cage] at { $cell } must make { $sum } from { SPELL($count) } cells.
sum_of_rest = { $cage } still needs { $sum } from { $cells }.
sum_by_rule = The rule of { $house_sum } in { $houses } shows that { $cells } { MAKE($cells) } { $sum }.
difference_by_rule = The rule of { $house_sum } in { $houses } shows that { $cells } { MAKE($cells) } { MORE_THAN($sum) } { TOGETHER($other_cells) }.

## The last cell of a sum.

sum_lone_cell = This [cage] has only one cell, which must make the whole sum.
sum_lone_cell_summary = { $cage } has only one cell.
sum_last_cell_summary = { $cage } already has { $sum }.
total_last_cell_summary = { $houses } add{ VERB_S($houses) } up to { $sum }, and { $count ->
    [one] this [cage] makes
   *[other] these { SPELL($count) } [cages] make
    } { $has_digits ->
    [yes] { $cage_sum }, or { $known_sum } with the filled cells allowed for.
   *[no] { $known_sum }.
    }
sum_last_line = { $arithmetic_text }, so { $cell } is { $digit }.
sum_one_way = Their [candidates] allow only one way to do that.

## Combinations.

sum_all_differ = They share { $house }, so they are all different.
sum_combinations = { SPELL($count) } different digits { $has_digits ->
    [yes] that it does not have yet can
   *[no] can
    } make { $sum } only as { $ways_name }.
sum_fitting_combinations = With these [candidates], { SPELL($count) } different digits can make { $sum } only as { $ways_name }.
sum_lacking = None of these cells can be { OR($digits) }, so they are not { $ways_name }.
sum_tangled = Their [candidates] cannot be shared out, one to each cell, as { $ways_name }.
sum_must_use = Those cells are part of the sum, so it must use { A($digit) }. It is not { $ways_name }.
sum_cell_sees = It [sees] each of these cells.
sum_would_empty = So they are not { $ways_name }, which would leave { $cell } with no digit.
sum_other_sum = Its [candidates] allow only { $ways_name }, and its cells all [see] { $cells }.
sum_would_rob = So { $cells } are not { $ways_name }, which would take a digit from { $count ->
    [one] it.
   *[other] each of those.
    }
sum_leaves = That leaves { $ways_name }.
sum_keeping = So { $cells } must each be { OR($digits) }.
sum_would_need = If { $cell } were { OR($digits) }, then { $cells } would have to be { $ways_name }.
sum_not_allowed = { THEIR($count) } [candidates] do not allow that.
sum_takes = That takes { $ways_name }.
sum_candidates_allow = Their [candidates] allow only { $ways_name }.
sum_leaving_room = To leave room for { $names }, that must be { $ways_name }.

## A sum whose digits may repeat.

sum_bound = { $is_result ->
    [yes] Then { $cells }
   *[no] { $cells }
    } { MAKE($cells) } at { $is_most ->
    [yes] most
   *[no] least
    } { $sum }.
sum_would_make = If { $cell } were { OR($digits) }, then { $cells } would have to { $cells ->
    [one] be
   *[other] make
    } { OR($sum_names) }.
sum_others_cannot = If { $cell } were { OR($digits) }, no [candidates] of the other cells would give the right total.

## A digit that every way uses.

sum_each_has = { $count ->
    [one] So they are { $ways_name }, which has { A($digit) }.
   *[other] So they are { $ways_name }, and each of those has { A($digit) }.
    }
sum_needs_digit = Their [candidates] can make { $sum } only with { A($digit) }.
sum_digit_fits = Among them, the { $digit } fits only in { OR($cells) }.
sum_required_summary = Every way to make that uses { A($digit) }, which must go in { OR($cells) }.

## Cages that use up digits together.

killer_subset_part = Their [candidates] allow only { $ways_name }, so they take { OR($digits, each: "A") }.
killer_subset_used = These { SPELL($digits) } parts of { $house } each take one of { $digits }. That uses up those digits.
killer_subset_summary = In { $house }, { SPELL($digits) } [cages] or cells must each take { OR($digits, each: "A") }.
