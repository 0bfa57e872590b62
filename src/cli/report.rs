//! The answer to a query as readable text.

use super::query::{Findings, Query};
use crate::board::{Candidate, Cell, CellSet, Digit, Position};
use crate::formats::{self, Record};
use crate::narrate::{Narration, placement_rules_out, sentence};
use crate::search::Solutions;
use crate::slips::MiscopiedSum;
use crate::solve::{Impasse, Mistake};
use crate::step::Difficulty;

/// `number` is the puzzle's place, if the input holds several.
pub fn write(
    query: &Query,
    number: Option<usize>,
    record: &Record,
    answer: &Findings,
    out: &mut String,
) {
    let position = &answer.position;
    match (query, number) {
        (Query::Solve, Some(_)) => return write_solution_line(answer, out),
        (Query::Rate, Some(_)) => return write_rating_line(answer, out),
        _ => write_heading(number, record.title.as_deref(), out),
    }
    match query {
        Query::Solve => write_solution(answer, out),
        _ if !answer.mistakes.is_empty() || answer.puzzle.solutions().count() == 0 => {
            formats::write_board(out, position, crate::words::Language::English);
            write_mistakes(answer, out);
        }
        Query::Explain { .. } => {
            formats::write_explanation(
                out,
                position,
                &answer.steps,
                crate::words::Language::English,
            );
            if let Some(rating) = answer.rating.filter(|_| !position.grid.is_full()) {
                *out += &format!("\nRating: {}\n", graded(rating));
            }
        }
        Query::Rate => write_rating(answer, out),
        Query::Steps(named) => write_choices(!named.is_empty(), position, answer, out),
        Query::Next => {
            formats::write_board(out, position, crate::words::Language::English);
            out.push('\n');
            formats::write_path(
                out,
                &answer.steps,
                &mut position.grid.clone(),
                crate::words::Language::English,
            );
            out.push_str(match answer.steps[..] {
                [] if position.grid.is_full() => "The puzzle is solved.\n",
                [] => "No technique leads to another digit.\n",
                _ => "",
            });
        }
        Query::Why(cell, not) => {
            formats::write_board(out, position, crate::words::Language::English);
            out.push('\n');
            let mut grid = position.grid;
            formats::write_path(
                out,
                &answer.steps,
                &mut grid,
                crate::words::Language::English,
            );
            let last = answer.steps.last().zip(*not);
            let closing = last.and_then(|(step, digit)| {
                placement_rules_out(step, Candidate::new(*cell, digit), position.rules())
            });
            out.extend(closing.map(|sentence| format!("\n{sentence}\n")));
            out.extend(why_no_steps(*cell, *not, answer).map(|note| note + "\n"));
        }
    }
    out.extend(stall(query, answer).map(|note| format!("\n{note}\n")));
    write_solution_count(answer, out);
    write_missing_rules(record, answer, out);
    write_suspects(answer, out);
    for Candidate { cell, digit } in answer.set_aside.iter() {
        *out += &format!(
            "The {digit} in {cell} may have been misread, so that cell was taken as empty.\n"
        );
    }
}

/// What to say if the puzzle has one solution and the explanation does not reach it.
pub fn stall(query: &Query, answer: &Findings) -> Option<String> {
    let position = &answer.position;
    let has_stalled = matches!(query, Query::Explain { .. })
        && answer.rating.is_none()
        && answer.mistakes.is_empty()
        && answer.puzzle.solution().is_some()
        && !position.grid.is_full();
    let placed = answer
        .steps
        .iter()
        .filter(|it| it.placement().is_some())
        .count();
    has_stalled.then(|| format!("The puzzle has one solution, but the teacher has done its fixed amount of work and finds no further step that it can explain. It took {}, and {} still empty. The solve command finds the solution by search.", formats::counted(answer.steps.len(), "step"), match position.grid.open_cells().len() - placed { 1 => "1 cell is".to_owned(), left => format!("{left} cells are") }))
}

/// `3.2 (hard)`.
pub fn graded(rating: Difficulty) -> String {
    format!("{rating} ({})", rating.grade().id())
}

