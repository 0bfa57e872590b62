//! The whole game at a glance: its figures, its timeline and its key moments.

use super::words::{heading, place_in_game, thought};
use crate::board::{Candidate, CellSet};
use crate::drawing::Scene;
use crate::game::{Act, Assessment, Author, Game, KeyMoment, Review, Turn};
use crate::narrate::words::agree;
use crate::narrate::{Mark, Role};
use crate::session::card::{Bar, Block, ButtonStyle, Card, ListRow, TimelineBar, Tone};
use crate::session::intent::{self};

/// The board as it is, with the cells of leaps and mistakes picked out.
pub fn scene(game: &Game, review: Option<&Review>) -> Scene {
    let mut scene = Scene::new(*game.grid(), game.position().givens);
    scene.taught = game.position().entries() - game.board().written_by(Author::Learner);
    let marked = |(entry, assessment): (Candidate, &Assessment)| match assessment {
        Assessment::Leap => Some(Mark::Cell(entry.cell, Role::Pattern)),
        Assessment::Wrong => Some(Mark::Cell(entry.cell, Role::Conflict)),
        _ => None,
    };
    scene.marks = review
        .into_iter()
        .flat_map(Review::entries)
        .filter_map(marked)
        .collect();
    scene
}

pub fn card(card: Card, game: &Game, review: &Review, moments: &[KeyMoment]) -> Card {
    let [deduced, leaps, wrong] = review.counts();
    let shown = review
        .turns
        .iter()
        .enumerate()
        .filter(|(_, turn)| is_listed(turn));
    if shown
        .clone()
        .all(|(_, turn)| matches!(turn.learner_move.act, Act::Taught(_)))
    {
        return card.say(match game.puzzle().solutions().count() {
            0 => "This puzzle has no solution, so no digit is right or wrong.",
            _ => "There is nothing to review yet. Enter some digits of your own first.",
        });
    }
    let hints = game.summary().hints;
    let figures = [
        (deduced, "Deduced"),
        (leaps, agree(leaps, "Leap", "Leaps")),
        (wrong, "Wrong"),
        (hints, agree(hints, "Hint", "Hints")),
    ];
    let longest = shown
        .clone()
        .map(|(_, turn)| turn.learner_move.thought)
        .max()
        .unwrap_or(0);
    let bar = |(place, turn): (usize, &Turn)| {
        let (tone, sign) = look(turn);
        let share = if longest == 0 {
            0.5
        } else {
            turn.learner_move.thought as f32 / longest as f32
        };
        let is_key = moments.iter().any(|it| it.turn == place);
        TimelineBar {
            height: share.sqrt(),
            tone,
            sign,
            row: row(place, turn).selected(is_key),
        }
    };
    let mut card = card.with([
        Block::Figures(figures.map(|(count, name)| (count.to_string(), name)).into()),
        Block::Timeline(shown.clone().map(bar).collect()),
        Block::note(match longest {
            0 => "Each bar is a move. Click one to see the board as it stood.",
            _ => "Each bar is a move, and a taller one took longer. Click one to see the board as it stood.",
        }),
        Block::Caption("Worth seeing again".to_owned()),
    ]);
    card.announce(&format!(
        "{deduced} deduced, {leaps} by a leap, {wrong} wrong."
    ));
    let key_row = |(number, &KeyMoment { turn, why }): (usize, _)| {
        let mut row = row(turn, &review.turns[turn]);
        row.words = [
            number.to_string(),
            heading(&review.turns[turn], Some(why)),
            place_in_game(&review.turns[turn]),
        ];
        row
    };
    card.body.push(match moments {
        [] => Block::note("Nothing stands out: no mistake, hint, leap or long pause."),
        _ => Block::Rows((1..).zip(moments).map(key_row).collect()),
    });
    let kind_words = "A leap is a right digit that the teacher found no short way to. You may have seen one that it did not.";
    let first = moments
        .first()
        .map(|_| ButtonStyle::Primary.button("See these again", intent::GoOn));
    card.with((leaps > 0).then(|| Block::note(kind_words)))
        .with([
            Block::Caption("Every move".to_owned()),
            Block::Rows(shown.map(|(place, turn)| row(place, turn)).collect()),
        ])
        .footed(Bar::of(first))
}

/// Right removals are too many to list.
fn is_listed(turn: &Turn) -> bool {
    !matches!(
        (turn.learner_move.act, &turn.assessment),
        (Act::Removed(..), Assessment::Unremarkable)
    )
}

/// A sign goes with each colour that stands out, for those who cannot tell them apart.
fn look(turn: &Turn) -> (Option<Tone>, Option<char>) {
    match (turn.learner_move.act, &turn.assessment) {
        (_, Assessment::Wrong) => (Some(Tone::Bad), Some('✗')),
        (_, Assessment::Leap) => (Some(Tone::Notable), Some('↑')),
        (_, Assessment::Deduced(_)) => (Some(Tone::Good), None),
        (Act::AskedForHint(_), _) => (Some(Tone::Plain), Some('H')),
        _ => (None, None),
    }
}

fn row(place: usize, turn: &Turn) -> ListRow {
    let verdict = match (&turn.assessment, turn.assessment.technique()) {
        (Assessment::Deduced(route), Some(hardest)) if route.len() > 1 => {
            format!("{} steps, up to {}", route.len(), hardest.name())
        }
        (_, Some(technique)) => technique.name().to_owned(),
        (Assessment::Leap, _) => "a leap".to_owned(),
        (Assessment::Wrong, _) => "wrong".to_owned(),
        _ => "the teacher's".to_owned(),
    };
    let (words, cells) = match turn.learner_move.act {
        Act::Entered(it) | Act::Taught(it) => (
            format!("{} = {}: {verdict}", it.cell, it.digit),
            CellSet::of(it.cell),
        ),
        Act::Removed(it, _) => (
            format!("{} ≠ {}: {verdict}", it.cell, it.digit),
            CellSet::of(it.cell),
        ),
        Act::AskedForHint(technique) => (format!("Hint: {}", technique.name()), CellSet::EMPTY),
    };
    let sign = String::from(look(turn).1.unwrap_or(' '));
    let time = if turn.learner_move.thought == 0 {
        String::new()
    } else {
        thought(turn)
    };
    ListRow::new([&sign, &words, &time], intent::RevisitTurn(place)).lighting(cells)
}
