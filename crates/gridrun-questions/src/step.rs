use gridrun::StepKind;

/// The name that programs know a kind of step by.
pub fn step_name(kind: StepKind) -> &'static str {
    match kind {
        StepKind::Link => "link",
        StepKind::Wait => "wait",
        _ => "move",
    }
}
