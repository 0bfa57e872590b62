//! Embedding in a PDF the letters that it uses.

use std::collections::BTreeMap;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{RawFace, Tag};

use super::type_setting::{advance, can_print, face, glyph};
use crate::drawing::{CAP_HEIGHT, Weight};

pub const COMPRESSION: u8 = 6;

/// Says that the codes in the text are the numbers of glyphs.
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

pub struct EmbeddedFont {
    pub id: Ref,
    weight: Weight,
    glyphs: GlyphRemapper,
    characters: BTreeMap<u16, char>,
}

impl EmbeddedFont {
    pub fn new(weight: Weight, id: Ref) -> Self {
        Self {
            id,
            weight,
            glyphs: GlyphRemapper::new(),
            characters: BTreeMap::new(),
        }
    }

    /// Six capitals and a plus are how PDF says that only part of a typeface is present.
    pub fn name(&self) -> Name<'static> {
        match self.weight {
            Weight::Regular => Name(b"SUDOKU+Inter-Regular"),
            Weight::SemiBold => Name(b"SUDOKV+Inter-SemiBold"),
        }
    }

    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let code = |character| {
            let code = self.glyphs.remap(glyph(character, self.weight).0);
            let shown = if can_print(character) {
                character
            } else {
                '□'
            };
            self.characters.entry(code).or_insert(shown);
            code.to_be_bytes()
        };
        text.chars().flat_map(code).collect()
    }

    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) {
        let [glyphs_id, descriptor_id, unicode_id, file_id] = [(); 4].map(|()| next.bump());
        let face = face(self.weight);
        let thousandths = |units: f32| units * 1000.0 / f32::from(face.units_per_em());

        pdf.type0_font(self.id)
            .base_font(self.name())
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(unicode_id);

        let mut glyphs = pdf.cid_font(glyphs_id);
        glyphs
            .subtype(CidFontType::Type0)
            .base_font(self.name())
            .system_info(IDENTITY)
            .font_descriptor(descriptor_id);
        let advances = self.characters.values().map(|&c| advance(c, self.weight));
        glyphs.widths().consecutive(1, advances.map(thousandths));
        glyphs.finish();

        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
            .map(|units| thousandths(units.into()));
        pdf.font_descriptor(descriptor_id)
            .name(self.name())
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(thousandths(face.ascender().into()))
            .descent(thousandths(face.descender().into()))
            .cap_height(CAP_HEIGHT * 1000.0)
            .stem_v(90.0)
            .font_file3(file_id);

        let mut unicode = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, &character) in &self.characters {
            unicode.pair(code, character);
        }
        pdf.cmap(unicode_id, &unicode.finish());

        let outlines = self.outlines().expect("the bundled typeface is valid CFF");
        pdf.stream(file_id, &outlines)
            .filter(Filter::FlateDecode)
            .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
    }

    fn outlines(&self) -> Option<Vec<u8>> {
        let subset = subsetter::subset(self.weight.font(), 0, &self.glyphs).ok()?;
        let table = RawFace::parse(&subset, 0)
            .ok()?
            .table(Tag::from_bytes(b"CFF "))?;
        Some(compress_to_vec_zlib(table, COMPRESSION))
    }
}
