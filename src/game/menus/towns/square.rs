//! The map round a place, on which the town's square is moved. Its tiles are fetched wherever it rests.

use glam::{DVec2, IVec2};

use crate::files::link::TownLink;
use crate::files::places::{Download, PlaceError, ServiceKind, TileStore, TownPlan};
use crate::game::career::Career;
use crate::game::input::{Button, Input};
use crate::game::menus::menu::draw_buttons;
use crate::game::online;
use crate::game::route::{Destination, Go, Route};
use crate::game::screen::{Mood, Page, Screen, ScreenEvent};
use crate::game::ui::Ui;
use crate::platform::jobs::Job;
use crate::rules::content::city::Names;
use crate::rules::content::{Direction, Tuning, say};
use crate::rules::hometown::{Hometown, Part};
use crate::rules::units::{LatLon, Ticks};
use crate::view::art::{Color, Label, Pixel, Rect};
use crate::view::audio::SoundEffect;
use crate::view::ui::widgets::{self, LINE};
use crate::view::ui::{Paragraph, StreetMap, draw_skyline};

/// In metres: a step of the square, and its sides.
const STEP: f64 = 60.0;
const SIDES: [u32; 5] = [400, 600, 800, Part::USUAL_METRES, 1600];
/// Nothing is fetched for a square until it has been still this long.
const REST: Ticks = Ticks(24);
const DIALOG: [i32; 2] = [440, StreetMap::SIZE + 14];
const RESIZE: Button = Button::NextWorld;
const SHARE: Button = Button::Upgrades;

pub(crate) struct SquarePicker {
    destination: Destination,
    square: TownLink,
    map: StreetMap,
    /// As the streets last turned the square.
    across: DVec2,
    stage: Stage,
    /// The player has said to play, and waits for the tiles.
    is_eager: bool,
    has_copied: Option<bool>,
}

enum Stage {
    /// Nothing has been sent.
    Consenting,
    Resting(Ticks),
    /// With who is being asked, and how far it has got.
    Fetching(Download, String, f32),
    Ready(TownPlan),
    Building(Option<Job<Result<Hometown, PlaceError>>>),
    Failed(String),
}

impl SquarePicker {
    pub(crate) fn new(destination: Destination) -> Self {
        Self {
            square: destination.square,
            map: StreetMap::round(destination.square.at),
            across: DVec2::X,
            stage: if destination.is_from_a_link {
                Stage::Consenting
            } else {
                Stage::Resting(Ticks(0))
            },
            destination,
            is_eager: false,
            has_copied: None,
        }
    }

    fn side(&self) -> u32 {
        self.square.metres.unwrap_or(Part::USUAL_METRES)
    }

    /// The place's, while it is still in the square.
    fn name(&self) -> Option<&str> {
        let distance = self.square.at.plane().metres(self.destination.square.at).length();
        if 2.0 * distance <= self.side().into() { self.destination.name.as_deref() } else { None }
    }

    /// Where the input would have the square.
    fn steered(&self, input: &Input) -> Option<TownLink> {
        if input.pressed == Some(RESIZE) {
            let side = SIDES.into_iter().find(|&it| it > self.side()).unwrap_or(SIDES[0]);
            return Some(TownLink {
                metres: (side != Part::USUAL_METRES).then_some(side),
                ..self.square
            });
        }
        let at = if let Some(direction) = input.direction() {
            let way = match direction {
                Direction::Up => DVec2::NEG_Y,
                Direction::Down => DVec2::Y,
                Direction::Left => DVec2::NEG_X,
                Direction::Right => DVec2::X,
            };
            self.square.at.plane().place(way * STEP)
        } else {
            let click =
                input.pointer.filter(|it| it.clicks && map_frame(it.area).contains(it.at))?;
            let middle = map_frame(click.area).centre();
            self.map.place_at(IVec2::new(click.at.x - middle.x, click.at.y - middle.y))
        };
        // To about a metre, which keeps its link short.
        let [lat, lon] = at.degrees().map(|it| (it * 1e5).round() / 1e5);
        Some(TownLink { at: LatLon::new(lat, lon)?, ..self.square })
    }

    fn advance(
        &mut self,
        store: &mut TileStore,
        tuning: &Tuning,
    ) -> Result<Option<Hometown>, PlaceError> {
        self.map.tick(self.square.at, self.side().into(), store);
        match &mut self.stage {
            Stage::Resting(left) if *left > Ticks(0) && !self.is_eager => *left = *left - Ticks(1),
            Stage::Resting(_) => {
                let download = Download::new(self.square.at, self.square.metres)?;
                self.stage = Stage::Fetching(download, store.host().into(), 0.0);
            }
            Stage::Fetching(download, host, progress) => {
                if let Some(plan) = download.advance(store)? {
                    log::info!("square={}", self.square.at);
                    self.across = plan.grain.across;
                    self.stage = Stage::Ready(plan);
                } else {
                    store.host().clone_into(host);
                    *progress = download.progress(store);
                }
            }
            Stage::Ready(plan) if self.is_eager => {
                let plan = plan.clone();
                let name = self.name().map(str::to_owned);
                let tuning = tuning.clone();
                self.stage =
                    Stage::Building(Some(Job::start(move || plan.build(name.as_deref(), &tuning))));
            }
            Stage::Building(job) => return Job::finish(job).transpose(),
            Stage::Consenting | Stage::Ready(_) | Stage::Failed(_) => {}
        }
        Ok(None)
    }

