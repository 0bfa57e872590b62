//! The members of an object that state its puzzle's pieces, houses and cages. Most are known by
//! their shape, whatever their keys.

use std::borrow::Cow;

use super::keys::Role;
use super::value::Value;
use super::{clues, grid};
use crate::board::{Cage, Cell, CellSet, Size};
use crate::formats::groups::cage_list::CageList;
use crate::formats::groups::numbering::{self, Atom, Numbering};
use crate::formats::groups::{label_map::Layers, table::Table};
use crate::formats::{ReadFault, Reading, shortened};
use crate::words::msg;

const SUM: &str = "sum total target value v clue";

/// No list of cages has more in its numbers and names, even with a label and a colour for each.
const MOST_BYTES: usize = 4000;

#[derive(Default)]
pub struct Stated<'a> {
    layers: Layers,
    /// Labels under the key `regions`, which need not look like a map.
    labels: Vec<String>,
    /// Groups of cells, each with the role of its list.
    listed: Vec<(Role, &'a Value<'a>)>,
    /// Groups that tile the grid, in which no key tells a sum from a cell.
    tiling: Option<CageList>,
    clues: &'a [Value<'a>],
    /// The size, as far as the rules show it. None if there are none.
    pub size: Option<Size>,
}

impl<'a> Stated<'a> {
    /// Takes a member if it states rules.
    pub fn take(&mut self, role: Role, value: &'a Value<'a>) -> bool {
        if role == Role::Wording && self.clues.is_empty() && clues::is_list(value) {
            self.clues = value.items();
            return true;
        }
        let groups = value.entries();
        let shortest = if role == Role::Regions { 3 } else { 16 };
        let has_parts = (1..=81).contains(&groups.len()) || value.text().len() >= shortest;
        if role >= Role::Candidates || !has_parts {
            return false;
        }
        let is_cage = |it: &&Value| {
            let has_cells = (role == Role::Cages || it.has(SUM)) && it.has("cells");
            has_cells || it.has("sum total target") && cell_list(it).is_some()
        };
        let is_labels = |it: &Table| it.pieces().len() == it.size.get();
        let are_houses = || !value.is_text() && groups.iter().all(|it| atoms(it).len() > 1);
        let mut list_as = |role| self.listed.extend(groups.iter().map(|&it| (role, it)));
        let table = table(value);
        let size = if !value.is_text() && groups.iter().all(is_cage) {
            list_as(Role::Cages);
            tiling(value).map(|it| it.size)
        } else if let Some(map) = table.as_ref().filter(|it| it.shows_groups()) {
            self.layers.tables.push(map.clone());
            Some(map.size)
        } else if role == Role::Regions && table.as_ref().map_or(value.is_text(), is_labels) {
            self.labels = value.spellings();
            Size::of_cells(self.labels.len())
        } else if role == Role::Regions || role == Role::Extra && are_houses() {
            list_as(role);
            Size::new(groups.first().map_or(0, |it| it.items().len())).ok()
        } else if let Some(list) = tiling(value) {
            self.layers.tables.extend(list.map());
            self.size = Some(list.size);
            self.tiling = list.map().is_none().then_some(list);
            return true;
        } else {
            // The cells of a grid may each name their group, and it is still the puzzle.
            let labels =
                grid::cells(value).map_while(|it| it.find("region area group cage cageid"));
            let map = Table::new(labels.map(Value::text)).filter(Table::is_map);
            self.layers.tables.extend(map);
            self.size = self.size.or(self.layers.tables.last().map(|it| it.size));
            return false;
        };
        self.size = size.or(self.size).or(Some(Size::FULL));
        true
    }

    pub fn has_rules(&self) -> bool {
        self.size.is_some() || self.has_clues()
    }

    pub fn has_clues(&self) -> bool {
        !self.clues.is_empty()
    }

