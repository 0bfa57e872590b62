## Typing a puzzle in.

typing_title = Type in a puzzle
typing_correcting = Correct the givens
typing_pieces = Pieces
typing_cages = Cages
typing_digits = Digits
typing_clues = More rules
typing_how_digits = Type the printed digits straight through, row by row. For a blank, type 0, a dot or a space.
typing_how_correct = Click a cell and type its printed digit, or 0 for a blank. Your own digits are kept.
typing_keys_digits = Backspace goes back, and the arrow keys move. Digits that you found yourself come afterwards.
typing_how_cages = Drag over a [cage], or walk over it with the arrow keys. Then type its sum.
typing_keys_cages = The next cage starts by itself. Click a cage to type its sum again, or to delete it. Edit > Undo takes back anything.
typing_how_pieces = Drag over a piece, or walk over it with the arrow keys. Then press Enter.
typing_keys_pieces = Shift-click adds a cell or takes it out. Delete removes a piece.
typing_other_kind = It is a killer, a jigsaw or another kind
typing_bring_back = Bring back what you typed before
typing_insert = Insert a cell
typing_delete = Delete this cell
typing_overflow = A digit has been pushed past the last cell. Deleting a cell brings it back.
typing_miscounted = The text has { $count } cells, not 81. Check it against the original.

## Drawing lines, dots and other clues.

typing_tools = Kind of clue
typing_tool_pill = Arrow with a pill of { $count } cells
typing_tool_sign = Greater-than sign
typing_how_thermometer = Drag from the bulb to the tip, or click the cells in that order. For a fork, start at the bulb again.
typing_how_arrow = Drag from the circle to the tip, or click the cells in that order.
typing_how_pill = Drag over the pill in the order in which it is read, and on to the tip. Or click the cells in that order.
typing_how_line = Drag along the line from end to end, or click its cells in order.
typing_how_pair = Drag from one of its two cells to the other, or click them both.
typing_how_sign = Drag from the larger digit's cell to the smaller's, or click them in that order.
typing_how_parity = Click a cell to give it this shape, or to take the shape off.
typing_how_quadruple = Click the top left of its four cells. Then type its digits.
typing_how_sandwich = Drag a little way along the row or the column. Then type the sum.
typing_how_little_killer = Drag along the diagonal, the way that its arrow points. Then type the sum.
typing_keys_line = Shift and the arrow keys draw too, and Space is a click. Enter ends a line.
typing_keys_click = The arrow keys move, and Space is a click.
typing_keys_clues = Delete removes a clue, and K chooses the next kind.
typing_remove_clue = Remove { $clue_name }
typing_grid_rules = Rules for the whole grid
typing_all_dots = All dots given
typing_all_white_dots = All white dots given
typing_all_xv = All XV given
typing_disjoint = Disjoint groups
typing_no_boxes = No boxes

## How the typing stands.

typing_given_count = { $count } given{ S($count) }
typing_piece_count = { $count } of { $all_count } pieces, { $cell_count } cell{ S($cell_count) } chosen
typing_sum_so_far = Sums make { $sum } of { $whole_sum }
typing_clue_count = { $count } clue{ S($count) }
typing_check_clues = Check the clues
typing_more_clues = More clues or givens needed
typing_check_pieces = Check the pieces
typing_more_pieces = More pieces needed
typing_finish_sum = Finish the sum
typing_check_cages = Check the cages
typing_clash = Digits clash
typing_more_cages = More cages needed
typing_checking = Checking…
typing_more_givens = More givens needed
typing_cages_disagree = These [cages] cannot all be right. Check the shapes and the sums of the last few.
typing_clues_disagree = These rules and givens cannot all be right. Check the last few clues, and which way they run.
typing_too_little_left = All the digits of the grid add up to { $whole_sum }, and the cages already make { $sum }. That leaves too little for { $cells }, so a [cage] may be missing a cell.

## Checking what was read from a picture.

proofread_to_check = { $count } to check
proofread_clash_here = Two { PLURAL($digit) } clash here.
proofread_is_digit = Does the picture show { $digit } in { $cell }? If not, type the right digit, or 0 for a blank.
proofread_is_blank = Is { $cell } blank in the picture? If not, type its digit.
proofread_givens_clash = The [givens] in { $cells } clash. Compare them with the picture before you start.
proofread_digits_clash = The digits in { $cells } clash. If one was misread, correct it before you start.
proofread_can_start = You can start now, or press Tab to go to the other question marks.
proofread_doubts = The cells with a question mark were hard to read. Tab goes to the next one.
proofread_no_solution = These [givens] have no solution. Look for a misread digit, or for one of your own that is shown in bold.
proofread_compare = Compare the board with the picture. To correct a cell, click it and type.
proofread_several = These [givens] have several solutions.
proofread_look_for_given = Look for a printed digit that was missed, or taken for one of your own.
proofread_own_doubts = { $count ->
    [one] One of your own digits was hard to read. Check it before you start.
   *[other] { $count } of your own digits were hard to read. Check them before you start.
    }
proofread_printed = { $count } digit{ S($count) } { WAS($count) } read as printed, and none as your own.
proofread_printed_and_own = { $count } digit{ S($count) } { WAS($count) } read as printed (in bold), and { $own_count } as your own (in blue).
proofread_is_cage = Does the picture show a cage of { $sum } on { $cells }? If the sum differs, type it.
proofread_no_sum = The sum of this cage could not be read. Type it.
proofread_redraw = To mend an outline, drag over the cage's cells and type its sum.
proofread_compare_cages = Compare the cages with the picture. To correct a sum, click its cage and type.
proofread_cages_disagree = These cages have no solution.
proofread_read = Read
proofread_kind = The puzzle was read as: { $kind_name }.
proofread_marks = { $count } pencil mark{ S($count) } will become your notes. Shift and a digit corrects one.
proofread_jottings = Handwritten pencil marks are not read.
proofread_trace = Change the rules in Type In
tracing_title = Trace the picture
tracing_how = The picture lies beneath the board. Type in what is missing.
tracing_other_rules = You can draw them yourself, on the tab "{ typing_clues }".
proofread_yes = Yes
proofread_is_own = I wrote this digit
proofread_is_printed = It was printed
proofread_start = Start
proofread_set_corners = Set corners
proofread_again = The grid was read afresh. Undo brings back your corrections.

## Showing where the grid is.

corners_lead_in = From a picture
corners_title = Set the corners
corners_none_read = No puzzle was read
corners_how = Drag the four circles onto the grid's corners.
corners_if_cut_off = Take the picture again, with the whole grid in it. If all of it is there after all, drag the four circles onto its corners.
corners_if_sudoku = If it does show a sudoku, drag the four circles onto the grid's corners.
corners_keys = The arrow keys move the filled circle, and Tab chooses the next.
corners_read = Read the grid
