//! The small convolutional network that says what one cell holds. `training/train.py` makes it.

use std::sync::LazyLock;

use super::patch::SIDE;

/// Each convolution's outputs, and whether they are pooled. These must agree with the training.
const CONVOLUTIONS: [(usize, bool); 4] = [(16, true), (32, true), (64, false), (64, true)];
const HIDDEN: usize = 128;
const OUTPUTS: usize = 14;

static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let (numbers, _) = include_bytes!("../../assets/model/cells.bin").as_chunks();
    numbers.iter().copied().map(f32::from_le_bytes).collect()
});

/// What the model makes of one cell.
#[derive(Clone, Copy, Debug)]
pub struct Impression([f32; OUTPUTS]);

impl Impression {
    /// Of a normalised patch.
    pub fn of(patch: Vec<f32>) -> Self {
        let mut weights = &WEIGHTS[..];
        let (mut values, mut side, mut inputs) = (patch, SIDE, 1);
        for (outputs, is_pooled) in CONVOLUTIONS {
            values = convolved(
                &values,
                side,
                take(&mut weights, 9 * inputs * outputs),
                outputs,
            );
            if is_pooled {
                (values, side) = (pooled(&values, side, outputs), side / 2);
            }
            rescale(&mut values, take(&mut weights, outputs * 2), 0.0);
            inputs = outputs;
        }
        for (outputs, least) in [(HIDDEN, 0.0), (OUTPUTS, f32::MIN)] {
            let mut sums = vec![0.0; outputs];
            accumulate(
                &mut sums,
                &values,
                take(&mut weights, values.len() * outputs),
            );
            rescale(&mut sums, take(&mut weights, outputs * 2), least);
            values = sums;
        }
        debug_assert!(weights.is_empty());
        Self(std::array::from_fn(|at| values[at]))
    }

    pub fn mean(several: &[Self]) -> Self {
        let sum = |at: usize| several.iter().map(|it| it.0[at]).sum::<f32>();
        Self(std::array::from_fn(|at| sum(at) / several.len() as f32))
    }

    /// The chances of no digit, and of 1 to 9. Pencil marks count as no digit.
    pub fn chances(&self) -> [f32; 10] {
        shares(std::array::from_fn(|at| self.0[at]))
    }

    /// The chance that it is a letter, a symbol, or a digit that is not upright.
    pub fn strangeness(&self) -> f32 {
        shares::<11>(std::array::from_fn(|at| self.0[at]))[10]
    }

    /// The log-odds that the digit is handwritten.
    pub fn handwriting(&self) -> f32 {
        self.0[11]
    }

    /// Whether a killer's dashes run inside the cell.
    pub fn is_caged(&self) -> bool {
        self.0[12] > 0.0
    }

    /// The digit's height, as a share of the cell's.
    pub fn height(&self) -> f32 {
        self.0[13]
    }
}

fn shares<const N: usize>(logits: [f32; N]) -> [f32; N] {
    let most = logits.into_iter().fold(f32::MIN, f32::max);
    let odds = logits.map(|logit| (logit - most).exp());
    odds.map(|one| one / odds.iter().sum::<f32>())
}

fn take<'a>(weights: &mut &'a [f32], count: usize) -> &'a [f32] {
    let taken;
    (taken, *weights) = weights.split_at(count);
    taken
}

fn accumulate(sums: &mut [f32], inputs: &[f32], weights: &[f32]) {
    for (&input, weights) in inputs.iter().zip(weights.chunks_exact(sums.len())) {
        if input != 0.0 {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += input * weight;
            }
        }
    }
}

/// Values lie by row, column and channel.
fn convolved(values: &[f32], side: usize, weights: &[f32], outputs: usize) -> Vec<f32> {
    let inputs = values.len() / (side * side);
    let mut result = vec![0.0; side * side * outputs];
    for (at, sums) in result.chunks_exact_mut(outputs).enumerate() {
        let (y, x) = (at / side, at % side);
        let (left, right) = (x.max(1) - 1, (x + 2).min(side));
        for row in y.max(1) - 1..(y + 2).min(side) {
            let tap = (row + 1 - y) * 3 + left + 1 - x;
            let near = &values[(row * side + left) * inputs..(row * side + right) * inputs];
            accumulate(sums, near, &weights[tap * inputs * outputs..]);
        }
    }
    result
}

fn pooled(values: &[f32], side: usize, channels: usize) -> Vec<f32> {
    let mut result = vec![f32::MIN; values.len() / 4];
    for (at, pixel) in values.chunks_exact(channels).enumerate() {
        let target = (at / side / 2 * (side / 2) + at % side / 2) * channels;
        for (most, &value) in result[target..].iter_mut().zip(pixel) {
            *most = most.max(value);
        }
    }
    result
}

fn rescale(values: &mut [f32], scales_and_biases: &[f32], least: f32) {
    let (scales, biases) = scales_and_biases.split_at(scales_and_biases.len() / 2);
    for pixel in values.chunks_exact_mut(scales.len()) {
        for ((value, scale), bias) in pixel.iter_mut().zip(scales).zip(biases) {
            *value = (*value * scale + bias).max(least);
        }
    }
}
