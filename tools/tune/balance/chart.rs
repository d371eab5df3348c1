//! The difficulty curve: each bot's win rate, and how close it came to fading, level by level.

use image::RgbImage;
use polterex::internal::art::{Align, Canvas, Color, Label, Pixel, Rect, Sprite};
use polterex::internal::bot::BotKind;
use polterex::internal::cli::Seeds;

use super::standing::Standing;
use super::vary::spelled;

const HEIGHT: i32 = 330;
const LEFT: i32 = 40;

/// `varied` is the key of `--vary`. A level then has a column for each value.
pub fn draw(
    standings: &[Standing],
    bots: &[BotKind],
    seeds: &Seeds,
    varied: Option<&str>,
) -> RgbImage {
    let levels: Vec<&[Standing]> = standings.chunks(bots.len()).collect();
    let width = (levels.len() as i32 * 24).clamp(460, 4000);
    let rates = Plot { rect: Rect::new(LEFT, 48, width, 150), levels: levels.len(), top: 1.0 };
    let fullest = standings
        .iter()
        .flat_map(|row| {
            [Some(row.median_lowest_energy), row.against.as_ref().map(|it| it.median_lowest_energy)]
        })
        .flatten()
        .fold(100.0, f64::max);
    let energies =
        Plot { rect: Rect::new(LEFT, 238, width, 60), levels: levels.len(), top: fullest };

    let mut sprites = Vec::new();
    let heading = format!("The bots' results on seeds {}..{}", seeds.0.start, seeds.0.end);
    Label::small(&heading)
        .color(Color::GOLD)
        .within(width - 220)
        .draw(Pixel::new(LEFT, 16), &mut sprites);
    rates.frame(
        if standings.iter().any(|row| row.against.is_some()) {
            "Games won, with the 95% interval. The other data's are faint."
        } else {
            "Games won, with the 95% interval. ! marks a spike."
        },
        4,
        |share| format!("{:.0}%", share * 100.0),
        &levels,
        &mut sprites,
    );
    energies.frame(
        "Lowest energy in a game, median",
        2,
        |energy| format!("{energy:.0}"),
        &levels,
        &mut sprites,
    );
    Label::small(varied.unwrap_or("level"))
        .color(Color::DIM)
        .centred()
        .draw(Pixel::new(LEFT + width / 2, HEIGHT - 6), &mut sprites);
    for (place, &bot) in bots.iter().enumerate() {
        let rows: Vec<&Standing> = levels.iter().map(|level| &level[place]).collect();
        // Side by side, so that equal results do not hide each other.
        let nudge = 3 * place as i32 - 3 * (bots.len() as i32 - 1) / 2;
        rates.intervals(&rows, bot, nudge, &mut sprites);
        let others = || rows.iter().map(|row| row.against.as_ref());
        let mut faint = Vec::new();
        rates.curve(others().map(|it| Some(it?.win_rate)), bot, nudge, &mut faint);
        energies.curve(others().map(|it| Some(it?.median_lowest_energy)), bot, nudge, &mut faint);
        sprites.extend(faint.into_iter().map(|it| it.faded(0.35)));
        rates.curve(rows.iter().map(|row| Some(row.win_rate)), bot, nudge, &mut sprites);
        energies.curve(
            rows.iter().map(|row| Some(row.median_lowest_energy)),
            bot,
            nudge,
            &mut sprites,
        );
        let key = Pixel::new(LEFT + width - 52 * (bots.len() - place) as i32 + 10, 16);
        sprites.extend(marker(bot, key.offset(-7, -3)));
        Label::small(bot.name()).color(color(bot)).draw(key, &mut sprites);
    }
    let mut canvas = Canvas::new(LEFT + width + 14, HEIGHT);
    canvas.draw(&sprites);
    canvas.to_image(2)
}

struct Plot {
    rect: Rect,
    levels: usize,
    /// The value at its upper edge.
    top: f64,
}

