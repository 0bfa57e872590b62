//! The results as a Markdown table, a row at a time, since a whole run takes minutes.

use crate::run::Usage;

pub struct Table(());

impl Table {
    pub fn start() -> Self {
        println!("| What | Ours | Beside | Ratio |");
        println!("|---|---|---|---|");
        Self(())
    }

    pub fn race(&mut self, what: &str, ours: &Usage, (name, peer): (&str, Option<Usage>)) {
        self.ratio(
            what,
            ours.cpu_seconds,
            (name, peer.map(|peer| peer.cpu_seconds)),
        );
    }

    pub fn ratio(&mut self, what: &str, ours: f64, (name, other): (&str, Option<f64>)) {
        match other {
            Some(other) => println!(
                "| {what} | {ours:.3} s | {name} {other:.2} s | {:.2}× |",
                other / ours
            ),
            None => println!("| {what} | {ours:.3} s | {name} absent | |"),
        }
    }

    pub fn figure(&mut self, what: &str, ours: f64, unit: &str) {
        println!("| {what} | {ours:.1} {unit} | | |");
    }
}
