//! The neural network that tells what a cell shows. `training/train.py` has the same layers, and writes
//! their weights.
//!
//! It needs only convolution and pooling. They are written out here, since a crate that runs any model
//! would not fit in the site's download.

use std::array;
use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};

use crate::patch::SIDE;

/// The outputs of a layer are worked out in groups of this many, which fill the registers of a CPU.
const GROUP: usize = 16;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("weights.bin")));

/// What the network makes of a cell. Each number is a probability.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    /// That it has no large digit, and that it has each from 1 to 9.
    pub digits: [f32; 10],
    /// That it has a digit that is turned by so many quarters, anticlockwise.
    pub turns: [f32; 4],
    pub handwriting: f32,
    pub cage: f32,
    /// That it has each digit from 1 to 9 as a small mark.
    pub marks: [f32; 9],
}

impl Odds {
    pub fn mean_of(all: &[Self]) -> Self {
        let mean =
            |value: &dyn Fn(&Self) -> f32| all.iter().map(value).sum::<f32>() / all.len() as f32;
        Self {
            digits: array::from_fn(|digit| mean(&|odds| odds.digits[digit])),
            turns: array::from_fn(|turns| mean(&|odds| odds.turns[turns])),
            handwriting: mean(&|odds| odds.handwriting),
            cage: mean(&|odds| odds.cage),
            marks: array::from_fn(|digit| mean(&|odds| odds.marks[digit])),
        }
    }
}

/// `ink` is that of a `Patch`.
pub fn odds_of(ink: Vec<f32>) -> Odds {
    let Network { strokes, whole, marks } = &*NETWORK;
    let mut features = Features { side: SIDE, channels: 1, values: ink };
    for layer in strokes {
        features = layer.apply(&features).rectified();
    }
    let coarse = whole[0].apply(&features.pooled(2)).rectified().pooled(2);
    let cell = whole[2].apply(&whole[1].apply(&coarse).rectified()).values;
    let anywhere =
        marks[1].apply(&marks[0].apply(&features).rectified()).pooled(features.side).values;

    let [upright, left, upside_down, right, _no_digit] = softmax(&cell[10..15]);
    Odds {
        digits: softmax(&cell[..10]),
        turns: [upright, left, upside_down, right],
        handwriting: sigmoid(cell[15]),
        cage: sigmoid(cell[16]),
        marks: array::from_fn(|digit| sigmoid(anywhere[digit])),
    }
}

fn softmax<const N: usize>(scores: &[f32]) -> [f32; N] {
    array::from_fn(|own| 1.0 / scores.iter().map(|other| (other - scores[own]).exp()).sum::<f32>())
}

fn sigmoid(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}

struct Network {
    strokes: [Layer; 3],
    whole: [Layer; 3],
    marks: [Layer; 2],
}

impl Network {
    fn load(mut bytes: &[u8]) -> Self {
        let mut layer = |inputs, outputs, window| Layer::load(&mut bytes, inputs, outputs, window);
        let window = |size, stride, pad| Window { size, stride, pad };
        Self {
            strokes: [
                layer(1, 16, window(5, 2, 2)),
                layer(16, 32, window(3, 2, 1)),
                layer(32, 48, window(3, 1, 1)),
            ],
            whole: [
                layer(48, 48, window(3, 1, 1)),
                layer(48, 96, window(3, 1, 0)),
                layer(96, 17, window(1, 1, 0)),
            ],
            marks: [layer(48, 64, window(1, 1, 0)), layer(64, 9, window(1, 1, 0))],
        }
    }
}

/// A square of pixels, row by row, with some values for each.
struct Features {
    side: usize,
    channels: usize,
    values: Vec<f32>,
}

impl Features {
    fn at(&self, x: usize, y: usize) -> usize {
        (y * self.side + x) * self.channels
    }

    fn rectified(mut self) -> Self {
        self.values.iter_mut().for_each(|value| *value = value.max(0.0));
        self
    }

