//! Pattern overlay: every place that no way of completing its digit uses.

use super::{Context, Found};
use crate::board::CandidateSet;
use crate::step::{Pattern, Premise, Step, Technique};

pub fn find(context: &Context, found: &mut Found) {
    for digit in context.digits_with_unusable_places() {
        let eliminations = CandidateSet::of(digit, context.unusable_places(digit));
        let houses = (context.grid.places(digit).houses(context.rules()) & context.houses).iter();
        let premises = houses.map(|house| Premise::House(house, digit));
        let mut step = Step::removing(
            Technique::PatternOverlay,
            &eliminations,
            premises,
            Pattern::Overlay(digit),
        );
        step.premises = step.needed_premises(context.grid, context.cancel);
        found.add(step);
    }
}
