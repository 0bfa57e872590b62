//! Rows in the notation of LaTeX, of a programming language or of a forum, rewritten as plain ones.

use crate::formats::token;

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];

/// The line as a plain row or border, if it is in one of these notations.
pub fn plain_row(line: &str) -> Option<String> {
    from_latex(line)
        .or_else(|| from_brackets(line))
        .or_else(|| from_program(line))
}

/// A row of the `sudoku` package or of a `tabular`, or a rule between rows.
fn from_latex(line: &str) -> Option<String> {
    let line = line.split("\\end{").next().unwrap_or_default().trim();
    let begun = line
        .strip_prefix("\\begin{sudoku")
        .and_then(|rest| rest.split_once('}'));
    let line = begun.map_or(line, |(_, row)| row.trim());
    if let Some(row) = line
        .strip_suffix('.')
        .filter(|row| row.matches('|').count() == 10)
        && row.starts_with('|')
        && row.ends_with('|')
    {
        return Some(with_dots(row[1..row.len() - 1].split('|')));
    }
    if line.matches('&').count() >= 7 && !line.contains("&nbsp") {
        let row = line.split("\\\\").next().unwrap_or_default();
        let bare = without_commands(row).replace(['{', '}', '$', '~'], "");
        return Some(with_dots(bare.split('&')));
    }
    let rules = [
        "\\hline",
        "\\cline",
        "\\midrule",
        "\\Xhline",
        "\\noalign",
        "\\hhline",
    ];
    if rules.iter().any(|rule| line.starts_with(rule)) {
        return Some("+---+".to_owned());
    }
    // A macro with an argument for each cell.
    from_brackets(&without_commands(line)).filter(|_| line.starts_with('\\'))
}

fn with_dots<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    let cells = cells.map(|cell| {
        Some(cell.trim())
            .filter(|cell| !cell.is_empty())
            .unwrap_or(".")
    });
    Vec::from_iter(cells).join(" ")
}

fn without_commands(text: &str) -> String {
    let mut parts = text.split('\\');
    let first = parts.next().unwrap_or_default();
    let rests = parts.map(|part| part.trim_start_matches(char::is_alphabetic));
    [first].into_iter().chain(rests).collect()
}

/// Nine cells, some or all with their candidates in brackets: `[23]4[236],7`, `{1,7} {4}`, `*(19)*`.
pub fn from_brackets(line: &str) -> Option<String> {
    if !line.contains(CLOSERS) {
        return None;
    }
    // Each cell's signs, and whether they stood in brackets.
    let mut cells = Vec::new();
    let mut is_open = false;
    for part in line.split_inclusive(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)) {
        let content = part.trim_end_matches(OPENERS).trim_end_matches(CLOSERS);
        let is_list = is_open && part.ends_with(CLOSERS);
        is_open = part.ends_with(OPENERS);
        if is_list {
            let signs = content.replace([' ', ','], "");
            let is_marks = signs.bytes().is_sorted_by(|a, b| a < b)
                && signs.bytes().all(|sign| matches!(sign, b'1'..=b'9'));
            // `{}` is a cell with no candidate left.
            let signs = if part == "}" { "{}".to_owned() } else { signs };
            cells.push((is_marks || signs.len() == 1).then_some((signs, true))?);
            continue;
        }
        // A step's markup clings to the brackets.
        let is_markup = |c: char| c.is_ascii_alphabetic() || "*#@^".contains(c);
        let content = content
            .strip_suffix(is_markup)
            .filter(|_| is_open)
            .unwrap_or(content);
        let content = content.strip_prefix(is_markup).unwrap_or(content);
        for sign in content
            .chars()
            .filter(|&c| !c.is_whitespace() && !"|,;:\"".contains(c))
        {
            cells.push(matches!(sign, '0'..='9' | '.' | '_').then(|| (sign.to_string(), false))?);
        }
    }
    let is_digit = |signs: &str| !token::digits_in(signs).is_empty();
    let is_mixed =
        cells.iter().any(|(_, is_list)| !is_list) && cells.iter().all(|(signs, _)| is_digit(signs));
    let spell = |(signs, is_list): &(String, bool)| match signs.len() {
        0 => ".".to_owned(),
        // Beside bare digits, a lone digit in brackets is a last candidate.
        length if *is_list && is_digit(signs) && (length > 1 || is_mixed) => format!("({signs})"),
        _ => signs.clone(),
    };
    let is_row = cells.len() == 9
        && cells.iter().any(|(signs, _)| signs.len() < 9)
        && cells.iter().any(|(_, is_list)| *is_list);
    is_row.then(|| format!("| {} |", Vec::from_iter(cells.iter().map(spell)).join(" ")))
}

/// A row as one string among several, of optional numbers, or of a modelling language's table.
fn from_program(line: &str) -> Option<String> {
    let is_bare = |text: &str| !text.contains(|c: char| c.is_ascii_digit());
    if let [before, row, after] = Vec::from_iter(line.split('"'))[..]
        && row.chars().filter(|&c| token::is_cell_char(c)).count() >= 9
        && is_bare(before)
        && is_bare(after)
    {
        return Some(row.trim_end_matches("\\n").to_owned());
    }
    if line.contains("Just ") || line.contains("Some") {
        let mut row = line.replace("Just ", "").replace("Some ", "");
        for digit in '1'..='9' {
            row = row.replace(&format!("Some({digit})"), &digit.to_string());
        }
        return Some(row).filter(|row| row != line && row.matches([',', ';']).count() >= 8);
    }
    // MiniZinc's `[| … | … |]`, and AMPL's headings.
    let row = line.split_once("[|").map_or(line, |(_, row)| row);
    let row = row.split_once("|]").map_or(row, |(row, _)| row);
    let row = row.trim_end().strip_suffix(":=").unwrap_or(row);
    (row != line && !is_bare(row)).then(|| row.to_owned())
}

/// The line up to a solver's notation, such as `r4c2 <> 5` or `(4=1)b2 - (1=9)c3`. That is nothing,
/// unless a row stands before it.
pub fn before_steps(line: &str) -> &str {
    let names_cell = |word: &str| {
        let word = word.to_ascii_lowercase();
        word.split('r').skip(1).any(|rest| {
            let column = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            column.len() < rest.len() && matches!(column.as_bytes(), [b'c', b'1'..=b'9', ..])
        })
    };
    let is_chain = line.matches('=').count() >= 2
        && line.contains('-')
        && line.contains(char::is_numeric)
        && line.contains(|c: char| c.is_alphabetic() || OPENERS.contains(&c))
        && !line.contains('|');
    if !is_chain && !names_cell(line) {
        return line;
    }
    let is_cells = |word: &&str| {
        word.chars()
            .all(|c| token::is_cell_char(c) || " \t|,;".contains(c))
    };
    let row = match line
        .rfind('|')
        .filter(|&edge| line.matches('|').count() >= 4 && !names_cell(&line[..edge]))
    {
        Some(edge) => &line[..=edge],
        None => {
            &line[..line
                .split_inclusive([' ', '\t'])
                .take_while(is_cells)
                .map(str::len)
                .sum()]
        }
    };
    let is_row = row.chars().filter(|&c| token::is_cell_char(c)).count() >= 9;
    if is_row { row } else { "" }
}
