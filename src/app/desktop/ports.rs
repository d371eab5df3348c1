//! Numbers the gamepads as a console's ports would, so that one which is plugged in again goes back
//! to its player. gilrs gives it its old id on Linux, but a new one on macOS.

#[derive(Default)]
pub(super) struct Ports(Vec<Port>);

/// The last pad that was in it.
struct Port {
    pad: Pad,
    is_empty: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pad {
    pub id: usize,
    /// The same for all pads of one make.
    pub model: [u8; 16],
}

impl Ports {
    /// A pad that is not in one takes the port that it left, or else one that a pad like it left, or
    /// else any that is empty.
    pub(super) fn number(&mut self, pad: Pad) -> usize {
        let open = self.0.iter().enumerate().filter(|(_, port)| port.is_empty || port.pad == pad);
        let best = open.min_by_key(|(_, port)| (port.pad != pad, port.pad.model != pad.model));
        let number = best.map_or(self.0.len(), |it| it.0);
        let port = Port { pad, is_empty: false };
        match self.0.get_mut(number) {
            Some(old) => *old = port,
            None => self.0.push(port),
        }
        number
    }

    pub(super) fn empty(&mut self, number: usize) {
        self.0[number].is_empty = true;
    }
}

#[test]
fn a_pad_that_comes_back_has_its_old_number_under_any_id() {
    let pad = |id: usize, model: u8| Pad { id, model: [model; 16] };
    let mut ports = Ports::default();
    assert_eq!(
        [pad(0, 1), pad(1, 1), pad(2, 2), pad(1, 1)].map(|it| ports.number(it)),
        [0, 1, 2, 1]
    );

    (0..3).for_each(|number| ports.empty(number));
    let back = [pad(3, 2), pad(1, 1), pad(4, 9), pad(5, 1)];
    assert_eq!(back.map(|it| ports.number(it)), [2, 1, 0, 3]);
}
