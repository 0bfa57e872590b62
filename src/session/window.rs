//! The window's size, and how large everything in it is drawn.

use std::time::Duration;

use super::settings::Settings;

/// The least room, in points, in which nothing is clipped.
pub const SMALLEST_LAYOUT: [f32; 2] = [680.0, 480.0];
/// Beyond this room the words grow with the board instead of shrinking beside it.
const LARGEST_LAYOUT: [f32; 2] = [1600.0, 1100.0];
const ZOOM_PERCENTAGES: [u16; 8] = [80, 90, 100, 110, 125, 150, 175, 200];
/// A shape is remembered once it has held this long. A window that is being maximised grows
/// before it says why, and one that opens maximised does not say so at first.
const SETTLING: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowShape {
    /// As the system measures it, whatever the zoom.
    pub size: [f32; 2],
    pub maximized: bool,
    pub fullscreen: bool,
}

pub struct WindowState {
    pub shape: WindowShape,
    pub settles_at: Option<Duration>,
}

impl WindowState {
    /// As it was last time, within reason.
    pub fn remembered(settings: &Settings) -> WindowState {
        let [width, height] = settings.window_size;
        let within = |length: f32, least: f32, most| length.max(least / 2.0).min(most);
        let shape = WindowShape {
            size: [
                within(width, SMALLEST_LAYOUT[0], 7680.0),
                within(height, SMALLEST_LAYOUT[1], 4320.0),
            ],
            maximized: settings.maximized,
            fullscreen: false,
        };
        WindowState {
            shape,
            settles_at: None,
        }
    }

    pub fn reshape(&mut self, shape: WindowShape, now: Duration) {
        (self.shape, self.settles_at) = (shape, Some(now + SETTLING));
    }

    /// Notes the shape for the next start, if it has settled by `now`.
    pub fn remember(&mut self, settings: &mut Settings, now: Duration) {
        if self.settles_at.take_if(|at| *at <= now).is_some() && !self.shape.fullscreen {
            settings.maximized = self.shape.maximized;
            if !self.shape.maximized {
                settings.window_size = self.shape.size;
            }
        }
    }

    /// The person's zoom, within what the window can hold.
    pub fn zoom_factor(&self, percent: u16) -> f32 {
        let fits = |[width, height]: [f32; 2], step: f32| {
            let ratio = (self.shape.size[0] / width).min(self.shape.size[1] / height);
            (ratio / step + 0.001).floor() * step
        };
        let wanted = fits(LARGEST_LAYOUT, 0.25).max(1.0) * f32::from(percent.clamp(80, 200));
        (wanted / 100.0).min(fits(SMALLEST_LAYOUT, 0.05).max(0.5))
    }

    /// The next larger zoom, unless the window is too small to show it.
    pub fn zoomed_in(&self, percent: u16) -> Option<u16> {
        match ZOOM_PERCENTAGES.into_iter().find(|&step| step > percent) {
            Some(step) => (self.zoom_factor(step) > self.zoom_factor(percent)).then_some(step),
            None => Some(percent),
        }
    }
}

pub fn zoomed_out(percent: u16) -> u16 {
    let smaller = ZOOM_PERCENTAGES.into_iter().rfind(|&step| step < percent);
    smaller.unwrap_or(percent)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn factor(size: [f32; 2], percent: u16) -> f32 {
        let mut window = WindowState::remembered(&Settings::default());
        window.shape.size = size;
        window.zoom_factor(percent)
    }

    #[test]
    fn zoom_stops_where_the_layout_would_be_clipped_and_grows_in_a_very_large_window() {
        assert_eq!(factor([800.0, 600.0], 100), 1.0);
        assert_eq!(factor([1920.0, 1080.0], 200), 2.0);
        assert!((factor([800.0, 600.0], 200) - 1.15).abs() < 0.001);
        assert_eq!(factor([3840.0, 2160.0], 100), 1.75);
    }
}
