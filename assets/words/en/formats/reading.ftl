### Why a file, a pasted text or a link gives no puzzle. "It" is that source.

## The source. A cause follows.

open_cannot_read = Cannot read { $source_name }.
name_source_text = the text
name_source_stdin = standard input
name_source_picture = the pasted picture
open_is_folder = This is a folder, not a puzzle file.
open_no_such_file = There is no such file.
open_no_such_puzzle = The collection has no such puzzle.
# One of a collection, with no title of its own.
name_numbered_puzzle = Puzzle { $number }

## The place within it.

read_at_place = { $place_name }: { $cause_message }
name_read_line = line { $number }
name_read_item = item { $number }
name_read_game = game { $number }
# A key, a sheet, or a file in an archive.
name_read_part = "{ $text }"
name_read_within = { $outer_name }, { $inner_name }

## Files of other kinds.

read_is_picture = This is a picture, not a puzzle file. Open it in Sudoku Teacher as a PNG, JPEG or PDF file of its own.
read_is_pdf = This is a PDF document, not a puzzle file. Open it in Sudoku Teacher as a file of its own.
read_is_document = This is an office document, not a puzzle file. Copy the puzzle from it, or save it as plain text or CSV.
read_is_web_page = This is a web page, not a puzzle file. Copy the puzzle from it, or save it as plain text or CSV.
read_is_archive = This is a packed archive, not a puzzle file. Unpack it first.
read_is_binary = This is binary data, not a puzzle file. If it is meant to be text, save it as UTF-8.
read_needs_site = The link does not hold the puzzle itself, and needs its site, { $site_text }. Open it there, and export the puzzle as text.

## No puzzle.

read_empty = It is empty.
read_no_puzzle = No sudoku was found. A puzzle is 81 cells on one line, or nine rows of nine.
read_not_a_puzzle = "{ $text }" is not a puzzle.
read_only_solution = There is a solution, but its puzzle is missing or broken.
read_only_marks = It has pencil marks, but not the puzzle's digits.
read_several = It holds more than one puzzle.

## A grid of the wrong shape, or with the wrong things in it.

read_row_length = Row { $row_number } has { $count } cell{ S($count) }, not 9.
read_row_count = The grid has { $count } row{ S($count) }, not 9.
read_cell_count = The puzzle has { $count } cell{ S($count) }, not 81.
read_cell_count_of_size = The puzzle has { $count } cell{ S($count) }, but its { SQUARE($size_number) } grid needs { $full_count }.
read_bad_cell = { $row_house }, { $column_house } holds "{ $text }", which is neither a digit from 1 to 9 nor a blank.
read_high_digit = The digit in { $cell } is too high for this { SQUARE($size_number) } grid.
read_letters = It has letters in place of digits. Write a digit for each letter.
read_counts_from_zero = It has 0s as well as empty cells, and no 9, so its digits may run from 0 to 8. Number them from 1 to 9.
read_unclear_rows = It is unclear which empty rows belong to the grid. Remove those outside it, or put 0 in the blank cells.
read_unclear_columns = It is unclear which empty columns belong to the grid. Remove those outside it, or put 0 in the blank cells.
read_rounded = A spreadsheet has rounded the puzzle to the number { $text }. Import that column as text instead.
read_table_ragged = The rows of the table differ in length.
read_marks_misshapen = The pencil marks are not in nine rows of nine.

## Rules that cannot be read. These two follow a sentence that says what kind of puzzle it is.

read_type_it_in = Its rules cannot be read from the way that it is written. Type it in, or give it as JSON.
read_marks_missing = The file names that rule, but does not say where its marks are in a way that can be read. Type it in, or open it as a link from f-puzzles or SudokuPad.
read_unsound_under_rule = Even with that rule it does not have exactly one solution, so it may have a slip or a further rule. Type it in with its rules.
read_unsound_by_marks = The digits and marks of this puzzle do not lead to the one solution that it should have. So it may have a twist that is not supported.
# $text is what the setter wrote.
read_rule_text = Its rules say: "{ $text }"
# $key_text is the site's own word for a kind of clue, such as "ratio".
read_has_other_value = This puzzle has a "{ $key_text }" clue with the value "{ $text }".
read_has_all_black_dots = In this puzzle all black dots are given, but not all white ones.
read_rule_not_supported = That rule is not supported.

