//! The terms that explanations use.

/// A term and its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// In small letters. The text may add a capital or a plural `s`.
    pub term: &'static str,
    pub definition: &'static str,
}

impl Term {
    /// The term that these words spell, perhaps with capitals or a final `s`.
    pub const fn named(words: &str) -> Option<&'static Self> {
        let singular = match words.as_bytes() {
            [singular @ .., b's'] => singular,
            whole => whole,
        };
        let mut rest = GLOSSARY;
        while let [entry, later @ ..] = rest {
            let term = entry.term.as_bytes();
            if term.eq_ignore_ascii_case(words.as_bytes()) || term.eq_ignore_ascii_case(singular) {
                return Some(entry);
            }
            rest = later;
        }
        None
    }
}

macro_rules! glossary {
    ($($term:literal: $definition:literal)*) => {
        &[$(Term { term: $term, definition: $definition }),*]
    };
}

/// In alphabetical order.
pub const GLOSSARY: &[Term] = glossary! {
    "almost locked set": "Cells in one house that have just one more digit between them than there are cells. If they lose any one digit, they must use all the others."
    "base": "In an exocet, two cells of one box and one line that have three or four candidates between them."
    "base house": "In a fish, one of the houses whose places for the digit are counted. Each must take the digit once."
    "block": "A digit blocks every empty cell of its row, column and box: the same digit cannot go there."
    "bug": "Short for bivalue universal grave: every empty cell has two candidates, and every missing digit has two places in each house. Such a grid never has exactly one solution."
    "cage": "In a killer, cells within a dashed line. Their digits add up to the small number in its corner, and none is used twice."
    "candidate": "A digit that an empty cell could still take. Candidates are the small pencil marks."
    "chain": "A line of reasoning in which each fact forces the next, along strong and weak links in turn."
    "colour": "A label for candidates that are all true or all false together. Of two opposite colours, exactly one is true."
    "combination": "A set of different digits that makes a sum, in any order. Two cells make 6 as 1+5 or 2+4."
    "cover house": "In a fish, one of the houses that between them contain the base houses' places for the digit. The fish uses the digit up there."
    "dead end": "A cell with no digit left, or a house with no place left for a digit that it needs. It shows that what was supposed is wrong."
    "deadly pattern": "Cells whose digits could be swapped around without breaking any rule. A puzzle with one solution cannot end up with one."
    "empty rectangle": "Four cells of a box, in two rows and two columns, where a digit does not fit. The digit's places in that box then all lie along one row and one column."
    "exocet": "Two base cells whose digits, whichever they are, must come again in two target cells of the boxes beside them."
    "fin": "An extra place for a digit that spoils a fish. Either a fin holds the digit or the fish works, so a cell that loses the digit both ways loses it for certain."
    "fish": "Some houses that must take a digit within equally many other houses, and so use that digit up there. The X-wing, swordfish and jellyfish have two, three and four of each."
    "given": "A digit that was printed in the puzzle from the start."
    "group": "Two or three places for one digit where a line crosses a box. A chain treats them as one: the digit is in one of them, or in none."
    "guardian": "A candidate that keeps an impossible pattern from happening. One at least of the guardians is true."
    "hidden window": "In a windoku, nine unshaded cells that must also hold each digit once, because the windows use up the rest of their rows or columns. There are five."
    "house": "A row, a column or a box: cells that must hold each digit once. In a variant, so is a jigsaw piece, a marked diagonal or a shaded window."
    "innie": "In a killer, a cell of some houses that is left over when the cages that lie within them are taken away."
    "kite": "A row and a column that each have two places for a digit, with one place from each in the same box. One of the two other places must hold the digit."
    "layout": "One way to place all nine of a digit, with one in every row, column and box."
    "leftover": "In a jigsaw, the cells of some lines that lie outside as many pieces, or the cells of those pieces that lie outside the lines. Both leftovers hold the same digits."
    "line": "A row or a column."
    "loop": "A path of cells, or a chain, that comes back to where it began."
    "naked pair": "Two cells in one house with the same two candidates and no others. No other cell of the house can take either digit."
    "outie": "In a killer, a cell that sticks out when cages cover some houses."
    "petal": "In a death blossom, an almost locked set or a two-candidate cell that loses a digit if the stem takes that digit."
    "pincer": "A two-candidate cell that sees the pivot of a wing. One of the pivot's choices forces it."
    "pivot": "The middle of a wing. Whichever digit it takes, the result is the same."
    "restricted common": "A digit that two sets both have as a candidate, but only one of them can take, because all its places in one see all its places in the other."
    "sashimi": "A finned fish in which one line would have only a single place left without the fins. It works like any other finned fish."
    "see": "Two cells see each other if they share a row, a column or a box, or in a variant any other house or a cage. They cannot hold the same digit."
    "skyscraper": "Two parallel lines that each have two places for a digit, level with each other at one end only. One of the two other places must hold the digit."
    "stem": "The middle cell of a death blossom. Each of its candidates acts on one petal."
    "string": "In a kite, a row or a column that has only two places for the digit."
    "strong link": "Two options of which at least one is true, such as the only two places for a digit in a row. If one is false, the other is true. It is drawn as a solid arrow."
    "supposition": "A digit that is tried out, or left out, only to see what follows. A supposed digit is drawn with a dashed ring."
    "tridagon": "Three cells in each of four boxes, one in each row and column, with one box sloping against the others. Three digits cannot fill them."
    "weak link": "Two options that cannot both be true, such as the same digit twice in a row. If one is true, the other is false. It is drawn as a dashed arrow."
};
