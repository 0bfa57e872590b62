//! Goes through the sums of a position, the easiest first.

use crate::step::Technique;
use crate::techniques::open_sum::{MOST_IN_A_TOTAL, OpenSum, difficulty, on_a_total};
use crate::techniques::{Context, Found};

/// Visits the cages, and then the totals of two or more cells for as long as `found` has a use for
/// this technique on them.
pub fn each_sum<'a>(
    context: &'a Context,
    technique: Technique,
    found: &mut Found,
    mut visit: impl FnMut(&'a OpenSum, &mut Found),
) {
    context.cages().iter().for_each(|cage| visit(cage, found));
    for cells in (2..MOST_IN_A_TOTAL).take_while(|_| !context.is_cancelled()) {
        if found.wants(
            on_a_total(technique, difficulty(Technique::Innies, cells, 1)),
            1,
        ) {
            for total in context.totals(cells) {
                if found.wants(total.difficulty_of(technique), 1) {
                    visit(total, found);
                }
            }
        }
    }
}
