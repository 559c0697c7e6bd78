"""The input of a batch: checked once, and then handed to the native module a block at a time."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ninebit import _native

Many: TypeAlias = ArrayLike | Iterable[Any]
Block: TypeAlias = NDArray[np.uint8] | list[str | bytes]
Outcomes: TypeAlias = tuple[NDArray[np.uint8], list[tuple[int, str]]]

# Enough rows that starting the threads costs a hundredth of the quickest job.
BLOCK = 65_536 * (os.cpu_count() or 1)
STATUSES = np.array(_native.statuses(), dtype=object)
SHAPES = ((81,), (9, 9))


class Rows:
    """Strings, or digits of any integer type and strides. An array is never copied whole."""

    def __init__(self, many: Many, name: str = "puzzles", beside: "Rows | None" = None) -> None:
        self.array, self.missing = _checked(many, name)
        if beside is not None and len(self) != len(beside):
            raise ValueError(f"{name} has {len(self)} rows, and puzzles has {len(beside)}")

    def __len__(self) -> int:
        return len(self.array)

    def __getitem__(self, part: slice | NDArray[np.intp]) -> Block:
        rows = self.array[part]
        if rows.ndim == 1:
            texts: list[str | bytes] = rows.tolist()
            return texts
        digits = np.ascontiguousarray(rows, np.uint8).reshape(-1, 81)
        if not self.missing[part].any():
            return digits
        # Digits have no way to say that a row is missing, and text has.
        lines = zip(_native.lines(digits), self.missing[part], strict=True)
        return ["" if is_missing else line for line, is_missing in lines]

    def shaped(self, cells: NDArray[Any]) -> NDArray[Any]:
        """Rows of 81 in the shape of the input's."""
        return cells.reshape(len(cells), *(self.array.shape[1:] or (81,)))

    def like(self, grids: NDArray[np.uint8], status: NDArray[np.object_]) -> NDArray[Any]:
        """`grids` in the form of the input."""
        if self.array.ndim > 1:
            return self.shaped(grids)
        texts = np.array(_native.lines(grids), dtype=object)
        empty = np.flatnonzero(~grids.any(axis=1))
        texts[empty[status[empty] != "ok"]] = None
        return texts


def parts(count: int, size: int = BLOCK) -> Iterator[slice]:
    """The blocks of `count` rows. No rows are one block, so that bad options are still refused."""
    return (slice(first, min(first + size, count)) for first in range(0, count or 1, size))


def gather(
    count: int, job: Callable[[slice], Outcomes], size: int = BLOCK
) -> tuple[NDArray[np.object_], dict[int, str]]:
    """Has `job` do each block, and returns the statuses and the errors of all."""
    codes = np.empty(count, np.uint8)
    errors: dict[int, str] = {}
    for part in parts(count, size):
        codes[part], found = job(part)
        errors.update((part.start + row, error) for row, error in found)
    return STATUSES[codes], errors


def _checked(many: Any, name: str) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """The rows, and which rows of digits are missing. A missing text is empty."""
    array = _as_array(many, name)
    missing: NDArray[np.bool_] = np.broadcast_to(np.False_, array.shape[:1])
    if array.ndim == 1 and array.dtype.kind in "SU":
        return array, missing
    # A column with nothing in it comes as floats.
    if array.ndim == 1 and array.dtype.kind in "OTf":
        rows = array.astype(object, copy=False)
        if set(map(type, rows)) <= {str, bytes}:
            return rows, missing
        if not any(_is_lists(row) for row in rows):
            texts = [_text(it, f"{name}, row {row}") for row, it in enumerate(rows)]
            return np.array(texts, object), missing
        array, missing = _stacked(rows, name)
    _check_form(array, array.shape[1:], f"{name}, row 0")
    if array.size and (array.max() > 9 or (array.dtype.kind == "i" and array.min() < 0)):
        _name_bad_cell(array, name)
    return array, missing


