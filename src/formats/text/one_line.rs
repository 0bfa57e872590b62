//! A whole puzzle on one line, with whatever stands before and after it.

use std::borrow::Cow;

use super::row::{self, GridRow};
use super::{grid, wrapped};
use crate::board::{Candidate, Cell, Digit, Grid, Position};
use crate::formats::{ReadError, ReadFault, ReadResult, Record, links, token};

/// A shorter run of cells is not taken for an attempt at a whole puzzle.
pub const MIN_RUN: usize = 30;

/// A run this long is a broken puzzle even when a solution stands beside it, and not a hash.
const NEARLY_WHOLE: usize = 65;

const SEPARATORS: &str = ",;:|\"'`=#()[]{}/&<>";

/// What a run of cells is to its line. Only the first kind that the line has is read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum RunPurpose {
    Puzzle,
    CutShort,
    Solution,
    /// Zeros in the place of a solution.
    Filler,
    Hash,
}

impl RunPurpose {
    fn of((run, reading): &(&str, Result<Record, ReadFault>)) -> Self {
        match reading {
            Ok(record) if record.position.grid.is_full() => Self::Solution,
            Ok(record) if record.position.grid == Grid::default() => Self::Filler,
            Ok(_) => Self::Puzzle,
            Err(_) if run.len() >= NEARLY_WHOLE => Self::Puzzle,
            Err(_) if run.chars().all(token::is_cell_char) => Self::CutShort,
            Err(_) => Self::Hash,
        }
    }
}

/// The commonest line of all: 81 digits and dots, and nothing else.
pub fn read_clean(line: &str) -> Option<Record> {
    let grid = (line.len() == 81).then(|| line.parse().ok())??;
    Some(Record::new(Position::new(grid)))
}

/// The puzzles on this line, if it has a link or a long run of cells.
pub fn read(line: &str) -> Option<Vec<ReadResult>> {
    if line.len() < "1.0E+80".len() {
        return None;
    }
    if let Some(reading) = links::read(line).or_else(|| read_spaces_as_blanks(line)) {
        return Some(vec![reading.map_err(ReadError::from)]);
    }
    let (line, remark) = line.split_once(" #").unwrap_or((line, ""));
    let words = || line.split(|c: char| c.is_whitespace() || SEPARATORS.contains(c));
    let mut runs: Vec<_> = words()
        .filter(|word| is_run(word))
        .map(|run| (run, read_run(run)))
        .collect();
    if runs.is_empty() {
        let number = words().find(|word| is_rounded(word))?;
        return Some(vec![Err(ReadFault::Rounded(number.to_owned()).into())]);
    }
    let title = title(line, runs.iter().map(|(run, _)| *run), remark);

    let best = runs.iter().map(RunPurpose::of).min()?;
    runs.retain(|run| RunPurpose::of(run) == best);
    if best == RunPurpose::Solution && follows_broken_puzzle(line, runs[0].0) {
        return Some(vec![Err(ReadFault::OnlySolution.into())]);
    }
    // In a table, further columns are other forms of the same puzzle.
    let is_list = line.contains('[') || title.is_empty() && !line.contains([',', ';', '\t']);
    runs.truncate(if is_list { runs.len() } else { 1 });
    let finish = |(run, reading): (&str, Result<Record, ReadFault>)| {
        let mut record = reading?;
        let is_library = remove_candidates(line, run, &mut record)?;
        Ok(record.titled(if is_library { remark } else { &title }))
    };
    Some(runs.into_iter().map(finish).collect())
}

/// The puzzle on a line that has signs between its cells or its rows.
pub fn read_rows(rows: &[Cow<str>]) -> Option<Result<Record, ReadFault>> {
    let draft = match rows {
        [text] if row::is_one_row(text) => return None,
        [text] => {
            let mut cells = row::cells_of_long_line(text);
            if cells.len() < NEARLY_WHOLE || !text.contains(|c: char| c.is_ascii_digit()) {
                return None;
            }
            // A table may give the solution in the next 81 columns.
            if cells.len() == 162 {
                cells.truncate(81);
            }
            token::read_cells(&cells)
        }
        _ if rows.len() < 4 => return None,
        _ => {
            let rows: Vec<_> = rows.iter().map(|text| GridRow::new(0, text)).collect();
            let grid = grid::read(&rows).into_iter().next()?;
            grid.and_then(|grid| grid.draft())
                .map_err(|(_, cause)| cause)
        }
    };
    Some(draft.map(|draft| draft.record()))
}

