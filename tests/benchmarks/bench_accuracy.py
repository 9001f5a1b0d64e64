"""Each pack and method on the LFW protocols. It also writes the figures that the window quotes."""

import json
from dataclasses import asdict

from faceapp.case.search.accuracy import FIGURES, Figure, embedder_of
from faceapp.vision.packs import load_pack
from tests.benchmarks.common import CACHE, MODELS, calls, command, evaluate, measured, report


def quoted(figures, models=None):
    embedder = models and embedder_of(load_pack(str(models)).info)
    return asdict(Figure(figures["method"], embedder, figures["protocol"], round(figures["call_at"]["1"], 1)))


if __name__ == "__main__":
    for_the_window = []
    for protocol, models in (("retrieval", MODELS), ("unseen", MODELS), ("unseen", "builtin")):
        figures = evaluate(protocol, models=models)
        report(f"{protocol}, {figures['models']}: 1-call@1 / 10 / 20", calls(figures))
        report("  with bystanders counted as wrong", calls(figures, "call_at_with_bystanders"))
        for_the_window += [quoted(figures, models)] if protocol == "unseen" else []
    figures = evaluate("map")
    report("map: mean average precision, precision at 10", f"{figures['map']:.1f}, {figures['precision_at_10']:.1f}")
    report("pairs: accuracy", f"{evaluate('pairs')['accuracy']:.2f}")
    for models in (MODELS, "builtin"):
        figures = evaluate("open-set", models=models)
        report(
            f"open-set, {figures['models']}",
            {key: round(value, 1) for key, value in figures.items() if "strong" in key},
        )
    for options in (("hierarchy",), ("hierarchy", "--quick"), ("fusion",)):
        figures = evaluate("retrieval", "--method", *options)
        report(
            f"retrieval, {' '.join(options)}", f"{calls(figures)}, over {figures['share_searched']:.0f}% of the faces"
        )
        report("  with bystanders counted as wrong", calls(figures, "call_at_with_bystanders"))
        for_the_window += [] if "--quick" in options else [quoted(figures)]
    report(
        "Training 256-d4",
        "{:.0f} s, {:.0f} MB".format(*measured(command("train", CACHE / "lfw_retrieval", "hierarchy"))),
    )
    figures = evaluate("map", "--method", "codewords")
    report("map, codewords", f"{figures['map']:.1f}")
    FIGURES.write_text(json.dumps([*for_the_window, quoted(figures)], indent=1) + "\n", encoding="utf-8")
