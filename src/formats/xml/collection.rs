//! Searches a document for OpenSudoku's games and for plain grids, with the names around them.

use super::{Element, open_sudoku, plain};
use crate::cancel::Cancel;
use crate::formats::{ReadError, ReadResult, shortened};

struct XmlSearch<'a> {
    readings: Vec<ReadResult>,
    any_name: bool,
    takes_solutions: bool,
    cancel: &'a Cancel,
}

pub fn read(root: &Element, cancel: &Cancel) -> Vec<ReadResult> {
    let search = |(any_name, takes_solutions)| {
        let mut search = XmlSearch {
            readings: Vec::new(),
            any_name,
            takes_solutions,
            cancel,
        };
        search.visit(root, "");
        search.readings
    };
    // A solution is read only where the document holds nothing else.
    let ways = [(false, false), (true, false), (true, true)].into_iter();
    ways.map(search)
        .find(|readings| !readings.is_empty())
        .unwrap_or_default()
}

impl XmlSearch<'_> {
    fn visit(&mut self, element: &Element, folder: &str) {
        let own_name = ["name", "folder_name", "title"]
            .into_iter()
            .find_map(|name| {
                let child = || Some(shortened(&element.child(name)?.all_text()));
                element.attribute(name).map(shortened).or_else(child)
            });
        let name = own_name.as_deref().unwrap_or(folder);
        let before = self.readings.len();
        let own = match open_sudoku::read(element) {
            Some(game) => {
                let place = |cause| ReadError::from(cause).within(format!("game {}", before + 1));
                vec![game.map(|draft| draft.record().titled(name)).map_err(place)]
            }
            None => plain::read(element, name, self.any_name),
        };
        if own.is_empty() {
            let takes_solutions = self.takes_solutions;
            let children = element
                .children
                .iter()
                .filter(|child| takes_solutions || !plain::is_solution(child));
            for child in children.take_while(|_| !self.cancel.is_cancelled()) {
                self.visit(child, name);
            }
        }
        self.readings.extend(own);
        if let [Ok(puzzle), Ok(second)] = &self.readings[before..]
            && puzzle.is_solved_by(second)
        {
            self.readings.pop();
        }
        if self.readings.len() > before
            && let Some(variant) = plain::other_rules(element)
        {
            self.readings.truncate(before);
            self.readings.push(Err(variant.into()));
        }
    }
}
