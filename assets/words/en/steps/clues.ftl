### Thermometers, dots, lines and the other clues. An opening points at the clue and says its rule.
### Most reasons are followed by a sentence that gives their result.

clue_question = What does that leave for each of the marked cells?
clue_digit_question = Which digits must the marked cells hold between them, and where can those then not go?
name_spelled = { SPELL($count) }

clue_holds = { $cell } { HOLDS($digits) } { OR($digits) }.
HOLDS = { $it ->
    [one] is
   *[other] can only be
    }
clue_must_be = So { $cells } must be { $digits }.
clue_keeps_the_rest = The { $lacking_digits } { IS($lacking_digits) } already ruled out of { $cell }, so it { MUST_BE($digits) } { OR($digits) }.
clue_keeps_of_its_own = Of the [candidates] of { $cell }, that leaves { OR($digits) }.
MUST_BE = { $it ->
    [one] must be
   *[other] can only be
    }
clue_line_lacks = So no cell along the line can be { OR($digits) }.
clue_leaves_nothing = But { $cell } { HOLDS($digits) } { OR($digits) }, which does not fit that.
clue_each_has = Each of those has { AND($digits, each: "A") }.
clue_digits_go = The { $digits } must go in { OR($cells) }.
clue_in_all = In all, the clue rules out { $count } [candidates].
clue_settles_all = In the end, each of its cells has just one digit left.
clue_must_hold = These cells must hold { AND($digits, each: "A") }.
clue_decides = { $clue_name } leaves only { A($digit) } for { $cell }.
clue_rules_out = { $clue_name } rules out { OR($digits, each: "A") } in { $cells }.

parity_reason = { $cell } has a grey { $is_odd ->
    [yes] circle, which marks an odd digit.
   *[no] square, which marks an even digit.
    }

## Two cells that go together.

white_dot_opening = { $cells } have a white dot between them, so they differ by 1.
black_dot_opening = { $cells } have a black dot between them, so one is double the other.
xv_opening = { $cells } have { $sum ->
    [5] a V
   *[other] an X
    } between them, so they add up to { $sum }.
black_dot_no_partner = Among the digits 1 to { $digit }, there is no half and no double of { OR($digits) }.
whisper_no_partner = No digit is that far from { OR($digits, each: "A") }.
unmarked_no_partner = No digit may stand beside { OR($digits, each: "A") } there.
xv_ways = With two different digits, { $sum } can only be { OR($names) }.
white_dot_partners = One more or one less than that is { OR($digits) }.
black_dot_partners = Half or double of that is { OR($digits) }.
whisper_partners = Only { $digits } { IS($digits) } far enough from that.
xv_partners = That needs { OR($digits, each: "A") } to make { $sum }.
pair_lacks = { OR($gone_digits, each: "A") } in { $cell } would need { OR($needed_digits, each: "A") } in { $other_cell }, which is ruled out there.
pair_ways = Their [candidates] allow only { OR($names) }.
name_digit_with = { $digit } with { $other_digit }
palindrome_mirrors = { $cell } and { $other_cell } are equally far from its ends, so they are equal.
palindrome_lacks = { $other_cell } cannot be { OR($gone_digits) }.
palindrome_sees_itself = { $cells } would have to be equal, and they [see] each other.
unmarked_would_follow = { $is_known ->
    [yes] Any
   *[no] Whichever it is, any
    } { OR($digits) } beside it would { OR_REPEAT($has_repeat) }differ from it by 1.
unmarked_would_need_dot = { $is_known ->
    [yes] Any
   *[no] Whichever it is, any
    } { OR($digits) } beside it would { OR_REPEAT($has_repeat) }need a dot.
unmarked_would_repeat = Its neighbours share a row or a column with it.
unmarked_would_need_xv = { $is_known ->
    [yes] Any
   *[no] Whichever it is, any
    } { OR($digits) } beside it would { OR_REPEAT($has_repeat) }need an X or a V.
