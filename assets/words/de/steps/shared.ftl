fits_only = In { $house } passt die { $digit } nur in { OR($cells) }.
can_only_be = In { $cell } kann nur { OR($digits) } stehen.
can_each_only_be = In { $cells } kann jeweils nur { OR($digits) } stehen.

digits_block = { $blocker_cells ->
    [one] Die { $digit } in { $blocker_cells } [sperrt|block]
   *[other] Die { $digit }en in { $blocker_cells } [sperren|block]
    } { $cells }.
crossed_out_earlier = Der [Kandidat|candidate] { $digit } wurde in { $cells } schon gestrichen.
rest_are_filled = Die anderen Felder sind besetzt.
rest_crossed_out = In den anderen freien Feldern wurde sie schon gestrichen.
rest_blocked = { $cells ->
    [one] Die { $digit } in { $cells } [sperrt|block]
   *[other] Die { $digit }en in { $cells } [sperren|block]
    } die anderen freien Felder.
rest_blocked_or_crossed_out = Die anderen freien Felder scheiden durch die { $cells ->
    [one] { $digit }
   *[other] { $digit }en
    } in { $cells } und durch frühere Schritte aus.

sees_other_digits = Alle anderen Ziffern [sieht|see] dieses Feld schon.
other_digits_crossed_out = Alle anderen Ziffern wurden schon gestrichen.
sees_or_crossed_out = { $digits } { $digits ->
    [one] wurde
   *[other] wurden
    } schon gestrichen, und alle anderen Ziffern [sieht|see] dieses Feld.

result_is = Also gehört die { $digit } in { $cell }.
result_cannot_be = Also kann in { $cells } keine { OR($digits) } stehen.
result_cross_out = Streiche { $is_second ->
    [yes] außerdem
   *[no] also
    } { $candidates }.
result_counted = { $is_second ->
    [yes] Außerdem
   *[no] Also
    } lassen sich { SPELL($count) } [Kandidaten|candidate] streichen.
result_listed = Streiche { $candidates }.

hidden_window_beside = { $houses } enthalten jede Ziffer dreimal, und zwei davon liegen in { $window_houses }. In den übrigen neun Feldern steht also jede Ziffer einmal: Sie bilden [Schattenfenster|hidden window] { NUMBER($house) }.
hidden_window_last = Die vier Fenster und die vier [Schattenfenster|hidden window] daneben nehmen jede Ziffer achtmal auf. In den übrigen neun Feldern steht also jede Ziffer einmal: Sie bilden { $house }.
