//! The row of keys under the board: the digits, then some tools.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    Align2, Color32, Pos2, Rect, Response, RichText, Role, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};

use super::controls::width_of;
use crate::board::Digit;
use crate::ui::language::text;
use crate::ui::theme::{RADIUS, Theme, colour, regular};
use crate::words::{Message, msg};

const CAPTION: f32 = 11.0;
/// The width of a tool's key, in digit keys, unless its label needs more.
const TOOL_WIDTH: f32 = 1.5;

#[derive(Clone, Copy)]
pub enum Icon {
    Symbol(&'static str),
    Pencil,
    Colours,
}

/// Lays keys from left to right so that they fill the room.
pub struct Pad<'a> {
    ui: &'a mut Ui,
    left: f32,
    digits: u8,
    gap: f32,
    digit_width: f32,
    least_tool_width: f32,
    keys_so_far: usize,
}

fn tool_width(ui: &Ui, label: &Message, least: f32) -> f32 {
    (width_of(ui, RichText::new(text(label)).size(CAPTION)) + 5.0).max(least)
}

impl<'a> Pad<'a> {
    pub fn new(ui: &'a mut Ui, digits: u8, tools: &[Message]) -> Pad<'a> {
        let (digit_keys, tool_keys) = (f32::from(digits), tools.len() as f32);
        let gap = if ui.max_rect().width() < 400.0 {
            2.0
        } else {
            4.0
        };
        let room = ui.max_rect().width() - gap * (digit_keys + tool_keys);
        let least_tool_width = TOOL_WIDTH * room / (digit_keys + TOOL_WIDTH * tool_keys);
        let for_tools = tools.iter().map(|it| tool_width(ui, it, least_tool_width));
        Pad {
            left: ui.max_rect().left(),
            digits,
            gap,
            digit_width: (room - for_tools.sum::<f32>()) / digit_keys,
            least_tool_width,
            keys_so_far: 0,
            ui,
        }
    }

    /// A digit's key. It shows how many of that digit are `left` to place.
    pub fn digit(
        &mut self,
        digit: Digit,
        left: Option<usize>,
        as_note: bool,
        lit: bool,
    ) -> Response {
        let name = match left {
            Some(count) => msg!(pad_digit_left, digit, count),
            None => msg!(pad_digit, digit),
        };
        let (response, ink) = self.key(self.digit_width, &text(name), lit);
        let theme = Theme::of(self.ui);
        let (size, ink) = match left {
            Some(0) => (20.0, theme.weak),
            _ if as_note => (14.0, ink),
            _ => (20.0, theme.accent),
        };
        let centre = if left.is_some() {
            upper_centre(response.rect)
        } else {
            response.rect.center()
        };
        self.ui
            .painter()
            .text(centre, Align2::CENTER_CENTER, digit, regular(size), ink);
        if let Some(left) = left {
            self.caption(
                response.rect,
                &if left == 0 {
                    "✓".to_owned()
                } else {
                    left.to_string()
                },
                theme.weak,
            );
        }
        if digit.get() == self.digits {
            self.left += self.gap;
        }
        response
    }

    pub fn tool(&mut self, icon: Icon, label: &Message, on: Option<bool>) -> Response {
        let width = tool_width(self.ui, label, self.least_tool_width);
        let label = &text(label);
        let (response, ink) = self.key(width, label, on == Some(true));
        if let Some(on) = on {
            response.widget_info(|| WidgetInfo::selected(Role::Switch, true, on, label));
        }
        paint_icon(self.ui, icon, upper_centre(response.rect), ink);
        self.caption(response.rect, label, ink);
        response
    }

    fn key(&mut self, width: f32, name: &str, on: bool) -> (Response, Color32) {
        let (ui, theme) = (&*self.ui, Theme::of(self.ui));
        let rect = Rect::from_x_y_ranges(self.left..=self.left + width, ui.max_rect().y_range());
        self.left = rect.right() + self.gap;
        self.keys_so_far += 1;
        let id = ui.scope_id().with(self.keys_so_far);
        let response = ui.interact(
            rect.round_to_pixels(ui.pixels_per_point()),
            id,
            Sense::click(),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
        let (fill, edge, ink) = match on {
            true => (
                theme.accent_wash,
                Stroke::new(2.0, theme.accent),
                theme.accent,
            ),
            false if response.hovered() => {
                (theme.hover, Stroke::new(1.0, theme.border), theme.text)
            }
            false => (theme.surface, Stroke::new(1.0, theme.border), theme.text),
        };
        ui.painter()
            .rect(response.rect, RADIUS, fill, edge, StrokeKind::Inside);
        (response, ink)
    }

    fn caption(&self, key: Rect, text: &str, ink: Color32) {
        let at = pos2(key.center().x, key.center().y + 12.5);
        self.ui
            .painter()
            .text(at, Align2::CENTER_CENTER, text, regular(CAPTION), ink);
    }
}

fn upper_centre(key: Rect) -> Pos2 {
    key.center() - vec2(0.0, 6.5)
}

fn paint_icon(ui: &Ui, icon: Icon, centre: Pos2, ink: Color32) {
    let painter = ui.painter();
    match icon {
        Icon::Symbol(symbol) => {
            painter.text(centre, Align2::CENTER_CENTER, symbol, regular(16.0), ink);
        }
        Icon::Pencil => {
            let outline = [
                (-6.5, 6.5),
                (-5.5, 2.0),
                (3.0, -6.5),
                (6.5, -3.0),
                (-2.0, 5.5),
            ];
            let points = outline.map(|(x, y)| centre + vec2(x, y)).to_vec();
            painter.add(Shape::closed_line(points, Stroke::new(1.3, ink)));
        }
        Icon::Colours => {
            for (number, (x, y)) in [(0.0, -3.5), (-4.3, 3.5), (4.3, 3.5)]
                .into_iter()
                .enumerate()
            {
                painter.circle_filled(
                    centre + vec2(x, y),
                    3.5,
                    colour(Theme::of(ui).board.accent(number).ink),
                );
            }
        }
    }
}
