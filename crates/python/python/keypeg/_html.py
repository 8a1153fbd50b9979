"""Games and histograms as a notebook shows them."""

from collections.abc import Iterable
from html import escape

from ._feedback import Feedback, Reply, Row
from ._rules import Rules, unwrap

_PEG = "display:inline-block;min-width:1.9em;line-height:1.9em;margin:2px;text-align:center"
_BOARD = "display:inline-block;background:#dcbf94;color:#111;padding:6px 12px;border-radius:10px"


def _peg(symbol: str, rgb: int | None, rules: Rules) -> str:
    red, green, blue = (0xDCBF94 if rgb is None else rgb).to_bytes(3, "big")
    ink = "#111" if 0.3 * red + 0.59 * green + 0.11 * blue > 120 else "#fff"
    paint = f"background:rgb({red},{green},{blue});color:{ink}"
    corners = "4px" if rules.words else "1em"
    return f'<b style="{_PEG};{paint};border-radius:{corners}">{escape(symbol)}</b>'


def _key_pegs(reply: Reply, rules: Rules) -> str:
    match reply:
        case Feedback(black, white):
            return "●" * black + ("?" if white is None else "○" * white)
        case int():
            return ("◆" if rules.scoring == "black" else "◐") * reply
        case _:
            return reply.translate(str.maketrans("BW.", "■□·"))


def board(rules: Rules, rows: Iterable[Row]) -> str:
    lines = (
        "".join(_peg(*peg, rules) for peg in unwrap(rules).painted(guess))
        + f' <span title="{reply}" style="font-size:1.2em">{_key_pegs(reply, rules)}</span>'
        for guess, reply in rows
    )
    return f'<div style="{_BOARD}">{"<br>".join(lines)}</div>'


def paragraph(text: str) -> str:
    return f'<p style="white-space:pre-wrap">{escape(text)}</p>'


def histogram(games: list[int]) -> str:
    rows = (
        f'<tr><td>{guesses}</td><td>{count:,}</td><td><div style="height:1em;'
        f'background:#1a4fd6;width:{20 * count / max(games):.2f}em"></div></td></tr>'
        for guesses, count in enumerate(games, 1)
    )
    return f"<table><tr><th>Guesses</th><th>Secrets</th><th></th></tr>{''.join(rows)}</table>"
