//! Too little memory gives an error, or an answer with less detail.

use crate::run::run;

/// One corridor along every other row, from `S` to `G`. The rows between are of this character.
fn snake(side: usize, between: &str) -> String {
    let row = |row: usize| match row % 4 {
        1 => between.repeat(side - 1) + ".\n",
        3 => ".".to_owned() + &between.repeat(side - 1) + "\n",
        _ => ".".repeat(side) + "\n",
    };
    let cells: String = (0..side).map(row).collect();
    format!("S{}G\n", &cells[1..cells.len() - 2])
}

#[cfg(target_os = "linux")]
#[test]
fn no_cap_ends_in_an_abort() {
    use crate::run::{BINARY, command, finish};

    let crowd = ("S.".repeat(500) + "\n").repeat(1000) + &".".repeat(999) + "G\n";
    for map in [snake(1501, "#"), crowd] {
        let codes = [40, 55, 70, 90, 1000].map(|mebibytes| {
            let script = format!(
                "ulimit -v {}; exec \"$0\" route --json --threads 1",
                mebibytes * 1024
            );
            let ran = finish(command("sh").args(["-c", &script, BINARY]), &map);
            assert!(ran.code == 0 || ran.err.contains("memory"), "{}", ran.err);
            ran.code
        });
        assert!(codes.iter().all(|code| [0, 2].contains(code)), "{codes:?}");
        assert_eq!((codes[0], codes[4]), (2, 0));
    }
}

/// A reader's error names its file, which the allocator's last word cannot.
#[cfg(target_os = "linux")]
#[test]
fn every_reader_of_tables_reports_a_lack_of_memory() {
    use crate::folder::Folder;
    use crate::run::{BINARY, command, finish};

    let rows = |row: String, count| (row + "\n").repeat(count);
    let image = "P5 4000 4000 255\n".to_owned() + &"A".repeat(16_000_000);
    let header = "{'descr': '|i1', 'fortran_order': False, 'shape': (4000, 4000)}";
    let length = (header.len() as u16).to_le_bytes();
    let array = [
        b"\x93NUMPY\x01\x00",
        &length[..],
        header.as_bytes(),
        &vec![1; 16_000_000],
    ]
    .concat();
    let folder = Folder::with(&[]);
    for (name, bytes) in [
        ("big.csv", rows("1,".repeat(3000), 3000).into_bytes()),
        (
            "big.json",
            format!("[{}]", rows(format!("[{}],", "1,".repeat(3000)), 3000)).into_bytes(),
        ),
        ("big.txt", rows("1".repeat(8000), 5000).into_bytes()),
        ("big.pgm", image.into_bytes()),
        ("big.npy", array),
    ] {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        let script = format!("ulimit -v 65536; exec \"$0\" route --threads 1 --costs {name}");
        let mut shell = command("sh");
        shell
            .current_dir(folder.path())
            .args(["-c", &script, BINARY]);
        let ran = finish(&mut shell, "");
        assert!(ran.err.contains(name), "{ran:?}");
        ran.refused("out of memory");
    }
}

#[test]
fn no_way_comes_without_a_reason_that_does_not_fit() {
    let map = snake(601, "+").replacen("S.", "S*", 1);
    let route = "route --json --max-doors 0 --hazard-speed 9 --hazard-delay 3";
    assert_eq!(run(route, &map).json()["reason"], "door-budget");
    let cramped = run(&format!("{route} --max-memory 1"), &map);
    assert!(
        cramped.err.contains("the reason for no way is left out"),
        "{cramped:?}"
    );
    assert_eq!(
        cramped.out,
        "{\"moves\":null,\"routes\":[],\"doors\":[],\"times\":[],\"steps\":[]}\n"
    );
}
