"""The parts of wavec.h that the package uses.  ctypes releases the GIL around each call."""

import ctypes
from ctypes import POINTER, c_char_p, c_int, c_int64, c_size_t, c_uint, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any

OK, REFUSED, MISUSED, FAULT = range(4)


class CInput(ctypes.Structure):
    _fields_ = [("name", c_char_p), ("data", c_char_p), ("size", c_size_t)]


class CDiagnostic(ctypes.Structure):
    _fields_ = [
        ("severity", c_int),
        ("message", c_char_p),
        ("file", c_char_p),
        ("line", c_uint),
        ("column", c_uint),
        ("text", c_char_p),
    ]


class CSite(ctypes.Structure):
    _fields_ = [
        ("instruction", c_char_p),
        ("file", c_char_p),
        ("line", c_uint),
        ("symbol", c_char_p),
        ("offset", c_uint),
        ("source_file", c_char_p),
        ("source_line", c_uint),
    ]


class CFinding(ctypes.Structure):
    _fields_ = [
        ("rule", c_char_p),
        ("message", c_char_p),
        ("fix", c_char_p),
        ("first", POINTER(CSite)),
        ("second", POINTER(CSite)),
        ("severity", c_int),
    ]


class CFigure(ctypes.Structure):
    _fields_ = [("name", c_char_p), ("value", c_int64)]


class CKernel(ctypes.Structure):
    _fields_ = [
        ("name", c_char_p),
        ("kind", c_char_p),
        ("target", c_char_p),
        ("limited_by", c_char_p),
        ("figure_count", c_size_t),
        ("figures", POINTER(CFigure)),
    ]


class CChange(ctypes.Structure):
    _fields_ = [
        ("kernel", c_char_p),
        ("figure", c_char_p),
        ("before", c_int64),
        ("after", c_int64),
        ("is_regression", c_int),
    ]


class CProcessor(ctypes.Structure):
    _fields_ = [
        ("target", c_char_p),
        ("major", c_uint),
        ("minor", c_uint),
        ("wave_size", c_uint),
        ("lds_bytes", c_uint),
        ("waves_per_unit", c_uint),
    ]


class CSignature(ctypes.Structure):
    _fields_ = [
        ("parameter_count", c_size_t),
        ("parameters", c_void_p),
        ("max_workgroup_size", c_uint),
        ("vgprs", c_uint),
        ("lds_bytes", c_uint),
        ("scratch_bytes", c_uint),
    ]


Printer = ctypes.CFUNCTYPE(None, c_void_p, c_int, c_void_p, c_size_t)
FileReader = ctypes.CFUNCTYPE(c_int, c_void_p, c_char_p, POINTER(c_char_p), POINTER(c_size_t))
Tracer = ctypes.CFUNCTYPE(None, c_void_p, c_char_p)

_CONTEXT = _LAUNCH = _DEVICE = _MODULE = c_void_p
_INPUTS = POINTER(CInput)

# The result, then the parameters.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "version": (c_char_p,),
    "context_create": (_CONTEXT,),
    "set_option": (c_int, _CONTEXT, c_char_p, c_char_p),
    "set_file_reader": (None, _CONTEXT, FileReader, c_void_p),
    "compile": (c_int, _CONTEXT, _INPUTS, c_size_t),
    "assemble": (c_int, _CONTEXT, _INPUTS),
    "disassemble": (c_int, _CONTEXT, _INPUTS),
    "link": (c_int, _CONTEXT, _INPUTS, c_size_t),
    "check": (c_int, _CONTEXT, _INPUTS),
    "stats": (c_int, _CONTEXT, _INPUTS),
    "compare_stats": (c_int, _CONTEXT, _INPUTS, _INPUTS),
    "report": (c_int, _CONTEXT, _INPUTS, _LAUNCH),
    "run": (c_int, _CONTEXT, _INPUTS, _LAUNCH),
    "output": (c_void_p, _CONTEXT, POINTER(c_size_t)),
    "log": (c_char_p, _CONTEXT),
    "statistic": (c_int64, _CONTEXT, c_char_p),
    "diagnostic_at": (POINTER(CDiagnostic), _CONTEXT, c_size_t),
    "finding_at": (POINTER(CFinding), _CONTEXT, c_size_t),
    "kernel_at": (POINTER(CKernel), _CONTEXT, c_size_t),
    "change_at": (POINTER(CChange), _CONTEXT, c_size_t),
    "launch_create": (_LAUNCH, c_char_p, c_uint, POINTER(c_uint32), POINTER(c_uint32)),
    "launch_destroy": (None, _LAUNCH),
    "launch_set_offset": (None, _LAUNCH, POINTER(c_uint64)),
    "launch_set_lds": (None, _LAUNCH, c_uint32),
    "launch_set_trace": (None, _LAUNCH, c_uint64, Tracer, c_void_p),
    "launch_add_buffer": (c_int, _LAUNCH, c_void_p, c_size_t),
    "launch_add_value": (c_int, _LAUNCH, c_char_p, c_size_t),
    "launch_add_local": (c_int, _LAUNCH, c_uint32),
    "launch_set_cooperative": (None, _LAUNCH, c_int),
    "device_create": (c_int, _CONTEXT, POINTER(_DEVICE)),
    "device_destroy": (None, _DEVICE),
    "device_processor": (POINTER(CProcessor), _DEVICE),
    "device_set_printer": (None, _DEVICE, Printer, c_void_p),
    "device_attach": (c_int, _DEVICE, c_void_p, c_size_t, c_int, c_char_p),
    "device_free": (c_int, _DEVICE, c_void_p),
    "device_load": (c_int, _DEVICE, _INPUTS, POINTER(_MODULE)),
    "device_signature": (c_int, _DEVICE, _MODULE, c_char_p, POINTER(POINTER(CSignature))),
    "device_run": (c_int, _DEVICE, _MODULE, _LAUNCH),
}

LIBRARY_PATH = Path(__file__).with_name("libwavec.so")
library = ctypes.CDLL(str(LIBRARY_PATH))
for _name, (_result, *_parameters) in _SIGNATURES.items():
    _function = getattr(library, f"wavec_{_name}")
    _function.restype, _function.argtypes = _result, _parameters


def encode(text: str) -> bytes:
    """Names and sources need not be UTF-8; such bytes survive the way in and out."""
    return text.encode(errors="surrogateescape")


def decode(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def c_string(text: str) -> bytes:
    if "\0" in text:
        raise ValueError(f"{text!r} holds a NUL")
    return encode(text)
