//! How well a miscopied puzzle is understood.

#[path = "../../src/slips/typist.rs"]
mod typist;

use std::fs;
use std::path::Path;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::Outcome;
use crate::run::Runner;

/// How often the puzzle meant is among the first suspects, after one slip of each kind.
pub fn suspects(runner: &Runner, file: &Path) -> Outcome<()> {
    let puzzles = puzzles(runner, file)?;
    println!("| Slip | Among five | First | Of |\n|---|---|---|---|");
    for (kind, slip) in typist::KINDS {
        let mut random = Rng::with_seed(13);
        let mut mistype = |it| typist::mistype(it, slip, &mut |bound| random.usize(..bound));
        let pairs = puzzles.iter().filter_map(|it| Some((it, mistype(it)?)));
        let (meant, typed): (Vec<_>, Vec<_>) = pairs.unzip();
        let answers = runner.answers("explain -", &typed.join("\n"))?;
        let mut places = Vec::new();
        // A slip that leaves one solution cannot be noticed, and has no suspects.
        for (meant, answer) in meant.into_iter().zip(&answers) {
            if let Some(suspects) = answer["suspects"].as_array() {
                let place = suspects.iter().position(|it| it["puzzle"] == *meant);
                places.push(place.ok_or(format!("{meant} is no suspect after {kind}"))?);
            }
        }
        let count = places.len();
        let [five, first] = [5, 1].map(|most| {
            100.0 * places.iter().filter(|&&it| it < most).count() as f64 / count as f64
        });
        println!("| {kind} | {five:.1}% | {first:.0}% | {count} |");
    }
    Ok(())
}

/// How often a puzzle with a missed given is offered a rule that it never had.
pub fn offers(runner: &Runner, file: &Path) -> Outcome<()> {
    let mut sets = vec![(file.display().to_string(), puzzles(runner, file)?)];
    for size in [6, 4] {
        let made = runner.answers(&format!("generate --seed 1 --count 300 --size {size}"), "")?;
        sets.push((format!("{size}x{size}"), givens(&made)));
    }
    println!("| Puzzles | Offered by chance |\n|---|---|");
    for (name, puzzles) in sets {
        let mut typed = String::new();
        for meant in &puzzles {
            for (missed, _) in meant.match_indices(|it| it != '.') {
                let puzzle = format!("{}.{}", &meant[..missed], &meant[missed + 1..]);
                let size = puzzle.len().isqrt();
                typed += &format!("{}\n", json!({"size": size, "puzzle": puzzle}));
            }
        }
        let answers = runner.answers("solve -", &typed)?;
        let ambiguous = answers.iter().filter(|it| it["solutions"] == 2).count();
        let offered = answers.iter().filter(|it| it["offers"].is_array()).count();
        println!("| {name} | {offered} of {ambiguous} |");
    }
    Ok(())
}

fn puzzles(runner: &Runner, file: &Path) -> Outcome<Vec<String>> {
    let answers = runner.answers("solve -", &fs::read_to_string(file)?)?;
    let puzzles = givens(&answers);
    match answers
        .iter()
        .all(|it| it["rules"].is_null() && it["solutions"] == 1)
    {
        true => Ok(puzzles),
        false => Err("each puzzle must be classic, with one solution".into()),
    }
}

fn givens(answers: &[Value]) -> Vec<String> {
    let lines = answers.iter().filter_map(|it| it["puzzle"].as_str());
    lines.map(str::to_owned).collect()
}
