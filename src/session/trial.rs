//! Supposing a digit and playing on. The teacher points out only what the board itself shows, since
//! a word on mistakes would end the trial before it began.

use super::card::{Bar, Block, ButtonStyle, Card, Tone};
use super::intent::{self};
use crate::board::Candidate;
use crate::game::{Board, Game};
use crate::narrate::words::counted;
use crate::narrate::{Mark, Role, sentence};
use crate::solve::Breach;

pub fn marks(board: &Board) -> Vec<Mark> {
    let supposed = board
        .supposed()
        .iter()
        .map(|cell| Mark::Digit(cell, Role::Assumed));
    let breach = board
        .is_on_trial()
        .then(|| Breach::in_grid(&board.grid()))
        .flatten();
    supposed
        .chain(breach.into_iter().flat_map(Breach::marks))
        .collect()
}

pub fn card(game: &Game) -> Card {
    let rules = game.rules();
    let (first, breach) = (game.supposition(), Breach::in_grid(game.grid()));
    let later = game.board().supposed().len().saturating_sub(1);
    let mut card = Card::titled("Trial", "Only supposing").say(match (first, later) {
        _ if game.is_solved() => "Every cell is filled, and no rule is broken.".into(),
        (None, _) => "Enter a digit that you want to try, and play on from it. Then keep it all, or drop it all.".into(),
        (Some(Candidate { cell, digit }), 0) => sentence!("You are supposing that {cell} is {digit}.", cell, digit),
        (Some(Candidate { cell, digit }), _) => sentence!(
            "You are supposing that {cell} is {digit}, and have entered {more}.",
            cell, digit, more = counted(later, "more digit", "more digits")
        ),
    });
    match breach {
        Some(breach) => {
            card.announce(breach.sentence(rules).text());
            card.body.push(Block::Callout(
                "A dead end".to_owned(),
                Tone::Bad,
                breach.sentence(rules),
            ));
            card.body.extend(first.map(|Candidate { cell, digit }| {
                Block::link(
                    format!("If each move was forced, drop it and rule out {digit} in {cell}"),
                    intent::RefuteTrial,
                )
            }));
        }
        None => card.body.push(Block::note(
            "Help and the showing of mistakes wait until the trial is over.",
        )),
    }
    card.footed(Bar::of([
        ButtonStyle::primary_if(game.is_solved()).button("Keep it all", intent::KeepTrial),
        ButtonStyle::primary_if(breach.is_some()).button("Drop it all", intent::DropTrial),
    ]))
}
