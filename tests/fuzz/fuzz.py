#!/usr/bin/env python3
"""Makes seeds from the lit tests' inputs, and runs libFuzzer on wavec's parsers."""

import argparse
import hashlib
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

PROJECT = Path(__file__).resolve().parents[2]
TARGETS = "ir bitcode mir assembly decoder elf".split()
PROCESSORS = """gfx600 gfx700 gfx803 gfx900 gfx90a gfx942 gfx1030 gfx1100 gfx1150 gfx1200
    gfx1250""".split()
STOPS = """expand uniformity legalise banks instruction-select schedule allocate-vectors exec-masks
    allocate-scalars write-code si-insert-waitcnts""".split()
LARGEST_SEED = 8000
HEADER_BYTES = 16  # see fuzz.h
# A request for more memory is refused, as if there were none.
ASAN_OPTIONS = """allocator_may_return_null=1 max_allocation_size_mb=64 malloc_context_size=0
    quarantine_size_mb=8 allocator_release_to_os_interval_ms=-1 detect_stack_use_after_return=0"""

Seed = tuple[str, str, bytes]  # the target, the processor and the file


def output_of(*command: object, feed: bytes) -> bytes:
    """Empty if the command fails."""
    result = subprocess.run([str(word) for word in command], input=feed, capture_output=True)
    return b"" if result.returncode else result.stdout


def test_inputs() -> Iterator[tuple[str, bytes]]:
    """Suffixes and contents, with the parts of those that split-file splits."""
    for path in sorted([*PROJECT.glob("tests/lit/**/*.*"), *PROJECT.glob("examples/*.*")]):
        parts = re.split(rb"(?m)^(?:#|;|//)--- (\S+)\n", path.read_bytes())
        names = [path.name, *(name.decode() for name in parts[1::2])]
        for name, text in zip(names, parts[::2], strict=True):
            yield Path(name).suffix, re.sub(rb"(?m)^\s*(;|//|# [A-Z]).*\n", b"", text)


def single_functions(module: bytes) -> Iterator[bytes]:
    """The module with one definition at a time, and those that it names.  Small seeds are quick."""
    definition = rb"(?ms)^define [^@]*(@[^(]*)\(.*?^}\n"
    functions = {found[1]: found[0] for found in re.finditer(definition, module)}
    rest = re.sub(definition, b"", module)
    for text in functions.values():
        used = set(re.findall(rb'@(?:[\w.$]+|"[^"]*")', text + rest))
        yield rest + b"".join(body for name, body in functions.items() if name in used)


def from_ir(text: bytes, random: Random, wavec: Path, llvm: Path) -> Iterator[Seed]:
    processor = random.choice(PROCESSORS)
    compile = [wavec, "compile", f"-mcpu={processor}", "-o", "-"]
    yield "ir", processor, text
    yield "bitcode", processor, output_of(llvm / "llvm-as", feed=text)
    for stop in random.sample(STOPS, 2):
        yield "mir", processor, output_of(*compile, f"-stop-after={stop}", feed=text)
    yield "assembly", processor, output_of(*compile, feed=text)
    for filetype in ("obj", "hsaco"):
        yield "elf", processor, output_of(*compile, f"-filetype={filetype}", feed=text)


def seeds(random: Random, wavec: Path, llvm: Path) -> Iterator[Seed]:
    for suffix, text in test_inputs():
        if suffix == ".cl":
            flags = ["--target=amdgcn-amd-amdhsa", "-nogpulib", "-S", "-emit-llvm", "-xcl", "-o-"]
            flags += random.choice([["-O0"], ["-O1", "-gline-tables-only"]])
            text = output_of(llvm / "clang", *flags, "-", feed=text)
        named = re.search(r"gfx\w+", text.decode("latin-1"))
        processor = named[0] if named else random.choice(PROCESSORS)
        if suffix in (".ll", ".cl"):
            modules = [module for module in single_functions(text) if len(module) < LARGEST_SEED]
            for module in random.sample(modules, min(len(modules), 8)):
                yield from from_ir(module, random, wavec, llvm)
        elif suffix == ".mir":
            yield "mir", processor, text
        elif suffix == ".s":
            yield "assembly", processor, text
            command = [wavec, "asm", f"-mcpu={processor}", "-filetype=obj", "-o", "-"]
            yield "elf", processor, output_of(*command, feed=text)


def make_corpus(folder: Path, wavec: Path, llvm: Path) -> None:
    random = Random(0)
    for target in TARGETS:
        (folder / target).mkdir(parents=True, exist_ok=True)

    def write(target: str, processor: bytes, data: bytes) -> None:
        choices = random.randrange(256) & (0xF2 if target == "mir" else 0xFE)
        header = processor.ljust(HEADER_BYTES - 1, b"\0")[: HEADER_BYTES - 1] + bytes([choices])
        (folder / target / hashlib.sha1(data).hexdigest()).write_bytes(header + data)

    for target, processor, data in seeds(random, wavec, llvm):
        if 0 < len(data) <= LARGEST_SEED:
            write(target, processor.encode(), data)
        if target == "elf" and (start := data.find(b"\x00\x00\x81\xbf")) > 0:  # s_endpgm
            write("decoder", random.randbytes(1), data[max(start - 64, 0) : start])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to libFuzzer.")
    parser.add_argument("--targets", default=",".join(TARGETS), help="default: %(default)s")
    parser.add_argument("--seconds", type=int, default=1200, help="for each target")
    parser.add_argument("--build", type=Path, default=Path("build-fuzz"))
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"))
    options, others = parser.parse_known_args()

    build = options.build.resolve()
    corpus = build / "corpus"
    if not (build / "fuzzer").exists():
        parser.error(f"{build} has no fuzzer; docs/testing.md says how to build one")
    if not corpus.exists():  # An interrupt must not leave half of one for the next run.
        make_corpus(build / "seeds", build / "wavec", options.llvm)
        (build / "seeds").rename(corpus)
    failed = 0
    for target in options.targets.split(","):
        log = corpus / f"{target}.log"
        command = [build / "fuzzer", f"--target={target}", corpus / target, "-timeout=60"]
        command += [
            "-mutate_depth=2",
            "-entropic_scale_per_exec_time=1",
            "-purge_allocator_interval=-1",
        ]
        command += [f"-max_total_time={options.seconds}", f"-artifact_prefix={corpus}/{target}-"]
        command += [f"-max_len={128 if target == 'decoder' else LARGEST_SEED + HEADER_BYTES}"]
        with log.open("w") as stream:
            environment = os.environ | {"ASAN_OPTIONS": ASAN_OPTIONS}
            status = subprocess.call([*command, *others], stderr=stream, env=environment)
        ending = "".join(log.read_text(errors="replace").splitlines()[-1:])
        print(f"{target}: {ending}" + (f"; see {log}" if status else ""), flush=True)
        failed += status != 0
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
