//! What the card says when something has gone wrong: a mistake, a dead end or a mistyped puzzle.

use super::card_state::Remark;
use crate::board::{Candidate, CellSet};
use crate::game::{Diagnosis, Game, Obstacle};
use crate::narrate::sentence;
use crate::session::card::{Bar, Block, ButtonStyle, Card, ListRow};
use crate::session::intent::Intent;
use crate::solve::{Goal, Mistake, Repair};

const CORRECT: (&str, Intent) = ("Correct the Givens", Intent::CorrectGivens);

pub fn mistake(mistake: Mistake, proof: Option<&Remark>, game: &Game) -> Card {
    let (Candidate { cell, digit }, count) = (mistake.candidate(), game.mistakes().len());
    let mut words = match mistake {
        Mistake::WrongDigit(_) => match (game.grid().placed(digit) & cell.peers())
            .iter()
            .find_map(|it| Some((it, cell.house_with(it)?)))
        {
            Some((other, house)) => sentence!(
                "The {digit} in {cell} is wrong: {house} has its {digit} in {other}.",
                digit,
                cell,
                house,
                other
            ),
            None => sentence!("The {digit} in {cell} is wrong.", digit, cell),
        },
        Mistake::WronglyRemoved(_) => sentence!(
            "The {digit} was removed from {cell}, but it cannot be ruled out there.",
            digit,
            cell
        ),
    };
    let mut remove = "Remove the mistake";
    if count > 1 {
        words = sentence!("{words} It is the first of {count} mistakes.", words, count);
        remove = "Remove the mistakes";
    }
    let choices = [
        ("Show me why", Intent::Prove(mistake)),
        ("Go back to before it", Intent::BackBeforeMistake),
        (remove, Intent::RemoveMistakes),
    ];
    let card = match proof {
        Some(proof) => Card::titled("Teacher", proof.title).say(proof.text.clone()),
        None => Card::titled("Teacher", "Something has gone wrong").say(words),
    };
    card.with([Block::choices(choices.into_iter().skip(proof.iter().len()))])
}

pub fn obstacle(obstacle: Obstacle) -> Card {
    let search = ("Finish by search", Intent::FinishBySearch);
    let (title, choices) = match obstacle {
        Obstacle::NoSolution => (
            "No solution",
            vec![("Find the slip", Intent::Diagnose), CORRECT],
        ),
        Obstacle::SeveralSolutions => (
            "More than one solution",
            vec![
                ("Show one, by search", Intent::FinishBySearch),
                ("Compare two", Intent::Diagnose),
            ],
        ),
        Obstacle::SwitchedOff(technique) => (
            "A dead end",
            vec![
                ("Switch it on", Intent::Enable(technique)),
                ("Learn it", Intent::LearnAbout(technique)),
                search,
            ],
        ),
        Obstacle::DeadEnd => ("A dead end", vec![search]),
        Obstacle::IsTheAnswer(answer) => (
            "It cannot be ruled out",
            vec![("Why this digit?", Intent::Why(Goal::Digit(answer.cell)))],
        ),
        _ => ("Nothing to explain", Vec::new()),
    };
    let card = Card::titled("Teacher", title).say(obstacle.sentence());
    match card.with([Block::choices(choices)]) {
        card if obstacle == Obstacle::NoSolution => card,
        card => card.closable(),
    }
}

pub fn diagnosis(diagnosis: &Diagnosis, solution: Option<usize>, game: &Game) -> Card {
    let card = match diagnosis {
        Diagnosis::Several(_) => {
            let boards = [
                (None, "Givens"),
                (Some(0), "Solution 1"),
                (Some(1), "Solution 2"),
            ];
            let choice = |(which, name)| {
                ButtonStyle::Choice(which == solution).offer(name, Intent::ShowSolution(which))
            };
            Card::titled("Check the puzzle", "More than one solution")
                .with([Block::Buttons(boards.map(choice).into())])
        }
        _ => Card::titled("Check the puzzle", "No solution"),
    };
    let card = card.closable().say(diagnosis.sentence());
    let card = card.footed(Bar::of([ButtonStyle::Primary.button(CORRECT.0, CORRECT.1)]));
    match diagnosis {
        Diagnosis::Repairs(repairs) => {
            let rows = repairs.iter().map(|&repair| repair_row(repair, game));
            card.with([Block::Rows(rows.collect())]).tall(true)
        }
        _ => card,
    }
}

fn repair_row(repair: Repair, game: &Game) -> ListRow {
    let [right, typed] = [repair.digit, game.grid().digit(repair.cell)]
        .map(|digit| digit.map_or("blank".to_owned(), |digit| digit.to_string()));
    let words = format!("{}: {right}, not {typed}", repair.cell);
    ListRow::new(["", &words, "Make this change"], Intent::Repair(repair))
        .lighting(CellSet::of(repair.cell))
}
