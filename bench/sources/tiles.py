"""Writes the IR of some Triton kernels into bench/training.  It needs wavec's package."""

import re
from pathlib import Path
from typing import Any

import triton
import triton.language as tl
import wavec.triton
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

FOLDER = Path(__file__).resolve().parent


@triton.jit
def linear(
    a: tl.tensor, b: tl.tensor, bias: tl.tensor, out: tl.tensor, m: tl.int32, k: tl.int32
) -> None:
    rows = (tl.program_id(0) * 128 + tl.arange(0, 128))[:, None]
    columns = (tl.program_id(1) * 64 + tl.arange(0, 64))[None, :]
    left_at = a + rows * k + tl.arange(0, 32)[None, :]
    right_at = b + columns * k + tl.arange(0, 32)[:, None]
    total = tl.zeros((128, 64), tl.float32)
    for _ in range(0, k, 32):
        total = tl.dot(tl.load(left_at, rows < m, other=0.0), tl.load(right_at), total)
        left_at += 32
        right_at += 32
    total = tl.maximum(total + tl.load(bias + columns), 0.0)
    tl.store(out + rows * 4096 + columns, total.to(out.dtype.element_ty), rows < m)


@triton.jit
def attend(
    q: tl.tensor, k: tl.tensor, v: tl.tensor, out: tl.tensor, m: tl.int32, length: tl.int32
) -> None:
    queries = (tl.program_id(0) * 64 + tl.arange(0, 64))[:, None]
    depth = tl.arange(0, 32)[None, :]
    query_tile = tl.load(q + queries * 32 + depth, queries < m, other=0.0)
    peak = tl.full((64,), -1e30, tl.float32)
    weight_sum = tl.zeros((64,), tl.float32)
    total = tl.zeros((64, 32), tl.float32)
    for first_key in range(0, length, 32):
        keys = first_key + tl.arange(0, 32)
        scores = tl.dot(query_tile, tl.trans(tl.load(k + keys[:, None] * 32 + depth))) * 0.25
        scores = tl.where(keys[None, :] <= queries, scores, -1e30)
        new_peak = tl.maximum(peak, tl.max(scores, 1))
        weights, fade = tl.exp2(scores - new_peak[:, None]), tl.exp2(peak - new_peak)
        weight_sum = weight_sum * fade + tl.sum(weights, 1)
        values = tl.load(v + keys[:, None] * 32 + depth)
        total = tl.dot(weights.to(values.dtype), values, total * fade[:, None])
        peak = new_peak
    tl.store(out + queries * 32 + depth, total / weight_sum[:, None], queries < m)


@triton.jit
def normalise(
    x: tl.tensor, gain: tl.tensor, sums: tl.tensor, out: tl.tensor, m: tl.int32, width: tl.int32
) -> None:
    column = tl.arange(0, 2048)
    scale = tl.load(gain + column, column < width, other=0.0).to(tl.float32)
    for row in range(tl.program_id(0), m, 304):
        values = tl.load(x + row * width + column, column < width, other=0.0).to(tl.float32)
        centred = values - tl.sum(values) / width
        result = centred / tl.sqrt(tl.sum(centred * centred) / width + 1e-6) * scale
        tl.store(out + row * width + column, result * tl.sigmoid(result), column < width)
        tl.store(sums + row, tl.argmax(result, 0))


def write_ir(kernel: Any, element: str, arch: str, is_raw: bool, has_lines: bool = False) -> None:
    wavec.triton.enable(llvm_optimizer=not is_raw)
    triton.knobs.compilation.disable_line_info = not has_lines
    signature = dict(zip(kernel.arg_names, [f"*{element}"] * 4 + ["i32"] * 2, strict=True))
    hints = {(i,): [["tt.divisibility", 16], ["tt.pointer_range", 32]] for i in range(4)}
    hints |= {(i,): [["tt.divisibility", 16]] for i in (4, 5)}
    target = GPUTarget("hip", arch, 64 if arch.startswith("gfx9") else 32)
    text = triton.compile(ASTSource(kernel, signature, attrs=hints), target=target).asm["llir"]
    text = re.sub(r'directory: "[^"]*"', 'directory: "."', text)
    name = f"{kernel.__name__}{'.raw' if is_raw else ''}.{arch}.ll"
    (FOLDER.parent / "training" / name).write_text(text)


if __name__ == "__main__":
    write_ir(linear, "bf16", "gfx950", is_raw=True)
    write_ir(linear, "fp16", "gfx1100", is_raw=False, has_lines=True)
    write_ir(attend, "fp16", "gfx942", is_raw=False)
    write_ir(attend, "bf16", "gfx1200", is_raw=True)
    write_ir(normalise, "bf16", "gfx942", is_raw=True, has_lines=True)