OR_REPEAT = { $it ->
    [yes] repeat it, or{" "}
   *[no] {""}
    }

## Digits that rise. $is_known means that $other_cell has only one digit left.

thermo_opening = The digits on this [thermometer] rise from its bulb at { $cell }.
sign_opening = A sign shows that { $cell } is larger than { $other_cell }.
thermo_room = { SPELL($count) } { $is_most ->
    [yes] more cell{ S($count) } follow{ VERB_S($count) }
   *[no] cell{ S($count) } come{ VERB_S($count) } before
    } { $cell } on the [thermometer], so it is at { MOST($is_most) } { $number }.
thermo_bound = { $other_cell } is { $is_known ->
    [yes] { $other_number }
   *[no] at { MOST($is_most) } { $other_number }
    }, and { $cell } is { SPELL($count) } step{ S($count) } { $is_most ->
    [yes] nearer the bulb
   *[no] further up
    }, so { $cell } is at { MOST($is_most) } { $number }.
thermo_likewise = In the same way, { $cell_names } { IS($cell_names) } at { MOST($is_most) } { $number_names }.
sign_bound = { $other_cell } is { $is_known ->
    [yes] { $other_number }
   *[no] at { MOST($is_most) } { $other_number }
    }, so { $cell } is at { MOST($is_most) } { $number }.

## Whisper lines.

whisper_lonely = Only one digit is far enough from { OR($digits, each: "A") }, so both its neighbours on the line would have to be that digit.
whisper_flanked = But the two neighbours of { $cells ->
    [one] { $cells }
   *[other] each of { $cells }
    } [see] each other.
whisper_by_turns = Call 1 to 4 low, and 6 and above high. Two lows or two highs are too close, so the line goes low and high by turns.
LOW = { $it ->
    [yes] low
   *[no] high
    }
whisper_known = { $cell } { HOLDS($digits) } { OR($digits) }, which is { LOW($is_low) }.
whisper_side = Counting along the line, { $cells } must be { LOW($is_low) }.
whisper_sides = Counting along the line, { $low_cells } must be low, and { $high_cells } high.
whisper_every_second = So every second cell from there is { LOW($is_low) } too, and the cells in between are { $is_low ->
    [yes] high.
   *[no] low.
    }

## Renban lines.

renban_opening = The [renban] line at { $cell } holds a run of { SPELL($count) } consecutive digits.
renban_no_repeat = No digit is twice in a run.
renban_includes = { $cell } { HOLDS($digits) } { OR($digits) }, so the run must include { $digits ->
    [one] it.
   *[other] one of those.
    }
renban_lacks = No cell of the line can be { OR($digits) }, so the run cannot include { THEM($digits) }.
name_run = { $digit } to { $last_digit }
renban_runs = The run can only be { OR($names) }.
renban_only_place = So it needs { A($digit) }, and only { $cell } can take one.
renban_no_run = That leaves no run that is long enough.

## Quadruples.

quadruple_opening = The circle between { $cells } says that they hold { $names }.
quadruple_full = Those four digits fill all four cells.
quadruple_places = The { $digits } take{ VERB_S($digits) } { SPELL($count) } cell{ S($count) }, and { $digits ->
    [one] fits
   *[other] fit
    } only in { $cells }.
quadruple_short = The { $digits } take{ VERB_S($digits) } { SPELL($count) } cells, but { $digits ->
    [one] fits
   *[other] fit
    } only in { $cells }.
quadruple_no_place = But none of the four can be { OR($digits) }.

## Between lines. $is_low says which end $cell is taken to be.

between_opening = Each digit on the line that joins { $cells } is above one of those circles and below the other.
between_end_by_line = As the { LOW($is_low) } end, { $cell } must be { $is_low ->
    [yes] below
   *[no] above
    } { $other_cell }, and so at { MOST($is_low) } { $number }.
