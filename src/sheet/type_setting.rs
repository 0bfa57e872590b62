//! Setting text: in the bundled typeface, and in the system's fonts where that lacks a letter.

use std::cell::RefCell;
use std::iter;
use std::ops::Range;
use std::sync::Arc;

use fontique::{Blob, Collection, CollectionOptions, FontInfoOverride, SourceCache, Synthesis};
use parley::{
    Cluster, FontContext, FontData, FontFamily, FontWeight, Layout, LayoutContext, OverflowWrap,
    StyleProperty,
};
use skrifa::{FontRef, MetadataProvider};

use crate::drawing::{Colour, Weight};

/// Not "Inter", which the system may have in another version.
const BUNDLED: &str = "Bundled";
const FAMILIES: &str = "Bundled, sans-serif";
/// More characters than any line of a page can show.
const LONGEST_LINE: usize = 1000;

thread_local! {
    static TOOLS: RefCell<(FontContext, LayoutContext<()>)> =
        RefCell::new((bundled_fonts(), LayoutContext::new()));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The em size, in points.
    pub size: f32,
    pub weight: Weight,
    pub colour: Colour,
}

impl Style {
    pub const fn new(size: f32, weight: Weight, colour: Colour) -> Self {
        Self {
            size,
            weight,
            colour,
        }
    }

    /// The weight on the scale of OpenType and CSS.
    pub const fn weight_class(self) -> f32 {
        match self.weight {
            Weight::Regular => 400.0,
            Weight::SemiBold => 600.0,
        }
    }
}

/// One line of text, with the glyphs that show it. Lengths are in points.
pub struct Line {
    pub text: String,
    pub style: Style,
    pub width: f32,
    /// From left to right.
    pub runs: Vec<Run>,
}

/// Glyphs of one font that follow one another.
pub struct Run {
    pub font: FontData,
    /// Has the weight, for a font that is variable.
    pub synthesis: Synthesis,
    /// The distance from the line's left end.
    pub start: f32,
    /// Each with the part of the line's text that it shows.
    pub glyphs: Vec<(parley::Glyph, Range<usize>)>,
}

impl Line {
    pub fn set(text: &str, style: Style) -> Self {
        let layout = laid_out(text, style, None);
        let (mut runs, mut width) = (Vec::new(), 0.0);
        for run in layout.lines().flat_map(|line| line.runs()) {
            let shown = |cluster: Cluster<()>| {
                // A ligature's first letter has its glyphs.
                let rest = iter::successors(cluster.next_logical(), Cluster::next_logical);
                let last = rest.take_while(Cluster::is_ligature_continuation).last();
                cluster.text_range().start..last.unwrap_or(cluster).text_range().end
            };
            let glyphs = run
                .visual_clusters()
                .flat_map(|cluster| cluster.glyphs().map(move |glyph| (glyph, shown(cluster))));
            runs.push(Run {
                font: run.font().clone(),
                synthesis: run.synthesis(),
                start: width,
                glyphs: glyphs.collect(),
            });
            width += run.advance();
        }
        Self {
            text: text.to_owned(),
            style,
            width,
            runs,
        }
    }
}

/// Whether this computer has a font for every letter of a title.
pub fn can_print_title(title: &str) -> bool {
    let style = Style::new(1.0, Weight::SemiBold, Colour::hex(0));
    let runs = Line::set(&one_line(title), style).runs;
    let mut glyphs = runs.iter().flat_map(|run| &run.glyphs);
    glyphs.all(|(glyph, _)| glyph.id != 0)
}

pub fn width_of(text: &str, style: Style) -> f32 {
    laid_out(text, style, None).full_width()
}

/// Anyone's text as one line no wider than `width`, ending in an ellipsis if it had to be cut.
pub fn shortened(text: &str, style: Style, width: f32) -> String {
    let line = one_line(text);
    let layout = laid_out(&line, style, None);
    if layout.width() <= width {
        return line;
    }
    let mut room = width - width_of("…", style);
    let mut letters = iter::successors(Cluster::from_byte_index(&layout, 0), Cluster::next_logical);
    let first_cut = letters.find(|letter| {
        room -= letter.advance();
        room < 0.0
    });
    let end = first_cut.map_or(0, |letter| letter.text_range().start);
    format!("{}…", line[..end].trim_end())
}

/// Drops what neither paper nor XML can hold: control characters and the two that Unicode bars.
pub fn one_line(text: &str) -> String {
    let is_gap =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(LONGEST_LINE).collect()
}

/// Breaks where Unicode's rules allow it, and elsewhere only in a word that fills a line.
pub fn wrapped(text: &str, style: Style, width: f32) -> Vec<String> {
    let text = text.trim();
    let layout = laid_out(text, style, Some(width));
    let lines = layout.lines().filter_map(|it| text.get(it.text_range()));
    let lines = lines.map(str::trim_end).filter(|line| !line.is_empty());
    lines.map(str::to_owned).collect()
}

fn laid_out(text: &str, style: Style, width: Option<f32>) -> Layout<()> {
    TOOLS.with_borrow_mut(|(fonts, context)| {
        // Listing the system's fonts can take seconds, and few sheets need them.
        if !text.is_ascii() && !is_bundled(text) {
            fonts.collection.load_system_fonts();
        }
        let mut builder = context.ranged_builder(fonts, text, 1.0, false);
        builder.push_default(FontFamily::from(FAMILIES));
        builder.push_default(StyleProperty::FontSize(style.size));
        builder.push_default(StyleProperty::FontWeight(FontWeight::new(
            style.weight_class(),
        )));
        builder.push_default(StyleProperty::OverflowWrap(OverflowWrap::BreakWord));
        let mut layout = builder.build(text);
        layout.break_all_lines(width);
        layout
    })
}

fn is_bundled(text: &str) -> bool {
    FontRef::new(Weight::Regular.font()).is_ok_and(|font| {
        let letters = font.charmap();
        text.chars().all(|letter| letters.map(letter).is_some())
    })
}

fn bundled_fonts() -> FontContext {
    let mut collection = Collection::new(CollectionOptions {
        system_fonts: false,
        ..CollectionOptions::default()
    });
    for weight in [Weight::Regular, Weight::SemiBold] {
        let name = FontInfoOverride {
            family_name: Some(BUNDLED),
            ..FontInfoOverride::default()
        };
        collection.register_fonts(Blob::new(Arc::new(weight.font())), Some(name));
    }
    FontContext {
        collection,
        // So that a font stays the same font for as long as a PDF holds it.
        source_cache: SourceCache::new_shared(),
    }
}
