//! The sources of a collection as files that can be read again.

use std::fs::File;
use std::io::{Cursor, Read};

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use crate::open::Source;
use crate::picture::Original;
use crate::storage::CollectionPart;
use crate::words::{Language, msg};

/// It keeps its name, which titles and messages are made from.
pub fn part_of(source: Source, language: Language) -> CollectionPart {
    let name = match &source {
        Source::Path(path) if let Some(name) = path.file_name() => name.display().to_string(),
        Source::Path(_) => language.text(&msg!(name_of_unnamed_folder)),
        _ => language.text(&source.name()),
    };
    (name, content_of(source))
}

fn content_of(source: Source) -> Option<Box<dyn Read>> {
    let bytes = match source {
        Source::Path(path) if path.is_file() => return Some(Box::new(File::open(path).ok()?)),
        // A pipe gives its content only once.
        Source::Path(_) | Source::Stdin => return None,
        Source::Text(text) => text.into_bytes(),
        Source::Pasted(Original::Encoded(bytes) | Original::Page(bytes, _)) => bytes.to_vec(),
        Source::Pasted(Original::Pasted(width, pixels)) => {
            let (mut png, height) = (Vec::new(), pixels.len().checked_div(width)?);
            let (width, height) = (width.try_into().ok()?, height.try_into().ok()?);
            PngEncoder::new(&mut png)
                .write_image(
                    pixels.as_flattened(),
                    width,
                    height,
                    ExtendedColorType::Rgba8,
                )
                .ok()?;
            png
        }
    };
    Some(Box::new(Cursor::new(bytes)))
}
