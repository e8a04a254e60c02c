"""Puts the built site inside the wheel, as game/site. Hatchling runs this: see pyproject.toml."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NO_NODE = (
    "Building Second Helpings needs Node 20 or later, with npm, to assemble the site that the "
    "wheel carries. Install it from https://nodejs.org/ and try again."
)


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # A checkout serves its own dist/.
        npm = shutil.which("npm")
        if not npm or not shutil.which("node"):
            sys.exit(NO_NODE)
        if not Path(self.root, "node_modules").exists():
            self.run(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        self.site = TemporaryDirectory()  # Lives as long as the hook does.
        self.run(sys.executable, "-m", "tools.site", self.site.name)
        build_data["force_include"][self.site.name] = "game/site"

    def run(self, *command: str) -> None:
        if subprocess.run(command, cwd=self.root).returncode:
            sys.exit(f"Could not build the site: `{' '.join(command)}` failed.")
