## A digit that may have been copied wrongly.

slip_missed = { $cell } may be missing { A($digit) }.
slip_for_blank = The { $digit } in { $cell } may have been typed in place of a blank.
slip_for_digit = The { $digit } in { $cell } may have been typed in place of { A($meant_digit) }.
slip_misplaced = The { $digit } in { $cell } may belong in { $other_cell }.
slip_swapped = The { $digit } in { $cell } and the { $other_digit } in { $other_cell } may have changed places.

## A cell too few or too many, which shifts those that follow.

slip_skipped_digit = { A($digit) } may have been skipped at { $cell }.
slip_skipped_blank = A blank may have been skipped at { $cell }.
slip_row_moves_right = The rest of { $house } then belongs one cell to the right.
slip_all_move_on = Every digit from there on then belongs one cell later.
slip_extra_digit = An extra { $digit } may have been typed at { $cell }.
slip_extra_blank = An extra blank may have been typed at { $cell }.
slip_row_moves_left = The rest of { $house } then belongs one cell to the left.
slip_all_move_back = Every digit after it then belongs one cell earlier.
slip_leaves_room = That leaves room for { A($digit) } in { $cell }.

## A killer's sum.

slip_cage_sum = If { $cage } should add up to { $sum } instead, the puzzle has one solution.

## A rule that was lost when only the digits were copied.

slip_lost_diagonals = If each of the two long diagonals must also hold every digit once, the puzzle has exactly one solution.
slip_lost_windows = If this is a windoku, where each of four shaded windows must also hold every digit once, the puzzle has exactly one solution.
slip_lost_both = If the two long diagonals and the four windows of a windoku must each hold every digit once too, the puzzle has exactly one solution.
slip_check_small_grid = In a grid this small, that is often chance. Unless your source marks the diagonals, a given is probably missing.
slip_check_diagonals = Check whether your source marks the diagonals, or says Sudoku X. If not, a given may be missing.
slip_check_windows = Check whether your source shades four windows, or says Windoku or Hyper. If not, a given may be missing.
slip_check_both = Check whether your source marks the diagonals and shades four windows. If not, a given may be missing.
