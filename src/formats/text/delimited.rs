//! Tables in which a blank is an empty field: CSV, a spreadsheet's cells, Markdown, drawn boxes.

use super::cut::{Cut, GridResult, assemble, in_reading_order, soundness};
use super::placement::{self, Misplaced, Nine};
use super::row::{self, GridRow};
use crate::formats::arbiter::Soundness;
use crate::formats::{ReadFault, token};
use crate::words::msg;

/// The grids in these rows, unless they are no such table.
pub fn read(rows: &[&GridRow], heading: Option<&GridRow>) -> Option<Vec<GridResult>> {
    let rows = row::without_blanks(rows.iter().copied());
    let delimiter = delimiter_of(&rows)?;
    let has_frame = rows.iter().all(|row| row.text.trim().ends_with('|'));
    let cut = |row: &GridRow| {
        let cells = fields(&row.text, delimiter, has_frame);
        Cut {
            line: row.line,
            is_hollow: cells.iter().all(String::is_empty),
            cells,
        }
    };
    let mut cuts: Vec<_> = rows.iter().map(|row| cut(row)).collect();
    if !cuts.iter().any(|cut| cut.cells.contains(&String::new())) && delimiter == b' ' {
        return None;
    }
    let width = even_out(&mut cuts);
    let heading = heading
        .map(cut)
        .filter(|heading| heading.cells.len() == width);
    let labels = take_labels(&mut cuts, width);

    let regular = cuts.iter().chain(&heading);
    let regular = regular.filter(|cut| cut.cells.len() == width);
    // A column with nothing but words holds notes beside the grid.
    let is_note = |field: &String| {
        field.is_empty()
            || width > 9
                && field.len() > 2
                && !token::is_cell(field)
                && (!field.contains(|c: char| c.is_ascii_digit())
                    || field.matches(char::is_alphabetic).count() > 2)
    };
    let hollow: Vec<_> = (labels..width)
        .map(|at| regular.clone().all(|cut| is_note(&cut.cells[at])))
        .collect();
    let grids_in = |columns: &[usize]| read_columns(&cuts, columns, labels, width);
    let judge = |columns: &Nine| {
        grids_in(columns)
            .first()
            .map_or(Soundness::NoSolution, soundness)
    };
    Some(match placement::find(&hollow, judge).as_deref() {
        Ok([columns]) => grids_in(columns),
        Ok(several) => in_reading_order(several.iter().flat_map(|it| grids_in(it)).collect()),
        Err(Misplaced::SeveralFit) => {
            vec![Err((cuts.first()?.line, ReadFault::UnclearColumns))]
        }
        Err(Misplaced::NoneFits) => {
            let solid = Vec::from_iter((0..hollow.len()).filter(|&at| !hollow[at]));
            grids_in(&if solid.len() > 9 {
                solid
            } else {
                (0..hollow.len()).collect()
            })
        }
    })
}

/// The grids in these columns, which count from the end of the labels.
fn read_columns(table: &[Cut], columns: &[usize], labels: usize, width: usize) -> Vec<GridResult> {
    let mut cuts = Vec::new();
    for row in table {
        let length = row.cells.len();
        let cells: Vec<_> = if length == width {
            let cell = |at| row.cells.get(labels + at).cloned().unwrap_or_default();
            columns.iter().map(cell).collect()
        } else {
            // Only the count matters now: the row is reported as that much too long or too short.
            vec![String::new(); (columns.len() + length).saturating_sub(width)]
        };
        if length != width && cells.len() == 9 {
            let cause = ReadFault::Damaged(msg!(read_table_ragged));
            return vec![Err((row.line, cause))];
        }
        // A row may be empty here and filled in the grid beside this one.
        let is_empty = width > 17 && length == width && cells.iter().all(String::is_empty);
        cuts.push(Cut {
            line: row.line,
            is_hollow: row.is_hollow || is_empty,
            cells,
        });
    }
    assemble(cuts)
}

fn delimiter_of(rows: &[&GridRow]) -> Option<u8> {
    let count =
        |row: &GridRow, delimiter: u8| row.text.bytes().filter(|&byte| byte == delimiter).count();
    let reach = |delimiter| rows.iter().filter(|row| count(row, delimiter) >= 5).count();
    let best = [b'|', b',', b';', b'\t']
        .into_iter()
        .max_by_key(|&delimiter| reach(delimiter))?;
    if reach(best) * 2 >= rows.len() {
        Some(best)
    } else {
        rows.iter().all(|row| count(row, b' ') == 8).then_some(b' ')
    }
}

fn fields(text: &str, delimiter: u8, has_frame: bool) -> Vec<String> {
    if delimiter != b'|' {
        return row::fields(text, delimiter);
    }
    let mut text = text.trim();
    if has_frame {
        text = text.strip_suffix('|').unwrap_or(text);
        text = text.strip_prefix('|').unwrap_or(text);
    }
    // Doubled bars mark the boxes, unless they are how this table writes an empty cell.
    let spaced = text.split('|').filter(|field| !field.is_empty());
    if spaced.clone().count() == 9 && text.contains(' ') {
        return spaced.map(|field| field.trim().to_owned()).collect();
    }
    row::fields(text, delimiter)
}

/// Pads the rows that may rightly be short, and returns the usual number of fields.
fn even_out(cuts: &mut [Cut]) -> usize {
    let solid = cuts.iter().filter(|cut| !cut.is_hollow);
    let lengths = || solid.clone().map(|cut| cut.cells.len());
    let longest = lengths().max().unwrap_or(0);
    let sample: Vec<_> = lengths().take(30).collect();
    let usual = sample
        .iter()
        .max_by_key(|length| sample.iter().filter(|other| other == length).count());
    // Some programs and editors drop the empty fields at the end of every row.
    let ends_filled = |cut: &Cut| cut.cells.last().is_some_and(|last| !last.is_empty());
    let is_trimmed = lengths().filter(|&length| length < longest).count() > 1
        && lengths().filter(|&length| length == longest).count() + 1 < sample.len()
        && cuts.iter().any(|cut| cut.cells.contains(&String::new()))
        && solid.clone().all(ends_filled);
    let width = if is_trimmed {
        longest.max(9)
    } else {
        usual.copied().unwrap_or(9)
    };
    for cut in cuts.iter_mut().filter(|cut| is_trimmed || cut.is_hollow) {
        cut.cells.resize(width, String::new());
    }
    width
}

/// Clears row labels, and returns how many columns lie before the grid because of them.
fn take_labels(cuts: &mut [Cut], width: usize) -> usize {
    let field = |cut: &Cut, at: usize| cut.cells.get(at).filter(|field| !field.is_empty()).cloned();
    let column = |at| Vec::from_iter(cuts.iter().filter_map(|cut| field(cut, at)));
    let first = (0..width).find(|&at| !column(at).is_empty());
    let is_labels = |&at: &usize| {
        let labels = column(at);
        width - at > 9 && labels.len() >= 9 && row::is_sequence(&labels)
    };
    let Some(at) = first.filter(is_labels) else {
        return 0;
    };
    // A spreadsheet numbers its empty rows too.
    if column(at).len() > 9 {
        for cut in cuts {
            cut.is_hollow = cut.cells.iter().skip(at + 1).all(String::is_empty);
        }
    }
    at + 1
}