    /// The highest of each channel in each square of this `size`.
    fn pooled(&self, size: usize) -> Self {
        let (side, channels) = (self.side / size, self.channels);
        let mut pooled = Self { side, channels, values: vec![f32::MIN; side * side * channels] };
        for (pixel, values) in self.values.chunks_exact(channels).enumerate() {
            let start = pooled.at(pixel % self.side / size, pixel / self.side / size);
            for (highest, value) in pooled.values[start..].iter_mut().zip(values) {
                *highest = highest.max(*value);
            }
        }
        pooled
    }

    /// With a frame of zeros that is `pad` wide.
    fn padded(&self, pad: usize) -> Self {
        let (side, channels) = (self.side + 2 * pad, self.channels);
        let mut padded = Self { side, channels, values: vec![0.0; side * side * channels] };
        for (y, row) in self.values.chunks_exact(self.side * channels).enumerate() {
            let start = padded.at(pad, y + pad);
            padded.values[start..][..row.len()].copy_from_slice(row);
        }
        padded
    }
}

#[derive(Clone, Copy)]
struct Window {
    size: usize,
    stride: usize,
    pad: usize,
}

/// A convolution. Its outputs are filled up to whole groups with ones that are always zero.
struct Layer {
    window: Window,
    groups: Vec<Group>,
}

struct Group {
    biases: [f32; GROUP],
    /// By the row and the column in the window, and then by the input.
    weights: Vec<[f32; GROUP]>,
}

impl Layer {
    /// Takes the layer off the front of `bytes`: a scale and a bias for each output, and a byte for each weight.
    fn load(bytes: &mut &[u8], inputs: usize, outputs: usize, window: Window) -> Self {
        let taps = window.size * window.size * inputs;
        let (floats, rest) = bytes.split_at(8 * outputs);
        let (weights, rest) = rest.split_at(taps * outputs);
        *bytes = rest;
        let floats: Vec<f32> =
            floats.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect();
        let (scales, biases) = floats.split_at(outputs);
        let group = |first: usize| {
            let each = |value: &dyn Fn(usize) -> f32| {
                array::from_fn(
                    |lane| if first + lane < outputs { value(first + lane) } else { 0.0 },
                )
            };
            let tap = |tap: &[u8]| each(&|output| f32::from(tap[output] as i8) * scales[output]);
            Group {
                biases: each(&|output| biases[output]),
                weights: weights.chunks(outputs).map(tap).collect(),
            }
        };
        Self { window, groups: (0..outputs).step_by(GROUP).map(group).collect() }
    }

    fn apply(&self, input: &Features) -> Features {
        let (input, Window { size, stride, .. }) = (input.padded(self.window.pad), self.window);
        let (side, channels) = ((input.side - size) / stride + 1, self.groups.len() * GROUP);
        let mut output = Features { side, channels, values: vec![0.0; side * side * channels] };
        // The compiler makes vectors of the loops, for whichever instructions this CPU has.
        dispatch!(Level::new(), _simd => self.convolve(&input, &mut output));
        output
    }

    /// Three pixels of a row share each weight that is loaded. Every side is 1 or a multiple of three.
    #[inline(always)]
    fn convolve(&self, input: &Features, output: &mut Features) {
        let Window { size, stride, .. } = self.window;
        let len = size * input.channels;
        for (number, group) in self.groups.iter().enumerate() {
            for y in 0..output.side {
                for first in (0..output.side).step_by(3) {
                    let xs = [first, first + 1, first + 2].map(|x| x.min(output.side - 1));
                    let mut sums = [group.biases; 3];
                    for (dy, weights) in group.weights.chunks_exact(len).enumerate() {
                        let row = |x: usize| {
                            &input.values[input.at(x * stride, y * stride + dy)..][..len]
                        };
                        let (a, b, c) = (row(xs[0]), row(xs[1]), row(xs[2]));
                        for tap in 0..len {
                            for lane in 0..GROUP {
                                sums[0][lane] += a[tap] * weights[tap][lane];
                                sums[1][lane] += b[tap] * weights[tap][lane];
                                sums[2][lane] += c[tap] * weights[tap][lane];
                            }
                        }
                    }
                    for (x, sum) in xs.into_iter().zip(sums) {
                        let start = output.at(x, y) + number * GROUP;
                        output.values[start..][..GROUP].copy_from_slice(&sum);
                    }
                }
            }
        }
    }
}
