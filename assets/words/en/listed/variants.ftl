### What a file is said to hold, when it is refused for a rule that it names.

variant-little-killer = This is a little killer puzzle.
variant-anti-knight = This is an anti-knight puzzle.
variant-anti-king = This is an anti-king puzzle.
variant-thermometer = This is a thermometer puzzle.
variant-arrow = This is an arrow puzzle.
variant-sandwich = This is a sandwich puzzle.
variant-non-consecutive = This is a non-consecutive puzzle.
variant-quadruple = This is a quadruple puzzle.
variant-kropki = This is a kropki puzzle.
variant-line = This puzzle has lines with a rule of their own.
variant-odd-even = This is an odd-even puzzle.
variant-greater-than = This is a greater-than puzzle.
variant-minimum-maximum = This is a minimum-maximum puzzle.
variant-xv = This is an XV puzzle.
variant-samurai = This is a samurai puzzle.
variant-kenken = This is a KenKen puzzle.
variant-kakuro = This is a kakuro puzzle.
variant-str8ts = This is a str8ts puzzle.
variant-killer = This is a killer puzzle.
variant-jigsaw = This is a jigsaw puzzle.
variant-diagonal = This is a diagonal puzzle.
variant-windoku = This is a windoku puzzle.
variant-extra-region = This is an extra-region puzzle.
variant-colour = This is a colour puzzle.
