//! The verdict on each digit of a saved game.

use std::fmt::Write;

use super::answers::add_error;
use super::json::JsonObject;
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
        Ok((game, review)) if options.json => write_json(&game, &review, &mut page.text),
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
    let review = game
        .review(&Cancel::NEVER)
        .map_err(|limit| OpenError::new(&name, limit.to_string().into()))?;
    Ok((game, review))
}

fn write_json(game: &Game, review: &Review, out: &mut String) {
    let (start, solutions) = (game.puzzle().start(), game.puzzle().solutions().count());
    let mut object = JsonObject::new(out);
    object.field("puzzle", start);
    if !game.title().is_empty() {
        object.field("title", game.title());
    }
    object.field("solutions", solutions as u64);
    if solutions == 0 {
        object.field("cause", Impasse::of(start).sentence(game.rules()).text());
    }
    object.list_with("moves", review.entries(), |(entry, assessment), out| {
        JsonObject::new(out)
            .field("cell", entry.cell)
            .field("digit", entry.digit)
            .field("verdict", assessment.id())
            .field("technique", assessment.technique().map(Technique::id))
            .end();
    });
    object.end_line();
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
