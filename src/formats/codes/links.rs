//! Links, and the share codes that sites put in them.

use data_encoding::BASE32HEX_NOPAD;
use flate2::read::ZlibDecoder;
use lazy_regex::{regex, regex_is_match};
use percent_encoding::percent_decode_str;

use super::sudokuwiki;
use crate::board::{Cell, Digit};
use crate::cancel::Cancel;
use crate::formats::json::{self, Value};
use crate::formats::{CellContent, Draft, ReadFault, Reading, decode, token};
use crate::words::msg;

/// None if the word is not of the reader's kind.
pub type Decoded = Option<Result<Reading, ReadFault>>;

/// lz-string can grow with the square of its length; this keeps the result within the limit.
const MAX_LZ_STRING: usize = 12_000;

/// The most JSON that one link may unpack to.
const MAX_UNPACKED: usize = 1 << 20;
const TOO_LONG: ReadFault = ReadFault::Damaged(msg!(read_link_too_long));
const CUT_SHORT: ReadFault = ReadFault::Damaged(msg!(read_link_cut_short));

/// Shorter words are not taken for a share code.
const MIN_CODE: usize = 20;

type JsonReader = fn(&Value) -> Result<Reading, ReadFault>;

pub fn read(word: &str) -> Decoded {
    // The old link to a killer has a comma, which ends any other.
    let is_killer = word.contains(".htm") && word.to_lowercase().contains("killersudoku");
    let parts = word.trim_end_matches(',').split(|c| c == ',' && !is_killer);
    let mut parts = parts.filter(|it| it.len() >= MIN_CODE);
    parts.find_map(|word| match host(word) {
        Some(host) => read_link(&percent_decode_str(word).decode_utf8_lossy(), host),
        None => read_code(word),
    })
}

/// The site of the first link in this text.
pub fn site(text: &str) -> Option<&str> {
    regex!(r#"[\s<>()\[\]"',`]"#).split(text).find_map(host)
}

fn host(word: &str) -> Option<&str> {
    let address = word.split_once("://").map_or(word, |it| it.1);
    let host = address.split(['/', '?', '#']).next()?;
    let is_named = || host.contains('.') && (host.contains("sudoku") || host.contains("puzzles"));
    (address != word || address.contains('/') && is_named()).then_some(host)
}

fn read_link(link: &str, host: &str) -> Decoded {
    if let Some(site_text) = unread_site(link) {
        return Some(Err(ReadFault::Damaged(msg!(read_link_unread, site_text))));
    }
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    let path = address.split_once(host).map_or("", |(_, path)| path);
    let pairs = query.split(['&', '#']);
    let pairs = pairs.filter_map(|pair| pair.split_once('='));
    let parameter = |name: &str| Some(pairs.clone().find(|(key, _)| *key == name)?.1);
    if let Some(board) = parameter("bd") {
        let page = path.rsplit('/').next().unwrap_or_default();
        return Some(sudokuwiki::read_board(host, page, board));
    }
    if let Some(code) = parameter("s").filter(|_| host.contains("sudokuexchange")) {
        return Some(read_short_cells(code).map(Reading::from));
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
        let mut reading = Reading::from(parts.find_map(|part| token::read_run(part).ok())?);
        for (key, value) in pairs.filter(|it| !it.0.starts_with("sym")) {
            if !["", "0", "false"].contains(&value) {
                reading.leftovers.state(key);
                reading.leftovers.state(value);
            }
        }
        reading.leftovers.state(path);
        Some(Ok(reading))
    })
}

/// The name of a site whose links hold their puzzle in a form that we do not read.
fn unread_site(link: &str) -> Option<&'static str> {
    if regex_is_match!(r"(?i)^[^?#]{0,80}penpa.{60}", link) {
        Some("Penpa+")
    } else {
        regex_is_match!(r"(?i)^[^?#]*sudokumaker.*[?&]puzzle=.{60}", link).then_some("Sudoku Maker")
    }
}

fn read_code(code: &str) -> Decoded {
    let known = regex!(r"^(SCv7_32_|fpuzzles|fpuz|scl|ctc|scf)([a-zA-Z\d+/=\\]{12,})(\*.*)?$");
    let may_be_known = code.len() >= MIN_CODE && code.starts_with(['S', 'f', 's', 'c']);
    let Some(found) = may_be_known.then(|| known.captures(code)).flatten() else {
        return sudokuwiki::read_packed(code);
    };
    Some(match (&found[1], &found[2]) {
        ("SCv7_32_", packed) => read_sudoku_coach(packed),
        ("scl" | "ctc", packed) => read_lz_string(packed, json::read_sudokupad),
        ("scf", cells) => read_scf(cells, found.get(3).map_or("", |it| &it.as_str()[1..])),
        (_, packed) => read_lz_string(packed, json::read_f_puzzles),
    })
}

