//! Draws any card: its head and tabs, a body that scrolls, and buttons that stay put.

use eframe::egui::{
    Align, Align2, Frame, Label, Layout, Margin, Popup, Rect, RichText, Role, ScrollArea, Sense,
    TextWrapMode, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::theme::{BODY, RADIUS, SMALL, Theme, bold, colour, regular};
use super::view::View;
use super::widgets::controls::{self, ROW_HEIGHT, caption, chip, has_changed, list_row, note};
use super::widgets::legend::legend;
use super::widgets::prose::{announce, prose};
use super::widgets::{focus, menu};
use super::{layout, standing, timeline};
use crate::course::Moment;
use crate::drawing::LegendEntry;
use crate::session::{Bar, Block, ButtonStyle, Card, ListRow, Offer, Piece, intent};

const FOOT_HEIGHT: f32 = 32.0;

/// Shows a card of exactly this height, with a legend above its buttons.
pub fn show(
    ui: &mut Ui,
    view: &mut View,
    card: &Card,
    entries: &[LegendEntry],
    height: f32,
) -> Rect {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let frame = controls::card(ui).inner_margin(0);
    ui.painter()
        .add(frame.paint(rect.shrink(frame.stroke.width)));
    let is_list = card.head.is_empty();
    let margin = match is_list {
        true => vec2(6.0, 6.0),
        false => vec2(if layout::is_cramped(ui) { 12.0 } else { 16.0 }, 12.0),
    };
    let room = rect.shrink2(margin);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room).id_salt(("card", is_list)));
    ui.shrink_clip_rect(rect.shrink(2.0));
    ui.scope(|ui| {
        ui.spacing_mut().interact_size = vec2(22.0, 24.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        card.head.iter().for_each(|line| bar(ui, view, line));
        tabs(ui, view, &card.tabs);
    });
    if !is_list {
        announce(ui, "teacher", &card.spoken);
    }
    let has_foot = !card.foot.left.is_empty() || !card.foot.right.is_empty();
    let foot_height = if has_foot { FOOT_HEIGHT + 6.0 } else { 0.0 };
    let legend_height = legend(ui, entries, room.with_max_y(room.bottom() - foot_height));
    let height = ui.available_height() - foot_height - legend_height;
    let mut area = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    if has_changed(ui, ui.scope_id(), &card.topic) {
        area = area.vertical_scroll_offset(0.0);
    }
    area.max_height(height.max(0.0)).show(ui, |ui| {
        if !is_list && !view.session.allows(intent::NextFrame) {
            focus::turn_pages(ui);
        }
        for content in &card.body {
            match content {
                Block::Rows(_) => block(ui, view, content, &card.topic),
                _ => {
                    let inset = Margin {
                        left: if is_list { 9 } else { 0 },
                        right: 6,
                        ..Margin::ZERO
                    };
                    Frame::new()
                        .inner_margin(inset)
                        .show(ui, |ui| block(ui, view, content, &card.topic));
                }
            }
        }
        focus::follow(ui);
    });
    // Its first button keeps the keyboard's focus whatever it comes to say.
    let foot = UiBuilder::new().max_rect(room.with_min_y(room.bottom() - FOOT_HEIGHT));
    let ui = &mut ui.new_child(foot.scope_id(ui.scope_id().with("foot")));
    ui.spacing_mut().interact_size.y = FOOT_HEIGHT;
    bar(ui, view, &card.foot);
    rect
}

pub fn bar(ui: &mut Ui, view: &mut View, bar: &Bar) {
    let (forwards, backwards) = (
        Layout::left_to_right(Align::Center),
        Layout::right_to_left(Align::Center),
    );
    let mut ends = [
        (forwards, Vec::from_iter(&bar.left)),
        (backwards, bar.right.iter().rev().collect()),
    ];
    // Words give way to what is at the right; buttons keep their order for the Tab key.
    if !matches!(bar.left.first(), Some(Piece::Button(_))) {
        ends.reverse();
    }
    let [(layout, first), (other_layout, second)] = ends;
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, layout, |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        first.into_iter().for_each(|it| piece(ui, view, it));
        ui.with_layout(other_layout, |ui| {
            second.into_iter().for_each(|it| piece(ui, view, it))
        });
    });
}

fn piece(ui: &mut Ui, view: &mut View, piece: &Piece) {
    let mut words = |text: RichText| _ = ui.add(Label::new(text).truncate());
    match piece {
        Piece::Heading(title) => words(RichText::new(title).heading()),
        Piece::Caption(text) => words(RichText::new(text).font(bold(SMALL)).weak()),
        Piece::Note(text) => words(RichText::new(text).size(13.0).weak()),
        Piece::Button(offer) => _ = view.button(ui, offer),
        Piece::Chip(text, tone) => _ = chip(ui, text, Theme::of(ui).hue(*tone)),
        Piece::Menu(name, offers) => {
            let button = controls::symbol_button(ui, "···", name, true).on_hover_text(*name);
            Popup::menu(&button).style(menu::style).show(|ui| {
                offers
                    .iter()
                    .for_each(|it| _ = view.entry(ui, &it.label, it.intent, None));
            });
        }
        Piece::Dropdown(name, offers) => view.dropdown(ui, name, offers),
        Piece::Ring(lesson) => {
            let progress = &view.session.shared.profile.progress;
            let (rect, ring) = ui.allocate_exact_size(Vec2::splat(standing::RING), Sense::hover());
            standing::paint_ring(ui, rect.center(), lesson, progress);
            ring.on_hover_text(progress.tally(lesson).describe(Moment::now()));
        }
    }
}