    /// What is going on, and its colour.
    fn status(&self, ui: &Ui, career: &Career) -> (String, Color) {
        let text = &ui.text;
        match (&self.stage, self.has_copied) {
            (Stage::Consenting, _) => {
                let host = online::host(ui, &career.launch, ServiceKind::Tiles);
                (say!(text, "square.consent", host = host), Color::CREAM)
            }
            (_, Some(true)) if career.site(ui).is_some() => {
                (say!(text, "share.copied"), Color::MINT)
            }
            (_, Some(true)) => (say!(text, "share.copiedBare"), Color::MINT),
            (_, Some(false)) => (self.square.to_link(career.site(ui)), Color::MINT),
            (Stage::Failed(cause), _) => {
                (say!(text, "search.failed", cause = cause), widgets::SORRY)
            }
            (Stage::Fetching(_, host, _), _) => {
                (say!(text, "square.asking", host = host), Color::MINT)
            }
            (Stage::Building(_), _) => (say!(text, "square.building"), Color::MINT),
            (Stage::Resting(_) | Stage::Ready(_), _) => (say!(text, "square.how"), Color::CREAM),
        }
    }

    fn buttons(&self, ui: &Ui) -> Vec<(Button, String)> {
        let button = |button, key| (button, ui.prompt(button, ui.text.get(key)));
        let back = button(Button::Back, "towns.back");
        let deed = match self.stage {
            Stage::Consenting => return vec![button(Button::Confirm, "square.fetch"), back],
            Stage::Failed(_) => "square.retry",
            _ => "square.play",
        };
        vec![
            button(Button::Confirm, deed),
            button(RESIZE, "square.resize"),
            button(SHARE, "square.share"),
            back,
        ]
    }
}

fn map_frame(area: Rect) -> Rect {
    let dialog = Rect::around(area.centre(), DIALOG[0], DIALOG[1] + widgets::HEAD);
    Rect::new(dialog.left + 14, dialog.top + 38, StreetMap::SIZE, StreetMap::SIZE)
}

impl Screen for SquarePicker {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _: f32) -> Option<Go> {
        if input.backs() {
            return Some(if self.destination.is_from_a_link {
                Go::To(Route::Title)
            } else {
                Go::Back
            });
        } else if input.confirms() {
            ui.sound(SoundEffect::MenuConfirm);
            self.is_eager = true;
            self.has_copied = None;
            if matches!(self.stage, Stage::Consenting | Stage::Failed(_)) {
                career
                    .online
                    .tiles(ui, &career.launch)
                    .into_iter()
                    .for_each(TileStore::forget_blanks);
                self.stage = Stage::Resting(Ticks(0));
            }
        } else if matches!(self.stage, Stage::Consenting) {
            return None;
        } else if input.pressed == Some(SHARE) {
            let link = self.square.to_link(career.site(ui));
            log::info!("link={link}");
            return Some(Go::Copy(link));
        } else if let Some(square) = self.steered(input) {
            ui.sound(SoundEffect::MenuMove);
            self.square = square;
            self.stage = Stage::Resting(REST);
            self.is_eager = false;
            self.has_copied = None;
        }
        let store = career.online.tiles(ui, &career.launch);
        match store
            .and_then(|it| self.advance(it, &career.content.tuning).map_err(|it| it.to_string()))
        {
            Ok(town) => return town.map(|town| Go::Town(town.into())),
            Err(_) if matches!(self.stage, Stage::Failed(_)) => {}
            Err(cause) => {
                log::warn!("{}", cause.escape_debug());
                self.stage = Stage::Failed(cause);
                self.is_eager = false;
            }
        }
        None
    }

    fn draw(&self, ui: &Ui, career: &Career, page: &mut Page<'_>) {
        let text = &ui.text;
        draw_skyline(page.area, page.age, page.sprites);
        let heading =
            Label::large(self.name().unwrap_or(text.get("towns.heading"))).color(Color::MINT);
        let room = widgets::dialog(page.area.centre(), DIALOG, heading, 1.0, page.sprites);
        let frame = map_frame(page.area);
        let square = (self.square.at, self.side().into(), self.across);
        self.map.draw(frame, square, &mut page.world.loose, page.sprites);
        let credit = Label::small(Names::OPENMAPTILES).color(Color::DIM).within(room.width());
        credit.draw(Pixel::new(frame.left, frame.bottom + 13), page.sprites);

        let side = Rect { left: frame.right + 10, bottom: frame.bottom - 3, ..room };
        let at = |down: i32| Pixel::new(side.centre().x, side.top + down);
        widgets::line(
            &self.square.at.to_string().replace(',', ", "),
            Color::DIM,
            at(10),
            side.width(),
            page.sprites,
        );
        let size = say!(text, "square.size", metres = widgets::grouped(self.side().into()));
        widgets::line(&size, Color::GOLD, at(10 + LINE), side.width(), page.sprites);
        let (words, color) = self.status(ui, career);
        Paragraph::new(&words, side.width(), 7).draw(at(52), color, page.sprites);
        if let Stage::Fetching(_, _, progress) = self.stage {
            widgets::progress(Rect::around(at(100), side.width() - 20, 12), progress, page.sprites);
        }
        for (row, pair) in (0..).zip(self.buttons(ui).chunks(2).rev()) {
            draw_buttons(pair, Rect { bottom: side.bottom - row * (LINE + 7), ..side }, page);
        }
    }

    fn mood(&self) -> Mood<'_> {
        Mood::with_music("title")
    }

    fn handle(&mut self, _: &mut Ui, _: &mut Career, event: ScreenEvent) -> Option<Go> {
        if let ScreenEvent::Copied(is_copied) = event {
            self.has_copied = Some(is_copied);
        }
        None
    }
}
