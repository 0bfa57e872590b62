//! A file's bytes, as pixels.

use std::io::Cursor;
use std::io::ErrorKind::UnexpectedEof;
use std::sync::Arc;

use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use super::backdrop::flattened;
use super::ending::{pdf_ends_early, pixels_end_early};
use super::error::{MAX_PAGES, MAX_PIXELS, PictureFault};
use super::raster::Raster;

/// A page is drawn with its longer side this many pixels, which gives twelve grids enough each.
const PAGE_SIDE: f32 = 1800.0;

/// The kinds of file that are pictures, whether they can be read or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PictureKind {
    Pixels,
    Pdf,
    Unreadable(PictureFault),
}

impl PictureKind {
    /// By a file's first bytes.
    pub fn of(start: &[u8]) -> Option<Self> {
        let has = |offset: usize, signature: &[u8]| {
            start
                .get(offset..)
                .is_some_and(|rest| rest.starts_with(signature))
        };
        let any = |offset, signatures: &[&[u8]]| signatures.iter().any(|it| has(offset, it));
        if any(0, &[b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"])
            || has(0, b"BM") && has(6, b"\0\0\0\0")
            || has(0, b"RIFF") && has(8, b"WEBP")
        {
            Some(Self::Pixels)
        } else if pdf_start(start).is_some() {
            Some(Self::Pdf)
        } else if any(4, &[b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf"]) {
            Some(Self::Unreadable(PictureFault::Heic))
        } else if has(4, b"ftypavi") {
            Some(Self::Unreadable(PictureFault::OtherFormat("AVIF")))
        } else {
            any(0, &[b"II*\0", b"MM\0*"])
                .then_some(Self::Unreadable(PictureFault::OtherFormat("TIFF")))
        }
    }
}

/// Where a PDF begins. Web servers and mail programs put a few bytes or lines before it.
fn pdf_start(bytes: &[u8]) -> Option<usize> {
    let is_header = |&at: &usize| match bytes[at + 5..] {
        // A text may speak of PDFs, and an archive may hold one.
        [b'1' | b'2', b'.', b'0'..=b'9', b'\r' | b'\n', ..] => !bytes.starts_with(b"PK"),
        _ => at == 0,
    };
    memchr::memmem::find_iter(bytes, b"%PDF-").find(is_header)
}

fn within_limit(width: usize, height: usize) -> Result<(), PictureFault> {
    match width.saturating_mul(height) {
        0 => Err(PictureFault::NoPixels),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(PictureFault::TooLarge(width, height)),
    }
}

pub fn pixels(bytes: &[u8]) -> Result<Raster<3>, PictureFault> {
    if pixels_end_early(bytes) {
        return Err(PictureFault::CutShort);
    }
    let damaged = |error| match error {
        ImageError::IoError(cause) if cause.kind() == UnexpectedEof => PictureFault::CutShort,
        other => PictureFault::Damaged(other.to_string().trim().to_owned()),
    };
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut decoder = reader
        .map_err(ImageError::from)
        .and_then(ImageReader::into_decoder)
        .map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    within_limit(width as usize, height as usize)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    let (width, height) = (image.width() as usize, image.height() as usize);
    if image.color().has_alpha() {
        return opaque(width, image.into_rgba8().as_chunks().0);
    }
    let pixels = image.into_rgb8().as_chunks().0.to_vec();
    Ok(Raster {
        width,
        height,
        pixels,
    })
}

/// Rows of red, green, blue and opacity, made opaque.
pub fn opaque(width: usize, pixels: &[[u8; 4]]) -> Result<Raster<3>, PictureFault> {
    within_limit(width, pixels.len() / width.max(1))?;
    Ok(flattened(width, pixels))
}

fn pdf(bytes: &Arc<Vec<u8>>) -> Result<Pdf, PictureFault> {
    Pdf::new(bytes.clone()).map_err(|_| PictureFault::Unopenable)
}

/// The PDF in a file, without what comes before it.
pub fn whole_pdf(mut bytes: Vec<u8>) -> Result<Vec<u8>, PictureFault> {
    bytes.drain(..pdf_start(&bytes).unwrap_or(0));
    match pdf_ends_early(&bytes) {
        true => Err(PictureFault::CutShort),
        false => Ok(bytes),
    }
}

pub fn page_count(bytes: &Arc<Vec<u8>>) -> Result<usize, PictureFault> {
    match pdf(bytes)?.pages().len() {
        0 => Err(PictureFault::Unopenable),
        count @ 1..=MAX_PAGES => Ok(count),
        count => Err(PictureFault::TooLong(count)),
    }
}

pub fn page(bytes: &Arc<Vec<u8>>, number: usize) -> Result<Raster<3>, PictureFault> {
    let pdf = pdf(bytes)?;
    let page = pdf.pages().get(number).ok_or(PictureFault::Unopenable)?;
    let (width, height) = page.render_dimensions();
    // A broadsheet gets more pixels than a book, and a mere strip still gets a row of them.
    let longer = width.max(height);
    let scale = (longer * 2.1).clamp(PAGE_SIDE, PAGE_SIDE * 2.0) / longer;
    let settings = hayro::PixmapSettings {
        x_scale: scale.max(2.0 / width),
        y_scale: scale.max(2.0 / height),
        bg_color: WHITE,
    };
    let drawn = hayro::render(
        page,
        &Default::default(),
        &Default::default(),
        &Default::default(),
        &settings,
    );
    opaque(drawn.width().into(), drawn.data_as_u8_slice().as_chunks().0)
}
