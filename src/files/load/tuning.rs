//! `rules.json`, `buildings.json`, `enemies.json` and `monsters.json`: most of the tuning.

use std::collections::BTreeSet;

use super::data_file::DataFile;
use super::json::Item;
use super::mission::{NOBODY_TO_GARRISON, overcrowding};
use super::records::RulesRecord;
use super::report::{Problem, Problems};
use super::script::ONLY_IN_A_CONVOY;
use super::stack::DataStack;
use super::table::Table;
use crate::rules::content::{
    Act, Casualty, EnemyKind, Locomotion, Mission, MonsterKind, Monument, Movement, Mutation,
    Species, Trick, Tuning, Weapon,
};

const OFF_ROUTE: &str =
    "a kind that flees, rolls or grazes keeps to its route, so it cannot ram or leap";

/// The enemies come apart too, because levels can be checked against them when the rest is wrong.
pub(super) fn read(
    data: &DataStack,
    monuments: &Table<Monument>,
    mutations: &Table<Mutation>,
    problems: &mut Problems,
) -> (Option<Tuning>, Table<EnemyKind>) {
    let rules = data.read(DataFile::Rules, problems).and_then(|root| rules(&root, problems));
    // Seven records of sizes from 1 to 7, none repeated, are one of each.
    let buildings = Table::read(data, DataFile::Buildings, problems, Item::build);
    let enemies = enemies(data, problems);
    let monsters = monsters(data, problems);
    let tricks = tricks(data, problems);
    let tuning = rules.and_then(|RulesRecord { monster, roar, phase, rules }| {
        let kind = |species: Species| MonsterKind {
            stats: monster.clone(),
            roar: roar.clone(),
            phase: phase.clone(),
            species,
        };
        let mut kinds = enemies.values()?;
        kinds.sort_by_key(|kind| kind.since);
        Some(Tuning {
            rules,
            monsters: monsters.values()?.into_iter().map(kind).collect(),
            buildings: buildings.values()?.try_into().ok()?,
            enemies: kinds,
            monuments: monuments.values()?,
            mutations: mutations.values()?,
            tricks: tricks.values()?,
        })
    });
    (tuning, enemies)
}

fn enemies(data: &DataStack, problems: &mut Problems) -> Table<EnemyKind> {
    Table::read(data, DataFile::Enemies, problems, |record, problems| {
        for attack in record.list("attacks") {
            if attack.get("weapon") == Some(Weapon::Summon) && attack.field("calls").is_none() {
                let wanted = "the id of the kind that it summons";
                problems.add(Problem::missing(&attack.place, "calls", wanted));
            }
            if record.get("moves").zip(attack.get("weapon")).is_some_and(leaves_its_route) {
                let help = "choose another `weapon`, or change `moves`";
                problems.error(attack.place_of("weapon"), OFF_ROUTE, help);
            }
        }
        record.build(problems)
    })
}

fn monsters(data: &DataStack, problems: &mut Problems) -> Table<Species> {
    Table::read(data, DataFile::Monsters, problems, |record, problems| {
        let mut keys = Locomotion::keys().filter(|key| record.field(key).is_some());
        if let Some((first, second)) = keys.next().zip(keys.next()) {
            let message = format!("the monster has both `{first}` and `{second}`");
            problems.error(record.place_of(second), message, "keep one of them");
        }
        record.build(problems)
    })
}

fn tricks(data: &DataStack, problems: &mut Problems) -> Table<Trick> {
    Table::read(data, DataFile::Tricks, problems, |record, problems| {
        let has = |key: &str| record.field(key).is_some();
        if has("fell") == has("did") {
            let message = "a trick needs one of `fell` and `did`";
            problems.error(&record.place, message, "give the one that it is about, and not both");
        }
        let fell = record.get::<Casualty>("fell");
        let has_no_cause = matches!(fell, Some(Casualty::Car | Casualty::Person | Casualty::Train));
        if has("by") && (has("did") || has_no_cause) {
            let message = "`by` is only for a trick that fells buildings or enemies";
            problems.error(record.place_of("by"), message, "remove it");
        }
        if record.get("aircraft") == Some(true) && fell != Some(Casualty::Enemy) {
            let message = "`aircraft` is only for a trick that fells enemies";
            problems.error(
                record.place_of("aircraft"),
                message,
                "write \"fell\": \"enemy\", or remove it",
            );
        }
        record.build(problems)
    })
}

fn leaves_its_route((moves, weapon): (Movement, Weapon)) -> bool {
    moves.keeps_its_course() && matches!(weapon, Weapon::Ram | Weapon::Leap)
}

fn rules(root: &Item, problems: &mut Problems) -> Option<RulesRecord> {
    if let Some(roar) = root.field("roar")
        && let Some((start, most)) = roar.get("startCharges").zip(roar.get("charges"))
        && let Some(message) = overcharge(start, most)
    {
        let help = "lower `startCharges`, or raise `charges`";
        problems.error(roar.place_of("startCharges"), message, help);
    }
    root.build(problems)
}

pub(super) fn overcharge(start: u32, most: u32) -> Option<String> {
    (start > most).then(|| format!("`startCharges` is {start}, but `charges` is only {most}"))
}

/// What loading makes sure of and a schema cannot, for a tuning and a mission that were read with
/// [`parse`](super::parse).
pub fn check_tuning(tuning: &Tuning, mission: &Mission) -> Result<(), String> {
    let ids: BTreeSet<_> = tuning.enemies.iter().map(|kind| kind.id).collect();
    let called =
        tuning.enemies.iter().flat_map(|kind| &kind.attacks).filter_map(|attack| attack.calls);
    let listed = mission.enemies.iter().copied().chain(mission.goal.terms().target);
    let mut named = listed.chain(called).chain(mission.acts().flat_map(Act::kinds));
    let mut spawned = mission.acts().filter_map(|act| act.spawn).filter(|id| ids.contains(id));
    let spawns_a_truck = spawned.any(|id| tuning.enemy(id).moves == Movement::Flees);
    let strays = |kind: &EnemyKind| {
        kind.attacks.iter().any(|attack| leaves_its_route((kind.moves, attack.weapon)))
    };

    let in_order = tuning.buildings.iter().map(|kind| kind.size).eq(1..=7);
    let faults = [
        (!in_order).then(|| "the buildings are not sizes 1 to 7 in order".into()),
        (ids.len() < tuning.enemies.len()).then(|| "two enemies have the same id".into()),
        tuning.enemies.iter().any(strays).then(|| OFF_ROUTE.into()),
        tuning.monsters.iter().find_map(|it| overcharge(it.roar.start_charges, it.roar.charges)),
        named.find(|id| !ids.contains(id)).map(|id| format!("there is no enemy {}", id.0)),
        (mission.garrison > 0 && mission.enemies.is_empty()).then(|| NOBODY_TO_GARRISON.into()),
        spawns_a_truck.then(|| ONLY_IN_A_CONVOY.into()),
        (mission.goal.amount() == Some(0)).then(|| "the goal is 0".into()),
        overcrowding(mission.people, mission.cars, Some(mission.garrison).max(mission.max_enemies)),
    ];
    faults.into_iter().flatten().next().map_or(Ok(()), Err)
}
