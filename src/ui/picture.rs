//! The person's picture: straightened beside the board or beneath it, or whole with corners to drag.

use std::sync::Arc;

use eframe::egui::{
    Color32, ColorImage, CursorIcon, Id, Pos2, Rect, Role, Sense, Stroke, StrokeKind,
    TextureFilter, TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::language::text;
use super::theme::{RADIUS, Theme, colour};
use super::view::View;
use crate::board::Cell;
use crate::drawing::{Palette, Scene};
use crate::picture::{Raster, ShownPicture, Spot};
use crate::session::{Corners, intent};
use crate::words::msg;

const HANDLE_RADIUS: f32 = 11.0;

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Own,
    /// With a ground as dark or as light as the board's, whose lines would be lost on grey.
    Faint {
        is_dark: bool,
    },
}

/// Shows the grid in a square of this side. Its cells can be chosen like the board's.
pub fn straightened(
    ui: &mut Ui,
    view: &mut View,
    pixels: Option<&Arc<Raster<3>>>,
    scene: &Scene,
    side: f32,
) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover());
    let rect = Rect::from_center_size(room.center(), Vec2::splat(side));
    let Some(pixels) = pixels else {
        ui.painter()
            .rect_filled(rect, RADIUS, Theme::of(ui).surface);
        return;
    };
    paint(ui, pixels, rect, 0.0, Tone::Own);
    let pitch = side / (scene.side() + 2.0 * ShownPicture::RIM);
    let bounds = |cell: Cell| {
        let place = vec2(cell.column().offset() as f32, cell.row().offset() as f32);
        Rect::from_min_size(
            rect.min + (place + Vec2::splat(ShownPicture::RIM)) * pitch,
            Vec2::splat(pitch),
        )
    };
    // The picture has colours of its own, whatever the theme.
    let (doubt, chosen) = (Palette::LIGHT.doubt().ink, Palette::LIGHT.learner.ink);
    for (cells, ink) in [
        (scene.doubts, doubt),
        (scene.selection | view.pointed_at, chosen),
    ] {
        for cell in cells {
            outlined(
                |stroke| {
                    _ = ui
                        .painter()
                        .rect_stroke(bounds(cell), 2.0, stroke, StrokeKind::Middle)
                },
                colour(ink),
            );
        }
    }
    let response = ui.interact(rect, Id::unique("straightened"), Sense::CLICK);
    response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, text(msg!(spoken_straightened))));
    let pointer = response
        .interact_pointer_pos()
        .filter(|_| response.clicked());
    let mut cells = scene.declaration().size.cells().iter();
    if let Some(cell) = pointer.and_then(|at| cells.find(|&it| bounds(it).contains(at))) {
        view.ask(intent::Select(cell));
    }
}

/// Lays the straightened grid on the board's square, faintly enough to be told from what is typed.
pub fn beneath_board(ui: &Ui, pixels: &Arc<Raster<3>>, rect: Rect, scene: &Scene) {
    let rim = ShownPicture::RIM / (scene.side() + 2.0 * ShownPicture::RIM);
    let paper = Theme::of(ui).board.paper;
    let is_dark = is_dark(&[[paper.red, paper.green, paper.blue]]);
    paint(ui, pixels, rect, rim, Tone::Faint { is_dark });
}

