//! Finds the rows on a line of program source, and takes off what follows a row.

use std::borrow::Cow;

use super::notation::{self, CLOSERS, OPENERS};
use super::row;
use crate::formats::{MAX_DEPTH, token};

pub fn is_too_deep(line: &str) -> bool {
    let mut depth = 0_usize;
    line.chars().any(|character| {
        depth += usize::from(OPENERS.contains(&character));
        depth = depth.saturating_sub(CLOSERS.contains(&character).into());
        depth > MAX_DEPTH
    })
}

/// The parts of the line that may be rows. For most lines that is the line itself.
pub fn rows(line: &str) -> Vec<Cow<'_, str>> {
    let line = notation::before_steps(without_list_signs(without_remark(line)));
    match notation::plain_row(line) {
        Some(row) => Vec::from_iter(
            plain_rows(&row)
                .into_iter()
                .map(|row| row.into_owned().into()),
        ),
        None if line.is_empty() => Vec::new(),
        None => plain_rows(line),
    }
}

fn plain_rows(line: &str) -> Vec<Cow<'_, str>> {
    if line.contains('|') || !line.contains(OPENERS) && !line.contains(CLOSERS) {
        let line = match line.split_once('=') {
            Some((name, value)) if name.contains(char::is_alphabetic) && value.contains('"') => {
                value
            }
            _ => line,
        };
        return split_rows(line).into_iter().map(Cow::from).collect();
    }
    let groups = innermost_groups(line);
    // Brackets may also be drawn around each cell or each box.
    let cells = |group: &&str| group.chars().filter(|&c| token::is_cell_char(c)).count();
    if matches!(groups.len(), 3 | 9) && groups.iter().all(|group| cells(group) <= 9 / groups.len())
    {
        return vec![format!("|{}|", groups.join("|")).into()];
    }
    // What is left out here is the like of `[9]` in `int grid[9][9]`.
    let is_list = |group: &&str| cells(group) > 2 || group.matches(',').count() > 3;
    let lists = groups.into_iter().filter(is_list);
    lists.flat_map(split_rows).map(Cow::from).collect()
}

fn without_remark(line: &str) -> &str {
    let marks = ["//", "/*", " # ", "<-", "←"];
    let end = marks.iter().filter_map(|mark| line.find(mark)).min();
    let line = &line[..end.unwrap_or(line.len())];
    // Words after the right edge of a framed grid.
    match line.rsplit_once('|') {
        Some((row, remark)) if row.matches('|').count() >= 3 && remark.trim().len() > 2 => {
            let is_words =
                remark.chars().filter(|c| c.is_alphabetic()).count() > 3 && !remark.contains('\\');
            if is_words { &line[..=row.len()] } else { line }
        }
        _ => line,
    }
}

/// A row as a string may have a bullet before it.
fn without_list_signs(line: &str) -> &str {
    let item = line.trim().strip_prefix("- ");
    let is_row =
        |item: &&str| item.trim_matches(['"', '\'']).len() == 9 && !item.contains([' ', '-']);
    item.filter(is_row).unwrap_or(line)
}

/// Each stretch with no bracket in it that an opener precedes and a closer follows. Either may
/// be on another line.
fn innermost_groups(line: &str) -> Vec<&str> {
    let mut groups = Vec::new();
    let mut is_open = true;
    for part in line.split_inclusive(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)) {
        let opens = part.ends_with(OPENERS);
        if is_open && !opens {
            groups.push(part.trim_end_matches(CLOSERS));
        }
        is_open = opens;
    }
    groups
}

/// Rows on one line, with `/`, `;` or a written `\n` between them.
fn split_rows(text: &str) -> Vec<&str> {
    for separator in ["/", ";", "\\n"] {
        let parts = text.split(separator).filter(|part| !part.trim().is_empty());
        let are_rows = parts.clone().count() > 2 && parts.clone().all(|part| part.len() >= 8);
        if are_rows && !row::is_one_row(text) {
            return parts.collect();
        }
    }
    vec![text]
}
