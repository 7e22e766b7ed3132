"""Four Triton kernels, compiled by wavec, run on the simulator and compared with NumPy.

    python examples/triton_kernels.py gfx942 gfx1100

No GPU is needed.  On one, call wavec.triton.enable() and launch kernels as usual.
"""

import sys
from typing import Any

import numpy as np
import triton
import triton.language as tl
import wavec.triton
from wavec.triton import simulate

random = np.random.default_rng(0)


@triton.jit
def add_kernel(x: tl.tensor, y: tl.tensor, out: tl.tensor, n: tl.int32, TILE: tl.constexpr) -> None:
    at = tl.program_id(0) * TILE + tl.arange(0, TILE)
    tl.store(out + at, tl.load(x + at, at < n) + tl.load(y + at, at < n), at < n)


def add(arch: str) -> Any:
    x, y = random.standard_normal((2, 5000), np.float32)
    out = np.zeros_like(x)
    compiled = simulate(add_kernel, [5], x, y, out, x.size, TILE=1024, arch=arch)
    np.testing.assert_array_equal(out, x + y)
    return compiled


@triton.jit
def softmax_kernel(x: tl.tensor, out: tl.tensor, width: tl.int32, TILE: tl.constexpr) -> None:
    column = tl.arange(0, TILE)
    at = tl.program_id(0) * width + column
    row = tl.load(x + at, column < width, other=-float("inf"))
    weights = tl.exp(row - tl.max(row))
    tl.store(out + at, weights / tl.sum(weights), column < width)


def numpy_softmax(x: np.ndarray) -> np.ndarray:
    weights = np.exp(x - x.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def softmax(arch: str) -> Any:
    x = random.standard_normal((7, 781), np.float32)
    out = np.zeros_like(x)
    compiled = simulate(softmax_kernel, [7], x, out, 781, TILE=1024, arch=arch)
    np.testing.assert_allclose(out, numpy_softmax(x), rtol=1e-5)
    return compiled


@triton.jit
def matmul_kernel(
    a: tl.tensor,
    b: tl.tensor,
    out: tl.tensor,
    m: tl.int32,
    n: tl.int32,
    k: tl.int32,
    TILE: tl.constexpr,
    STEP: tl.constexpr,
) -> None:
    rows = (tl.program_id(0) * TILE + tl.arange(0, TILE))[:, None]
    columns = (tl.program_id(1) * TILE + tl.arange(0, TILE))[None, :]
    total = tl.zeros((TILE, TILE), tl.float32)
    for start in range(0, k, STEP):
        inner = start + tl.arange(0, STEP)
        across, down = inner[None, :], inner[:, None]
        left = tl.load(a + rows * k + across, (rows < m) & (across < k), other=0.0)
        right = tl.load(b + down * n + columns, (down < k) & (columns < n), other=0.0)
        total = tl.dot(left, right, total)
    tl.store(out + rows * n + columns, total, (rows < m) & (columns < n))


def matmul(arch: str) -> Any:
    m, n, k = 200, 144, 112
    a = random.standard_normal((m, k)).astype(np.float16)
    b = random.standard_normal((k, n)).astype(np.float16)
    out = np.zeros((m, n), np.float32)
    compiled = simulate(matmul_kernel, [2, 2], a, b, out, m, n, k, TILE=128, STEP=32, arch=arch)
    np.testing.assert_allclose(out, a.astype(float) @ b.astype(float), atol=1e-4)
    return compiled


@triton.jit
def attention_kernel(
    q: tl.tensor,
    k: tl.tensor,
    v: tl.tensor,
    out: tl.tensor,
    length: tl.int32,
    scale: tl.float32,
    DEPTH: tl.constexpr,
    TILE: tl.constexpr,
) -> None:
    """Causal attention, with the softmax kept up to date over one tile of keys after another."""
    first_query = tl.program_id(0) * TILE
    queries = first_query + tl.arange(0, TILE)
    head = tl.program_id(1) * length * DEPTH + tl.arange(0, DEPTH)[None, :]
    query_tile = tl.load(q + head + queries[:, None] * DEPTH)
    peak = tl.full((TILE,), -float("inf"), tl.float32)
    weight_sum = tl.zeros((TILE,), tl.float32)
    total = tl.zeros((TILE, DEPTH), tl.float32)
    for first_key in range(0, first_query + TILE, TILE):
        keys = first_key + tl.arange(0, TILE)
        at = head + keys[:, None] * DEPTH
        scores = tl.dot(query_tile, tl.trans(tl.load(k + at))) * scale
        scores = tl.where(keys[None, :] <= queries[:, None], scores, -float("inf"))
        new_peak = tl.maximum(peak, tl.max(scores, 1))
        weights = tl.exp(scores - new_peak[:, None])
        fade = tl.exp(peak - new_peak)
        weight_sum = weight_sum * fade + tl.sum(weights, 1)
        total = tl.dot(weights.to(tl.float16), tl.load(v + at), total * fade[:, None])
        peak = new_peak
    tl.store(out + head + queries[:, None] * DEPTH, total / weight_sum[:, None])


def attention(arch: str) -> Any:
    heads, length, depth = 2, 192, 64
    q, k, v = random.standard_normal((3, heads, length, depth)).astype(np.float16)
    out = np.zeros(q.shape, np.float32)
    scale = depth**-0.5
    compiled = simulate(
        attention_kernel, [3, heads], q, k, v, out, length, scale, DEPTH=depth, TILE=64, arch=arch
    )
    scores = q.astype(float) @ k.astype(float).swapaxes(1, 2) * scale
    scores = np.where(np.tri(length, dtype=bool), scores, -np.inf)
    np.testing.assert_allclose(out, numpy_softmax(scores) @ v.astype(float), atol=2e-3)
    return compiled


EXAMPLES = [add, softmax, matmul, attention]

if __name__ == "__main__":
    wavec.triton.enable()
    for arch in sys.argv[1:] or ["gfx942", "gfx1100"]:
        for example in EXAMPLES:
            example(arch)
            print(f"{arch} {example.__name__}: agrees with NumPy")