/// SudokuPad's short form: the cells, a letter for each rule, then `tTitle*aAuthor`.
fn read_scf(code: &str, extras: &str) -> Result<Reading, ReadFault> {
    // The letters of rules may also follow the cells with no star.
    let mut whole = (1..code.len().min(82)).filter(|_| extras.is_empty());
    let end = whole.find(|&end| read_short_cells(&code[..end]).is_ok());
    let (cells, extras) = end.map_or((code, extras), |end| code.split_at(end));
    let mut reading = Reading::from(read_short_cells(cells)?);
    // A star within a text is doubled.
    for extra in extras.replace("**", "\0").split('*') {
        let (rules, extra) =
            extra.split_at(extra.len() - extra.trim_start_matches(['x', 'w']).len());
        let names = rules.replace('w', " windoku ").replace('x', " diagonal ");
        reading.leftovers.state(&names);
        match extra.chars().next() {
            None | Some('a') => {}
            Some('t') => reading = reading.titled(&extra[1..].replace('\0', "*")),
            Some(_) => reading.leftovers.unknown(extra),
        }
    }
    Ok(reading)
}

/// Reads a link's JSON as one site's form. The general search would follow links within links,
/// without end.
fn read_json(json: &str, read: JsonReader) -> Result<Reading, ReadFault> {
    if json.len() > MAX_UNPACKED {
        return Err(TOO_LONG);
    }
    let value = Value::parse(json, &Cancel::NEVER).map_err(|_| CUT_SHORT);
    read(&value?.0)
}

fn read_lz_string(packed: &str, read: JsonReader) -> Result<Reading, ReadFault> {
    if packed.len() > MAX_LZ_STRING {
        return Err(TOO_LONG);
    }
    let units = lz_str::decompress_from_base64(&packed.replace('\\', "/"));
    let units = units.ok_or(CUT_SHORT)?;
    read_json(&String::from_utf16_lossy(&units), read)
}

fn read_sudoku_coach(packed: &str) -> Result<Reading, ReadFault> {
    let mut base32 = BASE32HEX_NOPAD.specification();
    base32.check_trailing_bits = false;
    let packed = packed.trim_end_matches('=').to_ascii_uppercase();
    let base32 = base32.encoding().ok();
    let bytes = base32.and_then(|code| code.decode(packed.as_bytes()).ok());
    let bytes = bytes.ok_or(CUT_SHORT)?;
    match decode::read_at_most(ZlibDecoder::new(&bytes[..]), MAX_UNPACKED) {
        Ok(json) => read_json(&decode::text_of(&json), json::read_coach),
        Err(ReadFault::TooLarge) => Err(TOO_LONG),
        Err(_) => Err(CUT_SHORT),
    }
}

/// Sudoku Exchange's code: each character is a digit and the number of blanks after it.
fn read_short_cells(code: &str) -> Result<Draft, ReadFault> {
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

/// GNOME Sudoku's share code: `#`, how many givens each digit has, and then their cells.
pub fn read_gnome_code(line: &str) -> Option<Draft> {
    let number = |byte: &u8| usize::from(*byte).checked_sub(33);
    let (counts, places) = line.strip_prefix('#')?.as_bytes().split_at_checked(5)?;
    let counts = counts.iter().map(number).collect::<Option<Vec<_>>>()?;
    let counts = counts.into_iter().flat_map(|both| [both % 9, both / 9]);
    let each = Digit::all().zip(counts);
    let digits = each.flat_map(|(digit, count)| vec![digit; count]);
    let mut draft = Draft::default();
    for (digit, place) in digits.clone().zip(places) {
        let place = number(place).filter(|&place| place < 81)?;
        draft[Cell::at(place % 9, place / 9)] = CellContent::Given(digit);
    }
    // A comment begins with `#` too, so everything must fit.
    let fits = places.len() >= 17 && [digits.count(), draft.digit_count()] == [places.len(); 2];
    (fits && !draft.has_clash()).then_some(draft)
}
