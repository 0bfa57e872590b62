//! Which card the teacher shows, and the line under the lists.

use super::card_state::CardState;
use super::shown_step::{Occasion, needs_candidates};
use super::solver_client::sees_candidates;
use super::way::Way;
use super::{Play, child_cards, finish, idle_cards, problem_cards, teaching_cards, variant_notes};
use crate::session::activity::Activity;
use crate::session::card::{Block, ButtonStyle, Card};
use crate::session::intent;
use crate::session::shared::Shared;
use crate::session::trial;
use crate::step::fitting;
use crate::words::{Message, Reader, msg};

impl Play {
    pub(super) fn teachers_card(&self, shared: &Shared) -> Card {
        let (game, state, settings) = (&self.game, &self.state, &shared.settings);
        if self.reader(shared) == Reader::Child
            && let Some(card) = child_cards::card(state, game, settings)
        {
            return card;
        }
        if let Some(mistake) = state.unasked_mistake(game, settings) {
            return problem_cards::mistake(mistake, None, game);
        }
        if game.board().is_on_trial() && state.is_quiet() {
            return trial::card(game);
        }
        let way = self.way.as_ref();
        let (distance, key_idea) = (way.and_then(Way::distance), way.and_then(Way::key_idea));
        let way_on = distance
            .clone()
            .map(|it| it.then(key_idea.as_ref()))
            .filter(|_| way.is_some_and(Way::is_begun))
            .map(Block::Prose);
        let notes = || variant_notes::blocks(game, &self.tools);
        let next_hint = || ButtonStyle::Plain.button(msg!(play_next_hint), intent::Hint);
        match state {
            CardState::Idle if game.is_solved() => finish::card(game, &self.client, shared),
            CardState::Idle if way_on.is_some() => {
                Card::titled(msg!(label_teacher), msg!(play_your_move))
                    .with(way_on)
                    .with(notes().0)
                    .with(variant_notes::setter_words(game))
                    .footed([next_hint()])
            }
            CardState::Idle => {
                let mut card = idle_cards::idle(game, shared);
                if !game.grid().is_full() {
                    let (blocks, spoken) = notes();
                    card.body.splice(..0, blocks);
                    card.body.extend(variant_notes::setter_words(game));
                    if !spoken.is_empty() {
                        card.spoken = spoken;
                    }
                }
                card
            }
            CardState::Inviting => idle_cards::invitation(game, settings),
            CardState::RightSoFar => idle_cards::right_so_far(game),
            CardState::Detour(detour) => teaching_cards::detour(detour),
            CardState::Hinting(shown) => {
                let needs_them = match &shown.footing {
                    Some(footing) => !footing.cells.is_empty(),
                    None => needs_candidates(shown.hint.step(), game.grid()),
                };
                let lacks = needs_them && !sees_candidates(game, settings);
                teaching_cards::hint(shown, (distance, key_idea), lacks, game)
            }
            CardState::Challenging(challenge, remark) => {
                teaching_cards::challenge(challenge, remark.as_ref(), game)
            }
            CardState::Explaining(shown) => {
                let is_latest = matches!(shown.occasion, Occasion::Latest { .. })
                    && shown.is_on_present_board();
                teaching_cards::step(shown, game).with(way_on.filter(|_| is_latest))
            }
            CardState::Remarking(remark) => Card::titled(msg!(label_teacher), &remark.title)
                .closable()
                .say(&remark.text)
                .footed(way_on.is_some().then(next_hint))
                .with(way_on)
                .with(
                    game.is_solved()
                        .then(|| Block::choices([(msg!(label_finish), intent::CloseCard.into())])),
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

    /// Such as "Hard · 31 cells to fill". Candidates are counted only for someone who has them on show.
    pub fn standing(&self, shared: &Shared) -> Message {
        let rating = self.client.standard_path().and_then(|path| path.rating());
        let count = self.game.cells_left();
        let second_name = match (
            self.game.is_solved(),
            shared.settings.candidates && !shared.is_child(),
        ) {
            (true, _) => msg!(status_solved),
            (false, false) => msg!(status_cells, count),
            (false, true) => msg!(
                status_candidates,
                count,
                candidate_count = fitting(self.game.grid()).len()
            ),
        };
        let first_name = match (self.game.puzzle().solutions().count(), rating) {
            (None, _) => msg!(label_solutions_unknown),
            (Some(0), _) => msg!(label_no_solution),
            (Some(1), Some(rating)) if !shared.is_child() => rating.grade().into(),
            (Some(1), _) => return second_name,
            _ => msg!(label_several_solutions),
        };
        msg!(status_parts, first_name, second_name)
    }
}
