#!/usr/bin/env python3
"""Runs clang-tidy on those of the given source files that have changed since they last passed.

Most of its seconds go into the library headers, so files that are compiled alike are joined and
checked as one. Where that fails, they are checked one by one, and that verdict stands.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "arguarena/lint"
MOST_JOINED = 6
TIDY = [
    "clang-tidy-19", "-p", "build", "--quiet",
    "--extra-arg=-Wno-unknown-warning-option",
    # Clang finds deprecated calls inside libstdc++ 12 itself. The build still checks our own.
    "--extra-arg=-Wno-deprecated-declarations",
    "--extra-arg=-fno-caret-diagnostics",
]
# A name that is declared at the start of a line, and is not a member.
DECLARED = re.compile(r"^(?!namespace|TEST)\w[^(={;\n]*?(?<![:\w])(\w+) ?(?:[(={]|: |final)", re.M)


@dataclass
class Source:
    path: Path
    stamp: Path
    flags: str
    names: set[str]


def stamp_of(path: Path) -> Path:
    """The file that says that this source has passed, with these headers and these checks."""
    rule = subprocess.check_output(["g++", "-std=c++20", "-MM", "-MG", "-nostdinc", "-I.", path])
    digest = hashlib.sha256(f"{path}\n".encode())
    for name in [".clang-tidy", *rule.decode().split()]:
        if Path(name).is_file():
            digest.update(Path(name).read_bytes())
    return PASSED / digest.hexdigest()


def compile_flags() -> dict[Path, str]:
    commands = json.loads(Path("build/compile_commands.json").read_text())
    return {Path(each["file"]).resolve(): each["command"].split(" -o ")[0] for each in commands}


def batches_of(sources: list[Source]) -> list[list[Source]]:
    """Keeps apart the files whose private names would clash."""
    batches: list[list[Source]] = []
    for source in sources:
        for batch in batches:
            if len(batch) < MOST_JOINED and all(
                other.flags == source.flags and not other.names & source.names for other in batch
            ):
                batch.append(source)
                break
        else:
            batches.append([source])
    return batches


def pass_together(batch: list[Source]) -> bool:
    """Has clang-tidy read the joined files in place of the first, and so with its flags."""
    with tempfile.TemporaryDirectory() as folder:
        joined, overlay = Path(folder, "joined.cpp"), Path(folder, "overlay.json")
        joined.write_bytes(b"\n".join(source.path.read_bytes() for source in batch))
        first = str(batch[0].path.resolve())
        swap = {"type": "file", "name": first, "external-contents": str(joined)}
        overlay.write_text(json.dumps({"version": 0, "use-external-names": False, "roots": [swap]}))
        command = [*TIDY, f"--vfsoverlay={overlay}", first]
        return subprocess.run(command, capture_output=True).returncode == 0


def check(batch: list[Source]) -> bool:
    print(" ".join(["clang-tidy", *(str(source.path) for source in batch)]), flush=True)
    if len(batch) == 1:
        passed = subprocess.run([*TIDY, batch[0].path]).returncode == 0
    elif not (passed := pass_together(batch)):
        return all([check([source]) for source in batch])
    if passed:
        for source in batch:
            source.stamp.touch()
    return passed


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    flags = compile_flags()
    paths = [Path(name) for name in sys.argv[1:] if name.endswith(".cpp")]
    jobs = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count() or 1)
    with ThreadPoolExecutor(jobs) as pool:
        changed = [
            Source(path, stamp, flags.get(path.resolve(), str(path)),
                   set(DECLARED.findall(path.read_text())))
            for path, stamp in zip(paths, pool.map(stamp_of, paths))
            if not stamp.exists()
        ]
        return 0 if all(list(pool.map(check, batches_of(changed)))) else 1


if __name__ == "__main__":
    sys.exit(main())
