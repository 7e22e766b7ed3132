"""The operations to try: LLVM's instructions, and each intrinsic that computes a value from values.

The intrinsics' signatures come from LLVM's own tables, so none is forgotten.
"""

import itertools
import json
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from values import Type, parse

FLOATS = "f32 f16 f64 bf16 v2f16 v2f32".split()
INTEGERS = "i32 i8 i16 i64 i1 i24 i128 v2i16".split()
GENERIC = re.compile(
    r"abs|[su](min|max|cmp)|ct(pop|lz|tz)|bswap|bitreverse|fsh[lr]|\w+\.(sat|with\.overflow)"
    r"|fabs|copysign|fma|fmuladd|(min|max)(num|imum|imumnum)|canonicalize|floor|ceil|trunc"
    r"|l*rint|nearbyint|l*round|roundeven|ldexp|frexp|modf|sqrt|(exp|log)(2|10)?|sin|cos|sincos"
    r"|powi?|is\.fpclass|convert\..*|vector\.reduce\..*"
)
# These read memory, or the state of a launch or a shader, and have tests of their own.
NOT_COMPUTED = re.compile(
    r"buffer|image|interp|lds|s\.(get|send)|bvh|set\.inactive|gs\.reg|wqm\.vote"
)
MATRIX = re.compile(r"mfma|wmma|swmmac")

# The types for which an overloaded intrinsic is tried, if not all.  Each word is one choice.
OVERLOADS = {
    r"[su]cmp": "i8,i32 i32,i64 i32,i8",
    r"bswap": "i16 i32 i64 i48 v2i16",
    r"ldexp|frexp|powi": "f32,i32 f16,i32 f64,i32 bf16,i32",
    r"l+(rint|round)": "i32,f32 i64,f32 i32,f64 i64,f64 i32,f16",
    r"fpto[su]i\.sat": " ".join(f"{i},{f}" for i in INTEGERS[:6] for f in FLOATS[:4]),
    r"vector\.reduce\.f.*": "v3f32 v4f16 v2f64",
    r"vector\.reduce\..*": "v3i32 v4i8 v4i16 v2i64",
    r"amdgcn\.frexp\.exp": "i32,f32 i32,f64 i16,f16",
    r"amdgcn\.rsq\.clamp|convert\..*": "f32 f64",
    r"amdgcn\.icmp": "i{wave},i32 i{wave},i64 i{wave},i16",
    r"amdgcn\.fcmp": "i{wave},f32 i{wave},f64 i{wave},f16",
    r"amdgcn\.(inverse\.)?ballot": "i{wave}",
    r"amdgcn\.s\.wqm": "i32,i32 i64,i64",
    r"amdgcn\.(wave\.reduce\..*|mul\.[iu]24|mov\.dpp)": "i32 i64",
    r"amdgcn\.([su]bfe|sffbh)": "i32",
    r"amdgcn\.bitop3": "i32 i16",
    r"amdgcn\.trig\.preop": "f64",
    r"amdgcn\.mfma\.scale\..*": "v8i32,v8i32",
    r"amdgcn\.wmma\.f32\.16x16x16\.f16": "v8f32,v16f16 v8f32,v8f16",
    r"amdgcn\.wmma\.f32\.16x16x16\.bf16": "v8f32,v16i16 v8f32,v8i16",
    r"amdgcn\.wmma\.f16\.16x16x16\.f16.*": "v16f16,v16f16 v8f16,v8f16",
    r"amdgcn\.wmma\.bf16\.16x16x16\.bf16.*": "v16i16,v16i16 v8i16,v8i16",
    r"amdgcn\.wmma\.i32.*": "v8i32,v4i32 v8i32,v2i32 v8i32,i32",
    r"amdgcn\.wmma\.f32.*": "v8f32,v2i32",
    r"amdgcn\.swmmac\.f32\.16x16x32\.f16": "v8f32,v8f16,v16f16,i16",
    r"amdgcn\.swmmac\.i32.*": "v8i32,v2i32,v4i32,i16 v8i32,i32,v2i32,i16 v8i32,v2i32,v4i32,i32",
    r"amdgcn\.swmmac\.f32.*8": "v8f32,v2i32,v4i32,i16",
}
ANY = {"anyint": INTEGERS, "anyfloat": FLOATS, "any": "i32 i16 i64 f32 v3i16".split()}

