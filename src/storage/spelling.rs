//! How a saved game spells cells, candidates and premises.
//!
//! A cell is `r4c7`, a candidate `5r4c7`, and a digit in a house `5b6`. A deadly pattern joins its
//! cells and their pairs: `36r1c4+36r1c5+…`. A cage is `cage:r1c1`, and a total
//! `total:r1+r2-r1c1-r1c4-2`, where 2 is a clue's place. A part of that clue is `clue:2:r1c1+r1c2`.
//! Lists have spaces between their members.

use std::fmt::Display;
use std::str::FromStr;

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, ParseError, Total};
use crate::step::{Deadly, Grade, Part, Premise, Technique};
use crate::words::{Message, escaped, msg};

/// The error says what is wrong with the text.
pub type Parsed<T> = Result<T, Message>;

pub fn words(words: impl Iterator<Item = impl Display>) -> String {
    Vec::from_iter(words.map(|word| word.to_string())).join(" ")
}

pub fn cells(cells: CellSet) -> String {
    words(cells.iter())
}

pub fn candidates(candidates: impl Iterator<Item = Candidate>) -> String {
    words(candidates.map(|Candidate { cell, digit }| format!("{digit}{cell}")))
}

pub fn premise(premise: &Premise) -> String {
    match premise {
        Premise::Cell(cell) => cell.to_string(),
        Premise::House(house, digit) => format!("{digit}{}", house.id()),
        Premise::Deadly(deadly) => {
            let corners = deadly
                .0
                .iter()
                .map(|(cell, pair)| pair.spelled() + cell.name());
            Vec::from_iter(corners).join("+")
        }
        Premise::Cage(cell) => format!("cage:{cell}"),
        Premise::Total(total) => {
            let houses = Vec::from_iter(total.houses.iter().map(House::id)).join("+");
            let cages = total.cages().map(|it| format!("-{it}"));
            let clues = total.constraints().map(|it| format!("-{it}"));
            format!("total:{houses}{}", String::from_iter(cages.chain(clues)))
        }
        Premise::Constraint(part) => {
            format!("clue:{}:{}", part.clue, cells(part.cells).replace(' ', "+"))
        }
    }
}

pub fn parsed<T: FromStr<Err = ParseError>>(text: &str) -> Parsed<T> {
    text.parse().map_err(|error: ParseError| error.message())
}

pub fn technique(id: &str) -> Parsed<Technique> {
    let shown = || String::from_iter(id.chars().take(40));
    Technique::from_id(id).ok_or_else(|| msg!(stored_no_such_technique, text = escaped(&shown())))
}

pub fn grade(id: &str) -> Parsed<Grade> {
    Grade::from_id(id).ok_or_else(|| msg!(stored_no_such_grade))
}

pub fn read_digit(value: u8) -> Parsed<Digit> {
    Digit::new(value).ok_or_else(|| msg!(parse_not_a_digit, text = value.to_string()))
}

pub fn read_cells(text: &str) -> Parsed<CellSet> {
    text.split_whitespace().map(parsed::<Cell>).collect()
}

pub fn read_candidates(text: &str) -> Parsed<Vec<Candidate>> {
    let candidate = |word| {
        let (digit, cell) = split_digits(word);
        Ok(Candidate::new(parsed(cell)?, parsed(digit)?))
    };
    text.split_whitespace().map(candidate).collect()
}

pub fn read_premise(word: &str) -> Parsed<Premise> {
    let corner = |corner| {
        let (digits, cell) = split_digits(corner);
        let pair: DigitSet = digits.chars().filter_map(Digit::from_char).collect();
        Ok((parsed(cell)?, pair))
    };
    let house = |id: &str| House::from_id(id).map_or_else(|| parsed(id), Ok);
    if let Some(parts) = word.strip_prefix("total:") {
        let mut parts = parts.split('-');
        let houses = parts
            .next()
            .unwrap_or_default()
            .split('+')
            .map(house)
            .collect::<Parsed<_>>()?;
        let (mut cages, mut clues) = (CellSet::EMPTY, 0);
        for part in parts {
            match part
                .parse()
                .ok()
                .and_then(|place| 1_u128.checked_shl(place))
            {
                Some(clue) => clues |= clue,
                None => cages.insert(parsed(part)?),
            }
        }
        return Ok(Premise::Total(Box::new(Total {
            houses,
            cages,
            clues,
        })));
    }
    if let Some((place, list)) = word.strip_prefix("clue:").and_then(|it| it.split_once(':'))
        && let Ok(clue) = place.parse()
    {
        let cells = read_cells(&list.replace('+', " "))?;
        return Ok(Part { clue, cells }.into());
    }
    Ok(match split_digits(word) {
        ("", word) if let Some(cell) = word.strip_prefix("cage:") => Premise::Cage(parsed(cell)?),
        ("", cell) => Premise::Cell(parsed(cell)?),
        (digit, id) if digit.len() == 1 => Premise::House(house(id)?, parsed(digit)?),
        _ => {
            let corners = word.split('+').map(corner).collect::<Parsed<_>>()?;
            Premise::Deadly(Box::new(Deadly(corners)))
        }
    })
}

fn split_digits(word: &str) -> (&str, &str) {
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    word.split_at(digits)
}
