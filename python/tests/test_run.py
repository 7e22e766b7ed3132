import ctypes
import io
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import wavec

# Sets flags[0], and waits for flags[1].
HANDSHAKE = """
define amdgpu_kernel void @k(ptr addrspace(1) %flags) {
entry:
  store volatile i32 1, ptr addrspace(1) %flags
  %reply = getelementptr i32, ptr addrspace(1) %flags, i32 1
  br label %wait
wait:
  %seen = load volatile i32, ptr addrspace(1) %reply
  %waiting = icmp eq i32 %seen, 0
  br i1 %waiting, label %wait, label %done
done:
  ret void
}"""
COPY = """
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(3) %lds,
                             ptr addrspace(1) %unused) {
  %x = load half, ptr addrspace(1) %in
  store volatile half %x, ptr addrspace(3) %lds
  %y = load volatile half, ptr addrspace(3) %lds
  store half %y, ptr addrspace(1) %out
  ret void
}"""


@pytest.fixture
def scale(examples):
    return wavec.assemble(examples / "scale.s")


@pytest.mark.parametrize("factor", [np.float32(2), ctypes.c_float(2), b"\0\0\0\x40"])
def test_arrays_change_in_place(scale, factor):
    data = np.ones((3, 4), np.float32)
    statistics = wavec.run(scale, "scale", grid=4, workgroup=4, args=[data[1], factor])
    assert data.tolist() == [[1] * 4, [2] * 4, [1] * 4]
    assert statistics["waves"] == 1 and "cycles" not in statistics


def test_read_only_local_and_null_arguments():
    source, out = np.frombuffer(b"\0\x3e", np.float16), np.zeros(1, np.float16)
    wavec.run(wavec.compile(COPY, mcpu="gfx1100"), "k", 1, 1, [out, source, wavec.Local(2), None])
    assert out[0] == 1.5


def test_cycles_and_traces(scale):
    trace = io.StringIO()
    args = [np.ones(4, np.float32), np.float32(2)]
    statistics = wavec.run(scale, "scale", (4, 2), 4, args, trace=trace, model_cycles=True)
    assert statistics["workgroups"] == 2 and statistics["cycles"] > 300
    assert "v_mul_f32" in trace.getvalue()


def test_a_fault_is_an_exception(scale):
    with pytest.raises(wavec.Fault, match="global_load_dword"):
        wavec.run(scale, "scale", 8, 8, [np.ones(4, np.float32), np.float32(2)])


@pytest.mark.parametrize(
    "grid, args, kind, message",
    [
        (4, [np.ones(4, "f"), 2.0], TypeError, "argument 1 is a float"),
        (4, [np.ones(4, "f"), np.float64(2)], wavec.UsageError, "4 bytes, but 8"),
        (4, [np.ones(8, "f")[::2], np.float32(2)], ValueError, "contiguous"),
        (4, [np.ones(4, ">f"), np.float32(2)], ValueError, "little-endian"),
        (4, [np.ones(4, object), np.float32(2)], ValueError, "numbers"),
        (4, [], wavec.UsageError, "takes 2 arguments"),
        (2**32 + 4, [], ValueError, "grid must be"),
        ((1, 1, 1, 1), [], ValueError, "one to three"),
    ],
)
def test_wrong_launches_are_refused(scale, grid, args, kind, message):
    with pytest.raises(kind, match=message):
        wavec.run(scale, "scale", grid, 4, args)


def test_python_goes_on_during_a_call():
    """If the call held the GIL, the kernel would get no reply, and reach its step limit."""
    flags = np.zeros(2, np.int32)
    code = wavec.compile(HANDSHAKE, mcpu="gfx942")
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(wavec.run, code, "k", 1, 1, [flags], max_steps=500_000_000)
        while not flags[0] and not running.done():
            pass
        flags[1] = 1
        assert running.result()["waves"] == 1
