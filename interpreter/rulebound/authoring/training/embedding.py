"""Runs a sentence-embedding model, for authoring only: no pack needs one to load, run, test or release."""

import math
from collections import Counter
from collections.abc import Sequence
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rulebound.diagnostics import Problem, UsageError
from rulebound.host.progress import Progress
from rulebound.knowledge.text.language import Language
from rulebound.phrases import shortened

ENGLISH_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_BATCH = 512  # texts between two reports of progress
_TELLING_WORDS = 3000  # of each language, to recognise it by
_LEAST_SHARE = 0.15  # of the texts, for a language to count

Vectors = NDArray[np.float32]


def has_extra() -> bool:
    return all(find_spec(name) for name in ("sentence_transformers", "wordfreq"))


def require_extra() -> None:
    if not has_extra():
        fix = 'in Rulebound\'s folder, run `pip install ".[teach]"`; only this command needs it'
        raise UsageError(Problem("missing_extra", "`--teach` needs the `teach` extra, which is not installed", fix))


class Embedder:
    """`model` is a name on the Hugging Face hub, or a folder. Raises `UsageError` when it cannot be had."""

    def __init__(self, model: str) -> None:
        require_extra()
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()
        self.name = model
        if Path(model).is_dir():
            # The name goes into the pack, where a path on this machine would mean nothing.
            self.name = Path(model).resolve().name
        try:
            self._model = SentenceTransformer(model)
        except Exception as error:  # the hub, the file system and each kind of model raise their own
            cause = shortened(" ".join(str(error).split()), 200)
            fix = f"give `--model` the folder of a saved model, or a name on the hub such as {ENGLISH_MODEL}"
            raise UsageError(Problem("no_model", f"the model `{model}` could not be loaded: {cause}", fix)) from None

    def embed(self, texts: Sequence[str], progress: Progress | None = None) -> Vectors:
        """A row of length 1 for each of one or more texts."""
        batches = []
        for start in range(0, len(texts), _BATCH):
            if progress:
                progress(start, len(texts))
            batch = list(texts[start : start + _BATCH])
            batches.append(self._model.encode(batch, batch_size=64, normalize_embeddings=True, show_progress_bar=False))
        return np.concatenate(batches).astype(np.float32)


def languages_of(texts: Sequence[str], language: Language) -> list[str]:
    """The codes of the languages that a fair share of the texts are in, the commonest first."""
    require_extra()
    import wordfreq

    ranks = {}
    for code in sorted(wordfreq.available_languages("small")):
        words = wordfreq.top_n_list(code, _TELLING_WORDS, "small")
        ranks[code] = {language.term_key(word): rank for rank, word in enumerate(words, 1) if word.isalpha()}
    votes: Counter[str] = Counter()
    for text in texts[:: len(texts) // 500 + 1]:
        units = language.units(language.normalise(text))
        terms = {*units, *(first + second for first, second in pairwise(units) if language.is_unspaced(first))}
        fits = {code: _familiarity(terms, known) for code, known in ranks.items()}
        best = max(fits, key=fits.__getitem__)
        if fits[best]:
            votes[best] += 1
    commonest = votes.most_common()
    return [code for code, count in commonest if count >= min(_LEAST_SHARE * votes.total(), commonest[0][1])]


def _familiarity(terms: set[str], ranks: dict[str, int]) -> float:
    return sum(math.log(2 * _TELLING_WORDS / ranks[term]) for term in sorted(terms & ranks.keys()))


def model_for(languages: Sequence[str]) -> str:
    """The default model for what `languages_of` found."""
    if list(languages) == ["en"]:
        return ENGLISH_MODEL
    return MULTILINGUAL_MODEL
