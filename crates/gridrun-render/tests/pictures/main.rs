//! Each kind of picture is well formed, and shows the result.

mod costs;
mod ends_in_doors;
mod example;
mod heat;
mod large_maps;
mod pixels;
mod scene;
mod signs;
mod still;
mod text;
