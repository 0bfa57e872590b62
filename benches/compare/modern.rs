//! Explaining puzzles with thermometers, arrows, dots and lines, beside pencilmark.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::Outcome;
use crate::run::{Runner, measure};
use crate::table::Table;

/// Each puzzle is a run of its own, as a person would ask for it. What pencilmark takes to start is left out.
pub fn explain(
    runner: &Runner,
    data: &Path,
    pencilmark: Option<&Path>,
    table: &mut Table,
) -> Outcome<()> {
    let file = runner.file("modern");
    let theirs = |program: &Path, puzzle: String| -> Outcome<f64> {
        fs::write(&file, puzzle)?;
        let mut command = runner.peer(program)?;
        Ok(measure(command.args(["rate", "--json", "--steps"]).arg(&file), None)?.cpu_seconds)
    };
    let start = pencilmark.map(|it| theirs(it, String::new())).transpose()?;
    let (mut ours, mut peer) = (Vec::new(), Vec::new());
    for line in fs::read_to_string(data.join("modern/approachable.jsonl"))?.lines() {
        fs::write(&file, line)?;
        ours.push(runner.ours(1, "explain --json", [&file])?.cpu_seconds);
        if let Some((program, start)) = pencilmark.zip(start) {
            peer.push(
                theirs(
                    program,
                    translated(&serde_json::from_str(line)?)?.to_string(),
                )? - start,
            );
        }
    }
    let slowest = ours.iter().copied().fold(0.0, f64::max);
    let ours = median(ours).ok_or("there is no approachable puzzle")?;
    table.ratio(
        "`explain --json`, the median approachable puzzle",
        ours,
        ("pencilmark", median(peer)),
    );
    table.figure("`explain --json`, the slowest of them", slowest * 1e3, "ms");
    Ok(())
}

fn median(mut seconds: Vec<f64>) -> Option<f64> {
    seconds.sort_by(f64::total_cmp);
    seconds.get(seconds.len() / 2).copied()
}

/// The puzzle in pencilmark's JSON.
fn translated(puzzle: &Value) -> Outcome<Value> {
    let list = |key: &str| puzzle[key].as_array().into_iter().flatten();
    let cages = list("cages")
        .map(|it| json!({"kind": "cage", "cells": it["cells"], "sum": it["sum"], "unique": true}));
    let rules = list("constraints").map(|it| {
        let (rule, cells) = (it["rule"].as_str().unwrap_or_default(), &it["cells"]);
        Ok(match rule {
            "thermometer" => json!({"type": "line", "kind": "thermo", "cells": cells}),
            "whisper" | "renban" | "palindrome" | "between" | "region-sum" => {
                json!({"type": "line", "kind": rule.replace('-', "_"), "cells": cells})
            }
            "arrow" => json!({"type": rule, "circle": it["circle"], "line": cells}),
            "little-killer" | "sandwich" => {
                json!({"type": rule.replace('-', "_"), "cells": cells, "total": it["sum"]})
            }
            "white-dot" | "black-dot" => {
                json!({"type": "kropki", "color": &rule[..5], "cells": cells})
            }
            "x" | "v" => json!({"type": "xv", "letter": rule, "cells": cells}),
            "greater" => json!({"type": "less", "cells": [cells[1], cells[0]]}),
            "odd" | "even" => json!({"type": "parity", "parity": rule, "cells": cells}),
            "quadruple" => json!({"type": rule, "cells": cells, "digits": it["digits"]}),
            "anti-knight" | "anti-king" | "non-consecutive" => {
                json!({"type": rule.replace('-', "")})
            }
            _ => Err(format!("pencilmark is not told of {rule}"))?,
        })
    });
    let rules = rules.collect::<Outcome<Vec<_>>>()?;
    Ok(json!({"numbers": puzzle["puzzle"], "regions": Vec::from_iter(cages), "rules": rules}))
}
