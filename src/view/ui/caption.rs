//! The line that is speaking, at an edge of the picture where nothing is happening.

use super::line::{Line, Rank, Target};
use super::obstacles::Obstacles;
use super::paragraph::Paragraph;
use super::speech::Turn;
use super::widgets::{LEADING, plate};
use crate::rules::sim::Game;
use crate::view::art::{Color, Label, Pixel, Rect, Sprite};
use crate::view::iso::{View, stature};

/// The most pixels across of the words, and of a heading.
const WIDEST: i32 = 250;
const WIDEST_HEADING: i32 = 320;
/// Of a street's sign.
const ENAMEL: Color = Color(0x24_48_98);
/// Pixels from one dot of a pointer to the next.
const DOT_GAP: i32 = 6;

pub(super) fn draw_caption(
    game: &Game,
    view: View,
    turn: &Turn,
    obstacles: &mut Obstacles,
    sprites: &mut Vec<Sprite>,
) {
    let Line { rank, heading, label, words, color, target, .. } = &turn.line;
    let title = heading.as_ref().map_or("", |(title, _)| title);
    let title = Paragraph::title(title, WIDEST_HEADING, 2);
    let label = Label::small(label.as_deref().unwrap_or_default()).within(WIDEST).centred();
    let words = Paragraph::new(words, WIDEST, 3);
    let label_height = if label.width() > 0 { LEADING } else { 0 };
    let plate_height = if words.height() > 0 { words.height() + 3 } else { 0 };
    let width = (words.width() + 10).max(title.width()).max(label.width()) + 2;
    let height = title.height() + label_height + plate_height;

    let mut places = places(view.hud, width, height);
    // Once the game is over, its tally has the bottom.
    if *rank == Rank::Title || game.state().outcome.is_some() {
        places[..=TOP].rotate_right(1);
    }
    // At the top, a boss's name would lie over its face.
    if *rank == Rank::Boss {
        places[TOP..].rotate_left(1);
    }
    let Some((rect, opacity)) = turn.placement.choose(&places, obstacles, game.state().now) else {
        return;
    };
    let opacity = opacity * turn.opacity();
    let top = Pixel::new(rect.centre().x, rect.top);
    let back = Rect::around(top, words.width() + 10, 0);
    let back = Rect { top: rect.bottom - plate_height, bottom: rect.bottom, ..back };
    if let Some(target) = *target {
        draw_pointer(back.centre(), place_of(game, view, target), obstacles, opacity, sprites);
    }
    let below_title = top.offset(0, title.height());
    if let Some((_, color)) = *heading {
        let baseline = top.offset(0, title.leading() - 4);
        title.faded(opacity).draw(baseline, color, sprites);
    }
    label.color(Color::MINT).faded(opacity).draw(below_title.offset(0, 9), sprites);
    if *rank == Rank::Street {
        let sign = [(0, Color::CREAM), (-1, ENAMEL)];
        sprites
            .extend(sign.map(|(rim, color)| Sprite::block(back.grown(rim), color).faded(opacity)));
    } else if plate_height > 0 {
        plate(back, opacity, sprites);
    }
    words.faded(opacity).draw(Pixel::new(top.x, back.top + 11), *color, sprites);
}

/// Which of the places is the one at the top.
const TOP: usize = 2;

/// Over the gauges or whatever else is there, under the score, and then down the sides.
fn places(area: Rect, width: i32, height: i32) -> [Rect; 7] {
    let [left, middle, right] = [4, area.centre().x - width / 2, area.right - width - 4];
    let [low, raised] = [22, 40].map(|foot| area.bottom - foot - height);
    let half_way = area.centre().y + 10;
    [
        (middle, low),
        (middle, raised),
        (middle, 46),
        (left, low),
        (right, low),
        (left, half_way),
        (right, half_way),
    ]
    .map(|(x, y)| Rect::new(x, y, width, height))
}

fn place_of(game: &Game, view: View, target: Target) -> Pixel {
    let state = game.state();
    let place = match target {
        Target::Place(at) => Some((at, 0.6)),
        Target::Enemy(id) => {
            state.army.enemies.iter().find(|it| it.id == id).map(|it| (it.at, 0.3))
        }
        Target::Car(id) => state.traffic.cars.iter().find(|it| it.id == id).map(|it| (it.at, 0.2)),
        Target::Monster => None,
    };
    // A tip outlasts its target, which may be eaten at once.
    let (point, height) =
        place.unwrap_or((state.first_monster().at, stature(state.watched_form())));
    view.on_hud(view.place_above(point, height))
}

/// A row of dots, which passes behind whatever words keep off.
fn draw_pointer(
    from: Pixel,
    to: Pixel,
    obstacles: &Obstacles,
    opacity: f32,
    sprites: &mut Vec<Sprite>,
) {
    let length = (from.x - to.x).abs().max((from.y - to.y).abs());
    for along in (0..length).step_by(DOT_GAP as usize) {
        let at = to.offset((from.x - to.x) * along / length, (from.y - to.y) * along / length);
        let side = if along == 0 { 5 } else { 2 };
        let dot = Rect::around(at, side, side);
        if obstacles.is_clear(dot.grown(1), 0) {
            sprites.push(Sprite::block(dot.grown(1), Color::INK).faded(opacity));
            sprites.push(Sprite::block(dot, Color::GOLD).faded(opacity));
        }
    }
}
