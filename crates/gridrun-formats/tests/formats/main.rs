//! Every kind of file that is read or written.

mod common;
mod export;
mod images;
mod keys;
mod labels;
mod lists;
mod maps;
mod queries;
mod ros;
mod table_maps;
mod tables;
