"""JUnit XML. Only a quality check can fail, so a CI page is red exactly when the exit status is."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from nlupipe.evaluation.metrics import percent
from nlupipe.evaluation.reports.contents import ReportContents

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SENTENCES_SHOWN = 50


def render(report: ReportContents) -> str:
    """The text of `junit.xml`: a suite for each evaluation, with a case for each check, metric and intent."""
    root = Element("testsuites", name="nlupipe test")
    for evaluation in report.evaluations:
        suite = SubElement(root, "testsuite", name=evaluation.name, timestamp=f"{report.time:%Y-%m-%dT%H:%M:%S}")
        SubElement(suite, "properties").extend(
            [Element("property", name=name, value=fact) for name, fact in report.run.items()]
        )
        for check in report.checks:
            if check.tested == evaluation.name:
                case = _case(suite, "checks", check.name, check.message)
                if not check.passed:
                    tag = "failure" if check.status == "failed" else "error"
                    case.insert(0, Element(tag, message=check.message))
                    case[0].text = "\n".join([check.message, *check.details])
        for name, score in evaluation.scores.items():
            if score:
                _case(suite, "metrics", name, f"{percent(score.value)} ({score.interval})")
        mistakes = defaultdict(list)
        for expected, _, outcome in evaluation.labelled:
            if outcome.mistakes():
                mistakes[expected].append(outcome)
        for label, entry in evaluation.summary["intents"].items():
            lines = [outcome.describe() for outcome in mistakes[label][:_SENTENCES_SHOWN]]
            _case(suite, "intents", label, "\n".join([f"F1 {percent(entry['f1-score'])}", *lines]))
    for element in (root, *root):
        for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + _NOT_IN_XML.sub("\ufffd", tostring(root, "unicode")) + "\n"


def _case(suite: Element, group: str, name: str, output: str) -> Element:
    case = SubElement(suite, "testcase", classname=f"{suite.get('name')}.{group}", name=name, time="0")
    SubElement(case, "system-out").text = output
    return case