# The values of the i32 operands that must be constants, in order, if not 0 to 3.
DPP = [[0, 0x1B, 0xE4, 0x101, 0x10F, 0x111, 0x121, 0x140, 0x141], [15, 15, 5, 0], [15, 15, 9, 0]]
IMMEDIATES = {
    r"is\.fpclass": [[0, 3, 0x3FF, 0x60, 0x90, 0xF0, 0x204, 0x1F8, 0x108, 0x3C, 1, 2]],
    r"amdgcn\.icmp": [list(range(32, 42))],
    r"amdgcn\.fcmp": [list(range(1, 15))],
    r"amdgcn\.(update|mov)\.dpp": DPP,
    r"amdgcn\.mov\.dpp8": [[0, 0xFFFFFF, 0xFAC688, 0x53977]],
    r"amdgcn\.ds\.swizzle": [[0, 0x1F, 0x41F, 0x7FFF, 0x801B]],
    r"amdgcn\.bitop3": [[0, 0xFF, 0xF0, 0x96, 0xCA, 1]],
    r"amdgcn\.wave\.reduce\..*": [[0, 1]],
    r"amdgcn\.mfma\.scale\..*": [[0, 1, 2, 3, 4], [0, 1, 2, 3, 4], [0, 1, 2, 3], [0, 1, 2, 3]],
    r"amdgcn\.mfma\..*": [[0], [0], [0, 1, 2]],
    r"amdgcn\.smfmac\..*": [[0], [0, 1]],
}
# The operands that must be the same in all lanes.
UNIFORM = {
    r"amdgcn\.readlane": (1,),
    r"amdgcn\.writelane": (0, 1),
    r"amdgcn\.permlanex?16": (2, 3),
    r"amdgcn\.(inverse\.ballot|s\.wqm)": (0,),
}


@dataclass
class Case:
    operation: str
    results: list[Type]
    operands: list[Type]
    code: str  # lines that make %r of {0}, {1} and so on, which are typed, or of {b1}, which is not
    immediates: dict[int, list[int]] = field(default_factory=dict)
    uniform: tuple[int, ...] = ()
    is_convergent: bool = False

    def __str__(self) -> str:
        results, operands = (", ".join(map(str, types)) for types in (self.results, self.operands))
        return f"{self.operation}({operands}) {results}"

    @property
    def is_matrix(self) -> bool:
        return bool(MATRIX.search(self.operation))


def result_text(results: list[Type]) -> str:
    return str(results[0]) if len(results) == 1 else "{" + ", ".join(map(str, results)) + "}"


def look_up(table: dict[str, Any], name: str) -> Any:
    return next((value for pattern, value in table.items() if re.fullmatch(pattern, name)), None)


def conversions() -> Iterator[Case]:
    def cast(operation: str, source: Type, result: Type) -> Case:
        return Case(operation, [result], [source], f"%r = {operation} {{0}} to {result}")

    floats = [parse(name) for name in FLOATS]
    for real, whole in itertools.product(floats, map(parse, [*INTEGERS, "i48", "v2i8"])):
        if real.lanes == whole.lanes:
            yield from (cast(operation, real, whole) for operation in ("fptoui", "fptosi"))
            yield from (cast(operation, whole, real) for operation in ("uitofp", "sitofp"))
            for operation, extension in (("fptoui", "zext"), ("fptosi", "sext")):
                wide = Type("i32", whole.lanes)
                code = f"%n = {operation} {{0}} to {whole}\n%r = {extension} {whole} %n to {wide}"
                if whole.bits < 32:
                    yield Case(f"{operation}.{extension}", [wide], [real], code)
    for wide, narrow in itertools.product(floats, floats):
        if wide.lanes == narrow.lanes and wide.bits > narrow.bits:
            yield cast("fpext", narrow, wide)
            yield cast("fptrunc", wide, narrow)
            for mode in ("upward", "downward", "towardzero", "tonearest"):
                code = f'%r = call {narrow} @llvm.fptrunc.round({{0}}, metadata !"round.{mode}")'
                yield Case(f"fptrunc.round.{mode}", [narrow], [wide], code)


def pointer_casts() -> Iterator[Case]:
    for space in (3, 5, 6):
        segment = f"ptr addrspace({space})"
        for source, result, bits in ((segment, "ptr", (32, 64)), ("ptr", segment, (64, 32))):
            code = f"%p = inttoptr {{0}} to {source}\n%q = addrspacecast {source} %p to {result}\n"
            code += f"%r = ptrtoint {result} %q to i{bits[1]}"
            yield Case(
                f"addrspacecast.{space}", [parse(f"i{bits[1]}")], [parse(f"i{bits[0]}")], code
            )


