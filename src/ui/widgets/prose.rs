//! Sentences in which the names of cells and houses light the board, and terms carry a definition.

use std::ops::Range;

use eframe::egui::accesskit::Live;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    CursorIcon, Galley, Id, Rect, RichText, Role, Sense, Shape, Stroke, TextFormat, Tooltip, Ui,
    WidgetInfo, vec2,
};

use crate::board::{Cell, CellSet, House};
use crate::narrate::{GLOSSARY, Term};
use crate::ui::theme::{BODY, PROSE, Theme, bold, regular};

/// Shows a paragraph, and returns the cells whose name is being pointed at.
pub fn prose(ui: &mut Ui, text: &str) -> CellSet {
    let theme = Theme::of(ui);
    let spans = spans(text);
    let galley = ui
        .painter()
        .layout_job(layout(text, &spans, ui.available_width(), theme));
    let (rect, response) = ui.allocate_exact_size(galley.size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    let mut pointed_at = CellSet::EMPTY;
    for (range, meaning) in spans {
        let characters = text[..range.start].chars().count()..text[..range.end].chars().count();
        let mut places =
            places(&galley, characters).map(|place| place.translate(rect.min.to_vec2()));
        match meaning {
            Meaning::Cells(cells) => {
                if let Some(place) = places.find(|&place| ui.rect_contains_pointer(place)) {
                    ui.painter()
                        .rect_filled(place.expand2(vec2(2.0, 0.0)), 4, theme.accent_wash);
                    pointed_at = cells;
                }
            }
            Meaning::Term(term) => {
                for (line, place) in places.enumerate() {
                    define(ui, term, place, response.id.with((range.start, line)));
                }
            }
        }
    }
    ui.painter().galley(rect.min, galley, theme.text);
    pointed_at
}

/// Has a screen reader speak these words whenever they change. Each `topic` is one voice.
pub fn announce(ui: &Ui, topic: &str, words: &str) {
    let nowhere = Rect::from_min_size(ui.max_rect().min, vec2(0.0, 0.0));
    let response = ui.interact(nowhere, Id::unique(("announcement", topic)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Status, true, words));
    ui.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

fn define(ui: &Ui, term: &Term, place: Rect, id: Id) {
    let theme = Theme::of(ui);
    let under = [place.left_bottom(), place.right_bottom()].map(|end| end - vec2(0.0, 2.5));
    ui.painter().extend(Shape::dashed_line(
        &under,
        Stroke::new(1.0, theme.outline),
        2.0,
        2.0,
    ));
    let response = ui
        .interact(place, id, Sense::click())
        .on_hover_cursor(CursorIcon::Help);
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Term,
            true,
            format!("{}: {}", term.term, term.definition),
        )
    });
    if response.hovered() || response.has_focus() {
        Tooltip::for_widget(&response).show(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(RichText::new(term.term).font(bold(BODY)));
            ui.label(term.definition);
        });
    }
}

fn layout(text: &str, spans: &[Span], width: f32, theme: &Theme) -> LayoutJob {
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    let plain = TextFormat {
        line_height: Some(PROSE * 1.42),
        valign: eframe::egui::Align::Center,
        ..TextFormat::simple(regular(PROSE), theme.text)
    };
    let named = TextFormat {
        color: theme.accent,
        ..plain.clone()
    };
    let mut written = 0;
    for (range, _) in spans
        .iter()
        .filter(|(_, meaning)| matches!(meaning, Meaning::Cells(_)))
    {
        job.append(&text[written..range.start], 0.0, plain.clone());
        // A line must not end between "row" and its number.
        job.append(
            &text[range.clone()].replacen(' ', "\u{a0}", 1),
            0.0,
            named.clone(),
        );
        written = range.end;
    }
    job.append(&text[written..], 0.0, plain);
    job
}

/// Where some characters of a galley lie: one rectangle for each line that they are on.
fn places(galley: &Galley, characters: Range<usize>) -> impl Iterator<Item = Rect> {
    let mut passed = 0;
    galley.rows.iter().filter_map(move |row| {
        let first = characters.start.saturating_sub(passed);
        let last = characters.end.saturating_sub(passed).min(row.glyphs.len());
        passed += row.glyphs.len() + usize::from(row.ends_with_newline);
        let glyphs = row.glyphs.get(first..last)?;
        let across = row.pos.x + glyphs.first()?.pos.x..=row.pos.x + glyphs.last()?.max_x();
        Some(Rect::from_x_y_ranges(across, row.rect().y_range()))
    })
}

