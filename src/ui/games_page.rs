//! All the games on one page, unfinished first. Only the tiles in sight are laid out.

use std::ops::Range;

use eframe::egui::{
    Align, Align2, CentralPanel, Id, Key, Layout, Modifiers, Rect, Response, ScrollArea, TextEdit,
    Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::game_tile::{self, TILE_HEIGHT};
use super::language::{rich, text};
use super::layout;
use super::theme::bold;
use super::view::View;
use super::widgets::controls::{from_the_right, has_changed, margin, note, quiet, width_of};
use super::widgets::focus;
use crate::session::{Event, GameGroup, GameList, intent, name_of_game};
use crate::words::{Message, msg};

const NARROWEST_TILE: f32 = 316.0;
const GAP: f32 = 8.0;
const HEADING_HEIGHT: f32 = 36.0;
/// So few games are found by eye, and need no search field.
const FEW: usize = 12;

/// `chosen` is the row that the keyboard is on.
pub fn show(ui: &mut Ui, view: &mut View, chosen: &mut usize) {
    let list = &view.session.games.list;
    let is_new = has_changed(ui, "the page of games", &list.sought);
    *chosen = (*chosen).min(list.rows.len().saturating_sub(1));
    if is_new {
        *chosen = 0;
    }
    let edge = if layout::is_cramped(ui) { 10 } else { 16 };
    let page = CentralPanel::default().frame(margin([edge, 8, edge, 0]));
    page.show(ui, |ui| {
        ui.horizontal(|ui| head(ui, view, list, *chosen));
        match &list.kept {
            None => {}
            Some(kept) if kept.games.is_empty() => {
                note(ui, msg!(games_none));
            }
            Some(_) if list.rows.is_empty() => _ = note(ui, msg!(games_none_found)),
            Some(_) => {
                let mut area = ScrollArea::vertical().id_salt("games").auto_shrink(false);
                if has_changed(ui, "the tiles of games", &list.sought) {
                    area = area.vertical_scroll_offset(0.0);
                }
                area.show_viewport(ui, |ui, _| tiles(ui, view, list, chosen));
            }
        }
    });
}

fn tile_id(row: usize) -> Id {
    Id::unique(("game", row))
}

fn head(ui: &mut Ui, view: &mut View, list: &GameList, chosen: usize) {
    ui.label(rich(msg!(games_title)).font(bold(24.0)));
    from_the_right(ui, |ui| {
        if list.games().len() > FEW {
            let mut sought = list.sought.clone();
            let name = msg!(games_find);
            let field = TextEdit::singleline(&mut sought).hint_text(&name).margin(7);
            let width = (width_of(ui, &name) + 20.0).max(200.0);
            let field = ui
                .add(field.desired_width(width))
                .accessible_name(text(name));
            if field.changed() {
                view.sent.push(Event::SeekGames(sought));
            }
            let is_pressed = |key| ui.input(|input| input.key_pressed(key));
            if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::F)) {
                field.request_focus();
            } else if field.has_focus() && is_pressed(Key::ArrowDown)
                || field.lost_focus() && is_pressed(Key::Enter)
            {
                // The key that leads to a tile must not also act on it.
                for key in [Key::ArrowDown, Key::Enter] {
                    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
                }
                ui.memory_mut(|memory| memory.request_focus(tile_id(chosen)));
                focus::keep(ui);
            }
        }
        if list.kept.as_ref().is_some_and(|kept| kept.unread > 0) {
            note(ui, msg!(games_looking));
        }
    });
}

/// Where the tiles lie: each group begins a new line, under its heading.
struct TileLayout {
    /// Each with its rows, and the top of its first line.
    groups: Vec<(GameGroup, Range<usize>, f32)>,
    columns: usize,
    left: f32,
    pitch: Vec2,
    bottom: f32,
}

impl TileLayout {
    fn new(rows: &[(GameGroup, usize)], room: Rect) -> Self {
        let across = room.width() + GAP;
        let columns = ((across / (NARROWEST_TILE + GAP)) as usize).max(1);
        let pitch = vec2((across / columns as f32).floor(), TILE_HEIGHT + GAP);
        let (mut groups, mut first, mut bottom) = (Vec::new(), 0, room.top());
        for group in rows.chunk_by(|one, other| one.0 == other.0) {
            let top = bottom + HEADING_HEIGHT;
            groups.push((group[0].0, first..first + group.len(), top));
            first += group.len();
            bottom = top + pitch.y * group.len().div_ceil(columns) as f32;
        }
        Self {
            groups,
            columns,
            left: room.left(),
            pitch,
            bottom,
        }
    }

    fn rect(&self, row: usize) -> Rect {
        let group = self.groups.iter().find(|it| it.1.contains(&row));
        let (place, top) = group.map_or((0, 0.0), |(_, rows, top)| (row - rows.start, *top));
        let steps = vec2((place % self.columns) as f32, (place / self.columns) as f32);
        let corner = pos2(self.left, top) + steps * self.pitch;
        Rect::from_min_size(corner, self.pitch - Vec2::splat(GAP))
    }

    fn rows_within(&self, sight: Rect) -> impl Iterator<Item = usize> {
        self.groups.iter().flat_map(move |(_, rows, top)| {
            let first_of = |line: f32| (rows.start + line as usize * self.columns).min(rows.end);
            let line_at = |y: f32| (y - top) / self.pitch.y;
            first_of(line_at(sight.top()).floor())..first_of(line_at(sight.bottom()).ceil())
        })
    }

