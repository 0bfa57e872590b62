//! What the idle card adds for a variant: its rules, and what the selected cage can still be.

use crate::board::{Cell, Grid, Sum};
use crate::narrate::{Sentence, additions, sentence};
use crate::session::card::{Block, Tone};

pub fn blocks(grid: &Grid, cursor: Option<Cell>) -> Vec<Block> {
    let rules = grid.rules();
    let size =
        (rules.size().get() < 9).then(|| format!("Use the digits 1 to {}.", rules.size().get()));
    let words = size.into_iter().chain(
        rules
            .declaration()
            .rules()
            .map(|it| it.statement().to_string()),
    );
    let words = Some(Vec::from_iter(words).join(" ")).filter(|it| !it.is_empty());
    let cage = cursor.and_then(|cell| combinations(grid, cell));
    let cage = cage.map(|words| Block::Callout("This cage".to_owned(), Tone::Plain, words));
    cage.into_iter().chain(words.map(Block::Note)).collect()
}

/// The combinations that the candidates still allow.
pub fn combinations(grid: &Grid, cell: Cell) -> Option<Sentence> {
    let equation = grid.rules().cage_at(cell)?.equation()?;
    let sum = Sum::on(grid, equation).filter(|it| it.len() > 0)?;
    let sets = sum.combinations(&sum.options(|cell| grid.candidates(cell)));
    let sets = Vec::from_iter(sets.into_iter().map(|(set, _)| set));
    let (whole, left) = (equation.amount, sum.equation.amount);
    Some(match (sets.len(), sum.len()) {
        (0, _) => sentence!("No digits that are left can make {whole}.", whole),
        // The last digit is for the learner to work out.
        (_, 1) => sentence!("One cell is left to make {whole}.", whole),
        (1, _) if left == whole => {
            sentence!("{whole} must be {sets}.", whole, sets = additions(&sets))
        }
        _ if left == whole => sentence!("{whole} can be {sets}.", whole, sets = additions(&sets)),
        _ => sentence!(
            "{left} of {whole} is left, which can be {sets}.",
            left,
            whole,
            sets = additions(&sets)
        ),
    })
}