/// Whether the puzzles of this opening each have their solution on the next line.
pub fn solutions_alternate(opening: &str) -> bool {
    let lines = opening.lines().filter(|line| !line.starts_with('#'));
    let readings = lines.filter_map(|line| read(line)?.pop()).take(10);
    let readings: Vec<_> = readings.collect();
    readings
        .chunks(2)
        .all(|pair| matches!(pair, [Ok(first), Ok(second)] if first.is_solved_by(second)))
        && !readings.is_empty()
}

/// Whether the field before this solution is empty, or is what is left of a puzzle.
fn follows_broken_puzzle(line: &str, solution: &str) -> bool {
    let before = line.split(solution).next().unwrap_or_default();
    let mut fields = before.rsplit([',', ';']).skip(1);
    fields.next().is_some_and(|field| {
        let field = field.trim_matches(['"', ' ']);
        field.is_empty() || field.len() > 9 && field.chars().all(token::is_cell_char)
    })
}

/// Whether the word is mostly cells, and not a rule or a border.
fn is_run(word: &str) -> bool {
    if word.len() < MIN_RUN {
        return false;
    }
    let count = |wanted: fn(char) -> bool| word.chars().filter(|&c| wanted(c)).count();
    let cells = count(|c| token::is_cell_char(c) || c == '+');
    let is_square = [144, 256, 625].contains(&word.len()) && count(|c| c == '.' || c == '0') > 30;
    (cells * 10 >= word.len() * 9 || is_square) && count(|c| c.is_ascii_digit()) > 0
        || word.len() == 81 && count(|c| c == '.' || c.is_ascii_alphanumeric()) == 81
}

fn read_run(run: &str) -> Result<Record, ReadFault> {
    if let Some(record) = read_clean(run) {
        return Ok(record);
    }
    if run.len() == 729 {
        return wrapped::read_sukaku(run).map(|draft| draft.record());
    }
    let bold = run
        .strip_prefix("**")
        .and_then(|run| run.strip_suffix("**"));
    let run = bold.filter(|inner| inner.len() == 81).unwrap_or(run);
    Ok(token::read_run(run)?.record())
}

/// `4.30021E+78`: what a spreadsheet makes of 81 digits.
fn is_rounded(word: &str) -> bool {
    word.len() < MIN_RUN
        && word.contains("E+")
        && word.parse().is_ok_and(|number: f64| number > 1e50)
}

fn read_spaces_as_blanks(line: &str) -> Option<Result<Record, ReadFault>> {
    let fits = line.len() == 81
        && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        // Nine words are a row of candidates.
        && line.split_whitespace().count() > 9
        && line.contains("  ");
    fits.then(|| Ok(token::read_run(line)?.record()))
}

/// Applies the list that follows `grid:` in a library line, and says whether the line is one.
fn remove_candidates(line: &str, run: &str, record: &mut Record) -> Result<bool, ReadFault> {
    let Some((before, after)) = line.split_once(run).filter(|_| line.contains(':')) else {
        return Ok(false);
    };
    let is_library = before.ends_with(':') && before.matches(':').count() == 3;
    let Some(fields) = after.strip_prefix(':') else {
        return Ok(is_library);
    };
    let list = fields.split(':').next().unwrap_or_default();
    let candidate = |triple: &str| match *triple.as_bytes() {
        [digit, row @ b'1'..=b'9', column @ b'1'..=b'9'] => Some(Candidate::new(
            Cell::new(row - b'0', column - b'0')?,
            Digit::from_char(digit.into())?,
        )),
        _ => None,
    };
    let triples = list.split_whitespace();
    let removed = triples.clone().filter_map(candidate);
    match triples.clone().find(|triple| candidate(triple).is_none()) {
        Some(bad) if is_library || record.is_begun() || removed.clone().count() > 1 => {
            let detail = format!("{bad:?} is not a removed candidate's digit, row and column");
            Err(ReadFault::damaged("library line", detail))
        }
        Some(_) => Ok(false),
        None => {
            record.position.grid.eliminate_all(removed);
            Ok(true)
        }
    }
}

/// The words on the line apart from its runs of cells.
fn title<'a>(line: &'a str, runs: impl Iterator<Item = &'a str>, remark: &str) -> String {
    let mut parts = Vec::new();
    let mut rest = line;
    for run in runs.take(3) {
        let (before, after) = rest.split_once(run).unwrap_or_default();
        parts.push(before);
        rest = after;
    }
    parts.extend([rest, remark]);
    let is_edge = |c: char| c.is_whitespace() || ",;:|\"'`=#[]".contains(c);
    let parts = parts.into_iter().map(|part| part.trim_matches(is_edge));
    let words = parts
        .flat_map(str::split_whitespace)
        .filter(|word| !is_run(word));
    words.take(40).collect::<Vec<_>>().join(" ")
}
