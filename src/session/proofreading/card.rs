//! What the card says while a picture's digits are checked.

use super::Proofreading;
use super::proofs::Proofs;
use crate::narrate::{Sentence, sentence};
use crate::session::card::{Bar, Block, ButtonStyle, Card, Piece, Tone};
use crate::session::intent::{self};
use crate::session::shown_diagnosis::adding;

impl Proofreading {
    fn advice(&self) -> Sentence {
        let Proofs {
            position, doubts, ..
        } = self.proofs;
        let (clashes, all_clashes) = (position.givens_grid().clashes(), position.grid.clashes());
        match self.tools.cursor.filter(|&it| doubts.contains(it)) {
            Some(cell) => match position.grid.digit(cell) {
                Some(digit) if all_clashes.contains(cell) => sentence!(
                    "Two {digit}s clash here. Does the picture show {digit} in {cell}? If not, type the right digit, or 0 for a blank.",
                    digit,
                    cell
                ),
                Some(digit) => sentence!(
                    "Does the picture show {digit} in {cell}? If not, type the right digit, or 0 for a blank.",
                    digit,
                    cell
                ),
                None => sentence!(
                    "Is {cell} blank in the picture? If not, type its digit.",
                    cell
                ),
            },
            None if !clashes.is_empty() => sentence!(
                "The givens in {clashes} clash. Compare them with the picture before you start.",
                clashes
            ),
            None if !all_clashes.is_empty() => sentence!(
                "The digits in {all_clashes} clash. If one was misread, correct it before you start.",
                all_clashes
            ),
            None if self.is_starting && self.holding_up().is_empty() && !doubts.is_empty() => {
                sentence!("You can start now, or press Tab to go to the other question marks.")
            }
            None if !doubts.is_empty() => sentence!(
                "The cells with a question mark were hard to read. Tab goes to the next one."
            ),
            None => match self.solutions() {
                0 => sentence!(
                    "These givens have no solution. Look for a misread digit, or for one of your own that is shown in bold."
                ),
                1 => sentence!(
                    "Compare the board with the picture. To correct a cell, click it and type."
                ),
                _ if self.proofs.missing_rule.is_some() => {
                    sentence!("These givens have several solutions.")
                }
                _ => sentence!(
                    "These givens have several solutions. Look for one that was missed, or taken for your own digit."
                ),
            },
        }
    }

    pub(super) fn checking_card(&self) -> Card {
        let Proofs {
            position,
            doubts,
            missing_rule,
            ..
        } = self.proofs;
        let (verdict, tone) = match (doubts.len(), self.solutions()) {
            (0, 0) => ("No solution".to_owned(), Tone::Bad),
            (0, 1) => ("✓ One solution".to_owned(), Tone::Good),
            (0, _) => ("Several solutions".to_owned(), Tone::Notable),
            (count, _) => (format!("{count} to check"), Tone::Notable),
        };
        let mut offers = Vec::new();
        if self.tools.selected.intersects(doubts) {
            offers.push(ButtonStyle::Primary.offer("Yes", intent::Confirm));
        }
        if !self.selected_digits().is_empty() {
            let label = match self.selected_digits().is_subset(position.givens) {
                true => "I wrote this digit",
                false => "It was printed",
            };
            offers.push(ButtonStyle::Plain.offer(label, intent::SwitchGiven));
        }
        let roles = match (position.givens.len(), position.entries().len()) {
            (givens, 0) => format!("Givens: {givens}. Digits of your own: none."),
            (givens, own) => {
                format!("Givens, in bold: {givens}. Digits of your own, in blue: {own}.")
            }
        };
        let heading = Piece::Heading("Check the puzzle".to_owned());
        let mut card = Card {
            head: vec![Bar::of([heading]).and([Piece::Chip(verdict.clone(), tone)])],
            spoken: format!("Check the puzzle. {verdict}."),
            ..Card::default()
        };
        let waiting = match self.holding_up().len() {
            0 => None,
            1 => Some(
                "One of your own digits was hard to read. Check it before you start.".to_owned(),
            ),
            count => Some(format!(
                "{count} of your own digits were hard to read. Check them before you start."
            )),
        };
        let is_checked = doubts.is_empty() || self.is_starting && waiting.is_none();
        if let Some(words) = waiting {
            card = card.say(words);
        }
        let add = ButtonStyle::primary_if(!self.tools.selected.intersects(doubts));
        let rule = missing_rule.map(|rule| {
            [
                Block::Prose(rule.sentence()),
                Block::Buttons(vec![add.offer(adding(rule), intent::AddMissingRule)]),
                Block::note(rule.caution().text()),
            ]
        });
        let start = ButtonStyle::primary_if(is_checked && self.solutions() == 1)
            .button("Start", intent::FinishProofreading);
        let foot = Bar::of([
            start,
            ButtonStyle::Plain.button("Cancel", intent::BackToGame),
        ]);
        card = card.say(self.advice());
        if let Some(rule) = missing_rule {
            card.announce(rule.sentence().text());
        }
        card.with((!offers.is_empty()).then_some(Block::Buttons(offers)))
            .with(rule.into_iter().flatten())
            .with([Block::note(roles)])
            .footed(foot.and([ButtonStyle::Quiet.button("Set corners", intent::SetCorners)]))
    }
}
