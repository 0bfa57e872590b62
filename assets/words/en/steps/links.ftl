## Almost locked sets. A set goes by a letter, and a set of one cell by the cell's name.

name_set = set { $letter_text }
name_set_with_cells = set { $letter_text } ({ $cells })
set_in_house = In { $house }, the cells { $cells } have only { SPELL($digits) } digits between them: { $digits }.
set_bent = The cells { $cells } have only { SPELL($digits) } digits between them: { $digits }.
set_first = Call them { $name }, an [almost locked set]: it can spare only one digit.
set_overlapping = Call them { $name }, which overlaps an earlier set.
set_another = Call them { $name }, another [almost locked set].
set_bent_why = These cells are not all in one [house], but any two that have a [candidate] in common are. So no digit can be used twice among them.

## What a strong link gives, once its start is known to be false.

then_other_digit = Then { $cell } must be { $digit }, its only other [candidate].
then_other_place = Then { $house } must take its { $digit } in { OR($cells) }, the only place{ S($cells) } left.
then_set_is_full = Without { A($lost_digit) }, { $name } must use { $digits }, with the { $digit } in { OR($cells) }.
cases_summary = Whichever digit { $cell } takes, it puts { A($digit) } in { OR($cells) }.

## Two strong links of one digit.

two_links_question = { $houses } cannot both take their { $digit } in { $house }. Where must one of them take it, and where can you then cross out { A($digit) }?
two_links_first = This is called a [strong link].
two_links_second = That is another [strong link].
two_links_meet = { $cells } share { $house }, so at most one of them is { $digit }.
two_links_skyscraper = This shape is called a [skyscraper]: { $houses } are towers on that floor, with roofs at { $cells }.
two_links_kite = This shape is called a [kite]: { $houses } are its [strings], with loose ends at { $cells }.
two_links_joined = They join the two [strong links], whose far ends are { $cells }.
two_links_if = If { ONE_OF($cells) } is { $digit }, then { $used_house } has its { $digit }, so { $house } takes its { $digit } in { OR($far_cells) }.
two_links_if_not = If instead { ARE_NOT($cells) } { $digit }, then { $house } takes its { $digit } in { OR($far_cells) }.
two_links_summary = { $houses } cannot both take their { $digit } in { $house }, which puts { A($digit) } in { OR($cells) }.

## The empty rectangle.

empty_rectangle_question = Try each place for the { $digit } in { $line_house }, and see where the { $digit } of { $house } can then go. Where can you cross out { A($digit) } in both cases?
empty_rectangle_shape = All of these lie in { $line_house } or { $other_house }. The other { $count ->
    [one] cell of { $house } has no place for { A($digit) }: it is
   *[other] { SPELL($count) } cells of { $house } have no place for { A($digit) }: they are
    } called an [empty rectangle].
empty_rectangle_if = If { ONE_OF($cells) } is { $digit }, then { $used_house } has its { $digit }, so { $house } must take its { $digit } in { $other_house }. Then { $losing_cells } cannot be { $digit }.
empty_rectangle_else = If instead { ONE_OF($cells) } is { $digit }, then { $losing_cells }, which { SEES($losing_cells) } it, again cannot be { $digit }.
empty_rectangle_summary = Either { ONE_OF($cells) } is { $digit }, or else { $house } takes its { $digit } in { $other_house }.

## Wings.

wing_question = Try each digit of { $cell }. Which digit always lands in one of the marked cells, and where can you then cross it out?
wing_pivot = This cell is called the [pivot].
wing_pincers = It [sees] two cells, called its [pincers].
wing_forces = { $is_second ->
    [yes] If instead
   *[no] If
    } { ONE_OF($cells) } is { $digit }, then { $cell }, in the same { KIND($house) }, cannot be { $digit }, so it is { $other_digit }.
w_wing_question = Try each place for the { $digit } in { $house }. Which digit always lands in one of the marked cells, and where can you then cross it out?
w_wing_twins = { $cells } have the same two [candidates], { $digits }.
w_wing_summary = Wherever { $house } takes its { $joining_digit }, it puts { A($digit) } in { OR($cells) }.
wxyz_fourth = A fourth cell, { $cell }, can only be { OR($digits) }: two of the same four digits.
wxyz_three = So the three cells must use { $digits }, with the { $digit } in { OR($cells) }.

## Sets that act on each other.

als_question = Only one of the two marked sets can take the { $digit }, and the other then needs all its other digits. Which digit must be in one set or the other, and where can you cross it out?
als_places = { $name } can take { A($digit) } only in { OR($cells) }.
als_restricted = These [see] each other, so only one side gets the { $digit }, called a [restricted common].
als_restricted_too = These [see] each other too, so only one side gets the { $digit }.
als_takes = { $is_second ->
    [yes] And if
   *[no] If
    } { $name } takes the { $digit }, { $other_name } cannot.
als_does_not_take = Suppose instead that { $name } does not take the { $digit }.
als_takes_many = If { $name } takes the { $digit }, { $other_name } cannot, and so must use { $digits }.
als_does_not_take_many = If instead { $name } does not take the { $digit }, it must use { $digits }.
als_none_that_sees = No cell that [sees] { THEM_ALL($count) } can be { $digit }.
als_summary = { $name } and { $other_name } cannot both take the { $digit }, and the one that goes without must take { AND($digits, each: "A") }.
als_double_question = The two marked sets must share out { $digits }, so each needs all its other digits. In which other cells can you cross out those digits?
als_double_one_each = Neither { $name } nor { $other_name } can go without both { $digits }, so they take one each.
als_double_case = { $is_second ->
    [yes] Otherwise
   *[no] Perhaps
    } { $name } takes the { $digit } and { $other_name } the { $other_digit }.
als_double_summary = { $name } and { $other_name } must share out { $digits } and use all their other digits.
als_wing_pivot = { $name } is called the [pivot]. It can go without only one of its digits, so it takes the { $digit } or the { $other_digit }.
als_wing_summary = Whether { $name } takes the { $digit } or the { $other_digit }, it puts { A($end_digit) } in { OR($cells) }.
blossom_question = Try each digit of the [stem], { $cell }. Which digit must a [petal] then take, and where can you cross it out?
blossom_stem = This cell is called the [stem]. Each choice takes a digit from some cells nearby, called its [petal].

## Sue de Coq.

sue_question = The marked cells need every digit that they have. In which other cells can you cross out those digits?
sue_crossing = Where { $house } crosses { $other_house }, the cells { $cells } have the [candidates] { $digits } between them.
sue_partners = Also in { $house }, the cell{ S($cells) } { $cells } can only be { OR($digits) }. Call { THEM($cells) } { $name }.
sue_together = Together that makes { SPELL($count) } cells to fill, with only { SPELL($digits) } digits: { $digits }.
sue_once = Among these cells, { $digits } fit{ VERB_S($digits) } only in { $house }, so { $digits ->
    [one] it cannot
    [2] neither can
   *[other] none can
    } be used twice.
sue_none_spare = So no digit is spare: to fill the { SPELL($count) } cells, each digit must be used.
sue_twice = Only { $digits } can be used twice. To fill the { SPELL($count) } cells, { IT($digits) } must go in both sets, and each other digit must be used too.
sue_gets = { $house } gets its { $digits } in these cells.
sue_summary = In { $houses }, it takes all of { $digits } to fill { $cells }.
