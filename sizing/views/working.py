"""How a notebook shows its working: an equation with its numbers, a chain of corrections, and a sweep with controls."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import pairwise
from string import Template
from typing import Any

import ipywidgets
import pandas as pd
from IPython.display import display

from sizing.spec.units.display import format_number
from sizing.views import chart, theme
from sizing.views.blocks import Block, Group, Table
from sizing.views.chart import Chart


def number(value: float) -> str:
    """A whole number in full, and any other to four digits, which is enough to redo a sum with a calculator."""
    settled = float(f"{value:.10g}")
    return format_number(settled, 10 if settled.is_integer() and abs(settled) < 1e8 else 4)


class _Tex(Template):
    delimiter = "@"


@dataclass(frozen=True)
class Equation(Block):
    tex: str

    def html(self) -> str:
        return f"<pre>{escape(self.tex)}</pre>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """nbval passes over LaTeX, so the plain text has the numbers too."""
        return {"text/latex": rf"$\displaystyle {self.tex}$", "text/plain": self.tex}


def equation(tex: str, **numbers: float) -> Block:
    """LaTeX, with each `@name` replaced by that number."""
    return Equation(_Tex(tex).substitute({key: number(value).replace(",", "{,}") for key, value in numbers.items()}))


def table(title: str, frame: pd.DataFrame, note: str = "") -> Block:
    columns = {str(frame.index.name or ""): None} | {str(name): number for name in frame.columns}
    names = [f"{name:,}" if isinstance(name, int) else str(name) for name in frame.index.tolist()]
    cells = [[None if pd.isna(cell) else cell for cell in row] for row in frame.itertuples(index=False)]
    rows = [[name, *row] for name, row in zip(names, cells, strict=True)]
    return Table(title, columns, rows, note)


def steps(title: str, unit: str, values: Mapping[str, float]) -> Block:
    """A figure after each correction, and the factor that the correction is."""
    factors = [None, *(after / before if before else None for before, after in pairwise(values.values()))]
    rows = [[name, factor, value] for (name, value), factor in zip(values.items(), factors, strict=True)]
    return Table(title, {"Step": None, "Factor": lambda factor: f"× {number(factor)}", unit: number}, rows)


def lines(title: str, frame: pd.DataFrame, y: str, *, log: bool = False, stepped: bool = False) -> Chart:
    """A line for each column, against the index, whose name is that of the x axis."""
    data = [
        chart.line(str(name), frame.index.to_numpy(), frame[name].to_numpy(), chart.colour(at), theme.DASHES[at % 4])
        for at, name in enumerate(frame.columns)
    ]
    for each in data if stepped else ():
        each["line"]["shape"] = "vh"
    yaxis = chart.log_axis(f"{y}, log scale", frame.to_numpy().ravel()) if log else chart.axis(y, exponentformat="none")
    return Chart(title, data, xaxis={"title": {"text": frame.index.name}}, yaxis=yaxis, showlegend=True)


def bars(title: str, values: pd.Series, unit: str) -> Chart:
    drawn = chart.bars("", values.tolist(), [format_number(value) for value in values])
    return chart.bar_chart(title, list(map(str, values.index)), [drawn], unit)


class _Controls(ipywidgets.Box):
    def __repr__(self) -> str:
        return "Run the notebook to get the controls of this chart."


@dataclass(frozen=True)
class Choice:
    """The values that a control offers, in order or by label, and the one that it starts at."""

    label: str
    options: Mapping[str, Any]
    start: Any


def choice(label: str, options: Sequence[float], start: float, spell: Callable[[float], str] = number) -> Choice:
    """A slider over some values, with the scenario's own among them."""
    return Choice(label, {spell(value): value for value in sorted({*options, start})} | {spell(start): start}, start)


class Sweep(Block):
    """Charts that redraw as controls move. `draw` takes each control's value by its name.

    The charts are ordinary outputs, updated in place, so a stored notebook holds them at the controls' start.
    """

    def __init__(self, draw: Callable[..., Sequence[Block]], **choices: Choice) -> None:
        self.draw, self.choices = draw, choices
        self.start = Group(*draw(**{name: each.start for name, each in choices.items()}))

    def html(self) -> str:
        return self.start.html()

    def _ipython_display_(self) -> None:
        look = {"style": {"description_width": "initial"}, "layout": {"width": "380px"}}
        self.sliders = {
            name: ipywidgets.SelectionSlider(options=each.options, value=each.start, description=each.label, **look)
            for name, each in self.choices.items()
        }
        display(_Controls(list(self.sliders.values()), layout={"flex_flow": "row wrap"}))
        handles = [display(block, display_id=True) for block in self.start.blocks]

        def redraw(_: object) -> None:
            drawn = self.draw(**{name: slider.value for name, slider in self.sliders.items()})
            for handle, block in zip(handles, drawn, strict=True):
                handle.update(block)

        for slider in self.sliders.values():
            slider.observe(redraw, "value")
