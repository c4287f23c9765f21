//! One pixel, of any depth.

/// How bright red, green and blue look, in thousandths of white, after ITU-R BT.601.
const LUMA_WEIGHTS: [u32; 3] = [299, 587, 114];
const THOUSAND: u32 = 1000;
const WHITE_BYTE: u32 = u8::MAX as u32;

/// Red, green, blue and opacity, each from 0 to `white`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pixel {
    pub channels: [u32; 3],
    pub alpha: u32,
    pub white: u32,
}

impl Pixel {
    pub fn opaque_grey(grey: u32, white: u32) -> Self {
        Self {
            channels: [grey; 3],
            alpha: white,
            white,
        }
    }

    /// From `count` samples: a grey or three colours, and then perhaps an alpha.
    #[inline]
    pub fn from_samples(count: usize, white: u32, sample: impl Fn(usize) -> u32) -> Self {
        let (channels, alpha) = match count {
            1 => ([sample(0); 3], white),
            2 => ([sample(0); 3], sample(1)),
            3 => ([sample(0), sample(1), sample(2)], white),
            _ => ([sample(0), sample(1), sample(2)], sample(3)),
        };
        Self {
            channels,
            alpha,
            white,
        }
    }

    pub fn is_grey(self) -> bool {
        self.channels == [self.channels[0]; 3]
    }

    pub fn is_mostly_transparent(self) -> bool {
        2 * self.alpha < self.white
    }

    pub fn is_darker_than_mid_grey(self) -> bool {
        2 * self.luma_in_thousandths() < THOUSAND * self.white
    }

    /// The grey that looks as bright, from 0 to `white`.
    pub fn luma(self) -> u32 {
        (self.luma_in_thousandths() + THOUSAND / 2) / THOUSAND
    }

    /// One of this pixel's samples on a scale from 0 to 255.
    #[inline]
    pub fn as_byte(self, sample: u32) -> u8 {
        match self.white {
            WHITE_BYTE => sample as u8,
            white => ((sample * WHITE_BYTE + white / 2) / white) as u8,
        }
    }

    fn luma_in_thousandths(self) -> u32 {
        let weighted = LUMA_WEIGHTS.into_iter().zip(self.channels);
        weighted.map(|(weight, channel)| weight * channel).sum()
    }
}

/// A sample of one byte or two. Both PNG and PGM put the high byte first.
#[inline]
pub fn sample(bytes: &[u8]) -> u32 {
    match *bytes {
        [high, low] => u16::from_be_bytes([high, low]).into(),
        _ => bytes[0].into(),
    }
}
