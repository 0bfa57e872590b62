//! What one clue rules out by itself.

use crate::board::{CandidateSet, CellSet, Grid, Relation, Rules, Test};
use crate::step::{Difficulty, Part, Pattern, Premise, Step, Technique};
use crate::techniques::{Context, Found};

/// The step of a part that removes these of its own candidates. None if there are none.
pub fn step(part: Part, gone: &CandidateSet, rules: &Rules) -> Option<Step> {
    (!gone.is_empty()).then_some(())?;
    let technique = Technique::of_clue(part.stated(rules)?.kind)?;
    Some(Step::removing(
        technique,
        gone,
        [part.into()],
        Pattern::Clue,
    ))
}

/// It takes pencil marks to see more than the digits on the board rule out.
fn by_candidates(technique: Technique, relation: &Relation, grid: &Grid) -> Difficulty {
    let open = (relation.cells & grid.open_cells()).len();
    let least = Difficulty::from_tenths(technique.difficulty().tenths().max(19) + 5);
    match relation.test {
        Test::Pair(_) | Test::Rising(_) | Test::Whisper(_) => least,
        _ => least.raised(open, &[2, 3, 4, 5, 6]),
    }
}

fn of_kinds<'a>(context: &'a Context, technique: Technique) -> impl Iterator<Item = &'a Relation> {
    let (clues, kinds) = (context.rules().clues(), technique.clue_kinds());
    let all = context.relations().iter().copied();
    all.filter(|it| kinds.contains(&clues[it.clue].kind))
}

pub fn own_cells(context: &Context, technique: Technique, found: &mut Found) {
    let (grid, rules, mut pencilled) = (context.grid, context.rules(), None);
    for relation in of_kinds(context, technique) {
        let choices = grid.choices(relation.cells);
        let Some(left) = relation.narrowed(choices).filter(|it| *it != choices) else {
            continue;
        };
        let whole = Part::of(relation).widened(rules);
        if pencilled.replace(whole) != Some(whole) {
            let routine = Premise::from(whole).pencilled_out(grid);
            found.extend(routine.and_then(|gone| step(whole, &gone, rules)));
        }
        let difficulty = by_candidates(technique, relation, grid);
        if found.wants(difficulty, 1) {
            let gone = choices.candidates(relation.cells) - left.candidates(relation.cells);
            found.extend(step(Part::of(relation), &gone, rules).map(|it| it.rated(difficulty)));
        }
    }
}

/// What one cell rules out of all its neighbours that have no mark towards it.
pub fn unmarked(context: &Context, found: &mut Found) {
    let (grid, technique) = (context.grid, Technique::Unmarked);
    let pairs = Vec::from_iter(of_kinds(context, technique));
    for of_one_rule in pairs.chunk_by(|one, next| one.clue == next.clue) {
        let (choices, mut lost) = (grid.choices(grid.rules().cells()), Vec::new());
        for relation in of_one_rule {
            let Test::Pair(pair) = &relation.test else {
                continue;
            };
            let [one, other] = pair.cells;
            for (centre, cell) in [(one, other), (other, one)] {
                let gone = grid.candidates(cell) - pair.partners(choices[centre]);
                lost.extend(gone.at(cell).map(|it| (centre, it)));
            }
        }
        lost.sort_unstable();
        for around in lost.chunk_by(|one, next| one.0 == next.0) {
            let (centre, gone) = (
                around[0].0,
                around.iter().map(|it| it.1).collect::<CandidateSet>(),
            );
            let (clue, cells) = (of_one_rule[0].clue, gone.cells() | CellSet::of(centre));
            found.extend(step(Part { clue, cells }, &gone, grid.rules()).map(|step| {
                match grid.digit(centre) {
                    Some(_) => step,
                    None => step.rated(by_candidates(technique, of_one_rule[0], grid)),
                }
            }));
        }
    }
}

/// Digits that a clue must use leave the cells that see all their places.
pub fn digit(context: &Context, found: &mut Found) {
    let (grid, technique) = (context.grid, Technique::ClueDigit);
    for &relation in context.relations() {
        let cleared = relation.cleared(&grid.choices(relation.cells), grid.rules());
        let gone = cleared & *grid.all_candidates();
        if !gone.is_empty() {
            let premises = [Part::of(relation).into()];
            found.add(Step::removing(technique, &gone, premises, Pattern::Clue));
        }
    }
}
