//! Links and share codes that carry their puzzle, decoded with no network.

use data_encoding::BASE32HEX_NOPAD;
use flate2::read::ZlibDecoder;
use percent_encoding::percent_decode_str;

use super::json::{self, Value};
use super::{CellContent, ReadFault, Record, RecordDraft, decode, token, variant_codes, variants};
use crate::board::{Cell, Declaration, Digit, DigitSet, Position, Size};
use crate::cancel::Cancel;

/// lz-string can grow with the square of its length; this keeps the result within the limit.
const MAX_LZ_STRING: usize = 12_000;

/// The most JSON that one link may unpack to.
const MAX_UNPACKED: usize = 1 << 20;
const TOO_LONG: &str = "it is far longer than that of any puzzle";

/// Shorter words are not taken for a share code.
const MIN_CODE: usize = 20;

/// The pages of SudokuWiki that hold a classic puzzle. Each variant has a page of its own.
const SUDOKUWIKI_PAGES: [&str; 5] = ["", "sudoku", "sudokumobile", "sudokusolver", "printsudoku"];

type Decoded = Option<Result<Record, ReadFault>>;
type JsonReader = fn(&Value) -> Result<Record, ReadFault>;

/// The puzzle in the first link or share code on this line.
pub fn read(line: &str) -> Decoded {
    // The old link to a killer has a comma, which ends any other.
    let killers = line
        .split_whitespace()
        .filter(|it| it.to_lowercase().contains("killersudoku.htm"));
    let killers = killers.map(|it| it.trim_matches(|c: char| !c.is_ascii_alphanumeric()));
    let mut words = killers
        .chain(words(line))
        .filter(|word| word.len() >= MIN_CODE);
    words.find_map(|word| match host(word) {
        Some(host) => read_link(&percent_decode_str(word).decode_utf8_lossy(), host),
        None => read_code(word),
    })
}

/// The site of the first link in this text.
pub fn site(text: &str) -> Option<&str> {
    words(text).find_map(host)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || "<>()[]\"',`".contains(c))
}

fn host(word: &str) -> Option<&str> {
    let (has_scheme, address) = match word.split_once("://") {
        Some((_, address)) => (true, address),
        None => (false, word),
    };
    let host = address.split(['/', '?', '#']).next()?;
    let is_named = host.contains('.') && (host.contains("sudoku") || host.contains("puzzles"));
    (has_scheme || is_named && address.contains('/')).then_some(host)
}

fn read_link(link: &str, host: &str) -> Decoded {
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    let path = address.split_once(host).map_or("", |(_, path)| path);
    let pairs = query.split(['&', '#']);
    let pairs = pairs.filter_map(|pair| pair.split_once('='));
    let parameter = |name: &str| Some(pairs.clone().find(|(key, _)| *key == name)?.1);
    if let Some(board) = parameter("bd") {
        return Some(read_on_page(host, path, board));
    }
    if let Some(code) = parameter("s").filter(|_| host.contains("sudokuexchange")) {
        return Some(read_short_cells(code).map(|draft| draft.record()));
    }
    if let Some(code) = parameter("load").filter(|_| host.contains("f-puzzles")) {
        return Some(read_lz_string(code, json::read_f_puzzles));
    }
    // Base 64 has slashes, so a code runs from any slash to the end of the path.
    let slashes = path.match_indices('/').take(4);
    let tails = slashes.map(|(at, _)| &path[at + 1..]);
    let values = pairs.clone().map(|(_, value)| value);
    tails.chain(values).find_map(read_code).or_else(|| {
        let mut parts = link.split(['/', '?', '&', '=', '#']);
        let draft = parts.find_map(|part| token::read_run(part).ok())?;
        let is_on = |(_, value): &(&str, &str)| !["", "0", "false"].contains(value);
        let settings = pairs
            .filter(is_on)
            .filter(|(key, _)| !key.starts_with("sym"));
        let mut words = settings.flat_map(|(key, value)| [key, value]).chain([path]);
        Some(
            words
                .find_map(variants::named_in)
                .map_or_else(|| Ok(draft.record()), Err),
        )
    })
}

fn read_on_page(host: &str, path: &str, board: &str) -> Result<Record, ReadFault> {
    let page = path.rsplit('/').next().unwrap_or_default();
    let name = page
        .split('.')
        .next()
        .unwrap_or_default()
        .replace('_', "")
        .to_lowercase();
    let killer = || variant_codes::read_colours_and_sums(board).filter(|_| name == "killersudoku");
    if let Some(reading) = variant_codes::read_packed(board).or_else(killer) {
        return reading;
    }
    let extra = match &*name {
        "sudokux" => Size::FULL.diagonals().to_vec(),
        "windoku" => Declaration::windows().to_vec(),
        _ if let Some(variant) = variants::named_in(path) => return Err(variant),
        name if host.contains("sudokuwiki") && !SUDOKUWIKI_PAGES.contains(&name) => {
            return Err(ReadFault::variant(name));
        }
        _ => return read_sudokuwiki(board),
    };
    token::read_run(board)?.record_under(Declaration {
        extra,
        ..Declaration::plain(Size::FULL)
    })
}

