## Titles and buttons that several cards have.

label_teacher = Teacher
label_hint = Hint
label_hints = { $count ->
    [one] Hint
   *[other] Hints
    }
label_next = Next
label_back = Back
label_go_on = Go on
label_skip = Skip
label_done = Done
label_finish = Finish
label_cancel = Cancel
label_close = Close
label_check = Check
label_apply = Apply
label_show_me = Show me
label_show_why = Show me why
label_why_digit = Why this digit?
label_why_wrong = Why it is wrong
label_learn_this = Learn this
label_next_lesson = Next lesson
label_at_my_level = A puzzle at my level
label_on_this_board = On this board
label_right = Right
label_not_that_one = Not that one
# A line, a dot or the like, or its kind, as a title.
label_clue = { $clue_name }
label_ticked = ✓ { $name }
label_crossed = ✗ { $name }
label_dead_end = A dead end
label_check_puzzle = Check the puzzle
label_correct_givens = Correct the Givens
label_likeliest_slip = The likeliest slip
label_mend = Mend it
label_no_solution = No solution
label_one_solution = ✓ One solution
label_several_solutions = Several solutions
label_solutions_unknown = Too hard to check
label_more_than_one = More than one solution
# A title or a label, as a screen reader says it before more.
label_spoken = { $name }.

## The keys under the board.

pad_erase = Erase
pad_colour = Colour
pad_notes = Notes
pad_corners = Corners
pad_place = Place
pad_take_off = Take off
pad_clear = Clear
pad_blank = Blank
pad_zero = Zero
pad_end_clue = End it here
pad_make_piece = Make it a piece
