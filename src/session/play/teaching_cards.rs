//! What the card says while the teacher teaches: a hint, a challenge or a step.

use super::card_state::{Detour, ShownHint};
use super::key_idea;
use super::shown_step::{Occasion, ShownStep, struck_earlier};
use crate::board::{Candidate, CandidateSet, Grid};
use crate::game::{Challenge, Footing, Game, ListedStep, RungKind, pencilling_out};
use crate::narrate::placement_rules_out;
use crate::session::card::ButtonStyle::{self, Link, Plain, Primary, Symbol};
use crate::session::card::{Block, Card, Piece, Tone, figure};
use crate::session::export::Export;
use crate::session::intent::{self, Intent};
use crate::session::settings::Switch;
use crate::sheet::FileKind;
use crate::solve::Goal;
use crate::step::{Grade, Step, Technique};
use crate::words::{Message, msg};

fn learn_this(technique: Technique) -> Piece {
    Link.button(msg!(label_learn_this), intent::LearnAbout(technique))
}

pub fn hint(
    shown: &ShownHint,
    (distance, key_idea): (Option<Message>, Option<Message>),
    lacks_candidates: bool,
    game: &Game,
) -> Card {
    let (hint, rung) = (&shown.hint, shown.hint.rung());
    let is_named = !rung.kind.hides_technique();
    let mut card = Card::titled(
        msg!(teach_hint_number, number = hint.rungs().len()),
        rung.kind,
    )
    .topped(is_named.then(|| learn_this(hint.step().technique)))
    .closable();
    let earlier_steps = match &shown.footing {
        Some(footing) => credits(footing, game),
        None => groundwork(hint.step(), game.grid(), game, usize::MAX),
    };
    if let Some(argument) = shown.argument() {
        let apply = ButtonStyle::primary_if(argument.is_at_last_frame())
            .button(msg!(teach_apply_it), intent::Hint);
        let card = argument
            .tell(card)
            .footed(argument.pager(true))
            .and([apply]);
        return card.with(shown.remark.clone().map(Block::Prose)).with(
            earlier_steps
                .into_iter()
                .chain(told_once(hint.step(), hint.grid()))
                .filter(|_| argument.shows_summary()),
        );
    }
    if let (RungKind::Where, Some(distance)) = (rung.kind, distance) {
        // The hint may point away from the digit, and that needs a word.
        let only_removes = hint.step().placements.is_empty();
        let why_here = key_idea.or(only_removes.then_some(msg!(teach_cross_out_first)));
        card = card.say(distance.then(why_here));
    }
    card = card.say(&rung.text).say(shown.remark.as_ref());
    card = match shown.shows_pattern() {
        true => card.with(earlier_steps),
        false => {
            let show_them = Block::link(
                msg!(teach_show_candidates),
                intent::Toggle(Switch::Candidates),
            );
            let earlier = hint.rungs().iter().rev().skip(1);
            card.with((is_named && lacks_candidates).then_some(show_them))
                .with(earlier.map(|rung| Block::note(&rung.text)))
        }
    };
    card.footed([
        Primary.button(msg!(teach_tell_more), intent::Hint),
        Piece::Note(msg!(teach_or_yourself)),
    ])
}

pub fn challenge(challenge: &Challenge, guess: Option<&(Candidate, Message)>, game: &Game) -> Card {
    let card = match guess {
        Some((_, reason)) => Card::titled(msg!(teach_your_turn), msg!(label_not_that_one))
            .say(reason.clone())
            .with([Block::note(msg!(teach_try_again))]),
        None => Card::titled(msg!(teach_your_turn), msg!(teach_find_digit)).say(challenge.text()),
    };
    let mut offers = Vec::new();
    if let Some(&(guess, _)) = guess
        && (game.grid().has(guess) || pencilling_out(game, guess).is_some())
    {
        let label = msg!(teach_why_not, digit = guess.digit);
        offers.push(Plain.offer(label, intent::Why(Goal::Not(guess))));
    }
    if challenge.groundwork().is_some() {
        offers.push(Plain.offer(msg!(teach_rule_them_out), intent::RuleThemOut));
    }
    offers.push(Plain.offer(msg!(label_show_me), intent::SolveCell));
    card.closable().with([Block::Buttons(offers)])
}

pub fn detour(
    &Detour {
        asked,
        nearest,
        help,
        ..
    }: &Detour,
) -> Card {
    let label = match help {
        intent::Hint => msg!(teach_detour_hint),
        _ => msg!(teach_detour_solve),
    };
    Card::titled(msg!(label_teacher), msg!(teach_detour_title))
        .closable()
        .say(msg!(teach_detour, cell = asked, other_cell = nearest))
        .footed([
            Primary.button(label, help),
            Plain.button(
                msg!(teach_detour_whole_way),
                intent::Why(Goal::Digit(asked)),
            ),
        ])
}

