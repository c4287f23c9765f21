"""Fails if files of a crate import each other, in a pair or a ring.

A file imports the one that defines a name that it uses, whatever re-exports lie between. Comments
and unit tests do not count, and neither do `mod` and `pub use` by themselves, or calls of methods.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NO_CODE = re.compile(r"""//[^\n]*|\br(#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])\'""", re.DOTALL)
UNIT_TESTS = re.compile(r"^#\[cfg\(.*\btest\b.*\)\]\nmod \w+ \{\n(?s:.*?)^\}", re.MULTILINE)
USE = re.compile(r"\b(pub(?:\(\w+\))? )?use ([^;]+);")
MOD = re.compile(r"\bmod (\w+);")
# Of a module with a file for each system, this finds the first.
MOD_AT_PATH = re.compile(r'\bpath = "([^"]+)"[^;]*?\bmod (\w+);')

Names = tuple[str, ...]


def paths_in(tree: str) -> list[tuple[str, Names]]:
    """The name and the whole path of each leaf of a `use`."""
    trees = [" ".join(tree.split())]
    paths = []
    while trees:
        tree = trees.pop()
        if group := re.search(r"([\w:]+::)\{([^{}]*)\}", tree):
            leaves = [group[1] + leaf.strip() for leaf in group[2].split(",") if leaf.strip()]
            trees.append(tree.replace(group[0], ",".join(leaves), 1))
            continue
        for leaf in tree.split(","):
            path, _, alias = leaf.partition(" as ")
            names = tuple(path.removesuffix("::self").split("::"))
            paths.append((alias or names[-1], names))
    return paths


class Module:
    def __init__(self, file: Path, parent: "Module | None" = None) -> None:
        self.file = file
        self.parent = parent or self
        self.root: Module = parent.root if parent else self
        source = file.read_text("utf-8")
        code = UNIT_TESTS.sub("", NO_CODE.sub("", source))
        self.body = MOD.sub("", USE.sub("", code))
        uses = [(bool(public), *leaf) for public, tree in USE.findall(code) for leaf in paths_in(tree)]
        self.aliases = {name: path for _, name, path in uses if name != "*"}
        self.globs = [path[:-1] for _, name, path in uses if name == "*"]
        words = set(re.findall(r"\w+", self.body))
        self.used = [path for is_public, name, path in uses if not is_public or name in words]
        self.used += [tuple(path.split("::")) for path in re.findall(r"\w+(?:::\w+)+", self.body)]
        folder = file.parent if parent is None or file.stem == "mod" else file.with_suffix("")
        files = [(name, folder / f"{name}{end}") for name in MOD.findall(code) for end in [".rs", "/mod.rs"]]
        files += [(name, folder / path) for path, name in MOD_AT_PATH.findall(source)]
        self.children = {name: Module(child, self) for name, child in files if child.exists()}

    def all(self) -> Iterator["Module"]:
        yield self
        for child in self.children.values():
            yield from child.all()

    def defines(self, name: str) -> bool:
        kinds = "const|enum|fn|mod|static|struct|trait|type|macro_rules!"
        return bool(re.search(rf"^(?:\w\S* )*(?:{kinds}) {re.escape(name)}\b", self.body, re.MULTILINE))

    def home(self, path: Names, seen: frozenset[object] = frozenset()) -> "Module | None":
        """The module that the path names, or that defines its item. `None` outside the crate."""
        if not path or path == ("*",):
            return self
        name, rest = path[0], path[1:]
        if (self, name) in seen:
            return None
        seen |= {(self, name)}
        modules = {"crate": self.root, "super": self.parent, "self": self, **self.children}
        if not rest and self.defines(name):
            return self
        if name in self.aliases and not (name in modules and rest):
            return self.home(self.aliases[name] + rest, seen)
        if name in modules:
            return modules[name].home(rest, seen)
        if self.defines(name):
            return self
        sources = (self.home(glob, seen) for glob in self.globs if glob[0] in modules)
        return next(filter(None, (source and source.home(path, seen) for source in sources)), None)

    def imports(self) -> set["Module"]:
        homes = {self.home(path) for path in self.used}
        return {home for home in homes if home is not None and home is not self}


def rings(graph: dict[Path, set[Path]]) -> Iterator[list[Path]]:
    """Pairs come first. Each that is found is taken out of the graph."""
    for first in sorted(graph):
        for second in sorted(graph[first]):
            if first in graph[second]:
                graph[first].remove(second)
                graph[second].remove(first)
                yield [first, second]
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            ring = error.args[1]
            graph[ring[1]].remove(ring[0])
            yield ring[:0:-1]


def main() -> None:
    count = 0
    for root in sorted([*ROOT.glob("crates/*/src/lib.rs"), *ROOT.glob("crates/*/src/bin/*/main.rs")]):
        graph = {module.file: {other.file for other in module.imports()} for module in Module(root).all()}
        for ring in rings(graph):
            files = " -> ".join(str(file.relative_to(root.parent)) for file in [*ring, ring[0]])
            print(f"{root.parent.relative_to(ROOT)}: {files}")
            count += 1
    print(f"{count} rings of imports")
    sys.exit(count > 0)


if __name__ == "__main__":
    main()