/// Shows the whole picture in all its room.
pub fn with_corners(ui: &mut Ui, view: &mut View, shown: &ShownPicture, corners: &Corners) {
    let (room, size) = (
        ui.max_rect().shrink(HANDLE_RADIUS),
        vec2(shown.size().x, shown.size().y),
    );
    let rect = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
    paint(ui, &shown.whole, rect, 0.0, Tone::Own);
    let on_screen = |spot: Spot| rect.lerp_inside(vec2(spot.x, spot.y));
    let ink = colour(Palette::LIGHT.learner.ink);
    let quad = corners.within(Spot::new(1.0, 1.0));
    for share in [0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0]
        .into_iter()
        .filter(|_| corners.is_square())
    {
        for ends in [[(share, 0.0), (share, 1.0)], [(0.0, share), (1.0, share)]] {
            let ends = ends.map(|(across, down)| on_screen(quad.at(across, down)));
            outlined(|stroke| _ = ui.painter().line_segment(ends, stroke), ink);
        }
    }
    for (corner, centre) in corners.quad.0.map(on_screen).into_iter().enumerate() {
        let fill = if corner == corners.chosen {
            ink.gamma_multiply(0.45)
        } else {
            Color32::TRANSPARENT
        };
        outlined(
            |stroke| _ = ui.painter().circle(centre, HANDLE_RADIUS, fill, stroke),
            ink,
        );
        let handle = Rect::from_center_size(centre, Vec2::splat(HANDLE_RADIUS * 4.0));
        let response = ui.interact(handle, Id::unique(("corner", corner)), Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Slider,
                true,
                text(msg!(spoken_corner, number = corner + 1)),
            )
        });
        if let Some(pointer) = response
            .on_hover_cursor(CursorIcon::Grab)
            .interact_pointer_pos()
        {
            let share = (pointer - rect.min) / rect.size();
            view.ask(intent::DragCorner(corner, Spot::new(share.x, share.y)));
        }
    }
}

/// Draws in ink on a white edge, which shows on any picture.
fn outlined(draw: impl Fn(Stroke), ink: Color32) {
    draw(Stroke::new(4.0, Color32::WHITE));
    draw(Stroke::new(2.0, ink));
}

/// Only one picture shows at a time, so one texture is kept. `rim` is the share that is left out at each side.
fn paint(ui: &Ui, pixels: &Arc<Raster<3>>, rect: Rect, rim: f32, tone: Tone) {
    type Kept = (Arc<Raster<3>>, TextureHandle, Tone);
    let kept = ui.data(|data| data.get_temp::<Kept>(Id::NULL));
    let kept = kept
        .filter(|it| Arc::ptr_eq(&it.0, pixels) && it.2 == tone)
        .unwrap_or_else(|| {
            let toned = toned(&pixels.pixels, tone);
            let image = ColorImage::from_rgb([pixels.width, pixels.height], toned.as_flattened());
            let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
            (
                pixels.clone(),
                ui.load_texture("picture", image, smooth),
                tone,
            )
        });
    let opacity = if tone == Tone::Own { 1.0 } else { 0.45 };
    let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    ui.painter().image(
        kept.1.id(),
        rect,
        all.shrink(rim),
        Color32::WHITE.gamma_multiply(opacity),
    );
    ui.data_mut(|data| data.insert_temp(Id::NULL, kept));
}

fn is_dark(pixels: &[[u8; 3]]) -> bool {
    let dark = pixels.iter().filter(|[_, green, _]| *green < 90);
    dark.count() * 2 > pixels.len()
}

fn toned(pixels: &[[u8; 3]], tone: Tone) -> Vec<[u8; 3]> {
    // Light and dark change places, and each hue stays what it is.
    let inverted = |pixel: &[u8; 3]| {
        let [red, green, blue] = *pixel;
        let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
        pixel.map(|it| (u8::MAX - most) + (it - least))
    };
    match tone {
        Tone::Faint { is_dark: wanted } if wanted != is_dark(pixels) => {
            pixels.iter().map(inverted).collect()
        }
        _ => pixels.to_vec(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_beneath_the_board_takes_the_lightness_of_the_theme() {
        let page = [[255, 255, 255], [250, 250, 250], [200, 0, 0]];
        let dark = toned(&page, Tone::Faint { is_dark: true });
        assert_eq!(dark, [[0, 0, 0], [5, 5, 5], [255, 55, 55]]);
        assert_eq!(toned(&dark, Tone::Faint { is_dark: false }), page);
        assert_eq!(toned(&page, Tone::Faint { is_dark: false }), page);
    }
}
