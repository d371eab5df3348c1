//! Earning, spending and refunding, and two copies of the game that do so at once.

use polterex::internal::campaign::{Loadout, Progress, perks_for, stops};
use polterex::internal::content::{Content, LevelId, NodeId, Perks, UpgradeId};
use polterex::internal::save::Profile;

use super::{FIRST, first_world, sampler};
use crate::files::folder::Folder;
use crate::files::progress::having_won;

/// The sampler, where a level pays 1, a boss 10, medals 100, a bonus 1000, and upgrades cost 1.
fn priced() -> Content {
    let mut content = sampler().content();
    let pay = &mut content.tuning.rules.fossils;
    pay.level = 1;
    pay.boss = 10;
    pay.medals = 100;
    pay.bonus = 1000;
    content.upgrades.values_mut().for_each(|upgrade| upgrade.cost = 1);
    content
}

/// An upgrade that needs nothing, one that needs it, and another that needs nothing.
fn three_upgrades(content: &Content) -> [UpgradeId; 3] {
    let needing = |needs| content.upgrades.values().filter(move |it| it.needs == needs);
    let roots: Vec<UpgradeId> = needing(None).map(|upgrade| upgrade.id).collect();
    [roots[0], needing(Some(roots[0])).next().unwrap().id, roots[1]]
}

#[test]
fn each_feat_pays_once() {
    let content = priced();
    let mut progress = having_won(first_world(&content), &[0, 0, 1, 4]);
    for _ in 0..2 {
        progress.record_patrol(FIRST, LevelId(8), 1);
        progress.record_medals(LevelId(0), [true; 3]);
        progress.record_medals(LevelId(1), [true, true, false]);
        stops(first_world(&content)).for_each(|stop| progress.record_bonus(FIRST, stop.id));
    }
    progress.record_win(FIRST, NodeId(77), LevelId(2), 1);
    assert_eq!(progress.fossils(&content), 1113);
}

#[test]
fn an_upgrade_takes_fossils_and_what_it_needs_and_a_refund_undoes_both() {
    let content = priced();
    let [root, leaf, other] = three_upgrades(&content);
    let mut progress = having_won(first_world(&content), &[0, 1]);
    let bought = [leaf, root, root, leaf, other].map(|id| progress.buy(&content, id));
    assert_eq!(bought, [false, true, false, true, false]);
    assert_eq!((progress.fossils(&content), progress.can_buy_any(&content)), (0, false));
    let perks: Perks = [root, leaf].iter().map(|id| content.upgrades[id].perks).sum();
    assert_eq!(progress.perks(&content), perks);
    progress.refund(&content, root);
    assert_eq!(progress, having_won(first_world(&content), &[0, 1]));
}

#[test]
fn an_outfit_is_what_the_levels_on_the_way_have_paid_for() {
    let content = priced();
    let first = |count| content.upgrades.values().take(count).map(|it| it.perks).sum::<Perks>();
    let main = [0, 1, 5, 9, 6, 7, 8].map(|id| perks_for(&content, LevelId(id), Loadout::Main));
    assert_eq!(main, [0, 1, 2, 3, 2, 3, 1].map(first));
    let ends =
        [Loadout::None, Loadout::All].map(|loadout| perks_for(&content, LevelId(9), loadout));
    assert_eq!(ends, [0, usize::MAX].map(first));
}

/// Two copies of the game that have each loaded `progress`.
fn two_copies(folder: &Folder, progress: &Progress) -> [(Profile, Progress); 2] {
    let profile = || Profile::at(folder.path().to_owned());
    profile().save_progress(progress).unwrap();
    [profile(), profile()].map(|profile| (profile.clone(), profile.load_progress().0))
}

#[test]
fn a_stale_copy_does_not_undo_a_refund() {
    let (content, folder) = (priced(), Folder::empty());
    let [root, _, other] = three_upgrades(&content);
    let mut progress = having_won(first_world(&content), &[0, 1]);
    progress.buy(&content, root);
    let [(one, mut refunding), (stale, mut buying)] = two_copies(&folder, &progress);
    refunding.refund(&content, root);
    one.save_progress(&refunding).unwrap();
    stale.save_progress(&buying).unwrap();
    buying.buy(&content, other);
    stale.save_progress(&buying).unwrap();
    one.save_progress(&refunding).unwrap();
    let (merged, _) = one.load_progress();
    assert_eq!([root, other].map(|id| merged.owns(id)), [false, true]);
}

#[test]
fn two_copies_that_spend_the_same_fossil_keep_both_purchases_and_owe_it() {
    let (content, folder) = (priced(), Folder::empty());
    let [root, _, other] = three_upgrades(&content);
    let copies = two_copies(&folder, &having_won(first_world(&content), &[0]));
    for ((profile, mut progress), id) in copies.clone().into_iter().zip([root, other]) {
        assert!(progress.buy(&content, id));
        profile.save_progress(&progress).unwrap();
    }
    let (mut merged, _) = copies[0].0.load_progress();
    assert_eq!([root, other].map(|id| merged.owns(id)), [true, true]);
    merged.record_win(FIRST, NodeId(1), LevelId(1), 1);
    assert_eq!(merged.fossils(&content), 0);
}

#[test]
fn a_stale_copy_does_not_undo_an_heirloom() {
    let saved = r#"{"version": 1, "wins": []}"#;
    let folder = Folder::empty().with("progress.json", saved);
    let stale = Profile::at(folder.path().to_owned());
    let (mut progress, _) = stale.load_progress();
    let folder = folder.editing("progress.json", "[]", r#"[], "heirlooms": [2]"#);
    progress.record_mode("endless", 5);
    stale.save_progress(&progress).unwrap();
    let merged: serde_json::Value = serde_json::from_str(&folder.text("progress.json")).unwrap();
    assert_eq!(merged["heirlooms"], serde_json::json!([2]));
}

#[test]
fn two_copies_keep_each_other_s_feats() {
    let (content, folder) = (priced(), Folder::empty());
    let feats = |progress: &mut Progress, copy: u32| {
        progress.record_medals(LevelId(0), [true, copy == 0, copy == 1]);
        progress.record_bonus(FIRST, NodeId(copy));
        progress.record_secret(FIRST, NodeId(copy));
        progress.record_mode("endless", u64::from(9 - copy));
        progress.set_patrol_due(FIRST, copy == 0);
        progress.move_patrol(first_world(&content));
    };
    let mut expected = Progress::default();
    for (copy, (profile, mut progress)) in (0..).zip(two_copies(&folder, &expected)) {
        feats(&mut progress, copy);
        feats(&mut expected, copy);
        profile.save_progress(&progress).unwrap();
    }
    assert_eq!(Profile::at(folder.path().to_owned()).load_progress(), (expected, None));
}
