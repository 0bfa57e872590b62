//! Switching techniques on and off, and ordering them.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    CursorIcon, DragAndDrop, Id, Label, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};

use crate::session::Event;
use crate::solve::{Preset, Repertoire};
use crate::step::{Family, Technique};
use crate::ui::language::{rich, text};
use crate::ui::theme::{SMALL, Theme};
use crate::ui::view::View;
use crate::ui::widgets::controls::{caption, choice, from_the_right, note, switch, symbol_button};
use crate::ui::widgets::modal;
use crate::words::{Message, msg};

pub fn show(ui: &mut Ui, view: &mut View) {
    let before = view.session.shared.settings.repertoire();
    let mut repertoire = before.clone();
    note(ui, msg!(techniques_help).then(msg!(techniques_numbers)));
    choice(
        ui,
        &mut repertoire,
        Preset::ALL.map(|preset| (preset.repertoire(), preset)),
    );
    ui.separator();
    // Nearly twenty easy ones are for lines and dots, and would push the common ones out of sight.
    let rules = view.session.games.play.game().rules();
    let is_shown = |it: Technique| it.family() != Family::Clues || it.suits(rules);
    modal::reading(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        scroll_with_drag(ui);
        let order = before.techniques();
        let places = Vec::from_iter((0..order.len()).filter(|&it| is_shown(order[it])));
        for (index, &place) in places.iter().enumerate() {
            let beside = |offset| places.get(index.checked_add_signed(offset)?).copied();
            row(
                ui,
                &mut repertoire,
                order[place],
                Some(place),
                [beside(1), beside(-1)],
            );
        }
        let others = Technique::ALL
            .iter()
            .filter(|&&it| !before.contains(it) && is_shown(it));
        for (place, &technique) in others.enumerate() {
            if place == 0 {
                ui.add_space(10.0);
                caption(ui, msg!(techniques_switched_off));
            }
            row(ui, &mut repertoire, technique, None, [None; 2]);
        }
    });
    if repertoire != before {
        view.sent.push(Event::SetRepertoire(repertoire));
    }
}

/// `place` is the technique's place among the enabled ones, and `beside` has those of the rows below and above.
fn row(
    ui: &mut Ui,
    repertoire: &mut Repertoire,
    technique: Technique,
    place: Option<usize>,
    beside: [Option<usize>; 2],
) {
    let small = |words: Message| rich(words).size(SMALL).weak();
    // The id follows the technique, so the keyboard's focus moves with it.
    ui.scope_builder(UiBuilder::new().scope_id(Id::unique(technique)), |ui| {
        let line = ui.horizontal(|ui| {
            grip(ui, technique, place.is_some());
            if switch(ui, &mut place.is_some(), technique).changed() {
                *repertoire = match place {
                    Some(_) => repertoire.only(|other| other != technique),
                    None => repertoire.with(technique),
                };
            }
            from_the_right(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                ui.add_space(8.0);
                let later = msg!(techniques_try_later, technique_name = technique);
                let earlier = msg!(techniques_try_earlier, technique_name = technique);
                for (symbol, name, target) in [("↓", later, beside[0]), ("↑", earlier, beside[1])]
                {
                    let button = symbol_button(ui, symbol, name, target.is_some());
                    if let Some((place, target)) = place.zip(target).filter(|_| button.clicked()) {
                        let mut order = repertoire.techniques().to_vec();
                        order.swap(place, target);
                        *repertoire = Repertoire::new(order);
                    }
                }
                ui.add_space(6.0);
                ui.label(small(Message::verbatim(technique.difficulty().to_string())));
                ui.add_space(10.0);
                let names = technique.older_names();
                if !names.is_empty() {
                    ui.add(Label::new(small(msg!(techniques_older_names, names))).wrap());
                }
            });
        });
        if let Some(place) = place {
            take_drop(ui, line.response.rect, place, repertoire);
        }
    });
}

/// The handle by which an enabled technique is dragged. The arrows do the same for the keyboard.
fn grip(ui: &mut Ui, technique: Technique, is_enabled: bool) {
    let (rect, handle) = ui.allocate_exact_size(
        vec2(16.0, 26.0),
        if is_enabled {
            Sense::DRAG
        } else {
            Sense::hover()
        },
    );
    if is_enabled {
        let ink = if handle.dragged() {
            Theme::of(ui).accent
        } else {
            Theme::of(ui).outline
        };
        for (x, y) in [-2.5, 2.5]
            .into_iter()
            .flat_map(|x| [(x, -5.0), (x, 0.0), (x, 5.0)])
        {
            ui.painter()
                .circle_filled(rect.center() + vec2(x, y), 1.4, ink);
        }
        let name = msg!(techniques_drag, technique_name = technique);
        handle.widget_info(|| WidgetInfo::labeled(Role::Image, true, text(&name)));
        handle
            .on_hover_cursor(CursorIcon::Grab)
            .dnd_set_drag_payload(technique);
    }
}

/// Shows where a technique that is dragged over this row would go, and puts it there when it is let go.
fn take_drop(ui: &Ui, row: Rect, place: usize, repertoire: &mut Repertoire) {
    let dragged = DragAndDrop::payload::<Technique>(ui);
    let pointer = ui
        .pointer_interact_pos()
        .filter(|&at| row.intersect(ui.clip_rect()).contains(at));
    let Some((dragged, pointer)) = dragged.zip(pointer) else {
        return;
    };
    let is_below = pointer.y > row.center().y;
    let edge = if is_below { row.bottom() } else { row.top() };
    ui.painter()
        .hline(row.x_range(), edge, (2.0, Theme::of(ui).accent));
    if ui.input(|input| input.pointer.any_released()) {
        DragAndDrop::clear_payload(ui);
        let (before, after) = repertoire
            .techniques()
            .split_at(place + usize::from(is_below));
        let others =
            |part: &[Technique]| Vec::from_iter(part.iter().copied().filter(|&it| it != *dragged));
        *repertoire = Repertoire::new([others(before), vec![*dragged], others(after)].concat());
    }
}

/// Scrolls the list while a technique is held near one of its ends.
fn scroll_with_drag(ui: &Ui) {
    let pointer = ui
        .pointer_interact_pos()
        .filter(|_| DragAndDrop::has_any_payload(ui));
    let calm = ui.clip_rect().y_range().shrink(24.0);
    if let Some(beyond) = pointer
        .map(|at| at.y - calm.clamp(at.y))
        .filter(|&it| it != 0.0)
    {
        ui.scroll_with_delta_animation(
            vec2(0.0, -beyond.clamp(-40.0, 40.0) / 2.0),
            ScrollAnimation::none(),
        );
        ui.request_repaint();
    }
}
