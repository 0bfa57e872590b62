//! Drawing a chain, in a game and in practice.

use super::Learner;
use super::lessons::exercise;
use crate::board::{Candidate, Position};
use crate::formats::library_line;
use crate::game::samples::{EASY, candidate};
use crate::session::intent::*;
use crate::session::{LessonPart, Screen};
use crate::step::Technique::XyChain;
use crate::step::{Pattern, Step};

/// An exercise's position, a chain on it, and that chain's candidates in order.
fn sample() -> (Position, Step, Vec<Candidate>) {
    let (position, steps) = exercise(XyChain, 0);
    let step = steps
        .into_iter()
        .find(|it| it.technique == XyChain)
        .unwrap();
    let Pattern::Chain(chain) = &step.pattern else {
        panic!("{step:?}");
    };
    let ends = chain.links.iter().flat_map(|link| [link.from, link.to]);
    let nodes = ends.map(|node| node.single().unwrap()).collect();
    (position, step, nodes)
}

#[test]
fn a_sound_chain_becomes_the_learners_own_step_and_is_saved() {
    let (position, step, nodes) = sample();
    let mut learner = Learner::with(&library_line(&position));
    learner.ask(intents![
        DrawChain,
        ClickMark(nodes[0]),
        ClickMark(nodes[1])
    ]);
    learner.expect("Sound so far");
    assert!(!learner.session.allows(ApplyChain));
    nodes[2..].iter().for_each(|&node| learner.write(node));
    learner.expect("It proves something");
    learner.click("Apply");
    learner.expect("✓ Right");

    let learner = learner.restart();
    assert!(
        step.eliminations
            .iter()
            .all(|&gone| !learner.game().grid().has(gone))
    );
    assert!(learner.game().steps().all(|it| it.is_learners()));
    assert_eq!(learner.latest_step().technique, XyChain);
}

#[test]
fn the_link_that_fails_is_named_with_its_reason() {
    let mut learner = Learner::with(EASY);
    learner.ask([DrawChain]);
    let nodes = [
        candidate("r1c4", 5),
        candidate("r1c4", 6),
        candidate("r9c2", 8),
    ];
    learner.ask(nodes.map(ClickMark));
    learner.expect("Link 2 fails");
    learner.expect("This link goes from a 6 to an 8");
    learner.ask([
        Erase,
        ClickMark(candidate("r1c4", 5)),
        ClickMark(candidate("r1c6", 5)),
    ]);
    learner.expect("Link 1 fails");
    learner.expect("a 5 also fits in");
    learner.click("Start weak");
    assert!(!learner.shows("fails"));
    learner.ask([Escape]);
    assert!(matches!(learner.session.screen, Screen::Play) && !learner.game().can_undo());
    learner.ask([DrawChain]);
    learner.expect("(5)r1c4 – (5)r1c6");
}

#[test]
fn in_practice_a_chain_gives_the_answer() {
    let mut learner = Learner::new();
    learner.ask(intents![
        LearnAbout(XyChain),
        Intent::ShowPart(LessonPart::Practice),
        DrawChain,
    ]);
    learner.ask(sample().2.into_iter().map(ClickMark));
    learner.ask(intents![ApplyChain, CheckAnswer]);
    learner.expect("✓ Right");
    learner.ask([Escape]);
    assert!(matches!(learner.session.screen, Screen::Play));
}
