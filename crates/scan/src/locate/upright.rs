//! Proposes grids whose lines run along the picture's own axes, as in a screenshot.

use image::GrayImage;

use crate::picture::Quad;

/// An edge that runs straight for so many pixels is taken for a part of a line.
const SHORTEST_RUN: u32 = 14;
const SMALLEST_PITCH: usize = 10;
const MOST_SPANS: usize = 8;
const MOST_PROPOSALS: usize = 6;

/// The first and the last line of a grid along one axis.
#[derive(Clone, Copy)]
struct Span {
    first: usize,
    last: usize,
    score: f32,
}

/// The likeliest grids of `size` cells to a side.
pub fn quads(shades: &GrayImage, size: usize) -> Vec<Quad> {
    let (width, height) = (shades.width() as usize, shades.height() as usize);
    let across = spans(&line_lengths(width, height, |x, y| shades.as_raw()[y * width + x]), size);
    let down = spans(&line_lengths(height, width, |y, x| shades.as_raw()[y * width + x]), size);

    let mut pairs: Vec<(Span, Span)> = Vec::new();
    for &x in &across {
        let is_squarish = |y: &&Span| {
            (0.8..1.25).contains(&((y.last - y.first) as f32 / (x.last - x.first) as f32))
        };
        pairs.extend(down.iter().filter(is_squarish).map(|&y| (x, y)));
    }
    pairs.sort_by(|a, b| (b.0.score + b.1.score).total_cmp(&(a.0.score + a.1.score)));
    let quad = |&(x, y): &(Span, Span)| {
        let corners = [(x.first, y.first), (x.last, y.first), (x.last, y.last), (x.first, y.last)];
        corners.map(|(x, y)| (x as f32 + 0.5, y as f32 + 0.5))
    };
    pairs.iter().take(MOST_PROPOSALS).map(quad).collect()
}

/// For each of so many `places`, how much of the `length` that runs across it is line.
fn line_lengths(places: usize, length: usize, shade: impl Fn(usize, usize) -> u8) -> Vec<f32> {
    let mut lengths = vec![0; places];
    for (place, total) in lengths.iter_mut().enumerate().take(places.saturating_sub(1)).skip(1) {
        let mut run = 0;
        for along in 0..length {
            let is_edge = shade(place - 1, along).abs_diff(shade(place + 1, along)) >= 3;
            run = if is_edge { run + 1 } else { 0 };
            *total += if run == SHORTEST_RUN { run } else { u32::from(run > SHORTEST_RUN) };
        }
    }
    // A line has two edges, and boxes may be set a little apart. So what is near counts, but for less.
    let near = |place: usize| {
        let around = place.saturating_sub(4)..(place + 5).min(places);
        around
            .map(|other| lengths[other] as f32 * (1.0 - 0.02 * other.abs_diff(place).pow(2) as f32))
            .fold(0.0, f32::max)
    };
    (0..places).map(near).collect()
}

/// The best ways to lay evenly spaced lines on the `lengths`, with none between them.
fn spans(lengths: &[f32], size: usize) -> Vec<Span> {
    let score = |first: usize, last: usize| {
        let at = |halves: usize| lengths[first + ((last - first) * halves + size) / (2 * size)];
        // No line counts for more than the side of the grid.
        let side = (last - first) as f32;
        let lines =
            (0..=size).map(|line| super::mesh::weight_of_line(line, size) * at(2 * line).min(side));
        lines.sum::<f32>() - 0.5 * (0..size).map(|cell| at(2 * cell + 1).min(side)).sum::<f32>()
    };
    let mut all = Vec::new();
    for first in (0..lengths.len()).step_by(2) {
        let lasts = (first + size * SMALLEST_PITCH..lengths.len()).rev().step_by(2);
        all.extend(lasts.map(|last| Span { first, last, score: score(first, last) }));
    }
    let mut best = Vec::new();
    while best.len() < MOST_SPANS
        && let Some(&span) = all.iter().max_by(|a, b| a.score.total_cmp(&b.score))
    {
        let tolerance = (span.last - span.first) / (3 * size);
        all.retain(|other| {
            other.first.abs_diff(span.first).max(other.last.abs_diff(span.last)) > tolerance
        });
        best.push(span);
    }
    best
}
