//! What the card says when nothing has been asked: a welcome, a nudge, or how the game went.

use std::time::Duration;

use super::problem_cards::obstacle;
use crate::course::{Lesson, Progress, lessons};
use crate::game::{Game, NoteMeaning, Obstacle};
use crate::generate::{PuzzleKind, PuzzleRequest};
use crate::narrate::words::agree;
use crate::session::card::{Bar, Block, ButtonStyle, Card, ListRow, Tone};
use crate::session::intent::{self, Dialog, LessonPart};
use crate::session::shared::Shared;
use crate::solve::Path;
use crate::step::Grade;

pub const NOTE_MEANINGS: [(NoteMeaning, &str, &str); 3] = [
    (
        NoteMeaning::Automatic,
        "Automatic",
        "A digit noted in just two cells of a box is a pair, and hints start from it. Once a cell's notes have listed every candidate, one that you rub out counts as ruled out.",
    ),
    (
        NoteMeaning::Partial,
        "Partial",
        "Your notes are reminders. They rule nothing out.",
    ),
    (
        NoteMeaning::Complete,
        "Complete",
        "In a cell with any note, a digit that you left out counts as ruled out.",
    ),
];

pub fn idle(game: &Game, short_way: Option<&Path>, shared: &Shared) -> Card {
    let settings = &shared.settings;
    if game.is_solved() {
        summary(game, short_way, &shared.profile.progress)
    } else if game.puzzle().solutions().count() == 0 {
        obstacle(Obstacle::NoSolution)
    } else if game.grid().is_full() {
        Card::titled("Teacher", "Not solved yet")
            .say(match game.rules().is_classic() {
                true => "Every cell has a digit, but a row, column or box holds one twice.",
                false => "Every cell has a digit, but a rule is broken.",
            })
            .with([Block::choices([(
                "Show the first mistake",
                intent::Hint.into(),
            )])])
    } else if settings.tour_offered || !game.rules().is_classic() {
        nudge(game)
    } else {
        let tour = ButtonStyle::Primary.offer("Take the tour", intent::Show(Dialog::Tour));
        let rules = lessons()
            .next()
            .map(|it| intent::OpenLesson(it, LessonPart::Idea));
        let green = if settings.tint_solvable {
            " Green cells can be solved now."
        } else {
            ""
        };
        Card::titled("Welcome", "Learn as you play")
            .say(format!(
                "Click a cell and type a digit.{green} When you are stuck, press Hint."
            ))
            .with([Block::Buttons(vec![
                tour,
                ButtonStyle::Quiet.offer("Skip", intent::SkipTour),
            ])])
            .with(rules.map(|it| Block::link("New to sudoku? Start with the rules", it)))
            .with([
                Block::Caption("Another puzzle".to_owned()),
                Block::Buttons(vec![
                    ButtonStyle::Plain.offer("Type it in", intent::TypeIn),
                    ButtonStyle::Plain.offer("Paste it", intent::Paste),
                    ButtonStyle::Plain.offer("A picture", intent::Open),
                    ButtonStyle::Plain.offer("One of ours", intent::Show(Dialog::NewPuzzle)),
                ]),
            ])
    }
}

fn nudge(game: &Game) -> Card {
    let card = Card::titled("Teacher", "Your move");
    let ambiguity = Block::link("This puzzle has more than one solution", intent::Diagnose);
    let ambiguity = game.puzzle().solution().is_none().then_some(ambiguity);
    if game.board().notes().is_empty() {
        return card
            .say("Select a cell and type a digit. Stuck? Hint gives away as little as it can, and a right-click on a cell lets you ask why.")
            .with(ambiguity)
            .with([Block::note("H gives a hint, N switches to notes, and F1 lists every key.")]);
    }
    let present = game.board().note_meaning();
    let choice = |(meaning, name, _)| {
        ButtonStyle::Choice(meaning == present).offer(name, intent::SetNoteMeaning(meaning))
    };
    let chosen = NOTE_MEANINGS.iter().find(|row| row.0 == present);
    card.say("Stuck? Hint gives away as little as it can.")
        .with(ambiguity)
        .with([
            Block::Caption("Are your notes complete?".to_owned()),
            Block::Buttons(NOTE_MEANINGS.map(choice).into()),
        ])
        .with(chosen.map(|row| Block::note(row.2)))
}

