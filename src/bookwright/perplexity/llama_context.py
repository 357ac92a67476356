"""One llama.cpp context: it reads a batch of passages in one `llama_decode` call, none seeing another.

The library's own completion call takes some forty times as long, because it sorts the vocabulary at every token.
"""

from __future__ import annotations

import ctypes
import math

import llama_cpp
import numpy as np

from bookwright.errors import BookwrightError

#: Every token of a batch holds a row of logits as long as the vocabulary, so this bounds the memory.
BATCH_TOKENS = 256
BATCH_PASSAGES = 16


class Context:
    """For one thread at a time. Several can share a model. Raises MemoryError if llama.cpp cannot make room."""

    def __init__(self, model: llama_cpp.llama_model_p, width: int, threads: int) -> None:
        parameters = llama_cpp.llama_context_default_params()
        parameters.n_ctx = parameters.n_batch = parameters.n_ubatch = BATCH_TOKENS
        parameters.n_seq_max = BATCH_PASSAGES
        parameters.kv_unified = True
        parameters.n_threads = parameters.n_threads_batch = threads
        context = llama_cpp.llama_init_from_model(model, parameters)
        if not context:
            raise MemoryError
        self._context, self._width = context, width
        self._batch = llama_cpp.llama_batch_init(BATCH_TOKENS, 0, 1)

    def close(self) -> None:
        llama_cpp.llama_batch_free(self._batch)
        llama_cpp.llama_free(self._context)

    def surprises(self, passages: list[list[int]]) -> list[list[float]]:
        """The negative log probability of each token after the first, passage by passage."""
        batch, row = self._batch, 0
        for sequence, tokens in enumerate(passages):
            for position, token in enumerate(tokens[:-1]):  # The last token predicts nothing, so it is not read.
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
        address = ctypes.cast(llama_cpp.llama_get_logits(self._context), ctypes.POINTER(ctypes.c_float))
        rows = iter(np.ctypeslib.as_array(address, shape=(row, self._width)))
        scratch = np.empty(self._width, np.float32)
        surprises: list[list[float]] = []
        for tokens in passages:
            surprises.append([])
            for token in tokens[1:]:  # A row at a time stays in the processor's cache.
                logits = next(rows)
                shifted = float(np.subtract(logits, logits.max(), out=scratch)[token])
                surprises[-1].append(math.log(np.exp(scratch, out=scratch).sum()) - shifted)
        return surprises
