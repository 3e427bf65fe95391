//! A line for each losing pair within reach, the smaller pile first. The move on both piles is found last and leads.

use super::Moves;
use std::io::Write;

pub fn losing_pairs(out: &mut impl Write, found: &Moves) -> std::io::Result<()> {
    let mut lines: Vec<String> = Vec::new();
    for (_, to) in (0..found.count()).rev().map(|index| found.move_at(index)) {
        let line = format!("{} {}", to[0].min(to[1]), to[0].max(to[1]));
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    write!(out, "{}", lines.join("\n"))
}