fn write_heading(number: Option<usize>, title: Option<&str>, out: &mut String) {
    let gap = if number > Some(1) { "\n" } else { "" };
    *out += &match (number, title) {
        (Some(number), Some(title)) => format!("{gap}Puzzle {number}: {title}\n"),
        (Some(number), None) => format!("{gap}Puzzle {number}\n"),
        (None, Some(title)) => format!("{title}\n"),
        (None, None) => return,
    };
}

fn write_solution_line(answer: &Findings, out: &mut String) {
    let solutions = answer.puzzle.solutions();
    if let Some(solution) = solutions.first() {
        out.extend(solution.digits().map(Digit::to_char));
    }
    out.push_str(["no solution", "", "  one of several solutions"][solutions.count()]);
    end_line(answer, out);
}

/// Ends an answer that must keep to one line.
fn end_line(answer: &Findings, out: &mut String) {
    for rule in &answer.missing_rules {
        out.extend(["  ", rule.sentence().text()]);
    }
    out.push('\n');
}

fn write_solution(answer: &Findings, out: &mut String) {
    if let Some(solution) = answer.puzzle.solutions().first() {
        let grid = solution.grid();
        out.push_str("Found by search:\n");
        formats::write_board(out, &Position::new(grid), crate::words::Language::English);
        *out += &format!("{grid}\n");
    }
}

fn write_rating_line(answer: &Findings, out: &mut String) {
    let verdict = match (answer.rating, answer.puzzle.solutions().count()) {
        (Some(rating), _) => graded(rating),
        (None, 0) => "no solution".to_owned(),
        (None, _) if !answer.mistakes.is_empty() => "has a mistake".to_owned(),
        (None, 1) => "not solved".to_owned(),
        (None, _) => "several solutions".to_owned(),
    };
    let hardest_first = answer.techniques.iter().rev();
    let names = Vec::from_iter(hardest_first.map(|(technique, _)| technique.name())).join(", ");
    let line = format!("{}  {verdict:15} {names}", answer.puzzle.start());
    out.push_str(line.trim_end());
    end_line(answer, out);
}

fn write_rating(answer: &Findings, out: &mut String) {
    *out += &match answer.rating {
        Some(rating) => format!("Rating: {}\n", graded(rating)),
        None => "Rating: none, as the steps do not reach a solution\n".to_owned(),
    };
    if !answer.techniques.is_empty() {
        out.push_str("Techniques:\n");
    }
    for (technique, uses) in &answer.techniques {
        *out += &format!("{uses:5} x {}\n", technique.name());
    }
}

/// The steps that could each be taken next. A position has too many to give all their reasoning.
fn write_choices(with_reasoning: bool, position: &Position, answer: &Findings, out: &mut String) {
    formats::write_candidates(out, position, crate::words::Language::English);
    out.push_str(match answer.steps[..] {
        [] => "\nNo step was found.\n",
        [_] => "\nOne step can be taken here:\n",
        _ => "\nEach of these steps can be taken here:\n",
    });
    let write = match with_reasoning {
        true => formats::write_step,
        false => formats::write_summary,
    };
    let mut narration = Narration::words_only();
    for (number, step) in (1..).zip(&answer.steps) {
        write(
            out,
            number,
            step,
            &position.grid,
            &mut narration,
            crate::words::Language::English,
        );
    }
    if let Some(step) = answer.steps.last().filter(|_| !with_reasoning) {
        let id = step.technique.id();
        *out += &format!("\nFor the reasoning, name a technique: --technique {id}\n");
    }
}

/// The answer to a "why" that takes no steps, or that has none.
pub fn why_no_steps(cell: Cell, not: Option<Digit>, answer: &Findings) -> Option<String> {
    if !answer.steps.is_empty()
        || !answer.mistakes.is_empty()
        || answer.puzzle.solutions().count() == 0
    {
        return None;
    }
    let position = &answer.position;
    let (grid, rules) = (&position.grid, position.rules());
    Some(match (grid.digit(cell), not) {
        _ if !rules.cells().contains(cell) => format!("{cell} is not on a {} grid.", rules.size()),
        (Some(digit), _) if position.givens.contains(cell) => {
            format!("{cell} is given as {digit}.")
        }
        (Some(digit), _) => format!("{cell} already holds {digit}."),
        (None, Some(digit))
            if let Some(peer) = (grid.placed(digit) & cell.peers(rules)).first() =>
        {
            let house = cell.unit_with(peer, rules)?;
            sentence!(
                "{cell} cannot be {digit}, as {house} already has its {digit} in {peer}.",
                cell,
                digit,
                house,
                peer
            )
            .to_string()
        }
        (None, Some(digit)) if !grid.has(Candidate::new(cell, digit)) => {
            format!("{digit} has already been removed from {cell}.")
        }
        (None, Some(digit)) if answer.is_in_the_solution(Candidate::new(cell, digit)) => {
            format!("{cell} is {digit} in the solution, so nothing rules that out.")
        }
        (None, Some(digit)) => format!("No steps were found that remove {digit} from {cell}."),
        (None, None) => format!("No steps were found that fill {cell}."),
    })
}

