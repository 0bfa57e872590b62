//! Where the main parts of the window lie, for the tour to point at.

use eframe::egui::{Context, Id, Rect};

#[derive(Clone, Copy, Debug, Hash)]
pub enum Landmark {
    Board,
    Pad,
    Help,
    Teacher,
    Menus,
}

impl Landmark {
    pub fn is_at(self, ctx: &Context, rect: Rect) {
        ctx.data_mut(|data| data.insert_temp(Id::unique(self), rect));
    }

    pub fn rect(self, ctx: &Context) -> Rect {
        ctx.data(|data| data.get_temp(Id::unique(self)))
            .unwrap_or(Rect::ZERO)
    }
}