    /// The tile above or below, or else the last of a shorter line.
    fn beyond(&self, row: usize, is_down: bool, count: usize) -> usize {
        let from = self.rect(row).min;
        let is_beyond = |&other: &usize| {
            let to = self.rect(other).min;
            to.y != from.y && to.x <= from.x
        };
        if !is_down {
            return (0..row).rfind(is_beyond).unwrap_or(row);
        }
        let Some(first) = (row..count).find(is_beyond) else {
            return row;
        };
        let is_in_line = |other: &usize| self.rect(*other).top() == self.rect(first).top();
        let line = (first..count).take_while(is_in_line);
        line.filter(is_beyond).last().unwrap_or(first)
    }
}

fn tiles(ui: &mut Ui, view: &mut View, list: &GameList, chosen: &mut usize) {
    // The margin keeps the focus ring clear of the edges, and the scroll bar of the tiles.
    let room = ui.max_rect().shrink2(vec2(3.0, 0.0));
    let layout = TileLayout::new(&list.rows, room.with_max_x(room.right() - 8.0));
    ui.set_height(layout.bottom - room.top());
    if let Some(row) = row_by_key(ui, &layout, *chosen, list.rows.len()) {
        *chosen = row;
        ui.memory_mut(|memory| memory.request_focus(tile_id(row)));
        focus::keep(ui);
        ui.scroll_to_rect(layout.rect(row).expand2(vec2(0.0, HEADING_HEIGHT)), None);
    }
    for (group, rows, top) in &layout.groups {
        let rect = room.with_min_y(top - HEADING_HEIGHT).with_max_y(*top);
        let line = UiBuilder::new().max_rect(rect);
        let ui = &mut ui.new_child(line.layout(Layout::left_to_right(Align::Center)));
        let name = match group {
            GameGroup::Unfinished => msg!(games_unfinished),
            GameGroup::Finished => msg!(games_finished),
            GameGroup::Unreadable => msg!(games_unreadable),
        };
        ui.label(rich(name).font(bold(16.0)));
        note(ui, Message::verbatim(rows.len().to_string()));
    }
    let mut rows = Vec::from_iter(layout.rows_within(ui.clip_rect()));
    // It would lose the keyboard if it were left out.
    if let Err(place) = rows.binary_search(chosen) {
        rows.insert(place, *chosen);
    }
    for row in rows {
        let response = tile(ui, view, row, layout.rect(row), row == *chosen);
        if response.clicked() {
            *chosen = row;
        }
    }
}

/// The row that this pass's key leads to, while the chosen tile has the keyboard.
fn row_by_key(ui: &Ui, layout: &TileLayout, row: usize, count: usize) -> Option<usize> {
    let lines =
        |lines: usize, is_down| (0..lines).fold(row, |it, _| layout.beyond(it, is_down, count));
    let page = ((ui.clip_rect().height() / layout.pitch.y) as usize).max(1);
    let is_pressed = |key| ui.input(|input| input.key_pressed(key) && input.modifiers.is_none());
    Some(match () {
        _ if !ui.memory(|memory| memory.has_focus(tile_id(row))) => return None,
        _ if is_pressed(Key::ArrowLeft) => row.saturating_sub(1),
        _ if is_pressed(Key::ArrowRight) => (row + 1).min(count - 1),
        _ if is_pressed(Key::ArrowUp) => lines(1, false),
        _ if is_pressed(Key::ArrowDown) => lines(1, true),
        _ if is_pressed(Key::PageUp) => lines(page, false),
        _ if is_pressed(Key::PageDown) => lines(page, true),
        _ if is_pressed(Key::Home) => 0,
        _ if is_pressed(Key::End) => count - 1,
        _ => return None,
    })
}

/// Gives the response of the tile and of its button together.
fn tile(ui: &mut Ui, view: &mut View, row: usize, rect: Rect, is_chosen: bool) -> Response {
    let games = &view.session.games;
    let (_, place) = games.list.rows[row];
    let game = &games.list.games()[place];
    let is_present = game.is_in(games.slot());
    let tile = game_tile::show(ui, tile_id(row), rect, game, is_chosen, is_present);
    if is_chosen && ui.memory(|memory| memory.top_modal_layer().is_none()) {
        focus::by_default(&tile);
    }
    if tile.clicked() {
        view.ask(intent::Reopen(place));
    }
    let Ok(summary) = &game.summary else {
        return tile;
    };
    let size = vec2(width_of(ui, msg!(dialog_rename)) + 20.0, 28.0);
    let corner = Align2::RIGHT_BOTTOM.align_size_within_rect(size, rect.shrink(6.0));
    let own = UiBuilder::new().id_salt(("rename", row)).max_rect(corner);
    let ui = &mut ui.new_child(own.layout(Layout::right_to_left(Align::Center)));
    ui.spacing_mut().button_padding = vec2(8.0, 3.0);
    ui.spacing_mut().interact_size.y = corner.height();
    let button = ui.add(quiet(msg!(dialog_rename)).sense(tile.sense));
    let button = button.accessible_name(text(msg!(
        spoken_rename_game,
        game_name = name_of_game(summary)
    )));
    if button.clicked() || tile.has_focus() && ui.input(|input| input.key_pressed(Key::F2)) {
        view.ask(intent::RenameGame(place));
    }
    tile | button.on_hover_text(Key::F2.name())
}
