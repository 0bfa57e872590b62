//! The verdict on each digit of a saved game.

use std::fmt::Write;

use serde::Serialize;

use super::answers::add_error;
use super::json::{CellDigit, Heading};
use super::{Console, Failure, GlobalOptions, Printout, Workload};
use crate::cancel::Cancel;
use crate::formats::counted;
use crate::game::{Assessment, Game, Review};
use crate::open::{self, Contents, OpenError, Source};
use crate::solve::Impasse;
use crate::step::Technique;

pub fn run(source: Source, options: GlobalOptions) -> Result<(), Failure> {
    let (mut output, mut page) = (Console::new(Workload::Known(1)), Printout::default());
    match reviewed(source) {
        Ok((game, review)) if options.json => {
            let title = game.title().to_string();
            page.add_json(&Reviewed::new(&game, &title, &review))
        }
        Ok((game, review)) => write_text(&game, &review, &mut page.text),
        Err(error) => add_error(&mut page, &error, options),
    }
    output.deliver(&page)?;
    output.finish()
}

fn reviewed(source: Source) -> Result<(Box<Game>, Review), OpenError> {
    let name = source.name();
    let Contents::Game(game) = open::open(source, &Cancel::NEVER)? else {
        let cause = "it is not a saved game, and only that keeps the order of the moves";
        return Err(OpenError::new(&name, cause.into()));
    };
    let review = Review::of(&game, &Cancel::NEVER)
        .map_err(|limit| OpenError::new(&name, limit.message()))?;
    Ok((game, review))
}

#[derive(Serialize)]
struct Reviewed<'a> {
    #[serde(flatten)]
    heading: Heading<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    #[serde(flatten)]
    entry: CellDigit,
    verdict: &'static str,
    technique: Option<&'static str>,
}

impl<'a> Reviewed<'a> {
    fn new(game: &Game, title: &'a str, review: &Review) -> Self {
        let (start, solutions) = (game.puzzle().start(), game.puzzle().solutions().count());
        let title = Some(title).filter(|title| !title.is_empty());
        let moves = review.entries().map(|(entry, assessment)| Move {
            entry: entry.into(),
            verdict: assessment.id(),
            technique: assessment.technique().map(Technique::id),
        });
        Self {
            heading: Heading::new(start, title, solutions),
            cause: (solutions == 0).then(|| Impasse::of(start).sentence(game.rules()).to_string()),
            moves: moves.collect(),
        }
    }
}

fn write_text(game: &Game, review: &Review, out: &mut String) {
    for (number, (entry, assessment)) in (1..).zip(review.entries()) {
        let verdict = match (assessment, assessment.technique()) {
            (_, Some(technique)) => format!("deduced: {}", technique.name()),
            (Assessment::Leap, _) => "a leap".to_owned(),
            _ => "wrong".to_owned(),
        };
        let _ = writeln!(
            out,
            "{number:3}. {} = {}  {verdict}",
            entry.cell, entry.digit
        );
    }
    let _ = match review.counts() {
        _ if game.puzzle().solutions().count() == 0 => {
            writeln!(
                out,
                "The puzzle has no solution, so no digit is right or wrong."
            )
        }
        [0, 0, 0] => writeln!(out, "No digit has been entered in this game."),
        [deduced, 0, wrong] => writeln!(out, "\n{deduced} deduced, {wrong} wrong."),
        [deduced, leaps, wrong] => writeln!(
            out,
            "\n{deduced} deduced, {}, {wrong} wrong.\nA leap is right, and may rest on reasoning that was not found.",
            counted(leaps, "leap")
        ),
    };
}
