//! A file of weights: the signature, the numbers in 16 bits each, and their CRC-32.

use super::sizes::{FEATURES, LINKS};
use super::weights::{LIMIT, Weights};
use crate::model::BadWeights;
use crate::search::Seed;

const SIGNATURE: &[u8] = b"Filetto gomoku network 2\n";
/// A network with no lines and one layer. Its files may also be the bare numbers.
const SIGNATURE_1: &[u8] = b"Filetto gomoku network 1\n";
/// A stored number is a multiple of its inverse.
const PRECISION: f32 = 2048.0;

impl Weights {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        if let Some(rest) = bytes.strip_prefix(SIGNATURE) {
            let mut weights = Self::zero();
            fill(weights.rows(), checked(rest)?)?;
            return Ok(weights);
        }
        from_version_1(bytes.strip_prefix(SIGNATURE_1).map_or(Ok(bytes), checked)?)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = |weight: &mut f32| ((*weight * PRECISION).round() as i16).to_le_bytes();
        let numbers: Vec<u8> = self.clone().rows().flatten().flat_map(stored).collect();
        [SIGNATURE, &numbers, &crc32fast::hash(&numbers).to_le_bytes()].concat()
    }
}

fn checked(numbers_and_check: &[u8]) -> Result<&[u8], BadWeights> {
    match numbers_and_check.split_last_chunk() {
        Some((numbers, &check)) if crc32fast::hash(numbers) == u32::from_le_bytes(check) => Ok(numbers),
        _ => Err(BadWeights::Damaged),
    }
}

fn fill<'a>(rows: impl Iterator<Item = &'a mut [f32]>, numbers: &[u8]) -> Result<(), BadWeights> {
    let mut rest = numbers;
    for row in rows {
        let stored = rest.split_off(..2 * row.len()).ok_or(BadWeights::Foreign)?;
        for (weight, &pair) in row.iter_mut().zip(stored.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) / PRECISION;
        }
        if row.iter().any(|weight| weight.abs() > LIMIT) {
            return Err(BadWeights::Foreign);
        }
    }
    if rest.is_empty() && numbers.iter().any(|&byte| byte != 0) { Ok(()) } else { Err(BadWeights::Foreign) }
}

/// It plays as before, but for a small constant chance of a draw.
fn from_version_1(numbers: &[u8]) -> Result<Weights, BadWeights> {
    const OWN: usize = FEATURES / 2;
    let mut weights = Weights::untrained(&mut Seed(0).rng());
    let head = &mut *weights.head;
    head.keep_to_features_and_one_layer();

    let parts = weights.shapes.iter_mut().chain(&mut weights.pattern_pairs).map(|part| &mut part.0[..OWN]);
    let layer = head.from_features.iter_mut().chain(&mut head.first_biases).chain(&mut head.to_lead[..1]);
    let worths = head.feature_worths.rows.iter_mut().chain([&mut head.feature_worths.biases]);
    fill(parts.chain(layer.map(|row| &mut row.0[..])).chain(worths.map(|row| &mut row.0[..])), numbers)?;

    // Offers and gates that start as features learn sooner than random ones.
    for part in weights.shapes.iter_mut().chain(&mut weights.pattern_pairs) {
        for n in 0..LINKS / 2 {
            part.0[OWN + n] = part.0[n];
            part.0[OWN + LINKS / 2 + n] = (part.0[LINKS / 2 + n] - part.0[n]).clamp(-LIMIT, LIMIT);
        }
    }
    Ok(weights)
}

#[cfg(test)]
mod tests {
    use super::super::super::board::{Board, Point, Rule, Shape};
    use super::super::Network;
    use super::*;
    use crate::grid::Size;

    #[test]
    fn a_file_is_read_as_it_was_written() {
        let bytes = include_bytes!("weights.bin");
        assert!(Weights::from_bytes(bytes).unwrap().to_bytes() == bytes && bytes.len() < 3_000_000);
    }

    #[test]
    fn a_file_of_version_1_gives_the_value_that_it_gave() {
        // One feature of 1/4 for each line with a stone, which the first hidden unit reads for the mover.
        let hidden_weights = (Shape::COUNT + 900) * 32;
        let value_weights = hidden_weights + (64 + 4) * 32;
        let mut numbers = vec![0i16; value_weights + 32 + 33 * 64];
        for shape in 0..Shape::COUNT {
            numbers[32 * shape] = 512;
        }
        numbers[hidden_weights] = 2048;
        numbers[value_weights] = 2048;
        let bare: Vec<u8> = numbers.into_iter().flat_map(i16::to_le_bytes).collect();
        let signed = [SIGNATURE_1, &bare, &crc32fast::hash(&bare).to_le_bytes()].concat();
        let mut board = Board::new(Rule::Freestyle, Size::new(15, 15));
        board.play(Point::at(7, 7));
        for bytes in [bare, signed] {
            let network = Network::new(&Weights::from_bytes(&bytes).unwrap(), Rule::Freestyle);
            // 32 points see the stone, and their sum is pooled by 1/16.
            let log_odds = network.judge(&network.sums(&board), board.to_move()).log_odds();
            assert!((log_odds - 0.5).abs() < 0.01, "{log_odds}");
        }
    }
}
