//! What the card says while the teacher teaches: a hint, a challenge or a step.

use super::groundwork;
use super::shown_hint::ShownHint;
use super::shown_step::{Occasion, ShownStep};
use crate::board::Candidate;
use crate::game::{Challenge, Game, RungKind};
use crate::narrate::{Sentence, placement_rules_out, sentence};
use crate::session::card::ButtonStyle::{self, Link, Plain, Primary, Symbol};
use crate::session::card::{Bar, Block, Card, Piece, Tone};
use crate::session::export::Export;
use crate::session::intent::{self, Intent};
use crate::session::settings::Switch;
use crate::sheet::FileKind;
use crate::solve::Goal;
use crate::step::Technique;

fn learn_this(technique: Technique) -> Piece {
    Link.button("Learn this", intent::LearnAbout(technique))
}

pub fn hint(
    shown: &ShownHint,
    distance: Option<Sentence>,
    lacks_candidates: bool,
    game: &Game,
) -> Card {
    let (hint, rung) = (&shown.hint, shown.hint.rung());
    let is_named = !rung.kind.hides_technique();
    let mut card = Card::titled(format!("Hint {}", hint.rungs().len()), rung.kind.title())
        .topped(is_named.then(|| learn_this(hint.step().technique)))
        .closable();
    let earlier_steps = groundwork::links(hint.step(), game.grid(), game, usize::MAX);
    if let Some(argument) = shown.argument() {
        let apply =
            ButtonStyle::primary_if(argument.is_at_last_frame()).button("Apply it", intent::Hint);
        let foot = Bar::of(argument.pager(true)).and([apply]);
        let card = argument
            .tell(card)
            .with(shown.remark.clone().map(Block::Prose));
        return card
            .with(
                earlier_steps
                    .into_iter()
                    .filter(|_| argument.shows_summary()),
            )
            .footed(foot);
    }
    if rung.kind == RungKind::Where {
        card = distance.into_iter().fold(card, Card::say);
    }
    card = shown
        .remark
        .iter()
        .cloned()
        .fold(card.say(rung.text.clone()), Card::say);
    card = match shown.shows_pattern() {
        true => card.with(earlier_steps),
        false => {
            let show_them = Block::link(
                "Show all candidates to look for it",
                intent::Toggle(Switch::Candidates),
            );
            let earlier = hint.rungs().iter().rev().skip(1);
            card.with((is_named && lacks_candidates).then_some(show_them))
                .with(earlier.map(|rung| Block::note(rung.text.text())))
        }
    };
    card.footed(Bar::of([
        Primary.button("Tell me more", intent::Hint),
        Piece::Note("or do it yourself".to_owned()),
    ]))
}

pub fn challenge(
    challenge: &Challenge,
    guess: Option<&(Candidate, Sentence)>,
    game: &Game,
) -> Card {
    let card = match guess {
        Some((_, reason)) => Card::titled("Your turn", "Not that one")
            .say(reason.clone())
            .with([Block::note("Try again, or ask to be shown.")]),
        None => Card::titled("Your turn", "Find the digit").say(challenge.text()),
    };
    let groundwork = challenge.groundwork(game);
    let groundwork = groundwork.map(|_| Plain.offer("Rule them out for me", intent::RuleThemOut));
    let open = guess.map(|&(it, _)| it).filter(|&it| game.grid().has(it));
    let why =
        open.map(|it| Plain.offer(format!("Why not {}?", it.digit), intent::Why(Goal::Not(it))));
    let offers = why
        .into_iter()
        .chain(groundwork)
        .chain([Plain.offer("Show me", intent::SolveCell)]);
    card.closable().with([Block::Buttons(offers.collect())])
}

