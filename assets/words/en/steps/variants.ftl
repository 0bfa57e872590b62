## A windoku's hidden windows.

hidden_window_question = The marked cells are a [hidden window], which holds each digit once. Which digits does it already have?
hidden_window_beside = { $houses } hold each digit three times, and { $window_houses } take two of those. So the other nine cells hold each digit once: they are [hidden window] { NUMBER($house) }.
hidden_window_last = The four windows and the four [hidden windows] beside them take each digit eight times. So the nine cells that are left hold each digit once: they are { $house }.
hidden_window_has = It already has { $candidate_names }.
hidden_window_summary = { $house } already has { $digits }.

## A cell that sees every place for a digit.

common_peers_question = In { $house }, { A($digit) } fits only in the marked places. Which other cells [see] all of those places?
common_peers_in_cage = These cells are all in { $cage }, so it gets its { $digit } in { $house }.
common_peers_no_repeat = A [cage] has no digit twice.
common_peers_shares = { $is_first ->
    [yes] { $cell }
   *[no] It also
    } shares { $house } with { $cells }.
common_peers_must = { $house } must take its { $digit } in one of those places.
common_peers_summary = { $house } must take its { $digit } in { OR($cells) }.

## A jigsaw's leftovers, which go by the letters A and B.

leftovers_question = The two marked [leftovers] must hold the same digits. Which digit can one of them take and the other not?
leftovers_match = { $houses ->
    [one] { $houses } holds each digit once, and so does { $piece_houses }.
   *[other] { $houses } hold { SPELL($houses) } of each digit, and so do { $piece_houses }.
    }
leftovers_inner = They cover nearly the same cells. In { $houses }, only { $cells } lie{ VERB_S($cells) } outside { THAT($piece_count) } piece{ S($piece_count) }: call that [leftover] A.
leftovers_outer = In { $houses }, only { $cells } stick{ VERB_S($cells) } out: call that [leftover] B.
leftovers_same = All the other cells are shared, so A and B must hold the same digits.
leftovers_lacks = No cell of { $letter_text } can be { OR($digits) }.
leftovers_needs = { $other_letter_text } has the { $digit } in { $holding_cells }, so { $letter_text } needs { A($digit) } too, and it fits only in { OR($cells) }.
leftovers_summary = Comparing { $houses } with { $piece_houses } shows that { $cells } must hold the same as { $other_cells }.
leftovers_digit_summary = Comparing { $houses } with { $piece_houses } shows that { $cells } must hold the { $digit } of { $other_cells }.
