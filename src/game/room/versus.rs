//! The ways into a room: on this screen, as its host, or with an invitation. Nothing connects until one is chosen.

use crate::files::relay::{Invitation, Relay};
use crate::game::career::Career;
use crate::game::input::{Button, Input, InputMode};
use crate::game::menus::menu::{Menu, Row, draw_buttons};
use crate::game::route::{Go, RoomPlan, Route};
use crate::game::screen::{Mood, Page, Screen};
use crate::game::text_field::{TextField, Typed};
use crate::game::ui::Ui;
use crate::rules::content::{PartyMode, say};
use crate::rules::netplay::Name;
use crate::rules::sim::Seat;
use crate::view::iso::seat_name;

#[derive(Clone, Copy)]
enum Choice {
    Local,
    Host,
    Type(Field),
    Accept,
    Back,
}

#[derive(Clone, Copy)]
enum Field {
    Code,
    Name,
    Relay,
}

pub(crate) struct Versus {
    /// One from a link, whose relay the player has not yet agreed to.
    invitation: Option<Invitation>,
    menu: Menu<Choice>,
    open: Option<(Field, TextField)>,
    complaint: Option<String>,
}

impl Versus {
    pub(crate) fn new(ui: &Ui, career: &Career, invitation: Option<Invitation>) -> Self {
        let mut this = Self { invitation, menu: Menu::default(), open: None, complaint: None };
        this.menu.fill(this.rows(ui, career));
        this
    }

    fn rows(&self, ui: &Ui, career: &Career) -> Vec<Row<Choice>> {
        let text = &ui.text;
        let relay = match &self.invitation {
            Some(invitation) => Ok(invitation.relay.clone()),
            None => career.launch.own_relay(ui),
        };
        let relay =
            relay.map_or_else(|_| say!(text, "servers.nobody"), |it| format!("{:.40}", it.host()));
        let name: Name =
            ui.settings.name.clone().unwrap_or_else(|| seat_name(text, Seat::FIRST)).into();
        let row = |key: &str, choice| {
            let [words, help] = [key, &format!("{key}.help")]
                .map(|key| say!(text, key, relay = relay, name = name.as_str()));
            Row::action(words, choice).helped(help)
        };
        let mut rows = match self.invitation {
            Some(_) => vec![
                row("versus.accept", Choice::Accept),
                row("versus.name", Choice::Type(Field::Name)),
            ],
            None => vec![
                row("versus.host", Choice::Host),
                row("versus.join", Choice::Type(Field::Code)),
                row("versus.local", Choice::Local),
                row("versus.name", Choice::Type(Field::Name)),
                row("versus.relay", Choice::Type(Field::Relay)),
            ],
        };
        rows.push(Row::action(text.get("menu.back"), Choice::Back));
        rows
    }

    fn choose(&mut self, ui: &Ui, career: &Career, choice: Choice) -> Option<Route> {
        let plan = |is_online, mode| {
            Route::OpenRoom(RoomPlan { is_online, mode, city: None, players: None })
        };
        let field = match choice {
            Choice::Local => return Some(plan(false, PartyMode::Feast)),
            Choice::Host => return Some(plan(true, PartyMode::Together)),
            Choice::Accept => return self.invitation.clone().map(Route::JoinRoom),
            Choice::Back => return Some(Route::Title),
            Choice::Type(field) => field,
        };
        let (text, longest) = match field {
            Field::Code => (None, Invitation::LONGEST),
            Field::Name => (ui.settings.name.clone(), <Name>::LONGEST),
            Field::Relay => {
                (career.launch.own_relay(ui).ok().map(|it| it.to_string()), Relay::LONGEST)
            }
        };
        self.open = Some((field, TextField::new(&text.unwrap_or_default(), longest)));
        None
    }
}

/// Nothing brings back the usual name or relay.
fn take(
    ui: &mut Ui,
    career: &mut Career,
    field: Field,
    typed: String,
) -> Result<Option<Route>, String> {
    let is_given = !typed.is_empty();
    match field {
        Field::Code => {
            return typed
                .parse()
                .map(|it| Some(Route::JoinRoom(it)))
                .map_err(|error| error.to_string());
        }
        Field::Name => ui.settings.name = is_given.then_some(typed),
        Field::Relay => {
            ui.settings.relay =
                (is_given && typed.parse::<Relay>()? != Relay::usual()).then_some(typed);
            career.launch.relay = None;
        }
    }
    ui.save_settings();
    Ok(None)
}

impl Screen for Versus {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, age: f32) -> Option<Go> {
        self.menu.fill(self.rows(ui, career));
        if input.pressed.is_some() {
            self.complaint = None;
        }
        if input.backs() {
            return self.open.take().is_none().then_some(Go::To(Route::Title));
        }
        let Some((field, typing)) = &mut self.open else {
            if self.invitation.is_some() && input.confirms() && !input.confirms_deliberately(age) {
                return None;
            }
            let choice = self.menu.choose(ui, input)?;
            return self.choose(ui, career, choice).map(Go::To);
        };
        if let Typed::Copied(words) = typing.tick(input, &ui.devices)? {
            return Some(Go::Copy(words));
        }
        let taken =
            take(ui, career, *field, typing.text()).map_err(|cause| self.complaint = Some(cause));
        self.open.take_if(|_| taken.is_ok());
        taken.ok()?.map(Go::To)
    }

    fn draw(&self, ui: &Ui, _: &Career, page: &mut Page<'_>) {
        let field = self.open.as_ref().map(|(_, field)| field);
        let room = self.menu.draw_or_field(
            ui,
            ui.text.get("versus.heading"),
            field,
            self.complaint.as_deref(),
            page,
        );
        let button = |button, key| (button, ui.prompt(button, ui.text.get(key)));
        draw_buttons(
            &[button(Button::Confirm, "deed.choose"), button(Button::Back, "deed.back")],
            room,
            page,
        );
    }

    fn mood(&self) -> Mood<'_> {
        let input_mode = if self.open.is_some() { InputMode::Typing } else { InputMode::Menu };
        Mood { input_mode, ..Mood::with_music("title") }
    }
}
