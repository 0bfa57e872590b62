//! Slips as a typist makes them, with none of the code that undoes them. The benchmark includes this
//! file too, so it uses nothing of the crate.

/// Gives any number below its argument.
type Chance<'a> = &'a mut dyn FnMut(usize) -> usize;

/// Makes a slip at a place in the line, if one of its kind can be made there.
pub type Mistyping = fn(&mut Vec<Option<char>>, usize, Chance) -> Option<()>;

fn any_digit(below: Chance) -> char {
    char::from(b'1' + below(9) as u8)
}

fn skip_blank(line: &mut Vec<Option<char>>, at: usize, end: usize) -> Option<()> {
    line.remove(at).is_none().then(|| line.insert(end, None))
}

fn double_blank(line: &mut Vec<Option<char>>, at: usize, end: usize) -> Option<()> {
    line[at].is_none().then(|| line.insert(at, None))?;
    line.remove(end + 1);
    Some(())
}

pub const KINDS: [(&str, Mistyping); 11] = [
    ("a wrong digit", |line, at, below| {
        line[at].replace(any_digit(below)).map(drop)
    }),
    ("a missed digit", |line, at, _| line[at].take().map(drop)),
    ("a digit one cell off", |line, at, below| {
        let row = (at / 9 + below(3)).checked_sub(1)?;
        let column = (at % 9 + below(3)).checked_sub(1)?;
        let to = (row < 9 && column < 9).then_some(9 * row + column)?;
        (line[at].is_some() && line[to].is_none()).then(|| line.swap(at, to))
    }),
    ("a blank skipped, to the end of the row", |line, at, _| {
        skip_blank(line, at, at / 9 * 9 + 8)
    }),
    ("a blank skipped, to the end of the grid", |line, at, _| {
        skip_blank(line, at, 80)
    }),
    ("a blank doubled, to the end of the row", |line, at, _| {
        double_blank(line, at, at / 9 * 9 + 8)
    }),
    ("a blank doubled, to the end of the grid", |line, at, _| {
        double_blank(line, at, 80)
    }),
    (
        "a blank doubled, and the last cell overwritten",
        |line, at, _| double_blank(line, at, 79),
    ),
    ("a digit skipped, to the end of the grid", |line, at, _| {
        line.remove(at).map(|_| line.push(None))
    }),
    ("a digit in a blank", |line, at, below| {
        line[at].replace(any_digit(below)).is_none().then_some(())
    }),
    ("two digits swapped", |line, at, _| {
        line[at]
            .and(*line.get(at + 1)?)
            .map(|_| line.swap(at, at + 1))
    }),
];

/// A line of 81 cells with one slip of a kind, if it has a place for one.
pub fn mistype(meant: &str, slip: Mistyping, below: Chance) -> Option<String> {
    (0..200).find_map(|_| {
        let mut line = Vec::from_iter(meant.chars().map(|it| Some(it).filter(|&it| it != '.')));
        slip(&mut line, below(81), below)?;
        let typed = String::from_iter(line.iter().map(|it| it.unwrap_or('.')));
        (typed != meant).then_some(typed)
    })
}
