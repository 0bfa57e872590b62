//! The look and the entries of menus.

use eframe::egui::menu::{MenuConfig, SubMenuButton};
use eframe::egui::{
    self, Atom, AtomExt, Button, CornerRadius, Response, Role, ScrollArea, Style, TextWrapMode, Ui,
    WidgetInfo, vec2,
};

use crate::ui::language::text;
use crate::words::Message;

pub fn style(style: &mut Style) {
    egui::menu::menu_style(style);
    style.spacing.button_padding = vec2(8.0, 3.0);
    style.spacing.item_spacing = vec2(2.0, 0.0);
    style.spacing.interact_size.y = 26.0;
    style.spacing.icon_spacing = 6.0;
    style.wrap_mode = Some(TextWrapMode::Extend);
    let widgets = &mut style.visuals.widgets;
    for state in [&mut widgets.hovered, &mut widgets.active, &mut widgets.open] {
        state.corner_radius = CornerRadius::same(6);
    }
}

pub fn config() -> MenuConfig {
    MenuConfig::new().style(style)
}

/// The room at the left of every entry, in which a tick may stand.
fn gutter(ticked: bool) -> Atom<'static> {
    (if ticked { "✓" } else { "" }).atom_size(vec2(14.0, 14.0))
}

/// An entry with its keys at the right. `ticked` makes it one that is on or off.
pub fn entry(
    ui: &mut Ui,
    label: impl Into<Message>,
    keys: impl Into<Message>,
    ticked: Option<bool>,
) -> Response {
    let (label, keys) = (&text(label), text(keys));
    let mut button = Button::new((gutter(ticked == Some(true)), label));
    if !keys.is_empty() {
        button = button.shortcut_text(format!("    {keys}"));
    }
    let response = ui.add(button);
    response.widget_info(|| match ticked {
        Some(on) => WidgetInfo::selected(Role::MenuItemCheckBox, ui.is_enabled(), on, label),
        None => WidgetInfo::labeled(Role::MenuItem, ui.is_enabled(), label),
    });
    if response.clicked() {
        ui.close();
    }
    response
}

pub fn submenu(ui: &mut Ui, label: impl Into<Message>, contents: impl FnOnce(&mut Ui)) {
    let label = &text(label);
    let button = Button::new((gutter(false), label)).right_text(SubMenuButton::arrow_atom(None));
    let (response, _) = SubMenuButton::from_button(button).ui(ui, |ui| scrolling(ui, contents));
    response.widget_info(|| WidgetInfo::labeled(Role::MenuItem, ui.is_enabled(), label));
}

/// Lets a menu scroll when it is taller than the window.
pub fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let height = ui.content_rect().height() - 60.0;
    ui.set_max_height(height);
    ScrollArea::vertical().max_height(height).show(ui, |ui| {
        contents(ui);
        super::focus::follow(ui);
    });
}

pub fn divider(ui: &mut Ui) {
    ui.add(egui::Separator::default().spacing(9.0));
}

/// Quiet words over a group of entries.
pub fn heading(ui: &mut Ui, words: impl Into<Message>) {
    ui.horizontal(|ui| {
        ui.add_space(28.0);
        super::controls::caption(ui, words);
        ui.add_space(8.0);
    });
}
