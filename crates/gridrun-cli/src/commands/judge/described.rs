//! The problem that the flags and the folder describe.

use super::blueprint::Blueprint;
use super::folder;
use crate::args::{Judge, ProblemName};
use crate::failure::{Failure, Result};

/// A program that is named by a flag goes before a folder's own.
pub fn blueprint(arguments: &Judge) -> Result<Blueprint> {
    let contest = arguments.problem.as_ref().map(ProblemName::find);
    let mut blueprint = Blueprint::new(contest.transpose()?);
    let flags = &arguments.custom;
    if let Some(folder) = &flags.folder {
        folder::read(folder, &mut blueprint).map_err(Failure::new)?;
    }
    if let Some(reference) = &flags.reference {
        blueprint.reference = Some(reference.clone());
        blueprint.other_references.clear();
    }
    blueprint.validator = flags.validator.clone().or(blueprint.validator);
    blueprint.generators.extend_from_slice(&flags.generator);
    if let Some(mebibytes) = arguments.memory_limit {
        blueprint.limits.memory = u64::from(mebibytes) << 20;
    }
    blueprint.check_is_whole(arguments.input.is_some())?;
    Ok(blueprint)
}
