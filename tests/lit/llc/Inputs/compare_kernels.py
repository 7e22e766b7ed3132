"""Compares wavec's and llc's kernel descriptors and metadata, field by field.

llc is given the attributes that LLVM's optimiser infers; wavec has to do without.  The code object
version, the wave size and the form of the input change from one processor to the next.
"""

import pathlib
import re
import subprocess
import tempfile

from common import FAMILIES, PROCESSORS, chosen_processors, finish, has_both_wave_sizes, run

KERNELS = (pathlib.Path(__file__).parent / "kernels.ll").read_text()
# These follow from the code, and the simulator holds the code to them.
OF_THE_CODE = re.compile(r"gpr_count|next_free|accum_offset|reserve_|inst_pref_size")


def descriptors(text):
    fields: dict[tuple[str, str], str] = {}
    for kernel, body in re.findall(r"\.amdhsa_kernel (\w+)(.*?)\.end_amdhsa_kernel", text, re.S):
        fields |= {(kernel, key): value for key, value in re.findall(r"\.amdhsa_(\w+) (.*)", body)}
    return fields


def metadata(text):
    """Each value by its kernel and its path; an argument's step in that is its offset."""
    fields = {}
    head, *kernels = re.split(r"\n  - (?=\.)", text[text.index("amdhsa.kernels") :])
    kernels[-1], tail = kernels[-1].split("\namdhsa.", 1)
    fields["", "module"] = " ".join((head + tail.split("\n...")[0]).split())
    for kernel in kernels:
        entries = dict(re.findall(r"\n    (\.\w+):(.*(?:\n      .*)*)", "\n    " + kernel))
        name = entries[".name"].strip()
        for argument in entries.pop(".args", "").split("\n      - ")[1:]:
            facts = dict(re.findall(r"(\.\w+): +(.*)", argument))
            fields |= {(name, f"{facts['.offset']}{key}"): facts[key] for key in facts}
        fields |= {(name, key): " ".join(value.split()) for key, value in entries.items()}
    return fields


def describe(path, cpu):
    header = run("llvm-readelf", "-h", path)
    symbols = ",".join(f"{name}.kd" for name in re.findall(r"amdgpu_kernel void @(\w+)", KERNELS))
    reader = "gfx803" if FAMILIES[cpu] in ("gfx6", "gfx7") else cpu  # llvm-objdump knows neither.
    listing = run(
        "llvm-objdump", "-D", f"--mcpu={reader}", f"--disassemble-symbols={symbols}", path
    )
    return {
        ("", "header"): re.findall(r"(?:OS/ABI|ABI Version|Flags):.*", header),
        **descriptors(listing),
        **metadata(run("llvm-readelf", "--notes", path)),
    }


def is_excused(kernel, key, ours, theirs):
    if key.endswith("private_segment_fixed_size"):  # llc keeps a slot for emergencies.
        return (kernel, ours, theirs) == ("stack", "800", "804")
    if key in ("system_sgpr_workgroup_id_x", "user_sgpr_queue_ptr"):  # llc asks though none reads.
        return ours == "0" and kernel != {"user_sgpr_queue_ptr": "queue"}.get(key, "ids")
    return OF_THE_CODE.search(key)


def compare(cpu, folder):
    turn = PROCESSORS.index(cpu)
    version = 6 if "generic" in cpu else 4 + turn % 3
    text = KERNELS.replace("i32 600", f"i32 {version}00")
    flags = [f"-mcpu={cpu}", "-filetype=obj"]
    flags += ["-mattr=+wavefrontsize64,+cumode"] * (turn % 4 == 3 and has_both_wave_sizes(cpu))
    inferred = run("opt", f"-mcpu={cpu}", "-passes=amdgpu-attributor", "-S", text=text)
    run("llc", *flags, "-o", f"{folder}/llc.o", text=inferred)
    source = pathlib.Path(folder, "input")
    source.write_text(text)
    if turn % 2:
        source.write_bytes(subprocess.check_output(["llvm-as", "-o", "-"], input=text.encode()))
    run("wavec", "compile", *flags, str(source), "-o", f"{folder}/wavec.o")
    ours, theirs = describe(f"{folder}/wavec.o", cpu), describe(f"{folder}/llc.o", cpu)
    assert ("empty", "kernarg_size") in theirs and ("kinds", "0.value_kind") in theirs
    for key in sorted(ours.keys() | theirs.keys()):
        a, b = ours.get(key), theirs.get(key)
        is_right = a == b or is_excused(key[0], key[1], a, b)
        yield None if is_right else f"{cpu} v{version} {key}: wavec {a}, llc {b}"


def main():
    with tempfile.TemporaryDirectory() as folder:
        results = [result for cpu in chosen_processors() for result in compare(cpu, folder)]
    finish([result for result in results if result], len(results))


main()
