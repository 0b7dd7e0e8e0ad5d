"""Runs in the browser, as `sitecustomize`, and imports modules straight from the packs.

A search of Pyodide's file system takes longer than loading the small module that it finds.
"""

import marshal
import os
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False  # Importing `typing` here would be a search of that kind.
if TYPE_CHECKING:
    from types import ModuleType

FOLDER = "/packs"


class Packs:
    """A finder and a loader. What it lacks, Python looks for in the usual places."""

    def __init__(self) -> None:
        self.modules: dict[str, tuple[str, bytes]] = {}  # By name: its source's path, its code.
        self.read_new()

    def read_new(self) -> None:
        for name in os.listdir(FOLDER):
            with open(f"{FOLDER}/{name}", "rb") as file:
                self.modules |= marshal.loads(file.read())
            os.remove(file.name)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        spec = ModuleSpec(name, self, origin=self.modules[name][0])  # type: ignore[arg-type]
        folder, _, file = self.modules[name][0].rpartition("/")
        if file == "__init__.py":
            spec.submodule_search_locations = [folder]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        module.__file__, code = self.modules[module.__name__]
        exec(marshal.loads(code), module.__dict__)


packs = Packs()
sys.meta_path.insert(0, packs)
