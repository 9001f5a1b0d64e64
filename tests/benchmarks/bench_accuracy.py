"""The default method on each LFW protocol."""

from tests.benchmarks.common import calls, evaluate, report

if __name__ == "__main__":
    for protocol in ("retrieval", "unseen"):
        figures = evaluate(protocol)
        report(f"{protocol}: 1-call@1 / 10 / 20", calls(figures))
        report("  with bystanders counted as wrong", calls(figures, "call_at_with_bystanders"))
        report("  --quick", calls(evaluate(protocol, "--quick")))
    figures = evaluate("map")
    report("map: mean average precision, precision at 10", f"{figures['map']:.1f}, {figures['precision_at_10']:.1f}")
    report("pairs: accuracy", f"{evaluate('pairs')['accuracy']:.2f}")
