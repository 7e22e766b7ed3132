"""Draws compile times as an SVG chart: a row for each input, on a logarithmic scale."""

import math
from html import escape
from typing import NamedTuple

WIDTH, LEFT, RIGHT, TOP, ROW = 720, 180, 640, 58, 19
LEAST_POWER, MOST_POWER = -1, 3  # of ten, in milliseconds
STYLE = """text { font: 13px sans-serif; fill: #24292f }
line { stroke: #d8dee4 } .gap { stroke: #8c959f; stroke-width: 2 }
.wavec { fill: #0969da } .llvm { fill: #bc4c00 } .bold { font-weight: bold }"""


class Timing(NamedTuple):
    name: str
    llvm: float
    wavec: float


def position(milliseconds: float) -> int:
    share = (math.log10(milliseconds) - LEAST_POWER) / (MOST_POWER - LEAST_POWER)
    return round(LEFT + max(share, 0) * (RIGHT - LEFT))


def label(x: int, y: int, text: str, anchor: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" class="{style}">{escape(text)}</text>'


def grid_line(milliseconds: float, bottom: int) -> list[str]:
    x = position(milliseconds)
    line = f'<line x1="{x}" y1="{TOP - ROW // 2}" x2="{x}" y2="{bottom}"/>'
    return [line, label(x, bottom + 16, f"{milliseconds:g} ms", "middle")]


def row(timing: Timing, y: int) -> list[str]:
    wavec, llvm = position(timing.wavec), position(timing.llvm)
    return [
        label(LEFT - 14, y + 4, timing.name, "end"),
        f'<line class="gap" x1="{wavec}" y1="{y}" x2="{llvm}" y2="{y}"/>',
        f'<circle class="wavec" cx="{wavec}" cy="{y}" r="5"/>',
        f'<rect class="llvm" x="{llvm - 5}" y="{y - 5}" width="10" height="10"/>',
        label(WIDTH - 16, y + 4, f"{timing.llvm / timing.wavec:.0f}x", "end", "bold"),
    ]


def draw(timings: list[Timing], title: str) -> str:
    bottom = TOP + ROW * len(timings) - ROW // 2
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 28}" '
        f'width="{WIDTH}">',
        f'<style>{STYLE}</style><rect width="100%" height="100%" fill="white"/>',
        label(16, 26, title, "start", "bold"),
        label(RIGHT - 130, 26, "\u25cf wavec", "end", "wavec bold"),
        label(RIGHT - 30, 26, "\u25a0 LLVM 22", "end", "llvm bold"),
        label(WIDTH - 16, 26, "faster", "end", "bold"),
    ]
    for power in range(LEAST_POWER, MOST_POWER + 1):
        parts += grid_line(10.0**power, bottom)
    for index, timing in enumerate(sorted(timings, key=lambda each: each.llvm)):
        parts += row(timing, TOP + ROW * index)
    return "\n".join([*parts, "</svg>\n"])
