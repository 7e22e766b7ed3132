import importlib
import linecache

import numpy as np
import pytest
import triton
import triton.language as tl
import wavec
import wavec.triton
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250
from triton.language.extra import libdevice

MATRIX_INSTRUCTIONS = {"gfx942": "v_mfma", "gfx1100": "v_wmma"}


@pytest.fixture
def kernels(examples, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(examples)
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    wavec.triton.enable()
    yield importlib.import_module("triton_kernels")
    wavec.triton.disable()


@pytest.mark.parametrize("arch", ["gfx942", "gfx1100"])
@pytest.mark.parametrize("name", ["add", "softmax", "matmul", "attention"])
def test_kernels_agree_with_numpy(kernels, name, arch):
    compiled = getattr(kernels, name)(arch)
    assert wavec.check(compiled.asm["hsaco"]) == []
    assert (MATRIX_INSTRUCTIONS[arch] in compiled.asm["amdgcn"]) == (
        name in ("matmul", "attention")
    )


@triton.jit
def scaled_square(a, scales, out):
    i = tl.arange(0, 64)[:, None]
    x = tl.load(a + i * 128 + tl.arange(0, 128)).to(tl.float8e4nv)
    scale = tl.load(scales + i * 4 + tl.arange(0, 4))
    tl.store(out + i * 64 + tl.arange(0, 64), tl.dot_scaled(x, scale, "e4m3", x.T, scale, "e4m3"))


def test_gfx1250(kernels):
    """Outside Gluon, Triton 3.6 uses its WMMA only for scaled products."""
    kernels.attention("gfx1250")
    a = np.random.default_rng(0).integers(-3, 4, (64, 128)).astype(np.float32)
    out = np.zeros((64, 64), np.float32)
    twos = np.full((64, 4), 128, np.uint8)
    compiled = wavec.triton.simulate(scaled_square, [1], a, twos, out, arch="gfx1250")
    assert "v_wmma_scale" in compiled.asm["amdgcn"]
    assert wavec.check(compiled.asm["hsaco"]) == []
    assert (out == 4 * a @ a.T).all()


@gluon.jit
def tile_product(
    a: gl.tensor, b: gl.tensor, out: gl.tensor, rows: gl.int32, depth: gl.int32, TILE: gl.constexpr
) -> None:
    """Tiles come by tensor loads, which fill what lies beyond the matrices with zeros."""
    wmma: gl.constexpr = gl.amd.AMDWMMALayout(3, True, [2, 2], [16, 16, 32])
    a_layout: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[32, 8]], [TILE, 32], [1, 0])
    b_layout: gl.constexpr = gl.PaddedSharedLayout.with_identity_for(
        [[TILE, 16]], [32, TILE], [1, 0]
    )
    a_tensor = gfx1250.tdm.make_tensor_descriptor(
        a, (rows, depth), (depth, 1), (TILE, 32), a_layout
    )
    b_tensor = gfx1250.tdm.make_tensor_descriptor(b, (depth, TILE), (TILE, 1), (32, TILE), b_layout)
    a_tile = gl.allocate_shared_memory(gl.float16, [TILE, 32], a_layout)
    b_tile = gl.allocate_shared_memory(gl.float16, [32, TILE], b_layout)
    total = gl.zeros((TILE, TILE), gl.float32, wmma)
    for k in range(0, depth, 32):
        gl.thread_barrier()
        gfx1250.tdm.async_load(a_tensor, [0, k], a_tile)
        gfx1250.tdm.async_load(b_tensor, [k, 0], b_tile)
        gfx1250.tdm.async_wait(0)
        gl.thread_barrier()
        x = a_tile.load(gl.DotOperandLayout(0, wmma, 8))
        total = gfx1250.wmma(x, b_tile.load(gl.DotOperandLayout(1, wmma, 8)), total)
    i = gl.arange(0, TILE, gl.SliceLayout(1, wmma))[:, None]
    gl.store(out + i * TILE + gl.arange(0, TILE, gl.SliceLayout(0, wmma))[None, :], total, i < rows)


@pytest.mark.usefixtures("kernels")
def test_gluon_with_tensor_loads_and_upper_vgprs():
    random = np.random.default_rng(0)
    a = random.integers(-3, 4, (240, 80)).astype(np.float16)
    b = random.integers(-3, 4, (80, 256)).astype(np.float16)
    out = np.zeros((240, 256), np.float32)
    compiled = wavec.triton.simulate(tile_product, [1], a, b, out, 240, 80, 256, arch="gfx1250")
    assert "s_set_vgpr_msb" in compiled.asm["amdgcn"]
    assert wavec.check(compiled.asm["hsaco"]) == []
    assert (out == a.astype(np.float32) @ b.astype(np.float32)).all()


