//! A page as PNG.

use tiny_skia::{Color, FillRule, Paint, Pixmap, Transform};

use super::page::{Page, PageItem};
use super::type_setting::{outline, spaced};
use crate::drawing::Colour;

/// Sharp on a printer, and small enough to send.
const PIXELS_PER_INCH: f32 = 200.0;
const PIXELS_PER_POINT: f32 = PIXELS_PER_INCH / 72.0;
const INCHES_PER_METRE: f32 = 39.37;

pub fn write(page: &Page) -> Vec<u8> {
    encode(&paint(page)).expect("a picture of a page's size encodes into memory")
}

fn paint(page: &Page) -> Pixmap {
    let size = page.size * PIXELS_PER_POINT;
    let mut pixels = Pixmap::new(size.x.round() as u32, size.y.round() as u32)
        .expect("every page is at least a pixel wide and high");
    pixels.fill(colour(page.background));
    let to_pixels = Transform::from_scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
    for item in &page.items {
        match item {
            PageItem::Outline { path, fill, stroke } => {
                if let Some(fill) = *fill {
                    pixels.fill_path(path, &ink(fill), FillRule::Winding, to_pixels, None);
                }
                if let Some(pen) = stroke {
                    let stroke = tiny_skia::Stroke {
                        width: pen.width,
                        ..Default::default()
                    };
                    pixels.stroke_path(path, &ink(pen.colour), &stroke, to_pixels, None);
                }
            }
            PageItem::Text { start, text, style } => {
                for (character, distance) in spaced(text, *style) {
                    let Some(path) = outline(character, style.weight) else {
                        continue;
                    };
                    let place = to_pixels
                        .pre_translate(start.x + distance, start.y)
                        .pre_scale(style.scale(), style.scale());
                    pixels.fill_path(&path, &ink(style.colour), FillRule::Winding, place, None);
                }
            }
        }
    }
    pixels
}

fn encode(pixels: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    // Every pixel is opaque, so tiny-skia's premultiplied colours are the plain ones.
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let per_metre = (PIXELS_PER_INCH * INCHES_PER_METRE).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.data())?;
    writer.finish()?;
    Ok(file)
}

fn colour(Colour { red, green, blue }: Colour) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn ink(shade: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(shade));
    paint
}
