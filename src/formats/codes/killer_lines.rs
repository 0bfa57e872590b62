//! The lines in which the forums pass killers and jigsaws around: JSudoku's and SumoCue's.

use lazy_regex::{regex, regex_is_match};

use crate::board::{Cell, CellSet, Size};
use crate::formats::{CellContent, Draft, Leftovers, ReadFault, Reading, groups};
use crate::words::msg;

/// A text with one such line, which a forum may have broken wherever it liked.
pub fn read_broken_line(text: &str) -> Option<Result<Reading, ReadFault>> {
    let line = regex!(r"(?s)^(.*?)((?:3x3:\w*:k|SumoCueV1\w*)(?:[\d\s:=+]|J\d)*)(.*)");
    let has_line = text.contains("3x3:") || text.contains("SumoCue");
    let (_, [before, code, after]) = has_line.then(|| line.captures(text))??.extract();
    let others = [before, after].join("\n");
    // Another puzzle beside it would be lost.
    if regex_is_match!(r"3x3:|SumoCue|([.0].*){20}|\{", &others) {
        return None;
    }
    let code = String::from_iter(code.split_whitespace());
    let result = read_jsudoku(&code).or_else(|| read_sumocue(&code))?;
    Some(result.map(|mut reading| {
        reading.leftovers.add(&Leftovers::of_lines(others.lines()));
        reading
    }))
}

fn miscounted(count: usize) -> Option<Result<Reading, ReadFault>> {
    Some(Err(ReadFault::Damaged(msg!(read_code_cell_count, count))))
}

/// Each number is 256 times a cage's sum, and a label for the cage.
pub fn read_jsudoku(code: &str) -> Option<Result<Reading, ReadFault>> {
    let (switch, numbers) = code.split_once("3x3:")?.1.split_once(":k:")?;
    let numbers = Vec::from_iter(numbers.split(':').map_while(|it| it.parse::<usize>().ok()));
    if numbers.len() != 81 {
        return miscounted(numbers.len());
    }
    let labelled = groups::labelled(Size::FULL, &numbers);
    let cages = groups::summed(&labelled, |cell| numbers[cell.index()] / 256);
    Some(cages.map(Reading::of_cages).map(|mut reading| {
        match switch {
            "" => {}
            "d" => reading.leftovers.state("diagonal"),
            _ => reading.leftovers.unknown(switch),
        }
        reading
    }))
}

/// A cell is `=` and a sum, or `+` and the place of its cage's first cell; then `J` and its piece.
/// Where no cells are joined, the sums are givens.
pub fn read_sumocue(code: &str) -> Option<Result<Reading, ReadFault>> {
    let code = code.split_once("SumoCueV1")?.1;
    let cells = regex!(r"([=+])(80|[1-7]?\d)((?:J\d)?)").captures_iter(code);
    let cells = Vec::from_iter(cells.map(|it| it.extract::<3>().1));
    if cells.len() != 81 {
        return miscounted(cells.len());
    }
    let number = |cell: Cell| cells[cell.index()][1].parse().unwrap_or(0);
    let joined = CellSet::from_iter(Cell::all().filter(|it| cells[it.index()][0] == "+"));
    let mut reading = if joined.is_empty() && Cell::all().all(|it| number(it) <= 9) {
        let givens = Cell::all().map(|it| CellContent::given(number(it) as u8));
        Draft::of(Size::FULL, givens).into()
    } else {
        let links = joined.iter().map(|it| [it, Cell::from_index(number(it))]);
        let sum_in = |cell| {
            if joined.contains(cell) {
                0
            } else {
                number(cell)
            }
        };
        Reading::of_cages(groups::summed(&groups::joined(Size::FULL, links), sum_in).ok()?)
    };
    if code.contains('J') {
        reading.add_rules([&cells], |rules, cells| {
            rules.set_regions(cells.iter().map(|it| it[2]))
        });
    }
    if let Some(switch) = regex!(r"[a-zA-IK-Z]+").find(code) {
        reading.leftovers.unknown(switch.as_str());
    }
    Some(Ok(reading))
}
