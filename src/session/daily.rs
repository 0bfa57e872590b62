//! The puzzle of a day. It follows from the date, so everyone with this version has the same one.

use chrono::{Datelike, NaiveDate};

use crate::board::CandidateSet;
use crate::cancel::Cancel;
use crate::game::{Game, Title};
use crate::generate::{GenerateError, PuzzleRequest, Symmetry, generate};
use crate::step::Grade;

pub const DAILY_GRADES: [Grade; 5] = [
    Grade::Easy,
    Grade::Medium,
    Grade::Hard,
    Grade::Expert,
    Grade::Fiendish,
];

/// Any fixed number would do. The day is the place in this seed's series, so no puzzle comes twice.
const SEED: u64 = 0x5d0c_0da1;

pub fn game(grade: Grade, day: NaiveDate, cancel: &Cancel) -> Result<Game, GenerateError> {
    let request = PuzzleRequest {
        symmetry: Symmetry::Rotational,
        ..PuzzleRequest::for_grade(grade)
    };
    let made = generate(
        &request,
        SEED,
        day.num_days_from_ce().unsigned_abs().into(),
        cancel,
    )?;
    let title = Title::Daily(grade, day.to_string());
    Ok(Game::opened(made.position, CandidateSet::EMPTY, title))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_always_has_the_same_puzzle_of_each_grade_and_the_next_day_another() {
        let day = NaiveDate::from_ymd_opt(2027, 2, 28).unwrap();
        for grade in DAILY_GRADES {
            let [first, again, next] = [day, day, day.succ_opt().unwrap()]
                .map(|it| game(grade, it, &Cancel::NEVER).unwrap());
            assert!(first == again && first.puzzle() != next.puzzle());
            assert_eq!(first.rating().unwrap().grade(), grade);
            assert!(next.title().text().ends_with("puzzle of 2027-03-01"));
        }
    }
}
