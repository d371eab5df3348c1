//! Sound effects. Each has a [`Recipe`] of tones, varied on every play; the [`Stage`] decides
//! which are heard when there are too many.

mod arsenal;
mod boss;
mod combat;
mod destruction;
mod interface;
mod layers;
mod monster;
mod recipe;
mod rewards;
mod stage;
mod street;

pub use stage::Stage;

use super::Effect;
use recipe::Recipe;

fn recipe(effect: Effect) -> Recipe {
    match effect {
        Effect::Step => monster::STEP,
        Effect::Hurt => monster::HURT,
        Effect::Roar => monster::ROAR,
        Effect::RoarReady => monster::ROAR_READY,
        Effect::RoarEmpty => monster::ROAR_EMPTY,
        Effect::LowEnergy => monster::LOW_ENERGY,
        Effect::Phase => monster::PHASE,
        Effect::Pickup => monster::PICKUP,
        Effect::PickupEnd => monster::PICKUP_END,
        Effect::Hit => destruction::HIT,
        Effect::CollapseSmall => destruction::COLLAPSE_SMALL,
        Effect::CollapseLarge => destruction::COLLAPSE_LARGE,
        Effect::Topple => destruction::TOPPLE,
        Effect::ToppleLand => destruction::TOPPLE_LAND,
        Effect::Explosion => destruction::EXPLOSION,
        Effect::Blackout => destruction::BLACKOUT,
        Effect::Rebuild => destruction::REBUILD,
        Effect::ComboNote => destruction::COMBO_NOTE,
        Effect::ComboEnd => destruction::COMBO_END,
        Effect::Scream => street::SCREAM,
        Effect::Squash => street::SQUASH,
        Effect::Horn => street::HORN,
        Effect::CarKick => street::CAR_KICK,
        Effect::CarCrush => street::CAR_CRUSH,
        Effect::CarCrash => street::CAR_CRASH,
        Effect::EnemyArrive => combat::ENEMY_ARRIVE,
        Effect::WindUp => combat::WIND_UP,
        Effect::Fire => combat::FIRE,
        Effect::ShellBurst => combat::SHELL_BURST,
        Effect::EnemyWreck => combat::ENEMY_WRECK,
        Effect::FenceBuzz => arsenal::FENCE_BUZZ,
        Effect::Rotor => arsenal::ROTOR,
        Effect::Rev => arsenal::REV,
        Effect::Mortar => arsenal::MORTAR,
        Effect::JetPass => arsenal::JET_PASS,
        Effect::Strafe => arsenal::STRAFE,
        Effect::BeamCharge => arsenal::BEAM_CHARGE,
        Effect::BeamHum => arsenal::BEAM_HUM,
        Effect::Siren => boss::SIREN,
        Effect::BossHurt => boss::BOSS_HURT,
        Effect::BossDown => boss::BOSS_DOWN,
        Effect::Won => interface::WON,
        Effect::Lost => interface::LOST,
        Effect::MenuMove => interface::MENU_MOVE,
        Effect::MenuConfirm => interface::MENU_CONFIRM,
        Effect::MenuBack => interface::MENU_BACK,
        Effect::Denied => interface::DENIED,
        Effect::MapStep => interface::MAP_STEP,
        Effect::PathOpen => interface::PATH_OPEN,
        Effect::TallyTick => interface::TALLY_TICK,
        Effect::TallyDone => interface::TALLY_DONE,
        Effect::NewBest => interface::NEW_BEST,
        Effect::ClockTick => interface::CLOCK_TICK,
        Effect::Tunnel => interface::TUNNEL,
        Effect::Slide => interface::SLIDE,
        Effect::GoalStep => rewards::GOAL_STEP,
        Effect::Medal => rewards::MEDAL,
        Effect::Purchase => rewards::PURCHASE,
        Effect::Refund => rewards::REFUND,
        Effect::Secret => rewards::SECRET,
    }
}
