//! Map files.

mod causes;
mod cells;
mod file;
mod image;
mod kind;
mod movingai;
mod options;
mod ros;
mod table;
mod text;

pub use file::MapFile;
pub use options::{Options, Unknown};

use crate::Input;
use crate::error::{ReadError, Remedy, Result};
use kind::MapKind;

/// Reads a map file of any kind.
pub fn read(input: &mut Input<'_>, options: &Options<'_>) -> Result<MapFile> {
    let kind = kind::of(input, options)?;
    check_options(kind, options)?;
    match kind {
        MapKind::Image => image::read(input, options),
        MapKind::Ros => ros::read(input, options),
        MapKind::MovingAi => movingai::read(input).map(MapFile::from),
        MapKind::Text => text::read(input, options),
        MapKind::Table => table::read(input, options),
        MapKind::TextOrTable => {
            let as_text = text::read(&mut Input::from_bytes(input.rest()?)?, options);
            as_text.or_else(|_| table::read(input, options))
        }
    }
}

fn check_options(kind: MapKind, options: &Options<'_>) -> Result<()> {
    let has_fixed_cells = matches!(kind, MapKind::Ros | MapKind::MovingAi);
    let (message, remedy) = if options.legend.is_some() && has_fixed_cells {
        (
            crate::text!(
                "is not a text map, a table or an image, so a legend does not apply to it",
                "텍스트 지도, 표, 이미지가 아니어서 범례를 쓸 수 없습니다"
            ),
            Remedy::DropLegend,
        )
    } else if options.walls.is_some() && (has_fixed_cells || kind == MapKind::Text) {
        (
            crate::text!(
                "is not a table of numbers or an image, so it says itself what its walls are",
                "숫자 표나 이미지가 아니어서 벽인 값을 따로 정할 수 없습니다"
            ),
            Remedy::DropWalls,
        )
    } else if options.unknown.is_some() && kind != MapKind::Ros {
        (
            "is not a ROS map, so it has no unknown space".into(),
            Remedy::DropUnknown,
        )
    } else {
        return Ok(());
    };
    Err(ReadError::new(message).remedy(remedy))
}