between_end_by_room = As the { LOW($is_low) } end, { $cell } must leave room for { DIFFERENT($count) } { $is_low ->
    [yes] below
   *[no] above
    } { $other_cell }, and so is at { MOST($is_low) } { $number }.
DIFFERENT = { $it ->
    [one] a digit
   *[other] { SPELL($it) } different digits
    }
between_not_this_end = { $cell } is not the { LOW($is_low) } end: it is at { LEAST($is_low) } { $number }, and { $other_cell } on the line is at { MOST($is_low) } { $other_number }.
between_no_room = { $cell } is not the low end: it is at least { $number }, and { $other_cell } at most { $other_number }, which leaves no room for { DIFFERENT($count) } on the way up.
between_neither = So neither circle can be the low end.
between_span = The low end is at least { $number }, and the high end at most { $other_number }.
between_span_from = With { $cell } as the low end, the line lies above { $number } and below { $other_number }, the most that { $other_cell } can be.

## Cells that all differ, and whose total has just been limited.

group_others = { $cell } is added to { $cells }, which { MAKE($cells) } at { MOST($is_most) } { $sum }.
group_no_rest = If { $cell } were { OR($gone_digits) }, then { $cells } would have to { $cells ->
    [one] be
   *[other] make
    } { OR($sum_names) }, which { $has_repeat ->
    [yes] takes a repeated or a crossed-out digit.
   *[no] the [candidates] there do not allow.
    }
group_no_rests = With { OR($gone_digits, each: "A") } in { $cell }, making up the rest in { $cells } takes a repeated or a crossed-out digit.
group_too_few = But { $cells } have too few digits left to do without a repeat.
group_but = But { $cells } { MAKE($cells) } at { MOST($is_most) } { $sum }.
group_but_only = But { $cells } can only { $cells ->
    [one] be
   *[other] make
    } { OR($sum_names) }.
group_but_not = But the [candidates] of { $cells } add up only to other amounts.

## Region sum lines.

region_sum_opening = The boxes cut the line at { $cell } into { SPELL($count) } parts, and each part has the same sum.
region_sum_known = { $cells } { MAKE($cells) } { $sum }, so every part makes { $sum }.
region_sum_bound = { $cells } { MAKE($cells) } at { MOST($is_most) } { $sum }, so every part makes at { MOST($is_most) } { $sum }.
region_sum_gaps = { $cells } cannot { $cells ->
    [one] be
   *[other] make
    } { OR($sum_names) }.
region_sum_left = That leaves { OR($sum_names) } as the sum of each part.

## Sandwiches. $digit is the highest, unless $other_digit is there too.

sandwich_opening = The 1 and the { $digit } are the [crusts] of { $house }, and the digits between them add up to { $sum }.
sandwich_empty = So nothing lies between them: the 1 and the { $digit } are neighbours.
sandwich_one_cell = Without the [crusts], { $sum } can only be made by one cell.
sandwich_lengths = Without the [crusts], it takes { OR($names) } cells to make { $sum }.
sandwich_impossible = No digits between the [crusts] add up to { $sum }.
sandwich_cramped = From { OR($cells) }, there is no room for that many and another [crust] on either side.
sandwich_no_crust = But there is no place left for the { $digit }.
sandwich_opposite = The { $other_digit } is in { OR($other_cells) }, so at that distance the { $digit } can only be in { OR($cells) }.
sandwich_no_opposite = { A($digit) } in { OR($cells) } would put the { $other_digit } in { OR($other_cells) }, where it is ruled out.
sandwich_no_other_end = With { OR($digits, each: "A") } in { $cell }, no place is left for the other [crust].
sandwich_stray_crust = The [crusts] are not in { $cells }, because { $other_cells } must be a [crust].
sandwich_would_need = With the [crusts] in { $cells }, the cells { INSIDE($is_inside) } would have to make { $sum }.
INSIDE = { $it ->
    [yes] inside
   *[no] outside
    }
