"""With CRATON_BRIEF_TESTS set, each test runs only its last case, and a few examples."""

import os

from hypothesis import settings

IS_BRIEF = bool(os.environ.get("CRATON_BRIEF_TESTS"))


def example_count(usual):
    return max(usual // 8, 2) if IS_BRIEF else usual


def examples(usual):
    return settings(max_examples=example_count(usual))


def last_cases(items):
    return list({(item.path, item.name.partition("[")[0]): item for item in items}.values())
