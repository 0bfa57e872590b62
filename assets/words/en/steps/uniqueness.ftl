### Patterns that would give a second solution. $size_count is the number of their cells: four make
### a rectangle, and more a loop.

deadly_question = If the marked { SHAPE($size_count) } held only { $digits }, they could swap and give a second solution. What must happen to prevent that?
deadly_look = Look at the { AND($digits, each: "PLURAL") } in { $cells }.
deadly_rectangle = These cells form a rectangle in just two rows, two columns and two boxes.
deadly_loop = These cells form what is called a [loop]: every row, column and box that it enters has exactly two of its cells.
deadly_not_given = { $cells ->
    [one] { $cells } is not a [given]: it was
   *[other] { $cells } are not [givens]: they were
    } filled in while solving, so the puzzle itself does not fix { THEM($cells) }.
deadly_imagine = Imagine that the { SHAPE($size_count) } ended up with { $candidates }.
deadly_swap = The { AND($digits, each: "PLURAL") } could then swap places, and every row, column and box would still be right. That would be a second solution, so this is called a [deadly pattern].
deadly_lost_one = It does not matter that { $cells } { HAS($cells) } already lost one of the two digits: no [given] would stop the swap.
deadly_must_escape = The puzzle has only one solution, so at least one cell of the { SHAPE($size_count) } must be something other than { OR($digits) }.
deadly_summary = With only { $digits } in { $cells }, the two digits could swap to give a second solution.

## One cell has other candidates.

deadly_one_cell = Only { $cell } has another choice. It must be { OR($digits) }.
deadly_one_cell_summary = Only { $cell } has another choice.

## One other digit.

deadly_one_digit = The only other [candidate] in the { SHAPE($size_count) } is the { $digit } in { $cells }.
deadly_if = If { $cell } is { $digit }, then { $cells } cannot be { $digit }.
deadly_same_if = The same goes if { $cell } is { $digit }.
deadly_must_not = The [deadly pattern] must not happen, so { ONE_OF($cells) } is { $digit }.
deadly_one_digit_summary = Only { A($digit) } in { OR($cells) } can prevent that.

## The other digits make a subset with cells nearby.

deadly_as_one = So one of { $cells } must be { OR($digits) }. Think of them as a single cell with { $digits ->
    [one] that [candidate].
   *[other] those [candidates].
    }
deadly_partners = Look at { $count ->
    [one] another cell
   *[other] { SPELL($count) } other cells
    } of { $houses }.
deadly_subset = Counting { $cells } as one, that is { SPELL($digits) } cells with only { SPELL($digits) } digits to share: { $digits }.
deadly_subset_summary = The extra digit that prevents it joins { $cells } in using up { $digits } in { $houses }.

## A digit has no place outside the pattern.

deadly_inside = These places are all inside the { SHAPE($size_count) }.
deadly_then_house = Then { $house } must take its { $digit } in { $cell }.
deadly_forces = That forces { $candidates }, since { $candidates ->
    [one] that cell has
   *[other] those cells have
    } no other [candidate] left.
deadly_reached = Now the { SHAPE($size_count) } holds only { $digits }: the [deadly pattern].
deadly_same_way = In the same way, the [deadly pattern] follows if { $cell } is { $digit }.
deadly_one_solution = That must not happen, since the puzzle has only one solution.
deadly_confined_summary = { $houses } must take { A($digit) } within { $cells }. With { OR($wrong_digits, each: "A") } in { OR($losing_cells) }, those cells would hold only { AND($digits, each: "PLURAL") }, which could swap to give a second solution.

## Every cell but one has two candidates.

bug_question = The marked cells have two [candidates] each, and one other cell has more. Which of that cell's digits has three places in its row?
bug_cells = Every empty cell has just two [candidates], except { $cell }, which can be { OR($digits) }.
bug_places = In each [house], every missing digit has just two places, except that { A($digit) } has three in { $houses }.
bug_suppose = Suppose that { $cell } is not { $digit }. Then everything comes in twos: two [candidates] in each cell, and two places for each digit. This is called a [BUG].
bug_why = If a [BUG] has a solution, taking the other [candidate] in every cell gives a second one. But this puzzle has exactly one solution.
bug_prevented = Only the extra { $digit } prevents the [BUG].
bug_summary = Without { A($digit) } in { $cell }, all [candidates] would come in twos, which cannot give exactly one solution.