sandwich_nowhere = That leaves no two cells at the right distance for the [crusts].
sandwich_only_place = The only places left for the 1 and the { $digit } at such a distance are { $cells }.
sandwich_part = { $is_inside ->
    [yes] That leaves { $cells } to make the { $sum }.
   *[no] The digits other than the [crusts] make { $whole_sum }, which leaves { $sum } for { $cells }, outside the sandwich.
    }
MAKE_OR_BE = { $it ->
    [one] be
   *[other] make
    }
name_stretch = from { $cell } to { $other_cell }
sandwich_places = The sandwich can only run { OR($names) }.
sandwich_many_places = The sandwich can still lie in { SPELL($count) } places.
sandwich_never = Wherever it lies, { $cells } { IS($cells) } not { INSIDE($is_inside) } it.
sandwich_always_crust = Wherever it lies, { $cells } { IS($cells) } at an end.
sandwich_role = If { $cells } { IS($cells) } { INSIDE($is_inside) } it, where the cells make { $sum }, { IT($cells) } can only be { OR($digits) }.

## Arrows and little killers.

arrow_opening = The digits along this [arrow] add up to { $cells ->
    [one] its circle, { $cells }.
   *[other] the number in its circle, which { $cells } spell.
    }
little_killer_opening = The diagonal from { $cell } adds up to the { $sum } outside the grid.
arrow_circle_known = The circle is { $digit }, so { $cells } must { MAKE_OR_BE($cells) } { $digit }.
arrow_rest = The circle is { $digit }, and the [arrow] already has { $arithmetic_text }, which leaves { $sum } for { $cells }.
arrow_full = The [arrow] is filled, and makes { $arithmetic_text }.
arrow_begun = The [arrow] already has { $arithmetic_text }, so { $cell } is { $sum } more than { TOGETHER($cells) }.
clue_sum_but_due = But they must make { $sum }.
arrow_but_circle = But the circle { $cell } { HOLDS($digits) } { OR($digits) }.
little_killer_rest = It already has { $arithmetic_text }, which leaves { $sum } for { $cells }.
clue_sum_alone = { $cell } is its only cell.
clue_sum_differ = { $cells } [see] each other, so no digit repeats there.
clue_sum_try = Try { A($digit) } in { $cell }.
clue_sum_without = Try to do without { A($digit) }.
clue_sum_bound = The cells of the sum would then make at { MOST($is_most) } { $sum }.
clue_sum_only = The cells of the sum could then make only { OR($sum_names) }.
clue_sum_skips = The cells of the sum could then make other amounts, but not { OR($sum_names) }.
weighted_circle = { $is_rest ->
    [yes] The rest of the circle is worth
   *[no] The circle reads
    } { $is_exact ->
    [yes] { $sum }.
   *[no] from { $sum } to { $other_sum }.
    }
weighted_line = { $is_rest ->
    [yes] The other cells of the sum make
   *[no] The cells along the [arrow] make
    } { $is_exact ->
    [yes] { $sum }.
   *[no] from { $sum } to { $other_sum }.
    }
weighted_counts = { $cells } count{ VERB_S($cells) } { $number } times.
weighted_leaves = That leaves { $is_exact ->
    [yes] { $sum }
   *[no] from { $sum } to { $other_sum }
    } for { $cells }.
weighted_leaves_bound = That leaves at { MOST($is_most) } { $sum } for { $cells }.
weighted_leaves_nothing = No amount in { $cells } makes up the difference.

## A knight's or a king's move.

name_knights_move = a knight's move
name_kings_move = a king's move
move_apart = { $cell } is { $move_name } from { $cells }.
move_rules_out = { $cell } is { $move_name } from the { $digit } in { $other_cell }.
move_blocks = The { $digit } in { $other_cell } is { $move_name } from { $cells }, and so [blocks] { THEM($cells) }.
move_clash = { $cell } and { $other_cell } are { $move_name } apart, and both would be { $digit }.
