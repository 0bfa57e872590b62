//! Thousands of random keys, clicks, loads and undos.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, pos2, vec2};
use egui_kittest::kittest::NodeT;

use super::driver::{Window, click_at, stroke};
use crate::game::Game;
use crate::game::samples::{EASY, HARD};
use crate::generate::Random;
use crate::session::tests::{AMBIGUOUS, mistyped};
use crate::session::{Dialog, Screen};
use crate::storage::{decode_game, save_game};

const FRAMES: usize = 30;
const GESTURES_IN_A_FRAME: usize = 12;

#[test]
fn random_events_never_panic_and_every_game_can_be_undone_saved_and_loaded() {
    let (events, _) = play_at_random(1, 1);
    assert!(events > 700, "{events} events");
}

#[test]
#[ignore = "a soak"]
fn thousands_of_random_events_do_no_harm_either() {
    let (events, actions) = play_at_random(2, 6);
    assert!(
        events > 8_000 && actions > 100,
        "{events} events, {actions} actions"
    );
}

/// Gives the numbers of events and of moves.
fn play_at_random(seeds: u64, rounds: usize) -> (usize, usize) {
    let (mut events, mut actions) = (0, 0);
    for seed in 0..seeds {
        let mut random = Random::new(seed, 0);
        let mut window = Window::with(HARD);
        for _ in 0..rounds {
            for _ in 0..FRAMES {
                let controls = controls(&window);
                let gestures =
                    (0..GESTURES_IN_A_FRAME).flat_map(|_| gesture(&controls, &mut random));
                let batch: Vec<Event> = gestures.collect();
                events += batch.len();
                window.frame(batch);
                window.harness.state_mut().workers.finish_all();
                keep_to_the_game(&mut window, &mut random);
            }
            actions += window.game().journal().actions.len();
            check_saving(&window);
            check_undoing(&mut window);
            window.resize([vec2(680.0, 480.0), vec2(1120.0, 780.0)][random.below(2)]);
        }
    }
    (events, actions)
}

fn controls(window: &Window) -> Vec<Pos2> {
    let nodes = window.nodes().map(|(_, node)| node);
    let others = nodes.filter(|node| node.accesskit_node().role() != Role::GridCell);
    let placed = others.filter(|node| node.accesskit_node().has_bounds());
    placed.map(|node| node.rect().center()).collect()
}

fn gesture(controls: &[Pos2], random: &mut Random) -> Vec<Event> {
    let mut one_of = |names: &str| {
        let names: Vec<&str> = names.split(' ').collect();
        Key::from_name(names[random.below(names.len())]).unwrap()
    };
    let digit = one_of("1 2 3 4 5 6 7 8 9");
    let arrow = one_of("Up Down Left Right");
    let letter = one_of("H H H S S C W W E L A M N F V B G K 0 Delete Escape Enter Space Tab");
    let shortcut = one_of("Z Z Z Z Y Y A PageUp PageDown");
    let held = [
        Modifiers::NONE,
        Modifiers::SHIFT,
        Modifiers::COMMAND,
        Modifiers::ALT,
    ][random.below(4)];
    let press = |modifiers, key| stroke(modifiers, key, key).to_vec();
    match random.below(400) {
        0 => {
            let texts = [
                EASY,
                HARD,
                AMBIGUOUS,
                &mistyped(),
                &[HARD, "12", EASY].join("\n"),
                "🙂",
            ];
            vec![Event::Paste(texts[random.below(texts.len())].to_owned())]
        }
        1 => vec![Event::Copy],
        2..50 => press(held, digit),
        50..130 => press(held, arrow),
        130..280 => press(Modifiers::NONE, letter),
        280..330 => press(Modifiers::COMMAND, shortcut),
        _ => click(controls, random),
    }
}

/// A click on a control, on a cell or just anywhere.
fn click(controls: &[Pos2], random: &mut Random) -> Vec<Event> {
    let anywhere = pos2(random.below(1120) as f32, random.below(780) as f32);
    let pos = *random
        .pick(controls)
        .filter(|_| random.coin())
        .unwrap_or(&anywhere);
    let button = match random.below(8) {
        0 => PointerButton::Secondary,
        _ => PointerButton::Primary,
    };
    [
        vec![Event::PointerMoved(pos)],
        click_at(pos, button, Modifiers::NONE).to_vec(),
    ]
    .concat()
}

/// Other views and dialogs get their share of events, but must not swallow the rest.
fn keep_to_the_game(window: &mut Window, random: &mut Random) {
    let asks_for_a_path = window.find("Path").is_some();
    let app = window.harness.state_mut();
    // These would reach files outside the test's folder, or make a puzzle from an unseeded source.
    let is_barred = matches!(
        app.session.dialog,
        Some(Dialog::NewPuzzle | Dialog::PrintSheet)
    );
    if asks_for_a_path {
        app.file_dialog = Default::default();
    }
    if is_barred || random.below(5) == 0 {
        (app.session.dialog, app.session.screen) = (None, Screen::Play);
    }
}

fn check_saving(window: &Window) {
    let path = window.path("game.ron");
    save_game(&path, window.game()).unwrap();
    let loaded = decode_game(&std::fs::read(path).unwrap()).unwrap();
    assert_eq!(
        (&loaded, loaded.board()),
        (window.game(), window.game().board())
    );
}

fn check_undoing(window: &mut Window) {
    window.harness.state_mut().session.screen = Screen::Play;
    for _ in 0..4 {
        window.press(Key::Escape);
    }
    let mut opening = window.game().journal().clone();
    let (end, done) = (
        window.game().board().clone(),
        opening.actions.len() - opening.undone,
    );
    opening.actions.clear();
    let repeat = |key| (0..done).flat_map(move |_| stroke(Modifiers::COMMAND, key, key));
    window.send(repeat(Key::Z));
    assert_eq!(window.game().board(), Game::from_journal(opening).board());
    window.send(repeat(Key::Y));
    assert_eq!(*window.game().board(), end);
}
