//! The `generate` command.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Failure;
use super::answers::add_error;
use super::arguments::{Options, Order};
use super::batch::{Batch, Page};
use super::json::Object;
use super::output::{Output, Total};
use super::report::graded;
use crate::generate::{self, Generated, PuzzleRequest};
use crate::solve::Cancel;

pub fn run(order: &Order, options: Options) -> Result<(), Failure> {
    let wish = PuzzleRequest {
        grade: order.grade,
        technique: order.technique,
        symmetry: order.symmetry.unwrap_or_default(),
    };
    let seed = order.seed.unwrap_or_else(generate::fresh_seed);
    let answer = |&index: &u64, cancel: &mut Cancel, page: &mut Page| match generate::generate(
        &wish, seed, index, cancel,
    ) {
        Ok(Generated { position, rating }) if options.json => Object::new(&mut page.text)
            .field("puzzle", position.grid)
            .field("solutions", 1)
            .rating(Some(rating))
            .end_line(),
        Ok(Generated { position, rating }) => {
            page.text += &format!("{}  {}\n", position.grid, graded(rating))
        }
        Err(error) => add_error(page, &error, options),
    };
    // After one failure the rest would fail too, each as slowly.
    let has_failed = AtomicBool::new(false);
    let indices = (0..order.count).take_while(|_| !has_failed.load(Ordering::Relaxed));
    let mut output = Output::new(Total::Known(order.count));
    let deliver =
        |page: &Page| match has_failed.fetch_or(!page.errors.is_empty(), Ordering::Relaxed) {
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
