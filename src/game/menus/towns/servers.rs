//! The two addresses that places are fetched from.

use crate::files::places::{Address, ServiceKind};
use crate::game::career::Career;
use crate::game::input::{Button, Input, InputMode};
use crate::game::menus::menu::{Menu, Row, draw_buttons};
use crate::game::online;
use crate::game::route::Go;
use crate::game::screen::{Mood, Page, Screen};
use crate::game::text_field::{TextField, Typed};
use crate::game::ui::Ui;
use crate::rules::content::say;

const ROWS: [(ServiceKind, &str); 2] =
    [(ServiceKind::Geocoder, "servers.geocoder"), (ServiceKind::Tiles, "servers.tiles")];

pub(crate) struct Servers {
    menu: Menu<ServiceKind>,
    /// The address that is being typed.
    open: Option<(ServiceKind, TextField)>,
    complaint: Option<String>,
}

impl Servers {
    pub(crate) fn new(ui: &Ui, career: &Career) -> Self {
        Self { menu: Menu::of(rows(ui, career)), open: None, complaint: None }
    }

    /// Nothing brings back the usual one.
    fn set(&mut self, ui: &mut Ui, career: &mut Career, kind: ServiceKind, typed: String) {
        if !typed.is_empty()
            && let Err(error) = typed.parse::<Address>()
        {
            self.complaint = Some(error.to_string());
            return;
        }
        let (setting, flag) = match kind {
            ServiceKind::Geocoder => (&mut ui.settings.geocoder, &mut career.launch.geocoder),
            ServiceKind::Tiles => (&mut ui.settings.tiles, &mut career.launch.tiles),
        };
        *setting = (!typed.is_empty() && typed != kind.usual_address()).then_some(typed);
        *flag = None;
        ui.save_settings();
        self.menu.fill(rows(ui, career));
        self.open = None;
    }
}

fn rows(ui: &Ui, career: &Career) -> Vec<Row<ServiceKind>> {
    let row = |(kind, key): (ServiceKind, &str)| {
        let host = online::host(ui, &career.launch, kind);
        let name =
            say!(ui.text, "servers.row", what = ui.text.get(key), host = format!("{host:.40}"));
        Row::action(name, kind).helped(ui.text.get(&format!("{key}.help")))
    };
    ROWS.map(row).into()
}

impl Screen for Servers {
    type Uses = Career;

    fn tick(&mut self, ui: &mut Ui, career: &mut Career, input: &Input, _: f32) -> Option<Go> {
        if input.pressed.is_some() {
            self.complaint = None;
        }
        if input.backs() {
            return self.open.take().is_none().then_some(Go::Back);
        } else if let Some((kind, field)) = &mut self.open {
            if let Typed::Copied(words) = field.tick(input, &ui.devices)? {
                return Some(Go::Copy(words));
            }
            let typed = field.text();
            let kind = *kind;
            self.set(ui, career, kind, typed);
        } else if let Some(kind) = self.menu.choose(ui, input) {
            let address = ui.settings.address(kind, career.launch.server(kind));
            let text = address.map(|it| it.to_string()).unwrap_or_default();
            self.open = Some((kind, TextField::new(&text, Address::LONGEST)));
        }
        None
    }

    fn draw(&self, ui: &Ui, _: &Career, page: &mut Page<'_>) {
        let text = &ui.text;
        let field = self.open.as_ref().map(|(_, field)| field);
        let room = self.menu.draw_or_field(
            ui,
            text.get("servers.heading"),
            field,
            self.complaint.as_deref(),
            page,
        );
        let button = |button, key| (button, ui.prompt(button, text.get(key)));
        let deed = if field.is_some() { "servers.keep" } else { "servers.change" };
        draw_buttons(
            &[button(Button::Confirm, deed), button(Button::Back, "towns.back")],
            room,
            page,
        );
    }

    fn mood(&self) -> Mood<'_> {
        Mood {
            input_mode: if self.open.is_some() { InputMode::Typing } else { InputMode::Menu },
            ..Mood::default()
        }
    }
}
