//! The values against the pile, as an SVG.

use super::chart::{Axis, BLUE, Chart, GREY, RED};
use super::{DRAW, LOSS, Meaning, Pattern, Sequence, Stored};

const PREPERIOD_COLOUR: &str = "#f7dc9c";

/// Plots the values with the losing piles in red and the preperiod shaded. Under 150 KB however many there are.
pub fn plot<V: Stored>(sequence: Sequence<V>, pattern: &Pattern, title: &str) -> String {
    let points = sequence.piles().map(|pile| (pile, sequence.value(pile)));
    let highest = points.clone().map(|point| point.1).max().unwrap_or(0);
    let last = sequence.piles().next_back().unwrap_or(sequence.first);
    let x = Axis { label: "pile", min: sequence.first, max: last, pixels: 800 };
    let y = match sequence.meaning {
        Meaning::SgValues => Axis { label: "value", min: 0, max: highest, pixels: 400 },
        Meaning::Outcomes => Axis { label: "outcome", min: 0, max: highest, pixels: 120 },
    };
    let mut chart = Chart::new(title, &subtitle(pattern), x, y);
    let mut legend = vec![(BLUE, "winning"), (RED, "losing")];
    if let Some(preperiod) = pattern.preperiod().filter(|&preperiod| preperiod > sequence.first) {
        chart.shade_before(preperiod);
        legend.push((PREPERIOD_COLOUR, "preperiod"));
    }
    let is_drawn = |value: u64| sequence.meaning == Meaning::Outcomes && value == DRAW;
    if is_drawn(highest) {
        chart.scatter(points.clone().filter(|point| is_drawn(point.1)), GREY);
        legend.push((GREY, "drawn"));
    }
    chart.scatter(points.clone().filter(|point| point.1 != LOSS && !is_drawn(point.1)), BLUE);
    chart.scatter(points.filter(|point| point.1 == LOSS), RED);
    chart.legend(&legend);
    chart.finish()
}

fn subtitle(pattern: &Pattern) -> String {
    let Some(cycle) = pattern.cycle else { return "no period found".to_string() };
    let saltus = if cycle.saltus > 0 { format!(", saltus {}", cycle.saltus) } else { String::new() };
    format!("period {}{saltus}, preperiod {} ({})", cycle.period, cycle.preperiod, pattern.status())
}
