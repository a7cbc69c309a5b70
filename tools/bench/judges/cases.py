#!/usr/bin/env python3
"""Runs the product on cases and prints those it gets wrong: cases.py CASES.jsonl COMMAND...

For example: cases.py cases.jsonl node_modules/.bin/askfacts
A case lists every fact of one relation in its text, as [subject value, object value]; "a|b" accepts either.
Facts under "allowed" may be given or not.
The cases are model-written, each after a kind of fault that users report in other extractors. Never train on them.
"""
import json
import subprocess
import sys
import tempfile
import unicodedata
from pathlib import Path


def plain(value):
    return unicodedata.normalize("NFC", str(value)).casefold().removeprefix("the ")


def spans_are_exact(text, fact):
    units = text.encode("utf-16-le")
    spans = (fact[role] for role in ("subject", "object", "evidence"))
    return all(units[2 * span["start"] : 2 * span["end"]] == span["text"].encode("utf-16-le") for span in spans)


def is_right(case, facts):
    found = {(plain(fact["subject"]["value"]), plain(fact["object"]["value"])) for fact in facts}
    wanted = [{(plain(s), plain(o)) for s in subject.split("|") for o in answer.split("|")} for subject, answer in case["facts"]]
    found -= {(plain(subject), plain(answer)) for subject, answer in case.get("allowed", ())}
    return len(found) == len(wanted) and all(found & forms for forms in wanted)


if len(sys.argv) < 3:
    sys.exit(__doc__)
cases = [json.loads(line) for line in Path(sys.argv[1]).read_text("utf-8").split("\n") if line]
with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as documents:
    documents.writelines(json.dumps({"id": str(n), "text": case["text"]}) + "\n" for n, case in enumerate(cases))
    documents.flush()
    command = [*sys.argv[2:], "extract", documents.name, "--schema", str(Path(__file__).with_name("cases.schema.yaml"))]
    output = [json.loads(line) for line in subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines()]
right = 0
for n, case in enumerate(cases):
    facts = [fact for fact in output if fact["document"] == str(n) and fact["relation"] == case["relation"]]
    if not all(spans_are_exact(case["text"], fact) for fact in output if fact["document"] == str(n)):
        sys.exit(f"a span is not a slice of its text: {case['text'][-90:]!r}")
    if is_right(case, facts):
        right += 1
    else:
        print(f"{case['kind']}: {case['text'][-90:]!r} gave {[(f['subject']['value'], f['object']['value']) for f in facts]}")
print(f"{right} of {len(cases)} right")
