## Questions.

chain_question = Follow the links: if one end is false, the other is true. What can you cross out whichever end is true?
chain_sets_question = Each marked set can go without only one of its digits. Follow the links from one end to the other. What can you cross out whichever end is true?
chain_dead_end_question = Suppose that the start of the [chain] is false, and follow the links. What goes wrong?
loop_question = The links close into a [loop], so there are only two cases. What can you cross out in both?

## What a chain is made of.

chain_of_one_digit = Look only at the places for { A($digit) }. This [chain] runs through [houses] that have just two of them.
chain_of_pairs = This [chain] runs through { SPELL($count) } cells that have just two [candidates] each. Each cell [sees] the next.
chain_group = Along the way, it will be enough to know that { ONE_OF($cells) } is { $digit }, without knowing which. Such cells are called a [group].

## Along the chain.

chain_first_case = There are two cases. In the first, { ONE_OF($cells) } is { $digit }.
chain_suppose_not = { $is_second ->
    [yes] Now suppose instead
   *[no] Suppose
    } that { ARE_NOT($cells) } { $digit }.
chain_strong_link = This is a [strong link].
chain_weak_link = This is a [weak link].
weak_in_cell = Since { ONE_OF($cells) } is { $digit }, it cannot be { $other_digit }.
weak_in_house = Since { ONE_OF($cells) } is { $digit }, { $other_cells ->
    [one] { $other_cells }
   *[other] the cells { $other_cells }
    } cannot be { $digit }: they share { $house }.
chain_now = Now { ONE_OF($cells) } is { $digit }.

## What was found earlier on the chain. $is_objection means that it leaves the link no way on.

known_false = { REMINDER($is_objection) } { ARE_NOT($cells) } { $digit }.
known_filled = { REMINDER($is_objection) } { $cells } is already { $digit }.
known_sees = { REMINDER($is_objection) } { $cells } { SEES($cells) } the { $digit } in { OR($seen_cells) }.
chain_but_supposed = But we supposed that { ARE_NOT($cells) } { $digit }.

## Endings.

chain_two_ends = So { ONE_OF($cells) } is { $digit } in the first case, and { ONE_OF($other_cells) } is { $digit } in the second.
chain_start_is_true = The [supposition] was wrong, so { ONE_OF($cells) } is { $digit }.
chain_summary = A [chain] of { LINKS($count) } shows that { ONE_OF($cells) } is { $digit }.
chain_summary_two_digits = A [chain] of { LINKS($count) } shows that if { ARE_NOT($cells) } { $digit }, then { ONE_OF($other_cells) } is { $other_digit }.
chain_summary_dead_end = Supposing that { ARE_NOT($cells) } { $digit } leads, by a [chain] of { LINKS($count) }, to a [dead end].

## Loops.

loop_closes = That is where we began, so this [chain] is called a [loop].
loop_other_way = If instead { ONE_OF($cells) } is { $digit }, the [loop] runs the other way round, and every true and false in it is swapped. There is no third case.
loop_in_both = In both cases, { ONE_OF($cells) } is { $digit }.
loop_in_cell = { $cells } is { $digit } in one case and { $other_digit } in the other.
loop_in_set = In both cases, { $name } goes without { OR($digits) } and must use its { $digit }, in { OR($cells) }.
loop_summary = A [loop] of { LINKS($count) } through { $cells } can be filled in only two ways, and both give the same result.

## Remote pairs.

remote_question = The digits { $digits } take turns along the links. Which other cells [see] one of each?
remote_chain = In the order { $cell_names }, each [sees] the next. So they make a [chain] in which neighbours must differ.
remote_case = { $is_second ->
    [yes] If instead
   *[no] If
    } { $cells } is { $digit }, the two digits take turns along the [chain], and at the far end { $other_cells } is { $other_digit }.
remote_ends = Either way, the ends { $cells } hold { AND($digits, each: "A") }, like a [naked pair].
remote_odd = Either way, cells an odd number of links apart hold { AND($digits, each: "A") }.
remote_seeing = The cell{ S($cells) } { $cells } { $cells ->
    [one] [sees] two such cells
   *[other] each [see] two such cells
    }, and so cannot be { OR($digits) }.
remote_summary = The digits { $digits } take turns along a [chain] from { $cells } to { $other_cells }.

## Colouring. A colour goes by a letter.

colour_question = Of two opposite [colours], one is true everywhere and the other false. Does one of them break a rule? If not, what do both rule out?
colour_again = Start again with two new [colours].
colour_first_pair = Exactly one of the two is true. Give { $name } [colour] { $letter_text } and { $other_name } [colour] { $other_letter_text }.
colour_in_cell = Its { $digit } has [colour] { $letter_text }, so its { $other_digit } gets { $other_letter_text }.
colour_next = Since { $name } has [colour] { $letter_text }, { $other_name } gets { $other_letter_text }.
colour_meaning = Go on giving opposite [colours] to such pairs. Then either every { $letter_text } is true and every { $other_letter_text } is false, or the other way round.
colour_not_both = [Colour] { $letter_text } and [colour] { $other_letter_text } cannot both be true.
colour_not_true = [Colour] { $letter_text } cannot be the true one.
colour_clash_in_cell = { $cell } would have to be both { $digits }.
colour_clash_in_house = { $house } would have two { $digit }s, in { $cells }.
colour_opposites = So at least one of their opposites, [colour] { $letter_text } or [colour] { $other_letter_text }, is true.
colour_empties = [Colour] { $letter_text } would make { $candidate_names } true, and leave { $cell } with no digit.
colour_squeezed = But either [colour] { $letter_text } or [colour] { $other_letter_text } is true, so [colour] { $false_letter_text } cannot be.
colour_case = { $is_second ->
    [yes] If instead
   *[no] If
    } [colour] { $letter_text } is true, { $cell } is { $digit }.
colour_case_also = [Colour] { $letter_text } also means that { $cell } is { $digit }.
colour_decided = [Colour] { $letter_text } is false, and [colour] { $other_letter_text } is true.
colour_summary_either = { COLOURING($digits) } shows that [colour] { $letter_text } or [colour] { $other_letter_text } is true, and both give the same result.
colour_summary_false = { COLOURING($digits) } shows that [colour] { $letter_text } cannot be true.
colour_summary_emptied = No digit would be left for { $cell }.
colour_summary_squeezed = Both [colours] of the other pair would be false.
