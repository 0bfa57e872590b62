## Why a link that the learner has drawn does not hold.

drawn_link_other_places = In { $house }, { A($digit) } also fits in { OR($cells) }. So it need not be at either end, and this is not a [strong link].
# $cells is one cell.
drawn_link_other_digits = { $cells } can also be { OR($digits) }. So it need not be { $digit } or { $other_digit }, and this is not a [strong link].
drawn_link_changes_digit = This link goes from { A($digit) } to { A($other_digit) }, but a chain can change its digit only within one cell.
drawn_link_strong_apart = { $cells } are not together in one [house], so nothing says that one of them must be { $digit }. This is not a [strong link].
drawn_link_weak_apart = { $cells } are not together in one [house], so there could be { A($digit) } at both ends. This is not a [weak link].
