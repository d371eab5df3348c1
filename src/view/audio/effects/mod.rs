//! Sound effects. Each has a [`Recipe`] of tones, varied on every play; the [`EffectPlayer`] decides
//! which are heard when there are too many.

mod arsenal;
mod boss;
mod collapse;
mod combat;
mod destruction;
mod interface;
mod layers;
mod monster;
mod monuments;
mod playing;
mod recipe;
mod rewards;
mod street;
mod town;
mod voices;

pub(crate) use playing::EffectPlayer;

use recipe::Recipe;

use super::SoundEffect;

fn recipe(effect: SoundEffect) -> Recipe {
    match effect {
        SoundEffect::Step => monster::STEP,
        SoundEffect::Stomp => monster::STOMP,
        SoundEffect::Quake => monster::QUAKE,
        SoundEffect::Bellow => monster::BELLOW,
        SoundEffect::Trumpet => voices::TRUMPET,
        SoundEffect::Screech => voices::SCREECH,
        SoundEffect::Grunt => voices::GRUNT,
        SoundEffect::Snatch => voices::SNATCH,
        SoundEffect::Bat => voices::BAT,
        SoundEffect::Hurt => monster::HURT,
        SoundEffect::Roar => monster::ROAR,
        SoundEffect::RoarReady => monster::ROAR_READY,
        SoundEffect::RoarEmpty => monster::ROAR_EMPTY,
        SoundEffect::LowEnergy => monster::LOW_ENERGY,
        SoundEffect::Phase => monster::PHASE,
        SoundEffect::Pickup => monster::PICKUP,
        SoundEffect::PickupEnd => monster::PICKUP_END,
        SoundEffect::Hit => destruction::HIT,
        SoundEffect::Creak => collapse::CREAK,
        SoundEffect::Crack => collapse::CRACK,
        SoundEffect::Landing => collapse::LANDING,
        SoundEffect::Storey => collapse::STOREY,
        SoundEffect::Burst => collapse::BURST,
        SoundEffect::Shatter => collapse::SHATTER,
        SoundEffect::Embers => collapse::EMBERS,
        SoundEffect::Gurgle => collapse::GURGLE,
        SoundEffect::Chips => collapse::CHIPS,
        SoundEffect::Settling => collapse::SETTLING,
        SoundEffect::Slam => destruction::SLAM,
        SoundEffect::Explosion => destruction::EXPLOSION,
        SoundEffect::Blackout => destruction::BLACKOUT,
        SoundEffect::Rebuild => destruction::REBUILD,
        SoundEffect::ComboNote => destruction::COMBO_NOTE,
        SoundEffect::ComboEnd => destruction::COMBO_END,
        SoundEffect::Snap => town::SNAP,
        SoundEffect::Clatter => town::CLATTER,
        SoundEffect::Ignite => town::IGNITE,
        SoundEffect::Blaze => town::BLAZE,
        SoundEffect::Douse => town::DOUSE,
        SoundEffect::EngineSiren => town::ENGINE_SIREN,
        SoundEffect::TrainHorn => town::TRAIN_HORN,
        SoundEffect::Derail => town::DERAIL,
        SoundEffect::Rumble => monuments::RUMBLE,
        SoundEffect::Splash => monuments::SPLASH,
        SoundEffect::Beam => monuments::BEAM,
        SoundEffect::Liftoff => monuments::LIFTOFF,
        SoundEffect::Gale => monuments::GALE,
        SoundEffect::Bell => monuments::BELL,
        SoundEffect::Frost => monuments::FROST,
        SoundEffect::Cheer => monuments::CHEER,
        SoundEffect::Thunder => monuments::THUNDER,
        SoundEffect::Scream => street::SCREAM,
        SoundEffect::Squash => street::SQUASH,
        SoundEffect::Horn => street::HORN,
        SoundEffect::CarKick => street::CAR_KICK,
        SoundEffect::CarCrush => street::CAR_CRUSH,
        SoundEffect::CarCrash => street::CAR_CRASH,
        SoundEffect::EnemyArrive => combat::ENEMY_ARRIVE,
        SoundEffect::WindUp => combat::WIND_UP,
        SoundEffect::Fire => combat::FIRE,
        SoundEffect::ShellBurst => combat::SHELL_BURST,
        SoundEffect::EnemyWreck => combat::ENEMY_WRECK,
        SoundEffect::FenceBuzz => arsenal::FENCE_BUZZ,
        SoundEffect::Rotor => arsenal::ROTOR,
        SoundEffect::Rev => arsenal::REV,
        SoundEffect::Mortar => arsenal::MORTAR,
        SoundEffect::JetPass => arsenal::JET_PASS,
        SoundEffect::Strafe => arsenal::STRAFE,
        SoundEffect::BeamCharge => arsenal::BEAM_CHARGE,
        SoundEffect::BeamHum => arsenal::BEAM_HUM,
        SoundEffect::Siren => boss::SIREN,
        SoundEffect::BossHurt => boss::BOSS_HURT,
        SoundEffect::BossDown => boss::BOSS_DOWN,
        SoundEffect::Won => interface::WON,
        SoundEffect::Lost => interface::LOST,
        SoundEffect::MenuMove => interface::MENU_MOVE,
        SoundEffect::MenuConfirm => interface::MENU_CONFIRM,
        SoundEffect::MenuBack => interface::MENU_BACK,
        SoundEffect::Denied => interface::DENIED,
        SoundEffect::MapStep => interface::MAP_STEP,
        SoundEffect::PathOpen => interface::PATH_OPEN,
        SoundEffect::TallyTick => interface::TALLY_TICK,
        SoundEffect::TallyDone => interface::TALLY_DONE,
        SoundEffect::NewBest => interface::NEW_BEST,
        SoundEffect::ClockTick => interface::CLOCK_TICK,
        SoundEffect::Tunnel => interface::TUNNEL,
        SoundEffect::Slide => interface::SLIDE,
        SoundEffect::GoalStep => rewards::GOAL_STEP,
        SoundEffect::Trick => rewards::TRICK,
        SoundEffect::TrickAgain => rewards::TRICK_AGAIN,
        SoundEffect::GradeRung => rewards::GRADE_RUNG,
        SoundEffect::GradeStamp => rewards::GRADE_STAMP,
        SoundEffect::Medal => rewards::MEDAL,
        SoundEffect::Purchase => rewards::PURCHASE,
        SoundEffect::Refund => rewards::REFUND,
        SoundEffect::Secret => rewards::SECRET,
    }
}
