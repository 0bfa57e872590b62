//! One-line codes for variants: JSudoku's, Solo's and SudokuWiki's.

use super::variants::is_proper;
use super::{CellContent, ReadFault, Record, RecordDraft};
use crate::board::{Cage, Cell, CellSet, Declaration, Digit, DigitSet, Size};

/// How SudokuWiki's packed codes begin, and how many characters they give each cell.
const PACKED: [(&str, usize); 6] = [
    ("X9B", 2),
    ("W9B", 2),
    ("S6B", 2),
    ("J9B", 3),
    ("L9B", 4),
    ("M9B", 5),
];

type Reading = Result<Record, ReadFault>;

/// The puzzle in a JSudoku line or a Solo game id on this line.
pub fn read(line: &str) -> Option<Reading> {
    let mut words = line.split(|it: char| it.is_whitespace() || "\"'`<>".contains(it));
    words.find_map(|word| {
        read_jsudoku(word)
            .or_else(|| read_solo(word.rsplit_once("solo.html#").map_or(word, |it| it.1)))
    })
}

/// Each number is 256 times a cage's sum, and a label for the cage.
pub fn read_jsudoku(code: &str) -> Option<Reading> {
    let (switch, numbers) = code
        .split_once("3x3:")?
        .1
        .split_once(":k:")
        .filter(|it| ["", "d"].contains(&it.0))?;
    let numbers = Vec::from_iter(numbers.split(':').map_while(|it| it.parse::<u32>().ok()));
    if numbers.len() != 81 {
        return Some(Err(ReadFault::damaged(
            "killer code",
            format!("it has {} numbers, not 81", numbers.len()),
        )));
    }
    let mut declaration = Declaration::plain(Size::FULL);
    declaration
        .extra
        .extend(Size::FULL.diagonals().into_iter().filter(|_| switch == "d"));
    let cages = groups(CellSet::ALL, |cell| {
        CellSet::from_iter(Cell::all().filter(|it| numbers[it.index()] == numbers[cell.index()]))
    });
    let cages = cages
        .into_iter()
        .filter_map(|cells| Some((cells, numbers[cells.first()?.index()] / 256)));
    let summed = cages
        .filter(|&(_, sum)| sum > 0)
        .map(|(cells, sum)| cage(cells, sum));
    Some(summed.collect::<Result<_, _>>().and_then(|cages| {
        RecordDraft::EMPTY.record_under(Declaration {
            cages,
            ..declaration
        })
    }))
}

fn cage(cells: CellSet, sum: u32) -> Result<Cage, ReadFault> {
    let sum = u8::try_from(sum)
        .map_err(|_| ReadFault::damaged("killer", format!("{sum} is no sum of a cage")))?;
    Ok(Cage {
        cells,
        sum: (sum > 0).then_some(sum),
    })
}

/// The cells, parted into the groups that `group_of` gives for their first cells.
fn groups(mut left: CellSet, group_of: impl Fn(Cell) -> CellSet) -> Vec<CellSet> {
    let next = || {
        let first = left.first()?;
        let group = group_of(first).with(first) & left;
        left -= group;
        Some(group)
    };
    std::iter::from_fn(next).collect()
}

/// Cages that are patches of one colour, each with its sum in one of its cells.
fn coloured_cages(colours: &[u32], sums: &[u32]) -> Result<Vec<Cage>, ReadFault> {
    let alike = |cell: Cell| {
        CellSet::from_iter(Cell::all().filter(|it| colours[it.index()] == colours[cell.index()]))
    };
    let patches = groups(CellSet::ALL, |cell| alike(cell).joined_to(cell)).into_iter();
    let summed = patches.filter_map(|cells| {
        let mut written = cells.iter().filter(|it| sums[it.index()] > 0);
        let (first, second) = (written.next()?, written.next());
        Some(match second {
            None => cage(cells, sums[first.index()]),
            Some(second) => Err(ReadFault::damaged(
                "killer",
                format!("{first} and {second} have sums in one cage"),
            )),
        })
    });
    summed.collect()
}

