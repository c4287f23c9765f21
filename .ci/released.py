"""Holds today's product to what the released user docs show.

It runs their examples, and looks for their flags and Rust names. A break passes only if
CHANGELOG.md quotes what this prints for it. It needs the Python package, with its command, installed.
"""

import contextlib
import doctest
import io
import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

RELEASED = "923e390"
ROOT = Path(__file__).resolve().parent.parent
FOR_CONTRIBUTORS = {"architecture.md", "developing.md", "performance.md"}
BAD_USAGE = 2
SECONDS_PER_EXAMPLE = 120


def run(*command: str | Path, seconds: int | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=seconds, check=False
    )


def unpack_release() -> list[str]:
    """Into the present folder. Returns the pages for users."""
    paths = ["README.md", "docs", "examples", "crates/gridrun/examples"]
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASED, *paths])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(filter="data")
    pages = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]
    return [page.read_text("utf-8") for page in pages if page.name not in FOR_CONTRIBUTORS]


def blocks(language: str, text: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def broken_commands(text: str) -> Iterator[str]:
    """Those that run on the examples. The judge's report may be worded anew, and other output may not."""
    for block in blocks("(?:console|sh)", text):
        for example in re.split(r"^(?=(?:\$ )?gridrun )", block, flags=re.MULTILINE)[1:]:
            line, _, shown = example.partition("\n")
            command = shlex.split(line.removeprefix("$ "), comments=True)
            if "examples/" not in line:
                continue
            done = run(*command, seconds=SECONDS_PER_EXAMPLE)
            shows_output = line.startswith("$") and command[1] != "judge"
            has_failed = done.returncode not in range(BAD_USAGE)
            if has_failed or (shows_output and done.stdout != shown):
                yield " ".join(command)


def lost_flags(text: str) -> Iterator[str]:
    overview = run("gridrun", "--help").stdout
    commands = re.findall(r"^  ([a-z]+)  ", overview, re.MULTILINE)
    helps = overview + "".join(run("gridrun", name, "--help").stdout for name in commands)
    flag = r"--[a-z][a-z-]*"
    shown = re.findall(rf"`({flag})", text)
    yield from set(shown) - set(re.findall(flag, helps))


class PythonExamples(doctest.DocTestRunner):
    def __init__(self) -> None:
        super().__init__()
        self.broken: list[str] = []

    def report_failure(
        self, out: object, test: doctest.DocTest, example: doctest.Example, got: object
    ) -> None:
        self.broken.append(example.source.partition("  #")[0].strip())

    def report_unexpected_exception(
        self, out: object, test: doctest.DocTest, example: doctest.Example, exc_info: object
    ) -> None:
        self.report_failure(out, test, example, exc_info)


def broken_python(page: str) -> list[str]:
    runner = PythonExamples()
    runner.run(doctest.DocTestParser().get_doctest("\n".join(blocks("pycon", page)), {}, "page", None, 0))
    return runner.broken


def broken_rust(text: str) -> Iterator[str]:
    """In a new crate with Cargo's default profile. An example in a page is known by its first line."""
    programs = {
        code.partition("\n")[0] + f" ({index})": code for index, code in enumerate(blocks("rust", text))
    }
    for path in sorted(Path("crates/gridrun/examples").glob("*.rs")):
        programs[f"--example {path.stem}"] = path.read_text("utf-8")
    Path("user/src").mkdir(parents=True)
    dependency = f"gridrun = {{ path = '{ROOT / 'crates/gridrun'}' }}"
    Path("user/Cargo.toml").write_text(
        f"[package]\nname = 'user'\nedition = '2024'\n[dependencies]\n{dependency}\n"
    )
    shutil.copy(ROOT / "Cargo.lock", "user")
    for name, code in programs.items():
        Path("user/src/main.rs").write_text(code, "utf-8")
        done = run(
            "cargo", "run", "--manifest-path", "user/Cargo.toml", "--target-dir", ROOT / "target/unoptimised"
        )
        if done.returncode != 0:
            print(done.stderr, file=sys.stderr)
            yield name


def lost_rust_names(text: str) -> Iterator[str]:
    """Of all that `cargo-semver-checks` finds broken, what the pages have in their code."""
    options = ["--baseline-rev", RELEASED, "--release-type", "minor", "--all-features", "--color", "never"]
    with contextlib.chdir(ROOT):
        done = run("cargo", "semver-checks", "--package", "gridrun", *options)
    findings = re.findall(r"^Failed in:\n((?:  .*\n)+)", done.stdout, re.MULTILINE)
    if done.returncode != 0 and not findings:
        sys.exit(done.stdout + done.stderr)
    code = blocks("rust", text) + re.findall(r"`([^`\n]+)`", text)
    shown = set(re.findall(r"\w+", " ".join(code)))
    for finding in "".join(findings).splitlines():
        name = subject_of(finding)
        if name in shown:
            yield name


def subject_of(finding: str) -> str:
    """A finding begins with its item, as in `Query::dash, previously…` or `field row of struct Cell…`."""
    kinds = {"enum", "field", "function", "method", "mod", "struct", "trait", "type", "variant"}
    item = next(word for word in re.findall(r"[\w:.]+", finding) if word not in kinds)
    return str(re.findall(r"\w+", item)[-1])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ["NO_COLOR"] = "1"
        pages = unpack_release()
        text = "\n".join(pages)
        breaks = [source for page in pages for source in broken_python(page)]
        for find in [broken_commands, lost_flags, broken_rust, lost_rust_names]:
            breaks.extend(find(text))
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    unnamed = sorted({item for item in breaks if f"`{item}`" not in changelog})
    for item in unnamed:
        print(f"broken since {RELEASED}, and not in CHANGELOG.md: `{item}`")
    print(f"{len(set(breaks))} breaks of the released docs, {len(unnamed)} of them unnamed")
    sys.exit(bool(unnamed))


if __name__ == "__main__":
    main()
