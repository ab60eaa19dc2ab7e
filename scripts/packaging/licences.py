#!/usr/bin/env python3
"""Prints the licences of the font, the sound font and every crate in the program, for the target that is named."""

import json
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

NOTICE_NAMES = ("licen", "copying", "copyright", "notice", "unlicense")
RULE = "=" * 78
SOUND_FONT_NOTICE = Path(__file__).resolve().parents[2] / "docs" / "sound-font-licence.txt"


@dataclass(frozen=True)
class Crate:
    name: str
    licence: str
    authors: str
    folder: Path

    def notices(self) -> set[str]:
        """A font's licence, or a bundled library's, is a folder down."""
        paths = [*self.folder.glob("*"), *self.folder.glob("*/*")]
        named = (path for path in paths if path.name.lower().startswith(NOTICE_NAMES))
        files = (path for path in named if path.is_file() and path.suffix != ".rs")
        return {path.read_text("utf-8", "replace").strip() for path in files}


def crates_in_program(target: str) -> list[Crate]:
    command = ["cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", target]
    metadata = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    needs = {node["id"]: node["deps"] for node in metadata["resolve"]["nodes"]}
    found: set[str] = set()
    waiting = [metadata["resolve"]["root"]]
    while waiting:
        for need in needs[waiting.pop()]:
            is_linked = any(kind["kind"] is None for kind in need["dep_kinds"])
            if is_linked and need["pkg"] not in found:
                found.add(need["pkg"])
                waiting.append(need["pkg"])
    return [
        Crate(
            f"{package['name']} {package['version']}",
            package["license"] or "see its text below",
            ", ".join(package["authors"]),
            Path(package["manifest_path"]).parent,
        )
        for package in metadata["packages"]
        if package["id"] in found
    ]


def main(target: str) -> None:
    print("Minofall holds the font Noto Sans, from the notosans crate, under the SIL Open Font License;")
    print("music played on the MuseScore General sound font, under the MIT licence;")
    print("Rust's standard library, under MIT OR Apache-2.0; and these crates, unchanged. The source of each")
    print("is published in Rust's crate registry under its name and version. Their licences follow.\n")
    users: defaultdict[str, list[str]] = defaultdict(list)
    for crate in crates_in_program(target):
        notices = crate.notices()
        # With no text of its own, its authors are all the notice that it has.
        credit = f", by {crate.authors}" if crate.authors and not notices else ""
        print(f"{crate.name}: {crate.licence}{credit}")
        for notice in sorted(notices):
            users[notice].append(crate.name)
    if not any("SIL OPEN FONT LICENSE" in notice for notice in users):
        sys.exit("The font's licence is no longer in its crate.")
    users[SOUND_FONT_NOTICE.read_text("utf-8").strip()].append("MuseScore General")
    for notice, names in users.items():
        print(f"\n{RULE}\n{', '.join(names)}\n{RULE}\n\n{notice}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(f"usage: {sys.argv[0]} TARGET")
    main(sys.argv[1])
