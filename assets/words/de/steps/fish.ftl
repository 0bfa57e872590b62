fish_question = Die { $digit }en von { $base_houses } können nur in { $cover_houses } liegen. Wo in diesen { KINDS_DATIVE($cover_houses) } kannst du die { $digit } nun streichen?
fish_mixed_question = { $has_fins ->
    [yes] Von den [Flossen|fin] abgesehen liegen die { $digit }en von { $houses }
   *[no] Die { $digit }en von { $houses } liegen
    } alle in nur { SPELL($houses) } anderen [Einheiten|house]. Wo kannst du die { $digit } nun streichen?
fish_same_two = Sie liegen in denselben zwei { KINDS_DATIVE($houses) }.
fish_all_lie_in = Alle diese Plätze liegen in { $houses }.
fish_names = Nennen wir { $base_houses } die [Basiseinheiten|base house]. { $cover_houses } nennen wir die [Deckeinheiten|cover house].
fish_first_diagonal = Steht die { $digit } in { $cell }, so ist { $used_house } versorgt, und { $house } bekommt { ITS($house) } { $digit } in { $other_cell }.
fish_second_diagonal = Andernfalls steht sie in { $cell }, und { $house } bekommt { ITS($house) } { $digit } in { $other_cell }.
fish_forced_pair = Also bekommt { $houses } { ITS($houses) } { $digit } in { $cell }, und für { $other_houses } bleibt nur { $other_cell }.
fish_need = { $is_plain ->
    [yes] { $houses }
   *[no] Die [Basiseinheiten|base house]
    } brauchen je eine { $digit }, zusammen also { SPELL($houses) }.
fish_need_separate = { $has_fins ->
    [yes] Von den [Flossen|fin] abgesehen haben die [Basiseinheiten|base house]
   *[no] Die [Basiseinheiten|base house] haben
    } keinen gemeinsamen Platz für die { $digit }. Sie brauchen sie also { SPELL($count) }mal.
fish_one_each = { NO_KIND($houses) } darf die { $digit } zweimal enthalten. Also bekommen { $is_plain ->
    [yes] { $houses }
   *[no] die [Deckeinheiten|cover house]
    } von diesen { SPELL($houses) } genau je eine.
fish_uses_up = { $has_two_cases ->
    [yes] So oder so
   *[no] Damit
    } ist die { $digit } in { $is_plain ->
    [yes] { $houses }
   *[no] den [Deckeinheiten|cover house]
    } vergeben.
fish_summary = Die { $digit }en von { $base_houses } müssen in { $cover_houses } liegen.

finned_question = Entweder steht die { $digit } in einer [Flosse|fin], oder die { $digit }en von { $base_houses } liegen alle in { $cover_houses }. Wo kannst du sie in beiden Fällen streichen?
finned_extra = Bis auf { $cells } liegen alle diese Plätze in { $houses }. { $cells ->
    [one] Dieser zusätzliche Platz heißt [Flosse|fin].
   *[other] Diese zusätzlichen Plätze heißen [Flossen|fin].
    }
finned_in_two = Eine einzige { $digit } in { $cell } würde { $houses } zugleich versorgen. Deshalb zählt dieser Platz gesondert und heißt [Flosse|fin].
finned_sashimi = Ohne die { $fin_count ->
    [one] [Flosse|fin]
   *[other] [Flossen|fin]
    } hätte { $house } nur einen Platz für { ITS($house) } { $digit }. Eine so dünne Form heißt [Sashimi|sashimi]-[Fisch|fish], und die Überlegung bleibt dieselbe.
finned_if_fin = Steht die { $digit } in der [Flosse|fin] { $cell }, so kann sie nicht in { OR($cells) } stehen, denn { $cells ->
    [one] dieses Feld [sieht|see]
   *[other] diese Felder [sehen|see]
    } die Flosse.
finned_same_for_fin = Dasselbe gilt, wenn die { $digit } in der [Flosse|fin] { $cell } steht.
finned_no_fin = Nimm nun an, dass die { $digit } { $fin_count ->
    [one] nicht in der
   *[other] in keiner
    } [Flosse|fin] steht. Dann können die { $digit }en { $is_plain ->
    [yes] von { $base_houses } nur in { $cover_houses }
   *[no] der [Basiseinheiten|base house] nur in den [Deckeinheiten|cover house]
    } liegen.
finned_again = Wieder { CAN($cells) } { $cells } keine { $digit } aufnehmen.
finned_either_way = Ob die { $digit } in { $fin_count ->
    [one] der
   *[other] einer
    } [Flosse|fin] steht oder nicht, das Ergebnis ist dasselbe.
finned_summary = Entweder steht die { $digit } in { OR($cells) }, oder die { $digit }en von { $base_houses } liegen in { $cover_houses }.
