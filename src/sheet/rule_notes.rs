//! A variant's rules as they are printed: their statements, and a key to its lines.

use super::booklet::Booklet;
use super::type_setting::{Style, width_of, wrapped};
use crate::board::{Declaration, Size};
use crate::drawing::{LegendEntry, Palette, Point, key_to_lines, point};
use crate::words::{Language, Message, msg};

pub struct RuleNotes {
    style: Style,
    lines: Vec<String>,
    /// Each sample with its name, and its place from the top left of the key.
    key: Vec<(LegendEntry, String, Point)>,
}

impl RuleNotes {
    /// Sets them in a column of this width.
    pub fn new(rules: &Declaration, style: Style, width: f32, language: Language) -> Self {
        let digit = rules.size.highest_digit();
        let digits = (rules.size != Size::FULL).then(|| msg!(play_use_digits, digit));
        let words = Message::of(digits).then(Message::from_iter(rules.statements()));
        let mut notes = Self {
            style,
            lines: wrapped(&language.text(&words), style, width),
            key: Vec::new(),
        };
        let mut next = point(0.0, 0.0);
        for entry in key_to_lines(rules.clues()) {
            let name = language.text(&entry.meaning);
            let own = notes.sample_width(&entry) + width_of(&name, style);
            if next.x > 0.0 && next.x + own > width {
                next = point(0.0, next.y + notes.key_line());
            }
            notes.key.push((entry, name, next));
            next.x += own + style.size;
        }
        notes
    }

    /// From one baseline to the next.
    pub fn leading(&self) -> f32 {
        self.style.size * 1.15
    }

    /// The height of a line of the key, and the side of a cell in its samples.
    fn key_line(&self) -> f32 {
        self.style.size * 2.0
    }

    fn sample_width(&self, entry: &LegendEntry) -> f32 {
        (entry.bounds.1.x - entry.bounds.0.x) * self.key_line() + 2.0
    }

    pub fn height(&self) -> f32 {
        let key = self.key.last().map(|it| it.2.y + self.key_line() + 3.0);
        self.leading() * self.lines.len() as f32 + key.unwrap_or(0.0)
    }

    pub fn print(&self, book: &mut Booklet, mut corner: Point) {
        let page = book.page();
        for line in &self.lines {
            corner.y += self.leading();
            page.text(corner, line, self.style);
        }
        for (entry, name, place) in &self.key {
            let (at, scale) = (corner + *place + point(0.0, 3.0), self.key_line());
            page.shapes(
                &entry.draw(&Palette::PRINT),
                at - entry.bounds.0 * scale,
                scale,
            );
            page.text(
                at + point(self.sample_width(entry), scale * 0.68),
                name,
                self.style,
            );
        }
    }
}
