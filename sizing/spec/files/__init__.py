"""Read users' YAML and JSON into models, and write files so that a failure loses nothing."""

import json
import logging
import os
import re
import uuid
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from sizing.spec.base import EXPECTED_KEYS, Model, fold
from sizing.spec.errors import InputError, Place, Problem

M = TypeVar("M", bound=Model)

MAX_FILE_BYTES = 5_000_000
MAX_DEPTH = 30
MAX_VALUES = 500_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_BINARY = getattr(os, "O_BINARY", 0)
_SHAPES = {
    "missing": "this key is required. Add it",
    **dict.fromkeys(("model_type", "dict_type"), EXPECTED_KEYS),
    "tuple_type": "expected a list here. Start each item with '- '",
    "too_short": "this list is empty. Add at least one item",
}


def shipped(*parts: str) -> Path:
    """A path below the shipped `data` or `notebooks`, in a checkout or in an installed wheel."""
    package = Path(__file__).resolve().parents[2]
    root = package / "_shipped" if (package / "_shipped").is_dir() else package.parent
    return root.joinpath(*parts)


def read_bytes(path: str | Path, max_bytes: int = MAX_FILE_BYTES) -> bytes:
    try:
        with open(path, "rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}. Check the path") from None
    if len(data) > max_bytes:
        raise InputError(f"{path}: is over the limit of {max_bytes / 1e6:g} MB. Check that it is the right file")
    return data


def read_text(path: str | Path, max_bytes: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, max_bytes))


def decode(data: bytes) -> str:
    """Text in UTF-8, UTF-16 or Windows-1252, with any line ends."""
    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup if data else ""
    return (text or "").replace("\r\n", "\n").replace("\r", "\n")


def _check_size(text: str, source: str) -> None:
    """Refuse deep nesting before the parser, which recurses, can meet it."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, _LOADER)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH or count > MAX_VALUES:
            raise _too_big(source)


def _too_big(source: str) -> InputError:
    return InputError(
        f"{source}: is past the limits of {MAX_DEPTH} levels and {MAX_VALUES:,} values, with its aliases "
        "expanded. Flatten it, or write the repeated parts out once"
    )


def _plain(root: yaml.Node, source: str, lines: dict[Place, int]) -> Any:
    """Scalars stay text, so that `no`, `010` and `1:30` reach their field as they were typed."""
    budget = iter(range(MAX_VALUES))

    def walk(node: yaml.Node, place: Place) -> Any:
        if len(place) > MAX_DEPTH or next(budget, None) is None:
            raise _too_big(source)
        lines.setdefault(place, node.start_mark.line + 1)
        if isinstance(node, yaml.ScalarNode):
            return None if node.tag.endswith(":null") else node.value
        if isinstance(node, yaml.SequenceNode):
            return [walk(item, (*place, index)) for index, item in enumerate(node.value)]
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key_node, item in node.value:
            key, line = key_node.value, key_node.start_mark.line + 1
            if not isinstance(key, str):
                raise InputError(f"{source}, line {line}: text that starts with {{ or [ needs quotes")
            if key in own:
                raise InputError(f"{source}, line {line}: '{key}' is given twice. Keep one")
            if key == "<<" and isinstance(item, yaml.MappingNode):
                merged |= walk(item, (*place, key))
            else:
                lines[(*place, fold(key))] = line
                own[key] = walk(item, (*place, fold(key)))
        return merged | own

    return walk(root, ())


def _parse(text: str, source: str, lines: dict[Place, int]) -> Any:
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    if text.lstrip().startswith("{"):
        # JSON allows tabs and surrogate pairs, which YAML does not.
        text = re.sub(r"(?i)\\ud[89ab]..\\ud[c-f]..", lambda pair: json.loads(f'"{pair[0]}"'), text)
        text = text.replace("\t", " ")
    try:
        _check_size(text, source)
        root = yaml.compose(text, _LOADER)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(
            f"{source}, line {line}: is not valid YAML or JSON: {error.problem}. Indent with spaces, not tabs; close "
            "every bracket; and put text that holds ':' or '#' in quotes"
        ) from None
    except (yaml.YAMLError, UnicodeError):
        raise InputError(f"{source}: is not a text file. Save it as YAML or JSON in UTF-8") from None
    if root is None:
        raise InputError(f"{source}: is empty. Start from one of the examples")
    return _plain(root, source, lines)


def read_data(path: str | Path) -> Any:
    """A YAML or JSON file as lists, dicts and text."""
    return _parse(read_text(path), str(path), {})


def _problem(error: Mapping[str, Any], lines: Mapping[Place, int]) -> Problem:
    place = (*error["loc"], *error.get("ctx", {}).get("place", ()))
    message = _SHAPES.get(error["type"], error["msg"].removeprefix("Value error, "))
    if message.startswith("Input should"):
        message = f"'{str(error['input'])[:60]}' {message.removeprefix('Input ')}"
    folded = tuple(fold(p) if isinstance(p, str) else p for p in place)
    line = next((lines[folded[:n]] for n in range(len(folded), 0, -1) if folded[:n] in lines), None)
    return Problem(place, message, line)


def validate(model: type[M], data: Any, source: str = "", lines: Mapping[Place, int] | None = None) -> M:
    """Build a model from file keys, or raise an InputError that lists each problem with its place."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors()
    # A list whose only item is wrong is also reported as empty, which would mislead.
    errors = [e for e in errors if e["type"] != "too_short" or not e["input"]] or errors
    problems = [_problem(error, lines or {}) for error in errors[:20]]
    raise InputError("\n".join(problem.describe(source) for problem in problems), problems)


def load(model: type[M], path: str | Path) -> M:
    """Read and check a YAML or JSON file."""
    lines: dict[Place, int] = {}
    return validate(model, _parse(read_text(path), str(path), lines), str(path), lines)


def to_yaml(model: Model) -> str:
    return yaml.safe_dump(model.to_dict(), sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


def write_atomic(path: str | Path, content: str | bytes, mode: int = 0o666) -> None:
    """Replace a file whole or not at all. A full disk or a kill leaves the earlier file as it was."""
    target = Path(path)
    partial = target.with_name(f".{target.name[:100]}.{uuid.uuid4().hex[:8]}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_EXCL | _BINARY, mode), "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise InputError(f"{path}: cannot be written: {error.strerror}. Free space, or choose another place") from None
