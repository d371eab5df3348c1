//! Runs the rounds of a test. Each has dice of its own, so any one can be run again alone.

use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use polterex::internal::dice::Dice;

/// Only a round that has hung takes this long.
const PATIENCE: Duration = Duration::from_secs(180);

/// How many rounds a test has in every run, and how many under `POLTEREX_SOAK=1`.
pub struct Rounds {
    pub quick: u64,
    pub full: u64,
}

impl Rounds {
    /// Gives each round's result, once none has panicked or hung.
    #[track_caller]
    pub fn run<T: Send + 'static>(self, round: impl Fn(&mut Dice) -> T + Send + 'static) -> Vec<T> {
        let is_full = env::var_os("POLTEREX_SOAK").is_some_and(|value| value == "1");
        let numbers = match chosen_round() {
            Some(number) => number..number + 1,
            None => 0..if is_full { self.full } else { self.quick },
        };
        let ((sender, results), mut queue) = (channel(), numbers.clone());
        thread::spawn(move || {
            queue.try_for_each(|number| {
                let mut dice = Dice::new(number, "soak");
                sender.send(catch_unwind(AssertUnwindSafe(|| round(&mut dice))).ok())
            })
        });
        let (mut passed, mut failed) = (Vec::new(), Vec::new());
        for number in numbers {
            match results.recv_timeout(PATIENCE) {
                Ok(Some(result)) => passed.push(result),
                Err(RecvTimeoutError::Timeout) => panic!("round {number} has hung"),
                _ => {
                    eprintln!("That was POLTEREX_ROUND={number}.");
                    failed.push(number);
                }
            }
        }
        assert!(failed.is_empty(), "these rounds failed: {failed:?}");
        passed
    }

    /// For rounds that damage a file and say whether it was still accepted. Some must be and some
    /// must not, or the damage tests only one side of the checks.
    #[track_caller]
    pub fn run_damaging(self, round: impl Fn(&mut Dice) -> bool + Send + 'static) {
        let verdicts = self.run(round);
        let accepted = verdicts.iter().filter(|&&is_accepted| is_accepted).count();
        println!("{accepted} of {} were accepted", verdicts.len());
        assert!(chosen_round().is_some() || (1..verdicts.len()).contains(&accepted));
    }
}

fn chosen_round() -> Option<u64> {
    let number = env::var("POLTEREX_ROUND").ok()?;
    Some(number.parse().expect("POLTEREX_ROUND is the number of a round"))
}
