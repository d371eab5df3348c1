//! Making a puzzle: a finished district, from which towers are taken back for as long as reasoning
//! alone would put them right. Each step of that is forced, so there is just one answer.

use super::district::{District, TOO_TALL};
use crate::rules::content::SkylineStage;
use crate::rules::dice::Dice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skyline {
    /// The listed buildings have their heights, and the rest are too tall.
    pub clues: District,
    pub solution: District,
}

impl Skyline {
    pub fn new(stage: SkylineStage, seed: u64) -> Self {
        let mut dice = Dice::new(seed, "skyline");
        let mut solution = District::unbitten(stage.block.map(|side| side as usize));
        finish(&mut solution, &mut dice);

        let mut towers: Vec<usize> = (0..solution.heights.len()).collect();
        dice.shuffle(&mut towers);
        let mut clues = solution.clone();
        let mut wanted = stage.towers;
        for tower in towers {
            let mut fewer = clues.clone();
            fewer.heights[tower] = TOO_TALL;
            if wanted > 0 && yields_to_reason(fewer.clone()) {
                clues = fewer;
                wanted -= 1;
            }
        }
        Self { clues, solution }
    }
}

/// At random, starting with the tower that has the fewest choices. Says whether it could.
fn finish(district: &mut District, dice: &mut Dice) -> bool {
    let choices = district.choices();
    let unbitten = (0..choices.len()).filter(|&tower| district.heights[tower] == TOO_TALL);
    let Some(tower) = unbitten.min_by_key(|&tower| choices[tower].count_ones()) else {
        return true;
    };
    let mut heights: Vec<u8> = (1..=9).filter(|height| choices[tower] >> height & 1 == 1).collect();
    dice.shuffle(&mut heights);
    for height in heights {
        district.heights[tower] = height;
        if finish(district, dice) {
            return true;
        }
    }
    district.heights[tower] = TOO_TALL;
    false
}

fn yields_to_reason(mut district: District) -> bool {
    while let Some(step) = district.deduce() {
        district.heights[step.tower] = step.height;
    }
    !district.heights.contains(&TOO_TALL)
}
