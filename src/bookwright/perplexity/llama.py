"""Perplexity from llama.cpp: load a model, cut passages into batches, and share those among the cores."""

from __future__ import annotations

import logging
import math
import os
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import chain, islice
from pathlib import Path
from queue import SimpleQueue

import llama_cpp

from bookwright.errors import BookwrightError
from bookwright.perplexity.llama_context import BATCH_PASSAGES, BATCH_TOKENS, Context

#: Each context of the default model takes about 110 MB, so four keep the gate under 1 GB.
_MOST_CONTEXTS = 4
#: A larger model's contexts are larger too, and its steps are long enough for threads to share.
_SMALL_MODEL_BYTES = 400_000_000
_ALL_LAYERS = 999


def fastest_precision() -> str:
    """BF16 is twice as fast where the processor has instructions for it, and far slower where it has none."""
    _quieten()
    native = b"AVX512_BF16 = 1" in llama_cpp.llama_print_system_info()
    return "bf16" if native and not llama_cpp.llama_supports_gpu_offload() else "f16"


class Scorer:
    """A loaded model. Close it to free its memory."""

    def __init__(self, path: Path) -> None:
        _quieten()
        llama_cpp.llama_backend_init()
        if llama_cpp.llama_supports_gpu_offload():
            with suppress(BookwrightError):  # A model that is too large for the GPU may still fit the processor.
                self._open(path, _ALL_LAYERS)
                return
        self._open(path, 0)

    def close(self) -> None:
        self._held.close()

    def perplexities(self, passages: Sequence[str]) -> Iterator[float | None]:
        """Each passage's perplexity, read alone, in order. None for a single token, which leaves nothing to predict."""
        pieces = [_pieces(self._tokenize(passage)) for passage in passages]
        results = chain.from_iterable(self._pool.map(self._read, _batches(chain.from_iterable(pieces))))
        for own in pieces:
            yield _perplexity(list(chain.from_iterable(islice(results, len(own)))))

    def _open(self, path: Path, gpu_layers: int) -> None:
        with ExitStack() as held:
            parameters = llama_cpp.llama_model_default_params()
            parameters.n_gpu_layers = gpu_layers
            model = llama_cpp.llama_model_load_from_file(os.fsencode(path), parameters)
            if model:
                held.callback(llama_cpp.llama_model_free, model)
            if not model or not (vocabulary := llama_cpp.llama_model_get_vocab(model)):
                raise BookwrightError(
                    "llama.cpp cannot load this model: it is damaged, too large, or newer than llama-cpp-python.",
                    path=path,
                    remedy="Delete it and fetch it again, try a smaller one, or upgrade llama-cpp-python.",
                )
            self._vocabulary = vocabulary
            # llama.cpp's threads wait for each other at every step, and stall if another program takes a core.
            # Contexts that each read their own batches never wait.
            small = not gpu_layers and llama_cpp.llama_model_size(model) < _SMALL_MODEL_BYTES
            contexts = min(_cores(), _MOST_CONTEXTS) if small else 1
            self._idle: SimpleQueue[Context] = SimpleQueue()
            for _ in range(contexts):
                try:
                    context = Context(model, llama_cpp.llama_vocab_n_tokens(vocabulary), _cores() // contexts)
                except MemoryError:
                    raise BookwrightError(
                        "llama.cpp cannot start this model.", path=path, remedy="Try a smaller one."
                    ) from None
                held.callback(context.close)
                self._idle.put(context)
            self._pool = ThreadPoolExecutor(contexts)
            held.callback(self._pool.shutdown, cancel_futures=True)  # First to run: no context is freed while in use.
            self._held = held.pop_all()

    def _read(self, batch: list[list[int]]) -> list[list[float]]:
        context = self._idle.get()
        try:
            return context.surprises(batch)
        finally:
            self._idle.put(context)

    def _tokenize(self, passage: str) -> list[int]:
        """The model adds its own start token if it has one. A control token's name in the prose stays plain text."""
        data = passage.encode("utf-8", errors="replace")
        room = (llama_cpp.llama_token * (len(data) + 8))()
        count = llama_cpp.llama_tokenize(self._vocabulary, data, len(data), room, len(room), True, False)
        return list(room[: max(count, 0)])


def _pieces(tokens: list[int]) -> list[list[int]]:
    """A passage too long for a batch is cut. Pieces overlap by a token, so that all but the first is predicted once."""
    return [tokens[at : at + BATCH_TOKENS] for at in range(0, len(tokens) - 1, BATCH_TOKENS - 1)]


def _batches(pieces: Iterable[list[int]]) -> Iterator[list[list[int]]]:
    batch: list[list[int]] = []
    for piece in pieces:
        if len(batch) == BATCH_PASSAGES or sum(map(len, batch)) + len(piece) > BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(piece)
    yield batch


def _perplexity(surprises: list[float]) -> float | None:
    if not surprises:
        return None
    mean = sum(surprises) / len(surprises)
    if not math.isfinite(mean):
        raise BookwrightError("The model's answers are not numbers.", remedy="Delete its file and fetch it again.")
    return math.exp(mean)


def _cores() -> int:
    """On a large machine the hyperthreads and slow cores are left out."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return cores if cores <= 4 else max(4, cores // 2)


def _quieten() -> None:
    logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)
