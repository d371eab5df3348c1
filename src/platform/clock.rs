//! What time it is.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// A reading of a clock that never goes back, for measuring and pacing.
pub(crate) type Moment = web_time::Instant;

/// By the calendar, which the user may set back.
pub(crate) fn now() -> Timestamp {
    Timestamp::now()
}

/// In UTC, so that every player has the same daily city.
pub(crate) fn today() -> Date {
    TimeZone::UTC.to_datetime(now()).date()
}