pub fn invitation(game: &Game) -> Card {
    let (lead_in, correct) = match game.rules().is_classic() {
        true => ("The givens are in", "Correct the Givens"),
        false => ("The puzzle is in", "Correct the puzzle"),
    };
    Card::titled(lead_in, "Add your own digits")
        .closable()
        .say("Have you started on paper? Type in the digits that you have found, and the teacher will go on from there.")
        .with([Block::choices([
            ("Give me a hint", intent::Hint.into()),
            ("Just play", intent::CloseCard.into()),
            (correct, intent::CorrectGivens.into()),
        ])])
}

fn summary(game: &Game, short_way: Option<&Path>, progress: &Progress) -> Card {
    let summary = game.summary();
    let solved = |title| Card::titled("Summary", title).chip("✓", Tone::Good);
    let mut card = match (summary.by_search, summary.by_teacher + summary.hints) {
        (0, 0) if summary.by_learner > 0 => solved("Solved, all by yourself"),
        (0, _) => solved("Solved"),
        _ => Card::titled("Summary", "Finished, with search"),
    };
    let (time, hints) = (clock_reading(summary.time), summary.hints);
    card.announce(&format!(
        "Time {time}, {hints} {}.",
        agree(hints, "hint", "hints")
    ));
    let mut figures = vec![
        (time, "Time"),
        (hints.to_string(), agree(hints, "Hint", "Hints")),
    ];
    let digits = [
        (summary.by_learner, "By you"),
        (summary.by_teacher, "Taught"),
        (summary.by_search, "Search"),
    ];
    let digits = digits.into_iter().filter(|&(count, _)| count > 0);
    figures.extend(digits.map(|(count, name)| (count.to_string(), name)));
    card.body.push(Block::Figures(figures));
    card.body.extend((summary.by_learner > 0).then(|| {
        Block::Buttons(vec![
            ButtonStyle::Plain.offer("Review this game", intent::ReviewGame),
        ])
    }));
    // The teacher cannot see how a learner who took no steps reasoned.
    let needed = short_way.filter(|_| summary.techniques.is_empty());
    let lists = [
        ("Hints on", summary.hinted),
        ("Techniques used", summary.techniques),
        (
            "A short way through it uses",
            needed.map(Path::techniques).unwrap_or_default(),
        ),
    ];
    for (heading, techniques) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
        let rows = techniques.into_iter().rev().map(|(technique, count)| {
            ListRow::new(
                ["", technique.name(), &format!("×{count}")],
                intent::LearnAbout(technique),
            )
        });
        card = card.with([
            Block::Caption(heading.to_owned()),
            Block::Rows(rows.collect()),
        ]);
    }
    if !game.rules().is_classic() {
        let grade = short_way
            .and_then(Path::rating)
            .map_or(Grade::Easy, |it| it.grade());
        let request = PuzzleRequest {
            kind: PuzzleKind::of(game.rules()),
            ..PuzzleRequest::for_grade(grade)
        };
        let next = Lesson::after_playing(request.kind, |it| progress.has_learned(it));
        return card.tall(true).footed(Bar::of(match next {
            Some(lesson) => [
                ButtonStyle::Primary
                    .button("Next lesson", intent::OpenLesson(lesson, LessonPart::Idea)),
                ButtonStyle::Plain.button("Another like it", intent::Make(request)),
            ],
            None => [
                ButtonStyle::Primary.button("Another like it", intent::Make(request)),
                ButtonStyle::Plain.button("Lessons", intent::Course),
            ],
        }));
    }
    card.tall(true).footed(Bar::of([
        ButtonStyle::Primary.button("New puzzle", intent::Show(Dialog::NewPuzzle)),
        ButtonStyle::Plain.button("One at my level", intent::PuzzleAtMyLevel),
    ]))
}

/// `4:07`, or `1:04:07`.
pub fn clock_reading(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
