//! A medina of baked clay terraces, with a caravanserai, a domed temple and a citadel.

use crate::city::big::District;
use crate::city::big::kind::*;
use crate::city::big::parts::*;

const ADOBE: Material = WALL.with(Grain::Speckle);
const CLAY: Material = CODE.with(Grain::Speckle);
const FRONDS: Material = foliage(0x5c8c54);
const JOISTS: Glazing = Glazing { stamp: &["d"], gap: [2, 30] };

pub static DISTRICT: District = District {
    codes: &[0x9c6848, 0x885c48, 0xa87850],
    walls: &[0xe4c8a0, 0xecdcbc, 0xd8b890, 0xe8d0b0],
    occupancy: 0.75,
    sheets: &[
        (ROW, &[stepped_house, domed_house, cooled_house, vaulted_shop]),
        (COURT, &[caravanserai, bath_house]),
        (CHURCH, &[temple]),
        (HALL, &[citadel]),
    ],
};

fn stepped_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 11), 15, ADOBE)
        .centred(Left, 0, DOOR)
        .tier(12, JOISTS)
        .windows(POINTED)
        .flat(WALL, CLAY)
        .cask([7, 6])
        .upper([-11, -11, 3, 2], 9, ADOBE)
        .windows(OFFICE)
        .flat(WALL, CLAY)
}

fn domed_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 11), 16, ADOBE)
        .centred(Left, 0, PORTAL)
        .windows(POINTED)
        .flat(WALL, CLAY)
        .domed([0, 0], 7.0, CODE)
}

fn cooled_house(lot: Site) -> Site {
    lot.walls(square([0, 0], 11), 17, ADOBE)
        .centred(Right, 0, DOOR)
        .tier(14, JOISTS)
        .tier(6, POINTED)
        .flat(WALL, CLAY)
        .wind_catcher([-5, -5], 11)
        .canopy([0, 0, 9, 9], 5, CANVAS)
}

fn vaulted_shop(lot: Site) -> Site {
    lot.walls([-11, -11, 11, 10], 17, ADOBE)
        .centred(Left, 0, SHOPFRONT)
        .awning(Left, 6)
        .windows(ARCHED)
        .barrel(Y, 7, CLAY)
}

fn caravanserai(lot: Site) -> Site {
    lot.paved(square([0, 0], 21), paint(0xb8a084))
        .palm([6, 5], 18, FRONDS)
        .each([[-21, -21, 21, -8], [-21, -8, -8, 21]], |site, plan| {
            site.walls(plan, 20, ADOBE).tier(0, CLOISTER).windows(POINTED).flat(WALL, CLAY)
        })
        .domed([-13, -13], 7.0, CODE)
        .wind_catcher([15, -15], 12)
        .domed([-14, 14], 4.5, CODE)
        .each([[-8, 15, 21, 21], [15, -8, 21, 21]], |site, plan| {
            site.walls(plan, 9, ADOBE).flat(WALL, CLAY)
        })
        .walls([-3, 14, 12, 22], 16, ADOBE)
        .centred(Left, 0, IWAN)
        .flat(WALL, CLAY)
        .battlements(WALL)
}

fn temple(lot: Site) -> Site {
    lot.walls([-12, -21, 21, 12], 20, ADOBE)
        .centred(Left, 0, IWAN)
        .windows(LANCET)
        .frieze(2, CODE)
        .flat(WALL, CLAY)
        .turret([4, -5], 6, [12.0, 12.0], WALL.with(Grain::Slits))
        .domed([4, -5], 12.5, CODE.with(Grain::Ribs))
        .walls([-22, 9, -11, 20], 22, ADOBE)
        .windows(POINTED)
        .flat(WALL, CLAY)
        .turret([-16, 15], 24, [4.5, 4.0], WALL)
        .turret([-16, 15], 3, [4.0, 6.0], CODE)
        .bulb([-16, 15], 9, 4.4, CODE)
        .yard()
        .palm([15, 17], 13, FRONDS)
}

fn citadel(lot: Site) -> Site {
    lot.walls([-29, -29, 29, 25], 19, ADOBE)
        .tier(0, CLOISTER)
        .flat(WALL, CLAY)
        .battlements(WALL)
        .canopy([4, 8, 20, 19], 6, CANVAS)
        .upper([-22, -24, 14, 2], 15, ADOBE)
        .windows(POINTED)
        .frieze(2, CODE)
        .flat(WALL, CLAY)
        .domed([-4, -11], 11.0, CODE.with(Grain::Ribs))
        .each([[-27, 24], [27, 24], [27, -27]], |site, at| {
            site.walls(square(at, 6), 29, ADOBE)
                .tier(19, POINTED)
                .frieze(2, CODE)
                .flat(WALL, CLAY)
                .battlements(WALL)
        })
        .walls([-10, 22, 10, 30], 24, ADOBE)
        .centred(Left, 0, IWAN)
        .centred(Left, 14, ROSE)
        .flat(WALL, CLAY)
        .battlements(WALL)
}

fn bath_house(lot: Site) -> Site {
    lot.walls([-21, -21, 4, 0], 25, ADOBE)
        .tier(22, JOISTS)
        .tier(14, POINTED)
        .flat(WALL, CLAY)
        .wind_catcher([-15, -15], 9)
        .canopy([-8, -13, 2, -3], 5, CANVAS)
        .walls([4, -21, 21, 8], 16, ADOBE)
        .windows(POINTED)
        .flat(WALL, CLAY)
        .domed([12, -12], 5.5, CODE)
        .domed([12, 1], 4.0, CODE)
        .walls([-21, 0, 4, 21], 13, ADOBE)
        .centred(Left, 0, PORTAL)
        .windows(POINTED)
        .flat(WALL, CLAY)
        .domed([-9, 10], 7.5, CODE)
        .booth([14, 16], CODE)
}
