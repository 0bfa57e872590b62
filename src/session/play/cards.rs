//! Which card the teacher shows, and the line under the lists.

use super::card_state::CardState;
use super::shown_step::{Occasion, needs_candidates};
use super::solver_client::sees_candidates;
use super::way::Way;
use super::{Play, idle_cards, problem_cards, teaching_cards, variant_notes};
use crate::narrate::words::agree;
use crate::session::card::{Bar, Block, ButtonStyle, Card};
use crate::session::intent::{self};
use crate::session::shared::Shared;
use crate::session::trial;

impl Play {
    pub(super) fn teachers_card(&self, shared: &Shared) -> Card {
        let (game, state, settings) = (&self.game, &self.teacher.state, &shared.settings);
        if let Some(mistake) = state.unasked_mistake(game, settings) {
            return problem_cards::mistake(mistake, None, game);
        }
        if game.board().is_on_trial() && state.is_quiet() {
            return trial::card(game);
        }
        let way = self.teacher.way.as_ref();
        let distance = way.and_then(Way::distance);
        let way_on = distance
            .clone()
            .filter(|_| way.is_some_and(Way::is_begun))
            .map(Block::Prose);
        match state {
            CardState::Idle if way_on.is_some() => Card::titled("Teacher", "Your move")
                .with(way_on)
                .with(variant_notes::blocks(game.grid(), self.tools.cursor))
                .footed(Bar::of([
                    ButtonStyle::Plain.button("Next hint", intent::Hint)
                ])),
            CardState::Idle => {
                let mut card =
                    idle_cards::idle(game, self.teacher.client.short_way.ready(), shared);
                if !game.grid().is_full() {
                    card.body
                        .splice(..0, variant_notes::blocks(game.grid(), self.tools.cursor));
                    let cage = self
                        .tools
                        .cursor
                        .and_then(|cell| variant_notes::combinations(game.grid(), cell));
                    card.spoken = cage.map_or(card.spoken, |words| words.to_string());
                }
                card
            }
            CardState::Inviting => idle_cards::invitation(game),
            CardState::Hinting(shown) => {
                let lacks = !sees_candidates(game, settings)
                    && needs_candidates(shown.hint.step(), game.grid());
                teaching_cards::hint(shown, distance, lacks, game)
            }
            CardState::Challenging(challenge, remark) => {
                teaching_cards::challenge(challenge, remark.as_ref(), game)
            }
            CardState::Explaining(shown) => {
                let is_latest = matches!(shown.occasion, Occasion::Latest { .. })
                    && shown.is_on_present_board();
                teaching_cards::step(shown, game).with(way_on.filter(|_| is_latest))
            }
            CardState::Remarking(remark) => Card::titled("Teacher", remark.title)
                .closable()
                .say(remark.text.clone())
                .with(way_on)
                .with(
                    game.is_solved()
                        .then(|| Block::choices([("Finish", intent::CloseCard.into())])),
                ),
            CardState::Blocked(obstacle) => problem_cards::obstacle(*obstacle),
            CardState::Mistaken(mistake, proof) => {
                problem_cards::mistake(*mistake, proof.as_ref(), game)
            }
            CardState::Diagnosing(shown_diagnosis) => {
                problem_cards::diagnosis(shown_diagnosis, game.rules())
            }
        }
    }

    /// Such as "Hard 3.2 · 31 cells, 88 candidates left".
    pub fn standing(&self) -> String {
        let rating = self
            .teacher
            .client
            .standard_path()
            .and_then(|path| path.rating());
        let kind = match (self.game.puzzle().solutions().count(), rating) {
            (0, _) => "No solution · ".to_owned(),
            (1, Some(rating)) => format!("{} {rating} · ", rating.grade().name()),
            (1, None) => String::new(),
            _ => "Several solutions · ".to_owned(),
        };
        let (cells, candidates) = (self.game.cells_left(), self.game.candidates_left());
        match self.game.is_solved() {
            true => format!("{kind}Solved"),
            false => format!(
                "{kind}{cells} {}, {candidates} {} left",
                agree(cells, "cell", "cells"),
                agree(candidates, "candidate", "candidates")
            ),
        }
    }
}