/// SudokuWiki's old killer link: a colour for each cell, a comma, and two figures for each cell.
pub fn read_colours_and_sums(board: &str) -> Option<Reading> {
    let (colours, sums) = board.split_once(',')?;
    Some(
        match (numbers(colours, 1, 10, 81), numbers(sums, 2, 10, 81)) {
            (Some(colours), Some(sums)) => coloured_cages(&colours, &sums).and_then(|cages| {
                RecordDraft::EMPTY.record_under(Declaration {
                    cages,
                    ..Declaration::plain(Size::FULL)
                })
            }),
            _ => Err(ReadFault::damaged(
                "link",
                "a killer needs 81 colours and 81 sums",
            )),
        },
    )
}

fn numbers(text: &str, width: usize, radix: u32, count: usize) -> Option<Vec<u32>> {
    let number = |figures| u32::from_str_radix(str::from_utf8(figures).ok()?, radix).ok();
    (text.len() == width * count).then(|| text.as_bytes().chunks(width).map(number).collect())?
}

pub fn read_packed(code: &str) -> Option<Reading> {
    let (kind, width) = PACKED
        .into_iter()
        .find(|(start, _)| code.starts_with(start) && code.len() > 60)?;
    let size = Size::new(if kind == "S6B" { 6 } else { 9 }).ok()?;
    let Some(values) = numbers(&code[kind.len()..], width, 36, size.cells().len()) else {
        return Some(Err(ReadFault::damaged(
            "link",
            format!("{kind} needs {width} characters for each cell"),
        )));
    };
    let field = |shift: u32, mask: u32| Vec::from_iter(values.iter().map(|it| it >> shift & mask));
    let mut declaration = Declaration::plain(size);
    match kind {
        "X9B" => declaration.extra.extend(size.diagonals()),
        "W9B" => declaration.extra.extend(Declaration::windows()),
        "J9B" => declaration.set_regions(field(10, !0)),
        "M9B" => declaration.set_regions(field(19, !0)),
        _ => {}
    }
    let is_killer = width > 3;
    if is_killer {
        declaration.cages = match coloured_cages(&field(16, 7), &field(10, 63)) {
            Ok(cages) => cages,
            Err(fault) => return Some(Err(fault)),
        };
    }
    let mut draft = RecordDraft::EMPTY;
    for (cell, value) in size.cells().iter().zip(field(0, 1023)) {
        draft[cell] = match value as usize {
            0 | 529 => CellContent::Blank,
            value @ 1..=9 => CellContent::Given(Digit::from_index(value - 1)),
            value @ 10..=18 => CellContent::Placed(Digit::from_index(value - 10)),
            value => CellContent::Marks(DigitSet::from_bits(value as u16 - 18)),
        };
    }
    Some(draft.record_under(declaration).map(|mut record| {
        // Some programs write a killer's givens as placed digits. It needs them if it is no puzzle without.
        if is_killer && !record.position.entries().is_empty() && !is_proper(&record) {
            record.position.givens = record.position.grid.filled_cells();
        }
        record
    }))
}

/// `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`, as in `2x3:b3_5c…` or `9jk:…`.
fn read_solo(code: &str) -> Option<Reading> {
    let (parameters, description) = code.split_once(':')?;
    let is_figure = |it: char| it.is_ascii_digit();
    let (height, rest) = parameters.split_at(parameters.find(|it| !is_figure(it))?);
    let (width, switches) = match rest
        .strip_prefix('x')
        .filter(|it| it.starts_with(is_figure))
    {
        Some(rest) => rest.split_at(rest.find(|it| !is_figure(it)).unwrap_or(rest.len())),
        None if rest.contains('j') => ("1", rest),
        None => return None,
    };
    let (height, width) = (height.parse::<u8>().ok()?, width.parse::<u8>().ok()?);
    let is_code = |text: &str| {
        text.bytes()
            .all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || b"_,".contains(&it))
    };
    let fits = is_code(switches)
        && is_code(description)
        && description.contains(|it: char| it.is_ascii_lowercase());
    fits.then(|| read_solo_game([height, width].map(usize::from), switches, description))
}

