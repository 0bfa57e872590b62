//! Makes the bank. It counts rounds, never time, so it gives the same bank on any machine.
//!
//! Each wish has a seam. A round tries one puzzle for one seam: a random one, or a small change to
//! the seam's lead, which is the nearest miss so far. So a seam climbs towards its technique.

use std::collections::BTreeSet;

use super::bank::Entry;
use super::dig::Draft;
use super::harden::Herd;
use super::wish::peaks_at;
use super::{Disguise, Random, Symmetry, Wish, draft};
use crate::board::{Cell, Position};
use crate::solve::{Cancel, Path, Repertoire, Solver};
use crate::step::{Grade, Technique};

/// Two puzzles of a seam differ in at least this many cells, so that neither is a near copy.
const LEAST_DIFFERENCE: usize = 14;

/// A lead that has not come nearer for this many rounds gives way to the next one met.
const PATIENCE: usize = 150;

/// The puzzles bred for each one that is tried for a net.
const BIRTHS: usize = 1500;

/// The text of `puzzles/bank.txt`. `effort` is the rounds that a seam may take; the
/// slower grades get fewer. `report` is told how many puzzles each wish got.
pub fn mine_bank(effort: usize, mut report: impl FnMut(&Wish, usize)) -> String {
    let mut entries: Vec<Entry> = Vec::new();
    // Flipped puzzles are mirrored ones on their side.
    for symmetry in Symmetry::ALL
        .into_iter()
        .filter(|&symmetry| symmetry != Symmetry::Flip)
    {
        let random = &mut Random::new(0, symmetry as u64);
        let mut seams: Vec<_> = wishes(symmetry)
            .map(|wish| Seam::new(wish, effort))
            .collect();
        let mut herd = Herd::new(symmetry);
        while seams.iter().any(Seam::is_open) {
            for turn in 0..seams.len() {
                if seams[turn].is_open() {
                    let trial = seams[turn].try_one(&mut herd, random);
                    for (index, seam) in seams.iter_mut().enumerate() {
                        seam.consider(&trial, index == turn, random);
                    }
                }
            }
        }
        for seam in seams {
            report(&seam.wish, seam.entries.len());
            entries.extend(seam.entries);
        }
    }
    entries.sort_by_key(|entry| entry.technique);
    let mut seen = BTreeSet::new();
    entries.retain(|entry| seen.insert(*entry.puzzle.grid.digits()));
    entries.iter().map(|entry| format!("{entry}\n")).collect()
}

fn wishes(symmetry: Symmetry) -> impl Iterator<Item = Wish> {
    let techniques = Repertoire::default().techniques().to_vec();
    let extreme = Wish {
        grade: Some(Grade::Extreme),
        ..Wish::for_technique(Technique::ForcingNet)
    };
    let wishes = techniques
        .into_iter()
        .map(Wish::for_technique)
        .chain([extreme]);
    wishes.map(move |wish| Wish { symmetry, ..wish })
}

struct Seam {
    wish: Wish,
    technique: Technique,
    rounds_left: usize,
    lead: Option<Lead>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Lead {
    draft: Draft,
    distance: usize,
    idle_rounds: usize,
}

/// A puzzle, and its path as far as some seam's ceiling.
struct Trial {
    draft: Draft,
    path: Path,
}

impl Seam {
    fn new(wish: Wish, effort: usize) -> Self {
        let technique = wish.technique.unwrap_or(Technique::HiddenSingle);
        let slowness = match technique {
            Technique::ForcingNet | Technique::NestedForcingNet => 200,
            // Quick to find, unlike the rest of its grade.
            Technique::XChain => 1,
            _ if technique.difficulty().grade() == Grade::Fiendish => 8,
            _ => 1,
        };
        let share = match (wish.symmetry, wish.grade) {
            (Symmetry::None, _) | (_, Some(_)) => 1,
            _ => 4,
        };
        Self {
            wish,
            technique,
            rounds_left: effort / slowness / share,
            lead: None,
            entries: Vec::new(),
        }
    }

    fn is_full(&self) -> bool {
        self.entries.len()
            >= if self.wish.symmetry == Symmetry::None {
                20
            } else {
                3
            }
    }

    fn is_open(&self) -> bool {
        self.rounds_left > 0 && !self.is_full()
    }

    fn try_one(&mut self, herd: &mut Herd, random: &mut Random) -> Trial {
        self.rounds_left -= 1;
        let symmetry = self.wish.symmetry;
        let draft = match (self.technique, &mut self.lead) {
            (Technique::ForcingNet | Technique::NestedForcingNet, _) => herd
                .breed(BIRTHS, random)
                .unwrap_or_else(|| draft(&self.wish, random)),
            (Technique::FullHouse | Technique::HiddenSingle, _) => draft(&self.wish, random),
            (_, Some(lead)) if lead.idle_rounds < PATIENCE || random.coin() => {
                lead.idle_rounds += 1;
                lead.draft.changed(symmetry, random)
            }
            _ => draft(&self.wish, random),
        };
        let solver = Solver::for_unique(draft.givens).with_ceiling(self.wish.ceiling());
        Trial {
            draft,
            path: solver.rough_path(&draft.grid()),
        }
    }

    /// Every seam sees every trial, since a rare technique turns up where it likes.
    fn consider(&mut self, trial: &Trial, is_own: bool, random: &mut Random) {
        let Some(distance) = self.distance(&trial.path).filter(|_| !self.is_full()) else {
            return;
        };
        let mut met = Lead {
            draft: trial.draft,
            distance,
            idle_rounds: 0,
        };
        if distance == 0 {
            let puzzle = Position::new(trial.draft.grid());
            if !self.has_like(&puzzle) {
                self.entries.extend(self.assay(puzzle, &trial.path, random));
            }
            // It may wander on until it is a new puzzle, but a stranger is better.
            met.idle_rounds = PATIENCE;
        }
        self.lead = Some(match self.lead {
            Some(lead) if !is_own && lead.idle_rounds >= PATIENCE => met,
            Some(lead) if distance > lead.distance => lead,
            Some(lead) if distance == lead.distance => Lead {
                draft: trial.draft,
                ..lead
            },
            _ => met,
        });
    }

    /// For a path that uses the technique: the harder steps and unsolved cells in its way.
    fn distance(&self, path: &Path) -> Option<usize> {
        let own = path
            .steps
            .iter()
            .filter(|step| step.technique == self.technique);
        let own = own.map(|step| step.difficulty).max()?;
        let harder = path
            .steps
            .iter()
            .filter(|step| step.difficulty > own)
            .count();
        Some(harder + path.end.open_cells().len())
    }

    fn has_like(&self, puzzle: &Position) -> bool {
        self.entries.iter().any(|entry| {
            let differs = |&cell: &Cell| entry.puzzle.grid.digit(cell) != puzzle.grid.digit(cell);
            Cell::all().filter(differs).count() < LEAST_DIFFERENCE
        })
    }

    /// The entry for a puzzle that grants the wish as it is, and in disguise too.
    fn assay(&self, puzzle: Position, path: &Path, random: &mut Random) -> Option<Entry> {
        let rating = self.wish.rate(&puzzle, &Cancel::default())?;
        let disguised = Disguise::random(self.wish.symmetry, random).apply(&puzzle);
        self.wish.rate(&disguised, &Cancel::default())?;
        peaks_at(path, self.technique, rating).then_some(Entry {
            puzzle,
            rating,
            technique: self.technique,
        })
    }
}
