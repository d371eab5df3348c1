//! Buildings, enemies, styles and perks, as format 1 holds them.

use super::thaw::{Thaw, frozen_enums, frozen_structs};
use crate::rules::content::{self, DataVersion, EnemyId, HexColor, StyleId};
use crate::rules::units::Seconds;

frozen_structs! { content:
    struct BuildingKind {
        size: u8 = 1 to 7,
        energy: f32 = 0 to 1000,
        destruction: u32 = 1 to 1000,
        score: u32 = 0 to 100_000,
        people: u32 = 0 to 50,
        topple: Option<Topple>,
    }
    struct Topple {
        reach: u8 = 1 to 8,
        hits: u8 = 1 to 7,
    } + { time: None }
    struct EnemyKind {
        id: EnemyId,
        #[schemars(length(min = 1, max = 40))]
        name: String,
        look: Look,
        moves: Movement,
        speed: f32 = 0.1 to 12,
        body: f32 = 0.1 to 3,
        health: u32 = 1 to 1000,
        pack: u32 = 1 to 20,
        stay: Option<Seconds> = 1 to 600,
        sent_by: Option<Sender>,
        energy: f32 = 0 to 1000,
        score: u32 = 0 to 100_000,
        #[schemars(length(max = 32))]
        attacks: Vec<Attack>,
    } + { since: DataVersion::FIRST, sprites: None, answers: None, armour: None, weakness: None, solid: false, wrecks: None, epithet: None, death: Vec::new() }
    struct Attack {
        weapon: Weapon,
        phase: Option<u32> = 1 to 9,
        range: f32 = 1 to 20,
        wind_up: Seconds = 0.1 to 10,
        reload: Seconds = 0 to 60,
        damage: f32 = 0 to 1000,
        count: u32 = 1 to 40,
        spread: f32 = 0 to 180,
        speed: f32 = 0.5 to 20,
        time: Seconds = 0.1 to 10,
        radius: f32 = 0.2 to 6,
        calls: Option<EnemyId>,
    }
    struct Style {
        id: StyleId,
        name: String,
        art: Art,
        features: Features,
        coast: bool,
        weather: Weather,
        lamplight: HexColor,
        haze: HexColor,
    } + { since: DataVersion::FIRST, sprites: None, music: None }
    struct Features {
        parks: u8 = 0 to 20,
        plazas: u8 = 0 to 20,
        river: u8 = 0 to 16,
        towers: u8 = 0 to 200,
        depots: u8 = 0 to 200,
        barracks: u8 = 0 to 200,
        radars: u8 = 0 to 200,
        plants: u8 = 0 to 200,
        landmarks: u8 = 0 to 200,
    }
    struct Perks {
        tower_hits: u8 = 0 to 6,
        topple_hits: u8 = 0 to 7,
        topple_reach: u8 = 0 to 4,
        car_blast: f32 = 0 to 5.0,
        tail_hits: u8 = 0 to 7,
        energy: f32 = 0 to 1000.0,
        phase_saving: f32 = 0 to 1.0,
        phase_hits: u8 = 0 to 7,
        shell_energy: f32 = 0 to 100.0,
        people_energy: f32 = 0 to 100.0,
        roar_radius: f32 = 0 to 10.0,
        roar_hits: u8 = 0 to 7,
        combo_window: f32 = 0 to 10.0,
        combo_relief: f32 = 0 to 1.0,
    }
}

frozen_enums! { content:
    enum Difficulty { Easy, Normal, Hard }
    enum Weapon { Shell, Mortar, Strafe, Ram, Beam, Leap, Summon }
    enum Movement { Drives, Sails, Flies, Passes, Wades, Flees }
    enum Sender { Barracks, Radar }
    enum Look {
        Tank, Helicopter, Jeep, Artillery, Jet, Gunboat, Hunter, Truck, Dozer, Hovercraft, Drill,
        Zeppelin, Mecha
    }
    enum Art { Suburb, Harbour, Desert, Snow, Neon }
    enum Weather { Clear, Leaves, Mist, Sand, Snow, Rain }
}
