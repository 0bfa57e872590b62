## The formats that can be written.

name_format_line = Line of 81 characters
name_format_grid = Grid
name_format_candidates = Candidate grid
name_format_library = Library line
name_format_sdk = SudoCue (.sdk)
name_format_ss = Simple Sudoku (.ss)
name_format_json = JSON
name_format_csv = CSV

## What a format cannot hold.

left_out = This format leaves out { AND($names) }.
name_left_out_rules = the variant's rules
name_left_out_digits = { $count } placed digit{ S($count) }
name_left_out_removed = { $count } removed candidate{ S($count) }
name_left_out_marks = { $count } pencil mark{ S($count) }
left_out_use_json = JSON keeps the rules.
left_out_nothing = Nothing is left out.

## A solution as plain text: first the rules and the board.

plain_rule = { $rule_name }: { $rule_message }
plain_pieces = The number of each cell's piece:
# $cells_text is a row of cells' names, with spaces between them.
plain_house = { $house }: { $cells_text }
plain_cage_without_sum = No sum: { $cells_text }
plain_placed_key = A plus sign marks a digit that has been placed.
plain_candidates_key = A digit between < and > is a given, and one between stars has been placed. The rest are candidates.

## Its steps.

plain_already_full = Every cell is filled already.
plain_difficulty_key = The figure after each technique says how hard it is: the higher, the harder.
# The step's summary follows on the same line.
plain_step = { $technique_name } ({ $difficulty_text }):
plain_solved = Solved:
plain_steps_stop = The steps stop here, with these candidates:
