"""Perplexity from llama.cpp, several passages to one `llama_decode` call.

The library's own completion call takes some forty times as long, because it sorts the vocabulary at every token.
"""

from __future__ import annotations

import ctypes
import logging
import math
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

import llama_cpp
import numpy as np

from bookwright.errors import BookwrightError

#: Every token of a batch holds a row of logits as long as the vocabulary, so this bounds the memory.
BATCH_TOKENS = 256
BATCH_PASSAGES = 16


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
        with ExitStack() as held:
            parameters = llama_cpp.llama_model_default_params()
            parameters.n_gpu_layers = 999 if llama_cpp.llama_supports_gpu_offload() else 0
            model = llama_cpp.llama_model_load_from_file(os.fsencode(path), parameters)
            if not model:
                raise BookwrightError(
                    "llama.cpp cannot load this model: it is damaged, or newer than llama-cpp-python.",
                    path=path,
                    remedy="Delete it and fetch it again, or upgrade llama-cpp-python.",
                )
            held.callback(llama_cpp.llama_model_free, model)
            vocabulary = llama_cpp.llama_model_get_vocab(model)
            context = llama_cpp.llama_init_from_model(model, _context_parameters())
            if not context or not vocabulary:
                raise BookwrightError("llama.cpp cannot start this model.", path=path, remedy="Try a smaller one.")
            held.callback(llama_cpp.llama_free, context)
            self._context, self._vocabulary = context, vocabulary
            self._batch = llama_cpp.llama_batch_init(BATCH_TOKENS, 0, 1)
            held.callback(llama_cpp.llama_batch_free, self._batch)
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    def perplexities(self, passages: Sequence[str]) -> Iterator[float | None]:
        """Each passage's perplexity, read alone, in order. None for a single token, which leaves nothing to predict."""
        waiting: list[list[int]] = []
        for tokens in map(self._tokenize, passages):
            if len(waiting) == BATCH_PASSAGES or sum(map(len, waiting)) + len(tokens) > BATCH_TOKENS:
                yield from map(_perplexity, self._surprises(waiting))
                waiting = []
            if len(tokens) <= BATCH_TOKENS:
                waiting.append(tokens)
            else:
                # Pieces overlap by one token, so that every token but the first is predicted once.
                pieces = (tokens[at : at + BATCH_TOKENS] for at in range(0, len(tokens) - 1, BATCH_TOKENS - 1))
                yield _perplexity([surprise for piece in pieces for surprise in self._surprises([piece])[0]])
        yield from map(_perplexity, self._surprises(waiting))

    def _tokenize(self, passage: str) -> list[int]:
        """The model adds its own start token if it has one. A control token's name in the prose stays plain text."""
        data = passage.encode("utf-8", errors="replace")
        room = (llama_cpp.llama_token * (len(data) + 8))()
        count = llama_cpp.llama_tokenize(self._vocabulary, data, len(data), room, len(room), True, False)
        return list(room[: max(count, 0)])

    def _surprises(self, passages: list[list[int]]) -> list[list[float]]:
        """The negative log probability of each token after the first, passage by passage."""
        batch, row = self._batch, 0
        for sequence, tokens in enumerate(passages):
            for position, token in enumerate(tokens[:-1]):
                batch.token[row], batch.pos[row], batch.logits[row] = token, position, True
                batch.n_seq_id[row], batch.seq_id[row][0] = 1, sequence
                row += 1
        if not row:
            return [[] for _ in passages]
        batch.n_tokens = row
        memory = llama_cpp.llama_get_memory(self._context)
        if memory:
            llama_cpp.llama_memory_clear(memory, False)
        if status := llama_cpp.llama_decode(self._context, batch):
            raise BookwrightError(f"llama.cpp could not run the model (status {status}).", remedy="Try a smaller one.")
        width = llama_cpp.llama_vocab_n_tokens(self._vocabulary)
        address = ctypes.cast(llama_cpp.llama_get_logits(self._context), ctypes.POINTER(ctypes.c_float))
        rows = iter(np.ctypeslib.as_array(address, shape=(row, width)))
        surprises: list[list[float]] = []
        for tokens in passages:
            surprises.append([])
            for token in tokens[1:]:  # A row at a time stays in the processor's cache.
                logits = next(rows)
                shifted = logits - logits.max()
                surprises[-1].append(math.log(np.exp(shifted).sum()) - float(shifted[token]))
        return surprises


def _perplexity(surprises: list[float]) -> float | None:
    if not surprises:
        return None
    mean = sum(surprises) / len(surprises)
    if not math.isfinite(mean):
        raise BookwrightError("The model's answers are not numbers.", remedy="Delete its file and fetch it again.")
    return math.exp(mean)


def _context_parameters() -> llama_cpp.llama_context_params:
    parameters: llama_cpp.llama_context_params = llama_cpp.llama_context_default_params()
    parameters.n_ctx = parameters.n_batch = parameters.n_ubatch = BATCH_TOKENS
    parameters.n_seq_max = BATCH_PASSAGES
    parameters.kv_unified = True
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # llama.cpp's threads wait for the slowest, so on a large machine the hyperthreads and slow cores are left out.
    parameters.n_threads = parameters.n_threads_batch = cores if cores <= 4 else max(4, cores // 2)
    return parameters


def _quieten() -> None:
    logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)
