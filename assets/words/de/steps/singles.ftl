full_house_question = In { $house } ist nur noch ein Feld frei. Welche Ziffer fehlt?
full_house_cell = { $cell } ist das einzige freie Feld in { $house }.
full_house_result = In { $house } fehlt noch die { $digit }, also gehört sie in { $cell }.
full_house_summary = In { $house } ist ein Feld frei, und es fehlt nur die { $digit }. Sie gehört also in { $cell }.

hidden_single_question = Geh die freien Felder von { $house } durch. In welches passt die { $digit } als einziges?
hidden_single_need = In { $house } fehlt noch die { $digit }.
hidden_single_result = In { $house } bleibt nur ein Platz übrig, also gehört die { $digit } in { $cell }.
hidden_single_summary = { $house } hat für die { $digit } nur einen Platz, also gehört sie in { $cell }.

naked_single_question = Probiere im markierten Feld jede Ziffer aus. Welche passt als einzige?
naked_single_present = In { $cell } passt keine { OR($digits) }, denn die { STANDS($digits) } schon { IN($house) }.
naked_single_also = { NOMINATIVE($house) } schließt auch die { $digits } aus.
naked_single_earlier = { $digits ->
    [one] Der [Kandidat|candidate] { $digits } wurde
   *[other] Die [Kandidaten|candidate] { $digits } wurden
    } in { $cell } schon gestrichen.
naked_single_result = Nur eine Ziffer bleibt übrig, also gehört die { $digit } in { $cell }.
naked_single_summary = In { $cell } scheiden alle Ziffern außer der { $digit } aus, also gehört sie dorthin.
