//! Switches in, input out.

use glam::Vec2;

use super::Post;
use super::*;
use crate::files::save::{Action, Bindings, Refusal, Set, Steering};
use crate::rules::content::Direction;
use crate::rules::sim::Seat;

const KEYS: Device = Device::Keyboard;

#[derive(Default)]
struct Devices {
    board: Switchboard,
    bindings: Bindings,
    controls: Controls,
}

impl Devices {
    fn hold(&mut self, input_mode: InputMode, device: Device, name: &str) -> Input {
        self.board.press(Switch::new(device, name), &self.bindings, input_mode, &mut self.controls);
        self.controls.take()
    }

    fn release(&mut self, name: &str) -> Input {
        self.board.release(&Switch::new(KEYS, name), &mut self.controls);
        self.controls.take()
    }

    fn tilt(&mut self, pad: usize, y: f32) -> Input {
        self.board.tilt(Device::Pad(pad), Vec2::Y * y, 0.2, &mut self.controls);
        self.controls.take()
    }
}

#[test]
fn up_goes_up_the_screen_or_along_the_grid() {
    let mut state = Devices::default();
    let up = state.hold(InputMode::Level, KEYS, "KeyW").pushes[0];
    assert_eq!(Steering::Screen.direction(up).signum(), Vec2::NEG_ONE);
    assert_eq!(Steering::Grid.direction(up), Vec2::NEG_Y);
    let slant = state.hold(InputMode::Level, KEYS, "ArrowRight").pushes[0];
    assert!(Steering::Screen.direction(slant).abs_diff_eq(Vec2::NEG_Y, 1e-6), "along a street");
}

#[test]
fn of_two_opposite_keys_the_newer_wins_and_then_the_older_resumes() {
    let mut state = Devices::default();
    state.hold(InputMode::Level, KEYS, "KeyA");
    assert_eq!(state.hold(InputMode::Level, KEYS, "KeyD").pushes[0], Vec2::X);
    assert_eq!(state.release("KeyD").pushes[0], Vec2::NEG_X);
}

#[test]
fn a_tap_between_two_ticks_counts_once() {
    let mut controls = Controls::default();
    controls.press(1, Button::Move(Direction::Down));
    controls.release(1);
    assert_eq!([(); 2].map(|()| controls.take().pushes[0]), [Vec2::Y, Vec2::ZERO]);
}

#[test]
fn a_held_key_steps_through_a_menu_but_does_not_fire_again() {
    let mut state = Devices::default();
    let pressed = ["Enter", "Enter", "KeyS", "KeyS"]
        .map(|key| state.hold(InputMode::Menu, KEYS, key).pressed);
    let down = Some(Button::Move(Direction::Down));
    assert_eq!(pressed, [Some(Button::Confirm), None, down, down]);
}

#[test]
fn a_stick_is_dead_in_the_middle_and_analogue_beyond() {
    let mut state = Devices::default();
    let pushes = [0.19, 0.6, 1.3].map(|y| (state.tilt(0, y).pushes[0].y * 100.0).round());
    assert_eq!(pushes, [0.0, 50.0, 100.0]);
    assert_eq!(state.tilt(1, 0.05).pushes[0], Vec2::Y, "an idle pad's drift changes nothing");
}

#[test]
fn a_stick_steps_through_a_menu_once_for_each_push() {
    let mut state = Devices::default();
    let steps = [0.4, 0.7, 0.5, 0.9, 0.1, -0.8].map(|y| state.tilt(0, y).direction());
    assert_eq!(steps, [None, Some(Direction::Down), None, None, None, Some(Direction::Up)]);
}

#[test]
fn a_direction_that_is_held_on_a_pad_repeats_until_it_is_let_go() {
    let repeats = |state: &mut Devices| {
        let inputs = (1..=36).map(|tick| (tick, state.controls.take()));
        let repeated =
            inputs.filter(|(_, it)| it.is_repeat && it.direction() == Some(Direction::Down));
        Vec::from_iter(repeated.map(|(tick, _)| tick))
    };
    let mut state = Devices::default();
    state.tilt(0, 0.9);
    assert_eq!(repeats(&mut state), [23, 29, 35]);
    state.tilt(0, 0.1);
    assert!(repeats(&mut state).is_empty());

    state.hold(InputMode::Menu, Device::Pad(0), "DPadDown");
    assert_eq!(repeats(&mut state), [23, 29, 35]);
    state.board.release(&Switch::new(Device::Pad(0), "DPadDown"), &mut state.controls);
    assert!(repeats(&mut state).is_empty());
}

