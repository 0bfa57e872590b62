//! The lessons and their order, read from `assets/lessons`.
//!
//! A file is a chapter: `# Title` and a line on its subject, then `## id` for each lesson
//! (`## id: Title` if it is about no technique), with `### Heading` for its sections. Each other
//! line is a paragraph or a `- point`. Terms are marked as `[strong link]`, and cells and houses as
//! `{r5c2}` and `{b5}`. The sections `Tour` and `Play` are a script, and a kind of puzzle.

use std::sync::LazyLock;

use crate::board::Size;
use crate::generate::{PuzzleKind, PuzzleRequest};
use crate::narrate::{Sentence, marked_up};
use crate::step::{Grade, Technique};

const FILES: [&str; 14] = [
    include_str!("../../assets/lessons/01-first-steps.md"),
    include_str!("../../assets/lessons/02-locked-candidates.md"),
    include_str!("../../assets/lessons/03-subsets.md"),
    include_str!("../../assets/lessons/04-fish.md"),
    include_str!("../../assets/lessons/05-single-digit.md"),
    include_str!("../../assets/lessons/06-wings.md"),
    include_str!("../../assets/lessons/07-finned-fish.md"),
    include_str!("../../assets/lessons/08-uniqueness.md"),
    include_str!("../../assets/lessons/09-colouring.md"),
    include_str!("../../assets/lessons/10-chains.md"),
    include_str!("../../assets/lessons/11-almost-locked-sets.md"),
    include_str!("../../assets/lessons/12-rare-fish.md"),
    include_str!("../../assets/lessons/13-last-resorts.md"),
    include_str!("../../assets/lessons/14-exotic.md"),
];

/// Each is a short path of its own, which the main one never leads into.
const SIDE_PATHS: [&str; 3] = [
    include_str!("../../assets/lessons/children.md"),
    include_str!("../../assets/lessons/killers.md"),
    include_str!("../../assets/lessons/other-variants.md"),
];

static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    FILES
        .into_iter()
        .chain(SIDE_PATHS)
        .map(Chapter::read)
        .collect()
});

#[derive(Debug)]
pub struct Chapter {
    pub title: &'static str,
    /// What it is about, in a sentence.
    pub subject: &'static str,
    pub lessons: Vec<Lesson>,
}

#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// The technique's id, if it has one. Progress is stored under it.
    pub id: &'static str,
    pub title: &'static str,
    /// None for a lesson on the rules or on an idea that several techniques share.
    pub technique: Option<Technique>,
    /// What there is to read, apart from the near miss.
    pub sections: Vec<Section>,
    /// What makes a look-alike fail.
    pub(super) near_miss: Option<Sentence>,
    /// The script of a lesson with no technique.
    pub(super) tour: Option<&'static str>,
    /// The puzzle to play at its end.
    pub puzzle: Option<PuzzleRequest>,
}

#[derive(Debug, PartialEq)]
pub struct Section {
    pub heading: &'static str,
    pub paragraphs: Vec<Paragraph>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Paragraph {
    Plain(Sentence),
    /// One of a list.
    Point(Sentence),
}

/// The chapters of the main path.
pub fn chapters() -> &'static [Chapter] {
    &CHAPTERS[..FILES.len()]
}

pub fn side_paths() -> &'static [Chapter] {
    &CHAPTERS[FILES.len()..]
}

/// The lessons of the main path and of the side paths.
pub fn all_lessons() -> impl Iterator<Item = &'static Lesson> + Clone {
    CHAPTERS.iter().flat_map(|chapter| &chapter.lessons)
}

/// The lessons of the main path, in order.
pub fn lessons() -> impl DoubleEndedIterator<Item = &'static Lesson> + Clone {
    chapters().iter().flat_map(|chapter| &chapter.lessons)
}

impl Chapter {
    fn read(file: &'static str) -> Self {
        let mut parts = file.split("\n## ");
        let mut opening = parts.next().unwrap_or_default().lines();
        Self {
            title: opening.next().unwrap_or_default().trim_start_matches("# "),
            subject: opening.next().unwrap_or_default(),
            lessons: parts.map(Lesson::read).collect(),
        }
    }
}

impl Lesson {
    pub fn of(technique: Technique) -> Option<&'static Self> {
        all_lessons().find(|lesson| lesson.technique == Some(technique))
    }

    /// The lessons of its own path.
    fn path(&self) -> impl Iterator<Item = &'static Self> {
        let side = side_paths()
            .iter()
            .find(|path| path.lessons.iter().any(|it| it.id == self.id));
        side.map_or(chapters(), std::slice::from_ref)
            .iter()
            .flat_map(|chapter| &chapter.lessons)
    }

    /// The lesson after this one.
    pub fn next(&self) -> Option<&'static Self> {
        self.path().skip_while(|lesson| lesson.id != self.id).nth(1)
    }

    /// The lesson to take after playing a puzzle of this kind, if a side path leads on from it.
    pub fn after_playing(
        kind: PuzzleKind,
        is_done: impl Fn(&Self) -> bool,
    ) -> Option<&'static Self> {
        let mut played =
            all_lessons().filter(|it| it.puzzle.is_some_and(|it| it.kind == kind) && is_done(it));
        played.find_map(|it| it.next().filter(|next| !is_done(next)))
    }

    pub fn previous(&self) -> Option<&'static Self> {
        self.path().take_while(|lesson| lesson.id != self.id).last()
    }

    pub fn chapter(&self) -> Option<&'static Chapter> {
        let holds_it = |chapter: &&Chapter| chapter.lessons.iter().any(|it| it.id == self.id);
        CHAPTERS.iter().find(holds_it)
    }

    fn read(text: &'static str) -> Self {
        let mut parts = text.split("\n### ").map(str::trim);
        let heading = parts.next().unwrap_or_default();
        let (id, title) = heading.split_once(": ").unwrap_or((heading, heading));
        let technique = Technique::from_id(id);
        let title = technique.map_or(title, Technique::name);
        let mut lesson = Self {
            id,
            title,
            technique,
            sections: Vec::new(),
            near_miss: None,
            tour: None,
            puzzle: None,
        };
        for (heading, body) in parts.filter_map(|part| part.split_once('\n')) {
            match heading.trim() {
                "Near miss" => lesson.near_miss = Some(Sentence::told(marked_up(body))),
                "Tour" => lesson.tour = Some(body),
                "Play" => lesson.puzzle = Some(read_request(body)),
                heading => {
                    let paragraphs = body.lines().map(Paragraph::read).collect();
                    lesson.sections.push(Section {
                        heading,
                        paragraphs,
                    });
                }
            }
        }
        lesson
    }
}

/// Words such as `6x6 killer easy`, or `4x4 full-house`.
fn read_request(words: &str) -> PuzzleRequest {
    let has = |word: &str| words.split_whitespace().any(|it| it == word);
    let size = Size::ALL
        .into_iter()
        .find(|it| has(&it.to_string()))
        .unwrap_or(Size::FULL);
    let kind = PuzzleKind::RULES
        .into_iter()
        .fold(PuzzleKind::plain(size), |kind, rule| {
            kind.with(rule, has(rule.id()))
        });
    PuzzleRequest {
        kind,
        grade: Grade::ALL.into_iter().find(|it| has(it.id())),
        technique: words.split_whitespace().find_map(Technique::from_id),
        ..PuzzleRequest::default()
    }
}

impl Paragraph {
    fn read(line: &str) -> Self {
        match line.strip_prefix("- ") {
            Some(point) => Self::Point(Sentence::told(marked_up(point))),
            None => Self::Plain(Sentence::told(marked_up(line))),
        }
    }
}
