## The titles that a game gets if it brings none.

# The name is a grade or a technique.
title_made = { $level_name } puzzle
# The kind is a variant, such as “6x6 Killer”.
title_made_variant = { $kind_name }, { $level_name }
title_daily = { $level_name } puzzle of { $date_text }
title_in_collection = { $collection_text }, puzzle { $number }

## A hint, rung by rung.

rung_where = Where to look
rung_digit = Which digit
    .child = Which number
rung_technique = Which technique
rung_pattern = The pattern
    .child = Look closely
rung_conclusion = The conclusion
    .child = The answer

hint_look_at = Look at { $house }.
hint_start_at = Start at { $house }.
hint_needs_more_outside = You will also need cells outside that { KIND($house) }.
hint_digits_in = Work out where { AND($digits, each: "A") } can still go in { $house }.
    .child = Where can { AND($digits, each: "A") } go in { $house }?
hint_digits = Work out where { AND($digits, each: "A") } can still go.
hint_first_digits = This step uses several digits. Begin with where { AND($digits, each: "A") } can still go.
hint_cage_ways = In which ways can you make its sum?
hint_cage_must_hold = Which digits must it hold, and where can those then not go?
hint_look_at_clue = Look at { $clue_name }.
hint_sums_of_houses = Add up the sums that you know there.
hint_sum_missing = How much of its sum is still missing?
hint_look_at_houses = Look at { $houses }.
hint_houses = What must { IT($houses) } add up to, and how much of that do the [cages] there account for?
hint_known_total = Look at the marked total, which an earlier step worked out.
hint_needs_more = You will also need some other cells.
hint_sum_without = Can that sum be made without { OR($digits, each: "A") }?
hint_technique = The technique is { $technique_name }.
hint_followed_to_digit = Right: { $cell } is { $digit }. The technique that you used is { $technique_name }.
    .child = Yes, it is { A($digit) }. You found it!
hint_followed_to_removal = Right: you have crossed out all that this step rules out. The technique that you used is { $technique_name }.
hint_followed_to_pattern = Right: you have pencilled the pattern. The technique is { $technique_name }.
hint_followed_to_survivors = Right: those are the digits that are left. The technique that you used is { $technique_name }.

## Why to look there. Each follows a sentence that names the house or the cage.

clue_just_filled = A digit has just gone in there, and that often leads to another.
    .child = The last number went in there. That can help you find another.
clue_just_crossed = It still needs { A($digit) }, and the { $digit } that was just placed blocks some of its cells.
    .child = It needs { A($digit) } too, and the new { $digit } is in the way of some gaps.
clue_narrowed = Something has been crossed out there, and that often frees a digit.
clue_nearly_full = It has just { SPELL($count) } empty cell{ S($count) }.
    .child = It has just { SPELL($count) } gap{ S($count) }.
clue_often_placed = One of the digits that it lacks is on the board { TIMES($count) } already, and so has few places left.
    .child = One of its missing numbers is on the grid { TIMES($count) } already. Try that one.
clue_crossed = { $count ->
    [one] One digit outside it blocks all of its empty cells but one.
   *[other] { SPELL($count) } of the same digit cross it, and each blocks some of its empty cells.
    }
    .child = Pick a number that it needs, and find the same number nearby. It cannot be in a row or a column twice.
clue_shut_out = It has { SPELL($open_count) } empty cells, and { $digits } are shut out of { $count ->
    [one] one
   *[other] the same { SPELL($count) }
    } of them.
clue_crowded_crossing = A { KIND($house) } that meets it has { SPELL($count) } digits already. Where two well-filled [houses] meet, a cell has little choice.
    .child = Pick one of its gaps. Which numbers can that gap see?
clue_few_places = { A($digit) } has just { SPELL($count) } places left there.
clue_few_candidates = { SPELL($count) } of its cells { HAS($count) } no more than { SPELL($most_count) } [candidates].
clue_few_ways = There are few ways to make { $sum } in { SPELL($count) } cells.
clue_cages_nearly_fit = The cages there fit almost exactly, but for { SPELL($count) } empty cell{ S($count) }.

## “Let me find the digit”.

challenge_task = { $cell } can be solved next. Which digit goes there?
    .child = You can fill the marked cell. Which number goes there?
challenge_needs_removals = You will have to rule out some [candidates] first.
guess_is_wrong = { $cell } cannot be { $digit }.
guess_clashes = { $cell } cannot be { $digit }, because { $house } already has { A($digit) }, in { $other_cell }.
    .child = Not quite: { $house } has { A($digit) } already.
