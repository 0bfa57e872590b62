//! How large everything is drawn: the person's zoom, within what the window can hold.

use eframe::egui::{Context, Vec2, vec2};

/// The least room, in points, in which nothing is clipped.
pub const SMALLEST_LAYOUT: Vec2 = vec2(680.0, 480.0);
/// Beyond this room the words grow with the board instead of shrinking beside it.
const LARGEST_LAYOUT: Vec2 = vec2(1600.0, 1100.0);
const PERCENTAGES: [u16; 8] = [80, 90, 100, 110, 125, 150, 175, 200];

pub fn larger(percent: u16) -> u16 {
    PERCENTAGES
        .into_iter()
        .find(|&step| step > percent)
        .unwrap_or(200)
}

pub fn smaller(percent: u16) -> u16 {
    PERCENTAGES
        .into_iter()
        .rfind(|&step| step < percent)
        .unwrap_or(80)
}

/// The window's size as the system measures it, whatever the zoom.
pub fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// Whether the window is large enough for a larger zoom to show.
pub fn has_room_to_grow(ctx: &Context, percent: u16) -> bool {
    percent >= 200 || factor(window_size(ctx), larger(percent)) > factor(window_size(ctx), percent)
}

pub fn apply(ctx: &Context, percent: u16) {
    let factor = factor(window_size(ctx), percent);
    if (factor - ctx.zoom_factor()).abs() > 0.001 {
        ctx.set_zoom_factor(factor);
    }
}

fn factor(window: Vec2, percent: u16) -> f32 {
    let in_steps = |ratio: f32, step: f32| (ratio / step + 0.001).floor() * step;
    let growth = in_steps((window / LARGEST_LAYOUT).min_elem(), 0.25).max(1.0);
    let limit = in_steps((window / SMALLEST_LAYOUT).min_elem(), 0.05).max(0.5);
    (growth * f32::from(percent.clamp(80, 200)) / 100.0).min(limit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zoom_stops_where_the_layout_would_be_clipped() {
        assert_eq!(factor(vec2(800.0, 600.0), 100), 1.0);
        assert_eq!(factor(vec2(1920.0, 1080.0), 200), 2.0);
        assert!((factor(vec2(800.0, 600.0), 200) - 1.15).abs() < 0.001);
    }

    #[test]
    fn words_grow_in_a_very_large_window() {
        assert_eq!(factor(vec2(3840.0, 2160.0), 100), 1.75);
    }
}
