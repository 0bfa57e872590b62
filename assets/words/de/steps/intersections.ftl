locked_question = In { $house } passt die { $digit } nur an die markierten Stellen. Wo in { $other_house } kannst du sie nun streichen?
locked_served = { $count ->
    [one] Dieses Feld liegt auch in { $other_house }. { $other_house } bekommt { ITS($other_house) } { $digit } also in { $house }.
    [2] Beide Felder liegen auch in { $other_house }. So oder so bekommt { $other_house } { ITS($other_house) } { $digit } in { $house }.
   *[other] Alle diese Felder liegen auch in { $other_house }. In jedem Fall bekommt { $other_house } { ITS($other_house) } { $digit } in { $house }.
    }
locked_only_one = In { $house } ist nur für eine { $digit } Platz.
locked_summary = Die { $digit } von { $house } muss in { $other_house } liegen.

direct_locked_question = In { $house } passt die { $digit } nur an die markierten Stellen. Wohin kann dann die { $digit } von { $single_house }?
direct_locked_blocks = Das [sperrt|block] { $cells }.
direct_locked_need = Auch { $house } braucht eine { $digit }, und { $cells } { $cells ->
    [one] ist
   *[other] sind
    } jetzt gesperrt.
direct_locked_summary = Die { $digit } von { $house } muss in { $other_house } liegen, sodass in { $single_house } nur ein Platz für sie bleibt.
