//! The lists in which f-puzzles and its scripts state their clues.

use lazy_regex::regex_captures;

use crate::board::{Cell, CellSet, Clue, ClueKind, Size};
use crate::formats::drawn::{Point, cells_from};
use crate::formats::json::value::{Value, is_among};
use crate::formats::{Leftovers, ReadFault, fortress, shortened};
use crate::words::msg;

type Clues = Result<Vec<Clue>, ReadFault>;
type Reader = fn(&Entry) -> Clues;

/// Each list's keys, and what reads one of its entries.
const LISTS: &[(&str, Reader)] = &[
    ("thermometer", |it| it.lines(ClueKind::Thermometer)),
    ("palindrome", |it| it.lines(ClueKind::Palindrome)),
    ("betweenline", |it| it.lines(ClueKind::Between)),
    ("renban renbanline", |it| it.lines(ClueKind::Renban)),
    ("regionsumline", |it| it.lines(ClueKind::RegionSum)),
    ("whispers whisper germanwhispers", |it| it.whispers()),
    ("arrow", |it| it.arrows()),
    ("littlekillersum", |it| it.little_killer()),
    ("sandwichsum", |it| it.sandwich()),
    ("difference", |it| it.dot(ClueKind::WhiteDot, "1")),
    ("ratio", |it| it.dot(ClueKind::BlackDot, "2")),
    ("xv", |it| it.x_or_v()),
    ("odd", |it| it.mark(ClueKind::Odd)),
    ("even", |it| it.mark(ClueKind::Even)),
    ("quadruple", |it| it.quadruple()),
];
const ENTRY_KEYS: &str = "cell cells lines value values direction";

pub fn keys() -> String {
    let keys = LISTS.iter().map(|it| it.0).chain(["minimum", "maximum"]);
    Vec::from_iter(keys).join(" ")
}

pub fn read(puzzle: &Value, size: Size, leftovers: &mut Leftovers) -> Clues {
    let mut clues = Vec::new();
    let (mut highs, mut lows) = (CellSet::EMPTY, CellSet::EMPTY);
    for (key, list) in puzzle.members().iter().filter(|it| it.1.is_set()) {
        let reader = LISTS.iter().find(|it| is_among(key, it.0));
        if reader.is_none() && !is_among(key, "minimum maximum") {
            continue;
        } else if list.items().is_empty() {
            return Err(ReadFault::UnknownRule(shortened(key)));
        }
        for value in list.items() {
            let entry = Entry { key, value, size };
            let mut members = value.members().iter().filter(|it| it.1.is_set());
            if let Some((strange, _)) = members.find(|it| !is_among(&it.0, ENTRY_KEYS)) {
                leftovers.unread(&format!("{key}: {strange}"));
            }
            match reader.map(|it| it.1(&entry)).transpose()? {
                // A bulb with no line, or a clue with no number, is there for some other reason.
                Some(found) if found.is_empty() => leftovers.unread(key),
                Some(found) => clues.extend(found),
                None if is_among(key, "maximum") => {
                    highs |= entry.own_cells()?.into_iter().collect()
                }
                None => lows |= entry.own_cells()?.into_iter().collect(),
            }
        }
    }
    clues.extend(fortress::signs(highs, lows, size));
    Ok(clues)
}

/// The row and the column of `R1C10`. They may be outside the grid.
pub fn place(name: &str) -> Option<[usize; 2]> {
    let (_, row, column) = regex_captures!(r"(?i)^r(\d\d?)c(\d\d?)$", name)?;
    Some([row.parse().ok()?, column.parse().ok()?])
}

struct Entry<'a> {
    key: &'a str,
    value: &'a Value<'a>,
    size: Size,
}

