//! The finders, one file a family. They hold no words and never see the solution.

mod cancel;
mod combinations;
mod context;
mod found;
mod intersections;
pub mod singles;
mod slots;
mod subsets;

pub use cancel::Cancel;
pub use context::Context;
pub use found::Found;

use crate::board::HouseSet;
use crate::step::Technique;

/// Runs one technique's finder.
pub fn find(technique: Technique, context: &Context, found: &mut Found) {
    use Technique::*;
    match technique {
        FullHouse => singles::full_house(context, found),
        HiddenSingle => singles::hidden(context, found),
        NakedSingle => singles::naked(context, found),
        Pointing => intersections::find(context, technique, HouseSet::BOXES, found),
        Claiming => intersections::find(context, technique, HouseSet::LINES, found),
        DirectPointing => intersections::direct(context, technique, HouseSet::BOXES, found),
        DirectClaiming => intersections::direct(context, technique, HouseSet::LINES, found),
        DirectHiddenPair => subsets::direct(context, technique, 2, found),
        DirectHiddenTriple => subsets::direct(context, technique, 3, found),
        NakedPair => subsets::naked(context, technique, 2, found),
        NakedTriple => subsets::naked(context, technique, 3, found),
        NakedQuad => subsets::naked(context, technique, 4, found),
        HiddenPair => subsets::hidden(context, technique, 2, found),
        HiddenTriple => subsets::hidden(context, technique, 3, found),
        HiddenQuad => subsets::hidden(context, technique, 4, found),
        _ => {}
    }
}
