"""Ignoring rules, and the formats that check prints."""

import json
import re

import pytest

from craton import packs
from craton._commands.pack import main
from craton.packs._check import results
from craton.packs._check.rules import RULES
from support import REPOSITORY
from support.checking import check_files, faults, pack_for
from support.conversion import MODELS
from support.packs import write_pack

pytestmark = pytest.mark.tooling

ORPHAN = {"parent": "block/nobody"}
FILES = pack_for(34) | {f"{MODELS}a.json": ORPHAN, f"{MODELS}old/b.json": ORPHAN, "pack.png": ""}


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_manual_lists_the_rules_as_they_are():
    manual = (REPOSITORY / "docs/pack-check.md").read_text()
    listed = re.findall(r"^\| `(\S+)` \| (error|warning|note) \| (.*) \|$", manual, re.MULTILINE)
    assert listed == [(name, rule.severity, rule.description) for name, rule in RULES.items()]


@pytest.mark.parametrize("name", ["pack", "pack.zip"])
def test_the_named_configuration_comes_before_the_packs_and_then_the_folders(tmp_path, name):
    write_pack(tmp_path, {"craton-pack.yml": "ignore: [missing-model]", "other.yml": "# nothing"})
    own = {"craton-pack.yml": "\ufeffignore-in:\r\n  '*/old/*': all\r\n  pack.png: [invalid-png]"}
    assert faults(tmp_path, FILES, name=name) == ["invalid-png pack.png"]
    assert faults(tmp_path, FILES | own, name=name) == ["missing-model a.json"]
    assert faults(tmp_path, FILES | own, name=name, ignore=["missing-model"]) == []
    assert len(faults(tmp_path, FILES | own, name=name, config="other.yml")) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ignore: [mipmap]", "there is no rule 'mipmap'"),
        ("ignore: missing-model", "'ignore' must be a list"),
        ("ignores: []", "keys can be 'ignore' and 'ignore-in'"),
        ("ignore-in: [a]", "must map patterns"),
        ("ignore: [", "line 1"),
        pytest.param("- " * 2000, "recursion", id="deep"),
    ],
)
def test_a_wrong_configuration_is_refused_with_its_name(tmp_path, text, cause):
    with pytest.raises(ValueError, match=f"pack/craton-pack.yml: .*{cause}"):
        check_files(tmp_path, FILES | {"craton-pack.yml": text})


def test_one_rule_is_not_taken_for_a_list_of_letters():
    with pytest.raises(TypeError, match="list of rules"):
        packs.check("pack", ignore="missing-model")


def test_notes_do_not_fail_a_strict_check(tmp_path):
    files = pack_for(999) | {"assets/minecraft/optifine/emissive.properties": "suffix.emissive=_e"}
    report = check_files(tmp_path, files, strict=True)
    assert report["ok"]
    assert [note["rule"] for note in report["notes"]] == ["not-in-craton", "future-format"]


def test_past_the_limit_errors_are_kept_and_the_rest_are_counted(tmp_path, monkeypatch):
    monkeypatch.setattr(results, "FINDING_LIMIT", 1)
    report = check_files(tmp_path, FILES)
    assert (len(report["errors"]), report["warnings"]) == (1, [])
    assert report["notes"][0]["message"] == "2 more findings are not listed"


def test_sarif_has_each_finding_with_its_rule_and_a_relative_uri(tmp_path, capsys):
    pack = write_pack(tmp_path / "my pack", FILES | {f"{MODELS}c.json": {"parent": "[a](b){0}"}})
    assert main(["check", str(pack), "--format", "sarif"]) == 1
    log = json.loads(capsys.readouterr().out)
    (run,) = log["runs"]
    rules = run["tool"]["driver"]["rules"]
    assert (log["version"], [rule["id"] for rule in rules]) == ("2.1.0", list(RULES))
    assert [result["level"] for result in run["results"]] == ["error"] * 2 + ["warning"] * 2
    first = run["results"][0]
    assert rules[first["ruleIndex"]]["id"] == first["ruleId"] == "invalid-name"
    assert first["message"]["text"].startswith(r"'\[a\](b){{0}}' is not a name")
    assert first["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": f"my%20pack/{MODELS}c.json"},
        "region": {"startLine": 2},
    }


def test_a_check_that_cannot_go_on_still_prints_sarif(capsys):
    assert main(["check", "nowhere", "--format", "sarif"]) == 1
    (run,) = json.loads(capsys.readouterr().out)["runs"]
    assert run["invocations"] == [{"executionSuccessful": False}]
    assert [result["ruleId"] for result in run["results"]] == ["unreadable"]


def test_annotations_keep_a_users_text_as_text(tmp_path, capsys):
    files = pack_for(34) | {f"{MODELS}a.json": {"parent": "%0A\n::stop-commands::x"}}
    write_pack(tmp_path / "a,b::c\n", files)
    assert main(["check", "a,b::c\n", "--format", "github"]) == 1
    annotation, summary = capsys.readouterr().out.splitlines()
    assert annotation.startswith(
        rf"::error file=a%2Cb%3A%3Ac\n/{MODELS}a.json,line=2,title=invalid-name::"
        r"'%250A\n::stop-commands::x' is not a name"
    )
    assert summary.startswith("0 blockstates, 1 model")


def test_json_conflicts_with_another_format(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["check", "pack", "--json", "--format", "sarif"])
    assert "--json conflicts with --format sarif" in capsys.readouterr().err
