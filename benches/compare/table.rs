//! The results as a Markdown table, a row at a time, since a whole run takes minutes.

use crate::run::Usage;

pub struct Table(());

impl Table {
    pub fn start() -> Self {
        println!("| What | Ours | Beside | Ratio | Target | Met |");
        println!("|---|---|---|---|---|---|");
        Self(())
    }

    /// We should be `least` times as fast as the peer, if that is present.
    pub fn race(
        &mut self,
        what: &str,
        ours: &Usage,
        (name, peer): (&str, Option<Usage>),
        least: f64,
    ) {
        self.ratio(
            what,
            ours.cpu_seconds,
            (name, peer.map(|peer| peer.cpu_seconds)),
            least,
        );
    }

    pub fn ratio(&mut self, what: &str, ours: f64, (name, other): (&str, Option<f64>), least: f64) {
        let target = format!("at least {}×", (least * 100.0).round() / 100.0);
        match other {
            Some(other) => {
                let (ratio, met) = (other / ours, verdict(other / ours >= least));
                println!(
                    "| {what} | {ours:.3} s | {name} {other:.2} s | {ratio:.2}× | {target} | {met} |"
                );
            }
            None => println!("| {what} | {ours:.3} s | {name} absent | | {target} | |"),
        }
    }

    pub fn limit(&mut self, what: &str, ours: f64, most: f64, unit: &str) {
        let met = verdict(ours < most);
        println!("| {what} | {ours:.1} {unit} | | | under {most} {unit} | {met} |");
    }
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "yes" } else { "no" }
}
