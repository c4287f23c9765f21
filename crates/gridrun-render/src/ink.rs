//! The colours. Hues are from the palette of Okabe and Ito, and the ramp follows viridis; both are
//! made for colour-blind readers.

pub type Rgb = [u8; 3];

/// A colour with a name, and a variant for a dark page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub name: &'static str,
    pub light: Rgb,
    pub dark: Rgb,
}

const fn ink(name: &'static str, light: u32, dark: u32) -> Ink {
    let ([_, r, g, b], [_, dark_r, dark_g, dark_b]) = (light.to_be_bytes(), dark.to_be_bytes());
    Ink {
        name,
        light: [r, g, b],
        dark: [dark_r, dark_g, dark_b],
    }
}

pub const PAPER: Ink = ink("paper", 0xffffff, 0x14171c);
pub const TEXT: Ink = ink("text", 0x1d232b, 0xe9ecf1);
pub const FLOOR: Ink = ink("floor", 0xf5f3ee, 0x232830);
pub const GRID: Ink = ink("grid", 0xdcd9d0, 0x353c47);
pub const WALL: Ink = ink("wall", 0x3d4450, 0x7b8594);
pub const DOOR: Ink = ink("door", 0xe2bd7f, 0x73562a);
pub const FRAME: Ink = ink("frame", 0x7a5211, 0xe6b85c);
pub const NEW_WATER: Ink = ink("new-water", 0xcde8f9, 0x1f4460);
pub const OLD_WATER: Ink = ink("old-water", 0x6dbbea, 0x2a76a8);
pub const SOURCE: Ink = ink("source", 0x004f80, 0xa9dcfa);
pub const REACH: Ink = ink("reach", 0xf8ee8e, 0x5c571c);
pub const GOAL: Ink = ink("goal", 0xf0e442, 0xf0e442);
pub const PEOPLE: [Ink; 8] = [
    ink("person0", 0xd55e00, 0xff8a3d),
    ink("person1", 0x0072b2, 0x56b4e9),
    ink("person2", 0x00875f, 0x2fcf9f),
    ink("person3", 0xc0609a, 0xeb9cc9),
    ink("person4", 0x111111, 0xffffff),
    ink("person5", 0x5b3fb5, 0xb19cf5),
    ink("person6", 0x8a7a00, 0xd9cb3a),
    ink("person7", 0x882255, 0xf2709f),
];

pub const RAMP: [Rgb; 5] = [
    [68, 1, 84],
    [59, 82, 139],
    [33, 145, 140],
    [94, 201, 98],
    [253, 231, 37],
];

pub fn all() -> impl Iterator<Item = Ink> {
    [
        PAPER, TEXT, FLOOR, GRID, WALL, DOOR, FRAME, NEW_WATER, OLD_WATER, SOURCE, REACH, GOAL,
    ]
    .into_iter()
    .chain(PEOPLE)
}

/// `from`, with `share` 255ths of `to`.
#[inline]
pub fn mix(from: Rgb, to: Rgb, share: u8) -> Rgb {
    let share = u32::from(share);
    [0, 1, 2].map(|index| {
        ((u32::from(from[index]) * (255 - share) + u32::from(to[index]) * share + 127) / 255) as u8
    })
}

/// `part` of `whole`, in 255ths.
pub fn share(part: u64, whole: u64) -> u8 {
    (u128::from(part.min(whole)) * 255 / u128::from(whole.max(1))) as u8
}

pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
