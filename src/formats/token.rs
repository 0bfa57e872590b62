//! One cell as it is written, before the rest of the grid has said what it means.

use super::{CellContent, Draft, ReadFault, shortened};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Rules, Size};
use crate::words::msg;

/// Fewer cells with several digits than this, in a grid with blanks, are slips of the finger.
const MIN_NOTED_CELLS: usize = 6;

/// No classic puzzle with one solution has fewer givens.
pub const MIN_GIVENS: usize = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    /// A blank and its sign: a space for an empty field, and `n` for a word such as `null`.
    Blank(char),
    /// A digit alone: a given, or the last candidate of its cell.
    Bare(Digit),
    /// Several digits, or one with markup: candidates.
    List(DigitSet),
    Known(CellContent),
}

/// Whether people write this for an empty cell.
pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '_' | 'x' | 'X' | '-' | '*' | '?')
}

pub fn is_cell_char(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

/// Whether a program or a spreadsheet writes this word for an empty cell.
pub fn is_blank_word(word: &str) -> bool {
    let mut words = "null none nil nothing undefined nan na n/a &nbsp -1".split(' ');
    word.len() > 1 && words.any(|blank| word.eq_ignore_ascii_case(blank))
}

/// Whether a spreadsheet shows this for a formula that failed: `#DIV/0!`, `#NAME?`, `#N/A`.
pub fn is_error_value(text: &str) -> bool {
    text.starts_with('#') && lazy_regex::regex_is_match!("^#([^a-z ]{2,}[!?]|N/A)$", text)
}

pub fn is_cell(text: &str) -> bool {
    Token::parse(text).is_some()
}

/// The digits of a list such as `2457` or `2,4,5`; other signs are passed over.
pub fn digits_in(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

/// Cuts a run such as `53..+7` into cells.
pub fn split_run(run: &str) -> impl Iterator<Item = &str> + Clone {
    run.split_inclusive(|c| c != '+')
}

pub fn cells_of_run(run: &str) -> Vec<String> {
    split_run(run).map(str::to_owned).collect()
}

impl Token {
    fn parse(text: &str) -> Option<Self> {
        let digit = |byte: u8| Digit::from_char(byte.into());
        // NumPy and spreadsheets may write 5 as `5.00e+00`.
        let text = text.trim().trim_end_matches("e+00");
        let text = text.trim_end_matches("E+00");
        let known = match *text.as_bytes() {
            [] => return Some(Self::Blank(' ')),
            _ if is_blank_word(text.trim_end_matches(';')) => return Some(Self::Blank('n')),
            [byte] if is_blank(byte.into()) => return Some(Self::Blank(byte.into())),
            [byte] | [b'*', b'*', byte, b'*', b'*'] => return digit(byte).map(Self::Bare),
            [byte @ b'0'..=b'9', b'.' | b',', ref zeros @ ..]
                if zeros.iter().all(|&zero| zero == b'0') =>
            {
                return Some(digit(byte).map_or(Self::Blank('0'), Self::Bare));
            }
            [b'<', byte, b'>'] => CellContent::Given(digit(byte)?),
            [b'+' | b'u', byte @ b'1'..=b'9'] | [b'*', byte, b'*'] => {
                CellContent::Placed(digit(byte)?)
            }
            [b'{', b'}'] => CellContent::Marks(DigitSet::EMPTY),
            [b'{', .., b'}'] => CellContent::Marks(Self::candidates(text)?),
            _ => return Self::candidates(text).map(Self::List),
        };
        Some(Self::Known(known))
    }

    /// Different digits, perhaps with the markup of a step: `*27`, `A126`, `4-9`.
    fn candidates(text: &str) -> Option<DigitSet> {
        let is_markup = |c: char| c.is_ascii_alphabetic() || "*#@^%$&~+-'`()[]{}".contains(c);
        let digits = digits_in(text);
        let written = text.chars().filter(|&c| !is_markup(c)).count();
        let letters = text.chars().filter(char::is_ascii_alphabetic).count();
        (written == digits.len() && written > 0 && letters <= 2).then_some(digits)
    }

    fn lists(self, digit: Digit) -> bool {
        match self {
            Self::Bare(own) => own == digit,
            Self::List(marks) => marks.contains(digit),
            _ => false,
        }
    }
}

/// Reads 81 written cells, row by row.
pub fn read_cells<S: AsRef<str>>(cells: &[S]) -> Result<Draft, ReadFault> {
    if cells.len() != 81 {
        return Err(ReadFault::cell_count(cells.len()));
    }
    let bad = |cell: Cell| ReadFault::bad_cell(cell, cells[cell.index()].as_ref().trim());
    let mut tokens = [Token::Blank(' '); 81];
    for cell in Cell::all() {
        let token = Token::parse(cells[cell.index()].as_ref());
        tokens[cell.index()] = token.ok_or_else(|| bad(cell))?;
    }
    check_company(&tokens, bad)?;
    Ok(resolve(&tokens))
}

/// Reads 81 cells written with nothing between them.
pub fn read_run(run: &str) -> Result<Draft, ReadFault> {
    read_cells(&Vec::from_iter(split_run(run).take(1 << 12)))
}

/// Reads the candidates of 81 cells, where nothing says which are solved.
pub fn read_candidates(candidates: [DigitSet; 81]) -> Draft {
    resolve(&candidates.map(|marks| match marks.single() {
        Some(digit) => Token::Bare(digit),
        None => Token::List(marks),
    }))
}

/// Refuses cells that read by themselves, but that cannot be meant so in this company.
fn check_company(tokens: &[Token; 81], bad: impl Fn(Cell) -> ReadFault) -> Result<(), ReadFault> {
    let cells = |test: fn(Token) -> bool| {
        CellSet::from_iter(Cell::all().filter(|it| test(tokens[it.index()])))
    };
    let blanks = cells(|it| matches!(it, Token::Blank(_))).len();
    let lists = cells(|it| matches!(it, Token::List(_)));
    // A single `?`, `x` or `n/a` among dots stands for a digit that someone could not read.
    let odd = cells(|it| matches!(it, Token::Blank('?' | 'x' | 'X' | '*' | '-' | 'n')));
    // Some programs write the digits as 0 to 8, and a blank as `null`.
    let counts_from_zero = (1..=9).contains(&cells(|it| it == Token::Blank('0')).len())
        && cells(|it| matches!(it, Token::Blank(' ' | 'n'))).len() > 9
        && cells(|it| matches!(it, Token::Bare(digit) if digit.get() == 9)).is_empty();
    match (lists.first(), odd.first()) {
        _ if blanks < 2 => Ok(()),
        (Some(cell), _) if lists.len() < MIN_NOTED_CELLS => Err(bad(cell)),
        (_, Some(cell)) if odd.len() == 1 => Err(bad(cell)),
        _ if counts_from_zero => Err(ReadFault::CountsFromZero),
        // Some programs save the candidates by themselves, with a blank for each solved cell.
        _ if 81 - blanks - lists.len() < lists.len().min(MIN_GIVENS) => Err(ReadFault::OnlyMarks),
        _ => Ok(()),
    }
}

fn resolve(tokens: &[Token; 81]) -> Draft {
    let any = |wanted: fn(&Token) -> bool| tokens.iter().any(wanted);
    let is_complete = !any(|token| matches!(token, Token::Blank(_)));
    let marks_givens = any(|token| matches!(token, Token::Known(CellContent::Given(_))));
    let has_lists = any(|token| matches!(token, Token::List(_)));
    // Placing a digit clears it from its peers, so one that a peer still lists is unplaced.
    let is_unplaced = |cell: Cell, digit| {
        let mut peers = cell.peers(Rules::classic()).iter();
        marks_givens || has_lists && peers.any(|peer| tokens[peer.index()].lists(digit))
    };
    let content = |cell: Cell| match tokens[cell.index()] {
        Token::Blank(_) => CellContent::Blank,
        Token::List(marks) => CellContent::Marks(marks),
        Token::Known(entry) => entry,
        Token::Bare(it) if is_complete && is_unplaced(cell, it) => {
            CellContent::Marks(DigitSet::of(it))
        }
        Token::Bare(digit) => CellContent::Given(digit),
    };
    Draft::of(Size::FULL, Cell::all().map(content))
}

/// Reads the cells of a grid of any size that we have.
pub fn read_square(cells: &[impl AsRef<str>]) -> Result<Draft, ReadFault> {
    match Size::of_cells(cells.len()) {
        Some(size) if size != Size::FULL => read_spellings(size, cells),
        _ => read_cells(cells),
    }
}

/// A spelling for each cell of a board of this size, as a text grid would write it.
pub fn read_spellings(size: Size, spellings: &[impl AsRef<str>]) -> Result<Draft, ReadFault> {
    if spellings.len() != size.cells().len() {
        return Err(ReadFault::CellCountOf(spellings.len(), size));
    }
    let mut draft = Draft::of(size, []);
    for (cell, spelling) in size.cells().iter().zip(spellings) {
        let spelling = spelling.as_ref().trim();
        let spelling = spelling.strip_suffix(".0").unwrap_or(spelling);
        draft[cell] = match (spelling.parse(), spelling.starts_with('+')) {
            (Ok(digit), true) => CellContent::Placed(digit),
            (Ok(digit), false) => CellContent::Given(digit),
            _ if spelling.chars().all(is_blank) || is_blank_word(spelling) => CellContent::Blank,
            _ => return Err(ReadFault::bad_cell(cell, spelling)),
        };
    }
    Ok(draft)
}

/// The removed candidates of a library line: a digit, a row and a column each.
pub fn read_removed(list: &str) -> Result<Vec<Candidate>, ReadFault> {
    let candidate = |triple: &str| {
        let bytes = <[u8; 3]>::try_from(triple.as_bytes()).ok()?;
        let [digit, row, column] = bytes.map(|it| it.wrapping_sub(b'0'));
        Some(Candidate::new(Cell::new(row, column)?, Digit::new(digit)?))
    };
    let read = |triple| {
        let damaged = || ReadFault::Damaged(msg!(read_bad_removed, text = shortened(triple)));
        candidate(triple).ok_or_else(damaged)
    };
    list.split_whitespace().map(read).collect()
}
