"""The compatibility check must fail on what the oldest browsers lack, and only on that."""

from tests.browser.floor import CHECK, node

TOO_NEW = [
    ("css", "a { width: 7cqi }", "cqi"),
    ("css", "a { --card: clamp(1px, 7cqi, 9px) }", "cqi"),
    ("css", "a { height: 100dvh }", "dvh"),
    ("css", "@container (min-width: 1px) { a { top: 0 } }", "@container"),
    ("css", "@media (width < 480px) { a { top: 0 } }", "range syntax"),
    ("css", "a:not(:has(b)) { top: 0 }", ":has"),
    ("css", "a { & b { top: 0 } }", "nesting"),
    ("css", "a { b { top: 0 } }", "nesting"),
    ("css", 'a::after { content: "x" / "" }', "content: / alt"),
    ("css", "a { translate: 0 1px }", "translate"),
    ("css", "a { overflow: clip }", "overflow: clip"),
    ("css", "a { color: color-mix(in srgb, red, blue) }", "color-mix()"),
    ("js", "AbortSignal.any([]);", ".any"),
    ("js", "Object.groupBy(cards, suit);", ".groupBy"),
    ("js", "cards.toSorted();", ".toSorted"),
    ("js", "table.inert = true;", ".inert"),
    ("js", "form.requestSubmit();", ".requestSubmit"),
    ("js", "new CompressionStream('gzip');", "CompressionStream"),
    ("js", "requestIdleCallback(draw);", "requestIdleCallback"),
    ("js", "/(?<=a)b/;", "lookbehind"),
    ("js", "/a/v;", "syntax"),
    ("js", "class A { static {} }", "static {}"),
    ("js", "page.querySelector(`a:has(${b})`);", ":has"),
    ("html", "<script>cards.toSorted()</script>", ".toSorted"),
    ("html", '<a onclick="b.showPopover()">', ".showPopover"),
    ("html", '<a style="rotate: {{ turn }}">', "rotate"),
    ("html", "<style>a { scale: 2 }</style>", "scale"),
    ("html", "<div inert>", "inert"),
]
OLD_ENOUGH = {
    "a.css": "@media (min-width: 1px) { a:is(.b) { inset: 0; transform: rotate(1deg) } }",
    "a.js": "seat.hand.at(-1); Object.hasOwn(a, b); root.requestFullscreen?.();",
    "a.html": '<dialog title="inert"><script type="application/json">{"a": 1, "b": 2}</script>',
}


def test_each_newer_feature_is_named_with_its_place(tmp_path):
    for number, (kind, source, _) in enumerate(TOO_NEW):
        (tmp_path / f"{number}.{kind}").write_text(f"\n{source}", encoding="utf-8")
    run = node(CHECK, tmp_path)
    assert run.returncode == 1
    for number, (kind, source, feature) in enumerate(TOO_NEW):
        assert f"{tmp_path / str(number)}.{kind}:2: too new: {feature}" in run.stdout, source


def test_what_the_oldest_browsers_have_passes(tmp_path):
    for name, source in OLD_ENOUGH.items():
        (tmp_path / name).write_text(source, encoding="utf-8")
    run = node(CHECK, tmp_path)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
