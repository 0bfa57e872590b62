//! Finds the puzzles in a value, and gives each what stands beside it.

use super::keys::{self, Role};
use super::rules::Stated;
use super::value::Value;
use super::{grid, sites};
use crate::board::{Cell, Declaration, Size};
use crate::cancel::Cancel;
use crate::formats::reading::{join_solution, leave_all, only, within};
use crate::formats::{
    Draft, Leftovers, Place, ReadFault, ReadResult, Reading, RuleText, shortened, token,
};

type Wants = fn(Role) -> bool;
type Member<'a> = (Role, &'a str, &'a Value<'a>);

/// A list this short may be the parts of one puzzle.
const MOST_PARTS: usize = 4;

/// It is given the reader of strings, which may hold any layout of plain text.
pub struct Search<'a>(pub fn(&str) -> Vec<ReadResult>, pub &'a Cancel);

impl Search<'_> {
    /// `title` is the nearest name around the value.
    pub fn puzzles(&self, value: &Value, title: &str) -> Vec<ReadResult> {
        let own = shortened(value.get(keys::TITLE).name());
        let title = if own.is_empty() { title } else { &own };
        let titled = |reading: Reading| reading.titled(title);
        let grid = grid::read(value).map(|it| it.map(Reading::from));
        // Cells that are objects may name their groups.
        let has_objects = grid::cells(value)
            .take(1)
            .any(|it| !it.members().is_empty());
        let plain = grid.clone().filter(|it| it.is_ok() && !has_objects);
        if let Some(result) = sites::read(value).or(plain) {
            return only(result.map(titled));
        }
        let (mut stated, mut members) = (Stated::default(), members_of(value));
        if !value.is_text() && stated.take(Role::Holder, value) {
            members.clear();
        } else if stated.size.is_some() {
            members.push((Role::Holder, "", value));
        }
        members.retain(|&(role, _, value)| !stated.take(role, value));
        match (value, grid) {
            _ if stated.has_rules() => only(self.variant(stated, members).map(titled)),
            (_, Some(grid)) => only(grid.map(titled)),
            (Value::Text(text), _) => self.0(text).into_iter().map(|it| it.map(titled)).collect(),
            (Value::List(items), _) => self.in_list(items, title),
            (Value::Object(_), _) => self.in_object(members, title),
        }
    }

    fn in_list(&self, items: &[Value], title: &str) -> Vec<ReadResult> {
        let (mut results, mut has_any) = (Vec::new(), false);
        for (number, item) in (1..).zip(items).take_while(|_| !self.1.is_cancelled()) {
            let mut found = self.puzzles(item, title);
            has_any |= !found.is_empty();
            // Among puzzles, an item with none is a broken record.
            found.extend(found.is_empty().then(|| Err(ReadFault::NoPuzzle.into())));
            results.extend(within(found, Place::Item(number)));
        }
        join_solution(&mut results);
        if has_any { results } else { Vec::new() }
    }

    fn in_object(&self, mut members: Vec<Member>, title: &str) -> Vec<ReadResult> {
        let roles = [Role::Candidates, Role::Notes];
        let marks = roles
            .iter()
            .find_map(|&it| first(&members, it, grid::read_marks));
        let last = marks.map_or(Role::Givens, |_| Role::Progress);
        let mut results = match take_grid(&mut members, last) {
            Some((_, draft)) => only(draft.map(|it| Reading::from(it).titled(title))),
            None => self.take_puzzles(&mut members, title, |it| it == Role::Position),
        };
        if results.is_empty() {
            results = self.take_puzzles(&mut members, title, |it| it < Role::Solution);
        }
        // A solution counts only where there is no puzzle, not even a broken one.
        if results.is_empty() {
            results = self.take_puzzles(&mut members, title, |it| it == Role::Solution);
            if !results.is_empty() && members.iter().any(|it| it.0 == Role::Givens) {
                return only(Err(ReadFault::OnlySolution));
            }
        }
        match &mut results[..] {
            [Ok(reading)] => return only(with_state(std::mem::take(reading), &members)),
            // What is unknown beside a collection is about the collection.
            others => leave_all(others, &leftovers(&members).names()),
        }
        results
    }

    /// The puzzles in the members of some roles. Those that held any are taken out.
    fn take_puzzles(
        &self,
        members: &mut Vec<Member>,
        title: &str,
        wants: Wants,
    ) -> Vec<ReadResult> {
        let mut results = Vec::new();
        members.retain(|&(role, key, value)| {
            if !wants(role) || self.1.is_cancelled() {
                return true;
            }
            let is_name = role > Role::Holder && key.parse::<usize>().is_err();
            let found = self.puzzles(value, if is_name { key } else { title });
            let is_left = found.is_empty();
            results.extend(within(found, Place::Named(shortened(key))));
            join_solution(&mut results);
            is_left
        });
        results
    }

    /// The one puzzle of an object that states rules. It may have no digits.
    fn variant(&self, mut stated: Stated, mut members: Vec<Member>) -> Result<Reading, ReadFault> {
        // Beside a list of clues, words explain them: a "diagonal" there is a little killer's.
        for (role, _, value) in &mut members {
            if stated.has_clues() && *role == Role::Wording && value.is_text() {
                *role = Role::RuleText;
            }
        }
        members.sort_by_key(|it| it.0);
        members.retain(|it| !stated.take_for_map(it.0, it.2));
        let size = stated_size(&members)?.or(stated.size).unwrap_or(Size::FULL);
        let mut reading = Reading::from(Draft::of(size, []));
        let is_cells = |text: &str| text.matches(token::is_cell_char).count() * 2 > text.len();
        if let Some((role, draft)) = take_grid(&mut members, Role::Unknown) {
            match draft? {
                full if full.is_solution() && role != Role::Givens => {
                    reading.solution = Some(full.into())
                }
                draft => reading.draft = draft,
            }
        } else if let [found, more @ ..] =
            &self.take_puzzles(&mut members, "", |it| it < Role::Position)[..]
        {
            more.first().map_or(Ok(()), |_| Err(ReadFault::Several))?;
            reading = found.clone().map_err(|it| it.cause().clone())?;
        } else {
            // Givens that are broken are not taken for none.
            for (.., broken) in members
                .iter()
                .filter(|it| it.0 < Role::Holder && is_cells(it.2.text()))
            {
                token::read_spellings(size, &broken.spellings())?;
            }
        }
        with_state(stated.add_to(reading)?, &members)
    }
}

