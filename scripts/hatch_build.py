"""Copy the agents, the templates and the example book into a wheel, where `bookwright.resources` looks for them."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":
            return
        root = Path(self.root)
        example = runpy.run_path(str(root / "src" / "bookwright" / "resources.py"))["EXAMPLE_PARTS"]
        for name in ("agents", "templates", *example):
            if (root / name).exists():
                build_data["force_include"][str(root / name)] = f"bookwright/_bundled/{name}"
