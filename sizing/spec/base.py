"""The base of every file format, and the field types that read and write units."""

import re
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    model_validator,
)
from pydantic_core import PydanticCustomError

from sizing.spec.errors import suggest
from sizing.spec.units import display, quantities


def fold(text: str) -> str:
    """`Rack power`, `rack-power` and `rack_power` are one word."""
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


def wrong(message: str, *place: str | int) -> PydanticCustomError:
    """An error for a validator to raise about a key below the model that it checks."""
    return PydanticCustomError("placed", "{message}", {"message": message, "place": place})


EXPECTED_KEYS = "expected keys with values here, like {key: value}"


class Model(BaseModel):
    """Immutable and strict about keys.

    A field's name carries its unit (`size_bytes`) and its alias is the key in files (`size`).
    Build one from file keys: `Drive.model_validate({"size": "6 TB", ...})`.
    """

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True
    )

    @classmethod
    def expand(cls, value: Any) -> Any:
        """Turn a short form, such as `survive: 2`, into keys."""
        return value

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any) -> Any:
        value = cls.expand(value)
        known = [field.alias or name for name, field in cls.model_fields.items()]
        if isinstance(value, str | list):
            raise wrong(f"{EXPECTED_KEYS}. Among the keys are {', '.join(known[:6])}")
        if not isinstance(value, dict):
            return value
        keys: dict[str, Any] = {}
        for written, item in value.items():
            key = written if written in known else fold(str(written))
            if key.isdigit():
                raise wrong("a comma inside {...} ends the value. Put the number in quotes, or drop the comma")
            if key not in known:
                raise wrong(f"unknown key. {suggest(key, known)}", str(written))
            if key in keys:
                raise wrong("this key is given twice. Keep one", key)
            keys[key] = item
        return {key: item for key, item in keys.items() if item is not None}

    def to_dict(self) -> dict[str, Any]:
        """The keys that were given, spelled as in a file."""
        return self.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude_none=True)


def _version(value: object) -> int:
    if quantities.parse_whole(value) != 1:
        raise ValueError(f"this release reads version 1, not {value}. Upgrade cephsizer to open this file")
    return 1


class Document(Model):
    """A whole file. Every format carries a version."""

    version: Annotated[int, BeforeValidator(_version)] = 1

    def to_dict(self) -> dict[str, Any]:
        return {"version": self.version} | super().to_dict()


def _written(spell: Callable[[Any], object]) -> PlainSerializer:
    return PlainSerializer(spell, when_used="json")


def _in(*scales: display.Scale) -> PlainSerializer:
    return _written(lambda value: display.exact(value, *scales))


def _throughput(bytes_per_s: float) -> str:
    """By the hour or the day where that is far shorter, as it is for what was typed so."""
    spellings = [display.exact(bytes_per_s, display.BYTE_RATES)]
    for unit, time_s in (("h", 3600), ("day", quantities.DAY_S)):
        if (size := round(bytes_per_s * time_s)) / time_s == bytes_per_s:
            spellings.append(f"{display.exact(size, display.DECIMAL_BYTES)}/{unit}")
    return next((each for each in spellings if len(each.split()[0]) <= 8), spellings[0])


def _name(value: object) -> object:
    if isinstance(value, str) and re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", value.strip()):
        raise ValueError("a name cannot hold line breaks or control characters. Keep it to one line of text")
    return value.strip() if isinstance(value, str) else value


def _positive(value: float) -> float:
    if value <= 0:
        raise ValueError("must be more than zero")
    return value


Folded = BeforeValidator(lambda value: fold(value) if isinstance(value, str) else value)
Listed = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])
Positive = AfterValidator(_positive)
_PERCENT = _written(lambda value: f"{value * 100:.12g}%")
_SIZE = _in(display.DECIMAL_BYTES, display.BINARY_BYTES)

Name = Annotated[str, Field(min_length=1, max_length=200), BeforeValidator(_name)]
Number = Annotated[float, BeforeValidator(quantities.parse_number)]
Whole = Annotated[int, BeforeValidator(quantities.parse_whole)]
Count = Annotated[float, BeforeValidator(quantities.parse_count), _written(lambda n: int(n) if n == int(n) else n)]
Bytes = Annotated[int, BeforeValidator(quantities.parse_bytes), _SIZE]
Memory = Annotated[int, BeforeValidator(quantities.parse_memory), _in(display.BINARY_BYTES)]
IoSize = Annotated[int, BeforeValidator(quantities.parse_io_size), Positive, _SIZE]
Throughput = Annotated[float, BeforeValidator(quantities.parse_throughput), _written(_throughput)]
LinkRate = Annotated[float, BeforeValidator(quantities.parse_link_rate), Positive, _in(display.BIT_RATES)]
Duration = Annotated[float, BeforeValidator(quantities.parse_duration), _in(display.TIMES)]
Power = Annotated[float, BeforeValidator(quantities.parse_power), _in(display.WATTS)]
Clock = Annotated[float, BeforeValidator(quantities.parse_clock), Positive, _in([("GHz", 1e9)])]
Ratio = Annotated[float, Field(ge=1, le=100), BeforeValidator(quantities.parse_ratio)]
Share = Annotated[float, Field(le=1), BeforeValidator(quantities.parse_fraction), _PERCENT]
Growth = Annotated[float, Field(le=10), BeforeValidator(quantities.parse_fraction), _PERCENT]
Trend = Annotated[
    float, Field(gt=-1, le=10), BeforeValidator(partial(quantities.parse_fraction, signed=True)), _PERCENT
]