/// An object's members, with those of its object of rules, or the parts of a short list.
fn members_of<'a>(value: &'a Value<'a>) -> Vec<Member<'a>> {
    let is_part = |it: &&Value| value.items().len() <= MOST_PARTS && it.members().is_empty();
    let parts = value.items().iter().filter(is_part);
    let mut members = Vec::from_iter(parts.map(|it| (Role::Holder, "", it)));
    for (key, value) in value.members() {
        match keys::role(key) {
            Role::Wording if !value.members().is_empty() => members.extend(members_of(value)),
            role => members.push((role, key, value)),
        }
    }
    members
}

/// Takes out the first grid among the members up to this role, unless its key comes again.
fn take_grid(members: &mut Vec<Member>, last: Role) -> Option<(Role, Result<Draft, ReadFault>)> {
    let is_alone = |key: &str| members.iter().filter(|it| it.1 == key).count() == 1;
    let wanted = (0..).zip(&*members).filter(|it| it.1.0 <= last).take(20);
    let mut alone = wanted.filter(|it| is_alone(it.1.1));
    let (at, draft) = alone.find_map(|(at, it)| Some((at, grid::read_any(it.2)?)))?;
    Some((members.remove(at).0, draft))
}

/// The first member of a role that can be read so.
fn first<T>(members: &[Member], role: Role, read: impl Fn(&Value) -> Option<T>) -> Option<T> {
    let mut of_role = members.iter().filter(|it| it.0 == role);
    of_role.find_map(|it| read(it.2))
}

fn leftovers(members: &[Member]) -> Leftovers {
    let mut leftovers = Leftovers::default();
    for (_, key, value) in members.iter().filter(|it| it.0 != Role::RuleText) {
        keys::leave(key, value, &mut leftovers);
    }
    leftovers
}

/// A box's side and a count of cells go by the same key.
fn stated_size(members: &[Member]) -> Result<Option<Size>, ReadFault> {
    let side = |it: &Value| it.number().filter(|it| (4..=25).contains(it));
    let side = first(members, Role::Size, side);
    side.map(grid::size_of).transpose()
}

/// Adds what the other members say of one game: its size, placed digits, marks and solution.
fn with_state(mut reading: Reading, members: &[Member]) -> Result<Reading, ReadFault> {
    let (size, stated) = (reading.draft.size, stated_size(members)?);
    if let Some(other) = stated.filter(|&it| it != size) {
        return Err(ReadFault::CellCountOf(size.cells().len(), other));
    } else if stated.is_some() && reading.rules.is_empty() {
        reading.rules.push(Declaration::plain(size));
    }
    reading.leftovers.add(&leftovers(members));
    let text = first(members, Role::RuleText, |it| RuleText::new(it.name()));
    reading.rule_text = reading.rule_text.or(text);
    let grid = |role| first(members, role, grid::read_any);
    let mut later = grid(Role::Position).or_else(|| grid(Role::Progress));
    let line = first(members, Role::Position, |it| Some(it.text().to_owned())).unwrap_or_default();
    if let [_, _, _, cells, removed, ..] = Vec::from_iter(line.split(':'))[..] {
        let position = token::read_spellings(size, &token::cells_of_run(cells))?;
        // The line says itself which digits are given.
        if reading.draft.digit_count() == 0 {
            reading.draft = position.clone();
        }
        later = Some(Ok(position));
        reading.removed = token::read_removed(removed)?;
    }
    if let Some(later) = later.transpose()? {
        reading.draft.check_givens(&later)?;
        reading.draft.advance(&later);
    }
    if let Some(marks) = first(members, Role::Candidates, grid::read_marks) {
        reading.draft.mark(|cell| marks[cell.index()]);
    }
    if let Some(marks) = first(members, Role::Notes, grid::read_marks) {
        reading.notes = Vec::from_iter(Cell::all().flat_map(|it| marks[it.index()].at(it)));
    }
    if let Some(Ok(solution)) = grid(Role::Solution) {
        reading.give_solution(solution);
    }
    Ok(reading)
}
