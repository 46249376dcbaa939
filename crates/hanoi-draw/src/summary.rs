//! A solution in brief, for a notebook.

use hanoi_core::{Count, Solution};

use crate::words::{counted, grouped, letters};

/// Enough for the whole classic solution for four disks.
const MOVES_SHOWN: u64 = 15;

/// A fragment of HTML with a solution's length and its first moves. It comes at once for a solution
/// of any length, and takes its colours from the page around it.
pub fn solution_html(solution: &Solution) -> String {
    const PARAGRAPH: &str = "<p style=\"overflow-wrap:anywhere\">";
    let (length, quality) = (counted(solution.length(), "move"), quality(solution));
    let mut html = format!("<div>\n{PARAGRAPH}<strong>{length}</strong>, {quality}</p>\n");
    if *solution.length() > 0 {
        let names = letters(solution.puzzle().rules().pegs());
        html +=
            "<table>\n<thead><tr><th>Step</th><th>Disk</th><th>From</th><th>To</th></tr></thead>\n";
        html += "<tbody>\n";
        for (step, made) in (1..).zip(solution.range(0, MOVES_SHOWN)) {
            let [source, target] = [made.source, made.target].map(|peg| &names[usize::from(peg)]);
            let disk = made.disk;
            html += &format!(
                "<tr><td>{step}</td><td>{disk}</td><td>{source}</td><td>{target}</td></tr>\n"
            );
        }
        html += "</tbody>\n</table>\n";
    }
    let rest = solution.length().checked_sub(&Count::from(MOVES_SHOWN));
    if let Some(rest) = rest.filter(|rest| *rest > 0) {
        html += &format!("{PARAGRAPH}… and {} more</p>\n", grouped(rest));
    }
    html + "</div>\n"
}

/// What is known about a solution's length.
fn quality(solution: &Solution) -> &'static str {
    match solution.proved_optimal() {
        true => "the fewest possible",
        false => "the best known, not proved to be the fewest",
    }
}
