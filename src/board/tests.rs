//! Rules and sums, beside the plainest way of working them out.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

fn cells(names: &str) -> CellSet {
    names
        .split(' ')
        .map(|it| it.parse::<Cell>().unwrap())
        .collect()
}

/// Every way of giving each cell one of its options that makes the equation.
fn naive_ways(equation: Equation, options: &[(Cell, DigitSet)]) -> Vec<Vec<Candidate>> {
    let mut ways = vec![Vec::<Candidate>::new()];
    for &(cell, digits) in options {
        let longer = ways.iter().flat_map(|way| {
            let is_free =
                |next: &Candidate| !way.iter().any(|it| it.excludes(*next, Rules::classic()));
            digits
                .at(cell)
                .filter(is_free)
                .map(move |next| [&way[..], &[next]].concat())
        });
        ways = longer.collect();
    }
    let signed = |it: &Candidate| {
        it.digit.value()
            * if equation.plus.contains(it.cell) {
                1
            } else {
                -1
            }
    };
    ways.retain(|way| way.iter().map(signed).sum::<i32>() == equation.amount);
    ways
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_sum_keeps_just_the_digits_that_some_way_uses(
        terms in prop::collection::btree_map(0..14_usize, (1..512_u16, prop::bool::weighted(0.85)), 1..5),
        amount in -3..26_i32,
    ) {
        let side = |wanted| terms.iter().filter(|it| it.1.1 == wanted).map(|it| Cell::from_index(*it.0)).collect();
        let equation = Equation { plus: side(true), minus: side(false), amount };
        let sum = Sum::new(equation, |cell| cell.peers(Rules::classic())).unwrap();
        let options = sum.options(|cell| DigitSet::from_bits(terms[&cell.index()].0));
        let ways = naive_ways(equation, &Vec::from_iter(sum.each(options)));
        let fit = sum.fit(&options);
        assert_eq!(fit.is_some(), !ways.is_empty());
        if let Some(fit) = fit {
            assert_eq!(sum.candidates(fit.options), ways.concat().into_iter().collect());
            let digits = ways.iter().map(|way| way.iter().map(|it| it.digit).collect::<DigitSet>());
            assert!(!sum.is_distinct || Some(fit.required) == digits.reduce(|all, it| all & it));
        }
    }
}

#[test]
fn combinations_come_with_the_low_digits_first() {
    let sets = Vec::from_iter(
        DigitSet::ALL
            .combinations(3, 9)
            .iter()
            .map(|it| format!("{it:?}")),
    );
    assert_eq!(sets, ["{1, 2, 6}", "{1, 3, 5}", "{2, 3, 4}"]);
    assert_eq!(Size::ALL[0].digits().combinations(2, 8), []);
}

#[test]
fn a_total_gives_the_innies_and_the_outies_of_its_houses() {
    let cage = |sum, names| Cage {
        cells: cells(names),
        sum: Some(sum),
    };
    let cages = vec![
        cage(20, "r1c1 r1c2 r1c3 r1c4"),
        cage(22, "r1c5 r1c6 r1c7 r1c8 r2c8"),
    ];
    let rules = Rules::new(Declaration::plain(Size::FULL).with_cages(cages)).unwrap();
    let total = Total {
        houses: HouseSet::of(House::row(0)),
        cages: cells("r1c1 r1c5"),
        clues: 0,
    };
    assert_eq!(
        total.equation(&rules),
        Some(Equation {
            plus: cells("r1c9"),
            minus: cells("r2c8"),
            amount: 3
        })
    );
    let overlapping = Total {
        houses: total.houses.with(House::column(0)),
        ..total
    };
    assert_eq!(
        overlapping.equation(&rules),
        Some(Equation {
            amount: 48,
            plus: cells("r1c9") | House::column(0).cells(&rules),
            minus: cells("r2c8")
        })
    );
    let uncaged = Total {
        houses: total.houses.with(House::column(8)),
        ..total
    };
    assert_eq!(uncaged.equation(&rules), None);
}

#[test]
fn hidden_windows_come_only_with_all_four_windows_and_are_not_cleared_by_a_digit() {
    let with_windows = |count| {
        let extra = Declaration::windows()[..count].to_vec();
        Rules::new(Declaration {
            extra,
            ..Declaration::plain(Size::FULL)
        })
        .unwrap()
    };
    assert_eq!(
        [3, 4].map(|count| with_windows(count).houses().len()),
        [30, 36]
    );
    let (rules, corner, centre) = (with_windows(4), Cell::at(0, 0), Cell::at(4, 4));
    assert!(corner.sees(centre, &rules) && !corner.plain_peers(&rules).contains(centre));
}

#[test]
fn one_puzzle_has_one_set_of_rules_in_whatever_order_it_states_them() {
    let [one, other] = Size::FULL.diagonals();
    let with = |extra: &[CellSet]| {
        Rules::new(Declaration {
            extra: extra.to_vec(),
            ..Declaration::plain(Size::FULL)
        })
        .unwrap()
    };
    assert_eq!(with(&[one, other]), with(&[other, one, other]));
    assert!(with(&[House::row(2).cells(Rules::classic())]).is_classic());
}

#[test]
fn a_fault_in_the_rules_is_named() {
    let fault = |change: fn(&mut Declaration)| {
        let mut declaration = Declaration::plain(Size::new(6).unwrap());
        change(&mut declaration);
        Rules::new(declaration).unwrap_err().to_string()
    };
    assert_eq!(
        fault(|it| it.regions[1].remove(Cell::at(1, 5))),
        "The piece that starts at r1c4 has 5 cells, but each piece must have 6."
    );
    assert_eq!(
        fault(|it| it.extra.push(cells("r1c1 r7c1"))),
        "r7c1 lies outside this 6x6 grid."
    );
    assert_eq!(
        fault(|it| it.add_cages(
            [Cage {
                cells: cells("r2c2"),
                sum: None
            }; 2]
        )),
        "r2c2 is in two cages."
    );
}