read_small_size = This puzzle is { SQUARE($size_number) }.
read_unknown_kind = This puzzle is of the kind "{ $text }", which is not supported.
read_unclear_boxes = This puzzle is { SQUARE($size_number) }, but no shape of boxes gives it exactly one solution. Check its digits, or type it in with its rules.
read_other_solution = The solution that comes with the puzzle does not fit it at { $cell }. Either one of them has a slip, or there is a rule that was not read.
read_solutions_unknown = Its rules are in doubt, and the search that would settle them reached its limit of work. Type it in with its rules.
read_unsound_with_solution = It comes with one solution, but its digits and marks allow several or none. So it may have a further rule.

## What may be a rule. The last of these follows each of the others.

read_comes_with = This puzzle comes with "{ $text }".
read_has_shading = This puzzle has shaded cells.
read_has_drawings = This puzzle has a drawing whose meaning is not stated.
read_has_no_boxes = This puzzle is drawn with no boxes.
read_has_given_marks = This puzzle has given pencil marks.
read_has_repeating_group = This puzzle has a group of cells whose digits may repeat.
read_has_odd_cage = This puzzle has a cage of "{ $text }", which no digits add up to.
read_has_more_numbers = There are more numbers beside the puzzle.
read_may_be_rule = That may be a further rule, which cannot be read.

## Killers and jigsaws.

read_uncaged = This is a killer puzzle, but { $cell } is in no cage.
read_unclear_numbering = Its cells could be numbered in several ways. Name each by its row and column, as in r1c1.
read_map_size = The map of pieces has { $count } label{ S($count) } for { $cell_count } cells.
read_bad_list = The list "{ $text }" names a cell twice, or one that is not on this { SQUARE($size_number) } grid.
read_unmatched_map = This is a map of a killer's cages or a jigsaw's pieces, but no sums or digits match it.
read_unread_sums = Its numbers look like a killer's sums, but they make no cages that cover a grid. List each cage with its sum first, as in "15: r1c1 r1c2".

## Damaged files.

read_json_unclosed = The JSON is damaged: it ends before its brackets are closed.
read_json_misplaced = The JSON is damaged: "{ $text }" is out of place.
read_xml_unclosed = The XML is damaged: it ends too early.
read_xml_damaged = The XML is damaged ({ $error_text }).
read_zip_damaged = The ZIP file is damaged ({ $error_text }).
read_unknown_version = The game was saved in a version of its format that is unknown.
read_old_hodoku = This HoDoKu file is of an old kind. Save it again in HoDoKu.
read_bad_move = The saved game is damaged: "{ $text }" is not a move in this grid.
read_bad_numbered_move = The saved game is damaged: move { $number } names no cell or digit of the grid.
read_given_changed = The saved game is damaged: it changes the given in { $cell }.
read_bad_candidates = The candidates of { $cell } are written as "{ $text }", which cannot be read.
read_bad_removed = The library line is damaged: "{ $text }" is not a removed candidate's digit, row and column.

## A faulty item of the list "constraints" in JSON. $number is its place, from 1.

read_constraint_no_rule = Constraint { $number } does not say what its "rule" is.
read_constraint_unknown = Constraint { $number } has the rule "{ $text }", which is not supported.
read_constraint_key = Constraint { $number } has the key "{ $text }", which no rule uses.
read_constraint_cell = Constraint { $number } has "{ $text }" in the place of a cell, such as r1c2.
read_constraint_digit = Constraint { $number } has "{ $text }" in the place of a digit.
read_constraint_sum = Constraint { $number } has "{ $text }" in the place of its sum.

## Damaged links and codes.

read_link_unread = This is a { $site_text } link, and puzzles in that form cannot be read. Type the puzzle in, or open it as a link from f-puzzles or SudokuPad.
read_clue_misplaced = This puzzle has a "{ $key_text }" clue at "{ $text }", where no such clue can be.
read_link_cut_short = The link is damaged or cut short. Copy all of it again.
read_link_too_long = The link is damaged: it is far longer than that of any puzzle.
read_link_killer = The link is damaged: a killer needs 81 colours and 81 sums.
read_link_masks = The link is damaged: it has SudokuWiki's 162-character form, but gives no valid grid.
read_link_width = The link is damaged: a code that begins with { $text } needs { $count } characters for each cell.
read_link_bad_number = The link is damaged: a cell has a number that stands for nothing.
read_solo_damaged = The Solo game id is damaged: its parts do not fit its grid.
read_code_cell_count = This code for a killer or a jigsaw has { $count } cell{ S($count) }, not 81.

## Limits, and the disk.

read_too_large = It is too large. The limit is { $count } MiB, except for a collection with one puzzle a line.
read_line_too_long = The line is too long. The limit is { $count } MiB.
read_too_deep = It is nested too deeply. The limit is { $count } levels.
read_stopped = The reading was stopped.
read_failed = The reading failed ({ $error_text }).
