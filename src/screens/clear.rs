//! Level clear: the tally counts up, and FIRE moves on at any time.

use super::controls::Input;
use super::route::{Go, Route, Triumph, Visit};
use super::screen::{Page, Screen};
use super::session::Session;
use crate::art::{Align, Color, Label, Pixel};
use crate::audio::Effect;
use crate::ui::widgets::{self, Icon, LINE, clock, grouped};
use crate::units::Ticks;

/// Seconds in which the monster has the picture to itself, and that each line takes to count up.
const CHEER: f32 = 0.9;
const COUNT: f32 = 0.22;
const LINES: usize = 7;
const TOTALLED: f32 = CHEER + COUNT * (LINES + 1) as f32;

pub struct Clear {
    visit: Visit,
    triumph: Triumph,
}

impl Clear {
    pub fn new(visit: Visit, triumph: Triumph) -> Self {
        Self { visit, triumph }
    }

    fn is_record(&self) -> bool {
        self.triumph.best.is_some_and(|best| self.triumph.tally.score > best)
    }

    fn onward(&self) -> Route {
        match (self.triumph.opened, self.visit.node) {
            (Some(next), _) => Route::World { world: Some(next), just_beaten: None },
            (_, Some((world, node))) => Route::World {
                world: Some(world),
                just_beaten: self.triumph.is_first_win.then_some(node),
            },
            (_, None) if self.visit.patrol.is_some() => self.visit.exit().0,
            (_, None) => Route::Play(self.visit),
        }
    }

    fn verdict(&self, session: &Session) -> String {
        match (self.triumph.opened, self.triumph.best) {
            (Some(world), _) => format!("{} is open!", session.content.worlds[&world].name),
            _ if self.is_record() => "★ New best! ★".to_owned(),
            (_, Some(best)) => format!("Best {}", grouped(best)),
            (_, None) => String::new(),
        }
    }
}

impl Screen for Clear {
    fn tick(&mut self, session: &mut Session, input: &Input, age: f32) -> Option<Go> {
        let passes = |moment: f32| (age - Ticks::STEP..age).contains(&moment);
        if passes(TOTALLED) {
            session.sound(if self.is_record() { Effect::NewBest } else { Effect::TallyDone });
        } else if (CHEER..TOTALLED).contains(&age) && passes((age * 20.0).floor() / 20.0) {
            session.sound(Effect::TallyTick);
        }
        if input.fires_deliberately(age) || input.backs() {
            session.sound(Effect::MenuConfirm);
            let leaves = input.backs() && self.visit.node.is_none();
            return Some(Go::To(if leaves { Route::Title } else { self.onward() }));
        }
        None
    }

    fn draw(&self, session: &Session, Page { area, age, sprites, .. }: Page<'_>) {
        if age < CHEER {
            return;
        }
        let Triumph { tally, time, .. } = self.triumph;
        let lines: [(Icon, &str, u64, fn(u64) -> String); LINES] = [
            (Icon::Building, "Buildings flattened", tally.buildings.into(), grouped),
            (Icon::Tank, "Tanks wrecked", tally.enemies.into(), grouped),
            (Icon::Car, "Cars scrapped", tally.cars.into(), grouped),
            (Icon::Person, "New little ghosts", tally.people.into(), grouped),
            (Icon::Star, "Longest combo", tally.best_combo.into(), grouped),
            (Icon::Clock, "Time", time.seconds() as u64, |seconds| clock(seconds as f32)),
            (Icon::Energy, "Energy bonus", tally.energy_bonus, grouped),
        ];
        let heading = Label::large("Level clear!").color(Color::MINT);
        let room = widgets::dialog(
            area.centre().offset((area.width() / 4).min(160), 0),
            [216, 172],
            heading,
            age - CHEER,
            sprites,
        );
        let counted = |line: usize, total: u64| {
            let share = f64::from((age - CHEER) / COUNT) - line as f64;
            (share > 0.0).then_some((total as f64 * share.min(1.0)) as u64)
        };
        for (line, (icon, name, total, spell)) in lines.into_iter().enumerate() {
            let Some(so_far) = counted(line, total) else { return };
            sprites.push(widgets::icon(icon, room.corner().offset(6, 6 + line as i32 * LINE)));
            widgets::table_row(
                room,
                line as i32,
                Label::small(name).color(Color::DIM),
                Label::small(&spell(so_far)),
                sprites,
            );
        }
        let Some(score) = counted(LINES, tally.score) else { return };
        Label::large("Score").draw(Pixel::new(room.left, room.bottom - 38), sprites);
        Label::large(&grouped(score))
            .color(Color::GOLD)
            .align(Align::Right)
            .draw(Pixel::new(room.right, room.bottom - 38), sprites);
        let foot = Pixel::new(room.centre().x, room.bottom);
        Label::small(&self.verdict(session))
            .color(Color::MINT)
            .centred()
            .within(room.width())
            .draw(foot.offset(0, -20), sprites);
        widgets::menu(
            &[if self.visit.node.is_some() { "Continue" } else { "Play again" }],
            0,
            foot.offset(0, -2),
            age,
            sprites,
        );
    }
}
