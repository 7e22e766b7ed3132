import pickle
import subprocess
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version

import pytest
import wavec

CALLER = """
declare i32 @answer()
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %x = call i32 @answer()
  store i32 %x, ptr addrspace(1) %out
  ret void
}"""
CALLEE = "define i32 @answer() { ret i32 42 }"
UNWAITED = "s_load_dword s0, s[2:3], 0\ns_mov_b32 s1, s0\n"


def answer_of(code):
    out = bytearray(4)
    wavec.run(code, "k", 1, 1, [out])
    return out[0]


def test_version_is_the_library_s():
    assert wavec.__version__ == version("wavec")


def test_every_form_of_input_gives_the_command_s_bytes(examples):
    path = examples / "collatz.ll"
    command = ["wavec", "compile", "-mcpu=gfx1100", "-filetype=hsaco", path]
    expected = subprocess.check_output(command)
    data = path.read_bytes()
    for ir in path, path.read_text(), data, memoryview(data), wavec.Source("x", data), [path]:
        assert wavec.compile(ir, mcpu="gfx1100") == expected


def test_assembly_goes_round(examples):
    code = wavec.link([wavec.assemble(examples / "scale.s", filetype="obj")])
    text = wavec.disassemble(code)
    assert "v_mul_f32" in text
    assert wavec.disassemble(wavec.assemble(text)) == text


def test_modules_and_libraries_are_linked(tmp_path):
    (path := tmp_path / "library.ll").write_text(CALLEE)
    assert answer_of(wavec.compile([CALLER, CALLEE], mcpu="gfx900")) == 42
    for link in path, [path], [CALLEE], ["", CALLEE]:
        assert answer_of(wavec.compile(CALLER, mcpu="gfx900", link=link)) == 42


def test_options_end_with_their_call():
    wavec.compile(CALLER, mcpu="gfx900", link=CALLEE)
    with pytest.raises(wavec.InputError, match="undefined function"):
        wavec.compile(CALLER, mcpu="gfx900")
    assert "encoding" in wavec.assemble("s_nop 0", mcpu="fiji", filetype="asm", show_encoding=True)
    assert "encoding" not in wavec.assemble("s_nop 0", mcpu="fiji", filetype="asm")


def test_includes_come_from_disk_or_only_from_files(tmp_path):
    (tmp_path / "n.inc").write_text("s_nop N")

    def assemble(**more):
        return wavec.assemble('.include "n.inc"', mcpu="gfx900", filetype="asm", I=tmp_path, **more)

    assert "s_nop 3" in assemble(defsym=["N=3"])
    assert "s_nop 5" in assemble(files={"n.inc": "s_nop 5"})
    with pytest.raises(wavec.InputError, match="n.inc"):
        assemble(files={})
    with pytest.raises(TypeError):
        assemble(files={"n.inc": None})


def test_errors_have_their_places():
    with pytest.raises(wavec.InputError) as caught:
        wavec.assemble(wavec.Source("é.s", "s_nop 0\n  s_nap 0\nv_mov v0\n"), mcpu="gfx900")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.file, error.line, error.column) == ("é.s", 2, 3)
    assert "s_nap" in error.message
    assert [diagnostic.line for diagnostic in error.diagnostics] == [2, 3]
    assert str(error).startswith("é.s:2:3: error: ")


def test_wrong_calls_name_their_cause():
    with pytest.raises(wavec.UsageError, match="did you mean 'mcpu'"):
        wavec.compile(CALLEE, mpcu="gfx900")
    with pytest.raises(wavec.UsageError, match="gfx999"):
        wavec.compile(CALLEE, mcpu="gfx999")
    with pytest.raises(wavec.UsageError, match="no input"):
        wavec.link([])
    with pytest.raises(TypeError, match=r"Path\('kernel.ll'\)"):
        wavec.compile("kernel.ll")
    with pytest.raises(ValueError, match="NUL"):
        wavec.compile(CALLEE, mcpu="gfx900\0x")


def test_warnings_point_at_the_caller():
    with pytest.warns(wavec.WavecWarning, match="careful") as caught:
        wavec.assemble('.warning "careful"', mcpu="gfx900")
    assert caught[0].filename == __file__


def test_the_log_goes_to_standard_error(capsys):
    wavec.compile(CALLEE, mcpu="gfx900", time_passes=True)
    assert "instruction-select" in capsys.readouterr().err


def test_check_finds_what_fix_mends():
    (finding,) = wavec.check(UNWAITED, mcpu="gfx900")
    assert finding.first and (finding.first.line, finding.second.line) == (1, 2)
    assert "s_waitcnt" in finding.fix
    assert wavec.check(wavec.fix(UNWAITED, mcpu="gfx900"), mcpu="gfx900") == []


def test_findings_name_source_lines():
    (finding,) = wavec.check(f'.file 1 "k.c"\n.loc 1 7 0\n{UNWAITED}', mcpu="gfx900")
    assert (finding.second.source_file, finding.second.source_line) == ("k.c", 7)


def test_stats_and_their_changes(examples):
    before = wavec.compile(examples / "collatz.ll", mcpu="gfx942")
    after = wavec.compile(examples / "collatz.ll", mcpu="gfx942", O=0)
    (kernel,) = wavec.stats(wavec.assemble(examples / "scale.s"))
    assert (kernel.name, kernel.kind, kernel.target) == ("scale", "kernel", "gfx942")
    assert (kernel["instructions"], kernel["occupancy"]) == (9, 8)

    assert wavec.compare_stats(before, before) == []
    (size,) = (each for each in wavec.compare_stats(before, after) if each.figure == "code_bytes")
    assert size.before == wavec.stats(before)[0]["code_bytes"] < size.after
    with pytest.raises(wavec.Fault, match="code_bytes"):
        wavec.compare_stats(before, after, fail_on="code_bytes")


def test_a_report_shows_the_source(examples):
    text = (examples / "scale.s").read_text().replace("\nscale:", "\nscale:\n.loc 1 1 0")
    page = wavec.report(wavec.assemble(f'.file 1 "k.c"\n{text}'), files={"k.c": "scale_it();"})
    assert "scale_it();" in page and "v_mul_f32" in page


def test_a_register_limit_is_met_or_explained(examples):
    code = wavec.compile(examples / "collatz.ll", mcpu="gfx900", O=3, max_vgprs=4, min_occupancy=10)
    assert wavec.stats(code)[0]["vgprs"] <= 4
    with pytest.raises(wavec.InputError, match=r"(?s)-max-vgprs leaves 2.*live there"):
        wavec.compile(examples / "collatz.ll", mcpu="gfx900", max_vgprs=2, max_spills=0)


def test_threads_keep_their_own_options(examples):
    def compile_for(cpu):
        return wavec.compile(examples / "collatz.ll", mcpu=cpu)

    cpus = ["gfx803", "gfx942", "gfx1100", "gfx1200"] * 25
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(compile_for, cpus)) == [compile_for(cpu) for cpu in cpus]
