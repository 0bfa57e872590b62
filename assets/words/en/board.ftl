## Kinds of puzzle. A size and the names of rules stand in a row, as in "6x6 Jigsaw Killer".

name_classic_puzzle = Classic
name_grid_size = { SQUARE($size_number) }
name_rule_diagonal = Diagonal
name_rule_windoku = Windoku
name_rule_shaded_areas = Shaded areas
name_rule_jigsaw = Jigsaw
name_rule_killer = Killer

## What a newspaper prints beside the puzzle.

rule_diagonal = Each marked diagonal also holds every digit once.
rule_windoku = Each shaded window also holds every digit once.
rule_shaded_areas = Each shaded area also holds every digit once.
rule_jigsaw = Each outlined piece holds every digit once, in place of a box.
rule_killer = The digits in a dashed cage add up to the number in its corner, and none is used twice.

## Rules that make no puzzle.

rules_other_size = This puzzle is { SQUARE($size_number) }. Only sizes from 4x4 to 9x9 are supported.
rules_no_pieces = A grid of { SQUARE($size_number) } cells has no boxes, so it needs jigsaw pieces.
rules_piece_count = There { IS($count) } { $count } piece{ S($count) }, but this grid needs { $size_number }.
rules_piece_size = The piece that starts at { $cell } has { $count } cell{ S($count) }, but each piece must have { $size_number }.
rules_cell_in_no_piece = { $cell } is in no piece.
rules_area_size = A shaded area has { $count } cell{ S($count) }, but each area must have { $size_number }.
rules_too_many_areas = A puzzle can have at most { $count } shaded areas, besides its diagonals and windows.
rules_cell_outside = { $cell } lies outside this { SQUARE($size_number) } grid.
rules_cell_in_two_cages = { $cell } is in two cages.
rules_empty_cage = One of the cages has no cells.
rules_cage_too_large = The cage at { $cell } has { $count } cells, and there are not that many different digits.

## Text that is not what it should be.

parse_not_a_cell = "{ $text }" is not a cell from r1c1 to r9c9.
parse_not_a_digit = "{ $text }" is not a digit from 1 to 9.
parse_not_a_house = "{ $text }" is not a row, a column or a box, such as r3, c5 or b9.
parse_not_a_line = "{ $text }" is not a line of { $count } digits and dots.
