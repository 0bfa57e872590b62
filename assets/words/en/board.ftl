## Kinds of puzzle. A size and the names of rules stand in a row, as in "6x6 Jigsaw Killer".

name_classic_puzzle = Classic
name_grid_size = { SQUARE($size_number) }
name_rule_diagonal = Diagonal
name_rule_windoku = Windoku
name_rule_shaded_areas = Shaded areas
name_rule_jigsaw = Jigsaw
name_rule_killer = Killer
name_rule_disjoint = Disjoint
name_rule_no_boxes = Boxless
name_rule_thermometer = Thermo
name_rule_arrow = Arrow
name_rule_kropki = Kropki
name_rule_xv = XV
name_rule_greater_than = Greater-Than
name_rule_odd_even = Odd-Even
name_rule_little_killer = Little Killer
name_rule_sandwich = Sandwich
name_rule_quadruple = Quadruple
name_rule_whisper = Whisper
name_rule_renban = Renban
name_rule_palindrome = Palindrome
name_rule_between = Between-Line
name_rule_region_sum = Region-Sum
name_rule_anti_knight = Anti-Knight
name_rule_anti_king = Anti-King
name_rule_non_consecutive = Non-Consecutive
name_mixed_rules = Mixed Rules

## One clue among others. $kind_name is such as "thermometer".

name_clue_at = the { $kind_name } at { $cell }
name_clue_between = the { $kind_name } between { $cells }
name_clue_with_sum = the { $kind_name } of { $sum } from { $cell }
name_clue_of_line = the { $kind_name } of { $sum } in { $house }
name_rule_of_grid = the { $kind_name }

## What a newspaper prints beside the puzzle.

rule_diagonal = Each marked diagonal also holds every digit once.
rule_windoku = Each shaded window also holds every digit once.
rule_shaded_areas = Each shaded area also holds every digit once.
rule_jigsaw = Each outlined piece holds every digit once, in place of a box.
rule_killer = The digits in a dashed cage add up to the number in its corner, and none is used twice.
rule_disjoint = Cells that have the same place in their boxes form a group, which also holds every digit once.
rule_no_boxes = There are no boxes. Each row and each column holds every digit once.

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
rules_too_many_clues = A puzzle can have at most { $count } lines, dots and other clues.
rules_bad_clue_at = Something is wrong with the { $kind_name } at { $cell }.
rules_bad_clue = Something is wrong with one { $kind_name }.
rules_needs_line = It needs from 2 to 100 cells, and no sum.
rules_needs_arrow = It needs a circle of one to three cells, and from 1 to 100 cells on its line.
rules_needs_diagonal = It needs its cells and a sum.
rules_needs_whole_line = It needs a whole row or column, and a sum.
rules_needs_two_cells = It needs just two cells.
rules_needs_one_cell = It needs just one cell.
rules_needs_corner = It needs four cells, and from one to four digits.
rules_needs_nothing = It holds for the whole grid, so it names no cells.

## Text that is not what it should be.

parse_not_a_cell = "{ $text }" is not a cell from r1c1 to r9c9.
parse_not_a_digit = "{ $text }" is not a digit from 1 to 9.
parse_not_a_house = "{ $text }" is not a row, a column or a box, such as r3, c5 or b9.
parse_not_a_line = "{ $text }" is not a line of { $count } digits and dots.
