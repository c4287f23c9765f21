//! An image as a map: a pixel is a cell.

use super::causes::{Cause, Causes, UNKNOWN_GREY};
use super::cells::Cells;
use super::{MapFile, Options};
use crate::error::{Note, ReadError, Remedy, Result};
use crate::image::{self, Pixel, PixelSink};
use crate::legend::{Colour, Kind};
use crate::signature::{self, ImageKind, Signature};
use crate::{Input, Legend, Walls, text};

pub fn read(input: &mut Input<'_>, options: &Options<'_>) -> Result<MapFile> {
    let is_pgm = signature::of(input)? == Some(Signature::Image(ImageKind::Pgm));
    let colours = options
        .legend
        .map(colours_of)
        .transpose()?
        .unwrap_or_default();
    let reader = image::read(input, |rows, cols| {
        Ok(ImageMap {
            walls: options.walls,
            missing_colours: colours.iter().map(|&(colour, _)| colour).collect(),
            colours,
            cells: Cells::new(rows, cols, options.legend)?,
            causes: Causes::new(cols),
            last: None,
            darkest: u32::MAX,
            lightest: 0,
            has_wall: false,
            has_floor: false,
            has_unknown_grey: false,
        })
    })?;
    reader.finish(is_pgm)
}

fn colours_of(legend: &Legend) -> Result<Vec<(Colour, Kind)>> {
    legend.colours().ok_or_else(|| {
        ReadError::new(text!(
            "is an image, so a legend for it can only give colours, such as #00ff00",
            "이미지이므로 범례에는 #00ff00 같은 색만 쓸 수 있습니다"
        ))
        .remedy(Remedy::DropLegend)
    })
}

/// What a pixel stands for.
#[derive(Clone, Copy)]
struct Meaning {
    kind: Kind,
    cause: Option<Cause>,
}

struct ImageMap<'a> {
    walls: Option<&'a Walls>,
    colours: Vec<(Colour, Kind)>,
    cells: Cells,
    causes: Causes,
    /// Most pixels are like the one before.
    last: Option<(Pixel, Meaning)>,
    missing_colours: Vec<Colour>,
    /// These tell of the pixels that are not in the legend.
    darkest: u32,
    lightest: u32,
    has_wall: bool,
    has_floor: bool,
    has_unknown_grey: bool,
}

impl PixelSink for ImageMap<'_> {
    #[inline]
    fn push(&mut self, pixel: Pixel) -> Result<()> {
        let meaning = match self.last {
            Some((last, meaning)) if last == pixel => meaning,
            _ => self
                .by_legend(pixel)
                .unwrap_or_else(|| self.by_brightness(pixel)),
        };
        self.last = Some((pixel, meaning));
        if let Some(cause) = meaning.cause {
            self.causes.add(self.cells.next_cell(), cause);
        }
        self.cells.push(meaning.kind)
    }
}

impl ImageMap<'_> {
    fn by_legend(&mut self, pixel: Pixel) -> Option<Meaning> {
        if self.colours.is_empty() || pixel.is_mostly_transparent() {
            return None;
        }
        let colour = Colour(pixel.channels.map(|channel| pixel.as_byte(channel)));
        let &(_, kind) = self.colours.iter().find(|(other, _)| *other == colour)?;
        self.missing_colours.retain(|&other| other != colour);
        Some(Meaning { kind, cause: None })
    }

    fn by_brightness(&mut self, pixel: Pixel) -> Meaning {
        let is_transparent = pixel.is_mostly_transparent();
        let grey = if is_transparent {
            pixel.white
        } else {
            pixel.luma()
        };
        let is_wall = match self.walls {
            Some(walls) => walls.contains(grey.into()),
            None => is_transparent || pixel.is_darker_than_mid_grey(),
        };
        self.darkest = self.darkest.min(grey);
        self.lightest = self.lightest.max(grey);
        self.has_wall |= is_wall;
        self.has_floor |= !is_wall;
        self.has_unknown_grey |= pixel == Pixel::opaque_grey(UNKNOWN_GREY.into(), u8::MAX.into());
        let cause = match is_transparent {
            true => self.walls.is_none().then_some(Cause::Transparency),
            false => (!pixel.is_grey()).then_some(Cause::Colour),
        };
        Meaning {
            kind: Kind::wall_if(is_wall),
            cause: cause.filter(|_| is_wall),
        }
    }

    fn warnings(&self, is_pgm: bool) -> Vec<Note> {
        let mut warnings = Vec::new();
        for colour in &self.missing_colours {
            warnings.push(Note::new(text!(
                "no pixel has the legend's colour {colour}",
                "범례의 색 {colour}인 픽셀이 없습니다"
            )));
        }
        if self.walls.is_none() && is_pgm && self.has_unknown_grey {
            let warning = Note::new(text!(
                "grey {UNKNOWN_GREY}, which in a ROS map is unknown space, is floor here",
                "회색 {UNKNOWN_GREY}는 ROS 지도에서는 미탐사 영역이지만 여기서는 바닥입니다"
            ));
            warnings.push(warning.remedy(Remedy::GiveWalls("<=205")));
        }
        if self.walls.is_some() && self.has_floor && !self.has_wall {
            let Self {
                darkest, lightest, ..
            } = self;
            warnings.push(Note::new(text!(
                "no pixel is a wall: the greys run from {darkest} to {lightest}",
                "벽인 픽셀이 없습니다. 밝기는 {darkest}부터 {lightest}까지입니다"
            )));
        }
        warnings
    }

    fn finish(mut self, is_pgm: bool) -> Result<MapFile> {
        if self.walls.is_none() && self.lightest == 1 && !self.has_floor {
            self.causes.of_the_rest = Some(Cause::ZerosAndOnes);
        }
        let warnings = self.warnings(is_pgm);
        Ok(MapFile {
            warnings,
            causes: self.causes,
            ..MapFile::plain(self.cells.finish()?)
        })
    }
}
