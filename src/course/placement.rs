//! The exercises by which an experienced solver shows what they can skip.

use crate::step::Technique::{self, *};

/// One exercise, and the lessons that solving it passes.
pub struct Probe {
    pub technique: Technique,
    pub passes: &'static [&'static str],
}

/// In the order of the course. The placement ends at the first that the learner does not know.
pub const PROBES: [Probe; 8] = [
    Probe {
        technique: HiddenSingle,
        passes: &["rules", "full-house", "hidden-single", "naked-single"],
    },
    Probe {
        technique: Claiming,
        passes: &[
            "candidates",
            "pointing",
            "claiming",
            "direct-pointing",
            "direct-claiming",
        ],
    },
    Probe {
        technique: HiddenPair,
        passes: &["naked-pair", "hidden-pair", "direct-hidden-pair"],
    },
    Probe {
        technique: NakedTriple,
        passes: &["naked-triple"],
    },
    Probe {
        technique: XWing,
        passes: &["x-wing"],
    },
    Probe {
        technique: Skyscraper,
        passes: &["links", "skyscraper"],
    },
    Probe {
        technique: XyWing,
        passes: &["xy-wing"],
    },
    Probe {
        technique: UniqueRectangle1,
        passes: &["unique-rectangle-1"],
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::lessons;

    #[test]
    fn each_probe_passes_its_own_lesson_and_others_in_the_order_of_the_course() {
        let mut course = lessons().map(|it| it.id);
        for Probe { technique, passes } in PROBES {
            assert!(passes.contains(&technique.id()));
            assert!(
                passes.iter().all(|&id| course.any(|it| it == id)),
                "{passes:?}"
            );
        }
    }
}
