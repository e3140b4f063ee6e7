import json
from pathlib import Path

import pytest

from dubistamzug.edition.settings import BalanceSettings
from dubistamzug.game.board import Board
from dubistamzug.game.solver.duration import durations
from support.manual import run

CREDITS_PAGE = Path(__file__).parents[2] / "docs" / "credits.md"
ALL_PACKS = [f"--pack={name}" for name in ("westen", "mitte", "sueden", "osten")]


@pytest.mark.parametrize("packs", [[], ALL_PACKS], ids=["base deck", "all packs"])
def test_strict_validation_finds_no_fault(packs):
    result = run("validate", "austria", "--strict", *packs, "--format=json")
    findings = json.loads(result.stdout)["findings"]
    assert [finding for finding in findings if finding["severity"] != "info"] == []
    assert result.status == 0


def test_the_balance_ranges_are_not_widened_to_fit(austria):
    assert austria.settings.balance == BalanceSettings()


def test_four_players_take_about_40_turns(austria):
    turns = {game.players: game.turns for game in durations(austria, Board.of(austria, packs=()))}
    assert turns[4] == pytest.approx(40, abs=2)


def test_the_credits_page_names_every_printed_credit(austria):
    page = CREDITS_PAGE.read_text(encoding="utf-8")
    assert austria.settings.credits
    for credit in austria.settings.credits:
        assert credit.who in page
        assert credit.licence in page
        assert credit.url in page
