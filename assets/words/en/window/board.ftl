### The board, its keys and the card beside it.

## What a screen reader says for the board. A cell's labels are said one after another.

name_spoken_pair = { $first_name }, { $second_name }
spoken_board = Board
spoken_given = { $cell }, given { $digit }
spoken_teachers_digit = { $cell }, teacher's { $digit }
spoken_own_digit = { $cell }, your { $digit }
spoken_empty_cell = { $cell }, empty
name_spoken_cage = { $cage ->
    [0] cage
   *[other] cage of { NUMBER($cage) }
    }{ $other_cells ->
    [0] {""}
   *[other] {" "}with { $other_cells }
    }
name_spoken_candidates = candidate{ S($digits) } { $digits }
name_spoken_corner_notes = corner note{ S($digits) } { $digits }
name_spoken_wrong = wrong
name_spoken_solvable = can be solved now

## The keys under the board.

pad_digit = Digit { $digit }
pad_digit_left = Digit { $digit }, { $count } left

## The card.

card_outline = Outline
card_working = Working it out…
name_spoken_term = { $term_name }: { $meaning_message }
# A button that opens a list, and the choice that it shows.
spoken_dropdown = { $list_name }: { $choice_name }

## The legend. Each label follows a sample of the mark.

spoken_legend = Legend: { $meaning_message }
legend_sight = Blocks these cells
legend_forces = Forces, in the numbered order
legend_strong_link = If not this, then that
legend_weak_link = If this, then not that
legend_pattern = The pattern
legend_fin = The exception
# The letter that the explanation gives to a set of cells, or to a colour.
legend_group = Marked { $letter_text }
legend_assumed = Supposed
legend_excluded = Ruled out if so
legend_conflict = What goes wrong
legend_removed = Removed
legend_removed_earlier = Removed earlier
