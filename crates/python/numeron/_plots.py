"""Results as matplotlib's pictures. Every figure and word comes from the engine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ._extras import optional
from ._native import headings

if TYPE_CHECKING:
    from matplotlib.axes import Axes

BLUE, ORANGE, GREY = "#3b82c4", "#c8620f", "#8a94a3"
# matplotlib's own font has no Japanese. These are the beginnings of the names of some that do.
JAPANESE_FONTS = ("Hiragino", "Yu Gothic", "Meiryo", "Noto Sans CJK", "Noto Sans JP", "IPA", "Takao")


class Sheet:
    """Axes, with the words and the fonts to write on them. Without a Japanese font the words are English."""

    def __init__(self, axes: Axes | None) -> None:
        pyplot = optional("matplotlib.pyplot", "plot")
        installed = sorted(optional("matplotlib.font_manager", "plot").get_font_names())
        japanese = [name for name in installed if name.startswith(JAPANESE_FONTS)][:1]
        self.axes: Axes = pyplot.subplots(layout="constrained")[1] if axes is None else axes
        self.ticker = optional("matplotlib.ticker", "plot")
        self.words = headings(english=not japanese)
        self.font: dict[str, Any] = {"family": [*pyplot.rcParams["font.family"], *japanese]}
        self.axes.spines[["top", "right"]].set_visible(False)

    def finish(self, across: str, up: str) -> Axes:
        self.axes.set_xlabel(across, **self.font)
        self.axes.set_ylabel(up, **self.font)
        if self.axes.get_legend_handles_labels()[0]:
            self.axes.legend(prop=self.font, frameon=False)
        return self.axes

    def whole_numbers(self) -> Any:
        return self.ticker.MaxNLocator(nbins=12, steps=[1, 2, 5, 10], integer=True, min_n_ticks=1)


def tally(axes: Axes | None, by_calls: Sequence[int], mean: float | None, failures: int) -> Axes:
    """A bar for each number of calls."""
    sheet = Sheet(axes)
    _, _, _, mean_word, failed, _ = sheet.words["plot"]
    bars = sheet.axes.bar(range(1, len(by_calls) + 1), by_calls, color=BLUE)
    if len(by_calls) <= 15:
        sheet.axes.bar_label(bars)
    if mean is not None:
        left_out = f"\n{failed} {failures}" if failures else ""
        label = f"{mean_word} {mean:.3f}{left_out}"
        sheet.axes.plot(mean, 0, "^", color=ORANGE, markersize=12, clip_on=False, zorder=3, label=label)
    elif failures:
        sheet.axes.set_title(f"{failed} {failures}", **sheet.font)
    sheet.axes.xaxis.set_major_locator(sheet.whole_numbers())
    sheet.axes.yaxis.set_major_locator(sheet.whole_numbers())
    return sheet.finish(*sheet.words["tally"])


class Range(NamedTuple):
    """A score with its interval."""

    label: str
    score: float
    interval: Sequence[float]


def scores(sheet: Sheet, ranges: Sequence[Range], across: str) -> Axes:
    """A dot with its interval for each score, the first at the top."""
    axes, places = sheet.axes, range(len(ranges))
    errors = [[abs(each.interval[end] - each.score) for each in ranges] for end in (0, 1)]
    axes.axvline(0.5, color=GREY, linewidth=1)
    axes.errorbar([each.score for each in ranges], places, xerr=errors, fmt="o", color=BLUE, capsize=3)
    # A player's name is text, whatever dollar signs it holds.
    labels = [each.label if len(each.label) <= 30 else f"..{each.label[-28:]}" for each in ranges]
    axes.set_yticks(places, labels, parse_math=False, size=min(10, 250 / (len(ranges) + 1)), **sheet.font)
    axes.set_ylim(max(len(ranges), 1) - 0.5, -0.5)
    axes.xaxis.set_major_formatter(sheet.ticker.PercentFormatter(1))
    axes.grid(axis="y", linestyle=":")
    return sheet.finish(across, "")


def review(axes: Axes | None, chart: Sequence[float], is_race: bool, turning_point: int | None) -> Axes:
    """The figure before the first move and after each."""
    sheet = Sheet(axes)
    move, chance, calls, _, _, turning = sheet.words["plot"]
    sheet.axes.plot(chart, marker="o", color=BLUE)
    if turning_point is not None:
        sheet.axes.axvspan(
            turning_point, turning_point + 1, color=ORANGE, alpha=0.2, linewidth=0, label=turning
        )
    if is_race:
        sheet.axes.axhline(0.5, color=GREY, linewidth=1)
        sheet.axes.set_ylim(-0.03, 1.03)
        sheet.axes.yaxis.set_major_formatter(sheet.ticker.PercentFormatter(1))
    sheet.axes.xaxis.set_major_locator(sheet.whole_numbers())
    return sheet.finish(move, chance if is_race else calls)
