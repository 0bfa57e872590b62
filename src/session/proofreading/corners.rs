//! The four corners that a person drags onto a grid which was not found.

use crate::picture::{PictureFault, Quad, Spot};
use crate::session::card::{Block, ButtonStyle, Card};
use crate::session::intent::{self, Direction};
use crate::words::msg;

/// How far an arrow key moves a corner, as a share of the picture; and with Shift.
pub const NUDGE: f32 = 0.005;
pub const STRIDE: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners {
    /// As shares of the picture's width and height.
    pub quad: Quad,
    /// The one that the arrow keys move.
    pub chosen: usize,
}

impl Corners {
    /// On this outline, in a picture of this size.
    pub fn at(outline: Quad, size: Spot) -> Corners {
        let share = |it: Spot| inside(Spot::new(it.x / size.x, it.y / size.y));
        Corners {
            quad: Quad(outline.0.map(share)),
            chosen: 0,
        }
    }

    pub fn in_the_middle(size: Spot) -> Corners {
        let reach = size.x.min(size.y) * 0.35;
        let ways = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        Corners::at(
            Quad(ways.map(|(x, y)| size * 0.5 + Spot::new(x, y) * reach)),
            size,
        )
    }

    /// In the pixels of a picture of this size, and clockwise however they were dragged.
    pub fn within(&self, size: Spot) -> Quad {
        let mut corners = self
            .quad
            .0
            .map(|it| Spot::new(it.x * size.x, it.y * size.y));
        let centre = Quad(corners).centre();
        let bearing = |it: &Spot| (it.y - centre.y).atan2(it.x - centre.x);
        corners.sort_by(|p, q| bearing(p).total_cmp(&bearing(q)));
        Quad(corners)
    }

    /// Whether they could be the corners of a square, seen from somewhere.
    pub fn is_square(&self) -> bool {
        self.within(Spot::new(1.0, 1.0)).is_convex()
    }

    pub fn drag(&mut self, corner: usize, spot: Spot) {
        self.chosen = corner % 4;
        self.quad.0[self.chosen] = inside(spot);
    }

    pub fn shift(&mut self, way: Direction, share: f32) {
        let step = match way {
            Direction::Up => Spot::new(0.0, -1.0),
            Direction::Down => Spot::new(0.0, 1.0),
            Direction::Left => Spot::new(-1.0, 0.0),
            Direction::Right => Spot::new(1.0, 0.0),
        };
        self.drag(self.chosen, self.quad.0[self.chosen] + step * share)
    }

    /// With the reason why no puzzle was read, if none was.
    pub fn card(fault: Option<&PictureFault>) -> Card {
        let (title, advice) = match fault {
            Some(PictureFault::CutOff) => (msg!(corners_none_read), msg!(corners_if_cut_off)),
            Some(_) => (msg!(corners_none_read), msg!(corners_if_sudoku)),
            None => (msg!(corners_title), msg!(corners_how)),
        };
        Card::titled(msg!(corners_lead_in), title)
            .say(fault.map(|it| it.message()))
            .say(advice)
            .with([Block::note(msg!(corners_keys))])
            .footed([
                ButtonStyle::Primary.button(msg!(corners_read), intent::FinishProofreading),
                ButtonStyle::Plain.button(msg!(label_cancel), intent::Escape),
            ])
    }
}

fn inside(spot: Spot) -> Spot {
    Spot::new(spot.x.clamp(0.0, 1.0), spot.y.clamp(0.0, 1.0))
}