fn read_solo_game([height, width]: [usize; 2], switches: &str, description: &str) -> Reading {
    let damaged =
        |part| ReadFault::damaged("Solo game id", format!("its {part} do not fit its grid"));
    let size = Size::new(height * width).map_err(|_| ReadFault::OtherSize(height * width))?;
    let (mut parts, mut declaration) = (description.split(','), Declaration::plain(size));
    let givens = parts
        .next()
        .and_then(|it| solo_values(it, size))
        .ok_or_else(|| damaged("givens"))?;
    declaration.regions = match switches.contains('j') || height == 1 || width == 1 {
        true => parts
            .next()
            .and_then(|it| solo_groups(it, size))
            .ok_or_else(|| damaged("pieces"))?,
        false => size.boxes_of_height(height),
    };
    declaration.extra.extend(
        size.diagonals()
            .into_iter()
            .filter(|_| switches.contains('x')),
    );
    if switches.contains('k') {
        let cages = parts
            .next()
            .and_then(|it| solo_groups(it, size))
            .ok_or_else(|| damaged("cages"))?;
        let sums = parts
            .next()
            .and_then(|it| solo_values(it, size))
            .ok_or_else(|| damaged("sums"))?;
        let sum_in = |cells: CellSet| {
            sums.iter()
                .find(|it| cells.contains(it.0))
                .map_or(0, |it| it.1)
        };
        declaration.cages = cages
            .into_iter()
            .map(|cells| cage(cells, sum_in(cells)))
            .collect::<Result<_, _>>()?;
    }
    if parts.next().is_some() {
        return Err(damaged("parts"));
    }
    let mut draft = RecordDraft::EMPTY;
    for (cell, value) in givens {
        let digit = value
            .try_into()
            .ok()
            .and_then(Digit::new)
            .ok_or_else(|| damaged("givens"))?;
        draft[cell] = CellContent::Given(digit);
    }
    draft.record_under(declaration)
}

/// A letter is that many empty cells, and `_` parts two numbers.
fn solo_values(mut text: &str, size: Size) -> Option<Vec<(Cell, u32)>> {
    let (mut cells, mut values) = (size.cells().iter(), Vec::new());
    while let Some(first) = text.bytes().next() {
        let length = text.bytes().take_while(u8::is_ascii_digit).count().max(1);
        match first {
            b'_' => {}
            b'a'..=b'z' => _ = cells.nth(usize::from(first - b'a'))?,
            _ => values.push((cells.next()?, text[..length].parse().ok()?)),
        }
        text = &text[length..];
    }
    cells.next().is_none().then_some(values)
}

/// The inner edges: those within rows, then those within columns. A letter is that many open
/// edges and a wall, but `z` is 25 open edges alone.
fn solo_groups(text: &str, size: Size) -> Option<Vec<CellSet>> {
    let pairs = || (0..size.get()).flat_map(|line| (1..size.get()).map(move |at| (line, at)));
    let within_rows = pairs().map(|(row, at)| CellSet::rectangle([row], [at - 1, at]));
    let mut edges =
        within_rows.chain(pairs().map(|(column, at)| CellSet::rectangle([at - 1, at], [column])));
    let (mut open, mut walls_past_the_end) = (Vec::new(), 0);
    for letter in text.bytes() {
        let run = if letter == b'_' {
            0
        } else {
            letter.checked_sub(b'a')?.min(24) + 1
        };
        for _ in 0..run {
            open.push(edges.next()?);
        }
        if letter != b'z' && edges.next().is_none() {
            walls_past_the_end += 1;
        }
    }
    let grow = |cells: &CellSet| {
        Some(
            open.iter()
                .copied()
                .filter(|it| it.intersects(*cells))
                .collect::<CellSet>()
                | *cells,
        )
        .filter(|it| it != cells)
    };
    let group_of = |cell| {
        std::iter::successors(Some(CellSet::of(cell)), grow)
            .last()
            .unwrap_or_default()
    };
    (walls_past_the_end == 1).then(|| groups(size.cells(), group_of))
}
