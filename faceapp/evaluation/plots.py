"""Figures and tables for the studies."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

Curves = Mapping[str, Sequence[float]]


def line_panels(
    path: Path, x: Sequence[float], panels: Mapping[str, Curves], labels: tuple[str, str], log: bool = False
) -> None:
    figure = Figure((max(4.2 * len(panels), 6.5), 4.4), layout="constrained")
    for axes, (title, curves) in zip(
        figure.subplots(1, len(panels), sharey=True, squeeze=False)[0], panels.items(), strict=True
    ):
        colours: dict[str, str] = {}
        for name, values in curves.items():
            # "256-d4, quick" is a variant of "256-d4", and shares its colour.
            colour = colours.setdefault(name.split(",")[0], f"C{len(colours)}")
            axes.plot(x, values, "--" if "," in name else "-", color=colour, marker=".", label=name)
        axes.set(title=title, xlabel=labels[0], xscale="log" if log else "linear", ylim=(0, 100))
        axes.set_xticks(x, [f"{tick:g}" for tick in x])
        axes.grid(alpha=0.3)
    figure.axes[0].set_ylabel(labels[1])
    figure.axes[-1].legend(fontsize="small")
    figure.savefig(path, dpi=130)


def picture_panels(path: Path, pictures: Mapping[str, np.ndarray], columns: int) -> None:
    rows = -(-len(pictures) // columns)
    figure = Figure((3 * columns, 2.1 * rows), layout="constrained")
    for place, (title, picture) in enumerate(pictures.items(), 1):
        axes = figure.add_subplot(rows, columns, place, title=title)
        axes.imshow(picture)
        axes.set_axis_off()
    figure.savefig(path, dpi=130)


def markdown_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return f"## {title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines) + "\n"
