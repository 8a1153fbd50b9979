"""Fails if the files of a folder import each other in a circle.

A Rust file imports another if it names something in it, directly or through the folder's
re-exports. A folder inside a folder counts as one file. Doc links and tests do not count.
"""

import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]


def tracked(*patterns: str) -> list[Path]:
    command = ["git", "ls-files", "--cached", "--others", "--exclude-standard", *patterns]
    paths = map(Path, subprocess.check_output(command, text=True).split())
    return [path for path in paths if path.exists() and "tests" not in path.with_suffix("").parts]


def module_of(path: Path) -> Module:
    return path.parent.parts if path.stem in ("mod", "lib", "main") else path.with_suffix("").parts


def code_of(path: Path) -> str:
    return re.sub(r"//.*", "", path.read_text().split("#[cfg(test)]\nmod tests {")[0])


def expand(tree: str) -> Iterator[Module]:
    """The paths of a `use`, such as a::b and a::c for a::{b, c}."""
    group = re.search(r"([\w:]*)\{([^{}]*)\}", tree)
    if group is None:
        for path in filter(None, (path.split(" as ")[0].strip() for path in tree.split(","))):
            yield tuple(path.split("::"))
        return
    items = ",".join(group[1] + item.strip() for item in group[2].split(",") if item.strip())
    yield from expand(tree[: group.start()] + items + tree[group.end() :])


def absolute(path: Module, importer: Module) -> Module:
    if path[0] == "crate":
        return importer[: importer.index("src") + 1] + path[1:]
    while path and path[0] == "super":
        path, importer = path[1:], importer[:-1]
    return importer + path


def rust_imports() -> Iterator[tuple[Module, Module]]:
    files = {module_of(path): code_of(path) for path in tracked("src/*.rs", "crates/*/src/*.rs")}
    offered = {
        module + path[-1:]: absolute(path, module)
        for module, code in files.items()
        for tree in re.findall(r"pub(?:\(\w+\))? use ([^;]+);", code)
        for path in expand(tree)
    }
    for module, code in files.items():
        uses = re.findall(r"^\s*use ([^;]+);", code, re.MULTILINE)
        rest = re.sub(r"\buse [^;]+;", "", code)
        for tree in uses + re.findall(r"(?<![\w:])\w+(?:::\w+)+", rest):
            for path in (absolute(path, module) for path in expand(tree)):
                for length in range(len(path) + 1):
                    if path[:length] in offered:
                        path = offered[path[:length]] + path[length:]
                while path and path not in files:
                    path = path[:-1]
                yield module, path


def script_imports() -> Iterator[tuple[Module, Module]]:
    for path in tracked("web/*.js"):
        for name in re.findall(r'^(?:import|export|\}).* from "(\..*)";', path.read_text(), re.M):
            yield path.parts, (path.parent / name).resolve().relative_to(Path.cwd()).parts


def main() -> int:
    folders: dict[Module, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for importer, imported in [*rust_imports(), *script_imports()]:
        # A folder's own file, such as mod.rs, is "." in it.
        for depth, (one, other) in enumerate(zip((*importer, "."), (*imported, "."), strict=False)):
            if one != other:
                folders[importer[:depth]][one].add(other)
                break
    circles = 0
    for folder, imports in sorted(folders.items()):
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as circle:
            circles += 1
            print(f"{'/'.join(folder)}: {' imports '.join(reversed(circle.args[1]))}")
    return 1 if circles else 0


if __name__ == "__main__":
    sys.exit(main())
