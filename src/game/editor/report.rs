//! The bots' panel: who won, what took their energy, how their games went, and each defeat to watch.

use strum::VariantArray;

use super::command::Command;
use super::controls::{CHIP, Control, Look};
use super::map_view::COVERED;
use super::state::EditorState;
use crate::game::input::Spot;
use crate::game::screen::Page;
use crate::game::workshop::{Aim, Survey, Trial};
use crate::rules::bot::BotKind;
use crate::rules::content::{Text, say};
use crate::view::art::{Align, Color, Label, Pixel, Rect, Sprite, sheet};
use crate::view::ui::widgets::{self, LEADING};

const WIDTH: i32 = 152;
/// The pixels from the panel's top to each of its parts, and its height.
const GAMES: i32 = 16;
const LOSSES: i32 = GAMES + 3 * LEADING + 4;
const SOURCES: usize = 3;
const CURVES: i32 = LOSSES + (1 + SOURCES as i32) * LEADING + 2;
const AIMS: i32 = CURVES + LEADING + 30;
const HEIGHT: i32 = AIMS + CHIP + 3;
/// Pixels across each game in a bot's row.
const PIP: i32 = 7;

pub(super) struct Report<'a> {
    state: &'a EditorState,
    survey: &'a Survey,
    text: &'a Text,
    rect: Rect,
}

pub(super) fn defeat_words(text: &Text, trial: &Trial) -> String {
    say!(text, "bots.defeat", bot = <&str>::from(trial.bot), time = widgets::clock(trial.seconds))
}

fn bot_color(bot: BotKind) -> Color {
    match bot {
        BotKind::Idle | BotKind::Novice => Color(0x88_c0_ff),
        BotKind::Casual => Color::GOLD,
        BotKind::Expert | BotKind::Ace => Color::DANGER,
    }
}

impl<'a> Report<'a> {
    /// At the top right of the room, if the bots have been asked.
    pub(super) fn of(state: &'a EditorState, text: &'a Text, room: Rect) -> Option<Self> {
        let rect = Rect::new(room.right - WIDTH - 3, room.top, WIDTH, HEIGHT);
        Some(Self { state, survey: state.survey.as_ref()?, text, rect })
    }

    pub(super) fn controls(&self, area: Rect) -> Vec<Control> {
        let text = self.text;
        let corner = self.rect.corner();
        let mut controls = vec![
            Control::new(text, "bots.close", Command::HideBots, Look::Chip(false))
                .at(corner.offset(WIDTH - 15, 1)),
        ];
        let skulls = self.skulls(area).map(|(at, trial)| (Rect::around(at, 13, 13), trial));
        for (rect, trial) in skulls.chain(self.pips()) {
            let Some(replay) = &trial.replay else { continue };
            let name = defeat_words(text, trial);
            let help = say!(text, "bots.defeat.help", defeat = name);
            controls.push(Control {
                rect,
                name,
                help,
                command: Command::Watch(replay.clone()),
                look: Look::Unseen,
            });
        }
        if self.state.job_par.is_none() && self.state.search.is_none() {
            let mut right = self.rect.right - 3;
            for &aim in Aim::VARIANTS.iter().rev() {
                let key = format!("aim.{}", <&str>::from(aim));
                let control = Control {
                    name: say!(text, format!("{key}.word")),
                    ..Control::new(text, &key, Command::Aim(aim), Look::Deed)
                };
                right -= control.name_width() + 1;
                controls.push(control.at(Pixel::new(right, corner.y + AIMS)));
            }
        }
        controls
    }

    pub(super) fn draw(&self, page: &mut Page<'_>) {
        for (at, trial) in self.skulls(page.area) {
            page.sprites.extend(
                Sprite::new(sheet("map/skull").frame(0, 0), at).outlined(bot_color(trial.bot)),
            );
        }
        widgets::plate(self.rect, 1.15, page.sprites);
        page.spots.push(Spot { rect: self.rect, choice: Some(usize::MAX), button: None });
        let heading =
            self.text.get(if self.survey.is_over() { "bots.done" } else { "bots.playing" });
        self.write(Label::small(heading).color(Color::DIM), 0, page);
        if !self.survey.is_over() {
            let bar = Rect::new(
                self.rect.left + 1,
                self.rect.top,
                (self.survey.progress() * (WIDTH - 2) as f32) as i32,
                2,
            );
            page.sprites.push(Sprite::block(bar, Color::MINT));
        }
        self.draw_games(page);
        self.draw_losses(page);
        self.draw_curves(page);
        match &self.state.search {
            Some(search) => {
                widgets::progress(
                    Rect::new(self.rect.left + 7, self.rect.top + AIMS + 4, WIDTH - 14, 6),
                    search.progress(),
                    page.sprites,
                );
            }
            None if self.state.job_par.is_none() => {
                self.write(Label::small(self.text.get("bots.aim")), AIMS - 1, page)
            }
            None => {}
        }
    }

