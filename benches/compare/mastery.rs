//! How well the record of mastery knows simulated learners.

use sudoku_teacher::simulated::{Knowledge, credited_copies};

const LEARNERS: u64 = 10;

pub fn record() {
    println!(
        "| Techniques known | Puzzles | Exactly right | Right lesson next | Missed | Wrongly credited |"
    );
    println!("|---|---|---|---|---|---|");
    for learner in Knowledge::stages() {
        for (puzzles, is_tailored) in [("tailored", true), ("fiendish", false)] {
            let (mut exact, mut next, mut missed, mut credited) = (0, 0, 0, 0);
            for seed in 1..=LEARNERS {
                let record = learner.after_five_games(seed, is_tailored);
                exact += usize::from(record.known == learner.known);
                next += usize::from(record.next == learner.next);
                missed += learner.known.difference(&record.known).count();
                credited += record.known.difference(&learner.known).count();
            }
            let known = learner.known.len();
            println!("| {known} | {puzzles} | {exact} | {next} | {missed} | {credited} |");
        }
    }
    let [by_cell, at_random, by_digit] = credited_copies(1..21);
    println!(
        "\nOf 100 copied games each, these earned credit: {by_cell} by cell, {at_random} at random, {by_digit} by digit."
    );
}
