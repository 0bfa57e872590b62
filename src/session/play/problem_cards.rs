//! What the card says when something has gone wrong: a mistake, a dead end or a mistyped puzzle.

use super::card_state::Remark;
use crate::board::{Candidate, Rules};
use crate::game::{Defect, Game, Obstacle};
use crate::narrate::sentence;
use crate::session::card::{Bar, Block, ButtonStyle, Card};
use crate::session::intent::{self, DiagnosisPart, Intent};
use crate::session::shown_diagnosis::ShownDiagnosis;
use crate::solve::{Goal, Mistake};

const CORRECT: (&str, Intent) = ("Correct the Givens", Intent::Screen(intent::CorrectGivens));

pub fn mistake(mistake: Mistake, proof: Option<&Remark>, game: &Game) -> Card {
    let (Candidate { cell, digit }, count) = (mistake.candidate(), game.mistakes().len());
    let mut words = match mistake {
        Mistake::WrongDigit(_) => match (game.grid().placed(digit) & cell.peers(game.rules()))
            .iter()
            .find_map(|it| Some((it, cell.unit_with(it, game.rules())?)))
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
        ("Show me why", intent::Prove(mistake).into()),
        ("Go back to before it", intent::BackBeforeMistake.into()),
        (remove, intent::RemoveMistakes.into()),
    ];
    let card = match proof {
        Some(proof) => Card::titled("Teacher", proof.title).say(proof.text.clone()),
        None => Card::titled("Teacher", "Something has gone wrong").say(words),
    };
    card.with([Block::choices(choices.into_iter().skip(proof.iter().len()))])
}

pub fn obstacle(obstacle: Obstacle) -> Card {
    let search = ("Finish by search", intent::FinishBySearch.into());
    let (title, choices) = match obstacle {
        Obstacle::NoSolution => (
            "No solution",
            vec![("Find the slip", intent::Diagnose.into()), CORRECT],
        ),
        Obstacle::SeveralSolutions => (
            "More than one solution",
            vec![
                ("Show one, by search", intent::FinishBySearch.into()),
                ("Find the slip", intent::Diagnose.into()),
            ],
        ),
        Obstacle::SwitchedOff(technique) => (
            "A dead end",
            vec![
                ("Switch it on", intent::Enable(technique).into()),
                ("Learn it", intent::LearnAbout(technique).into()),
                search,
            ],
        ),
        Obstacle::DeadEnd => ("A dead end", vec![search]),
        Obstacle::IsTheAnswer(answer) => (
            "It cannot be ruled out",
            vec![(
                "Why this digit?",
                intent::Why(Goal::Digit(answer.cell)).into(),
            )],
        ),
        _ => ("Nothing to explain", Vec::new()),
    };
    let card = Card::titled("Teacher", title).say(obstacle.sentence());
    match card.with([Block::choices(choices)]) {
        card if obstacle == Obstacle::NoSolution => card,
        card => card.closable(),
    }
}

pub fn diagnosis(shown_diagnosis: &ShownDiagnosis, rules: Rules) -> Card {
    let (diagnosis, guess) = (&shown_diagnosis.diagnosis, shown_diagnosis.guess_sentence());
    let defect = &diagnosis.defect;
    let (title, evidence) = match defect {
        Defect::NoSolution(_) => ("No solution", "Show the dead end"),
        Defect::Several(_) => ("More than one solution", "Compare two solutions"),
    };
    let card = Card::titled("Check the puzzle", title)
        .closable()
        .tall(true);
    let correct = ButtonStyle::primary_if(guess.is_none()).button(CORRECT.0, CORRECT.1);
    let card = card.footed(Bar::of([correct]));
    if let Some(guess) = guess {
        let mut card = match defect {
            Defect::NoSolution(impasse) => card.say(impasse.sentence(rules)),
            Defect::Several(_) => card.say("A proper puzzle has only one."),
        };
        card.announce(guess.text());
        let has_evidence = !defect.marks().is_empty();
        return card.with(shown_diagnosis.guess_blocks()).with(
            has_evidence.then(|| Block::link(evidence, intent::Examine(DiagnosisPart::Defect))),
        );
    }
    let choice = |(part, name)| {
        ButtonStyle::Choice(part == shown_diagnosis.part).offer(name, intent::Examine(part))
    };
    let boards = [
        (DiagnosisPart::Defect, "Givens"),
        (DiagnosisPart::Solution(0), "Solution 1"),
        (DiagnosisPart::Solution(1), "Solution 2"),
    ];
    let boards =
        matches!(defect, Defect::Several(_)).then(|| Block::Buttons(boards.map(choice).into()));
    let back = |label| Block::link(label, intent::Examine(DiagnosisPart::Suspect(0)));
    card.with(boards)
        .say(defect.sentence(rules))
        .with([match diagnosis.guess_count() {
            0 => Block::note(
                "No single slip explains it. Check the whole puzzle against your source.",
            ),
            _ if diagnosis.missing_rules.is_empty() => back("Back to the likeliest slip"),
            _ => back("Back to the rule that may be missing"),
        }])
}
