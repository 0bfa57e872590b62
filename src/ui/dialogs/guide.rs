//! The manual's pages for users, without their pictures.

use std::sync::LazyLock;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Label, TextFormat, Ui, vec2};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::ui::theme::{BODY, Theme, bold, regular};
use crate::ui::widgets::controls::choice;
use crate::ui::widgets::modal;
use crate::words::{Message, msg};

/// They are documents, to be translated whole.
static PAGES: [(Message, &str); 4] = [
    (msg!(guide_playing), include_str!("../../../docs/guide.md")),
    (msg!(guide_coach), include_str!("../../../docs/coach.md")),
    (msg!(guide_course), include_str!("../../../docs/course.md")),
    (
        msg!(guide_pictures),
        include_str!("../../../docs/pictures.md"),
    ),
];
/// From these headings on, a page is for those who change the program.
const ENDS: [&str; 2] = ["## Changing the course", "## How a picture is read"];

static PASSAGES: LazyLock<[Vec<GuidePassage>; 4]> = LazyLock::new(|| {
    PAGES
        .each_ref()
        .map(|(_, text)| passages(&with_keys_named(text, cfg!(target_os = "macos"))))
});

fn with_keys_named(page: &str, for_a_mac: bool) -> String {
    let names = [
        ("Ctrl+Shift+1", "Control+Cmd+1"),
        ("Ctrl+", "Cmd+"),
        ("Alt+", "Option+"),
    ];
    let names = names.into_iter().filter(|_| for_a_mac);
    names.fold(page.to_owned(), |page, (written, shown)| {
        page.replace(written, shown)
    })
}

/// Pieces of text, each with whether it is bold.
type Run = Vec<(String, bool)>;

#[derive(Debug, PartialEq)]
enum GuidePassage {
    Heading(f32, Run),
    Paragraph(Run),
    Point(Run),
    TableRow(Vec<Run>),
}

pub fn show(ui: &mut Ui, page: &mut usize) {
    choice(ui, page, (0..).zip(PAGES.iter().map(|(name, _)| name)));
    ui.push_id(*page, |ui| {
        modal::reading(ui, |ui| {
            PASSAGES[*page].iter().for_each(|it| passage(ui, it))
        })
    });
}

fn passage(ui: &mut Ui, passage: &GuidePassage) {
    match passage {
        GuidePassage::Heading(size, run) => {
            ui.add_space(8.0);
            text(ui, run, *size);
        }
        GuidePassage::Paragraph(run) => text(ui, run, BODY),
        GuidePassage::Point(run) => {
            ui.horizontal_top(|ui| {
                ui.label(" •");
                text(ui, run, BODY);
            });
        }
        GuidePassage::TableRow(cells) => {
            let room = ui.available_width() - 8.0 * cells.len() as f32;
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.horizontal_top(|ui| {
                for (place, run) in cells.iter().enumerate() {
                    let share = match (cells.len(), place) {
                        (2, 0) => 0.3,
                        (2, _) => 0.7,
                        (count, _) => 1.0 / count as f32,
                    };
                    ui.allocate_ui(vec2(room * share, 0.0), |ui| {
                        ui.take_available_width();
                        text(ui, run, BODY);
                    });
                }
            });
            ui.separator();
            ui.spacing_mut().item_spacing.y = 8.0;
        }
    }
}

fn text(ui: &mut Ui, run: &Run, size: f32) {
    let mut job = LayoutJob::default();
    for (words, is_bold) in run {
        let font = if *is_bold { bold(size) } else { regular(size) };
        job.append(words, 0.0, TextFormat::simple(font, Theme::of(ui).text));
    }
    ui.add(Label::new(job).wrap());
}

fn passages(page: &str) -> Vec<GuidePassage> {
    let end = ENDS
        .iter()
        .find_map(|it| page.find(it))
        .unwrap_or(page.len());
    let (mut all, mut run, mut cells) = (Vec::new(), Run::new(), Vec::new());
    let mut boldness = 0;
    for event in Parser::new_ext(&page[..end], Options::ENABLE_TABLES) {
        match event {
            Event::Text(words) | Event::Code(words) => run.push((words.to_string(), boldness > 0)),
            Event::SoftBreak => run.push((" ".to_owned(), false)),
            Event::Start(Tag::Strong | Tag::Heading { .. } | Tag::TableHead) => boldness += 1,
            Event::End(end) => {
                boldness -= i32::from(matches!(
                    end,
                    TagEnd::Strong | TagEnd::Heading(_) | TagEnd::TableHead
                ));
                let mut take = || std::mem::take(&mut run);
                match end {
                    TagEnd::Image | TagEnd::Heading(HeadingLevel::H1) => drop(take()),
                    TagEnd::Heading(HeadingLevel::H2) => {
                        all.push(GuidePassage::Heading(18.0, take()))
                    }
                    TagEnd::Heading(_) => all.push(GuidePassage::Heading(15.0, take())),
                    TagEnd::Paragraph | TagEnd::CodeBlock => {
                        all.push(GuidePassage::Paragraph(take()))
                    }
                    TagEnd::Item => all.push(GuidePassage::Point(take())),
                    TagEnd::TableCell => cells.push(take()),
                    TagEnd::TableHead | TagEnd::TableRow => {
                        all.push(GuidePassage::TableRow(std::mem::take(&mut cells)))
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
    all.retain(|it| *it != GuidePassage::Paragraph(Run::new()));
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mac_reads_its_own_keys() {
        let page = with_keys_named(PAGES[0].1, true);
        assert!(page.contains("| Control+Cmd+1 to 9 |") && page.contains("Cmd+Z"));
        assert!(!page.contains("Ctrl+") && !page.contains("Alt+"));
    }

    #[test]
    fn no_markup_is_left_in_a_page_and_each_ends_where_it_should() {
        let all = format!("{:?}", *PASSAGES);
        assert!(
            ["](", "**", "|--", "##", "cargo "]
                .iter()
                .all(|it| !all.contains(it))
        );
        assert!(all.contains("TableRow([[(\"To\", true)], [(\"Do this\", true)]])"));
        assert!(
            ENDS.iter()
                .all(|end| PAGES.iter().any(|(_, text)| text.contains(end)))
        );
    }
}
