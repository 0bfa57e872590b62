//! What the card says while the teacher teaches: a hint, a challenge or a step.

use super::shown_step::{Occasion, ShownStep};
use crate::board::Candidate;
use crate::game::{Author, Challenge, Game, Hint, RungKind};
use crate::narrate::{Sentence, placement_rules_out, sentence};
use crate::session::card::ButtonStyle::{self, Link, Plain, Primary, Symbol};
use crate::session::card::{Bar, Block, Card, Piece, Tone};
use crate::session::intent::Intent;
use crate::session::settings::Switch;
use crate::solve::Goal;
use crate::step::Step;

fn learn_this(step: &Step) -> Piece {
    Link.button("Learn this", Intent::LearnAbout(step.technique))
}

pub fn hint(hint: &Hint, remark: Option<&Sentence>, lacks_candidates: bool) -> Card {
    let rung = hint.rung();
    let is_named = !rung.kind.hides_technique();
    let show_them = Block::link(
        "This needs candidates: show them",
        Intent::Toggle(Switch::Candidates),
    );
    let earlier = hint.rungs().iter().rev().skip(1);
    let earlier = earlier.filter(|_| rung.kind <= RungKind::Technique);
    let more = if rung.kind.hides_result() {
        "Tell me more"
    } else {
        "Apply it"
    };
    let card = Card::titled(format!("Hint {}", hint.rungs().len()), rung.kind.title())
        .topped(is_named.then(|| learn_this(hint.step())))
        .closable()
        .say(rung.text.clone());
    let card = remark.into_iter().cloned().fold(card, Card::say);
    card.with((is_named && lacks_candidates).then_some(show_them))
        .with(earlier.map(|rung| Block::note(rung.text.text())))
        .footed(Bar::of([
            Primary.button(more, Intent::Hint),
            Piece::Note("or make the move".to_owned()),
        ]))
}

pub fn challenge(challenge: &Challenge, remark: Option<&Sentence>, game: &Game) -> Card {
    let card = match remark {
        Some(remark) => Card::titled("Your turn", "Not that one").say(remark.clone()),
        None => Card::titled("Your turn", "Find the digit").say(challenge.text()),
    };
    let groundwork = challenge.groundwork(game);
    let groundwork = groundwork.map(|_| Plain.offer("Rule them out for me", Intent::RuleThemOut));
    let offers = groundwork
        .into_iter()
        .chain([Plain.offer("Show me", Intent::SolveCell)]);
    card.closable().with([Block::Buttons(offers.collect())])
}

pub fn step(shown: &ShownStep, game: &Game) -> Card {
    // The proof of a mistake is told plainly: its technique's name and rating would only alarm.
    let (title, taught) = match shown.occasion {
        Occasion::Mistake(_) => ("Why it is wrong", None),
        _ => (shown.name, shown.step.as_ref()),
    };
    let walkthrough = &shown.walkthrough;
    let mut copies = vec![Plain.offer("Copy as Text", Intent::Copy)];
    copies.extend(
        shown
            .step
            .iter()
            .map(|_| Plain.offer("Copy in Forum Notation", Intent::CopyNotation)),
    );
    let mut card = Card::titled(lead_in(shown, game), title)
        .topped(taught.map(learn_this))
        .topped([Piece::Menu("Copy this step", copies)])
        .closable()
        .say(walkthrough.sentence());
    if [false, true]
        .iter()
        .any(|&later| shown.place_beside(later, game).is_some())
    {
        card.head[0].left.extend([
            Symbol("‹").button("Earlier Step", Intent::EarlierStep),
            Symbol("›").button("Later Step", Intent::LaterStep),
        ]);
    }
    if let Some(step) = taught {
        card = card.chip(step.difficulty.to_string(), Tone::Plain);
        let is_learners =
            |entry: Candidate| game.board().author(entry.cell) == Some(Author::Learner);
        if matches!(shown.occasion, Occasion::Latest { .. })
            && step.placement().is_some_and(is_learners)
        {
            card = card.chip("✓ Right", Tone::Good);
        }
    }
    let outline = walkthrough.outline();
    if walkthrough.shows_summary() {
        let idea = taught.filter(|_| outline.is_none());
        card = card
            .with(bearing_on_question(shown).map(Block::Prose))
            .with(idea.map(|step| {
                Block::Note(format!("The idea: {}.", crate::game::idea(step.technique)))
            }));
        if let Occasion::Latest { first, number } = shown.occasion
            && first < number
        {
            let label = format!("See what led here, from step {first}");
            card.body.push(Block::link(label, Intent::Review(first)));
        }
    }
    let pager = shown.step.iter().flat_map(|_| walkthrough.pager());
    // While the frames are turning, theirs is the suggested button.
    let style = ButtonStyle::primary_if(walkthrough.shows_summary());
    let last = last_button(shown, game).map(|(label, intent)| style.button(label, intent));
    card.tall(outline.is_some())
        .with(outline)
        .footed(Bar::of(pager).and(last))
}

fn lead_in(shown: &ShownStep, game: &Game) -> String {
    match &shown.occasion {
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
    match (*goal, goal.is_met_by(step)) {
        (Goal::Digit(_), true) => None,
        (Goal::Not(asked), true) => placement_rules_out(step, asked),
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
        Occasion::Latest { .. } if game.is_solved() => ("Finish", Intent::CloseCard),
        Occasion::Latest { .. } => return None,
        Occasion::Listed(_) => ("Return", Intent::CloseCard),
        Occasion::Route { .. } if shown.place_beside(true, game).is_some() => {
            ("Go on", Intent::LaterStep)
        }
        Occasion::Offered(_) | Occasion::Route { .. } => ("Apply", Intent::Apply),
        Occasion::Mistake(mistake) => ("Mend it…", Intent::ShowMistake(mistake)),
    })
}
