#!/usr/bin/env python3
"""End-to-end judge: raw documents in, facts out, scored on KnowledgeNet. Standard library only.

  knowledgenet.py documents GOLD.jsonl[.gz] > documents.jsonl
  knowledgenet.py score GOLD.jsonl[.gz] facts.jsonl
  knowledgenet.py workload UNLABELLED.jsonl.gz N > documents.jsonl      the first N whole, unlabelled documents: the text for timing

A document is its labelled passages in order, a blank line between them. A fact is judged only inside a passage labelled for
its relation. It is right if its subject and object each overlap those of a gold fact, and neither is over 25 characters longer.
The gold data repeats a fact for each mention of its arguments and each part of "Austin, Texas"; such a group counts once.
The length limit and the groups are ours, so a score is near the data set's "span overlap" score, not the same.
"""
import gzip
import json
import sys
from collections import Counter, defaultdict
from itertools import islice

PLACES = {"PLACE_OF_BIRTH", "PLACE_OF_RESIDENCE", "HEADQUARTERS"}
PRONOUNS = set("i my me he his him she her it its we our they their who whom whose which that where".split())


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def same_entity(a, b):
    if a["id"] and b["id"]:
        return a["id"] == b["id"]
    return a["text"] in b["text"] or b["text"] in a["text"] or not PRONOUNS.isdisjoint({a["text"].lower(), b["text"].lower()})


def same_fact(a, b):
    first, second = sorted((a["object"], b["object"]), key=lambda argument: argument["start"])
    one_address = a["property"] in PLACES and a["text"][first["end"] : second["start"]].strip() == ","
    return same_entity(a["subject"], b["subject"]) and (one_address or same_entity(first, second))


def group_repeats(rows):
    groups = []
    for row in rows:
        joined = [group for group in groups if any(same_fact(row, other) for other in group)]
        groups = [group for group in groups if group not in joined] + [[row, *(other for group in joined for other in group)]]
    return groups


def load(path):
    """Returns {document id: text} and {(document id, relation): [(passage span, groups of gold span pairs)]}, in UTF-16 units."""
    passages = defaultdict(lambda: defaultdict(list))
    with (gzip.open if path.endswith(".gz") else open)(path, "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            passages[str(row["doc"])][row["passageStart"]].append(row)
    texts, labels = {}, defaultdict(list)
    for document, by_start in passages.items():
        text = ""
        for _, rows in sorted(by_start.items()):
            passage, base = rows[0]["text"], utf16_length(text)

            def span(argument):
                return tuple(base + utf16_length(passage[: argument[edge]]) for edge in ("start", "end"))

            for relation in {row["property"] for row in rows}:
                groups = group_repeats([r for r in rows if r["property"] == relation and r["subject"]])
                gold = [[(span(r["subject"]), span(r["object"])) for r in group] for group in groups]
                labels[document, relation.lower()].append(((base, base + utf16_length(passage)), gold))
            text += passage + "\n\n"
        texts[document] = text
    return texts, labels


def overlap(a, b):
    return a[0] < b[1] and b[0] < a[1]


def fits(given, gold):
    return overlap(given, gold) and (given[1] - given[0]) - (gold[1] - gold[0]) <= 25


def tally(labels, facts):
    """Counts, per relation, the gold groups found and the facts that match none."""
    found, wrong = set(), Counter()
    for fact in facts:
        key = (str(fact["document"]), fact["relation"])
        subject, answer = ((fact[role]["start"], fact[role]["end"]) for role in ("subject", "object"))
        for passage, groups in labels.get(key, ()):
            if overlap(passage, answer):
                hits = [n for n, group in enumerate(groups) if any(fits(subject, s) and fits(answer, o) for s, o in group)]
                found.update((key, passage, n) for n in hits[:1])
                wrong[key[1]] += not hits
    return Counter(key[1] for key, _, _ in found), wrong


def score(labels, facts):
    def report(name, hits, misses, golds):
        print(f"{name:24} P {100 * hits / max(hits + misses, 1):5.1f}  R {100 * hits / golds:5.1f}  F1 {200 * hits / (hits + misses + golds):5.1f}")

    total = Counter()
    for (_, relation), passages in labels.items():
        total[relation] += sum(len(groups) for _, groups in passages)
    right, wrong = tally(labels, facts)
    for name in sorted(total):
        report(name, right[name], wrong[name], total[name])
    report("confidence >= 0.9", *(counts.total() for counts in (*tally(labels, [f for f in facts if f["confidence"] >= 0.9]), total)))
    report("all", right.total(), wrong.total(), total.total())


if __name__ == "__main__":
    if sys.argv[1:2] == ["documents"] and len(sys.argv) == 3:
        for name, body in load(sys.argv[2])[0].items():
            print(json.dumps({"id": name, "text": body}))
    elif sys.argv[1:2] == ["score"] and len(sys.argv) == 4:
        with open(sys.argv[3], encoding="utf-8") as source:
            score(load(sys.argv[2])[1], [json.loads(line) for line in source if line.strip()])
    elif sys.argv[1:2] == ["workload"] and len(sys.argv) == 4:
        with gzip.open(sys.argv[2], "rt", encoding="utf-8") as source:
            for row in map(json.loads, islice(source, int(sys.argv[3]))):
                print(json.dumps({"id": row["documentId"], "text": row["documentText"]}))
    else:
        sys.exit(__doc__)
