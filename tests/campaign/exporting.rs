//! The editor's Export.

use std::fs;

use polterex::internal::game::{Route, Signal};
use polterex::internal::input::Keystroke;
use polterex::internal::load::{builtin, load};

use crate::campaign::player::{KEYS, Player};

#[test]
fn it_ships_no_stray_and_spares_a_file_that_has_the_name_of_its_zip() {
    let mut player = Player::new(builtin());
    let home = player.profile().to_owned();
    player.restart_at(Route::Editor(home.join("mine"), None), |_| {});
    fs::write(home.join("mine/diary.txt"), "private").unwrap();
    fs::write(home.join("mine.zip"), "a backup").unwrap();

    let one = Keystroke { shortcut: Some('1'), ..Keystroke::composed('1') };
    player.screens.feed(Signal::Typed(one));
    player.wait(1);
    player.tap(KEYS, "Enter");
    let zip = home.join("mine-2.zip");
    // The bot proves the level on another thread.
    for _ in (0..6000).take_while(|_| !zip.exists()) {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }

    assert_eq!(fs::read(home.join("mine.zip")).unwrap(), b"a backup");
    assert_eq!(load([&zip]).unwrap().content.levels.len(), 1);
    let archive = zip::ZipArchive::new(fs::File::open(&zip).unwrap()).unwrap();
    assert_eq!(archive.index_for_name("diary.txt"), None);
}