    /// Takes a member that may go with a map: the digits or the sums, as a table or a list.
    pub fn take_for_map(&mut self, role: Role, value: &Value) -> bool {
        let may_be_layer = role <= Role::Holder || role == Role::Cages || role == Role::Unknown;
        let words =
            || Some(words(value)).filter(|it| it.len() > 5 && it.iter().all(|it| it.len() < 3));
        match table(value).filter(|it| Some(it.size) == self.size) {
            _ if self.layers.tables.is_empty() || !may_be_layer => return false,
            Some(table) => self.layers.tables.push(table),
            None if let Some(words) = words() => self.layers.lists.push(words),
            None => return false,
        }
        true
    }

    pub fn add_to(self, mut reading: Reading) -> Result<Reading, ReadFault> {
        let size = reading.draft.size;
        if !self.labels.is_empty() {
            let map = Table::new(&self.labels).filter(|it| it.size == size);
            let map = map.ok_or(ReadFault::MapSize(self.labels.len(), size))?;
            reading.add_rules([&map], |rules, map| rules.regions = map.pieces());
        }
        if let Some(list) = self.tiling {
            list.add_to(&mut reading)?;
        }
        if !self.listed.is_empty() {
            add_listed(&self.listed, &mut reading)?;
        }
        if !self.clues.is_empty() {
            let clues = (1..).zip(self.clues).map(|it| clues::read(it.0, it.1));
            let clues: Vec<_> = clues.collect::<Result<_, _>>()?;
            reading.add_rules([&clues], |rules, clues| rules.add_clues(clues.clone()));
        }
        self.layers.add_to(reading)
    }
}

/// Adds the groups under each numbering that fits them all.
fn add_listed(listed: &[(Role, &Value)], reading: &mut Reading) -> Result<(), ReadFault> {
    let size = reading.draft.size;
    let lists = Vec::from_iter(listed.iter().map(|it| atoms(it.1)));
    // Names such as `r1c1` count from 1.
    let first = cell_list(listed[0].1).map_or(Vec::new(), Value::texts);
    let are_names = first.concat().contains(char::is_alphabetic);
    let numberings = Vec::from_iter(Numbering::all(size).take(if are_names { 1 } else { 6 }));
    let under = |numbering: &Numbering| lists.iter().map(|it| numbering.cells(it)).collect();
    let mut ways: Vec<Vec<CellSet>> = numberings.iter().filter_map(under).collect();
    if ways.is_empty() {
        let is_odd = |list: &Vec<Atom>| numberings.iter().all(|it| it.cells(list).is_none());
        let odd = lists.iter().position(is_odd).unwrap_or(0);
        return Err(bad_list(listed[odd].1, size));
    } else if ways.len() > 1 {
        reading.leftovers.doubt(ReadFault::UnclearNumbering);
    }
    if numbering::may_be_turned(&lists[0]) {
        let turn = |groups: &Vec<CellSet>| groups.iter().map(|&it| numbering::turned(it)).collect();
        ways.extend(Vec::from_iter(ways.iter().map(turn)));
    }
    let sums: Vec<_> = listed
        .iter()
        .map(|it| sum_of(it.1))
        .collect::<Result<_, _>>()?;
    reading.add_rules(&ways, |rules, groups| {
        rules
            .regions
            .retain(|_| listed.iter().all(|it| it.0 != Role::Regions));
        for ((&(role, _), &cells), &sum) in listed.iter().zip(groups).zip(&sums) {
            match role {
                Role::Regions => rules.regions.push(cells),
                Role::Extra => rules.extra.push(cells),
                _ => rules.add_cages([Cage { cells, sum }]),
            }
        }
    });
    Ok(())
}

pub fn bad_list(group: &Value, size: Size) -> ReadFault {
    let texts = cell_list(group).map(Value::texts).unwrap_or_default();
    ReadFault::BadList(shortened(&texts.join(" ")), size)
}