fn block(ui: &mut Ui, view: &mut View, block: &Block, topic: &str) {
    let theme = Theme::of(ui);
    let indented = Frame::new().inner_margin(Margin {
        left: 14,
        ..Margin::ZERO
    });
    match block {
        Block::Prose(words) => view.pointed_at |= prose(ui, words),
        Block::Point(words) => {
            let shown = indented.show(ui, |ui| view.pointed_at |= prose(ui, words));
            ui.painter()
                .circle_filled(shown.response.rect.min + vec2(3.0, 11.0), 2.0, theme.weak);
        }
        Block::Present(words) => {
            let rect = indented
                .show(ui, |ui| view.pointed_at |= prose(ui, words))
                .response
                .rect;
            ui.painter()
                .rect_filled(rect.with_max_x(rect.left() + 3.0), 1, theme.accent);
            if has_changed(ui, "present sentence", words.text()) {
                ui.scroll_to_rect(rect.expand(4.0), None);
            }
        }
        Block::Earlier(words, intent) => {
            let label = Label::new(RichText::new(words).weak())
                .sense(Sense::CLICK)
                .wrap();
            indented.show(ui, |ui| view.control(ui, *intent, |ui| ui.add(label)));
        }
        Block::Callout(title, tone, words) => {
            let hue = theme.hue(*tone);
            let frame = Frame::new().fill(colour(hue.wash)).corner_radius(RADIUS);
            frame
                .inner_margin(Margin::symmetric(12, 10))
                .show(ui, |ui| {
                    ui.take_available_width();
                    ui.spacing_mut().item_spacing.y = 4.0;
                    ui.label(RichText::new(title).font(bold(BODY)).color(colour(hue.ink)));
                    view.pointed_at |= prose(ui, words);
                });
        }
        Block::Caption(words) => {
            ui.add_space(4.0);
            caption(ui, words);
        }
        Block::Note(words) => _ = note(ui, words),
        Block::Line(line) => {
            let has_buttons = matches!(line.left.first(), Some(Piece::Button(_)));
            ui.spacing_mut().interact_size.y = if has_buttons { 30.0 } else { standing::RING };
            bar(ui, view, line);
        }
        Block::Link(words, intent) => {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
            view.control(ui, *intent, |ui| controls::link(ui, words));
        }
        Block::Buttons(offers) => {
            ui.horizontal_wrapped(|ui| {
                ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
                offers.iter().for_each(|offer| _ = view.button(ui, offer));
            });
        }
        Block::Rows(list) => rows(ui, view, list, topic, list_row),
        Block::Outline(list) => {
            caption(ui, "Outline");
            let area = ScrollArea::vertical()
                .id_salt("outline")
                .min_scrolled_height(2.0 * ROW_HEIGHT);
            area.show(ui, |ui| {
                rows(ui, view, list, "outline", controls::wrapped_row)
            });
        }
        Block::Figures(figures) => {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing = vec2(18.0, 0.0);
                for (value, name) in figures {
                    ui.vertical(|ui| {
                        ui.add(Label::new(RichText::new(value).font(bold(20.0))).extend());
                        ui.add(Label::new(RichText::new(*name).small().weak()).extend());
                    });
                }
            });
        }
        Block::Timeline(bars) => timeline::show(ui, view, bars),
        Block::Working => _ = ui.horizontal(|ui| controls::working(ui, "Working it out…")),
        Block::Rule => _ = ui.separator(),
    }
}

type RowWidget = fn(&mut Ui, [&str; 3], bool) -> eframe::egui::Response;

fn rows(ui: &mut Ui, view: &mut View, rows: &[ListRow], topic: &str, widget: RowWidget) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, row) in rows.iter().enumerate() {
            let response = widget(
                ui,
                row.words.each_ref().map(String::as_str),
                row.is_selected,
            );
            if row.is_followed && has_changed(ui, ("followed row", topic), place) {
                response.scroll_to_me(None);
            }
            view.follow(row, &response);
        }
    });
}

/// A row of tabs across the card.
fn tabs(ui: &mut Ui, view: &mut View, tabs: &[Offer]) {
    if tabs.is_empty() {
        return;
    }
    let theme = Theme::of(ui);
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::hover());
    let painter = ui.painter();
    painter.hline(row.x_range(), row.bottom() - 0.5, (1.0, theme.border));
    let width_of = |tab: &Offer| {
        painter
            .layout_no_wrap(tab.label.clone(), bold(BODY), theme.text)
            .size()
            .x
    };
    let spare = row.width() - tabs.iter().map(width_of).sum::<f32>();
    let mut left = row.left();
    for tab in tabs {
        let (name, is_open) = (&tab.label, tab.style == ButtonStyle::Choice(true));
        let right = left + width_of(tab) + spare / tabs.len() as f32;
        let rect = Rect::from_x_y_ranges(left..=right, row.y_range());
        let response = ui.interact(rect, ui.scope_id().with(name), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_open, name));
        let (font, ink) = if is_open {
            painter.rect_filled(rect.with_min_y(rect.bottom() - 2.5), 1, theme.accent);
            (bold(BODY), theme.accent)
        } else if response.hovered() {
            painter.rect_filled(rect.shrink2(vec2(0.0, 3.0)), 6, theme.hover);
            (regular(BODY), theme.text)
        } else {
            (regular(BODY), theme.weak)
        };
        painter.text(rect.center(), Align2::CENTER_CENTER, name, font, ink);
        if response.clicked() {
            view.ask(tab.intent);
        }
        left = right;
    }
}
