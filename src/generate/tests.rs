use super::*;
#[test]
fn tmp() {
    for g in [Grade::Easy, Grade::Medium, Grade::Hard] { for i in 0..2 {
        let p = generate(&Wish{symmetry: Symmetry::Rotational, ..Wish::for_grade(g)}, 1, i, &Cancel::default()).unwrap();
        println!("@{} {} {} {}", p.position.grid, g.id(), g.name(), i+1);
    }}
}
