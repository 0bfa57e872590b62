//! One variant as a whole text: a broken JSudoku line, a list of cages, or a grid and a map of pieces.

use super::small_grids::cells_of;
use crate::board::{Cage, Cell, CellSet, Declaration, Size};
use crate::formats::{ReadFault, Record, RecordDraft, token, variant_codes, variants};

/// A longer text is a collection.
const MOST_BYTES: usize = 1 << 13;

pub fn read(text: &str) -> Option<Result<Record, ReadFault>> {
    if text.len() > MOST_BYTES || text.contains('{') {
        return None;
    }
    if text.matches("3x3:").count() == 1 {
        // Forums break the line wherever they like.
        return variant_codes::read_jsudoku(&String::from_iter(text.split_whitespace()));
    }
    let record = read_cage_list(text).or_else(|| read_with_map(text))?;
    Some(record.and_then(|record| {
        variants::named_beyond(text, record.position.rules()).map_or(Ok(record), Err)
    }))
}

/// A line for each cage, as in `15: r1c1 r1c2`, and no digits. The cages must cover the grid.
fn read_cage_list(text: &str) -> Option<Result<Record, ReadFault>> {
    let cages = Vec::from_iter(text.lines().filter_map(cage_on));
    let cells: CellSet = cages.iter().map(|cage| cage.cells).collect();
    let size = Size::ALL.into_iter().find(|it| it.cells() == cells)?;
    let is_grid_row = |line: &str| {
        line.chars().filter(|&it| token::is_cell_char(it)).count() >= size.get()
            && !line.contains(char::is_alphabetic)
    };
    let has_digits = text
        .lines()
        .any(|line| is_grid_row(line) && line.contains(|it: char| it.is_ascii_digit()));
    (!has_digits).then(|| {
        RecordDraft::EMPTY.record_under(Declaration {
            cages,
            ..Declaration::plain(size)
        })
    })
}

fn cage_on(line: &str) -> Option<Cage> {
    let words = line.split(|it: char| !it.is_alphanumeric());
    let words = words.filter(|word| {
        !["", "cage", "sum"]
            .iter()
            .any(|it| word.eq_ignore_ascii_case(it))
    });
    let (cells, others): (Vec<_>, Vec<_>) = words.partition(|word| word.parse::<Cell>().is_ok());
    let (&[sum], false) = (&others[..], cells.is_empty()) else {
        return None;
    };
    Some(Cage {
        cells: cells
            .iter()
            .filter_map(|it| it.parse::<Cell>().ok())
            .collect(),
        sum: Some(sum.parse().ok()?),
    })
}

/// The digits and a label for each cell's piece, in either order, each as one word or as rows.
fn read_with_map(text: &str) -> Option<Result<Record, ReadFault>> {
    let words = text.split(|it: char| it.is_whitespace() || ",;:|=".contains(it));
    let runs = words.filter(|word| {
        word.is_ascii()
            && Size::of_cells(word.len()).is_some()
            && word.contains(|it: char| !it.is_ascii_lowercase() || it == 'a')
    });
    let runs = Vec::from_iter(runs.flat_map(str::chars).map(String::from));
    let rows = text
        .lines()
        .map(cells_of)
        .filter(|row| row.iter().all(|it| it.len() <= 1))
        .collect::<Vec<_>>();
    let in_rows = |size: Size| {
        rows.iter()
            .filter(|row| row.len() == size.get() && !is_heading(row))
            .flatten()
            .cloned()
            .collect::<Vec<_>>()
    };
    Size::ALL.into_iter().rev().find_map(|size| {
        let count = size.cells().len();
        let both = [runs.clone(), in_rows(size)]
            .into_iter()
            .find(|it| it.len() == 2 * count)?;
        let (first, second) = both.split_at(count);
        [(first, second), (second, first)]
            .into_iter()
            .find_map(|(digits, labels)| {
                let mut declaration = Declaration::plain(size);
                declaration.set_regions(labels);
                let is_map = declaration.check().is_ok()
                    && declaration.regions.iter().all(|it| it.is_connected());
                is_map.then(|| token::read_spellings(size, digits)?.record_under(declaration))
            })
    })
}

/// A word that happens to have as many letters as a row has cells.
fn is_heading(row: &[String]) -> bool {
    row.iter().any(|it| {
        it.starts_with(|it: char| matches!(it.to_ascii_lowercase(), 'j'..='w' | 'y' | 'z' | ':'))
    })
}
