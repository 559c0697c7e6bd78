"""The way from the result of a batch to a data frame."""

from __future__ import annotations

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ninebit import _native

Columns: TypeAlias = dict[str, NDArray[Any] | list[Any]]


class Table(ABC):
    """What loads into pandas, polars and Arrow. Each is imported only when it is asked for."""

    @property
    @abstractmethod
    def columns(self) -> Columns:
        """Arrays and lists of one length, in which a grid is a string."""

    def to_pandas(self) -> Any:
        """Its columns as a `pandas.DataFrame`."""
        return import_module("pandas").DataFrame(self.columns)

    def to_polars(self) -> Any:
        """Its columns as a `polars.DataFrame`."""
        polars, columns = import_module("polars"), self.columns.items()
        return polars.DataFrame(
            [
                polars.Series(name, list(values), polars.String)
                if _is_text(values)
                else polars.Series(name, values, nan_to_null=True)
                for name, values in columns
            ]
        )

    def to_arrow(self) -> Any:
        """Its columns as a `pyarrow.Table`."""
        arrow, columns = import_module("pyarrow"), self.columns.items()
        return arrow.table(
            {
                name: arrow.array(
                    values, arrow.string() if _is_text(values) else None, from_pandas=True
                )
                for name, values in columns
            }
        )

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """Lets `pyarrow.table`, `polars.DataFrame` and DuckDB take it as it is."""
        return self.to_arrow().__arrow_c_stream__(requested_schema)


def texts_of(grids: NDArray[Any]) -> list[str | None]:
    """Each grid as a string. One that is all zeros stands for none."""
    if grids.dtype == object:
        return list(grids)
    digits = np.ascontiguousarray(grids).reshape(-1, 81)
    lines = zip(_native.lines(digits), digits.max(axis=1, initial=0).tolist(), strict=True)
    return [line if has_digits else None for line, has_digits in lines]


def _is_text(values: NDArray[Any] | list[Any]) -> bool:
    """A column with nothing in it is still text, so that two batches have one schema."""
    has_objects = isinstance(values, list) or values.dtype == object
    return has_objects and all(value is None or isinstance(value, str) for value in values)