def instructions() -> Iterator[Case]:
    for operations, types in (
        ("shl lshr ashr udiv sdiv urem srem", INTEGERS),
        ("fadd fsub fmul fdiv frem", FLOATS),
    ):
        for operation, type in itertools.product(operations.split(), map(parse, types)):
            yield Case(operation, [type], [type, type], f"%r = {operation} {{0}}, {{b1}}")
    for vector in map(parse, "v4i8 v2i16 v4i16 v3i32 v4i32 v16i32 v2i64".split()):
        element, index = Type(vector.element), parse("i32")
        yield Case("extractelement", [element], [vector, index], "%r = extractelement {0}, {1}")
        code = "%r = insertelement {0}, {1}, {2}"
        yield Case("insertelement", [vector], [vector, element, index], code)


def read_records(llvm: Path, folder: Path) -> dict[str, Any]:
    """LLVM's table of intrinsics.  Empty files stand in for the other targets', to save time."""
    headers = (llvm.parent / "include/llvm").resolve().parent
    (folder / "llvm/IR").mkdir(parents=True, exist_ok=True)
    for table in headers.glob("llvm/IR/Intrinsics?*.td"):
        if "AMDGPU" not in table.name:
            (folder / "llvm/IR" / table.name).touch()
    command = [f"{llvm}/llvm-tblgen", "--dump-json", f"-I{folder}", f"-I{headers}"]
    return json.loads(subprocess.check_output([*command, f"{headers}/llvm/IR/Intrinsics.td"]))


def type_name(reference: dict[str, str]) -> str:
    return reference["def"].removeprefix("llvm_").removesuffix("_ty")


def resolve(records: dict[str, Any], references: list[Any], chosen: list[Type]) -> list[Type]:
    """Raises ValueError for a type that is no number or vector of numbers."""
    types, overloads = [], iter(chosen)
    for reference in references:
        record, name = records[reference["def"]], type_name(reference)
        derivation = record["!superclasses"][-1]
        if name in (*ANY, "anyvector"):
            types.append(next(overloads))
        elif derivation == "LLVMMatchType":
            types.append(chosen[record["Number"]])
        elif derivation == "LLVMVectorElementType":
            types.append(Type(chosen[record["Number"]].element))
        elif derivation == "LLVMScalarOrSameVectorWidth":
            types.append(Type("i1", chosen[record["Number"]].lanes))
        elif re.fullmatch(r"(v\d+)?(i|b?f)\d+|half|bfloat|float|double", name):
            types.append(parse(name))
        else:
            raise ValueError(name)
    return types


def instances(records: dict[str, Any], record: Any, name: str, wave: int) -> Iterator[Case]:
    references = record["RetTypes"] + record["ParamTypes"]
    overloaded = [kind for kind in map(type_name, references) if kind.startswith("any")]
    choices = [""]
    if overloaded:
        listed = look_up(OVERLOADS, name)
        choices = listed.format(wave=wave).split() if listed else ANY.get(overloaded[0], [])
    if name.startswith("amdgcn.") and choices is FLOATS:
        choices = FLOATS[:3]
    properties = [records[reference["def"]] for reference in record["IntrProperties"]]
    constants = sorted(it["ArgNo"] - 1 for it in properties if "ImmArg" in it["!superclasses"])
    for choice in choices:
        try:
            types = resolve(records, references, [parse(word) for word in choice.split(",")])
        except (ValueError, StopIteration):
            return
        results, operands = types[: len(record["RetTypes"])], types[len(record["RetTypes"]) :]
        listed = iter(look_up(IMMEDIATES, name) or [])
        immediates = {
            i: [0, 1] if operands[i].bits == 1 else next(listed, [0, 1, 2, 3]) for i in constants
        }
        if "wmma" in name and results[0].bits == 16 and results[0].lanes == 8:
            immediates = dict.fromkeys(immediates, [0])  # GFX12's results fill their registers.
        arguments = ", ".join(f"{{{i}}}" for i in range(len(operands)))
        code = f"%r = call {{result}} @llvm.{name}({arguments})"
        uniform = look_up(UNIFORM, name) or ()
        is_convergent = "mbcnt" in name or any(it["!name"] == "IntrConvergent" for it in properties)
        yield Case(name, results, operands, code, immediates, uniform, is_convergent)


def all_cases(records: dict[str, Any], wave: int) -> Iterator[Case]:
    yield from conversions()
    yield from pointer_casts()
    yield from instructions()
    for key in records["!instanceof"]["Intrinsic"]:
        record = records[key]
        name = record["LLVMName"].removeprefix("llvm.") or key[len("int_") :].replace("_", ".")
        is_wanted = GENERIC.fullmatch(name) or name.startswith("amdgcn.")
        if (
            is_wanted
            and record["RetTypes"]
            and record["ParamTypes"]
            and not NOT_COMPUTED.search(name)
        ):
            yield from instances(records, record, name, wave)
