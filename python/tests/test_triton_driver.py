"""`kernel[grid](...)` on the simulator."""

import numpy as np
import pytest
import triton
import triton.language as tl
import wavec
import wavec.triton


@pytest.fixture
def driver(monkeypatch, tmp_path):
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    yield wavec.triton.use_simulator("gfx942")
    wavec.triton.disable()


# `tl.constexpr` is Triton's syntax, and does not begin a typed signature.
# mypy: allow-incomplete-defs
@triton.jit
def scale(source, out, n, factor, TILE: tl.constexpr):
    i = tl.program_id(0) * TILE + tl.arange(0, TILE)
    tl.store(out + i, tl.load(source + i, mask=i < n).to(tl.float32) * factor, mask=i < n)


@triton.autotune([triton.Config({"TILE": n}) for n in (64, 256)], ["n"], reset_to_zero=["total"])
@triton.heuristics({"IS_EVEN": lambda given: given["source"].size % given["TILE"] == 0})
@triton.jit
def add_up(source, total, n, TILE: tl.constexpr, IS_EVEN: tl.constexpr):
    i = tl.program_id(0) * TILE + tl.arange(0, TILE)
    values = tl.load(source + i) if IS_EVEN else tl.load(source + i, mask=i < n, other=0)
    tl.atomic_add(total, tl.sum(values))


@triton.jit(debug=True)
def speak(source):
    value = tl.load(source)
    tl.device_print("value", value)
    tl.device_assert(value > 0, "must be positive")


@triton.jit
def add_to_total(total, lock, LOCKS: tl.constexpr):
    i = tl.arange(0, 256)
    if LOCKS:
        while tl.atomic_cas(lock, 0, 1) == 1:
            pass
    tl.store(total + i, tl.load(total + i) + 1)
    if LOCKS:
        tl.debug_barrier()
        tl.atomic_xchg(lock, 0)


@triton.jit
def follow(addresses, out):
    tl.store(out, tl.load(tl.load(addresses).to(tl.pointer_type(tl.int32))))


def test_narrow_floats(driver):
    out = np.zeros(3, np.float32)
    for bits, kind in (
        (np.array([0x3F80, 0xC000, 0x3F00], np.uint16), tl.bfloat16),
        (np.array([0x40, 0xC8, 0x38], np.uint8), tl.float8e4b8),
    ):
        scale[(1,)](triton.reinterpret(wavec.triton.tensor(bits), kind), out, 3, 4.0, TILE=64)
        assert list(out) == [4, -8, 2]


def test_autotuner_and_heuristics(driver):
    source, total = np.arange(960, dtype=np.int32), np.zeros(1, np.int32)
    add_up[lambda meta: (triton.cdiv(960, meta["TILE"]),)](source, total, 960)
    assert total[0] == source.sum()
    assert add_up.best_config.kwargs == {"TILE": 256}


def test_an_autotuner_counts_instructions_and_stores_no_choice(driver, tmp_path):
    configurations = [triton.Config({"TILE": n}) for n in (64, 256)]
    tuned = triton.autotune(
        configurations, ["n"], do_bench=triton.testing.do_bench, cache_results=True
    )(scale)
    x = np.ones(1024, np.float32)
    for arch in "gfx942", "gfx1100":
        wavec.triton.use_simulator(arch)
        tuned.configs_timings = None
        tuned[lambda meta: (1024 // meta["TILE"],)](x, x.copy(), 1024, 2.0)
        assert tuned.configs_timings and tuned.best_config.kwargs == {"TILE": 256}
    assert not list(tmp_path.rglob("*.autotune.json"))


def test_a_change_of_compiler_reaches_kernels_that_have_run(driver):
    def launch():
        x = np.ones(64, np.float32)
        return scale[(1,)](x, x.copy(), 64, 2.0, TILE=64).kernel

    ours = launch()
    wavec.triton.disable()
    assert launch() != ours
    wavec.triton.enable()
    assert launch() == ours


def test_print_and_assert(driver, capsys):
    speak[(1,)](np.array([7], np.int32), num_warps=1)
    assert "value: 7" in capsys.readouterr().out
    with pytest.raises(wavec.Fault, match="traps"):
        speak[(1,)](np.array([-1], np.int32), num_warps=1)
    assert "must be positive" in capsys.readouterr().err


def test_a_race_fails_each_time_and_a_lock_mends_it(driver):
    total, lock = np.zeros(256, np.int32), np.zeros(1, np.int32)
    add_to_total[(5,)](total, lock, LOCKS=True)
    assert (total == 5).all()
    for _ in range(2):
        with pytest.raises(wavec.Fault, match=r"(?s)driver.py:\d+.*global-race.* of total"):
            add_to_total[(5,)](total, lock, LOCKS=False)


def test_memory_is_reached_only_if_given(driver):
    hidden, out = np.array([9], np.int32), np.zeros(1, np.int32)
    addresses = np.array([hidden.ctypes.data], np.int64)
    with pytest.raises(wavec.Fault, match="out of bounds"):
        follow[(1,)](addresses, out)
    driver.share(hidden)
    follow[(1,)](addresses, out)
    assert out[0] == 9
    out.flags.writeable = False
    with pytest.raises(wavec.Fault, match="read-only"):
        follow[(1,)](addresses, out)


def test_pytorch_tensors(driver):
    torch = pytest.importorskip("torch")
    for kind in (torch.bfloat16, torch.float8_e4m3fnuz):
        out = torch.zeros(100)
        scale[(2,)](torch.arange(101.0).remainder(8).to(kind)[1:], out, 100, 0.5, TILE=64)
        assert torch.equal(out, torch.arange(1.0, 101).remainder(8) / 2)
    assert scale.warmup(torch.float16, torch.float32, 100, 0.5, TILE=64, grid=(1,)).kernel