#[test]
fn a_second_player_takes_only_what_they_joined_with() {
    let switches =
        [(KEYS, "Space"), (KEYS, "Period"), (Device::Pad(0), "South"), (Device::Pad(1), "South")];
    let seats = |second| {
        let mut state = Devices::default();
        if let Some(device) = second {
            state.board.join(Seat::SECOND, Post::on(device, Set::Second));
        }
        switches.map(|(device, name)| state.hold(InputMode::Level, device, name).seat.index())
    };
    assert_eq!(
        [None, Some(KEYS), Some(Device::Pad(1))].map(seats),
        [[0; 4], [0, 1, 0, 0], [0, 0, 0, 1]]
    );
}

#[test]
fn binding_a_key_in_use_swaps_the_two_and_leaves_no_action_without() {
    let mut bindings = Bindings::default();
    assert_eq!(bindings.bind(Set::First, Action::Roar, "KeyW"), Ok(()));
    let keys = [Action::Roar, Action::Up].map(|action| bindings.switch(Set::First, action));
    assert_eq!(keys, [Some("KeyW"), Some("Space")]);
    assert_eq!(bindings.bind(Set::Spare, Action::Down, "Space"), Err(Refusal::Needed));
    assert_eq!(bindings.bind(Set::First, Action::Up, "Escape"), Err(Refusal::Reserved));
}

#[test]
fn menus_and_the_pause_work_whatever_is_bound() {
    let hostile = ["ArrowDown", "Escape"]
        .map(|key| serde_json::json!({"set": "first", "action": "phase", "switch": key}));
    let pressed = |input_mode, key| {
        let bindings = serde_json::from_value(hostile.to_vec().into()).unwrap();
        Devices { bindings, ..Devices::default() }.hold(input_mode, KEYS, key).pressed
    };
    assert_eq!(pressed(InputMode::Level, "ArrowDown"), Some(Button::Phase));
    assert_eq!(pressed(InputMode::Menu, "ArrowDown"), Some(Button::Move(Direction::Down)));
    assert_eq!(pressed(InputMode::Level, "Escape"), Some(Button::Back));
}

#[test]
fn a_caught_key_does_nothing_else_even_when_it_repeats() {
    let mut state = Devices::default();
    assert_eq!(
        [InputMode::Raw, InputMode::Menu].map(|it| state.hold(it, KEYS, "Space").pressed),
        [None; 2]
    );
    assert_eq!(state.board.caught, Some(Switch::new(KEYS, "Space")));
}

#[test]
fn keys_are_named_by_what_is_printed_on_them() {
    let mut legends = crate::files::save::Settings::default().key_labels;
    for (key, typed) in
        [("KeyW", "z"), ("Period", ":"), ("Digit2", "é"), ("KeyS", "ы"), ("KeyD", "d")]
    {
        legends.learn(key, typed);
    }
    let keys = ["KeyW", "Period", "Digit2", "KeyS", "ShiftLeft", "Numpad4"];
    assert_eq!(
        keys.map(|key| legends.name(&crate::testing::CONTENT.text, key)),
        ["Z", "Colon", "2", "S", "Left Shift", "Num 4"]
    );
}

#[test]
fn in_a_level_every_players_presses_count_in_the_same_tick() {
    let mut controls = Controls::default();
    for seat in Seat::ALL {
        controls.tap(seat, Button::Move(Direction::Down));
        controls.tap(seat, Button::Roar);
    }
    controls.tap(Seat::SECOND, Button::Phase);
    controls.tap(Seat::SECOND, Button::Roar);
    let [first, second] = [(); 2].map(|()| controls.take_all());
    assert_eq!((first.pushes, first.roars), ([Vec2::Y; 4], [true; 4]));
    assert_eq!([first.phases, second.roars], [[false, true, false, false]; 2]);
}
