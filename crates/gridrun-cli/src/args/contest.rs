use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridrun_contests::Problem;
use gridrun_judge::{FAMILIES, Family, Locale};

use super::PictureOptions;
use super::values;

#[derive(Args)]
pub struct Solve {
    /// The input; `-` or nothing for standard input
    pub file: Option<PathBuf>,
    /// The problem, such as 3055 or flood [default: recognised from the input]
    #[arg(short, long, value_name = "ID", value_parser = values::problem)]
    pub problem: Option<&'static Problem>,
    /// Print one object a case, with its routes and doors
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub pictures: PictureOptions,
}

#[derive(Args)]
pub struct Validate {
    /// The input; `-` or nothing for standard input
    pub file: Option<PathBuf>,
    /// The problem, such as 3055 or flood
    #[arg(short, long, value_name = "ID", value_parser = values::problem)]
    pub problem: &'static Problem,
}

#[derive(Args)]
pub struct Gen {
    /// The problem, such as 3055 or flood
    #[arg(short, long, value_name = "ID", value_parser = values::problem)]
    pub problem: &'static Problem,
    /// The same family and seed give the same input, on every system and in every release
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// The grid's size, within the contest's limits [default: the family's own]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = values::size)]
    pub size: Option<(usize, usize)>,
    /// The kind of input
    #[arg(long, value_name = "NAME", default_value = "random", value_parser = family_parser())]
    pub family: &'static Family,
}

#[derive(Args)]
pub struct Judge {
    /// The problem, such as 3055 or flood
    #[arg(short, long, value_name = "ID", value_parser = values::problem)]
    pub problem: &'static Problem,
    /// One source file: .c, .cpp, .java, .py, .js or .rs
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub source: Option<PathBuf>,
    /// Any command instead, which is run as it is
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// Picks the inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// For one case [default: 1 or 2, and more for Java, JavaScript and Python]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub time_limit: Option<Duration>,
    /// For one case
    #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = clap::value_parser!(u32).range(1..))]
    pub memory_limit: u32,
    /// For the whole search, after the build
    #[arg(long, value_name = "SECONDS", default_value = "40", value_parser = values::seconds)]
    pub budget: Duration,
    /// One more argument for the compiler. May be repeated
    #[arg(
        long,
        value_name = "FLAG",
        allow_hyphen_values = true,
        conflicts_with = "command"
    )]
    pub build_flag: Vec<OsString>,
    /// The language of the report [default: the locale's]
    #[arg(long, value_parser = locale_parser())]
    pub lang: Option<Locale>,
    /// Print one object with the verdict and the failing input
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub pictures: PictureOptions,
}

/// Lists the families in the help, each with its summary.
fn family_parser() -> impl TypedValueParser<Value = &'static Family> {
    let choices = FAMILIES
        .iter()
        .map(|family| PossibleValue::new(family.name).help(family.summary));
    PossibleValuesParser::new(choices)
        .map(|name| Family::named(&name).expect("clap passes only the listed names"))
}

fn locale_parser() -> impl TypedValueParser<Value = Locale> {
    PossibleValuesParser::new(["en", "ko"]).map(|name| Locale::from_name(&name))
}
