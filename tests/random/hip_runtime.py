"""Runs a kernel through HIP's runtime, whichever the loader finds."""

import ctypes
import re
from collections.abc import Sequence
from ctypes import byref, c_size_t, c_void_p

STACK_BYTES = 131072 - 1024  # just under what a wave can have
TO_DEVICE, TO_HOST = 1, 2

Argument = bytes | bytearray  # a value, or a buffer, which the kernel changes in place


class HipError(Exception):
    pass


class Hip:
    def __init__(self) -> None:
        for name in ("libamdhip64.so.6", "libamdhip64.so.5", "libamdhip64.so"):
            try:
                self.library = ctypes.CDLL(name)
                break
            except OSError:
                continue
        else:
            raise HipError("libamdhip64 is not installed, or not on LD_LIBRARY_PATH")
        self.library.hipGetErrorName.restype = ctypes.c_char_p

        # The layout differs between versions, but the names can be told by their text.
        properties, version = ctypes.create_string_buffer(4096), ctypes.c_int()
        self.call("hipGetDeviceProperties", properties, 0)
        self.call("hipRuntimeGetVersion", byref(version))
        self.library.hipDeviceSetLimit(0, c_size_t(STACK_BYTES))
        self.version = version.value
        self.name = properties.value.decode()
        self.target = re.findall(rb"gfx[-+:\w]+", properties.raw)[-1].decode()

    def call(self, function: str, *arguments: object) -> None:
        if error := getattr(self.library, function)(*arguments):
            raise HipError(f"{function}: {self.library.hipGetErrorName(error).decode()}")

    def upload(self, data: bytearray) -> c_void_p:
        pointer = c_void_p()
        self.call("hipMalloc", byref(pointer), c_size_t(len(data)))
        self.call("hipMemcpy", pointer, bytes(data), c_size_t(len(data)), TO_DEVICE)
        return pointer

    def run(
        self,
        code: bytes,
        kernel: str,
        groups: Sequence[int],
        workgroup: Sequence[int],
        lds: int,
        arguments: Sequence[Argument],
    ) -> None:
        module, function = c_void_p(), c_void_p()
        self.call("hipModuleLoadData", byref(module), code)
        self.call("hipModuleGetFunction", byref(function), module, kernel.encode())
        values = [
            self.upload(each) if isinstance(each, bytearray) else ctypes.create_string_buffer(each)
            for each in arguments
        ]
        table = (c_void_p * len(values))(*map(ctypes.addressof, values))
        self.call("hipModuleLaunchKernel", function, *groups, *workgroup, lds, None, table, None)
        self.call("hipDeviceSynchronize")
        for data, pointer in zip(arguments, values, strict=True):
            if isinstance(data, bytearray):
                place = (ctypes.c_char * len(data)).from_buffer(data)
                self.call("hipMemcpy", place, pointer, c_size_t(len(data)), TO_HOST)
                self.call("hipFree", pointer)
        self.call("hipModuleUnload", module)
