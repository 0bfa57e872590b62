//! Junior exocets.

use crate::board::{CandidateSet, CellSet, DigitSet, HouseSet};
use crate::narrate::Role;
use crate::narrate::narrator::{Narrator, ask, say, summarize};
use crate::narrate::template::borrowing;
use crate::narrate::words::{any, plurals};
use crate::step::Exocet;

pub fn exocet(narrator: &mut Narrator, exocet: &Exocet) {
    let (
        grid,
        rules,
        &Exocet {
            base, cross_lines, ..
        },
    ) = (narrator.grid, narrator.rules(), exocet);
    let (digits, targets) = (grid.candidates_in(base), CellSet::from_iter(exocet.targets));
    let (own, band) = (
        base.common_houses(rules),
        (base | targets).houses(rules) & HouseSet::BOXES,
    );
    let (crossing, outside) = (
        cross_lines.cells(rules) & band.cells(rules),
        cross_lines.cells(rules) - band.cells(rules),
    );
    ask!(narrator: "Cells A take two digits. The marked [lines] need each of those three times. Where must they come again?");
    narrator.out.keep().whole_set(grid, base, Role::Group(0));
    say!(narrator: "{base}, the [base] A, take two of {digits}. Follow one of those two digits, whichever it is.", base, digits);
    narrator.out.keep().houses(cross_lines, Role::Context);
    say!(narrator: "{cross_lines} need that digit three times, once each. Count how often it fits in them outside {band}.", cross_lines, band).houses(band, Role::Pattern);
    let mut untold = digits;
    for &(digit, cover) in &exocet.covers {
        let alike: DigitSet = exocet
            .covers
            .iter()
            .filter(|it| it.1 == cover)
            .map(|it| it.0)
            .collect();
        if untold.contains(digit) {
            untold -= alike;
            let places = CandidateSet::product(alike, outside);
            match cover.len() {
                0 => say!(narrator: "The {alike} have no place there.", alike = plurals(alike)).contents(grid, base, Role::Pattern),
                1 => say!(narrator: "The {alike} there all lie in {cover}, which has room for only one of each.", alike = plurals(alike), cover),
                _ => say!(narrator: "The {alike} there all lie in {cover}, so there is room for two at most.", alike = plurals(alike), cover),
            }
            .houses(cover, Role::Pattern).candidates(places & *grid.all_candidates(), Role::Pattern).digits((places & *grid.all_placed()).cells(), Role::Pattern);
        }
    }
    let companions = crossing - own.cells(rules) - targets;
    say!(narrator: "So the third must be inside {band}. But the [base] [blocks] it in {own}, and {companions} cannot be {digits}.", band, own, companions, digits = any(digits))
        .houses(band, Role::Context)
        .cells(crossing - targets, Role::Excluded)
        .houses(own, Role::Pattern);
    narrator.out.restore(0);
    let marker = narrator.out.keep().whole_set(grid, base, Role::Group(0));
    targets.iter().fold(marker, |marker, it| {
        marker.set(CellSet::of(it), Role::Group(1))
    });
    say!(narrator: "That leaves {targets}, the targets B. The same goes for the other digit of the [base], so the targets take the same two digits as the base.", targets);
    for (target, mirror) in exocet.targets.into_iter().zip(exocet.mirrors) {
        if let Some(block) = mirror.first().map(|it| it.block()) {
            let (lines, line) = (
                own & HouseSet::LINES,
                mirror.common_houses(rules).cells(rules) & crossing & block.cells(rules),
            );
            let blocked = ((target.houses(rules) & HouseSet::LINES) - cross_lines) | lines;
            say!(narrator: "{block} also needs the digit of {target}. It is used in {blocked}, and {line} cannot take it. So {mirror} repeats {target}.", block, target, blocked, line, mirror = any(mirror))
.houses(blocked.with(block), Role::Context).cells(line, Role::Excluded)
                .whole_cells(grid, mirror, Role::Pattern);
        }
    }
    let direct = exocet.by_targets(grid) & narrator.removed();
    if !direct.is_empty() {
        narrator.conclude_some(
            direct,
            borrowing!("The [base] and the targets keep only the digits that they share, so"),
        );
    }
    if direct != narrator.removed() {
        let mirrors: CellSet = exocet.mirrors.into_iter().collect();
        narrator.conclude_some(narrator.removed() - direct, borrowing!("A target and the cell that repeats it must have the same digit of the [base], so")).cells(mirrors, Role::Pattern);
    }
    let mirrors: CellSet = exocet.mirrors.into_iter().collect();
    match mirrors.is_empty() {
true => summarize!(narrator: "Whichever two digits {base} take, {cross_lines} force the same two into {targets}, so", base, cross_lines, targets),
false => summarize!(narrator: "Whichever two digits {base} take must come again in {targets}, and a target's digit once more in {mirrors}, so", base, targets, mirrors = any(mirrors)).cells(mirrors, Role::Pattern),
}.houses(cross_lines, Role::Context);
}