def _as_array(many: Any, name: str) -> NDArray[Any]:
    if _has_gaps(many):
        # NumPy has no missing value, and would be handed whatever lies under one.
        lists = many.to_pylist() if hasattr(many, "to_pylist") else _to_list(many)
        return np.fromiter(lists, dtype=object)
    if hasattr(many, "__array__"):
        return np.asarray(many)
    if isinstance(many, Iterable) and not isinstance(many, str | bytes | Mapping | Set):
        return np.fromiter(many, dtype=object)
    raise TypeError(f"{name} must be a sequence, a column or an array, not {_kind(many)}")


def _has_gaps(many: Any) -> bool:
    """Whether a masked array, or a column of Arrow, polars or pandas, has a missing value."""
    if np.ma.isMaskedArray(many):
        return bool(np.ma.is_masked(many))
    if getattr(many, "ndim", 1) > 1 or hasattr(many, "columns"):
        return False
    if hasattr(many, "isna"):
        return bool(many.isna().any())
    count = getattr(many, "null_count", 0)
    return bool(count() if callable(count) else count)


def _to_list(many: Any) -> list[Any]:
    rows: list[Any] = many.to_list() if hasattr(many, "to_list") else many.tolist()
    return rows


def _check_form(array: NDArray[Any], shape: tuple[int, ...], place: str) -> None:
    if shape not in SHAPES:
        raise ValueError(f"{place} has the shape {shape}, and a puzzle has (81,) or (9, 9)")
    if array.dtype.kind not in "iu":
        raise TypeError(f"{place} holds {array.dtype}, and a puzzle holds integers")


def _name_bad_cell(array: NDArray[Any], name: str) -> None:
    for part in parts(len(array)):
        cells = array[part].reshape(-1, 81)
        for row, cell in np.argwhere((cells < 0) | (cells > 9))[:1]:
            place = f"{name}, row {part.start + row}: r{cell // 9 + 1}c{cell % 9 + 1}"
            raise ValueError(f"{place} is {cells[row, cell]}, and a cell is 0 to 9")


def _stacked(rows: NDArray[np.object_], name: str) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """Rows that are lists or arrays, and which are missing. A cell that is missing is a blank."""
    grids, missing = [], np.zeros(len(rows), np.bool_)
    for row, lists in enumerate(rows):
        place = f"{name}, row {row}"
        if _is_missing(lists):
            missing[row] = True
            continue
        if not _is_lists(lists):
            raise TypeError(f"{place} is {_kind(lists)}, and other rows are lists")
        try:
            grid = np.asarray(_unwrapped(lists))
        except ValueError:
            raise ValueError(f"{place} has lists of different lengths") from None
        if grid.dtype == "O":
            gaps = np.vectorize(_is_missing, otypes=[bool])(grid)
            missing[row] = gaps.all()
            grid = np.array(np.where(gaps, 0, grid).tolist())
        _check_form(grid, grid.shape, place)
        if not missing[row]:
            grids.append(grid.astype(np.int64, copy=False))
    shape = grids[0].shape if grids else (81,)
    stacked = np.zeros((len(rows), *shape), np.int64)
    stacked[~missing] = np.reshape([grid.reshape(shape) for grid in grids], (-1, *shape))
    return stacked, missing


def _unwrapped(lists: Any) -> Any:
    if np.ma.isMaskedArray(lists):
        return lists.tolist()
    # Arrow gives nine lists as an array of arrays.
    return list(lists) if getattr(lists, "dtype", None) == "O" else lists


def _text(value: object, place: str) -> str | bytes:
    if isinstance(value, str | bytes):
        return value
    if _is_missing(value):
        return ""
    raise TypeError(f"{place} is {_kind(value)}, and a puzzle is text or lists")


def _is_missing(value: object) -> bool:
    is_nan = isinstance(value, float) and np.isnan(value)
    return value is None or value is np.ma.masked or _kind(value) == "NAType" or bool(is_nan)


def _is_lists(value: object) -> bool:
    return isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0


def _kind(value: object) -> str:
    return type(value).__name__
