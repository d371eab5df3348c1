//! What the game may ask to hear.

/// Where a cue's `step` is a width.
pub(super) const STEPS_TO_A_TILE: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum SoundEffect {
    /// The monster's footfall.
    Step,
    /// A giant's, and a titan's.
    Stomp,
    Quake,
    /// The roar of a giant or a titan.
    Bellow,
    /// The other monsters' voices. Each `step` is a larger form's.
    Trumpet,
    Screech,
    Grunt,
    /// Talons close on something.
    Snatch,
    /// The club connects.
    Bat,
    /// A blow on a building. A higher `step`, up to 6, means that it is nearer to falling.
    Hit,
    /// A building starts to lean or sag. For this and the next nine, `step` is its width.
    Creak,
    Crack,
    /// One slab meets the ground.
    Landing,
    /// One storey gives way.
    Storey,
    /// A house flies into planks.
    Burst,
    /// A frozen building does into shards.
    Shatter,
    Embers,
    Gurgle,
    /// What a blow knocks out patters down.
    Chips,
    Settling,
    /// Something heavy comes down that is not a building.
    Slam,
    /// A fuel depot goes up.
    Explosion,
    /// A power plant winds down.
    Blackout,
    /// A building grows back.
    Rebuild,
    /// A tree or a stall breaks underfoot.
    Snap,
    /// A lamp post does.
    Clatter,
    /// A building catches fire.
    Ignite,
    /// Play it every quarter of a second for a steady fire.
    Blaze,
    Douse,
    EngineSiren,
    TrainHorn,
    Derail,
    /// A great wheel breaks loose.
    Rumble,
    Splash,
    /// A lighthouse's lamp starts to burn.
    Beam,
    Liftoff,
    Gale,
    Bell,
    Frost,
    /// A crowd pours out.
    Cheer,
    Thunder,
    Scream,
    /// A cartoon squeak and a rising little ghost.
    Squash,
    Horn,
    CarKick,
    CarCrush,
    CarCrash,
    EnemyArrive,
    WindUp,
    Fire,
    ShellBurst,
    EnemyWreck,
    /// A ghost fence is touched.
    FenceBuzz,
    /// A helicopter's blades. Play it every quarter of a second for a steady chop.
    Rotor,
    /// A jeep is about to ram.
    Rev,
    /// A launch, and the whistle of the shell coming down.
    Mortar,
    JetPass,
    /// One hit of a strafing run.
    Strafe,
    BeamCharge,
    /// Play it every quarter of a second for a steady beam.
    BeamHum,
    /// A boss, a convoy or an air raid arrives.
    Siren,
    BossHurt,
    BossDown,
    Hurt,
    Roar,
    RoarReady,
    RoarEmpty,
    /// The monster dashes through something.
    Phase,
    Pickup,
    /// A pick-up wears off.
    PickupEnd,
    /// Each `step` is one degree further up the scale of the music now playing, without end.
    ComboNote,
    ComboEnd,
    /// A trick is lit. Its `step` climbs as a combo's does.
    Trick,
    /// One is done again while it is lit.
    TrickAgain,
    /// One heartbeat.
    LowEnergy,
    Won,
    Lost,
    MenuMove,
    MenuConfirm,
    MenuBack,
    Denied,
    MapStep,
    PathOpen,
    TallyTick,
    TallyDone,
    NewBest,
    /// The results pass a grade, and stamp one down. Their `step` climbs too.
    GradeRung,
    GradeStamp,
    /// A landmark or a truck is done.
    GoalStep,
    ClockTick,
    Medal,
    Purchase,
    Refund,
    Secret,
    Tunnel,
    /// A puzzle's tile moves.
    Slide,
}

/// One play of an effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub effect: SoundEffect,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// From 0 to 1.
    pub gain: f32,
    /// Read only by the effects that say so.
    pub step: u32,
}

impl Cue {
    /// The effect at full gain, in the middle.
    pub const fn centred(effect: SoundEffect) -> Self {
        Self { effect, pan: 0.0, gain: 1.0, step: 0 }
    }
}
