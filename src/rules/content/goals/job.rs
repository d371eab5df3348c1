//! A demolition job: bring down all but the landmarks, in a few bites.

use super::{Emblem, Facts, Kind, Need, Standing, Terms};
use crate::rules::content::special::Special;

pub(super) const KIND: Kind = Kind {
    keys: &["bites"],
    wards: &[Special::Landmark],
    city_needs: &[Need {
        is_met: |city| city.census.most_buildings > city.census.count(Special::Landmark),
        message: "a job needs something to bring down",
        help: "paint a building that is not a landmark",
    }],
    ..Kind::new("job", Emblem::Building, standing)
};

/// A fallen ward puts the win out of reach, but is no forfeit, since a bite can be taken back.
fn standing(_: Terms, facts: &Facts) -> Option<Standing> {
    let most = facts.to_fell.saturating_sub(facts.wards_fallen);
    Some(Standing::untimed(facts.goal_progress.done.min(most), facts.to_fell))
}