fn is_colour_code(code: &str) -> bool {
    code.starts_with("C9B") && code.len() > 162
}

fn read_code(code: &str) -> Decoded {
    let after = |prefixes: &[&str]| {
        let rest = prefixes.iter().find_map(|start| code.strip_prefix(start))?;
        let is_base_64 = |c: char| c.is_ascii_alphanumeric() || "+/=\\".contains(c);
        (rest.chars().all(is_base_64) && code.len() >= MIN_CODE).then_some(rest)
    };
    if let Some(packed) = after(&["SCv7_32_"]) {
        Some(read_sudoku_coach(packed))
    } else if let Some(reading) = variant_codes::read_packed(code) {
        Some(reading)
    } else if after(&["S9B"]).is_some() || is_colour_code(code) {
        Some(read_sudokuwiki(code))
    } else if let Some(packed) = after(&["fpuzzles", "fpuz"]) {
        Some(read_lz_string(packed, json::read_f_puzzles))
    } else if let Some(packed) = after(&["scl", "ctc"]) {
        Some(read_lz_string(packed, json::read_sudokupad))
    } else {
        let rest = code.strip_prefix("scf")?;
        let (cells, extras) = rest.split_once('*').unwrap_or((rest, ""));
        let is_code =
            cells.len() >= MIN_CODE - 3 && cells.bytes().all(|c| c.is_ascii_alphanumeric());
        is_code.then(|| read_scf(cells, extras))
    }
}

/// SudokuPad's short form: the cells, a letter for each rule, then `tTitle*aAuthor`.
fn read_scf(code: &str, extras: &str) -> Result<Record, ReadFault> {
    // The letters of rules may also follow the cells with no star.
    let mut whole = (1..code.len().min(82)).filter(|_| extras.is_empty());
    let end = whole.find(|&end| read_short_cells(&code[..end]).is_ok());
    let (cells, extras) = end.map_or((code, extras), |end| code.split_at(end));
    let (draft, mut declaration, mut title) = (
        read_short_cells(cells)?,
        Declaration::plain(Size::FULL),
        String::new(),
    );
    // A star within a text is doubled.
    for extra in extras.replace("**", "\0").split('*') {
        let (rules, extra) =
            extra.split_at(extra.find(|it| !"xw".contains(it)).unwrap_or(extra.len()));
        if rules.contains('x') {
            declaration.extra.extend(Size::FULL.diagonals());
        }
        if rules.contains('w') {
            declaration.extra.extend(Declaration::windows());
        }
        match extra.chars().next() {
            None | Some('a') => {}
            Some('t') => title = extra[1..].replace('\0', "*"),
            Some(_) => return Err(variants::unknown_rule(extra)),
        }
    }
    Ok(draft.record_under(declaration)?.titled(&title))
}

fn damaged(detail: &str) -> ReadFault {
    ReadFault::damaged("link", detail)
}

/// Reads a link's JSON as one site's form. The general search would follow links within links,
/// without end.
fn read_json(json: &str, read: JsonReader) -> Result<Record, ReadFault> {
    if json.len() > MAX_UNPACKED {
        return Err(damaged(TOO_LONG));
    }
    read(&Value::parse(json, &Cancel::default()).map_err(|_| damaged("its data is cut short"))?)
}

fn read_lz_string(packed: &str, read: JsonReader) -> Result<Record, ReadFault> {
    if packed.len() > MAX_LZ_STRING {
        return Err(damaged(TOO_LONG));
    }
    let units = lz_str::decompress_from_base64(&packed.replace('\\', "/"));
    let units = units.ok_or_else(|| damaged("its data is cut short"))?;
    read_json(&String::from_utf16_lossy(&units), read)
}

fn read_sudoku_coach(packed: &str) -> Result<Record, ReadFault> {
    let mut base32 = BASE32HEX_NOPAD.specification();
    base32.check_trailing_bits = false;
    let packed = packed.trim_end_matches('=').to_ascii_uppercase();
    let base32 = base32.encoding().ok();
    let bytes = base32.and_then(|code| code.decode(packed.as_bytes()).ok());
    let bytes = bytes.ok_or_else(|| damaged("the sudoku.coach code is cut short"))?;
    match decode::read_at_most(ZlibDecoder::new(&bytes[..]), MAX_UNPACKED) {
        Ok(json) => read_json(&decode::text_of(&json), json::read_coach),
        Err(ReadFault::TooLarge) => Err(damaged(TOO_LONG)),
        Err(_) => Err(damaged("the sudoku.coach code does not unpack")),
    }
}

