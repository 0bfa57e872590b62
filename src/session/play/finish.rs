//! The card at the end of a game: what the learner did, one piece of advice, and one thing to do next.

use super::idle_cards::clock_reading;
use super::solver_client::SolverClient;
use crate::board::Size;
use crate::course::{FinishedGame, Lesson, Progress, Statistics, childrens_lessons, lessons};
use crate::formats::identity;
use crate::game::{Achievement, Game, Summary};
use crate::generate::{PuzzleKind, PuzzleRequest};
use crate::session::card::ButtonStyle::{Plain, Primary};
use crate::session::card::{Block, Card, ListRow, Tone, figure};
use crate::session::daily::SolvedDays;
use crate::session::intent::{self, Dialog, Intent, LessonPart};
use crate::session::shared::Shared;
use crate::solve::Path;
use crate::step::{Family, Grade, Technique};
use crate::words::{Message, msg};

pub fn card(game: &Game, client: &SolverClient, shared: &Shared) -> Card {
    let (summary, progress) = (Summary::of(game), &shared.profile.progress);
    let [first, second] = ways_on(game, client.standard_path(), &summary, progress);
    let ways_on = [
        Primary.button(first.0, first.1),
        Plain.button(second.0, second.1),
    ];
    if progress.is_child() {
        return for_a_child(&summary, progress).footed(ways_on);
    }
    let has_played = summary.by_learner > summary.from_paper;
    let solved = |title| Card::titled(msg!(ending), title).chip(figure("✓"), Tone::Good);
    let mut card = match (summary.by_search, summary.by_teacher + summary.hints) {
        (0, 0) if has_played => solved(msg!(ending_alone)),
        (0, _) if has_played => solved(msg!(ending_well_done)),
        (0, _) => solved(msg!(ending_solved)),
        _ => Card::titled(msg!(ending), msg!(ending_revealed)),
    };
    let time = clock_reading(summary.time);
    card.announce(msg!(
        ending_spoken,
        time_text = &time,
        count = summary.hints
    ));
    card.body.push(figures(time, &summary));
    let done = client.achievement.ready().filter(|_| has_played);
    if let Some(done) = done {
        let praise = praise(done, &summary).then(quicker(game, progress));
        card = card
            .say(praise.then(streak(game, shared)))
            .say(advice(done, &summary))
            .with([Block::link(msg!(ending_review), intent::ReviewGame)]);
    } else if !has_played {
        let row =
            |&(technique, count): &_| ListRow::of_technique(Message::default(), technique, count);
        let rows = Vec::from_iter(summary.techniques.iter().rev().map(row));
        let heading = (!rows.is_empty()).then_some(Block::Caption(msg!(ending_used)));
        card = card.with(heading).with([Block::Rows(rows)]);
    }
    card.tall(true).footed(ways_on)
}

/// Each game that counts as the child's own is a star.
fn for_a_child(summary: &Summary, progress: &Progress) -> Card {
    if !summary.is_learners_own() {
        return Card::titled(msg!(label_teacher), msg!(child_together)).say(msg!(child_no_star));
    }
    let count = progress.games().len();
    let has_ended_the_path = childrens_lessons().all(|it| progress.has_learned(it))
        && !lessons().any(|it| progress.tally(it).read);
    Card::titled(msg!(label_teacher), msg!(child_did_it))
        .with([Block::Stars(count)])
        .say((count > 0).then(|| msg!(child_star, count)))
        .say(has_ended_the_path.then_some(msg!(child_path_is_done)))
}

fn figures(time: String, summary: &Summary) -> Block {
    let hints = summary.hints;
    let always = [
        (figure(time), msg!(ending_time)),
        (figure(hints), msg!(label_hints, count = hints)),
    ];
    let digits = [
        (summary.by_learner, msg!(ending_by_learner)),
        (summary.by_teacher, msg!(ending_by_teacher)),
        (summary.by_search, msg!(ending_by_search)),
    ];
    let digits = digits.into_iter().filter(|&(count, _)| count > 0);
    Block::Figures(
        always
            .into_iter()
            .chain(digits.map(|(count, name)| (figure(count), name)))
            .collect(),
    )
}

fn praise(done: &Achievement, summary: &Summary) -> Message {
    let all = summary.by_learner + summary.by_teacher + summary.by_search;
    let (count, all_count) = (done.digits, all.saturating_sub(summary.from_paper));
    let found = match count {
        0 => msg!(ending_saw_it_through),
        _ if count >= all_count => msg!(ending_every_digit, count),
        _ if done.longest_run >= 5 => msg!(
            ending_digits_and_run,
            count,
            all_count,
            run_count = done.longest_run
        ),
        _ => msg!(ending_digits, count, all_count),
    };
    found.then(done.hardest.map(|name| msg!(ending_hardest, name)))
}

