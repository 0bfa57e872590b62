//! Arguments that suppose a digit and follow it: forcing chains, nets and nested nets.

mod by_clue;
mod narrowed;
mod outline;
mod reasons;
mod trail;

use smallvec::SmallVec;

use super::Role;
use super::facts::{can_only_be, fits_only};
use super::narrator::{Narrator, ask, conclude, say, summarize};
use crate::board::{Candidate, CandidateSet, Grid, Rules};
use crate::step::{Branch, Net, Premise, Technique};
use crate::words::{Message, msg};
pub use reasons::Reasons;
use trail::{NetTrail, Opening, frames_a_move};

/// A net with more inferences than this gets an outline.
const MOST_WITHOUT_OUTLINE: usize = 10;

pub fn tell(narrator: &mut Narrator, net: &Net) {
    let (grid, placed) = (narrator.grid, narrator.step.placement());
    let immediate = immediate_cases(net, grid, placed);
    let cases: SmallVec<[&Branch; 9]> = immediate.iter().chain(&net.branches).collect();
    let size: usize = cases.iter().map(|case| case.size()).sum();
    let has_outline = size * frames_a_move(narrator.step) > MOST_WITHOUT_OUTLINE
        || narrator.step.technique == Technique::Tridagon
        || cases.iter().any(|case| case.depth() > 1);
    let mut trail = NetTrail::new(narrator, has_outline, cases.len() == 1);

    match net.branches.iter().all(|branch| branch.dead_end.is_some()) {
        true => ask!(narrator: net_dead_end_question),
        false => ask!(narrator: net_cases_question),
    }
    if let Some(tridagon) = net.tridagon() {
        narrator.out.begin_part(msg!(outline_guardians));
        super::exotic::introduce_tridagon(narrator, tridagon);
    }
    if let Some(split) = &net.split {
        let options = split.options(grid);
        if has_outline {
            narrator.out.begin_part(msg!(outline_choices));
        }
        let plan = match (cases.len(), placed.is_some_and(|it| options.contains(it))) {
            (0, _) => Message::default(),
            (1, true) => msg!(net_try_one),
            (_, true) => msg!(net_all_but_one),
            (count, false) => msg!(net_follow_cases, count),
        };
        say!(narrator: {choices(grid, split)}; {plan})
            .premise(split, Role::Pattern, grid.rules())
            .blockers_of(grid, split)
            .candidates(options, Role::Pattern);
    } else if let (Technique::Nishio, Some(case)) = (narrator.step.technique, cases.first()) {
        let digit = case.assumed.digit;
        if has_outline {
            narrator.out.begin_part(msg!(outline_places, digit));
        }
        say!(narrator: net_one_digit, digit).places(digit, grid.places(digit), Role::Pattern);
    }
    for (index, case) in cases.iter().enumerate() {
        let opening = match (index, &net.split) {
            (0, _) => Opening::First,
            (_, Some(_)) => Opening::Instead,
            (_, None) => Opening::Afresh,
        };
        trail.branch(narrator, case, opening);
    }
    if has_outline {
        narrator.out.begin_part(msg!(outline_conclusion));
    }
    narrator.out.keep().mark(trail.overview());
    conclude(narrator, net, &cases);
    summarize(narrator, net, &cases);
}

/// The options of the split that give the result with no inference at all.
fn immediate_cases(net: &Net, grid: &Grid, placed: Option<Candidate>) -> SmallVec<[Branch; 2]> {
    let options = net
        .split
        .iter()
        .flat_map(|split| split.options(grid).iter());
    let is_followed = |option| net.branches.iter().any(|branch| branch.assumed == option);
    options
        .filter(|&option| !is_followed(option) && Some(option) != placed)
        .map(|assumed| Branch {
            assumed,
            inferences: Vec::new(),
            dead_end: None,
        })
        .collect()
}

fn conclude(narrator: &mut Narrator, net: &Net, cases: &[&Branch]) {
    let grid = narrator.grid;
    let (count, failed) = (
        cases.len(),
        cases.iter().filter(|it| it.dead_end.is_some()).count(),
    );
    let are_all_dead = failed == count;
    let marker = match &net.split {
        Some(split) if are_all_dead && count > 0 => {
            let candidates: CandidateSet = cases.iter().map(|case| case.assumed).collect();
            conclude!(narrator: net_one_left, candidates, is_cell = matches!(split, Premise::Cell(_)))
                .candidates(candidates, Role::Excluded)
        }
        Some(_) if are_all_dead => conclude!(narrator: net_no_choice),
        Some(_) if failed == 0 => conclude!(narrator: net_one_is_true; cases_agree, count),
        Some(_) => conclude!(narrator: net_one_is_true; net_working_cases),
        None => conclude!(narrator: supposition_was_wrong, count),
    };
    if let Some(split) = &net.split {
        let marker = marker.premise(split, Role::Pattern, grid.rules());
        if !are_all_dead {
            marker.candidates(split.options(grid), Role::Pattern);
        }
    }
}

fn summarize(narrator: &mut Narrator, net: &Net, cases: &[&Branch]) {
    let rules = narrator.rules();
    let grid = narrator.grid;
    if let Some(split) = &net.split {
        let marker = narrator.out.keep();
        marker
            .premise(split, Role::Pattern, rules)
            .candidates(split.options(grid), Role::Pattern);
    }
    let are_all_dead = cases.iter().all(|case| case.dead_end.is_some());
    match (cases, &net.split) {
        ([case], _) if let Some(premise) = &case.dead_end => {
            let Candidate { cell, digit } = case.assumed;
            let supposed = match case.inferences.is_empty() {
                true => msg!(net_summary_suppose, cell, digit),
                false => msg!(net_summary_forces, cell, digit),
            };
            summarize!(narrator: {supposed}; {would_fail(premise, rules)}).premise(
                premise,
                Role::Conflict,
                rules,
            )
        }
        (_, &Some(Premise::Cell(cell))) if !are_all_dead => {
            summarize!(narrator: net_summary_cell, cell, digits = grid.candidates(cell))
        }
        (_, &Some(Premise::House(house, digit))) if !are_all_dead => {
            summarize!(narrator: net_summary_house, house, digit)
        }
        (_, Some(split)) if !are_all_dead => {
            summarize!(narrator: {choices(grid, split)}; net_working_cases).blockers_of(grid, split)
        }
        ([], _) => summarize!(narrator: net_no_choice),
        _ => summarize!(narrator: net_summary_dead_ends,
            candidate_names = cases.iter().map(|case| case.assumed)),
    };
}

/// The options of a premise.
fn choices(grid: &Grid, premise: &Premise) -> Message {
    match *premise {
        Premise::Cell(cell) => can_only_be(grid, cell),
        Premise::House(house, digit) => fits_only(grid, house, digit),
        Premise::Cage(_) | Premise::Total(_) => msg!(net_sum_to_make),
        Premise::Constraint(_) => msg!(net_clue_to_meet),
        Premise::Deadly(_) => msg!(net_guardians),
    }
}

fn would_fail(premise: &Premise, rules: &Rules) -> Message {
    match *premise {
        Premise::Cell(cell) => msg!(net_would_empty, cell),
        Premise::House(house, digit) => msg!(net_would_leave_no_place, house, digit),
        Premise::Cage(cell) => msg!(net_would_fail_cage, cell),
        Premise::Total(ref total) => msg!(net_would_fail_total, houses = total.houses),
        Premise::Constraint(ref part) => Message::of(
            part.stated(rules)
                .map(|clue_name| msg!(net_would_break, clue_name)),
        ),
        Premise::Deadly(_) => msg!(net_would_fail_tridagon),
    }
}
