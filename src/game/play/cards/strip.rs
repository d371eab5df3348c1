//! Cards on the move: a row at the foot of a game that goes on, which leaves the player their steering.

use super::place::{Place, Target};
use super::rows;
use crate::game::deal::Deal;
use crate::game::input::{Button, Input};
use crate::game::screen::Page;
use crate::game::ui::Ui;
use crate::rules::sim::{Choice, Seat};
use crate::view::art::{Color, Pixel, Rect};
use crate::view::audio::SoundEffect;
use crate::view::ui::widgets;

const WIDEST: i32 = 460;
const ROW: i32 = 52;
/// What the energy bars take.
const FOOT: i32 = 24;

pub(crate) struct Strip(Place);

impl Strip {
    /// It also opens the strip.
    pub(crate) const NEXT: Button = Button::NextWorld;

    pub(crate) fn new(deal: &Deal) -> Option<Self> {
        let mut place = Place::new(deal, deal.hands.first()?.clone());
        place.redraw_words = "strip.redraw";
        Some(Self(place))
    }

    /// It starts afresh if the offer has changed, and is gone if there is none.
    pub(crate) fn following(self, deal: &Deal) -> Option<Self> {
        let [shown, offered] = [&self.0.hand, deal.hands.first()?]
            .map(|hand| hand.cards.iter().map(|card| card.mutation.id).collect::<Vec<_>>());
        if shown == offered && !self.0.is_done { Some(self) } else { Self::new(deal) }
    }

    /// The roar's key takes a card.
    pub(crate) fn tick(&mut self, ui: &mut Ui, input: &Input) -> Option<Choice> {
        let place = &mut self.0;
        if input.pressed == Some(Self::NEXT) && !input.is_repeat {
            place.step_on();
            ui.sound(SoundEffect::MenuMove);
        }
        let pointed = input.pointed.map(|spot| Target::of_spot(spot).1);
        let takes = input.roars[Seat::FIRST] || pointed.is_some() && input.confirms();
        let unsteered = Input { pressed: takes.then_some(Button::Confirm), ..Input::default() };
        place.take_input(ui, &unsteered, pointed);
        place.is_done.then(|| place.choice())
    }

    pub(crate) fn draw(&self, ui: &Ui, page: &mut Page<'_>) {
        let width = (page.area.width() - 16).min(WIDEST);
        let height = ROW + 22;
        let left = page.area.centre().x - width / 2;
        let panel = Rect::new(left, page.area.bottom - FOOT - height, width, height);
        widgets::panel(panel, page.sprites);
        rows::draw_cards(ui, &self.0, Rect::new(left + 6, panel.top + 6, width - 12, ROW), page);
        let deeds = [
            (Self::NEXT, "deed.next"),
            (Button::Roar, "deed.choose"),
            (Button::Back, "deed.later"),
        ];
        let prompts = deeds.map(|(button, deed)| ui.prompt(button, ui.text.get(deed))).join(" · ");
        let foot = Pixel::new(panel.centre().x, panel.bottom - 5);
        widgets::line(&prompts, Color::DIM, foot, width - 12, page.sprites);
        page.captions.push((prompts, panel));
    }
}