/// Sudoku Exchange's code: each character is a digit and the number of blanks after it.
fn read_short_cells(code: &str) -> Result<RecordDraft, ReadFault> {
    let mut cells = String::new();
    for character in code.chars() {
        let number = match character {
            '0'..='9' | 'A'..='Z' => character.to_digit(36),
            'a'..='x' => character.to_digit(36).map(|number| number + 26),
            '.' | '_' | '-' => Some(0),
            _ => None,
        };
        if let Some(number) = number {
            cells.extend(char::from_digit(number % 10, 10));
            cells.extend((0..number / 10).map(|_| '0'));
        }
    }
    token::read_run(&cells)
}

/// A link that opens the position in SudokuWiki's solver, and here. It lists the candidates only if some were removed.
pub fn link_to(Position { grid, givens }: &Position) -> String {
    let has_removals = !grid.removed().is_empty();
    let number = |cell| match grid.digit(cell) {
        Some(digit) => u32::from(digit.get()) + if givens.contains(cell) { 0 } else { 9 },
        None if has_removals && !grid.candidates(cell).is_empty() => {
            18 + u32::from(grid.candidates(cell).bits())
        }
        None => 0,
    };
    let figures = Cell::all().map(number).flat_map(|it| [it / 36, it % 36]);
    let code = String::from_iter(figures.filter_map(|it| char::from_digit(it, 36)));
    format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{code}")
}

fn read_sudokuwiki(board: &str) -> Result<Record, ReadFault> {
    if is_colour_code(board) {
        return Err(ReadFault::variant("colour"));
    }
    let numbers = |pairs: &str, radix| -> Option<[u16; 81]> {
        let number = |pair| u16::from_str_radix(str::from_utf8(pair).ok()?, radix).ok();
        let pairs = (pairs.len() == 162).then(|| pairs.as_bytes().chunks(2))?;
        let numbers: Option<Vec<_>> = pairs.map(number).collect();
        numbers?.try_into().ok()
    };
    if let Some(pairs) = board.strip_prefix("S9B") {
        let numbers = numbers(pairs, 36).filter(|numbers| numbers.iter().all(|&n| n < 18 + 512));
        let numbers = numbers.ok_or_else(|| damaged("S9B needs two characters for each cell"))?;
        let draft = RecordDraft::from_fn(|cell| match numbers[cell.index()] {
            0 => CellContent::Blank,
            number @ 1..=9 => CellContent::Given(Digit::from_index(usize::from(number) - 1)),
            number @ 10..=18 => CellContent::Placed(Digit::from_index(usize::from(number) - 10)),
            number => CellContent::Marks(DigitSet::from_bits(number - 18)),
        });
        return Ok(draft.record());
    }
    if board.len() != 162 {
        return Ok(token::read_run(board)?.record());
    }
    let unconfirmed = "SudokuWiki's 162-character form does not give a valid grid here";
    numbers(board, 32)
        .and_then(read_masks)
        .ok_or_else(|| damaged(unconfirmed))
}

/// SudokuWiki's older form: for each cell its candidates, doubled, and one more for a given.
fn read_masks(numbers: [u16; 81]) -> Option<Record> {
    let masks = numbers.map(|number| DigitSet::from_bits(number >> 1));
    let mut draft = RecordDraft::EMPTY;
    for cell in Cell::all().filter(|cell| numbers[cell.index()] & 1 == 1) {
        draft[cell] = CellContent::Given(masks[cell.index()].single()?);
    }
    draft.advance(&token::read_candidates(masks));
    let record = draft.record();
    let is_valid = record.position.grid.clashes().is_empty() && !masks.contains(&DigitSet::EMPTY);
    is_valid.then_some(record)
}

/// GNOME Sudoku's share code: `#`, how many givens each digit has, and then their cells.
pub fn read_gnome_code(line: &str) -> Option<Record> {
    let number = |byte: &u8| usize::from(*byte).checked_sub(33);
    let (counts, places) = line.strip_prefix('#')?.as_bytes().split_at_checked(5)?;
    let counts = counts.iter().map(number).collect::<Option<Vec<_>>>()?;
    let counts = counts.into_iter().flat_map(|both| [both % 9, both / 9]);
    let digits = Digit::all()
        .zip(counts)
        .flat_map(|(digit, count)| vec![digit; count]);
    let mut draft = RecordDraft::EMPTY;
    for (digit, place) in digits.clone().zip(places) {
        let place = number(place).filter(|&place| place < 81)?;
        draft[Cell::at(place % 9, place / 9)] = CellContent::Given(digit);
    }
    // A comment begins with `#` too, so everything must fit.
    let fits = places.len() >= 17 && [digits.count(), draft.digit_count()] == [places.len(); 2];
    Some(draft.record()).filter(|record| fits && record.position.grid.clashes().is_empty())
}
