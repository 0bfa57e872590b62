//! Supposing a digit and playing on. The teacher points out only what the board itself shows, since
//! a word on mistakes would end the trial before it began.

use super::card::{Block, ButtonStyle, Card, Tone};
use super::intent;
use crate::board::Candidate;
use crate::game::{Board, Game};
use crate::narrate::{Mark, Role};
use crate::solve::Breach;
use crate::words::msg;

pub fn marks(board: &Board) -> Vec<Mark> {
    let supposed = board.supposed().iter();
    let mut marks = Vec::from_iter(supposed.map(|cell| Mark::Digit(cell, Role::Assumed)));
    if board.is_on_trial()
        && let Some(breach) = Breach::in_grid(&board.grid())
    {
        marks.extend(breach.marks());
    }
    marks
}

pub fn card(game: &Game) -> Card {
    let (first, breach) = (game.supposition(), Breach::in_grid(game.grid()));
    let later = game.board().supposed().len().saturating_sub(1);
    let mut card = Card::titled(msg!(trial_lead_in), msg!(trial_title)).say(match (first, later) {
        _ if game.is_solved() => msg!(trial_solved),
        (None, _) => msg!(trial_begin),
        (Some(Candidate { cell, digit }), 0) => msg!(trial_supposing, cell, digit),
        (Some(Candidate { cell, digit }), _) => {
            msg!(trial_supposing_more, cell, digit, count = later)
        }
    });
    match breach {
        Some(breach) => {
            let words = breach.message(game.rules());
            let refute = first.map(|Candidate { cell, digit }| {
                Block::link(msg!(trial_refute, digit, cell), intent::RefuteTrial)
            });
            card.announce(&words);
            card.body
                .push(Block::Callout(msg!(label_dead_end), Tone::Bad, words));
            card.body.extend(refute);
        }
        None => card.body.push(Block::note(msg!(trial_no_help))),
    }
    card.footed([
        ButtonStyle::primary_if(game.is_solved()).button(msg!(trial_keep), intent::KeepTrial),
        ButtonStyle::primary_if(breach.is_some()).button(msg!(trial_drop), intent::DropTrial),
    ])
}
