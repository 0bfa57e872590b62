//! Pages of boards in rows and columns: the puzzles, and their answers.

use super::booklet::{ASIDE, Booklet};
use super::options::{PerPage, SheetOptions};
use super::rule_notes::RuleNotes;
use super::type_setting::{Style, wrapped};
use crate::board::{Position, Size};
use crate::drawing::{Point, Scene, point};
use crate::search::Solutions;
use crate::solve::{Cancel, Puzzle, Solver};
use crate::step::fitting;
use crate::words::{Message, msg};

/// The height of the line above a board.
const CAPTION_HEIGHT: f32 = 20.0;
/// A variant's rules under its board, and under one that has a page to itself.
const RULES: Style = Style { size: 7.0, ..ASIDE };
const LARGE_RULES: Style = Style { size: 9.5, ..ASIDE };
/// The share of its width that a board keeps, however long its rules are.
const LEAST_BOARD: f32 = 0.72;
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

/// Where a puzzle's rules are printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RulesAt {
    Board,
    /// They would leave too little of the board, and are still to be printed.
    OwnPage,
}

/// Prints the puzzle that has this index among all.
pub fn puzzle(
    book: &mut Booklet,
    layout: PerPage,
    index: usize,
    item: &Labelled,
    coordinates: bool,
) -> RulesAt {
    let position = &item.entry.position;
    let mut scene = Scene::new(position.grid.clone(), position.givens);
    scene.coordinates = coordinates;
    // Removed candidates cannot be worked out from the digits, so such a position shows them all.
    if !position.grid.removed().is_empty() {
        scene.candidates = fitting(&position.grid);
    }
    let slot = Slot::take(book, layout, index, Booklet::turn_for_a_pupil);
    let style = if layout == PerPage::One {
        LARGE_RULES
    } else {
        RULES
    };
    let notes = RuleNotes::new(scene.declaration(), style, slot.width(), book.language);
    // The gap under the board holds one line.
    let below = (notes.height() - notes.leading()).max(0.0);
    let fits = slot.height() - below >= slot.width() * LEAST_BOARD;
    let frame = slot.frame(&scene, if fits { below } else { 0.0 });
    frame.caption(book, &item.title, &item.grade);
    book.board(&scene, frame.corner, frame.side);
    let mut start = point(frame.left, frame.bottom + 2.0);
    if fits {
        notes.print(book, start);
        return RulesAt::Board;
    }
    for line in wrapped(
        &book.language.text(&msg!(sheet_rules_follow)),
        style,
        slot.width(),
    ) {
        start.y += notes.leading();
        book.page().text(start, &line, style);
    }
    RulesAt::OwnPage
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
    let slot = Slot::take(book, layout, index, |book| book.turn(&msg!(sheet_answers)));
    let frame @ Frame { corner, side, .. } = slot.frame(&scene, 0.0);
    let remark = match solutions {
        Solutions::Many(..) => &msg!(sheet_one_of_several),
        _ => &item.grade,
    };
    frame.caption(book, &item.title, remark);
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

/// The part of a page that one board has, with its caption and its rules.
struct Slot {
    corner: Point,
    room: Point,
}

/// Where a board lies in its slot.
#[derive(Clone, Copy)]
struct Frame {
    /// Those of the grid itself.
    corner: Point,
    side: f32,
    /// The edges of the column that holds the board, with all that stands around its grid.
    left: f32,
    right: f32,
    top: f32,
    bottom: f32,
}

impl Slot {
    /// Turns the page if this board is its first.
    fn take(book: &mut Booklet, layout: PerPage, index: usize, turn: fn(&mut Booklet)) -> Self {
        let slot = index % layout.count();
        if slot == 0 {
            turn(book);
        }
        let (min, max) = book.area();
        let space = max - min + GAP;
        let pitch = point(
            space.x / layout.columns() as f32,
            space.y / layout.rows() as f32,
        );
        let (column, row) = (slot % layout.columns(), slot / layout.columns());
        Self {
            corner: min + point(pitch.x * column as f32, pitch.y * row as f32),
            room: pitch - GAP,
        }
    }

    /// What is left under the caption.
    fn height(&self) -> f32 {
        self.room.y - CAPTION_HEIGHT
    }

    fn width(&self) -> f32 {
        self.room.x.min(self.height())
    }

    /// The largest board that leaves this much room below it.
    fn frame(&self, scene: &Scene, below: f32) -> Frame {
        let (margin, after) = scene.margins();
        let before = if scene.coordinates {
            scene.bounds().0 * -1.0
        } else {
            margin
        };
        let span = before + after + point(scene.side(), scene.side());
        let (width, height) = (self.width(), self.height() - below);
        let scale = (width / span.x).min(height / span.y);
        let left = self.corner.x + (self.room.x - width) / 2.0;
        // Spare height goes mostly below, where there is then room to scribble.
        let top = self.corner.y + CAPTION_HEIGHT + (height - span.y * scale) / 6.0;
        Frame {
            corner: point(left + (width - span.x * scale) / 2.0, top) + before * scale,
            side: scene.side() * scale,
            left,
            right: left + width,
            top,
            bottom: top + span.y * scale,
        }
    }
}

impl Frame {
    fn caption(self, book: &mut Booklet, title: &Message, remark: &Message) {
        let start = point(self.left, self.top - 8.0);
        book.caption(start, self.right - self.left, title, remark);
    }
}
