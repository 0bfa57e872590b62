### How German names things and builds lists. A numbered house takes no article and never changes,
### even in "Zeile 1 und 4". A cage needs its article, so the forms add that.

sentence_gap = {" "}
thousands_gap = {"."}
list_comma = {", "}
list_and = {" und "}
list_or = {" oder "}
list_apart_two = {" sowie "}
list_apart = {"; "}
list_apart_last = {" sowie "}

name_house = { KIND($house) } { NUMBER($house) }
name_houses = { KIND($houses) } { AND($houses, each: "NUMBERED") }
name_cage = { $cage ->
    [0] Käfig
   *[other] { NUMBER($cage) }er-Käfig
    } bei { FIRST($cage) }
name_candidates = die { $digits } in { $cells }

NUMBERED = { NUMBER($it) }

NOMINATIVE = { $it ->
    [cage] der { $it }
   *[other] { $it }
    }

IN = { $it ->
    [cage] im { $it }
   *[other] in { $it }
    }

# The possessive before a digit, which is feminine, in the nominative or accusative.
ITS = { $it ->
    [row] ihre
    [column] ihre
    [diagonal] ihre
   *[other] seine
    }

NO_KIND = { $it ->
    [row] keine Zeile
    [column] keine Spalte
    [box] kein Block
   *[other] keine [Einheit|house]
    }

KIND = { $it ->
    [row] Zeile
    [column] Spalte
    [box] Block
    [piece] Teil
    [diagonal] Diagonale
    [window] Fenster
    [area] Zusatzbereich
    [hidden_window] Schattenfenster
   *[other] [Einheit|house]
    }

KINDS_DATIVE = { $it ->
    [row] Zeilen
    [column] Spalten
    [box] Blöcken
   *[other] [Einheiten|house]
    }

SPELL = { $it ->
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
    [10] zehn
    [11] elf
    [12] zwölf
   *[other] { NUMBER($it) }
    }

CAN = { $it ->
    [one] kann
   *[other] können
    }

STANDS = { $it ->
    [one] steht
   *[other] stehen
    }