    /// Where each defeat is on the map, if that is in sight.
    fn skulls(&self, area: Rect) -> impl Iterator<Item = (Pixel, &'a Trial)> {
        let view = self.state.map_view.view(area);
        let defeats = self.survey.trials.iter().filter(|trial| !trial.is_won);
        let clear = Rect { left: COVERED + 7, top: self.rect.top + 7, ..area };
        let rect = self.rect;
        defeats
            .map(move |trial| (view.on_hud(view.place(trial.ended_at)), trial))
            .filter(move |it| clear.contains(it.0) && !rect.contains(it.0))
    }

    /// A small block for each game, in its bot's row.
    fn pips(&self) -> impl Iterator<Item = (Rect, &'a Trial)> {
        let corner = self.rect.corner().offset(46, GAMES);
        let survey = self.survey;
        (0..).zip(Survey::BOTS).flat_map(move |(row, bot)| {
            (0..).zip(survey.of(bot)).map(move |(game, trial)| {
                (Rect::new(corner.x + game * PIP, corner.y + row * LEADING, PIP, LEADING), trial)
            })
        })
    }

    /// At the left, on the line that is this far down.
    fn write(&self, label: Label, down: i32, page: &mut Page<'_>) {
        label.within(WIDTH - 24).draw(self.rect.corner().offset(5, down + 11), page.sprites);
    }

    fn write_figure(&self, figure: &str, down: i32, page: &mut Page<'_>) {
        Label::small(figure)
            .align(Align::Right)
            .draw(Pixel::new(self.rect.right - 5, self.rect.top + down + 11), page.sprites);
    }

    fn draw_games(&self, page: &mut Page<'_>) {
        for (rect, trial) in self.pips() {
            let color = if trial.is_won { Color::MINT } else { Color::DANGER };
            page.sprites.push(Sprite::block(Rect::new(rect.left, rect.top + 2, PIP - 1, 8), color));
        }
        for (row, bot) in (0..).zip(Survey::BOTS) {
            let down = GAMES + row * LEADING - 2;
            let times: Vec<f32> = self
                .survey
                .of(bot)
                .filter(|trial| trial.is_won)
                .map(|trial| trial.seconds)
                .collect();
            self.write(Label::small(bot.into()).color(bot_color(bot)), down, page);
            if !times.is_empty() {
                self.write_figure(
                    &widgets::clock(times.iter().sum::<f32>() / times.len() as f32),
                    down,
                    page,
                );
            }
        }
    }

    fn draw_losses(&self, page: &mut Page<'_>) {
        self.write(Label::small(self.text.get("bots.losses")).color(Color::DIM), LOSSES - 2, page);
        let mut losses: Vec<(String, f64)> = self
            .survey
            .losses()
            .into_iter()
            .map(|(name, energy)| (name.to_lowercase(), energy))
            .collect();
        if losses.len() > SOURCES {
            let rest = losses.drain(SOURCES - 1..).map(|it| it.1).sum();
            losses.push((say!(self.text, "bots.rest"), rest));
        }
        let most = losses.iter().map(|it| it.1).fold(1.0, f64::max);
        for (row, (name, energy)) in (1..).zip(&losses) {
            let down = LOSSES + row * LEADING - 2;
            let bar = Rect::new(
                self.rect.left + 3,
                self.rect.top + down + 2,
                (energy / most * f64::from(WIDTH - 6)) as i32,
                LEADING - 1,
            );
            page.sprites.push(Sprite::block(bar, Color::DANGER).faded(0.4));
            self.write(Label::small(name), down, page);
            self.write_figure(&format!("{energy:.0}"), down, page);
            page.captions.push((format!("{name} {energy:.0}"), bar));
        }
    }

    fn draw_curves(&self, page: &mut Page<'_>) {
        let rect = Rect::new(
            self.rect.left + 3,
            self.rect.top + CURVES + LEADING,
            WIDTH - 6,
            AIMS - CURVES - LEADING - 3,
        );
        page.sprites.push(Sprite::block(rect, Color::PANEL));
        let trials = &self.survey.trials;
        let longest = trials.iter().map(|trial| trial.seconds).fold(1.0, f32::max);
        self.write_figure(&widgets::clock(longest), CURVES - 2, page);
        let mut left = rect.left + 2;
        for (curve, (key, color)) in
            [("bots.energy", Color::MINT), ("bots.meter", Color::GOLD)].into_iter().enumerate()
        {
            let name = Label::small(self.text.get(key)).color(color).within(50);
            name.draw(Pixel::new(left, rect.top - 3), page.sprites);
            left += name.width() + 8;
            for course in trials.iter().map(|trial| &trial.trace.course) {
                // A point for every other pixel is enough.
                let stride = (2.0 * longest / rect.width() as f32).ceil() as usize;
                let point = |second: usize| {
                    let across = (second as f32 / longest).min(1.0) * (rect.width() - 1) as f32;
                    Pixel::new(
                        rect.left + across as i32,
                        rect.bottom
                            - 1
                            - (course[second][curve] * (rect.height() - 1) as f32) as i32,
                    )
                };
                let points: Vec<Pixel> = (0..course.len())
                    .step_by(stride)
                    .chain(course.len().checked_sub(1))
                    .map(point)
                    .collect();
                page.sprites.extend(
                    points.windows(2).map(|ends| Sprite::line(ends[0], ends[1], color).faded(0.35)),
                );
            }
        }
    }
}
