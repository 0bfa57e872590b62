### The places for a digit in $base_houses all lie in $cover_houses. $is_plain means rows against
### columns. Any other list is too long to repeat, and goes by its part in the fish.

fish_question = The { $digit }s of { $base_houses } can only go in { $cover_houses }. Where else in those { KINDS($cover_houses) } can you now cross out { A($digit) }?
fish_mixed_question = { $has_fins ->
    [yes] [Fins] aside, the
   *[no] The
    } { $digit }s of { $houses } all lie in just { SPELL($houses) } other [houses]. Where can you now cross out { A($digit) }?
fish_same_two = Those are the same two { KINDS($houses) }.
fish_all_lie_in = All of these places lie in { $houses }.
fish_names = Call { $base_houses } the [base houses]. Call { $cover_houses } the [cover houses].
fish_first_diagonal = If { $cell } is { $digit }, then { $used_house } has its { $digit }, so { $house } takes its { $digit } in { $other_cell }.
fish_second_diagonal = Otherwise { $cell } is { $digit }, and { $house } takes its { $digit } in { $other_cell }.
fish_forced_pair = So { $houses } takes its { $digit } in { $cell }, which leaves only { $other_cell } for { $other_houses }.
fish_need = { $is_plain ->
    [yes] { $houses }
   *[no] The [base houses]
    } need { SPELL($houses) } { $digit }s between them, one each.
fish_need_separate = { $has_fins ->
    [yes] [Fins] aside, the
   *[no] The
    } [base houses] share no place for { A($digit) }, so they need { SPELL($count) } separate { $digit }s.
fish_one_each = No { KIND($houses) } can hold two { $digit }s, so each of { $is_plain ->
    [yes] { $houses }
   *[no] the [cover houses]
    } gets exactly one of those { SPELL($houses) } { $digit }s.
fish_uses_up = { $has_two_cases ->
    [yes] Either way, that
   *[no] That
    } uses up the { $digit }s of { $is_plain ->
    [yes] { $houses }
   *[no] the [cover houses]
    }.
fish_summary = { $base_houses } must take their { $digit }s in { $cover_houses }.

## With fins.

finned_question = Either a [fin] is { $digit }, or the { $digit }s of { $base_houses } all go in { $cover_houses }. Where can you cross out { A($digit) } in both cases?
finned_extra = Apart from { $cells }, all of these places lie in { $houses }. { $cells ->
    [one] That extra place is called a [fin].
   *[other] Those extra places are called [fins].
    }
finned_in_two = A single { $digit } in { $cell } would serve { $houses } at once, so that place is set apart and called a [fin].
finned_sashimi = Without the { FINS($fin_count) }, { $house } would have just one place for its { $digit }. Such a thin shape is called a [sashimi] [fish], and the reasoning is the same.
finned_if_fin = If the [fin] { $cell } is { $digit }, then { $cells }, which { SEES($cells) } it, cannot be { $digit }.
finned_same_for_fin = The same goes if the [fin] { $cell } is { $digit }.
finned_no_fin = Now suppose that { $fin_count ->
    [one] the [fin] is not
   *[other] no [fin] is
    } { $digit }. Then { $is_plain ->
    [yes] { $base_houses } can take their { $digit }s only in { $cover_houses }.
   *[no] the [base houses] can take their { $digit }s only in the [cover houses].
    }
finned_again = Again, { $cells } cannot be { $digit }.
finned_either_way = The result is the same whether or not { $fin_count ->
    [one] the [fin]
   *[other] a [fin]
    } is { $digit }.
finned_summary = Either { ONE_OF($cells) } is { $digit }, or { $base_houses } take their { $digit }s in { $cover_houses }.
