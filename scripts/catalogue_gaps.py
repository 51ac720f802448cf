"""List what each catalogue lacks, and so shows in English: `make gaps`."""

from fluent.syntax import ast, parse

from bot.ui.text.strings import CATALOGUES, FALLBACK


def message_ids(text: str) -> set[str]:
    return {entry.id.name for entry in parse(text).body if isinstance(entry, ast.Message)}


def report(catalogues: dict[str, str]) -> str:
    english, lines = message_ids(catalogues[FALLBACK]), []
    for code, text in sorted(catalogues.items()):
        ids = message_ids(text)
        lines.append(f"{code}: {len(ids & english)} of {len(english)}")
        lines += [f"  missing: {id_}" for id_ in sorted(english - ids)]
        lines += [f"  unused: {id_}" for id_ in sorted(ids - english)]
    return "\n".join(lines)


if __name__ == "__main__":
    files = [file for file in CATALOGUES.iterdir() if file.name.endswith(".ftl")]
    print(report({file.name.removesuffix(".ftl"): file.read_text("utf-8-sig") for file in files}))