type Span = (Range<usize>, Meaning);

enum Meaning {
    Cells(CellSet),
    Term(&'static Term),
}

/// The names in a text, in order. A term is marked only the first time.
fn spans(text: &str) -> Vec<Span> {
    let lower = text.to_ascii_lowercase();
    let mut spans: Vec<Span> = Vec::new();
    for (start, _) in lower.char_indices() {
        let within_word = lower[..start].ends_with(char::is_alphanumeric);
        if within_word || spans.last().is_some_and(|(range, _)| range.end > start) {
            continue;
        }
        let rest = &lower[start..];
        let is_new = |term: &Term| {
            !spans
                .iter()
                .any(|(_, seen)| matches!(seen, Meaning::Term(seen) if seen.term == term.term))
        };
        if let Some((length, cells)) = cells_named(rest) {
            spans.push((start..start + length, Meaning::Cells(cells)));
        } else if let Some((length, term)) = term_named(rest).filter(|(_, term)| is_new(term)) {
            spans.push((start..start + length, Meaning::Term(term)));
        }
    }
    spans
}

/// The cell or the houses that the text starts with, and the length of their name.
fn cells_named(text: &str) -> Option<(usize, CellSet)> {
    if let Some(cell) = text.get(..4).and_then(|name| name.parse::<Cell>().ok()) {
        return Some((4, CellSet::of(cell)));
    }
    let (word, mut rest) = text.split_once(' ')?;
    let singular = word.strip_suffix("es").or(word.strip_suffix('s'));
    let house_at = |text: &str| {
        let number = u32::from(*text.as_bytes().first()?).checked_sub('0'.into())?;
        House::all().find(|house| {
            house.kind().name() == singular.unwrap_or(word) && u32::from(house.number()) == number
        })
    };
    let (mut length, mut cells, mut is_last) = (0, CellSet::EMPTY, singular.is_none());
    while let Some(house) = house_at(rest) {
        rest = &rest[1..];
        (length, cells) = (text.len() - rest.len(), cells | house.cells());
        (rest, is_last) = match (rest.strip_prefix(", "), rest.strip_prefix(" and ")) {
            (Some(more), _) if !is_last => (more, false),
            (_, Some(last)) if !is_last => (last, true),
            _ => break,
        };
    }
    (length > 0).then_some((length, cells))
}

/// The longest term that the text starts with, singular or plural.
fn term_named(text: &str) -> Option<(usize, &'static Term)> {
    let matches = GLOSSARY.iter().filter_map(|term| {
        let (head, rest) = text.split_at_checked(term.term.len())?;
        let rest = rest.strip_prefix('s').unwrap_or(rest);
        let whole =
            head.eq_ignore_ascii_case(term.term) && !rest.starts_with(char::is_alphanumeric);
        // In "to see why", the word is the everyday one.
        let is_everyday =
            term.term == "see" && [" wh", " how"].iter().any(|next| rest.starts_with(next));
        (whole && !is_everyday).then_some((text.len() - rest.len(), term))
    });
    matches.max_by_key(|(length, _)| *length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_houses_and_the_first_use_of_a_term_are_found() {
        let text =
            "Row 2 — “r2c1” and box 9 make strong links; a strong link is no arrow 3. See why.";
        let found: Vec<_> = spans(text)
            .into_iter()
            .map(|(range, _)| &text[range])
            .collect();
        assert_eq!(found, ["Row 2", "r2c1", "box 9", "strong links"]);
    }

    #[test]
    fn a_list_of_houses_is_one_name() {
        let named = |text| cells_named(text).map(|(length, cells)| (&text[..length], cells.len()));
        assert_eq!(
            named("rows 1, 6 and 9, 5 goes"),
            Some(("rows 1, 6 and 9", 27))
        );
        assert_eq!(named("boxes 1 and 2."), Some(("boxes 1 and 2", 18)));
        assert_eq!(named("row 1, 5 fits"), Some(("row 1", 9)));
        assert_eq!(named("rows of nine"), None);
    }
}