impl Plot {
    fn place(&self, level: usize, value: f64) -> Pixel {
        let x = (2 * level + 1) * self.rect.width() as usize / (2 * self.levels);
        Pixel::new(
            self.rect.left + x as i32,
            self.rect.bottom - (value / self.top * f64::from(self.rect.height())) as i32,
        )
    }

    fn frame(
        &self,
        title: &str,
        rules: u32,
        spell: fn(f64) -> String,
        levels: &[&[Standing]],
        sprites: &mut Vec<Sprite>,
    ) {
        Label::small(title).draw(self.rect.corner().offset(0, -9), sprites);
        for value in (0..=rules).map(|rule| self.top * f64::from(rule) / f64::from(rules)) {
            let y = self.place(0, value).y;
            sprites.push(Sprite::line(
                Pixel::new(self.rect.left, y),
                Pixel::new(self.rect.right, y),
                Color(0x3a_33_66),
            ));
            Label::small(&spell(value))
                .color(Color::DIM)
                .align(Align::Right)
                .draw(Pixel::new(self.rect.left - 5, y + 4), sprites);
        }
        let is_one_level = levels.iter().all(|rows| rows[0].id == levels[0][0].id);
        let name = |row: &Standing| match &row.value {
            Some(value) if is_one_level => format!("{:.12}", spelled(value)),
            Some(value) => format!("{}: {:.12}", row.id, spelled(value)),
            None => row.id.to_string(),
        };
        let widest =
            levels.iter().map(|rows| Label::small(&name(&rows[0])).width()).max().unwrap_or(0) + 6;
        let every = (levels.len() * widest as usize).div_ceil(self.rect.width() as usize);
        for (level, rows) in levels.iter().enumerate().step_by(every) {
            Label::small(&name(&rows[0]))
                .color(Color::DIM)
                .centred()
                .draw(self.place(level, 0.0).offset(0, 14), sprites);
        }
    }

    fn intervals(&self, rows: &[&Standing], bot: BotKind, nudge: i32, sprites: &mut Vec<Sprite>) {
        for (level, row) in rows.iter().enumerate() {
            let [low, high] = row.interval.map(|end| self.place(level, end).offset(nudge, 0));
            sprites.push(Sprite::line(low, high, color(bot)).faded(0.4));
            if !row.spike_from.is_empty() {
                Label::large("!").color(color(bot)).centred().draw(high.offset(7, 0), sprites);
            }
        }
    }

    fn curve(
        &self,
        values: impl Iterator<Item = Option<f64>>,
        bot: BotKind,
        nudge: i32,
        sprites: &mut Vec<Sprite>,
    ) {
        let points: Vec<Pixel> = values
            .enumerate()
            .filter_map(|(level, value)| Some(self.place(level, value?).offset(nudge, 0)))
            .collect();
        sprites.extend(points.windows(2).map(|pair| Sprite::line(pair[0], pair[1], color(bot))));
        sprites.extend(points.into_iter().flat_map(|at| marker(bot, at)));
    }
}

fn color(bot: BotKind) -> Color {
    [Color::DIM, Color(0xff_8a_c8), Color::GOLD, Color::MINT, Color::WHITE][bot as usize]
}

/// Each bot has a shape as well as a colour: a dash, a ring, a cross, a square, a bar.
fn marker(bot: BotKind, at: Pixel) -> Vec<Sprite> {
    let block = |width: i32, height: i32, color: Color| {
        Sprite::block(Rect::around(at, width, height), color)
    };
    match bot {
        BotKind::Idle => vec![block(5, 2, color(bot))],
        BotKind::Novice => vec![block(5, 5, color(bot)), block(3, 3, Color::INK)],
        BotKind::Casual => vec![block(7, 3, color(bot)), block(3, 7, color(bot))],
        BotKind::Expert => vec![block(5, 5, color(bot))],
        BotKind::Ace => vec![block(2, 7, color(bot))],
    }
}
