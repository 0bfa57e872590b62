//! One game on the page of games: a small board, and beside it the name, kind, progress and date.

use std::time::SystemTime;

use chrono::{DateTime, Datelike, Local};
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::language::{spoken, text, with_warning_sign};
use super::theme::{BODY, SMALL, Theme, bold, regular};
use super::widgets::paint::Canvas;
use crate::board::Grid;
use crate::drawing::{self, Figure, Scene};
use crate::narrate::{self, Mark};
use crate::session::name_of_game;
use crate::storage::{GameSummary, KeptGame, Location};
use crate::words::{Message, msg};

pub const TILE_HEIGHT: f32 = 128.0;
/// A user's title can be of any length. If it needs more lines, it is also a tooltip.
const TITLE_LINES: usize = 2;
/// Digits of the usual share of a cell would be too small to read.
const DIGIT_GROWTH: f32 = 1.35;

/// Only the chosen tile takes the keyboard, so that Tab does not lead through thousands.
pub fn show(
    ui: &Ui,
    id: Id,
    rect: Rect,
    game: &KeptGame,
    is_chosen: bool,
    is_present: bool,
) -> Response {
    let sense = if is_chosen {
        Sense::click()
    } else {
        Sense::CLICK
    };
    let (theme, response) = (Theme::of(ui), ui.interact(rect, id, sense));
    let mut lines = match &game.summary {
        Ok(it) => vec![name_of_game(it), it.kind.clone(), progress_in_words(it)],
        Err(_) => vec![with_warning_sign(msg!(tile_unreadable))],
    };
    lines.push(match game.location {
        Location::File(_, time) => date_in_words(time).unwrap_or_default(),
        Location::Memory(_) => with_warning_sign(msg!(tile_not_saved)),
    });
    lines.extend(is_present.then(|| msg!(tile_on_the_board)));
    lines.extend(game.summary.as_ref().err().map(Message::from));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, text(spoken(&lines))));
    if !ui.is_rect_visible(rect) {
        return response;
    }

    let fill = match response.hovered() {
        true => theme.hover,
        false => theme.surface,
    };
    let edge = Stroke::new(1.0, theme.border);
    ui.painter().rect(rect, 10, fill, edge, StrokeKind::Inside);
    let mut room = rect.shrink2(vec2(12.0, 9.0));
    if let Ok(summary) = &game.summary {
        let board = Rect::from_min_size(rect.min, Vec2::splat(TILE_HEIGHT)).shrink(8.0);
        small_board(ui, board, summary);
        room.min.x = board.right() + 10.0;
    }
    let (painter, mut is_cut) = (ui.painter().with_clip_rect(rect.shrink(2.0)), false);
    for (number, line) in lines.iter().enumerate() {
        let mut job = LayoutJob::simple(text(line), regular(SMALL), theme.weak, room.width());
        if number == 0 {
            job = LayoutJob::simple(job.text, bold(BODY), theme.text, room.width());
            job.wrap.max_rows = TITLE_LINES;
        }
        let galley = painter.layout_job(job);
        let at = room.min;
        room.min.y += galley.size().y + 3.0;
        is_cut |= galley.elided || room.top() > rect.bottom();
        painter.galley(at, galley, theme.text);
    }
    match is_cut {
        true => response.on_hover_ui(|ui| lines.iter().for_each(|line| _ = ui.label(line))),
        false => response,
    }
}

fn progress_in_words(game: &GameSummary) -> Message {
    match game.progress() {
        _ if game.is_solved => msg!(tile_solved),
        (0, _) if !game.is_begun => msg!(tile_not_begun),
        (filled_count, count) => msg!(tile_progress, filled_count, count),
    }
}

/// None for a time that no calendar has.
fn date_in_words(time: SystemTime) -> Option<Message> {
    let since = time.duration_since(SystemTime::UNIX_EPOCH).ok()?;
    let time = DateTime::from_timestamp(since.as_secs().try_into().ok()?, 0)?.with_timezone(&Local);
    Some(msg!(
        tile_date,
        day_number = time.day(),
        month_number = time.month(),
        year_number = time.year(),
        time_text = time.format("%H:%M").to_string()
    ))
}

fn small_board(ui: &Ui, room: Rect, game: &GameSummary) {
    // Dashes and sums would be a blur at this size, so each cage is a patch of colour.
    let cages = game.declaration.cages().zip(0..);
    let patches = cages.map(|(cage, group)| Mark::Cage(cage.cells, narrate::Role::Group(group)));
    let scene = Scene {
        unfinished: Some(game.declaration.with_cages([])),
        marks: patches.collect(),
        coordinates: false,
        ..Scene::new(Grid::classic(game.digits), game.givens)
    };
    let canvas = Canvas::fit(scene.bounds(), room, ui.pixels_per_point());
    for mut figure in drawing::draw(&scene, &Theme::of(ui).board) {
        // A clue's figures stand too close together to grow.
        if let Figure::Glyph { size, .. } = &mut figure
            && *size > 0.5
        {
            *size *= DIGIT_GROWTH;
        }
        canvas.paint(ui.painter(), &figure);
    }
}