/// A word on the time, if it beat the learner's recent pace.
fn quicker(game: &Game, progress: &Progress) -> Option<Message> {
    let this = finished_lately(game, progress)?;
    let earlier = progress
        .games()
        .iter()
        .rev()
        .filter(|it| it.puzzle != this.puzzle);
    let paces = Vec::from_iter(earlier.filter_map(|it| it.pace()).take(5));
    (this.pace()? < 0.9 * Statistics::median(&paces)).then_some(msg!(ending_quicker))
}

/// This game's record, once the progress has it.
fn finished_lately<'a>(game: &Game, progress: &'a Progress) -> Option<&'a FinishedGame> {
    let puzzle = identity(game.puzzle().start());
    progress.games().last().filter(|it| it.puzzle == puzzle)
}

fn streak(game: &Game, shared: &Shared) -> Option<Message> {
    game.journal().title.day()?;
    let count = SolvedDays::of(&shared.profile.progress).streak(shared.today());
    (count > 0).then(|| msg!(ending_streak, count))
}

fn advice(done: &Achievement, summary: &Summary) -> Message {
    use Technique::*;
    match summary.stopped_by {
        None | Some(FullHouse | HiddenSingle | NakedSingle) if done.wrong_digits > 1 => {
            msg!(advice_check_first)
        }
        None if summary.by_teacher + summary.by_search > 0 => msg!(advice_ask_for_less),
        None if done.wrong_digits > 0 => msg!(advice_check_first),
        None => msg!(advice_go_harder),
        Some(FullHouse) => msg!(advice_full_houses),
        Some(HiddenSingle) => msg!(advice_common_digits),
        Some(NakedSingle) => msg!(advice_crowded_cells),
        Some(Pointing | Claiming | DirectPointing | DirectClaiming) => msg!(advice_lined_up),
        Some(HiddenPair | HiddenTriple | DirectHiddenPair | DirectHiddenTriple) => {
            msg!(advice_shut_out)
        }
        Some(NakedPair | NakedTriple) => msg!(advice_short_lists),
        Some(name) => match name.family() {
            Family::Cages => msg!(advice_cages),
            Family::RuleOf45 => msg!(advice_totals),
            _ => msg!(advice_look_for, name),
        },
    }
}

/// The one thing to do next, and another for whoever would rather not.
fn ways_on(
    game: &Game,
    path: Option<&Path>,
    summary: &Summary,
    progress: &Progress,
) -> [(Message, Intent); 2] {
    let kind = PuzzleKind::of(game.rules());
    let play = match kind.is_classic() {
        true => (msg!(ending_at_my_level), intent::PuzzleAtMyLevel.into()),
        false => (
            msg!(ending_another),
            intent::Make(another_like(kind, path)).into(),
        ),
    };
    let on_the_path = match progress.is_child() {
        true => progress.lesson_to_take(),
        false => Lesson::after_playing(kind, |it| progress.has_learned(it)),
    };
    let stumbled = summary
        .stopped_by
        .and_then(Lesson::of)
        .filter(|_| kind.size == Size::FULL && !progress.is_child());
    let open = |lesson, part| intent::OpenLesson(lesson, part).into();
    match (on_the_path, stumbled) {
        (_, Some(it)) if progress.tally(it).read || progress.has_learned(it) => [
            (msg!(ending_practise), open(it, LessonPart::Practice)),
            play,
        ],
        (_, Some(it)) => [(msg!(ending_learn), open(it, LessonPart::Idea)), play],
        (Some(it), _) => [(msg!(label_next_lesson), open(it, LessonPart::Idea)), play],
        _ if kind.is_classic() => [
            play,
            (
                msg!(ending_new_puzzle),
                intent::Show(Dialog::NewPuzzle).into(),
            ),
        ],
        _ => [play, (msg!(ending_lessons), intent::Course.into())],
    }
}

fn another_like(kind: PuzzleKind, path: Option<&Path>) -> PuzzleRequest {
    let rating = path.and_then(Path::rating);
    let grade = rating.map_or(Grade::Easy, |it| it.grade());
    PuzzleRequest {
        kind,
        // On a small grid one grade spans all that a beginner has yet to learn.
        hardest: rating.filter(|_| kind.size != Size::FULL),
        ..PuzzleRequest::for_grade(grade.clamp(kind.easiest_grade(), kind.hardest_grade()))
    }
}
