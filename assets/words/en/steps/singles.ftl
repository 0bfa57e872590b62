## The last empty cell of a house.

full_house_question = Only one cell of { $house } is empty. Which digit is missing?
full_house_cell = { $cell } is the only empty cell in { $house }.
full_house_result = { $house } still needs { A($digit) }, so { $cell } is { $digit }.
full_house_summary = { $house } has one empty cell and lacks only { A($digit) }, so { $cell } is { $digit }.

## The last place for a digit.

hidden_single_question = Go through the empty cells of { $house }. Which is the only one where { A($digit) } can go?
hidden_single_need = { $house } still needs { A($digit) }.
hidden_single_result = Only one place in { $house } is left, so { $cell } is { $digit }.
hidden_single_summary = { $house } has only one place for { A($digit) }, so { $cell } is { $digit }.

## The last digit for a cell.

naked_single_question = Try each digit in the marked cell. Which is the only one that can go there?
naked_single_present = { $cell } cannot be { OR($digits) }, which { IS($digits) } already in { $house }.
naked_single_also = { $house } also rules out { $digits }.
naked_single_earlier = The { $digits ->
    [one] [candidate] { $digits } was
   *[other] [candidates] { $digits } were
    } crossed out of { $cell } earlier.
naked_single_result = Only one digit is left, so { $cell } is { $digit }.
naked_single_summary = Every digit but { $digit } is ruled out of { $cell }, so { $cell } is { $digit }.
