"""The `gloaming` command: the arena and the replay."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import gloaming
from gloaming.cli import main
from gloaming.cli.report import wilson
from gloaming.cli.terminal import with_progress
from tests.bots.matches import GAMES, played

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            code = main(arguments)
        except SystemExit as refusal:
            code = refusal.code
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def arena(run):
    def arena(line, jobs=1):
        code, out, _err = run("arena", *line.split(), "--json", f"--jobs={jobs}")
        assert code == 0
        summary = json.loads(out)
        for bot in summary["bots"]:
            del bot["seconds"]
        return summary

    return arena


@pytest.fixture
def write_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield (tmp_path / "mine.py").write_text
    sys.modules.pop("mine", None)


def command(*arguments, **keywords):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py"), "PYTHONIOENCODING": "ascii"}
    line = [sys.executable, "-m", "gloaming", *arguments]
    return subprocess.run(line, env=environment, capture_output=True, timeout=120, **keywords)


def test_the_arena_counts_every_game_and_repeats(arena):
    summary = arena("haunting-house normal random easy --games 6")
    assert [bot["name"] for bot in summary["bots"]] == ["normal", "random", "easy"]
    assert sum(bot["wins"] for bot in summary["bots"]) == summary["games"] == 6
    assert summary["bots"][0]["wins"] > summary["bots"][1]["wins"]
    assert summary == arena("haunting-house normal random easy --games 6")
    assert summary != arena("haunting-house normal random easy --games 6 --seed 1") | {"seed": 0}


def test_each_game_has_a_link_that_shows_who_won(arena, run):
    summary = arena("haunting-house easy normal easy --games 6")
    matches = [gloaming.open_link(link) for link in summary["links"]]
    assert [match.names[0] for match in matches] == ["easy 1", "normal", "easy 3"] * 2
    winners = [match.names[match.result.winners[0]] for match in matches]
    assert winners.count("normal") == summary["bots"][1]["wins"] > 0
    lost = gloaming.open_link(
        run("arena", "haunting-house", "easy", "normal", "--games=3", "--jobs=1")[1]
    )
    assert lost.names[lost.result.winners[0]] == "normal"


def test_a_pool_gives_the_same_result_as_one_process(arena):
    line = 'nachtwacht greedy easy --games 6 --options {"short":true}'
    pooled = json.loads(command("arena", *line.split(), "--jobs=2", "--json").stdout)
    alone = arena(line)
    assert pooled["actions"] == alone["actions"]
    assert [bot["wins"] for bot in pooled["bots"]] == [bot["wins"] for bot in alone["bots"]]


def test_a_game_that_reaches_the_limit_is_won_by_nobody(run):
    code, out, _err = run("arena", "nachtwacht", "random", "random", "--limit=9", "--jobs=1")
    assert code == 0 and "won by nobody: 100" in out and out.count("0.0% to 3.7%") == 2


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))],
)
def test_wilson_intervals(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_a_users_bot_takes_each_seat_in_turn_and_sees_only_samples(arena, write_bot):
    write_bot(
        "seen = []\n"
        "class Spy:\n"
        "    def choose(self, match):\n"
        "        seen.append(match)\n"
        "        print('thinking aloud')\n"
        "        return match.legal_actions()[0]\n"
    )
    arena("second-story mine:Spy greedy --games 2 --limit 12")
    seen = sys.modules["mine"].seen
    assert {match.to_move for match in seen} == {0, 1}
    assert not any(match.actions for match in seen)
    disks = {str([tile["disk"] for tile in match.position()["tiles"].values()]) for match in seen}
    assert len(disks) == len(seen)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 'dance'", "chose 'dance'"),
        ("return None", "chose an empty value"),
        ("1 / 0", "ZeroDivision"),
    ],
)
def test_a_failing_bot_is_reported_with_the_game_so_far(body, cause, run, write_bot):
    write_bot(f"def choose(match):\n    {body}\n")
    code, out, err = run("arena", "nachtwacht", "greedy", "mine:choose", "--jobs=1")
    assert (code, out) == (1, "") and cause in err
    assert len(gloaming.open_link(err.splitlines()[-1]).actions) == 1


@pytest.mark.parametrize(
    ("body", "cause"), [("1 / 0", b"ZeroDivisionError"), ("os._exit(3)", b"a process ended")]
)
def test_a_failing_bot_stops_the_pool(body, cause, write_bot):
    write_bot(f"import os\ndef choose(match):\n    {body}\n")
    done = command("arena", "nachtwacht", "greedy", "mine:choose", "--jobs=2")
    assert done.returncode == 1 and cause in done.stderr and b"concurrent" not in done.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "required"),
        ("arena chess easy easy", "invalid choice"),
        ("arena nachtwacht easy", "needs 2 to 3 players"),
        ("arena nachtwacht easy clever", "'clever'"),
        ("arena nachtwacht easy easy --games 0", "whole number"),
        ("arena nachtwacht easy easy --options [", "JSON object"),
        ('arena nachtwacht easy easy --options {"seed":1}', "unknown key 'seed'"),
        ("arena nachtwacht easy no_such_module:bot", "No module named"),
        ("arena nachtwacht easy math:pi", "no function"),
        ("play nachtwacht here", "needs 2 to 3 players"),
        ("play nachtwacht here clever", "'clever'"),
        ("replay hello", "link"),
        (f"replay {gloaming.new_match('nachtwacht', seed=1).link()} --seat 2", "seat"),
    ],
)
def test_bad_input_is_named(line, cause, run):
    code, out, err = run(*line.split())
    assert (code, out) == (2, "") and cause in err


@pytest.mark.parametrize("has_tqdm", [True, False])
def test_a_terminal_shows_progress(has_tqdm, monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    if not has_tqdm:
        monkeypatch.setitem(sys.modules, "tqdm", None)
    assert list(with_progress(iter("abc"), 3)) == ["a", "b", "c"]
    assert ("game/s" in terminal.getvalue()) == has_tqdm


@pytest.mark.parametrize("game", GAMES)
def test_replay_prints_the_log_and_the_board(game, run):
    match = played(game, names=["Ann", "Bo"])
    code, out, _err = run("replay", f"Look: https://example.org/#{match.link()} !")
    title, log, board = out.rstrip().split("\n\n", 2)
    result = board.splitlines()[-1]
    assert code == 0 and title == f"{game}: Ann, Bo"
    assert len(log.splitlines()) > 20 and board == match.text()
    assert result == "Won by: " + ", ".join(match.names[seat] for seat in match.result.winners)


def test_replay_keeps_a_plan_secret_unless_asked(run):
    match = gloaming.new_match("haunting-house", seed=1)
    while not match.actions or not match.actions[-1].startswith("plan"):
        match.play(match.legal_actions()[0])
    onlooker, planner, rival = (
        run("replay", match.link(), *seat)[1] for seat in ([], ["--seat=0"], ["--seat=1"])
    )
    assert onlooker == rival != planner


def test_replay_makes_names_harmless(run):
    names = ["\x1b[2J\x07A\nQ\u202e\x9b", "Zoë \ud83d"]
    link = played("nachtwacht", names=names).link()
    out = run("replay", link)[1]
    assert "Zoë" in out and out.replace("\n", "").isprintable() and "\nQ" not in out
    in_ascii = command("replay", "-", input=link.encode())
    assert in_ascii.returncode == 0 and b"Zo?" in in_ascii.stdout


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("--help >&9", 141),
        ("replay no-link 2>&9", 141),
        ("play nachtwacht here random <&- >&-", 0),
        ("replay - <&- 2>&-", 2),
    ],
)
def test_a_closed_pipe_ends_the_command_without_a_traceback(command, code):
    reader, writer = os.pipe()
    os.close(reader)
    script = f"exec 9>&1 1>&2; unset PYTHONUNBUFFERED; {sys.executable} -m gloaming {command}"
    folder = ROOT / "py"
    done = subprocess.run(["sh", "-c", script], stdout=writer, stderr=subprocess.PIPE, cwd=folder)
    os.close(writer)
    assert (done.returncode, done.stderr) == (code, b"")
