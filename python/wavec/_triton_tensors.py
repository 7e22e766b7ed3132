"""What Triton's kernels take as tensors on the simulator, and the memory that they hold."""

from typing import Any

import numpy

from ._device import Span


class Tensor(numpy.ndarray):
    """A view of a NumPy array, with the methods that Triton calls on a PyTorch tensor."""

    def data_ptr(self) -> int:
        return int(self.ctypes.data)

    def element_size(self) -> int:
        return self.itemsize

    def stride(self, axis: int | None = None) -> int | tuple[int, ...]:
        strides = tuple(stride // self.itemsize for stride in self.strides)
        return strides if axis is None else strides[axis]

    def clone(self) -> "Tensor":
        return self.copy()

    def copy_(self, other: Any) -> None:
        self[...] = other

    def zero_(self) -> None:
        self.fill(0)


def with_tensors(value: Any) -> Any:
    """The value, with a Tensor for each NumPy array and a number for each NumPy scalar."""
    if isinstance(value, numpy.ndarray):
        return value.view(Tensor)
    if isinstance(value, numpy.generic):
        return value.item()
    if type(value) is dict:
        return {key: with_tensors(item) for key, item in value.items()}
    if isinstance(value, tuple):
        items = map(with_tensors, value)
        return type(value)(*items) if hasattr(value, "_fields") else tuple(items)
    return value


def _array_span(array: numpy.ndarray, name: str) -> Span:
    if not array.dtype.isnative or array.dtype.hasobject:
        raise ValueError(f"'{name}' must hold little-endian numbers")
    start = array.ctypes.data
    reaches = [(size - 1) * stride for size, stride in zip(array.shape, array.strides, strict=True)]
    below, above = sum(min(reach, 0) for reach in reaches), sum(max(reach, 0) for reach in reaches)
    end = start + above + array.itemsize if array.size else start + below
    return Span(start + below, end, name, array.flags.writeable)


def storage_of(tensor: Any, name: str) -> Span:
    """All the storage that a tensor is a view of."""
    if isinstance(tensor, numpy.ndarray):
        while isinstance(tensor.base, numpy.ndarray):
            tensor = tensor.base
        return _array_span(tensor, name)
    if not hasattr(tensor, "untyped_storage"):
        return storage_of(tensor.base, name)  # from triton.reinterpret()
    if tensor.device.type != "cpu":
        raise ValueError(f"'{name}' is on {tensor.device}, but the simulator takes CPU tensors")
    storage = tensor.untyped_storage()
    return Span(storage.data_ptr(), storage.data_ptr() + storage.nbytes(), name)


def elements_of(tensor: Any, name: str) -> Span:
    """The same, but of a NumPy array only what lies from its first element to its last."""
    return (_array_span if isinstance(tensor, numpy.ndarray) else storage_of)(tensor, name)


def is_within_2gb(tensor: Any) -> bool:
    """In place of Triton's own, which imports PyTorch."""
    if hasattr(tensor, "ptr_range"):  # what warmup() makes of a dtype
        return bool(tensor.ptr_range() < 2**31)
    span = storage_of(tensor, "a tensor")
    return span.end - span.start < 2**31
