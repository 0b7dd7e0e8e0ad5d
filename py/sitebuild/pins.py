"""Everything that the build downloads, with the SHA-256 of the downloaded file."""

from typing import Literal, NamedTuple


class Package(NamedTuple):
    tool: Literal["npm", "pip"]
    name: str
    version: str
    sha256: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


PYSCRIPT = Package(
    "npm",
    "@pyscript/core",
    "0.7.31",
    "b2ca1a0c0956aebd990a7c8524cca1eb061444a8319a7264d2f31ef30bea276a",
)
# 314.0.8 lacks this version's guard against a WebKit crash on iPhones and iPads.
PYODIDE = Package(
    "npm",
    "pyodide",
    "314.0.7",
    "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
)
MICROPIP = Package(
    "pip",
    "micropip",
    "0.11.1",
    "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3",
)
ECDSA = Package(
    "pip",
    "ecdsa",
    "0.19.2",
    "840f5dc5e375c68f36c1a7a5b9caad28f95daa65185c9253c0c08dd952bb7399",
)
SIX = Package(
    "pip",
    "six",
    "1.17.0",
    "4721f391ed90541fddacab5acf947aa0d3dc7d27b2e1e8eda2be8970586c3274",
)
SEGNO = Package(
    "pip",
    "segno",
    "1.6.6",
    "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7",
)
TRYSTERO = Package(
    "npm",
    "@trystero-p2p/core",
    "0.26.0",
    "e74c5cbcd83c63bbfb08418a986fe08b98cb19a3e0002248586a91438c9c47d5",
)
NOSTR_TOOLS = Package(
    "npm",
    "nostr-tools",
    "2.26.1",
    "32a4da0434aa430ffafd6e4dea76468a2f2573d68a689093e570888f76289e21",
)
NOBLE_CIPHERS = Package(
    "npm",
    "@noble/ciphers",
    "2.1.1",
    "1704cc39be04737a17f17c37b8556b195e2b6ed442ecc2b7be6230b2e26f0d82",
)
NOBLE_CURVES = Package(
    "npm",
    "@noble/curves",
    "2.0.1",
    "1271ac0dfa27c93e464e64b65ff2a255eea52c449ca86c149cfb0b9786dd9029",
)
NOBLE_HASHES = Package(
    "npm",
    "@noble/hashes",
    "2.0.1",
    "638ffb3053a7e7478c9e54a6e297f3601299ee570a41112e501af7050d086a0a",
)
SCURE_BASE = Package(
    "npm",
    "@scure/base",
    "2.0.0",
    "758d9a74d504922c21f12afbb832a8da13634657fa842c1aee1ec3eac82c8902",
)
TITLE_FONT = Package(
    "npm",
    "@fontsource/berkshire-swash",
    "5.3.0",
    "4cc0bfa3a0d65395c6a9f179bdb4fa8d9565ae0e168dea37fc0640b05786e9c1",
)
TEXT_FONT = Package(
    "npm",
    "@fontsource-variable/nunito",
    "5.3.1",
    "26996c2899a4d8721da396b520605ba682a7c91b06cdd69eac0bfba4f9206c49",
)

# What `runtime.require(name)` can install in the page: a pure-Python wheel, and all it needs.
LATE_LIBRARIES = {
    "segno": (SEGNO,),
    "ecdsa": (ECDSA, SIX),
}
# Bytecode stands in for the wheels of these. micropip installs the others, which no move waits for.
READY_MADE = ("gloaming", "ecdsa", "micropip")

# Used by the build or the tests, and not published.
POLIB = Package(
    "pip",
    "polib",
    "1.2.0",
    "1c77ee1b81feb31df9bca258cbc58db1bbb32d10214b173882452c73af06d62d",
)
ESBUILD = Package(
    "npm",
    "esbuild-wasm",
    "0.28.2",
    "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa",
)
AXE = Package(
    "npm",
    "axe-core",
    "4.14.1",
    "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745",
)
# The backend that pyproject.toml names, and what it imports.
WHEEL_BUILDER = (
    Package(
        "pip",
        "hatchling",
        "1.33.0",
        "415290b84f464d2884303fca8974d38e7b85579069fab02a15db0828fbb1446d",
    ),
    Package(
        "pip",
        "packaging",
        "26.4",
        "81383611a09c1bc0b08b76e0fd5829d7c6824c65b27a6aee339da133f4233ea2",
    ),
    Package(
        "pip",
        "pathspec",
        "1.1.1",
        "a00ce642f577bf7f473932318056212bc4f8bfdf53128c78bbd5af0b9b20b189",
    ),
    Package(
        "pip",
        "pluggy",
        "1.7.0",
        "7dd7b0d8832ba3cb632c306926ded123429211b83641b35dc5c41ad2d34f9bec",
    ),
    Package(
        "pip",
        "tomlkit",
        "0.15.3",
        "a83ce6de3b648e68dd9b50aabadad749ba823eb58b1d026f3c0a283c4767a9c1",
    ),
    Package(
        "pip",
        "trove-classifiers",
        "2026.9.21.13",
        "8b1ff4f9c191b1040b71c37f1e445ab99732911e3cd91de52838453a854d7a17",
    ),
)

LATE_WHEELS = tuple(wheel for wheels in LATE_LIBRARIES.values() for wheel in wheels)
NOSTR = (NOSTR_TOOLS, NOBLE_CIPHERS, NOBLE_CURVES, NOBLE_HASHES, SCURE_BASE)
FOR_THE_SITE = (
    *(PYSCRIPT, PYODIDE, MICROPIP, *LATE_WHEELS, TRYSTERO, *NOSTR),
    *(TITLE_FONT, TEXT_FONT, POLIB, ESBUILD, *WHEEL_BUILDER),
)