guess_was_removed = { $cell } cannot be { $digit }, because that [candidate] was ruled out earlier.
guess_spoils_cage = { $cell } cannot be { $digit }, because no way to make { $cage } puts { A($digit) } there.
guess_takes_a_place = If { $cell } were { $digit }, another digit would have nowhere to go in its { KIND($house) }.
    .child = Not quite: another number needs this cell.
guess_fails_by_technique = { $cell } cannot be { $digit }. The technique that shows this is { $technique_name }.

## Why a digit is a mistake.

proof_starts_from = The teacher has first filled in { SPELL($count) } digit{ S($count) } that { HAS($count) } only one place or choice anyway.
# The name lists the ways to make the sum, as in “1+9 or 2+8”.
mistake_spoils_sum = To make its sum, { $cage } still needs { $ways_name }. So { $cell } cannot be { $digit }.
mistake_cage_is_full = The digits in these cells add up to { $sum }, not { $own_sum }.
mistake_cage_by_total = The digits of { $houses } add up to { $whole_sum }. Set that against the cages and digits there, and these cells make { $sum }, not { $own_sum }.
mistake_only_combination = { $ways_name } is the only way left to make { $cage }.
mistake_combination_fits = { $ways_name } still fits { $cage }, as the marked digits show. The teacher has tried the other ways, and none finishes the puzzle.

## Why the teacher cannot take a step.

obstacle_solved = The puzzle is solved.
obstacle_no_solution = This puzzle has no solution. One of its [given] digits may have been copied wrongly.
obstacle_several_solutions = This puzzle has more than one solution, and the teacher can work out nothing more.
obstacle_wrong_digit = The { $digit } in { $cell } is wrong, so the teacher cannot go on from here.
obstacle_wrongly_removed = The { $digit } in { $cell } has been crossed out, but it is the right digit for that cell.
obstacle_wrong_cage = Your cage is wrong: { $cells } do not add up to { $sum }.
obstacle_wrongly_crossed_off = You crossed off { $ways_name }, but it is the right [combination] for { $cage }.
obstacle_switched_off = The techniques that are switched on find nothing more. If you switch on { $technique_name }, the teacher can go on.
obstacle_dead_end = None of the teacher's techniques finds a step here, so it cannot explain how to go on.
obstacle_filled = { $cell } already has its digit.
obstacle_already_gone = The { $digit } has already been ruled out of { $cell }.
obstacle_is_the_answer = Nothing rules out { A($digit) } in { $cell }, because it is the right digit.

defect_no_solution = This puzzle has no solution.
defect_solutions_unknown = The search reached its limit of work, so it is not known whether this puzzle has one solution, several or none. More digits or clues would help.
defect_several_solutions = This puzzle has more than one solution, so a [given] may be missing. Two of the solutions differ in the { $count } marked cells.

## The list of steps. Each row has a name and a result.

name_answer_shown = Answer shown
name_trial_and_error = Trial and error
step_result_placed = { $cell } = { $digit }
step_result_removed = { $cell } ≠ { $digit }
step_result_removals = { $count } crossed out
step_result_filled = { $count } cell{ S($count) } filled
step_answer_shown = { $cell } is { $digit }. This answer was looked up in the solution, so it has no explanation.
    .child = This cell is { $digit }.
step_searched = The computer filled the remaining cells by trial and error, so they have no explanation.

## A saved step whose reasoning cannot be found again.

step_record_placed = This step put { $candidates }.
step_record_removed = This step ruled out { $candidates }.
step_record_technique = It used { $technique_name }, but its reasoning cannot be shown again.

## How a cell lost a digit. Each is a row in that cell's history.

loss_to_peer = This { KIND($house) } already has { A($digit) }, in { $other_cell }.
loss_to_cage = No way to make { $cage } puts { A($digit) } here.
loss_to_clue = { $clue_name } rules out { A($digit) } here.
loss_to_step = Step { $number } ({ $step_name }) ruled out the { $digit }.
loss_to_steps_digit = Step { $number } ({ $step_name }) put { A($entered_digit) } here, so it is not { $digit }.
loss_to_own_digit = You entered { A($entered_digit) } here, so it is not { $digit }.
loss_to_puzzle = The puzzle does not allow { A($digit) } here.
loss_before_opening = The { $digit } was already crossed out when you opened this puzzle.
loss_to_learner = You crossed out the { $digit }.
loss_to_crossing_off = Only [combinations] that you crossed off could put { A($digit) } here.
loss_to_notes = Your pencil marks leave out the { $digit }.

## The review.

review_too_long = This game has more than { $count } moves and hints, which is too many to review.
