//! The time and memory that reading a picture takes.

use std::fs;
use std::path::{self, Path};

use crate::Outcome;
use crate::run::Runner;
use crate::table::Table;

/// A picture with at least this many pixels counts as a phone's full-size photo.
const LARGE: u64 = 11_900_000;

/// Over the pictures in the folder from which a puzzle is read.
pub fn reading(runner: &Runner, folder: &Path, table: &mut Table) -> Outcome<()> {
    let (mut seconds, mut slowest_large, mut most_memory) = (Vec::new(), 0.0, 0.0);
    for entry in fs::read_dir(folder)? {
        let path = path::absolute(entry?.path())?;
        let Ok((width, height)) = image::ImageReader::open(&path)?
            .with_guessed_format()?
            .into_dimensions()
        else {
            continue;
        };
        let Ok(usage) = runner.ours_once("solve --json", &path) else {
            continue;
        };
        seconds.push(usage.cpu_seconds);
        if u64::from(width) * u64::from(height) >= LARGE {
            slowest_large = usage.cpu_seconds.max(slowest_large);
            most_memory = usage.megabytes.max(most_memory);
        }
    }
    seconds.sort_by(f64::total_cmp);
    let median = seconds
        .get(seconds.len() / 2)
        .ok_or("no picture was read")?;
    table.figure("A picture, median", median * 1e3, "ms");
    table.figure("A picture, worst", seconds[seconds.len() - 1] * 1e3, "ms");
    table.figure("A 12-megapixel photo, worst", slowest_large * 1e3, "ms");
    table.figure("Memory of a 12-megapixel photo", most_memory, "MB");
    Ok(())
}
