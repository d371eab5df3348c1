//! What the game may ask to hear.

/// Declares the enum together with its list, so that the tests cannot miss a new effect.
macro_rules! effects {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Effect {
            $($(#[$doc])* $name,)*
        }

        impl Effect {
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }
    };
}

effects! {
    /// The monster's footfall.
    Step,
    /// A blow on a building. A higher `step`, up to 6, means that it is nearer to falling.
    Hit,
    CollapseSmall,
    CollapseLarge,
    /// A tower groans and leans.
    Topple,
    ToppleLand,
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
    Hurt,
    Roar,
    RoarReady,
    RoarEmpty,
    /// Each `step` is one degree further up the scale of the music now playing, without end.
    ComboNote,
    ComboEnd,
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
}

/// One play of an effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub effect: Effect,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// From 0 to 1.
    pub gain: f32,
    /// Read by [`Effect::Hit`] and [`Effect::ComboNote`] alone.
    pub step: u32,
}

impl Cue {
    /// The effect at full gain, in the middle.
    pub const fn centred(effect: Effect) -> Self {
        Self { effect, pan: 0.0, gain: 1.0, step: 0 }
    }
}
