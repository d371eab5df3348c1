//! Pitches, keys and chords, and how they are spelt.

/// A MIDI note number: semitones, with middle C (`C4`) at 60.
pub(crate) type Pitch = i32;

pub(crate) const OCTAVE: i32 = 12;

pub(crate) fn hertz(pitch: Pitch) -> f32 {
    440.0 * ((pitch - 69) as f32 / OCTAVE as f32).exp2()
}

/// Reads a note such as `A4`, `F#5` or `Bb2`.
pub(crate) fn parse_pitch(text: &str) -> Option<Pitch> {
    let (class, octave) = split_class(text)?;
    let octave = octave.parse::<i32>().ok().filter(|octave| (0..=8).contains(octave))?;
    Some(class + OCTAVE * (1 + octave))
}

/// Takes a note's name, as semitones above C, from the front of `text`.
fn split_class(text: &str) -> Option<(i32, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = "C D EF G A B".find(letter)? as i32;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// The lowest pitch of `class` that is not below `floor`.
fn at_or_above(floor: Pitch, class: i32) -> Pitch {
    floor + (class - floor).rem_euclid(OCTAVE)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Key {
    /// Always in the octave round middle C, so that tuned effects keep their register in any key.
    pub tonic: Pitch,
    scale: [i32; 7],
}

impl Key {
    const LOWEST_TONIC: Pitch = 57;
    /// The key of tuned effects while no music plays.
    pub(crate) const C_MAJOR: Self = Self { tonic: 60, scale: [0, 2, 4, 5, 7, 9, 11] };

    pub(crate) fn parse(tonic: &str, mode: &str) -> Option<Self> {
        let (class, "") = split_class(tonic)? else { return None };
        let scale = match mode {
            "major" => Self::C_MAJOR.scale,
            "minor" => [0, 2, 3, 5, 7, 8, 10],
            "dorian" => [0, 2, 3, 5, 7, 9, 10],
            "harmonic" => [0, 2, 3, 5, 7, 8, 11],
            "hijaz" => [0, 1, 4, 5, 7, 8, 10],
            _ => return None,
        };
        Some(Self { tonic: at_or_above(Self::LOWEST_TONIC, class), scale })
    }

    /// The whole octaves, and the semitones left over, from the tonic up to the scale's `degree`.
    pub(crate) fn climb(self, degree: u32) -> (u32, i32) {
        let length = self.scale.len() as u32;
        (degree / length, self.scale[(degree % length) as usize])
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Chord {
    root: i32,
    /// Semitones above the root.
    intervals: &'static [i32],
}

impl Chord {
    /// Reads a chord such as `F`, `Dm`, `A7` or `C#dim`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (root, quality) = split_class(text)?;
        let intervals: &[i32] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "dim" => &[0, 3, 6],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            "maj7" => &[0, 4, 7, 11],
            _ => return None,
        };
        Some(Self { root, intervals })
    }

    /// The root, third, fifth or seventh (`member` 0 to 3). A triad's seventh is its octave.
    pub(crate) fn member(self, member: usize, floor: Pitch) -> Pitch {
        at_or_above(floor, self.root) + self.intervals.get(member).unwrap_or(&OCTAVE)
    }

    /// The whole chord within one octave, so that it moves to the next by small steps.
    pub(crate) fn voicing(self, floor: Pitch) -> impl Iterator<Item = Pitch> {
        self.intervals.iter().map(move |interval| at_or_above(floor, self.root + interval))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_spelt_with_a_letter_an_accidental_and_an_octave() {
        assert_eq!(["C4", "F#5", "Bb2"].map(parse_pitch), [Some(60), Some(78), Some(46)]);
        assert_eq!(["H4", "C", "C99", "é4", ""].map(parse_pitch), [None; 5]);
        assert_eq!(parse_pitch("A5").map(hertz), Some(880.0));
    }

    #[test]
    fn a_voicing_stays_within_the_octave_above_its_floor() {
        let voicing: Vec<_> = Chord::parse("A7").unwrap().voicing(60).collect();
        assert_eq!(voicing, [69, 61, 64, 67]);
    }
}