fn write_mistakes(answer: &Findings, out: &mut String) {
    if !answer.mistakes.is_empty() {
        out.push_str("\nThe position has gone wrong:\n");
    }
    for mistake in &answer.mistakes {
        let Candidate { cell, digit } = mistake.candidate();
        *out += &match mistake {
            Mistake::WrongDigit(_) => format!("  The {digit} in {cell} is wrong.\n"),
            Mistake::WronglyRemoved(_) => format!("  {digit} was wrongly removed from {cell}.\n"),
        };
    }
}

fn write_solution_count(answer: &Findings, out: &mut String) {
    match answer.puzzle.solutions() {
        Solutions::One(_) => {}
        Solutions::Many(first, second) => {
            out.push_str(match answer.missing_rules[..] {
                [] => "\nThis puzzle has several solutions, so a given may be missing.",
                _ => "\nThis puzzle has several solutions, so a rule or a given may be missing.",
            });
            *out += &format!(
                " Two of them differ in {}:\n{}\n{}\n",
                names(first.differences(second)),
                first.grid(),
                second.grid()
            );
        }
        Solutions::None => {
            let cause = Impasse::of(answer.puzzle.start()).sentence(answer.puzzle.start().rules());
            *out += &format!("\nThis puzzle has no solution. {cause}\n");
            let clashes = answer.puzzle.clashes();
            if clashes.len() > 2 {
                *out += &format!(
                    "These givens repeat a digit in a row, column or box: {}.\n",
                    names(clashes)
                );
            }
            out.extend(
                MiscopiedSum::all(answer.puzzle.start())
                    .into_iter()
                    .map(|it| format!("{}\n", it.sentence())),
            );
            write_repairs(answer, out);
        }
    }
}

fn write_missing_rules(record: &Record, answer: &Findings, out: &mut String) {
    for &rule in &answer.missing_rules {
        *out += &format!(
            "\n{} {}\nTo add the rule, give this line as the input:\n{}\n",
            rule.sentence(),
            rule.caution(),
            answer.variant(rule, record)
        );
    }
}

fn write_repairs(answer: &Findings, out: &mut String) {
    out.push_str(match answer.repairs.len() {
        0 => "",
        1 => "This change would leave exactly one solution:\n",
        _ => "Any one of these changes would leave exactly one solution:\n",
    });
    for repair in &answer.repairs {
        *out += &match repair.digit {
            Some(digit) => format!("  Change {} to {digit}.\n", repair.cell),
            None => format!("  Erase {}.\n", repair.cell),
        };
    }
}

fn write_suspects(answer: &Findings, out: &mut String) {
    const MOST_SHOWN: usize = 5;
    out.push_str(match answer.suspects.len() {
        0 => "",
        1 => "\nOne slip in typing would explain it. Compare it with your source:\n",
        _ => "\nOne slip in typing would explain it. Compare these with your source, the likeliest first:\n",
    });
    for (number, suspect) in (1..=MOST_SHOWN).zip(&answer.suspects) {
        *out += &format!(
            "  {number}. {}\n     {}\n",
            suspect.sentence(),
            suspect.meant()
        );
    }
    if answer.suspects.len() > MOST_SHOWN {
        *out += &format!("  With --json, all {} are listed.\n", answer.suspects.len());
    }
}

fn names(cells: CellSet) -> String {
    const MOST_NAMES: usize = 12;
    if cells.len() > MOST_NAMES {
        return format!("{} cells", cells.len());
    }
    cells.iter().map(Cell::name).collect::<Vec<_>>().join(", ")
}