impl Entry<'_> {
    fn written(&self) -> &str {
        self.value.get("value").name().trim()
    }

    fn lacking(&self, text: &str) -> ReadFault {
        let (key_text, text) = (shortened(self.key), shortened(text));
        ReadFault::Lacking(msg!(read_has_other_value, key_text, text))
    }

    fn misplaced(&self, text: &str) -> ReadFault {
        let (key_text, text) = (shortened(self.key), shortened(text));
        ReadFault::Damaged(msg!(read_clue_misplaced, key_text, text))
    }

    fn cells(&self, names: &Value) -> Result<Vec<Cell>, ReadFault> {
        let cell = |name: &str| {
            let cell = name.parse().ok();
            let cell = cell.filter(|&it| self.size.cells().contains(it));
            cell.ok_or_else(|| self.misplaced(name))
        };
        let names = names.texts().into_iter().filter(|it| !it.is_empty());
        names.map(cell).collect()
    }

    fn own_cells(&self) -> Result<Vec<Cell>, ReadFault> {
        self.cells(self.value.get("cells cell"))
    }

    /// Those of two cells or more.
    fn paths(&self) -> Result<Vec<Vec<Cell>>, ReadFault> {
        let lines = self.value.get("lines").items().iter();
        let mut paths: Vec<_> = lines.map(|it| self.cells(it)).collect::<Result<_, _>>()?;
        paths.retain(|it| it.len() > 1);
        Ok(paths)
    }

    /// Refuses a value other than the one that goes without saying.
    fn expect(&self, plain: &str) -> Result<(), ReadFault> {
        match self.written() {
            written if written.is_empty() || written == plain => Ok(()),
            other => Err(self.lacking(other)),
        }
    }

    fn lines(&self, kind: ClueKind) -> Clues {
        self.expect(if kind == ClueKind::Whisper { "5" } else { "" })?;
        let paths = self.paths()?.into_iter();
        Ok(paths.map(|it| Clue::new(kind, it)).collect())
    }

    /// With no value, neighbours differ by half the size of the grid.
    fn whispers(&self) -> Clues {
        let gap = self.size.get().div_ceil(2);
        match self.written() {
            "" if gap != 5 => Err(self.lacking(&gap.to_string())),
            _ => self.lines(ClueKind::Whisper),
        }
    }

    /// Each line starts in the circle, and makes the sum by itself.
    fn arrows(&self) -> Clues {
        self.expect("")?;
        let circle = self.own_cells()?;
        let arrow = |path: Vec<Cell>| {
            if !circle.contains(&path[0]) {
                return Err(self.misplaced(path[0].name()));
            }
            let shaft = path.into_iter().skip_while(|it| circle.contains(it));
            Ok(Clue {
                circle: circle.clone(),
                ..Clue::new(ClueKind::Arrow, shaft)
            })
        };
        self.paths()?.into_iter().map(arrow).collect()
    }

    fn mark(&self, kind: ClueKind) -> Clues {
        Ok(vec![Clue::new(kind, self.own_cells()?)])
    }

    fn dot(&self, kind: ClueKind, plain: &str) -> Clues {
        self.expect(plain)?;
        self.mark(kind)
    }

    fn x_or_v(&self) -> Clues {
        match self.written() {
            "" => Ok(Vec::new()),
            "X" | "x" => self.mark(ClueKind::X),
            "V" | "v" => self.mark(ClueKind::V),
            other => Err(self.lacking(other)),
        }
    }

    fn quadruple(&self) -> Clues {
        let values = self.value.get("values").items().iter().map(Value::text);
        let digits = values.map(|it| it.parse().map_err(|_| self.lacking(it)));
        let clue = Clue {
            digits: digits.collect::<Result<_, _>>()?,
            ..Clue::new(ClueKind::Quadruple, self.own_cells()?)
        };
        Ok(Vec::from_iter(
            Some(clue).filter(|it| !it.digits.is_empty()),
        ))
    }

    fn little_killer(&self) -> Clues {
        let listed = self.cells(self.value.get("cells"))?;
        let cells = match self.value.get("direction").text() {
            _ if !listed.is_empty() => listed,
            "UL" => self.cells_along(&[[-1.0, -1.0]])?,
            "UR" => self.cells_along(&[[-1.0, 1.0]])?,
            "DL" => self.cells_along(&[[1.0, -1.0]])?,
            "DR" => self.cells_along(&[[1.0, 1.0]])?,
            other => return Err(self.misplaced(other)),
        };
        self.with_sum(Clue::new(ClueKind::LittleKiller, cells))
    }

    fn sandwich(&self) -> Clues {
        let cells = self.cells_along(&[[0.0, 1.0], [0.0, -1.0], [1.0, 0.0], [-1.0, 0.0]])?;
        self.with_sum(Clue::new(ClueKind::Sandwich, cells))
    }

    /// From its place outside the grid, in the first of these directions that leads into it.
    fn cells_along(&self, ways: &[[f32; 2]]) -> Result<Vec<Cell>, ReadFault> {
        let name = self.value.get("cell").text();
        let start = place(name).map(Point::middle_of);
        let start = start.filter(|it| it.cell(self.size).is_none());
        let along = |&way| Some(cells_from(start?, way, self.size)).filter(|it| !it.is_empty());
        let cells = ways.iter().find_map(along);
        cells.ok_or_else(|| self.misplaced(name))
    }

    fn with_sum(&self, clue: Clue) -> Clues {
        let sum = match self.written() {
            "" => return Ok(Vec::new()),
            written => Some(written.parse().map_err(|_| self.lacking(written))?),
        };
        Ok(vec![Clue { sum, ..clue }])
    }
}
