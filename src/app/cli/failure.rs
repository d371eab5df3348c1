//! Why a program stops early, and the exit status that says so.

use std::io::ErrorKind;

use crate::files::load::Report;
use crate::files::storage::SaveError;

#[derive(Debug)]
pub enum Failure {
    /// The command line is wrong: status 2.
    Usage(String),
    /// The run failed: status 1.
    Run(String),
    /// The data is bad, and this report of it is shown as it is: status 1.
    Report(String),
    /// Whoever was reading the results has had enough, which is no fault.
    ClosedPipe,
}

impl From<Report> for Failure {
    fn from(report: Report) -> Self {
        Self::Report(report.to_string())
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Write { cause, .. } if cause.kind() == ErrorKind::BrokenPipe => {
                Self::ClosedPipe
            }
            other => Self::Run(other.to_string()),
        }
    }
}
