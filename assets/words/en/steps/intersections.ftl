### Pointing and claiming: all the places for a digit in $house lie in $other_house too.

locked_question = In { $house }, { A($digit) } fits only in the marked places. Where else in { $other_house } can you now cross out { A($digit) }?
locked_served = { $count ->
    [one] This cell is also in { $other_house }, so { $other_house } gets its { $digit } in { $house }.
    [2] Both of these cells are also in { $other_house }. Whichever it is, { $other_house } gets its { $digit } in { $house }.
   *[other] All of these cells are also in { $other_house }. Whichever it is, { $other_house } gets its { $digit } in { $house }.
    }
locked_only_one = { $house } has room for only one { $digit }.
locked_summary = { $house } must take its { $digit } in { $other_house }.

## The same, with the single that it leaves in $single_house.

direct_locked_question = In { $house }, { A($digit) } fits only in the marked places. Where can the { $digit } of { $single_house } then go?
direct_locked_blocks = That [blocks] { $cells }.
direct_locked_need = { $house } needs { A($digit) } too, and { $cells } { IS($cells) } now blocked.
direct_locked_summary = { $house } must take its { $digit } in { $other_house }, which leaves { $single_house } one place for it.
