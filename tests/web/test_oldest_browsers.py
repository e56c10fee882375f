"""Scripts and styles use nothing that Safari 15.0, Chrome 88 or Firefox 91 would stumble over.

These lists hold what is tempting, not all that is newer. Left out is what such a browser ignores at
no cost but polish, such as `accent-color` and `text-wrap`.
"""

import re
from pathlib import Path

import pytest

import service.web

STATIC = Path(service.web.__file__).parent / "static"
# Each pattern, with a case that it must find.
NEWER_CSS = {
    r"\b(color-mix|light-dark|oklch|oklab|lch|lab|hwb|round|mod)\(": "color: color-mix(in srgb)",
    r"\(from ": "color: rgb(from red r g b)",
    r":(has\(|modal|popover-open|user-invalid|nth-child\([^)]* of )": "a:has(b) {}",
    r"\d([dsl]v[hw]|cq[whib]|r?lh)\b": "height: 100dvh",
    r"@(container|layer|property|scope|starting-style)|subgrid": "@layer base {}",
    r"&|\{[^{}]*;[^{};]*\{": "a { color: red; b {} }",
    r"@media[^{]*[<>]": "@media (width < 40rem) {}",
    r"[{;]\s*(translate|rotate|scale):": "a { scale: 2 }",
    r"overflow(-[xy])?: clip": "overflow: clip",
    # An unknown selector takes the rest of its list with it, unless it is inside :is().
    r"(?m)^[^({\n]*(,[^({\n]*:focus-visible|:focus-visible[^){\n]*,)": "a, b:focus-visible {}",
    r"\{(?![^}]*-webkit-)[^{}]*\b(user-select|appearance|mask[\w-]*):": "a { user-select: none }",
}
NEWER_JS = {
    r"\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|with)\(": "moves.at(-1)",
    r"\.(union|intersection|difference|isSubsetOf|toArray)\(": "ours.union(theirs)",
    r"\.(hasOwn|groupBy|fromAsync|withResolvers|randomUUID|canParse)\(": "Object.hasOwn(a, b)",
    r"\b(structuredClone|requestIdleCallback|BroadcastChannel|Segmenter)\b": "structuredClone(a)",
    r"AbortSignal\.|URL\.parse|Response\.json|import\.meta\.resolve": "AbortSignal.timeout(1)",
    r"\.(requestSubmit|checkVisibility|showPopover|showPicker)\(": "form.requestSubmit()",
    r"\.(inert|submitter|role|aria[A-Z]\w+)\b": "button.ariaPressed = true",
    r":(has\(|modal|focus-visible)": "matches(':has(a)')",
    r"\(\?<[=!]": "/(?<=a)b/",
    r"\bstatic \{|#\w+ in ": "static {",
    r"(?m)^((export )?(const|let) [^>\n]* )?await ": "const parts = await fetchParts();",
}


def without_enhancements(style):
    """Whatever is newer may stand inside `@supports`."""
    return re.sub(r"(?ms)^@supports .*?^\}|/\*.*?\*/", "", style)


@pytest.mark.parametrize(("suffix", "patterns"), [("css", NEWER_CSS), ("js", NEWER_JS)])
def test_nothing_newer_is_used(suffix, patterns):
    assert [case for pattern, case in patterns.items() if not re.search(pattern, case)] == []
    sources = {path: path.read_text() for path in STATIC.rglob(f"*.{suffix}")}
    assert len(sources) > 30
    assert [
        f"{path.relative_to(STATIC)}: {found[0]}"
        for path, source in sources.items()
        for pattern in patterns
        for found in re.finditer(pattern, without_enhancements(source))
    ] == []
