"""Runs in the browser, as `sitecustomize`, and imports modules straight from the packs.

A search of Pyodide's file system takes longer than loading the small module that it finds.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False  # Importing `typing` here would be a search of that kind.
if TYPE_CHECKING:
    from types import ModuleType

FOLDER = "/packs"
# The library and PyScript import these, but a start uses none of them. Each runs at its first use.
ON_DEMAND = ("_colorize", "base64", "html", "locale", "ntpath", "signal")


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
        names = module.__dict__

        def at_first_use(name: str) -> object:
            del names["__getattr__"]
            exec(marshal.loads(code), names)
            return getattr(module, name)

        if module.__name__ in ON_DEMAND:
            names["__getattr__"] = at_first_use
        else:
            exec(marshal.loads(code), names)


gc.disable()  # Imports make little garbage. `gloaming.web.main.start` turns it on again.
packs = Packs()
sys.meta_path.insert(0, packs)
