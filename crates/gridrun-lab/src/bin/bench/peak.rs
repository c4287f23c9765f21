/// The most that `work` adds to the process's resident memory. Only Linux tells.
pub fn peak_bytes(work: impl FnOnce()) -> Option<f64> {
    const RESET_PEAK: &str = "5";
    let peak = || {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?;
        let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1024.0)
    };
    std::fs::write("/proc/self/clear_refs", RESET_PEAK).ok()?;
    let before = peak()?;
    work();
    Some(peak()? - before)
}
