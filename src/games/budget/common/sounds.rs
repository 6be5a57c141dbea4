//! Short cues on a pentatonic scale, so that any two of them sound well together.

use realms_rules::budget::{Effect, Event};

use crate::play::Note;
use crate::play::Voice::{Bell, Wood};

pub const STEPS_THEN_COINS: &[Note] = &[
    Wood.note(48, 0, 70),
    Wood.note(52, 150, 70),
    Wood.note(48, 300, 70),
    Bell.note(88, 450, 120),
    Bell.note(93, 530, 350),
];
pub const BUILDING_RISES: &[Note] = &[
    Wood.note(48, 0, 160),
    Bell.note(72, 80, 300),
    Bell.note(76, 180, 300),
    Bell.note(79, 280, 300),
    Bell.note(84, 400, 700),
];
pub const GOOD_NEWS: &[Note] =
    &[Bell.note(74, 0, 300), Bell.note(79, 140, 300), Bell.note(86, 280, 700)];
pub const HARD_NEWS: &[Note] =
    &[Wood.note(57, 0, 350), Wood.note(55, 220, 350), Wood.note(45, 440, 900)];
pub const FANFARE: &[Note] = &[
    Wood.note(67, 0, 180),
    Wood.note(72, 160, 180),
    Wood.note(76, 320, 180),
    Wood.note(79, 480, 360),
    Wood.note(76, 800, 180),
    Wood.note(60, 960, 1200),
    Bell.note(79, 960, 1200),
    Bell.note(84, 960, 1400),
];

pub fn of(event: &Event) -> &'static [Note] {
    match event {
        Event::YearBegan { reality, .. } => match reality.effect() {
            Effect::BonusResource(_) | Effect::BonusNwp { .. } => GOOD_NEWS,
            Effect::CostIncrease { .. } | Effect::NerfSector { .. } => HARD_NEWS,
        },
        Event::Placed { .. } => STEPS_THEN_COINS,
        Event::Funded { .. } => BUILDING_RISES,
        Event::Finished { .. } => FANFARE,
        Event::Drew(_) | Event::YearEnded { .. } => &[],
    }
}