def test_the_cache_keeps_both_compilers_apart(kernels):
    ours = kernels.add("gfx942")
    wavec.triton.disable()
    theirs = kernels.add("gfx942")
    assert ours.asm["llir"] != theirs.asm["llir"]
    assert ours.asm["hsaco"] == wavec.compile(ours.asm["llir"], mcpu="gfx942", fp_contract="fast")
    wavec.triton.enable(llvm_optimizer=True)
    both = kernels.add("gfx942")
    assert both.asm["llir"] == theirs.asm["llir"]
    assert both.asm["hsaco"] != theirs.asm["hsaco"]


def test_assembly_is_made_only_when_asked_for(kernels, monkeypatch, capsys):
    assert "amdgcn" not in kernels.add("gfx942").asm
    monkeypatch.setenv("AMDGCN_ENABLE_DUMP", "1")
    assert "amdgcn" in kernels.add("gfx1100").asm
    assert "s_endpgm" in capsys.readouterr().out


def test_a_missing_mask_is_a_fault(kernels):
    x = np.zeros(100, np.float32)
    with pytest.raises(wavec.Fault, match=r"triton_kernels.py:\d+.* out of bounds"):
        wavec.triton.simulate(kernels.add_kernel, [1], x, x, x, 200, TILE=256, arch="gfx942")


def test_a_view_is_specialised_and_bounded_as_itself(kernels):
    x = np.ones(1025, np.float32)
    compiled = wavec.triton.simulate(
        kernels.add_kernel, [1], x[1:], x[1:], x[1:], 1023, TILE=1024, arch="gfx942"
    )
    assert "divisibility" not in compiled.asm["ttir"]
    assert list(x) == [1, *[2] * 1023, 1]
    start = x.copy()[:64]
    with pytest.raises(wavec.Fault, match="out of bounds"):
        wavec.triton.simulate(kernels.add_kernel, [1], x, x, start, 65, TILE=128, arch="gfx942")


@triton.jit(debug=True)
def store_positive(pair):
    tl.device_assert(pair[1] > 0, "must be positive")
    tl.store(pair[0], pair[1])


@pytest.mark.usefixtures("kernels")
def test_tuples_and_assertions(capsys):
    out = np.zeros((), np.float32)
    wavec.triton.simulate(store_positive, [1], (out, 2.5), arch="gfx942")
    assert out == 2.5
    with pytest.raises(wavec.Fault, match="traps"):
        wavec.triton.simulate(store_positive, [1], (out, -1.0), arch="gfx942")
    assert "must be positive" in capsys.readouterr().err


@triton.jit
def for_another_vendor(x):
    tl.store(x, tl.inline_asm_elementwise("ex2 $0, $1;", "=f,f", [tl.load(x)], tl.float32, True, 1))


@pytest.mark.usefixtures("kernels")
def test_a_refusal_names_the_python_line():
    with pytest.raises(wavec.InputError, match="constraint 'f'") as raised:
        wavec.triton.simulate(for_another_vendor, [1], np.zeros(1, np.float32), arch="gfx942")
    note = raised.value.diagnostics[-1]
    assert "inline_asm_elementwise" in linecache.getline(note.file, note.line)


def test_another_version_of_triton_gets_a_warning(kernels, monkeypatch):
    monkeypatch.setattr(triton, "__version__", "3.60.0")
    with pytest.warns(UserWarning, match="3.60.0"):
        wavec.triton.enable()


def test_options_and_grid_functions(kernels):
    x, out = np.ones(300, np.int32), np.zeros(300, np.int32)

    def launch(**options):
        return wavec.triton.simulate(
            kernels.add_kernel,
            lambda meta: [-(-meta["n"] // meta["TILE"])],
            *(x, x, out, 300),
            TILE=128,
            arch="gfx1200",
            **options,
        )

    assert launch(num_warps=2).metadata.num_warps == 2
    assert (out == 2).all()
    with pytest.raises(TypeError, match="num_wraps"):
        launch(num_wraps=2)


@triton.jit
def mixed_kernel(x, out, scale, is_on, nothing, stride, TILE: tl.constexpr = 128):  # type: ignore
    at = tl.arange(0, TILE)
    value = tl.load(x + at * stride)
    twice = tl.inline_asm_elementwise("v_add_f16 $0, $1, $1", "=v,v", [value], tl.float16, True, 1)
    if is_on:
        tl.atomic_add(out + at, libdevice.tanh(twice.to(tl.float32)) * scale)


@pytest.mark.parametrize("arch", ["gfx90a", "gfx1100"])
def test_scalars_device_libraries_and_inline_assembly(kernels, arch):
    x, out = np.linspace(0, 1, 128, dtype=np.float16), np.ones(128, np.float32)
    wavec.triton.simulate(mixed_kernel, [1], x, out, 3.0, True, None, 1, arch=arch)
    np.testing.assert_allclose(out, 1 + 3 * np.tanh(2 * x.astype(float)), rtol=1e-6)
