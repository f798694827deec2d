"""The loader with the contracts that Rulebound ships."""

from collections.abc import Mapping

from rulebound.core.engine.own_schemas import OWN_SCHEMAS
from rulebound.core.pack.loader import Loader
from rulebound.core.pack.model import Pack
from rulebound.knowledge.loading import KNOWLEDGE
from rulebound.knowledge.pack.training import STALE_WEIGHTS

_LOADER = Loader([OWN_SCHEMAS, KNOWLEDGE])

inspect_pack = _LOADER.inspect
kind_of = _LOADER.layout.kind_of
read_folder = _LOADER.layout.read_folder


def load_pack(files: Mapping[str, str], root: str = "", *, allow_stale: bool = False) -> Pack:
    """The pack, or a `PackError` with every error. `root` goes before the file names in messages."""
    if allow_stale:
        return _LOADER.load(files, root, tolerated=[STALE_WEIGHTS])
    return _LOADER.load(files, root)
