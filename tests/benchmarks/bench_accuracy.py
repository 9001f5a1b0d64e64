"""Each pack and method on the LFW protocols. `faceapp reproduce` has the papers' own tables."""

from tests.benchmarks.common import CACHE, MODELS, calls, command, evaluate, measured, report

if __name__ == "__main__":
    for protocol in ("retrieval", "unseen"):
        figures = evaluate(protocol)
        report(f"{protocol}: 1-call@1 / 10 / 20", calls(figures))
        report("  with bystanders counted as wrong", calls(figures, "call_at_with_bystanders"))
    figures = evaluate("map")
    report("map: mean average precision, precision at 10", f"{figures['map']:.1f}, {figures['precision_at_10']:.1f}")
    report("pairs: accuracy", f"{evaluate('pairs')['accuracy']:.2f}")
    report("builtin, unseen", calls(evaluate("unseen", models="builtin")))
    for models in (MODELS, "builtin"):
        figures = evaluate("open-set", models=models)
        report(
            f"open-set, {figures['models']}",
            {key: round(value, 1) for key, value in figures.items() if "strong" in key},
        )
    for options in (("hierarchy",), ("hierarchy", "--quick"), ("fusion",)):
        report(f"retrieval, {' '.join(options)}", calls(evaluate("retrieval", "--method", *options)))
    report(
        "Training 256-d4",
        "{:.0f} s, {:.0f} MB".format(*measured(command("train", CACHE / "lfw_retrieval", "hierarchy"))),
    )
    report("map, codewords", f"{evaluate('map', '--method', 'codewords')['map']:.1f}")
