//! Pages of boards in rows and columns: the puzzles, and their answers.

use super::booklet::{ASIDE, Booklet};
use super::options::{PerPage, SheetOptions};
use super::type_setting::{Style, wrapped};
use crate::board::{Position, Size};
use crate::drawing::{Point, Scene, point};
use crate::search::Solutions;
use crate::solve::{Cancel, Puzzle, Solver};
use crate::step::fitting;
use crate::words::{Message, msg};

/// The height of the line above a board.
const CAPTION_HEIGHT: f32 = 20.0;
/// A variant's rules, in the gap under its board.
const RULES: Style = Style { size: 7.0, ..ASIDE };
const RULE_LINE: f32 = 7.5;
const GAP: Point = point(30.0, 18.0);

/// A puzzle to print. One that is part-way through is printed as it stands.
#[derive(Clone, Debug)]
pub struct SheetPuzzle {
    pub position: Position,
    pub title: Option<Message>,
}

/// A puzzle with what is printed above it.
pub struct Labelled<'a> {
    pub entry: &'a SheetPuzzle,
    pub puzzle: Puzzle,
    pub title: Message,
    pub grade: Message,
}

impl<'a> Labelled<'a> {
    /// None if it was cancelled.
    pub fn new(
        entry: &'a SheetPuzzle,
        number: usize,
        options: &SheetOptions,
        cancel: &Cancel,
    ) -> Option<Self> {
        let language = options.language;
        let puzzle = Puzzle::unless_cancelled(&entry.position, cancel)?;
        let solver = || Solver::new(&puzzle).with_cancel(cancel.clone());
        let rating = puzzle
            .solution()
            .and_then(|_| solver().rate(puzzle.start()));
        let grade = match (puzzle.solutions(), rating) {
            (Solutions::None, _) => Some(msg!(sheet_no_solution)),
            (Solutions::Unknown, _) => Some(msg!(label_solutions_unknown)),
            (Solutions::Many(..), _) => Some(msg!(sheet_several_solutions)),
            (_, rating) => rating.map(|it| {
                msg!(
                    sheet_grade,
                    grade_name = it.grade(),
                    rating_text = it.to_string()
                )
            }),
        };
        let rules = entry.position.rules();
        // Lists often put the kind and the rating after each puzzle.
        let known = language.text(&Message::from(rules).then(grade.as_ref()));
        let known = format!("{known} {}", rating.map_or("", |it| it.grade().id()));
        let title = match &entry.title {
            Some(title_name) if adds_to(&language.text(title_name), &known) => {
                msg!(sheet_titled_puzzle, number, title_name)
            }
            _ => msg!(sheet_puzzle, number),
        };
        let grade = grade.filter(|_| !(options.omits_ratings && rating.is_some()));
        // A longer name would crowd out the title, and the rules stand under the board anyway.
        let labels = usize::from(rules.size() != Size::FULL) + rules.declaration().rules().count();
        let grade = match (labels, grade) {
            (1..=2, Some(grade_name)) => msg!(sheet_kind_and_grade, kind_name = rules, grade_name),
            (1..=2, None) => rules.into(),
            (_, grade) => grade.unwrap_or_default(),
        };
        Some(Self {
            entry,
            puzzle,
            title,
            grade,
        })
    }
}

/// Whether a title has a word that is not known already.
fn adds_to(title: &str, known: &str) -> bool {
    let is_gap = |it: char| it.is_whitespace() || ",()".contains(it);
    let is_known = |word: &str| known.split(is_gap).any(|it| it.eq_ignore_ascii_case(word));
    title
        .split(is_gap)
        .any(|word| !word.is_empty() && !is_known(word))
}

/// Prints the puzzle that has this index among all.
pub fn puzzle(
    book: &mut Booklet,
    layout: PerPage,
    index: usize,
    item: &Labelled,
    coordinates: bool,
) {
    let position = &item.entry.position;
    let mut scene = Scene::new(position.grid.clone(), position.givens);
    scene.coordinates = coordinates;
    // Removed candidates cannot be worked out from the digits, so such a position shows them all.
    if !position.grid.removed().is_empty() {
        scene.candidates = fitting(&position.grid);
    }
    let (corner, room) = place(book, layout, index, Booklet::turn_for_a_pupil, &scene);
    let rules = position.rules().declaration().statements();
    let size = position.rules().size();
    let digits = (size != Size::FULL).then(|| msg!(play_use_digits, digit = size.highest_digit()));
    let rules = book
        .language
        .text(&Message::of(digits).then(Message::from_iter(rules)));
    let lines = wrapped(&rules, RULES, room);
    // The gap under the board holds one line.
    let side = room - RULE_LINE * lines.len().saturating_sub(1) as f32;
    let lift = if coordinates {
        side / scene.side() * 0.44
    } else {
        0.0
    };
    let start = corner - point(0.0, lift + 8.0);
    book.caption(start, side, &item.title, &item.grade);
    book.board(&scene, corner, side);
    for (line, place) in lines.iter().zip(1..) {
        book.page().text(
            corner + point(0.0, side + 2.0 + RULE_LINE * place as f32),
            line,
            RULES,
        );
    }
}

/// Prints the answer that has this index among all.
pub fn answer(book: &mut Booklet, layout: PerPage, index: usize, item: &Labelled) {
    let solutions = item.puzzle.solutions();
    let grid = solutions.first().map(|solution| solution.grid());
    let mut scene = Scene::new(
        grid.clone().unwrap_or(item.puzzle.start().clone()),
        item.puzzle.givens(),
    );
    scene.coordinates = false;
    let (corner, side) = place(
        book,
        layout,
        index,
        |book| book.turn(&msg!(sheet_answers)),
        &scene,
    );
    let remark = match solutions {
        Solutions::Many(..) => &msg!(sheet_one_of_several),
        _ => &item.grade,
    };
    book.caption(corner - point(0.0, 8.0), side, &item.title, remark);
    if grid.is_some() {
        book.board(&scene, corner, side);
    } else {
        let text = &book.language.text(&match solutions {
            Solutions::Unknown => msg!(sheet_no_solution_found),
            _ => msg!(sheet_has_no_solution),
        });
        let middle = corner + point(side, side) * 0.5;
        book.page().text_centred_at(middle, text, ASIDE);
    }
}

/// The corner and the side of a board's grid, after turning the page if this board is its first.
fn place(
    book: &mut Booklet,
    layout: PerPage,
    index: usize,
    turn: fn(&mut Booklet),
    scene: &Scene,
) -> (Point, f32) {
    let slot = index % layout.count();
    if slot == 0 {
        turn(book);
    }
    let (min, max) = book.area();
    let (columns, rows) = (layout.columns() as f32, layout.rows() as f32);
    let space = max - min + GAP;
    let pitch = point(space.x / columns, space.y / rows);
    let room = pitch - GAP;
    let whole = room.x.min(room.y - CAPTION_HEIGHT);
    let rim = if scene.coordinates {
        -scene.bounds().0.x
    } else {
        0.0
    };
    let side = whole * scene.side() / (scene.side() + rim);
    let (column, row) = (slot % layout.columns(), slot / layout.columns());
    // Spare height goes mostly below, where there is then room to scribble.
    let spare = room - point(whole, whole + CAPTION_HEIGHT);
    let inset = point(spare.x / 2.0, CAPTION_HEIGHT + spare.y / 6.0);
    let cell = min + point(pitch.x * column as f32, pitch.y * row as f32);
    (cell + inset + point(whole - side, whole - side), side)
}
