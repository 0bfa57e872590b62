## The junior exocet.

exocet_question = The cells marked A take two digits. The marked [lines] need each of those three times. In which two cells must they come again?
exocet_base = { $cells }, the [base] A, take two of { $digits }. Follow one of those two digits, whichever it is.
exocet_lines = { $houses } need that digit three times, once each. Count how often it fits in them outside { $box_houses }.
exocet_cover = The { AND($digits, each: "PLURAL") } { $houses ->
    [0] have no place there.
    [one] there all lie in { $houses }, which has room for only one of each.
   *[other] there all lie in { $houses }, so there is room for two at most.
    }
exocet_third = So the third must be inside { $box_houses }. But the [base] [blocks] it in { $houses }, and the cells { $cells } cannot be { OR($digits) }.
exocet_targets = That leaves { $cells }, the targets B. The same goes for the other digit of the [base], so the targets take the same two digits as the base.
exocet_mirror = { $house } also needs the digit of { $cell }. It is used in { $houses }, and it cannot go in { OR($cells) }. So { OR($mirror_cells) } repeats { $cell }.
exocet_shared = The [base] and the targets keep only the digits that they share.
exocet_repeated = A target and the cell that repeats it must have the same digit of the [base].
exocet_summary = Whichever two digits { $cells } take, { $houses } force the same two into { $target_cells }.
exocet_mirror_summary = Whichever two digits { $cells } take must come again in { $target_cells }, and a target's digit once more in { OR($mirror_cells) }.

## SK loops and multi-sector locked sets.

sectors_question = The { SPELL($count) } marked cells need { SPELL($count) } digits. Count the digits that their [houses] can give them. Is any left over?
sectors_look = Look at { SPELL($cells) } cells: { $cells }.
sectors_ring = They make a ring through four boxes, and need { SPELL($count) } digits. Go round it, and count each [candidate] in one of its [houses], which can give that digit only once.
sectors_plan = They need { SPELL($count) } digits. Count each of their [candidates] in one of its [houses], which can give that digit only once.
sectors_count = In { $house }, count { AND($digits, each: "A") }. That makes { SPELL($count) } so far.
sectors_counted = Every [candidate] of these cells is now counted: { SPELL($count) } digits for { SPELL($count) } cells, with none to spare.
sectors_used = Each of those digits is used in these cells, and nowhere else in its [house].
sectors_summary = The { SPELL($count) } cells of this pattern need all { SPELL($count) } digits that their [houses] can give them.

## The tridagon. An order is three digits, as in 1-2-3.

tridagon_question = The twelve marked cells cannot all take one of the same three digits. Which other digit could one of them take?
tridagon_look = Look at twelve cells in { $houses }: { $cells }.
tridagon_orders = Suppose that these cells took only { $digits }. Each box then has all three. Read round and round, their order is either { $up_text } or { $down_text }.
tridagon_rows = From { $houses } to { $next_houses }, each digit must change its row. Only shifting all three along does that, so read from the top, both have the same order. So do { $other_houses }.
tridagon_columns = Each digit must also change its column. So read from the left, { $houses } have the same order, and so do { $other_houses }.
tridagon_slopes = In { $houses } the cells fall to the right, wrapping round the box, so both readings give the same order. In { $other_houses } they rise, so the two readings are opposite.
tridagon_reversed = Going once round the four boxes, the order is reversed { $count ->
    [one] once
   *[other] three times
    }, so { $up_text } comes back as { $down_text }. That is impossible: these cells are a [tridagon].
tridagon_guardians = { $candidate_names ->
    [one] So one of its cells takes another digit, and there is only one such [guardian]
   *[other] So one of their other [candidates], the [guardians], is true
    }: { OR($candidate_names) }.
tridagon_must_be_true = That [guardian] must be true.
tridagon_whichever = The result is the same whichever of them is true.
tridagon_summary = The digits { $digits } alone cannot fill the twelve cells of this [tridagon].