pub fn step(shown: &ShownStep, game: &Game) -> Card {
    let walkthrough = &shown.walkthrough;
    // The proof of a mistake is told plainly: its technique's name and rating would only alarm.
    let taught = shown
        .step
        .as_ref()
        .filter(|_| !matches!(shown.occasion, Occasion::Mistake(_)));
    // Steps that were taken together go by the name of their hardest.
    let together = shown.taken_together(game);
    let records = together.iter().filter_map(|it| it.record());
    let levels = records.map(|it| (it.difficulty, it.technique));
    let levels = Vec::from_iter(levels.chain(taught.map(|it| (it.difficulty, it.technique))));
    let key = key_idea::among(levels.iter().copied()).filter(|_| game.rules().has_pencilling());
    let headline = key.map(|it| &levels[it]).or(levels.iter().max()).copied();
    let title = match (&shown.occasion, headline) {
        (Occasion::Mistake(_), _) => msg!(label_why_wrong),
        (_, Some((_, technique))) => technique.into(),
        _ => shown.name.clone(),
    };
    let mut copies = vec![Plain.offer(msg!(teach_copy_text), intent::CopyShown)];
    if shown.step.is_some() {
        copies.push(Plain.offer(msg!(teach_copy_notation), intent::CopyNotation));
    }
    copies.extend([
        Plain.offer(msg!(teach_copy_link), intent::CopyAs(Export::Link)),
        Plain.offer(
            msg!(teach_copy_picture),
            intent::CopyAs(Export::Picture(FileKind::Png)),
        ),
    ]);
    let mut card = Card::titled(lead_in(shown, game), title)
        .topped(headline.map(|(_, technique)| learn_this(technique)))
        .topped([Piece::Menu(msg!(teach_copy_menu), copies)])
        .closable();
    if shown.place_beside(false, game).is_some() || shown.place_beside(true, game).is_some() {
        card.head[0].left.extend([
            Symbol("‹").button(msg!(teach_earlier), intent::EarlierStep),
            Symbol("›").button(msg!(teach_later), intent::LaterStep),
        ]);
    }
    if let Some((_, (difficulty, _))) = taught.zip(headline) {
        card = card.chip(difficulty.grade(), Tone::Plain);
        let listed = shown.number().and_then(|it| game.listed_step(it));
        if listed.is_some_and(|it| it.is_learners()) {
            card = card.chip(msg!(label_ticked, name = msg!(label_right)), Tone::Good);
        }
    }
    if matches!(shown.occasion, Occasion::Mistake(_)) {
        let cells = shown.grid.filled_cells() - shown.board.grid().filled_cells();
        card = card.with(
            (!cells.is_empty()).then(|| Block::note(msg!(proof_starts_from, count = cells.len()))),
        );
    }
    card = match key {
        // The key idea comes first, and then the digit.
        Some(key) => {
            let count = together.len() - together.get(key).iter().len();
            walkthrough
                .tell(
                    card.with(key_of_route(shown))
                        .with(together.get(key).map(recap)),
                )
                .with((count > 0).then(|| Block::note(msg!(teach_others_are_listed, count))))
        }
        None => walkthrough.tell(card.with(together.iter().map(recap))),
    };
    if let Some(step) = taught
        && together.is_empty()
        && walkthrough.shows_summary()
    {
        let rating = (step.difficulty.grade() > Grade::Easy)
            .then(|| msg!(teach_difficulty, rating_text = step.difficulty.to_string()));
        let idea = Block::Note(msg!(teach_idea, message = step.technique.idea()).then(rating));
        let number = shown.number().unwrap_or(usize::MAX);
        // A killer uses a few ideas over and over, and its steps need the room.
        let mut earlier = game.steps().take(number - 1).filter_map(|it| it.record());
        let is_familiar =
            shown.footing.is_some() && earlier.any(|it| it.technique == step.technique);
        card = card
            .with(bearing_on_question(shown).map(Block::Prose))
            .with(match &shown.footing {
                Some(footing) => credits(footing, game),
                None => groundwork(step, &shown.grid, game, number),
            })
            .with(told_once(step, &shown.grid).filter(|_| shown.number().is_some()))
            .with((walkthrough.outline().is_none() && !is_familiar).then_some(idea));
    }
    let pager = shown.step.iter().flat_map(|_| walkthrough.pager(false));
    // While the frames are turning, theirs is the suggested button.
    let style = ButtonStyle::primary_if(walkthrough.shows_summary());
    let last = last_button(shown, game).map(|(label, intent)| style.button(label, intent));
    card.footed(pager).and(last)
}

fn lead_in(shown: &ShownStep, game: &Game) -> Message {
    match shown.occasion {
        Occasion::Latest { first, number }
            if first < number && shown.walkthrough.shows_summary() =>
        {
            msg!(teach_steps, first_number = first, number)
        }
        Occasion::Latest { number, .. } => msg!(teach_step, number),
        Occasion::Listed(number) => msg!(teach_step_of, number, count = game.steps().count()),
        Occasion::Offered(_) => msg!(teach_preview),
        Occasion::Route {
            ref plan,
            goal,
            index,
            ..
        } => match (plan.steps().count(), goal) {
            (1, Goal::Digit(cell)) => msg!(teach_why_cell, cell),
            (1, Goal::Not(asked)) => msg!(teach_why_not_in, digit = asked.digit, cell = asked.cell),
            (count, _) => msg!(teach_reason_of, number = index + 1, count),
        },
        Occasion::Pencilling(Candidate { cell, digit }) => msg!(teach_why_not_in, digit, cell),
        Occasion::Mistake(mistake) => {
            let Candidate { cell, digit } = mistake.candidate();
            msg!(teach_digit_in, digit, cell)
        }
    }
}

