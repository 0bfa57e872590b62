//! Breeds very hard puzzles, which chance almost never gives.

use super::dig::Draft;
use super::{Disguise, Random, Symmetry};
use crate::board::Position;
use crate::search;

const HERD_SIZE: usize = 100;

/// The hardest puzzles met so far, the hardest first. Rating each try would take far too long, so
/// they are ranked by their resistance to the search.
pub struct Herd {
    symmetry: Symmetry,
    members: Vec<Member>,
}

struct Member {
    draft: Draft,
    resistance: usize,
    is_offered: bool,
}

impl Herd {
    pub fn new(symmetry: Symmetry) -> Self {
        Self {
            symmetry,
            members: Vec::new(),
        }
    }

    /// Breeds for a while, then gives the hardest puzzle that it has not given before.
    pub fn breed(&mut self, births: usize, random: &mut Random) -> Option<Draft> {
        for _ in 0..births {
            let child = match random
                .pick(&self.members)
                .filter(|_| self.members.len() == HERD_SIZE)
            {
                Some(parent) => parent.draft.changed(self.symmetry, random),
                None => Draft::full(random).dig(self.symmetry, 0, random, |_| true),
            };
            self.admit(child);
        }
        let member = self.members.iter_mut().find(|member| !member.is_offered)?;
        member.is_offered = true;
        Some(member.draft)
    }

    fn admit(&mut self, draft: Draft) {
        let least = self
            .members
            .get(HERD_SIZE - 1)
            .map_or(0, |last| last.resistance);
        let upright = search::resistance(&draft.grid());
        if upright <= least {
            return;
        }
        // The search sees more along rows than along columns, which breeding would exploit.
        let sideways = Disguise::transposition().apply(&Position::new(draft.grid()));
        let resistance = upright.min(search::resistance(&sideways.grid));
        // Close kin compete for one place, or the herd would soon be copies of one puzzle.
        let is_kin = |member: &Member| member.draft.difference(&draft) < 5;
        if self
            .members
            .iter()
            .any(|member| is_kin(member) && member.resistance >= resistance)
        {
            return;
        }
        self.members.retain(|member| !is_kin(member));
        let place = self
            .members
            .partition_point(|member| member.resistance >= resistance);
        self.members.insert(
            place,
            Member {
                draft,
                resistance,
                is_offered: false,
            },
        );
        self.members.truncate(HERD_SIZE);
    }
}
