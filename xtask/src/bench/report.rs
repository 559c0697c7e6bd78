//! The benchmark's output, as Markdown tables.

use std::fs;

use ninebit_core::InstructionSet;

use super::contestant::Contestant;

pub struct Timings {
    /// How many puzzles, or other units, one run deals with.
    pub items: usize,
    /// By contestant, then by run.
    pub seconds: Vec<Vec<f64>>,
}

pub fn print_machine() {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name: &str| {
        let mut fields = info.lines().filter_map(|line| line.split_once(':'));
        fields.find(|(key, _)| key.trim() == name).map_or("unknown", |(_, value)| value.trim())
    };
    let sets: Vec<_> = InstructionSet::available().map(InstructionSet::name).collect();
    println!(
        "CPU: {}, family {}, model {}",
        field("model name"),
        field("cpu family"),
        field("model")
    );
    println!("Instruction sets: {}", sets.join(", "));
    println!("Times are medians, and the spread is from the first quartile to the third.");
    println!("A ratio is the median, over the runs, of the row's time over the column's.");
}

pub fn print_table(set: &str, unit: &str, contestants: &[Contestant], timings: &Timings) {
    let rows = || contestants.iter().zip(&timings.seconds);
    let ours = || rows().filter(|(contestant, _)| contestant.is_ours);
    let headings: String =
        ours().map(|(ours, _)| format!(" {:>10} |", format!("/ {}", ours.name))).collect();
    println!("\n{set}, {} {unit}s\n", timings.items);
    println!("| {:<16} | {:>15} | spread |{headings}", "program", format!("µs per {unit}"));
    println!("| {:-<16} | {:->15} | -----: |{}", "", ":", " ---------: |".repeat(ours().count()));
    for (contestant, seconds) in rows() {
        let [low, median, high] = quartiles(seconds.clone());
        let ratio_to =
            |base: &[f64]| quartiles(seconds.iter().zip(base).map(|(a, b)| a / b).collect())[1];
        let ratios: String =
            ours().map(|(_, base)| format!(" {:>10.2} |", ratio_to(base))).collect();
        let name =
            format!("{}{}", if contestant.is_ours { "ninebit " } else { "" }, contestant.name);
        let (micros, spread) = (median * 1e6 / timings.items as f64, 100.0 * (high - low) / median);
        println!("| {name:<16} | {micros:>15.3} | {spread:>5.0}% |{ratios}");
    }
}

fn quartiles(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[values.len() * quarter / 4])
}
