//! The `generate` command.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use super::answers::add_error;
use super::json::{Heading, Rating};
use super::report::graded;
use super::{Batch, Console, Failure, GlobalOptions, Order, Printout, Workload};
use crate::cancel::Cancel;
use crate::formats::{Format, Record};
use crate::generate::{self, Generated, PuzzleKind, PuzzleRequest};

#[derive(Serialize)]
struct NewPuzzle {
    #[serde(flatten)]
    heading: Heading<'static>,
    #[serde(flatten)]
    rating: Rating,
}

pub fn run(order: &Order, options: GlobalOptions) -> Result<(), Failure> {
    let kind = order
        .rules
        .iter()
        .fold(PuzzleKind::plain(order.size), |kind, &rule| {
            kind.with(rule, true)
        });
    let request = PuzzleRequest {
        kind: order
            .technique
            .filter(|_| order.rules.is_empty())
            .map_or(kind, |it| PuzzleKind::for_technique(it).resized(kind.size)),
        grade: order.grade,
        technique: order.technique,
        hardest: None,
        symmetry: order.symmetry.unwrap_or_default(),
    };
    let seed = order.seed.unwrap_or_else(generate::fresh_seed);
    let answer = |&index: &u64, cancel: &mut Cancel, page: &mut Printout| match generate::generate(
        &request, seed, index, cancel,
    ) {
        Ok(Generated { position, rating }) if options.json => page.add_json(&NewPuzzle {
            heading: Heading::new(&position.grid, None, Some(1)),
            rating: Rating::new(&position.grid, Some(rating)),
        }),
        // No line of digits can hold a variant's rules.
        Ok(Generated { position, rating }) if !position.rules().is_classic() => {
            let kind = options.language.text(&position.rules().into());
            let title = format!("{kind}, {}", graded(rating));
            page.text += &Format::Json
                .write(&Record::new(position).titled(&title))
                .text;
        }
        Ok(Generated { position, rating }) => {
            page.text += &format!("{}  {}\n", position.grid, graded(rating))
        }
        Err(error) => add_error(page, error.message(), options),
    };
    // After one failure the rest would fail too, each as slowly.
    let has_failed = AtomicBool::new(false);
    let indices = (0..order.count).take_while(|_| !has_failed.load(Ordering::Relaxed));
    let mut output = Console::new(Workload::Known(order.count), options.language);
    let deliver =
        |page: &Printout| match has_failed.fetch_or(!page.errors.is_empty(), Ordering::Relaxed) {
            true => Ok(()),
            false => output.deliver(page),
        };
    Batch {
        jobs: options.jobs,
        items_a_page: 1,
    }
    .run(indices, Cancel::default, answer, deliver)?;
    output.finish()
}