pub fn sum_of(cage: &Value) -> Result<Option<u8>, ReadFault> {
    let written = SUM.split(' ').map(|it| cage.get(it)).find(|it| it.is_set());
    let sum = |it: &Value| {
        let unknown =
            || ReadFault::PossibleRule(msg!(read_has_odd_cage, text = shortened(it.text())));
        u8::try_from(it.number().ok_or_else(unknown)?).map_err(|_| unknown())
    };
    written.map(sum).transpose()
}

/// The list of a group's cells: the group itself, or a member of it.
fn cell_list<'a>(group: &'a Value<'a>) -> Option<&'a Value<'a>> {
    let mut lists = group.members().iter().filter(|it| !it.1.is_text());
    match group.find("ce cells") {
        None if group.members().is_empty() => Some(group),
        None => Some(&lists.next().filter(|_| lists.next().is_none())?.1),
        cells => cells,
    }
}

pub fn atoms(group: &Value) -> Vec<Atom> {
    cell_list(group).map_or(Vec::new(), all_atoms)
}

fn all_atoms(value: &Value) -> Vec<Atom> {
    let number = |keys| value.get(keys).number();
    let named = || Some(Atom::Named(number("row r")?, number("col column c")?));
    let pair = || Some(Atom::Pair(number("y")?, number("x")?));
    let of_cell = |it: Cell| Atom::Named(it.row().offset() + 1, it.column().offset() + 1);
    match value {
        Value::Text(_) if let Some(number) = value.number() => vec![Atom::Number(number)],
        Value::Text(name) if let Ok(cell) = name.parse() => vec![of_cell(cell)],
        Value::Text(text) => numbering::atoms(text).map(|it| it.0).collect(),
        _ if let Some(atom) = named().or_else(pair) => vec![atom],
        _ => value.entries().into_iter().flat_map(all_atoms).collect(),
    }
}

/// Labels and sums, from `{"a": 15}`, `[15]`, `[{"id": "a", "sum": 15}]` or a string.
fn words(value: &Value) -> Vec<String> {
    if let Some(sum) = value.find("sum total target") {
        return [value.get("id label name cage"), sum].map(words).concat();
    }
    let own = value
        .text()
        .trim_end_matches(".0")
        .split([' ', ',', '=', ':']);
    let mut all = Vec::from_iter(own.filter(|it| !it.is_empty()).map(str::to_owned));
    for (key, member) in value.members() {
        all.extend([key.to_string()].into_iter().chain(words(member)));
    }
    all.extend(value.items().iter().flat_map(words));
    all
}

fn table(value: &Value) -> Option<Table> {
    let is_plain = |it: &Value| it.members().is_empty() && it.items().iter().all(Value::is_text);
    let is_table = value.items().iter().all(is_plain);
    is_table.then(|| Table::new(value.spellings()))?
}

/// Lists such as `[15, [[0, 0], [0, 1]]]`, or members such as `"15": ["A1", "A2"]`.
fn tiling(value: &Value) -> Option<CageList> {
    let is_entry = |it: &(Cow<str>, Value)| !it.1.is_text() || it.0.parse::<u8>().is_ok();
    let are_entries = value.entries().len() >= 4 && value.members().iter().all(is_entry);
    (are_entries && room_after(value, MOST_BYTES).is_some()).then_some(())?;
    let mut lists = Vec::from_iter(value.items().iter().map(all_atoms));
    for (key, member) in value.members() {
        lists.push([&Value::Text(key.clone()), member].map(all_atoms).concat());
    }
    CageList::find(&Vec::from_iter(lists.iter().map(Vec::as_slice)))
}

/// What is left of the room once the value's texts are in it.
fn room_after(value: &Value, room: usize) -> Option<usize> {
    let members = value.members().iter().map(|it| &it.1);
    let room = room.checked_sub(value.text().len() + 1)?;
    members
        .chain(value.items())
        .try_fold(room, |room, it| room_after(it, room))
}