pub fn step(shown: &ShownStep, game: &Game) -> Card {
    let walkthrough = &shown.walkthrough;
    // The proof of a mistake is told plainly: its technique's name and rating would only alarm.
    let taught = shown
        .step
        .as_ref()
        .filter(|_| !matches!(shown.occasion, Occasion::Mistake(_)));
    // Steps that were taken together go by the name of their hardest.
    let together = shown
        .taken_together()
        .filter(|_| walkthrough.shows_summary());
    let records = game.steps().filter(|it| {
        together
            .as_ref()
            .is_some_and(|all| all.contains(&it.number))
    });
    let levels = records
        .filter_map(|it| it.record())
        .map(|it| (it.difficulty, it.technique));
    let headline = levels
        .chain(taught.map(|it| (it.difficulty, it.technique)))
        .max();
    let title = match (&shown.occasion, headline) {
        (Occasion::Mistake(_), _) => "Why it is wrong",
        (_, Some((_, technique))) => technique.name(),
        _ => shown.name,
    };
    let mut copies = vec![Plain.offer("Copy as Text", intent::CopyShown)];
    copies.extend(
        shown
            .step
            .iter()
            .map(|_| Plain.offer("Copy in Forum Notation", intent::CopyNotation)),
    );
    copies.extend([
        Plain.offer("Copy as a Link", intent::CopyAs(Export::Link)),
        Plain.offer(
            "Copy as a Picture",
            intent::CopyAs(Export::Picture(FileKind::Png)),
        ),
    ]);
    let mut card = Card::titled(lead_in(shown, game), title)
        .topped(headline.map(|(_, technique)| learn_this(technique)))
        .topped([Piece::Menu("Copy this step", copies)])
        .closable();
    if [false, true]
        .iter()
        .any(|&later| shown.place_beside(later, game).is_some())
    {
        card.head[0].left.extend([
            Symbol("‹").button("Earlier Step", intent::EarlierStep),
            Symbol("›").button("Later Step", intent::LaterStep),
        ]);
    }
    if let Some((_, (difficulty, _))) = taught.zip(headline) {
        card = card.chip(difficulty.to_string(), Tone::Plain);
        if shown
            .number()
            .and_then(|it| game.listed_step(it))
            .is_some_and(|it| it.is_learners())
        {
            card = card.chip("✓ Right", Tone::Good);
        }
    }
    if let Some(earlier) = together {
        card = walkthrough.tell(card.with(groundwork::recap(game, earlier)));
    } else {
        card = walkthrough.tell(card);
        if let Some(step) = taught.filter(|_| walkthrough.shows_summary()) {
            let idea = Block::Note(format!("The idea: {}.", crate::game::idea(step.technique)));
            card = card
                .with(bearing_on_question(shown).map(Block::Prose))
                .with(groundwork::links(
                    step,
                    &shown.grid,
                    game,
                    shown.number().unwrap_or(usize::MAX),
                ))
                .with(walkthrough.outline().is_none().then_some(idea));
        }
    }
    let pager = shown.step.iter().flat_map(|_| walkthrough.pager(false));
    // While the frames are turning, theirs is the suggested button.
    let style = ButtonStyle::primary_if(walkthrough.shows_summary());
    let last = last_button(shown, game).map(|(label, intent)| style.button(label, intent));
    card.footed(Bar::of(pager).and(last))
}

fn lead_in(shown: &ShownStep, game: &Game) -> String {
    match &shown.occasion {
        Occasion::Latest { first, number }
            if first < number && shown.walkthrough.shows_summary() =>
        {
            format!("Steps {first} to {number}")
        }
        Occasion::Latest { number, .. } => format!("Step {number}"),
        Occasion::Listed(number) => format!("Step {number} of {}", game.steps().count()),
        Occasion::Offered(_) => "Preview".to_owned(),
        Occasion::Route { plan, goal, index } => match (plan.steps().count(), goal) {
            (1, Goal::Digit(cell)) => format!("Why {cell}?"),
            (1, Goal::Not(asked)) => format!("Why not {} in {}?", asked.digit, asked.cell),
            (count, _) => format!("Reason {} of {count}", index + 1),
        },
        Occasion::Mistake(mistake) => {
            let Candidate { cell, digit } = mistake.candidate();
            format!("The {digit} in {cell}")
        }
    }
}

/// On a route, what the step has to do with the question that was asked.
fn bearing_on_question(shown: &ShownStep) -> Option<Sentence> {
    let (Occasion::Route { goal, .. }, Some(step)) = (&shown.occasion, &shown.step) else {
        return None;
    };
    let rules = shown.grid.rules();
    match (*goal, goal.is_met_by(step, rules)) {
        (Goal::Digit(_), true) => None,
        (Goal::Not(asked), true) => placement_rules_out(step, asked, rules),
        (Goal::Digit(cell), false) => Some(sentence!("This is needed on the way to {cell}.", cell)),
        (Goal::Not(Candidate { cell, digit }), false) => Some(sentence!(
            "This is needed to rule out {digit} in {cell}.",
            digit,
            cell
        )),
    }
}

fn last_button(shown: &ShownStep, game: &Game) -> Option<(&'static str, Intent)> {
    Some(match shown.occasion {
        Occasion::Latest { .. } if game.is_solved() => ("Finish", intent::CloseCard.into()),
        Occasion::Latest { .. } => return None,
        Occasion::Listed(_) => ("Return", intent::CloseCard.into()),
        Occasion::Route { .. } if shown.place_beside(true, game).is_some() => {
            ("Go on", intent::LaterStep.into())
        }
        Occasion::Offered(_) | Occasion::Route { .. } => ("Apply", intent::Apply.into()),
        Occasion::Mistake(mistake) => ("Mend it…", intent::ShowMistake(mistake).into()),
    })
}
