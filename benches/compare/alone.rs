//! The figures that need no peer.

use std::fs;
use std::time::Instant;

use sudoku_teacher::Game;

use crate::Outcome;
use crate::run::Runner;
use crate::table::Table;

pub fn two_jobs(runner: &Runner, table: &mut Table) -> Outcome<()> {
    let seconds = |jobs| -> Outcome<f64> {
        Ok(runner
            .ours(jobs, "explain --json", [runner.file("fiendish")])?
            .wall_seconds)
    };
    table.ratio(
        "`--jobs 2`, fiendish, by the clock",
        seconds(2)?,
        ("one job", Some(seconds(1)?)),
    );
    Ok(())
}

pub fn single_steps(runner: &Runner, table: &mut Table) -> Outcome<()> {
    for (set, rank, share) in [("hard", "99th percentile", 0.99), ("extreme", "worst", 1.0)] {
        let mut milliseconds = Vec::new();
        for record in sudoku_teacher::read(fs::File::open(runner.file(set))?) {
            let mut game = Game::from(record?);
            while !game.is_solved() {
                let started = Instant::now();
                game.step()?;
                milliseconds.push(started.elapsed().as_secs_f64() * 1e3);
            }
        }
        milliseconds.sort_by(f64::total_cmp);
        let place = (milliseconds.len().saturating_sub(1) as f64 * share) as usize;
        let time = *milliseconds.get(place).ok_or("the set has no puzzle")?;
        table.figure(&format!("Single Step, {set}, {rank}"), time, "ms");
    }
    Ok(())
}

pub fn memory(runner: &Runner, table: &mut Table) -> Outcome<()> {
    for (times, what) in [(1, "fiendish"), (10, "fiendish 10 times")] {
        let usage = runner.ours(1, "explain --json", [runner.repeated("fiendish", times)?])?;
        table.figure(
            &format!("Memory of `explain`, {what}"),
            usage.megabytes,
            "MB",
        );
    }
    Ok(())
}
