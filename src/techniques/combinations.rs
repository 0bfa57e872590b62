//! Choices of a few small sets whose union stays small: the search behind subsets and fish.

/// Visits each choice of `size` sets whose union has at most `limit` members. Sets, the choice and
/// the union are all masks of nine bits. A set of fewer than two members is a single and is left out.
pub fn each_tight_choice(
    sets: &[u16; 9],
    size: usize,
    limit: usize,
    visit: &mut impl FnMut(u16, u16),
) {
    let mut usable = 0;
    for (index, &set) in sets.iter().enumerate() {
        usable |= u16::from((2..=limit).contains(&members(set))) << index;
    }
    extend(sets, usable, (0, 0), size, limit, visit);
}

fn extend(
    sets: &[u16; 9],
    mut usable: u16,
    (chosen, union): (u16, u16),
    missing: usize,
    limit: usize,
    visit: &mut impl FnMut(u16, u16),
) {
    while members(usable) >= missing {
        let index = usable.trailing_zeros() as usize;
        usable &= usable - 1;
        let grown = (chosen | 1 << index, union | sets[index]);
        if members(grown.1) > limit {
            continue;
        }
        if missing == 1 {
            visit(grown.0, grown.1);
        } else {
            extend(sets, usable, grown, missing - 1, limit, visit);
        }
    }
}

/// The bits set among the low nine. A table beats `count_ones` where the build may not assume the
/// processor's own instruction.
pub fn members(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    COUNTS[usize::from(mask & 511)].into()
}