/// On a route, what the step has to do with the question that was asked.
fn bearing_on_question(shown: &ShownStep) -> Option<Message> {
    if let Occasion::Pencilling(Candidate { cell, digit }) = shown.occasion {
        return Some(msg!(teach_so_not, cell, digit));
    }
    let (Occasion::Route { goal, .. }, Some(step)) = (&shown.occasion, &shown.step) else {
        return None;
    };
    let rules = shown.grid.rules();
    match (*goal, goal.is_met_by(step, rules)) {
        (Goal::Digit(_), true) => None,
        (Goal::Not(asked), true) => placement_rules_out(step, asked, rules),
        (Goal::Digit(cell), false) => Some(msg!(teach_needed_for_cell, cell)),
        (Goal::Not(Candidate { cell, digit }), false) => {
            Some(msg!(teach_needed_to_rule_out, digit, cell))
        }
    }
}

pub fn last_button(shown: &ShownStep, game: &Game) -> Option<(Message, Intent)> {
    Some(match shown.occasion {
        Occasion::Latest { .. } if game.is_solved() => {
            (msg!(label_finish), intent::CloseCard.into())
        }
        Occasion::Latest { .. } => return None,
        Occasion::Listed(_) | Occasion::Pencilling(_) => {
            (msg!(teach_return), intent::CloseCard.into())
        }
        Occasion::Route { .. } if shown.place_beside(true, game).is_some() => {
            (msg!(label_go_on), intent::LaterStep.into())
        }
        Occasion::Route { is_past: true, .. } => (msg!(teach_return), intent::CloseCard.into()),
        Occasion::Offered(_) | Occasion::Route { .. } => (msg!(label_apply), intent::Apply.into()),
        Occasion::Mistake(mistake) => {
            (msg!(teach_mend), intent::ShowMistake(mistake.into()).into())
        }
    })
}

/// A line for each of the game's steps before number `before` that made this one possible.
fn groundwork(step: &Step, grid: &Grid, game: &Game, before: usize) -> Vec<Block> {
    let struck = struck_earlier(step, grid);
    let link = |earlier: ListedStep| {
        let removed = earlier.record()?.eliminations.iter().copied();
        let removed: CandidateSet = removed.filter(|&it| struck.contains(it)).collect();
        let words = msg!(
            teach_made_possible,
            number = earlier.number,
            name = earlier.name(),
            candidates = removed
        );
        (!removed.is_empty()).then(|| Block::link(words, intent::ShowStep(earlier.number)))
    };
    game.steps()
        .take_while(|it| it.number < before)
        .filter_map(link)
        .collect()
}

/// The same for a killer, where the removals are too many to name.
fn credits(footing: &Footing, game: &Game) -> Vec<Block> {
    const MOST_NAMED: usize = 3;
    let (unnamed, named) = footing
        .steps
        .split_at(footing.steps.len().saturating_sub(MOST_NAMED));
    let steps = named.iter().rev().filter_map(|&it| game.listed_step(it));
    let link = |it: ListedStep| {
        let (number, name) = (it.number, it.name());
        Block::link(
            msg!(teach_step_by_name, number, name),
            intent::ShowStep(number),
        )
    };
    let caption = (!named.is_empty()).then_some(Block::Caption(msg!(teach_made_possible_by)));
    let names = unnamed.iter().map(figure);
    let earlier = (!unnamed.is_empty()).then(|| Block::note(msg!(teach_and_earlier, names)));
    caption
        .into_iter()
        .chain(steps.map(link))
        .chain(earlier)
        .collect()
}

/// The answer to "Why?" starts by saying which of its steps matters most.
fn key_of_route(shown: &ShownStep) -> Option<Block> {
    let Occasion::Route { plan, index, .. } = &shown.occasion else {
        return None;
    };
    let (place, name) = key_idea::of_plan(plan).filter(|_| shown.walkthrough.shows_summary())?;
    Some(Block::Note(match *index {
        index if index == place => msg!(teach_key_is_this),
        0 => msg!(teach_key_reason, number = place + 1, name),
        _ => return None,
    }))
}

/// What goes with the one routine step that a game tells.
fn told_once(step: &Step, grid: &Grid) -> Option<Block> {
    step.is_routine(grid).then(|| {
        Block::note(msg!(
            teach_routine_from_now_on,
            is_cage = step.technique == Technique::CageCombinations
        ))
    })
}

fn recap(step: &ListedStep) -> Block {
    let (number, name) = (step.number, step.name());
    let words = msg!(teach_recap, number, name, message = step.summary());
    Block::link(words, intent::ShowStep(number))
}
