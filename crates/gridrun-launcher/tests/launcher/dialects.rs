//! Tags, extensions and standards.

use std::path::Path;

use gridrun_launcher::{Dialect, Program, Runtime, SourceFile, extensions, is_source};

use crate::support::{build, output_of, source, try_build, with_launcher};

const PRINTS_ITS_YEAR: &str =
    "#include <cstdio>\nint main() { std::printf(\"%ld\", __cplusplus / 100); }";

#[test]
fn the_tags_of_testcase_ac_are_known() {
    let tags =
        "cpp23 cpp20 cpp17 cpp14 c11 c99 python3 pypy3 java nodejs golang kotlin rust2021 csharp";
    for tag in tags.split(' ') {
        assert!(Dialect::named(tag).is_some(), "{tag}");
        assert!(Dialect::names().any(|name| name == tag), "{tag}");
    }
    assert_eq!(Dialect::named("cobol"), None);
}

#[test]
fn an_extension_tells_a_source() {
    for extension in extensions() {
        let name = format!("a.{}", extension.to_uppercase());
        assert!(is_source(name.as_ref()), "{name}");
    }
    assert!(!is_source(Path::new("testcase.in")));
    assert!(!is_source(Path::new("c")));
}

#[test]
fn a_command_has_the_runtime_that_it_names() {
    let runtimes = [
        ("/usr/bin/pypy3.10", Runtime::PyPy),
        ("python3", Runtime::Python),
        ("java.exe", Runtime::Jvm),
        ("./good", Runtime::Native),
    ];
    for (executable, runtime) in runtimes {
        let program = Program::from_command(executable.as_ref(), &[]);
        assert_eq!(program.runtime, runtime);
    }
}

#[test]
fn cpp_is_the_newest_unless_a_standard_is_picked() {
    with_launcher(|launcher| {
        let plain = source("a.cpp", PRINTS_ITS_YEAR);
        let year = |source| Some(output_of(launcher, &build(launcher, source)?));
        let tagged = |tag| SourceFile {
            dialect: Dialect::named(tag),
            ..plain
        };
        let Some(usual) = year(plain) else {
            return;
        };
        assert!(usual.as_str() > "2017", "{usual}");
        assert_eq!(year(tagged("cpp26")).unwrap(), usual);
        assert_eq!(year(tagged("cpp14")).unwrap(), "2014");
        let flags = &["-std=c++11".into()];
        assert_eq!(year(SourceFile { flags, ..plain }).unwrap(), "2011");
    });
}

#[test]
fn an_older_standard_stands_in_unless_one_is_picked() {
    with_launcher(|launcher| {
        let old = source("a.cpp", "int main() { int concept = 0; return concept; }");
        let Some(program) = build(launcher, old) else {
            return;
        };
        assert_eq!(program.fallback_standard, Some("C++17"));
        let dialect = Dialect::named("cpp20");
        let built = try_build(launcher, SourceFile { dialect, ..old });
        assert!(built.unwrap().is_err());
    });
}

#[test]
#[ignore = "slow"]
fn the_stand_in_for_every_header_has_the_rarer_ones() {
    // In quotes it is found before the compiler's own.
    let text = "#include \"bits/stdc++.h\"
        #ifdef _GLIBCXX_CODECVT
        #error this is the header of GCC
        #endif
        int main() {
            std::complex<double> point(FLT_RADIX, 0);
            std::mt19937 random(std::chrono::seconds(1).count());
            std::ifstream file;
            std::regex *pattern;
            std::cout << point.real();
        }";
    with_launcher(|launcher| {
        for dialect in ["cpp11", "cpp26"].map(Dialect::named) {
            let source = SourceFile {
                dialect,
                ..source("a.cpp", text)
            };
            if let Some(program) = build(launcher, source) {
                assert_eq!(output_of(launcher, &program), "2");
            }
        }
    });
}

#[test]
fn old_c_builds_as_c11() {
    let text = "void unused(x); nothing() { return; } void something() { return 1; }
        main() { int *p = 0; long *q = p; int n = q; printf(\"%d\", abs(n - 3)); }";
    with_launcher(|launcher| {
        if let Some(program) = build(launcher, source("a.c", text)) {
            assert_eq!(program.fallback_standard, None);
            assert_eq!(output_of(launcher, &program), "3");
        }
    });
}
