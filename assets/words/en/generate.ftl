## The puzzles that come with the program.

name_bundled_puzzle = { $grade_name } { $number }

## The symmetry of a new puzzle's givens.

name_symmetry_none = None
name_symmetry_half_turn = Half turn
name_symmetry_quarter_turn = Quarter turn
name_symmetry_mirror = Left and right
name_symmetry_flip = Top and bottom
name_symmetry_diagonal = Diagonal

## Why no puzzle was made.

generate_stopped = The search for a puzzle was stopped.
generate_wrong_grade = { $technique_name } is graded { $own_grade_name }, so it cannot be the hardest technique of a puzzle that is graded { $grade_name }.
generate_never_needed = No puzzle was found that needs { $technique_name }, as other techniques nearly always do its work first. Its lesson has positions to practise on.
generate_not_with_symmetry = No such puzzle was found with that symmetry. There are some with no symmetry.
generate_not_found = No such puzzle was found. Try asking for only the grade, or only the technique.
generate_small_windoku = A windoku needs a 9x9 grid.
generate_small_whisper = Neighbours on a whisper line differ by at least 5, so it needs a grid of 7x7 or more.
generate_no_room_for_clues = The grid has too little room for the lines and marks of all those rules. Try fewer rules or a larger size.
generate_never_so_easy = The first moves of such a puzzle are already graded { $grade_name }. Ask for that grade or a higher one.
generate_never_so_hard = New puzzles with these rules go up to { $grade_name }. Ask for that grade or a lower one.
generate_no_such_board = No grid was found that keeps all of those rules at once.
generate_unsuited = { $technique_name } cannot be used in this kind of puzzle.
generate_not_of_this_kind = No such puzzle of this kind was found. Try again, or ask for another grade or technique.
generate_not_so_small = No such puzzle of this kind was found. Small grids are seldom hard, so try an easier grade or a larger size.
